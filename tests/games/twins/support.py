"""What the shared tests need to know of Twins. See support() in tests/games/playing.py."""

from tests.games.playing import mix
from tests.games.twins.rules import ROW

TABLES = [{}]
BAD_OPTIONS = [{"players": 2}]
VIEW_KEYS = {"row"}
ILLEGAL_MOVE = "pair AC 2C"


def near_misses(cards, rng):
    return [f"pair {rng.choice(cards)} {rng.choice(cards)}", f"pair {rng.choice(cards)}"]


def hide(game, _seat, record, rng):
    deck = record["decks"][game.position.index]
    mix(deck, range(ROW + 2 * len(game.view(0).history), len(deck)), rng)
