"""The habits that Golf Solitaire's coach looks for."""

from golfcards.core.coaching import Habit
from golfcards.core.messages import Text
from golfcards.games.chain import facts, habits

HABITS = (
    habits.EARLY_DRAW,
    habits.SHORT_CHAIN,
    habits.HARD_CARDS,
    habits.NEXT_DRAW,
    Habit(
        "needed-cards",
        Text("Using up a card that others need"),
        Text(
            "A card that fits need not be played. If it links a longer chain, or is one of the last that "
            "other cards can go on, keep it until they can follow it, even if you must draw."
        ),
        (facts.KeepsNeededCard, facts.WaitsToCarry, facts.Strands, facts.KeepsLink),
    ),
    Habit(
        "digging",
        Text("Digging in the wrong column"),
        Text(
            "When two plays look alike, look at what lies under each. Take from the taller column, or from "
            "the one that buries a card which others are waiting for."
        ),
        (facts.BlocksMore, facts.DigsForNeededCard),
    ),
)

WITHOUT_HABIT = (
    facts.BetterOnAverage,
    facts.KeepsLinkToFaceDown,  # No card of the columns lies face down.
)
