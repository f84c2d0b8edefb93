"""Drawing only what has changed gives the same picture as drawing everything."""

import random

import pygame
import pytest
from pygame import Rect, Surface

import golfcards
from golfcards.games import GAMES
from golfcards.table.paint.frame import Frame
from tests.app.players import try_move
from tools.driver import seated


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def tinted(size, colour):
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture


def test_pictures_that_come_go_move_and_change_places():
    rng, size = random.Random(1), (60, 40)
    ground, pictures = tinted(size, "green"), [tinted((14, 9), (40 * at, 0, 200, 150)) for at in range(5)]
    kept, before, strokes = Surface(size), None, []
    for _ in range(400):
        new = (
            rng.choice(pictures),
            (rng.randrange(-1, 9) * 6, rng.randrange(-1, 6) * 6),
            rng.choice([None, Rect(9, 5, 30, 20)]),
        )
        if strokes and rng.random() < 0.7:
            old = strokes.pop(rng.randrange(len(strokes)))
            new = rng.choice([old, old, new])
        strokes.insert(rng.randint(0, len(strokes)), rng.choice([new, new, *strokes[:1]]))
        del strokes[12:]
        frame, fresh = Frame(size), Surface(size)
        frame.put(ground, (0, 0))
        for picture, place, frame.clip in strokes:
            frame.put(picture, place)
        frame.paint(kept, frame.changes_since(before))
        frame.paint(fresh, [frame.whole])
        assert pixels(kept) == pixels(fresh)
        assert frame.changes_since(frame) == []
        before = frame


@pytest.mark.parametrize("name", GAMES)
def test_a_table_in_play(start, name):
    driver, rng = start((800, 600)), random.Random(2)
    driver.app.go.matches.table(seated(golfcards.new_game(name, deal=3)))
    driver.draws, fresh = True, Surface((800, 600), 0, driver.app.window.surface)
    for step in range(90):
        if step % 6 == 5 and driver.table.session.may_act:
            try_move(driver.table, rng.choice(driver.table.game.legal_moves()))
        if step in (70, 80):
            driver.key(pygame.K_ESCAPE)
        driver.move((rng.randrange(800), rng.randrange(600)))
        driver.step(seconds=0.07)
        frame = driver.app._frame
        frame.paint(fresh, [frame.whole])
        assert pixels(driver.app.window.surface) == pixels(fresh)
