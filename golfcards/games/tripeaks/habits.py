"""The habits that TriPeaks' coach looks for."""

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
        Text("Playing a useful link too soon"),
        Text(
            "A card that fits need not be played. If it uncovers nothing and nothing can follow it, think "
            "of keeping it: it may link a longer chain once more of the peaks is open."
        ),
        (
            facts.KeepsNeededCard,
            facts.WaitsToCarry,
            facts.Strands,
            facts.KeepsLink,
            facts.KeepsLinkToFaceDown,
        ),
    ),
    Habit(
        "digging",
        Text("Opening up too little of the peaks"),
        Text(
            "When two cards fit, prefer the one that uncovers more cards, or that holds more of the peaks "
            "shut. Each card that you uncover is another chance to go on without a draw."
        ),
        (facts.UncoversMore, facts.BlocksMore, facts.DigsForNeededCard),
    ),
)

WITHOUT_HABIT = (facts.BetterOnAverage,)
