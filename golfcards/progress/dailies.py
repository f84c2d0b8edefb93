"""The dailies that a player has finished, and their streaks. A day that is caught up on counts like any."""

from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import Any

from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.progress.referee import Referee
from golfcards.progress.stats import mean, score
from golfcards.session.daily import FIRST_DAILY
from golfcards.storage.result import Result

_DAY = timedelta(1)


def by_day(results: Iterable[Result], name: str) -> dict[str, Result]:
    """The result that counts for each day's daily of this game, by date: the first that was finished."""
    found: dict[str, Result] = {}
    for each in results:
        if each.daily and each.game == name and not each.abandoned:
            found.setdefault(each.daily, each)
    return found


def _run_up_to(day: date, played: Container[str]) -> int:
    """How many days in a row were played, counting back from this one."""
    run = 0
    while day.isoformat() in played and day > date.min:
        day, run = day - _DAY, run + 1
    return run


def streak(played: Container[str], today: date) -> int:
    """How many days in a row have been played, up to today or, if today's is still open, yesterday."""
    return _run_up_to(today, played) or _run_up_to(today - _DAY, played)


def longest_streak(played: Iterable[str]) -> int:
    longest = run = previous = 0
    for day in sorted(date.fromisoformat(each).toordinal() for each in played):
        run = run + 1 if day == previous + 1 else 1
        longest, previous = max(longest, run), day
    return longest


def figures(
    results: Iterable[Result], today: date, assisted: bool = True, name: str = FIRST_DAILY
) -> dict[str, Any]:
    """The statistics of one game's dailies, as `golfcards stats --json` gives them."""
    rounds = by_day((each for each in results if assisted or not each.assisted), name)
    scores, spec = list(map(score, rounds.values())), GAMES[name]
    return {
        "rounds": [
            {"date": day, "score": score(each), "par": sum(each.pars) if spec.has_par else None}
            for day, each in sorted(rounds.items())
        ],
        "best": (min if spec.lowest_wins else max)(scores, default=None),
        "average": mean(scores),
        "streak": streak(rounds, today),
    }


def streak_after(game: Game, referee: Referee) -> int:
    """The player's daily streak as of today if this match is a finished daily, and otherwise 0."""
    if not game.details.daily or game.seat_to_move is not None:
        return 0
    return streak(_Played(referee, game.spec.name), date.today())


class _Played:
    """The days whose daily the player has finished. Each is looked up alone, to spare a long history."""

    def __init__(self, referee: Referee, name: str) -> None:
        self.referee, self.name = referee, name

    def __contains__(self, day: object) -> bool:
        return self.referee.daily_result(str(day), self.name) is not None
