"""How a format 1 bundle reads a text, and turns probabilities into spans."""

import json
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope import detect
from spinscope.detect.bundle import SHIPPED_ENCODER, open_bundle
from spinscope.detect.format1.bundle import Recipe, Tagger, TaggerDecoding, Thresholds
from spinscope.detect.format1.classifier import chosen_techniques
from spinscope.detect.format1.taggers import (
    TaggedSpan,
    WordScores,
    best_spans,
    find_spans,
    find_stand_ins,
    margin,
    run_taggers,
)
from spinscope.detect.techniques import span_features
from spinscope.detect.text.document import read_document
from spinscope.detect.tokens import Tokenizer, make_windows
from tests.support.texts import awkward_texts

RELEASE = Path(__file__).parent / "release_0_2"


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer(SHIPPED_ENCODER / "tokenizer.json")


def read_with_stand_ins(text, tokenizer, name="", **recipe):
    document = read_document(text)
    people = [(text.index(name), text.index(name) + len(name), "PERSON")] if name else []
    recipe = Recipe(name="a", encoder="", cut=1, targets="three_class", taggers=[Tagger(name="a")], **recipe)
    return make_windows(document, tokenizer, 64, find_stand_ins(document, recipe, people))


def test_stand_ins_hide_which_nation_is_named(tokenizer):
    def rows(text, stand_ins):
        return [row.tolist() for row in read_with_stand_ins(text, tokenizer, stand_ins=stand_ins).rows]

    assert rows("Blame South Korea.", True) == rows("Blame Peru.", True)
    assert rows("Blame South Korea.", False) != rows("Blame Peru.", False)


def test_a_stand_in_hides_who_is_named_and_how_long_the_name_is(tokenizer):
    short, long = (
        read_with_stand_ins(f"Blame {name}'s lies.", tokenizer, name, stand_ins=True, person_stand_in="Smith")
        for name in ("Quillon", "Christian van der Holt")
    )
    assert short.rows[0].tolist() == long.rows[0].tolist()
    assert long.word_starts.tolist() == short.word_starts[[0, 1, 1, 1, 1, 2, 3, 4]].tolist()
    as_written = read_with_stand_ins("Blame Quillon's lies.", tokenizer, "Quillon")
    assert as_written.rows[0].tolist() != short.rows[0].tolist()


class ScriptedTrunk:
    """Every tagger is sure of a span. The gate's logit for a row is the row's number."""

    def __init__(self, rows, read):
        self.rows, self.read = rows, read

    def select(self, rows):
        return ScriptedTrunk([self.rows[row] for row in rows], self.read)

    def branch(self, name):
        self.read[name] = self.rows
        return [np.full((3, 2), row if name == "gate" else 20, np.float32) for row in self.rows]


@pytest.mark.parametrize(("least", "passed"), [(0.4, [0, 2]), (0.6, [2]), (0.99, []), (0, [0, -2, 2])])
def test_no_tagger_reads_a_window_that_the_gate_finds_plain(least, passed):
    recipe = Recipe(
        name="a", encoder="", cut=1, targets="span_and_technique", taggers=[Tagger(name="a")], gate=True
    )
    trunk = ScriptedTrunk([0, -2, 2], {})
    scores = run_taggers(trunk, recipe, TaggerDecoding(gate=least))
    assert trunk.read.get("a", []) == passed
    assert [each[1, 0] for each in scores] == [row in passed for row in trunk.rows]


def decode(text, probabilities, techniques=(), **decoding):
    scores = WordScores(
        np.array(probabilities, np.float32), 9 * np.eye(3, dtype=np.float32)[list(techniques)]
    )
    return [
        text[span.start : span.end]
        for span in find_spans(read_document(text), scores, TaggerDecoding(**decoding))
    ]


def test_a_span_needs_strength_and_runs_to_its_extent():
    probabilities = [0.45, 0.9, 0.1, 0.55, 0.55]
    assert decode("one two three four five", probabilities, extent=0.4, unquoted_strength=0.6) == ["one two"]


def test_quotations_have_their_own_threshold():
    assert decode('a "b" c', [0.6, 0, 0.6, 0, 0], strength=0.5, unquoted_strength=0.7) == ["b"]


def test_gaps_are_bridged_within_a_sentence_only():
    assert decode("One two three. Four five.", [1, 0, 1, 0, 1, 0, 0], gap=1) == ["One two three", "Four"]


def test_no_span_crosses_a_blank_line():
    assert decode("One two\n\nThree", [1, 1, 1]) == ["One two", "Three"]


def test_stray_marks_are_dropped_and_open_ones_closed():
    assert decode('so, "vile lies," he said', [0, 1, 1, 1, 1, 1, 1, 0, 0]) == ["vile lies"]
    assert decode('a "vile" lie', [1, 1, 1, 0, 0]) == ['a "vile"']


