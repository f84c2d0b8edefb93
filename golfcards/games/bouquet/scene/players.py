"""The side column's panels: each of the others, with their last turn and their flowers, and the viewer."""

from pygame import Rect

from golfcards.core.cards import Cards
from golfcards.core.text import plural
from golfcards.games.bouquet import worth
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.scene import words
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.games.bouquet.scene.trays import fan, in_order
from golfcards.games.bouquet.turns import last_turn
from golfcards.table.faces import lay_face
from golfcards.table.paint import theme
from golfcards.table.paint.cards import card_rect
from golfcards.table.sprites import Placed

_LINE, _HEADER, _TALLEST_CARD = 17, 25, 62  # units
_CARDS_TO_A_ROW = 8


def _lay_header(scene: Gestures, seat: int, area: Rect, aside: str) -> None:
    px, canvas, to_move = scene.px, scene.layout.under[0], scene.view.seat_to_move == seat
    canvas.box(area, theme.SHADE, 10, theme.GOLD if to_move else None, 2)
    y = area.top + px(14)
    left = lay_face(canvas, scene.shown.seats[seat], area.left + px(5), y, px(26))
    left = canvas.put(scene.badge(seat), midleft=(left + px(2), y)).right + px(5)
    right = canvas.text(aside, theme.SMALL, theme.MIST, midright=(area.right - px(8), y)).left - px(5)
    colour = theme.GOLD if to_move else theme.IVORY
    canvas.text(scene.shown.names.name(seat), theme.BODY - 1, colour, True, right - left, midleft=(left, y))


def lay_other(scene: Gestures, seat: int, area: Rect) -> Rect:
    """Returns where this player's cards come from."""
    view, px, secrets = scene.view, scene.px, scene.shown.secrets
    _lay_header(scene, seat, area, f"{view.hand_sizes[seat]} in hand")
    inner = Rect(
        area.left + px(8), area.top + px(_HEADER), area.width - px(16), area.height - px(_HEADER + 6)
    )
    if isinstance(secrets, Hole):
        _lay_secrets(scene, secrets.hands[seat], secrets.bouquets[seat], inner)
    else:
        _lay_doings(scene, seat, inner)
    return card_rect(px(24), center=(area.right - px(30), area.top + px(16)))


def _lay_doings(scene: Gestures, seat: int, area: Rect) -> None:
    px, canvas, turn = scene.px, scene.layout.under[0], last_turn(scene.view, seat)
    for line, told in enumerate(words.retell(turn) if turn else ()):
        y = area.top + px(_LINE * (line + 0.6))
        canvas.text(told, theme.SMALL, theme.IVORY, width=area.width, midleft=(area.left, y))
    flowers = tuple(flower for event in scene.view.history if event.seat == seat for flower in event.flowers)
    y = area.top + px(_LINE * 2.8)
    caption = "Flowers picked" if flowers else "No flower picked yet"
    canvas.text(caption, theme.SMALL - 1, theme.ROSE if flowers else theme.MIST, midleft=(area.left, y))
    top = y + px(_LINE * 0.6)
    _lay_row(scene, flowers, Rect(area.left, top, area.width, min(area.bottom - top, px(_TALLEST_CARD))))


def _lay_secrets(scene: Gestures, hand: Cards, bouquet: Cards, area: Rect) -> None:
    """In a replay: the hand in two rows, and the bouquet below it."""
    hand, height = tuple(in_order(hand, "rank")), area.height // 3
    rows = hand[:_CARDS_TO_A_ROW], hand[_CARDS_TO_A_ROW:], tuple(in_order(bouquet, "rank"))
    for at, cards in enumerate(rows):
        row = Rect(area.left, area.top + at * height + scene.px(3), area.width, height - scene.px(3))
        _lay_row(scene, cards, row, theme.ROSE if at == len(rows) - 1 else None)


def _lay_row(scene: Gestures, cards: Cards, area: Rect, ring: str | None = None) -> None:
    for card, rect in zip(cards, fan(len(cards), area), strict=True):
        rect.top = area.top
        scene.layout.cards.append(scene.arriving(Placed(card, card, rect, ring=ring)))


def lay_viewer(scene: Gestures, area: Rect) -> None:
    """With a marker for each of the turn's two actions: the placement that is owed, and the free one."""
    view, px, canvas = scene.view, scene.px, scene.layout.under[0]
    _lay_header(
        scene, view.seat, area, "" if scene.shown.covered else plural(worth.points(view.bouquet), "point")
    )
    if view.seat_to_move != view.seat or scene.revisit:
        waiting = f"{view.hand_sizes[view.seat]} in hand" if view.hand_sizes[view.seat] else "Out of cards"
        canvas.text(waiting, theme.SMALL, theme.MIST, midleft=(area.left + px(8), area.top + px(38)))
        return
    markers = [("Place a card", view.placed)]
    if not view.opening:
        markers.append(("Place, cut or join", view.must_place or not view.actions))
    for line, (marker, done) in enumerate(markers):
        told, colour = (f"✓ {marker}", theme.MIST) if done else (f"● {marker}", theme.GOLD)
        corner = area.left + px(8), area.top + px(_HEADER + _LINE * (line + 0.6))
        canvas.text(told, theme.SMALL, colour, not done, midleft=corner)
