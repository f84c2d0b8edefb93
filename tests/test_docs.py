"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from golfcards.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples():
    outcome = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


def test_the_command_line_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GOLFCARDS_HOME", str(tmp_path))
    examples = re.findall(
        r"^\$ golfcards (.*)\n((?:[^$`].*\n)*)", (ROOT / "docs/cli.md").read_text("utf-8"), re.M
    )
    assert examples
    for arguments, printed in examples:
        try:
            main(shlex.split(arguments))
        except SystemExit as stop:
            assert stop.code == 0
        assert "".join(capsys.readouterr()) == printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
