"""Reads board text: a Golf Solitaire deal or position as other solvers write it, and as people type it."""

import re

from golfcards.core.cards import PACK, Cards
from golfcards.core.errors import Explained
from golfcards.core.messages import Text
from golfcards.games.chain.board_reading import HEADING, card_of, cleaned, line_place, located
from golfcards.games.solitaire.board_draft import Draft
from golfcards.games.solitaire.board_json import json_start, parse_json_boards
from golfcards.games.solitaire.options import Options
from golfcards.games.solitaire.rules import COLUMNS, Hole

_COLUMN_MARK = re.compile(r"\s*:")
_END_MARK = re.compile(r"\s*\[END\s+BOARD\]", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;]+")


def moves_played(hole: Hole) -> int:
    """How many moves were made to reach a position that was read from a board's text.

    Such a text lists only the top card of the waste, so one card of the 52 is missing for each move made.
    """
    return len(PACK) - len(hole.cards())


def deck_of(hole: Hole) -> Cards:
    """The order of the deck that deals this hole. No move may have been played in the hole yet."""
    rows = zip(*hole.columns, strict=True)
    return (*(card for row in rows for card in row), hole.waste, *hole.stock)


def resembles_board(text: str) -> bool:
    """Whether the text seems meant as a board: it has JSON, or the heading of a pile."""
    lines = list(map(cleaned, text.splitlines()))
    headings = filter(None, map(HEADING.match, lines))
    return any(heading["colon"] for heading in headings) or json_start("\n".join(lines)) is not None


def _text_boards(lines: list[str], options: Options) -> list[Hole]:
    """Reads the boards that these lines give as plain text. JSON boards are read elsewhere."""
    holes: list[Hole] = []
    draft = None
    first_line = last_line = 0
    for number, line in enumerate(lines, 1):
        heading, column_mark = HEADING.match(line), _COLUMN_MARK.match(line)
        prefix = heading or column_mark
        words = _WORD.findall(line, prefix.end() if prefix else 0)
        if not (words or prefix) or line.lstrip().startswith("#"):
            continue
        if draft is None:
            cards = sum(card_of(word) is not None for word in words)
            has_colon = heading["colon"] if heading else column_mark and not words
            # Between boards, a line that is mostly words is a title, even "Stock market" or "As dealt".
            if cards * 2 <= len(words) and not has_colon:
                continue
            if holes and not heading:
                # Translators: 'Talon:' is typed as it stands.
                problem = Text("cards follow a complete board. A new one starts with 'Talon:'.")
                raise Explained(located(line_place(number), problem))
            draft, first_line = Draft(), number
        next_board_begins = heading and (draft.stock if heading["stock"] else draft.waste) is not None
        if next_board_begins or _END_MARK.match(line):
            break  # The board is unfinished: finish() says what it lacks.
        place, last_line = line_place(number), number
        if heading and heading["stock"]:
            draft.set_stock(place, words)
        elif heading:
            draft.set_waste(place, words)
        else:
            draft.add_column(place, words)
            if column_mark:
                draft.marked_as_position = True
        if draft.stock is not None and draft.waste is not None and len(draft.columns) == COLUMNS:
            holes.append(draft.finish(line_place(first_line, last_line), options))
            draft = None
    if draft is not None:
        holes.append(draft.finish(line_place(first_line, last_line), options))
    return holes


def parse_boards(text: str, options: Options) -> list[Hole]:
    """Reads every board in the text. Each is a whole deal, or a game in progress without its played cards.

    Plain-text boards may be followed by JSON ones, as the solver Solvitaire writes them. A mistake raises
    Explained, with a message that says where in the text the mistake is.
    """
    text = "\n".join(map(cleaned, text.splitlines()))
    start = json_start(text)
    holes = _text_boards(text[:start].splitlines(), options)
    if start is not None:
        holes += parse_json_boards(text, start, options)
    if not holes:
        raise Explained(
            Text("There is no board. One has a 'Talon:' line, a 'Foundations:' line and seven columns.")
        )
    return holes
