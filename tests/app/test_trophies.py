"""The cabinet, the winning of a course, and the looks that trophies add."""

import json

import pygame
import pytest

from golfcards.app.screens.dialogs.settings import SettingsDialog
from golfcards.app.screens.dialogs.trophies import Cabinet, CourseWon
from golfcards.core.messages import Text
from golfcards.progress.standing import NO_STANDING
from golfcards.progress.tour import TourRecord
from golfcards.storage.document import PartlyRead
from golfcards.storage.settings import Settings, parse_settings
from golfcards.storage.settings_file import SettingsFile
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.paint.courses import PLACES, STAR
from golfcards.table.paint.looks import look


def luminance(colour):
    linear = [
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def lightest(picture):
    pixels = set(memoryview(pygame.image.tobytes(picture, "RGBA")).cast("I"))
    return max((pygame.Color(*each.to_bytes(4, "little")) for each in pixels), key=luminance)


def over(ground, colour):
    return ground.lerp(colour[:7], pygame.Color(colour).a / 255)


def contrast(text, ground):
    return (luminance(over(ground, text)) + 0.05) / (luminance(ground) + 0.05)


def test_text_reads_anywhere_on_every_look(driver):
    for place in PLACES:
        for worst in (lightest(look((200, 150), place)), pygame.Color(place.light)):
            assert min(contrast(each, worst) for each in (theme.MIST, theme.GOLD, theme.ALERT)) >= 4.5, place
            assert contrast(theme.IVORY, over(worst, theme.BUTTONS["felt"].fill)) >= 4.5, place


def test_a_screen_wears_its_look_until_it_closes(driver):
    stage = driver.stage

    def felt():
        driver.step()
        return pygame.image.tobytes(stage.painter.felt, "RGB")

    plain, dressed = felt(), Cabinet(stage, NO_STANDING.tours)
    dressed.look = 3
    stage.open(dressed)
    assert felt() == pygame.image.tobytes(look(stage.area.size, PLACES[2]), "RGB")
    painted = stage.painter.felt
    driver.app.go.settings()
    driver.step()
    assert stage.painter.felt is painted
    stage.close(dressed)
    assert felt() == plain


def test_the_settings_offer_only_the_looks_that_are_won(driver):
    stage, won, worn = driver.stage, [0], []
    stage.open(SettingsDialog(stage, lambda: won[0]))
    driver.press("look")
    assert stage.look == 0
    won[0] = 2
    for _ in range(4):
        driver.press("look")
        worn.append(stage.look)
    assert worn == [1, 2, 0, 1]
    driver.press("felt")
    assert stage.look == 0


def test_a_look_is_stored_apart_from_the_felt():
    stored = json.loads(json.dumps(Settings(felt="wine", look=8).to_dict()))
    assert (stored["felt"], parse_settings(stored).look) == ("wine", 8)


@pytest.mark.parametrize("wrong", [9, -1, True, "3", None])
def test_a_look_that_does_not_exist_is_refused(wrong):
    with pytest.raises(PartlyRead):
        parse_settings({"format": 2, "look": wrong})


def test_a_new_player_does_not_inherit_a_look(tmp_path):
    class Writer:
        def attempt(self, job):
            job()

    settings = SettingsFile(tmp_path, Writer(), lambda: None, Settings(felt="blue", look=4)).current
    assert (settings.felt, settings.look) == ("blue", 0)


def test_the_cabinet_shows_what_is_won(driver):
    tours = NO_STANDING.tours | {"sixcard": TourRecord("sixcard", 2, {"1.1": 3, "2.2": 1, "3.1": 2})}
    driver.stage.open(Cabinet(driver.stage, tours))
    driver.step()
    painter, drawn = driver.stage.painter, [each for each, _ in driver.stage.top.canvas._pictures]
    assert "2 of 32 won" in driver.words()
    assert drawn.count(painter.icon(STAR, painter.px(12))) == 6


@pytest.mark.parametrize(("level", "told"), [(7, "Next: Albatross at Cape Moonlight"), (8, "won the Tour")])
def test_winning_a_course_leads_on(driver, level, told):
    pressed, beneath = [], driver.stage.top
    driver.stage.open(
        CourseWon(driver.stage, "bouquet", level, [Action("on", Text("Done"), lambda: pressed.append(1))])
    )
    assert "fanfare" in driver.stage.sounds.queued
    driver.step()
    assert told in driver.words()
    driver.pause()
    driver.press("on")
    assert (pressed, driver.stage.top) == ([1], beneath)
