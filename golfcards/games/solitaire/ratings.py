"""The words of praise, such as "Strong round", that a low total over five holes earns."""

from collections.abc import Sequence

from golfcards.core.messages import Text, Wording
from golfcards.core.par import Ratings

RATED_HOLES = 5
_COMPETITIVE_UNDER, _STRONG_UNDER = 10, 5  # strokes


def rating(scores: Sequence[int]) -> Wording | None:
    """The praise that these hole scores earn, such as "Strong round", or None if they earn none.

    A score that a bonus has taken below 0 counts as 0.
    """
    if len(scores) != RATED_HOLES:
        return None
    strokes = sum(max(each, 0) for each in scores)
    if strokes == 0:
        return Text("Exceptional round")
    if strokes < _STRONG_UNDER:
        return Text("Strong round")
    return Text("Competitive round") if strokes < _COMPETITIVE_UNDER else None


RATINGS = Ratings(
    Text(
        "Five holes: under {competitive} is competitive, under {strong} strong, and five clears exceptional.",
        competitive=_COMPETITIVE_UNDER,
        strong=_STRONG_UNDER,
    ),
    rating,
)
