"""Board text: a TriPeaks deal as solvers publish it, which is its 52 cards in deck order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from golfcards.core.cards import PACK, Card, Cards
from golfcards.core.errors import quoted
from golfcards.core.text import plural
from golfcards.games.chain.board_words import HEADING, card_of, mistake, take_card, visible
from golfcards.games.tripeaks.rules import PLACES, Hole, Options, deal

_WORD = re.compile(r"""[^\s,;:"'“”‘’`\[\]()]+""")  # A board is often copied from a program's string or list.
_UNKNOWN = ("??", "?", "0")  # what solvers write for a card that has not turned up
_ORDER = "A board is the 28 cards of the peaks, then the waste card, then the stock."


class _Line(NamedTuple):
    number: int
    words: list[str]  # without a label, such as "Stock:" or "Deal 5:"
    heading: re.Match[str] | None


def _are_mostly_cards(words: list[str]) -> bool:
    return 2 * sum(card_of(word) is not None or word in _UNKNOWN for word in words) > len(words)


def _lines(text: str) -> Iterator[_Line]:
    """Those that are neither blank nor comments."""
    for number, line in enumerate(map(visible, text.splitlines()), 1):
        heading = HEADING.match(line)
        label, colon, rest = line.partition(":")
        if line.lstrip().startswith("#"):
            continue
        if colon and not _are_mostly_cards(_WORD.findall(label)):
            line = rest
        elif heading:
            line = line[heading.end() :]
        if words := _WORD.findall(line):
            yield _Line(number, words, heading)


def resembles_board(text: str) -> bool:
    return any(_are_mostly_cards(line.words) for line in _lines(text))


def moves_played(_hole: Hole) -> int:
    """Always 0, since a board is a whole deal."""
    return 0


def deck_of(hole: Hole) -> Cards:
    return (*hole.tableau, hole.waste, *hole.stock)


def _check_heading(line: _Line, cards_before: int) -> None:
    """A heading must agree with the order. Some solvers count the first waste card into the stock."""
    if line.heading:
        proper = (len(PLACES), len(PLACES) + 1) if line.heading["stock"] else (len(PLACES),)
        if cards_before not in proper:
            name = quoted(line.heading[0].strip())
            raise ValueError(f"Line {line.number}: {name} follows {plural(cards_before, 'card')}. {_ORDER}")


def _starts_another_board(line: _Line) -> bool:
    """Whether the line is a whole board, or the title of one."""
    is_title = len(line.words) > 1 and not any(card_of(word) or word in _UNKNOWN for word in line.words)
    return is_title or len(line.words) >= len(PACK)


def parse_boards(text: str, options: Options) -> list[Hole]:
    """Every board in the text. A mistake is a ValueError that names the line."""
    holes: list[Hole] = []
    places: dict[Card, str] = {}  # the board so far, in deck order
    first = last = 0
    for line in _lines(text):
        if not places and not _are_mostly_cards(line.words):
            continue  # A title.
        if places and _starts_another_board(line):
            break
        first, last = first if places else line.number, line.number
        _check_heading(line, len(places))
        for word in line.words:
            if word in _UNKNOWN:
                raise ValueError(f"Line {last}: {quoted(word)} is an unknown card. All 52 must be known.")
            take_card(word, f"line {last}", places)
        if len(places) == len(PACK):
            holes.append(deal(options, 0, tuple(places)))
            places = {}
    if places:
        where = f"Line {last}" if first == last else f"Lines {first} to {last}"
        raise mistake(f"{where}: the board has {plural(len(places), 'card')}, not {len(PACK)}.", places)
    if not holes:
        raise ValueError(f"There is no board. {_ORDER}")
    return holes
