"""The players who try Golf Solitaire's challenges."""

from random import Random
from typing import cast

from golfcards.core.cards import SUITS, Cards, rank
from golfcards.core.spec import Policy
from golfcards.core.tour import Challenge
from golfcards.games.chain.goals import ClearToSpare, PlayCards, Tally
from golfcards.games.chain.rules import Draw, Move, Play, score
from golfcards.games.solitaire.bots import POLICIES
from golfcards.games.solitaire.bots.chains import FINDER, only_neighbours
from golfcards.games.solitaire.bots.planner import as_numbers, guessed_score
from golfcards.games.solitaire.bots.simple import BURYING, END_RANK, LAST_HELPER, easy, novice
from golfcards.games.solitaire.rules import View
from golfcards.session.tour import Event, Luck, stars_in
from tools.tour.chain import GoalPlayer, Table, player_at
from tools.tour.tries import attempt

TABLE = Table(FINDER, "columns")
SAME_AS_SCORING = PlayCards, ClearToSpare  # the goals that the members play for anyway
WHIM = 0.6  # in cards: without it, the finder would pick the deals that suit level 5's own lines
PULL = 2  # what a step towards the goal is worth to the finder, in cards
CARELESS_TRIES = 6
CARELESS_STARS = 9, 6, 4, 4, 4, 3, 2, 1  # by course: the most that those tries may earn together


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


def at_level(challenge: Challenge, level: int) -> Policy:
    goal = _goal_of(challenge)
    if level and isinstance(goal, SAME_AS_SCORING):
        return POLICIES[str(level)]
    medium, strong = GoalPlayer(goal, TABLE, by_thumb), GoalPlayer(goal, TABLE, by_network, looks_at=3)
    return player_at(level, novice, easy, medium, strong)


def finder(challenge: Challenge) -> Policy:
    """Plays by the rules of thumb, blurred. It is quick, so it makes up in deals what it lacks in skill."""
    goal = _goal_of(challenge)
    pull = 0 if isinstance(goal, SAME_AS_SCORING) else PULL
    plan: list[Move] = []

    def value(view: View, chain: Cards, rng: Random) -> float:
        after = cast(View, TABLE.after(view, chain))
        return by_thumb(after) + pull * min(goal.reached(after), goal.marks[-1]) + rng.gauss(0, WHIM)

    def find(view: View, rng: Random) -> Move:
        if not view.history:
            plan.clear()
        if not plan:
            if not view.playable or goal.at_most(view) < goal.marks[-1]:
                return view.moves()[-1]
            chain = max(TABLE.chains(view), key=lambda chain: value(view, chain, rng))
            plan.extend([*map(Play, chain), Draw()] if view.stock else map(Play, chain))
        return plan.pop(0)

    return find


def is_too_easy(event: Event, luck: Luck) -> bool:
    """Whether playing any card that fits earns so many stars on this deal that it would teach nothing."""
    assert event.challenge
    rng = Random(f"careless {luck}")
    tries = (attempt(event, luck, novice, rng) for _ in range(CARELESS_TRIES))
    return sum(stars_in(event.challenge, game) for game in tries) > CARELESS_STARS[event.level - 1]
