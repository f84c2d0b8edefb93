"""Among people at one screen, it is plain whose turn it is, and no stray click moves for somebody else."""

import pytest

import golfcards
from golfcards.app.widgets.overlays import announcement_place
from tests.app.test_secrets import FOUR_CARD, FRIENDS, faces, peeking
from tools.driver import seated
from tools.screens.positions import our_turn_after, played, sit


@pytest.mark.parametrize("keys", [("stock", "discard"), ("look", "knock"), ("pass",), ("pass", "", "pass")])
def test_no_button_comes_under_the_one_that_ended_the_last_turn(start, keys):
    driver = start(lessons_offered=("sixcard peeking",))
    driver.resize((800, 600))
    rules = FOUR_CARD | {"after_take": "either", "last_turn": "either"}
    sit(driver, game := seated(golfcards.new_game("sixcard", deal=2, **rules), *FRIENDS))
    for key in keys:
        if not key:
            driver.wait(1)
            continue
        pressed = next((each.rect for each in driver.table.controls if each.key == key), None)
        driver.press(key)
    driver.wait(1)
    assert game.moves and driver.table.session.may_act
    assert not pressed.collideobjects([each.rect for each in driver.table.controls])


def test_a_knock_before_any_look_asks_first(driver):
    game, _, _ = peeking(driver)
    driver.press("knock")
    assert not game.moves and "Ann, your cards are still covered." in driver.words()
    driver.press("without a look")
    assert game.moves == ["knock"]


def test_with_a_card_in_hand_a_hold_looks_and_a_click_swaps(driver):
    game, anns, _ = peeking(driver)
    driver.press("stock")
    driver.down(slot := driver.place(("slot", 1)))
    assert not anns & faces(driver)
    driver.wait(1)
    assert anns <= faces(driver)
    driver.up(slot)
    assert game.moves == ["draw"] and not anns & faces(driver)
    driver.press(("slot", 1))
    assert game.moves == ["draw", "swap 2"]


def test_only_a_private_card_wears_an_eye(driver):
    game, anns, _ = peeking(driver)
    taken = game.view(0).discard
    for key in ("look", "take", ("slot", 0)):
        driver.press(key)
    eyes = {each.card: each.private for each in driver.table.layout.cards if each.veiled and each.card}
    assert eyes == {taken: False} | dict.fromkeys(anns, True)


def test_bouquet_names_the_person_to_move_across_their_covered_hand(driver):
    sit(driver, played("bouquet", our_turn_after(9), *FRIENDS, deal=4))
    layout = driver.table.layout
    assert dict(layout.over[0].words)["Ann’s turn"].colliderect(layout.secret_places[0])


def test_the_win_of_a_single_hole_is_told_once(driver):
    game = seated(golfcards.new_game("sixcard", deal=2, **FOUR_CARD | {"holes": 1}), *FRIENDS)
    for move in ("knock", "draw", "discard"):
        game.play(move)
    sit(driver, game)
    driver.wait_until(lambda: driver.table.scene.counted)
    status = driver.table.status()
    assert "win" in str(status.prompt) and not status.news


@pytest.mark.parametrize("width", [100, 500])
def test_an_announcement_covers_no_button_of_the_top_bar(driver, width):
    driver.resize((800, 600))
    peeking(driver)
    buttons = [each.rect for each in driver.table.controls]
    place = announcement_place((width, 24), driver.stage.painter, driver.stage.area, buttons)
    assert place.collidelist(buttons) < 0
