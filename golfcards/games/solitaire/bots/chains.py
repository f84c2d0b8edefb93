"""Finds Solitaire's chains: runs of cards that can be played on the waste without a draw."""

from golfcards.core.cards import ACE, KING, Cards
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.solitaire.rules import last_cards


def only_neighbours(rules: str) -> dict[int, int]:
    """Each rank that fits on just one other rank, with that rank."""
    return {} if rules == "wrap" else {ACE: ACE + 1, KING: KING - 1}


def after(columns: tuple[Cards, ...], chain: Cards) -> tuple[Cards, ...]:
    """The columns without the chain's cards."""
    return tuple(tuple(card for card in column if card not in chain) for column in columns)


FINDER = ChainFinder(last_cards, after)
chains, longest = FINDER.chains, FINDER.longest
