"""The race against the opponent is true, and tells no secret."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import golfcards
from golfcards.core.club import club_seat
from golfcards.games.chain.race import draws_made, figure, level_view
from golfcards.games.tripeaks.pace import pace
from golfcards.session.opponent import OpponentTurns, opponent_scores, opponents_match
from golfcards.session.take_back import is_free_take_back
from golfcards.session.thinker import Thinker
from tests.games.playing import support
from tools.driver import seated

TABLES = [("solitaire", {}), ("tripeaks", {}), ("tripeaks", {"peaks": "open"})]
FOR_POINTS = ("tripeaks", {"scoring": "points"})


def contest(name, options, deal, level=3):
    game = seated(golfcards.new_game(name, deal=deal, holes=1, **options))
    game.details = replace(game.details, opponent=club_seat(level), bot_seed=7)
    return game


def race_in(game):
    return OpponentTurns(game, Thinker(use_process=False)).race()


def positions(game):
    """Plays the hole, and stops before each move."""
    player = golfcards.bot(game.spec.name, "2")
    while game.seat_to_move is not None:
        yield
        game.play(player.choose(game.view(0)))


@pytest.mark.parametrize(("name", "options"), [*TABLES, FOR_POINTS])
def test_twins_that_differ_only_in_hidden_cards_get_the_same_race(name, options):
    rng, endings = random.Random(1), set()
    for deal in (1, 2):
        game = contest(name, options, deal)
        for _ in positions(game):
            if game.cursor % 3 == 0:
                record = game.record() | {"deals": None}
                support(name).hide(game, 0, record, rng)
                twin = golfcards.load(record)
                assert race_in(twin) == race_in(game)
                endings.add(OpponentTurns(twin, Thinker(use_process=False))._moves_in(0))
    assert len(endings) > 10  # The opponent's play did depend on those cards.


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_the_race_shows_what_both_really_had_after_so_many_draws(name, options):
    game = contest(name, options, 4)
    shown = [(race_in(game), game.view(0)) for _ in positions(game)]
    opponent_scores(game)
    theirs = opponents_match(game, 1)
    holes = [position.hole for position in theirs.positions[:-1]] + [theirs.position.finished[0]]
    views, errors = [hole.view() for hole in holes], []
    for race, own in shown:
        moment = draws_made(own), own.chain if own.playable else 99
        real = figure([view for view in views if (draws_made(view), view.chain) <= moment][-1])
        if level := level_view(race):
            assert figure(level) == real
        else:
            errors.append(abs(pace(race) - real))
    assert figure(level_view(shown[0][0])) == figure(shown[0][1])  # Nobody leads before the first move.
    assert bool(errors) == ((name, options) == ("tripeaks", {}))
    assert sum(errors) <= 3 * len(errors)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_an_undo_takes_the_race_back_and_a_free_one_has_shown_nothing_of_the_opponent(name, options):
    game = contest(name, options, 5)
    turns = OpponentTurns(game, Thinker(use_process=False))
    races, free = [turns.race() for _ in positions(game)], 0
    for cursor, (before, after) in reversed(list(enumerate(pairwise(races)))):
        game.seek(cursor + 1)
        if is_free_take_back(game, cursor):
            free += 1
            assert (before.theirs, before.their_next) == (after.theirs, after.their_next)
        game.seek(cursor)
        assert turns.race() == before
    assert free


def test_a_slow_opponent_comes_into_sight_as_it_thinks():
    game, thinker = contest("tripeaks", {"peaks": "open"}, 2, level=6), Thinker(use_process=False)
    turns, changes = OpponentTurns(game, thinker), 0
    assert turns.race().their_next is None
    for _ in range(16):
        thinker.poll()
        changes += turns.update()
    assert turns.race().their_next and 0 < changes < 16
