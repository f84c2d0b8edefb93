"""From the choices in the set-up dialog to a new match."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from typing import Any

from golfcards.core.deals import daily_deal, deal_after, random_deal
from golfcards.core.details import Details, Seat
from golfcards.core.game import Game, numbered_game
from golfcards.core.options import Options
from golfcards.core.record import parse_seat
from golfcards.games import GAMES
from golfcards.games.solitaire import rules as solitaire

BOT_NAMES = ("Albatross", "Birdie", "Eagle", "Bogey", "Mulligan", "Divot", "Caddie", "Wedge")
DEFAULT_SEATS = (Seat("You"), *(Seat(name, "medium") for name in BOT_NAMES[1:]))


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Setup:
    game: str
    options: Options
    seats: tuple[Seat, ...] = DEFAULT_SEATS  # all eight, so that a smaller table forgets no name
    clearable: bool = False  # Solitaire only

    @staticmethod
    def default(game: str) -> "Setup":
        level = "easy" if game == "bouquet" else "medium"  # Everybody is new to Bouquet.
        seats = tuple(replace(seat, level=seat.level and level) for seat in DEFAULT_SEATS)
        return Setup(game, GAMES[game].options.parse({}), seats)

    @staticmethod
    def parse(game: str, stored: object) -> "Setup":
        match stored:
            case {"options": dict(options), "seats": list(seats), "clearable": bool(clearable)}:
                if game in GAMES and len(seats) == len(DEFAULT_SEATS):
                    chosen = GAMES[game].options.parse(options)
                    return Setup(game, chosen, tuple(map(parse_seat, seats)), clearable)
        raise ValueError("This is not a set-up.")

    def to_dict(self) -> dict[str, Any]:
        seats = list(map(asdict, self.seats))
        return {"options": self.options.to_dict(), "seats": seats, "clearable": self.clearable}

    def with_option(self, name: str, value: object) -> "Setup":
        return replace(self, options=self.options.parse({**self.options.to_dict(), name: value}))

    def start(self, deal: int | None = None) -> Game:
        deals, number = [], random_deal() if deal is None else deal
        for _ in range(self.options.holes):
            if self.clearable and isinstance(self.options, solitaire.Options):
                from golfcards.games.solitaire.solver import (
                    next_clearable,
                )  # Its tables would slow the launch.

                number = next_clearable(number, self.options.rules)
            deals.append(number)
            number = deal_after(number)
        game = numbered_game(GAMES[self.game], self.options, deals)
        seed = random_deal()  # Never the match's own number, which would tell the bots every card.
        game.details = Details(self.seats[: self.options.seats], new_id(), timestamp(), bot_seed=seed)
        return game


def as_practice(game: Game) -> Game:
    """Marks the match as one that counts for nothing, under an id of its own."""
    game.details = replace(game.details, id=new_id(), daily=None, practice=True)
    return game


def practice_hole(game: Game, index: int, moves: Sequence[str] = ()) -> Game:
    """One hole of a match for one player, to try again from after these moves."""
    hole = slice(index, index + 1)
    retry = Game(game.spec, replace(game.options, holes=1), game.decks[hole], game.deals and game.deals[hole])
    retry.details = Details(game.details.seats)
    for move in moves:
        retry.play(move)
    return as_practice(retry)


def daily_round(day: date) -> Game:
    """Under the printed rules, so that everybody's scores compare."""
    game = Setup.default("solitaire").start(daily_deal(day))
    game.details = replace(game.details, daily=day.isoformat())
    return game
