"""What a key means. test_desktop.py tries real layouts."""

import pygame
import pytest
from pygame import Event

from golfcards.app.input.key_table import KEYS, Key, commands_of, keys_in_words
from golfcards.app.input.keyboard_layouts import normalised
from golfcards.core.commands import CHOICES, PANS, Command
from golfcards.games import GAMES
from tools.screens.positions import our_turn_after, played


@pytest.mark.parametrize(
    ("key", "place", "meaning"),
    [
        (ord("в"), pygame.KSCAN_D, pygame.K_d),
        (ord("ג"), pygame.KSCAN_D, pygame.K_d),
        (ord("ζ"), pygame.KSCAN_Z, pygame.K_z),
        (pygame.K_a, pygame.KSCAN_Q, pygame.K_a),  # AZERTY
        (pygame.K_COMMA, pygame.KSCAN_M, pygame.K_COMMA),
        (ord("é"), pygame.KSCAN_2, pygame.K_2),
        (pygame.K_QUOTE, pygame.KSCAN_Q, pygame.K_QUOTE),  # Dvorak
        (pygame.K_KP_0, pygame.KSCAN_KP_0, pygame.K_0),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, pygame.K_7),
        (pygame.K_LEFT, pygame.KSCAN_LEFT, pygame.K_LEFT),
    ],
)
def test_the_meaning_of_a_key(driver, key, place, meaning):
    assert normalised(Event(pygame.KEYDOWN, key=key, scancode=place, mod=0)).key == meaning


def test_altgr_q_types_in_a_field_and_ctrl_q_quits(driver):
    driver.app.go.set_up("sixcard")
    driver.step()
    driver.press(("name", 0))
    driver.step(
        Event(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT),
        Event(pygame.TEXTINPUT, text="@"),
        Event(pygame.KEYUP, key=pygame.K_q, mod=0),
    )
    assert driver.app.running and "@" in driver.stage.top.setup.seats[0].name
    driver.key(pygame.K_q, pygame.KMOD_CTRL)
    assert not driver.app.running


def test_every_command_has_a_key_that_gives_it():
    for command in set(Command) - {Command.HURRY}:  # Any spare key gives that.
        key = KEYS[command][0]
        mod = pygame.KMOD_LCTRL * key.control | pygame.KMOD_LSHIFT * bool(key.shift)
        assert command in commands_of(Event(pygame.KEYDOWN, key=key.code, mod=mod))


def test_the_help_names_keys_as_a_keyboard_does(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    rows = [Command.DRAW], [Command.UNDO], CHOICES[:7], list(PANS)
    assert [str(keys_in_words(row)) for row in rows] == ["D", "Ctrl+Z", "1–7", "Shift+← → ↑ ↓"]


def test_one_change_to_the_table_moves_a_key_and_its_help(driver, monkeypatch):
    monkeypatch.setitem(KEYS, Command.DRAW, (Key(pygame.K_j),))
    game = played("solitaire", lambda game: True)
    driver.app.go.matches.start(game)
    for key in pygame.K_d, pygame.K_j:
        driver.key(key)
    assert game.moves == ["draw"]
    assert str(keys_in_words([Command.DRAW])) == "J"


@pytest.mark.parametrize("name", GAMES)
def test_the_help_lists_every_command_of_a_scene(driver, name):
    game = played(name, our_turn_after(6), deal=3)
    driver.app.go.matches.start(game)
    driver.step()
    house_rules = [{}, *(each.rules for each in game.spec.named_sets.values())]
    pages = [page for rules in house_rules for page in game.spec.pages(game.spec.options.parse(rules))]
    rows = [row for page in pages for row in page.commands]
    listed = {command for row in rows for command in row.commands}
    assert set(driver.table.scene.commands()) - set(CHOICES) <= listed
