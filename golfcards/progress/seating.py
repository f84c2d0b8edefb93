"""Decides who sits in the seats of a match that comes from another computer."""

from collections.abc import Sequence

from golfcards.core.details import GUEST, UNNAMED, Seat, people_at


def seats_at_home(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats of a match from another computer, with that computer's player profiles removed.

    The sender's seat is left free for whoever is playing here. Any other people become guests.
    """
    people = people_at(seats)
    senders = next((at for at in people if seats[at].player != GUEST), min(people, default=None))

    def at_home(at: int, seat: Seat) -> Seat:
        if at == senders:
            return Seat(seat.name if len(people) > 1 else UNNAMED, given=seat.given)
        return Seat(seat.name, seat.level, GUEST if seat.is_person else None, given=seat.given)

    return tuple(at_home(at, seat) for at, seat in enumerate(seats))
