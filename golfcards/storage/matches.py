"""A match as a file: a save, or an export. The two have the same format."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from golfcards.rules import GAMES
from golfcards.rules.game import Game
from golfcards.rules.record import BadMove, load
from golfcards.session.setup import new_id
from golfcards.storage import files
from golfcards.storage.document import Document, PartlyRead

SLOTS = (*GAMES, "daily")
SUFFIX = ".golfcards"


def slot_of(game: Game) -> str:
    return "daily" if game.details.daily else game.rules.name


def _identified(game: Game) -> Game:
    """A record from the API has no id, and the history needs one."""
    game.details = replace(game.details, id=game.details.id or new_id())
    return game


def save_document(folder: Path, slot: str) -> Document[Game]:
    def checked(game: Game) -> Game:
        if slot_of(game) != slot:
            raise ValueError("It holds a match of another game.")
        return _identified(game)

    def parse(stored: Any) -> Game:
        try:
            return checked(load(stored))
        except BadMove as error:
            raise PartlyRead(str(error), error.game and checked(error.game)) from None

    what = "The saved daily round" if slot == "daily" else f"The saved {GAMES[slot].title} match"
    return Document(folder / "saves" / f"{slot}.json", what, parse, lambda game: game.cursor)


def open_match(path: Path) -> Game:
    """Raises ValueError, with a message for the player."""
    try:
        return _identified(load(files.parse_json(files.read_text(path))))
    except OSError as error:
        raise ValueError(f"{path.name} can't be opened: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"{path.name} can't be opened. {error}") from None


def export_name(game: Game) -> str:
    deal = f"-{game.deals[0]}" if game.deals else ""
    return f"{game.rules.name}-{date.today().isoformat()}{deal}{SUFFIX}"


def export_match(game: Game, path: Path) -> None:
    files.write_atomically(path, files.to_json(game.record()))
