"""Bouquet's bots, and the reasons for their moves."""

import random

from golfcards.core.spec import Policy
from golfcards.games.bouquet.bots.baselines import careful, greedy, plain_drop
from golfcards.games.bouquet.bots.beginner import beginners_move
from golfcards.games.bouquet.bots.reasons import explain
from golfcards.games.bouquet.bots.search import Effort, Planner
from golfcards.games.bouquet.bots.weights import Weights, tuned_for
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View

__all__ = ["POLICIES", "explain"]

# A regular plans the turn in hand, and cuts or joins only to pick a flower.
_REGULAR = Effort(per_spot=1, beam=1, finalists=1, samples=4, solo_steps=0, idle_splits=False)


def easy(view: View, rng: random.Random) -> rules.Move:
    return plain_drop(view, rng) if view.must_drop else beginners_move(view)


def medium(view: View, _rng: random.Random) -> rules.Move:
    return Planner(view, Weights(), _REGULAR).choose()


def hard(view: View, _rng: random.Random) -> rules.Move:
    return Planner(view, tuned_for(view.options.lively), Effort()).choose()


POLICIES: dict[str, Policy] = {
    "easy": easy,
    "medium": medium,
    "hard": hard,
    "greedy": greedy,
    "careful": careful,
}
