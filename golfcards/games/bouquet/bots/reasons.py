"""A hint's line: what to do, and why. Each claim is worked out from the move and the View alone."""

from collections.abc import Iterable

from golfcards.core.cards import Card, label
from golfcards.games.bouquet.bots.effect import Effect, Goal
from golfcards.games.bouquet.bots.scores import TOP_SCORE
from golfcards.games.bouquet.rules.moves import Drop, Join, Move, Place, Plant, Split
from golfcards.games.bouquet.rules.table import CORNERS
from golfcards.games.bouquet.rules.view import View

_MOST_NAMED = 2  # more flowers than this are counted, to keep the line short
_ORDINALS = {1: "first", 2: "second", 3: "third"}


def explain(view: View, move: Move) -> str:
    effect = Effect(view, move)
    return f"{what(effect)}: {why(effect)}."


def _the(*cards: Card) -> str:
    *others, last = map(label, dict.fromkeys(cards))
    return f"the {', '.join(others)} and {last}" if others else f"the {last}"


def what(effect: Effect) -> str:
    match effect.move:
        case Place(card, corner, onto) | Join(card, corner, onto):
            verb = "Put" if isinstance(effect.move, Place) else "Join"
            side = "above" if CORNERS[corner][1] < 0 else "below"
            return f"{verb} {_the(card)} {side} {_the(onto)}"
        case Split():
            ours, theirs = zip(*effect.event.links, strict=True)
            return f"Cut {_the(*ours)} from {_the(*theirs)}"
        case Plant(card):
            return f"Plant {_the(card)}"
        case Drop(card):
            assert card
            return f"Drop {_the(card)}"


def why(effect: Effect) -> str:
    """The most telling of the true things that can be said."""
    if isinstance(effect.move, Drop):
        return _dropping(effect)
    if isinstance(effect.move, Plant):
        return "none of your cards fits anywhere, so you start a new tree"
    if effect.event.flowers:
        return _picking(effect)
    reason = _setting_up(effect) or _nothing_to_gain(effect) or _tending(effect) or _hindering(effect)
    if reason:
        return reason
    return _sparing(effect) if isinstance(effect.move, Place) else _saving(effect)


def _flowers(cards: Iterable[Card]) -> str:
    flowers = tuple(cards)
    return _the(*flowers) if len(flowers) <= _MOST_NAMED else f"{len(flowers)} flowers"


def _raises(goal: Goal, subject: str = "it") -> str:
    also = f" and {_the(goal.partner)}" if goal.partner else ""
    return f"picking {subject}{also} would raise your score to {goal.score}"


def _dropping(effect: Effect) -> str:
    kept = effect.new_score
    if kept < effect.old_score:
        rest = f"your score falls from {effect.old_score} to {kept}"
    else:
        rest = f"you still score {kept} without it"
    if goal := effect.best_goal(effect.live):
        return f"{rest}, and {_raises(goal, _the(goal.card))}"
    return f"a bouquet holds only five, and {rest}"


def _picking(effect: Effect) -> str:
    flowers = effect.event.flowers
    assert isinstance(effect.move, Place | Join)
    picks = f"that picks {'it' if flowers == (effect.move.onto,) else _flowers(flowers)}"
    if effect.new_score > effect.old_score:
        return f"{picks}, and your score goes from {effect.old_score} to {effect.new_score}"
    if goal := effect.goal_opened_by(flowers):
        return f"{picks}; pick {_the(goal.card)} later, and together they raise your score to {goal.score}"
    if effect.rivals:
        return f"{picks}, for no points now, but the others can't have it"
    return f"{picks}, and an extra flower can't lower your score"


def _setting_up(effect: Effect) -> str | None:
    follow_up = effect.follow_up()
    if not follow_up:
        return None
    means = f"your {label(follow_up.card)}" if follow_up.card else "a join"
    then = f"then {means} can pick {_flowers(follow_up.flowers)}"
    if follow_up.score > effect.old_score:
        return f"{then}, and your score goes from {effect.old_score} to {follow_up.score}"
    if goal := effect.goal_opened_by(follow_up.flowers):
        return f"{then}; pick {_the(goal.card)} later, and you score {goal.score}"
    return f"{then} before the others get a turn" if effect.rivals else f"{then} in this turn"


def _nothing_to_gain(effect: Effect) -> str | None:
    if effect.rivals:
        return None
    if effect.old_score == TOP_SCORE:
        return f"you have the top score of {TOP_SCORE}, so just play out your hand"
    if effect.too_few_for_a_flower:
        return "too few cards are left for a flower, so just play out your hand"
    return None


def _tending(effect: Effect) -> str | None:
    if goal := effect.best_goal(effect.grown):
        return (
            f"{_the(goal.card)} gets its {_ORDINALS[effect.new_leaves[goal.card]]} leaf, and {_raises(goal)}"
        )
    if isinstance(effect.move, Place) and (goal := effect.best_goal([effect.move.card])):
        return f"{_the(goal.card)} can then grow leaves, and {_raises(goal)}"
    if not effect.rivals and (goal := effect.best_goal(effect.within_reach())):
        return f"then {_the(goal.card)} can get a leaf, and {_raises(goal)}"
    return None


def _hindering(effect: Effect) -> str | None:
    if not effect.rivals:
        return None
    if card := effect.pruned():
        before, now = effect.old_leaves[card], effect.new_leaves[card]
        return f"{_the(card)} goes from {before} leaves to {now}, so the others need more to pick it"
    if card := effect.blocked():
        return f"that blocks {_the(card)}, as it now has a corner that none of the others' cards fits"
    return None


def _sparing(effect: Effect) -> str:
    assert isinstance(effect.move, Place)
    if not effect.after.hand:
        return f"it is your last card, so you finish this deal with a score of {effect.new_score}"
    spare = f"you can spare {_the(effect.move.card)}"
    if effect.rivals and not effect.leaves_a_bud:
        return f"{spare}, and it leaves the others no bud (a card with 3 leaves)"
    return f"{spare}, since picking it would not raise your score"


def _saving(effect: Effect) -> str:
    if effect.outlasts:
        return "that saves a card, and at one card a turn you play on after the others are out"
    if effect.rivals:
        return "that saves a card, and whoever has cards left last gets the table alone"
    if goal := effect.best_goal(effect.live):
        return f"that saves a card, and {_raises(goal, _the(goal.card))}"
    return "that saves a card, which gives you longer to build a flower"
