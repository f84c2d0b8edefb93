"""golfcards solve: par and a best line for Golf Solitaire deals."""

import argparse
import json
import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm

from golfcards.arena.intervals import share_of
from golfcards.cli import UsageError
from golfcards.cli.deal_list import parse_deal_list
from golfcards.core.cards import PACK, label
from golfcards.core.text import decode, plural
from golfcards.games.solitaire.board_text import is_whole_deal, parse_boards
from golfcards.games.solitaire.rules import Hole, Options
from golfcards.games.solitaire.solver import Solution, numbered_hole, solve

MAX_BYTES = 1_000_000

# Where a board came from, as it goes into the JSON, and the board.
Board = tuple[dict[str, Any], Hole]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="*", help="board text or Solvitaire's JSON; - is standard input"
    )
    parser.add_argument(
        "--deals", metavar="LIST", action="append", help="deal numbers and ranges, such as 7 or 1-3,7"
    )
    for option in Options.describe():
        if option.name != "holes":
            values = [choice.value for choice in option.choices]
            parser.add_argument(
                f"--{option.name}", choices=values, default=option.default, help="default: %(default)s"
            )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _read(name: str) -> str:
    if name != "-":
        with open(name, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    else:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_BYTES:
        raise ValueError("It is over 1 MB, which is too much for board text.")
    text = decode(data)
    if not text.strip():
        raise ValueError("It is empty.")
    return text


def _boards_in(name: str, options: Options) -> list[Board]:
    where = "standard input" if name == "-" else name
    try:
        holes = parse_boards(_read(name), options)
    except OSError as error:
        raise UsageError(f"{where}: {error.strerror or 'It cannot be read'}.") from None
    except ValueError as error:
        raise UsageError(f"{where}: {error}") from None
    boards = []
    for number, hole in enumerate(holes, 1):
        source: dict[str, Any] = {"file": name, "board": number}
        if not is_whole_deal(hole):  # Each move buries one card.
            source["played"] = len(PACK) - len(hole.cards())
        boards.append((source, hole))
    return boards


def _boards(arguments: argparse.Namespace) -> tuple[Iterable[Board], int]:
    """The boards and their count. Every file is read first, so that a mistake shows before any result."""
    options = Options(rules=arguments.rules, bonus=arguments.bonus)
    if (arguments.deals is None) == (not arguments.files):
        raise UsageError("Give either --deals N or A-B, or board files (- is standard input).")
    if arguments.files:
        boards = [board for name in arguments.files for board in _boards_in(name, options)]
        return boards, len(boards)
    try:
        spans, notes = parse_deal_list(", ".join(arguments.deals))
    except ValueError as error:
        raise UsageError(str(error)) from None
    for note in notes:
        print("golfcards:", note, file=sys.stderr)
    deals = (({"deal": number}, numbered_hole(number, options)) for span in spans for number in span)
    return deals, sum(span.stop - span.start for span in spans)  # len() overflows on a long range.


def _in_words(source: dict[str, Any], solution: Solution) -> str:
    if "deal" in source:
        name = f"Deal {source['deal']}"
    else:
        name = f"Board {source['board']}" + ("" if source["file"] == "-" else f" of {source['file']}")
    if "played" in source:
        name += f", after {plural(source['played'], 'move')}"
    line = " ".join(move if move == "draw" else label(move.split()[1]) for move in solution.moves)
    try:
        line.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:  # Without its suit symbols the line would be useless.
        line = line.translate(str.maketrans("♣♦♥♠", "CDHS"))
    return f"{name}: par {solution.par}: {line or 'no moves'}"


def _summary(pars: list[int]) -> str:
    cleared = [float(par <= 0) for par in pars]
    share = share_of(cleared)
    interval = "" if share.low is None else f", 95% interval {share.low:.1%} to {share.high:.1%}"
    return (
        f"{sum(cleared):,.0f} of {len(pars):,} can be cleared ({share.mean:.1%}{interval}). "
        f"Mean par: {sum(pars) / len(pars):.2f}."
    )


def run(arguments: argparse.Namespace) -> int:
    boards, count = _boards(arguments)
    pars = []
    # disable=None shows the bar on a terminal only.
    with tqdm(total=count, unit="deal", leave=False, disable=True if count == 1 else None) as bar:
        for source, hole in boards:
            solution = solve(hole)
            pars.append(solution.par)
            result = {**source, "par": solution.par, "moves": solution.moves}
            line = json.dumps(result) if arguments.json else _in_words(source, solution)
            if sys.stdout.isatty():
                bar.write(line)  # above the bar
            else:
                print(line, flush=True)
            bar.update()
    print(_summary(pars), file=sys.stderr)
    return 0
