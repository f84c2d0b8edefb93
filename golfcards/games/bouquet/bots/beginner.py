"""A relaxed beginner: one card at a time, with an eye on its own bouquet only."""

from random import Random

from golfcards.games.bouquet.bots.bits import cards_in
from golfcards.games.bouquet.bots.position import PLACE, Move, Position, name
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.bots.table import STEPS
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View

_OVERLOOKED = 0.25  # the chance that a novice does not look for a flower


def _gain(bouquet: int, card: int) -> int:
    return score_of(bouquet | 1 << card) - score_of(bouquet)


def _appeal(position: Position, move: Move) -> tuple[int, bool, int, int, int]:
    """Points first; then any flower, a leaf for a bud that would score, and a card that would score."""
    verb, index, card, spot = move
    bouquet, after = position.bouquet, position.after(move).bouquet
    tended = crowd = 0
    if verb == PLACE:
        tree = position.trees[index]
        buds = [tree.at[spot + step] for step in STEPS.values() if spot + step in tree.at]
        leaves = {bud: len(STEPS) - len(tree.gaps[bud]) for bud in buds}
        tended = max(_gain(bouquet, bud) * (1 + leaves[bud]) for bud in buds)
        crowd = max(leaves.values())
    return score_of(after), after != bouquet, tended, _gain(bouquet, card), -crowd


def beginners_move(view: View) -> rules.Move:
    """It never cuts or joins, and does not think of what the others may want."""
    position = Position.of(view)
    hand = cards_in(position.hand)
    return name(view, max(position.placements(hand, len(hand)), key=lambda move: _appeal(position, move)))


def novices_move(view: View, rng: Random) -> rules.Move:
    """It picks a flower that would score if it notices one, and otherwise places any card."""
    position = Position.of(view)
    hand = cards_in(position.hand)
    moves = position.placements(hand, len(hand))
    rng.shuffle(moves)
    if rng.random() < _OVERLOOKED:
        return name(view, moves[0])
    return name(view, max(moves, key=lambda move: score_of(position.after(move).bouquet)))
