import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from golfcards import new_game
from golfcards.cli import main
from golfcards.games.chain.rules import Draw
from golfcards.games.solitaire import SPEC
from golfcards.games.solitaire.options import Options
from tests.cli.boards import board_text, position_text

REFERENCE = Path(__file__).parents[3] / "shared" / "data" / "boards"
FIRST, SECOND = (board_text(SPEC.numbered_hole(Options(), deal)) for deal in (1, 2))


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(["solve", *map(str, arguments)]), *capsys.readouterr()

    return run


def results(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_range_comes_in_order_with_the_summary_apart(solve):
    status, out, err = solve("--deals", "1-2", "--json")
    assert status == 0
    assert [(each["deal"], each["par"]) for each in results(out)] == [(1, 6), (2, 0)]
    assert err.startswith("1 of 2 can be cleared (50.0%, 95% interval ")


def test_the_line_scores_par_under_the_chosen_rules(solve):
    (result,) = results(solve("--deals", 1, "--rules", "wrap", "--bonus", "two", "--json")[1])
    hole = SPEC.numbered_hole(Options(rules="wrap", bonus="two"), 1)
    for move in result["moves"]:
        hole = hole.play(SPEC.parse_move(move))
    assert hole.scores()[0] == result["par"] == -2


@pytest.mark.parametrize("text", ["#1,234,567", "1 234 567", "1-234-567", "1234567–1234567"])
def test_a_pasted_number(solve, text):
    assert solve("--deals", text)[1].startswith("Deal 1234567: par ")


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("1,2,3", [1, 2, 3]),
        ("1-3,7", [1, 2, 3, 7]),
        ("9,1..2,9", [9, 1, 2, 9]),
        ("#ms24,ms25–ms26", [24, 25, 26]),
        ("100, 200", [100, 200]),
        ("1000,2000", [1000, 2000]),
        ("1,2,300", [1, 2, 300]),
        ("100,200-201", [100, 200, 201]),
        ("999-1,000", [999, 1000]),
        ("1,000, 5", [1000, 5]),
        ("1.234.567,8", [1234567, 8]),
        ("1 - 2", [1, 2]),
    ],
)
def test_a_list_is_read_as_a_list(solve, text, deals):
    status, out, err = solve("--json", "--deals", text)
    assert (status, [each["deal"] for each in results(out)]) == (0, deals)
    assert f" of {len(deals)} can be cleared" in err
    assert err.count("\n") == 1


def test_deals_may_be_repeated(solve):
    assert [each["deal"] for each in results(solve("--json", "--deals", 100, "--deals", 200)[1])] == [
        100,
        200,
    ]


@pytest.mark.parametrize(
    ("text", "deal", "as_list"),
    [("12,345", 12345, "12, 345"), ("100 200", 100200, "100, 200"), ("1,10,100", 110100, "1, 10, 100")],
)
def test_a_number_that_might_be_a_list_says_how_it_was_read(solve, text, deal, as_list):
    status, out, err = solve("--json", "--deals", text)
    assert (status, [each["deal"] for each in results(out)]) == (0, [deal])
    assert f'{text} is read as deal {deal}. For a list, write --deals "{as_list}".' in err


def test_a_position_says_how_far_the_game_has_gone(solve):
    text = position_text(SPEC.numbered_hole(Options(), 1).play(Draw()).play(Draw())).encode()
    assert solve("-", stdin=text)[1].startswith("Board 1, after 2 moves: par ")
    assert results(solve("--json", "-", stdin=text)[1])[0]["played"] == 2


@pytest.mark.skipif(not REFERENCE.is_dir(), reason="The reference boards are not here.")
@pytest.mark.parametrize(("name", "par"), [("colons.txt", 0), ("mid-game.txt", 5), ("solvitaire.json", 6)])
def test_the_files_of_other_solvers(solve, name, par):
    assert [each["par"] for each in results(solve("--json", REFERENCE / name)[1])] == [par]


def test_players_read_ten_and_suit_symbols(solve):
    assert " 10♣ " in solve("--deals", 2)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_and_standard_input_keep_their_order(solve, tmp_path, encoding):
    path = tmp_path / "boards.txt"
    path.write_bytes((FIRST + SECOND).encode(encoding))
    out = solve("--json", path, "-", stdin=FIRST.encode(encoding))[1]
    assert [(each["board"], each["par"]) for each in results(out)] == [(1, 6), (2, 0), (1, 6)]


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ([], "", "Give either"),
        (["--deals", "1", "-"], "", "Give either"),
        (["--deals", "0"], "", "from 1"),
        (["--deals", "9-3"], "", "backwards"),
        (["--deals", "9-"], "", "range such as"),
        (["--deals", "1,000,7"], "", "not a list of deals"),
        (["--deals", "1,,2"], "", "not a list of deals"),
        (["--deals", "1,9-3"], "", "backwards"),
        (["--deals", "1 2 3"], "", "not a deal number"),
        (["--deals", "ms40,123"], "", "Above 32000"),
        (["--deals", "soon"], "", "not a deal number"),
        (["--deals", "1", "--rules", "loose"], "", "loose"),
        (["no such file"], "", "no such file: "),
        (["."], "", ".: "),
        (["-"], " \n", "standard input: It is empty."),
        pytest.param(["-"], FIRST * 6000, "over 1 MB", id="huge"),
        pytest.param(["-"], FIRST + SECOND.replace("KD", "QD"), "Line 18: Q♦ is there twice", id="doubled"),
    ],
)
def test_a_mistake_gets_one_line_and_no_results(solve, arguments, stdin, message):
    status, out, err = solve(*arguments, stdin=stdin.encode())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_results_stream_and_a_closed_pipe_is_quiet():
    command = [sys.executable, "-m", "golfcards", "solve", "--json", "--deals", f"1-{10**20 - 1}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=Path(__file__).parents[2]) as process:
        try:
            assert json.loads(process.stdout.readline())["par"] == 6
            process.stdout.close()
            assert process.wait(60) == 0
            assert process.stderr.read() == b""
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("flags", "options", "par"), [([], {}, 0), (["--rules", "standard"], {"rules": "standard"}, 2)]
)
def test_tripeaks_is_solved_under_its_own_default_rules(capsys, flags, options, par):
    assert main(["solve", "--game", "tripeaks", "--deals", "1", "--json", *flags]) == 0
    found, game = json.loads(capsys.readouterr().out), new_game("tripeaks", deal=1, holes=1, **options)
    for move in found["moves"]:
        game.play(move)
    assert [found["par"]] == game.scores() == [par]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--game", "tripeaks", "--deals", "1", "--rules", "strict"], "TriPeaks: The option rules must be"),
        (["--deals", "1", "--peaks", "open"], "has no option 'peaks'"),
        (["--game", "bouquet", "--deals", "1"], "invalid choice"),
    ],
)
def test_what_a_game_lacks_is_refused(capsys, arguments, said):
    assert main(["solve", *arguments]) == 2
    assert said in capsys.readouterr().err
