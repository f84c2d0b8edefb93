"""Every game's Tour has the promised shape, and every deal of every pool has its line to three stars."""

import os

import pytest

from golfcards.core.club import MEMBERS
from golfcards.core.tour import MOST_STARS, PLAYER, is_decided
from golfcards.games import GAMES
from golfcards.games.bot import Bot
from golfcards.session.tour import Luck, events_of, pool_of, stars_in
from tools.tour.pools import POOL_SIZE
from tools.tour.tries import read_lines

TOURS = [name for name, spec in GAMES.items() if spec.has_tour]
# Asking the rivals for every move of every line takes minutes.
RIVALS_EVERYWHERE = bool(os.environ.get("GOLFCARDS_ALL_RIVALS"))


@pytest.mark.parametrize("name", TOURS)
def test_each_member_hosts_a_course_and_goals_differ(name):
    courses = GAMES[name].tour
    assert len(courses) == len(MEMBERS)
    challenges = [each for course in courses for each in course.challenges]
    assert len({type(each.goal) for each in challenges}) >= 5
    assert len({str(each.idea) for each in challenges}) == len(challenges)
    for each in challenges:
        assert len({str(each.goal.asks(stars)) for stars in (1, 2, 3)}) == MOST_STARS
    for event in events_of(name):
        game = event.dealt(Luck(1, 0))
        assert len(game.details.seats) == game.options.seats
        if not event.challenge:
            bots = [game.details.opponent] if game.details.opponent else game.details.seats[1:]
            assert bots[0].name == event.host.name
            assert max(seat.level_number for seat in bots) == event.level


@pytest.mark.parametrize("name", TOURS)
def test_every_deal_of_every_pool_has_a_line_to_three_stars(name):
    lines, deals = read_lines(name), []
    for event in (each for each in events_of(name) if each.challenge):
        assert len(pool_of(event)) == POOL_SIZE
        for place, luck in enumerate(pool_of(event)):
            game, goal, stars = event.dealt(luck), event.challenge.goal, 0
            asks_rivals = RIVALS_EVERYWHERE or (place == 0 and event.level <= 5)
            for move in lines[event.key][str(luck.deal)]:
                if place == 0:
                    view = game.view(PLAYER)
                    assert stars <= (stars := goal.stars(view)), event
                    assert not goal.is_lost(view), event
                    assert is_decided(goal, view) == (stars == MOST_STARS), event
                    assert str(goal.progress(view))
                if asks_rivals and (level := game.details.seats[game.seat_to_move].level):
                    assert Bot(name, level, luck.bot_seed).choose(game.view(game.seat_to_move)) == move
                game.play(move)
            assert game.seat_to_move is None
            assert stars_in(event.challenge, game) == MOST_STARS, (event, luck)
            deals.append(luck.deal)
    assert len(set(deals)) == len(deals)
