"""A game's eight levels, made from its few ways of playing.

A level between two of them takes some turns in the stronger way and the others in the weaker, as a person
does who only sometimes thinks a turn through. A whole turn is played in one way, so that no plan is dropped
half way.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from golfcards.core.details import LEVELS, NAMED_LEVELS
from golfcards.core.hole import Move
from golfcards.core.spec import Policy


@dataclass(frozen=True)
class Mix:
    weaker: Policy
    stronger: Policy
    share: float  # of turns that are played in the stronger way
    turn_of: Callable[[Any], object]  # from a View: something that stays the same through one turn only

    def __call__(self, view: Any, rng: Random) -> Move:
        attentive = Random(repr(self.turn_of(view))).random() < self.share
        return (self.stronger if attentive else self.weaker)(view, rng)


def ladder(*policies: Policy) -> dict[str, Policy]:
    """Maps each level's name to its policy, given from the weakest up. Three levels have a second name."""
    numbered = dict(zip(LEVELS, policies, strict=True))
    return numbered | {name: numbered[level] for name, level in NAMED_LEVELS.items()}
