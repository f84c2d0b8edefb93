"""What the network is told of the table at the end of a turn. Cards are given by rank alone.

The divisors and offsets only bring each input near the range from 0 to 1. The weights were trained on them,
so none can change without training again. tools/sixcard_tables.py makes the same inputs in NumPy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from golfcards.core.cards import RANKS as LETTERS
from golfcards.games.sixcard.rules.moves import COLUMNS, PARTNER, SLOTS
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import (
    FOUR,
    HIGHEST_POINTS,
    LOWEST_POINTS,
    column_points,
    rank_points,
)

RANKS = 14  # with the joker
DOWN = 14  # a card that nobody has seen
TURNING = 15  # one that is about to be turned up
USUAL = 5.0  # about what an unseen card scores
USUAL_SAVING = 3  # about what a card from the stock saves a player
STROKES, SPREAD = 5.0, 15.0  # the units of the network's two outputs

_POINTS = HIGHEST_POINTS - LOWEST_POINTS + 1  # an input for each score that a card can have
_MOST_DOWN = 4  # after the opening

# Where each run of inputs for one grid starts. Those before DOWNS are sums over its columns.
_ALONE = 0  # the points of a face-up card whose partner is hidden
_HIGHER = _ALONE + _POINTS  # those of the higher of two face-up cards that are no pair
_LOWER = _HIGHER + _POINTS  # and of the lower
_PAIRS = _LOWER + _POINTS  # columns that are pairs
_CLOSED = _PAIRS + 1  # columns with both cards hidden
_TURNING = _CLOSED + 1  # cards about to be turned up
_KNOWN = _TURNING + 1  # the points in sight
FIXED = _KNOWN + 1  # Column.outs times their chances. The inputs before this hold for any unseen cards.
SOON = FIXED + 3  # those of Column.outs that the player before may discard
HIDDEN = SOON + 3  # how much worse than usual the hidden cards are likely to be
DOWNS = HIDDEN + 1  # how many cards are face down
FOURS = DOWNS + _MOST_DOWN + 1  # whether it has four of a kind, and the chance of the fourth to a three
GRID = FOURS + 2
GIFT = 7  # inputs for the card left on the discard pile
CONTEXT = 2 * GRID + RANKS + 15  # inputs that no move of this turn changes
INPUTS = GRID + GIFT + CONTEXT

Ranks = tuple[int, ...]


@dataclass(frozen=True)
class Column:
    points: int  # of the face-up cards
    hidden: int  # how many cards are not face up
    inputs: tuple[tuple[int, float], ...]  # each as its index and its value
    # What a pair would save, as (rank, points): for a card over a hidden one, the higher card and the lower.
    outs: tuple[tuple[int, float], ...] = ((0, 0.0),) * 3


@dataclass(frozen=True)
class Scoring:
    options: Options
    points: tuple[int, ...]  # by rank
    columns: tuple[tuple[Column, ...], ...]  # by the two cards


def _column(one: int, other: int, options: Options) -> Column:
    def score(*ranks: int) -> int:
        upper, lower, *_ = [*(("X" + LETTERS)[each] + "S" for each in ranks), None, None]
        return column_points(upper, lower, options)

    known = sorted((each for each in (one, other) if each < RANKS), key=score)
    points, none = score(*known), (0, 0.0)
    hidden = 2 - len(known)
    inputs = ((_KNOWN, points / 10), (_TURNING, (one, other).count(TURNING)))
    if not known:
        return Column(points, hidden, (*inputs, (_CLOSED, 1)))
    low, high = known[0], known[-1]
    if len(known) == 1:
        out = (low, points + USUAL - score(low, low))
        return Column(points, hidden, (*inputs, (_ALONE + points - LOWEST_POINTS, 1)), (out, none, none))
    if low == high:
        return Column(points, hidden, (*inputs, (_PAIRS, 1)))
    inputs_of_two = (
        *inputs,
        (_HIGHER + score(high) - LOWEST_POINTS, 1),
        (_LOWER + score(low) - LOWEST_POINTS, 1),
    )
    outs = ((each, max(points - score(each, each), 0)) for each in (high, low))
    return Column(points, hidden, inputs_of_two, (none, *outs))


@lru_cache(maxsize=8)
def scoring(options: Options) -> Scoring:
    cards = range(TURNING + 1)
    return Scoring(
        options,
        tuple(rank_points(each, options) for each in range(RANKS)),
        tuple(tuple(_column(one, other, options) for other in cards) for one in cards),
    )


def rule_inputs(options: Options, turns: int) -> list[float]:
    return [
        1 / (options.players - 1),
        options.players / 8,
        min(turns // options.players, 20) / 10,
        options.jokers,
        options.twos < 0,
        options.negative_pairs == "keep",
        options.after_discard == "flip",
        options.last_turn == "either",
        options.last_turn == "none",
        options.four_of_a_kind,
    ]


@dataclass(frozen=True)
class Odds:
    """The scoring, and what an unseen card may be."""

    scoring: Scoring
    chances: tuple[float, ...]  # by rank
    mean: float  # points

    def expected(self, one: int, other: int) -> float:
        """A column's points, with the mean for each hidden card."""
        column = self.scoring.columns[one][other]
        return column.points + self.mean * column.hidden

    def total(self, grid: Ranks) -> float:
        return sum(self.expected(grid[column], grid[PARTNER[column]]) for column in range(COLUMNS))

    def saving(self, grid: Ranks, slot: int, card: int) -> float:
        """The points that the grid is expected to lose if this card goes into that slot."""
        return self.expected(grid[slot], grid[PARTNER[slot]]) - self.expected(card, grid[PARTNER[slot]])

    def column_inputs(self, one: int, other: int, upstream: Ranks) -> list[float]:
        """Upstream are the unpaired cards of the player before, who may soon discard them."""
        column, inputs = self.scoring.columns[one][other], [0.0] * DOWNS
        for index, value in column.inputs:
            inputs[index] = value
        for kind, (card, gain) in enumerate(column.outs):
            inputs[FIXED + kind] = gain * self.chances[card]
            inputs[SOON + kind] = gain / 10 if card in upstream else 0.0
        inputs[HIDDEN] = column.hidden * (self.mean - USUAL) / 2
        return inputs

    def whole_inputs(self, grid: Ranks) -> list[float]:
        """The inputs from DOWNS on, which are no sum over the columns."""
        inputs = [0.0] * (GRID - DOWNS)
        inputs[min(grid.count(DOWN), _MOST_DOWN)] = 1
        if self.scoring.options.four_of_a_kind:
            threes = [each for each in set(grid) if each < RANKS and grid.count(each) >= FOUR - 1]
            if any(grid.count(each) >= FOUR for each in threes):
                inputs[FOURS - DOWNS] = 1
            elif threes:
                inputs[FOURS - DOWNS + 1] = 10 * self.chances[max(threes)]
        return inputs

    def grid_inputs(self, grid: Ranks, upstream: Ranks) -> list[float]:
        columns = (
            self.column_inputs(grid[column], grid[PARTNER[column]], upstream) for column in range(COLUMNS)
        )
        return [*map(sum, zip(*columns, strict=True)), *self.whole_inputs(grid)]

    def gift_inputs(self, card: int, grid: Ranks) -> list[float]:
        """What this discard offers the next player, who has that grid."""
        savings = [self.saving(grid, slot, card) for slot in range(SLOTS)]
        return [
            self.scoring.points[card] / 10,
            max(self.mean - self.scoring.points[card], 0) / 5,
            max([0, *(saving for slot, saving in enumerate(savings) if grid[slot] == DOWN)]) / 5,
            max([0, *(saving for slot, saving in enumerate(savings) if grid[slot] != DOWN)]) / 5,
            max(max(savings) - USUAL_SAVING, 0) / 5,
            card in unpaired(grid),
            self.scoring.options.four_of_a_kind and grid.count(card) == FOUR - 1,
        ]

    def context_inputs(self, grids: Sequence[Ranks], turns: int) -> list[float]:
        """The grids are in playing order, from the player to move."""
        others = [self.grid_inputs(grid, ()) for grid in grids[1:]]
        fewest = min(grid.count(DOWN) for grid in grids[1:])
        return [
            *others[0],
            *(sum(each) / len(others) for each in zip(*others, strict=True)),
            *(10 * chance - 0.7 for chance in self.chances),
            *(fewest == each for each in (1, 2, 3)),
            sum(grid.count(DOWN) == 1 for grid in grids[1:]) / 2,
            self.mean - USUAL,
            *rule_inputs(self.scoring.options, turns),
        ]


def unpaired(grid: Ranks) -> Ranks:
    """The face-up cards that are not in a pair."""
    return tuple(card for slot, card in enumerate(grid) if card < RANKS and card != grid[PARTNER[slot]])
