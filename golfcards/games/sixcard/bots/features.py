"""Turns the table at the end of a turn into the inputs of a Six-card network.

The divisors and offsets only bring each input near the range from 0 to 1. The weights were trained on them,
so none can change without training again. tools/training/sixcard/inputs.py makes the same inputs in NumPy.
"""

from collections.abc import Sequence
from operator import mul

from golfcards.games.sixcard.bots.grids import DOWN, RANKS, SECRETS, TURNING, Ranks, columns_of, unpaired
from golfcards.games.sixcard.bots.odds import USUAL, USUAL_SAVING, Odds, Scoring
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import FOUR, HIGHEST_POINTS

STROKES, SPREAD = 5.0, 15.0  # the units of a network's two outputs

_LOWEST_POINTS = -2  # A joker that scores less shares this input, and adds to _BELOW.
_POINTS = HIGHEST_POINTS - _LOWEST_POINTS + 1  # an input for each score that a card can have
MOST_DOWN = 4  # Up to here each number of unseen cards has an input of its own.

# Where each run of inputs for one grid starts. Those before DOWNS are sums over its columns.
_ALONE = 0  # the points of the only known card
_HIGHER = _ALONE + _POINTS  # those of the highest of known cards that all differ
_LOWER = _HIGHER + _POINTS  # and of the lowest
_TWO = _LOWER + _POINTS  # in a column of three, those of a rank that is there twice
_THIRD = _TWO + _POINTS  # and of the card that is neither that, the highest nor the lowest
_TWO_AND_HIDDEN = _THIRD + _POINTS  # columns with two of a rank and a hidden card
_BELOW = _TWO_AND_HIDDEN + 1  # the points below _LOWEST_POINTS
_SECRETS = _BELOW + 1  # the cards of each kind that only their owner knows
_BY_SECRET = _SECRETS + len(SECRETS)  # the known points that share a column with one of those
_MATCHES = _BY_SECRET + 1  # columns of one rank
_CLOSED = _MATCHES + 1  # columns with no known card
_TURNING = _CLOSED + 1  # cards about to be turned up
_KNOWN = _TURNING + 1  # the known points
FIXED = _KNOWN + 1  # Column.outs times their chances. The inputs before this hold for any unseen cards.
SOON = FIXED + 3  # those of Column.outs that the player before may discard
HIDDEN = SOON + 3  # how much worse than usual the hidden cards are likely to be
DOWNS = HIDDEN + 1  # how many cards nobody has seen
FOURS = DOWNS + MOST_DOWN + 1  # whether it has four of a kind, and the chance of the fourth to a three
MORE_DOWN = FOURS + 2  # the unseen cards beyond MOST_DOWN
GRID = MORE_DOWN + 1

# All the inputs: the player's own grid, the card left on the discard pile, whether they knocked, and then
# what no move of this turn changes.
GIFT = 7
KNOCKED = GRID + GIFT
CONTEXT = KNOCKED + 1
INPUTS = CONTEXT + 2 * GRID + RANKS + 23


def _kind_inputs(known: Ranks, hidden: int, scoring: Scoring) -> list[int]:
    """Encodes a column's pattern of cards for the neural network, as the indices of the inputs to set to 1.

    `known` holds the column's known ranks, and `hidden` is how many of its cards are not known.
    """

    def score(run: int, card: int) -> int:
        return run + max(scoring.points[card] - _LOWEST_POINTS, 0)

    if not known:
        return [_CLOSED]
    if len(known) == 1:
        return [score(_ALONE, known[0])]
    if len(set(known)) == len(known):
        between = (score(_THIRD, card) for card in known[1:-1])
        return [score(_LOWER, known[0]), *between, score(_HIGHER, known[-1])]
    if hidden:
        return [score(_TWO, known[0]), _TWO_AND_HIDDEN]
    if len(set(known)) == 1:
        return [_MATCHES]
    return [score(_TWO, max(known, key=known.count)), score(_THIRD, min(known, key=known.count))]


