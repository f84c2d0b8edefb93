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
    """A sort key that says how much the level 2 bot likes a card placement. Higher is better.

    In order, it compares: the score after the move; whether a flower is picked; how much the move helps a
    neighbouring card that the bot wants; what the placed card would add to the bot's bouquet; and last, how
    few leaves the neighbouring cards have.
    """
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
    """Chooses the card placement that most helps the mover's bouquet right now, ignoring the opponents."""
    position = Position.of(view)
    hand = cards_in(position.hand)
    return rules_move(
        view, max(position.placements(hand, len(hand)), key=lambda move: _appeal(position, move))
    )


def novices_move(view: View, rng: Random) -> rules.Move:
    """Chooses a card placement that wins points at once, if there is one, and otherwise a random one.

    Some of the time the bot overlooks the points, and places at random anyway.
    """
    position = Position.of(view)
    hand = cards_in(position.hand)
    moves = position.placements(hand, len(hand))
    rng.shuffle(moves)
    if rng.random() < _OVERLOOKED:
        return rules_move(view, moves[0])
    return rules_move(view, max(moves, key=lambda move: score_of(position.after(move).bouquet)))
