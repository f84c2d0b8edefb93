"""Marks in the garden that show the other players' latest moves, until the viewing player's turn ends."""

from collections import defaultdict
from collections.abc import Mapping

from pygame import Rect, Surface

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.moves import Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import Event
from golfcards.games.bouquet.scene.state import TableState
from golfcards.games.bouquet.turns import news
from golfcards.table.effects import Flash
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

_ICON = 19  # units
_DASH = 9  # units, from one dot of a cut's trail to the next


def _marked_events(scene: TableState) -> list[tuple[int, Event]]:
    """The recent moves that are to be marked in the garden, each with its number in the history, from 1."""
    turns = [scene.revisit.turn] if scene.revisit else news(scene.view)
    numbered = (each for turn in turns for each in enumerate(turn.events, turn.start + 1))
    return [(moment, event) for moment, event in numbered if moment <= len(scene.view.history)]


def lay_traces(scene: TableState, ground: Canvas) -> dict[Card, list[Surface]]:
    """Shows what recent moves did, by drawing the marks of cuts and picks on the table beneath the cards.

    Returns, for each card that was placed, joined or cut, the badges to put on it.
    """
    plot, side = scene.plot, scene.px(_ICON)
    badges: dict[Card, list[Surface]] = defaultdict(list)
    for moment, event in _marked_events(scene):
        badge = scene.badge(event.seat)
        match event.move:
            case Place(card) | Plant(card):
                badges[card].append(badge)
            case Join(card):
                badges[card] += [badge, scene.painter.icon("joined", side)]
            case Split():
                for link in event.links:
                    if standing := [card for card in link if card in plot.cells]:
                        badges[standing[0]] += [badge, scene.painter.icon("was cut", side)]
                    if len(standing) == 2:
                        _lay_trail(scene, ground, plot.rect(link[0]), plot.rect(link[1]), event.seat)
        for flower in event.flowers:
            if rect := plot.where_picked(moment, flower):
                _lay_stump(scene, ground, rect, flower, event.seat)
    return {card: list(dict.fromkeys(each)) for card, each in badges.items()}


def _lay_trail(scene: TableState, ground: Canvas, start: Rect, end: Rect, seat: int) -> None:
    """Draws dots between two cards whose link was cut."""
    across, down = end.centerx - start.centerx, end.centery - start.centery
    dots = max(round((across**2 + down**2) ** 0.5 / scene.px(_DASH)), 1)
    for dot in range(dots):
        centre = start.centerx + across * dot / dots, start.centery + down * dot / dots
        ground.dot(centre, 2.5, theme.seat_colour(seat))


def _lay_stump(scene: TableState, ground: Canvas, rect: Rect, flower: Card, seat: int) -> None:
    """Marks the place where a flower was picked, with the card's name and the badge of whoever picked it."""
    ground.box(rect, "#f59db430", 5, theme.ROSE + "a0", 1.5)
    ground.put(
        scene.painter.icon("cards/flower", rect.width * 0.55),
        center=(rect.centerx, rect.top + rect.height * 0.34),
    )
    place = rect.centerx, rect.top + rect.height * 0.76
    ground.text(card_label(flower), theme.BODY, theme.IVORY, True, rect.width, center=place)
    ground.put(scene.badge(seat), center=rect.midtop)


def announce(scene: TableState, event: Event, old: Mapping[Card, Rect]) -> None:
    """Flashes an icon on the spot where another player cuts or joins trees, before the cards move.

    `old` gives each card's rectangle before the move.
    """
    painter, effects = scene.painter, scene.layout.effects
    match event.move:
        case Split():
            for one, other in (link for link in event.links if link[0] in old and link[1] in old):
                effects.append(
                    Flash(painter.icon("cut", old[one].width * 0.9), old[one].union(old[other]).center)
                )
        case Join(card) if card in old and not event.flowers:
            effects.append(Flash(painter.icon("join", old[card].width * 0.9), old[card].center))
