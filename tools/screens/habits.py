"""Brings up the screens that tell a player their habits, for screenshots. The history is made up."""

import json
from collections.abc import Iterator, Sequence
from unittest.mock import patch

from golfcards.app.coaching import Coaching
from golfcards.core.coaching import Assessment, Grade, Habit, Lapse
from golfcards.core.game import Game
from golfcards.core.options import Value
from golfcards.games import GAMES
from golfcards.progress.entries import entry_of
from golfcards.progress.habits import MOST_HABITS
from golfcards.progress.standing import NO_STANDING
from golfcards.session.verdict import Summary
from tools.driver import Driver
from tools.screens.positions import never, played

_HOLES = 12  # of each match


def _add_match(driver: Driver, game: Game, match_id: str, day: int, **rules: Value) -> None:
    """Stores a match that repeats the score of this one-hole game, with a summary but no habits."""
    entry, store = entry_of(game, f"2026-09-{day:02}T19:30:00+00:00"), driver.app.store
    row = entry.row._replace(
        id=match_id,
        options=json.dumps(game.options.to_dict() | rules | {"holes": _HOLES}),
        scores=json.dumps(json.loads(entry.row.scores) * _HOLES),
        pars=json.dumps(json.loads(entry.row.pars) * _HOLES),
    )
    store.results.change(match_id, entry._replace(row=row))
    store.summary_file.add(match_id, {0: Summary((4.5,) * _HOLES, (), 9)})


def _give_habits(driver: Driver, match_id: str, habits: Sequence[Habit], first_costs: float) -> None:
    """Stores a lapse of each habit in every hole. Only the first habit's cost can be chosen."""
    lapses = [
        Lapse(habit.key, hole, 0, (1 - at / 4 if at else first_costs) + hole / 20)
        for hole in range(_HOLES)
        for at, habit in enumerate(habits)
    ]
    driver.app.store.summary_file.add_habits(match_id, {0: lapses})


def habits_screens(driver: Driver) -> Iterator[str]:
    """Brings up every habit of every game, and each reason for telling none."""
    for name in (name for name, spec in GAMES.items() if spec.has_habits):
        yield from _of_a_game(driver, played(name, never, player="1", deal=502, holes=1))
    game = played("sixcard", never, player="1", deal=502, holes=1)
    rules: dict[str, Value] = {"cards": 9, "opening": "any", "twos": -2, "last_turn": "either", "knock": True}
    for day in (27, 28):
        _add_match(driver, game, f"house {day}", day, **rules)
    _give_habits(driver, "house 28", game.spec.habits[:2], 1)
    driver.app.go.home()
    driver.app.go.reviews.habits(game.spec)
    yield "habits-house-rules"
    with patch.object(Coaching, "standing", NO_STANDING):
        yield "habits-reading"


def _of_a_game(driver: Driver, game: Game) -> Iterator[str]:
    go, name, habits = driver.app.go, game.spec.name, game.spec.habits
    earlier, later = f"{name} 1", f"{name} 2"
    go.home()
    go.reviews.habits(game.spec)
    yield f"habits-{name}-too-early"
    _add_match(driver, game, earlier, 24)
    yield f"habits-{name}-waiting"
    _give_habits(driver, earlier, (), 0)
    yield f"habits-{name}-none"
    _add_match(driver, game, later, 25)
    for first in range(0, len(habits), MOST_HABITS):
        for match_id, cost in (earlier, 2.5), (later, 1.2):
            _give_habits(driver, match_id, habits[first:][:MOST_HABITS], cost)
        yield f"habits-{name}-{1 + first // MOST_HABITS}"
    go.home()
    with patch("golfcards.session.analysis.assess", return_value=Assessment(0, Grade.SOUND)):
        go.reviews.verdict(game)
        driver.wait_until(driver.app.coaching.analysis_of(game).is_complete)
    driver.step()
    yield f"habits-{name}-verdict"
