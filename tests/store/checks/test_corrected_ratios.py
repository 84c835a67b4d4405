"""Corrected ratios against a known truth, where outlets differ and the model errs more on one side.

`RUNS=4000 pytest -s` prints closer figures.
"""

import math
import os
from itertools import product

import numpy as np
from scipy.special import expit, logit

from spinscope.store.answers.comparison import ratio_by_article
from spinscope.store.answers.figures import Sums
from spinscope.store.answers.ratios import between_outlets, widened
from spinscope.store.checks import estimates
from spinscope.store.checks.estimates import Estimate, covariance_by_outlet, influences, share_right

RUNS = int(os.environ.get("RUNS", "250"))
TRUE_RATIO = 1.5
# Outlets and drawn spans on each side, and the two sides' precisions.
STUDIES = [(5, 50, (0.8, 0.55)), (8, 200, (0.5, 0.8)), (20, 100, (0.85, 0.6))]


def side(draw, name, outlets, rate, precision, size, errors):
    """Each outlet's sums, the share of a sample that holds up, and its covariance with the rate.

    Outlets differ in size, and in their true rate by about 40%. Articles differ in length and rate.
    Wrong flags come with the right ones, at a precision that differs by outlet and article, or come
    with the words, at a rate that differs by outlet.
    """
    outlet = np.repeat(np.arange(outlets), draw.integers(15, 60, outlets))
    words = draw.integers(200, 1500, len(outlet))
    levels = draw.lognormal(0, 0.4, outlets)[outlet] * draw.gamma(1.5, 1 / 1.5, len(outlet))
    unlike = draw.normal(0, 0.5, outlets)[outlet]
    if errors == "with the right ones":
        wrong = levels * (1 / expit(logit(precision) + unlike + draw.normal(0, 0.7, len(outlet))) - 1)
    else:
        wrong = (1 / precision - 1) * np.exp(unlike)
    right = draw.poisson(rate * levels * words / 1000)
    flagged = right + draw.poisson(rate * wrong * words / 1000)
    columns = (np.ones(len(words)), words, words**2, flagged, flagged**2, flagged * words)
    table = np.array([np.bincount(outlet, column) for column in columns]).T.tolist()
    sums = {f"{name}{at}": Sums(*row) for at, row in enumerate(table)}

    article = np.repeat(np.arange(len(words)), flagged)
    is_right = np.arange(len(article)) - (np.cumsum(flagged) - flagged)[article] < right[article]
    sample = draw.permutation(len(article))[:size]
    scores, names = is_right[sample].tolist(), [f"{name}{at}" for at in outlet[article[sample]]]
    influence = influences({name: (one.spans, one.words) for name, one in sums.items()})
    covariance = covariance_by_outlet(scores, [influence[name] for name in names])
    return sums, share_right(scores, article[sample].tolist(), names), covariance


def shares_held(connection, draw, outlets, size, precisions, errors):
    """Of the corrected intervals, and of the plain ones."""
    held = []
    for _ in range(RUNS):
        a, a_share, a_covariance = side(draw, "a", outlets, TRUE_RATIO, precisions[0], size, errors)
        b, b_share, b_covariance = side(draw, "b", outlets, 1, precisions[1], size, errors)
        plain = Estimate(
            *widened(ratio_by_article(connection, a.values(), b.values()), between_outlets(a, b))
        )
        corrected = estimates.corrected(plain, a_share, b_share, a_covariance + b_covariance)
        held.append([one.low <= TRUE_RATIO <= (one.high or math.inf) for one in (corrected, plain)])
    return np.mean(held, axis=0)


def test_corrected_ratios_hold_the_true_ratio(engine):
    found = []
    with engine.connect() as connection:
        for study, errors in product(STUDIES, ("with the right ones", "with the words")):
            corrected, plain = shares_held(connection, np.random.default_rng(1), *study, errors)
            print(f"{study}, wrong flags {errors}: {corrected:.1%} held, and {plain:.1%} uncorrected")
            # With few runs, one study's figure is off by chance.
            assert abs(corrected - 0.95) <= max(0.02, 0.65 / math.sqrt(RUNS)) and plain < 0.9
            found.append(corrected)
    assert 0.93 <= np.mean(found) <= 0.97
