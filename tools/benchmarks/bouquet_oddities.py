"""Finds the Bouquet turns that would make an onlooker wonder: something is thrown away with no need.

Overlooking a flower or a danger is no oddity. Each kind is judged from the rules, not from a bot's search.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfcards.core.cards import Card, Cards, is_joker
from golfcards.core.errors import IllegalMove
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split, parse_move
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.scoring import best_five, score
from golfcards.games.bouquet.rules.view import ACTIONS, Event, View


class Step(NamedTuple):
    """One move, and the deal on either side of it."""

    before: Hole
    after: Hole

    @property
    def event(self) -> Event:
        return self.after.history[-1]

    @property
    def view(self) -> View:
        """What the mover knew."""
        return self.before.view(self.before.seat, 0, (0, 0, 0))

    @property
    def bouquet(self) -> Cards:
        """The mover's, after the move."""
        return self.after.bouquets[self.before.seat]

    @property
    def hand(self) -> Cards:
        """The mover's, after the move."""
        return self.after.hands[self.before.seat]


Turn = Sequence[Step]


def turns_of(holes: Sequence[Hole]) -> list[Turn]:
    """Divides a deal, given as each of its positions, into turns. A drop belongs to the turn that owes it."""
    steps = list(map(Step, holes, holes[1:]))
    starts = [
        not step.view.must_drop and (step.before.opening > 0 or step.before.actions == ACTIONS)
        for step in steps
    ]
    numbered = groupby(enumerate(steps), key=lambda each: sum(starts[: each[0] + 1]))
    return [[step for _, step in turn] for _, turn in numbered]


def _points(cards: Cards) -> int:
    return score(best_five(cards))


def _would_score(card: Card, bouquet: Cards) -> bool:
    return _points((*bouquet, card)) > _points(bouquet)


def _gains(turn: Turn) -> bool:
    return max(_points(step.bouquet) for step in turn) > _points(turn[0].view.bouquet)


def _jokers_chosen(turn: Turn) -> Iterator[Step]:
    """The steps that put a joker on the table, although a plain card could have gone there."""
    for step in turn:
        if isinstance(move := step.event.move, Place | Plant) and is_joker(move.card):
            cards = (each.card for each in step.view.moves() if isinstance(each, Place | Plant))
            if not all(map(is_joker, cards)):
                yield step


def _leaves_from_hand(turn: Turn) -> list[Card]:
    """The cards that the turn both placed and discarded."""
    leaves = {leaf for step in turn for leaf in step.event.leaves}
    moves = (step.event.move for step in turn)
    return [move.card for move in moves if isinstance(move, Place) and move.card in leaves]


def _does_the_same(turn: Turn, card: Card, instead_of: Card) -> bool:
    """Whether the turn would end with the same bouquet if it used `card` wherever it used `instead_of`."""
    hole = turn[0].before
    try:
        for step in turn:
            hole = hole.play(parse_move(str(step.event.move).replace(instead_of, card)))
    except IllegalMove:
        return False
    return hole.bouquets == turn[-1].after.bouquets


def opens_with_a_joker(turn: Turn) -> bool:
    return turn[0].before.opening > 0 and any(_jokers_chosen(turn))


def plays_a_joker_for_nothing(turn: Turn) -> bool:
    """Whether a joker is left to the others, after the opening, by a turn that picks no flower.

    It does not count once the others are out, nor in the last turn of a hand, when every card must go.
    """
    start = turn[0].view
    has_rivals = sum(start.hand_sizes) > len(start.hand)
    if start.opening or not has_rivals or not turn[-1].hand or any(step.event.flowers for step in turn):
        return False
    return any(_jokers_chosen(turn))


def spends_a_joker_on_no_points(turn: Turn) -> bool:
    """Whether a joker is discarded as the leaf of a flower that does not score yet, with cards to spare."""
    leaves = _leaves_from_hand(turn)
    spent = any(card in leaves for step in _jokers_chosen(turn) for card in step.view.hand if is_joker(card))
    return spent and bool(turn[-1].hand) and not _gains(turn)


def discards_a_joker_for_a_plain_card(turn: Turn) -> bool:
    """Whether a joker is spent as a leaf, where a plain card that stays in the hand does the same."""
    plain = [card for card in turn[-1].hand if not is_joker(card)]
    jokers = filter(is_joker, _leaves_from_hand(turn))
    return any(_does_the_same(turn, card, joker) for joker in jokers for card in plain)


def discards_a_useful_card_for_a_spare(turn: Turn) -> bool:
    """Whether a flower is closed with a plain card that would score, where one that would not does too."""
    bouquet = turn[-1].bouquet
    spares = [card for card in turn[-1].hand if not is_joker(card) and not _would_score(card, bouquet)]
    closers = [
        move.card
        for step in turn
        if isinstance(move := step.event.move, Place) and move.card in step.event.leaves
    ]
    useful = [card for card in closers if not is_joker(card) and _would_score(card, bouquet)]
    return any(_does_the_same(turn, spare, card) for card in useful for spare in spares)


def picks_for_nothing_and_loses_a_useful_leaf(turn: Turn) -> bool:
    """Whether a turn that gains no points picks a flower by choice, and so discards a card that would score.

    A bot that watches its rivals may do it on purpose, to deny them the flower or the leaf.
    """
    if _gains(turn) or not turn[-1].hand:
        return False
    for step in turn:
        view = step.view
        if any(leaf not in view.hand and _would_score(leaf, step.bouquet) for leaf in step.event.leaves):
            others = (step.before.play(move) for move in view.moves() if isinstance(move, Place))
            if not all(other.history[-1].flowers for other in others):
                return True
    return False


def drops_a_card_that_scores(turn: Turn) -> bool:
    """Whether a drop lowers the score, and the turn ends before that is made up."""
    drops = (step for step in turn if isinstance(step.event.move, Drop))
    return any(_points(turn[-1].bouquet) < _points(step.view.bouquet) for step in drops)


def undoes_its_own_cut_or_join(turn: Turn) -> bool:
    """Whether a turn that picks nothing mends a link that the mover cut, or cuts one that it joined."""
    if any(step.event.flowers for step in turn):
        return False
    for step in turn:
        event = step.event
        opposite = Split if isinstance(event.move, Join) else Join
        own = (each for each in step.before.history if each.seat == event.seat)
        earlier = {frozenset(link) for each in own if isinstance(each.move, opposite) for link in each.links}
        if not earlier.isdisjoint(map(frozenset, event.links)):
            return True
    return False


ODDITIES: dict[str, Callable[[Turn], bool]] = {
    "opens with a joker": opens_with_a_joker,
    "joker for nothing": plays_a_joker_for_nothing,
    "joker for a scoreless pick": spends_a_joker_on_no_points,
    "joker for a plain card": discards_a_joker_for_a_plain_card,
    "useful card for a spare": discards_a_useful_card_for_a_spare,
    "pick that only loses a leaf": picks_for_nothing_and_loses_a_useful_leaf,
    "drop that costs points": drops_a_card_that_scores,
    "own cut or join undone": undoes_its_own_cut_or_join,
}


def could_open_with_a_joker(turn: Turn) -> bool:
    return turn[0].before.opening > 0 and any(map(is_joker, turn[0].view.hand))
