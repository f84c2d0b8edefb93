"""The three games. Pure and immutable: no files, no clock, no pygame."""

from golfcards.core.errors import quoted
from golfcards.core.hole import GameSpec
from golfcards.games.bouquet import rules as bouquet
from golfcards.games.sixcard import rules as sixcard
from golfcards.games.solitaire import rules as solitaire

GAMES = {spec.name: spec for spec in (solitaire.SPEC, sixcard.SPEC, bouquet.SPEC)}


def spec_of(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quoted(name)}. The games are {', '.join(GAMES)}.")
    return GAMES[name]
