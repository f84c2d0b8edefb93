"""Builds the entry that the history stores for a match.

That may take time: the opposing bot's scores and each hole's par are computed if they are not known yet.
"""

import json

from golfcards.core.game import Game
from golfcards.session.opponent import opponent_scores
from golfcards.session.pars import pars
from golfcards.session.tour import stars_earned
from golfcards.storage.result import Entry, Row


def entry_of(game: Game, ended: str, provisional: bool = False) -> Entry:
    """Builds the entry that the history stores for this match, which ended at the time `ended`.

    `provisional` marks a result that the player can still take back by undoing the last move.
    """
    theirs, details, scores = opponent_scores(game), game.details, game.hole_scores()
    extra: dict[str, object] = {"provisional": True} if provisional else {}
    if details.opponent:
        extra |= {"opponent": details.opponent.to_dict(), "opponent_scores": theirs}
    if details.event:
        extra |= {"event": details.event, "deal": game.deals and game.deals[0], "stars": stars_earned(game)}
    elif details.opponent or not all(seat.is_person for seat in details.seats):
        extra["climbs"] = False  # Only wins from before the Tour earn its trophies.
    assert details.id, "Every match that is stored has an id."
    row = Row(
        details.id,
        game.spec.name,
        json.dumps(game.options.to_stored()),
        json.dumps([seat.to_dict() for seat in details.seats]),
        ended,
        details.daily,
        int(details.assisted),
        int(game.seat_to_move is not None),
        json.dumps(scores),
        json.dumps(pars(game, len(scores))),
        json.dumps(extra),
    )
    return Entry(row, json.dumps(game.record(), separators=(",", ":")))
