"""Shows in the garden who did what: as it happens, and again while the player points at that opponent."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.moves import Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import Event
from golfcards.games.bouquet.scene.state import BLOOMING, TableState
from golfcards.games.bouquet.turns import last_turn
from golfcards.table.effects import Flash

_FACE = 44  # units
FACE_STAYS = 1.6  # seconds after a move


def _touched(event: Event) -> Sequence[Card]:
    """The cards that a move placed or joined, or between which it cut."""
    if isinstance(event.move, Place | Plant | Join):
        return (event.move.card,)
    return [card for link in event.links for card in link]


def faces_on_cards(scene: TableState) -> dict[Card, int]:
    """The cards that wear a player's face, each with that seat.

    They are those of a move that has just been made, of a turn that is shown again, or of the last turn of
    the opponent who is pointed at.
    """
    history, events = scene.view.history, scene.just_made
    match scene.hovered:
        case _ if scene.revisit:
            events = history[scene.revisit.turn.start :]
        case ("seat", int(seat)) if turn := last_turn(scene.view, seat):
            events = turn.events
    return {card: event.seat for event in events for card in _touched(event)}


def announce(scene: TableState, event: Event, old: Mapping[Card, Rect]) -> None:
    """Flashes scissors or arrows before another player's cut or join, and their face where they pick.

    `old` gives each card's rectangle before the move.
    """
    painter, effects, plot = scene.painter, scene.layout.effects, scene.plot
    if isinstance(event.move, Split | Join) and not event.flowers:
        pairs = event.links if isinstance(event.move, Split) else ((event.move.card, event.move.card),)
        icon = painter.icon("cut" if isinstance(event.move, Split) else "join", plot.camera.width * 0.6)
        effects += [Flash(icon, old[one].union(old[other]).center) for one, other in pairs if one in old]
    for flower in event.flowers[:1]:
        face = scene.face(event.seat, scene.px(_FACE))
        effects.append(
            Flash(face, plot.picked[flower].move(0, -face.height / 3).midtop, life=scene.glide + BLOOMING)
        )
