"""The table of a match in play, and the parts that it is made of."""

from golfcards.app.screens.tables.match.table import MatchTable

__all__ = ["MatchTable"]
