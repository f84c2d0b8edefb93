"""Turns what the player lifts, chooses and drops on Bouquet's table into moves."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from golfcards.core.cards import Card, Cards, label, without
from golfcards.core.commands import PANS, Command, Handlers
from golfcards.games.bouquet.rules.moves import Join, Place, Plant, Split
from golfcards.games.bouquet.rules.table import Tree, tree_of
from golfcards.games.bouquet.rules.view import Event, View
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.games.bouquet.scene.plot import Plot
from golfcards.games.bouquet.turns import Turn
from golfcards.games.bouquet.worth import gains
from golfcards.table.paint import theme
from golfcards.table.scene import Host, Scene
from golfcards.table.sprites import GLIDE, Placed

BLOOMING = 0.5  # seconds that a flower stays open before it is picked
_SLOW_GLIDE = 0.55  # seconds, for the cards of another player's move
_OTHER_ORDER = {"rank": "colour", "colour": "rank"}
_PAN_STEP = 60  # units


@dataclass(frozen=True)
class Lifted:
    origin: str  # hand, table or bouquet
    cards: Cards


@dataclass
class Revisit:
    """A past turn that is being shown again."""

    turn: Turn
    moment: int  # how many events have happened on the table
    waited: float = 0


class Gestures(Scene[View]):
    """The state that the parts of the table are drawn from, and what each click and key does to it."""

    lifted: Lifted | None

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.plot = Plot(host.painter)
        self.garden_area, self.log_area = Rect(), Rect()
        self.present: View  # the game as it stands, also while `view` is a past one
        self.revisit: Revisit | None = None
        self.log_open = self.tracker_open = False
        self.log_back = 0  # how many turns the log is scrolled back
        self.chances: Chances
        self.events: Sequence[Event] = ()  # since the last layout
        self.dealing = False
        self.in_sight: dict[Card, Rect] = {}  # the part of each hand card that the next leaves uncovered

    @property
    def hand_order(self) -> str:
        return str(self.host.preference("hand_order"))

    @property
    def in_hand(self) -> Card | None:
        return self.lifted.cards[0] if self.lifted and self.lifted.origin == "hand" else None

    @property
    def selected(self) -> Cards:
        return self.lifted.cards if self.lifted and self.lifted.origin == "table" else ()

    @property
    def holds_play(self) -> bool:
        return self.revisit is not None

    @property
    def alone_at_the_screen(self) -> bool:
        return sum(seat.is_person for seat in self.shown.seats) <= 1

    @property
    def watching(self) -> bool:
        """Whether the move that has just come is one to follow with the eye, and not the player's own."""
        return bool(self.events) and (self.events[-1].seat != self.view.seat or self.revisit is not None)

    @property
    def glide(self) -> float:
        return _SLOW_GLIDE if self.watching else GLIDE

    def arriving(self, placed: Placed) -> Placed:
        """A flower that has just been picked opens where it lay, and then flies to its place."""
        via = self.plot.picked.get(placed.card or "")
        return placed._replace(via=via, wait=BLOOMING, glide=self.glide) if via else placed

    def badge(self, seat: int) -> Surface:
        """A player's initial in their colour: on their panel, and on whatever they did."""
        return self.painter.pill(
            self.shown.names.initials(seat), theme.seat_colour(seat), theme.INK, theme.SMALL - 1
        )

    def gain_badge(self, card: Card) -> Surface | None:
        """What picking this card would add to the viewer's score, if anything."""
        gain = None if self.shown.covered else gains(self.view.bouquet).get(card)
        return self.painter.pill(f"+{gain}", theme.GAIN, theme.INK, theme.SMALL - 1) if gain else None

    def tree(self, card: Card) -> Tree:
        tree = tree_of(self.view.trees, card)
        assert tree is not None
        return tree

    def choose_hand_card(self, card: Card) -> None:
        """A click only chooses a card, so that looking at its places never costs an action."""
        if self.view.must_drop:
            self.host.play(Plant(card))  # The rules say why not.
        elif card == self.in_hand:
            self.pick_up(None)
        elif self.chances.places[card] or self.chances.may_plant:
            self.lift_hand_card(card)
        else:
            self.pick_up(None)
            self.host.refuse(
                f"{label(card)} fits nowhere: every link needs one colour or next ranks, the higher card "
                "above."
            )

    def lift_hand_card(self, card: Card) -> Sequence[Hashable]:
        self.tracker_open = False
        self.pick_up(Lifted("hand", (card,)))
        return (card,)

    def lift_flower(self, card: Card) -> Sequence[Hashable]:
        self.pick_up(Lifted("bouquet", (card,)))
        return (card,)

    def choose_table_card(self, card: Card) -> None:
        if self.in_hand:
            self.click_felt(self.host.pointer)
        elif not self.chances.may_rearrange:
            self.host.play(Split((card,)))  # The rules say why not.
        elif card in self.selected:
            rest = without(self.selected, card)
            self.pick_up(Lifted("table", rest) if rest else None)
        else:
            same_tree = self.selected and self.tree(self.selected[0]) is self.tree(card)
            adds = same_tree and self.chances.may_cut
            self.pick_up(Lifted("table", (*self.selected, card) if adds else (card,)))

    def lift_tree(self, card: Card) -> Sequence[Hashable]:
        if not self.chances.may_rearrange:
            self.host.play(Split((card,)))
            return ()
        self.pick_up(Lifted("table", (card,)))
        return (card, *without(tuple(self.tree(card).spots), card))

    def cut(self, tree: Tree, link: tuple[Card, Card]) -> None:
        if not self.chances.may_cut:
            self.host.play(Split(link[:1]))  # The rules say why not.
        elif link in tree.cuts:
            self.host.play(Split(tree.cuts[link]))
        else:
            self.host.refuse(
                "That link is on a loop, so one cut parts nothing. Choose the cards of one part instead."
            )

    def split(self) -> None:
        self.host.play(Split(self.selected))

    def toggle_log(self) -> None:
        self.log_open, self.log_back, self.host.stale = not self.log_open, 0, True
        self.back_to_the_game()

    def scroll_log(self, turns: int) -> None:
        self.log_back, self.host.stale = self.log_back + turns, True

    def toggle_tracker(self) -> None:
        self.tracker_open = not self.tracker_open
        self.host.forget_note()
        self.pick_up(None)

    def show_again(self, turn: Turn) -> None:
        # The first card was there from the start, so there is nothing before it to show.
        self.revisit = Revisit(turn, max(turn.start, 1))
        self.before, self.tracker_open = None, False
        self.host.forget_note()
        self.host.jump()

    def back_to_the_game(self) -> None:
        if self.revisit:
            self.revisit = self.before = None
            self.host.jump()

    def on_escape(self) -> bool:
        was_open = self.tracker_open or self.revisit is not None
        self.tracker_open, self.host.stale = False, True
        self.back_to_the_game()
        return was_open

    def tidy(self) -> None:
        if not self.revisit:
            self.plot.tidy()
            self.host.stale = True

    def sort(self) -> None:
        self.host.set_preference("hand_order", _OTHER_ORDER[self.hand_order])

    def carry_width(self) -> int | None:
        return max(self.plot.camera.width, self.px(44)) if self.in_hand else None

    def drop_at(self, rect: Rect) -> None:
        if self.lifted and self.garden_area.collidepoint(rect.center):
            card = self.lifted.cards[0]
            others = [tree for tree in self.view.trees if card not in tree.spots]
            if name := self.plot.free_spot_under(rect, others):
                self.host.play(Place(card, *name) if self.in_hand else Join(card, *name))
            elif self.in_hand:
                self.host.play(Plant(card))

    def click_felt(self, position: tuple[int, int]) -> None:
        point = Rect(position, (0, 0))
        if self.in_hand and self.plot.free_spot_under(point, self.view.trees):
            self.drop_at(point)
        self.pick_up(None)

    def commands(self) -> Handlers:
        step = self.px(_PAN_STEP)
        handlers: Handlers = {
            **{command: partial(self.pan, (-x * step, -y * step)) for command, (x, y) in PANS.items()},
            Command.ZOOM_IN: partial(self.zoom, 1),
            Command.ZOOM_OUT: partial(self.zoom, -1),
            Command.FIT: self.fit,
            Command.SORT: self.sort,
            Command.SHOW_LOG: self.toggle_log,
            Command.SHOW_CARDS: self.toggle_tracker,
            Command.TIDY: self.tidy,
        }
        if self.selected:
            handlers[Command.CUT_OFF] = self.split
        return handlers

    def fit(self) -> None:
        self.plot.camera.fit()
        self.host.stale = True

    def pan(self, by: tuple[float, float]) -> None:
        if self.plot.camera.pan(by):
            self.host.jump()

    def zoom(self, steps: float, about: tuple[int, int] | None = None) -> None:
        camera = self.plot.camera
        if about and self.log_open and self.log_area.collidepoint(about):
            self.scroll_log(round(steps))
        elif camera.width:
            camera.zoom(steps, about or camera.view.center)
            self.host.jump()

    def reveal(self, rect: Rect) -> None:
        if self.plot.camera.reveal([rect]):
            self.host.jump()

    def drift(self, pointer: tuple[int, int], seconds: float) -> None:
        """Near an edge of the garden, the view pans toward it."""
        area, speed = self.garden_area, self.px(420) * seconds
        if area.collidepoint(pointer):
            inner = Rect(pointer, (0, 0)).clamp(area.inflate(-self.px(56), -self.px(56)))
            self.pan((speed * _sign(inner.x - pointer[0]), speed * _sign(inner.y - pointer[1])))


def _sign(value: int) -> int:
    return max(min(value, 1), -1)
