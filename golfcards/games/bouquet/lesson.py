"""Bouquet's lesson."""

from golfcards.core.teaching import Lesson, step

LESSON = Lesson(
    """7S 5C QD  9H 6C 8S JS 8D KC 4D . . . . . . . .
       .  .  .   2D TS QH 2H AH 6S 5S . . . . . . . .
       .  .  .   7H JH KH 4S 3D KD XR 9S 3H""",
    (
        step(
            "The aim",
            "Cards grow into trees in the garden. Whoever covers the fourth corner of a card picks it, as "
            "a flower, for their bouquet (at the lower right). The best bouquet wins.",
        ),
        step(
            "A colour link, on an upper corner",
            "Cards of one colour link, with the higher one above. Your 9♥ is red and higher than the 7♥: "
            "drag it to the marked upper corner, or click the card and then the corner.",
            "place 9H nw 7H",
            then="place 2D se 7H; place JH nw 9H; place KH nw JH",
        ),
        step(
            "A rank link, on a lower corner",
            "Red and black link only when they are one rank apart. The 6♣ is one lower than the 7♥, so it "
            "goes on a lower corner. Dimmed cards fit nowhere.",
            "place 6C sw 7H",
        ),
        step(
            "A flower",
            "A turn has two actions. The 7♥ is now a bud with three leaves. Close its last corner with the "
            "8♠: you pick the 7♥, and its leaves are thrown away. A blossom marks each card that could "
            "close it.",
            "place 8S ne 7H",
            then="place TS se JH; place QH ne JH; place 4S se TS; place 3D se 4S",
        ),
        step(
            "Fit every neighbour",
            "The marked place touches two cards, and both links must hold. A low red card would suit the "
            "Q♥ but not the 10♠. Your J♠ suits both.",
            "place JS se QH",
        ),
        step(
            "Split",
            "One action of a turn must place a card. The other may split or join trees instead. Click the "
            "marked gold knot to cut off the 3♦.",
            "split 3D",
            then="place 2H sw 3D; place AH nw KH; place KD ne QH; place XR se KD",
        ),
        step(
            "Join",
            "A whole tree can slide onto another, if every new link holds. Drag the 3♦ to the last free "
            "corner of the J♥. That closes a flower too.",
            "join 3D sw JH",
        ),
        step(
            "Jokers and Aces",
            "You still owe a placement. A joker fits every link, and an Ace lies above a King but below a "
            "2. Put the 8♦ on the joker.",
            "place 8D se XR",
            then="place 6S nw 4S; place 5S ne 4S; place 9S ne 6S; place 3H nw 2H",
        ),
        step(
            "Split along a loop",
            "No single cut parts a ring of cards, so it has no knots. Click the 4♠ and the 5♠, and then "
            "the button that splits them off.",
            "split 4S 5S",
        ),
        step(
            "Mind the buds",
            "A bud with three leaves is a gift to the next player. You were lucky: the joker is still "
            "there. Pick it with the K♣.",
            "place KC ne XR",
        ),
        step(
            "Five at most",
            "A bouquet holds five cards, so one must go. Under each you see the score that you would keep "
            "without it. Drop the 5♣.",
            "drop 5C",
            wrong="Allowed, but another card leaves you more points.",
        ),
        step(
            "Scoring",
            "A pair, three or four of a rank, or a straight of three or more, scores a point a card, and 1 "
            "more if it is all one colour. You have 2 for the 7s and 4 for a red straight. The game ends "
            "when the hands are empty.",
        ),
    ),
    {"first": 2},
)
