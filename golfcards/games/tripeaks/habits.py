"""The habits that TriPeaks' coach looks for."""

from golfcards.core.coaching import Habit
from golfcards.core.messages import Text
from golfcards.games.chain import facts, habits
from golfcards.games.chain.rules import Draw
from golfcards.games.tripeaks.points_facts import ClearAtStake, NextDrawPays, PaysMore, TooShortAChain

_DIGGING = Habit(
    "digging",
    Text("Opening up too little of the peaks"),
    Text(
        "When two cards fit, prefer the one that uncovers more cards, or that holds more of the peaks "
        "shut. Each card that you uncover is another chance to go on without a draw."
    ),
    (facts.UncoversMore, facts.BlocksMore, facts.DigsForNeededCard),
)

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
    _DIGGING,
)

HABITS_FOR_POINTS = (
    Habit(
        "early-draw",
        Text("Drawing when a card should be played"),
        Text(
            "A draw starts your chain again from 1 point. Before you draw, look for a card that carries a "
            "long chain on, or that uncovers others."
        ),
        (PaysMore, NextDrawPays, ClearAtStake, facts.UncoversMore),
        only_if=lambda made, _: made == (Draw(),),
    ),
    Habit(
        "cheap-cards",
        Text("Spending cards on short chains"),
        Text(
            "Two chains of three earn 12 points, and one chain of six earns 21. While the stock lasts, keep "
            "a card that uncovers nothing, if it may link others into a longer chain."
        ),
        (TooShortAChain, NextDrawPays),
        only_if=lambda _, told: not isinstance(told.reason, NextDrawPays) or told.reason.keeps_a_link,
    ),
    habits.SHORT_CHAIN._replace(reasons=(PaysMore,)),
    habits.HARD_CARDS._replace(reasons=(ClearAtStake,)),
    habits.NEXT_DRAW._replace(reasons=(NextDrawPays,)),
    _DIGGING,
)

WITHOUT_HABIT = (facts.BetterOnAverage,)
