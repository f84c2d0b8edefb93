"""The tables with text at twice its size."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from golfcards.app.screens.tables.table import Table
from golfcards.core.messages import shown
from golfcards.games import GAMES
from golfcards.table.paint import theme
from tools.screens.scenes import GROUPS


def assert_bars_are_legible(driver):
    table, painter = driver.stage.top, driver.stage.painter
    buttons = [each for each in table.controls if not table.felt.contains(each.rect)]
    written = [*table.canvas.words, *(each for button in buttons for each in button.face.words)]
    for words, rect in written:
        if set(words) - set("?!★"):  # The slider's signs repeat what a remark's headline says.
            assert rect.width >= painter.width_of(words, 2 * theme.SMALL), f"{words!r} is small or cut"
        assert driver.stage.area.contains(rect), words
    # A line's picture has blank margins above and below.
    lines = [rect.scale_by(1, 0.8) for words, rect in table.canvas.words if set(words) - set("?!★")]
    for one, other in combinations([*lines, *(each.rect for each in buttons)], 2):
        assert not one.colliderect(other)
    assert table.felt.collidelist(lines) < 0
    assert table.felt.height >= 0.45 * driver.stage.area.height


def page(driver):
    return " ".join(words for words, rect in driver.table.canvas.words if rect.top > driver.table.felt.top)


@pytest.mark.parametrize(("group", "size"), [("tripeaks", (800, 600)), ("points", (1280, 720))])
def test_the_bars_are_whole_and_at_full_size(start, group, size):
    driver, seen = start(size=size, text_size=200), 0
    for _ in GROUPS[group](driver):
        driver.step()
        if isinstance(driver.stage.top, Table):
            assert_bars_are_legible(driver)
            seen += 1
    assert seen


@pytest.mark.parametrize("name", GAMES)
def test_a_lessons_pages_hold_its_whole_text(start, name):
    driver = start(size=(800, 600), text_size=200)
    lesson = GAMES[name].lessons[0]
    driver.app.go.lessons.start(name, lesson)
    driver.table.number = max(range(len(lesson.steps)), key=lambda at: len(shown(lesson.steps[at].text)))
    driver.table.stale = True
    driver.step()
    pages = []
    while page(driver) not in pages:
        pages.append(page(driver))
        assert_bars_are_legible(driver)
        if any(each.key == "more" for each in driver.table.controls):
            driver.press("more")
    step = driver.table.step
    assert " ".join(pages).split() == f"{shown(step.title)} {shown(step.text)}".split()


@pytest.mark.parametrize("name", GAMES)
def test_the_menu_tells_the_table_in_words(start, name):
    driver = start(text_size=200)
    driver.app.go.lessons.start(name, GAMES[name].lessons[0])
    answers = [shown(answer()) for answer in driver.table.scene.answers().values()] if driver.keys() else []
    driver.press("menu")
    next(each for each in driver.stage.top.controls if each.key == "table in words").action()
    assert answers and all(each in shown(driver.stage.top.text) for each in answers)


def test_enter_turns_a_lessons_pages_before_it_goes_on(start):
    driver = start(size=(800, 600), text_size=200)
    lesson = GAMES["solitaire"].lessons[0]
    long_step = lesson.steps[0]._replace(text="word " * 60, moves=(), then=())
    driver.app.go.lessons.start("solitaire", replace(lesson, steps=(long_step, *lesson.steps)))
    driver.step()
    words = 0
    for _ in range(8):
        if driver.table.number == 0:
            words += page(driver).split().count("word")
            driver.pause()
            driver.key(pygame.K_RETURN)
            driver.step()
    assert (words, driver.table.number) == (60, 1)


def test_tools_that_leave_the_top_bar_are_in_the_menu(start):
    driver = start(size=(800, 600), text_size=200)
    driver.app.go.lessons.start("solitaire", GAMES["solitaire"].lessons[0])
    in_bar = driver.keys()
    assert "rules" not in in_bar
    driver.press("menu")
    assert {"rules", "skip the lesson", "table in words"} <= {*in_bar, *driver.keys()}
