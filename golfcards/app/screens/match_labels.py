"""Names a saved match on a button: its game, who else is in it, and how far it has got."""

from datetime import date

from golfcards.core.details import GUEST
from golfcards.core.game import Game
from golfcards.core.messages import Counted, Text, Words
from golfcards.core.phrases import listing, short_day
from golfcards.session.session import hole_on_show
from golfcards.session.tour import Event
from golfcards.storage.slots import is_shared

_MOST_NAMED = 2


def match_label(game: Game, player_id: str) -> Words:
    """The match as this player knows it, which ends as in "with Bo, hole 3 of 9"."""
    match = _name(game, player_id)
    if game.seat_to_move is None:
        return Text("{match}, final score", match=match)
    number, total = hole_on_show(game) + 1, game.options.holes
    if total == 1:
        return match
    if game.spec.says_deal:
        return Text("{match}, deal {number} of {total}", match=match, number=number, total=total)
    return Text("{match}, hole {number} of {total}", match=match, number=number, total=total)


def _name(game: Game, player_id: str) -> Words:
    if game.details.event:
        event = Event.with_key(game.spec.name, game.details.event)
        if event.is_match:
            return Text("{game} Tour match with {name}", game=game.title, name=event.host.name)
        return Text("{game} challenge from {name}", game=game.title, name=event.host.name)
    if game.details.daily:
        day = short_day(date.fromisoformat(game.details.daily))
        return Text("{game} daily of {day}", game=game.spec.short_title, day=day)
    if game.details.practice:
        return Text("{game} practice", game=game.title)
    if not is_shared(game):
        return game.title
    others = [seat.name for seat in game.details.seats if seat.player not in (None, GUEST, player_id)]
    if len(others) > _MOST_NAMED:
        return Counted(
            "{game} with {count} other", "{game} with {count} others", len(others), game=game.title
        )
    return Text("{game} with {names}", game=game.title, names=listing(others))
