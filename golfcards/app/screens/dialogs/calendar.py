"""The dailies of a month: which have been played, the streak, and the days to catch up on."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.text import number, plural
from golfcards.games import GAMES
from golfcards.progress import dailies, stats
from golfcards.storage.matches import DAILY_SLOTS
from golfcards.storage.result import Result, record_of
from golfcards.storage.store import Store
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT = 740, 480
_CELL, _ROW, _SIDE = 68, 46, 520  # units; the last is where the figures start
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS_BACK = 12  # unless an older daily has been played


def _months(day: date) -> int:
    return day.year * 12 + day.month - 1


class CalendarDialog(Dialog):
    paints_buttons = True

    def __init__(self, stage: Stage, go: Routes, store: Store, history: Sequence[Result]) -> None:
        super().__init__(stage)
        self.go, self._store = go, store
        self._results = record_of(store.player_id, (each for each in history if each.daily))
        self.tab = list(GAMES).index(self._results[-1].game) if self._results else 0
        self._today = date.today()
        self.month = _months(self._today)

    def update(self, seconds: float) -> bool:
        """Follows the date past midnight, and into the next month if the old one was on show."""
        if (today := date.today()) != self._today:
            if self.month == _months(self._today) or self.month > _months(today):
                self.month = _months(today)
            self._today, self.stale = today, True
        return False

    @property
    def _game(self) -> str:
        return list(GAMES)[self.tab]

    def arrange(self) -> None:
        today, played = self._today, dailies.by_day(self._results, self._game)
        self.sheet(_WIDTH, _HEIGHT, "Dailies")
        self.tabs([each.short_title for each in GAMES.values()], self.tab, partial(self.set, "tab"))
        first = date(self.month // 12, self.month % 12 + 1, 1)
        rect = self.at(MARGIN + _CELL * 2 - 10, TOP, _CELL * 3 + 16, 30)
        self.controls.append(Stepper("month", f"{first:%B} {first.year}", rect, self._turn))
        for column, name in enumerate(_WEEKDAYS):
            place = self.point(MARGIN + (column + 0.5) * _CELL - 2, TOP + 48)
            self.canvas.text(name, theme.SMALL, theme.PENCIL, True, center=place)
        days = (first + timedelta(offset) for offset in range(31))
        for cell, day in enumerate((each for each in days if each.month == first.month), first.weekday()):
            self._lay_day(cell, day, played.get(day.isoformat()), today)
        self._lay_figures(played, today)
        label = "Today’s result" if today.isoformat() in played else "Play today’s"
        play = Action("today", label, partial(self.go.dailies.play, self._game, today), primary=True)
        self.foot([Action("close", "Close", self.close), play])

    def _turn(self, by: int) -> None:
        now = _months(self._today)
        earliest = min(
            [now - _MONTHS_BACK, *(_months(date.fromisoformat(str(each.daily))) for each in self._results)]
        )
        self.set("month", min(max(self.month + by, earliest), now))

    def _lay_day(self, cell: int, day: date, result: Result | None, today: date) -> None:
        saved, label, style = self._store.saves.matches.get(DAILY_SLOTS[self._game]), str(day.day), "paper"
        if result:
            label, style = f"{day.day} ✓", "chosen"
        elif saved and saved.details.daily == day.isoformat():
            label += " …"
        if day == today and not result:
            style = "primary"
        rect = self.at(MARGIN + cell % 7 * _CELL, TOP + 62 + cell // 7 * _ROW, _CELL - 4, _ROW - 4)
        self.controls.append(
            Button(day, label, rect, partial(self.go.dailies.play, self._game, day), style, day <= today)
        )

    def _lay_figures(self, played: dict[str, Result], today: date) -> None:
        canvas, width = self.canvas, _WIDTH - _SIDE - MARGIN
        canvas.box(self.at(_SIDE, TOP, width, 92), theme.BAND, 8)
        middle, streak = _SIDE + width / 2, dailies.streak(played, today)
        canvas.text(plural(streak, "day"), 34, theme.GREEN, True, center=self.point(middle, TOP + 36))
        canvas.text("in a row", theme.BODY - 1, theme.PENCIL, center=self.point(middle, TOP + 68))
        lines = [("Longest streak", str(dailies.longest_streak(played))), ("Played", str(len(played)))]
        if played:
            figures, latest = dailies.figures(self._results, today, name=self._game), played[max(played)]
            lines += [("Best score", number(figures["best"])), ("Latest score", number(stats.score(latest)))]
        y = self.ruled_lines(lines, _SIDE, TOP + 100, width, 28)
        words = "Everybody gets the same cards on the same day. Choose a day that you missed to catch up."
        canvas.paragraph(
            words, self.px(width), theme.SMALL + 1, theme.PENCIL, topleft=self.point(_SIDE, y + 12)
        )
