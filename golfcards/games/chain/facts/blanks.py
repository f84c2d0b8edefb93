"""Chains, ranks and amounts in words, for the blanks of the coach's reasons."""

from golfcards.core.card_words import card_label, card_labels, rank_name
from golfcards.core.cards import Cards
from golfcards.core.messages import Counted, Text, TextFor, Wording
from golfcards.core.phrases import either, in_letters

LONGEST_WRITTEN = 7  # cards written out, of a chain that a reason is about
_LONGEST_MOVE = 3  # and of one that only says which move is meant


def written(chain: Cards, most: int = LONGEST_WRITTEN) -> Wording:
    """A chain in a sentence: "5♣–6♦–7♣", or by its ends if it has over `most` cards."""
    if len(chain) <= most:
        return card_labels(chain, "–")
    # Translators: a name for a long chain, as in "after the chain from 5♣ to 9♥".
    return Text("the chain from {first} to {last}", first=card_label(chain[0]), last=card_label(chain[-1]))


def as_move(chain: Cards) -> Wording:
    """A chain written just fully enough to tell which move is meant."""
    return written(chain, _LONGEST_MOVE)


def odds(chances: int, total: int) -> Wording:
    if chances == total:
        # Translators: in place of an amount such as "3 chances in 10".
        return Text("a certainty")
    # Translators: an amount, as in "3 chances in 10".
    return Counted("{count} chance in {total}", "{count} chances in {total}", chances, total=total)


def only(count: int) -> Wording:
    """A small number of cards, as in "with only two in the stock"."""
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
