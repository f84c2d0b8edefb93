"""Play and luck in a real match, whose decisions are given made-up prices."""

from statistics import fmean
from types import SimpleNamespace

import pytest

from golfcards.core.coaching import Assessment, Grade
from golfcards.session.analysis import moments
from golfcards.session.verdict import verdicts
from tests.session.coached import played


def judged(game, losses, expected=0.0):
    """`losses` has the prices of the first decisions of a (seat, hole). The rest are free."""
    left, assessed = {key: iter(each) for key, each in losses.items()}, []
    for moment in moments(game):
        loss = next(left.get((moment.seat, moment.hole), iter(())), 0)
        assessed.append((moment, Assessment(loss, game.spec.scale.grade(loss), expected * moment.is_first)))
    return verdicts(SimpleNamespace(game=game, assessed=lambda: assessed))


def test_alone_luck_is_measured_from_what_the_best_play_could_expect():
    game = played("solitaire", holes=2)
    verdict = judged(game, {(0, 0): [1, 0.5], (0, 1): [2]}, expected=4)[0]
    with_the_best_play = game.scores()[0] - 3.5
    assert (verdict.expected, verdict.cost, verdict.luck) == (8, 3.5, 8 - with_the_best_play)


def test_the_lead_that_a_bots_usual_mistakes_give_is_not_luck():
    game = played("sixcard", ("2", None), holes=2)
    bots, own = game.scores()
    given_by_the_bot = 2 * game.spec.scale.level_costs[1]
    (seat, verdict), *others = judged(game, {(1, 1): [3]}).items()
    assert (seat, others) == (1, [])
    assert verdict.luck == pytest.approx(bots - own - given_by_the_bot + 3)


def test_in_bouquet_luck_is_points_above_the_mean_of_the_others():
    game = played("bouquet", (None, "1", "medium"))
    own, *others = game.scores()
    usual = game.spec.scale.level_costs
    lead, explained = own - fmean(others), fmean([usual[0], usual[4]]) - 2
    assert lead and judged(game, {(0, 0): [2]})[0].luck == pytest.approx(lead - explained)


def test_between_two_people_ones_luck_is_the_others_bad_luck():
    game = played("sixcard", (None, None))
    first, second = judged(game, {(0, 0): [1, 6], (1, 0): [3]}).values()
    lead = game.scores()[1] - game.scores()[0]
    assert (first.cost, second.cost) == (7, 3)
    assert (first.luck, second.luck) == (lead + 4, -lead - 4)


def test_the_summary_keeps_each_holes_cost_and_the_three_worst_mistakes():
    game = played("sixcard", (None, "1"), holes=3)
    verdict = judged(game, {(0, 0): [2.5, 0.126, 4, 1], (0, 2): [3, 9]})[0]
    first, last = ([each for each in moments(game) if each.hole == hole] for hole in (0, 2))
    assert verdict.summary.costs == (7.63, 0, 12)
    assert verdict.summary.puzzles == (last[1].cursor, first[2].cursor, last[0].cursor)
    assert verdict.worst == (last[1], Assessment(9, Grade.BLUNDER))
    sound = len(moments(game)) - 5
    assert verdict.counts == {
        Grade.FIND: 0,
        Grade.SOUND: sound,
        Grade.SLIP: 1,
        Grade.MISTAKE: 3,
        Grade.BLUNDER: 1,
    }


@pytest.mark.parametrize(("loss", "is_worst", "puzzles"), [(0.9, False, 0), (1, True, 0), (2.5, True, 1)])
def test_a_slip_can_matter_most_but_only_a_mistake_makes_a_puzzle(loss, is_worst, puzzles):
    verdict = judged(played("sixcard", (None, "1")), {(0, 0): [loss]})[0]
    assert (verdict.worst is not None, len(verdict.summary.puzzles)) == (is_worst, puzzles)


def test_a_feat_is_the_seats_best_in_any_hole():
    game = played("bouquet", (None, None, None), holes=2)
    flowers = [[game.spec.feat.measure(hole, seat) for hole in game.position.finished] for seat in range(3)]
    assert len(set(map(max, flowers))) > 1 and list(map(min, flowers)) != list(map(max, flowers))
    assert [each.summary.feat for each in judged(game, {}).values()] == list(map(max, flowers))
