"""The only list of games. Each is a folder whose __init__.py has its GameSpec, as SPEC."""

from importlib import import_module

from golfcards.core.errors import Explained, quoted
from golfcards.core.messages import Text
from golfcards.core.spec import GameSpec

_FOLDERS = ("solitaire", "tripeaks", "sixcard", "bouquet")

GAMES: dict[str, GameSpec] = {name: import_module(f"{__name__}.{name}").SPEC for name in _FOLDERS}


def spec_of(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise Explained(
            Text(
                "There is no game {given}. The games are {known}.", given=quoted(name), known=", ".join(GAMES)
            )
        )
    return GAMES[name]
