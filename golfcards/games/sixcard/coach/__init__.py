"""Six-card Golf's coach."""

from golfcards.games.sixcard.coach.prices import GridPrices as prices

__all__ = ["prices"]
