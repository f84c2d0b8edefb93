"""Players who go for the goals of Six-card Golf's challenges."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from operator import itemgetter, mul
from random import Random

from golfcards.core.cards import rank, replaced
from golfcards.core.hole import Move
from golfcards.core.ladder import Mix
from golfcards.core.spec import Policy
from golfcards.core.tour import MOST_STARS, Challenge
from golfcards.games.sixcard.bots import POLICIES
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, SECRETS, Ranks
from golfcards.games.sixcard.bots.opening import OpensAnywhere
from golfcards.games.sixcard.bots.reading import before_turn, grids_of, may_knock, odds_of
from golfcards.games.sixcard.bots.regular import SECRET_SAVING
from golfcards.games.sixcard.bots.simple import novice
from golfcards.games.sixcard.rules.moves import Discard, Draw, Knock, Swap, Take
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.view import View
from golfcards.games.sixcard.tour.goals import CancelColumns, GoOutAndWin, Win, WinWithoutGifts
from tools.tour.sixcard_columns import forecast_for

MOST_DRAWS = 3  # that it looks ahead, since the columns must share them
HASTE = 2.0  # the points that a face-down card costs when the goal is to go out first
GOING_OUT = 8.0  # the points that going out is then worth with the lead asked for, and costs without
GIFT = 10.0  # the points that a discard costs when the next player must not want it
TEMPTING = 3.0  # the saving at which a rival takes a discard
KNOCKING_SLACK = 1.0  # the points of lead that it stops waiting for with each round
ATTENTION, ATTENTION_PER_LEVEL = 0.5, 0.03  # the share of turns that a level plays for the goal
COUNTS_FROM = 6  # the first level that counts the cards gone, when it is after pairs
FINDERS_WHIM = 0.3  # the share of turns on which the finder draws, whatever the discard


@cache
def _usual_chances(options: Options) -> tuple[float, ...]:
    ranks = Counter(map(rank, options.pack))
    return tuple(ranks[each] / ranks.total() for each in range(RANKS))


class _Turn:
    """Rates the ways to play one turn for a goal, in points. Lower is better."""

    def __init__(self, view: View, goal: object, stars: int, counts: bool) -> None:
        self.view, self.goal, self.odds = view, goal, odds_of(view)
        self.own, *self.others = grids_of(view)
        chances = self.odds.chances if counts else _usual_chances(view.options)
        self.forecast = forecast_for(goal, stars, view.options, chances)
        soonest = min(grid.count(DOWN) for grid in self.others) + view.options.peeking
        self.draws = min(soonest, MOST_DRAWS) if view.out is None else 0

    def _lead(self, grid: Ranks, draws: int) -> float:
        """The lead to expect after this many more draws. The rivals have at least their last one."""
        best_rival = min(
            self.forecast.of_grid(each, max(draws, 1)) - SECRET_SAVING * sum(map(each.count, SECRETS))
            for each in self.others
        )
        return best_rival - self.forecast.of_grid(grid, draws)

    @cached_property
    def _chances_of_a_take(self) -> list[float]:
        """How likely the next player is to want a discard, by its rank, and last for an unseen card."""
        wanted = [float(max(savings) >= TEMPTING) for savings in self.odds.savings(self.others[0])]
        return [*wanted, sum(map(mul, self.odds.chances, wanted))]

    def _cost(self, grid: Ranks, discard: int) -> float:
        view, goal = self.view, self.goal
        goes_out = DOWN not in grid and not view.options.peeking
        draws = 0 if goes_out else self.draws
        if not isinstance(goal, Win) or view.out is not None or view.options.peeking:
            return self.forecast.of_grid(grid, draws)
        lead = self._lead(grid, draws)
        if isinstance(goal, WinWithoutGifts) and not goes_out:
            return GIFT * self._chances_of_a_take[discard] - lead
        if isinstance(goal, GoOutAndWin) and goes_out:
            return (-GOING_OUT if lead >= goal.margins[0] - 2 * HASTE else GOING_OUT) - lead
        return HASTE * isinstance(goal, GoOutAndWin) * grid.count(DOWN) - lead

    def best(self, card: int, may_discard: bool) -> tuple[float, Move]:
        choices: list[tuple[float, Move]] = [(self._cost(self.own, card), Discard())] if may_discard else []
        for slot, old in enumerate(self.own):
            choices.append((self._cost(replaced(self.own, slot, card), old), Swap(slot)))
        return min(choices, key=itemgetter(0))

    def knocks(self) -> bool:
        if not (may_knock(self.view) and isinstance(self.goal, Win)):
            return False
        slack = KNOCKING_SLACK * (self.view.turns // self.view.options.players)
        return self._lead(self.own, 0) + slack >= self.goal.margins[0]

    def takes(self) -> bool:
        if not (self.view.may_take and self.view.discard):
            return False
        drawing = sum(chance * self.best(card, True)[0] for card, chance in enumerate(self.odds.chances))
        return self.best(rank(self.view.discard), False)[0] < drawing


@dataclass(frozen=True)
class _ForTheGoal:
    """Plays each turn for this many stars."""

    goal: object
    stars: int
    counts: bool = False
    whim: float = 0

    def __call__(self, view: View, rng: Random) -> Move:
        turn = _Turn(view, self.goal, self.stars, self.counts)
        if view.held:
            return turn.best(rank(view.held), view.phase == "drawn")[1]
        if turn.knocks():
            return Knock()
        return Take() if rng.random() >= self.whim and turn.takes() else Draw()


def at_level(challenge: Challenge, level: int) -> Policy:
    """That level's bot, which plays a share of its turns for the goal."""
    usual, goal = POLICIES[str(level)] if level else OpensAnywhere(novice), challenge.goal
    if type(goal) is Win:  # Every level plays for that already.
        return usual
    attention = ATTENTION + ATTENTION_PER_LEVEL * level
    counts = level >= COUNTS_FROM and isinstance(goal, CancelColumns)
    return OpensAnywhere(Mix(usual, _ForTheGoal(goal, 1, counts), attention, before_turn))


def finder(challenge: Challenge) -> Policy:
    """Goes for three stars. Its whims keep a pool from holding only deals that play themselves."""
    return OpensAnywhere(_ForTheGoal(challenge.goal, MOST_STARS, whim=FINDERS_WHIM))
