"""The player's record: figures, a chart over time, and the past matches, each of which opens as a replay."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from math import ceil, floor

from pygame import Rect

from golfcards.app.controls import Button, Stepper
from golfcards.app.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.routes import Routes
from golfcards.app.screen import Stage
from golfcards.core.text import number
from golfcards.games import GAMES
from golfcards.progress import report, stats
from golfcards.storage.result import Result
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT = 770, 570
_TABS = {**{name: spec.short_title for name, spec in GAMES.items()}, "daily": "Daily"}
_RIGHT, _LISTED, _CHART_POINTS = 350, 6, 60


class StatisticsDialog(Dialog):
    def __init__(self, stage: Stage, go: Routes, results: Sequence[Result], game: str | None) -> None:
        super().__init__(stage)
        self.go, self._results = go, results
        latest = self._results[-1].game if self._results else next(iter(GAMES))
        self.tab, self.rules, self.page, self.assisted = list(_TABS).index(game or latest), 0, 0, True
        self._worked_out: dict[object, tuple[list[str], list[report.Line], list[Result]]] = {}

    def _choose(self, name: str, value: object) -> None:
        self.rules = self.page = 0
        self.set(name, value)

    def _work_out(self) -> tuple[list[str], list[report.Line], list[Result]]:
        """The sets of rules on this tab, and the lines and matches of the chosen one."""
        game = list(_TABS)[self.tab]
        if game == "daily":
            played = [each for each in self._results if each.daily and (self.assisted or not each.assisted)]
            return ["Standard rules"], report.daily_lines(stats.daily_figures(played, date.today())), played
        groups = stats.groups((each for each in self._results if each.game == game), self.assisted)
        if not groups:
            return [], [], []
        group = groups[self.rules]
        return [each.options.summary() for each in groups], report.lines(stats.figures(group)), group.results

    def arrange(self) -> None:
        key = self.tab, self.rules, self.assisted
        if key not in self._worked_out:
            self._worked_out[key] = self._work_out()
        rule_sets, lines, played = self._worked_out[key]
        self.sheet(_WIDTH, _HEIGHT, "Statistics")
        self.tabs(list(_TABS.values()), self.tab, partial(self._choose, "tab"))
        if played:
            self._lay_figures(rule_sets, lines)
            self._lay_chart([each for each in played if not each.abandoned])
            self._lay_matches(played[::-1])
        else:
            self.canvas.text(
                "No matches here yet.", theme.HEADING, theme.PENCIL, center=self.point(_WIDTH / 2, 270)
            )
        words = "With assisted matches" if self.assisted else "Without assisted matches"
        rect = self.at(MARGIN, _HEIGHT - 54, 230, 34)
        self.controls.append(
            Stepper("assisted", words, rect, lambda _: self._choose("assisted", not self.assisted))
        )
        self.foot([Action("close", "Close", self.close, primary=True)])

    def _lay_figures(self, rule_sets: Sequence[str], lines: Sequence[report.Line]) -> None:
        y, right = float(TOP), _RIGHT - 26
        if len(rule_sets) > 1:
            words, rect = (
                f"Rules {self.rules + 1} of {len(rule_sets)}",
                self.at(MARGIN, y, right - MARGIN, 30),
            )
            self.controls.append(
                Stepper(
                    "rules", words, rect, lambda by: self._choose("rules", (self.rules + by) % len(rule_sets))
                )
            )
            y += 36
        summary = self.canvas.paragraph(
            rule_sets[self.rules],
            self.px(right - MARGIN),
            theme.SMALL,
            theme.PENCIL,
            topleft=self.point(MARGIN, y),
        )
        y += summary.height / self.stage.painter.scale + 6
        for name, value in lines:
            self.canvas.text(name, theme.BODY - 1, midleft=self.point(MARGIN, y + 15))
            self.canvas.text(
                value, theme.BODY - 1, bold=True, width=self.px(160), midright=self.point(right, y + 15)
            )
            self.canvas.box(self.at(MARGIN, y + 30, right - MARGIN, 1), theme.RULED)
            y += 31

    def _lay_chart(self, finished: Sequence[Result]) -> None:
        canvas, px = self.canvas, self.px
        frame = self.at(_RIGHT, TOP, _WIDTH - _RIGHT - MARGIN, 190)
        canvas.box(frame, theme.BAND, 8)
        if not finished:
            return
        has_par, lowest = GAMES[finished[0].game].has_par, GAMES[finished[0].game].lowest_wins
        scores = [stats.score(each) - sum(each.pars) for each in finished]
        size = -(-len(scores) // _CHART_POINTS)  # matches to a point
        means = [
            sum(part) / len(part) for part in (scores[at : at + size] for at in range(0, len(scores), size))
        ]
        title = ("Strokes over par" if has_par else "Score") + (f", mean of every {size}" if size > 1 else "")
        title += f" ({'lower' if lowest else 'higher'} is better)"
        canvas.text(title, theme.SMALL, theme.PENCIL, True, midleft=(frame.left + px(10), frame.top + px(14)))
        plot = Rect(frame.left + px(44), frame.top + px(36), frame.width - px(60), frame.height - px(66))
        low = floor(min(means))
        high = max(ceil(max(means)), low + 1)
        for value, y in ((high, plot.top), (low, plot.bottom)):
            canvas.box(Rect(plot.left, y, plot.width, max(px(1), 1)), theme.RULED)
            canvas.text(number(value), theme.SMALL, theme.PENCIL, midright=(plot.left - px(8), y))
        points = [
            (
                plot.left + plot.width * (at + 0.5) / len(means),
                plot.bottom - plot.height * (mean - low) / (high - low),
            )
            for at, mean in enumerate(means)
        ]
        canvas.path(points, theme.GREEN, 2)
        for point in points if len(points) <= 30 else ():
            canvas.dot(point, 4, theme.GREEN)
        canvas.text(
            finished[0].ended[:10], theme.SMALL, theme.PENCIL, topleft=(plot.left, plot.bottom + px(6))
        )
        canvas.text(
            finished[-1].ended[:10], theme.SMALL, theme.PENCIL, topright=(plot.right, plot.bottom + px(6))
        )

    def _lay_matches(self, newest_first: Sequence[Result]) -> None:
        right, y = _WIDTH - MARGIN, TOP + 202
        for each in newest_first[self.page * _LISTED :][:_LISTED]:
            self.canvas.text(
                each.ended[:16].replace("T", "  "),
                theme.SMALL + 1,
                theme.PENCIL,
                midleft=self.point(_RIGHT, y + 15),
            )
            self.canvas.text(
                _outcome(each), theme.BODY - 1, width=self.px(190), midleft=self.point(_RIGHT + 122, y + 15)
            )
            replay = partial(self.go.replay_past, each.id)
            self.controls.append(Button(each.id, "Replay", self.at(right - 76, y + 1, 76, 28), replay))
            y += 34
        pages = -(-len(newest_first) // _LISTED)
        self.pager("page", self.at(right - 190, y + 2, 190, 28), self.page, pages, partial(self.set, "page"))


def _outcome(result: Result) -> str:
    score = number(stats.score(result))
    if result.abandoned:
        return "Abandoned"
    if result.opponent:
        outcome = f"{score}, {result.opponent.seat.name} {number(result.opponent.total)}"
    elif GAMES[result.game].has_par:
        outcome = f"{score}, par {number(sum(result.pars))}"
    elif len(result.seats) == 1:
        outcome = score
    elif stats.won(result) and result.totals.count(stats.score(result)) > 1:
        outcome = f"Shared first with {score}"
    else:
        outcome = f"{'Won' if stats.won(result) else 'Lost'} with {score}"
    return f"{outcome} · assisted" if result.assisted else outcome
