"""Six-card Golf: every rule, ruling and option."""

from collections import Counter

import pytest

from golfcards import MalformedMove, new_game
from golfcards.core.cards import JOKERS, PACK
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import grid_points, hole_scores
from tests.games.playing import play, refused, stacked
from tests.games.sixcard.support import pass_turns

DECK = list(PACK + JOKERS)


def opened(**options):
    """A hole in which everybody has turned up the first column."""
    game = new_game("sixcard", **{"deal": 7, "holes": 1} | options)
    return play(game, *["open 1"] * game.options.players)


def go_out(game):
    """The seat to move swaps its four face-down cards, while the others pass."""
    for slot in 2, 3, 5:
        pass_turns(play(game, "draw", f"swap {slot}"), game.options.players - 1)
    return play(game, "draw", "swap 6")


def face_up(game, seat):
    return [slot for slot, card in enumerate(game.view(0).grids[seat], 1) if card]


def test_the_defaults_are_the_printed_rules():
    assert new_game("sixcard").options.to_dict() == {
        "players": 2,
        "holes": 9,
        "opening": "column",
        "jokers": True,
        "twos": 2,
        "negative_pairs": "cancel",
        "after_take": "either",
        "after_discard": "nothing",
        "last_turn": "stock",
        "four_of_a_kind": True,
        "cards": 6,
        "knock": False,
        "joker_points": -2,
        "out_penalty": "none",
        "target": 0,
    }


@pytest.mark.parametrize("jokers", [True, False])
@pytest.mark.parametrize(("players", "packs"), [(2, 1), (3, 1), (4, 2), (8, 2)])
def test_four_or_more_play_with_two_decks(players, packs, jokers):
    game = new_game("sixcard", players=players, jokers=jokers)
    assert Counter(game.decks[0]) == dict.fromkeys(DECK if jokers else PACK, packs)
    assert game.view(0).stock == len(game.decks[0]) - 6 * players - 1


def test_deck_order():
    game = new_game("sixcard", players=3, decks=[DECK])
    view = game.view(0).to_dict()
    assert view["grids"] == [[None] * 6] * 3
    assert (view["discard"], view["held"], view["stock"]) == (DECK[18], None, 35)
    play(game, "open 1", "open 2", "open 3", "draw")
    assert game.view(0).to_dict()["grids"] == [
        [DECK[0], None, None, DECK[3], None, None],
        [None, DECK[7], None, None, DECK[10], None],
        [None, None, DECK[14], None, None, DECK[17]],
    ]
    assert game.view(0).held == DECK[19]
    assert play(game, "discard", "draw").view(1).held == DECK[20]


def test_the_start_passes_left_and_totals_add_up():
    game = new_game("sixcard", deal=3, players=3, holes=4)
    for starter in 0, 1, 2, 0:
        for ahead in range(3):
            assert game.seat_to_move == (starter + ahead) % 3
            game.play("open 1")
        assert game.seat_to_move == starter
        pass_turns(go_out(game), 2)
    assert game.seat_to_move is None
    assert game.scores() == [sum(hole[seat] for hole in game.hole_scores()) for seat in range(3)]
    assert game.winners() == [game.scores().index(min(game.scores()))]


def test_a_tie_is_shared():
    deck = stacked(DECK, dict(enumerate(rank + suit for suit in "CD" for rank in "A23456")))
    game = pass_turns(play(new_game("sixcard", decks=[deck]), "open 1", "open 1"), 80)
    assert (game.scores(), game.winners()) == ([21, 21], [0, 1])


def test_each_step_of_a_turn_refuses_the_others():
    game = new_game("sixcard", deal=1)
    assert game.legal_moves() == ["open 1", "open 2", "open 3"]
    refused(game, "draw", "one of your columns")
    refused(game, "flip 1", "one of your columns")
    refused(game, "open 4", "not a move", MalformedMove)
    assert play(game, "open 1", "open 2").legal_moves() == ["draw", "take"]
    refused(game, "swap 1", "A turn starts")
    assert play(game, "draw").legal_moves() == [f"swap {slot}" for slot in range(1, 7)] + ["discard"]
    refused(game, "take", "You hold a card")


