"""Fills in the scorecard of a match. It may run the solver, so it is no part of laying out a screen."""

from collections.abc import Sequence

from golfcards.core.game import Game
from golfcards.core.names import Names
from golfcards.core.scorecard import Mark, Row, Scorecard
from golfcards.core.text import listing, number, plural
from golfcards.session.pars import pars
from golfcards.session.session import hole_on_show

_BAD_HOLE = 3  # strokes over par
_MOST_NAMED = 3  # leaders, in the verdict
_NO_SCORE = "No score yet."


def scorecard(game: Game, par_in_advance: bool = False) -> Scorecard:
    current, heading = hole_on_show(game), game.spec.hole_word.capitalize()
    if game.options.seats > 1:
        holes = len(game.position.finished) if game.seat_to_move is None else game.options.holes
        legend = f"A circle is the best score of a {game.spec.hole_word}. A square is the worst."
        return Scorecard(heading, holes, current, _table_rows(game), legend, _table_verdict(game))
    own = [hole[0] for hole in game.hole_scores()]
    best = pars(game, max(len(own), current + 1) if par_in_advance else len(own))
    marks = [_against_par(strokes, par) for strokes, par in zip(own, best, strict=False)]
    rows, legend = [Row("Score", own, marks, sum(own) if own else None)], ""
    if game.spec.has_par:
        rows.append(Row("Par", best, (), sum(best[: len(own)]) if own else None))
        legend = f"A circle is a hole in par. A square is {_BAD_HOLE} or more over."
    if game.spec.ratings and game.spec.ratings.holes == game.options.holes:
        legend += "\n" + game.spec.ratings.legend
    return Scorecard(heading, game.options.holes, current, rows, legend, _solo_verdict(game, own, best))


def _against_par(strokes: int, par: int) -> Mark | None:
    if strokes == par:
        return Mark.GOOD
    return Mark.BAD if strokes - par >= _BAD_HOLE else None


def _solo_verdict(game: Game, own: Sequence[int], best: Sequence[int]) -> str:
    """Alone, nobody wins: a round is measured against par."""
    if not own:
        return _NO_SCORE
    result = plural(sum(own), "stroke")
    if game.spec.has_par:
        over = sum(own) - sum(best[: len(own)])
        result += f", {over} over par" if over else ", in par"
    if game.seat_to_move is not None:
        return f"After {plural(len(own), game.spec.hole_word)}: {result}."
    word = game.spec.ratings.word_for(own) if game.spec.ratings else None
    return f"{word.capitalize()} round: {result}." if word else f"Round over: {result}."


def _table_rows(game: Game) -> list[Row]:
    """From the first place to the last."""
    scores, totals, names = game.hole_scores(), game.scores(), Names(game.details.seats)
    from_best = sorted(totals, reverse=not game.spec.lowest_wins)
    rows = []
    for seat, total in enumerate(totals):
        marks = [_against_others(hole, seat, game.spec.lowest_wins) for hole in scores]
        place = from_best.index(total) + 1 if scores else None
        rows.append(Row(names.name(seat), [hole[seat] for hole in scores], marks, total, place == 1, place))
    return sorted(rows, key=lambda row: row.place or 0)


def _against_others(hole: Sequence[int], seat: int, lowest_wins: bool) -> Mark | None:
    best, worst = (min(hole), max(hole)) if lowest_wins else (max(hole), min(hole))
    if hole[seat] == best:
        return Mark.GOOD
    return Mark.BAD if hole[seat] == worst else None


def _table_verdict(game: Game) -> str:
    if not game.position.finished:
        return _NO_SCORE
    totals, names, over = game.scores(), Names(game.details.seats), game.seat_to_move is None
    best = game.spec.winners(totals)
    who = listing(list(map(names.name, best))) if len(best) <= _MOST_NAMED else f"{len(best)} players"
    if len(best) > 1:
        verb = "share the win" if over else "lead"
    elif names.is_you(best[0]):
        verb = "win" if over else "lead"
    else:
        verb = "wins" if over else "leads"
    return f"{who} {verb} with {number(totals[best[0]])}."
