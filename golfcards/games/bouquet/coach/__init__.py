"""Bouquet's coach, which says how many points a move loses against the best one, and why."""

from golfcards.games.bouquet.coach.prices import GardenPrices as prices

__all__ = ["prices"]
