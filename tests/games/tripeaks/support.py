"""What the shared tests need to know of TriPeaks. See support() in tests/games/playing.py."""

from golfcards.games.tripeaks.rules import FACE_DOWN
from tests.games import chain_support
from tests.games.playing import mix

TABLES = [{}, {"rules": "standard", "peaks": "open", "bonus": "stock"}]
BAD_OPTIONS = [*chain_support.BAD_OPTIONS, {"rules": "strict"}, {"peaks": True}]
VIEW_KEYS = {"peaks", "waste", "stock"}
ILLEGAL_MOVE = chain_support.ILLEGAL_MOVE
near_misses = chain_support.near_misses


def hide(game, _seat, record, rng):
    face_down = [place for place, card in enumerate(game.view(0).peaks) if card == FACE_DOWN]
    mix(record["decks"][game.position.index], [*face_down, *chain_support.stock_positions(game)], rng)
