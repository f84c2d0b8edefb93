"""The two weakest bots, which place one card at a time with an eye on their own bouquet only."""

from random import Random

from golfcards.core.cards import JOKERS
from golfcards.games.bouquet.bots.bits import cards_in, mask_of
from golfcards.games.bouquet.bots.position import PLACE, Move, Position, rules_move
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.bots.table import STEPS
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import View

_OVERLOOKED = 0.25  # the chance that a novice does not look for a flower
_JOKERS = mask_of(JOKERS)


def _gain(bouquet: int, card: int) -> int:
    return score_of(bouquet | 1 << card) - score_of(bouquet)


def _score_after(position: Position, move: Move) -> int:
    return score_of(position.after(move).bouquet)


def _is_plain(move: Move) -> bool:
    """Whether the card that this placement brings to the table is not a joker."""
    return not _JOKERS >> move[2] & 1


def _placements(position: Position) -> list[Move]:
    hand = cards_in(position.hand)
    return position.placements(hand, len(hand))


def _appeal(position: Position, move: Move) -> tuple[int, bool, int, int, int, int]:
    """A sort key that says how much the level 2 bot likes a card placement. Higher is better.

    In order, it compares: the score after the move; whether a joker is kept; whether a flower is picked; how
    much the move helps a neighbouring card that the bot wants; what the placed card would add to the bot's
    bouquet; and last, how few leaves the neighbouring cards have.
    """
    verb, index, card, spot = move
    bouquet, after = position.bouquet, position.after(move)
    tended = crowd = 0
    if verb == PLACE:
        tree = position.trees[index]
        buds = [tree.at[spot + step] for step in STEPS.values() if spot + step in tree.at]
        leaves = {bud: len(STEPS) - len(tree.gaps[bud]) for bud in buds}
        tended = max(_gain(bouquet, bud) * (1 + leaves[bud]) for bud in buds)
        crowd = max(leaves.values())
    picking = _pick_appeal(position, after)
    # A useful card is worth laying out as a bud, but as a leaf it will be discarded.
    use = -_gain(after.bouquet, card) if picking or tended else _gain(bouquet, card)
    return score_of(after.bouquet), _is_plain(move), picking, tended, use, -crowd


def _pick_appeal(before: Position, after: Position) -> int:
    """1 if a move picks a flower, 0 if not, and -1 if that gains nothing and discards a card that would."""
    if after.bouquet == before.bouquet:
        return 0
    discarded = cards_in(before.table & ~after.table & ~after.bouquet)
    gains = score_of(after.bouquet) > score_of(before.bouquet)
    return 1 if gains or not any(_gain(after.bouquet, leaf) for leaf in discarded) else -1


def beginners_move(view: View) -> rules.Move:
    """Chooses the card placement that most helps the mover's bouquet right now, ignoring the opponents."""
    position = Position.of(view)
    return rules_move(view, max(_placements(position), key=lambda move: _appeal(position, move)))


def novices_move(view: View, rng: Random) -> rules.Move:
    """Chooses a card placement that wins points at once, if there is one, and otherwise a random one.

    Some of the time the bot overlooks the points, and places at random anyway. Even a novice knows that a
    joker is precious, and plays it only for points that no other card wins, or when nothing else fits.
    """
    position = Position.of(view)
    moves = _placements(position)
    rng.shuffle(moves)
    if rng.random() < _OVERLOOKED:
        return rules_move(view, max(moves, key=_is_plain))
    return rules_move(view, max(moves, key=lambda move: (_score_after(position, move), _is_plain(move))))
