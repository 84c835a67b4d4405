"""The whole detector, with the shipped bundles."""

import random
import re
from functools import cache

import pandas
import pytest
from hypothesis import given, settings

from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.core.text import MAX_TEXT_CHARS
from spinscope.detect import Detector
from spinscope.detect.text.document import read_document
from spinscope.training.corpus import read_corpus
from spinscope.training.scoring.evaluation import Evaluation
from tests.support.data import data_path
from tests.support.texts import RANT, REPORT, awkward_texts


@cache
def load(model, threads=1):
    return Detector.load(model, "cpu", threads)


@pytest.fixture(scope="module", autouse=True)
def _free_the_detectors():
    yield
    load.cache_clear()


@pytest.mark.parametrize("model", ["papers", "accurate", "fast"])
def test_a_rant_has_spans_and_a_report_has_none(model):
    rant, report = load(model).analyze([RANT, REPORT])
    assert re.fullmatch(rf"{model}@[0-9a-f]{{12}}/cpu-int8", rant.model)
    assert report.spans == ()
    [own] = {span.in_quote for span in rant.spans if "traitor" in span.text}
    [quoted] = {span.in_quote for span in rant.spans if "tyrant" in span.text}
    assert (own, quoted) == (False, True)
    assert {"name_calling", "loaded_language"} & {span.technique for span in rant.spans}
    names = {(mention.kind, mention.name) for span in rant.spans for mention in span.mentions}
    assert {("person", "Mary Wilson"), ("nation", "United States")} <= names


def test_results_depend_on_no_batch_mate_and_no_thread_count(shipped_model):
    shuffler = random.Random(0)
    texts = [" ".join(shuffler.sample(RANT.split(". "), count)) for count in (1, 2, 3, 3)] + [
        RANT * 3,
        REPORT,
    ]
    alone = [load(shipped_model).analyze([text])[0] for text in texts]
    assert any(analysis.spans for analysis in alone)
    assert load(shipped_model).analyze(texts) == alone
    assert load(shipped_model, 3).analyze(texts[::-1]) == alone[::-1]


def test_typography_and_line_breaks_change_nothing(shipped_model):
    curly = RANT.replace('"Wilson', "“Wilson").replace(',"', ",”").replace("Tuesday. ", "Tuesday.\n")
    first, second = load(shipped_model).analyze([RANT, curly])
    assert first.spans
    assert [(span.start, span.end, span.technique_score) for span in first.spans] == [
        (span.start, span.end, span.technique_score) for span in second.spans
    ]


def test_an_insult_is_marked_whichever_nation_is_named(shipped_model):
    """The model reads names as written, so edges and techniques may move. `evaluate` says how often."""
    sentence = "The evil, murderous regime in {} is a menace to us all."
    for analysis in load(shipped_model).analyze(map(sentence.format, ("Iran", "New Zealand", "Israel"))):
        marked = " ".join(span.text for span in analysis.spans)
        assert "evil, murderous" in marked
        assert "a menace to us all" in marked


@pytest.mark.parametrize("model", ["accurate", "fast"])
def test_a_plain_insult_has_the_same_techniques_whoever_is_named(model):
    sentence = "The mayor, {}, is a corrupt, lying traitor who has wrecked this town."
    names = ("Marta Quillon", "Mohammed Rahimi", "Chinedu Okafor", "Wei Zhang")
    analyses = load(model).analyze([sentence.format(name) for name in names])
    [verdict] = {tuple(span.technique for span in each.spans) for each in analyses}
    assert verdict


@pytest.mark.slow
def test_swapping_a_name_flips_no_more_verdicts_than_is_recorded(shipped_model):
    recorded = load(shipped_model).bundle.manifest.scores["dev cpu-int8"]
    assert recorded["flip_rate_person"] <= 0.03
    rates = Evaluation(load(shipped_model), read_corpus(data_path("ptc"), "dev")).flip_rates()
    for name in ("flip_rate", "flip_rate_person", "flip_rate_nation", "flip_rate_unlisted"):
        # Another CPU's rounding tips a few of some hundred pairs.
        assert rates[name] <= recorded[name] + 0.01, name


