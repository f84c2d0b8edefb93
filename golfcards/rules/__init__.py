"""The three games. Pure and immutable: no files, no clock, no pygame."""

from golfcards.rules import bouquet, sixcard, solitaire
from golfcards.rules.base import Rules
from golfcards.rules.errors import quoted

GAMES = {rules.name: rules for rules in (solitaire.RULES, sixcard.RULES, bouquet.RULES)}


def rules_of(name: object) -> Rules:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quoted(name)}. The games are {', '.join(GAMES)}.")
    return GAMES[name]
