"""Moves shared matches out of their host's own saves, where format 2 keeps them, to where all can find them.

The new file is written before the old is removed, and a move that a kill cut short is simply made again.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from golfcards.core.game import Game
from golfcards.core.record import parse_seat
from golfcards.games import GAMES
from golfcards.storage import files
from golfcards.storage.document import Document
from golfcards.storage.matches import save_document
from golfcards.storage.older_versions import left_beside, waiting_beside
from golfcards.storage.players import Roster, folder_of
from golfcards.storage.slots import is_shared, own_path, players_at, shared_path, slot_of


def share_hosted_matches(data: Path, roster: Roster) -> None:
    """Moves every shared match that lies among a player's own, even a removed player's. Raises OSError."""
    for player in roster.players:
        folder = folder_of(data, player.id)
        for name in GAMES:
            for path in filter(_seats_several_players, _files_of_slot(own_path(folder, name))):
                hosted = save_document(folder, name, path)
                game = hosted.read()
                # A damaged file waits for its host, who is told of it. Once mended, it moves.
                if game and is_shared(game) and not hosted.damaged:
                    _move(data, game, hosted)


def _files_of_slot(path: Path) -> Iterator[Path]:
    return chain([path], left_beside(path), waiting_beside(path))


def _seats_several_players(path: Path) -> bool:
    """Looks at a save's seats without replaying its moves, which would slow every launch."""
    for copy in (path, files.tagged(path, "previous")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            seats = files.parse_json(files.read_text(copy))["seats"]
            return len(players_at(list(map(parse_seat, seats)))) > 1
    return False


def _move(data: Path, game: Game, hosted: Document[Game]) -> None:
    usual, played = slot_of(game), hosted.last_written
    for slot in chain([usual], (f"{usual}-{number}" for number in count(2))):
        shared = save_document(data, slot, shared_path(data, slot))
        there = shared.read()
        if there is None or there.details.id == game.details.id:
            break
    if there is None or played > shared.last_written:
        shared.write(game.record())
        os.utime(shared.path, ns=(played, played))  # Home offers the match that was played last.
    hosted.remove()
