"""How a game teaches itself: a lesson on a prepared deal, and rules pages with pictures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from golfcards.core.cards import Card

_ANOTHER_MOVE = "That is allowed, but this step is about the move marked in blue."


class Step(NamedTuple):
    """One idea of a lesson. The player is seat 0."""

    title: str
    text: str
    moves: tuple[str, ...] = ()  # the player's; with none, the step is only read
    then: tuple[str, ...] = ()  # the moves that follow by themselves
    wrong: str = _ANOTHER_MOVE


def step(title: str, text: str, moves: str = "", then: str = "", wrong: str = _ANOTHER_MOVE) -> Step:
    """A Step whose moves are written in one string, with "; " between them."""
    own, others = (tuple(filter(None, each.split("; "))) for each in (moves, then))
    return Step(title, text, own, others, wrong)


@dataclass(frozen=True)
class Lesson:
    deck: str  # its first cards; a dot is any card that the lesson does not name
    steps: tuple[Step, ...]
    options: Mapping[str, Any] = field(default_factory=dict)
    topic: str = ""  # the house rule that it teaches; none for the game itself
    is_for: Callable[[Any], bool] = lambda options: True  # whether a match under these options needs it


class Figure(NamedTuple):
    """A few cards as a picture."""

    caption: str
    cards: tuple[tuple[Card | None, float, float], ...]  # with their corners, in card widths and heights
    face: str | None = None  # which of the deck's faces; by default, chosen by size

    @property
    def size(self) -> tuple[float, float]:
        return max(x for _, x, _ in self.cards) + 1, max(y for _, _, y in self.cards) + 1


def figure(
    caption: str, rows: str, across: float = 1.08, down: float = 1.06, face: str | None = None
) -> Figure:
    """A Figure from text such as "7H ? / . 4C": a slash ends a row, a ? is face down, and a dot is a gap."""
    cells = ((card, x, y) for y, row in enumerate(rows.split("/")) for x, card in enumerate(row.split()))
    cards = ((None if card == "?" else card, x * across, y * down) for card, x, y in cells if card != ".")
    return Figure(caption, tuple(cards), face)


class Page(NamedTuple):
    title: str
    figures: tuple[Figure, ...]
    paragraphs: tuple[str, ...]


def page(title: str, figures: list[Figure], *paragraphs: str | None) -> Page:
    """A paragraph that an option switches off is given as None."""
    return Page(title, tuple(figures), tuple(filter(None, paragraphs)))


def controls_page(*own: str | None) -> Page:
    """The game's own controls, and then those of every table."""
    return page(
        "controls",
        [],
        *own,
        "The arrows and Tab move the focus, and Enter or Space acts on it. Esc puts a card back, or opens "
        "the menu.",
        "Ctrl+Z undoes and Ctrl+Y redoes (Cmd on macOS). H gives a hint, and Enter then plays it. A hint, "
        "or undoing a move whose outcome you have seen, makes the match assisted.",
        "N starts a new match, F1 shows these rules, F11 fills the screen, and M mutes the sound.",
        "Click the deal number, or press Ctrl+C, to copy it.",
    )
