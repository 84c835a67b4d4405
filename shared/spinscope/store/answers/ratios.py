"""The 95% interval of a ratio of two rates, where outlets or events are the unit. It needs no database.

With the article as the unit, the SQL function `exact_ratio` gives it.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import stdtrit

from spinscope.store.answers.figures import Sums

Floats = NDArray[np.float64]
Interval = tuple[float | None, float | None, float | None]
"""A ratio and its two ends. None is undefined or unbounded."""


class _Spread(NamedTuple):
    """The spread of values that are each seen with some noise."""

    between: float
    """The variance of the true values."""
    mean: float
    scale: float
    """Below 1 if the values agree even better than their noise allows (Hartung and Knapp)."""
    freedom: float


_NO_SPREAD = _Spread(0, 1, 1, 1e6)


class _Term(NamedTuple):
    """A term of the variance of the ratio's logarithm: `weight` times the spread's variance, and noise."""

    spread: _Spread
    weight: float
    noise: float
    scale: float = 1


class _Outlets:
    """A side's outlets, in the order of `names`. Levels and noise are relative to the side's own rate."""

    def __init__(self, outlets: Mapping[str, Sums], names: Sequence[str]) -> None:
        table = np.array([outlets.get(name, Sums(0, 0, 0, 0, 0, 0)) for name in names], dtype=float)
        articles, words, word_squares, spans, squares, products = table.T
        self.has = has = words > 0
        self.shares = words / words.sum()
        rates, several = spans / np.where(has, words, 1), articles > 1
        residuals = (squares - 2 * rates * products + rates**2 * word_squares) * articles
        dispersion = (residuals[several] / (articles[several] - 1)).sum() / max(spans[several].sum(), 1)
        expected = max(spans.sum(), 1) * np.where(has, self.shares, 1)
        self.levels = spans / expected
        self.noise = max(1, dispersion) / expected * bool(spans.any())
        self.spread = _spread(self.levels[has], self.noise[has])
        if self.spread:
            # One large and heated outlet raises the side's rate, beside which the rest would look alike.
            typical = min(1, self.spread.mean)
            self.spread = self.spread._replace(between=self.spread.between / typical**2)


def between_outlets(
    a: Mapping[str, Sums],
    b: Mapping[str, Sums],
    copies: tuple[float, float] = (1, 1),
    fixed: tuple[bool, bool] = (False, False),
) -> float:
    """Half the width of the interval of the ratio's logarithm, if each side's outlets are a sample.

    Each outlet has a level of its own, which its articles show with some noise. The variance has a term for
    each side's levels. Where outlets are on both sides their levels cancel, and a third term has the
    differences between their two rates. A side with one outlet is taken to vary as the other side does,
    unless it is `fixed`: then the question is about that very outlet.
    `copies` are the factors by which shared stories raise each side's noise.
    """
    names = sorted(a.keys() | b.keys())
    one, other = sides = _Outlets(a, names), _Outlets(b, names)
    both = one.has & other.has
    gaps = (
        one.spread
        and other.spread
        and _spread((one.levels - other.levels)[both], (one.noise + other.noise)[both])
    )
    shared = np.minimum(one.shares, other.shares) * bool(gaps)
    terms = []
    for side, opposite, factor, is_fixed in zip(sides, sides[::-1], copies, fixed, strict=True):
        apart = side.shares - shared
        spread = side.spread or (None if is_fixed else opposite.spread) or _NO_SPREAD
        terms.append(
            _Term(
                spread, apart @ apart, (apart * side.shares) @ side.noise, (side.spread or _NO_SPREAD).scale
            )
        )
        terms.append(_Term(_NO_SPREAD, 0, (factor - 1) * side.shares**2 @ side.noise))
    if gaps:
        noise = shared @ (one.shares * one.noise + other.shares * other.noise)
        terms.append(_Term(gaps, one.shares @ other.shares, noise, gaps.scale))
    variances = [scale * (weight * spread.between + noise) for spread, weight, noise, scale in terms]
    # A few outlets may agree by chance, and then seem to add no doubt. So the degrees of freedom are also
    # worked out as if both sides varied alike.
    spreads = [side.spread for side in sides if side.spread] or [_NO_SPREAD]
    pooled = np.average([one.between for one in spreads], weights=[one.freedom for one in spreads])
    alike = [
        weight * (pooled if spread in spreads else spread.between) + noise
        for spread, weight, noise, _ in terms
    ]
    freedom = min(_freedom(terms, variances), _freedom(terms, alike))
    return float(stdtrit(freedom, 0.975)) * math.sqrt(sum(variances))


def widened(interval: Interval, margin: float) -> Interval:
    """Widens it to at least this margin on the log scale. Without a ratio, its one end moves out by that."""
    ratio, low, high = interval
    factor = math.exp(min(margin, 50))
    if not ratio:
        return ratio, low and low / factor, high and high * factor
    return ratio, low and min(low, ratio / factor), high and max(high, ratio * factor)


def _freedom(terms: Sequence[_Term], variances: Sequence[float]) -> float:
    """By Welch and Satterthwaite's formula. Terms that rest on one estimate err together."""
    together: defaultdict[_Spread, float] = defaultdict(float)
    for term, variance in zip(terms, variances, strict=True):
        together[term.spread] += variance
    doubt = sum(variance**2 / spread.freedom for spread, variance in together.items())
    return sum(variances) ** 2 / doubt if doubt else _NO_SPREAD.freedom


def _spread(values: Floats, noise: Floats) -> _Spread | None:
    """By Paule and Mandel's estimator. None if there are too few values, or no spans, to tell."""
    if len(values) < 2 or not noise.all():
        return None
    freedom = len(values) - 1

    def mean(between: float) -> float:
        return float(values @ (1 / (between + noise)) / (1 / (between + noise)).sum())

    def misfit(between: float) -> float:
        return float(((values - mean(between)) ** 2 / (between + noise)).sum() / freedom)

    between = brentq(lambda guess: misfit(guess) - 1, 0, 2 * values.var(ddof=1)) if misfit(0) > 1 else 0
    return _Spread(between, mean(between), misfit(between), freedom)


def paired_ratio(pairs: Sequence[tuple[int, int, int, int]]) -> Interval:
    """The first rate over the second, with its 95% interval.

    Each pair is one event's spans and words in the first selection, then in the second.
    This is Mantel and Haenszel's ratio, which gives an event the same weight on both sides. A ratio of
    sums would still count against whoever wrote more about the heated events. The event is the unit.
    """
    shared = [(a, v, b, w) for a, v, b, w in pairs if v and w]
    terms = [(a * w / (v + w), b * v / (v + w)) for a, v, b, w in shared]
    first, second = sum(term for term, _ in terms), sum(term for _, term in terms)
    ratio = first / second if second else None
    if not ratio or sum(1 for a, b in terms if a or b) < 2:
        return ratio, None, None
    # A large event pulls the ratio towards itself, and so leaves fewer degrees of freedom.
    shares = [((a / first + b / second) / 2, a / first - b / second) for a, b in terms]
    between_events = sum(gap**2 / (1 - share) for share, gap in shares)
    freedom = max(1, 1 / sum(share**2 for share, _ in shares) - 1)
    # A few events may agree by chance. The spans' own count allows no narrower interval than this.
    within_events = sum((a + b) * v * w / (v + w) ** 2 for a, v, b, w in shared) / (first * second)
    margin = float(stdtrit(freedom, 0.975)) * math.sqrt(max(between_events, within_events))
    return ratio, ratio * math.exp(-margin), ratio * math.exp(margin)
