"""Playing the Tour's events at the table: what earns stars and trophies, and what must not."""

from dataclasses import replace

import pygame
import pytest
from pygame import Event as Input

from golfcards.app.screens.dialogs.event_end import ChallengeResult
from golfcards.app.screens.dialogs.event_intro import EventIntro
from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.dialogs.trophies import CourseWon
from golfcards.core.details import FIRST_PLAYER
from golfcards.progress.tries import new_try, record_now
from golfcards.session.setup import practice_hole
from golfcards.session.tour import Event
from golfcards.storage.matches import export_match
from golfcards.storage.players import Player, Roster
from golfcards.storage.result import record_of
from tests.app.players import play_out, try_move
from tests.progress.small_tour import GAME, POOL, Draw, small_tour  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_tour")
EASY, HOPELESS, MATCH = (Event(GAME, 1, number) for number in (1, 2, 3))


def begin(driver, event):
    driver.app.go.tour.open(event)
    driver.step()
    driver.press("play")
    return driver.table.game


def draw(driver, times=1):
    for _ in range(times):
        try_move(driver.table, "draw")
    driver.step()


def record(driver):
    return record_now(driver.app.store, GAME)


def test_three_stars_end_a_try_at_once_and_lead_to_the_next_event(driver):
    begin(driver, EASY)
    assert "Draw 1." in driver.words() and "Total" not in driver.words() and "#" not in driver.words()
    draw(driver, 3)
    driver.press("finish")
    assert (driver.stage.top.stars, driver.stage.top.focus) == (3, "next event")
    driver.press("next event")
    assert driver.stage.top.event == HOPELESS
    assert record(driver).stars(EASY) == 3 and not driver.app.store.saves.matches
    assert not record_of(FIRST_PLAYER, driver.app.store.results.all())


def test_a_try_offers_to_finish_once_no_further_star_can_be_earned(driver, monkeypatch):
    monkeypatch.setattr(Draw, "is_settled", lambda goal, view: goal.stars(view) == 2, raising=False)
    begin(driver, EASY)
    draw(driver)
    driver.step()
    assert "one star!" in driver.words() and not driver.stage.announcement
    draw(driver)
    assert "No further star" in driver.words()
    assert "Finish button ends the challenge" in str(driver.table.spoken_lines()[-1])
    driver.press("finish")
    assert "For the next star: Draw 3." in driver.words() and "Divot: “" in driver.words()


def test_a_match_is_introduced_with_how_it_is_won(driver):
    driver.stage.open(EventIntro(driver.stage, driver.app.go, MATCH, 0, None))
    driver.step()
    assert "fewest strokes win" in driver.words()
    driver.key(pygame.K_F1)
    assert isinstance(driver.stage.top, RulesDialog)


def test_a_finished_hole_shows_its_result_unasked(driver):
    begin(driver, EASY)
    play_out(driver)
    driver.wait_until(lambda: isinstance(driver.stage.top, ChallengeResult))
    assert driver.table.session.is_final and record(driver).stars(EASY) == 3


def test_a_finished_match_shows_its_scorecard_unasked(driver):
    driver.app.go.matches.start(new_try(MATCH, driver.app.referee))
    play_out(driver)
    driver.wait_until(lambda: driver.stage.top is not driver.table)
    assert "trophy" in driver.words()


def test_a_secured_star_can_be_taken_while_more_are_possible(driver):
    begin(driver, EASY)
    draw(driver)
    assert "For 2 stars: Draw 2." in driver.words()
    driver.press("finish")
    assert driver.stage.top.stars == 1


def test_a_closed_event_says_what_opens_it(driver):
    driver.app.go.tour.open(MATCH)
    driver.step()
    assert "not open yet" in driver.words()


def test_three_lost_tries_let_the_player_go_on(driver):
    begin(driver, EASY)
    draw(driver)
    driver.app.go.tour.retry(driver.table.game)
    begin(driver, HOPELESS)
    for _ in range(3):
        draw(driver, 2)
        driver.press("try again")
    driver.press("next event")
    assert isinstance(driver.stage.top, EventIntro) and driver.stage.top.event == MATCH
    assert (record(driver).tries_at(HOPELESS), record(driver).stars(HOPELESS)) == (3, 0)


