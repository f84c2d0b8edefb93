"""Cards are two-letter strings: a rank and a suit, such as TH. The jokers are XR and XB."""

from typing import TypeVar

Card = str
Cards = tuple[Card, ...]
T = TypeVar("T")

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKERS: Cards = ("XR", "XB")
PACK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
ALL_CARDS = frozenset(PACK + JOKERS)

JOKER, ACE, KING = 0, 1, 13
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_NUMBERS = {letter: number for number, letter in enumerate("X" + RANKS)}


def rank(card: Card) -> int:
    """1 for an Ace, up to 13 for a King; 0 for a joker."""
    return _RANK_NUMBERS[card[0]]


def is_joker(card: Card) -> bool:
    return card[0] == "X"


def is_red(card: Card) -> bool:
    return card[1] in "DHR"


def label(card: Card) -> str:
    """The card as it is written for players, such as 10♥."""
    if is_joker(card):
        return "Joker"
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """The cards, or ranks, with the first of this one taken out."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def replaced(places: tuple[T, ...], at: int, new: T) -> tuple[T, ...]:
    """The places, such as a grid's, with something new in one of them."""
    return (*places[:at], new, *places[at + 1 :])
