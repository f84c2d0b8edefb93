"""Finds Solitaire's chains: runs of cards that can be played on the waste without a draw."""

from golfcards.core.cards import ACE, KING, Card, Cards
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.solitaire.rules import last_cards


def only_neighbours(rules: str) -> dict[int, int]:
    """Maps Ace to 2 and King to Queen: the only rank on which each of the two can be played.

    The map is empty under the "wrap" rules, where Ace and King also fit on each other.
    """
    return {} if rules == "wrap" else {ACE: ACE + 1, KING: KING - 1}


def after(columns: tuple[Cards, ...], chain: Cards) -> tuple[Cards, ...]:
    """The columns as they are once the cards in `chain` have been played from them."""
    return tuple(tuple(card for card in column if card not in chain) for column in columns)


def _under(columns: tuple[Cards, ...], card: Card) -> Cards:
    return next(column[: column.index(card)] for column in columns if card in column)


FINDER = ChainFinder(last_cards, after, _under)
chains, longest = FINDER.chains, FINDER.longest
