"""The parts of a support.py that the chain games have in common."""

from golfcards.core.cards import PACK

ILLEGAL_MOVE = "play KD"

BAD_OPTIONS = [
    {"players": 2},
    {"rules": "Wrap"},
    {"decks": list(PACK)},
    {"decks": [list(PACK[1:])]},
    {"decks": [[*PACK[1:], PACK[1]]]},
    {"decks": [[*PACK[1:], 7]]},
    {"decks": [list(PACK)], "holes": 2},
    {"decks": [list(PACK)], "deal": 1},
]


def stock_positions(game):
    """Where the cards that are not yet drawn lie in the deck: at its end."""
    return range(len(PACK) - game.view(0).stock, len(PACK))


def near_misses(cards, _rng):
    return ["draw", *(f"play {card}" for card in cards)]
