"""Golf Solitaire, Six-card Golf and Bouquet. These names are the whole public API; see docs/api.md."""

from golfcards.core.errors import IllegalMove, MalformedMove
from golfcards.core.game import Game, new_game
from golfcards.core.hole import View
from golfcards.core.record import load
from golfcards.games.bot import Bot, Hint, bot

__all__ = ["Bot", "Game", "Hint", "IllegalMove", "MalformedMove", "View", "bot", "load", "new_game"]
__version__ = "1.0.0"
