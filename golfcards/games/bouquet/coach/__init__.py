"""Bouquet's coach."""

from golfcards.games.bouquet.coach.prices import GardenPrices as prices

__all__ = ["prices"]
