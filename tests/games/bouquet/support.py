"""What the shared tests need to know of Bouquet. See support() in tests/games/playing.py."""

from golfcards.games.bouquet.rules.moves import Plant
from golfcards.games.bouquet.rules.play import FIRST_BOUQUET
from golfcards.games.bouquet.rules.table import CORNERS
from tests.games.playing import mix

TABLES = [{}, {"first": 2}, {"lively": True}]
BAD_OPTIONS = [{"players": 4}, {"first": 3}, {"lively": 1}]
VIEW_KEYS = {"hand", "bouquet", "trees"}
ILLEGAL_MOVE = "drop KD"
SHARE = 18  # cards of the deck for each seat


def hide(game, seat, record, rng):
    hole, deck = game.position.hole, record["decks"][game.position.index]
    if game.seat_to_move is None:
        return
    # Who plants shows that no card of that hand fits, so such a hand is not wholly hidden.
    planters = {event.seat for event in hole.history[1:] if isinstance(event.move, Plant)}
    hidden = [
        at
        for at, card in enumerate(deck)
        if at // SHARE != seat
        and (at % SHARE < FIRST_BOUQUET or (card in hole.hands[at // SHARE] and at // SHARE not in planters))
    ]
    old = list(deck)
    mix(deck, hidden, rng)
    renamed = {f"drop {before}": f"drop {after}" for before, after in zip(old, deck, strict=True)}
    start = len(record["moves"]) - len(hole.history) + 1
    record["moves"][start:] = [renamed.get(move, move) for move in record["moves"][start:]]


def near_misses(cards, rng):
    yield from (f"{verb} {card}" for verb in ("plant", "drop", "split") for card in cards)
    for _ in range(150):
        verb, corner = rng.choice(["place", "join"]), rng.choice(list(CORNERS))
        yield f"{verb} {rng.choice(cards)} {corner} {rng.choice(cards)}"


def same_outcome(hole, other):
    """A spot has a name for each card that touches it, and a split one for each of its parts."""
    return (hole.trees, hole.hands) == (other.trees, other.hands)
