"""On a sample of each book, the task accepts just the moves that the rules prove, and says truly why not."""

import itertools
import pickle
from collections import Counter
from dataclasses import replace

import pytest

from golfcards.core.cards import JOKERS, rank
from golfcards.games import GAMES
from golfcards.games.bouquet.rules.moves import Drop
from golfcards.games.sixcard.rules.moves import Draw, Take
from golfcards.session.analysis import view_at
from golfcards.session.puzzle_book import book_of, played_answer, set_up
from tests.puzzles.proofs import draw_keeps_lead, keeps_lead, sure_clears


def sample(name):
    """The easiest puzzle of each theme, set up."""
    for puzzle in {each.theme: each for each in reversed(book_of(name))}.values():
        game, task = set_up(GAMES[name], puzzle)
        yield puzzle, game, task


@pytest.mark.parametrize("name", ["solitaire", "tripeaks"])
def test_a_move_passes_only_if_the_clear_stays_sure_and_a_wrong_one_is_played_to_its_dead_end(name):
    for puzzle, _, task in sample(name):
        *line, end = played_answer(name, puzzle)
        assert not end.tableau and pickle.loads(pickle.dumps(task)).goal() == task.goal()
        views = (hole.view() for hole in line)
        must_stop = any(
            each.chain and each.playable and list(map(str, sure_clears(each))) == ["draw"] for each in views
        )
        assert must_stop or puzzle.theme != "stop short"
        for hole in line:
            view = hole.view()
            right, prices = sure_clears(view), GAMES[name].coach.prices(view)
            assert prices.best[0] in right
            for move in view.moves():
                holes, is_solved, why_not = task.reply(hole, (move,))
                last = holes[-1]
                assert (why_not is None, is_solved) == (move in right, not last.tableau)
                assert Counter(last.cards()) == Counter(hole.cards())
                assert all(card in last.cards() and card not in last.stock for card in view.face_up)
                if why_not:
                    assert last.seat_to_move is None and why_not.left == last.tableau
                    assert set(why_not.coming) == view.unseen - last.view().unseen
                    assert why_not.is_hopeless or why_not.coming
                else:
                    assert prices.loss((move,)) == pytest.approx(0)


def test_the_card_that_comes_is_the_one_that_leaves_the_hardest_task():
    chosen = []
    for puzzle, _, task in sample("solitaire"):
        line = played_answer("solitaire", puzzle)
        for before, after in itertools.pairwise(line):
            if len(after.stock) < len(before.stock):
                eases = {
                    each.waste: task.ending.ease(each)
                    for each in task.ending.outcomes(task.state(before), -1)
                }
                assert eases[rank(after.waste)] == min(eases.values())
                chosen.append(len(set(eases.values())) > 1)
    assert any(chosen)


def test_a_last_turn_passes_only_if_the_lead_is_sure_and_the_coach_agrees():
    taking = next(each for each in book_of("sixcard") if each.answer[0][0] == "take")
    followed = next(each for each in book_of("sixcard") if not played_answer("sixcard", each)[1].over)
    for puzzle in (taking, followed):
        game, task = set_up(GAMES["sixcard"], puzzle)
        hole, lead = game.position.hole, int(puzzle.goal)
        first = () if hole.held else (Take(),)
        holding = hole.play(*first) if first else hole
        prices = game.spec.coach.prices(view_at(game, game.cursor))
        for move in holding.view(hole.seat, 0, ()).moves():
            holes, is_solved, why_not = task.reply(hole, (*first, move))
            assert is_solved == keeps_lead(holding.play(move), hole.seat, lead) == (why_not is None)
            assert is_solved == game.spec.scale.is_as_good(prices.loss((*first, move)))
            if why_not:
                scores = list(holes[-1].scores())
                assert holes[-1].over and (scores.pop(hole.seat), min(scores)) == (
                    why_not.own,
                    why_not.best_other,
                )
                assert why_not.best_other - why_not.own < lead
        if first:
            holes, _, why_not = task.reply(hole, (Draw(),))
            assert not draw_keeps_lead(hole, lead) and why_not.drawn == holes[0].held


def test_a_first_action_passes_only_if_some_second_one_picks_the_flower():
    def moves(hole):
        return hole.view(hole.seat, 0, ()).moves()

    def size(each):
        return len(moves(each[1].position.hole))

    for puzzle, game, task in sorted(sample("bouquet"), key=size)[:2]:
        hole = game.position.hole

        def meets(end, puzzle=puzzle, since=len(hole.history)):  # noqa: B008
            picked = [card for event in end.history[since:] for card in event.flowers]
            return len(picked) > 1 if puzzle.goal == "two" else puzzle.goal in picked

        for first in moves(hole):
            after = hole.play(first)
            while isinstance(moves(after)[0], Drop):
                after = after.play(moves(after)[-1])
            why_not = task.reply(hole, (first,)).why_not
            assert (why_not is None) == any(meets(after.play(second)) for second in moves(after))
        _, middle, _ = played_answer("bouquet", puzzle)
        for second in moves(middle):
            _, is_solved, why_not = task.reply(middle, (second,))
            assert is_solved == meets(middle.play(second)) == (why_not is None)
            if why_not and puzzle.goal != "two" and why_not.bare is not None:
                (tree,) = (tree for tree in middle.play(second).trees if puzzle.goal in tree.spots)
                assert why_not.bare == 4 - len(tree.leaves(puzzle.goal)) and not why_not.has_action_left


def test_a_jokers_score_is_told_only_where_one_is_in_play_or_may_be_drawn():
    _, game, task = next(sample("sixcard"))
    hole = game.position.hole
    grids = tuple(tuple("KC" if card in JOKERS else card for card in grid) for grid in hole.grids)
    options = replace(hole.options, joker_points=-5)
    hole = replace(hole, options=options, grids=grids, pile=(JOKERS[0], "2C"), stock=("3C",), held=None)
    assert "joker" not in str(task.note(hole))
    assert "A joker may be drawn" in str(task.note(replace(hole, stock=JOKERS[1:])))
    assert "A joker scores" in str(task.note(replace(hole, pile=JOKERS[:1])))


def test_a_bouquet_task_says_how_a_flower_is_picked():
    assert all("all four corners" in str(task.goal()) for _, _, task in sample("bouquet"))
