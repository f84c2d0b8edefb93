"""The window follows from the list of games, however long it is and whatever the games are like."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from golfcards.games import GAMES
from tests.app.test_processes import environment

EXTRA = ("patience", "clock", "pyramid")


def list_more_games():
    """Games for one with no par, made of the first game's parts."""
    model = next(iter(GAMES.values()))
    for name in EXTRA:
        sys.modules[name] = ModuleType(name)
        for part in ("scene", "words", "bots", "lesson", "pages"):
            sys.modules[f"{name}.{part}"] = model.part(part)
        title = name.capitalize()
        plain = {
            "has_par": False,
            "had_the_first_daily": False,
            "has_board_text": False,
            "ratings": None,
            "scale": None,
        }
        GAMES[name] = replace(model, package=name, title=title, short_title=title, **plain)


def play_the_last_game(folder):
    from tests.app.players import try_move
    from tests.app.test_layout import assert_tidy
    from tools.driver import Driver

    driver = Driver(folder, (800, 600), lessons_offered=tuple(GAMES))
    for key in ("games", ("play", EXTRA[-1]), "Start"):
        assert_tidy(driver)
        driver.press(key)
    table = driver.table
    while not table.session.over:
        if table.session.seat_to_move is None:
            table.move_on()
        try_move(table, table.game.legal_moves()[-1])
    driver.step()
    driver.press("Finish")
    strokes = table.game.scores()[0]
    assert f"Round over: {strokes} strokes." in driver.words() and not table.effects
    for key in ("Replay", "Done", "Scorecard", "Home", "Statistics"):
        driver.press(key)
        assert_tidy(driver)
    assert f"Best match of 5 holes\n{strokes}" in driver.words() and "Won" not in driver.words()
    driver.close()


def test_a_new_game_needs_only_its_line_in_the_list(tmp_path):
    """In a process of its own, since the list is read when the modules are imported."""
    command = [sys.executable, "-m", "tests.app.test_any_games", str(tmp_path)]
    done = subprocess.run(
        command, env=environment(tmp_path, SDL_VIDEODRIVER="dummy"), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    list_more_games()
    play_the_last_game(Path(sys.argv[1]))
