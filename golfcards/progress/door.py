"""Takes in a match from outside the player's saves: a file, a code, a board or a copy to watch.

Every such match comes through `admit`.
"""

from dataclasses import replace
from datetime import date, timedelta

from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.games.matches import load
from golfcards.progress.referee import Referee
from golfcards.progress.seating import seats_at_home
from golfcards.session.daily import daily_round
from golfcards.session.session import has_begun
from golfcards.session.setup import as_practice, new_id, timestamp
from golfcards.session.sharing.invitation import is_true_daily
from golfcards.session.take_back import is_free_take_back


def admit(arrival: Game, referee: Referee, today: date) -> Game:
    """Turns a match from outside into one that may be played or watched here, and decides if it counts.

    Only the player's own match keeps its id. Anything else is a copy: a finished one is for watching, one
    that nobody has begun is a new match, and the rest is practice.
    """
    own = referee.own_match(arrival.details.id)
    if own and not _is_same_match(own, arrival):
        own = None
    if own and _is_over(own) and own.moves == arrival.moves:
        return own
    if own and own in referee.store.saves.matches.values() and not (_is_over(own) or _is_over(arrival)):
        return _resumed(own, arrival)
    seats = own.details.seats if own else seats_at_home(arrival.details.seats)
    arrival.details = replace(arrival.details, id=new_id(), seats=seats)
    if _is_over(arrival):
        return arrival
    if own or arrival.details.practice or has_begun(arrival) or not people_at(seats):
        return as_practice(arrival)
    return _dealt_afresh(arrival, referee, today)


def _is_over(game: Game) -> bool:
    return game.seat_to_move is None


def _is_same_match(own: Game, arrival: Game) -> bool:
    """Whether two matches have the same game, rules, cards and levels.

    An id alone proves nothing: a file may have been edited, and format 2 gave a bot's copy the same id.
    """

    def terms(game: Game) -> object:
        return game.spec.name, game.options, game.decks, [seat.level_number for seat in game.details.seats]

    return terms(own) == terms(arrival)


def _resumed(own: Game, arrival: Game) -> Game:
    """The player's match in play, put back to where its export stands. That may make it assisted."""
    pairs = enumerate(zip(own.moves, arrival.moves, strict=False))
    in_common = next((at for at, (ours, theirs) in pairs if ours != theirs), min(own.cursor, arrival.cursor))
    helped = own.details.assisted or arrival.details.assisted or not is_free_take_back(own, in_common)
    details = replace(own.details, assisted=helped, settled=arrival.details.settled)
    if in_common == arrival.cursor:  # As after an undo, the later moves stay, so the match has still begun.
        arrival = load(own.record())
        arrival.seek(in_common)
    arrival.details = details
    return arrival


def _dealt_afresh(arrival: Game, referee: Referee, today: date) -> Game:
    """A new match on the same cards. Our own bots make the bots' moves, whatever a file says of them."""
    details = arrival.details
    day = date.fromisoformat(details.daily) if details.daily and is_true_daily(arrival) else None
    if day and day <= today + timedelta(1):  # In another time zone it may be tomorrow already.
        game = daily_round(day, arrival.spec.name)
        game.details = replace(game.details, assisted=details.assisted, to_beat=details.to_beat)
        return as_practice(game) if referee.daily_result(day.isoformat(), game.spec.name) else game
    game = Game(arrival.spec, arrival.options, arrival.decks, arrival.deals)
    game.details = replace(details, started=timestamp(), daily=None, settled=0, opponent_moves=())
    return game
