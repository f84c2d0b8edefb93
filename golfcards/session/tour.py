"""Lists the events of a game's Tour, and deals them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from golfcards.core.club import Member, club_seat, member_at
from golfcards.core.deals import deal_after
from golfcards.core.details import UNNAMED, Details, Seat
from golfcards.core.game import Game, numbered_game
from golfcards.core.messages import Text, Words
from golfcards.core.options import Options
from golfcards.core.tour import PLAYER, Challenge, Course
from golfcards.games import GAMES

EVENTS_OF_A_COURSE = 3


class Luck(NamedTuple):
    """All that is left to chance in one try at an event."""

    deal: int
    bot_seed: int


class Event(NamedTuple):
    """One challenge or match of a Tour."""

    game: str
    level: int  # of its host, which is also the number of its course
    number: int  # 1 and 2 are the challenges, and 3 is the match

    @property
    def key(self) -> str:
        """The event's name within its game. It is stored, so it never changes."""
        return f"{self.level}.{self.number}"

    @staticmethod
    def with_key(game: str, key: str) -> "Event":
        level, number = key.split(".")
        return Event(game, int(level), int(number))

    @property
    def is_match(self) -> bool:
        return self.number == EVENTS_OF_A_COURSE

    @property
    def host(self) -> Member:
        return member_at(self.level)

    @property
    def title(self) -> Words:
        return self.challenge.title if self.challenge else Text("Match against {host}", host=self.host.name)

    @property
    def course(self) -> Course:
        return GAMES[self.game].tour[self.level - 1]

    @property
    def challenge(self) -> Challenge | None:
        """None for the match against the host."""
        return None if self.is_match else self.course.challenges[self.number - 1]

    @property
    def options(self) -> Options:
        rules = {**self.challenge.rules, "holes": 1} if self.challenge else dict(self.course.match_rules)
        return GAMES[self.game].options.parse(rules)

    def dealt(self, luck: Luck) -> Game:
        """A try at this event, with its seats filled. It has no id yet."""
        options, seats = self.options, [Seat(UNNAMED)]
        for level in (self.challenge or self.course).rivals:
            seats.append(club_seat(level, [seat.name for seat in seats]))
        deals = [deal_after(luck.deal, index) for index in range(options.holes)]
        game = numbered_game(GAMES[self.game], options, deals)
        opponent = club_seat(self.level) if options.seats == 1 and not self.challenge else None
        game.details = Details(tuple(seats), bot_seed=luck.bot_seed, opponent=opponent)
        return game


def events_of(name: str) -> list[Event]:
    """The events of the named game's Tour, in order. It is empty if the game has none."""
    levels = range(1, len(GAMES[name].tour) + 1)
    return [Event(name, level, number) for level in levels for number in range(1, EVENTS_OF_A_COURSE + 1)]


def stars_in(challenge: Challenge, game: Game) -> int:
    """The stars that this try has reached so far, whether or not it had help."""
    return challenge.goal.stars(game.view(PLAYER))


def event_of(game: Game) -> Event | None:
    """The event that this match is a try at, if any."""
    return Event.with_key(game.spec.name, game.details.event) if game.details.event else None


def challenge_of(game: Game) -> Challenge | None:
    """The challenge that this match is a try at, if any."""
    return event.challenge if (event := event_of(game)) else None


def stars_earned(game: Game) -> int:
    """The stars that count in a try at a challenge: none once it has had help."""
    challenge = challenge_of(game)
    return stars_in(challenge, game) if challenge and not game.details.assisted else 0


def pools_path(name: str) -> Path:
    return Path(GAMES[name].part("tour").__file__).with_name("pools.json")


@cache
def _pools(name: str) -> dict[str, list[list[int]]]:
    pools: dict[str, list[list[int]]] = json.loads(pools_path(name).read_bytes())
    return pools


def pool_of(event: Event) -> list[Luck]:
    """The deals of a challenge. On each, a bot that saw no hidden card has earned three stars."""
    return [Luck(*each) for each in _pools(event.game)[event.key]]
