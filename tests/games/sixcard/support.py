"""What the shared tests need to know of Six-card Golf. See support() in tests/games/playing.py."""

from golfcards.core.cards import PACK
from tests.games.playing import mix, play, play_at_random

TABLES = [{}, {"players": 4, "opening": "any", "after_discard": "flip", "last_turn": "either"}]
BAD_OPTIONS = [
    *({"players": players} for players in (1, 9, 10**30)),
    {"twos": 0},
    {"jokers": 1},
    {"last_turn": None},
    {"rules": "wrap"},
    {"decks": [list(PACK)]},
]
VIEW_KEYS = {"grids", "discard", "held", "stock"}
ILLEGAL_MOVE = "draw"


def hide(game, seat, record, rng):
    view, deck = game.view(seat), record["decks"][game.position.index]
    hidden = [at for at, card in enumerate(card for grid in view.grids for card in grid) if card is None]
    undrawn = view.stock + (view.phase == "drawn" and view.held is None)
    if any(event.reshuffled for event in view.history):
        stock = record["reshuffles"][-1]
        mix(stock, range(len(stock) - undrawn, len(stock)), rng)
    else:
        hidden += range(len(deck) - undrawn, len(deck))
    mix(deck, hidden, rng)


def near_misses(_cards, _rng):
    yield from ("draw", "take", "discard")
    yield from (f"{verb} {slot}" for verb in ("open", "flip", "swap") for slot in range(8))


def rare_moment(game, rng):
    """Random play goes out long before the stock runs out, so this mostly draws and discards."""
    for _ in range(rng.randrange(200)):
        idle = [move for move in game.legal_moves() if move in ("draw", "discard")]
        if game.seat_to_move is not None:
            game.play((idle or game.legal_moves())[0])
    return play_at_random(game, rng, rng.randrange(4))


def pass_turns(game, turns):
    """Everybody draws and discards."""
    return play(game, *["draw", "discard"] * turns)
