"""Fills in the scorecard of a match.

This may run the solver, which is slow, so it is kept apart from the code that lays out a screen.
"""

from collections.abc import Sequence

from golfcards.core.club import member_at
from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.core.given import net, net_scores
from golfcards.core.messages import Joined, Text, TextFor, Wording, Words
from golfcards.core.names import Names
from golfcards.core.phrases import sentences
from golfcards.core.scorecard import Mark, Row, Scorecard
from golfcards.session.opponent import blind_score, opponent_scores
from golfcards.session.outcome import challenge_headline, contest_headline, solo_headline, table_headline
from golfcards.session.pars import pars
from golfcards.session.session import hole_on_show

_YARDSTICK = member_at(5)  # a sound player, who sees no more than a person does
# How far a bad hole, and a worse one, is behind the opponent's, or else the yardstick's.
_BAD_STROKES, _WORSE_STROKES = 3, 7
_CIRCLE_ALONE = Text(
    "A circle is a hole as good as {name} (level {level}) plays it.",
    name=_YARDSTICK.name,
    level=_YARDSTICK.level,
)
_SQUARES = Text(
    "A square is {bad} strokes worse, and a double square {worse} worse.",
    bad=_BAD_STROKES,
    worse=_WORSE_STROKES,
)


def scorecard(game: Game, par_in_advance: bool = False) -> Scorecard:
    """The match's scorecard as it stands.

    Par is given for the finished holes, and with `par_in_advance` for the hole being played too.
    """
    card = _table_card(game) if game.options.seats > 1 else _card_for_one(game, par_in_advance)
    to_beat = game.details.to_beat
    if to_beat is None:
        return card
    if game.seat_to_move is not None:
        challenge = Text("Your friend scored {total} on these cards.", total=to_beat)
        return card._replace(legend=_lines(challenge, card.legend))
    return card._replace(verdict=challenge_headline(game, to_beat), legend=_lines(card.verdict, card.legend))


def _lines(*parts: Words) -> Wording:
    return Joined("\n", parts)


def _heading(game: Game) -> Wording:
    return TextFor("scorecard", "Deal") if game.spec.says_deal else TextFor("scorecard", "Hole")


def _card_for_one(game: Game, par_in_advance: bool) -> Scorecard:
    current, own = hole_on_show(game), [hole[0] for hole in game.hole_scores()]
    best = pars(game, max(len(own), current + 1) if par_in_advance else len(own))
    theirs, is_marked = opponent_scores(game), _is_marked(game)
    if opponent := game.details.opponent:
        rows, verdict = _contest_rows(game, own, opponent, theirs), contest_headline(game, own, theirs, best)
        legend = sentences(Text("A circle is a hole won or tied."), _SQUARES) if is_marked else sentences()
    else:
        marks = _marks_alone(game, own) if is_marked else []
        rows = [Row(TextFor("scorecard", "Score"), own, marks, sum(own) if own else None)]
        verdict = solo_headline(game, own, best)
        legend = sentences(_CIRCLE_ALONE, _SQUARES) if is_marked else sentences()
    if game.spec.has_par:
        rows.append(Row(TextFor("scorecard", "Par"), best, (), sum(best[: len(own)]) if own else None))
        legend = sentences(Text("Par is the best possible with every card known."), legend)
    ratings = game.spec.ratings
    if ratings and ratings.holes == game.options.holes and ratings.within_reach(best):
        legend = _lines(legend, ratings.legend)
    return Scorecard(_heading(game), game.options.holes, current, rows, legend, verdict)


def _is_marked(game: Game) -> bool:
    """Whether a card for one has circles and squares. Points are too long to fit inside them."""
    return game.spec.lowest_wins and bool(game.details.opponent or game.spec.scale)


def _mark(score: int, rivals: int) -> Mark | None:
    """The scorecard's circle (good) or square (bad), if any, for a hole's strokes beside a rival's."""
    behind = score - rivals
    if behind <= 0:
        return Mark.GOOD
    return Mark.WORSE if behind >= _WORSE_STROKES else Mark.BAD if behind >= _BAD_STROKES else None


def _marks_alone(game: Game, own: Sequence[int]) -> list[Mark | None]:
    """The scorecard's circles and squares for a player with no opponent, whose hole scores are `own`.

    Each score is compared with that of a good bot. Par would be unfair, since par uses the hidden cards.
    """
    name, level = game.spec.name, str(_YARDSTICK.level)
    return [_mark(score, blind_score(name, level, game.fresh_hole(at))) for at, score in enumerate(own)]


def _contest_rows(game: Game, own: Sequence[int], opponent: Seat, theirs: Sequence[int]) -> list[Row]:
    def row(name: Words, scores: Sequence[int], other: Sequence[int], member: Seat | None = None) -> Row:
        marks = list(map(_mark, scores, other)) if _is_marked(game) else []
        leads = game.spec.winners([sum(scores), sum(other)]) == [0]
        return Row(name, scores, marks, sum(scores) if scores else None, leads, None, member)

    return [row(Text("You"), own, theirs), row(opponent.name, theirs, own, opponent)]


def _table_card(game: Game) -> Scorecard:
    holes = len(game.position.finished) if game.seat_to_move is None else game.options.holes
    if game.spec.says_deal:
        legend = Text("A circle is the best score of a deal. A square is the worst.")
    else:
        legend = Text("A circle is the best score of a hole. A square is the worst.")
    return Scorecard(
        _heading(game), holes, hole_on_show(game), _table_rows(game), legend, table_headline(game)
    )


def _table_rows(game: Game) -> list[Row]:
    """The scorecard's rows for a match of several players: one for each seat, with the leader first."""
    scores, seats, lowest_wins = game.hole_scores(), game.details.seats, game.spec.lowest_wins
    nets, names = net_scores(game), Names(seats)
    from_best = sorted(nets, reverse=not lowest_wins)
    rows = []
    for seat, total in enumerate(game.scores()):
        marks = [_mark_among_others(net(hole, seats, 1, lowest_wins), seat, lowest_wins) for hole in scores]
        place = from_best.index(nets[seat]) + 1 if scores else None
        row = Row(names.name(seat), [hole[seat] for hole in scores], marks, total, place == 1, place)
        rows.append(row._replace(given=nets[seat] - total))
    return sorted(rows, key=lambda row: row.place or 0)


def _mark_among_others(hole: Sequence[int], seat: int, lowest_wins: bool) -> Mark | None:
    best, worst = (min(hole), max(hole)) if lowest_wins else (max(hole), min(hole))
    if hole[seat] == best:
        return Mark.GOOD
    return Mark.BAD if hole[seat] == worst else None
