"""Chains, ranks and amounts in words, for the blanks of the coach's reasons."""

from golfcards.core.card_words import card_label, card_labels, rank_name
from golfcards.core.cards import Cards
from golfcards.core.messages import Counted, Joined, Text, TextFor, Wording
from golfcards.core.phrases import either, in_letters

LONGEST_WRITTEN = 7  # cards written out, of a chain that a reason is about
_LONGEST_MOVE = 4  # and of one that only says which move is meant


def written(chain: Cards, most: int = LONGEST_WRITTEN) -> Wording:
    """A chain as it is written in a sentence: "5♣–6♦–7♣". One of over `most` cards loses its middle."""
    if len(chain) <= most:
        return card_labels(chain, "–")
    return Joined("–", (card_labels(chain[: most - 2], "–"), "…", card_label(chain[-1])))


def as_move(chain: Cards) -> Wording:
    """A chain written just fully enough to tell which move is meant."""
    return written(chain, _LONGEST_MOVE)


def only(count: int) -> Wording:
    """A small number of cards, as in "with only two still to come"."""
    if not count:
        return TextFor("how many cards", "none")
    # Translators: a number of cards, as in "only two".
    return Text("only {number}", number=in_letters(count))


def cards_amount(count: int) -> Wording:
    # Translators: an amount, as in "two cards".
    return Counted("{number} card", "{number} cards", count, number=in_letters(count))


def any_rank(numbers: tuple[int, ...]) -> Wording:
    """These ranks joined with "or". In the form `a`, that is "a 7 or a 9"."""
    return either(map(rank_name, numbers))
