"""Finds the reason why one Bouquet move is better than another."""

from golfcards.core.cards import Card, Cards
from golfcards.core.messages import Fact
from golfcards.games.bouquet.bots.bits import NAMES
from golfcards.games.bouquet.bots.effect import Effect
from golfcards.games.bouquet.bots.position import Position
from golfcards.games.bouquet.bots.reasons import reason_for
from golfcards.games.bouquet.bots.rivals import unseen_cards
from golfcards.games.bouquet.coach import facts
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import PLAYERS

_BUD_LEAVES, _EXPOSED = 3, 2


def contrast(worse: Effect, better: Effect) -> Fact:
    """The coach's reason why one move is worse than another: the most important difference between them."""
    if isinstance(worse.move, Drop):
        found = _worse_drop(worse, better)
    else:
        found = _missed_pick(worse, better) or _flower_left_open(worse, better) or _card_spent(worse, better)
    return found or facts.BetterMoveAchieves(reason_for(better))


def _worse_drop(worse: Effect, better: Effect) -> Fact | None:
    assert isinstance(worse.move, Drop) and worse.move.card
    card = worse.move.card
    if worse.new_score < better.new_score:
        return facts.DropLosesPoints(card, worse.new_score, better.new_score)
    goal, lesser = better.best_goal(better.live), worse.best_goal(worse.live)
    if goal and not goal.partner and goal.score > (lesser.score if lesser else 0):
        return facts.DropLosesGoal(card, goal.card, goal.score)
    return None


def _best_pick(effect: Effect) -> tuple[int, Cards]:
    """The best score that this turn can reach after the move, and the flowers that are picked to reach it."""
    follow_up = effect.follow_up()
    if follow_up and follow_up.score >= effect.new_score:
        return follow_up.score, effect.event.flowers + follow_up.flowers
    return effect.new_score, effect.event.flowers


def _missed_pick(worse: Effect, better: Effect) -> Fact | None:
    (score, flowers), (lesser, fewer) = _best_pick(better), _best_pick(worse)
    if score <= max(lesser, worse.best_score_this_turn()):
        return None
    missed = tuple(card for card in flowers if card not in fewer) or flowers
    return facts.MissesPick(missed, worse.old_score, score)


def _open_to_others(effect: Effect) -> set[Card]:
    """The table cards that another player could pick next turn, if they hold the right unseen card."""
    unseen = unseen_cards(effect.view)
    return {
        NAMES[card] for card, closing in Position.of(effect.after).closing_cards().items() if closing & unseen
    }


def _flower_left_open(worse: Effect, better: Effect) -> Fact | None:
    view = worse.view
    if not worse.rivals:
        return None
    next_player_has_cards = view.hand_sizes[(view.seat + 1) % PLAYERS] > 0
    turn_ends = worse.after.seat_to_move != view.seat
    if turn_ends and (cards := _open_to_others(worse) - _open_to_others(better)):
        card = max(sorted(cards), key=worse.new_leaves.__getitem__)
        if worse.new_leaves[card] == _BUD_LEAVES:
            return facts.LeavesBud(card, next_player_has_cards)
        return facts.LeavesWithinATurn(card, next_player_has_cards)
    riper = [card for card, leaves in worse.new_leaves.items() if leaves > better.new_leaves.get(card, 0)]
    card = max(riper, key=worse.new_leaves.__getitem__, default="")
    if card and worse.new_leaves[card] >= _EXPOSED and not worse.follow_up() and card in better.new_leaves:
        return facts.LeavesRiper(card, worse.new_leaves[card], better.new_leaves[card])
    return None


def _card_spent(worse: Effect, better: Effect) -> Fact | None:
    if not isinstance(worse.move, Place | Plant):
        return None
    card = worse.move.card
    if worse.rivals and card in better.after.hand and (goal := better.best_goal([card])):
        return facts.RisksGoodCard(card, goal.score)
    if worse.rivals and isinstance(better.move, Split | Join):
        return facts.SpendsCard()
    return None
