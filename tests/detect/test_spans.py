"""The decoder, on made-up word outputs and in the shipped bundles."""

import gzip
import json
import tomllib
from dataclasses import replace
from importlib.resources import files
from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect import Detector
from spinscope.detect.bundle import open_bundle
from spinscope.detect.one_pass import COLUMNS, OUTPUTS, POINTER_REACH, STANCES, WordOutputs
from spinscope.detect.spans import find_candidates, find_spans
from spinscope.detect.text.document import read_document
from tests.support.data import data_path
from tests.support.texts import RANT, awkward_texts

DECODING = open_bundle("fast").manifest.decoding
RARE = {"causal_oversimplification", "authority", "black_and_white", "cliches", "whataboutism", "bandwagon"}


@pytest.fixture(scope="module", params=["fast", "accurate"])
def detector(request):
    return Detector.load(request.param, "cpu", 1)


def outputs_of(logits):
    windows, distance = np.array([0, len(logits)]), np.zeros((2 * POINTER_REACH + 1, 2))
    return WordOutputs.from_logits(logits.astype(np.float32), windows, distance)


def marked(text):
    """A document, and outputs that are sure of the words between braces."""
    document = read_document(text.replace("{", "").replace("}", ""))
    logits, start = np.full((len(document.words), OUTPUTS), -6.0), 0
    logits[:, COLUMNS["inside"]] = -2
    for name in ("names", "stance", "by_mean"):
        logits[:, COLUMNS[name].start] = 2
    for index, part in enumerate(text.replace("}", "{").split("{")):
        if index % 2:
            first, after = document.word_range(start, start + len(part))
            logits[first:after, [COLUMNS["inside"].start, COLUMNS["techniques"].start]] = 4
            logits[first:after, COLUMNS["share"]] = -np.log(after - first)
            logits[first, COLUMNS["begins"]] = logits[after - 1, COLUMNS["ends"]] = 1
        start += len(part)
    return document, outputs_of(logits)


def texts_of(document, outputs):
    return [document.text[span.start : span.end] for span in find_spans(document, outputs, DECODING)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("They called it a {vile scheme} on Monday.", ["vile scheme"]),
        ("A {vile scheme} has come from that {greedy clown} again.", ["vile scheme", "greedy clown"]),
        ("{We} met on Monday.", []),
        ("It was {this, and that} again.", []),
        ("It is an {utter ruin of the} town.", ["utter ruin"]),
        ("The mayor spoke {of utter ruin,} and left.", ["utter ruin"]),
        ("A flood-{ravaged} town voted.", ["flood-ravaged"]),
        ("The board {fiercely} opposed it.", ["fiercely opposed"]),
        ('Its {so-called "experts}" agree.', ['so-called "experts"']),
        ("They are {the cowards that they are}.", ["the cowards that they are"]),
        ('She said, "They act like {the cowards that they are}."', ["the cowards that they are"]),
        ("The mayor {lashed} out on Monday.", ["lashed out"]),
        ("The mayor {railed against} the old board, and left.", ["railed against the old board"]),
        ("She {flatly rejected} the board's claim in May.", ["flatly rejected the board's claim"]),
        ("They were {hopelessly mired} in debt, he said.", ["hopelessly mired in debt"]),
        ("They {openly ridicule} the plan in print.", ["openly ridicule the plan"]),
        ("She {savaged} the board's plan on Monday.", ["savaged"]),
        ("The plan was {flatly rejected}. The board left.", ["flatly rejected"]),
        (
            "He said one {vile greedy clown ruins every honest town}, and left.",
            ["one vile greedy clown ruins every honest town"],
        ),
        (
            "The bridge {fiasco proves that they despise you}.",
            ["The bridge fiasco proves that they despise you"],
        ),
        ("He is a {liar}. {Traitors} surround him.", ["liar", "Traitors"]),
    ],
)
def test_a_span_is_a_whole_phrase(text, wanted):
    assert texts_of(*marked(text)) == wanted


def test_a_phrase_is_not_cut_into_words():
    assert len(texts_of(*marked("A {horde} of {savage} {invaders} came."))) == 1


def test_a_name_is_not_cut():
    document, outputs = marked("They met {crooked Ida} Marsh there.")
    names = outputs.names.copy()
    names[3:5] = np.eye(names.shape[1])[1:3]
    assert texts_of(document, replace(outputs, names=names)) == ["crooked Ida Marsh"]


def test_a_title_stays_with_its_name():
    document, outputs = marked("They met {crooked Mr}. Marsh there.")
    names = outputs.names.copy()
    names[5] = np.eye(names.shape[1])[1]
    assert texts_of(document, replace(outputs, names=names)) == ["crooked Mr. Marsh"]


def test_a_noun_compound_is_not_cut():
    document, outputs = marked("They passed a {cowardly water} tax on Monday.")
    outputs.ends[5], outputs.inside[5] = 0.15, 0.3
    assert texts_of(document, outputs) == ["cowardly water tax"]


@pytest.mark.parametrize(("rest", "kept"), [("ran the town.", False), (", and left.", True)])
def test_an_unlikely_edge_needs_a_pause(rest, kept):
    document, outputs = marked("They met a {vile greedy clown} " + rest)
    outputs.ends[5] = 0.03
    assert texts_of(document, outputs) == ["vile greedy clown"] * kept


