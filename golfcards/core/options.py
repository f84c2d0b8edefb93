"""Each game's options are a frozen dataclass. Its fields carry the allowed values and their explanations."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, NamedTuple, Self, TypeVar

from golfcards.core.errors import quoted

Value = bool | int | str
T = TypeVar("T", bound=Value)
MAX_HOLES = 18


class Choice(NamedTuple):
    value: Value
    label: str
    meaning: str


class Option(NamedTuple):
    name: str
    title: str
    default: Value
    choices: tuple[Choice, ...]

    def choice(self, value: object) -> Choice:
        for choice in self.choices:
            # True equals 1, so the type must match too.
            if type(choice.value) is type(value) and choice.value == value:
                return choice
        allowed = [repr(choice.value) for choice in self.choices]
        wanted = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 3 else " or ".join(allowed)
        raise ValueError(f"The option {self.name} must be {wanted}, not {quoted(value)}.")


def option(title: str, default: T, choices: Mapping[T, tuple[str, str]]) -> T:
    """A field of an options class. Each value maps to its label and a one-line explanation."""
    listed = tuple(Choice(value, *words) for value, words in choices.items())
    return field(default=default, metadata={"title": title, "choices": listed})


def count(title: str, default: int, low: int, high: int, meaning: str) -> int:
    return option(title, default, {number: (str(number), meaning) for number in range(low, high + 1)})


@dataclass(frozen=True)
class Options:
    holes: int

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def title(self) -> str | None:
        """What the game is called under these options, if that depends on them."""
        return None

    @property
    def has_secrets(self) -> bool:
        """Whether a seat knows cards that its neighbour at the screen must not see."""
        return False

    def ends_early(self, totals: tuple[int, ...]) -> bool:
        """Whether these totals end the match before its last hole."""
        return False

    def with_value(self, name: str, value: object) -> Self:
        """As a player changes it in the set-up: any option that can't stay as it is changes along."""
        return self.parse({**self.to_dict(), name: value})

    @classmethod
    def describe(cls) -> tuple[Option, ...]:
        return tuple(
            Option(each.name, each.metadata["title"], each.default, each.metadata["choices"])  # type: ignore[arg-type]
            for each in fields(cls)
        )

    @classmethod
    def has(cls, name: str) -> bool:
        return any(each.name == name for each in fields(cls))

    @classmethod
    def option(cls, name: str) -> Option:
        return next(each for each in cls.describe() if each.name == name)

    def meaning(self, name: str) -> str:
        """One line on the value that this option has here."""
        return self.option(name).choice(getattr(self, name)).meaning

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        """Options from outside, checked. Whatever is not given keeps its default."""
        known = {each.name: each for each in cls.describe()}
        for name, value in given.items():
            if name not in known:
                raise ValueError(f"This game has no option {quoted(name)}. It has: {', '.join(known)}.")
            known[name].choice(value)
        return cls(**given)

    def to_dict(self) -> dict[str, Value]:
        return asdict(self)

    def summary(self, leave_out: Collection[str] = ()) -> str:
        """The options that differ from the standard rules, in words."""
        changed = [
            f"{each.title}: {each.choice(getattr(self, each.name)).label}"
            for each in self.describe()
            if getattr(self, each.name) != each.default and each.name not in leave_out
        ]
        return ", ".join(changed) or "Standard rules"
