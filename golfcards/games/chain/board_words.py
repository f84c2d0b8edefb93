"""How cards are written on a board that comes from another solver or from a person, in any chain game."""

import re
import unicodedata
from collections.abc import Container

from golfcards.core.cards import PACK, SUIT_SYMBOLS, Card, label
from golfcards.core.errors import quoted

HEADING = re.compile(r"\s*(?:(?P<stock>talon|stock)|foundations?|waste)\s*(?P<colon>:?)", re.IGNORECASE)
_SUITS = str.maketrans("".join(SUIT_SYMBOLS.values()) + "♧♢♡♤", "".join(SUIT_SYMBOLS) * 2)
_DECORATION = re.compile(r"\x1b\[[0-9;]*m|^\s*```\w*")  # a terminal's colours, a Markdown fence
_MOST_CARDS_LISTED = 10


def visible(line: str) -> str:
    """Without decoration or unseen marks: byte order marks, zero-width spaces, emoji selectors, Ctrl+Z."""
    line = unicodedata.normalize("NFKC", _DECORATION.sub("", line)).replace("\u200b", " ")
    return "".join(
        each for each in line if each not in "\ufe0e\ufe0f\x1a" and unicodedata.category(each) != "Cf"
    )


def card_of(word: object) -> Card | None:
    if not isinstance(word, str):
        return None
    card = word.strip().upper().translate(_SUITS).replace("10", "T")
    return card if card in PACK else None


def take_card(word: object, place: str, places: dict[Card, str]) -> Card:
    """Reads a card, and notes its place, such as "line 3". An unknown or doubled one is a ValueError."""
    where = place.capitalize()
    if (card := card_of(word)) is None:
        raise ValueError(f"{where}: {quoted(word)} is not a card. Write cards like 7H, 10S or K♦.")
    if card in places:
        other = "" if places[card] == place else f" It is also on {places[card]}."
        raise ValueError(f"{where}: {label(card)} is there twice.{other}")
    places[card] = place
    return card


def mistake(problem: str, found: Container[Card], advice: str = "") -> ValueError:
    """An error that also lists the cards that the board lacks, if there are any."""
    missing = [label(card) for card in PACK if card not in found]
    if not missing:
        return ValueError(problem)
    if len(missing) > _MOST_CARDS_LISTED:
        missing[_MOST_CARDS_LISTED:] = ["…"]
    return ValueError(f"{problem} Missing: {' '.join(missing)}. {advice}".rstrip())
