"""Counts exactly what each decision of a player's last turn is worth, where the view allows that."""

from collections import Counter
from functools import cache
from math import comb

from golfcards.core.cards import rank, replaced
from golfcards.core.coaching import Decision
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, Ranks, columns_of
from golfcards.games.sixcard.bots.odds import Scoring, scoring
from golfcards.games.sixcard.bots.reading import grids_of, unseen_ranks
from golfcards.games.sixcard.rules.moves import Discard, Draw, Swap, Take
from golfcards.games.sixcard.rules.scoring import FOUR, FOUR_OF_A_KIND_PENALTY, grid_points, out_penalty
from golfcards.games.sixcard.rules.view import View

_DIGITS = 9  # The last digits of a sum must not break a tie.


def can_be_counted(view: View) -> bool:
    """Whether this is a last turn whose worth depends on no later or hidden choice of another player."""
    options = view.options
    if view.out is None:
        return False
    no_penalty = options.out_penalty == "none"
    # After a reshuffle, a face-down card is no longer as likely to be one unseen card as another.
    if options.peeking and (not no_penalty or any(event.reshuffled for event in view.history)):
        return False
    later_players = (view.out - view.seat - 1) % options.players
    return not later_players or (options.last_turn == "stock" and no_penalty and view.stock > later_players)


def exact_costs(view: View) -> dict[Decision, float]:
    """For each decision of a last turn that can be counted, the strokes to expect against the others' mean.

    What is the same for every decision is left out. A take comes with the move that follows it.
    """
    unseen = unseen_ranks(view)
    if view.held:
        costs = _holding(view, rank(view.held), view.may_discard, unseen)
    else:
        drawn = (
            count * min(_holding(view, card, True, unseen - Counter([card])).values())
            for card, count in unseen.items()
        )
        costs = {(Draw(),): sum(drawn) / unseen.total()}
        if view.may_take:
            assert view.discard
            taken = _holding(view, rank(view.discard), view.may_pass, unseen)
            costs |= {(Take(), *rest): cost for rest, cost in taken.items()}
    return {decision: round(cost, _DIGITS) for decision, cost in costs.items()}


def _holding(view: View, card: int, may_discard: bool, unseen: Counter[int]) -> dict[Decision, float]:
    """The cost of each way to end the turn with a card of this rank in hand."""
    own, options, table = grids_of(view)[0], view.options, scoring(view.options)

    @cache
    def points(column: Ranks) -> float:
        return _expected_points(column, unseen, table)

    def cost(grid: Ranks) -> float:
        own_points = sum(map(points, columns_of(grid)))
        fours = FOUR_OF_A_KIND_PENALTY * _chance_of_four(grid, unseen) if options.four_of_a_kind else 0
        return own_points - fours - _out_players_penalty(view, round(own_points)) / (options.players - 1)

    costs: dict[Decision, float] = {
        (Swap(slot),): cost(replaced(own, slot, card)) for slot in range(len(own))
    }
    if may_discard:
        costs[Discard(),] = cost(own)
    return costs


def _expected_points(column: Ranks, unseen: Counter[int], table: Scoring) -> float:
    """A column's points, as a mean over every way to fill its face-down places from the unseen cards."""
    if DOWN not in column:
        return table[column].points
    at, total = column.index(DOWN), 0.0
    for card, count in unseen.items():
        filled = replaced(column, at, card)
        total += count * _expected_points(
            filled, unseen - Counter([card]) if DOWN in filled else unseen, table
        )
    return total / unseen.total()


def _chance_of_four(grid: Ranks, unseen: Counter[int]) -> float:
    """The chance that the grid holds four of a kind, once its face-down cards are turned up."""
    hidden = grid.count(DOWN)
    ways = [1] + [0] * hidden  # to choose each number of unseen cards so that no rank makes four
    for card in range(RANKS):
        room = FOUR - grid.count(card)
        ways = [
            sum(ways[size - more] * comb(unseen[card], more) for more in range(min(room, size + 1)))
            for size in range(hidden + 1)
        ]
    return 1 - ways[hidden] / comb(unseen.total(), hidden)


def _out_players_penalty(view: View, own_points: int) -> int:
    """What the player who went out must add, if the mover's grid is the last to change."""
    assert view.out is not None
    points = [grid_points(grid, view.options) for grid in view.grids]
    points[view.seat] = own_points
    return out_penalty(points.pop(view.out), min(points), view.options)
