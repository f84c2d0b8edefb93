"""What Bouquet's coach charges: exactly the points lost in an ending, and nothing that it is unsure of."""

from dataclasses import replace

import pytest

from golfcards import bot, loss, new_game
from golfcards.core.coaching import Grade
from golfcards.games.bouquet import SPEC
from golfcards.games.bouquet.bots import ending
from golfcards.games.bouquet.coach import facts, gaps, prices
from golfcards.games.bouquet.rules.moves import parse_move
from golfcards.games.coach import assess
from tests.games.bouquet.outcome import best_final_score
from tests.games.bouquet.tables import table
from tests.games.playing import play

RIPE, TWO_LEAVES = "9H . 8S / . 7H / 6C", "9H . 8S / . 7H"
ALONE = {"others": (0, 0)}


def told(game, move):
    return assess(game.view(game.seat_to_move), (parse_move(move),))


def exact_losses(hole):
    seat = hole.seat
    scores = {str(move): best_final_score(hole.play(move), seat) for move in hole.view(seat, 0, ()).moves()}
    return {move: max(scores.values()) - score for move, score in scores.items()}


def charged(hole):
    view = hole.view(hole.seat, 0, (0, 0, 0))
    return {move: loss(view, move) for move in view.legal_moves()}


ENDINGS = {
    "a join and then the last card": table(TWO_LEAVES, "6C", hand="2D", bouquet="5H 6H KC", **ALONE),
    "a cut frees the corner": table(RIPE + " / . 5C", hand="2D", bouquet="5H 6H KC", **ALONE),
    "two turns": table("9H / . 7H", "6C", hand="8S 2D", bouquet="5H 6H KC", **ALONE),
    "a drop that a later pick decides": play(
        table(RIPE, "KS . KC / . QC / JS", hand="2D 4S", bouquet="2S 2C TC JC 5D", **ALONE), "place 2D se 7H"
    ),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_an_ending_is_priced_as_a_plain_search_by_the_rules_prices_it(name):
    hole = ENDINGS[name].position.hole
    exact = exact_losses(hole)
    assert charged(hole) == exact and any(exact.values())


def test_so_is_the_last_card_of_a_played_deal():
    costly = 0
    for deal in range(1, 9):
        game = new_game("bouquet", deal=deal, lively=deal % 4 == 0)
        while sum(map(len, (hole := game.position.hole).hands)) > 1:
            game.play(bot("bouquet", "2").choose(game.view(hole.seat)))
        hole = replace(hole, actions=2, placed=False)
        exact = exact_losses(hole)
        assert charged(hole) == exact
        costly += any(exact.values())
    assert costly


def test_level_8_corrects_a_planned_move_that_falls_short():
    game = ENDINGS["a join and then the last card"]
    exact = exact_losses(game.position.hole)
    assert exact["split 9H"] and not exact[str(ending.perfected(game.view(0), parse_move("split 9H")))]


def test_an_ending_that_is_too_large_to_search_is_never_overcharged(monkeypatch):
    hole = ENDINGS["two turns"].position.hole
    exact = charged(hole)
    monkeypatch.setattr(ending, "_STEPS", 60)
    monkeypatch.setattr(gaps, "reach_after", ending.reach_after.__wrapped__)
    proved = charged(hole)
    assert proved != exact and any(proved.values()) and all(proved[move] <= exact[move] for move in exact)


def test_the_best_move_is_the_hints_and_so_is_the_rest_of_its_turn():
    game, hints = new_game("bouquet", deal=7), bot("bouquet", "8")
    for _ in range(14):
        game.play(bot("bouquet", "2").choose(game.view(game.seat_to_move)))
    for _ in range(4):
        coach = prices(game.view(game.seat_to_move))
        for move in coach.plan(coach.best):
            view = game.view(game.seat_to_move)
            assert str(move) == hints.choose(view) and loss(view, str(move)) == 0
            game.play(str(move))


def test_giving_a_wanted_card_its_second_and_third_leaves_is_a_mistake():
    game = table("9H / . 7H", "QC / . 9C", hand="8S 6C KS QS JC 3C", bouquet="5H 6H KC", others=(8, 8))
    remark = told(play(game, "place 8S ne 7H"), "place 6C sw 7H")
    assert remark.grade >= Grade.MISTAKE
    assert isinstance(remark.reason, facts.LeavesWantedCard) and remark.reason.card == "7H"


def with_cards(count, tree):
    """A turn's last action, in which the 7♥ would raise the mover's score and the 6♣ is in their hand."""
    hand = "6C QS KS JC 3C JS 3S QH JH 4S TS KH"[: 3 * count]
    return table(tree, "KD", hand=hand, bouquet="5H 6H KC", others=(12, 12), actions=1, placed=True)


@pytest.mark.parametrize(("cards", "grade"), [(11, Grade.MISTAKE), (12, Grade.SLIP)])
def test_early_in_a_deal_a_card_left_open_is_at_most_a_slip(cards, grade):
    game = with_cards(cards, "9H / . 7H")
    gap = gaps.EstimatedGaps(game.view(0)).between(parse_move("place 6C sw 7H"), parse_move("split 9H"))
    assert min(SPEC.scale.grade(gap.points), Grade.MISTAKE) == grade


def test_early_in_a_deal_a_missed_pick_is_still_a_blunder():
    assert told(with_cards(12, "9H . 8S / . 7H / . . 2D"), "split 9H").grade == Grade.BLUNDER


@pytest.mark.parametrize("turn", [{}, {"actions": 1, "placed": True}])
def test_a_harmless_cut_gets_no_remark(turn):
    game = table(
        "9H / . 7H", "QC / . 9C", hand="8S 6C KS QS JC 3C", bouquet="5H 6H KC", others=(8, 8), **turn
    )
    assert told(game, "split QC").grade <= Grade.SOUND


def test_a_gap_that_no_reason_explains_gets_no_remark(monkeypatch):
    game = table(RIPE, "KC", hand="2D QS", bouquet="5H 6H KS", actions=1, placed=True)
    assert told(game, "place QS se KC").grade == Grade.BLUNDER
    monkeypatch.setattr(gaps, "contrast", lambda worse, better: None)
    assert told(game, "place QS se KC").grade == Grade.SOUND
