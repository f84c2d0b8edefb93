"""The players' parts of the table: the viewer's hand and bouquet, and a plate for each of the others."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from golfcards.core.cards import KING, Card, Cards, is_joker, is_red, labels, rank, without
from golfcards.core.text import plural
from golfcards.games.bouquet.rules.moves import Drop
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.scoring import BOUQUET_SIZE, Group, best_five, best_groups, score
from golfcards.games.bouquet.scene import words
from golfcards.games.bouquet.scene.garden import BLOOMING
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect
from golfcards.table.scene import DEAL_STEP, Spot
from golfcards.table.sprites import Placed

HEADER = 25  # units, above the tray's cards
_WIDEST_STEP = 0.72  # of a card's width, from one to the next
_INDEX = 0.38  # the share of a card's width that its large index needs


def fan(count: int, area: Rect) -> list[Rect]:
    """Cards in a row, as large as the area allows while every index shows."""
    width = min(area.height / ASPECT, area.width / (1 + max(count - 1, 0) * _INDEX))
    step = min((area.width - width) / max(count - 1, 1), width * _WIDEST_STEP)
    return [card_rect(width, bottomleft=(area.left + at * step, area.bottom)) for at in range(count)]


def in_order(cards: Sequence[Card], by: str) -> list[Card]:
    return sorted(
        cards,
        key=lambda card: (is_joker(card), by == "colour" and is_red(card), rank(card), is_red(card), card),
    )


def _as_read(group: Group) -> Sequence[Card]:
    """In a straight, a joker stands in the gap that it fills."""
    natural = {rank(card): card for card in group.cards if not is_joker(card)}
    if not group.straight:
        return group.cards
    jokers = [card for card in group.cards if is_joker(card)]
    low = min(*natural, KING + 1 - len(group.cards))
    return [natural.get(number) or jokers.pop() for number in range(low, low + len(group.cards))]


def grouped(cards: Cards, area: Rect) -> list[tuple[Group | None, list[tuple[Card, Rect]]]]:
    """A bouquet in a row, with a gap between its groups. The cards that score nothing come last."""
    groups = best_groups(best_five(cards))
    rest = in_order([card for card in cards if not any(card in group.cards for group in groups)], "rank")
    parts: list[tuple[Group | None, Sequence[Card]]] = [(group, _as_read(group)) for group in groups]
    if rest:
        parts.append((None, rest))
    width = min(area.height / ASPECT, area.width / (max(len(cards), BOUQUET_SIZE) * 1.04 + 0.4))
    x, laid = float(area.left), []
    for group, part in parts:
        laid.append(
            (
                group,
                [
                    (card, card_rect(width, topleft=(x + at * width * 1.04, area.top)))
                    for at, card in enumerate(part)
                ],
            )
        )
        x += width * (len(part) * 1.04 + 0.18)
    return laid


def lay_tray(scene: Gestures, area: Rect) -> Rect:
    """Returns where picked flowers fly to."""
    view, px, canvas = scene.view, scene.px, scene.layout.under[0]
    share = 0.42 if view.must_drop else 0.65
    hand = Rect(area.left, area.top + px(HEADER + 6), area.width * share, area.height - px(HEADER + 6))
    bouquet = Rect(hand.right + px(12), area.top, area.right - hand.right - px(12), area.height)
    y, whose = area.top + px(HEADER) / 2, scene.shown.names.whose(view.seat)
    to_move = view.seat_to_move == view.seat
    right = _lay_markers(scene, hand.right, y) if to_move and not view.must_drop else hand.right
    colour = theme.GOLD if to_move else theme.IVORY
    canvas.text(
        f"{whose} hand", theme.SMALL + 1, colour, True, right - hand.left - px(8), midleft=(hand.left, y)
    )
    canvas.box(bouquet, theme.SHADE, 10, theme.GOLD if view.must_drop and scene.shown.acting else None, 2)
    inner = bouquet.inflate(-px(16), 0)
    canvas.text("Bouquet", theme.SMALL + 1, theme.IVORY, True, midleft=(inner.left, y))
    cards = Rect(inner.left, area.top + px(HEADER), inner.width, area.height - px(HEADER + 21))
    if scene.shown.covered:
        backs = fan(view.hand_sizes[view.seat], hand) + fan(view.bouquet_sizes[view.seat], cards)
        scene.layout.cards += [Placed(("covered", at), None, rect) for at, rect in enumerate(backs)]
    else:
        points = plural(score(best_five(view.bouquet)), "point")
        canvas.text(points, theme.SMALL + 1, theme.IVORY, True, midright=(inner.right, y))
        _lay_hand(scene, hand)
        _lay_bouquet(scene, cards)
    return card_rect(cards.height / ASPECT, center=cards.center)


def _lay_markers(scene: Gestures, right: int, y: float) -> int:
    """The two actions of a turn: the placement that is owed, and the free one."""
    view = scene.view
    markers = [("Place a card", view.placed)]
    if not view.opening:
        markers.append(("Place, cut or join", view.must_place))
    for words_, done in reversed(markers):
        looks = (f"✓ {words_}", theme.SHADE, theme.MIST) if done else (f"● {words_}", theme.GOLD, theme.INK)
        right = scene.layout.under[0].pill(*looks, midright=(right, y)).left - scene.px(6)
    return right


def _lay_hand(scene: Gestures, area: Rect) -> None:
    view, layout, chances = scene.view, scene.layout, scene.chances
    cards = in_order(view.hand, scene.hand_order)
    rects = fan(len(cards), area)
    scene.in_sight = {
        card: Rect(rect.topleft, (after.left - rect.left, rect.height))
        for card, rect, after in zip(cards, rects, rects[1:], strict=False)
    }
    for at, (card, rect) in enumerate(zip(cards, rects, strict=True)):
        fits = chances.may_plant or bool(chances.places.get(card))
        lifted = card == scene.in_hand
        hovered = fits and scene.hovered == ("hand", card) and not scene.host.by_keyboard
        blooms = any(landing.flowers for landing in chances.places.get(card, ()))
        layout.cards.append(
            Placed(
                card,
                card,
                rect.move(0, -scene.px(6)) if lifted or hovered else rect,
                dim=scene.shown.acting and not fits,
                ring=theme.GOLD if lifted else None,
                marks=((scene.painter.icon("cards/flower", rect.width * 0.32), (0.19, 0.84)),)
                if blooms
                else (),
                source=card_rect(rect.width, center=scene.plot.camera.view.center) if scene.dealing else None,
                wait=(at + 1) * DEAL_STEP * 1.5 if scene.dealing else 0,
            )
        )
        if scene.shown.acting:
            click, lift = partial(scene.choose_hand_card, card), partial(scene.lift_hand_card, card)
            layout.spots.append(
                Spot(
                    ("hand", card),
                    scene.in_sight.get(card, rect),
                    click,
                    lift,
                    stop=fits and not scene.in_hand,
                )
            )
            if fits and scene.lifted is None:
                layout.first_stop = layout.first_stop or ("hand", card)


def _lay_bouquet(scene: Gestures, area: Rect) -> None:
    view, layout, px = scene.view, scene.layout, scene.px
    dropping = view.must_drop and scene.shown.acting
    for group, part in grouped(view.bouquet, area):
        for card, rect in part:
            via, drop = scene.plot.picked.get(card), partial(scene.host.play, Drop(card))
            ring = theme.GOLD if dropping and scene.hovered == ("bouquet", card) else None
            layout.cards.append(Placed(card, card, rect, ring=ring, via=via, wait=BLOOMING if via else 0))
            if dropping:
                layout.spots.append(Spot(("bouquet", card), rect, drop, partial(scene.lift_flower, card)))
                kept = f"{score(best_five(without(view.bouquet, card)))} pts"
                size = theme.SMALL - 2 if rect.width < px(48) else theme.SMALL
                layout.over[0].pill(
                    kept, theme.GOLD, theme.INK, size, midtop=(rect.centerx, rect.bottom + px(1))
                )
        if group and not dropping:
            span = part[0][1].union(part[-1][1])
            name = f"{group.kind} +{group.points}"
            layout.under[0].text(
                name, theme.SMALL, theme.IVORY, width=span.width, midtop=(span.centerx, span.bottom + px(1))
            )
    if not dropping and not score(view.bouquet):
        layout.under[0].text(
            "No pair or straight yet", theme.SMALL, theme.MIST, topleft=(area.left, area.bottom + px(1))
        )
    for card in scene.before.bouquet if scene.before and scene.before.seat == view.seat else ():
        if scene.events and scene.events[-1].move == Drop(card):
            layout.cards.append(Placed(card, None, card_rect(px(30), center=area.midtop), leaves=True))


def lay_plate(scene: Gestures, seat: int, area: Rect) -> Rect:
    """Another player. Returns where their cards come from and their flowers go."""
    view, px, canvas, secrets = scene.view, scene.px, scene.layout.under[0], scene.shown.secrets
    to_move = view.seat_to_move == seat
    canvas.box(area, theme.SHADE, 10, theme.GOLD if to_move else None, 2)
    pile = card_rect(px(24), topleft=(area.left + px(8), area.top + px(5)))
    if view.hand_sizes[seat]:
        canvas.card(None, pile)
    else:
        canvas.well(pile)
    canvas.put(scene.tag(seat), center=pile.center)
    left, right = pile.right + px(8), area.right - px(10)
    upper, lower = area.top + px(13), area.top + px(31)
    counts = f"{view.hand_sizes[seat]} in hand, {view.bouquet_sizes[seat]} in bouquet"
    room = canvas.text(counts, theme.SMALL, theme.MIST, midright=(right, upper)).left - left - px(8)
    canvas.text(
        scene.shown.names.name(seat),
        theme.SMALL + 2,
        theme.GOLD if to_move else theme.IVORY,
        True,
        room,
        midleft=(left, upper),
    )
    flowers = [flower for event in view.history if event.seat == seat for flower in event.flowers]
    did = canvas.text(
        words.retell(words.last_turn(view, seat)),
        theme.SMALL,
        theme.IVORY,
        width=right - left,
        midleft=(left, lower),
    )
    if flowers and right - did.right > px(110):
        canvas.text(
            f"Has picked {labels(flowers[::-1])}",
            theme.SMALL,
            theme.ROSE,
            width=right - did.right - px(12),
            midright=(right, lower),
        )
    if isinstance(secrets, Hole):
        row = Rect(area.left + px(8), area.top + px(44), area.width - px(16), area.height - px(50))
        hand, bouquet = in_order(secrets.hands[seat], "rank"), in_order(secrets.bouquets[seat], "rank")
        rects = fan(len(hand), Rect(row.topleft, (row.width * 0.66, row.height)))
        rects += fan(len(bouquet), Rect(row.left + row.width * 0.7, row.top, row.width * 0.3, row.height))
        rings = [None] * len(hand) + [theme.ROSE] * len(bouquet)
        for card, rect, ring in zip(hand + bouquet, rects, rings, strict=True):
            via = scene.plot.picked.get(card)
            scene.layout.cards.append(
                Placed(card, card, rect, ring=ring, via=via, wait=BLOOMING if via else 0)
            )
    return pile
