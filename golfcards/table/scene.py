"""What a game's board is given, and what it hands back to the table."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from pygame import Event, Rect

from golfcards.app.controls import Action
from golfcards.core.details import Seat
from golfcards.core.hole import Hole, View
from golfcards.table.effects import Effect
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scorecard import Scorecard
from golfcards.table.sprites import Placed

if TYPE_CHECKING:
    from golfcards.app.app import App

V = TypeVar("V", bound=View)
DEAL_STEP = 0.018  # seconds between two cards of a deal


@dataclass(frozen=True)
class Shown(Generic[V]):
    view: V
    seats: Sequence[Seat]
    acting: bool = False  # the person at the screen may move
    covered: bool = False  # a curtain hides this seat's cards, and the view lacks them
    secrets: Hole | None = None  # only in a replay
    scorecard: Scorecard | None = None

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def whose(self, seat: int) -> str:
        return "Your" if self.name(seat) == "You" else f"{self.name(seat)}’s"


@dataclass(frozen=True)
class Spot:
    """A place that answers to a click, or to Enter while it has the focus."""

    key: Hashable
    rect: Rect
    action: Callable[[], object]
    lift: Callable[[], Sequence[Hashable]] | None = None  # starts a drag; gives the sprites to carry
    target: bool = False  # dropping on it is the same as a click
    landing: Rect | None = None  # where else the carried card may be for such a drop
    stop: bool = True  # the keyboard stops here
    clip: Rect | None = None


@dataclass
class Layout:
    under: list[Canvas]
    over: list[Canvas]
    cards: list[Placed] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)  # the last is on top
    actions: list[Action] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    pointers: list[Rect] = field(default_factory=list)  # what a hint points at
    arrow: bool = True  # from the first of two pointers to the second
    prompt: str = ""  # whose turn it is, and what they can do
    news: str = ""
    first_stop: Hashable = None


class Host(Protocol):
    app: "App"
    stale: bool

    def play(self, *moves: str) -> None:
        """Makes the moves, or shows why not."""

    def refuse(self, why: str) -> None: ...

    def jump(self) -> None:
        """The next layout is shown at once, with no gliding."""


class Board(Generic[V]):
    bot_pause = 0.7  # seconds before a bot's move
    scorecard_follows = False  # by itself, after a hole

    def __init__(self, host: Host) -> None:
        self.host = host
        self.painter = host.app.painter
        self.px = self.painter.px
        self.lifted: Any = None  # what the player has picked up; it commits nothing
        self.dragging = False
        self.hovered: Hashable = None
        self.pointed: str | None = None  # the move of a hint
        self.before: V | None = None  # the view of the last layout
        self.since_end = 0.0  # seconds since the hole ended, for adding up the scores
        self.shown: Shown[V]
        self.layout: Layout

    @property
    def view(self) -> V:
        return self.shown.view

    @property
    def counting_time(self) -> float:
        """How long the scores take to add up."""
        return 0

    @property
    def counted(self) -> bool:
        return self.since_end >= self.counting_time

    def arrange(self, shown: Shown[V], area: Rect) -> Layout:
        self.shown = shown
        self.layout = Layout([Canvas(self.painter)], [Canvas(self.painter)])
        if shown.view != self.before:
            self.lifted, self.since_end = None, 0 if self.before else self.counting_time
        self.lay_out(area)
        self.before = shown.view
        return self.layout

    def lay_out(self, area: Rect) -> None:
        raise NotImplementedError

    def count(self, seconds: float) -> bool:
        """Moves the adding up along. True until it is done."""
        counting = self.view.seat_to_move is None and not self.counted
        if counting:
            self.since_end += seconds
            self.host.stale = True
        return counting

    def pick_up(self, what: object) -> None:
        self.lifted, self.host.stale = what, True

    def carry_width(self) -> int | None:
        """The size of a dragged card, if it is not the size that it had."""
        return None

    def drop_at(self, rect: Rect) -> None:
        """A drop on no target. Trying the move that was meant lets the rules say why it fails."""

    def click_felt(self, position: tuple[int, int]) -> None:
        self.pick_up(None)

    def on_key(self, event: Event) -> bool:
        return False

    def pan(self, by: tuple[float, float]) -> None:
        """Only Bouquet's table can be larger than the window."""

    def zoom(self, steps: float, about: tuple[int, int] | None = None) -> None:
        pass

    def reveal(self, rect: Rect) -> None:
        pass

    def drift(self, pointer: tuple[int, int], seconds: float) -> None:
        """Each frame of a drag."""


def added(before: Sequence[Any], now: Sequence[Any]) -> Sequence[Any]:
    """What a history has gained; nothing after an undo."""
    return now[len(before) :] if now[: len(before)] == before else ()
