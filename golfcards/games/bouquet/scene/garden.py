"""The trees on the table: their cards and stems, and the ghosts of what the player has lifted."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from golfcards.core.cards import Card, label
from golfcards.games.bouquet.rules import Event
from golfcards.games.bouquet.rules import table as rules
from golfcards.games.bouquet.rules.table import Tree, tree_of
from golfcards.games.bouquet.scene import words
from golfcards.games.bouquet.scene.camera import STEP, Camera
from golfcards.games.bouquet.scene.chances import Landing
from golfcards.games.bouquet.scene.packing import Cell, Cells, bounds_of, pack
from golfcards.table.effects import Bloom
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scene import Spot
from golfcards.table.sprites import GLIDE, Mark, Placed

if TYPE_CHECKING:
    from golfcards.games.bouquet.scene.scene import BouquetBoard

BLOOMING = 0.45  # seconds that a flower stays open before it is picked
_STEM = 0.42  # of a card's width


class Garden:
    def __init__(self, board: "BouquetBoard") -> None:
        self._board = board
        self.camera = Camera()
        self.cells: Cells = {}
        self.picked: dict[Card, Rect] = {}  # where the flowers and leaves of the last move lay
        self._packed: object = None

    def rect(self, card: Card) -> Rect:
        return self.camera.rect(self.cells[card])

    def spot_rect(self, tree: Tree, spot: rules.Spot) -> Rect:
        x, y = self.cells[tree.placed[0][0]]  # The oldest card is at (0, 0) of its tree.
        return self.camera.rect((x + spot[0], y + spot[1]))

    def free_spot_under(self, rect: Rect, trees: Sequence[Tree]) -> tuple[str, Card] | None:
        """The corner and bud of the nearest free spot, if one is near."""
        spots = [(self.spot_rect(tree, spot), name) for tree in trees for spot, name in tree.free.items()]
        near = [(Vector2(there.center).distance_to(rect.center), name) for there, name in spots]
        away, name = min(near, default=(0, None))
        return name if away < self.camera.width * 1.5 else None

    def plan(self, area: Rect, events: Sequence[Event]) -> None:
        """Gives every tree a place, and turns the camera to the last move."""
        board, camera = self._board, self.camera
        last, moved = events[-1] if events else None, self._moved(events)
        leaving = (*last.flowers, *last.leaves) if last else ()
        self.picked = {card: camera.rect(moved[card]) for card in leaving if card in moved}
        view, trees = area.inflate(-board.px(8), -board.px(8)), board.view.trees
        if (trees, view) != self._packed:
            self._packed = trees, view
            self.cells = pack(trees, moved, camera.room(view, board.painter.scale))
        camera.frame(bounds_of(self.cells), view, board.painter.scale)
        if events:
            camera.reveal([self.rect(word) for word in events[-1].move.split()[::-1] if word in self.cells])

    def _moved(self, events: Sequence[Event]) -> Cells:
        """The old places, with the cards of the last placement or join where they landed."""
        before, moved = self._board.before, dict(self.cells)
        match events[0].move.split() if len(events) == 1 else ():
            case ["place" | "join", card, corner, bud] if before and bud in moved:
                landing: Cell = rules.step(moved[bud], corner)
                mover = tree_of(before.trees, card)
                moved |= dict(mover.moved(card, landing)) if mover else {card: landing}
        return moved

    def lay_out(self, area: Rect, source: Rect | None) -> None:
        """`source` is where a card that has just been placed comes from."""
        board, layout = self._board, self._board.layout
        layout.under[0].box(
            area, theme.WELL, 12, theme.GOLD if board.in_hand and board.chances.may_plant else None, 2
        )
        self._area = area
        self._over = Canvas(board.painter, area)
        layout.over.append(self._over)
        self._recent = {
            event.move.split()[1]: seat
            for seat in range(3)
            for event in words.last_turn(board.view, seat)
            if seat != board.view.seat and event.move.startswith(("place", "plant"))
        }
        for tree in board.view.trees:
            for card in sorted(tree.spots, key=lambda card: tree.spots[card][::-1]):
                self._lay_card(tree, card, source)
        if board.chances.may_rearrange and not board.in_hand:
            for tree in board.view.trees:
                self._offer_cuts(tree)
        self._lay_ghosts()
        self._show_more()

    def _lay_card(self, tree: Tree, card: Card, source: Rect | None) -> None:
        board, painter, rect = self._board, self._board.painter, self.rect(card)
        chances, idle = board.chances, board.lifted is None
        badge, marks = max(rect.width * 0.34, board.px(14)), self._stems(tree, card)
        if card in board.selected:
            marks.append((painter.icon("tick", badge), (0, 0.5)))
        elif card in self._joints(tree):
            marks.append((painter.icon("join", badge), (0, 0.5)))
        if card in chances.buds:
            marks.append((painter.icon("bud", badge * 1.2), (1, 0.5)))
        if card in self._recent:
            tag = board.tag(self._recent[card])
            marks.append((tag, (0.5, -0.25 * tag.height / rect.height)))
        hovered = board.hovered == card and idle and chances.may_rearrange
        lit = card in board.selected or hovered or card in self._part_to_cut(tree)
        wait = GLIDE + BLOOMING if self.picked else 0
        board.layout.cards.append(
            Placed(
                card,
                card,
                rect,
                "garden",
                ring=theme.GOLD if lit else theme.ROSE if card in chances.buds else None,
                marks=tuple(marks),
                clip=self._area,
                source=source,
                wait=wait,
            )
        )
        if board.shown.acting:
            click, lift = partial(board.choose_table_card, card), partial(board.lift_tree, card)
            stop = chances.may_rearrange and not board.in_hand
            board.layout.spots.append(Spot(card, rect, click, lift, stop=stop, clip=self._area))

    def _joints(self, tree: Tree) -> Sequence[Card]:
        """One badge says that a tree can join. Once it is chosen, every card that could touch has one."""
        board = self._board
        joints = [card for card in tree.spots if card in board.chances.joinable]
        if board.lifted is None:
            return joints[:1]
        return joints if board.selected and board.selected[0] in tree.spots else ()

    def _stems(self, tree: Tree, card: Card) -> list[Mark]:
        """A card carries the stems of its upper links, so that they move with it."""
        board, stems = self._board, []
        for corner, x in (("nw", (1 - STEP[0]) / 2), ("ne", (1 + STEP[0]) / 2)):
            if upper := tree.at.get(rules.step(tree.spots[card], corner)):
                cuttable = board.chances.may_rearrange and board.lifted is None and (upper, card) in tree.cuts
                picture = board.painter.icon(
                    f"{'knot' if cuttable else 'stem'} {corner}", self.camera.width * _STEM
                )
                stems.append((picture, (x, (1 - STEP[1]) / 2)))
        return stems

    def _part_to_cut(self, tree: Tree) -> Sequence[Card]:
        link = self._board.hovered
        return tree.cuts.get(link, ()) if isinstance(link, tuple) else ()

    def knot(self, link: tuple[Card, Card]) -> Rect:
        side = max(self.camera.width * _STEM, self._board.px(16))
        middle = (Vector2(self.rect(link[0]).center) + self.rect(link[1]).center) / 2
        return Rect(middle - (side / 2, side / 2), (side, side))

    def _offer_cuts(self, tree: Tree) -> None:
        board = self._board
        for link in tree.links() if board.lifted is None else ():
            rect, cuts = self.knot(link), link in tree.cuts
            board.layout.spots.append(
                Spot(link, rect, partial(board.cut, tree, link), stop=cuts, clip=self._area)
            )
            pointed = (board.pointed or "").split()
            hinted = cuts and pointed[:1] == ["split"] and set(pointed[1:]) == set(tree.cuts[link])
            if hinted or (board.hovered == link and cuts):
                self._over.put(board.painter.icon("cut", rect.width * 1.3), center=rect.center)

    def _lay_ghosts(self) -> None:
        board = self._board
        lifted = board.in_hand or (board.selected[0] if len(board.selected) == 1 else None)
        if lifted is None:
            return
        mover = tree_of(board.view.trees, lifted)
        landings = board.chances.joins[mover] if mover else board.chances.places[lifted]
        drawn: set[Cell] = set()
        # Two joins may touch at one place. The chosen card's own comes first; another card offers the other.
        for landing in sorted(landings, key=lambda each: lifted not in each.joints):
            joint = lifted if lifted in landing.joints else next(iter(landing.joints))
            rect = self.spot_rect(landing.tree, landing.joints[joint])
            first = rect.center not in drawn
            drawn.add(rect.center)
            if first:
                self._draw_ghost(rect, joint, landing)
            if first or board.dragging:
                play, ghost = partial(board.host.play, landing.move), _shrunk(rect)
                carried_to = self.spot_rect(landing.tree, dict(landing.arriving)[lifted])
                spot = Spot(landing.move, ghost, play, target=True, landing=carried_to, clip=self._area)
                board.layout.spots.append(spot if first else Spot(spot.key, carried_to, play, target=True))
                if self._area.contains(ghost):
                    board.layout.first_stop = board.layout.first_stop or landing.move
            if board.hovered == landing.move:
                self._preview(landing)

    def _draw_ghost(self, rect: Rect, card: Card, landing: Landing) -> None:
        board, ghost = self._board, _shrunk(rect)
        self._over.put(board.painter.ring(ghost.size, theme.GOLD, "#f2c75c50"), center=ghost.center)
        if landing.flowers:
            self._over.put(board.painter.icon("cards/flower", ghost.width), center=ghost.center)
        elif card != board.in_hand:
            size = ghost.width / board.painter.scale * 0.42
            self._over.text(label(card), size, theme.IVORY, True, ghost.width, center=ghost.center)

    def _preview(self, landing: Landing) -> None:
        painter = self._board.painter
        for card, spot in landing.arriving:
            rect = self.spot_rect(landing.tree, spot)
            picture = painter.cards.picture(card, "garden", rect.size).copy()
            picture.set_alpha(190)
            self._over.put(painter.ring(rect.size, theme.GOLD), center=rect.center)
            self._over.put(picture, center=rect.center)
        spots = landing.tree.spots | dict(landing.arriving)
        for flower in landing.flowers:
            rect = self.spot_rect(landing.tree, spots[flower])
            self._over.put(painter.icon("cards/flower", rect.width * 0.6), center=rect.midright)

    def _show_more(self) -> None:
        """On each side, how many cards and ghosts lie beyond the view."""
        board, area, inset = self._board, self._area, self._board.px(3)
        ghosts = [spot.rect for spot in board.layout.spots if spot.target and spot.clip]
        rects = ghosts or [self.rect(card) for card in self.cells]
        sides = {
            "◀": (
                (1, 0),
                "midleft",
                (area.left + inset, area.centery),
                lambda rect: rect.centerx < area.left,
            ),
            "▶": (
                (-1, 0),
                "midright",
                (area.right - inset, area.centery),
                lambda rect: rect.centerx > area.right,
            ),
            "▲": ((0, 1), "midtop", (area.centerx, area.top + inset), lambda rect: rect.centery < area.top),
            "▼": (
                (0, -1),
                "midbottom",
                (area.centerx, area.bottom - inset),
                lambda rect: rect.centery > area.bottom,
            ),
        }
        for arrow, ((x, y), anchor, place, is_beyond) in sides.items():
            if count := sum(map(is_beyond, rects)):
                fill, ink = (theme.GOLD, theme.INK) if ghosts else (theme.NIGHT, theme.IVORY)
                rect = self._over.pill(f"{arrow} {count} more", fill, ink, theme.SMALL, **{anchor: place})
                page = partial(board.pan, (x * area.width * 0.6, y * area.height * 0.6))
                board.layout.spots.append(Spot(arrow, rect, page, stop=False))

    def open_flowers(self, event: Event, source: Rect | None, picker: Rect | None) -> None:
        """Leaves fall away. Flowers open, and fly to the picker unless the tray shows them."""
        board = self._board
        for card, rect in self.picked.items():
            is_flower = card in event.flowers
            if is_flower:
                board.layout.effects.append(
                    Bloom(board.painter.icon("cards/flower", rect.width * 1.7), rect.center, -GLIDE)
                )
            if not is_flower or picker:
                end = picker if is_flower and picker else rect.move(0, rect.height / 3)
                placed = Placed(
                    card, card, end, "garden", source=source, via=rect, wait=BLOOMING, leaves=True
                )
                board.layout.cards.append(placed)


def _shrunk(rect: Rect) -> Rect:
    """Ghosts of two trees may be neighbours, and must not touch."""
    return rect.inflate(-round(rect.width * 0.26), -round(rect.height * 0.28))
