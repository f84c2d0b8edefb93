import pytest

from golfcards import IllegalMove, new_game
from golfcards.core.cards import PACK, label
from golfcards.games.tripeaks import SPEC
from golfcards.games.tripeaks.rules import COVERS
from golfcards.session.setup import lesson_game
from tests.games.playing import play, refused, stacked


def dealt(cards, **options):
    """Places count from 1, as in the manual; 29 starts the waste."""
    return new_game(
        "tripeaks", decks=[stacked(PACK, {at - 1: card for at, card in cards.items()})], **options
    )


def peaks(game):
    return game.view(0).to_dict()["peaks"]


def test_which_cards_cover_which():
    upper = [(4, 5), (6, 7), (8, 9), (10, 11), (11, 12), (13, 14), (14, 15), (16, 17), (17, 18)]
    covers = [*upper, *((place + 9, place + 10) for place in range(10, 19)), *[()] * 10]
    assert [tuple(each + 1 for each in pair) for pair in COVERS] == covers


@pytest.mark.parametrize("shown", ["hidden", "open"])
def test_the_deal(shown):
    game = new_game("tripeaks", deal=24, peaks=shown)
    deck, view = game.record()["decks"][0], game.view(0).to_dict()
    assert deck == new_game("solitaire", deal=24).record()["decks"][0]
    assert view["peaks"] == (deck[:28] if shown == "open" else ["??"] * 18 + deck[18:28])
    assert (view["waste"], view["stock"]) == (deck[28], 23)
    assert play(game, "draw").view(0).waste == deck[29]


def test_the_defaults():
    assert new_game("tripeaks").record()["options"] == {
        "holes": 5,
        "rules": "wrap",
        "peaks": "hidden",
        "bonus": "none",
        "scoring": "strokes",
    }


def test_a_card_turns_up_when_both_that_cover_it_are_gone():
    game = play(dealt({10: "9C", 19: "7S", 20: "8D", 29: "6H"}), "play 7S")
    assert (peaks(game)[9], peaks(game)[18]) == ("??", None)
    assert peaks(play(game, "play 8D"))[9] == "9C"
    assert "play 9C" in game.legal_moves()


def test_a_refusal_never_tells_where_a_hidden_card_lies():
    game, said = new_game("tripeaks", deal=3), set()
    deck = game.record()["decks"][0]
    for card in deck[:18] + deck[29:]:
        with pytest.raises(IllegalMove) as refusal:
            game.play(f"play {card}")
        said.add(str(refusal.value).replace(label(card), "it"))
    assert said == {"it is not face up in the peaks."}


def test_an_open_card_that_is_covered_is_refused_as_such():
    refused(dealt({10: "7C", 29: "6H"}, peaks="open"), "play 7C", "is covered")


def test_king_and_ace_are_neighbours_unless_the_rules_are_standard():
    assert "play AC" in dealt({19: "AC", 29: "KH"}).legal_moves()
    refused(dealt({19: "AC", 29: "KH"}, rules="standard"), "play AC", "do not wrap")


@pytest.mark.parametrize(("bonus", "score"), [("none", 0), ("two", -2), ("stock", -23)])
def test_a_clear_in_one_chain(bonus, score):
    chain = [rank + suit for suit in "CDH" for rank in "A23456789TJQK"][:29]
    game = dealt({29 - at: card for at, card in enumerate(chain)}, bonus=bonus)
    assert play(game, *(f"play {card}" for card in chain[1:])).scores() == [score]


def test_each_card_left_is_a_stroke_and_plays_after_the_last_draw_count():
    game = play(new_game("tripeaks", deal=1, holes=1), *["draw"] * 23)
    played = 0
    while game.legal_moves():
        game.play(game.legal_moves()[0])
        played += 1
    assert played and game.scores() == [28 - played]


def test_what_the_lesson_says_is_true():
    game, turned = lesson_game(SPEC, SPEC.lessons[0]), {}
    for step in SPEC.lessons[0].steps[:-1]:
        (move,), before = step.moves, peaks(game).count("??")
        if move == "draw":
            assert game.legal_moves() == ["draw"]
        for other in game.legal_moves():
            turned[other] = before - game.after(other).hole.view().peaks.count("??")
        fitting = game.legal_moves()[:-1]
        game.play(move)
    assert [turned[f"play {card}"] for card in ("9D", "2S")] == [1, 2]
    assert {move: turned[move] for move in fitting} == {"play 5H": 2, "play 5C": 1, "play 7C": 0}
