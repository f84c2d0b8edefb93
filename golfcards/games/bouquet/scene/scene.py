"""Divides Bouquet's table among the garden and the players, and points out a hint."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from golfcards.core.cards import label
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split
from golfcards.games.bouquet.rules.table import step
from golfcards.games.bouquet.rules.view import Event
from golfcards.games.bouquet.scene import showdown, trays, words
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.games.bouquet.scene.garden import Garden
from golfcards.games.bouquet.scene.gestures import OTHER_ORDER, Gestures
from golfcards.table.action import Action
from golfcards.table.scene import Host, Spot, added

_LAST_LOOK = 1.3  # seconds that the garden stays after the last move


class BouquetScene(Gestures):
    bot_pause = 1.1

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._chances_for: object = None
        self._revealed: object = None

    @property
    def counting_time(self) -> float:
        return _LAST_LOOK + showdown.beats(self.view.bouquets) * showdown.BEAT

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
        self.garden_area = Rect(area.left, area.top + plate_height + px(4), area.width, 0)
        self.garden_area.height = area.bottom - tray_height - px(4) - self.garden_area.top
        self.plot.plan(self.garden_area, view.trees, self.before, self.events)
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
        garden = Garden(self)
        garden.lay_out(self.garden_area, homes[last.seat] if last else None)
        if last and last.flowers:
            on_show = self.shown.secrets or (last.seat == view.seat and not self.shown.covered)
            garden.open_flowers(last, homes[last.seat], None if on_show else homes[last.seat])
        self._offer_actions()
        self._point()
        if last or self.dealing:
            layout.sounds.append("deal" if not last else "bloom" if last.flowers else "place")

    def _new_events(self) -> Sequence[Event]:
        # Which card a drop named depends on who is looking, so histories are compared by their movers.
        history, before = self.view.history, self.before.history if self.before else self.view.history
        gained = added([event.seat for event in before], [event.seat for event in history])
        return history[len(before) :] if gained else ()

    def _follow_lifted(self) -> None:
        """Brings the places of a newly lifted card, or a hint, into view."""
        if (self.in_hand, self.pointed) != self._revealed:
            self._revealed = self.in_hand, self.pointed
            landings = self.chances.places[self.in_hand] if self.in_hand else []
            rects = [self.plot.spot_rect(each.tree, each.arriving[0][1]) for each in landings]
            if any(self.garden_area.contains(rect) for rect in rects):
                rects = []
            self.plot.camera.reveal(rects[:1] + self._pointed_in_garden())

    def _offer_actions(self) -> None:
        layout = self.layout
        if self.plot.camera.by_hand:
            layout.actions.append(Action("fit", "Fit", self.fit))
        if self.selected and not self.dragging and len(self.tree(self.selected[0]).placed) > 1:
            what = label(self.selected[0]) if len(self.selected) == 1 else f"{len(self.selected)} cards"
            layout.actions.append(
                self.button("split", f"Split off {what}", Split(self.selected), primary=True)
            )
        elif self.shown.acting and self.lifted is None:
            layout.actions.append(Action("sort", f"Sort by {OTHER_ORDER[self.hand_order]}", self.sort))
        if (
            self.lifted
            and self.dragging
            and (self.lifted.origin == "bouquet" or (self.in_hand and self.chances.may_plant))
        ):
            move = Plant(self.in_hand) if self.in_hand else Drop(self.lifted.cards[0])
            layout.spots.append(Spot("garden", self.garden_area, partial(self.host.play, move), target=True))

    def _pointed_in_garden(self) -> list[Rect]:
        garden = self.plot
        match self.pointed:
            case [Place(card, corner, bud) | Join(card, corner, bud) as move]:
                tree = self.tree(bud)
                return [
                    *([garden.rect(card)] if isinstance(move, Join) else []),
                    garden.spot_rect(tree, step(tree.spots[bud], corner)),
                ]
            case [Split(cards)]:
                links = [
                    link for link in self.tree(cards[0]).links() if (link[0] in cards) != (link[1] in cards)
                ]
                if len(links) == 1 and not self.selected:
                    return [garden.knot(links[0]).inflate(self.px(6), self.px(6))]
                return [garden.rect(card) for card in cards]
        return []

    def _point(self) -> None:
        move = self.pointed[0] if self.pointed else None
        card = move.card if isinstance(move, Place | Plant | Join | Drop) else None
        held = [
            self.in_sight.get(card, each.rect).inflate(-self.px(4), 0).move(-self.px(2), 0)
            for each in self.layout.cards
            if card and each.key == card and not self.dragging and not isinstance(move, Join)
        ]
        in_view = [rect for rect in self._pointed_in_garden() if self.garden_area.collidepoint(rect.center)]
        self.layout.pointers = ends = held + in_view
        # An arrow that ran into another card would seem to point at that one.
        others = [self.plot.rect(each) for each in self.plot.cells if each != card] if ends else []
        blocked = any(rect.clipline(ends[0].center, ends[-1].center) for rect in others)
        self.layout.arrow = not isinstance(move, Split) and not blocked
