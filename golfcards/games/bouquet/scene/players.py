"""The players' panels in the column beside the garden.

Each opponent's panel shows their last turn and their picked flowers. The player at the screen has one too.
"""

from pygame import Rect

from golfcards.core.cards import Cards
from golfcards.core.messages import Counted, Joined, Text, Words
from golfcards.games.bouquet import worth
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.scene.retelling import retell_within
from golfcards.games.bouquet.scene.state import TableState
from golfcards.games.bouquet.scene.trays import fan, in_order
from golfcards.games.bouquet.turns import last_turn
from golfcards.table.faces import lay_face
from golfcards.table.paint import theme
from golfcards.table.paint.cards import card_rect
from golfcards.table.sprites import Placed

_LINE, _HEADER, _TALLEST_CARD = 17, 25, 62  # units
_CARDS_TO_A_ROW = 8


def _in_hand(cards: int) -> Text:
    return Counted("{count} in hand", "{count} in hand", cards)


def _lay_header(scene: TableState, seat: int, area: Rect, aside: Words) -> None:
    """Draws a panel's box, and in its top row the player's face, badge and name, and a short remark."""
    px, canvas, to_move = scene.px, scene.layout.under[0], scene.view.seat_to_move == seat
    canvas.box(area, theme.SHADE, 10, theme.GOLD if to_move else None, 2)
    y = area.top + px(14)
    left = lay_face(canvas, scene.shown.seats[seat], area.left + px(5), y, px(26))
    left = canvas.put(scene.badge(seat), midleft=(left + px(2), y)).right + px(5)
    right = canvas.text(aside, theme.SMALL, theme.MIST, midright=(area.right - px(8), y)).left - px(5)
    colour = theme.GOLD if to_move else theme.IVORY
    canvas.text(scene.shown.names.name(seat), theme.BODY - 1, colour, True, right - left, midleft=(left, y))


def lay_other(scene: TableState, seat: int, area: Rect) -> Rect:
    """Lays out another player's panel, and returns where their cards fly from and to."""
    view, px, secrets = scene.view, scene.px, scene.shown.secrets
    _lay_header(scene, seat, area, _in_hand(view.hand_sizes[seat]))
    inner = Rect(
        area.left + px(8), area.top + px(_HEADER), area.width - px(16), area.height - px(_HEADER + 6)
    )
    if isinstance(secrets, Hole):
        _lay_secrets(scene, secrets.hands[seat], secrets.bouquets[seat], inner)
    else:
        _lay_last_turn_and_flowers(scene, seat, inner)
    return card_rect(px(24), center=(area.right - px(30), area.top + px(16)))


def _lay_last_turn_and_flowers(scene: TableState, seat: int, area: Rect) -> None:
    px, canvas, turn = scene.px, scene.layout.under[0], last_turn(scene.view, seat)
    for line, told in enumerate(retell_within(scene, turn, area.width) if turn else ()):
        y = area.top + px(_LINE * (line + 0.6))
        canvas.text(told, theme.SMALL, theme.IVORY, width=area.width, midleft=(area.left, y))
    flowers = tuple(flower for event in scene.view.history if event.seat == seat for flower in event.flowers)
    y = area.top + px(_LINE * 2.8)
    caption = Text("Flowers picked") if flowers else Text("No flower picked yet")
    canvas.text(
        caption,
        theme.SMALL - 1,
        theme.ROSE if flowers else theme.MIST,
        width=area.width,
        midleft=(area.left, y),
    )
    top = y + px(_LINE * 0.6)
    _lay_row(scene, flowers, Rect(area.left, top, area.width, min(area.bottom - top, px(_TALLEST_CARD))))


def _lay_secrets(scene: TableState, hand: Cards, bouquet: Cards, area: Rect) -> None:
    """Shows another player's hidden cards in a replay: the hand in two rows, and the bouquet below."""
    hand, height = tuple(in_order(hand, "rank")), area.height // 3
    rows = hand[:_CARDS_TO_A_ROW], hand[_CARDS_TO_A_ROW:], tuple(in_order(bouquet, "rank"))
    for at, cards in enumerate(rows):
        row = Rect(area.left, area.top + at * height + scene.px(3), area.width, height - scene.px(3))
        _lay_row(scene, cards, row, theme.ROSE if at == len(rows) - 1 else None)


def _lay_row(scene: TableState, cards: Cards, area: Rect, ring: str | None = None) -> None:
    for card, rect in zip(cards, fan(len(cards), area), strict=True):
        rect.top = area.top
        scene.layout.cards.append(scene.arriving(Placed(card, card, rect, ring=ring)))


def lay_viewer(scene: TableState, area: Rect) -> None:
    """Lays out the panel of the player at the screen: their score, and the actions left in their turn."""
    view, px, canvas = scene.view, scene.px, scene.layout.under[0]
    points = Counted("{count} point", "{count} points", worth.points(view.bouquet))
    _lay_header(scene, view.seat, area, "" if scene.shown.covered else points)
    left, width = area.left + px(8), area.width - px(16)
    if view.seat_to_move != view.seat or scene.revisit:
        cards = view.hand_sizes[view.seat]
        waiting = _in_hand(cards) if cards else Text("Out of cards")
        canvas.text(waiting, theme.SMALL, theme.MIST, width=width, midleft=(left, area.top + px(38)))
        return
    actions = [(Text("Place a card"), view.placed)]
    if not view.opening:
        actions.append((Text("Place, cut or join"), view.must_place or not view.actions))
    for line, (action, done) in enumerate(actions):
        mark, colour = ("✓", theme.MIST) if done else ("●", theme.GOLD)
        y = area.top + px(_HEADER + _LINE * (line + 0.6))
        canvas.text(Joined(" ", (mark, action)), theme.SMALL, colour, not done, width, midleft=(left, y))
