"""The types shared by the games' coaches, which estimate how much score each decision loses.

A coach judges only by what the player could see.
"""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from golfcards.core.hole import Move
from golfcards.core.messages import Fact, Text, Wording, Words

Decision = tuple[Move, ...]  # one move, or half a decision and the move that completes it
NEXT_PLAYER = Text("the next player")  # In a reason, the window puts a name in its place: a view knows none.
_OFF_THE_LADDER = 1.5  # times level 1's cost
_HANDICAP_STEP, _HIGHEST_HANDICAP = 4, 54  # The highest is golf's.


class NoSimpleReason(Fact):
    """The base class of what a coach says when it finds no cause. A slip with no cause gets no remark."""


class Prices(Protocol):
    """The coach's evaluation of one position: which decision is best, and how much each other one loses."""

    @property
    def best(self) -> Decision: ...

    @property
    def expected(self) -> float:
        """The hole's expected score with best play. In a game against other players it is always 0, a tie."""

    def allows(self, move: Move) -> bool: ...

    def loss(self, decision: Decision) -> float:
        """How much worse the decision scores than the best one, on average. Never negative."""

    def words(self, decision: Decision, with_plan: bool) -> Wording:
        """The decision worded as an instruction: "take the 7♥". `with_plan` adds what to do after it."""

    def plan(self, decision: Decision) -> tuple[Move, ...]:
        """The decision's moves, and then the best that follow in the same chain or turn."""

    def reason(self, worse: Decision, better: Decision) -> Fact:
        """Why the better decision is better: one true way in which the two differ."""


class Grade(IntEnum):
    FIND = -1  # the best move, where a weak bot's is a mistake
    SOUND = 0
    SLIP = 1
    MISTAKE = 2
    BLUNDER = 3


class Unit(Enum):
    """What a game's scores count."""

    STROKE = auto()
    POINT = auto()


class Scale(NamedTuple):
    """One game's thresholds for judging the score that a player's decisions lose.

    It gives a loss a grade, such as slip or blunder, or finds the bot level that loses as much. docs/coach.md
    says how the figures were measured.
    """

    unit: Unit
    thresholds: tuple[float, float, float]  # the least that a slip, a mistake and a blunder cost
    level_costs: tuple[float, ...]  # what each level's decisions cost in a hole

    def grade(self, loss: float) -> Grade:
        return Grade(sum(loss >= threshold for threshold in self.thresholds))

    def is_as_good(self, loss: float) -> bool:
        """Whether a move that loses this much score is close enough to the best move to count as equal."""
        return loss <= self.thresholds[0] / 4

    def level_for(self, cost: float) -> int:
        """The level of the bot whose average score lost to mistakes, per hole, is closest to `cost`."""
        return 1 + min(range(len(self.level_costs)), key=lambda at: abs(self.level_costs[at] - cost))

    def handicap(self, cost: float) -> float:
        """A hole's cost on the scale that all games share: 0 at level 8, and 4 more for each level below."""
        off_the_ladder = _OFF_THE_LADDER * self.level_costs[0]
        steps = [(each, at * _HANDICAP_STEP) for at, each in enumerate(reversed(self.level_costs))]
        steps.append((off_the_ladder, steps[-1][1] + 2 * _HANDICAP_STEP))
        spans = list(pairwise(steps))
        (low, start), (high, end) = next((span for span in spans if cost <= span[1][0]), spans[-1])
        return min(start + (end - start) * (cost - low) / (high - low), _HIGHEST_HANDICAP)

    def is_off_the_ladder(self, cost: float) -> bool:
        """Whether a hole's cost is far above level 1's. The coach's charges are not measured there."""
        return cost > _OFF_THE_LADDER * self.level_costs[0]

    def rounded(self, loss: float) -> float:
        """One decision's loss to two decimals, but never rounded up into a worse grade."""
        nearest = round(loss, 2)
        return nearest if self.grade(nearest) == self.grade(loss) else round(nearest - 0.01, 2)

    def as_priced(self, loss: float) -> float:
        """The figure that `price` shows: one decimal, or two where one would belong to another grade."""
        size = self.rounded(loss)
        return round(size, 1) if self.grade(round(size, 1)) == self.grade(size) else size

    def price(self, loss: float) -> Text:
        """One decision's loss in words, with its unit."""
        size = self.as_priced(loss)
        if size == round(size, 1):
            return self.amount(size)
        if self.unit == Unit.STROKE:
            return Text("{size:.2f} strokes", size=size)
        return Text("{size:.2f} points", size=size)

    def amount(self, size: float) -> Text:
        """A loss in words, with its unit: "1.2 strokes"."""
        if self.unit == Unit.STROKE:
            return Text("{size:.1f} strokes", size=size)
        return Text("{size:.1f} points", size=size)


class Feat(NamedTuple):
    """An achievement that is particular to one game, such as the longest chain, kept as a personal best."""

    title: Words
    measure: Callable[[Any, int], int]  # from a finished hole and a seat


class Assessment(NamedTuple):
    """The coach's judgement of one decision: the score that it lost, its grade, and a move to compare.

    The texts are empty if the decision was as good as the best, unless it is praised as a find.
    """

    loss: float
    grade: Grade
    expected: float = 0.0  # only for a hole's first decision
    made: Words = ""  # the decision, as an order
    other: Decision = ()  # the better decision; for a find, the weak bot's
    other_words: Words = ""
    other_loss: float = 0.0
    reason: Fact | None = None
    other_plan: tuple[Move, ...] = ()  # `other`, and the moves that the coach would make next


class Habit(NamedTuple):
    """A way of going wrong that a player may repeat, told by the kind of reason that the coach gives."""

    key: str  # It is stored, so it never changes.
    name: Words
    tip: Words
    reasons: tuple[type[Fact], ...]
    # Where a kind of reason serves several habits, this is given the decision made and its assessment.
    only_if: Callable[[Decision, Assessment], bool] | None = None

    def is_shown_by(self, made: Decision, assessment: Assessment) -> bool:
        """Whether this decision was a slip or worse, and of this habit's kind."""
        is_of_kind = assessment.grade >= Grade.SLIP and isinstance(assessment.reason, self.reasons)
        return is_of_kind and (not self.only_if or self.only_if(made, assessment))


class Lapse(NamedTuple):
    """One poor decision that shows a habit."""

    habit: str  # its key
    hole: int
    cursor: int  # before the decision
    cost: float
