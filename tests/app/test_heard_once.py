"""A listener hears each piece of news once, and is left where Enter goes on."""

import pygame
import pytest

from golfcards import new_game
from golfcards.app.access.lines import aloud
from golfcards.app.access.outline import outline_of
from golfcards.core.card_words import card_name
from golfcards.games import GAMES
from golfcards.games.tripeaks.spoken import covering
from golfcards.session.tour import events_of
from golfcards.table.paint import theme
from tests.app.by_ear import Ear
from tools.screens.positions import sit


def said_in(tree):
    return " ".join(f"{node.label} {node.description}" for _, node in tree.nodes)


def test_a_finished_lesson_says_so_and_leads_to_play(start):
    driver = start(lessons_offered=(), animation="off")
    ear = Ear(driver)
    driver.app.go.tour.open(events_of("tripeaks")[0])
    driver.step()
    intro = driver.stage.top
    intro.move_focus(button := next(each for each in intro.stops() if each.key == "lesson"))
    button.action()
    driver.table.number = len(driver.table.lesson.steps) - 1
    driver.pause()
    assert "Enter to finish the lesson" in ear.focused.label
    driver.key(pygame.K_RETURN)
    assert ear.focused.label == f"The lesson is complete. {aloud(intro.title)}. Play"


def test_news_waits_until_a_new_focus_has_been_read(driver):
    ear = Ear(driver)
    sit(driver, new_game("solitaire", deal=3, holes=1))
    driver.key(pygame.K_TAB)
    driver.table.show_note("Well done!", theme.GOLD)
    driver.step()
    assert "Well done!" not in said_in(ear.trees[-1])
    driver.step(seconds=0.6)
    assert "Well done!" in said_in(ear.trees[-1])


def test_automatic_plays_are_no_heading_and_the_next_step_comes_with_its_focus(start):
    driver = start(animation="off")
    ear = Ear(driver)
    driver.app.go.lessons.start("tripeaks", GAMES["tripeaks"].lessons[1])
    for _ in range(2):
        driver.pause()
        driver.key(pygame.K_RETURN)
    assert driver.table.waiting and "HEADING" not in str(ear.focused.role)
    driver.wait_until(lambda: not driver.table.waiting)
    assert "Step 3 of 7" in ear.focused.label and "Key J" in ear.focused.label


def test_the_whole_screen_includes_its_controls(driver):
    ear = Ear(driver)
    driver.key(pygame.K_F4)
    assert "Home. Golf Cards. Play the Golf Solitaire Tour" in said_in(ear.trees[-1])


@pytest.mark.parametrize("name", ["sixcard", "bouquet"])
def test_the_set_up_reads_no_bare_seat_number(driver, name):
    driver.app.go.set_up(name)
    driver.step()
    lines = outline_of(driver.stage.top).lines
    assert lines and not [line for line in lines if any(map(str.isdigit, line.split(", ")))]


def test_a_half_covered_card_names_its_other_cover():
    view = new_game("tripeaks", deal=3, holes=1).view(0)
    first, second = view.free_cards[:2]
    assert aloud(covering(view, first)) == f"With {card_name(second)}, covers 1 face-down card."
