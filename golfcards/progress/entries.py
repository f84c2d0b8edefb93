"""Works out a match's entry in the history. That may run the opponent and the solver."""

import json

from golfcards.core.game import Game
from golfcards.session.opponent import opponent_scores
from golfcards.session.pars import pars
from golfcards.storage.result import Entry, Row


def entry_of(game: Game, ended: str, provisional: bool = False) -> Entry:
    """The match as the history stores it. A provisional result can be taken back by an undo."""
    theirs, details, scores = opponent_scores(game), game.details, game.hole_scores()
    extra: dict[str, object] = {"provisional": True} if provisional else {}
    if details.opponent:
        extra |= {"opponent": details.opponent.to_dict(), "opponent_scores": theirs}
    assert details.id, "Every match that is stored has an id."
    row = Row(
        details.id,
        game.spec.name,
        json.dumps(game.options.to_dict()),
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
