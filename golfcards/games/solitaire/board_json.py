"""Golf Solitaire boards in Solvitaire's JSON."""

import json
import re
from collections.abc import Iterator

from golfcards.games.solitaire.board_draft import Draft
from golfcards.games.solitaire.rules import COLUMNS, Hole, Options

_START = re.compile(r'^[ \t]*(?:\[\s*)?\{\s*"', re.MULTILINE)
_GAP = re.compile(r"\s*")


def json_start(text: str) -> int | None:
    """Where the first line that opens a JSON object begins, if there is one."""
    found = _START.search(text)
    return found.start() if found else None


def _values(text: str, position: int) -> Iterator[object]:
    """JSON values that follow one another, with the items of a list taken one by one."""
    decoder = json.JSONDecoder(parse_int=str)  # Python refuses an integer of thousands of digits.
    while (gap := _GAP.match(text, position)) and gap.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise ValueError(
                f"Line {error.lineno}: the JSON is damaged at character {error.colno}."
            ) from None
        except RecursionError:
            raise ValueError("The JSON is nested too deeply to be a board.") from None
        yield from value if isinstance(value, list) else [value]


def _hole(value: object, name: str, options: Options) -> Hole:
    match value:
        case {"tableau piles": list(columns), "stock": list(stock), "hole": str(waste)}:
            if len(columns) != COLUMNS or not all(isinstance(column, list) for column in columns):
                raise ValueError(f'{name.capitalize()}: "tableau piles" must be {COLUMNS} lists of cards.')
            draft = Draft()
            for number, column in enumerate(columns, 1):
                draft.add_column(f"{name}, pile {number}", column)
            draft.set_stock(f'{name}, "stock"', stock[::-1])  # Solvitaire draws the last card first.
            draft.set_waste(f'{name}, "hole"', [waste])
            return draft.finish(name.capitalize(), options)
    raise ValueError(
        f'{name.capitalize()}: a board in JSON has lists "tableau piles" and "stock", and a card "hole".'
    )


def parse_json_boards(text: str, start: int, options: Options) -> list[Hole]:
    """Every board from that place in the text on. A mistake is a ValueError that names the pile."""
    return [_hole(value, f"board {number}", options) for number, value in enumerate(_values(text, start), 1)]
