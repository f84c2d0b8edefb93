"""Plain searches that prove a puzzle from the rules alone. They share no code with the tasks or the tool."""

from dataclasses import replace
from functools import cache
from itertools import permutations

from golfcards.core.cards import rank, without
from golfcards.games.chain.rules import Draw, Play, fitting
from golfcards.games.sixcard.rules import moves as golf
from golfcards.games.sixcard.rules.scoring import hole_scores
from golfcards.games.solitaire.rules import last_cards
from golfcards.games.tripeaks.rules import FACE_DOWN, uncovered_cards


@cache
def _column_step(columns, card):
    """The columns without the card, and the places that turn up."""
    return tuple(each[:-1] if card in each else each for each in columns), ()


@cache
def _peaks_step(peaks, card):
    after = tuple(None if each == card else each for each in peaks)
    if FACE_DOWN not in after:
        return after, ()
    numbered = [str(at) if each == FACE_DOWN else each for at, each in enumerate(after)]
    return after, [int(each) for each in uncovered_cards(numbered) if each.isdigit()]


def sure_clears(view):
    """The moves after which a solitaire's tableau can be cleared, wherever the unseen cards lie."""
    has_peaks, rules = hasattr(view, "peaks"), view.options.rules
    free, step = (cache(uncovered_cards), _peaks_step) if has_peaks else (cache(last_cards), _column_step)

    def after_play(table, card, unseen, stock):
        table, turning = step(table, card)
        for shown in permutations(unseen, len(turning)):
            turned = dict(zip(turning, shown, strict=True))
            known = tuple(turned.get(at, each) for at, each in enumerate(table)) if turned else table
            if not clears(known, card[0] + "C", unseen.difference(shown), stock):
                return False
        return True

    def after_draw(table, unseen, stock):
        return stock > 0 and all(clears(table, card[0] + "C", unseen - {card}, stock - 1) for card in unseen)

    @cache
    def clears(table, waste, unseen, stock):
        plays = fitting(free(table), waste, rules)
        return (
            not free(table)
            or any(after_play(table, card, unseen, stock) for card in plays)
            or after_draw(table, unseen, stock)
        )

    table, unseen = view.peaks if has_peaks else view.columns, frozenset(view.unseen)
    plays = [Play(card) for card in view.playable if after_play(table, card, unseen, view.stock)]
    return plays + [Draw()] * after_draw(table, unseen, view.stock)


def _with_card(grids, seat, card):
    """The grids after each way to use this card: thrown away, or put into a slot."""
    yield grids
    for slot in range(len(grids[seat])):
        yield (*grids[:seat], (*grids[seat][:slot], card, *grids[seat][slot + 1 :]), *grids[seat + 1 :])


def keeps_lead(hole, seat, lead):
    """Whether the seat, whose last turn is over, leads by so much whatever the next player gets and does."""
    endings = [hole.grids]
    if not hole.over:
        assert (hole.seat + 1) % hole.options.players == hole.out
        on_offer = hole.stock + hole.pile[-1:] * (hole.options.last_turn == "either")
        cards = {rank(card): card for card in on_offer}.values()
        endings = (grids for card in cards for grids in _with_card(hole.grids, hole.seat, card))
    scores = (hole_scores(grids, hole.options, hole.out) for grids in endings)
    return all(min(each[:seat] + each[seat + 1 :]) - each[seat] >= lead for each in scores)


def draw_keeps_lead(hole, lead):
    """Whether every card of the stock, once drawn, has a place that keeps the lead."""
    hands = (replace(hole, stock=(card, *without(hole.stock, card))).play(golf.Draw()) for card in hole.stock)
    return all(
        any(keeps_lead(each.play(move), hole.seat, lead) for move in each.view(hole.seat, 0, ()).moves())
        for each in hands
    )
