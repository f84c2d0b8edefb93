"""Bouquet's bots, and the reasons for their moves."""

import random

from golfcards.bots import Policy
from golfcards.rules.bouquet import Hole, View
from golfcards.rules.bouquet.scoring import best_five, score
from golfcards.rules.cards import labels

__all__ = ["POLICIES", "explain"]


def _after(view: View, move: str) -> Hole:
    order = tuple(card for tree in view.trees for card in tree.spots)
    hole = Hole(view.options, (view.hand,) * 3, (view.bouquet,) * 3, view.trees, order, view.seat)
    return hole.play(move)


def _choose(view: View, rng: random.Random, caution: float) -> str:
    def worth(move: str) -> float:
        after = _after(view, move)
        ripe = sum(len(tree.leaves(card)) == 3 for tree in after.trees for card in tree.spots)
        idle = move.startswith(("split", "join"))
        return score(best_five(after.bouquets[view.seat])) - caution * ripe - idle / 2 + rng.random() / 10

    return max(view.legal_moves(), key=worth)


def greedy(view: View, rng: random.Random) -> str:
    return _choose(view, rng, 0)


def careful(view: View, rng: random.Random) -> str:
    return _choose(view, rng, 0.2)


def explain(view: View, move: str) -> str:
    after = _after(view, move)
    points = score(best_five(after.bouquets[view.seat]))
    if flowers := after.history[-1].flowers:
        return f"Picks {labels(flowers)}: your bouquet scores {points}"
    return f"Keeps your bouquet at {points}"


POLICIES: dict[str, Policy] = {
    "easy": greedy,
    "medium": careful,
    "hard": careful,
    "greedy": greedy,
    "careful": careful,
}
