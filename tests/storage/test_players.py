"""Two players and a guest: whose matches are whose."""

import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from golfcards.cli import main
from golfcards.core.details import FIRST_PLAYER, GUEST, Seat
from golfcards.games import GAMES
from golfcards.progress import dailies, stats
from golfcards.progress.family import meetings, standings
from golfcards.progress.overview import by_rules, overview, trend
from golfcards.progress.referee import Referee
from golfcards.progress.standing import standing_of
from golfcards.session.daily import daily_round
from golfcards.session.verdict import Summary
from golfcards.storage import files
from golfcards.storage.habit_lines import HabitLines
from golfcards.storage.players import Player, Roster
from golfcards.storage.result import record_of
from golfcards.storage.summaries import Summaries
from tests.storage.helpers import contents, opened, play
from tests.storage.test_figures import match, solitaire
from tools.screens.clubhouse import finished

ANN, BO = Player(FIRST_PLAYER, "Ann", 1), Player("b0", "Bo", 2)
FAMILY, VISITOR, BOT = Roster((ANN, BO)), Seat("Cy", player=GUEST), Seat("Birdie", "5")
DAY = date(2026, 3, 9)


def table(*sitters, **fields):
    """Each sitter is a seat and its total."""
    seats, totals = zip(*sitters, strict=True)
    return match(list(totals), [seat.level for seat in seats], **{"seats": seats, **fields})


KNOWN = [
    table((ANN.seat, 3), (BO.seat, 8), (VISITOR, 5)),
    table((VISITOR, 1), (BO.seat, 4), (ANN.seat, 9)),
    table((BO.seat, 2), (ANN.seat, 2), (VISITOR, 7)),
    table((BO.seat, 6), (VISITOR, 10), (BOT, 11)),
    table((VISITOR, 0), (BOT, 20), (BOT, 21)),
    table((Seat("You"), 12), (Seat("Bo"), 1), (BOT, 30)),  # from before there were players
    table((ANN.seat, 0), (BO.seat, 0), (VISITOR, 0), abandoned=True),
]


def test_a_shared_match_counts_for_each_player_in_it_and_for_no_guest():
    def figures(player):
        (group,) = stats.groups(record_of(player.id, KNOWN))
        return [stats.figures(group)[key] for key in ("matches", "abandoned", "wins", "best", "average")]

    assert figures(ANN) == [4, 1, 2, 2, 6.5]
    assert figures(BO) == [4, 1, 2, 2, 5]
    assert record_of(GUEST, KNOWN) == []


def head_to_head(results, one, other):
    players = [ANN.id, BO.id]
    lines = standings(meetings(results, players), players)
    return next(line.against[other] for line in lines if line.player == one)


def test_head_to_head_counts_shared_tables_and_shared_dailies():
    matches = [replace(each, id=str(at)) for at, each in enumerate(KNOWN)]
    assert head_to_head(matches, ANN.id, BO.id) == (1, 1, 1)
    rounds = [
        solitaire((strokes, 0), (0, 0), (0, 0), seats=(player.seat,), daily=f"2026-03-0{day}")
        for player, day, strokes in (
            (ANN, 1, 5),
            (BO, 1, 7),
            (ANN, 2, 1),
            (BO, 3, 9),
            (BO, 4, 6),
            (ANN, 4, 3),
        )
    ]
    assert head_to_head(rounds, ANN.id, BO.id) == (2, 0, 0)
    assert head_to_head(rounds, BO.id, ANN.id) == (0, 2, 0)


def test_each_player_has_a_ladder_a_handicap_and_puzzles():
    results = [table((BO.seat, 1), (BOT, 5), id="own"), table((ANN.seat, 1), (BO.seat, 5), id="shared")]
    summaries = {
        "own": {0: Summary((1, 2), (7,), 0)},
        "shared": {0: Summary((9,), (3,), 0), 1: Summary((6,), (), 0)},
    }
    anns, bos = (
        standing_of(results, Summaries(summaries, set(), HabitLines(), {}), each.id) for each in (ANN, BO)
    )
    assert (anns.handicaps, anns.puzzles) == ({}, [("shared", 3)])
    assert (bos.handicaps, bos.puzzles) == ({"sixcard": 3}, [("own", 7)])
    assert [each.tours["sixcard"].trophies for each in (anns, bos)] == [0, 5]


def test_the_overview_sets_recent_play_against_earlier():
    results = [
        solitaire((9 - at, 0), (8, 0), (7, 0), id=str(at), ended=f"2026-03-0{at + 1}") for at in range(4)
    ]
    summaries = {str(at): {0: Summary((5 - at, 6 - at, 4 - at), (), 3 + at % 3)} for at in range(4)}
    seen = overview("solitaire", results, Summaries(summaries, set(), HabitLines(), {}))
    assert (seen.costs, seen.handicap) == ((2.5, 4.5, 6, True), 3.5)
    assert seen.scores[:3] == pytest.approx((43 / 6, 47 / 6, 6)) and not seen.scores.is_clear
    assert (seen.best_hole, seen.best_match, seen.feat) == (6, (21, 3), 5)
    on_the_scale = GAMES["solitaire"].scale.handicap
    assert seen.handicaps == [(f"2026-03-0{at + 1}", on_the_scale(5 - at / 2)) for at in range(4)]
    assert trend([1, 2, 3, 4, 5]) is None


def test_another_number_of_holes_starts_no_new_page():
    longer = replace(KNOWN[0], options=replace(KNOWN[0].options, holes=9))
    other = replace(KNOWN[0], options=replace(KNOWN[0].options, jokers=False))
    assert [len(each.results) for each in by_rules([other, KNOWN[0], longer])] == [2, 1]


