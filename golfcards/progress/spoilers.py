"""Finds the player's matches that would become assisted if some other match's deals were shown."""

from collections.abc import Sequence
from datetime import date

from golfcards.core.cards import Cards
from golfcards.games import GAMES
from golfcards.progress.referee import Referee
from golfcards.session.daily import daily_decks
from golfcards.storage.matches import DAILY_SLOTS


def slots_spoiled_by(decks: Sequence[Cards], referee: Referee, today: date) -> list[str]:
    """The save slots whose match would become assisted if the player saw these decks.

    Those are unassisted matches in play, and today's dailies that are yet to be played.
    """
    shown, matches, day = set(decks), referee.store.saves.matches, today.isoformat()
    in_play = [
        slot
        for slot, game in matches.items()
        if game.details.is_clean
        and game.seat_to_move is not None
        and shown.intersection(game.decks[game.position.index :])
    ]
    begun = {game.spec.name for game in matches.values() if game.details.daily == day}
    to_come = [
        DAILY_SLOTS[name]
        for name in GAMES
        if name not in begun
        and shown.intersection(daily_decks(today, name))
        and not referee.daily_result(day, name)
    ]
    return in_play + to_come
