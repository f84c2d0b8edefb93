"""The bots' expressions and the members' lines: true, rare, and blind to hidden cards."""

import random
from dataclasses import replace

import pytest

from golfcards import bot, load, new_game
from golfcards.core.cards import PACK
from golfcards.core.club import Mood, club_seat
from golfcards.core.details import Seat
from golfcards.core.happenings import Topic
from golfcards.games.bouquet import lines as bouquet
from golfcards.games.chain import lines as chain
from golfcards.games.sixcard import lines as sixcard
from golfcards.session import result_lines
from golfcards.session.opponent import opponent_scores
from golfcards.session.reactions import company, happenings_at, last_word, react
from tests.games.playing import play, stacked, twin
from tools.screens.talk import match_with_members

TABLES = [
    ("sixcard", {"holes": 2, "players": 3}),
    ("sixcard", {"holes": 4, "players": 3, "opening": "peek", "knock": True}),
    ("bouquet", {}),
    ("solitaire", {"holes": 3}),
    ("tripeaks", {"holes": 3}),
]


def moves_of(game):
    """Plays the match to its end, and yields after each move."""
    player = bot(game.spec.name, "2")
    while (seat := game.seat_to_move) is not None:
        game.play(player.choose(game.view(seat)))
        yield game.cursor


def test_each_member_has_a_short_line_of_their_own_on_every_topic():
    modules = sixcard, bouquet, chain, result_lines
    topics = [each for module in modules for each in vars(module).values() if isinstance(each, Topic)]
    lines = {str(line) for topic in topics for line in topic.lines}
    assert len(lines) == 8 * len({topic.key for topic in topics}) == 8 * len(topics)
    assert max(map(len, lines)) <= 56


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_twins_that_differ_in_hidden_cards_get_the_same_faces_and_lines(name, options):
    game, rng, compared = match_with_members(name, 31, **options), random.Random(1), []
    for cursor in moves_of(game):
        others = []
        is_in_play = game.positions[cursor - 1].finished == game.position.finished
        if is_in_play and (happenings_at(game, cursor) or cursor % 20 == 0):
            known = replace(
                game.details, opponent_moves=()
            )  # They fit only the cards that they were made on.
            game.details = known
            others = [twin(game, seat, rng) for seat in range(game.options.seats)]
            assert all(other.decks != game.decks or name == "bouquet" for other in others)
        reaction = react(game, cursor)
        assert all(react(other, cursor) == reaction for other in others)
        compared += [reaction] * bool(others)
    assert any(each.moods for each in compared) and any(each.line for each in compared)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_lines_are_rare_and_never_come_again_after_an_undo_and_a_resume(name, options):
    game = match_with_members(name, 31, **options)
    heard = [line for cursor in moves_of(game) if (line := react(game, cursor).line)]
    assert 0 < len(heard) < game.cursor / 15
    game.seek(0)
    game = load(game.record())
    heard += [line for cursor in moves_of(game) if (line := react(game, cursor).line)]
    assert len({str(line.words) for line in heard}) == len(heard)


@pytest.mark.parametrize(("name", "options"), [*TABLES, ("tripeaks", {"holes": 3, "scoring": "points"})])
def test_only_the_best_score_is_called_a_win_and_only_a_worse_one_a_loss(name, options):
    game, told = match_with_members(name, 31, level=4, **options), 0
    for cursor in moves_of(game):
        for topic, seat in happenings_at(game, cursor):
            if topic in vars(result_lines).values():
                theirs = opponent_scores(game)
                scores = [*game.hole_scores()[-1], *theirs[-1:]]
                if topic.key.startswith("match"):
                    assert game.seat_to_move is None
                    scores = [*game.scores(), sum(theirs)][: len(company(game))]
                costs = scores if game.spec.lowest_wins else [-score for score in scores]
                own, told = costs.pop(seat), told + 1
                assert own < min(costs) if topic.key.endswith("won") else own > min(costs)
    assert told


