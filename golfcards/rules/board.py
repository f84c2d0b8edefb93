"""Board text: a Golf Solitaire deal as other solvers write it, and as people type it."""

import re
import unicodedata
from dataclasses import dataclass, field

from golfcards.rules.cards import PACK, SUIT_SYMBOLS, Card, Cards, label
from golfcards.rules.errors import quoted
from golfcards.rules.solitaire import COLUMNS, ROWS, TABLEAU, Hole, Options

_STOCK = len(PACK) - TABLEAU - 1
_SUITS = str.maketrans("".join(SUIT_SYMBOLS.values()) + "♧♢♡♤", "".join(SUIT_SYMBOLS) * 2)
_HEADING = re.compile(r"\s*(?:(talon|stock)|foundations?|waste)\s*(:?)", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;]+")


def _card(word: str) -> Card | None:
    card = word.upper().translate(_SUITS).replace("10", "T")
    return card if card in PACK else None


def _visible(line: str) -> str:
    """Without the marks that nobody sees: byte order marks, zero-width spaces, emoji selectors, Ctrl+Z."""
    line = unicodedata.normalize("NFKC", line).replace("\u200b", " ")
    return "".join(
        each for each in line if each not in "\ufe0e\ufe0f\x1a" and unicodedata.category(each) != "Cf"
    )


@dataclass
class _Draft:
    """A board while it is being read."""

    first_line: int
    last_line: int = 0
    stock: Cards | None = None
    waste: Cards | None = None
    columns: list[Cards] = field(default_factory=list)
    lines: dict[Card, int] = field(default_factory=dict)  # where each card was
    wrong_size: str | None = None

    @property
    def is_full(self) -> bool:
        return self.stock is not None and self.waste is not None and len(self.columns) == COLUMNS

    def read(self, number: int, words: list[str], what: str, size: int) -> Cards:
        cards = []
        for word in words:
            if (card := _card(word)) is None:
                raise ValueError(
                    f"Line {number}: {quoted(word)} is not a card. Write cards like 7H, 10S or K♦."
                )
            if card in self.lines:
                first = "this line" if self.lines[card] == number else f"line {self.lines[card]}"
                raise ValueError(f"Line {number}: {label(card)} is there twice. It is also on {first}.")
            self.lines[card] = number
            cards.append(card)
        # Reported at the end, when it is known which cards are missing.
        if len(cards) != size and self.wrong_size is None:
            self.wrong_size = (
                f"Line {number}: {what} has {len(cards)} card{'s' * (len(cards) != 1)}, not {size}."
            )
        self.last_line = number
        return tuple(cards)

    def finish(self, options: Options) -> Hole:
        where = f"Lines {self.first_line} to {self.last_line}: the board has"
        if self.stock is None:
            raise ValueError(f"{where} no 'Talon:' line.")
        if self.waste is None:
            raise ValueError(f"{where} no 'Foundations:' line.")
        if self.wrong_size or not self.is_full:
            problem = self.wrong_size or f"{where} {len(self.columns)} columns, not {COLUMNS}."
            missing = [label(card) for card in PACK if card not in self.lines]
            listed = " ".join(missing[:10]) + " …" * (len(missing) > 10)
            raise ValueError(f"{problem} Missing: {listed}." if missing else problem)
        return Hole(options, tuple(self.columns), self.waste, self.stock)


def parse_boards(text: str, options: Options) -> list[Hole]:
    """Every board in the text. A mistake is a ValueError that names the line."""
    holes: list[Hole] = []
    draft = None
    for number, raw in enumerate(text.splitlines(), 1):
        line = _visible(raw)
        heading = _HEADING.match(line)
        words = _WORD.findall(line, heading.end() if heading else 0)
        cards = sum(_card(word) is not None for word in words)
        if not (words or heading) or line.lstrip().startswith("#"):
            continue
        # Between boards, a line that is mostly words is a title, even "Stock market" or "As dealt".
        is_title = cards * 2 <= len(words) and not (heading and heading[2])
        if draft is None and is_title:
            continue
        if draft is None and holes and not heading:
            raise ValueError(f"Line {number}: cards follow a complete board. A new one starts with 'Talon:'.")
        draft = draft or _Draft(number)
        if heading and (draft.stock if heading[1] else draft.waste) is not None:
            draft.finish(options)  # The next board has begun, so this says what the last one lacks.
        if heading and heading[1]:
            draft.stock = draft.read(number, words, "the talon", _STOCK)
        elif heading:
            draft.waste = draft.read(number, words, "the foundation", 1)
        else:
            draft.columns.append(draft.read(number, words, "the column", ROWS))
        if draft.is_full:
            holes.append(draft.finish(options))
            draft = None
    if draft is not None:
        draft.finish(options)
    if not holes:
        raise ValueError(
            "There is no board. One has a 'Talon:' line, a 'Foundations:' line and seven columns."
        )
    return holes
