"""One true line on what a Six-card move achieves."""

from golfcards.core.cards import a_rank, rank, rank_name
from golfcards.core.text import plural, sentence
from golfcards.games.sixcard.bots.features import DOWN, unpaired
from golfcards.games.sixcard.bots.planner import slot_for_discard
from golfcards.games.sixcard.bots.reading import grids_of, has_four, odds_of, replaced
from golfcards.games.sixcard.rules.moves import (
    PARTNER,
    Discard,
    Draw,
    Flip,
    Move,
    Open,
    Swap,
    Take,
)
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY
from golfcards.games.sixcard.rules.view import View

PLACES = [f"{row} {column}" for row in ("top", "bottom") for column in ("left", "middle", "right")]


def explain(view: View, move: Move) -> str:
    shown = view.held or view.discard
    assert shown is not None
    card = rank(shown)
    match move:
        case Open():
            return "Any column will do: all six cards are unknown"
        case Flip(slot):
            return _flipping(view, slot)
        case Draw() if not view.may_take:
            return "On the last turn you may draw only from the stock"
        case Draw():
            return f"{_declining(view, card)}: try the stock"
        case Take():
            slot = slot_for_discard(view)
            return f"Put it {PLACES[slot]}. {sentence(_swapping(view, card, slot))}"
        case Swap(slot):
            return sentence(_swapping(view, card, slot))
        case Discard():
            return _declining(view, card)


def _points(points: int) -> str:
    return plural(points, "point")


def _flipping(view: View, slot: int) -> str:
    grid = grids_of(view)[0]
    if grid.count(DOWN) == 1:
        return "Your last face-down card: turning it up takes you out"
    if grid.count(DOWN) == len(grid):
        return "Any card will do: all six are unknown"
    if grid[PARTNER[slot]] == DOWN:
        return "Opens a new column, which gives you a card to pair"
    return f"Shows what shares a column with your {rank_name(grid[PARTNER[slot]])}"


def _swapping(view: View, card: int, slot: int) -> str:
    (grid, following, *_), odds = grids_of(view), odds_of(view)
    old, partner, after = grid[slot], grid[PARTNER[slot]], replaced(grid, slot, card)
    columns, name = odds.scoring.columns, rank_name(card)
    saved = columns[old][partner].points - columns[card][partner].points  # of the face-up cards
    if view.options.four_of_a_kind and has_four(after) and not has_four(grid):
        return f"makes four of a kind: every other player adds {FOUR_OF_A_KIND_PENALTY}"
    if old == DOWN and DOWN not in after:
        going_out = f"goes out with {_points(round(odds.total(after)))}"
        return f"pairs your {name} and {going_out}" if card == partner else going_out
    if card == partner:
        result = f"saves {_points(saved)}" if saved > 0 else f"the column scores {columns[card][card].points}"
        return f"pairs your {name}: {result}".replace("-", "−")
    if old == DOWN and odds.scoring.points[card] < odds.mean:
        return f"{a_rank(card)} beats a face-down card, which averages {odds.mean:.1f}"
    if old != DOWN and saved > 0:
        return f"{a_rank(card)} for your {rank_name(old)} saves {_points(saved)}"
    if card in unpaired(following):
        return f"the next player could pair this {name}, so keep it"
    if old == DOWN:
        return "turns one more card up, a step nearer to going out"
    price = f"costs {_points(-saved)}" if saved else "costs nothing"
    if view.out is None and odds.chances[card] > odds.chances[old]:
        return f"{price}, and more {name}s are left to pair"
    return f"{a_rank(card)} for your {rank_name(old)} {price}"


def _declining(view: View, card: int) -> str:
    grid, odds, name = grids_of(view)[0], odds_of(view), rank_name(card)
    saving, slot = max((odds.saving(grid, slot, card), slot) for slot in range(len(grid)))
    if saving <= 0:
        return f"The {name} {'is not likely to' if DOWN in grid else 'would not'} lower your score"
    if grid[slot] == DOWN and grid.count(DOWN) == 1:
        total = round(odds.total(replaced(grid, slot, card)))
        return f"Not yet: the {name} would take you out with {_points(total)}"
    if saving < 1:
        return f"The {name} would save less than a point"
    about = "about " if grid[slot] == DOWN else ""
    return f"The {name} would save {about}{_points(round(saving))} at best"
