"""Looks up a bouquet's score. tools/training/bouquet_scores.py writes the table from the rules.

A bouquet's *key* counts its cards of each kind, in two bits a kind, so twins give the same key.
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations
from math import comb

from golfcards.games.bouquet.bots.bits import BOTH_TWINS, CARDS, FIRST_TWINS, KINDS, cards_in
from golfcards.games.bouquet.rules.scoring import BOUQUET_SIZE

TOP_SCORE = 7
NO_CARD = KINDS  # pads a bouquet of fewer than five
ROW = KINDS + 1
_ROW_KINDS = BOUQUET_SIZE - 1  # All but the last kind of a bouquet choose the row.
TABLE_FILE = "scores.bin"


def key_of(cards: int) -> int:
    """The key of a set of cards: how many it has of each kind."""
    return (cards & FIRST_TWINS) + (cards >> 1 & FIRST_TWINS)


def row_number(four: Sequence[int]) -> int:
    """The table's row for four sorted kinds. It holds their score with each fifth kind."""
    return sum(comb(kind + place, place + 1) for place, kind in enumerate(four))


@cache
def _table() -> bytes:
    return zlib.decompress(files("golfcards.games.bouquet.bots").joinpath(TABLE_FILE).read_bytes())


def _kinds(key: int) -> list[int]:
    return [bit >> 1 for bit in cards_in(key) for _ in range(1 + (bit & 1))]


def _row(kinds: list[int]) -> bytes:
    start = ROW * row_number(kinds + [NO_CARD] * (_ROW_KINDS - len(kinds)))
    return _table()[start : start + ROW]


@lru_cache(maxsize=1 << 15)
def points(key: int) -> int:
    """The score of the best five cards of the bouquet with this key."""
    kinds = _kinds(key)
    if len(kinds) > BOUQUET_SIZE:
        return max(points(key - (1 << 2 * kind)) for kind in kinds)
    return _row(kinds[:_ROW_KINDS])[kinds[-1] if len(kinds) == BOUQUET_SIZE else NO_CARD]


@lru_cache(maxsize=1 << 15)
def outs(key: int) -> int:
    """The cards whose picking would bring the bouquet to each score: one mask a score, end to end."""
    kinds, masks = _kinds(key), 0
    if len(kinds) >= BOUQUET_SIZE:
        for kind in kinds:
            masks |= outs(key - (1 << 2 * kind))
        return masks
    for kind, score in enumerate(_row(kinds)[:KINDS]):
        masks |= _UP_TO[score] << 2 * kind
    return masks


# By score: the cards of kind 0, in the mask for that score and in each one below it.
_UP_TO = [sum(BOTH_TWINS << CARDS * level for level in range(score + 1)) for score in range(TOP_SCORE + 1)]


def score_of(cards: int) -> int:
    return points(key_of(cards))


def fives(cards: int) -> list[int]:
    """Each bouquet that could be kept of these cards."""
    if cards.bit_count() <= BOUQUET_SIZE:
        return [cards]
    return [sum(five) for five in combinations([1 << card for card in cards_in(cards)], BOUQUET_SIZE)]
