"""Every screen is ready for translation: all its text is from the catalogue, and longer text still fits."""

import re

import pygame
import pytest

from golfcards.app.screens.tables.table import Table
from golfcards.core.club import MEMBERS
from golfcards.core.messages import shown, use_catalogue
from golfcards.table.paint import painter
from tests.app.test_layout import untidy
from tools.languages.pseudo import pseudo_language
from tools.screens.positions import LONG_NAMES
from tools.screens.scenes import GROUPS

# What the screens' players are called, and what they have typed.
TYPED = (*LONG_NAMES, "Ann", "Bo", "Cy")
# Whatever is the same in every language.
UNTRANSLATED = re.compile(
    "|".join(
        [
            *(f"{member.name}( [IV]+)?" for member in MEMBERS),
            *map(re.escape, TYPED),
            r"GOLF(-\w{4})+",
            r"\S*[/\\]\S+|\S+\.(golfcards|json|log)",  # paths and files
            r"(?<![A-Za-z])[A-Z][a-z]?(?![A-Za-z])",  # a rank, a key or initials
        ]
    )
)


@pytest.fixture
def pseudo():
    use_catalogue(pseudo_language())
    yield
    use_catalogue(None)


@pytest.fixture
def cut_short(monkeypatch):
    """The lines that the painter has had to end with "…"."""
    found, fitting = set(), painter.fitting
    monkeypatch.setattr(painter, "fitting", lambda words, *rest: found.add(words) or fitting(words, *rest))
    return found


def all_text(driver):
    top = driver.stage.top
    names = [
        shown(stop.name) for stop in (*top.controls, *(top.layout.spots if isinstance(top, Table) else ()))
    ]
    return [*driver.words().splitlines(), driver.app.banner, *names]


def nameless(driver):
    top = driver.stage.top
    stops = (*top.controls, *(top.layout.spots if isinstance(top, Table) else ()))
    return [stop.key for stop in stops if not re.search(r"\w", shown(stop.name))]


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("group", GROUPS)
def test_every_screen(start, cut_short, group):
    driver, faults = start((800, 600)), {}
    for screen in GROUPS[group](driver):
        driver.step()
        driver.app.draw(pygame.Surface((800, 600)))
        english = [line for line in all_text(driver) if re.search("[A-Za-z]", UNTRANSLATED.sub("", line))]
        # A very long name is shortened on purpose.
        cut = [line for line in cut_short if not any(name in line for name in LONG_NAMES)]
        found = {"not from the catalogue": english, "cut off": cut, "no name": nameless(driver)}
        for kind, things in (found | {"untidy": list(untidy(driver))}).items():
            for thing in things:
                faults.setdefault(f"{kind}: {thing}", screen)
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())
