"""Golf Solitaire, Six-card Golf and Bouquet. These names are the whole public API; see docs/api.md."""

from golfcards.bots import Bot, Hint, bot
from golfcards.rules.base import View
from golfcards.rules.errors import IllegalMove, MalformedMove
from golfcards.rules.game import Game, new_game
from golfcards.rules.record import load

__all__ = ["Bot", "Game", "Hint", "IllegalMove", "MalformedMove", "View", "bot", "load", "new_game"]
__version__ = "1.0.0"
