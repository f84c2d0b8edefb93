"""Random clicks, drags, keys, resizes and focus losses on the real app."""

import random

import pygame
import pytest
from pygame import Event

import golfcards
from golfcards.app.screens.dialogs.files import FileDialog
from golfcards.app.screens.tables.table import Table
from golfcards.core.details import Seat
from golfcards.games import GAMES
from golfcards.session.session import Session
from tools.driver import seated

KEY_NAMES = "RETURN RETURN SPACE TAB LEFT RIGHT UP DOWN ESCAPE F1 h n m d t x p s f z y 1 2 3 7 MINUS EQUALS"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]
FEWEST_MOVES = 5  # A monkey that never gets to play has tested nothing.
MATCHES = {
    "sixcard": {"players": 3, "holes": 2, "after_discard": "flip"},
    "bouquet": {"holes": 2},
}


def somewhere(rng, driver):
    top = driver.stage.top
    rects = [spot.rect for spot in top.layout.spots] if isinstance(top, Table) else []
    targets = [spot.rect for spot in top.layout.spots if spot.target] if rects else []
    rects = targets if targets and rng.random() < 0.7 else rects
    if not rects or rng.random() < 0.1:
        rects = [control.rect for control in top.controls] + [driver.stage.area]
    rect = rng.choice(rects)
    return rng.randint(rect.left, rect.right), rng.randint(rect.top, rect.bottom)


def mischief(rng, driver):
    roll = rng.random()
    if roll < 0.38:
        driver.click(somewhere(rng, driver))
    elif roll < 0.53:
        driver.drag(somewhere(rng, driver), lambda: somewhere(rng, driver))
    elif roll < 0.60:  # and whatever comes next comes in mid-drag
        driver.down(somewhere(rng, driver))
        driver.move(somewhere(rng, driver))
    elif roll < 0.63:
        driver.up(somewhere(rng, driver))
    elif roll < 0.80:
        driver.key(rng.choice(KEYS), rng.choice([0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
    elif roll < 0.81:
        driver.resize((rng.randint(800, 1300), rng.randint(600, 900)))
    elif roll < 0.83:
        driver.step(Event(pygame.WINDOWFOCUSLOST))
    elif roll < 0.85:
        driver.step(Event(pygame.MOUSEWHEEL, x=rng.randint(-1, 1), y=rng.randint(-2, 2)))
    elif roll < 0.86:
        driver.type(rng.choice(["é", "<b>", "%{x}", "7", "字", " "]))
    else:
        driver.step(seconds=rng.choice([0.02, 0.3, 1.2]))


def assert_settled(driver):
    driver.step(Event(pygame.WINDOWFOCUSLOST))
    driver.table.scene.on_back()
    driver.stage.change_settings(bot_pace="slow")  # Fast bots can keep a card in the air all the time.
    driver.step()
    table = driver.table
    for _ in range(400):
        if not any(sprite.moving for sprite in table.sprites.by_key.values()):
            break
        driver.step(seconds=0.05)
    assert table.scene.view == table.shown().view
    wanted = {each.key: (each.card, tuple(each.rect)) for each in table.layout.cards if not each.leaves}
    assert {key: (each.card, tuple(each.rect)) for key, each in table.sprites.by_key.items()} == wanted
    driver.stage.change_settings(bot_pace="fast")


@pytest.fixture
def own_moves(monkeypatch):
    """The moves that people, not bots, have made."""
    made, play = [], Session.play

    def counting(session, *moves):
        by_person = session.person_to_move
        play(session, *moves)
        if by_person:
            made.extend(moves)

    monkeypatch.setattr(Session, "play", counting)
    return made


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", GAMES)
def test_the_monkey_breaks_nothing(start, name, seed, own_moves, steps=600):
    rng, driver = random.Random(f"{name} {seed}"), start(bot_pace="fast", muted=True)
    seats = [Seat("Ann"), Seat("Bo")][: 1 + seed % 2]
    game = seated(golfcards.new_game(name, deal=seed + 1, **MATCHES.get(name, {})), *seats)
    driver.app.go.matches.start(game)
    for step in range(3 * steps):
        if step >= steps and len(own_moves) >= FEWEST_MOVES:  # Behind a curtain, moves come slowly.
            break
        if isinstance(driver.stage.top, FileDialog):  # The monkey has no business in other folders.
            driver.key(pygame.K_ESCAPE)
        mischief(rng, driver)
        if step % 10 == 0:
            driver.app.draw(driver.app.window.surface)
        if step % 50 == 49:
            if not isinstance(driver.stage.top, Table):
                driver.app.go.matches.table(
                    driver.app.store.saves.matches.get(name) or seated(golfcards.new_game(name, deal=step))
                )
            assert_settled(driver)

    assert len(own_moves) >= FEWEST_MOVES
    for slot, kept in driver.app.store.saves.matches.items():
        assert start().app.store.saves.matches[slot].record() == kept.record()
