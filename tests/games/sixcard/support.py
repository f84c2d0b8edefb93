"""What the shared tests need to know of Six-card Golf. See support() in tests/games/playing.py."""

from golfcards.core.cards import PACK
from golfcards.games.sixcard.rules.moves import Draw, Swap
from golfcards.games.sixcard.rules.options import NAMED_SETS
from tests.games.playing import mix, play, play_at_random

TABLES = [
    *NAMED_SETS.values(),
    {"players": 4, "opening": "any", "after_discard": "flip", "last_turn": "either"},
    {"players": 3, "cards": 9, "opening": "peek", "knock": True, "out_penalty": "double", "target": 50},
    {"players": 5, "knock": True, "out_penalty": "ten", "joker_points": -3, "negative_pairs": "keep"},
]
BAD_OPTIONS = [
    *({"players": players} for players in (1, 9, 10**30)),
    {"twos": 0},
    {"cards": 5},
    {"target": 75},
    {"opening": "peek"},
    {"opening": "peek", "knock": True, "after_discard": "flip"},
    {"jokers": 1},
    {"last_turn": None},
    {"rules": "wrap"},
    {"decks": [list(PACK)]},
]
VIEW_KEYS = {"grids", "discard", "held", "stock"}
ILLEGAL_MOVE = "draw"


def hide(game, seat, record, rng):
    """Follows each card from where it was dealt or shuffled, and mixes those that the seat never saw."""
    view, deck = game.view(seat), record["decks"][game.position.index]
    size, dealt = view.options.cards, view.options.cards * view.options.players
    shuffles = sum(event.reshuffled for event in view.history)
    piles = [deck, *record["reshuffles"][len(record["reshuffles"]) - shuffles :]]
    origins = [[(0, owner * size + slot) for slot in range(size)] for owner in range(view.options.players)]
    pile, at, held = 0, dealt + 1, None
    for event in view.history:
        if event.move == Draw():
            held, at = (pile, at), at + 1
        elif isinstance(event.move, Swap):
            origins[event.seat][event.move.slot] = held
        if event.reshuffled:
            pile, at = pile + 1, 0
    unseen = [
        origins[owner][slot]
        for owner, grid in enumerate(view.grids)
        for slot in range(size)
        if not grid[slot]
    ]
    unseen += [(pile, later) for later in range(at, len(piles[pile]))]
    if view.phase == "drawn" and view.held is None:
        unseen.append(held)
    for number, cards in enumerate(piles):
        mix(cards, [at for source, at in unseen if source == number], rng)


def near_misses(_cards, _rng):
    yield from ("draw", "take", "discard", "knock")
    yield from (f"{verb} {slot}" for verb in ("open", "flip", "swap") for slot in range(11))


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
