"""The paper scorecard, with golf's circles for good holes and squares for bad ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pygame import Rect

from golfcards.core.text import listing, number, plural
from golfcards.games.solitaire import rules as solitaire
from golfcards.session.pars import pars
from golfcards.session.session import Session
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

_BAD_HOLE = 3  # strokes over par


@dataclass(frozen=True)
class Row:
    name: str
    scores: Sequence[int]
    marks: Sequence[str] = ()  # "good", "bad" or ""
    total: int | None = None
    leads: bool = False


@dataclass(frozen=True)
class Scorecard:
    heading: str
    holes: int
    current: int
    rows: Sequence[Row]
    legend: str

    @classmethod
    def of(cls, session: Session, par_in_advance: bool) -> Self:
        game = session.game
        scores, totals = game.hole_scores(), game.scores()
        heading = game.spec.hole_word.capitalize()
        if game.spec.name == "solitaire":
            own = [hole[0] for hole in scores]
            best = pars(game, max(len(own), session.index + par_in_advance))
            over = [strokes - par for strokes, par in zip(own, best, strict=False)]
            marks = ["good" if each == 0 else "bad" if each >= _BAD_HOLE else "" for each in over]
            rows = [
                Row("Score", own, marks, totals[0] if own else None),
                Row("Par", best, (), sum(best[: len(own)]) if own else None),
            ]
            legend = f"A circle is a hole in par. A square is {_BAD_HOLE} or more over."
        else:
            leaders = game.spec.winners(totals) if scores else []
            rows = [
                Row(
                    seat.name,
                    [hole[at] for hole in scores],
                    [_mark(hole, at, game.spec.lowest_wins) for hole in scores],
                    totals[at],
                    at in leaders,
                )
                for at, seat in enumerate(session.seats)
            ]
            legend = f"A circle is the best score of a {game.spec.hole_word}. A square is the worst."
        return cls(heading, game.options.holes, session.index, rows, legend)

    def draw(
        self, canvas: Canvas, rect: Rect, holes: range, name_width: int, size: float = theme.BODY
    ) -> None:
        px = canvas.painter.px
        height, total_width = rect.height / (len(self.rows) + 1), px(size * 3.2)
        width = (rect.width - name_width - total_width) / len(holes)
        centres = {hole: rect.left + name_width + (at + 0.5) * width for at, hole in enumerate(holes)}
        canvas.box(Rect(rect.topleft, (rect.width, height)), theme.GREEN, 5)
        if self.current in holes and self.holes > 1:
            left = centres[self.current] - width / 2
            canvas.box(Rect(left, rect.top + height, width, rect.height - height), theme.BAND)
        y, total_x = rect.top + height / 2, rect.right - total_width / 2
        canvas.text(self.heading, size - 2, theme.IVORY, True, midleft=(rect.left + px(7), y))
        canvas.text("Total", size - 2, theme.IVORY, True, center=(total_x, y))
        for hole, x in centres.items():
            canvas.text(str(hole + 1), size - 2, theme.IVORY, True, center=(x, y))
        side = round(min(width - px(2), height - px(4), px(size * 1.9)))
        for row in self.rows:
            y += height
            colour = theme.GREEN if row.leads else theme.INK
            canvas.box(Rect(rect.left, y + height / 2 - 1, rect.width, max(px(1), 1)), theme.RULED)
            canvas.text(
                row.name, size, colour, row.leads, name_width - px(10), midleft=(rect.left + px(7), y)
            )
            if row.total is not None:
                canvas.text(number(row.total), size, colour, True, center=(total_x, y))
            for hole in holes[: max(len(row.scores) - holes.start, 0)]:
                canvas.text(number(row.scores[hole]), size, width=side - px(3), center=(centres[hole], y))
                if hole < len(row.marks) and row.marks[hole]:
                    good = row.marks[hole] == "good"
                    ink = theme.GREEN if good else theme.RED
                    mark = canvas.painter.box((side, side), side // 2 if good else 1, None, ink, px(1.4))
                    canvas.put(mark, center=(centres[hole], y))


def _mark(hole: Sequence[int], seat: int, lowest_wins: bool) -> str:
    best, worst = (min(hole), max(hole)) if lowest_wins else (max(hole), min(hole))
    return "good" if hole[seat] == best else "bad" if hole[seat] == worst else ""


def _against_par(strokes: int, par: int) -> str:
    return "in par" if strokes == par else f"{strokes - par} over par"


def verdict(session: Session) -> str:
    """The state of the match in one line."""
    game = session.game
    totals, played = game.scores(), len(game.position.finished)
    if not played:
        return "No score yet."
    if game.spec.name == "solitaire":
        result = f"{plural(totals[0], 'stroke')}, {_against_par(totals[0], sum(pars(game, played)))}"
        if not session.over:
            return f"After {plural(played, 'hole')}: {result}."
        word = solitaire.rating([hole[0] for hole in game.hole_scores()])
        return f"{word.capitalize()} round: {result}." if word else f"Round over: {result}."
    best = game.spec.winners(totals)
    names = [session.seats[seat].name for seat in best]
    verb = ("share the win" if len(best) > 1 else "win") if session.over else "lead"
    who = listing(names) if len(best) <= 3 else f"{len(best)} players"
    return f"{who} {verb}{'' if len(best) > 1 or who == 'You' else 's'} with {number(totals[best[0]])}."
