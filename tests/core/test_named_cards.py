"""Which cards in sight a message speaks of."""

import pytest

from golfcards.core.card_words import card_label, card_labels, card_name, rank_name
from golfcards.core.cards import Cards
from golfcards.core.messages import Counted, Fact, Text
from golfcards.core.named_cards import named_cards
from golfcards.core.phrases import either, listing

IN_SIGHT = ["TH", "7C", "7D", "9S", "XR", "2C", "2D", "2H", "2S", "2C"]
SEVEN, NINE = rank_name(7), rank_name(9)


class Holds(Fact):
    cards: Cards

    def words(self):
        return Text("Keep the {card}.", card=card_label("9S"))


@pytest.mark.parametrize(
    ("message", "named"),
    [
        (Text("{card} or {gone}", card=card_label("TH"), gone=card_label("AS")), "TH"),
        (Text("{card}", card=card_name("TH")), "TH"),
        (Text("{a} {b}", a=listing(map(card_label, ["TH", "7C"])), b=card_labels(["9S"])), "TH 7C 9S"),
        (Counted("{count} {card}", "{count} cards", 7, card=card_label("TH")), ""),
        (Text("Because: {reason}", reason=Holds(())), "9S"),
        (Holds(("7C", "7D", "AS")), "9S 7C 7D"),
        (Text("the {one} or the {two}", one=NINE, two=SEVEN), "9S"),
        (Text("{ranks:a:capital}", ranks=either([SEVEN, NINE])), "7C 7D 9S"),
        (Text("{rank:plural}", rank=rank_name(2)), ""),
        (Text("{card} needs {rank:a}", card=card_label("TH"), rank=NINE), "TH"),
        (Text("{card} and {joker}", card=card_label("TH"), joker=card_label("XR")), "TH XR"),
    ],
)
def test_named_cards(message, named):
    assert named_cards(message, IN_SIGHT) == set(named.split())
