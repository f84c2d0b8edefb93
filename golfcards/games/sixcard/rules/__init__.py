"""Six-card Golf: swap your six cards for lower ones, and pair them in columns."""

from golfcards.core.cards import Cards
from golfcards.core.deals import shuffled
from golfcards.core.hole import GameSpec
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.play import Hole, deal
from golfcards.games.sixcard.rules.view import Event, View

__all__ = ["SPEC", "Event", "Hole", "Options", "View"]


def _deck(options: Options, number: int) -> Cards:
    return shuffled(options.pack, f"sixcard {number}")


SPEC = GameSpec("sixcard", "Six-card Golf", Options, True, _deck, deal)
