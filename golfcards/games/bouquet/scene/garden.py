"""Draws the trees on the table, and the ghosts: gold outlines of where a lifted card or tree can go."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.games.bouquet.rules import table as rules
from golfcards.games.bouquet.rules.moves import Join, Place, Split
from golfcards.games.bouquet.rules.table import Tree, tree_of
from golfcards.games.bouquet.rules.view import Event
from golfcards.games.bouquet.scene import spot_names
from golfcards.games.bouquet.scene.camera import STEP
from golfcards.games.bouquet.scene.choices import Landing
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.games.bouquet.scene.overflow import lay_overflow_tags
from golfcards.games.bouquet.scene.packing import Cell
from golfcards.games.bouquet.scene.plot import STEM
from golfcards.games.bouquet.scene.state import BLOOMING
from golfcards.games.bouquet.scene.traces import lay_traces
from golfcards.table.effects import Bloom
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scene import Spot
from golfcards.table.sprites import Mark, Placed

_LEAD_IN = 0.45  # seconds that another player's cut or join is announced before its cards move


class Garden:
    """Draws the garden, the part of the table where the trees of cards lie, for one layout of the scene.

    Besides the cards it adds the links that can be cut, and outlines of where a lifted card can go.
    """

    def __init__(self, scene: Gestures) -> None:
        self._scene, self._plot = scene, scene.plot

    def lay_out(self, area: Rect, source: Rect | None) -> None:
        """Lays out the whole garden. `source` is where a card that has just been placed comes from."""
        scene, layout = self._scene, self._scene.layout
        # The garden is bare felt. To tint so large an area would take a third of each frame.
        if scene.in_hand and scene.choices.may_plant:
            layout.under[0].box(area, theme.WELL, 12, theme.GOLD, 2)
        self._area = area
        self._over = Canvas(scene.painter, area)
        layout.over.append(self._over)
        ground = Canvas(scene.painter, area)
        layout.under.append(ground)
        self._traces = lay_traces(scene, ground)
        for tree in scene.view.trees:
            for card in sorted(tree.spots, key=lambda card: tree.spots[card][::-1]):
                self._lay_card(tree, card, source)
        if scene.choices.may_rearrange and not scene.in_hand:
            for tree in scene.view.trees:
                self._offer_cuts(tree)
        self._lay_ghosts()
        self._draw_pointed()
        lay_overflow_tags(scene, self._over, area)

    def _lay_card(self, tree: Tree, card: Card, source: Rect | None) -> None:
        scene, painter, rect = self._scene, self._scene.painter, self._plot.rect(card)
        choices, idle = scene.choices, scene.lifted is None
        badge, marks = max(rect.width * 0.34, scene.px(14)), self._stems(tree, card)
        if card in scene.selected:
            marks.append((painter.icon("tick", badge), (0, 0.5)))
        elif card in self._joints(tree):
            marks.append((painter.icon("join", badge), (0, 0.5)))
        if card in choices.buds:
            marks.append((painter.icon("bud", badge * 1.2), (1, 0.5)))
        marks += _in_a_row(self._traces.get(card, ()), rect)
        if gain := scene.gain_badge(card):
            marks.append((gain, (0.5, 1 + 0.12 * gain.height / rect.height)))
        hovered = scene.hovered == card and idle and choices.may_rearrange
        lit = card in scene.selected or hovered or card in self._part_to_cut(tree)
        scene.layout.cards.append(
            Placed(
                card,
                card,
                rect,
                "garden",
                ring=theme.GOLD if lit else theme.ROSE if card in choices.buds else None,
                marks=tuple(marks),
                clip=self._area,
                source=source,
                wait=self._wait,
                glide=scene.glide,
            )
        )
        if scene.shown.acting:
            click, lift = partial(scene.choose_table_card, card), partial(scene.lift_tree, card)
            stop = choices.may_rearrange and not scene.in_hand
            name = spot_names.garden_card(card, is_bud=card in choices.buds)
            scene.layout.spots.append(
                Spot(card, rect, click, lift=lift, stop=stop, clip=self._area, name=name)
            )

    @property
    def _wait(self) -> float:
        """Seconds that the garden's cards stay where they were, before they glide to their new places."""
        scene = self._scene
        if self._plot.picked:
            return scene.glide + BLOOMING
        return _LEAD_IN if scene.watching and isinstance(scene.events[-1].move, Split | Join) else 0

    def _joints(self, tree: Tree) -> Sequence[Card]:
        """The cards of this tree that get the badge which means "can be joined to another tree".

        With nothing lifted, one card stands for the tree. Once the tree is selected, every card that could
        touch another tree gets the badge.
        """
        scene = self._scene
        joints = [card for card in tree.spots if card in scene.choices.joinable]
        if scene.lifted is None:
            return joints[:1]
        return joints if scene.selected and scene.selected[0] in tree.spots else ()

    def _stems(self, tree: Tree, card: Card) -> list[Mark]:
        """The pictures of the stems that link a card to the cards above it.

        They are returned as marks on the card, so that they move when the card does.
        """
        scene, stems = self._scene, []
        for corner, x in (("nw", (1 - STEP[0]) / 2), ("ne", (1 + STEP[0]) / 2)):
            if upper := tree.at.get(rules.step(tree.spots[card], corner)):
                cuttable = scene.lifted is None and (upper, card) in scene.choices.knots
                picture = scene.painter.icon(
                    f"{'knot' if cuttable else 'stem'} {corner}", self._plot.camera.width * STEM
                )
                stems.append((picture, (x, (1 - STEP[1]) / 2)))
        return stems

    def _part_to_cut(self, tree: Tree) -> Sequence[Card]:
        """The cards that would come off this tree if the link under the pointer were cut."""
        link = self._scene.hovered
        return tree.cuts.get(link, ()) if isinstance(link, tuple) else ()

    def _offer_cuts(self, tree: Tree) -> None:
        scene = self._scene
        for link in tree.links() if scene.lifted is None else ():
            rect, cuts = self._plot.knot(link), link in scene.choices.knots
            cut, name = partial(scene.cut, tree, link), spot_names.link(*link, can_be_cut=cuts)
            scene.layout.spots.append(Spot(link, rect, cut, stop=cuts, clip=self._area, name=name))
            parts = [set(move.cards) for move in scene.pointed if isinstance(move, Split)]
            hinted = cuts and set(tree.cuts[link]) in parts
            if hinted or (scene.hovered == link and cuts):
                self._over.put(scene.painter.icon("cut", rect.width * 1.3), center=rect.center)

    def _lay_ghosts(self) -> None:
        scene = self._scene
        lifted = scene.in_hand or (scene.selected[0] if len(scene.selected) == 1 else None)
        if lifted is None:
            return
        mover = tree_of(scene.view.trees, lifted)
        landings = scene.choices.joins[mover] if mover else scene.choices.places[lifted]
        drawn: set[Cell] = set()
        # Two joins may touch at one place. The chosen card's own comes first; another card offers the other.
        for landing in sorted(landings, key=lambda each: lifted not in each.joints):
            joint = lifted if lifted in landing.joints else next(iter(landing.joints))
            rect = self._plot.spot_rect(landing.tree, landing.joints[joint])
            first = rect.center not in drawn
            drawn.add(rect.center)
            if first:
                self._draw_ghost(rect, joint, landing)
            if first or scene.dragging:
                play, ghost = partial(scene.host.play, landing.move), _shrunk(rect)
                carried_to = self._plot.spot_rect(landing.tree, dict(landing.arriving)[lifted])
                name = spot_names.place(landing)
                if first:
                    spot = Spot(
                        landing.move, ghost, play, target=True, landing=carried_to, clip=self._area, name=name
                    )
                else:
                    spot = Spot(landing.move, carried_to, play, target=True, name=name)
                scene.layout.spots.append(spot)
                if self._area.contains(ghost):
                    scene.layout.first_stop = scene.layout.first_stop or landing.move
            if scene.hovered == landing.move:
                self._preview(landing)

    def _draw_pointed(self) -> None:
        """Previews the placement or join that a hint or a lesson points at."""
        scene = self._scene
        match scene.pointed:
            case [Place(card, corner, onto) | Join(card, corner, onto) as move] if not scene.dragging:
                tree, mover = scene.tree(onto), tree_of(scene.view.trees, card)
                spot = rules.step(tree.spots[onto], corner)
                self._preview(Landing(move, tree, mover.moved(card, spot) if mover else [(card, spot)]))

    def _draw_ghost(self, rect: Rect, card: Card, landing: Landing) -> None:
        scene, ghost = self._scene, _shrunk(rect)
        self._over.put(scene.painter.ring(ghost.size, theme.GOLD, "#f2c75c50"), center=ghost.center)
        if landing.flowers:
            self._over.put(scene.painter.icon("cards/flower", ghost.width), center=ghost.center)
        elif card != scene.in_hand:
            size = ghost.width / scene.painter.scale * 0.42
            self._over.text(card_label(card), size, theme.IVORY, True, ghost.width, center=ghost.center)

    def _preview(self, landing: Landing) -> None:
        """Previews a placement or join: draws the cards faintly where they would lie.

        Each card that the move would turn into a flower is marked with a blossom.
        """
        painter = self._scene.painter
        for card, spot in landing.arriving:
            rect = self._plot.spot_rect(landing.tree, spot)
            picture = painter.cards.picture(card, "garden", rect.size).copy()
            picture.set_alpha(190)
            self._over.put(painter.ring(rect.size, theme.GOLD), center=rect.center)
            self._over.put(picture, center=rect.center)
        spots = landing.tree.spots | dict(landing.arriving)
        for flower in landing.flowers:
            rect = self._plot.spot_rect(landing.tree, spots[flower])
            self._over.put(painter.icon("cards/flower", rect.width * 0.6), center=rect.midright)

    def open_flowers(self, event: Event, home: Rect) -> None:
        """Animates the picking of flowers: each flower card blooms and flies off, and its leaves fall away.

        A flower flies to where the table now shows that card, or to `home` if the card is not shown.
        """
        scene = self._scene
        on_show = {placed.key for placed in scene.layout.cards}
        for card, rect in self._plot.picked.items():
            if card in event.flowers:
                blossom = scene.painter.icon("cards/flower", rect.width * 1.7)
                scene.layout.effects.append(Bloom(blossom, rect.center, -scene.glide))
            if card not in on_show:
                end = home if card in event.flowers else rect.move(0, rect.height / 3)
                scene.layout.cards.append(
                    scene.arriving(Placed(card, card, end, "garden", source=home, leaves=True))
                )


def _in_a_row(badges: Sequence[Surface], card: Rect) -> list[Mark]:
    """Positions these badges side by side on the card's upper edge, as marks to be drawn with the card."""
    marks, left = [], -sum(badge.width for badge in badges) / 2
    for badge in badges:
        marks.append(
            (badge, (0.5 + (left + badge.width / 2) / card.width, -0.15 * badge.height / card.height))
        )
        left += badge.width
    return marks


def _shrunk(rect: Rect) -> Rect:
    """Shrinks a card's rectangle to the size of the gold outline that shows where a lifted card can go.

    The outline is smaller than a card, so that the outlines beside neighbouring trees don't touch.
    """
    return rect.inflate(-round(rect.width * 0.26), -round(rect.height * 0.28))
