"""Divides Bouquet's table, and turns what the player lifts, chooses and drops into moves."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from golfcards.app.controls import Action
from golfcards.app.focus import ARROWS
from golfcards.core.cards import Card, Cards, label, without
from golfcards.games.bouquet import rules as bouquet
from golfcards.games.bouquet.rules import View
from golfcards.games.bouquet.rules.table import Tree, step, tree_of
from golfcards.games.bouquet.scene import showdown, trays, words
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.games.bouquet.scene.garden import Garden
from golfcards.table.paint import theme
from golfcards.table.scene import Board, Host, Spot, added

_LAST_LOOK = 1.3  # seconds that the garden stays after the last move
_OTHER_ORDER = {"rank": "colour", "colour": "rank"}
_ZOOM_KEYS = {
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


@dataclass(frozen=True)
class Lifted:
    origin: str  # hand, table or bouquet
    cards: Cards


class BouquetBoard(Board[View]):
    bot_pause = 1.1
    lifted: Lifted | None

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.garden = Garden(self)
        self.chances: Chances
        self.events: Sequence[bouquet.Event] = ()  # since the last layout
        self.dealing = False
        self.in_sight: dict[Card, Rect] = {}  # the part of each hand card that the next leaves uncovered
        self._chances_for: object = None
        self._revealed: object = None

    @property
    def counting_time(self) -> float:
        return _LAST_LOOK + showdown.beats(self.view.bouquets) * showdown.BEAT

    @property
    def in_hand(self) -> Card | None:
        return self.lifted.cards[0] if self.lifted and self.lifted.origin == "hand" else None

    @property
    def selected(self) -> Cards:
        return self.lifted.cards if self.lifted and self.lifted.origin == "table" else ()

    def tag(self, seat: int) -> Surface:
        """A player's initial: on their plate, and on the cards that they placed last."""
        return self.painter.pill(self.shown.name(seat)[0], theme.NIGHT, theme.IVORY, theme.SMALL - 2)

    def lay_out(self, area: Rect) -> None:
        view, layout, px = self.view, self.layout, self.px
        if (view, self.shown.acting) != self._chances_for:
            self._chances_for, self.chances = (view, self.shown.acting), Chances(view, self.shown.acting)
        self.dealing = self.before is None and len(view.history) == 1
        self.events = self._new_events()
        layout.prompt, layout.news = words.prompt(self.shown, self.chances, self.in_hand, self.selected)
        area = area.inflate(-px(16), -px(8))
        if view.seat_to_move is None and self.since_end >= _LAST_LOOK:
            showdown.lay_showdown(self, area, self.since_end - _LAST_LOOK + 1e-6)
            return
        plate_height = px(104 if self.shown.secrets else 44)
        tray_height = px(trays.HEADER + 6) + min(round(area.height * 0.18), px(120))
        self._garden_area = Rect(area.left, area.top + plate_height + px(4), area.width, 0)
        self._garden_area.height = area.bottom - tray_height - px(4) - self._garden_area.top
        self.garden.plan(self._garden_area, self.events)
        self._follow_lifted()
        homes = {
            view.seat: trays.lay_tray(
                self, Rect(area.left, area.bottom - tray_height, area.width, tray_height)
            )
        }
        half = (area.width - px(8)) // 2
        for ahead, left in ((1, area.left), (2, area.right - half)):
            seat = (view.seat + ahead) % 3
            homes[seat] = trays.lay_plate(self, seat, Rect(left, area.top, half, plate_height))
        last = self.events[-1] if self.events else None
        self.garden.lay_out(self._garden_area, homes[last.seat] if last else None)
        if last and last.flowers:
            on_show = self.shown.secrets or (last.seat == view.seat and not self.shown.covered)
            self.garden.open_flowers(last, homes[last.seat], None if on_show else homes[last.seat])
        self._offer_actions()
        self._point()
        if last or self.dealing:
            self.host.app.sounds.play("deal" if not last else "bloom" if last.flowers else "place")

    def _new_events(self) -> Sequence[bouquet.Event]:
        # Which card a drop named depends on who is looking, so histories are compared by their movers.
        history, before = self.view.history, self.before.history if self.before else self.view.history
        gained = added([event.seat for event in before], [event.seat for event in history])
        return history[len(before) :] if gained else ()

    def _follow_lifted(self) -> None:
        """Brings the places of a newly lifted card, or a hint, into view."""
        if (self.in_hand, self.pointed) != self._revealed:
            self._revealed = self.in_hand, self.pointed
            landings = self.chances.places[self.in_hand] if self.in_hand else []
            rects = [self.garden.spot_rect(each.tree, each.arriving[0][1]) for each in landings]
            if any(self._garden_area.contains(rect) for rect in rects):
                rects = []
            self.garden.camera.reveal(rects[:1] + self._pointed_in_garden())

    def _offer_actions(self) -> None:
        layout, settings = self.layout, self.host.app.settings
        if self.garden.camera.by_hand:
            layout.actions.append(Action("Fit", self._fit))
        if self.selected and not self.dragging and len(self._tree(self.selected[0]).placed) > 1:
            what = label(self.selected[0]) if len(self.selected) == 1 else f"{len(self.selected)} cards"
            layout.actions.append(Action(f"Split off {what}", self._split, primary=True))
        elif self.shown.acting and self.lifted is None:
            layout.actions.append(Action(f"Sort by {_OTHER_ORDER[settings.hand_order]}", self._sort))
        if (
            self.lifted
            and self.dragging
            and (self.lifted.origin == "bouquet" or (self.in_hand and self.chances.may_plant))
        ):
            move = f"{'plant' if self.in_hand else 'drop'} {self.lifted.cards[0]}"
            layout.spots.append(Spot("garden", self._garden_area, partial(self.host.play, move), target=True))

    def _tree(self, card: Card) -> Tree:
        tree = tree_of(self.view.trees, card)
        assert tree is not None
        return tree

    def _pointed_in_garden(self) -> list[Rect]:
        garden = self.garden
        match (self.pointed or "").split():
            case ["place" | "join" as verb, card, corner, bud]:
                tree = self._tree(bud)
                return [
                    *([garden.rect(card)] if verb == "join" else []),
                    garden.spot_rect(tree, step(tree.spots[bud], corner)),
                ]
            case ["split", *cards]:
                links = [
                    link for link in self._tree(cards[0]).links() if (link[0] in cards) != (link[1] in cards)
                ]
                if len(links) == 1 and not self.selected:
                    return [garden.knot(links[0]).inflate(self.px(6), self.px(6))]
                return [garden.rect(card) for card in cards]
        return []

    def _point(self) -> None:
        verb, card, *_ = (self.pointed or "- -").split()
        held = [
            self.in_sight.get(card, each.rect).inflate(-self.px(4), 0).move(-self.px(2), 0)
            for each in self.layout.cards
            if each.key == card and not self.dragging and verb in ("place", "plant", "drop")
        ]
        in_view = [rect for rect in self._pointed_in_garden() if self._garden_area.collidepoint(rect.center)]
        self.layout.pointers = ends = held + in_view
        # An arrow that ran into another card would seem to point at that one.
        others = [self.garden.rect(each) for each in self.garden.cells if each != card] if ends else []
        blocked = any(rect.clipline(ends[0].center, ends[-1].center) for rect in others)
        self.layout.arrow = verb != "split" and not blocked

    def choose_hand_card(self, card: Card) -> None:
        landings = self.chances.places[card]
        if self.view.must_drop or self.chances.may_plant:
            self.host.play(f"plant {card}")
        elif card == self.in_hand:
            self.pick_up(None)
        elif len(landings) == 1:
            self.host.play(landings[0].move)
        elif landings:
            self.lift_hand_card(card)
        else:
            self.pick_up(None)
            self.host.refuse(
                f"{label(card)} fits nowhere: every link needs one colour or next ranks, the higher card "
                "above."
            )

    def lift_hand_card(self, card: Card) -> Sequence[Hashable]:
        self.pick_up(Lifted("hand", (card,)))
        return (card,)

    def lift_flower(self, card: Card) -> Sequence[Hashable]:
        self.pick_up(Lifted("bouquet", (card,)))
        return (card,)

    def choose_table_card(self, card: Card) -> None:
        if self.in_hand:
            self.click_felt(self.host.app.inputs.pointer)
        elif not self.chances.may_rearrange:
            self.host.play(f"split {card}")  # The rules say why not.
        elif card in self.selected:
            rest = without(self.selected, card)
            self.pick_up(Lifted("table", rest) if rest else None)
        else:
            same_tree = self.selected and self._tree(self.selected[0]) is self._tree(card)
            self.pick_up(Lifted("table", (*self.selected, card) if same_tree else (card,)))

    def lift_tree(self, card: Card) -> Sequence[Hashable]:
        if not self.chances.may_rearrange:
            self.host.play(f"split {card}")
            return ()
        self.pick_up(Lifted("table", (card,)))
        return (card, *without(tuple(self._tree(card).spots), card))

    def cut(self, tree: Tree, link: tuple[Card, Card]) -> None:
        if link in tree.cuts:
            self.host.play("split " + " ".join(tree.cuts[link]))
        else:
            self.host.refuse(
                "That link is on a loop, so one cut parts nothing. Choose the cards of one part instead."
            )

    def _split(self) -> None:
        self.host.play("split " + " ".join(self.selected))

    def _sort(self) -> None:
        app = self.host.app
        app.change_settings(hand_order=_OTHER_ORDER[app.settings.hand_order])

    def carry_width(self) -> int | None:
        return max(self.garden.camera.width, self.px(44)) if self.in_hand else None

    def drop_at(self, rect: Rect) -> None:
        if self.lifted and self._garden_area.collidepoint(rect.center):
            card = self.lifted.cards[0]
            others = [tree for tree in self.view.trees if card not in tree.spots]
            if name := self.garden.free_spot_under(rect, others):
                self.host.play(f"{'place' if self.in_hand else 'join'} {card} {' '.join(name)}")
            elif self.in_hand:
                self.host.play(f"plant {card}")

    def click_felt(self, position: tuple[int, int]) -> None:
        point = Rect(position, (0, 0))
        if self.in_hand and self.garden.free_spot_under(point, self.view.trees):
            self.drop_at(point)
        self.pick_up(None)

    def on_key(self, event: Event) -> bool:
        if event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            x, y = ARROWS[event.key]
            self.pan((-x * self.px(60), -y * self.px(60)))
        elif event.key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[event.key])
        elif event.key in (pygame.K_0, pygame.K_f):
            self._fit()
        elif event.key == pygame.K_s:
            self._sort()
        elif event.key == pygame.K_x and self.selected:
            self._split()
        else:
            return False
        return True

    def _fit(self) -> None:
        self.garden.camera.fit()
        self.host.stale = True

    def pan(self, by: tuple[float, float]) -> None:
        if self.garden.camera.pan(by):
            self.host.jump()

    def zoom(self, steps: float, about: tuple[int, int] | None = None) -> None:
        camera = self.garden.camera
        if camera.width:
            camera.zoom(steps, about or camera.view.center)
            self.host.jump()

    def reveal(self, rect: Rect) -> None:
        if self.garden.camera.reveal([rect]):
            self.host.jump()

    def drift(self, pointer: tuple[int, int], seconds: float) -> None:
        """Near an edge of the garden, the view pans toward it."""
        area, speed = self._garden_area, self.px(420) * seconds
        if area.collidepoint(pointer):
            inner = Rect(pointer, (0, 0)).clamp(area.inflate(-self.px(56), -self.px(56)))
            self.pan((speed * _sign(inner.x - pointer[0]), speed * _sign(inner.y - pointer[1])))


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
