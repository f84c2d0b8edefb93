"""How far each side of a remark is played out, and that it shows nothing unseen."""

import random
from collections import Counter

import pytest

from golfcards import bot, new_game
from golfcards.core.details import Details
from golfcards.games import GAMES
from golfcards.session.analysis import moments, view_at
from golfcards.session.played_out import as_played, play_out
from tests.games.playing import support, twin
from tests.session.coached import played

TABLES = [(name, options) for name, spec in GAMES.items() if spec.scale for options in support(name).TABLES]


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_hidden_cards_change_nothing_that_is_shown(name, options):
    game, rng = new_game(name, deal=21, holes=1, **options), random.Random(1)
    while (seat := game.seat_to_move) is not None:
        game.play(bot(name, "1").choose(game.view(seat)))
    game.details = Details.plain(game.options.seats)
    last_ones = moments(game)[-25:]
    for moment, line in [(each, as_played(game, each)) for each in last_ones]:
        game.seek(moment.cursor)
        known = Counter(line.views[0].visible_cards)
        assert line.decision_after(0) == moment.decision
        assert not any(Counter(view.visible_cards) - known for view in line.views)
        assert play_out(twin(game, moment.seat, rng), moment, line.moves) == line


def test_a_chain_is_played_up_to_its_draw():
    game = played("solitaire")
    start = "".join(move[0] for move in game.moves).index("pppd")
    line = as_played(game, moments(game)[start])
    assert line.views == tuple(view_at(game, at) for at in range(start, start + 4))
    assert list(map(str, line.decision_after(line.length))) == ["draw"] and line.meets_unseen_card


def test_a_play_that_uncovers_a_card_is_shown_with_that_card_face_down():
    game = played("tripeaks")
    moment = next(
        each
        for each in moments(game)
        if set(view_at(game, each.cursor + 1).face_up) - set(view_at(game, each.cursor).face_up)
    )
    before, after = as_played(game, moment).views
    assert after.waste == moment.decision[0].card
    assert set(after.face_up) == set(before.face_up) - {after.waste}


def test_a_swap_for_an_unknown_card_is_shown_with_that_card_face_down():
    game = played("sixcard", (None, None))
    moment = next(
        each
        for each in moments(game)
        if str(each.decision[0]).startswith("swap")
        and not view_at(game, each.cursor).grids[each.seat][each.decision[0].slot]
    )
    before, after = as_played(game, moment).views
    assert after.grids[moment.seat][moment.decision[0].slot] == before.held
    assert (after.held, after.discard, len(after.pile)) == (None, None, len(before.pile) + 1)


def test_a_turn_is_played_to_its_end_and_the_last_one_too():
    game = played("bouquet", (None, None, None))
    first, last = (as_played(game, moments(game)[at]) for at in (2, -1))
    assert list(map(str, first.moves)) == game.moves[2:4] and not first.meets_unseen_card
    assert (last.length, last.meets_unseen_card, last.views[-1].hand) == (1, True, ())


@pytest.mark.parametrize(("name", "seats"), [("solitaire", 1), ("tripeaks", 1), ("bouquet", 3)])
def test_the_coachs_plan_goes_to_the_end_of_the_chain_or_turn(name, seats):
    game = played(name, (None,) * seats)
    start = 2 if name == "bouquet" else "".join(move[0] for move in game.moves).rindex("ppd")
    moment = moments(game)[start]
    prices = game.spec.coach.prices(view_at(game, start))
    plan = prices.plan(moment.decision)
    line = play_out(game, moment, plan)
    assert len(plan) > 1 and plan[:1] == moment.decision
    assert line.meets_unseen_card or not line.views[-1].is_mid_sequence
