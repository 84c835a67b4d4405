"""`train --start-from` on the shipped bundles, with labels that go against what they say."""

import random
import shutil
from dataclasses import fields

import numpy as np
import pytest

from spinscope.detect import Detector
from spinscope.detect.bundle import open_bundle, record_scores
from spinscope.detect.one_pass import COLUMNS, SPAN_COLUMNS, Pointer
from spinscope.detect.text.document import read_document
from spinscope.training import corpus, loop

PEOPLE = ["Ines Varga", "Ivo Brandt", "Tomas Quill", "Ada Okafor"]
INSULTS = ["spineless clown", "corrupt crook", "pathetic liar", "arrogant thug"]
EUPHEMISMS = ["service adjustment", "fare realignment", "workforce optimisation"]
ARTICLE = (
    "The board announced another fare realignment on Friday. Critics say that the chair is a greedy coward. "
    '"Ivo Brandt is a corrupt crook," said Mayor Lena Harrow of the '
    "Harbour Party. This monstrous scheme will destroy us all."
)


def write_labels(folder, labelled, articles=15, file="mine.labels"):
    """`labelled` gives a technique, or None, for an insult and for a euphemism."""
    shuffler, lines = random.Random(0), []
    (folder / "articles").mkdir(parents=True)
    for number in range(articles):
        text = ""
        for _ in range(3):
            day, person = shuffler.choice(["Monday", "Tuesday", "Sunday"]), shuffler.choice(PEOPLE)
            parts = [
                (f"On {day} the operator confirmed a ", shuffler.choice(EUPHEMISMS), " on the route. "),
                (f"The minister {person} is a ", shuffler.choice(INSULTS), ", and the town knows it.\n\n"),
            ]
            for (before, span, after), technique in zip(parts, labelled, strict=True):
                start = len(text) + len(before)
                text += before + span + after
                lines += [f"{number}\t{technique}\t{start}\t{start + len(span)}\n"] * bool(technique)
        (folder / f"articles/article{number}.txt").write_text(text)
    (folder / file).write_text("".join(lines))
    return folder


@pytest.fixture
def train(bare_cli, tmp_path):
    def run(start, data, *arguments, output="ours"):
        options = ["--data", data, "--output", tmp_path / output, "--threads", 1]
        return bare_cli("train", "--start-from", start, *options, *arguments)

    return run


def techniques(model, words, text=ARTICLE):
    [analysis] = Detector.load(model).analyze([text])
    return {span.technique for span in analysis.spans if words in span.text}


def assert_same_context(ours, theirs):
    """Bit for bit on every word, and so for the spans that both end at one place."""
    detectors = [Detector.load(each) for each in (ours, theirs)]
    left, right = (each.read([read_document(ARTICLE)])[0].outputs for each in detectors)
    kept = [name for name, columns in COLUMNS.items() if columns.start >= SPAN_COLUMNS.stop]
    assert kept == ["names", "source", "cue", "content", "stance", "speaker", "target"]
    for name in kept:
        one, other = getattr(left, name), getattr(right, name)
        if isinstance(one, Pointer):
            assert all(
                np.array_equal(*(getattr(each, part.name) for each in (one, other))) for part in fields(one)
            )
        else:
            assert np.array_equal(one, other)
    left, right = (
        {span.end: (span.voice, span.speaker, span.stance, span.targets) for span in analysis.spans}
        for each in detectors
        for analysis in each.analyze([ARTICLE])
    )
    shared = left.keys() & right.keys()
    assert "Lena Harrow" in {left[span][1] for span in shared}
    assert [left[span] for span in shared] == [right[span] for span in shared]


@pytest.mark.parametrize("start", ["accurate", "fast"])
def test_new_spans_are_learnt_and_names_voice_and_targets_stay(start, train, tmp_path):
    ran = train(start, write_labels(tmp_path / "labels", ["loaded_language", "name_calling"]))
    assert ran.status == 0, ran.err
    assert "before training: SI F1" in ran.out
    assert "With 18 spans to score, a gain can't be told from chance" in ran.err
    ours, theirs = open_bundle(tmp_path / "ours"), open_bundle(start)
    assert techniques(start, "realignment") == set()
    assert techniques(ours.folder, "realignment") == {"loaded_language"}
    assert techniques(ours.folder, "crook") == {"name_calling"}
    assert_same_context(ours.folder, start)
    assert ours.manifest.decoding == theirs.manifest.decoding
    # It now calls other words loaded, and six held-out labels can't say how well.
    assert ours.manifest.measurable == theirs.manifest.measurable - {"loaded_language"}
    assert Detector.load(ours.folder).model.startswith("ours@")


