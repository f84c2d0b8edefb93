"""Counts how many small faults, planted by mutmut in a copy of a commit, the tests catch."""

import argparse
import configparser
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).parent
MODULES = ("progress/*", "session/analysis", "session/hints", "session/tutor", "session/verdict")

# The tests that are about those modules. Nearly every test of the window passes through them, and a
# mutant that survives would have to wait for them all.
TESTS = (
    "tests/counting",
    "tests/progress",
    "tests/session",
    "tests/storage/test_figures.py",
    "tests/storage/test_players.py",
    "tests/storage/test_stats.py",
    "tests/app/test_club.py",
    "tests/app/test_coach.py",
    "tests/app/test_clubhouse.py::test_catching_up_on_yesterday_and_the_streak",
    "tests/app/test_dialogs.py::test_a_past_match_opens_from_the_statistics",
    "tests/app/test_bouquet_table.py::test_after_a_hint_enter_makes_the_hinted_move[sixcard]",
    "tests/app/test_tables.py::test_a_hint_points_explains_and_counts_as_help",
)
TOO_SLOW = "test_thinker or a_grade_holds or ((each_remark or a_hint_points) and (bouquet or solitaire))"

_KILLED = {1, 3}  # pytest's exit statuses for a test that failed, and for an error


def copy_commit(commit: str, folder: Path) -> None:
    archive = subprocess.run(
        ["git", "archive", commit], cwd=HERE.parents[1], stdout=subprocess.PIPE, check=True
    )
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)


def configure(folder: Path, modules: Sequence[str]) -> None:
    """Writes mutmut's settings into `folder`, a copy of a commit, so that all commits are measured alike."""
    shutil.copy(HERE / "cpu_limit.py", folder)
    settings = {
        "source_paths": ["golfcards"],
        "only_mutate": [f"golfcards/{module}.py" for module in modules],
        "also_copy": ["assets", "docs", "tools", "cpu_limit.py"],
        "pytest_add_cli_args_test_selection": [
            test for test in TESTS if (folder / test.partition("::")[0]).exists()
        ],
        "pytest_add_cli_args": [
            f"-k=not ({TOO_SLOW})",
            "--tb=no",
            "-pcpu_limit",
            "-pno:cacheprovider",
            f"--basetemp={folder / 'pytest'}",
        ],
        "timeout_multiplier": ["100"],
    }
    config = configparser.ConfigParser()
    config["mutmut"] = {name: "\n".join(values) for name, values in settings.items()}
    with (folder / "setup.cfg").open("w", encoding="utf-8") as file:
        config.write(file)


def mutmut(folder: Path, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "mutmut", *arguments], cwd=folder, stdout=sys.stderr, check=True)


def report(folder: Path) -> None:
    """Prints how many faults were caught and how many planted, for each module and in all."""
    package, killed, planted = folder / "mutants" / "golfcards", 0, 0
    for path in sorted(package.rglob("*.py.meta")):
        if statuses := json.loads(path.read_bytes())["exit_code_by_key"].values():
            caught = sum(status in _KILLED for status in statuses)
            print(f"{path.relative_to(package).with_suffix('')!s:28}{caught:5} / {len(statuses)}")
            killed, planted = killed + caught, planted + len(statuses)
    print(f"{'all':28}{killed:5} / {planted} ({killed / planted:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("modules", nargs="*", default=MODULES, help="such as progress/handicap")
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="golfcards-mutants-"))
    copy_commit(arguments.commit, folder)
    configure(folder, arguments.modules)
    mutmut(folder, "run", "--max-children=1")
    report(folder)
    print(f"In {folder}, `mutmut results` lists the survivors, and `mutmut show NAME` prints one.")


if __name__ == "__main__":
    main()
