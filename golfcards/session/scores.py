"""Fills in the scorecard of a match. It may run the solver, so it is no part of laying out a screen."""

from collections.abc import Sequence

from golfcards.core.club import member_at
from golfcards.core.details import GUEST, Seat
from golfcards.core.game import Game
from golfcards.core.names import Names
from golfcards.core.scorecard import Mark, Row, Scorecard
from golfcards.core.text import listing, number, plural
from golfcards.session.opponent import blind_score, opponent_scores
from golfcards.session.pars import pars
from golfcards.session.session import hole_on_show

_YARDSTICK = member_at(5)  # a sound player, who sees no more than a person does
_BAD_HOLE, _WORSE_HOLE = 3, 7  # strokes more than the opponent, or else the yardstick
_SQUARES = f"A square is {_BAD_HOLE} strokes worse, and a double square {_WORSE_HOLE}."
_MARKS_ALONE = (
    f"A circle is a hole as good as {_YARDSTICK.name} (level {_YARDSTICK.level}) plays it. {_SQUARES}"
)
_MOST_NAMED = 3  # leaders, in the verdict
_NO_SCORE = "No score yet."


def scorecard(game: Game, par_in_advance: bool = False) -> Scorecard:
    card, to_beat = _plain_scorecard(game, par_in_advance), game.details.to_beat
    if to_beat is None:
        return card
    if game.seat_to_move is not None:
        return card._replace(legend=f"Your friend scored {number(to_beat)} on these cards.\n{card.legend}")
    outcome = "You tie with your friend"
    if (own := _challengers_total(game)) != to_beat:
        outcome = "You beat your friend" if beats_friend(game) else "Your friend wins"
    verdict = f"{outcome}: you {number(own)}, they {number(to_beat)}."
    return card._replace(verdict=verdict, legend=f"{card.verdict}\n{card.legend}")


def _challengers_total(game: Game) -> int:
    seats = enumerate(game.details.seats)
    return game.scores()[next((at for at, seat in seats if seat.is_person and seat.player != GUEST), 0)]


def beats_friend(game: Game) -> bool:
    to_beat = game.details.to_beat
    return to_beat is not None and game.spec.winners([_challengers_total(game), to_beat]) == [0]


def _plain_scorecard(game: Game, par_in_advance: bool) -> Scorecard:
    current, heading = hole_on_show(game), game.spec.hole_word.capitalize()
    if game.options.seats > 1:
        holes = len(game.position.finished) if game.seat_to_move is None else game.options.holes
        legend = f"A circle is the best score of a {game.spec.hole_word}. A square is the worst."
        return Scorecard(heading, holes, current, _table_rows(game), legend, _table_verdict(game))
    own = [hole[0] for hole in game.hole_scores()]
    best = pars(game, max(len(own), current + 1) if par_in_advance else len(own))
    theirs = opponent_scores(game)
    if opponent := game.details.opponent:
        rows, verdict = _contest_rows(own, opponent, theirs), _contest_verdict(game, own, theirs, best)
        legend = f"A circle is a hole won or tied. {_SQUARES}"
    else:
        marks = _marks_alone(game, own) if game.spec.has_par else []
        rows, verdict = [Row("Score", own, marks, sum(own) if own else None)], _solo_verdict(game, own, best)
        legend = _MARKS_ALONE if game.spec.has_par else ""
    if game.spec.has_par:
        rows.append(Row("Par", best, (), sum(best[: len(own)]) if own else None))
        legend = f"Par is the best possible with every card known. {legend}"
    ratings = game.spec.ratings
    if ratings and ratings.holes == game.options.holes and ratings.within_reach(best):
        legend += "\n" + ratings.legend
    return Scorecard(heading, game.options.holes, current, rows, legend, verdict)


def _mark(over: int) -> Mark | None:
    if over <= 0:
        return Mark.GOOD
    return Mark.WORSE if over >= _WORSE_HOLE else Mark.BAD if over >= _BAD_HOLE else None


def _marks_alone(game: Game, own: Sequence[int]) -> list[Mark | None]:
    """Par knows the hidden cards, so a hole is marked against a score that a person can reach."""
    name, level = game.spec.name, str(_YARDSTICK.level)
    return [_mark(strokes - blind_score(name, level, game.fresh_hole(at))) for at, strokes in enumerate(own)]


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


def leads_opponent(game: Game) -> bool:
    return game.details.opponent is not None and game.scores()[0] < sum(opponent_scores(game))


def has_beaten_the_bots(game: Game) -> bool:
    """Whether the match is over, had a bot in it, and was won outright by a person."""
    seats, winners = game.details.seats, game.winners()
    if game.options.seats == 1:
        return bool(winners) and leads_opponent(game)
    return len(winners) == 1 and seats[winners[0]].is_person and not all(seat.is_person for seat in seats)


def _contest_rows(own: Sequence[int], opponent: Seat, theirs: Sequence[int]) -> list[Row]:
    def row(name: str, scores: Sequence[int], other: Sequence[int], member: Seat | None = None) -> Row:
        marks = [_mark(strokes - against) for strokes, against in zip(scores, other, strict=True)]
        return Row(
            name, scores, marks, sum(scores) if scores else None, sum(scores) < sum(other), None, member
        )

    return [row("You", own, theirs), row(opponent.name, theirs, own, opponent)]


def _contest_verdict(game: Game, own: Sequence[int], theirs: Sequence[int], best: Sequence[int]) -> str:
    assert game.details.opponent
    name = game.details.opponent.name
    if not own:
        return f"Against {name}: no score yet."
    totals = f"You {number(sum(own))}, {name} {number(sum(theirs))}"
    if game.spec.has_par:
        totals += f", par {number(sum(best[: len(own)]))}"
    if game.seat_to_move is not None:
        return f"{totals}."
    outcome = "A tie" if sum(own) == sum(theirs) else "You win" if leads_opponent(game) else f"{name} wins"
    return f"{outcome}. {totals}."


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
