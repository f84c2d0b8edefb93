"""golfcards arena, as a user runs it."""

import io
import json
import sys
from concurrent.futures.process import BrokenProcessPool

import pytest

from golfcards.arena import contest as arena
from golfcards.cli import main


def run(line):
    return main(["arena", *line.split()])


def test_the_table_has_a_row_for_each_level_and_their_difference(capsys):
    assert run("bouquet easy greedy greedy --games 5 --jobs 1") == 0
    out, err = capsys.readouterr()
    heading, _, _, _, *rows = out.splitlines()
    assert heading == "Bouquet (Standard rules). Games: 6, from deal 1."
    assert [row.split("   ")[0] for row in rows] == ["easy", "greedy x2", "easy - greedy"]
    assert all(row.count(" to ") == 2 for row in rows)
    assert err == ""


def test_json_with_a_deal_and_house_rules(capsys):
    line = "sixcard easy easy easy --games 6 --jobs 1 --json --deal #1,000"
    assert run(line + " --option holes=1 --option twos=−2 --option jokers=False --option opening=any") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["deals"], result["first_deal"]) == (6, 2, 1000)
    assert result["options"].items() >= {"players": 3, "twos": -2, "jokers": False, "opening": "any"}.items()
    (level,) = result["levels"]
    assert level["win_share"]["mean"] == pytest.approx(1 / 3)
    assert level["score"]["low"] <= level["score"]["mean"] <= level["score"]["high"]


def test_one_deal_gives_no_interval(capsys):
    assert run("solitaire easy --games 1") == 0
    assert " to " not in capsys.readouterr().out


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    assert run("solitaire easy --games 3 --jobs 1") == 0
    assert "0/3" in sys.stderr.getvalue()


def test_a_lost_worker_is_one_line(monkeypatch, capsys):
    def play(_contest, _jobs):
        yield []
        raise BrokenProcessPool

    monkeypatch.setattr(arena, "play", play)
    assert run("solitaire easy") == 1
    assert capsys.readouterr() == (
        "",
        "golfcards: A worker process was stopped. Try again, or with --jobs 1.\n",
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("bouquet", "LEVEL"),
        ("poker easy", "no game 'poker'"),
        ("bouquet easy easy expert", "no bouquet level 'expert'"),
        ("bouquet easy hard", "needs 3 levels"),
        ("sixcard easy", "2 to 8 levels"),
        ("sixcard easy easy --option players=3", "needs 3 levels"),
        ("solitaire easy --games 0", "number of games"),
        ("solitaire easy --games 99999999999", "number of games"),
        ("solitaire easy --games many", "--games"),
        ("solitaire easy --jobs 0", "--jobs"),
        ("solitaire easy --deal 0", "deal number"),
        ("solitaire easy --option wrap", "NAME=VALUE"),
        ("solitaire easy --option rules=loose", "'standard', 'strict' or 'wrap'"),
        ("solitaire easy --option deal=3", "no option 'deal'"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(line, words, capsys):
    assert run(line) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err