def test_a_span_neither_dangles_nor_spills():
    assert decode("and her cronies in the hall", [1, 1, 1, 1, 1, 0]) == ["her cronies"]
    assert decode("Who believes her? This rain will pass.", [1, 1, 1, 1, 1, 0, 0, 0, 0]) == [
        "Who believes her"
    ]


def test_words_of_another_technique_are_a_span_inside_a_span():
    text = "Who would trust this pathetic clown again"
    assert decode(text, [1] * 7, [0, 0, 0, 0, 1, 1, 0], inner=0.5) == [text, "pathetic clown"]
    assert decode(text, [1] * 7, [0] * 7, inner=0.5) == [text]


def test_a_second_technique_needs_its_threshold_and_none_is_reported_twice():
    def chosen(spans, least):
        probabilities = [np.array([0.1, 0.35, 0.55], np.float32)] * len(spans)
        return list(chosen_techniques(spans, probabilities, Thresholds(second_technique=least)))

    assert chosen([(0, 9)], 0.3) == [(0, 2), (0, 1)]
    assert chosen([(0, 9), (2, 5), (9, 12)], 0.4) == [(0, 2), (2, 2)]


def test_features_notice_a_phrase_that_recurs_in_another_form():
    def features(text):
        return span_features(read_document(text), [(0, 2)], given=False).tolist()

    assert features("Ferry crooks ran. Rain fell today.") == features("Ferry crooks ran. Snow came later.")
    assert features("Ferry crooks ran. Rain fell today.") != features("Ferry crooks ran. Ferry crook fell.")


@pytest.fixture(scope="module")
def released():
    """The decoder's settings in release 0.2's `accurate`."""
    return open_bundle(RELEASE / "bundle").manifest.thresholds.decoding


def even_scores(probabilities):
    return WordScores(np.float32(probabilities), np.zeros((len(probabilities), 14), np.float32))


def decode_evenly(text, probabilities, decoding):
    found = find_spans(read_document(text), even_scores(probabilities), decoding)
    return [text[span.start : span.end] for span in found]


def are_disjoint(spans):
    return all(one.end <= other.start for one, other in pairwise(sorted(spans)))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 12), st.integers(1, 6), st.floats(0, 1), st.booleans()), max_size=7))
def test_no_other_disjoint_spans_are_worth_more(drawn):
    decoding = TaggerDecoding(strength=0.3, unquoted_strength=0.5)
    spans = [TaggedSpan(start, start + length, 0.5, worth, quoted) for start, length, worth, quoted in drawn]

    def total(some):
        return sum(margin(span, decoding) for span in some)

    subsets = (some for size in range(len(spans) + 1) for some in combinations(spans, size))
    chosen = best_spans(spans, decoding)
    assert chosen == sorted(chosen)
    assert are_disjoint(chosen)
    assert total(chosen) == pytest.approx(max(map(total, filter(are_disjoint, subsets))))


def test_an_insult_is_kept_tight_and_an_even_clause_whole(released):
    text = "Yesterday some spineless puppets spoke there"
    scores = [0.05, 0.42, 0.97, 0.97, 0.42, 0.05]
    assert decode_evenly(text, scores, released) == ["spineless puppets"]
    text = "Nobody could ever trust one word from people who hide such things"
    scores = [0.75] * 5 + [0.33] + [0.75] * 6
    assert decode_evenly(text, scores, released) == [text]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(text=awkward_texts, seed=st.integers(0, 9))
def test_spans_lie_in_one_paragraph_of_any_text(released, text, seed):
    document = read_document(text)
    scores = even_scores(np.random.default_rng(seed).random(len(document.words)))
    found = find_spans(document, scores, released)
    assert are_disjoint(found)
    for span in found:
        first, after = document.word_range(span.start, span.end)
        assert first < after
        assert not any(first < start < after for start in document.paragraphs)


@pytest.mark.slow
def test_a_bundle_of_release_0_2_marks_the_same_spans_but_no_rare_sentences(monkeypatch):
    """It has a gate, a screen, a probe, a pruned tagger and a head for rare sentences."""
    # It names that release's tiny encoder by a relative path.
    monkeypatch.chdir(Path(__file__).parents[2] / "upgrade" / "release_0_1")
    expected = json.loads((RELEASE / "analysis.json").read_text())
    [analysis] = detect.Detector.load(RELEASE / "bundle", engine="fp32").analyze([expected["text"]])
    assert [[span.start, span.end, span.technique] for span in analysis.spans] == [
        span[:3] for span in expected["spans"]
    ]
    scores = [(span.span_score, span.technique_score) for span in analysis.spans]
    np.testing.assert_allclose(scores, [span[3:] for span in expected["spans"]], atol=2e-3)
    assert ("nation", "France") in {(each.kind, each.name) for each in analysis.entities}


def test_scores_that_rare_sentences_earned_give_no_rate():
    scores = {f"{measure}_{name}": 0.5 for measure in ("flc", "tc") for name in ("authority", "fear")}
    manifest = open_bundle(RELEASE / "bundle").manifest.model_copy(update={"scores": {"held_out": scores}})
    assert manifest.measurable == {"fear"}
