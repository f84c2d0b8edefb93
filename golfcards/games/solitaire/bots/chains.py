"""The chains that can be played on the waste without a draw."""

from collections.abc import Iterator

from golfcards.core.cards import ACE, KING, Card, Cards
from golfcards.games.solitaire.rules import playable


def only_neighbours(rules: str) -> dict[int, int]:
    """Each rank that fits on just one other rank, with that rank."""
    return {} if rules == "wrap" else {ACE: ACE + 1, KING: KING - 1}


def chains(columns: tuple[Cards, ...], waste: Card, rules: str) -> Iterator[Cards]:
    """Every chain of one card or more, leftmost first. Of those that leave the same position, only one."""
    seen = set()

    def extend(columns: tuple[Cards, ...], waste: Card, chain: Cards) -> Iterator[Cards]:
        for card in playable(columns, waste, rules):
            left = after(columns, (card,))
            if (left, card[0]) not in seen:
                seen.add((left, card[0]))
                yield (*chain, card)
                yield from extend(left, card, (*chain, card))

    return extend(columns, waste, ())


def after(columns: tuple[Cards, ...], chain: Cards) -> tuple[Cards, ...]:
    return tuple(tuple(card for card in column if card not in chain) for column in columns)


def longest(columns: tuple[Cards, ...], waste: Card, rules: str) -> Cards:
    return max(chains(columns, waste, rules), key=len, default=())
