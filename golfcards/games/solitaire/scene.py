"""Golf Solitaire's board: seven columns above the stock, the waste and the scorecard."""

from collections.abc import Hashable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from golfcards.core.cards import Card, a_rank, rank
from golfcards.core.text import plural
from golfcards.games.solitaire.rules import COLUMNS, ROWS, View, followers, playable
from golfcards.table.effects import Confetti
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect
from golfcards.table.scene import DEAL_STEP, Board, Spot, added
from golfcards.table.sprites import Placed

# In card units.
_PITCH, _WIDEST_PITCH = 1.11, 1.3  # from one column to the next
_FAN = 0.33  # of a card's height; the large index needs 0.32
_WASTE_FAN, _FANNED = 0.37, 2
_HIGHEST_CHIME = 12
_HOLES_IN_VIEW = 5


class SolitaireBoard(Board[View]):
    def lay_out(self, area: Rect) -> None:
        area = area.inflate(-self.px(16), -self.px(16))
        width = min(area.width / (6 * _PITCH + 1), area.height / (ASPECT * (2.12 + (ROWS - 1) * _FAN)))
        pitch = min((area.width - width) / 6, width * _WIDEST_PITCH)
        first = card_rect(width, topleft=(area.centerx - (6 * pitch + width) / 2, area.top))
        spare = area.height - first.height * (2.12 + (ROWS - 1) * _FAN)
        first.top += round(spare / 3)
        self._stock = first.move(0, area.bottom - spare / 3 - first.bottom)
        self._waste = self._stock.move(pitch + width * _WASTE_FAN * _FANNED, 0)
        self._lay_stock()
        self._lay_columns(first, pitch)
        self._lay_waste()
        left = self._waste.right + width * 0.22
        self._lay_scorecard(Rect(left, self._stock.top, first.right + 6 * pitch - left, first.height))
        self._tell(Rect(first.topleft, (6 * pitch + width, self._stock.top - first.top)))

    def _lay_stock(self) -> None:
        view, layout, stock = self.view, self.layout, self._stock
        for depth in reversed(range((view.stock + 5) // 6)):
            lean = depth * stock.width // 45
            layout.cards.append(Placed(("stock", depth), None, stock.move(lean, lean)))
        if view.stock:
            layout.over[0].pill(f"{view.stock} left", midbottom=(stock.centerx, stock.bottom - self.px(8)))
        else:
            layout.under[0].well(stock)
            layout.under[0].text("Empty", theme.SMALL, theme.MIST, center=stock.center)
        if self.shown.acting:
            layout.spots.append(Spot("stock", stock, self._draw, self._drag_stock))
        if self.pointed == "draw":
            layout.pointers = [stock]
        in_play = {*view.pile, *sum(view.columns, ())}
        for card in self.before.pile if self.before else ():
            if card not in in_play:  # A draw was undone.
                layout.cards.append(Placed(card, None, stock, leaves=True))

    def _lay_columns(self, first: Rect, pitch: float) -> None:
        view, layout = self.view, self.layout
        dealing = self.before is None and not view.history
        for number, column in enumerate(view.columns):
            place = first.move(number * pitch, 0)
            if view.cards_left and not column:
                layout.under[0].well(place)
            for row, card in enumerate(column):
                rect = place.move(0, round(row * _FAN * first.height))
                exposed, key = card == column[-1], ("column", number)
                lit = exposed and self.shown.acting and self.hovered == key
                layout.cards.append(
                    Placed(
                        card,
                        card,
                        rect,
                        ring=theme.GOLD if lit else None,
                        source=self._stock if dealing else None,
                        wait=(row * COLUMNS + number + 1) * DEAL_STEP if dealing else 0,
                    )
                )
                if self.shown.acting:
                    play, lift = partial(self.host.play, f"play {card}"), partial(self._lift, card)
                    layout.spots.append(
                        Spot(key, rect, play, lift) if exposed else Spot(card, rect, play, stop=False)
                    )
                if self.pointed == f"play {card}":
                    layout.pointers = [rect]

    def _lay_waste(self) -> None:
        view, layout, waste = self.view, self.layout, self._waste
        fits = self.lifted in playable(view.columns, view.waste, view.options.rules)
        animate = self.before is not None or not view.history
        for depth, card in reversed(list(enumerate(reversed(view.pile)))):
            rect = waste.move(-round(min(depth, _FANNED) * _WASTE_FAN * waste.width), 0)
            ring = theme.GOLD if fits and not depth else None
            source = self._stock if animate else None
            layout.cards.append(
                Placed(card, card, rect, dim=depth > 0, ring=ring, source=source, buried=depth > 4)
            )
        if self.lifted:
            play = partial(self.host.play, f"play {self.lifted}")
            reach = waste.inflate(waste.width, 0)
            layout.spots.append(Spot("waste", waste, play, target=True, landing=reach, stop=False))
        if view.chain > 1:
            place = waste.centerx, waste.bottom - self.px(8)
            layout.over[0].pill(f"Chain of {view.chain}", midbottom=place)

    def _lay_scorecard(self, rect: Rect) -> None:
        if card := self.shown.scorecard:
            canvas, px = self.layout.under[0], self.px
            rect = rect.inflate(0, min(px(140) - rect.height, 0))
            canvas.paper(rect)
            first = max(min(card.current - 3, card.holes - _HOLES_IN_VIEW), 0)
            holes = range(first, min(first + _HOLES_IN_VIEW, card.holes))
            size = theme.BODY if rect.width > px(300) else theme.SMALL
            card.draw(canvas, rect.inflate(-px(18), -px(18)), holes, px(size * 3.5), size)

    def _tell(self, columns: Rect) -> None:
        view, layout, sounds = self.view, self.layout, self.host.app.sounds
        wanted = " or ".join(map(a_rank, followers(rank(view.waste), view.options.rules)))
        if view.seat_to_move is None:
            layout.prompt = (
                f"No moves left: {plural(view.cards_left, 'stroke')}." if view.cards_left else "Cleared!"
            )
        elif not wanted:
            layout.prompt = "Nothing goes on a King: draw from the stock."
        else:
            layout.prompt = (
                f"Play {wanted} from the columns{', or draw from the stock' if view.stock else ''}."
            )
        if view.seat_to_move is not None:
            layout.news = f"{plural(view.cards_left, 'card')} in the columns"
        moves = added(self.before.history, view.history) if self.before else ()
        if not view.cards_left:
            layout.under[0].text("Cleared!", theme.TITLE * 1.5, theme.GOLD, True, center=columns.center)
        if moves and not view.cards_left:
            layout.effects.append(Confetti(self.host.app.area))
            sounds.play("win")
        elif moves:
            sounds.play(f"chain{min(view.chain, _HIGHEST_CHIME)}" if view.chain else "flip")
        elif self.before is None and not view.history:
            sounds.play("deal")

    def _draw(self) -> None:
        self.host.play("draw")

    def _drag_stock(self) -> Sequence[Hashable]:
        self._draw()  # The card has only one place to go, so there is nothing to carry.
        return ()

    def _lift(self, card: Card) -> Sequence[Hashable]:
        self.pick_up(card)
        return (card,)

    def on_key(self, event: Event) -> bool:
        column = event.key - pygame.K_1
        if event.key == pygame.K_d:
            self._draw()
        elif 0 <= column < COLUMNS and self.view.columns[column]:
            self.host.play(f"play {self.view.columns[column][-1]}")
        else:
            return False
        return True
