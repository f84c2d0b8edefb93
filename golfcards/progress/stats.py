"""Computes the player's statistics from past matches. No running totals are kept, so none can go stale."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from golfcards.core.details import NAMED_LEVELS
from golfcards.core.given import any_given
from golfcards.core.options import Options
from golfcards.core.spec import GameSpec
from golfcards.games import GAMES
from golfcards.storage.result import Result

_OPPONENTS = (*NAMED_LEVELS, "friends")


class Group(NamedTuple):
    """The results of one game's matches that were played with the same options, oldest first."""

    game: str
    options: Options
    results: list[Result]

    @property
    def spec(self) -> GameSpec:
        return GAMES[self.game].under(self.options)

    @property
    def finished(self) -> list[Result]:
        return [each for each in self.results if not each.abandoned]


def groups(results: Iterable[Result], assisted: bool = True) -> list[Group]:
    """Groups a player's results by game and options, and in each game puts the most played first."""
    found = defaultdict(list)
    for each in results:
        if each.player is not None and (assisted or not each.assisted):
            found[each.game, each.options].append(each)
    listed = [Group(game, options, played) for (game, options), played in found.items()]
    return sorted(listed, key=lambda group: (list(GAMES).index(group.game), -len(group.results)))


def score(result: Result) -> int:
    """The player's own total in this match."""
    return result.totals[result.player or 0]


def won(result: Result) -> bool:
    """Whether the player won the match, alone or jointly.

    In a one-player game, a win is a total of par or less, so without par there is none.
    """
    if result.abandoned:
        return False
    if len(result.seats) == 1:
        return result.spec.has_par and score(result) <= sum(result.pars)
    return result.player in result.spec.winners(result.net_totals)


def won_outright(result: Result) -> bool:
    """Whether the player did better than every opponent. A shared first place is not enough.

    Nor is a match in which strokes or points were given.
    """
    if result.abandoned or result.player is None or any_given(result.seats):
        return False
    totals = [*result.totals, result.opponent.total] if result.opponent else result.totals
    return len(totals) > 1 and result.spec.winners(totals) == [result.player]


def _opponents(result: Result) -> str:
    """The kind of opponents that the statistics list this match under: "easy", "medium", "hard" or "friends".

    That is the named level nearest to the match's strongest bot. It is "friends" if no bot played, or if
    strokes or points were given, since such a win says nothing about a level.
    """
    if not (level := result.strongest_bot) or any_given(result.seats):
        return "friends"
    return min(NAMED_LEVELS, key=lambda name: abs(int(NAMED_LEVELS[name]) - level))


def _streaks(successes: Iterable[bool]) -> dict[str, int]:
    """The length of the current run of successes, and of the longest."""
    current = longest = 0
    for success in successes:
        current = current + 1 if success else 0
        longest = max(longest, current)
    return {"current": current, "longest": longest}


def mean(values: Sequence[int]) -> float | None:
    return round(sum(values) / len(values), 2) if values else None


def figures(group: Group) -> dict[str, Any]:
    """The statistics of one group of matches, as `golfcards stats --json` gives them."""
    finished = group.finished
    scores, wins = list(map(score, finished)), list(map(won, group.results))
    common = {
        "game": group.game,
        "options": group.options.to_dict(),
        "matches": len(finished),
        "abandoned": len(group.results) - len(finished),
        "assisted": sum(each.assisted for each in finished),
        "wins": sum(wins),
        "best": (min if group.spec.lowest_wins else max)(scores, default=None),
        "average": mean(scores),
        "streak": _streaks(wins),
    }
    if group.options.seats > 1:
        levels = {level: {"matches": 0, "wins": 0} for level in _OPPONENTS}
        for each, win in zip(group.results, wins, strict=True):
            tally = levels[_opponents(each)]
            tally["matches"] += not each.abandoned
            tally["wins"] += win
        return common | {"against": levels}
    if contests := [each for each in finished if each.opponent]:
        common["opponents"] = {"matches": len(contests), "wins": sum(map(won_outright, contests))}
    if not group.spec.has_par:
        return common
    holes = [
        (hole[0], par) for each in group.results for hole, par in zip(each.scores, each.pars, strict=True)
    ]
    return common | {
        "holes": len(holes),
        "holes_cleared": sum(strokes <= 0 for strokes, _ in holes),
        "holes_in_par": sum(strokes <= par for strokes, par in holes),
        "par_streak": _streaks(strokes <= par for strokes, par in holes),
        "over_par": mean([strokes - par for strokes, par in holes]),
    }
