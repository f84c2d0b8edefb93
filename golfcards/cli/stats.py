"""golfcards stats: the figures of the statistics screen."""

import argparse
import json
import sys
from datetime import date

from golfcards.games import GAMES
from golfcards.progress import report, stats
from golfcards.storage.folders import data_folder
from golfcards.storage.history import History, Unreadable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--unassisted", action="store_true", help="leave out matches with undo or hints")


def run(arguments: argparse.Namespace) -> int:
    history = History(data_folder() / "history")
    try:
        results, assisted = history.results(), not arguments.unassisted
    except Unreadable as error:
        print("golfcards:", error, file=sys.stderr)
        return 1
    if history.damaged:
        print(
            "golfcards: the history is damaged. These are the matches that can be recovered.", file=sys.stderr
        )
    else:
        for notice in history.notices:
            print("golfcards:", notice, file=sys.stderr)
    groups = stats.groups(results, assisted)
    daily = stats.daily_figures(results, date.today(), assisted)
    if arguments.json:
        print(json.dumps({"games": list(map(stats.figures, groups)), "daily": daily}))
        return 0
    sections = [
        (
            f"{GAMES[group.game].title_for(group.options)} ({group.options.summary()})",
            report.lines(stats.figures(group)),
        )
        for group in groups
    ]
    if daily["rounds"]:
        sections.append(("Daily rounds", report.daily_lines(daily)))
    blocks = [
        "\n".join([title, *(f"  {name:<22}{value}" for name, value in lines)]) for title, lines in sections
    ]
    print("\n\n".join(blocks) or "No matches yet.")
    return 0
