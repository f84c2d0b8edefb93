"""The habits that a player can have in any chain game. Each game lists them with its own."""

from golfcards.core.coaching import Habit
from golfcards.core.messages import Text
from golfcards.games.chain import facts
from golfcards.games.chain.rules import Draw

# It must come first in a game's list: the other habits are about playing the wrong card.
EARLY_DRAW = Habit(
    "early-draw",
    Text("Drawing when a card should be played"),
    Text(
        "Look along all the uncovered cards before you draw, one rank up and one down. Play a card that "
        "fits, unless you can say which other cards will need it later."
    ),
    (
        facts.ClearsAtOnce,
        facts.LongerChain,
        facts.UncoversMore,
        facts.ShedsHardCard,
        facts.DigsForNeededCard,
        facts.SetsUpChain,
        facts.MoreDrawsFit,
        facts.Strands,
    ),
    only_if=lambda made, _: made == (Draw(),),
)
SHORT_CHAIN = Habit(
    "short-chain",
    Text("Starting the shorter chain"),
    Text(
        "When two cards fit, follow each chain to its end before you touch either. Count the cards that "
        "you uncover on the way, and remember that a chain can turn round: 7–8–7–6."
    ),
    (facts.ClearsAtOnce, facts.LongerChain),
)
HARD_CARDS = Habit(
    "hard-cards",
    Text("Leaving hard cards for later"),
    Text(
        "A card is hard to play once most of the cards that it could go on are gone. When you have a "
        "choice, play the hard card now: the easy one is likelier to get another chance."
    ),
    (facts.ShedsHardCard, facts.ChainCanWait, facts.Strands),
    # A card may also be stranded by using up one that it needs, which is another habit.
    only_if=lambda _, told: not (isinstance(told.reason, facts.Strands) and told.reason.base),
)
NEXT_DRAW = Habit(
    "next-draw",
    Text("Leaving little for the next draw"),
    Text(
        "Picture the table as your chain will leave it. Try to leave uncovered cards of neighbouring "
        "ranks, such as 5, 6 and 7, so that one draw can take them all."
    ),
    (facts.SetsUpChain, facts.MoreDrawsFit),
)