def fixed_inputs(cards: Ranks, scoring: Scoring) -> list[float]:
    """The neural network's inputs for one column that depend only on its cards, not on what may be drawn."""
    column, inputs = scoring[cards], [0.0] * FIXED
    for index in _kind_inputs(column.known, column.hidden, scoring):
        inputs[index] = 1
    inputs[_BELOW] = sum(max(_LOWEST_POINTS - scoring.points[card], 0) for card in column.known) / 3
    inputs[_SECRETS:_BY_SECRET] = map(cards.count, SECRETS)
    if max(cards) in SECRETS:
        inputs[_BY_SECRET] = column.points / 5
    inputs[_TURNING] = cards.count(TURNING)
    inputs[_KNOWN] = column.points / 10
    return inputs


def column_inputs(cards: Ranks, odds: Odds, upstream: Ranks) -> list[float]:
    """The numbers that describe one column of a grid to the neural network.

    `upstream` holds the unpaired cards of the previous player, who may soon discard them.
    """
    column = odds.scoring[cards]
    return [
        *fixed_inputs(cards, odds.scoring),
        *(gain * odds.chances[card] for card, gain in column.outs),
        *(gain / 10 if card in upstream else 0.0 for card, gain in column.outs),
        column.hidden * (odds.mean - USUAL) / 2,
    ]


def whole_inputs(grid: Ranks, odds: Odds) -> list[float]:
    """The neural network's inputs about a whole grid: how many cards are unseen, and any four of a kind."""
    inputs, down = [0.0] * (GRID - DOWNS), grid.count(DOWN)
    inputs[min(down, MOST_DOWN)] = 1
    inputs[MORE_DOWN - DOWNS] = max(down - MOST_DOWN, 0) / 2
    if odds.options.four_of_a_kind:
        threes = [each for each in set(grid) if each < RANKS and grid.count(each) >= FOUR - 1]
        if any(grid.count(each) >= FOUR for each in threes):
            inputs[FOURS - DOWNS] = 1
        elif threes:
            inputs[FOURS - DOWNS + 1] = 10 * odds.chances[max(threes)]
    return inputs


def grid_inputs(grid: Ranks, odds: Odds, upstream: Ranks) -> list[float]:
    columns = (column_inputs(column, odds, upstream) for column in columns_of(grid))
    return [*map(sum, zip(*columns, strict=True)), *whole_inputs(grid, odds)]


def gift_inputs(grid: Ranks, odds: Odds) -> list[list[float]]:
    """For each rank, the neural network's inputs that say how much discarding it would help the next player.

    `grid` is the next player's. An extra last entry is for discarding a card that has not been seen.
    """
    loose = unpaired(grid)
    gifts: list[list[float]] = [
        [
            odds.scoring.points[card] / 10,
            max(odds.mean - odds.scoring.points[card], 0) / 5,
            max([0, *(saving for slot, saving in enumerate(savings) if grid[slot] == DOWN)]) / 5,
            max([0, *(saving for slot, saving in enumerate(savings) if grid[slot] != DOWN)]) / 5,
            max(max(savings) - USUAL_SAVING, 0) / 5,
            card in loose,
            odds.options.four_of_a_kind and grid.count(card) == FOUR - 1,
        ]
        for card, savings in enumerate(odds.savings(grid))
    ]
    return [*gifts, [sum(map(mul, odds.chances, each)) for each in zip(*gifts, strict=True)]]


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
        options.knock,
        options.shape.columns == 2,
        options.shape.columns == 4,
        options.shape.rows == 3,
        (_LOWEST_POINTS - options.joker_points) / 3 if options.jokers else 0,
        options.out_penalty == "ten",
        options.out_penalty == "double",
        1 / (1 + turns / options.players),
    ]


def context_inputs(grids: Sequence[Ranks], odds: Odds, turns: int) -> list[float]:
    """The neural network's inputs that no move of this turn changes: opponents' grids, odds and rules.

    The grids are in playing order, starting with the player to move.
    """
    others = [grid_inputs(grid, odds, ()) for grid in grids[1:]]
    fewest = min(grid.count(DOWN) for grid in grids[1:])
    return [
        *others[0],
        *(sum(each) / len(others) for each in zip(*others, strict=True)),
        *(10 * chance - 0.7 for chance in odds.chances),
        *(fewest == each for each in (1, 2, 3)),
        sum(grid.count(DOWN) == 1 for grid in grids[1:]) / 2,
        odds.mean - USUAL,
        *rule_inputs(odds.options, turns),
    ]
