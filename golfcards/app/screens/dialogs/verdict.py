"""The coach's verdict on a finished match: play, luck, the moment that mattered most, and the handicap."""

from functools import partial

from golfcards.app.coaching import Coaching
from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Stepper
from golfcards.app.widgets.ladder_strip import lay_ladder
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.core.names import Names
from golfcards.core.text import number
from golfcards.progress.handicap import FEWEST_HOLES
from golfcards.session.analysis import Analysis
from golfcards.session.verdict import Verdict, verdicts
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT = 680, 500
_INNER = _WIDTH - 2 * MARGIN
_PANEL = (_INNER - 12) / 2


class VerdictDialog(Dialog):
    analysis: Analysis

    def __init__(self, stage: Stage, go: Routes, coaching: Coaching, game: Game) -> None:
        super().__init__(stage)
        assert game.spec.scale
        self.go, self._coaching, self._game, self._scale = go, coaching, game, game.spec.scale
        self.analysis = coaching.analysis_of(game)
        self._people = people_at(game.details.seats)
        self.seat = self._people[0]
        self._verdicts: dict[int, Verdict] = {}
        self._handicap: float | None = None

    def update(self, seconds: float) -> bool:
        if not self._verdicts and self.analysis.is_complete():
            self.set("_verdicts", verdicts(self.analysis))
        if (handicap := self._coaching.standing.handicaps.get(self._game.spec.name)) != self._handicap:
            self.set("_handicap", handicap)
        return False

    def arrange(self) -> None:
        names, shared = Names(self._game.details.seats), len(self._people) > 1
        self.sheet(
            _WIDTH, _HEIGHT, f"The verdict on {names.name(self.seat)}" if shared else "The coach’s verdict"
        )
        if shared:
            self.controls.append(
                Stepper("person", "Player", self.at(_WIDTH - MARGIN - 120, 17, 120, 30), self._step)
            )
        actions = []
        if verdict := self._verdicts.get(self.seat):
            self._lay_play(verdict)
            self._lay_luck(verdict)
            actions = self._lay_worst(verdict)
            self._lay_level(verdict, shared)
        else:
            middle = self.point(_WIDTH / 2, _HEIGHT / 2)
            self.canvas.text("The coach is going through it…", theme.HEADING, theme.PENCIL, center=middle)
        self.foot([Action("close", "Close", self.close, primary=True)], actions)

    def _step(self, by: int) -> None:
        self.set("seat", self._people[(self._people.index(self.seat) + by) % len(self._people)])

    def _panel(self, x: float, title: str, figure: str, colour: str, words: str) -> None:
        canvas, room = self.canvas, self.px(_PANEL - 28)
        canvas.box(self.at(x, TOP, _PANEL, 122), theme.BAND, 8)
        canvas.text(title, theme.SMALL + 1, theme.PENCIL, True, midleft=self.point(x + 14, TOP + 18))
        canvas.text(figure, 28, colour, True, room, midleft=self.point(x + 14, TOP + 48))
        canvas.paragraph(words, room, theme.SMALL + 1, topleft=self.point(x + 14, TOP + 72))

    def _lay_play(self, verdict: Verdict) -> None:
        tally = remarks.tally(verdict.counts) or "Not one slip"
        self._panel(MARGIN, "Your decisions cost", self._scale.amount(verdict.cost), theme.INK, f"{tally}.")

    def _lay_luck(self, verdict: Verdict) -> None:
        game, kind = self._game, verdict.luck >= 0
        if game.options.seats == 1:
            expected = f"{verdict.expected:.1f}".replace("-", "−")
            scored = number(game.scores()[0])
            words = f"The best play could expect {expected} from these deals. You scored {scored}."
        else:
            words = "Against the others: whatever everybody’s play does not explain."
        title = "The cards gave you" if kind else "The cards cost you"
        amount = self._scale.amount(abs(verdict.luck))
        self._panel(MARGIN + _PANEL + 12, title, amount, theme.GREEN if kind else theme.RED, words)

    def _lay_worst(self, verdict: Verdict) -> list[Action]:
        canvas, y, room = self.canvas, TOP + 144, self.px(_INNER)
        canvas.text(
            "The moment that mattered most", bold=True, colour=theme.GREEN, midleft=self.point(MARGIN, y)
        )
        if not verdict.worst:
            canvas.text("There was none: every decision was sound.", midleft=self.point(MARGIN, y + 26))
            return []
        (moment, assessment), game = verdict.worst, self._game
        where = f" in {game.spec.hole_word} {moment.hole + 1}" if game.options.holes > 1 else ""
        remarks.sign(canvas, assessment.grade, center=self.point(MARGIN + 13, y + 26))
        headline = f"{remarks.headline(assessment, self._scale)}{where}."
        canvas.text(headline, bold=True, midleft=self.point(MARGIN + 32, y + 26))
        words = "\n".join(
            str(tell(assessment, game, moment.seat)) for tell in (remarks.comparison, remarks.reason)
        )
        canvas.paragraph(words, room, theme.BODY - 1, topleft=self.point(MARGIN, y + 40))
        return [
            Action(
                "show me", "Show it on the table", partial(self.go.reviews.show_decision, game, moment.cursor)
            )
        ]

    def _lay_level(self, verdict: Verdict, shared: bool) -> None:
        y, scale = TOP + 266, self._scale
        per_hole = verdict.cost / len(verdict.summary.costs)
        words = f"This match was like level {scale.level_for(per_hole)}."
        handicap = None if shared else self._handicap
        if handicap is not None:
            words = f"{remarks.plays_like(handicap, scale)} {words}"
        elif not shared:
            words += f" A handicap takes {FEWEST_HOLES} {self._game.spec.hole_word}s without help."
        self.canvas.text(
            words, bold=True, colour=theme.GREEN, width=self.px(_INNER), midleft=self.point(MARGIN, y)
        )
        lay_ladder(
            self.canvas,
            self.at(MARGIN, y + 16, _INNER, 88),
            scale,
            per_hole if handicap is None else handicap,
        )
