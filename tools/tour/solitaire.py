"""The players who try Golf Solitaire's challenges."""

from collections.abc import Hashable
from random import Random
from typing import cast

from golfcards.core.cards import SUITS, Cards, rank
from golfcards.core.spec import Policy
from golfcards.core.tour import MOST_STARS, Challenge
from golfcards.games.chain.goals import ClearToSpare, PlayCards, Tally
from golfcards.games.chain.rules import Draw, Move, Play, score
from golfcards.games.solitaire.bots.chains import FINDER, only_neighbours
from golfcards.games.solitaire.bots.planner import as_numbers, guessed_score
from golfcards.games.solitaire.bots.simple import BURYING, END_RANK, LAST_HELPER, easy, novice
from golfcards.games.solitaire.rules import View
from golfcards.session.tour import Event, Luck, stars_in
from tools.tour.chain import GoalPlayer, Table, player_at
from tools.tour.tries import attempt

TABLE = Table(FINDER, "columns")
SAME_AS_SCORING = PlayCards, ClearToSpare  # the goals that playing to score serves
WHIM = 1.5  # in cards: without it, the finder would pick the deals that suit level 5's own lines
PULL = 2  # what a step towards the goal is worth to the finder, in cards
REMEMBERED = 10_000  # the positions whose ratings the finder keeps
CARELESS_TRIES = 6
CARELESS_STARS = {"1.1": 9, "1.2": 9, "2.1": 6, "2.2": 6, "3.1": 4}  # the most that they may earn together
NARROW = "5.2", "6.1", "8.2"  # Their marks can't rise, so two stars at a first try are already too many.


def by_thumb(view: View) -> float:
    """What the position is worth by the rules of thumb that level 5 plays by."""
    ends, gone = only_neighbours(view.options.rules), list(map(rank, view.pile))
    waiting = list(map(rank, view.face_up))
    cost = sum(1 + BURYING * depth for column in view.columns for depth in range(len(column)))
    for end, helper in ends.items():
        cost += END_RANK * waiting.count(end)
        cost += LAST_HELPER * max(waiting.count(end) + gone.count(helper) - len(SUITS), 0)
    return -cost


def by_network(view: View) -> float:
    """What the position is worth by the network that levels 6 to 8 count the cards with."""
    options = view.options
    if not (view.stock and view.cards_left):
        return -score(view.cards_left, view.stock, options.bonus)
    stock = tuple(sorted(map(rank, view.unseen)))
    return -guessed_score((as_numbers(view.columns), stock), options.rules, options.bonus)


def _goal_of(challenge: Challenge) -> Tally:
    assert isinstance(challenge.goal, Tally)
    return challenge.goal


def _strong(goal: Tally) -> Policy:
    """Plays by the network, with no search."""
    return GoalPlayer(goal, TABLE, by_network, pull=0 if isinstance(goal, SAME_AS_SCORING) else 3)


def at_level(challenge: Challenge, level: int) -> Policy:
    goal = _goal_of(challenge)
    return player_at(level, novice, easy, GoalPlayer(goal, TABLE, by_thumb), _strong(goal))


def for_score(challenge: Challenge, level: int) -> Policy:
    """The player of `at_level`, paying the goal no heed. It spares the members' slow search."""
    medium, strong = (
        GoalPlayer(_goal_of(challenge), TABLE, worth, pull=0) for worth in (by_thumb, by_network)
    )
    return player_at(level, novice, easy, medium, strong)


def finder(challenge: Challenge) -> Policy:
    """Plays by the rules of thumb, blurred. It is quick, so it makes up in tries what it lacks in skill."""
    goal = _goal_of(challenge)
    pull = 0 if isinstance(goal, SAME_AS_SCORING) else PULL
    plan: list[Move] = []
    rated: dict[Hashable, dict[Cards, float]] = {}  # Tries at one deal often meet the same position.

    def value(view: View, chain: Cards) -> float:
        after = cast(View, TABLE.after(view, chain))
        return by_thumb(after) + pull * min(goal.reached(after), goal.marks[-1])

    def ratings(view: View) -> dict[Cards, float]:
        key = view.columns, view.waste, view.stock, goal.reached(view)
        if key not in rated:
            rated[key] = {chain: value(view, chain) for chain in TABLE.chains(view)}
        return rated[key]

    def find(view: View, rng: Random) -> Move:
        if not view.history:
            plan.clear()
            if len(rated) > REMEMBERED:
                rated.clear()
        if not plan:
            if not view.playable or goal.at_most(view) < goal.marks[-1]:
                return view.moves()[-1]
            values = ratings(view)
            chain = max(values, key=lambda chain: values[chain] + rng.gauss(0, WHIM))
            plan.extend([*map(Play, chain), Draw()] if view.stock else map(Play, chain))
        return plan.pop(0)

    return find


def is_too_easy(event: Event, luck: Luck) -> bool:
    """Whether a good player does too well at the first try or, early in the Tour, a careless one does."""
    assert event.challenge
    if event.key in CARELESS_STARS:
        rng = Random(f"careless {luck}")
        tries = (attempt(event, luck, novice, rng) for _ in range(CARELESS_TRIES))
        return sum(stars_in(event.challenge, game) for game in tries) > CARELESS_STARS[event.key]
    goal = _goal_of(event.challenge)
    ways = (GoalPlayer(goal, TABLE, by_thumb), _strong(goal)) if event.key in NARROW else (_strong(goal),)
    too_many = 2 if event.key in NARROW else MOST_STARS
    return any(stars_in(event.challenge, attempt(event, luck, way, Random(0))) >= too_many for way in ways)
