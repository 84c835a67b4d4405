"""Choosing among overlapping candidates, and whole sentences of the rare techniques."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.bundle import open_bundle
from spinscope.detect.decoding.runs import Found, margin
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.decoding.worth import best_spans
from spinscope.detect.manifest import Decoding, Thresholds
from spinscope.detect.recipe import RARE_TECHNIQUES
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import read_document
from spinscope.detect.verdicts import chosen_techniques, to_classify, with_rare_techniques
from tests.support.texts import awkward_texts

DILEMMA = TECHNIQUE_NAMES.index("black_and_white")


@pytest.fixture(scope="module")
def shipped():
    return open_bundle("accurate").manifest.thresholds.decoding


def word_scores(probabilities, dilemma=0):
    count = len(probabilities)
    rare = np.zeros((count, len(RARE_TECHNIQUES)), np.float32)
    rare[:, RARE_TECHNIQUES.index("black_and_white")] = dilemma
    return WordScores(np.float32(probabilities), np.zeros((count, len(TECHNIQUE_NAMES)), np.float32), rare)


def decode(text, scores, decoding):
    found = find_spans(read_document(text), scores, decoding)
    return [(text[span.start : span.end], span.technique) for span in found]


def are_disjoint(spans):
    return all(one.end <= other.start for one, other in pairwise(sorted(spans)))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 12), st.integers(1, 6), st.floats(0, 1), st.booleans()), max_size=7))
def test_no_other_disjoint_spans_are_worth_more(drawn):
    decoding = Decoding(strength=0.3, unquoted_strength=0.5)
    spans = [Found(start, start + length, 0.5, worth, quoted) for start, length, worth, quoted in drawn]

    def total(some):
        return sum(margin(span, decoding) for span in some)

    subsets = (some for size in range(len(spans) + 1) for some in combinations(spans, size))
    chosen = best_spans(spans, decoding)
    assert chosen == sorted(chosen)
    assert are_disjoint(chosen)
    assert total(chosen) == pytest.approx(max(map(total, filter(are_disjoint, subsets))))


def test_an_insult_is_kept_tight_and_an_even_clause_whole(shipped):
    decoding = shipped.model_copy(update={"rare": {}})
    text = "Yesterday some spineless puppets spoke there"
    scores = word_scores([0.05, 0.42, 0.97, 0.97, 0.42, 0.05])
    assert decode(text, scores, decoding) == [("spineless puppets", None)]
    text = "Nobody could ever trust one word from people who hide such things"
    scores = word_scores([0.75] * 5 + [0.33] + [0.75] * 6)
    assert decode(text, scores, decoding) == [(text, None)]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(text=awkward_texts, seed=st.integers(0, 9))
def test_spans_lie_in_one_paragraph_of_any_text(shipped, text, seed):
    document = read_document(text)
    scores = word_scores(np.random.default_rng(seed).random(len(document.words)))
    found = find_spans(document, scores, shipped)
    assert are_disjoint(span for span in found if span.technique is None)
    for span in found:
        first, after = document.word_range(span.start, span.end)
        assert first < after
        assert not any(first < start < after for start in document.paragraphs)


@pytest.mark.parametrize(
    ("probability", "logit", "is_found"), [(0.3, 5, True), (0.3, 0, False), (0.1, 50, False)]
)
def test_a_rare_sentence_needs_its_head_and_a_hint_from_the_taggers(probability, logit, is_found):
    scores = word_scores([0] * 3 + [probability] * 6, [0] * 3 + [logit] * 6)
    found = decode("Rain fell. We fight or we die.", scores, Decoding(rare={"black_and_white": 0}))
    assert found == [("We fight or we die", DILEMMA)] * is_found


def test_a_text_without_punctuation_is_no_rare_sentence():
    assert not decode("so " * 200, word_scores([0.3] * 200, 50), Decoding(rare={"black_and_white": 0}))


def test_a_rare_sentence_keeps_its_technique_and_its_spans_keep_theirs():
    found = [Found(0, 30, 0.3, 1, False, DILEMMA), Found(5, 9, 0.9, 1, False), Found(12, 20, 0.9, 1, False)]
    thresholds = Thresholds(rare_technique_score=0.2, second_technique=0.3)
    assert to_classify(found) == [(5, 9), (12, 20)]
    classified = np.eye(len(TECHNIQUE_NAMES), dtype=np.float32)[[1, DILEMMA]]
    probabilities = with_rare_techniques(found, classified, thresholds)
    assert probabilities[0][DILEMMA] == pytest.approx(0.2)
    chosen = chosen_techniques([span[:2] for span in found], probabilities, thresholds)
    assert list(chosen) == [(0, DILEMMA), (1, 1)]
