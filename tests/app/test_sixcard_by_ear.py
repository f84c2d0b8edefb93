"""What a listener hears around a match of Six-card Golf: its set-up, lesson, table and review."""

import pygame
import pytest

from golfcards import new_game
from golfcards.app.access.key_help import key_help
from golfcards.app.access.lines import aloud
from golfcards.app.access.outline import outline_of
from golfcards.core.card_words import card_name
from golfcards.games import GAMES
from tests.app.by_ear import Ear
from tests.app.test_tables_by_ear import Listener
from tools.driver import seated


@pytest.fixture
def ear(start, monkeypatch):
    return Listener(start(animation="off"), monkeypatch)


def test_set_up_names_its_pages_and_each_opponent_has_their_description(driver):
    driver.app.go.set_up("sixcard")
    driver.step()
    tabs = [(each.name, each.detail) for each in outline_of(driver.stage.top).items[:2]]
    assert tabs == [("Players, page 1 of 3", "Selected"), ("Play, page 2 of 3", "")]
    driver.press(("kind", 1))
    outline = outline_of(driver.stage.top)
    details = {each.key: each.detail for each in outline.items}
    assert not outline.main
    for level, style in enumerate(GAMES["sixcard"].words.STYLES, 1):
        assert aloud(style) in details["level", level]


def test_a_draw_names_its_card_first_and_the_whole_screen_is_the_position(ear):
    game = new_game("sixcard", deal=3, holes=1, players=2)
    game.play("open 1")
    game.play("open 1")
    ear.sit_down(game)
    assert ear.press(pygame.K_d).startswith(f"You drew {card_name(game.view(0).held)}.")
    Ear(ear.driver)
    whole = ear.press(pygame.K_F4)
    assert "Your turn" in whole and ear.press(pygame.K_o).splitlines()[0] in whole
    assert all(ear.press(key) in whole for key in (pygame.K_w, pygame.K_u, pygame.K_g))


def test_the_lesson_tells_of_the_keys_that_play(ear):
    ear.after(lambda: ear.driver.app.go.lessons.start("sixcard", GAMES["sixcard"].lessons[0]))
    table, heard = ear.driver.table, ""
    while table.number < 6:
        heard += ear.press(pygame.K_RETURN) + ear.after(
            lambda: ear.driver.wait_until(lambda: not table.waiting)
        )
    assert all(f"Key {key}:" in heard for key in ("D", "1 to 6", "T", "X"))


def test_a_review_has_its_own_keys_and_says_when_the_remarks_run_out(ear):
    game = new_game("sixcard", deal=3, holes=1, players=2)
    for move in "open 1", "open 1", "draw":
        game.play(move)
    drawn = game.view(0).held
    while moves := game.legal_moves():
        grid = game.view(game.seat_to_move).grids[game.seat_to_move]
        game.play("draw" if "draw" in moves else f"swap {grid.index(None) + 1 if None in grid else 1}")
    ear.after(lambda: ear.driver.app.go.reviews.replay(seated(game)))
    table = ear.driver.table
    ear.driver.wait_until(lambda: table.is_ready)
    assert table.marks
    lines = outline_of(table).main
    assert lines[0] == f"Move 0 of {game.cursor}." and "?" not in "".join(lines)
    keys = " ".join(map(aloud, key_help(table)))
    assert "Previous move" in keys and "Next remark" in keys and "Draw" not in keys
    assert f"You drew {card_name(drawn)}." in [ear.press(pygame.K_RIGHT) for _ in range(3)][-1]
    ear.press(pygame.K_END)
    assert ear.press(pygame.K_PAGEDOWN).startswith("No later remark.")