@pytest.mark.parametrize("slot", [1, 2])
def test_a_swap_lays_both_cards_face_up(slot):
    game = play(new_game("sixcard", decks=[DECK]), "open 1", "open 1", "draw", f"swap {slot}")
    view = game.view(1)
    assert (view.grids[0][slot - 1], view.discard, view.seat_to_move) == (DECK[13], DECK[slot - 1], 1)


def test_a_discard_turns_nothing_up():
    game = play(opened(), "draw", "discard")
    assert (face_up(game, 0), game.view(1).discard, game.seat_to_move) == ([1, 4], game.decks[0][13], 1)


def test_take_and_discard_is_a_pass():
    game = opened()
    before = game.view(0)
    assert play(game, "take").view(1).held == before.discard
    assert game.view(0).discard is None
    after = play(game, "discard").view(0)
    assert (after.grids, after.pile, after.stock) == (before.grids, before.pile, before.stock)
    assert game.seat_to_move == 1


def test_only_the_drawer_sees_a_stock_card():
    game = play(opened(), "draw")
    card = game.decks[0][13]
    assert (game.view(0).held, game.view(1).held) == (card, None)
    assert f"'{card}'" not in repr(game.view(1))


def test_going_out_turns_everything_up_and_gives_the_others_one_turn():
    game = go_out(pass_turns(opened(players=4), 1))
    assert game.view(0).out == 1
    assert all(all(grid) for grid in game.view(0).grids)
    for seat in 2, 3, 0:
        assert (game.seat_to_move, game.legal_moves()) == (seat, ["draw"])
        refused(game, "take", "only from the stock")
        play(game, "draw", "swap 1")
    assert game.seat_to_move is None


def test_last_turn_from_either_pile():
    game = go_out(opened(last_turn="either"))
    assert game.legal_moves() == ["draw", "take"]
    assert play(game, "take", "swap 1").seat_to_move is None


def test_no_last_turn():
    game = go_out(opened(last_turn="none"))
    assert game.seat_to_move is None
    assert all(all(grid) for grid in game.view(0).grids)


def test_an_empty_stock_is_refilled_when_the_turn_ends():
    game = play(pass_turns(opened(), 40), "draw")
    before = game.view(0)
    assert before.stock == 0
    after = play(game, "discard").view(0)
    assert (after.stock, after.pile) == (41, (before.held,))
    (order,) = game.record()["reshuffles"]
    assert sorted(order) == sorted(before.pile)
    assert order not in (list(before.pile), list(reversed(before.pile)))
    assert play(game, "draw").view(1).held == order[0]


@pytest.mark.parametrize("players", [2, 5])
def test_a_hole_ends_after_forty_turns_each(players):
    game = pass_turns(opened(players=players), 40 * players - 1)
    assert game.seat_to_move == players - 1
    grids = [game.decks[0][6 * seat : 6 * seat + 6] for seat in range(players)]
    assert list(pass_turns(game, 1).view(0).grids) == grids
    assert (game.seat_to_move, tuple(game.scores())) == (None, hole_scores(grids, game.options))


def test_going_out_on_the_fortieth_turn_still_gives_a_last_turn():
    game = go_out(pass_turns(opened(), 73))
    assert (game.view(0).turns, game.seat_to_move) == (80, 0)
    assert pass_turns(game, 1).seat_to_move is None


def test_opening_with_any_two_cards():
    game = new_game("sixcard", deal=1, opening="any")
    refused(game, "open 1", "any two")
    refused(play(game, "flip 2"), "flip 2", "already face up")
    play(game, "flip 3", "flip 6", "flip 1")
    assert (face_up(game, 0), face_up(game, 1)) == ([2, 3], [1, 6])
    assert (game.seat_to_move, game.legal_moves()) == (0, ["draw", "take"])


