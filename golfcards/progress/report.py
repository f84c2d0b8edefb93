"""The statistics in words: the same lines in the window and on the command line."""

from typing import Any

from golfcards.core.text import number, plural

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


def lines(figures: dict[str, Any]) -> list[Line]:
    matches = figures["matches"]
    listed = [
        ("Finished", f"{matches} ({figures['assisted']} assisted)"),
        ("Abandoned", str(figures["abandoned"])),
        *_best_and_average(figures),
    ]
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


def daily_lines(figures: dict[str, Any]) -> list[Line]:
    latest = [
        (each["date"], f"{number(each['score'])} (par {number(each['par'])})")
        for each in figures["rounds"][:-6:-1]
    ]
    played = [("Rounds", str(len(figures["rounds"]))), ("Streak", plural(figures["streak"], "day"))]
    return played + _best_and_average(figures) + latest
