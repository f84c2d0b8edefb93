"""What a key means. test_desktop.py tries real layouts."""

import pygame
import pytest
from pygame import Event

from golfcards.app.input.keyboard_layouts import normalised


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
