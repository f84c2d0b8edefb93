"""TriPeaks' options."""

from dataclasses import dataclass

from golfcards.core.messages import Text
from golfcards.core.options import MAX_HOLES, count, option
from golfcards.games.chain import options as chain


@dataclass(frozen=True)
class Options(chain.Options):
    holes: int = count(Text("Holes"), 5, 1, MAX_HOLES, Text("Deals in a round. The strokes add up."))
    rules: str = chain.kings_option("wrap", "standard")
    peaks: str = option(
        Text("Peaks"),
        "hidden",
        {
            "hidden": (Text("Face down"), Text("A card turns up once nothing covers it.")),
            "open": (Text("Face up"), Text("Every card of the peaks is face up.")),
        },
    )
    bonus: str = chain.bonus_option()
