"""What the coach makes of a whole match: how much of the result was play, and how much was luck."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.core.coaching import Assessment, Grade
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.session.analysis import Analysis, Moment

_PUZZLES = 3  # at most, from one match


class Summary(NamedTuple):
    """The stored part of the coach's analysis of one person's match.

    The player's handicap, puzzles and personal records are worked out from these figures.
    """

    costs: tuple[float, ...]  # of their decisions, in each hole
    puzzles: tuple[int, ...]  # the cursors of their worst decisions, the worst first
    feat: int  # their best in any hole


class Verdict(NamedTuple):
    """The coach's judgement of one person's finished match: their faults, and their luck."""

    summary: Summary
    expected: float  # alone: what the best play could expect of these deals
    luck: float  # what the cards gave, or if negative took
    counts: dict[Grade, int]
    worst: tuple[Moment, Assessment] | None

    @property
    def cost(self) -> float:
        """The total strokes or points that the person's decisions lost, compared with the best decisions."""
        return sum(self.summary.costs)

    @property
    def cost_per_hole(self) -> float:
        return self.cost / len(self.summary.costs)


def _cost(assessed: Sequence[tuple[Moment, Assessment]], seat: int) -> float:
    return sum(assessment.loss for moment, assessment in assessed if moment.seat == seat)


def _luck(game: Game, assessed: Sequence[tuple[Moment, Assessment]], seat: int, expected: float) -> float:
    """How many strokes or points this seat gained by luck, or lost if the number is negative.

    The cost of each player's decisions is taken out of their score, and a bot is assumed to lose what is
    usual at its level. This seat's remainder is then compared with the others' average, or with `expected` if
    it played alone.
    """
    assert game.spec.scale
    holes, usual = len(game.position.finished), game.spec.scale.level_costs
    strokes = [total if game.spec.lowest_wins else -total for total in game.scores()]
    without_play = [
        total - (_cost(assessed, at) if each.is_person else holes * usual[each.level_number - 1])
        for at, (total, each) in enumerate(zip(strokes, game.details.seats, strict=True))
    ]
    own = without_play.pop(seat)
    if without_play:
        return sum(without_play) / len(without_play) - own
    return (expected if game.spec.lowest_wins else -expected) - own


def verdicts(analysis: Analysis) -> dict[int, Verdict]:
    """A verdict for each person's seat, from the complete analysis of a finished match."""
    game, assessed, found = analysis.game, analysis.assessed(), {}
    finished, feat = game.position.finished, game.spec.feat
    expected = sum(assessment.expected for _, assessment in assessed)
    for seat in people_at(game.details.seats):
        own = [each for each in assessed if each[0].seat == seat]
        faults = sorted((each for each in own if each[1].grade >= Grade.SLIP), key=lambda each: -each[1].loss)
        costs = [0.0] * len(finished)
        for moment, assessment in own:
            costs[moment.hole] += assessment.loss
        summary = Summary(
            tuple(round(cost, 2) for cost in costs),
            tuple(moment.cursor for moment, each in faults[:_PUZZLES] if each.grade >= Grade.MISTAKE),
            max(feat.measure(hole, seat) for hole in finished) if feat else 0,
        )
        counts = {grade: sum(each.grade == grade for _, each in own) for grade in Grade}
        luck = _luck(game, assessed, seat, expected)
        found[seat] = Verdict(summary, expected, luck, counts, faults[0] if faults else None)
    return found
