"""Deal numbers and the shuffles that they stand for."""

import random
import re
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date

from golfcards.rules.cards import PACK, RANKS, Card, Cards
from golfcards.rules.errors import quoted

MAX_DEAL = 10**20 - 1
_LAST_SHORT_DEAL = 32000
_RANDOM_DEALS = 10**9 - 1  # short enough to read out to a friend


def check_deal(number: object) -> int:
    if type(number) is not int or not 1 <= number <= MAX_DEAL:
        raise ValueError(f"A deal number is a whole number from 1 up to 20 digits, not {quoted(number)}.")
    return number


def parse_deal(text: str) -> int:
    """A deal number as people paste it: with #, spaces, commas or dashes."""
    plain = unicodedata.normalize("NFKC", text).strip().removeprefix("#").strip()
    digits = re.sub(r"[\s,'’_\-‐-―−]", "", plain)
    if not plain[:1].isdecimal() or not digits.isdecimal() or len(digits) > 40:
        raise ValueError(f"{quoted(text)} is not a deal number. Type up to 20 digits, such as 12345.")
    return check_deal(int(digits))


def deal_after(number: int, steps: int = 1) -> int:
    """The last number is followed by 1."""
    return (number - 1 + steps) % MAX_DEAL + 1


def random_deal() -> int:
    return random.SystemRandom().randint(1, _RANDOM_DEALS)


def daily_deal(day: date) -> int:
    """The first deal of that day's round: the same on every machine."""
    import hashlib  # It loads OpenSSL: 4 MB in every process that would never use it.

    digest = hashlib.sha256(f"golfcards daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:8]) % _RANDOM_DEALS + 1


def _walk(cards: Sequence[Card], pick: Callable[[int], int]) -> Cards:
    deck = list(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = pick(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(reversed(deck))


def shuffled(cards: Sequence[Card], seed: int | str) -> Cards:
    # Only random() is promised to give the same numbers in every Python; shuffle() is not.
    source = random.Random(seed)
    return _walk(cards, lambda size: int(source.random() * size))


def solitaire_deck(number: int) -> Cards:
    """The deck that gives PySolFC's Golf layout of this number."""
    if number > _LAST_SHORT_DEAL:
        return shuffled([rank + suit for suit in "CSHD" for rank in RANKS], number)
    state = number

    def pick(size: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % size

    return _walk(PACK, pick)
