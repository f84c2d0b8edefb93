"""Finds the cards that a message speaks of, from what fills its blanks."""

from collections.abc import Sequence

from golfcards.core.card_words import card_label, card_name, rank_name
from golfcards.core.cards import JOKER, JOKERS, KING, PACK, Card, rank
from golfcards.core.messages import Fact, Wording, Words

_CARDS: dict[Words, Card] = {words: card for card in PACK for words in (card_label(card), card_name(card))}
_RANKS: dict[Words, int] = {rank_name(number): number for number in range(KING + 1)}
_MOST_OF_A_RANK = 4  # Marks on more cards than this would point at nothing.


def named_cards(message: Wording, in_sight: Sequence[Card]) -> set[Card]:
    """Those of the cards in sight that the message names.

    A rank stands for cards only in a message that names no card outright, since beside a card it often means
    unseen ones. "The 7", like "the Joker", stands for a card only if no other could be meant. A fact
    also names the cards of each tuple that it implies, so that "three 8s" can say which, and any joker
    that it implies, since both jokers have one name.
    """
    mentions = list(message.mentions())
    outright = {_CARDS[words] for words, _ in mentions if words in _CARDS}
    if isinstance(message, Fact):
        lists = (each for each in message.implied() if type(each) is tuple)
        outright.update(card for each in lists for card in each if card in in_sight)
        outright.update(each for each in message.implied() if each in JOKERS)
    found = outright.intersection(in_sight)
    for words, form in mentions:
        if words in _RANKS and (_RANKS[words] == JOKER or not outright):
            cards = [card for card in in_sight if rank(card) == _RANKS[words]]
            found.update(cards if len(cards) <= (_MOST_OF_A_RANK if form else 1) else ())
    return found
