"""A chain game's table: the game lays out its tableau, above the stock, the waste and the scorecard."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from golfcards.core.cards import Card, a_rank, rank
from golfcards.core.commands import Command, Handlers
from golfcards.core.hole import Move
from golfcards.core.text import plural
from golfcards.games.chain.rules import Draw, Play, View, followers
from golfcards.games.chain.scene import clear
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
    tableau_name: str  # such as "the columns"
    tracker_open = False

    @property
    def dealing(self) -> bool:
        return self.before is None and not self.view.history

    def lay_tableau(self, stock: Rect) -> None:
        raise NotImplementedError

    def lay_table(self, tableau: Rect, row: Rect, waste_from: float, area: Rect) -> None:
        """`row` is any card's place in the bottom row. The waste starts this far right of the stock.

        The two piles lie in the middle, as far as the scorecard at the tableau's right edge lets them.
        """
        to_waste = waste_from + row.width * _WASTE_FAN * _FANNED
        across = to_waste + row.width
        latest = tableau.right - self.px(_WIDEST_SCORECARD + 12) - across
        stock = row.move(max(min(tableau.centerx - across / 2, latest), tableau.left) - row.left, 0)
        waste = stock.move(to_waste, 0)
        self._places: dict[Move, Rect] = {Draw(): stock}
        self._lay_stock(stock)
        self.lay_tableau(stock)
        self.layout.pointers = self.places_of(self.pointed)
        self._lay_waste(waste, stock, tableau)
        left = waste.right + self.px(12)
        self._lay_scorecard(Rect(left, stock.top, tableau.right - left, stock.height))
        self._tell()
        self._celebrate(tableau, area)
        self._offer_tracker(tableau)

    def _offer_tracker(self, tableau: Rect) -> None:
        if not self.shown.acting or self.pointed or self.view != self.before:
            self.tracker_open = False  # It must not hide a move or a hint.
        if self.shown.acting:
            label = "Hide the cards" if self.tracker_open else "Cards played"
            self.layout.actions.append(Action("tracker", label, self._toggle_tracker))
        if self.tracker_open:
            self.layout.over.append(Canvas(self.painter))
            lay_tracker(self.layout.over[-1], self.view, tableau)
            self.layout.spots.append(Spot("tracker sheet", tableau, self._toggle_tracker, stop=False))

    def _toggle_tracker(self) -> None:
        self.tracker_open, self.pointed, self.host.stale = not self.tracker_open, (), True

    def on_escape(self) -> bool:
        was_open, self.tracker_open, self.host.stale = self.tracker_open, False, True
        return was_open

    def offer(self, card: Card, rect: Rect, key: Hashable = None) -> None:
        """Lets the player try this card. A free one has a key, and can be dragged and reached by keyboard."""
        play = partial(self.host.play, Play(card))
        if self.shown.acting:
            lift = partial(self._lift, card)
            self.layout.spots.append(
                Spot(key, rect, play, lift) if key else Spot(card, rect, play, stop=False)
            )
        self._places[Play(card)] = rect

    def places_of(self, decision: tuple[Move, ...]) -> list[Rect]:
        return [self._places[move] for move in decision if move in self._places]

    def ring(self, key: Hashable) -> str | None:
        return theme.GOLD if key and self.shown.acting and self.hovered == key else None

    def _lay_stock(self, stock: Rect) -> None:
        view, layout = self.view, self.layout
        for depth in reversed(range(-(-view.stock // _CARDS_TO_A_LAYER))):
            lean = depth * stock.width // 45
            layout.cards.append(Placed(("stock", depth), None, stock.move(lean, lean)))
        if view.stock:
            layout.over[0].pill(f"{view.stock} left", midbottom=(stock.centerx, stock.bottom - self.px(8)))
        else:
            layout.under[0].well(stock)
            layout.under[0].text("Empty", theme.SMALL, theme.MIST, center=stock.center)
        if self.shown.acting:
            layout.spots.append(Spot("stock", stock, self._draw, self._drag_stock))
        if self.before:
            undone = zip(
                self.before.pile[len(view.pile) :], self.before.history[len(view.history) :], strict=False
            )
            layout.cards += [
                Placed(card, None, stock, leaves=True) for card, move in undone if move == Draw()
            ]

    def _lay_waste(self, waste: Rect, stock: Rect, tableau: Rect) -> None:
        view, layout = self.view, self.layout
        source = stock if self.before is not None or not view.history else None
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
            layout.spots.append(Spot("waste", waste, play, target=True, landing=reach, stop=False))
        if view.chain > 1:
            layout.over[0].pill(
                f"Chain of {view.chain}", midbottom=(waste.centerx, waste.bottom - self.px(8))
            )

    def _lay_scorecard(self, room: Rect) -> None:
        """It has a column for each of the latest holes, and none for those to come."""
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

    def _tell(self) -> None:
        view, layout = self.view, self.layout
        if view.seat_to_move is None:
            left = plural(view.cards_left, "stroke")
            layout.prompt = f"No moves left: {left}." if view.cards_left else "Cleared!"
            return
        wanted = " or ".join(map(a_rank, followers(rank(view.waste), view.options.rules)))
        if not wanted:
            layout.prompt = "Nothing goes on a King: draw from the stock."
        elif view.stock:
            layout.prompt = f"Play {wanted} from {self.tableau_name}, or draw from the stock."
        else:
            layout.prompt = f"Play {wanted} from {self.tableau_name}."
        layout.news = f"{plural(view.cards_left, 'card')} in {self.tableau_name}"

    def _celebrate(self, tableau: Rect, area: Rect) -> None:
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
        self._draw()  # The card has only one place to go, so there is nothing to carry.
        return ()

    def _lift(self, card: Card) -> Sequence[Hashable]:
        self.pick_up(card)
        return (card,)

    def commands(self) -> Handlers:
        return {Command.DRAW: self._draw, Command.SHOW_CARDS: self._toggle_tracker}
