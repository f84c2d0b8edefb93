"""The two weakest bots, which place one card at a time with an eye on their own bouquet only."""

from random import Random

from golfcards.games.bouquet.bots.bits import cards_in
from golfcards.games.bouquet.bots.position import PLACE, Move, Position, rules_move
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.bots.table import STEPS
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View

_OVERLOOKED = 0.25  # the chance that a novice does not look for a flower


def _gain(bouquet: int, card: int) -> int:
    return score_of(bouquet | 1 << card) - score_of(bouquet)


def _appeal(position: Position, move: Move) -> tuple[int, bool, int, int, int]:
    """Ranks a placement: by points, any flower, a leaf for a wanted card, and then being wanted itself."""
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
    """The placement that does most for its own bouquet at once, whatever the others may want."""
    position = Position.of(view)
    hand = cards_in(position.hand)
    return rules_move(
        view, max(position.placements(hand, len(hand)), key=lambda move: _appeal(position, move))
    )


def novices_move(view: View, rng: Random) -> rules.Move:
    """A placement that picks a scoring flower, if the novice notices one, and otherwise a random one."""
    position = Position.of(view)
    hand = cards_in(position.hand)
    moves = position.placements(hand, len(hand))
    rng.shuffle(moves)
    if rng.random() < _OVERLOOKED:
        return rules_move(view, moves[0])
    return rules_move(view, max(moves, key=lambda move: score_of(position.after(move).bouquet)))
