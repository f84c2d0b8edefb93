"""Why one Bouquet move is better than another."""

from golfcards.core.cards import Card, Cards, label
from golfcards.core.coaching import NEXT_PLAYER
from golfcards.core.text import listing, sentence
from golfcards.games.bouquet.bots.bits import NAMES
from golfcards.games.bouquet.bots.effect import Effect
from golfcards.games.bouquet.bots.position import Position
from golfcards.games.bouquet.bots.reasons import why
from golfcards.games.bouquet.bots.rivals import unseen_cards
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import PLAYERS

_BUD_LEAVES, _EXPOSED = 3, 2


def contrast(worse: Effect, better: Effect) -> str:
    """The most telling of the true things that can be said."""
    if isinstance(worse.move, Drop):
        found = _dropping(worse, better)
    else:
        found = _missed(worse, better) or _left_open(worse, better) or _spent(worse, better)
    return f"{sentence(found or f'with the better move, {why(better)}')}."


def _dropping(worse: Effect, better: Effect) -> str | None:
    assert isinstance(worse.move, Drop) and worse.move.card
    card = label(worse.move.card)
    if worse.new_score < better.new_score:
        return f"without the {card} your bouquet scores {worse.new_score}, and with it {better.new_score}"
    goal, lesser = better.best_goal(better.live), worse.best_goal(worse.live)
    if goal and not goal.partner and goal.score > (lesser.score if lesser else 0):
        return f"with the {card} kept, picking the {label(goal.card)} would raise your score to {goal.score}"
    return None


def _picks(effect: Effect) -> tuple[int, Cards]:
    """The best score that this turn can reach after the move, and the flowers for it."""
    follow_up = effect.follow_up()
    if follow_up and follow_up.score >= effect.new_score:
        return follow_up.score, effect.event.flowers + follow_up.flowers
    return effect.new_score, effect.event.flowers


def _missed(worse: Effect, better: Effect) -> str | None:
    (score, flowers), (lesser, fewer) = _picks(better), _picks(worse)
    if score <= max(lesser, worse.best_score_this_turn()):
        return None
    named = listing([label(card) for card in flowers if card not in fewer] or list(map(label, flowers)))
    return f"you can pick the {named} in this turn, which takes your score from {worse.old_score} to {score}"


def _open_to_others(effect: Effect) -> set[Card]:
    """The cards that one of the unseen cards could pick at the next turn."""
    unseen = unseen_cards(effect.view)
    return {
        NAMES[card] for card, closing in Position.of(effect.after).closing_cards().items() if closing & unseen
    }


def _left_open(worse: Effect, better: Effect) -> str | None:
    view = worse.view
    if not worse.rivals:
        return None
    who = NEXT_PLAYER if view.hand_sizes[(view.seat + 1) % PLAYERS] else "the others"
    turn_ends = worse.after.seat_to_move != view.seat
    if turn_ends and (cards := _open_to_others(worse) - _open_to_others(better)):
        card = max(sorted(cards), key=worse.new_leaves.__getitem__)
        if worse.new_leaves[card] == _BUD_LEAVES:
            return f"the {label(card)} is left with three leaves, for {who} to pick"
        return f"the {label(card)} is left within one turn of blooming, for {who} to pick"
    riper = [card for card, leaves in worse.new_leaves.items() if leaves > better.new_leaves.get(card, 0)]
    card = max(riper, key=worse.new_leaves.__getitem__, default="")
    if card and worse.new_leaves[card] >= _EXPOSED and not worse.follow_up() and card in better.new_leaves:
        leaves = f"{worse.new_leaves[card]} leaves rather than {better.new_leaves[card]}"
        return f"the {label(card)} is left with {leaves}, so one turn may do for the others to pick it"
    return None


def _spent(worse: Effect, better: Effect) -> str | None:
    if not isinstance(worse.move, Place | Plant):
        return None
    card = worse.move.card
    if worse.rivals and card in better.after.hand and (goal := better.best_goal([card])):
        risk = "on the table it may be lost as a leaf"
        return f"the {label(card)} would raise your score to {goal.score} as a flower, and {risk}"
    if worse.rivals and isinstance(better.move, Split | Join):
        return "a cut or a join saves a hand card, and whoever has cards left last gets the table alone"
    return None
