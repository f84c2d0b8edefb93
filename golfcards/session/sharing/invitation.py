"""Makes an unplayed copy of a friend's match, so that the player can try it from the friend's seat."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from golfcards.core.club import club_seat
from golfcards.core.details import GUEST, UNNAMED, Details, Seat, guest_seat
from golfcards.core.game import Game
from golfcards.session.daily import daily_round
from golfcards.session.setup import new_id, timestamp

_STAND_INS = (4, 3, 5, 2, 6, 1, 7, 8)  # the levels that take guests' seats, from the middle of the ladder out


def fresh_details(seat: int, others: Sequence[int], opponent: int, bot_seed: int) -> Details:
    """Builds the Details (seats, id, start time) of a new match in which the player sits in `seat`.

    `others` gives the bot level of each other seat, or 0 for a human guest. `opponent` is the level of the
    rival bot in a one-player game, or 0 for none. `bot_seed` fixes the bots' random choices.
    """
    table: list[Seat] = []
    for at, level in enumerate([*others[:seat], 0, *others[seat:]]):
        if level:
            table.append(club_seat(level, [each.name for each in table]))
        else:
            table.append(Seat(UNNAMED) if at == seat else guest_seat(at))
    rival = club_seat(opponent) if opponent else None
    return Details(tuple(table), new_id(), timestamp(), bot_seed=bot_seed, opponent=rival)


def has_guests(game: Game) -> bool:
    """Whether a match from a friend needs more people than the one who has received it."""
    seats = game.details.seats
    return sum(seat.is_person for seat in seats) > 1 and any(seat.player == GUEST for seat in seats)


def with_bots_for_guests(game: Game) -> Game:
    """Gives each guest's seat to a member who is not at the table yet, and returns the match."""
    seats = list(game.details.seats)
    for at, seat in enumerate(seats):
        if seat.player == GUEST:
            level = next(each for each in _STAND_INS if all(other.level_number != each for other in seats))
            seats[at] = club_seat(level, [other.name for other in seats])
    game.details = replace(game.details, seats=tuple(seats))
    return game


def is_true_daily(game: Game) -> bool:
    """Whether a match that is marked as a daily challenge really has that day's rules, cards and bots."""
    if not game.details.daily:
        return False
    daily = daily_round(date.fromisoformat(game.details.daily), game.spec.name)

    def terms(each: Game) -> object:
        return (
            each.options,
            each.decks,
            [seat.level_number for seat in each.details.seats],
            each.details.opponent,
        )

    return terms(game) == terms(daily)


def blind_copy(theirs: Game, seat: int) -> Game:
    """An unplayed copy of a friend's match, with the same cards and opponents.

    The total that the friend scored in `seat` becomes the score to beat.
    """
    details = theirs.details
    if details.daily and is_true_daily(theirs):
        game = daily_round(date.fromisoformat(details.daily), theirs.spec.name)
    else:
        game = Game(theirs.spec, theirs.options, theirs.decks, theirs.deals)
        others = [each.level_number for at, each in enumerate(details.seats) if at != seat]
        opponent = details.opponent.level_number if details.opponent else 0
        game.details = fresh_details(seat, others, opponent, details.bot_seed)
    game.details = replace(game.details, to_beat=theirs.scores()[seat], to_beat_helped=details.assisted)
    return game
