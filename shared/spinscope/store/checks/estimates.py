"""The statistics of a check: the share that holds up, figures corrected by it, and coders' agreement."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean

_Z_95 = 1.96


@dataclass(frozen=True)
class Estimate:
    """A rate or a ratio, with its 95% interval. Null means that it has no upper bound."""

    value: float | None
    low: float
    high: float | None


@dataclass(frozen=True)
class Share:
    """The share of the answered spans that are right, with its 95% interval."""

    value: float
    low: float
    high: float
    right: int | float
    """A span counts by the share of its coders who said yes, so as a half if two disagree."""
    answered: int


@dataclass(frozen=True)
class Agreement:
    spans: int
    """The spans that at least two coders answered."""
    agreed: int
    alpha: float | None
    """Krippendorff's, for nominal data. Null if all answers are the same, which leaves it undefined."""


_EXACTLY_ONE = Share(1, 1, 1, 0, 0)


def wilson_interval(successes: float, trials: float) -> tuple[float, float]:
    centre = successes + _Z_95**2 / 2
    reach = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    total = trials + _Z_95**2
    return max(0.0, (centre - reach) / total), min(1.0, (centre + reach) / total)


def share_right(
    scores: Sequence[float], stories: Sequence[Hashable], outlets: Sequence[Hashable] = ()
) -> Share | None:
    """Takes each span's score between 0 and 1, its story and, where outlets are the unit, its outlet.

    A model's mistakes come in clusters, so the sample counts as smaller by Kish's design effect.
    """
    if not (size := len(scores)):
        return None
    right = math.fsum(scores)
    # Answers that all agree can't show how they cluster, so each story then counts as one answer.
    by_story = _design_effect(scores, stories) or sum(n**2 for n in Counter(stories).values()) / size
    effective = size / max(by_story, _design_effect(scores, outlets) or 1.0)
    low, high = wilson_interval(right / size * effective, effective)
    return Share(right / size, low, high, int(right) if right.is_integer() else right, size)


def _design_effect(scores: Sequence[float], clusters: Sequence[Hashable]) -> float | None:
    share, count = fmean(scores), len(set(clusters))
    if count < 2 or share in (0, 1):
        return None
    gaps: defaultdict[Hashable, float] = defaultdict(float)
    for cluster, score in zip(clusters, scores, strict=True):
        gaps[cluster] += score - share
    effect = sum(gap**2 for gap in gaps.values()) * count / (count - 1) / (len(scores) * share * (1 - share))
    return max(1.0, effect)


def corrected(flagged: Estimate, a: Share, b: Share = _EXACTLY_ONE, covariance: float = 0) -> Estimate:
    """A rate times its share that holds up, or a ratio times side A's share over side B's.

    `covariance` is that between the logarithms of the figure and of its correction.
    """
    value = flagged.value * a.value / b.value if flagged.value is not None and b.value else None
    # With nothing right on a side there is no logarithm, so each factor is taken at its worst.
    low = flagged.low * a.low / b.high if a.value else 0.0
    high = flagged.high * a.high / b.low if flagged.high and b.value else None
    if value and flagged.value and low:
        below = _reach(a.value / a.low, b.high / b.value)
        low = value / _reach(flagged.value / flagged.low, below, covariance)
    if value and flagged.value and flagged.high:
        above = _reach(a.high / a.value, b.value / b.low)
        high = value * _reach(flagged.high / flagged.value, above, covariance)
    return Estimate(value, low, high)


def _reach(one: float, other: float, covariance: float = 0) -> float:
    """By what factor a product's interval reaches out, from those of its factors (Zou and Donner's MOVER)."""
    first, second = math.log(one) ** 2, math.log(other) ** 2
    # A covariance from few outlets is too uncertain to be allowed to cancel both terms.
    return math.exp(math.sqrt(max(min(first, second), first + second + 2 * _Z_95**2 * covariance)))


def influences(outlets: Mapping[str, tuple[float, float]]) -> dict[str, float]:
    """How far each outlet raises the logarithm of its side's rate, from its spans and words."""
    all_spans, all_words = map(sum, zip(*outlets.values(), strict=True))
    scale = len(outlets) / max(1, len(outlets) - 1)
    return {name: scale * (spans / all_spans - words / all_words) for name, (spans, words) in outlets.items()}


def covariance_by_outlet(scores: Sequence[float], influence: Sequence[float]) -> float:
    """Between the logarithms of a figure and its share that holds up, from each span's outlet's influence.

    It is below 0 where outlets stand out by wrong flags, and above 0 where they do by right ones.
    """
    if not (right := math.fsum(scores)):
        return 0.0
    gaps = (score - right / len(scores) for score in scores)
    return sum(gap * weight for gap, weight in zip(gaps, influence, strict=True)) / right


def agreement(spans: Iterable[Sequence[Hashable]]) -> Agreement | None:
    """Takes the answers that each span got. Returns None if no span got two."""
    if not (paired := [answers for answers in spans if len(answers) > 1]):
        return None
    observed = sum(sum(a != b for a, b in permutations(span, 2)) / (len(span) - 1) for span in paired)
    counts = Counter(answer for span in paired for answer in span)
    total = counts.total()
    expected = (total**2 - sum(count**2 for count in counts.values())) / (total - 1)
    agreed = sum(len(set(span)) == 1 for span in paired)
    return Agreement(len(paired), agreed, 1 - observed / expected if expected else None)
