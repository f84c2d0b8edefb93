"""The numbers by which a bot judges a position.

The `hard` bot's numbers are tuned by tools/training/bouquet_weights.py.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

WEIGHTS_FILE = "weights.json"
# With few cuts to guard the table, picking one's own flowers pays better than denying the others theirs.
_LIVELY_THREAT = 0.08


@dataclass(frozen=True)
class Weights:
    """The numbers by which a Judge values a position. The defaults are guesses, where tuning starts."""

    # Time to work with: each card left in the hand buys some, and more if the others will be out by then.
    shared_time: float = 0.12
    solo_time: float = 0.4
    pick_cost: float = 1.5  # hand cards that one flower uses up
    leaf_cost: float = 0.35  # hand cards that each missing leaf delays it by
    hope: float = 0.3  # that picks beyond the next two make up what is still missing

    # The chance, given time, of picking a wanted card next, by where it is.
    ready: float = 0.85  # our next turn can close it
    two_leaves: float = 0.6
    one_leaf: float = 0.5
    no_leaf: float = 0.42
    in_hand: float = 0.42
    unseen: float = 0.2
    misfit: float = 0.75  # a factor for each corner that we have nothing for

    # The same for the pick after that.
    later_table: float = 0.45
    later_hand: float = 0.45
    later_unseen: float = 0.2

    # What the others may do.
    threat: float = 0.12  # the weight of a flower left to them
    any_flower: float = 0.05  # its harm even if it does not raise their score
    more_flowers: float = 0.7  # the weight of each besides the worst
    supply: float = 0.004  # the harm of a wanted card that merely lies on the table
    second_rival: float = 0.7  # the one who plays later, beside the next
    docking: float = 0.4  # that a fitting tip of another tree can be joined on
    theft: float = 0.7  # that they take a bud that we want too
    upheaval: float = 0.1  # that a wanted card is lost as a leaf
    pocket: float = 0.4  # the harm of a spot with three cards around it

    # Cards worth keeping in the hand.
    exposure: float = 0.02  # those that the others want
    closer: float = 0.01  # those that fit many corners
    card: float = 0.005  # any card


@cache
def tuned() -> Weights:
    """Loads the weights by which a bot judges a position, as automatic tuning saved them in a file."""
    return Weights(**json.loads(files("golfcards.games.bouquet.bots").joinpath(WEIGHTS_FILE).read_bytes()))


def tuned_for(lively: bool) -> Weights:
    """The weights by which the `hard` bot judges a position, adjusted if the `lively` house rule is on."""
    return replace(tuned(), threat=_LIVELY_THREAT) if lively else tuned()