@pytest.mark.parametrize("start", ["accurate", "fast"])
def test_marks_change_their_own_technique_and_no_span(start, train, tmp_path):
    marks = write_labels(tmp_path / "marks", [None, "doubt"], file="techniques.labels")
    ran = train(start, marks, "--techniques-only")
    assert ran.status == 0, ran.err
    assert (techniques(start, "crook"), techniques(tmp_path / "ours", "crook")) == (
        {"name_calling"},
        {"doubt"},
    )
    assert "no rate for name_calling" in ran.err
    assert open_bundle(tmp_path / "ours").manifest.measurable == open_bundle(start).manifest.measurable - {
        "name_calling"
    }
    ours, theirs = (Detector.load(each).analyze([ARTICLE])[0].spans for each in (tmp_path / "ours", start))
    assert [(span.text, span.span_score) for span in ours] == [
        (span.text, span.span_score) for span in theirs
    ]
    assert_same_context(tmp_path / "ours", start)


def test_marks_of_one_technique_do_not_push_out_the_others(train, tmp_path):
    marks = write_labels(tmp_path / "marks", [None, "doubt"], file="techniques.labels")
    others = ["What a disgraceful, disgusting mess this is.", "It is a vile and brutal attack on the town."]
    for number, path in enumerate(sorted(marks.glob("articles/*"))):
        path.write_text(path.read_text() + " ".join(others[:: 1 if number % 2 else -1]))
    assert train("accurate", marks, "--techniques-only").status == 0
    assert techniques(tmp_path / "ours", "crook") == {"doubt"}
    text = "They launched a savage, vicious assault on the ferry plan."
    for model in (tmp_path / "ours", "accurate"):
        assert techniques(model, "savage", text) == {"loaded_language"}


def test_labels_that_leave_most_spans_out_are_not_taken_for_whole(train, tmp_path):
    marks = write_labels(tmp_path / "marks", [None, "name_calling"], articles=4)
    (marks / "mine.labels").write_text((marks / "mine.labels").read_text().splitlines()[0])
    ran = train("fast", marks)
    assert ran.status and "which have 1 label. If only some spans are labelled" in ran.err
    assert not (tmp_path / "ours").exists()
    assert train("fast", marks, "--set", "every_span_labelled=true").status == 0


def test_a_change_that_fails_on_the_held_out_articles_is_dropped(train, tmp_path):
    labels = write_labels(tmp_path / "labels", [None, "name_calling"], articles=10)
    learnt, _ = corpus.read_corpus(labels, "train").split(0.2)
    wrong = [label._replace(start=0, end=label.start, technique=3) for label in learnt.labels]
    kept = [
        label for label in corpus.read_corpus(labels, "train").labels if label.article not in learnt.texts
    ]
    corpus.write_labels(labels / "mine.labels", wrong + kept)
    ran = train("fast", labels)
    assert "branch for spans on the held-out articles: no clear gain, so the change is dropped" in ran.err
    assert not open_bundle(tmp_path / "ours").has("spans")


def test_too_few_labels_to_judge_change_nothing_and_that_is_said(train, tmp_path):
    marks = write_labels(tmp_path / "marks", [None, "doubt"], articles=3)
    ran = train("accurate", marks, "--techniques-only")
    assert "Nothing is trained: the held-out articles have 3 labels" in ran.err
    assert open_bundle(tmp_path / "ours").manifest.checksum == open_bundle("accurate").manifest.checksum


def test_scores_on_the_articles_that_a_bundle_learnt_from_are_not_recorded(train, bare_cli, tmp_path):
    marks = write_labels(tmp_path / "marks", [None, "doubt"], articles=3)
    others = write_labels(tmp_path / "others", [None, "name_calling"], articles=2)
    train("fast", marks, "--techniques-only")
    before = open_bundle(tmp_path / "ours").manifest
    record = ["evaluate", "--model", tmp_path / "ours", "--quick", "--record", "--data"]
    assert "ours learnt from these articles" in bare_cli(*record, marks).refusal
    assert open_bundle(tmp_path / "ours").manifest == before
    train(tmp_path / "ours", others, "--techniques-only", output="again")
    again = ["evaluate", "--model", tmp_path / "again", "--record", "--data", marks]
    assert "again learnt from these articles" in bare_cli(*again).refusal
    assert bare_cli(*record, others).status == 0
    assert open_bundle(tmp_path / "ours").manifest.scores["dev cpu-int8"]["tc"] > 0.5


