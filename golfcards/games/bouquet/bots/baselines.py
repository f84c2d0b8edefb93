"""Two simple bots that serve as benchmarks for the eight bot levels. They break ties at random."""

import random

from golfcards.games.bouquet.bots.bits import NAMES, NUMBERS
from golfcards.games.bouquet.bots.position import Move, Position, rules_move
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View


def plain_drop(view: View, rng: random.Random) -> rules.Move:
    """Chooses the card to drop from an overfull bouquet: the one whose loss lowers the score least."""
    bouquet = Position.of(view).bouquet
    cards = [NUMBERS[card] for card in view.bouquet]
    rng.shuffle(cards)
    return rules.Drop(NAMES[max(cards, key=lambda card: score_of(bouquet ^ 1 << card))])


def _shuffled_moves(position: Position, rng: random.Random) -> list[Move]:
    moves = position.moves()
    rng.shuffle(moves)
    return moves


def greedy(view: View, rng: random.Random) -> rules.Move:
    """Chooses the move that raises the mover's score most right now."""
    if view.must_drop:
        return plain_drop(view, rng)
    position = Position.of(view)
    moves = _shuffled_moves(position, rng)
    return rules_move(view, max(moves, key=lambda move: score_of(position.after(move).bouquet)))


def reachable_score(position: Position) -> int:
    """The mover's best score after one more action of this turn, or the present score if none is left."""
    closers = position.closers() if position.actions else []
    return max(score_of(each.bouquet) for each in (position, *map(position.after, closers)))


def careful(view: View, rng: random.Random) -> rules.Move:
    """Chooses the move that leads to the best score at the end of this turn.

    Among equals, it leaves the fewest table cards that are one leaf (neighbouring card) short of a flower.
    """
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
                    return rules_move(view, move)
                fewest[move] = min(end.ripe_buds, fewest.get(move, len(NAMES)))
    return rules_move(view, min(fewest, key=fewest.__getitem__))
