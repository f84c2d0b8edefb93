"""Bouquet: cards grow into trees, and whoever closes a flower picks it."""

from golfcards.rules.base import GameSpec
from golfcards.rules.bouquet.play import Hole, deal
from golfcards.rules.bouquet.view import Event, Options, View
from golfcards.rules.cards import JOKERS, PACK, Cards
from golfcards.rules.deals import shuffled

__all__ = ["SPEC", "Event", "Hole", "Options", "View"]


def _deck(_options: Options, number: int) -> Cards:
    return shuffled(PACK + JOKERS, f"bouquet {number}")


SPEC = GameSpec("bouquet", "Bouquet", Options, False, _deck, deal, hole_word="deal")
