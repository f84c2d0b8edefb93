"""The medium Six-card bot: makes the best swap, and watches the others before it goes out."""

from random import Random

from golfcards.core.cards import rank, replaced
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, SECRETS, Ranks, column_at
from golfcards.games.sixcard.bots.odds import USUAL, Odds, scoring
from golfcards.games.sixcard.bots.reading import grids_of, may_knock, overtime
from golfcards.games.sixcard.rules.moves import Discard, Draw, Knock, Move, Swap, Take
from golfcards.games.sixcard.rules.view import View

WORTH_TAKING = 3.0  # points that a discard must save
TURNING_UP = 1.0  # the points that one more known card is worth to it
SAFE_LEAD = 2.0  # It goes out only this far ahead, since the others get one more turn.
GOING_OUT = 3.0  # the points that going out is worth with that lead, and that it costs without
HOPE = 0.3  # its rough chance that a card gets paired, while the hole goes on
KNOCKING_LEAD = 3.0  # A knock needs a longer lead, since it gives up a turn too.
KNOCKING_POINTS = 1.75  # for each card; with more it has too much left to gain
SECRET_SAVING = 1.5  # how much better than usual it takes a card to be that another player saw and kept


def _rough_odds(view: View) -> Odds:
    """Odds that take every rank to be equally likely, since this level does not count cards."""
    return Odds(view.options, scoring(view.options), (1 / RANKS,) * RANKS, USUAL)


def _lead(own: Ranks, others: list[Ranks], odds: Odds) -> float:
    """By how many points the bot's grid, `own`, is estimated to beat the best of the opponents' grids."""
    guesses = (odds.total(grid) - SECRET_SAVING * sum(map(grid.count, SECRETS)) for grid in others)
    return min(guesses) - odds.total(own)


def _best_swap(view: View, card: int) -> tuple[float, int]:
    """Finds the best slot for this card, and returns what that swap is worth in points, and the slot."""
    odds, (own, *others), waited = _rough_odds(view), grids_of(view), overtime(view)

    def hope(grid: Ranks, slot: int) -> float:
        return HOPE * max(gain for _, gain in odds.scoring[column_at(grid, slot)].outs)

    def worth(slot: int) -> float:
        saving, after = odds.saving(own, slot, card), replaced(own, slot, card)
        if view.out is not None:
            return saving
        if DOWN in after:
            saving += hope(after, slot) - hope(own, slot)
        if own[slot] != DOWN:
            return saving
        if DOWN in after or waited or view.options.peeking:
            return saving + TURNING_UP + waited
        return saving + (GOING_OUT if _lead(after, others, odds) >= SAFE_LEAD else -GOING_OUT)

    slot = max(range(len(own)), key=worth)
    return worth(slot), slot


def _knocks(view: View) -> bool:
    odds, (own, *others) = _rough_odds(view), grids_of(view)
    low = odds.total(own) <= KNOCKING_POINTS * len(own)
    return overtime(view) > 0 or (low and _lead(own, others, odds) >= KNOCKING_LEAD)


def medium(view: View, rng: Random) -> Move:
    if view.phase in ("opening", "flip"):
        return view.moves()[0]
    if may_knock(view) and _knocks(view):
        return Knock()
    if view.phase == "pick":
        wanted = view.may_take and view.discard and _best_swap(view, rank(view.discard))[0] >= WORTH_TAKING
        return Take() if wanted else Draw()
    assert view.held is not None
    worth, slot = _best_swap(view, rank(view.held))
    return Swap(slot) if worth > 0 or view.phase == "taken" else Discard()
