"""Sums up all of one player's matches in one game, long or short, to show whether they are improving."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from golfcards.core.coaching import Scale
from golfcards.core.messages import Text, Wording
from golfcards.core.options import without_length
from golfcards.core.placing import Placing
from golfcards.games import GAMES
from golfcards.progress.dailies import place_of
from golfcards.progress.handicap import (
    EARLIER_HOLES,
    FEWEST_HOLES,
    RECENT_HOLES,
    counting_costs,
    handicap,
    summary_of,
)
from golfcards.progress.stats import score
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries

_CHART_POINTS = 60


class Trend(NamedTuple):
    """How a statistic has changed: its mean over the latest holes, and over the holes before those."""

    recent: float
    earlier: float
    holes: int  # that are recent
    is_clear: bool  # The difference is more than twice its standard error.


class Overview(NamedTuple):
    """One player's averages, trends and bests in one game."""

    average: float | None  # score of a hole
    scores: Trend | None
    costs: Trend | None  # of the decisions, in holes without help
    handicap: float | None  # as a hole's cost, which the game's scale turns into the figure shown
    best_hole: int | None
    best_match: tuple[int, int] | None  # its total and its holes, at the length that was played most
    feat: int | None
    handicaps: list[tuple[str, float]]  # over time: when a match ended, and the handicap after it
    places: list[Placing]  # among the members, in each match whose field is known


class RuleGroup(NamedTuple):
    """The matches that were played under one set of rules, whatever their length."""

    title: Wording
    results: list[Result]


def by_rules(results: Iterable[Result]) -> list[RuleGroup]:
    """Groups one game's results by their rules, the most played first."""
    found = defaultdict(list)
    for each in results:
        found[without_length(each.options)].append(each)
    most_played = sorted(found.values(), key=len, reverse=True)
    return [RuleGroup(played[0].options.summary(leave_out=("holes",)), played) for played in most_played]


def rule_groups(results: Sequence[Result]) -> list[RuleGroup]:
    """The groups in which one game's results can be summed up, for a player to step through.

    Each way of scoring has its own, the one last played first, so that points never mix with strokes. Where
    it was played under several sets of rules, a group of all of those comes before them.
    """
    scorings = dict.fromkeys(each.spec.record_name for each in reversed(results))
    groups = []
    for name in scorings:
        played = [each for each in results if each.spec.record_name == name]
        sets, title = by_rules(played), Text("All rules")
        if len(scorings) > 1:
            title = (
                Text("All rules for strokes") if played[0].spec.lowest_wins else Text("All rules for points")
            )
        groups += [RuleGroup(title, played), *sets] if len(sets) > 1 else sets
    return groups


def _squared_error(values: Sequence[float]) -> float:
    """The square of the standard error of these values' mean."""
    middle = fmean(values)
    return sum((each - middle) ** 2 for each in values) / (len(values) - 1) / len(values)


def trend(values: Sequence[float]) -> Trend | None:
    """Compares the mean of the latest values with the mean of earlier ones. None if there are too few.

    `values` has one number for each hole played, such as its score, oldest first.
    """
    count = min(RECENT_HOLES, len(values) // 2)
    if count < FEWEST_HOLES:
        return None
    recent, earlier = values[-count:], values[:-count][-EARLIER_HOLES:]
    error = sqrt(_squared_error(recent) + _squared_error(earlier))
    return Trend(fmean(recent), fmean(earlier), count, abs(fmean(recent) - fmean(earlier)) > 2 * error)


def thinned(count: int) -> list[int]:
    """Picks which of `count` items a chart plots: evenly spread indexes, the first and last included."""
    points = min(count, _CHART_POINTS)
    return [round(at * (count - 1) / max(points - 1, 1)) for at in range(points)]


def _handicaps(costs: Sequence[tuple[Result, float]], scale: Scale) -> list[tuple[str, float]]:
    """The points of the handicap's chart: when a match ended, and the handicap after it."""
    ends = [
        at
        for at in range(FEWEST_HOLES, len(costs) + 1)
        if at == len(costs) or costs[at][0] is not costs[at - 1][0]
    ]
    spans = (costs[max(ends[at] - RECENT_HOLES, 0) : ends[at]] for at in thinned(len(ends)))
    return [(span[-1][0].ended, scale.handicap(fmean(cost for _, cost in span))) for span in spans]


def overview(name: str, results: Sequence[Result], summaries: Summaries) -> Overview:
    """Sums up a player's results in the game of this name. They must all be scored in one way."""
    spec = results[0].spec if results else GAMES[name]
    best = min if spec.lowest_wins else max
    finished = [each for each in results if not each.abandoned]
    # Finished holes that have a par count even in a match that was given up, as in the figures against par.
    counted = [each for each in results if each.pars or not each.abandoned]
    holes = [hole[each.player or 0] for each in counted for hole in each.scores]
    costs = counting_costs(finished, summaries)
    figures = [cost for _, cost in costs]
    best_match = None
    if finished:
        usual = Counter(len(each.scores) for each in finished).most_common(1)[0][0]
        best_match = best(score(each) for each in finished if len(each.scores) == usual), usual
    return Overview(
        fmean(holes) if holes else None,
        trend(holes),
        trend(figures),
        handicap(figures),
        best(holes, default=None),
        best_match,
        max((summary.feat for each in finished if (summary := summary_of(each, summaries))), default=None),
        _handicaps(costs, spec.scale) if spec.scale else [],
        [place for each in finished if (place := place_of(each, summaries))],
    )
