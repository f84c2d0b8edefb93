"""Six-card Golf's scene: the viewer's grid and the piles, with the other players around them."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from golfcards.core.commands import CHOICES, Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.hole import Move as AnyMove
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Move, Open, Swap, Take
from golfcards.games.sixcard.rules.play import Hole
from golfcards.games.sixcard.rules.view import View
from golfcards.games.sixcard.scene.grids import COUNT_STEP, Grids
from golfcards.games.sixcard.scene.seating import seating
from golfcards.games.sixcard.scene.story import news, prompt, story_of
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Scene, Spot, added
from golfcards.table.sprites import Placed


class SixcardScene(Scene[View]):
    scorecard_follows = True

    @property
    def bot_pause(self) -> float:
        return 0.6

    @property
    def counting_time(self) -> float:
        return COUNT_STEP * (self.view.options.shape.columns + 4)

    @property
    def _holding(self) -> bool:
        return self.shown.acting and bool(self.view.held or self.lifted)

    @property
    def _open_slots(self) -> set[int]:
        """Those of the player's own that a click would do something with."""
        view = self.view
        if self._holding:
            return set(view.options.shape.slots)
        if self.shown.acting and view.phase in ("opening", "flip"):
            return {slot for slot, sight in enumerate(view.sight[view.seat]) if sight != "face up"}
        return set()

    def lay_out(self, area: Rect) -> None:
        view, players = self.view, self.view.options.players
        people = people_at(self.shown.seats) or [0]
        bounds = area.x, area.y, area.w, area.h
        self._seating = seating(view.options.shape, players, len(people) > 1, bounds, self.painter.scale)
        # Seats never change places: the first person sits at the bottom, whoever is to move.
        places = [self._seating.places[(seat - people[0]) % players] for seat in range(players)]
        self._own_slots = places[view.seat].slots
        self._story = story_of(view)
        self._dealing = self.before is None and not view.history
        self._lay_stock()
        grids = Grids(self, self._story, self._seating.stock if self._dealing else None)
        for seat, place in enumerate(places):
            grids.lay(seat, place, self._open_slots if seat == view.seat else set())
        self._lay_discards()
        if self.shown.acting:
            self._offer_moves()
        self.layout.pointers += self.places_of(self.pointed)
        self._tell()
        if view.out is not None and view.seat_to_move is not None:
            self.layout.under[0].box(area, None, 0, theme.RED, 4)

    def _lay_stock(self) -> None:
        stock, layout = self._seating.stock, self.layout
        for depth in reversed(range(min(self.view.stock, 3))):
            lean, lit = depth * stock.width // 50, self._may_pick and not self.lifted and not depth
            layout.cards.append(Placed(("stock", depth), None, stock.move(-lean, -lean), ring=_lit(lit)))
        layout.over[0].pill(f"{self.view.stock} left", midbottom=(stock.centerx, stock.bottom - self.px(6)))
        discard = self._seating.discard
        layout.under[0].text(
            "Stock", theme.SMALL, theme.MIST, center=(stock.centerx, stock.top - self.px(14))
        )
        layout.under[0].text(
            "Discards", theme.SMALL, theme.MIST, center=(stock.centerx, discard.bottom + self.px(13))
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

    def _offer_moves(self) -> None:
        view, layout, seating, play = self.view, self.layout, self._seating, self.host.play
        holding = self._holding
        for slot, rect in enumerate(self._own_slots):
            stop = slot in self._open_slots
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
            if picking and not view.refusal(Knock()):
                layout.actions.append(self.button("knock", "Knock", Knock()))
            if picking and view.may_pass:
                layout.actions.append(self.button("pass", "Pass", Take(), Discard()))
        layout.first_stop = "stock" if picking else None

    def _choose(self, slot: int) -> None:
        view = self.view
        if view.phase == "opening" and view.options.opening == "column":
            self.host.play(Open(slot % view.options.shape.columns))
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

    def places_of(self, decision: tuple[AnyMove, ...]) -> list[Rect]:
        seating, pointers = self._seating, []
        slots, shape = self._own_slots, self.view.options.shape
        for move in decision:
            match move:
                case Draw():
                    pointers.append(seating.stock)
                case Take() | Discard() if not (self.lifted or pointers):
                    pointers.append(seating.discard)
                case Open(column):
                    pointers.append(slots[column].union(slots[shape.column(column)[-1]]))
                case Swap(slot) | Flip(slot):
                    pointers.append(slots[slot])
        return pointers

    def _tell(self) -> None:
        view, layout = self.view, self.layout
        layout.prompt = prompt(self.shown, self.lifted is not None)
        events = added(_moves(self.before), _moves(view)) if self.before else ()
        layout.news = news(self.shown)
        if view.out is not None and view.seat_to_move is not None:
            held = self._seating.held
            size = (
                theme.HEADING
                if held.width > self.px(95)
                else theme.BODY
                if held.width > self.px(60)
                else theme.SMALL
            )
            layout.over[0].pill(
                "Last turn",
                theme.RED,
                theme.IVORY,
                size,
                center=(held.centerx, (self._seating.stock.top + held.top) / 2),
            )
            if events and self.before and self.before.out is None:
                layout.sounds.append("chain8")
        if events:
            layout.sounds.append("place" if isinstance(events[-1], Swap | Discard | Knock) else "flip")
        elif self._dealing:
            layout.sounds.append("deal")

    def commands(self) -> Handlers:
        if not self.shown.acting:
            return {}
        return {
            Command.DRAW: partial(self.host.play, Draw()),
            Command.TAKE: self._take,
            Command.DISCARD: partial(self.host.play, Discard()),
            Command.KNOCK: partial(self.host.play, Knock()),
            Command.PASS: partial(self.host.play, Take(), Discard()),
            **{CHOICES[slot]: partial(self._choose, slot) for slot in self.view.options.shape.slots},
        }


def _moves(view: View) -> list[Move]:
    """Unlike the events, these are the same whoever is looking."""
    return [event.move for event in view.history]


def _lit(lit: bool) -> str | None:
    return theme.GOLD if lit else None
