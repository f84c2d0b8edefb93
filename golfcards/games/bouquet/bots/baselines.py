"""The arena's two yardsticks. Where their rule leaves a choice, they choose at random."""

import random

from golfcards.games.bouquet.bots.bits import NAMES, NUMBERS
from golfcards.games.bouquet.bots.position import Move, Position, name
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View


def plain_drop(view: View, rng: random.Random) -> rules.Move:
    """A card that the best five can do without."""
    bouquet = Position.of(view).bouquet
    cards = [NUMBERS[card] for card in view.bouquet]
    rng.shuffle(cards)
    return rules.Drop(NAMES[max(cards, key=lambda card: score_of(bouquet ^ 1 << card))])


def _shuffled_moves(position: Position, rng: random.Random) -> list[Move]:
    moves = position.moves()
    rng.shuffle(moves)
    return moves


def greedy(view: View, rng: random.Random) -> rules.Move:
    """The move that raises its own score most right now."""
    if view.must_drop:
        return plain_drop(view, rng)
    position = Position.of(view)
    moves = _shuffled_moves(position, rng)
    return name(view, max(moves, key=lambda move: score_of(position.after(move).bouquet)))


def reachable_score(position: Position) -> int:
    """The best score with the turn's last action, if one is left."""
    closers = position.closers() if position.actions else []
    return max(score_of(each.bouquet) for each in (position, *map(position.after, closers)))


def careful(view: View, rng: random.Random) -> rules.Move:
    """Of all the ways to play the whole turn: the best score, then the fewest buds with three leaves."""
    if view.must_drop:
        return plain_drop(view, rng)
    position = Position.of(view)
    firsts = {move: position.after(move) for move in _shuffled_moves(position, rng)}
    reach = {move: reachable_score(middle) for move, middle in firsts.items()}
    target = max(reach.values())
    fewest: dict[Move, int] = {}
    for move, middle in firsts.items():
        if reach[move] < target:
            continue
        seconds = middle.moves() if score_of(middle.bouquet) == target else middle.closers()
        for end in map(middle.after, seconds) if middle.actions else [middle]:
            if score_of(end.bouquet) == target:
                if not end.ripe_buds:
                    return name(view, move)
                fewest[move] = min(end.ripe_buds, fewest.get(move, len(NAMES)))
    return name(view, min(fewest, key=fewest.__getitem__))
