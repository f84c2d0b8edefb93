"""Golf Solitaire's weaker bots, which follow rules of thumb. Each function chooses a move."""

from random import Random

from golfcards.core.cards import SUITS, Cards, rank
from golfcards.games.chain.chains import first_move
from golfcards.games.chain.ladder import novices_move
from golfcards.games.chain.rules import Move
from golfcards.games.solitaire.bots.chains import after, chains, longest, only_neighbours
from golfcards.games.solitaire.rules import View, playable

# To `medium`, playing a card is worth one stroke, and more for each card under it and for a King or an Ace.
BURYING, END_RANK = 0.3, 0.8
LAST_HELPER = 1.2  # what it takes off for each King or Ace that a chain leaves without a Queen or a 2
CLEAR = 100  # more than any chain that does not clear the table is worth
OVERLOOKED = 0.025  # the chance that a novice misses a card that fits


def baseline(view: View, rng: Random) -> Move:
    """Chooses the first move of the longest chain. Bot tournaments use this bot as their yardstick."""
    return first_move(longest(view.columns, view.waste, view.options.rules))


def novice(view: View, rng: Random) -> Move:
    """Plays any card that fits, and now and then overlooks one."""
    return novices_move(view, rng, OVERLOOKED)


def easy(view: View, rng: Random) -> Move:
    """Chooses a card to play whenever one fits, and prefers a card that another could then follow."""
    rules = view.options.rules
    cards = playable(view.columns, view.waste, rules)
    followed = [card for card in cards if playable(after(view.columns, (card,)), card, rules)]
    return first_move(tuple(followed or cards))


def medium(view: View, rng: Random) -> Move:
    """Chooses the first move of the chain that scores best by rules of thumb.

    The rules favour taking cards from tall columns, and saving the Queens and 2s that Kings and Aces need.
    """
    rules = view.options.rules
    if not view.stock:
        return baseline(view, rng)
    beneath = {card: depth for column in view.columns for depth, card in enumerate(column)}
    ends = only_neighbours(rules)
    spare = {
        end: len(SUITS) - sum(rank(card) == helper for card in view.pile) for end, helper in ends.items()
    }

    def worth(chain: Cards) -> float:
        ranks = list(map(rank, chain))
        total = sum(1 + BURYING * beneath[card] + (END_RANK if rank(card) in ends else 0) for card in chain)
        for end, helper in ends.items():
            waiting = sum(rank(card) == end for card in beneath) - ranks.count(end)
            total -= LAST_HELPER * max(waiting - spare[end] + ranks.count(helper), 0)
        return total + CLEAR if len(chain) == len(beneath) else total

    return first_move(max([*chains(view.columns, view.waste, rules), ()], key=worth))
