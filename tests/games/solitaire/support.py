"""What the shared tests need to know of Golf Solitaire. See support() in tests/games/playing.py."""

from tests.games import chain_support
from tests.games.playing import mix

TABLES = [{}, {"rules": "wrap", "bonus": "stock"}]
BAD_OPTIONS = chain_support.BAD_OPTIONS
VIEW_KEYS = {"columns", "waste", "stock"}
ILLEGAL_MOVE = chain_support.ILLEGAL_MOVE
near_misses = chain_support.near_misses


def hide(game, _seat, record, rng):
    mix(record["decks"][game.position.index], chain_support.stock_positions(game), rng)
