"""Measures how often bots of a level earn one star and three in a challenge, playing for its goal."""

from random import Random
from statistics import fmean

from golfcards.core.spec import Policy
from golfcards.core.tour import MOST_STARS
from golfcards.games import GAMES
from golfcards.session.tour import Event, pool_of, stars_in
from tools.tour.tries import attempt, players_of

YARDSTICK = 4  # the level that tries every challenge, to show whether the courses get harder


def _shares(event: Event, policy: Policy, rounds: int) -> str:
    assert event.challenge
    stars = [
        stars_in(event.challenge, attempt(event, luck, policy, Random(f"odds {turn} {place}")))
        for turn in range(rounds)
        for place, luck in enumerate(pool_of(event))
    ]
    return f"{fmean(each > 0 for each in stars):.0%}, {fmean(each == MOST_STARS for each in stars):.0%}"


def odds_row(event: Event, rounds: int) -> str:
    """A row of the docs' table: the host's level, the one below, the host playing to score, YARDSTICK."""
    assert event.challenge
    players = players_of(event.game)
    policies = [players.at_level(event.challenge, level) for level in (event.level, event.level - 1)]
    cells = [_shares(event, policy, rounds) for policy in policies]
    # A game may give a quicker stand-in for the host who plays to score.
    for_score = getattr(players, "for_score", lambda _, level: GAMES[event.game].bots.POLICIES[str(level)])
    cells.append(_shares(event, for_score(event.challenge, event.level), 1))
    cells.append(_shares(event, players.at_level(event.challenge, YARDSTICK), rounds))
    return f"| {event.key} | {event.challenge.goal.asks(1)} | {' | '.join(cells)} |"
