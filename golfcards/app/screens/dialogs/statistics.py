"""A player's record: whether they are improving, their figures, and past matches, each with its review."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.chart import lay_chart
from golfcards.app.widgets.controls import Button, Stepper, Switch
from golfcards.core.details import face_picture
from golfcards.core.messages import Text, Words
from golfcards.core.text import number
from golfcards.games import GAMES
from golfcards.progress import report, stats
from golfcards.progress.overview import RuleGroup, by_rules, overview, thinned
from golfcards.progress.rivals import Tally, head_to_head
from golfcards.storage.players import Player, Roster
from golfcards.storage.result import Result, record_of
from golfcards.storage.summaries import Summaries
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT = 780, 580
_BODY, _RIGHT, _LISTED = TOP + 40, 350, 6
_LEFT_WIDTH = _RIGHT - MARGIN - 22


class _Page(NamedTuple):
    rule_sets: list[Words]  # that can be chosen
    headline: Words
    lines: list[report.Line]
    chart: tuple[str, list[tuple[str, float]]]
    played: list[Result]  # the newest first


class StatisticsDialog(Dialog):
    paints_buttons = True

    def __init__(
        self,
        stage: Stage,
        go: Routes,
        roster: Roster,
        history: Sequence[Result],
        noted: Summaries,
        game: str | None,
    ) -> None:
        super().__init__(stage)
        self.go, self._roster, self._history, self._noted = go, roster, history, noted
        self._own = record_of(roster.current_id, history)
        self._rivals = [each for each in roster.present if each.id != roster.current_id]
        latest = self._own[-1].game if self._own else next(iter(GAMES))
        self.tab, self.rules, self.page, self.assisted = list(GAMES).index(game or latest), 0, 0, True
        self._shown: _Page | None = None
        self._tallies: list[tuple[Player, list[Tally]]] = []
        self._work_out()

    def _choose(self, name: str, value: object) -> None:
        self.rules = self.page = 0
        self.set(name, value)
        self._work_out()

    def _counting(self, results: Sequence[Result]) -> list[Result]:
        return [each for each in results if self.assisted or not each.assisted]

    def _work_out(self) -> None:
        self._shown, self._tallies = None, []
        if self.tab < len(GAMES):
            self._shown = self._page_of(list(GAMES)[self.tab])
            return
        tally = partial(head_to_head, self._counting(self._history))
        self._tallies = [
            (rival, [tally(name, self._roster.current_id, rival.id) for name in GAMES])
            for rival in self._rivals
        ]

    def _page_of(self, name: str) -> _Page | None:
        spec, played = GAMES[name], self._counting([each for each in self._own if each.game == name])
        if not played:
            return None
        sets = by_rules(played)
        sets = sets if len(sets) == 1 else [RuleGroup(Text("All rules"), played), *sets]
        played = sets[self.rules].results
        seen, figures = (
            overview(name, played, self._noted),
            stats.figures(stats.Group(name, played[-1].options, played)),
        )
        chart = "Handicap (lower is better)", seen.handicaps
        if len(seen.handicaps) < 2:
            finished = [each for each in played if not each.abandoned]
            chart = (
                f"Score in a {spec.hole_word} ({'lower' if spec.lowest_wins else 'higher'} is better)",
                [
                    (each.ended, stats.score(each) / len(each.scores))
                    for each in map(finished.__getitem__, thinned(len(finished)))
                ],
            )
        return _Page(
            [each.title for each in sets],
            report.headline(spec, seen),
            report.overview_lines(spec, figures, seen),
            chart,
            played[::-1],
        )

    def arrange(self) -> None:
        roster, tabs = self._roster, [each.short_title for each in GAMES.values()]
        self.sheet(_WIDTH, _HEIGHT, "Statistics")
        self.tabs([*tabs, "Rivals"] if self._rivals else tabs, self.tab, partial(self._choose, "tab"))
        if roster.is_in_use:
            face = self.stage.painter.icon(face_picture(roster.current.face), self.px(40))
            self.canvas.put(face, midleft=self.point(MARGIN + 104, 32))
        if self._tallies:
            self._lay_rivals()
        elif self._shown:
            self._lay_page(self._shown)
        else:
            middle = self.point(_WIDTH / 2, 270)
            self.canvas.text("No matches here yet.", theme.HEADING, theme.PENCIL, center=middle)
        words = "Count assisted matches"
        rect = self.at(MARGIN, _HEIGHT - 54, 230, 34)
        self.controls.append(
            Switch(
                "assisted",
                words,
                rect,
                lambda _: self._choose("assisted", not self.assisted),
                on=self.assisted,
            )
        )
        self.foot([Action("close", "Close", self.close, primary=True)])

    def _lay_headline(self, words: Words) -> None:
        room = self.px(_WIDTH - 2 * MARGIN)
        self.canvas.text(words, theme.BODY, theme.GREEN, True, room, midleft=self.point(MARGIN, TOP + 16))

    def _lay_page(self, page: _Page) -> None:
        self._lay_headline(page.headline)
        y, count = float(_BODY), len(page.rule_sets)
        if count > 1:
            words = f"Rules {self.rules} of {count - 1}" if self.rules else page.rule_sets[0]
            rect = self.at(MARGIN, y, _LEFT_WIDTH, 28)
            self.controls.append(
                Stepper("rules", words, rect, lambda by: self._choose("rules", (self.rules + by) % count))
            )
            y += 32
        if self.rules or count == 1:
            room, corner = self.px(_LEFT_WIDTH), self.point(MARGIN, y)
            summary = self.canvas.paragraph(
                page.rule_sets[self.rules], room, theme.SMALL - 1, theme.PENCIL, topleft=corner
            )
            y += summary.height / self.stage.painter.scale + 2
        self.ruled_lines(page.lines, MARGIN, y, _LEFT_WIDTH, min((_HEIGHT - 62 - y) / len(page.lines), 34))
        lay_chart(self.canvas, self.at(_RIGHT, _BODY, _WIDTH - _RIGHT - MARGIN, 200), *page.chart)
        self._lay_matches(page.played)

    def _lay_matches(self, newest_first: Sequence[Result]) -> None:
        right, y = _WIDTH - MARGIN, _BODY + 210
        for each in newest_first[self.page * _LISTED :][:_LISTED]:
            when = each.ended[:16].replace("T", "  ")
            self.canvas.text(when, theme.SMALL + 1, theme.PENCIL, midleft=self.point(_RIGHT, y + 15))
            self.canvas.text(
                _outcome(each), theme.BODY - 1, width=self.px(200), midleft=self.point(_RIGHT + 122, y + 15)
            )
            review = partial(self.go.reviews.replay_past, each.id)
            self.controls.append(Button(each.id, "Review", self.at(right - 76, y + 1, 76, 28), review))
            y += 34
        pages = -(-len(newest_first) // _LISTED)
        self.pager(
            "page", self.at(_RIGHT, _HEIGHT - 54, 190, 34), self.page, pages, partial(self.set, "page")
        )

    def _lay_rivals(self) -> None:
        self._lay_headline(
            "Won, lost and tied: in matches at one table, and in dailies that you have both played."
        )
        canvas, left, height = self.canvas, MARGIN + 200, 54
        width = (_WIDTH - MARGIN - left) / len(GAMES)
        for column, spec in enumerate(GAMES.values()):
            place = self.point(left + (column + 0.5) * width, _BODY + 14)
            canvas.text(spec.short_title, colour=theme.PENCIL, bold=True, width=self.px(width), center=place)
        for row, (rival, tallies) in enumerate(self._tallies):
            y = _BODY + 30 + (row + 0.5) * height
            canvas.box(self.at(MARGIN, y - height / 2, _WIDTH - 2 * MARGIN, 1), theme.RULED)
            canvas.put(
                self.stage.painter.icon(face_picture(rival.face), self.px(44)), midleft=self.point(MARGIN, y)
            )
            canvas.text(
                rival.name, theme.BODY + 2, bold=True, width=self.px(142), midleft=self.point(MARGIN + 54, y)
            )
            for column, tally in enumerate(tallies):
                words = " – ".join(map(str, tally)) if any(tally) else "not yet"
                colour, place = (
                    theme.INK if any(tally) else theme.PENCIL,
                    self.point(left + (column + 0.5) * width, y),
                )
                canvas.text(
                    words, theme.BODY + 2, colour, tally.won > tally.lost, self.px(width), center=place
                )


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
    if result.daily:
        outcome = f"Daily: {outcome}"
    return f"{outcome} · assisted" if result.assisted else outcome
