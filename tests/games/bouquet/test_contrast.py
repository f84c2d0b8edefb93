"""Every fact that Bouquet's coach gives is checked against the position, with the rules alone."""

import random

from golfcards import bot, new_game
from golfcards.core.coaching import NEXT_PLAYER
from golfcards.core.messages import Fact
from golfcards.games.bouquet.bots import explain
from golfcards.games.bouquet.coach import facts, prices
from golfcards.games.bouquet.rules.moves import Drop, parse_move
from tests.games.bouquet.outcome import Outcome, leaves
from tests.games.bouquet.tables import table


def reason(game, worse, better):
    return prices(game.view(game.seat_to_move)).reason((parse_move(worse),), (parse_move(better),))


def is_true(fact, worse, better):
    match fact:
        case facts.DropLosesPoints():
            scores = worse.points(worse.new), better.points(better.new)
            return worse.move == Drop(fact.card) and (fact.score_without, fact.score_with) == scores
        case facts.DropLosesGoal():
            kept, lost = (each.points(each.new, fact.wanted) for each in (better, worse))
            return worse.move == Drop(fact.dropped) and kept == fact.score > lost
        case facts.MissesPick():
            ends = [
                end for end in (better.new, *better.after_next_action()) if better.points(end) == fact.after
            ]
            return (
                any(set(fact.flowers) <= set(end.bouquets[better.seat]) for end in ends)
                and all(worse.points(end) < fact.after for end in (worse.new, *worse.after_next_action()))
                and fact.before == worse.points(worse.old)
            )
        case facts.LeavesBud() | facts.LeavesWithinATurn():
            return (
                worse.new.seat_to_move not in (worse.seat, None)
                and (leaves(worse.new)[fact.card] == 3) == isinstance(fact, facts.LeavesBud)
                and fact.next_player_has_cards == bool(worse.old.hands[(worse.seat + 1) % 3])
            )
        case facts.LeavesRiper():
            more, fewer = leaves(worse.new)[fact.card], leaves(better.new)[fact.card]
            return worse.rivals and more == fact.leaves > fact.fewer == fewer
        case facts.RisksGoodCard():
            gains = better.points(better.new, fact.card) == fact.score > better.points(better.new)
            return worse.rivals and worse.move.card == fact.card and fact.card in better.hand and gains
        case facts.SpendsCard():
            return worse.rivals and len(worse.hand) < len(better.hand)
        case facts.BetterMoveAchieves():
            return fact.reason == explain(better.old.view(better.seat, 0, (0, 0, 0)), better.move).reason


def test_every_kind_of_contrast_occurs_and_is_true():
    used, rng = set(), random.Random(1)
    for deal in range(1, 9):
        game = new_game("bouquet", deal=deal, lively=deal % 4 == 0)
        while (seat := game.seat_to_move) is not None:
            better = bot("bouquet", "medium" if seat else "easy").choose(game.view(seat))
            for worse in set(rng.choices(game.legal_moves(), k=2)) - {better}:
                fact = reason(game, worse, better)
                assert is_true(fact, Outcome(game, worse), Outcome(game, better)), (
                    deal,
                    game.cursor,
                    worse,
                    fact,
                )
                used.add(type(fact))
            game.play(better)
    assert used == {kind for kind in Fact.__subclasses__() if kind.__module__ == facts.__name__}


def test_the_window_can_name_the_player_who_is_left_a_bud():
    game = table("9H . 8S / . 7H", "KC", hand="2D 4C QS", actions=1, placed=True)
    fact = reason(game, "place 2D se 7H", "place 4C se KC")
    assert str(fact.replacing(NEXT_PLAYER, "Bo")) == "The 7♥ is left with three leaves, for Bo to pick."