def strength(text, technique, stance="against"):
    document, outputs = marked(text)
    outputs.by_mean[:] = 8 * (np.array(TECHNIQUE_NAMES) == technique)
    outputs.stance[:] = np.array(STANCES) == stance
    [span] = find_spans(document, outputs, DECODING)
    return span.strength


def test_praise_needs_more_evidence_unless_it_waves_a_flag():
    text = "They love this {great land} of ours."
    attack = strength(text, "name_calling")
    assert strength(text, "name_calling", "for") < 0.8 * attack
    assert strength(text, "flag_waving", "for") == pytest.approx(attack, rel=0.01)


def test_doubt_needs_more_evidence_unless_it_asks():
    assert strength("{He can be trusted}.", "doubt") < 0.9 * strength("{Can he be trusted}?", "doubt")


def test_a_quotation_has_the_same_threshold():
    plain, quoted = (
        find_spans(*marked(f"She said {mark}it is a {{vile scheme}} now{mark} today."), DECODING)
        for mark in '*"'
    )
    assert plain and plain == quoted


def test_a_passage_whose_technique_is_a_guess_is_no_span():
    document, outputs = marked("They called it a {vile scheme} on Monday.")
    assert texts_of(document, replace(outputs, by_mean=np.zeros_like(outputs.by_mean))) == []


def test_candidates_grow_no_faster_than_the_text():
    def count(words):
        return len(
            find_candidates(read_document("vile " * words), outputs_of(np.zeros((words, OUTPUTS)))).firsts
        )

    assert 0 < count(4_000) < 4.2 * count(1_000)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(awkward_texts, st.integers(0, 1_000))
def test_whatever_the_outputs_spans_are_apart_and_in_one_sentence(text, seed):
    document = read_document(text)
    logits = np.random.default_rng(seed).normal(0, 3, (len(document.words), OUTPUTS))
    spans = find_spans(document, outputs_of(logits), DECODING)
    assert all(one.end <= other.start for one, other in pairwise(spans))
    for span in spans:
        first, after = document.sentence_range(*document.word_range(span.start, span.end))
        assert after - first == 1
        assert any(map(str.isalnum, text[span.start : span.end]))
        assert 0 <= span.score <= 1


def test_the_shipped_model_marks_whole_phrases(detector):
    [analysis] = detector.analyze(["We must stop them. The camp holds a horde of savage invaders."])
    assert [span.text for span in analysis.spans if "invaders" in span.text] in (
        ["savage invaders"],
        ["horde of savage invaders"],
        ["a horde of savage invaders"],
    )
    assert not {"We", "horde", "savage"} & {span.text for span in analysis.spans}


def test_the_demo_has_no_cut_phrase(detector):
    articles = tomllib.loads((files("spinscope.sample") / "articles.toml").read_text("utf-8"))["articles"]
    analyses = detector.analyze([f"{each['title']}\n\n{each['body']}" for each in articles])
    texts = [span.text for each in analyses for span in each.spans]
    assert any("cowardly water tax" in text for text in texts)
    assert not [text for text in texts if text.endswith(("cowardly water", "of working"))]
    assert not [text for text in texts if text.startswith(("the state", "fiasco", "soaring", "she take"))]


def test_an_ordinary_complaint_is_no_rare_technique(detector):
    text = (
        "Residents say that the ferry is late most mornings. Everyone in the town has complained, and the "
        "council does nothing. The harbour master says that either the timetable or the boat will change."
    )
    [analysis] = detector.analyze([text])
    assert not RARE & {span.technique for span in analysis.spans}


def test_on_real_news_a_passage_is_one_row_and_rare_techniques_are_rare(detector):
    with gzip.open(data_path("attribution/polnear-train.jsonl.gz"), "rt") as lines:
        analyses = detector.analyze([RANT, *(json.loads(line)["text"] for line in islice(lines, 20))])
    assert all(one.end <= other.start for each in analyses for one, other in pairwise(each.spans))
    techniques = [span.technique for each in analyses for span in each.spans]
    assert len(techniques) > 40
    assert sum(name in RARE for name in techniques) < 0.1 * len(techniques)


def test_the_classifier_changes_no_passage():
    [fast], [accurate] = (Detector.load(name, "cpu", 1).analyze([RANT]) for name in ("fast", "accurate"))
    assert [span.text for span in fast.spans] == [span.text for span in accurate.spans]
    assert fast.spans[0].technique_score != accurate.spans[0].technique_score


def test_repetition_needs_the_words_to_recur(detector):
    once = "The board spoke of a fair deal for the town. The ferry leaves at nine."
    documents = [
        read_document(text) for text in (once, once + " It is a fair deal, she said. We want a fair deal.")
    ]
    spans = [
        [(at, at + 9) for at in range(len(each.text)) if each.text.startswith("fair deal", at)]
        for each in documents
    ]
    single, repeated = detector.finder.classify(detector.read(documents), spans, given=True)
    assert single[0, 2] < 0.2 < 0.5 < repeated[-1, 2]


@pytest.mark.parametrize("name", ["fast", "accurate", "papers"])
def test_a_technique_that_is_found_poorly_has_no_rate(name):
    measurable = open_bundle(name).manifest.measurable
    assert measurable == {"loaded_language", "name_calling", "exaggeration", "fear", "flag_waving", "slogans"}
