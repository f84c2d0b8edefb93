"""What the bots at a Bouquet table react to."""

from collections.abc import Iterator

from golfcards.core.happenings import Happening
from golfcards.games.bouquet import lines
from golfcards.games.bouquet.rules.moves import Place, Plant
from golfcards.games.bouquet.rules.view import ACTIONS, PLAYERS, View

_LATELY = ACTIONS * PLAYERS  # moves: about one round


def happenings(before: View, after: View) -> Iterator[Happening]:
    event = after.history[-1]
    if not event.flowers:
        return
    for earlier in before.history[-_LATELY:]:
        move, is_anothers = earlier.move, earlier.seat != event.seat
        if is_anothers and isinstance(move, Place | Plant) and move.card in event.flowers + event.leaves:
            yield Happening(lines.SNATCHED, earlier.seat)
    yield Happening(lines.PICKED, event.seat)
