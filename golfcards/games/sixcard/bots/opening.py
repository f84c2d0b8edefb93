"""Varies which cards a bot turns up at the start of a hole, among choices that are exactly as good."""

from dataclasses import dataclass
from random import Random

from golfcards.core.hole import Move
from golfcards.core.spec import Policy
from golfcards.games.sixcard.rules.moves import Flip
from golfcards.games.sixcard.rules.view import View


@dataclass(frozen=True)
class OpensAnywhere:
    """Plays as `policy` does, but opens in a random column: the rules treat all columns alike."""

    policy: Policy

    def __call__(self, view: View, rng: Random) -> Move:
        if view.phase != "opening":
            return self.policy(view, rng)
        # With a free choice it keeps to the top row, which leaves most cards to match.
        columns = view.options.shape.columns
        return rng.choice(
            [move for move in view.moves() if not isinstance(move, Flip) or move.slot < columns]
        )
