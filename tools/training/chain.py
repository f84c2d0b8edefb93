"""Helpers shared by the self-play training of Solitaire and TriPeaks. Each array has a row for each hole.

Both networks rate a pause: a position in which the player has stopped playing cards, and is about to see a
new one. They learn how the hole will end from there: the strokes, the chance of clearing the table, and the
stock left if it is cleared. They train on random shuffles, never on numbered deals.
"""

import numpy as np

from golfcards.core.cards import ACE, KING
from golfcards.games.chain.rules import followers
from tools.training.learner import Array, Rng

AT_ONCE = 256  # holes in a round
TRACE = 0.5  # how far a target trusts what happened later over what the network expects next


def shuffled_decks(rng: Rng) -> Array:
    """Shuffles a deck for each hole in a batch of self-play. The cards are ranks, with no suits."""
    return rng.permuted(np.tile(np.arange(ACE, KING + 1).repeat(4), (AT_ONCE, 1)), axis=1)


def fit_table(rules: str) -> Array:
    """A table in which `table[waste, rank]` says whether `rank` may be played on the rank `waste`.

    The indices 0 and 14 stand for no rank, and are always False.
    """
    table = np.zeros((KING + 2, KING + 2), bool)
    for waste in range(ACE, KING + 1):
        table[waste, list(followers(waste, rules))] = True
    return table


def final_outputs(cards_left: Array, stock: Array | int) -> Array:
    """The network's correct outputs for holes that have ended with `cards_left` cards on the table.

    They are the strokes, whether the table was cleared, and the cards left in the stock if it was.
    """
    cleared = cards_left == 0
    return np.stack([cards_left, cleared, cleared * stock], 1)


def choose(holes: Array, cards_left: Array, values: Array, explore: float, rng: Rng) -> tuple[Array, Array]:
    """Chooses for each hole among the positions at which the player could stop playing cards.

    The arrays have a row for each position, and `holes` says which hole it belongs to. Returns two row
    indices for each hole: the best position, and the one to play. The one to play is the best after random
    noise of about `explore` strokes is added. A position that clears the table is always chosen.
    """
    strokes = np.where(cards_left, values[:, 0], -np.inf)
    noisy = strokes + rng.normal(0, explore, len(holes))
    firsts = np.unique(np.sort(holes), return_index=True)[1]
    return np.lexsort((strokes, holes))[firsts], np.lexsort((noisy, holes))[firsts]
