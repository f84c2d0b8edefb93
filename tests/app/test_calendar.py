"""The Dailies calendar, left open over midnight."""

from datetime import date

import pytest

from golfcards.app.screens.dialogs import calendar


@pytest.mark.parametrize(
    ("evening", "morning"), [(date(2026, 3, 9), date(2026, 3, 10)), (date(2025, 12, 31), date(2026, 1, 1))]
)
def test_the_new_day_can_be_played(driver, monkeypatch, evening, morning):
    class Clock(date):
        today = staticmethod(lambda: evening)

    monkeypatch.setattr(calendar, "date", Clock)
    driver.press(("calendar", "solitaire"))
    assert morning not in [each.key for each in driver.stage.top.stops()]
    Clock.today = staticmethod(lambda: morning)
    driver.step()
    assert morning in [each.key for each in driver.stage.top.stops()]
    driver.press("Play today’s")
    assert driver.table.game.details.daily == morning.isoformat()
