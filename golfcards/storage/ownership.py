"""What the unfinished match of a file may count for: a result is one's own, and help is not forgotten."""

from dataclasses import replace

from golfcards.core.game import Game
from golfcards.session.session import has_begun, person_moved_after
from golfcards.session.setup import as_practice, new_id


def adopt(opened: Game, own: Game | None) -> Game:
    """The match to play. `own` is the copy that the player has under the same id, if there is one."""
    details = opened.details
    if details.practice or (own and own.details.practice):
        return as_practice(opened)
    if own is None:
        if has_begun(opened) or details.daily:  # It is somebody else's.
            return as_practice(opened)
        seats = tuple(replace(seat, player=None, face=None) for seat in details.seats)
        opened.details = replace(details, id=new_id(), seats=seats)
        return opened
    if own.seat_to_move is None:  # Its score stands.
        return as_practice(opened)
    pairs = enumerate(zip(own.line, opened.moves, strict=False))
    in_common = next((at for at, (ours, theirs) in pairs if ours != theirs), opened.cursor)
    goes_back = person_moved_after(own, in_common)
    opened.details = replace(details, assisted=details.assisted or own.details.assisted or goes_back)
    return opened
