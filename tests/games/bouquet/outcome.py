"""What a move does, worked out with the rules alone, to check the bots' and the coach's facts against."""

from dataclasses import replace
from functools import cache

from golfcards.games.bouquet.rules.listing import dockings, placements
from golfcards.games.bouquet.rules.moves import Join, Place, parse_move
from golfcards.games.bouquet.rules.scoring import best_five, score
from golfcards.games.bouquet.rules.table import CORNERS, step


def leaves(hole):
    return {card: len(tree.leaves(card)) for tree in hole.trees for card in tree.spots}


def corners(hole, card):
    """The free corners of a table card, each with its tree."""
    trees = [tree for tree in hole.trees if card in tree.spots]
    spots = [(tree, step(tree.spots[card], corner)) for tree in trees for corner in CORNERS]
    return [(tree, spot) for tree, spot in spots if spot not in tree.at]


def best_final_score(hole, seat):
    """The most that the only player with cards can score, by trying every listed move to the deal's end."""
    return _best_final_score(replace(hole, history=(), gone=()), seat)


@cache
def _best_final_score(hole, seat):
    if hole.seat_to_move is None:
        return hole.scores()[seat]
    return max(best_final_score(hole.play(move), seat) for move in hole.view(seat, 0, ()).moves())


class Outcome:
    """The position before one move, and after it."""

    def __init__(self, game, move):
        self.seat, self.move = game.seat_to_move, parse_move(move)
        self.old, self.new = game.position.hole, game.after(move).hole
        self.flowers = self.new.history[-1].flowers
        self.hand = self.new.hands[self.seat]
        self.rivals = [hand for seat, hand in enumerate(self.old.hands) if hand and seat != self.seat]
        self.scores = self.points(self.old), self.points(self.new)

    def points(self, hole, *more):
        return score(best_five((*hole.bouquets[self.seat], *more)))

    def can_yet_pick(self, hole, card):
        hand = hole.hands[self.seat]
        return bool(hand) and (card in hand or card in leaves(hole))

    def is_goal(self, goal):
        """Whether the goal's cards can still be picked, and its score needs its card."""
        partner = [goal.partner] if goal.partner else []
        return (
            goal.card != goal.partner
            and all(self.can_yet_pick(self.new, card) for card in (goal.card, *partner))
            and self.points(self.new, goal.card, *partner) == goal.score > self.points(self.new, *partner)
        )

    def opens_goal(self, hole, goal):
        """Whether the goal's score needs the flowers that were picked on the way to this position."""
        without_either = max(self.points(self.old, goal.card), self.points(hole))
        return (
            self.can_yet_pick(hole, goal.card) and self.points(hole, goal.card) == goal.score > without_either
        )

    def after_next_action(self):
        """Each position that a placement or a join can lead to in this same turn."""
        if (self.new.seat_to_move, self.new.actions) != (self.seat, self.old.actions - 1):
            return []
        moves = self.new.view(self.seat, 0, ()).moves()
        return [self.new.play(move) for move in moves if isinstance(move, Place | Join)]

    def follow_ups(self, fact):
        """The positions in which the fact's closer, or else a join, has picked its flowers."""
        return [
            hole
            for hole in self.after_next_action()
            if set((last := hole.history[-1]).flowers) == set(fact.flowers)
            and fact.closer == (last.move.card if isinstance(last.move, Place) else None)
        ]

    def can_grow(self, hole, card):
        covered = {(tree, spot) for _, tree, spot in placements(hole.trees, hole.hands[self.seat])}
        for tree, _ in corners(hole, card):
            for mover in set(hole.trees) - {tree}:
                covered |= {(tree, spot) for _, moved in dockings(mover, tree) for _, spot in moved}
        return not covered.isdisjoint(corners(hole, card))
