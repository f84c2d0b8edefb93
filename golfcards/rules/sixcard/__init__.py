"""Six-card Golf: swap your six cards for lower ones, and pair them in columns."""

from golfcards.rules.base import GameSpec
from golfcards.rules.cards import Cards
from golfcards.rules.deals import shuffled
from golfcards.rules.sixcard.options import Options
from golfcards.rules.sixcard.play import Hole, deal
from golfcards.rules.sixcard.view import Event, View

__all__ = ["SPEC", "Event", "Hole", "Options", "View"]


def _deck(options: Options, number: int) -> Cards:
    return shuffled(options.pack, f"sixcard {number}")


SPEC = GameSpec("sixcard", "Six-card Golf", Options, True, _deck, deal)
