"""A match as a file: a save, or an export. The two have the same format."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Any

from golfcards.rules import GAMES
from golfcards.rules.details import LEVELS
from golfcards.rules.game import FORMAT, Game
from golfcards.rules.record import BadMove, NewerFormat, load, parse_seat
from golfcards.session.setup import DEFAULT_SEATS, new_id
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


def _cards_and_moves(stored: Any) -> Game | None:
    """A damaged name or date need not cost the match. What cannot be read gets its default."""
    if not isinstance(stored, dict) or not isinstance(stored.get("seats"), list):
        return None
    seats = []
    for listed, default in zip(stored["seats"], DEFAULT_SEATS, strict=False):
        try:
            seats.append(asdict(parse_seat(listed)))
        except ValueError:
            level = listed.get("level", default.level) if isinstance(listed, dict) else default.level
            seats.append(
                {"name": default.name, "level": level if level in (None, *LEVELS) else default.level}
            )
    record = stored | {"format": FORMAT, "seats": seats}
    for dropped in ((), ("started", "deals", "bot_seed", "settled", "redo", "id", "assisted")):
        with suppress(ValueError):
            return _identified(load({name: value for name, value in record.items() if name not in dropped}))
    return None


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
        except NewerFormat:
            raise
        except ValueError as error:
            game = _cards_and_moves(stored)
            raise PartlyRead(str(error), game if game and slot_of(game) == slot else None) from None

    what = "The saved daily round" if slot == "daily" else f"The saved {GAMES[slot].title} match"
    return Document(folder, f"saves/{slot}.json", what, parse, lambda game: game.cursor)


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
