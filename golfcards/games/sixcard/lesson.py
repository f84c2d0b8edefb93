"""Six-card Golf's lesson."""

from golfcards.core.teaching import Lesson, step

LESSON = Lesson(
    """9H 8C JC QS 7C 8S
       6D 9S 4H TH 5C 7D
       TS 2C 3H QD JD 4S KH JH AS TD 3C QH XR 2H""",
    (
        step(
            "Six cards, lowest total wins",
            "Nobody may look at a face-down card, not even its owner. Start by turning up one column: click "
            "your left one.",
            "open 1",
            then="open 2",
        ),
        step(
            "Draw",
            "A card scores its number. Jacks and Queens score 10, an Ace 1, a King 0 and a joker −2. A turn "
            "starts with a new card: click the stock.",
            "draw",
        ),
        step(
            "Swap",
            "A 2 is far better than your Queen. Click the Queen, or drag the 2 onto it. The Queen goes to "
            "the discards.",
            "swap 4",
            then="draw; swap 2",
            wrong="Allowed, but the Queen costs you most.",
        ),
        step(
            "Pair a column",
            "Two of a rank in one column score 0. You may take the top discard instead of drawing: put "
            "that 9♠ under your 9♥.",
            "take; swap 4",
            then="draw; discard",
        ),
        step("Draw", "That column is now worth nothing, which is good. Draw again.", "draw"),
        step(
            "Discard",
            "A Jack is no use. Click the discards, and keep your cards as they are.",
            "discard",
            "draw; swap 1",
        ),
        step("Draw", "Try the stock once more.", "draw"),
        step(
            "Swap blind",
            "A face-down card is worth about 5 on average, so swap the King for one. Then we skip ahead a "
            "few turns.",
            "swap 2",
            then="draw; discard; draw; swap 5; draw; discard; draw; swap 3; draw; discard",
        ),
        step("One to go", "You have one face-down card left. Draw.", "draw"),
        step(
            "Go out",
            "With six cards up you are out. The others turn everything up and get one last turn, so go out "
            "when you are ahead. Swap in the joker.",
            "swap 6",
            then="draw; swap 4",
        ),
        step(
            "Add up",
            "The columns are added up, and the lowest total over nine holes wins. One more thing: four of "
            "a rank in your six makes every other player add 10.",
        ),
    ),
)
