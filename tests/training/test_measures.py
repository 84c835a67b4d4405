import pytest

from spinscope.training.corpus import Label, read_corpus, read_labels
from spinscope.training.scoring.measures import (
    calibration_error,
    fragment_score,
    reliability,
    resampled_difference,
    span_score,
    technique_score,
)
from tests.support.data import data_path


def test_the_scorers_reproduce_the_reference_cases():
    dev = read_corpus(data_path("ptc"), "dev")

    def case(task):
        return read_labels(data_path("scorer-cases") / f"{task}.tsv", dev.texts, techniques=task != "si")

    assert span_score(case("si"), dev.labels) == pytest.approx((0.710345, 0.626672, 0.819805), abs=1e-6)
    assert technique_score(case("tc"), dev.labels) == pytest.approx(0.680151, abs=1e-6)
    assert fragment_score(case("flc"), dev.labels).f1 == pytest.approx(0.507485, abs=1e-6)


def test_overlapping_spans_merge_and_touching_ones_do_not():
    gold = [Label("1", 0, 10)]
    assert span_score([Label("1", 0, 6), Label("1", 5, 20)], gold).precision == 0.5
    assert span_score([Label("1", 0, 10), Label("1", 10, 40)], gold).precision == 0.5
    assert span_score([], gold).f1 == 0


def test_calibration_error_weighs_each_band_by_its_size():
    bins = reliability([(0.95, 1)] * 3 + [(0.25, 1)])
    assert calibration_error(bins) == pytest.approx((3 * 0.05 + 0.75) / 4)


def test_the_interval_resamples_articles_and_not_spans():
    gold = [Label(str(article), span, span + 1, 0) for article in range(10) for span in range(50)]
    one_article_wrong = [label._replace(technique=int(label.article == "0")) for label in gold]
    low, high = resampled_difference(gold, one_article_wrong, gold)
    assert low == 0
    assert high == pytest.approx(0.3)


@pytest.mark.parametrize(("task", "score"), [("si", span_score), ("flc", fragment_score)])
def test_the_interval_of_a_gain_in_spans_is_exact_where_all_articles_are_alike(task, score):
    gold, ours, theirs = (
        [Label(str(article), *span) for article in range(9) for span in spans]
        for spans in ([(0, 10, 1), (20, 30, 2)], [(0, 8, 1), (20, 40, 3)], [(5, 25, 2)])
    )
    gain = score(ours, gold).f1 - score(theirs, gold).f1
    assert resampled_difference(ours, theirs, gold, task) == pytest.approx((gain, gain))
