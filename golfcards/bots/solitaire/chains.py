"""The chains that can be played on the waste without a draw."""

from collections.abc import Iterator

from golfcards.rules.cards import Card, Cards
from golfcards.rules.solitaire import playable


def chains(columns: tuple[Cards, ...], waste: Card, rules: str) -> Iterator[Cards]:
    """Every chain of one card or more, leftmost first."""
    for card in playable(columns, waste, rules):
        yield (card,)
        for rest in chains(after(columns, (card,)), card, rules):
            yield (card, *rest)


def after(columns: tuple[Cards, ...], chain: Cards) -> tuple[Cards, ...]:
    return tuple(tuple(card for card in column if card not in chain) for column in columns)


def longest(columns: tuple[Cards, ...], waste: Card, rules: str) -> Cards:
    return max(chains(columns, waste, rules), key=len, default=())
