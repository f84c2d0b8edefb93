"""The calendar of daily rounds: the days played, the streak, and missed days that can still be played."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog, Tabs
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.messages import Counted, Text, TextFor, Words
from golfcards.core.phrases import day_in_words, month_name
from golfcards.core.text import number
from golfcards.games import GAMES
from golfcards.progress import dailies, stats
from golfcards.storage.result import Result, record_of
from golfcards.storage.slots import DAILY_SLOTS
from golfcards.storage.store import Store
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT = 740, 480
_CELL, _ROW, _SIDE = 68, 46, 520  # units; the last is where the figures start
_WEEKDAYS = (
    TextFor("weekday", "Mon"),
    TextFor("weekday", "Tue"),
    TextFor("weekday", "Wed"),
    TextFor("weekday", "Thu"),
    TextFor("weekday", "Fri"),
    TextFor("weekday", "Sat"),
    TextFor("weekday", "Sun"),
)
_MONTHS_BACK = 12  # unless an older daily has been played


def _months(day: date) -> int:
    """The day's month, counted from the year 0, so that months can be added and compared."""
    return day.year * 12 + day.month - 1


class CalendarDialog(Dialog):
    """A calendar of one game's daily rounds. Pressing a day starts that day's round, or shows its result."""

    paints_buttons = True

    def __init__(
        self, stage: Stage, go: Routes, store: Store, history: Sequence[Result], name: str | None
    ) -> None:
        super().__init__(stage)
        self.go, self._store = go, store
        self._results = record_of(store.player_id, (each for each in history if each.daily))
        name = name or (self._results[-1].game if self._results else None)
        self.tab = list(GAMES).index(name) if name else 0
        self._today = date.today()
        self.month = _months(self._today)

    def update(self, seconds: float) -> bool:
        """Updates the calendar when the date changes at midnight.

        If the current month was showing and a new one has begun, the calendar turns to the new month.
        """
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
        tabs = Tabs([each.short_title for each in GAMES.values()], self.tab, partial(self.set, "tab"))
        self.tabbed_sheet(_WIDTH, _HEIGHT, Text("Dailies"), tabs)
        first = date(self.month // 12, self.month % 12 + 1, 1)
        rect = self.at(MARGIN + _CELL * 2 - 10, TOP, _CELL * 3 + 16, 30)
        month = Text("{month:capital} {year}", month=month_name(first), year=first.year)
        self.controls.append(Stepper("month", month, rect, self._turn_month, name=Text("Month")))
        for column, name in enumerate(_WEEKDAYS):
            place = self.point(MARGIN + (column + 0.5) * _CELL - 2, TOP + 48)
            self.canvas.text(name, theme.SMALL, theme.PENCIL, True, self.px(_CELL - 4), center=place)
        days = (first + timedelta(offset) for offset in range(31))
        for cell, day in enumerate((each for each in days if each.month == first.month), first.weekday()):
            self._lay_day(cell, day, played.get(day.isoformat()), today)
        self._lay_figures(played, today)
        label = Text("Today’s result") if today.isoformat() in played else Text("Play today’s")
        play = Action("today", label, partial(self.go.dailies.play, self._game, today), primary=True)
        self.foot([Action("close", Text("Close"), self.close), play])

    def _turn_month(self, by: int) -> None:
        now = _months(self._today)
        earliest = min(
            [now - _MONTHS_BACK, *(_months(date.fromisoformat(str(each.daily))) for each in self._results)]
        )
        self.set("month", min(max(self.month + by, earliest), now))

    def _lay_day(self, cell: int, day: date, result: Result | None, today: date) -> None:
        saved, named = self._store.saves.matches.get(DAILY_SLOTS[self._game]), day_in_words(day)
        label, purpose, style = str(day.day), named, "primary" if day == today else "paper"
        if result:
            label, purpose, style = f"{day.day} ✓", Text("{day}, played", day=named), "chosen"
        elif saved and saved.details.daily == day.isoformat():
            label, purpose = f"{day.day} …", Text("{day}, begun", day=named)
        rect = self.at(MARGIN + cell % 7 * _CELL, TOP + 62 + cell // 7 * _ROW, _CELL - 4, _ROW - 4)
        play = partial(self.go.dailies.play, self._game, day)
        self.controls.append(Button(day, label, rect, play, style, day <= today, purpose=purpose))

    def _lay_figures(self, played: dict[str, Result], today: date) -> None:
        canvas, width = self.canvas, _WIDTH - _SIDE - MARGIN
        canvas.box(self.at(_SIDE, TOP, width, 92), theme.BAND, 8)
        middle, room = _SIDE + width / 2, self.px(width - 12)
        days = Counted("{count} day", "{count} days", dailies.streak(played, today))
        canvas.text(days, 34, theme.GREEN, True, room, center=self.point(middle, TOP + 36))
        # Translators: a caption under a number of days, such as "3 days".
        caption = Text("in a row")
        canvas.text(caption, theme.BODY - 1, theme.PENCIL, width=room, center=self.point(middle, TOP + 68))
        lines: list[tuple[Words, Words]] = [
            (Text("Longest streak"), str(dailies.longest_streak(played))),
            (TextFor("how many dailies", "Played"), str(len(played))),
        ]
        if played:
            figures, latest = dailies.figures(self._results, today, name=self._game), played[max(played)]
            lines.append((Text("Best score"), number(figures["best"])))
            lines.append((Text("Latest score"), number(stats.score(latest))))
        y = self.ruled_lines(lines, _SIDE, TOP + 100, width, 28) + 12
        words = Text(
            "Everybody gets the same cards on the same day. Choose a day that you missed to catch up."
        )
        height, corner = self.px(_HEIGHT - FOOT - y), self.point(_SIDE, y)
        canvas.paragraph(words, self.px(width), theme.SMALL + 1, theme.PENCIL, height, topleft=corner)
