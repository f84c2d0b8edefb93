"""Bouquet's coach, which says what a move gives away and why."""

from golfcards.games.bouquet.coach.prices import GardenPrices as prices

__all__ = ["prices"]
