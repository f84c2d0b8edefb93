"""What the coach can say about why one move of a chain game is better than another: one class for each cause.

A field `better` or `worse` holds the move's card, or the cards that it plays in a row; for a draw it is None
or empty. A card's `bases` are the ranks that would take it, and `to_come` counts the unseen cards of those.
"""

from golfcards.games.chain.facts.at_once import BlocksMore, ClearsAtOnce, LongerChain, UncoversMore
from golfcards.games.chain.facts.later import (
    BetterOnAverage,
    ChainCanWait,
    KeepsLink,
    KeepsLinkToFaceDown,
    MoreDrawsFit,
    NextDraw,
    SetsUpChain,
)
from golfcards.games.chain.facts.scarcity import (
    DigsForNeededCard,
    KeepsNeededCard,
    Need,
    ShedsHardCard,
    Strands,
    Supply,
    WaitsToCarry,
)

__all__ = [
    "BetterOnAverage",
    "BlocksMore",
    "ChainCanWait",
    "ClearsAtOnce",
    "DigsForNeededCard",
    "KeepsLink",
    "KeepsLinkToFaceDown",
    "KeepsNeededCard",
    "LongerChain",
    "MoreDrawsFit",
    "Need",
    "NextDraw",
    "SetsUpChain",
    "ShedsHardCard",
    "Strands",
    "Supply",
    "UncoversMore",
    "WaitsToCarry",
]
