"""The levels that follow rules of thumb."""

from collections.abc import Callable
from random import Random

from golfcards.core.cards import Card, rank
from golfcards.games.sixcard.rules.moves import PARTNER, SLOTS, Draw, Move, Swap, Take
from golfcards.games.sixcard.rules.scoring import is_pair, rank_points
from golfcards.games.sixcard.rules.view import View

FACE_DOWN = 5.5  # the points that the baseline counts for a face-down card
CLEARLY, BARELY = 2, 0.5  # what a card must save for the baseline to take it, and to keep it once drawn
EASY_TAKES, EASY_KEEPS = 3, 8  # the most points of a card that `easy` takes, and that it keeps once drawn
EASY_TOLERATES = 9  # It replaces a face-down card before a face-up one of up to this many points.


def _loose(view: View) -> list[int]:
    """The slots that are not in a pair."""
    grid = view.grids[view.seat]
    return [slot for slot in range(SLOTS) if not is_pair(grid[slot], grid[PARTNER[slot]])]


def _pairing_slot(view: View, card: Card) -> int | None:
    grid, costs = view.grids[view.seat], rank_points(rank(card), view.options) > 0
    return next((slot for slot in _loose(view) if costs and is_pair(card, grid[PARTNER[slot]])), None)


def _turn(
    view: View, other_slot: Callable[[View, Card, float], int | None], taking: float, keeping: float
) -> Move:
    """A pair comes first. Failing that the level's own rule decides, with its limit for each pile."""

    def slot_for(card: Card, limit: float) -> int | None:
        pairing = _pairing_slot(view, card)
        return other_slot(view, card, limit) if pairing is None else pairing

    if view.phase in ("opening", "flip"):
        return view.moves()[0]
    if view.phase == "pick":
        wanted = view.may_take and view.discard and slot_for(view.discard, taking) is not None
        return Take() if wanted else Draw()
    assert view.held is not None
    slot = slot_for(view.held, keeping)
    return view.moves()[-1] if slot is None else Swap(slot)


def _worst_slot(view: View, card: Card, margin: float) -> int | None:
    grid = view.grids[view.seat]
    cost = [FACE_DOWN if each is None else rank_points(rank(each), view.options) for each in grid]
    worst = max(_loose(view), key=cost.__getitem__, default=None)
    if worst is not None and cost[worst] - rank_points(rank(card), view.options) >= margin:
        return worst
    return None


def baseline(view: View, rng: Random) -> Move:
    """Takes a pair or a card clearly lower than its worst, and replaces its worst."""
    return _turn(view, _worst_slot, taking=CLEARLY, keeping=BARELY)


def _casual_slot(view: View, card: Card, most: float) -> int | None:
    """Where a beginner puts a low card: on a high card or a hidden one."""
    grid, points, loose = view.grids[view.seat], rank_points(rank(card), view.options), _loose(view)
    shown = {slot: rank_points(rank(each), view.options) for slot in loose if (each := grid[slot])}
    worst = max(shown, key=shown.__getitem__, default=None)
    hidden = [slot for slot in loose if grid[slot] is None]
    if points > most:
        return None
    if worst is not None and shown[worst] > (EASY_TOLERATES if hidden else points):
        return worst
    return hidden[0] if hidden else None


def easy(view: View, rng: Random) -> Move:
    """Sees pairs and likes low cards. It settles for an 8, and goes out without a look at the others."""
    return _turn(view, _casual_slot, taking=EASY_TAKES, keeping=EASY_KEEPS)
