"""The members' faces and lines on the screen."""

import pytest

from golfcards.app.screens.tables.match.talk import LINGER
from tools.screens.talk import TABLES, match_with_members, show_a_line


def bubble(table):
    """The areas of the bubble that holds the line being said, or none if it is not shown."""
    canvas, said = table.layout.under[-1], str(table.talk.current_line)
    return canvas.taken if [words in said for words, _ in canvas.words] == [True] else []


@pytest.mark.parametrize("title", ["sixcard-4", "bouquet", "solitaire"])
def test_a_line_covers_no_card_or_control_and_its_speaker_pulls_a_face(driver, title):
    name, options = TABLES[title]
    table = show_a_line(driver, match_with_members(name, 31, **options))
    others = [each.rect for each in (*table.layout.cards, *table.layout.spots, *table.controls)]
    assert bubble(table) and all(rect.collidelist(others) < 0 for rect in bubble(table))
    shown = table.scene.shown
    bots = [shown.race.opponent] if shown.race else shown.seats[1:]
    assert any("-" in each.picture for each in bots)


@pytest.mark.parametrize("end", ["time", "undo", "setting"])
def test_a_line_goes_away(driver, end):
    table = show_a_line(driver, match_with_members("solitaire", 31))
    if end == "undo":
        table.session.undo()
        table.session.redo()
    driver.stage.change_settings(quiet_members=end == "setting")
    driver.step(seconds=LINGER if end == "time" else 0.02)
    driver.step()
    assert table.talk.current_line is None and not bubble(table)
