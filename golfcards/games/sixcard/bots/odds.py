"""What columns and grids are likely to score, given what an unseen card may be."""

from dataclasses import dataclass
from functools import cache

from golfcards.core.cards import RANKS as LETTERS
from golfcards.games.sixcard.bots.grids import RANKS, Ranks, column_at, columns_of, partners
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import column_points, rank_points

USUAL = 5.0  # about what an unseen card scores
USUAL_SAVING = 3  # about what a card from the stock saves a player

Out = tuple[int, float]  # a rank that a column waits for, and the points that it would save
NO_OUT: Out = (0, 0.0)


@dataclass(frozen=True)
class Column:
    """What a column scores, and which cards would improve it."""

    known: Ranks  # from the fewest points to the most
    points: int  # of the known cards
    hidden: int  # how many cards are not known
    outs: tuple[Out, Out, Out]


class Scoring(dict[Ranks, Column]):
    """A dictionary that gives the score and details of any column of ranks, under one set of scoring rules.

    Each entry is worked out when it is first asked for.
    """

    def __init__(self, options: Options) -> None:
        self._options = options
        self.points = tuple(rank_points(each, options) for each in range(RANKS))

    def __missing__(self, cards: Ranks) -> Column:
        known = tuple(sorted((card for card in cards if card < RANKS), key=self.points.__getitem__))
        points, hidden = self._score(cards), len(cards) - len(known)
        self[cards] = Column(known, points, hidden, self._outs(known, points, hidden))
        return self[cards]

    def _score(self, cards: Ranks) -> int:
        faces = [("X" + LETTERS)[card] + "S" if card < RANKS else None for card in cards]
        return column_points(faces, self._options)

    def _outs(self, known: Ranks, points: int, hidden: int) -> tuple[Out, Out, Out]:
        """The ranks that would improve a column, as three pairs of a rank and the points that it would save.

        The first completes a match by replacing a hidden card, and the second by replacing a known one. The
        third is a lesser hope: a pair of the lower card of two, or a second card of a rank in a column of
        three. A pair that does not apply is NO_OUT.
        """
        rows = len(known) + hidden
        nearly = [card for card in known if known.count(card) == rows - 1]

        def saved_by(card: int) -> float:
            return points + USUAL * hidden - self._score((card,) * rows)

        if nearly and hidden:
            return (nearly[0], saved_by(nearly[0])), NO_OUT, NO_OUT
        if nearly:
            low, high = ((card, max(saved_by(card), 0)) for card in (nearly[0], nearly[-1]))
            return NO_OUT, high, NO_OUT if low == high else low
        if known and known.count(known[-1]) == 1:
            return NO_OUT, NO_OUT, (known[-1], max(self.points[known[-1]], 0))
        return NO_OUT, NO_OUT, NO_OUT


@cache
def _scoring(joker_points: int, twos: int, negative_pairs: str) -> Scoring:
    return Scoring(Options(joker_points=joker_points, twos=twos, negative_pairs=negative_pairs))


def scoring(options: Options) -> Scoring:
    """The cache of column scores for these options. Options that score alike share one."""
    return _scoring(options.joker_points, options.twos, options.negative_pairs)


@dataclass(frozen=True)
class Odds:
    """Estimates what columns, grids and swaps score, from the chance that an unseen card has each rank."""

    options: Options
    scoring: Scoring
    chances: tuple[float, ...]  # by rank
    mean: float  # points

    def expected(self, cards: Ranks) -> float:
        """A column's expected points, counting each hidden card as an average unseen card."""
        column = self.scoring[cards]
        return column.points + self.mean * column.hidden

    def total(self, grid: Ranks) -> float:
        return sum(map(self.expected, columns_of(grid)))

    def saving(self, grid: Ranks, slot: int, card: int) -> float:
        """By how many points the grid's score is expected to fall if this card goes into that slot."""
        return self.expected(column_at(grid, slot)) - self.expected((card, *partners(grid, slot)))

    def savings_of(self, grid: Ranks, card: int) -> list[float]:
        """The points that this card is expected to save in each slot."""
        return [self.saving(grid, slot, card) for slot in range(len(grid))]

    def savings(self, grid: Ranks) -> list[tuple[float, ...]]:
        """The points that each rank is expected to save in each slot, indexed by rank and then slot."""
        slots = [(self.expected(column_at(grid, slot)), partners(grid, slot)) for slot in range(len(grid))]
        return [tuple(now - self.expected((card, *rest)) for now, rest in slots) for card in range(RANKS)]
