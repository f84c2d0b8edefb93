"""A family at one screen: giving strokes, choosing among shared matches, and sending a code to a friend."""

from dataclasses import replace

import pytest

from golfcards.core.details import Seat, guest_seat
from golfcards.core.given import net_winners
from golfcards.games import GAMES
from golfcards.games.matches import load
from golfcards.session.reactions import happenings_at
from golfcards.session.result_lines import MATCH_WON
from golfcards.session.scores import scorecard
from golfcards.session.sharing import symbols
from golfcards.session.sharing.code import code_of, match_in
from golfcards.storage.matches import export_match
from tests.counting.helpers import ANN, BO, FAMILY
from tools.driver import Driver
from tools.screens.positions import never, our_turn_after, played


@pytest.fixture
def driver(start, tmp_path):
    driver = Driver(tmp_path / "family", (800, 600), lessons_offered=tuple(GAMES), animation="off")
    driver.app.go.change_roster(FAMILY)
    yield driver
    driver.close()


def family_match(until=never):
    return played("sixcard", until, ANN.seat, BO.seat, guest_seat(2), deal=5, holes=2, players=4)


def test_strokes_from_the_set_up_are_saved_shown_and_kept_for_a_rematch(driver):
    driver.app.go.set_up("sixcard")
    for key in ("give", ("given", 0), ("given", 0), "done", "start"):
        driver.press(key)
    game = driver.table.game
    assert load(game.record()).details.seats[0] == replace(ANN.seat, given=2)
    assert "Ann: 2 strokes a hole" in driver.words()
    driver.app.go.matches.rematch(game)
    assert driver.table.game is not game and driver.table.game.details.seats[0].given == 2


def test_the_net_total_wins_and_the_api_keeps_the_plain_one():
    game = played("sixcard", never, Seat("Ann"), Seat("Bo"), deal=5, holes=2)
    scores, (winner,) = game.scores(), game.winners()
    seats = list(game.details.seats)
    seats[1 - winner] = replace(seats[1 - winner], given=20)
    game.details = replace(game.details, seats=tuple(seats))
    assert (game.scores(), game.winners(), net_winners(game)) == (scores, [winner], [1 - winner])
    won = [each.seat for each in happenings_at(game, game.cursor) if each.topic is MATCH_WON]
    assert won == [1 - winner]
    card, name, total = scorecard(game), seats[1 - winner].name, scores[1 - winner]
    assert (card.rows[0].name, card.rows[0].total, card.rows[0].given) == (name, total, -40)
    assert str(card.verdict).replace("−", "-") == f"{name} wins the match with {total - 40} net."


def test_home_asks_which_match_when_a_player_is_in_several(driver):
    go, own, shared = (
        driver.app.go,
        played("sixcard", our_turn_after(3), deal=9),
        family_match(our_turn_after(3)),
    )
    go.matches.start(own)
    go.matches.start(shared)
    go.home()
    driver.step()
    assert "with Bo, hole 1 of 2" in driver.words()
    driver.press(("resume", "sixcard"))
    driver.press(("match", 1))
    assert driver.table.game is own


@pytest.mark.parametrize(("answer", "people"), [("play it", 1), ("with guests", 3)])
@pytest.mark.parametrize("way", ["code", "finished file", "unfinished file"])
def test_a_friend_may_give_the_other_seats_to_bots(driver, tmp_path, way, answer, people):
    theirs = family_match(our_turn_after(9) if way == "unfinished file" else never)
    if way == "code":
        driver.app.go.friends.invite(match_in(code_of(theirs, 1)))
    else:
        export_match(theirs, tmp_path / "theirs.golfcards")
        driver.app.go.files.open(tmp_path / "theirs.golfcards")
    driver.press(answer)
    game = driver.table.game
    assert (game.decks, sum(seat.is_person for seat in game.details.seats)) == (theirs.decks, people)
    assert len({seat.name for seat in game.details.seats}) == 4


def test_help_travels_in_padding_alone_which_earlier_releases_skip(driver):
    game = family_match()
    clean = code_of(game, 0)
    game.details = replace(game.details, assisted=True)
    helped = code_of(game, 0)
    assert symbols.find(helped) == symbols.find(clean) + "0" * 20
    released = f"I scored 31 (9 22) with help, and came 2nd against 3 friends.\n{clean}"
    assert [match_in(each).details.to_beat_helped for each in (clean, helped, released)] == [
        False,
        True,
        True,
    ]
    driver.app.go.friends.invite(match_in(helped))
    driver.step()
    assert f"Your friend scored {game.scores()[0]} with help." in driver.words()
