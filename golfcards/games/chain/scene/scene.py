"""The on-screen table of a chain game: the tableau on top, and the stock, waste and scorecard below."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from golfcards.core.card_words import card_name
from golfcards.core.cards import Card
from golfcards.core.commands import Command, Handlers
from golfcards.core.hole import Move
from golfcards.core.messages import Counted, Noun, Text, TextFor
from golfcards.games.chain.rules import Draw, Play, View
from golfcards.games.chain.scene import clear, status
from golfcards.games.chain.scene.tracker import lay_tracker
from golfcards.table.action import Action
from golfcards.table.effects import Confetti
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scene import Scene, Spot, added
from golfcards.table.scorecard import draw_scorecard
from golfcards.table.sprites import Placed

V = TypeVar("V", bound=View)

_WASTE_FAN = 0.37  # of a card's width, from one waste card to the next
_FANNED = 2  # cards that show beside the top of the waste
_DRAWN_UNDER_WASTE = 4  # cards; those below them are never seen
_CARDS_TO_A_LAYER = 6  # of the stock's thickness
_HIGHEST_CHIME = 12
_HOLES_IN_VIEW = 3  # The whole card is under Scores.
_HOLE_WIDTH, _WIDEST_SCORECARD, _SCORECARD_ROW = 34, 258, 28  # units


class ChainScene(Scene[V]):
    """The base class for a chain game's on-screen table, which draws the stock, waste and scorecard.

    A game's subclass works out the sizes in `lay_out`, and places its own cards in `lay_tableau`. If the deal
    came with no stock, the table shows none and offers no draw.
    """

    tableau_name: Noun  # such as "the columns"
    tracker_open = False

    @property
    def dealing(self) -> bool:
        """Whether this is the first layout of a new deal, in which the cards fly to their places."""
        return self.before is None and not self.view.history

    def lay_tableau(self, deck: Rect) -> None:
        """Places the tableau's cards on screen. Each game implements this, calling `offer` for face-up ones.

        `deck` is the place from which the cards fly when they are dealt.
        """
        raise NotImplementedError

    def lay_table(self, tableau: Rect, row: Rect, waste_from: float, area: Rect) -> None:
        """Lays out the whole table within `area`, given the rectangle that the game chose for its tableau.

        `row` is a card-sized rectangle anywhere in the row below the tableau, where the stock and waste go.
        The waste starts `waste_from` to the right of the stock. The two piles are centred, or moved left as
        far as is needed to leave room for the scorecard at the tableau's right edge.
        """
        has_stock = self.view.has_stock
        to_waste = (waste_from if has_stock else 0) + row.width * _WASTE_FAN * _FANNED
        across = to_waste + row.width
        latest = tableau.right - self.px(_WIDEST_SCORECARD + 12) - across
        stock = row.move(max(min(tableau.centerx - across / 2, latest), tableau.left) - row.left, 0)
        waste = stock.move(to_waste, 0)
        deck = stock if has_stock else waste
        self._places: dict[Move, Rect] = {}
        if has_stock:
            self._lay_stock(stock)
        self.lay_tableau(deck)
        self.layout.pointers = self.places_of(self.pointed)
        self._lay_waste(waste, deck, tableau)
        left = waste.right + self.px(12)
        self._lay_scorecard(Rect(left, stock.top, tableau.right - left, stock.height))
        self._lay_status()
        self._add_effects(tableau, area)
        self._offer_tracker(tableau)

    def _offer_tracker(self, tableau: Rect) -> None:
        """Adds the "Cards played" button, and also the sheet that lists those cards if it is open."""
        if not self.shown.acting or self.pointed or self.view != self.before:
            self.tracker_open = False  # It must not hide a move or a hint.
        label = Text("Hide the cards") if self.tracker_open else Text("Cards played")
        if self.shown.acting:
            self.layout.actions.append(Action("tracker", label, self._toggle_tracker))
        if self.tracker_open:
            self.layout.over.append(Canvas(self.painter))
            lay_tracker(self.layout.over[-1], self.view, tableau)
            self.layout.spots.append(
                Spot("tracker sheet", tableau, self._toggle_tracker, stop=False, name=label)
            )

    def _toggle_tracker(self) -> None:
        self.tracker_open, self.pointed, self.host.stale = not self.tracker_open, (), True

    def on_back(self) -> bool:
        was_open, self.tracker_open, self.host.stale = self.tracker_open, False, True
        return was_open

    def offer(self, card: Card, rect: Rect, key: Hashable = None) -> None:
        """Makes a face-up card of the tableau answer to a click, which tries to play it.

        Give a `key` only for a free card, which can then also be dragged, and reached by keyboard.
        """
        play = partial(self.host.play, Play(card))
        if self.shown.acting and key:
            self.layout.spots.append(
                Spot(key, rect, play, lift=partial(self._lift, card), name=card_name(card))
            )
        elif self.shown.acting:
            name = Text("{card}, covered", card=card_name(card))
            self.layout.spots.append(Spot(card, rect, play, stop=False, name=name))
        self._places[Play(card)] = rect

    def places_of(self, decision: tuple[Move, ...]) -> list[Rect]:
        return [self._places[move] for move in decision if move in self._places]

    def ring(self, key: Hashable) -> str | None:
        """The outline colour for the card with this key: gold while it is hovered over, otherwise None."""
        return theme.GOLD if key and self.shown.acting and self.hovered == key else None

    def _lay_stock(self, stock: Rect) -> None:
        view, layout = self.view, self.layout
        self._places[Draw()] = stock
        for depth in reversed(range(-(-view.stock // _CARDS_TO_A_LAYER))):
            lean = depth * stock.width // 45
            layout.cards.append(Placed(("stock", depth), None, stock.move(lean, lean)))
        if view.stock:
            name: Text = Counted("Stock, {count} card left", "Stock, {count} cards left", view.stock)
            # Translators: a small tag on the stock, for the number of its cards.
            tag = Counted("{count} left", "{count} left", view.stock)
            layout.over[0].pill(tag, midbottom=(stock.centerx, stock.bottom - self.px(8)))
        else:
            name, empty = Text("Stock, empty"), TextFor("stock", "Empty")
            layout.under[0].well(stock)
            layout.under[0].text(empty, theme.SMALL, theme.MIST, width=stock.width, center=stock.center)
        if self.shown.acting:
            layout.spots.append(Spot("stock", stock, self._draw, lift=self._drag_stock, name=name))
        if self.before:
            undone = zip(
                self.before.pile[len(view.pile) :], self.before.history[len(view.history) :], strict=False
            )
            layout.cards += [
                Placed(card, None, stock, leaves=True) for card, move in undone if move == Draw()
            ]

    def _lay_waste(self, waste: Rect, deck: Rect, tableau: Rect) -> None:
        view, layout = self.view, self.layout
        source = deck if self.before is not None or not view.history else None
        arch = [] if view.cards_left else clear.arch(view.pile[: -_FANNED - 1], tableau, waste)
        layout.cards += arch
        below = view.pile[: -_FANNED - 1 - len(arch)] + view.pile[-_FANNED - 1 :]
        for depth, card in reversed(list(enumerate(reversed(below)))):
            rect = waste.move(-round(min(depth, _FANNED) * _WASTE_FAN * waste.width), 0)
            ring = theme.GOLD if self.lifted in view.playable and not depth else None
            buried = depth > _DRAWN_UNDER_WASTE
            layout.cards.append(
                Placed(card, card, rect, dim=depth > 0, ring=ring, source=source, buried=buried)
            )
        if self.lifted:
            play = partial(self.host.play, Play(self.lifted))
            reach = waste.inflate(waste.width, 0)
            name = Text("Waste, {card}", card=card_name(view.waste))
            layout.spots.append(Spot("waste", waste, play, target=True, landing=reach, stop=False, name=name))
        if view.chain > 1:
            tag = Text("Chain of {length}", length=view.chain)
            layout.over[0].pill(tag, midbottom=(waste.centerx, waste.bottom - self.px(8)))

    def _lay_scorecard(self, room: Rect) -> None:
        """Draws a small scorecard of the latest holes, at the bottom right of this room."""
        if card := self.shown.scorecard:
            canvas, px, size = self.layout.under[0], self.px, theme.SMALL + 1
            holes = range(max(card.current + 1 - _HOLES_IN_VIEW, 0), card.current + 1)
            names = size * (7 if any(row.member for row in card.rows) else 3.5)
            width = px(names + len(holes) * _HOLE_WIDTH + size * 3.2 + 12)
            rect = Rect(
                0, 0, min(width, room.width), min(px(_SCORECARD_ROW * (len(card.rows) + 1) + 12), room.height)
            )
            rect.bottomright = room.bottomright
            canvas.paper(rect)
            draw_scorecard(card, canvas, rect.inflate(-px(12), -px(12)), holes, px(names), size)

    def _lay_status(self) -> None:
        self.layout.prompt = status.prompt(self.view, self.tableau_name)
        if self.view.seat_to_move is not None:
            self.layout.news = status.cards_left(self.view, self.tableau_name)

    def _add_effects(self, tableau: Rect, area: Rect) -> None:
        """Adds the sound of the latest move or of the deal, and a banner and confetti for a cleared table."""
        view, layout = self.view, self.layout
        moved = self.before and added(self.before.history, view.history)
        if not view.cards_left:
            clear.lay_banner(layout.under[0], view, tableau)
        if moved and not view.cards_left:
            layout.effects.append(Confetti(area))
            layout.sounds.append("win")
        elif moved:
            layout.sounds.append(f"chain{min(view.chain, _HIGHEST_CHIME)}" if view.chain else "flip")
        elif self.dealing:
            layout.sounds.append("deal")

    def _draw(self) -> None:
        self.host.play(Draw())

    def _drag_stock(self) -> Sequence[Hashable]:
        """Draws a card as soon as the player starts to drag the stock, and returns no sprites to drag.

        The drawn card can only go to the waste, so the player need not carry it there.
        """
        self._draw()
        return ()

    def _lift(self, card: Card) -> Sequence[Hashable]:
        """Starts dragging a free card, and returns the keys of the sprites to carry."""
        self.pick_up(card)
        return (card,)

    def commands(self) -> Handlers:
        handlers: Handlers = {Command.SHOW_CARDS: self._toggle_tracker}
        if self.view.has_stock:
            handlers[Command.DRAW] = self._draw
        return handlers
