"""The players who try TriPeaks' challenges. They see only the view."""

from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from golfcards.core.cards import Cards, rank
from golfcards.core.hole import Move
from golfcards.core.spec import Policy
from golfcards.core.tour import MOST_STARS, Challenge
from golfcards.games.chain import rules as chain
from golfcards.games.chain.chains import first_move
from golfcards.games.chain.goals import LongChain, RoundTheCorner, Tally, TurnRound
from golfcards.games.chain.rules import Play, followers
from golfcards.games.tripeaks.bots import points_planner, simple
from golfcards.games.tripeaks.bots.chains import FINDER
from golfcards.games.tripeaks.rules import FACE_DOWN, PLACES, View, uncovered_cards
from golfcards.games.tripeaks.tour.goals import FinishWith, RichChain
from golfcards.session.tour import Event, Luck, stars_in
from tools.tour.chain import GoalPlayer, Table, player_at
from tools.tour.tries import attempt

_OF_LONG_CHAINS = (LongChain, RichChain, FinishWith)  # the goals that good play for points serves
_PULL_OF_A_POINT = 0.1
_WHIM = 0.3  # the share of the finder's moves that are any card that fits, where it has no network
_DOUBT = 5.0  # the points by which the finder misjudges a move, as a standard deviation


class _Peaks(Table):
    def after(self, view: chain.View, played: Cards) -> View:
        after = super().after(view, played)
        assert isinstance(view, View) and isinstance(after, View)
        return replace(after, emptied=(*view.emptied, *map(view.peaks.index, played)))


_TABLE = _Peaks(FINDER, "peaks")


def _worth(view: View) -> float:
    """How good a position is, by the rules of thumb of the bot `medium`."""
    if not view.cards_left:
        return simple.CLEAR
    free, rules = uncovered_cards(view.peaks), view.options.rules
    ways_on = {each for card in free if card != FACE_DOWN for each in followers(rank(card), rules)}
    rows = sum(PLACES[place][0] for place in view.emptied)
    return (
        len(view.emptied) + simple.DEPTH * rows + simple.FREE_CARD * len(free) + simple.WAY_ON * len(ways_on)
    )


def _card_by_card(goal: Tally, careless: Policy, view: View, rng: Random) -> Move:
    """Plays as `careless` does, but prefers a card that adds to the goal's count at once."""
    move = careless(view, rng)
    if not isinstance(move, Play):
        return move
    return Play(max((move.card, *view.playable), key=lambda card: goal.reached(_TABLE.after(view, (card,)))))


def _for_long_chains(goal: Tally, planner: Policy, view: View, rng: Random) -> Move:
    """Plays a chain in sight that earns another star, and otherwise plays for points."""
    if len(moves := view.moves()) == 1:
        return moves[0]
    best = max(_TABLE.chains(view), key=lambda each: goal.reached(_TABLE.after(view, each)))
    had, has = goal.stars(view), goal.stars(_TABLE.after(view, best))
    return first_move(best) if has > had else planner(view, rng)


def _planners(goal: Tally, level: int) -> tuple[Policy, Policy]:
    """The medium and the strong way of playing for the goal."""
    pull = _PULL_OF_A_POINT if isinstance(goal, RichChain | FinishWith) else 1
    medium = GoalPlayer(goal, _TABLE, _worth, pull)
    if not isinstance(goal, _OF_LONG_CHAINS):
        return medium, replace(medium, looks_at=2)
    return medium, partial(
        _for_long_chains, goal, points_planner.hard if level == 8 else points_planner.counter
    )


def at_level(challenge: Challenge, level: int) -> Policy:
    goal = challenge.goal
    assert isinstance(goal, Tally)
    novice, easy = (partial(_card_by_card, goal, careless) for careless in (simple.novice, simple.easy))
    return player_at(level, novice, easy, *_planners(goal, level))


def _ratings(view: View) -> dict[Move, float]:
    """The points that the network expects after each move, with no look ahead."""
    planner = points_planner.strongest_planner(view)

    def points(pause: points_planner.Pause) -> float:
        return pause.earned if pause.position.is_over else -planner.guess(pause)

    return {move: max(map(points, pauses)) for move, pauses in planner.pauses_by_move().items()}


def finder(challenge: Challenge) -> Policy:
    """Picks among the moves that the network rates near the best, so that its tries at a deal differ."""
    goal = challenge.goal
    assert isinstance(goal, Tally)
    ratings = lru_cache(maxsize=1 << 10)(_ratings)  # Tries at one deal begin alike.
    by_the_goal = GoalPlayer(goal, _TABLE, _worth)

    def policy(view: View, rng: Random) -> Move:
        if len(moves := view.moves()) == 1:
            return moves[0]
        if isinstance(goal, RoundTheCorner | TurnRound):  # The network cares nothing for these.
            return (simple.easy if rng.random() < _WHIM else by_the_goal)(view, rng)
        rated = ratings(view)
        return max(
            moves if isinstance(goal, _OF_LONG_CHAINS) else map(Play, view.playable),
            key=lambda move: rated[move] + rng.gauss(0, _DOUBT),
        )

    return policy


def is_too_easy(event: Event, luck: Luck) -> bool:
    """Whether the strong way of playing for the goal, with no search, earns three stars at its first try."""
    assert event.challenge and isinstance(event.challenge.goal, Tally)
    _, strong = _planners(event.challenge.goal, 7)
    return stars_in(event.challenge, attempt(event, luck, strong, Random(0))) == MOST_STARS
