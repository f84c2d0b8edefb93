"""The medium level: makes the swap that saves most, and watches the others before it goes out."""

from random import Random

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots.features import DOWN, RANKS, USUAL, Odds, scoring
from golfcards.games.sixcard.bots.reading import grids_of, replaced
from golfcards.games.sixcard.rules.moves import PARTNER, SLOTS, Discard, Draw, Move, Swap, Take
from golfcards.games.sixcard.rules.view import View

WORTH_TAKING = 3.0  # points that a discard must save
TURNING_UP = 1.0  # the points that one more face-up card is worth to it
SAFE_LEAD = 2.0  # It goes out only this far ahead, since the others get one more turn.
GOING_OUT = 3.0  # the points that going out is worth with that lead, and that it costs without
HOPE = 0.3  # its rough chance that a card gets paired, while the hole goes on
PATIENCE = 12  # After this many turns of its own it goes out anyway.


def _best_swap(view: View, card: int) -> tuple[float, int]:
    """The worth of the best swap, and its slot. It does not count cards."""
    odds = Odds(scoring(view.options), (1 / RANKS,) * RANKS, USUAL)
    own, *others = grids_of(view)
    waited = view.turns // view.options.players - PATIENCE

    def hope(one: int, other: int) -> float:
        return HOPE * max(gain for _, gain in odds.scoring.columns[one][other].outs)

    def worth(slot: int) -> float:
        saving = odds.saving(own, slot, card)
        if DOWN in replaced(own, slot, card):
            saving += hope(card, own[PARTNER[slot]]) - hope(own[slot], own[PARTNER[slot]])
        if own[slot] != DOWN:
            return saving
        if own.count(DOWN) > 1 or waited > 0:
            return saving + TURNING_UP + max(waited, 0)
        lead = min(map(odds.total, others)) - odds.total(replaced(own, slot, card))
        return saving + (GOING_OUT if lead >= SAFE_LEAD else -GOING_OUT)

    slot = max(range(SLOTS), key=worth)
    return worth(slot), slot


def medium(view: View, rng: Random) -> Move:
    if view.phase in ("opening", "flip"):
        return view.moves()[0]
    if view.phase == "pick":
        wanted = view.may_take and view.discard and _best_swap(view, rank(view.discard))[0] >= WORTH_TAKING
        return Take() if wanted else Draw()
    assert view.held is not None
    worth, slot = _best_swap(view, rank(view.held))
    return Swap(slot) if worth > 0 or view.phase == "taken" else Discard()
