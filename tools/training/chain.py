"""What the self-play of Solitaire and of TriPeaks has in common. Each array has a row for each hole.

Both networks learn, for a pause, how the hole will end: the strokes, the chance of a clear and the stock left
at a clear. They train on random shuffles, never on numbered deals.
"""

import numpy as np

from golfcards.core.cards import ACE, KING
from golfcards.games.chain.rules import followers
from tools.training.learner import Array, Rng

AT_ONCE = 256  # holes in a round
TRACE = 0.5  # how far a target trusts what happened later over what the network expects next


def shuffled_decks(rng: Rng) -> Array:
    """A deck of ranks for each hole of a round."""
    return rng.permuted(np.tile(np.arange(ACE, KING + 1).repeat(4), (AT_ONCE, 1)), axis=1)


def fit_table(rules: str) -> Array:
    """Whether a rank may be played, as `table[waste, rank]`. 0 and 14 are no ranks, and never fit."""
    table = np.zeros((KING + 2, KING + 2), bool)
    for waste in range(ACE, KING + 1):
        table[waste, list(followers(waste, rules))] = True
    return table


def final_outputs(cards_left: Array, stock: Array | int) -> Array:
    """What the network should answer for holes that end with so many cards left, and so many in the stock."""
    cleared = cards_left == 0
    return np.stack([cards_left, cleared, cleared * stock], 1)


def choose(holes: Array, cards_left: Array, values: Array, explore: float, rng: Rng) -> tuple[Array, Array]:
    """For each hole, the index of its best pause, and of the one to play. A clear is always taken.

    The arguments have a row for each pause, and `holes` says whose it is. The pause to play is the best
    after noise of `explore` strokes.
    """
    strokes = np.where(cards_left, values[:, 0], -np.inf)
    noisy = strokes + rng.normal(0, explore, len(holes))
    firsts = np.unique(np.sort(holes), return_index=True)[1]
    return np.lexsort((strokes, holes))[firsts], np.lexsort((noisy, holes))[firsts]
