"""Searches deals for those on which a bot earns three stars, and stores them as a challenge's pool."""

import json
from random import Random

from golfcards.core.tour import MOST_STARS
from golfcards.session.setup import BOT_SEEDS
from golfcards.session.tour import Event, Luck, pools_path, stars_in
from tools.tour.tries import attempt, players_of, read_lines, write_lines

POOL_SIZE = 20
_DEALS = range(1_000_000, 1_000_000_000)  # clear of the low numbers, which people and tests choose


def fill_pool(event: Event, tries: int = 1) -> int:
    """Replaces the challenge's pool, and the lines that prove it. Returns how many deals were tried.

    With several `tries` at each deal, a pool leans less towards deals that give three stars to anybody.
    """
    assert event.challenge
    rng, finder = Random(f"pool {event}"), players_of(event.game).finder(event.challenge)
    # A game may also turn down deals that would play themselves.
    is_too_easy = getattr(players_of(event.game), "is_too_easy", lambda event, luck: False)
    found: dict[Luck, list[str]] = {}
    tried = 0
    while len(found) < POOL_SIZE:
        tried += 1
        luck = Luck(rng.choice(_DEALS), rng.randrange(BOT_SEEDS))
        # The finder's dice must not follow from the deal, which would tell it the cards.
        dice = Random(f"finder {tried}")
        for _ in range(tries):
            game = attempt(event, luck, finder, dice)
            if game.seat_to_move is None and stars_in(event.challenge, game) == MOST_STARS:
                if not is_too_easy(event, luck):
                    found[luck] = game.moves
                break
    _store(event, found)
    return tried


def _store(event: Event, found: dict[Luck, list[str]]) -> None:
    path = pools_path(event.game)
    pools = (json.loads(path.read_bytes()) if path.exists() else {}) | {event.key: list(found)}
    rows = (f' "{key}": {json.dumps(pool)}' for key, pool in sorted(pools.items()))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    proofs = {str(luck.deal): moves for luck, moves in found.items()}
    write_lines(event.game, read_lines(event.game) | {event.key: proofs})
