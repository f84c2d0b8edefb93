"""From the choices in the set-up dialog to a new match."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from typing import Any

from golfcards.core.deals import daily_deal, deal_after, random_deal
from golfcards.core.details import UNNAMED, Details, Seat
from golfcards.core.game import Game, numbered_game
from golfcards.core.hole import Move
from golfcards.core.options import Options, Value
from golfcards.core.record import parse_seat
from golfcards.core.spec import GameSpec
from golfcards.core.teaching import Lesson
from golfcards.games import GAMES
from golfcards.games.matches import new_game

BOT_NAMES = ("Albatross", "Birdie", "Eagle", "Bogey", "Mulligan", "Divot", "Caddie", "Wedge")
DEFAULT_SEATS = (Seat(UNNAMED), *(Seat(name, "medium") for name in BOT_NAMES[1:]))


def default_name(seat: int, level: str | None) -> str:
    if level:
        return BOT_NAMES[seat]
    return f"Player {seat + 1}" if seat else UNNAMED


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Setup:
    game: str
    options: Options
    seats: tuple[Seat, ...] = DEFAULT_SEATS  # all eight, so that a smaller table forgets no name
    clearable: bool = False  # only in a game with a par

    @staticmethod
    def default(game: str) -> "Setup":
        level = GAMES[game].first_level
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
        return replace(self, options=self.options.with_value(name, value))

    def _values(self, *names: str) -> dict[str, Value]:
        return {name: value for name, value in self.options.to_dict().items() if name in names}

    @property
    def house_rules(self) -> dict[str, Value]:
        """What a saved set holds: each option that is not at its default, but for the number of players."""
        changed = (
            each.name for each in self.options.describe() if getattr(self.options, each.name) != each.default
        )
        return self._values(*(name for name in changed if name != "players"))

    def with_rules(self, rules: Mapping[str, Value]) -> "Setup":
        """Under these house rules and no others, for as many players. Raises ValueError."""
        return replace(self, options=self.options.parse({**rules, **self._values("players")}))

    def with_named_set(self, name: str) -> "Setup":
        """It says nothing of the match's length, so that stays too."""
        return self.with_rules({**GAMES[self.game].named_sets[name], **self._values("holes", "target")})

    def start(self, deal: int | None = None) -> Game:
        spec = GAMES[self.game]
        deals, number = [], random_deal() if deal is None else deal
        for _ in range(self.options.holes):
            while (
                self.clearable
                and spec.has_par
                and spec.solver.par(spec.numbered_hole(self.options, number)) > 0
            ):
                number = deal_after(number)
            deals.append(number)
            number = deal_after(number)
        game = numbered_game(spec, self.options, deals)
        seed = random_deal()  # Never the match's own number, which would tell the bots every card.
        game.details = Details(self.seats[: self.options.seats], new_id(), timestamp(), bot_seed=seed)
        return game


def as_practice(game: Game) -> Game:
    """Marks the match as one that counts for nothing, under an id of its own."""
    game.details = replace(game.details, id=new_id(), daily=None, practice=True)
    return game


def rematch(game: Game, clearable: bool) -> Game:
    """The same table and rules, with new deals."""
    return Setup(game.spec.name, game.options, game.details.seats, clearable).start()


def practice_hole(game: Game, index: int, moves: Sequence[Move] = ()) -> Game:
    """One hole of a match for one player, to try again from after these moves."""
    hole = slice(index, index + 1)
    retry = Game(game.spec, replace(game.options, holes=1), game.decks[hole], game.deals and game.deals[hole])
    retry.details = Details(game.details.seats)
    for move in moves:
        retry.play(str(move))
    return as_practice(retry)


def lesson_name(spec: GameSpec, lesson: Lesson) -> str:
    """What the settings know it by, once it has been offered."""
    return f"{spec.name} {lesson.topic}".strip()


def lessons_due(game: Game, offered: Collection[str]) -> list[Lesson]:
    """Those that this match calls for, and that the player has not been offered."""
    spec = game.spec
    return [
        each for each in spec.lessons if each.is_for(game.options) and lesson_name(spec, each) not in offered
    ]


def lesson_game(spec: GameSpec, lesson: Lesson) -> Game:
    """The lesson's prepared deal, before its first move."""
    named = lesson.deck.split()
    rest = [card for card in spec.deck(spec.options.parse(lesson.options), 1) if card not in named]
    deck = [rest.pop() if card == "." else card for card in named]
    game = new_game(spec.name, decks=[deck + rest], **lesson.options)
    game.details = Details(DEFAULT_SEATS[: game.options.seats])
    return game


def daily_round(day: date) -> Game:
    """Under the standard rules, so that everybody's scores compare."""
    name = next(name for name, spec in GAMES.items() if spec.has_daily)
    game = Setup.default(name).start(daily_deal(day))
    game.details = replace(game.details, daily=day.isoformat())
    return game
