"""The levels that follow rules of thumb."""

from random import Random

from golfcards.rules.cards import Card, rank
from golfcards.rules.sixcard import View
from golfcards.rules.sixcard.scoring import is_pair, rank_points

FACE_DOWN = 5.5
CLEARLY = 2


def _slot_for(view: View, card: Card, margin: float) -> int | None:
    grid = view.grids[view.seat]
    loose = [slot for slot in range(6) if not is_pair(grid[slot], grid[slot - 3])]
    for slot in loose:
        if is_pair(card, grid[slot - 3]) and rank_points(rank(card), view.options) > 0:
            return slot
    cost = [FACE_DOWN if each is None else rank_points(rank(each), view.options) for each in grid]
    worst = max(loose, key=cost.__getitem__, default=None)
    if worst is not None and cost[worst] - rank_points(rank(card), view.options) >= margin:
        return worst
    return None


def baseline(view: View, rng: Random) -> str:
    """Takes a pair or a card clearly lower than its worst, and replaces its worst."""
    if view.phase in ("opening", "flip"):
        return view.legal_moves()[0]
    if view.phase == "pick":
        wanted = view.may_take and view.discard and _slot_for(view, view.discard, CLEARLY) is not None
        return "take" if wanted else "draw"
    assert view.held is not None
    slot = _slot_for(view, view.held, 0.5)
    return view.legal_moves()[-1] if slot is None else f"swap {slot + 1}"


def _casual_slot(view: View, card: Card, most: int) -> int | None:
    """Where a beginner puts the card: in a pair, or if it is low, on a high card or a hidden one."""
    grid, points = view.grids[view.seat], rank_points(rank(card), view.options)
    loose = [slot for slot in range(6) if not is_pair(grid[slot], grid[slot - 3])]
    for slot in loose:
        if is_pair(card, grid[slot - 3]) and points > 0:
            return slot
    shown = {slot: rank_points(rank(each), view.options) for slot in loose if (each := grid[slot])}
    worst = max(shown, key=shown.__getitem__, default=None)
    hidden = [slot for slot in loose if grid[slot] is None]
    if points > most:
        return None
    if worst is not None and shown[worst] > (9 if hidden else points):
        return worst
    return hidden[0] if hidden else None


def easy(view: View, rng: Random) -> str:
    """Sees pairs and likes low cards. It settles for an 8, and goes out without a look at the others."""
    if view.phase in ("opening", "flip"):
        return view.legal_moves()[0]
    if view.phase == "pick":
        wanted = view.may_take and view.discard and _casual_slot(view, view.discard, 3) is not None
        return "take" if wanted else "draw"
    assert view.held is not None
    slot = _casual_slot(view, view.held, 8)
    return view.legal_moves()[-1] if slot is None else f"swap {slot + 1}"
