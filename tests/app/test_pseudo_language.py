"""Every screen is ready for translation: all its text is from the catalogue, and longer text still fits."""

import re

import pygame
import pytest

from golfcards.app.screens.tables.table import Table
from golfcards.core.club import CHARACTERS, MEMBERS
from golfcards.core.messages import shown, use_catalogue
from golfcards.games import GAMES
from golfcards.storage.folders import places
from golfcards.storage.settings import PREFERENCES
from golfcards.table.paint import painter
from tests.app.test_layout import untidy
from tools.languages.pseudo import pseudo_language
from tools.screens.positions import LONG_NAMES
from tools.screens.scenes import GROUPS

# What the screens' players are called, and what they have typed.
TYPED = (*LONG_NAMES, "Ann", "Bo", "Cy")
# A game that a test adds is outside the package, and so has no translations.
IN_THE_CATALOGUE = [name for name, spec in GAMES.items() if spec.package.startswith("golfcards.")]
# Whatever is the same in every language.
UNTRANSLATED = re.compile(
    "|".join(
        [
            *CHARACTERS,
            *map(re.escape, TYPED),
            r"GOLF(-\w{4})*",
            *(re.escape(name) for name, _ in places() if isinstance(name, str)),  # this computer's folders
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


def assert_ready_for_translation(driver, screens, cut_short):
    faults = {}
    for screen in screens:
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


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("group", GROUPS)
def test_every_screen(start, cut_short, group):
    driver = start((800, 600))
    assert_ready_for_translation(driver, GROUPS[group](driver), cut_short)


def set_ups_and_rules(driver, spec):
    """Each value of each option in the set-up, and the rules pages as each value and named set words them."""
    driver.app.go.set_up(spec.name)
    dialog = driver.stage.top
    usual, tabs = (
        dialog.setup,
        {name: tab for tab, (_, names) in enumerate(spec.option_pages, 1) for name in names},
    )
    changes = [(key, 0, usual.with_named_set(key)) for key in spec.named_sets]
    for option in spec.options.describe():
        values = [each.value for each in option.choices]
        for value in (values[0], values[-1]) if option.name in ("holes", "players") else values:
            changes.append(
                (f"{option.name}={value}", tabs.get(option.name, 0), usual.with_option(option.name, value))
            )
    seen = set()
    for name, tab, setup in changes:
        dialog.set("setup", setup)
        dialog.set("tab", tab)
        yield name
        dialog.on_rules()
        rules = driver.stage.top
        for number, page in enumerate(rules.pages):
            if page not in seen:
                seen.add(page)
                rules.set("page", number)
                yield f"{name}, rules page {number + 1}"
        rules.close()
    dialog.set("setup", usual)
    dialog.set("tab", 0)
    for step in range(len(MEMBERS) + 1):
        driver.step()
        next(each for each in dialog.controls if each.key == "deal").step(1)
        yield f"deal, step {step + 1}"
    for member in MEMBERS:
        if usual.options.seats > 1:
            driver.press(("kind", 1))
            yield f"who sits, before {member.name}"
        driver.press(("level" if usual.options.seats > 1 else "opponent", member.level))
        yield f"against {member.name}"


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("name", IN_THE_CATALOGUE)
def test_every_choice_in_the_set_up(start, cut_short, name):
    driver = start((800, 600))
    assert_ready_for_translation(driver, set_ups_and_rules(driver, GAMES[name]), cut_short)


def every_setting(driver):
    driver.app.go.settings()
    for tab in range(2):
        driver.press(("tab", tab))
        for name in [each.key for each in driver.stage.top.controls if each.key in PREFERENCES]:
            for choice in () if name == "fullscreen" else PREFERENCES[name].choices:
                driver.stage.change_settings(**{name: choice.value})
                yield f"{name}={choice.value}"


@pytest.mark.usefixtures("pseudo")
def test_every_choice_in_the_settings(start, cut_short):
    driver = start((800, 600))
    assert_ready_for_translation(driver, every_setting(driver), cut_short)
