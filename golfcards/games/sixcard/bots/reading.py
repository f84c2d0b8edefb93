"""A view as ranks and odds, which is all that matters to the score."""

from collections import Counter

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots.grids import DOWN, KEPT, KEPT_LOW, LOW, PEEKED, RANKS, Ranks
from golfcards.games.sixcard.bots.odds import Odds, scoring
from golfcards.games.sixcard.rules.moves import Swap
from golfcards.games.sixcard.rules.scoring import rank_points
from golfcards.games.sixcard.rules.view import View

PATIENCE_PER_CARD = 2  # turns


def _marks(view: View) -> dict[tuple[int, int], int]:
    """By seat and slot, how each card that its owner has seen came there."""
    options = view.options
    if not options.peeking:
        return {}
    marks = {(seat, slot): PEEKED for seat in range(options.players) for slot in options.shape.bottom_row}
    for event in view.history:
        if isinstance(event.move, Swap) and event.replaced:
            place = event.seat, event.move.slot
            was_low = place in marks and rank_points(rank(event.replaced), options) <= LOW
            marks[place] = KEPT_LOW if was_low else KEPT
    return marks


def grids_of(view: View) -> list[Ranks]:
    """In playing order, with the seat's own first."""
    marks = _marks(view)
    grids = [
        tuple(rank(card) if card else marks.get((seat, slot), DOWN) for slot, card in enumerate(grid))
        for seat, grid in enumerate(view.grids)
    ]
    return grids[view.seat :] + grids[: view.seat]


def odds_of(view: View) -> Odds:
    """Counts the cards that are not in sight."""
    unseen = Counter(map(rank, view.options.pack))
    unseen.subtract(rank(card) for cards in (*view.grids, view.pile, [view.held]) for card in cards if card)
    table, total = scoring(view.options), unseen.total() or 1
    mean = sum(unseen[each] * table.points[each] for each in range(RANKS)) / total
    return Odds(view.options, table, tuple(unseen[each] / total for each in range(RANKS)), mean)


def may_knock(view: View) -> bool:
    return view.options.knock and view.out is None and view.phase == "pick"


def overtime(view: View) -> int:
    """By how many turns of its own the hole has gone on too long."""
    return max(view.turns // view.options.players - PATIENCE_PER_CARD * view.options.cards, 0)


def before_turn(view: View) -> object:
    """What had happened when this seat's turn began."""
    end = len(view.history)
    while end and view.history[end - 1].seat == view.seat:
        end -= 1
    return view.totals, view.history[:end]
