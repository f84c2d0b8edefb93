"""Fills in the scorecard of a match.

This may run the solver, which is slow, so it is kept apart from the code that lays out a screen.
"""

from collections.abc import Sequence
from operator import le

from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.core.given import net, net_scores
from golfcards.core.messages import Text, TextFor, Wording, Words
from golfcards.core.names import Names
from golfcards.core.scorecard import Row, Scorecard
from golfcards.session.opponent import opponent_scores
from golfcards.session.outcome import challenge_headline, contest_headline, solo_headline, table_headline
from golfcards.session.pars import pars
from golfcards.session.session import hole_on_show


def scorecard(game: Game, par_in_advance: bool = False, with_par: bool = False) -> Scorecard:
    """The match's scorecard as it stands.

    `with_par` adds a row of par for the finished holes, and `par_in_advance` for the hole being played too.
    """
    card = _table_card(game) if game.options.seats > 1 else _card_for_one(game)
    if game.spec.has_par and (with_par or par_in_advance):
        card = card._replace(rows=[*card.rows, _par_row(game, par_in_advance)])
    if game.details.to_beat is not None and game.seat_to_move is None:
        return card._replace(verdict=challenge_headline(game, game.details.to_beat))
    return card


def _heading(game: Game) -> Wording:
    return TextFor("scorecard", "Deal") if game.spec.says_deal else TextFor("scorecard", "Hole")


def _par_row(game: Game, in_advance: bool) -> Row:
    finished = len(game.position.finished)
    best = pars(game, max(finished, hole_on_show(game) + 1) if in_advance else finished)
    return Row(TextFor("scorecard", "Par"), best, (), sum(best[:finished]) if finished else None)


def _card_for_one(game: Game) -> Scorecard:
    own = [hole[0] for hole in game.hole_scores()]
    if opponent := game.details.opponent:
        theirs = opponent_scores(game)
        rows, verdict = _contest_rows(game, own, opponent, theirs), contest_headline(game, own, theirs)
    else:
        rows = [Row(TextFor("scorecard", "Score"), own, (), sum(own) if own else None)]
        verdict = solo_headline(game, own)
    return Scorecard(_heading(game), game.options.holes, hole_on_show(game), rows, verdict)


def _contest_rows(game: Game, own: Sequence[int], opponent: Seat, theirs: Sequence[int]) -> list[Row]:
    def row(name: Words, scores: Sequence[int], other: Sequence[int], member: Seat | None = None) -> Row:
        # Points are too long to fit inside a circle.
        circled = list(map(le, scores, other)) if game.spec.lowest_wins else []
        leads = game.spec.winners([sum(scores), sum(other)]) == [0]
        return Row(name, scores, circled, sum(scores) if scores else None, leads, None, member)

    return [row(Text("You"), own, theirs), row(opponent.name, theirs, own, opponent)]


def _table_card(game: Game) -> Scorecard:
    holes = len(game.position.finished) if game.seat_to_move is None else game.options.holes
    return Scorecard(_heading(game), holes, hole_on_show(game), _table_rows(game), table_headline(game))


def _table_rows(game: Game) -> list[Row]:
    """The scorecard's rows for a match of several players: one for each seat, with the leader first."""
    scores, seats, lowest_wins = game.hole_scores(), game.details.seats, game.spec.lowest_wins
    nets, names = net_scores(game), Names(seats)
    from_best = sorted(nets, reverse=not lowest_wins)
    rows = []
    for seat, total in enumerate(game.scores()):
        circled = [seat in game.spec.winners(net(hole, seats, 1, lowest_wins)) for hole in scores]
        place = from_best.index(nets[seat]) + 1 if scores else None
        row = Row(names.name(seat), [hole[seat] for hole in scores], circled, total, place == 1, place)
        rows.append(row._replace(member=seats[seat], given=nets[seat] - total))
    return sorted(rows, key=lambda row: row.place or 0)
