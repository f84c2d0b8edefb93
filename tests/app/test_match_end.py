"""A Six-card match says what is at stake, keeps its sums for the count, and ends on the match's result."""

from dataclasses import replace

import pytest

from golfcards.core.club import club_seat
from golfcards.games import GAMES
from golfcards.games.sixcard import lines
from golfcards.session.reactions import happenings_at
from tools.screens.positions import hole_over, never, played, sit


def test_the_match_leads_at_its_end_and_the_scorecard_keeps_its_place(driver):
    sit(driver, played("sixcard", hole_over, deal=3, players=4, holes=2))
    habit = driver.place("scorecard")
    game = played("sixcard", never, deal=3, players=4, holes=2, player="1")
    sit(driver, game)
    (winner,), totals = game.winners(), game.scores()
    prompt = str(driver.table.status().prompt)
    assert prompt.startswith(f"{game.details.seats[winner].name} wins the match with")
    assert f"You come {sorted(totals).index(totals[0]) + 1}" in prompt
    assert "Match winner" in driver.words() and "Winner" not in driver.words()
    assert [each.key for each in driver.table.status().actions if each.primary] == ["scorecard"]
    driver.click(habit)
    assert "Copy result" in driver.words() and "Players: 4" not in driver.words()


@pytest.mark.parametrize("source", ["stock", "either"])
def test_a_last_turn_shows_its_terms_and_every_sum(driver, source):
    def last_turn(game):
        return game.seat_to_move == 0 and game.view(0).out is not None

    driver.resize((1280, 720))
    sit(driver, played("sixcard", last_turn, deal=8, players=3, last_turn=source, player="1"))
    assert any(each.dim for each in driver.table.layout.cards) == (source == "stock")
    assert ("from the stock only" in driver.words()) == (source == "stock")
    assert driver.words().count("this hole") == 3


@pytest.mark.parametrize(
    ("source", "then"), [("stock", "the others get one last turn"), ("none", "the hole ends")]
)
def test_the_news_warns_when_somebody_is_one_card_from_out(driver, source, then):
    def nearly_out(game):
        view = game.view(0)
        return game.seat_to_move == 0 and any(sight.count("face up") == 5 for sight in view.sight)

    sit(driver, played("sixcard", nearly_out, deal=8, players=3, last_turn=source, player="1"))
    assert f"last card is up, {then}." in driver.words()


def test_the_final_hole_gives_the_gap(driver):
    def final_hole(game):
        return game.position.index == 1 and game.seat_to_move == 0

    sit(driver, game := played("sixcard", final_hole, deal=3, players=4, holes=2, player="1"))
    assert f"leads, and you are {game.scores()[0] - min(game.scores())} behind." in driver.words()


def test_an_upset_and_a_score_below_zero_are_sure_of_a_line():
    below = set()
    for deal in range(1, 7):
        game = played("sixcard", hole_over, deal=deal, players=3, joker_points=-5, twos=-2, player="5")
        scores = game.hole_scores()[0]
        seats = tuple(club_seat(1 if score == min(scores) else 8) for score in scores)
        game.details = replace(game.details, seats=seats)
        topics = {topic.key: topic for topic, _ in happenings_at(game, game.cursor)}
        assert scores.count(min(scores)) > 1 or topics["hole won"].chance == 1
        assert (lines.BELOW_ZERO.key in topics) == (min(scores) < 0)
        below.add(min(scores) < 0)
    assert True in below


@pytest.mark.parametrize("name", ["sixcard", "bouquet", "solitaire"])
def test_no_member_is_described_by_a_ratio(name):
    assert not any(word in str(style) for style in GAMES[name].words.STYLES for word in ("three", "five"))
