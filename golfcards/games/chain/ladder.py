"""Builds a chain game's eight levels of bot from a few ways of playing."""

from random import Random

from golfcards.core.cards import Cards
from golfcards.core.ladder import Mix, ladder
from golfcards.core.spec import Policy
from golfcards.games.chain.rules import Draw, Move, Play, View


def chain_ladder(
    novice: Policy, easy: Policy, medium: Policy, counter: Policy, hard: Policy
) -> dict[str, Policy]:
    """The bots' policies by level. Levels 3, 4, 6 and 7 choose between two policies at the start of a chain.

    `counter` is the stronger of those for levels 6 and 7: it counts the cards.
    """
    return ladder(
        novice,
        easy,
        Mix(easy, medium, 1 / 3, _before_chain),
        Mix(easy, medium, 2 / 3, _before_chain),
        medium,
        Mix(medium, counter, 1 / 3, _before_chain),
        Mix(medium, counter, 2 / 3, _before_chain),
        hard,
    )


def _before_chain(view: View) -> Cards:
    """The waste pile as it was when the current chain began."""
    return view.pile[: len(view.pile) - view.chain]


def novices_move(view: View, rng: Random, overlooked: float) -> Move:
    """A beginner's move: a random card that fits, or a draw if it notices none.

    It misses each card with the chance `overlooked`, but none once the stock is empty.
    """
    noticed = [card for card in view.playable if not view.stock or rng.random() >= overlooked]
    return Play(rng.choice(noticed)) if noticed else Draw()
