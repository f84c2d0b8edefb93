"""What the history says of one match without replaying it."""

import json
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from golfcards.rules import rules_of
from golfcards.rules.details import Seat
from golfcards.rules.game import Game
from golfcards.rules.options import Options
from golfcards.rules.record import parse_seat
from golfcards.session.pars import pars

COLUMNS = ("id", "game", "options", "seats", "ended", "daily", "assisted", "abandoned", "scores", "pars")
Row = tuple[Any, ...]


def row_of(game: Game, ended: str) -> Row:
    details, scores = game.details, game.hole_scores()
    seats = list(map(asdict, details.seats))
    return (
        details.id,
        game.rules.name,
        json.dumps(game.options.to_dict()),
        json.dumps(seats),
        ended,
        details.daily,
        int(details.assisted),
        int(game.seat_to_move is not None),
        json.dumps(scores),
        json.dumps(pars(game, len(scores))),
    )


# Thousands of rows share a few tables and sets of rules.
@lru_cache(maxsize=1024)
def _options(game: str, text: str) -> Options:
    return rules_of(game).options.parse(json.loads(text))


@lru_cache(maxsize=1024)
def _seats(text: str) -> tuple[Seat, ...]:
    return tuple(map(parse_seat, json.loads(text)))


@dataclass(slots=True)
class Result:
    id: str
    game: str
    options: Options
    seats: tuple[Seat, ...]
    ended: str
    daily: str | None
    assisted: bool
    abandoned: bool
    scores: list[list[int]]  # for each finished hole, each seat's
    pars: list[int]
    totals: list[int]

    @staticmethod
    def parse(row: Row) -> "Result":
        """Raises ValueError."""
        try:
            match_id, game, options, seats, ended, daily, assisted, abandoned, scores, par = row
            chosen, table = _options(game, options), _seats(seats)
            holes, best = json.loads(scores), json.loads(par)
            totals = list(map(sum, zip(*holes, strict=True))) or [0] * len(table)
            datetime.fromisoformat(ended)
            sound = (
                isinstance(match_id, str)
                and isinstance(daily, str | None)
                and len(totals) == len(table) == chosen.seats
                and type(sum(totals) + sum(best)) is int
                and len(best) == (len(holes) if game == "solitaire" else 0)
                and (abandoned or len(holes) == chosen.holes)
            )
        except (TypeError, AttributeError, RecursionError):
            sound = False
        if not sound:
            raise ValueError("A row of the history is wrong.")
        flags = bool(assisted), bool(abandoned)
        return Result(match_id, game, chosen, table, ended, daily, *flags, holes, best, totals)

    @property
    def player(self) -> int | None:
        """The seat whose record this is: the first person at the table."""
        return next((number for number, seat in enumerate(self.seats) if seat.is_person), None)
