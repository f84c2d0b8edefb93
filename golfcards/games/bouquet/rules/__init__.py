"""Bouquet: cards grow into trees, and whoever closes a flower picks it."""

from golfcards.core.cards import JOKERS, PACK, Cards
from golfcards.core.deals import shuffled
from golfcards.core.hole import GameSpec
from golfcards.games.bouquet.rules.play import Hole, deal
from golfcards.games.bouquet.rules.view import Event, Options, View

__all__ = ["SPEC", "Event", "Hole", "Options", "View"]


def _deck(_options: Options, number: int) -> Cards:
    return shuffled(PACK + JOKERS, f"bouquet {number}")


SPEC = GameSpec("bouquet", "Bouquet", Options, False, _deck, deal, hole_word="deal")
