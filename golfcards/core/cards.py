"""Cards are two-letter strings: a rank and a suit, such as TH. The jokers are XR and XB."""

from collections.abc import Iterable

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKERS: Cards = ("XR", "XB")
PACK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
ALL_CARDS = frozenset(PACK + JOKERS)

JOKER, ACE, KING = 0, 1, 13
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_NUMBERS = {letter: number for number, letter in enumerate("X" + RANKS)}
_RANK_NAMES = ("Joker", "Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")


def rank(card: Card) -> int:
    """1 for an Ace, up to 13 for a King; 0 for a joker."""
    return _RANK_NUMBERS[card[0]]


def is_joker(card: Card) -> bool:
    return card[0] == "X"


def is_red(card: Card) -> bool:
    return card[1] in "DHR"


def rank_name(number: int) -> str:
    return _RANK_NAMES[number]


def a_rank(number: int) -> str:
    """A rank with its article: "an 8", "a Queen"."""
    return f"{'an' if number in (ACE, 8) else 'a'} {rank_name(number)}"


def label(card: Card) -> str:
    """The card as it is written for players, such as 10♥."""
    if is_joker(card):
        return "Joker"
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def without(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