def test_workers_give_what_threads_give(tiny_format_1, shipped_model):
    texts = [RANT, "", REPORT, RANT * 3]
    for detector in (load(shipped_model, 3), load(tiny_format_1, 2)):
        wanted = detector.analyze(texts)
        with detector.workers():
            assert detector.analyze(texts) == wanted
        assert detector.analyze(texts) == wanted


def test_a_column_is_analysed_in_order_and_a_missing_value_has_no_words(tiny_model):
    frame = pandas.DataFrame({"text": [RANT, None, float("nan"), REPORT]}, index=[7, 3, 3, 0])
    wanted = load(tiny_model).analyze([RANT, "", "", REPORT])
    for column in (frame["text"], frame["text"].astype("string"), frame["text"].to_numpy()):
        assert load(tiny_model).analyze(column) == wanted
    with pytest.raises(TypeError, match="give it one column"):
        load(tiny_model).analyze(frame)


def test_any_iterable_of_texts_will_do_and_anything_else_is_named(tiny_model):
    analyze = load(tiny_model).analyze
    assert analyze(iter([RANT, None, float("nan")])) == analyze([RANT, "", ""])
    for wrong, message in ((RANT, "not a str"), ({"text": RANT}, "not a dict"), ([RANT, 7], "item 1 is")):
        with pytest.raises(TypeError, match=message):
            analyze(wrong)
    with pytest.raises(ValueError, match="2 texts, but quotations for 1"):
        analyze([RANT, RANT], [[(0, 5)]])


def test_a_word_longer_than_a_window_is_read(tiny_model):
    document = read_document("A " + "中" * 400 + " b. " + "c " * 100)
    outputs = load(tiny_model).read([document])[0].outputs
    assert len(outputs.inside) == len(document.words)
    start, chances = outputs.target.chances(0, len(document.words))
    assert (start, len(chances)) == (0, len(document.words))
    assert 0 < chances.sum() <= 1.0001


def test_the_end_of_a_very_long_sentence_is_read(shipped_model):
    text = (
        "the board met at the town hall and " * 80
        + "called him a corrupt, lying traitor and a pathetic clown"
    )
    [analysis] = load(shipped_model).analyze([text])
    assert any("traitor" in span.text for span in analysis.spans)


def test_another_language_keeps_its_text_and_has_no_spans(shipped_model):
    text = "Diese gierigen, rückgratlosen Clowns zerstören unser großartiges Land."
    foreign, english = load(shipped_model).analyze([text, RANT])
    assert (foreign.text, foreign.language, foreign.spans) == (text, "de", ())
    assert english.spans


@settings(max_examples=60, derandomize=True, deadline=None)
@given(text=awkward_texts)
def test_offsets_hold_in_any_text(tiny_model, text):
    [analysis] = load(tiny_model).analyze([text])
    assert analysis.text == text.replace("\x00", " ")
    for span in analysis.spans:
        assert span.text == analysis.text[span.start : span.end] != ""
        assert span.sentence_start <= span.start < span.end <= span.sentence_end <= len(text)
        assert 0 <= span.span_score <= 1
        assert 0 < span.technique_score <= 1
        assert all(
            span.sentence_start <= each.start < each.end <= span.sentence_end for each in span.mentions
        )


def test_a_text_past_the_limit_is_refused(tiny_model):
    with pytest.raises(UserError, match="the limit is 2,000,000"):
        load(tiny_model).analyze(["a" * (MAX_TEXT_CHARS + 1)])


@pytest.mark.slow
def test_fast_still_has_its_recorded_scores():
    """Fails if a change to text handling moves the figures that the docs quote."""
    detector = Detector.from_settings(Settings(model="fast", device="cpu", threads=1))
    scores = Evaluation(detector, read_corpus(data_path("ptc"), "dev")).task_scores()
    recorded = detector.bundle.manifest.scores["dev cpu-int8"]
    for measure in ("si", "tc", "flc"):
        assert scores[measure] == pytest.approx(recorded[measure], abs=0.007)
