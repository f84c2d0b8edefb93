"""The field: the eight members, each playing the player's seat on the same cards.

A member sees only that seat's view. At a table they meet the same rivals, who choose by the same seed.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from golfcards.core.cards import Cards
from golfcards.core.club import MEMBERS
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.core.options import Options
from golfcards.core.placing import Placing, placing
from golfcards.games import GAMES
from golfcards.games.bot import Bot

_STINT = 0.05  # seconds, after which a job begins no further move. It changes no move.


def has_field(game: Game) -> bool:
    """Whether the match's result is told against the field: in a daily, and where nobody else plays."""
    details = game.details
    if len(people_at(details.seats)) != 1 or details.opponent or details.event:
        return False
    return game.options.seats == 1 or details.daily is not None


def lacks_field(game: Game) -> bool:
    """Whether some member has yet to play this match's cards."""
    return has_field(game) and len(game.details.field) < len(MEMBERS)


def place_in_field(game: Game) -> Placing | None:
    """The player's place among the members. None until the match is over and they have all played."""
    details = game.details
    if game.seat_to_move is not None or not has_field(game) or lacks_field(game):
        return None
    own = game.scores()[people_at(details.seats)[0]]
    return placing(own, details.field, game.spec.lowest_wins, bool(details.daily) and details.is_clean)


class Round(NamedTuple):
    """One member's round as far as it has got, in a form that can be sent to the worker."""

    game: str
    options: Options
    decks: tuple[Cards, ...]
    deals: tuple[int, ...] | None
    bots: tuple[Bot, ...]  # for each seat
    seat: int  # the member's
    moves: tuple[str, ...] = ()
    total: int | None = None  # once it is over


def next_round(game: Game) -> Round:
    """The unplayed round of the first member who has no total in this match yet."""
    details, name = game.details, game.spec.name
    level = str(MEMBERS[len(details.field)].level)
    # Alone, only the cards decide, so that a friend who is sent them meets the same field.
    seed = details.bot_seed if game.options.seats > 1 else 0
    bots = tuple(Bot(name, seat.level or level, seed) for seat in details.seats)
    return Round(name, game.options, game.decks, game.deals, bots, people_at(details.seats)[0])


def play_on(so_far: Round, seconds: float = _STINT) -> Round:
    """Plays at least one more move of the round, and goes on for about this long."""
    game = Game(GAMES[so_far.game], so_far.options, so_far.decks, so_far.deals)
    for move in so_far.moves:
        game.play(move)
    until = time.monotonic() + seconds
    while (seat := game.seat_to_move) is not None:
        game.play(so_far.bots[seat].choose(game.view(seat)))
        if time.monotonic() >= until:
            break
    total = game.scores()[so_far.seat] if game.seat_to_move is None else None
    return so_far._replace(moves=tuple(game.moves), total=total)


class FieldPlay:
    """Plays one match's field in short jobs, and notes each member's total in the match's details."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._round: Round | None = None

    def next_job(self) -> Callable[[], Round]:
        """The next piece of work, whose answer goes to `take`. The match must still lack its field."""
        return partial(play_on, self._round or next_round(self.game))

    def take(self, played: Round) -> None:
        self._round = played if played.total is None else None
        details = self.game.details
        # The match may have got this member's total in another way, while the job ran.
        is_due = lacks_field(self.game) and played.bots == next_round(self.game).bots
        if played.total is not None and is_due:
            self.game.details = replace(details, field=(*details.field, played.total))
