"""What Home shows of a player's history, and which matches the coach is given."""

from golfcards.progress.standing import NO_STANDING, read_standing, standing_of
from golfcards.storage.history import History, Unreadable
from golfcards.storage.summaries import Puzzle, SummaryFile
from tests.progress.results import ANN, BO, alone, bot, match, summaries, summary


def test_each_game_has_a_handicap_from_its_own_latest_holes():
    pairs = [(alone(0), summary(cost)) for cost in [9] * 20 + [2] * 20]
    pairs += [(alone(0, 0, 0, game="tripeaks"), summary(0, 0, 0))]
    pairs += [(match("sixcard", {ANN: [0, 0], bot(1): [0, 0]}), summary(5, 5))]
    history = [result for result, _ in pairs]
    assert standing_of(history, summaries(*pairs)).handicaps == {"solitaire": 2, "tripeaks": 0}


def test_puzzles_are_the_unsolved_ones_of_each_games_last_ten_matches_the_latest_first():
    peaks, rounds = alone(0, game="tripeaks"), [alone(0) for _ in range(12)]
    book = summaries(
        (peaks, summary(0, puzzles=(1,))),
        (rounds[1], summary(0, puzzles=(2,))),
        (rounds[2], summary(0, puzzles=(3,))),
        (rounds[11], summary(0, puzzles=(9, 4, 6))),
        solved=[Puzzle(rounds[11].id, 4)],
    )
    puzzles = standing_of([peaks, *rounds, alone(0, abandoned=True)], book).puzzles
    assert puzzles == [(rounds[11].id, 9), (rounds[11].id, 6), (rounds[2].id, 3), (peaks.id, 1)]


def test_the_coach_is_given_each_games_latest_200_finished_matches_that_it_has_not_seen():
    peaks, rounds = alone(0, game="tripeaks"), [alone(0) for _ in range(202)]
    history = [peaks, *rounds, alone(0, abandoned=True), alone(0, seat=BO)]
    unsummarised = standing_of(history, summaries((rounds[-1], summary(0)))).unsummarised
    assert unsummarised == [each.id for each in reversed([peaks, *rounds[2:-1]])]


def test_a_day_is_played_once_the_player_has_finished_that_games_daily():
    history = [
        alone(0, daily="2026-03-01"),
        alone(0, daily="2026-03-02", abandoned=True),
        alone(0, daily="2026-03-03", seat=BO),
        alone(0, daily="2026-03-04", game="tripeaks"),
    ]
    played = {name: days for name, days in standing_of(history, summaries()).dailies.items() if days}
    assert played == {"solitaire": {"2026-03-01"}, "tripeaks": {"2026-03-04"}}


def test_the_worker_reads_the_standing_of_the_player_that_it_is_asked_for(tmp_path, monkeypatch):
    anns, bos, summary_file = alone(0), alone(0, 0, 0, seat=BO), SummaryFile(tmp_path / "coach.jsonl")
    monkeypatch.setattr(History, "results", lambda _: [anns, bos])
    monkeypatch.setattr(summary_file, "read", lambda: summaries((bos, summary(1, 2, 3))))
    found = read_standing(tmp_path, summary_file, BO.player)
    assert (found.handicaps, found.unsummarised) == ({"solitaire": 2}, [])


def test_a_history_that_cannot_be_read_gives_no_standing(tmp_path, monkeypatch):
    def unreadable(_):
        raise Unreadable

    monkeypatch.setattr(History, "results", unreadable)
    found = read_standing(tmp_path, SummaryFile(tmp_path / "coach.jsonl"), ANN.player)
    assert found._replace(dailies={}, places={}) == NO_STANDING and not any(found.dailies.values())
