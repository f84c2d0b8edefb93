"""A player's habits, from the coach's work in the background to the review. The coach here is scripted."""

import pygame
import pytest

from golfcards.app.screens.dialogs.habits import HabitsDialog
from golfcards.app.screens.tables.review import ReviewTable
from golfcards.core.coaching import Assessment, Grade, Lapse
from golfcards.core.details import Seat
from golfcards.games import GAMES
from golfcards.games.sixcard.coach.facts.tactics import ShouldGoOut
from golfcards.games.sixcard.grid_words import Points
from golfcards.progress import past_matches
from golfcards.progress.entries import entry_of
from golfcards.session.analysis import moments
from golfcards.session.verdict import Summary
from golfcards.storage import history
from golfcards.storage.summaries import Puzzle
from tests.app.test_review import scripted
from tools.screens.positions import never, played

NAME = "Staying in too long"


@pytest.fixture
def game(monkeypatch):
    """A finished match in which the last decision of each hole shows the habit, each costlier than before."""
    game = played("sixcard", never, player="1", deal=502, holes=3)
    reason = ShouldGoOut(Points(3, is_estimate=False), None)
    remarks = {
        last.cursor: Assessment(3 + hole, Grade.MISTAKE, other=last.decision, reason=reason)
        for hole, last in last_decisions(game).items()
    }
    scripted(monkeypatch, game, remarks)
    yield game
    past_matches._analysis.cache_clear()


def last_decisions(game):
    return {each.hole: each for each in moments(game)}


def store_without_habits(driver, game, **changes):
    store = driver.app.store
    store.history.write(game.details.id, entry_of(game, "2026-03-01T10:00:00+00:00")._replace(**changes))
    store.summary_file.add(game.details.id, {0: Summary((1, 2, 3), (5, 7), 0)})
    store.summary_file.add_solved(Puzzle(game.details.id, 5))
    store.flush()


def test_the_verdict_names_the_habit_and_an_example_opens_that_decision_from_the_keyboard(driver, game):
    driver.app.go.matches.start(game)
    driver.app.go.reviews.verdict(game)
    driver.wait_until(lambda: f"Your costliest habit lately: {NAME}." in driver.words())
    driver.press("Your habits")
    assert "3 times, 12.0 strokes in all" in driver.words()
    driver.pause()
    for key in pygame.K_TAB, pygame.K_RETURN:
        driver.key(key)
    review = driver.stage.top
    assert isinstance(review, ReviewTable)
    driver.wait_until(lambda: review.remark)
    assert review.remark.moment == last_decisions(game)[2]
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.stage.top, HabitsDialog)


def test_a_table_of_two_people_is_not_told_one_players_habit(driver, game):
    store_without_habits(driver, game)
    shared = played("sixcard", never, Seat("Ann"), Seat("Bo"), player="1", deal=9, holes=1)
    driver.app.go.reviews.verdict(shared)
    driver.wait_until(lambda: "Not one slip" in driver.words())
    assert "habit" not in driver.words() and "more of your matches" not in driver.words()


@pytest.mark.parametrize("is_long", [False, True])
def test_an_old_summary_gains_its_habits_and_keeps_its_costs_and_puzzles(start, game, monkeypatch, is_long):
    monkeypatch.setattr(history, "_SHORT", 0 if is_long else 10**9)
    store_without_habits(start(), game)
    driver = start()
    before = driver.app.store.summary_file.read()
    driver.app.go.statistics()
    driver.press("Habits")
    driver.wait_until(lambda: "has more of your matches to go through" in driver.words())
    driver.app.coaching.works_unasked = True
    driver.wait_until(lambda: NAME in driver.words())
    revision = driver.app.store.revision
    driver.wait(0.5)
    assert driver.app.store.revision == revision
    after = start().app.store.summary_file.read()
    assert (after.matches, after.solved) == (before.matches, before.solved)
    lapses = [Lapse("out-late", hole, last.cursor, 3 + hole) for hole, last in last_decisions(game).items()]
    assert after.habits.of(game.details.id) == {0: lapses}


def test_a_damaged_match_keeps_its_summary_and_is_tried_once(driver, game):
    store_without_habits(driver, game, record="{")
    driver.app.coaching.works_unasked = True
    driver.app.go.reviews.habits(GAMES["sixcard"])
    driver.wait_until(lambda: "looks for habits after 3 holes" in driver.words())
    assert driver.app.coaching.standing.handicaps == {"sixcard": 2}
    driver.app.go.reviews.show_past_decision(game.details.id, 5)
    driver.step()
    assert "This match is damaged" in driver.words()


def test_an_example_beyond_the_end_of_its_match_is_refused(driver, game):
    store_without_habits(driver, game)
    driver.app.go.reviews.show_past_decision(game.details.id, game.cursor)
    driver.step()
    assert "That move is missing" in driver.words()


def test_an_example_asks_before_it_shows_the_cards_of_a_match_in_play(driver, game):
    store_without_habits(driver, game)
    in_play = played("sixcard", lambda game: True, deal=501, holes=2)
    driver.app.go.matches.start(in_play)
    driver.app.go.home()
    assert in_play.details.is_clean and in_play.decks[1] == game.decks[0]
    driver.app.go.reviews.show_past_decision(game.details.id, 5)
    assert not isinstance(driver.stage.top, ReviewTable) and len(driver.stage.screens) == 2
