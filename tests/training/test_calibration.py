import shutil

import numpy as np
import pytest

from spinscope.core.settings import Settings
from spinscope.detect import Detector
from spinscope.detect.bundle import CLASSIFIER, Manifest, open_bundle, write_bundle
from spinscope.detect.format1.bundle import Schedule
from spinscope.training import completion
from spinscope.training.calibration import calibrate, weigh_sources
from spinscope.training.completion import complete_bundle
from spinscope.training.corpus import Corpus, Label, read_corpus
from spinscope.training.loop import Workspace
from spinscope.training.scoring.evaluation import Evaluation
from tests.support.labelled import write_corpus
from tests.support.texts import RANT, REPORT


def load(bundle):
    return Detector(bundle, "cpu", Settings().cache)


@pytest.fixture
def fast(tmp_path):
    return load(open_bundle(shutil.copytree(open_bundle("fast").folder, tmp_path / "fast")))


def test_a_span_that_is_listed_twice_has_half_of_each_technique():
    labels = [Label("1", 0, 5, 0), Label("1", 0, 5, 3), Label("1", 6, 12, 1)]
    only = Corpus({"1": RANT}, labels).given_spans()
    assert only.by_article == {"1": [(0, 5), (6, 12)]}
    assert only.techniques[:, :4].tolist() == [[0.5, 0, 0, 0.5], [0, 1, 0, 0]]


def test_a_found_span_has_the_technique_of_the_label_most_like_it():
    corpus = Corpus({"1": RANT}, [Label("1", 0, 40, 3), Label("1", 6, 12, 1)])
    found = corpus.found_spans({"1": [(6, 13), (50, 60)]})
    assert found.techniques.sum(axis=1).tolist() == [1, 0]
    assert found.techniques[0, 1] == 1


def test_spans_of_unknown_technique_do_not_move_a_fit():
    # Nine in ten are right, so the likeliest weight is the log odds of that.
    logits = np.tile(np.float32([1, 0]), (2_000, 1))
    wanted = np.repeat(np.float32([[1, 0], [0, 1], [0, 0]]), [900, 100, 1_000], axis=0)
    assert weigh_sources([logits], wanted, [0.7], pull=0) == pytest.approx([np.log(9)], abs=0.01)


def test_scores_fall_where_the_labels_disagree(fast):
    texts = dict.fromkeys(map(str, range(20)), RANT)
    found = Evaluation(fast, Corpus(texts, [])).found
    corpus = Corpus(texts, [label._replace(technique=13) for label in found if int(label.article) % 2])
    before = Evaluation(fast, corpus).task_scores()
    after = Evaluation(load(calibrate(fast, corpus)), corpus).task_scores()
    assert after["si_recall"] > 0.5
    for name in ("ece_span", "ece_found", "ece_given"):
        assert after[name] < before[name] / 2


def test_one_label_changes_the_decoder_little(fast):
    before = fast.bundle.manifest.decoding
    after = calibrate(fast, Corpus({"1": REPORT}, [Label("1", 0, 7, 0)])).manifest.decoding
    assert after.threshold == pytest.approx(before.threshold, abs=0.01)
    assert after.match == pytest.approx(before.match, abs=0.2)


def test_a_completed_bundle_names_the_techniques_that_its_classifier_learnt(tiny_model, tmp_path):
    data, tiny = write_corpus(tmp_path / "data"), open_bundle(tiny_model)
    corpus, schedule = read_corpus(data, "train"), Schedule(epochs=20, learning_rate=0.02)
    bare = write_bundle(tmp_path / "out", Manifest(name="new", cut=1, window=128), {}, tiny.encoder_folder)
    assert Evaluation(load(bare), read_corpus(data, "dev")).task_scores()["tc"] < 0.5
    _, held_out = corpus.split(0.3)
    bundle = complete_bundle(bare, corpus, held_out, schedule, Workspace(tmp_path / "work", "cpu", 1))
    assert open_bundle(bundle.folder).has(CLASSIFIER)
    assert Evaluation(load(bundle), read_corpus(data, "dev")).task_scores()["tc"] == 1


def test_the_shipped_bundles_are_made_again_with_scores_that_decide_their_rates(tmp_path, monkeypatch):
    monkeypatch.setattr("spinscope.training.corpus._ENOUGH_OF_A_TECHNIQUE", 4)
    data, out = write_corpus(tmp_path / "data", [("train", 6), ("dev", 4)]), tmp_path / "out"
    monkeypatch.setattr("sys.argv", ["completion", str(data), str(tmp_path / "work"), str(out)])
    completion.main()
    for name in ("fast", "accurate"):
        bundle = open_bundle(out / name)
        assert bundle.has(CLASSIFIER) == (name == "accurate")
        assert "loaded_language" in bundle.manifest.measurable
        assert bundle.manifest.measurable <= {"loaded_language", "name_calling", "fear"}
        assert bundle.manifest.technique_scores["tc_name_calling"] > 0
