"""Why one Six-card decision is better than another, in points that the player could count too."""

from golfcards.core.cards import a_rank, rank, rank_name
from golfcards.core.coaching import NEXT_PLAYER, Decision
from golfcards.core.text import plural, sentence
from golfcards.games.sixcard.bots.ending import four_bonus
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, column_at, completes, is_match, partners, replaced
from golfcards.games.sixcard.bots.reading import grids_of, odds_of
from golfcards.games.sixcard.bots.reasons import explain, places
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Move, Swap
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY
from golfcards.games.sixcard.rules.view import View

_WORTH_A_WORD = 1  # points


class _Outcome:
    """What a decision does at once. For a draw, that is the mean over the unseen cards."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.move, self.odds = view, decision[-1], odds_of(view)
        self.before, *self.others = grids_of(view)
        self.card = self.thrown = rank(view.held or view.discard or "")
        self.slot = self.move.slot if isinstance(self.move, Swap) else None
        self.grid = self.before
        if self.slot is not None:
            self.grid, self.thrown = replaced(self.before, self.slot, self.card), self.before[self.slot]
        self.saved = self.odds.total(self.before) - self.odds.total(self.grid)
        if self.move == Draw():
            savings = (max(0, *each) for each in self.odds.savings(self.before))
            self.saved = sum(chance * each for chance, each in zip(self.odds.chances, savings, strict=True))
            self.thrown = DOWN

    @property
    def goes_out(self) -> bool:
        if self.view.out is not None or self.view.options.peeking:
            return self.move == Knock()
        last_flip = self.move == Discard() and self.view.options.after_discard == "flip"
        return self.move == Knock() or self.grid.count(DOWN) == (1 if last_flip else 0)

    @property
    def gift(self) -> float:
        """What the next player can save with the card that this leaves on the discard pile."""
        view = self.view
        goes_on = view.out is None and not self.goes_out
        may_take = view.options.last_turn == "either" and (view.seat + 1) % view.options.players != view.out
        if self.thrown >= RANKS or not (goes_on or may_take):
            return 0
        return max(0, *self.odds.savings_of(self.others[0], self.thrown))

    @property
    def matches(self) -> bool:
        return self.slot is not None and completes(self.before, self.slot, self.card)

    @property
    def uses_unknown(self) -> bool:
        return self.slot is not None and self.thrown == DOWN

    @property
    def name(self) -> str:
        if self.slot is not None:
            return f"putting the {rank_name(self.card)} {places(self.view.options.shape)[self.slot]}"
        return {Draw: "a card from the stock", Knock: "knocking"}.get(type(self.move), "throwing it away")

    @property
    def effect(self) -> str:
        if self.move == Draw():
            return f"saves {self.saved:.1f} on average"
        points = round(self.saved)
        if not points:
            return "saves nothing" if not self.uses_unknown else "saves next to nothing"
        about = "about " if self.uses_unknown or abs(self.saved - points) > 0.01 else ""
        return f"{'saves' if points > 0 else 'adds'} {about}{plural(abs(points), 'point')}"


def contrast(view: View, worse: Decision, better: Decision) -> str:
    """The most telling of the true things that can be said."""
    first = better[0]
    assert isinstance(first, Move)
    if isinstance(first, Flip):
        return f"{explain(view, first)}."
    bad, good = _Outcome(view, worse), _Outcome(view, better)
    gift_matters_most = bad.gift - good.gift > good.saved - bad.saved
    found = (
        _four(bad, good)
        or _broken(bad)
        or _going_out(bad, good)
        or (_gift(bad, good) if gift_matters_most else None)
        or _saving(bad, good)
        or _unknown_cards(bad, good)
        or _outs(bad, good)
        or explain(view, first)
    )
    return f"{sentence(found)}."


def _four(worse: _Outcome, better: _Outcome) -> str | None:
    options = worse.view.options
    if four_bonus(better.grid, options) <= four_bonus(worse.grid, options):
        return None
    return f"four of a kind in your grid makes every other player add {FOUR_OF_A_KIND_PENALTY}"


def _broken(worse: _Outcome) -> str | None:
    if worse.slot is None or worse.saved >= 0 or not is_match(column_at(worse.before, worse.slot)):
        return None
    return f"{worse.name} breaks up your {rank_name(worse.thrown)}s, and {worse.effect}"


def _going_out(worse: _Outcome, better: _Outcome) -> str | None:
    if worse.goes_out == better.goes_out:
        return None
    out = worse if worse.goes_out else better
    own, rival = round(out.odds.total(out.grid)), round(min(map(out.odds.total, out.others)))
    points = f"{'about ' if DOWN in out.grid else ''}{plural(own, 'point')}"
    others = "" if out.view.options.peeking else f"; the best other grid has about {plural(rival, 'point')}"
    if out is worse and own < rival:
        return f"going out settles for {points}, when you could afford to draw for less{others}"
    if out is worse:
        return f"going out stops you at {points}{others}"
    return f"going out with {points} leaves the others little time to improve{others}"


def _gift(worse: _Outcome, better: _Outcome) -> str | None:
    if worse.gift - better.gift < _WORTH_A_WORD:
        return None
    grid = worse.others[0]
    matches = any(completes(grid, slot, worse.thrown) for slot in range(len(grid)))
    use = "cancels a column" if matches else f"can save about {plural(round(worse.gift), 'point')}"
    return f"{worse.name} hands {NEXT_PLAYER} {a_rank(worse.thrown)}, which {use} of theirs"


def _saving(worse: _Outcome, better: _Outcome) -> str | None:
    if better.saved - worse.saved < _WORTH_A_WORD:
        return None
    if better.move == Discard():
        return f"{worse.name} {worse.effect}, and throwing it away adds none"
    how = "cancels its column and " if better.matches else ""
    return f"{better.name} {how}{better.effect}; {worse.name} {worse.effect}"


def _unknown_cards(worse: _Outcome, better: _Outcome) -> str | None:
    if worse.view.out is not None or worse.uses_unknown == better.uses_unknown:
        return None
    if better.uses_unknown:
        gain = (
            "you know one more card" if worse.view.options.peeking else "you are a step nearer to going out"
        )
        return f"{better.name} replaces an unknown card, so {gain}"
    waste = f"{worse.name} uses up an unknown card, which averages {worse.odds.mean:.1f}"
    return f"{waste}; that place can wait for a better one"


def _outs(worse: _Outcome, better: _Outcome) -> str | None:
    """Of two face-down places, one beside a high card spoils less than one beside a card worth keeping."""
    if worse.slot is None or better.slot is None or worse.view.out is not None:
        return None
    spoiled = [card for card in partners(worse.before, worse.slot) if card < RANKS and card != worse.card]
    if worse.uses_unknown and spoiled and worse.odds.chances[spoiled[0]]:
        return f"{worse.name} takes the place where another {rank_name(spoiled[0])} could match yours"
    if better.thrown < RANKS and worse.thrown < RANKS and worse.thrown != better.thrown:
        chances = worse.odds.chances
        if chances[worse.thrown] > chances[better.thrown]:
            kept, gone = rank_name(worse.thrown), rank_name(better.thrown)
            return f"keep the {kept} rather than the {gone}: more {kept}s are unseen, to match it with"
    return None
