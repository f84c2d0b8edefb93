"""What the opponent in a chain game reacts to."""

from collections.abc import Iterator

from golfcards.core.happenings import Happening
from golfcards.games.chain import lines
from golfcards.games.chain.rules import View

LONG_CHAIN, GREAT_CHAIN = 6, 10  # cards; the lines for a great chain name its length


def happenings(before: View, after: View) -> Iterator[Happening]:
    if not after.cards_left:
        yield Happening(lines.CLEARED, after.seat)
    if after.chain == GREAT_CHAIN:
        yield Happening(lines.GREAT_CHAIN, after.seat)
    if after.chain == LONG_CHAIN:
        yield Happening(lines.LONG_CHAIN, after.seat)
