"""Opening the calendar, and playing or recalling a day's daily."""

from datetime import date
from functools import partial

from golfcards.app.platform.memory import collector_paused
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import dismiss, say
from golfcards.app.screens.flows.history import results_or_excuse
from golfcards.app.screens.routes import (
    Routes,
)
from golfcards.core.text import day_in_words, number
from golfcards.games import GAMES
from golfcards.progress import stats
from golfcards.progress.referee import Referee
from golfcards.session.daily import daily_round
from golfcards.session.session import is_under_way
from golfcards.storage.matches import DAILY_SLOTS
from golfcards.storage.result import Result
from golfcards.table.action import Action


class Dailies:
    def __init__(self, stage: Stage, go: Routes, referee: Referee) -> None:
        self._stage, self._go = stage, go
        self._referee, self._store = referee, referee.store

    @collector_paused()
    def calendar(self) -> None:
        from golfcards.app.screens.dialogs.calendar import CalendarDialog

        if (results := results_or_excuse(self._stage, self._store)) is not None:
            self._stage.open(CalendarDialog(self._stage, self._go, self._store, results))

    def play(self, name: str, day: date | None = None) -> None:
        """By default today's, or the one that has been begun."""
        saved = self._store.saves.matches.get(DAILY_SLOTS[name])
        if saved and is_under_way(saved) and not day:
            self._go.matches.table(saved)
            return
        day = day or date.today()
        if saved and saved.details.daily == day.isoformat():
            self._go.matches.table(saved)
        elif played := self._referee.daily_result(day.isoformat(), name):
            self._recall_daily(played, day)
        else:
            self._go.matches.start(daily_round(day, name), offer_lesson=True)

    def _recall_daily(self, played: Result, day: date) -> None:
        spec, text = GAMES[played.game], f"You scored {number(stats.score(played))}."
        if spec.has_par:
            text += f" Par, the best possible with every card known, was {number(sum(played.pars))}."
        if day == date.today():
            text += " A new one comes tomorrow."
        actions = [
            Action(
                "practise it", "Practise it", partial(self._go.matches.practise, daily_round(day, spec.name))
            ),
            Action("review", "Review", partial(self._go.reviews.replay_past, played.id)),
        ]
        if game := self._store.results.past_match(played.id)[0]:
            actions.append(Action("copy", "Copy result", partial(self._go.friends.copy_result, game)))
        say(self._stage, f"{spec.title}, {day_in_words(day)}", text, *actions, dismiss("ok", "OK", True))
