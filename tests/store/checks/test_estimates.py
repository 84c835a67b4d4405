import math
import random

import pytest
from nltk.metrics.agreement import AnnotationTask

from spinscope.store.checks.estimates import (
    Estimate,
    agreement,
    corrected,
    share_right,
    wilson_interval,
)


def share(right, answered):
    return share_right([number < right for number in range(answered)], range(answered))


def test_the_interval_is_wilsons():
    # Newcombe (1998), Statistics in Medicine 17, table II, method 3.
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_answers_that_go_by_story_or_outlet_count_for_less():
    scores, tens = [number < 20 for number in range(40)], [number // 10 for number in range(40)]
    apart = share(20, 40)
    assert (apart.low, apart.high) == pytest.approx(wilson_interval(20, 40), abs=0.005)
    for together in (share_right(scores, tens), share_right(scores, range(40), tens)):
        assert together.low < 0.15 and together.high > 0.85
    assert share_right(scores, range(40), ["one outlet"] * 40) == apart


def test_a_sample_with_nothing_right_leaves_room_above_zero():
    found = corrected(Estimate(2, 1, 4), share(0, 20))
    assert (found.value, found.low, found.high) == pytest.approx((0, 0, 4 * 0.1611), abs=1e-3)
    first = corrected(Estimate(2, 1, 4), share(0, 20), share(10, 20))
    assert (first.value, first.low) == (0, 0) and 1 < first.high < 3
    second = corrected(Estimate(2, 1, 4), share(10, 20), share(0, 20))
    assert (second.value, second.high) == (None, None) and 1 < second.low < 2


def test_swapping_the_sides_inverts_the_corrected_ratio():
    one = corrected(Estimate(2, 1.25, 4), share(40, 50), share(20, 50))
    other = corrected(Estimate(0.5, 0.25, 0.8), share(20, 50), share(40, 50))
    assert (one.value, one.low, one.high) == pytest.approx((4, 1 / other.high, 1 / other.low))
    unbounded = corrected(Estimate(2, 0, None), share(40, 50), share(20, 50))
    assert (unbounded.value, unbounded.low, unbounded.high) == (4, 0, None)


@pytest.mark.parametrize(("precision", "articles"), [(0.3, 20), (0.6, 1000), (0.9, 40)])
def test_the_corrected_interval_holds_the_true_rate(precision, articles):
    """The measured rate is off by a log-normal error, and each article has a precision of its own."""
    draw, error, runs, held = random.Random(1), 0.15, 1000, 0
    for _ in range(runs):
        rate = math.exp(draw.gauss(0, error))
        own = [draw.betavariate(4 * precision, 4 * (1 - precision)) for _ in range(min(articles, 200))]
        sample = [draw.randrange(len(own)) for _ in range(50)]
        right = share_right([draw.random() < own[article] for article in sample], sample)
        measured = Estimate(rate, rate / math.exp(1.96 * error), rate * math.exp(1.96 * error))
        found = corrected(measured, right)
        held += found.low <= precision <= found.high
    assert 0.93 <= held / runs <= 0.985


def test_alpha_is_that_of_krippendorffs_own_example():
    # "Computing Krippendorff's Alpha-Reliability" (2011): nominal data, four observers, missing values.
    coders = ("123321412...", "1233224125.3", ".3332342251.", "12332441251.")
    found = agreement([value for value in unit if value != "."] for unit in zip(*coders, strict=True))
    assert (found.spans, found.agreed, round(found.alpha, 3)) == (11, 8, 0.743)


@pytest.mark.parametrize("seed", range(20))
def test_alpha_is_nltks(seed):
    draw = random.Random(seed)
    labels, coders = "abcd"[: draw.randint(2, 4)], range(draw.randint(2, 4))
    spans = [
        {
            coder: truth if draw.random() < 0.6 else draw.choice(labels)
            for coder in coders
            if draw.random() < 0.8
        }
        for truth in draw.choices(labels, k=40)
    ]
    triples = [(coder, number, label) for number, span in enumerate(spans) for coder, label in span.items()]
    assert agreement(list(span.values()) for span in spans).alpha == pytest.approx(
        AnnotationTask(triples).alpha()
    )


def test_alpha_is_undefined_without_two_answers_or_without_any_variety():
    assert agreement([[True], [False], []]) is None
    assert agreement([[True, True], [True, True]]).alpha is None
