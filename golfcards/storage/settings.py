"""The player's preferences, and what the program remembers between runs."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from golfcards.core.options import Option, Value, option
from golfcards.core.record import check_format
from golfcards.games import GAMES
from golfcards.session.setup import Setup
from golfcards.storage.document import Document, PartlyRead

FORMAT = 2
_LARGEST_WINDOW = 16384
_FARTHEST_POSITION = 10**6
# The preferences that the games bring along. In the file they stand among the others.
GAME_PREFERENCES = {each.name: each for spec in GAMES.values() for each in spec.preferences}
_GAME_DEFAULTS = {name: each.default for name, each in GAME_PREFERENCES.items()}


def _named(title: str, default: str, meaning: str, *values: str) -> str:
    return option(title, default, {value: (value.capitalize(), meaning) for value in values})


def _switch(title: str, meaning: str) -> bool:
    return option(title, False, {False: ("Off", meaning), True: ("On", meaning)})


@dataclass(frozen=True)
class Settings:
    volume: int = option("Volume", 70, {level: (f"{level}%", f"{level}%") for level in range(0, 101, 10)})
    muted: bool = _switch("Mute", "The M key does the same.")
    animation: str = _named("Animation", "normal", "How fast cards move.", "off", "fast", "normal", "slow")
    bot_pace: str = _named("Bot pace", "normal", "The pause before a bot moves.", "fast", "normal", "slow")
    four_colour: bool = _switch("Four-colour deck", "Orange diamonds and dark blue clubs.")
    large_indices: bool = _switch("Large indices", "Simpler faces that read from afar.")
    felt: str = _named("Felt", "green", "", "green", "blue", "wine", "charcoal")
    back: str = _named("Card back", "claret", "", "claret", "navy", "forest", "slate")
    show_par: bool = _switch("Par at the deal", "See the hole's par before you play it.")
    show_reachable: bool = _switch("Best still reachable", "It knows the hidden cards, so it counts as help.")
    tutor: bool = _switch("Tutor", "It stops a blunder and lets you think again. It counts as help.")
    fullscreen: bool = _switch("Full screen", "F11 does the same.")
    window: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
    lessons_offered: tuple[str, ...] = ()
    setups: dict[str, Setup] = field(default_factory=dict)
    # By game and name. A set is checked when it is used, so one that this version can't read is kept.
    rule_sets: dict[str, dict[str, dict[str, Value]]] = field(default_factory=dict)
    game_preferences: dict[str, Value] = field(default_factory=lambda: dict(_GAME_DEFAULTS))
    # What another version stored and this one does not know. It is written back as it was read.
    unknown_entries: dict[str, Any] = field(default_factory=dict)
    unknown_setups: dict[str, Any] = field(default_factory=dict)

    def value(self, name: str) -> Any:
        return self.game_preferences[name] if name in GAME_PREFERENCES else getattr(self, name)

    def changed(self, **changes: Any) -> "Settings":
        of_games = {name: changes.pop(name, value) for name, value in self.game_preferences.items()}
        return replace(self, game_preferences=of_games, **changes)

    def setup(self, game: str) -> Setup:
        return self.setups.get(game) or Setup.default(game)

    def to_dict(self) -> dict[str, Any]:
        stored = {name: self.value(name) for name in _PLAIN_ENTRIES}
        setups = {game: setup.to_dict() for game, setup in self.setups.items()}
        return {"format": FORMAT, **stored, "setups": setups | self.unknown_setups, **self.unknown_entries}


_NOT_PLAIN = ("setups", "game_preferences", "unknown_entries", "unknown_setups")
_PLAIN_ENTRIES = [each.name for each in fields(Settings) if each.name not in _NOT_PLAIN] + list(
    GAME_PREFERENCES
)

PREFERENCES = {
    each.name: Option(
        each.name, each.metadata["title"], getattr(Settings, each.name), each.metadata["choices"]
    )
    for each in fields(Settings)
    if each.metadata
} | GAME_PREFERENCES


def _are_rule_sets(stored: object) -> bool:
    return isinstance(stored, dict) and all(
        name.isprintable() and isinstance(rules, dict) for name, rules in stored.items()
    )


def _value(name: str, stored: Any) -> Any:
    match name, stored:
        case "window" | "position", None:
            return None
        case "window", [int(width), int(height)] if all(0 < side <= _LARGEST_WINDOW for side in stored):
            return width, height
        case "position", [int(x), int(y)] if max(abs(x), abs(y)) <= _FARTHEST_POSITION:
            return x, y
        case "maximised", bool():
            return stored
        case "lessons_offered", list() if all(isinstance(game, str) for game in stored):
            return tuple(stored)
        case "rule_sets", dict() if all(map(_are_rule_sets, stored.values())):
            return stored
        case _ if name in PREFERENCES:
            return PREFERENCES[name].choice(stored).value
    raise ValueError(name)


def _setups(stored: object) -> tuple[dict[str, Setup], dict[str, Any], list[str]]:
    """The sound set-ups, those of games that this version does not know, and the names of the wrong ones."""
    if not isinstance(stored, dict):
        return {}, {}, ["setups"]
    sound, unknown, wrong = {}, {}, []
    for game, setup in stored.items():
        if game not in GAMES:
            unknown[game] = setup
            continue
        try:
            sound[game] = Setup.parse(game, setup)
        except ValueError:
            wrong.append(f"setups.{game}")
    return sound, unknown, wrong


def parse_settings(stored: object) -> Settings:
    """One wrong entry does not cost the others. Format 1 differs only in having fewer entries."""
    entries = check_format(stored, FORMAT)
    setups, unknown_setups, wrong = _setups(entries.get("setups", {}))
    values, unknown = {}, {}
    for name, entry in entries.items():
        if name in _PLAIN_ENTRIES:
            try:
                values[name] = _value(name, entry)
            except ValueError:
                wrong.append(name)
        elif name not in ("format", "setups"):
            unknown[name] = entry
    settings = Settings(setups=setups, unknown_entries=unknown, unknown_setups=unknown_setups).changed(
        **values
    )
    if wrong:
        raise PartlyRead(f"These entries are wrong: {', '.join(wrong)}.", settings)
    return settings


def settings_document(folder: Path, path: Path | None = None) -> Document[Settings]:
    return Document(
        folder, path or folder / "settings.json", "The settings file", parse_settings, lambda _: 0
    )