def test_a_taken_card_may_have_to_be_swapped_in():
    game = play(opened(after_take="swap"), "take")
    refused(game, "discard", "must be swapped in")
    assert play(game, "swap 1", "draw", "discard").seat_to_move == 0


@pytest.mark.parametrize("source", ["draw", "take"])
def test_a_discard_may_owe_a_flip(source):
    game = play(opened(after_discard="flip"), source, "discard")
    assert (game.seat_to_move, game.legal_moves()) == (0, ["flip 2", "flip 3", "flip 5", "flip 6"])
    refused(game, "draw", "must turn up")
    refused(game, "flip 1", "already face up")
    assert (face_up(play(game, "flip 5"), 0), game.seat_to_move) == ([1, 4, 5], 1)


def test_a_flip_can_go_out_and_none_is_owed_without_a_face_down_card():
    game = opened(after_discard="flip")
    for slot in 2, 3, 5:
        play(game, "draw", "discard", f"flip {slot}", "draw", "swap 1")
    assert play(game, "draw", "discard", "flip 6").view(0).out == 0
    assert play(game, "draw", "discard").seat_to_move is None


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("XR", -2),
        ("KS", 0),
        ("AS", 1),
        ("TS", 10),
        ("JS", 10),
        ("QS", 10),
        *((f"{n}S", n) for n in range(2, 10)),
    ],
)
def test_card_points(card, points):
    assert grid_points([card, "5C", "6C", "KH", "5D", "6D"], Options()) == points


@pytest.mark.parametrize(
    ("grid", "options", "points"),
    [
        ("9C 3C AC 9H 4C 5C", {}, 13),
        ("XR KC KD XB KH AS", {}, 1),
        ("JC KC KD QC KH KS", {}, 20),
        ("7C 7D 7H KC KD KH", {}, 21),
        ("2C KC KD 5C KH KS", {"twos": -2}, 3),
        ("2C KC KD 2D KH KS", {"twos": -2}, 0),
        ("2C KC KD XR KH KS", {"twos": -2}, -4),
        ("XR KC KD XB KH KS", {"negative_pairs": "keep"}, -4),
        ("2C KC KD 2D KH KS", {"negative_pairs": "keep"}, 0),
        ("2C 9C KD 2D 9H KS", {"negative_pairs": "keep", "twos": -2}, -4),
    ],
)
def test_pairs_and_minus_cards(grid, options, points):
    assert grid_points(grid.split(), Options(**options)) == points


@pytest.mark.parametrize(
    ("grid", "options", "scores"),
    [
        ("5C 5D KC 5H 5S KD", {}, (0, 10, 10)),
        ("5C 5D 5H 5S KC KD", {}, (10, 10, 10)),
        ("5C 5D 5C 5H 5S 5D", {}, (0, 10, 10)),
        ("XR XR KC XB XB KD", {}, (0, 10, 10)),
        ("5C 5D KC 5H KS KD", {}, (5, 0, 0)),
        ("JC QD KC JH QS KD", {}, (0, 0, 0)),
        ("5C 5D KC 5H 5S KD", {"four_of_a_kind": False}, (0, 0, 0)),
    ],
)
def test_four_of_a_kind_costs_every_other_player_ten(grid, options, scores):
    pairs = ["2C", "3C", "4C", "2D", "3D", "4D"]
    assert hole_scores([grid.split(), pairs, pairs], Options(**options)) == scores


def test_four_of_a_kind_counts_once_for_each_player_who_has_it():
    cards = "5C 5D KC 5H 5S KD  6C 6D AC 6H 6S AD  2C 3C 4C 2D 3D 4D"
    game = new_game("sixcard", players=3, decks=[stacked(DECK, dict(enumerate(cards.split())))])
    assert pass_turns(play(game, *["open 1"] * 3), 120).scores() == [10, 10, 20]
