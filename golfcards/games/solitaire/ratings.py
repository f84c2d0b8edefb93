"""The words for a good round."""

from collections.abc import Sequence

from golfcards.core.messages import Text
from golfcards.core.par import Ratings

RATED_HOLES = 5
_COMPETITIVE_UNDER, _STRONG_UNDER = 10, 5  # strokes


def rating(scores: Sequence[int]) -> Text | None:
    """The title that a good round of five holes earns. A bonus does not count toward it."""
    if len(scores) != RATED_HOLES:
        return None
    strokes = sum(max(each, 0) for each in scores)
    if strokes == 0:
        return Text("Exceptional round")
    if strokes < _STRONG_UNDER:
        return Text("Strong round")
    return Text("Competitive round") if strokes < _COMPETITIVE_UNDER else None


RATINGS = Ratings(
    RATED_HOLES,
    f"Five holes: under {_COMPETITIVE_UNDER} is competitive, under {_STRONG_UNDER} strong, "
    "and five clears exceptional.",
    rating,
)
