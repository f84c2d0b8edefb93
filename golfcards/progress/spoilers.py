"""Finds which of the player's matches would be spoiled by showing them certain deals.

A match whose cards the player has seen in advance counts as assisted.
"""

from collections.abc import Sequence
from datetime import date

from golfcards.core.cards import Cards
from golfcards.games import GAMES
from golfcards.progress.referee import Referee
from golfcards.session.daily import daily_decks
from golfcards.storage.slots import DAILY_SLOTS


def slots_spoiled_by(decks: Sequence[Cards], referee: Referee, today: date) -> list[str]:
    """The save slots of the matches that would count as assisted if the player were shown these decks.

    Such a match uses one of the decks. It is either unassisted and in progress, or one of today's daily
    challenges that is yet to be played.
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
