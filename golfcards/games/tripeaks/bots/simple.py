"""TriPeaks' weaker bots, which follow rules of thumb. Each function chooses a move."""

from random import Random

from golfcards.core.cards import Cards, rank
from golfcards.games.chain.chains import first_move
from golfcards.games.chain.ladder import novices_move
from golfcards.games.chain.rules import Draw, Move, Play, followers
from golfcards.games.tripeaks.bots.chains import after, chains, longest
from golfcards.games.tripeaks.points import chain_points
from golfcards.games.tripeaks.rules import FACE_DOWN, PLACES, View, uncovered_cards

# To `medium`, each card of a chain is worth one stroke. It adds:
DEPTH = 0.2  # for each row that a card lies below the top
FREE_CARD = 0.5  # for each card that is free afterwards
WAY_ON = 0.3  # for each rank that could then start a chain
CLEAR = 1000  # more than any chain that does not clear the table is worth
POINT = 0.1  # for each point that the chain's cards earn, if the hole is played for points
OVERLOOKED = 0.04  # the chance that a novice misses a card that fits


def baseline(view: View, rng: Random) -> Move:
    """Chooses the first move of the longest chain of face-up cards.

    Bot tournaments use this bot as their yardstick.
    """
    return first_move(longest(view.peaks, view.waste, view.options.rules))


def novice(view: View, rng: Random) -> Move:
    """Plays any card that fits, and now and then overlooks one."""
    return novices_move(view, rng, OVERLOOKED)


def easy(view: View, rng: Random) -> Move:
    """Plays a random card that fits, and draws only when it must."""
    return Play(rng.choice(view.playable)) if view.playable else Draw()


def medium(view: View, rng: Random) -> Move:
    """Chooses the first move of the chain that scores best by rules of thumb.

    The rules favour taking cards from the bottom rows, and leaving uncovered cards of many different ranks.
    For points they also favour what the chain earns.
    """
    rules, so_far = view.options.rules, view.chain

    def worth(chain: Cards) -> float:
        if len(chain) == view.cards_left:
            return CLEAR
        free = uncovered_cards(after(view.peaks, chain))
        ways_on = {each for card in free if card != FACE_DOWN for each in followers(rank(card), rules)}
        rows = sum(PLACES[view.peaks.index(card)][0] for card in chain)
        points = chain_points(len(chain), so_far) if view.options.for_points else 0
        return len(chain) + DEPTH * rows + FREE_CARD * len(free) + WAY_ON * len(ways_on) + POINT * points

    return first_move(max(chains(view.peaks, view.waste, rules), key=worth, default=()))
