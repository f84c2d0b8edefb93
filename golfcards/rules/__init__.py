"""The three games. Pure and immutable: no files, no clock, no pygame."""

from golfcards.rules import bouquet, sixcard, solitaire
from golfcards.rules.base import GameSpec
from golfcards.rules.errors import quoted

GAMES = {spec.name: spec for spec in (solitaire.SPEC, sixcard.SPEC, bouquet.SPEC)}


def spec_of(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quoted(name)}. The games are {', '.join(GAMES)}.")
    return GAMES[name]
