from golfcards import bot, loss, new_game
from golfcards.core.coaching import Grade
from golfcards.games.coach import assess
from golfcards.games.sixcard.rules.moves import Discard, Draw, Swap, Take
from golfcards.games.sixcard.rules.options import Options
from tests.games.playing import play, stacked


def opened(cards):
    """Seat 0 has turned up a 9 over a 7, and seat 1 a Jack over a 4. Card 12 is the discard."""
    deck = stacked(Options().pack, {0: "9H", 3: "7H", 6: "JS", 9: "4S", **cards})
    return play(new_game("sixcard", decks=[deck]), "open 1", "open 1")


def test_throwing_a_joker_away_is_a_blunder():
    view = play(opened({12: "QD", 13: "XR"}), "draw").view(0)
    told = assess(view, (Discard(),))
    assert told.grade == Grade.BLUNDER and told.made == "discard the Joker"
    assert "Joker" in told.reason


def test_a_pair_left_on_the_pile_is_named_with_its_points():
    view = opened({12: "9C"}).view(0)
    told = assess(view, (Draw(),))
    assert told.other == (Take(), Swap(3)) and told.other_words == "take the 9♣ and put it bottom left"
    assert told.reason.startswith("Putting the 9 bottom left cancels its column and saves 16 points; ")


def test_a_take_and_its_swap_cost_together_what_they_cost_apart():
    game = opened({12: "9C"})
    view = game.view(0)
    together, taking = assess(view, (Take(), Swap(1))).loss, loss(view, "take")
    assert together > 1 and abs(taking + loss(play(game, "take").view(0), "swap 2") - together) < 0.01


def test_a_hint_is_never_blamed():
    game = new_game("sixcard", deal=4, holes=2)
    while (seat := game.seat_to_move) is not None:
        move = bot("sixcard", "hard").choose(game.view(seat))
        assert loss(game.view(seat), move) == 0
        game.play(move)
