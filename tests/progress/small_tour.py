"""A stand-in Tour for Golf Solitaire, whose goals are reached or lost by drawing alone."""

from typing import NamedTuple

import pytest

from golfcards.core.messages import Text
from golfcards.core.spec import GameSpec
from golfcards.core.tour import MOST_STARS, Challenge, Course
from golfcards.session.tour import Luck

GAME, POOL = "solitaire", (101, 201, 301)


def draws(view):
    return sum(str(each) == "draw" for each in view.history)


class Draw(NamedTuple):
    """A star for each draw. If it is hopeless there is none, and it is lost at the second draw."""

    hopeless: bool

    def asks(self, stars):
        return Text("Draw {count}.", count=stars)

    def progress(self, view):
        return Text("Drawn: {count}", count=draws(view))

    def stars(self, view):
        return 0 if self.hopeless else min(draws(view), MOST_STARS)

    def is_lost(self, view):
        return self.hopeless and draws(view) > 1


_CHALLENGES = tuple(Challenge(Text("Drawing"), Text("Just draw."), Draw(each), {}) for each in (False, True))
COURSES = (Course(_CHALLENGES, {"holes": 1}),) * 8


@pytest.fixture
def small_tour(monkeypatch):
    monkeypatch.setattr(GameSpec, "tour", property(lambda spec: COURSES if spec.name == GAME else ()))
    monkeypatch.setattr("golfcards.progress.tries.pool_of", lambda _: [Luck(deal, 0) for deal in POOL])
