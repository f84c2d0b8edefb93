"""The habits that Bouquet's coach looks for."""

from golfcards.core.coaching import Habit
from golfcards.core.messages import Text
from golfcards.games.bouquet.coach import facts

HABITS = (
    Habit(
        "missed-picks",
        Text("Missing a flower that you could pick"),
        Text(
            "Start each turn with the cards that would raise your score, and count their leaves. You have "
            "two actions, so two leaves may be enough, and a join can bring more than one."
        ),
        (facts.MissesPick,),
    ),
    Habit(
        "open-flowers",
        Text("Leaving a flower for the others to pick"),
        Text(
            "The next player has two actions too, so a card with two or three leaves is within their reach. "
            "Give a card those leaves only if you pick it in the same turn, or spoil it with a cut."
        ),
        (facts.LeavesBud, facts.LeavesWithinATurn, facts.LeavesRiper),
    ),
    Habit(
        "poor-drops",
        Text("Dropping the wrong card"),
        Text(
            "Keep the cards that score together now. Of the rest, keep one that a card still in play would "
            "turn into a pair or a straight, best of all in one colour."
        ),
        (facts.DropLosesPoints, facts.DropLosesGoal),
    ),
    Habit(
        "good-cards",
        Text("Placing a card that your bouquet needs"),
        Text(
            "A card on the table may be picked by anybody, or discarded as a leaf. Place the cards that you "
            "have no use for first, and hold a good one until you have a chance to pick it."
        ),
        (facts.RisksGoodCard,),
    ),
    Habit(
        "spent-cards",
        Text("Running through your hand too fast"),
        Text(
            "Only one action of a turn must place a card. If a second card gains nothing, cut or join "
            "instead: whoever has cards left last gets the table alone."
        ),
        (facts.SpendsCard,),
    ),
)

WITHOUT_HABIT = (facts.BetterMoveAchieves,)
