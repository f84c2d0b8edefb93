"""Nothing costs a result its standing without a question first, and a scorecard says what did not count."""

from dataclasses import replace

import pygame
import pytest

from golfcards.app.screens.dialogs.message import Message
from golfcards.games.matches import load
from golfcards.session.hints import Hints
from golfcards.storage.players import Player
from golfcards.storage.puzzle_tries import Try
from golfcards.storage.summaries import Puzzle
from tests.app.players import play_out, try_move
from tests.app.test_results import drop, exported, start_deal
from tests.storage.test_disk_trouble import full_disk
from tools.screens.positions import our_turn_after, played

HELP = {
    "hint": lambda driver: driver.key(pygame.K_h),
    "undo": lambda driver: driver.key(pygame.K_z, pygame.KMOD_CTRL),
    "restart": lambda driver: driver.table.take_backs.restart(),
}


def against_a_bot(driver, holes=1):
    setup = driver.stage.settings.setup("solitaire").with_option("holes", holes).against(1)
    driver.app.go.matches.start(game := setup.any_deals.start(2))
    driver.step()
    return game


@pytest.mark.parametrize("kind", HELP)
def test_help_asks_until_it_has_been_accepted_once(driver, kind):
    game = start_deal(driver)
    for answer, assisted in (("decline help", False), ("accept help", True)):
        driver.key(pygame.K_d)
        HELP[kind](driver)
        driver.press(answer)
        assert game.details.assisted == assisted
    for use in HELP.values():
        driver.key(pygame.K_d)
        use(driver)
        assert driver.stage.top is driver.table


def test_a_column_card_is_taken_back_for_free(driver):
    game = start_deal(driver)
    try_move(driver.table, next(move for move in game.legal_moves() if move != "draw"))
    HELP["undo"](driver)
    assert driver.stage.top is driver.table and game.moves == [] and game.details.is_clean


@pytest.mark.parametrize("setting", ["tutor", "show_reachable"])
def test_help_from_the_settings_can_be_declined_for_one_match(start, setting):
    driver = start(**{setting: True})
    game = start_deal(driver)
    driver.wait(0.2)
    driver.press("Not this time")
    play_out(driver)
    assert game.details.is_clean and not isinstance(driver.stage.top, Message)


@pytest.mark.parametrize("assisted", [False, True])
def test_the_scorecard_says_when_a_win_had_help(driver, assisted):
    game = next(
        game
        for deal in range(1, 30)
        if (game := played("sixcard", lambda game: False, deal=deal, holes=1)).winners() == [0]
    )
    game.details = replace(game.details, assisted=assisted)
    driver.app.go.matches.start(game)
    driver.wait(0.5)
    driver.press("scorecard")
    assert "Play again" in driver.words()
    assert ("This match was assisted." in driver.words()) == assisted


def test_a_last_scorecard_seen_from_the_review_is_final(driver):
    start_deal(driver)
    play_out(driver)
    for key in ("Review", "Scores", "Close", "Done"):
        driver.press(key)
    results = driver.app.store.results.all()
    assert "Restart" not in driver.words()
    driver.undo()
    assert driver.app.store.results.all() == results != []


def test_the_bots_copy_never_replaces_the_match_in_play(driver, tmp_path):
    game = against_a_bot(driver, holes=2)
    while driver.table.session.person_to_move:
        try_move(driver.table, game.legal_moves()[0])
    for key in ("next hole", "Scores", "watch"):
        driver.press(key)
    before = load(game.record())
    drop(driver, exported(driver.table.game, tmp_path))
    assert driver.app.store.saves.matches["solitaire"] is game
    assert (game.moves, game.details) == (before.moves, before.details)


def test_a_code_that_could_not_be_saved_is_refused(driver, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "GOLF-6VUK-2QSU-G6A2-NB66")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    assert "Ask for a new one" in driver.words() and not driver.app.store.saves.matches


CHOICES = {
    "a player": lambda app: app.go.change_roster(
        app.store.roster._replace(players=(*app.store.roster.players, Player("b0", "Bo", 2)))
    ),
    "a rule set": lambda app: app.stage.change_settings(rule_sets={"solitaire": {"Ours": {"rules": "wrap"}}}),
    "a puzzle": lambda app: (app.store.summary_file.add_solved(Puzzle("m" * 200, 3)), app.store.flush()),
    "a rating": lambda app: (
        app.store.puzzle_tries.add(Try("solitaire", "m" * 200, True, 900)),
        app.store.flush(),
    ),
}


@pytest.mark.parametrize("choice", CHOICES)
def test_on_a_full_disk_nothing_is_dropped_without_a_word(driver, tmp_path, choice):
    with full_disk(tmp_path):
        CHOICES[choice](driver.app)
        driver.key(pygame.K_q, pygame.KMOD_CTRL)
        assert driver.app.running and "not saved" in driver.words()


def test_enter_does_nothing_until_the_hint_has_come(driver, monkeypatch):
    game = start_deal(driver)
    monkeypatch.setattr(Hints, "thinking", True)
    driver.pause()
    driver.key(pygame.K_RETURN)
    assert game.moves == []
    monkeypatch.setattr(Hints, "thinking", False)
    driver.key(pygame.K_RETURN)
    assert game.moves


def test_undo_with_a_card_in_hand_only_puts_it_back(driver):
    game = played("sixcard", our_turn_after(2), deal=3)
    driver.app.go.matches.start(game)
    driver.press("take")
    moves = game.moves
    HELP["undo"](driver)
    assert driver.stage.top is driver.table and game.moves == moves and not driver.table.scene.lifted


def test_a_name_for_an_export_can_be_typed_at_once(driver, tmp_path):
    driver.app.go.files.export(start_deal(driver))
    driver.pause()
    driver.type("mine")
    driver.key(pygame.K_RETURN)
    assert (tmp_path / "mine.golfcards").exists()