def test_a_try_resumes_beside_free_play_and_is_its_players_own(start):
    driver = start()
    free = driver.stage.settings.setup(GAME).start(5)
    driver.app.go.matches.start(free)
    draw(driver)
    game = begin(driver, EASY)
    draw(driver)
    driver = start()
    assert [each.details.id for each in driver.app.store.saves.of_game(GAME)] == [free.details.id]
    driver.app.go.tour.open(EASY)
    assert driver.table.game.record() == game.record()
    driver.app.go.tour.retry(driver.table.game)
    assert record(driver).stars(EASY) == 1
    driver.app.go.home()
    driver.app.go.change_roster(Roster((Player(FIRST_PLAYER, "Ann", 1), Player("bo", "Bo", 2)), "bo"))
    assert not record(driver).total_stars and not driver.app.store.saves.try_of(GAME)


def test_a_hint_warns_that_it_ignores_the_goal_and_costs_the_stars(start):
    driver = start(tutor=True)
    begin(driver, EASY)
    draw(driver)
    driver.key(pygame.K_h)
    assert "not for this goal" in driver.words() and "earns no stars" in driver.words()
    driver.accept_help()
    driver.wait_until(lambda: "Hint for the score, not the goal" in driver.words())
    play_out(driver)
    driver.wait_until(lambda: isinstance(driver.stage.top, ChallengeResult))
    assert "had help" in driver.words() and record(driver).stars(EASY) == 0


def deals_of_tries(driver, count):
    deals = []
    for _ in range(count):
        draw(driver)
        assert driver.table.game.details.is_clean
        deals.append(driver.table.game.deals[0])
        driver.app.go.tour.retry(driver.table.game)
    return deals


def test_a_pool_goes_round_in_order_and_still_gives_stars(driver):
    begin(driver, EASY)
    deals = deals_of_tries(driver, 2 * len(POOL))
    assert sorted(deals[: len(POOL)]) == sorted(POOL) and deals[: len(POOL)] == deals[len(POOL) :]


@pytest.mark.parametrize("how", ["replay", "practice", "free play"])
def test_cards_that_were_shown_outside_a_try_are_never_dealt_again(driver, how):
    game, go = begin(driver, EASY), driver.app.go
    deals_of_tries(driver, 1)
    if how == "replay":
        go.reviews.replay_past(game.details.id)
    elif how == "practice":
        go.matches.practise(practice_hole(game, 0))
    else:
        go.matches.start(driver.stage.settings.setup(GAME).any_deals.start(game.deals[0]))
        draw(driver)
    driver.step()
    go.tour.open(EASY)
    assert set(deals_of_tries(driver, 4)) == set(POOL) - {game.deals[0]}


def test_a_player_who_has_replayed_the_whole_pool_gets_new_cards(driver):
    game = begin(driver, EASY)
    for _ in POOL:
        draw(driver)
        driver.app.go.reviews.replay(game, holes=1)
        driver.step()
        driver.app.go.tour.retry(game)
        game = driver.table.game
    assert game.deals[0] not in POOL and game.details.is_clean


@pytest.mark.parametrize("draws", [0, 1])
def test_a_try_from_a_file_is_no_try(driver, tmp_path, draws):
    game = begin(driver, EASY)
    draw(driver, draws)
    game.details, own = replace(game.details, id="theirs"), game.details
    export_match(game, tmp_path / "try.golfcards")
    game.details = own
    driver.step(Input(pygame.DROPFILE, file=str(tmp_path / "try.golfcards")))
    driver.press("open it anyway")
    assert driver.table.game is not game and driver.table.game.details.event is None


@pytest.mark.parametrize(
    ("margin", "helped", "gold"), [(1, False, "trophy"), (0, False, "try again"), (1, True, "try again")]
)
def test_only_an_outright_win_without_help_takes_the_trophy(driver, monkeypatch, margin, helped, gold):
    driver.app.go.matches.start(new_try(MATCH, driver.app.referee))
    monkeypatch.setattr(
        "golfcards.progress.entries.opponent_scores", lambda game: [game.scores()[0] + margin]
    )
    if helped:
        driver.table.session.mark_assisted()
    play_out(driver)
    driver.press("finish")
    assert driver.stage.top.focus == gold
    keys = {each.key for each in driver.stage.top.controls}
    assert keys == {"back", "look back", gold} | (set() if gold == "trophy" else {"map"})
    assert ("trophy is yours" if gold == "trophy" else "Divot keeps the trophy") in driver.words()
    assert " of 2," not in driver.words()
    driver.press(gold)
    assert record(driver).is_open(Event(GAME, 2, 1)) == (gold == "trophy")
    if gold == "trophy":
        assert isinstance(driver.stage.top, CourseWon)
        driver.press("next event")
        driver.press("play")
        assert (driver.table.game.details.event, driver.stage.look) == ("2.1", 2)
