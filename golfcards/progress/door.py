"""Imports a match that is not one of the player's saves: from a file, a shared code, a board or a replay.

Every such match goes through `admit`, which decides whether it can count in the player's record.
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
    """Prepares an imported match to be played or watched here, and decides if it counts in the record.

    Only a match that is already the player's own keeps its id. Any other becomes a copy. A finished copy can
    be watched, one that nobody has begun is a new match, and the rest are practice, which is not recorded.
    A copy is never a try at an event of the Tour.
    """
    own = referee.own_match(arrival.details.id)
    if own and not _is_same_match(own, arrival):
        own = None
    if own and _is_over(own) and own.moves == arrival.moves:
        return own
    if own and own in referee.store.saves.matches.values() and not (_is_over(own) or _is_over(arrival)):
        return _resumed(own, arrival)
    seats = own.details.seats if own else seats_at_home(arrival.details.seats)
    arrival.details = replace(arrival.details, id=new_id(), seats=seats, event=None)
    if _is_over(arrival):
        return arrival
    if own or arrival.details.practice or has_begun(arrival) or not people_at(seats):
        return as_practice(arrival)
    return _dealt_afresh(arrival, referee, today)


def _is_over(game: Game) -> bool:
    return game.seat_to_move is None


def _is_same_match(own: Game, arrival: Game) -> bool:
    """Whether the player's own match and an imported one have the same game, rules, cards and bot levels.

    Equal ids do not prove that: a file may have been edited, and version 2 of the file format gave a bot's
    copy of a match the same id as the original.
    """

    def terms(game: Game) -> object:
        return game.spec.name, game.options, game.decks, [seat.level_number for seat in game.details.seats]

    return terms(own) == terms(arrival)


def _resumed(own: Game, arrival: Game) -> Game:
    """Continues the player's unfinished match `own` from the position in `arrival`, an imported copy of it.

    The match becomes assisted if the copy is, or if this takes back moves that told the player something new.
    """
    pairs = enumerate(zip(own.moves, arrival.moves, strict=False))
    in_common = next((at for at, (ours, theirs) in pairs if ours != theirs), min(own.cursor, arrival.cursor))
    helped = own.details.assisted or arrival.details.assisted or not is_free_take_back(own, in_common)
    details = replace(own.details, assisted=helped, settled=arrival.details.settled)
    details = details.with_advice(arrival.details.advised)
    if in_common == arrival.cursor:  # As after an undo, the later moves stay, so the match has still begun.
        arrival = load(own.record())
        arrival.seek(in_common)
    arrival.details = details
    return arrival


def _dealt_afresh(arrival: Game, referee: Referee, today: date) -> Game:
    """Starts a new match on the same cards as the imported match `arrival`.

    Any bots' moves in the imported file are ignored: the bots on this computer choose their own.
    """
    details = arrival.details
    day = date.fromisoformat(details.daily) if details.daily and is_true_daily(arrival) else None
    if day and day <= today + timedelta(1):  # In another time zone it may be tomorrow already.
        game = daily_round(day, arrival.spec.name)
        game.details = replace(
            game.details,
            assisted=details.assisted,
            to_beat=details.to_beat,
            to_beat_helped=details.to_beat_helped,
        )
        game.details = game.details.with_advice(details.advised)
        return as_practice(game) if referee.daily_result(day.isoformat(), game.spec.name) else game
    game = Game(arrival.spec, arrival.options, arrival.decks, arrival.deals)
    level = tuple(replace(seat, given=0) for seat in details.seats)  # That was for other people.
    game.details = replace(
        details, seats=level, started=timestamp(), daily=None, settled=0, opponent_moves=(), said=()
    )
    return game
