"""The statistics in words: the same lines in the window and on the command line."""

from typing import Any

from golfcards.core.spec import GameSpec
from golfcards.core.text import number, plural
from golfcards.progress.handicap import FEWEST_HOLES
from golfcards.progress.overview import Overview, Trend

Line = tuple[str, str]


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "–"


def _decimal(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}".replace("-", "−")


def _streak(streak: dict[str, int]) -> str:
    return f"{streak['current']} now, {streak['longest']} at best"


def _best_and_average(figures: dict[str, Any]) -> list[Line]:
    best = "–" if figures["best"] is None else number(figures["best"])
    return [("Best score", best), ("Average score", _decimal(figures["average"]))]


def _counts(figures: dict[str, Any]) -> list[Line]:
    return [
        ("Finished", f"{figures['matches']} ({figures['assisted']} assisted)"),
        ("Abandoned", str(figures["abandoned"])),
    ]


def _outcomes(figures: dict[str, Any]) -> list[Line]:
    matches, listed = figures["matches"], []
    if "against" in figures:
        listed += [("Wins", _share(figures["wins"], matches)), ("Winning streak", _streak(figures["streak"]))]
        return listed + [
            (f"Wins against {level}", _share(tally["wins"], tally["matches"]))
            for level, tally in figures["against"].items()
            if tally["matches"]
        ]
    if tally := figures.get("opponents"):
        listed.append(("Wins against opponents", _share(tally["wins"], tally["matches"])))
    if "over_par" not in figures:
        return listed
    return [
        *listed,
        ("Rounds in par", _share(figures["wins"], matches)),
        ("Holes in par", _share(figures["holes_in_par"], figures["holes"])),
        ("Holes cleared", _share(figures["holes_cleared"], figures["holes"])),
        ("Over par, a hole", _decimal(figures["over_par"])),
        ("Par holes in a row", _streak(figures["par_streak"])),
    ]


def lines(figures: dict[str, Any]) -> list[Line]:
    """For the matches under one set of options."""
    return [*_counts(figures), *_best_and_average(figures), *_outcomes(figures)]


def _lately(trend: Trend) -> str:
    return f"{_decimal(trend.recent)} lately, {_decimal(trend.earlier)} before"


def overview_lines(spec: GameSpec, figures: dict[str, Any], seen: Overview) -> list[Line]:
    """For matches of any length, whose totals can't be compared."""
    word = spec.hole_word
    listed = [(f"Score in a {word}", _lately(seen.scores) if seen.scores else _decimal(seen.average))]
    if seen.handicap is not None and spec.scale:
        listed.append(("Handicap", f"{seen.handicap:.1f}, like level {spec.scale.level_for(seen.handicap)}"))
    if seen.best_hole is not None and seen.best_match:
        total, holes = seen.best_match
        listed.append((f"Best {word}", number(seen.best_hole)))
        if holes > 1:
            listed.append((f"Best match of {holes} {word}s", number(total)))
    if seen.feat is not None and spec.feat:
        listed.append((spec.feat.title, str(seen.feat)))
    return [*listed, *_counts(figures), *_outcomes(figures)]


def headline(spec: GameSpec, seen: Overview) -> str:
    """It goes by the cost of decisions, which the luck of the cards hardly moves."""
    word, trend = spec.hole_word, seen.costs
    if not (trend and spec.scale):
        needed = 2 * FEWEST_HOLES
        return (
            f"After {needed} {word}s without help, the coach can say if you are improving."
            if spec.scale
            else ""
        )
    outcome = "Holding steady"
    if trend.is_clear:
        outcome = "You are getting better" if trend.recent < trend.earlier else "Your form has dipped"
    cost = f"{spec.scale.amount(trend.recent)} in each of the last {trend.holes} {word}s"
    return f"{outcome}: your decisions cost {cost}, and {_decimal(trend.earlier)} before."


def daily_lines(figures: dict[str, Any]) -> list[Line]:
    latest = [
        (
            each["date"],
            number(each["score"]) + ("" if each["par"] is None else f" (par {number(each['par'])})"),
        )
        for each in figures["rounds"][:-6:-1]
    ]
    played = [("Rounds", str(len(figures["rounds"]))), ("Streak", plural(figures["streak"], "day"))]
    return played + _best_and_average(figures) + latest
