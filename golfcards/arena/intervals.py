"""95% confidence intervals for the results of contests between bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance

_Z = 1.959964
_FIRST_T = (12.706, 4.303, 3.182, 2.776)


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% confidence interval. With only one observation, `low` and `high` are None."""

    mean: float
    low: float | None = None
    high: float | None = None


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t distribution, for this many degrees of freedom.

    The first few values come from a table, and the rest from a series that is accurate to 0.01.
    """
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def mean_of(values: Sequence[float]) -> Estimate:
    mean, size = fmean(values), len(values)
    if size < 2:
        return Estimate(mean)
    margin = _student(size - 1) * sqrt(variance(values) / size)
    return Estimate(mean, mean - margin, mean + margin)


def share_of(values: Sequence[float]) -> Estimate:
    """The mean of values from 0 to 1, such as wins, with Wilson's 95% confidence interval.

    Wilson's interval stays between 0 and 1, and does not shrink to a point even when every value is 1.
    """
    mean, size = fmean(values), len(values)
    if size < 2:
        return Estimate(mean)
    spread = variance(values)
    # As many coin tosses as would vary this much.
    trials = size * mean * (1 - mean) / spread if spread > 1e-12 else size
    weight = _student(size - 1) ** 2 / trials
    centre = (mean + weight / 2) / (1 + weight)
    margin = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Estimate(mean, max(min(centre - margin, mean), 0.0), min(max(centre + margin, mean), 1.0))
