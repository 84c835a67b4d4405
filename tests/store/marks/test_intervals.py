import math
import random

import pytest

from spinscope.store.marks.checks import Estimate, corrected, share_right
from spinscope.store.marks.verdicts import wilson_interval


def test_the_interval_is_wilsons():
    # Newcombe (1998), Statistics in Medicine 17, table II, method 3.
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_answers_that_go_by_article_count_for_less():
    apart = share_right((str(number), number < 20) for number in range(40))
    together = share_right((str(number // 10), number < 20) for number in range(40))
    assert (apart.low, apart.high) == pytest.approx(wilson_interval(20, 40), abs=0.005)
    assert together.low < 0.15 and together.high > 0.85


def test_a_sample_with_nothing_right_leaves_room_above_zero():
    found = corrected(Estimate(2, 1, 4), share_right((str(number), False) for number in range(20)))
    assert (found.value, found.low, found.high) == pytest.approx((0, 0, 4 * 0.1611), abs=1e-3)


@pytest.mark.parametrize(("precision", "articles"), [(0.3, 20), (0.6, 1000), (0.9, 40)])
def test_the_corrected_interval_holds_the_true_rate(precision, articles):
    """The measured rate is off by a log-normal error, and each article has a precision of its own."""
    draw, error, runs, held = random.Random(1), 0.15, 1000, 0
    for _ in range(runs):
        rate = math.exp(draw.gauss(0, error))
        own = [draw.betavariate(4 * precision, 4 * (1 - precision)) for _ in range(min(articles, 200))]
        sample = [draw.randrange(len(own)) for _ in range(50)]
        share = share_right((str(article), draw.random() < own[article]) for article in sample)
        found = corrected(Estimate(rate, rate / math.exp(1.96 * error), rate * math.exp(1.96 * error)), share)
        held += found.low <= precision <= found.high
    assert 0.93 <= held / runs <= 0.985
