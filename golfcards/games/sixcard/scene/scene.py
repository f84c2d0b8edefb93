"""Six-card Golf's scene: the viewer's grid and the piles, with the other players around them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from golfcards.core.text import number
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Open, Swap, Take
from golfcards.games.sixcard.rules.play import Hole
from golfcards.games.sixcard.rules.scoring import column_points, grid_points, is_pair, penalties
from golfcards.games.sixcard.rules.view import TURN_LIMIT, View
from golfcards.games.sixcard.scene.seating import Place, seating
from golfcards.games.sixcard.scene.story import prompt, story_of
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import DEAL_STEP, Scene, Spot, added
from golfcards.table.sprites import Placed

_COUNT_STEP = 0.45  # seconds for each column, when the hole is added up
_PAIRED, _CHANGED = "#9be58a", "#c9a8ff"


class SixcardScene(Scene[View]):
    scorecard_follows = True

    @property
    def bot_pause(self) -> float:
        return 0.6

    @property
    def counting_time(self) -> float:
        return _COUNT_STEP * 7

    @property
    def _holding(self) -> bool:
        return self.shown.acting and bool(self.view.held or self.lifted)

    def lay_out(self, area: Rect) -> None:
        view, players = self.view, self.view.options.players
        self._seating = seating(players, (area.x, area.y, area.w, area.h), self.painter.scale)
        self._story = story_of(view)
        self._dealing = self.before is None and not view.history
        self._lay_stock()
        for offset, place in enumerate(self._seating.places):
            seat = (view.seat + offset) % players
            self._lay_grid(seat, place)
            self._lay_plate(seat, place)
        self._lay_discards()
        if self.shown.acting:
            self._offer_moves()
        self._point()
        self._tell()
        if view.out is not None and view.seat_to_move is not None:
            self.layout.under[0].box(area, None, 0, theme.RED, 4)

    def _lay_stock(self) -> None:
        stock, layout = self._seating.stock, self.layout
        for depth in reversed(range(min(self.view.stock, 3))):
            lean, lit = depth * stock.width // 50, self._may_pick and not self.lifted and not depth
            layout.cards.append(Placed(("stock", depth), None, stock.move(-lean, -lean), ring=_lit(lit)))
        layout.over[0].pill(f"{self.view.stock} left", midbottom=(stock.centerx, stock.bottom - self.px(6)))
        plate, caption = self._seating.places[0].plate, self._seating.places[0].caption
        layout.under[0].text("Stock", theme.SMALL, theme.MIST, center=(stock.centerx, plate.centery))
        layout.under[0].text(
            "Discards", theme.SMALL, theme.MIST, center=(stock.centerx, caption.centery - self.px(4))
        )

    @property
    def _may_pick(self) -> bool:
        return self.shown.acting and self.view.phase == "pick"

    def _lay_discards(self) -> None:
        view, story, layout, seating = self.view, self._story, self.layout, self._seating
        layout.under[0].box(seating.discard, theme.WELL, 6)
        layout.under[0].box(seating.held, theme.WELL, 6)
        layout.under[0].text("In hand", theme.SMALL, "#fcf8eb70", center=seating.held.center)
        may_discard = self._holding and view.held is not None and view.may_discard
        lit = may_discard or (self._may_pick and view.may_take and not self.lifted)
        if may_discard:
            layout.under[0].put(
                self.painter.ring(seating.discard.size, theme.GOLD), center=seating.discard.center
            )
        for key, card in list(zip(story.pile, view.pile, strict=True))[-3:]:
            top = key == story.pile[-1]
            rect = seating.held if top and self.lifted == "discard" else seating.discard
            source = seating.stock if top and self._dealing else None
            layout.cards.append(Placed(key, card, rect, ring=_lit(lit and top), source=source))
        if story.held is not None:
            secrets = self.shown.secrets
            held = secrets.held if isinstance(secrets, Hole) else view.held
            layout.cards.append(
                Placed(story.held, held, seating.held, source=seating.stock if self.before else None)
            )

    def _lay_grid(self, seat: int, place: Place) -> None:
        view, grid, secrets = self.view, self.view.grids[seat], self.shown.secrets
        own = seat == view.seat and self.shown.acting
        turning = own and view.phase in ("opening", "flip")
        for slot, (card, rect) in enumerate(zip(grid, place.slots, strict=True)):
            unseen = card is None and isinstance(secrets, Hole)
            ring: str | None
            if own and (self._holding or (turning and card is None)):
                ring = theme.GOLD
            elif is_pair(grid[slot % 3], grid[slot % 3 + 3]):
                ring = _PAIRED
            else:
                ring = _CHANGED if self._story.changed[seat] == slot and seat != view.seat else None
            self.layout.cards.append(
                Placed(
                    self._story.grids[seat][slot],
                    secrets.grids[seat][slot] if isinstance(secrets, Hole) else card,
                    rect,
                    dim=unseen,
                    ring=ring,
                    source=self._seating.stock if self._dealing else None,
                    wait=(slot * view.options.players + seat + 1) * DEAL_STEP * 6 / (4 + len(view.grids))
                    if self._dealing
                    else 0,
                )
            )
        for column in range(3):
            self._label_column(grid[column], grid[column + 3], column, place.slots[column + 3])

    def _label_column(self, upper: str | None, lower: str | None, column: int, rect: Rect) -> None:
        points, paired = number(column_points(upper, lower, self.view.options)), is_pair(upper, lower)
        large, over = rect.width > self.px(70), self.layout.over[0]
        size, foot = theme.BODY if large else theme.SMALL - 1, (rect.centerx, rect.bottom + self.px(8))
        if self.view.seat_to_move is None and self.since_end >= _COUNT_STEP * (column + 1):
            words = f"Pair: {points}" if paired and large else points
            over.pill(words, _PAIRED if paired else theme.GOLD, theme.INK, size, midbottom=foot)
        elif paired:
            over.pill("Pair", _PAIRED, theme.INK, size, midbottom=foot)

    def _lay_plate(self, seat: int, place: Place) -> None:
        view, canvas, plate = self.view, self.layout.under[0], place.plate
        to_move, caption = view.seat_to_move == seat, self._story.captions[seat]
        points = grid_points(view.grids[seat], view.options)
        if view.seat_to_move is None and self.since_end >= _COUNT_STEP * 4:
            extra = penalties(view.grids, view.options)[seat]
            points += extra
            caption = (
                f"Four of a kind: +{extra}" if extra else f"Match total {number(view.totals[seat] + points)}"
            )
        canvas.box(place.mat.inflate(self.px(8), self.px(2)), theme.WELL, 12)
        canvas.box(plate, theme.GOLD if to_move else theme.SHADE, 10)
        colour = theme.INK if to_move else theme.IVORY
        total = canvas.text(
            number(points), theme.BODY, colour, True, midright=(plate.right - self.px(8), plate.centery)
        )
        left = plate.left + self.px(8)
        if view.out == seat:
            left = canvas.pill(
                "Out", theme.RED, size=theme.SMALL - 1, midleft=(plate.left + self.px(2), plate.centery)
            ).right
            left += self.px(4)
        room = total.left - left - self.px(6)
        canvas.text(
            self.shown.names.name(seat), theme.SMALL + 1, colour, True, room, midleft=(left, plate.centery)
        )
        canvas.text(caption, theme.SMALL, theme.MIST, width=place.caption.width, center=place.caption.center)

    def _offer_moves(self) -> None:
        view, layout, seating, play = self.view, self.layout, self._seating, self.host.play
        holding, turning = self._holding, view.phase in ("opening", "flip")
        slots = seating.places[0].slots
        for slot, rect in enumerate(slots):
            stop = holding or (turning and view.grids[view.seat][slot] is None)
            layout.spots.append(
                Spot(("slot", slot), rect, partial(self._choose, slot), target=holding, stop=stop)
            )
        picking = self._may_pick and not self.lifted
        layout.spots.append(
            Spot("stock", seating.stock, partial(play, Draw()), self._drag_stock, stop=picking)
        )
        if view.held:
            discard = partial(play, Discard())
            layout.spots.append(Spot("discards", seating.discard, discard, target=True))
            layout.spots.append(
                Spot("held", seating.held, lambda: None, lambda: (self._story.held,), stop=False)
            )
            if view.may_discard:
                layout.actions.append(self.button("discard", "Discard", Discard()))
        elif self.lifted:
            layout.spots.append(Spot("back", seating.discard, partial(self.pick_up, None), target=True))
            layout.spots.append(
                Spot("held", seating.held, partial(self.pick_up, None), self._take, stop=False)
            )
            layout.actions.append(Action("put back", "Put back", partial(self.pick_up, None)))
        else:
            layout.spots.append(
                Spot("take", seating.discard, self._take, self._take, stop=picking and view.may_take)
            )
            if picking and view.may_pass:
                layout.actions.append(self.button("pass", "Pass", Take(), Discard()))
        layout.first_stop = "stock" if picking else None

    def _choose(self, slot: int) -> None:
        view = self.view
        if view.phase == "opening" and view.options.opening == "column":
            self.host.play(Open(slot % 3))
        elif view.phase in ("opening", "flip"):
            self.host.play(Flip(slot))
        elif self.lifted:
            self.host.play(Take(), Swap(slot))
        else:
            self.host.play(Swap(slot))

    def _drag_stock(self) -> Sequence[Hashable]:
        could = self._may_pick
        self.host.play(Draw())
        return (len(self.view.history),) if could else ()

    def _take(self) -> Sequence[Hashable]:
        """Commits nothing: the move is made when the card lands in the grid."""
        if self.view.refusal(Take()):
            self.host.play(Take())  # The rules say why not.
            return ()
        self.pick_up("discard")
        return (self._story.pile[-1],)

    def _point(self) -> None:
        seating, pointers = self._seating, self.layout.pointers
        slots = seating.places[0].slots
        for move in self.pointed:
            match move:
                case Draw():
                    pointers.append(seating.stock)
                case Take() | Discard() if not (self.lifted or pointers):
                    pointers.append(seating.discard)
                case Open(column):
                    pointers.append(slots[column].union(slots[column + 3]))
                case Swap(slot) | Flip(slot):
                    pointers.append(slots[slot])

    def _tell(self) -> None:
        view, layout = self.view, self.layout
        layout.prompt = prompt(self.shown, self.lifted is not None)
        events = added(self.before.history, view.history) if self.before else ()
        if view.out is not None and view.seat_to_move is not None:
            out = self.shown.names.name(view.out)
            layout.news = f"{out} went out, so all cards are up and the others get one more turn."
            held = self._seating.held
            above = held.centerx, (self._seating.stock.top + held.top) / 2
            size = theme.HEADING if held.width > self.px(95) else theme.BODY
            layout.over[0].pill("Last turn", theme.RED, theme.IVORY, size, center=above)
            if events and self.before and self.before.out is None:
                layout.sounds.append("chain8")
        elif view.seat_to_move is None and view.out is None:
            layout.news = f"Nobody went out in {TURN_LIMIT} turns, so all cards are turned up."
        elif any(event.reshuffled for event in view.history[-2 * view.options.players :]):
            layout.news = "The discards were shuffled into a new stock."
        elif self.shown.acting:
            layout.news = "The lowest total wins. A pair in a column scores 0, a King 0" + (
                ", a joker −2." if view.options.jokers else "."
            )
        if events:
            layout.sounds.append("place" if isinstance(events[-1].move, Swap | Discard) else "flip")
        elif self._dealing:
            layout.sounds.append("deal")

    def on_key(self, event: Event) -> bool:
        keys: dict[int, Callable[[], object]] = {
            pygame.K_d: partial(self.host.play, Draw()),
            pygame.K_t: self._take,
            pygame.K_x: partial(self.host.play, Discard()),
            pygame.K_p: partial(self.host.play, Take(), Discard()),
            **{pygame.K_1 + slot: partial(self._choose, slot) for slot in range(6)},
        }
        if event.key in keys and self.shown.acting:
            keys[event.key]()
        return event.key in keys


def _lit(lit: bool) -> str | None:
    return theme.GOLD if lit else None
