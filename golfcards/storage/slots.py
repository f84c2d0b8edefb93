"""Names the save slots. A slot holds one match in play, and its name is that of the match's file.

A player has three slots of their own for each game: free play, its daily and its Tour. Each group who sit
at one table has a slot for each game too, which is named after them: GAME+ID+ID.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from golfcards.core.details import Seat, owners
from golfcards.core.game import Game
from golfcards.games import GAMES

DAILY_SLOTS = {name: "daily" if spec.had_the_first_daily else f"daily-{name}" for name, spec in GAMES.items()}
TOUR_SLOTS = {name: f"tour-{name}" for name in GAMES}
# A player's own slots, each with its game.
SLOTS = {slot: name for name in GAMES for slot in (name, DAILY_SLOTS[name], TOUR_SLOTS[name])}
_SHARED_FOLDER = "shared"
# A group has a further slot, "-2", only if an earlier version kept a match of theirs with each of two hosts.
_SHARED_SLOT = re.compile(r"(?P<game>\w+)\+(?P<players>[A-Za-z0-9+]+)(-[0-9]+)?")


def players_at(seats: Sequence[Seat]) -> list[str]:
    """The ids of the players in these seats, sorted. One that could not name a file is nobody's here."""
    return sorted({each for each in owners(tuple(seats)) if each and each.isascii() and each.isalnum()})


def is_shared(game: Game) -> bool:
    """Whether the match belongs to several players. Practice is the business of whoever opened it."""
    details = game.details
    return len(players_at(details.seats)) > 1 and not (details.practice or details.daily)


def slot_of(game: Game) -> str:
    """The slot that a new match takes. `Saves.slot_of` also knows where a saved one lies."""
    if game.details.event:
        return TOUR_SLOTS[game.spec.name]
    if is_shared(game):
        return "+".join([game.spec.name, *players_at(game.details.seats)])
    return DAILY_SLOTS[game.spec.name] if game.details.daily else game.spec.name


def game_in(slot: str) -> str:
    """The name of the game whose matches this slot holds."""
    return SLOTS.get(slot) or slot.partition("+")[0]


def is_daily(slot: str) -> bool:
    return slot in DAILY_SLOTS.values()


def is_tour(slot: str) -> bool:
    return slot in TOUR_SLOTS.values()


def own_path(folder: Path, slot: str) -> Path:
    """The file of one of a player's own slots, in that player's folder."""
    return folder / "saves" / f"{slot}.json"


def shared_path(data: Path, slot: str) -> Path:
    return data / _SHARED_FOLDER / f"{slot}.json"


def shared_slots(data: Path, player_id: str) -> list[str]:
    """The slots that this player shares with others, and that have a file of any kind."""
    names: list[str] = []
    with suppress(OSError):
        names = os.listdir(data / _SHARED_FOLDER)
    found = filter(None, (_SHARED_SLOT.fullmatch(name.partition(".")[0]) for name in names))
    return sorted(
        {each[0] for each in found if each["game"] in GAMES and player_id in each["players"].split("+")}
    )