def golf(cards, *moves, **options):
    """A table of two bots. Seat 0 holds cards 0 to 5 of the deck, 12 is the discard and 13 tops the stock."""
    deck = stacked(new_game("sixcard", **options).options.pack, cards)
    game = new_game("sixcard", decks=[deck], holes=1, **options)
    game.details = replace(game.details, seats=(Seat("Divot", "1"), Seat("Niblick", "1")))
    return play(game, *moves)


OPENED = "open 1", "open 1"


@pytest.mark.parametrize(
    ("cards", "moves", "options", "topics"),
    [
        ({12: "XR"}, (*OPENED, "take", "swap 2"), {}, [sixcard.KEPT_JOKER]),
        ({13: "XR"}, (*OPENED, "draw"), {}, []),
        ({13: "XR"}, ("draw", "swap 2"), {"opening": "peek", "knock": True}, []),
        ({1: "XR"}, (*OPENED, "draw", "swap 2"), {}, [sixcard.THREW_JOKER]),
        ({0: "XR"}, (*OPENED, "draw", "swap 1"), {}, []),
        ({0: "9H", 12: "9S"}, (*OPENED, "take", "swap 4"), {}, [sixcard.CANCELLED]),
        ({1: "9H", 12: "9S"}, (*OPENED, "take", "swap 5"), {}, []),
        ({3: "9H", 12: "9S"}, ("take", "swap 1"), {"opening": "peek", "knock": True}, []),
        ({}, (*OPENED, "knock"), {"knock": True}, [sixcard.WENT_OUT, sixcard.CAUGHT_OUT]),
    ],
)
def test_golf_reports_only_what_everybody_saw(cards, moves, options, topics):
    game = golf(cards, *moves, **options)
    assert happenings_at(game, game.cursor) == [(topic, 0) for topic in topics]


def test_a_quiet_member_still_pulls_a_face_and_a_visitor_never_speaks():
    game = golf({1: "XR", 7: "XB"}, *OPENED, "draw", "swap 2")
    assert react(game, game.cursor, quiet=True) == ({0: Mood.DISMAYED}, None)
    assert react(game, game.cursor).line == (0, sixcard.THREW_JOKER.lines[0])
    game.details = replace(game.details, said=())
    assert react(play(game, "draw", "swap 2"), game.cursor) == ({1: Mood.DISMAYED}, None)


def test_a_flower_is_snatched_only_from_somebody_who_put_a_card_into_it():
    game, snatched = match_with_members("bouquet", 31), 0
    for cursor in moves_of(game):
        *earlier, last = game.view(0).history
        for topic, seat in happenings_at(game, cursor):
            if topic is bouquet.PICKED:
                assert last.flowers and last.seat == seat
            if topic is bouquet.SNATCHED:
                placed = {getattr(each.move, "card", None) for each in earlier if each.seat == seat}
                assert last.seat != seat and placed & {*last.flowers, *last.leaves}
                snatched += 1
    assert snatched


@pytest.mark.parametrize("helped", [0, 1])
def test_strokes_given_decide_who_says_that_they_won_the_match(helped):
    game = golf({}, *OPENED)
    list(moves_of(game))
    seats = tuple(replace(seat, given=60 * (at == helped)) for at, seat in enumerate(game.details.seats))
    game.details = replace(game.details, seats=seats)
    assert happenings_at(game, game.cursor)[0] == (result_lines.MATCH_WON, helped)


def test_a_chain_of_ten_gets_a_line_straight_after_another_and_the_last_word_is_kept():
    cards = ["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC", "QC"]
    deck = stacked(PACK, {35: cards[0]} | dict(zip([*range(28, 35), 21, 22, 23], cards[1:], strict=True)))
    game = new_game("solitaire", decks=[deck], holes=1)
    game.details = replace(game.details, seats=(Seat("You"),), opponent=club_seat(3))
    lines = [react(play(game, f"play {card}"), game.cursor).line for card in cards[1:]]
    assert lines[-1].words == chain.GREAT_CHAIN.lines[2] and last_word(game) is None
    *_, last = (react(game, cursor).line for cursor in moves_of(game))
    assert str(last_word(game)) == f"Bogey says: {last.words}"