def test_a_day_that_is_caught_up_on_mends_the_streak():
    days = {"2026-03-01", "2026-03-02", "2026-03-03", "2026-03-06", "2026-03-08"}
    assert (dailies.streak(days, DAY), dailies.longest_streak(days)) == (1, 3)
    assert dailies.streak(days | {"2026-03-07"}, DAY) == 3


def as_player(store, player):
    assert Referee(store).change_roster(store.roster._replace(current_id=player.id))


def test_each_player_keeps_their_own_matches_dailies_and_set_ups(tmp_path):
    with opened(tmp_path) as store:
        anns = play(store, moves=3).game
        Referee(store).save(finished(daily_round(DAY)))
        store.settings_file.change(felt="blue", lessons_offered=("solitaire",), volume=30)
        assert not (tmp_path / "players.json").exists()
        Referee(store).change_roster(FAMILY._replace(current_id=BO.id))
        assert (
            store.saves.matches,
            Referee(store).daily_result(DAY.isoformat()),
            store.settings_file.current.lessons_offered,
        ) == (
            {},
            None,
            (),
        )
        bos = play(store, moves=5).game
        assert not bos.details.assisted  # Only Ann has seen this deal.
        store.settings_file.change(felt="wine", volume=50)
    with opened(tmp_path) as store:
        assert store.saves.matches["solitaire"].record() == bos.record() and bos.details.seats == (BO.seat,)
        as_player(store, ANN)
        assert store.saves.matches["solitaire"].moves == anns.moves and Referee(store).daily_result(
            DAY.isoformat()
        )
        assert (store.settings_file.current.felt, store.settings_file.current.volume) == ("blue", 50)
        assert len(store.results.all()) == 1 and store.take_notices() == []


def test_everybody_at_a_shared_table_has_seen_its_deals(tmp_path):
    with opened(tmp_path) as store:
        Referee(store).change_roster(FAMILY)
        play(store, "sixcard", 6, ANN.seat, BO.seat)
        as_player(store, BO)
        assert play(store, "sixcard", 1).game.details.assisted


def test_a_removed_player_comes_back_whole_and_a_new_name_reaches_the_table(tmp_path):
    with opened(tmp_path) as store:
        Referee(store).change_roster(FAMILY._replace(current_id=BO.id))
        moves = play(store, moves=4).game.moves
        Referee(store).change_roster(store.roster.with_player(BO._replace(removed=True)))
        assert (store.roster.present, store.player_id, store.saves.matches) == ([ANN], ANN.id, {})
    with opened(tmp_path) as store:
        Referee(store).change_roster(store.roster.with_player(BO._replace(name="Bob")))
        as_player(store, BO)
        game = store.saves.matches["solitaire"]
        assert (game.moves, game.details.seats[0].name) == (moves, "Bob")


def test_nobody_else_sits_down_while_a_move_is_not_saved(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with opened(tmp_path) as store:
        Referee(store).change_roster(FAMILY)
        monkeypatch.setattr(files, "write_atomically", full)
        game = play(store, moves=2).game
        assert not Referee(store).change_roster(FAMILY._replace(current_id=BO.id))
        assert store.player_id == ANN.id and store.saves.matches["solitaire"] is game


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 2, "players": [{"id": "../x"}], "current": []}'])
def test_a_lost_list_of_players_loses_nobodys_matches(tmp_path, damage):
    with opened(tmp_path) as store:
        Referee(store).change_roster(FAMILY._replace(current_id=BO.id))
        moves = play(store, moves=4).game.moves
    (tmp_path / "players.json").write_text(damage)
    with opened(tmp_path) as store:
        assert "list of players" in str(store.take_notices()[0])
        as_player(store, BO)
        assert store.saves.matches["solitaire"].moves == moves


def test_a_seat_is_one_player_a_guest_or_a_bot():
    stranger = Seat("Zed", player="elsewhere", face=3)
    seats = FAMILY._replace(current_id=BO.id).seated(
        [BOT, Seat("You"), Seat("Cy"), ANN.seat, ANN.seat, stranger]
    )
    assert [seat.player for seat in seats] == [None, BO.id, GUEST, ANN.id, GUEST, GUEST]
    assert Roster().seated([Seat("You"), Seat("Cy")]) == (Seat("You"), Seat("Cy"))


def test_an_existing_folder_becomes_the_first_players_whole(tmp_path, monkeypatch, capsys):
    def record(*arguments):
        assert main(["stats", "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    shutil.copytree(Path(__file__).parents[1] / "samples" / "format-1", tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("GOLFCARDS_HOME", str(tmp_path))
    before = record()
    with opened(tmp_path) as store:
        saved = {slot: game.moves for slot, game in store.saves.matches.items()}
        Referee(store).change_roster(FAMILY._replace(current_id=BO.id))
        play(store, holes=1)
    unread = contents(tmp_path)
    assert record("--player", "ann") == before and before["games"]
    assert record() == record("--player", "Bo") and [each["matches"] for each in record()["games"]] == [1]
    assert main(["stats", "--player", "Cy"]) == 2 and "Ann, Bo" in capsys.readouterr().err
    assert contents(tmp_path) == unread
    with opened(tmp_path) as store:
        as_player(store, ANN)
        assert {slot: game.moves for slot, game in store.saves.matches.items()} == saved


def test_the_command_says_when_the_list_of_players_is_damaged(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GOLFCARDS_HOME", str(tmp_path))
    (tmp_path / "players.json").write_text("{")
    assert main(["stats"]) == 0 and "players.json is damaged" in capsys.readouterr().err
