"""A view as ranks and odds, which is all that matters to the score."""

from collections import Counter

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots.features import DOWN, RANKS, Odds, Ranks, scoring
from golfcards.games.sixcard.rules.moves import COLUMNS
from golfcards.games.sixcard.rules.scoring import FOUR
from golfcards.games.sixcard.rules.view import View


def grids_of(view: View) -> list[Ranks]:
    """In playing order, with the seat's own first."""
    grids = view.grids[view.seat :] + view.grids[: view.seat]
    return [tuple(DOWN if card is None else rank(card) for card in grid) for grid in grids]


def odds_of(view: View) -> Odds:
    """Counts the cards that are not in sight."""
    unseen = Counter(map(rank, view.options.pack))
    unseen.subtract(rank(card) for cards in (*view.grids, view.pile, [view.held]) for card in cards if card)
    table, total = scoring(view.options), unseen.total() or 1
    mean = sum(unseen[each] * table.points[each] for each in range(RANKS)) / total
    return Odds(table, tuple(unseen[each] / total for each in range(RANKS)), mean)


def replaced(grid: Ranks, slot: int, card: int) -> Ranks:
    return (*grid[:slot], card, *grid[slot + 1 :])


def has_four(grid: Ranks) -> bool:
    """Whether it shows four of a kind. One of any four cards lies in the upper row."""
    return any(card < RANKS and grid.count(card) >= FOUR for card in grid[:COLUMNS])