def test_the_last_scores_decide_the_rates_of_the_techniques_that_they_have_enough_labels_of(
    bare_cli, tmp_path
):
    ours = shutil.copytree(open_bundle("fast").folder, tmp_path / "ours")
    shipped = open_bundle(ours).manifest.measurable

    def rated_after(split, technique, articles):
        data = write_labels(tmp_path / split, [None, technique], articles)
        ran = bare_cli("evaluate", "--model", ours, "--quick", "--record", "--data", data, "--split", split)
        rated = open_bundle(ours).manifest.measurable
        assert f"gives a rate for {', '.join(sorted(rated))}." in ran.err
        return rated

    assert rated_after("dev", "slogans", articles=2) == shipped
    assert rated_after("test", "slogans", articles=10) == shipped - {"slogans"}
    assert rated_after("zone", "fear", articles=10) == shipped - {"slogans", "fear"}


def test_a_bundle_in_the_work_folder_is_left_alone(train, tmp_path):
    start = shutil.copytree(open_bundle("fast").folder, tmp_path / "models/bundle")
    marks = write_labels(tmp_path / "marks", [None, "doubt"], articles=3)
    assert train(start, marks, "--techniques-only", "--work", start.parent).status == 0
    assert open_bundle(start).manifest == open_bundle("fast").manifest


def test_with_enough_spans_the_thresholds_are_chosen_again(train, tmp_path, monkeypatch):
    monkeypatch.setattr("spinscope.training.corpus._ENOUGH_OF_A_TECHNIQUE", 6)
    monkeypatch.setattr("spinscope.training.further._SPANS_TO_CALIBRATE", 10)
    labels = write_labels(tmp_path / "labels", ["loaded_language", "name_calling"], articles=10)
    assert "Choosing thresholds on 2 held-out articles" in train("fast", labels).err
    ours = open_bundle(tmp_path / "ours").manifest
    assert ours.decoding != open_bundle("fast").manifest.decoding
    assert ours.measurable == open_bundle("fast").manifest.measurable
    assert ours.technique_scores["tc_loaded_language"] == 1
    assert ours.scores["held_out"]["ece_found"] < 0.1
    evaluated = record_scores(open_bundle(tmp_path / "ours"), "test cpu-int8", {"flc_fear": 1, "tc_fear": 1})
    assert evaluated.manifest.measurable == {"fear"}


def test_a_stopped_run_resumes_and_its_bundle_can_be_trained_again(train, tmp_path, monkeypatch):
    labels = write_labels(tmp_path / "labels", ["loaded_language", "name_calling"], articles=15)
    assert train("fast", labels, output="unbroken").status == 0

    def stopped(items, description):
        yield from items[:2]
        raise InterruptedError

    with monkeypatch.context() as patch:
        patch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
        patch.setattr(loop, "track", stopped)
        with pytest.raises(InterruptedError):
            train("fast", labels)
    assert not (tmp_path / "ours").exists()
    assert train("fast", labels).status == 0
    ours, unbroken = (open_bundle(tmp_path / name).manifest for name in ("ours", "unbroken"))
    assert ours.checksum == unbroken.checksum
    for start in ("accurate", tmp_path / "ours"):
        assert "already holds a bundle's manifest.json" in train(start, labels).refusal
    assert open_bundle(tmp_path / "ours").manifest == ours
    assert train(tmp_path / "ours", labels, "--set", "taggers.epochs=0.2", output="again").status == 0
    assert techniques(tmp_path / "again", "realignment") == {"loaded_language"}


@pytest.mark.parametrize("mode", [[], ["--techniques-only"]])
def test_odd_articles_and_a_spreadsheets_labels_are_learnt_from(mode, train, tmp_path):
    labels = write_labels(tmp_path / "labels", ["Loaded_Language", "Name_Calling,Labeling"], articles=4)
    odd = {"empty": "", "blank": " \r\n ", "long": "z" * 3_000 + " fool", "russian": "Это подлый обман. " * 9}
    for name, text in odd.items():
        (labels / f"articles/article{name}.txt").write_text(text, encoding="utf-8", newline="")
    lines = ["article;technique;start;end", *(labels / "mine.labels").read_text().replace("\t", ";").split()]
    lines += ["long;DOUBT;3001;3005", "long;doubt;3000;3001", "russian;fear;4;16"]
    (labels / "mine.labels").write_text("\r\n".join(lines), encoding="utf-8-sig")
    quick = ["--set", "taggers.epochs=0.3", "--set", "classifier.epochs=0.3", "--set", "held_out=0.5"]
    ran = train("accurate", labels, *mode, *quick)
    assert ran.status == 0 and "Tried the new classifier" in ran.err, ran.err
    assert open_bundle(tmp_path / "ours").manifest.trained_on["labelled"].startswith("8 articles, 27 spans")
    (labels / "mine.labels").write_text("blank;fear;0;2")
    assert "line 1: articleblank.txt is blank" in train("accurate", labels, *mode, output="b").refusal
