"""One true line on what a Six-card move achieves."""

from golfcards.core.cards import a_rank, rank, rank_name
from golfcards.core.text import plural, sentence
from golfcards.games.sixcard.bots.ending import four_bonus
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, Ranks, column_at, completes, partners, replaced
from golfcards.games.sixcard.bots.odds import Odds
from golfcards.games.sixcard.bots.planner import slot_for_discard
from golfcards.games.sixcard.bots.reading import grids_of, odds_of, overtime
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Move, Open, Swap, Take
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY
from golfcards.games.sixcard.rules.shape import Shape
from golfcards.games.sixcard.rules.view import View

_ROWS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_COLUMNS = {
    2: ("left", "right"),
    3: ("left", "middle", "right"),
    4: ("far left", "inner left", "inner right", "far right"),
}


def places(shape: Shape) -> list[str]:
    """What to call each slot."""
    return [
        "in the centre" if row == column else f"{row} {column}"
        for row in _ROWS[shape.rows]
        for column in _COLUMNS[shape.columns]
    ]


def explain(view: View, move: Move) -> str:
    shown = view.held or view.discard
    assert shown is not None
    card, shape = rank(shown), view.options.shape
    match move:
        case Open():
            return f"Any column will do: all {shape.word} cards are unknown"
        case Flip(slot):
            return _flipping(view, slot)
        case Knock():
            return _knocking(view)
        case Draw() if not view.may_take:
            return "On the last turn you may draw only from the stock"
        case Draw():
            return f"{_declining(view, card)}: try the stock"
        case Take():
            slot = slot_for_discard(view)
            return f"Put it {places(shape)[slot]}. {sentence(_swapping(view, card, slot))}"
        case Swap(slot):
            return sentence(_swapping(view, card, slot))
        case Discard():
            return _declining(view, card)


def _points(points: int) -> str:
    return plural(points, "point").replace("-", "−")


def _total(grid: Ranks, odds: Odds) -> str:
    return f"{'about ' if DOWN in grid else ''}{_points(round(odds.total(grid)))}"


def _goes_out(view: View, grid: Ranks, slot: int) -> bool:
    """Whether a swap into this slot would end the hole for this player."""
    return not view.options.peeking and grid[slot] == DOWN and grid.count(DOWN) == 1


def _knocking(view: View) -> str:
    (grid, *others), odds = grids_of(view), odds_of(view)
    knock = f"Knock with {_total(grid, odds)}"
    if view.options.peeking:
        if unseen := min(other.count(DOWN) for other in others):
            who = "your opponent has" if len(others) == 1 else "each opponent has at least"
            return f"{knock}: {who} {plural(unseen, 'card')} still unseen"
    elif (lead := round(min(map(odds.total, others)) - odds.total(grid))) > 0:
        return f"{knock}: as the cards lie, you lead this hole by about {lead}"
    if overtime(view):
        return f"{knock}: the hole has gone on for long"
    if view.options.last_turn == "none":
        return f"{knock}: nobody gets another turn to improve"
    return f"{knock}: that leaves the others just one turn to improve"


def _flipping(view: View, slot: int) -> str:
    grid, shape = grids_of(view)[0], view.options.shape
    if grid.count(DOWN) == 1:
        return "Your last face-down card: turning it up takes you out"
    if grid.count(DOWN) == len(grid):
        return f"Any card will do: all {shape.word} are unknown"
    if known := [card for card in partners(grid, slot) if card < RANKS]:
        return f"Shows what shares a column with your {rank_name(known[0])}"
    return f"Opens a new column, which gives you a card to {'pair' if shape.rows == 2 else 'match'}"


def _swapping(view: View, card: int, slot: int) -> str:
    grid, odds, options = grids_of(view)[0], odds_of(view), view.options
    old, after, name = grid[slot], replaced(grid, slot, card), rank_name(card)
    column = odds.scoring[column_at(after, slot)]
    saved = odds.scoring[column_at(grid, slot)].points - column.points  # of the known cards
    matching = f"pairs your {name}" if options.shape.rows == 2 else f"makes three {name}s"
    if four_bonus(after, options) > four_bonus(grid, options):
        return f"makes four of a kind: every other player adds {FOUR_OF_A_KIND_PENALTY}"
    if _goes_out(view, grid, slot):
        going_out = f"goes out with {_total(after, odds)}"
        return f"{matching} and {going_out}" if completes(grid, slot, card) else going_out
    if completes(grid, slot, card):
        result = f"saves {_points(saved)}" if saved > 0 else f"the column scores {column.points}"
        return f"{matching}: {result}".replace("-", "−")
    if old != DOWN and saved > 0:
        return f"{a_rank(card)} for your {rank_name(old)} saves {_points(saved)}"
    if old == DOWN and odds.scoring.points[card] < odds.mean:
        if options.peeking:
            return f"{a_rank(card)} beats a card that you have not seen (about {odds.mean:.1f})"
        return f"{a_rank(card)} beats a face-down card, which averages {odds.mean:.1f}"
    return _investing(view, card, slot, -saved)


def _investing(view: View, card: int, slot: int, cost: int) -> str:
    """For a swap that saves nothing at once."""
    (grid, following, *_), odds, options = grids_of(view), odds_of(view), view.options
    old, name, goes_on = grid[slot], rank_name(card), view.out is None
    verb = "pair" if options.shape.rows == 2 else "match"
    is_second = old != card and card in partners(grid, slot)
    if goes_on and is_second and odds.chances[card] and odds.scoring.points[card] > 0:
        return f"a second {name} in the column: a third would cancel it"
    next_may_take = goes_on or (view.may_take and (view.seat + 1) % options.players != view.out)
    if next_may_take and old != card and any(completes(following, each, card) for each in range(len(grid))):
        return f"the next player could {verb} this {name}, so keep it"
    if old == DOWN and options.peeking:
        return "replaces a card that you have not seen with one you know"
    if old == DOWN:
        return "turns one more card up, a step nearer to going out"
    price = f"costs {_points(cost)}" if cost else "costs nothing"
    if goes_on and odds.chances[card] > odds.chances[old]:
        return f"{price}, and more {name}s are left to {verb}"
    return f"{a_rank(card)} for your {rank_name(old)} {price}"


def _declining(view: View, card: int) -> str:
    grid, odds, name = grids_of(view)[0], odds_of(view), rank_name(card)
    saving, slot = max((saving, slot) for slot, saving in enumerate(odds.savings_of(grid, card)))
    if saving <= 0:
        return f"The {name} {'is not likely to' if DOWN in grid else 'would not'} lower your score"
    if _goes_out(view, grid, slot):
        return f"Not yet: the {name} would take you out with {_total(replaced(grid, slot, card), odds)}"
    if saving < 1:
        return f"The {name} would save less than a point"
    about = "about " if grid[slot] == DOWN else ""
    return f"The {name} would save {about}{_points(round(saving))} at best"
