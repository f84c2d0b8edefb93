"""The ratings that a good round of five holes earns."""

from collections.abc import Sequence

from golfcards.core.messages import Text, Wording
from golfcards.core.par import Ratings

RATED_HOLES = 5
_COMPETITIVE_UNDER, _STRONG_UNDER = 10, 5  # strokes


def rating(scores: Sequence[int]) -> Wording | None:
    """The rating that a round with these scores earns, if any. A bonus does not count toward it."""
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
    Text(
        "Five holes: under {competitive} is competitive, under {strong} strong, and five clears exceptional.",
        competitive=_COMPETITIVE_UNDER,
        strong=_STRONG_UNDER,
    ),
    rating,
)
