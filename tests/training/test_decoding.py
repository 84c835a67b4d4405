"""Choosing how scores become spans."""

import numpy as np
import pytest

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.recipe import RARE_TECHNIQUES
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import read_document
from spinscope.training.corpus import Corpus, Label
from spinscope.training.decoding import Scored, as_labels, choose_rare, choose_span_level
from spinscope.training.scoring.measures import span_score

SENTENCE = "Some greedy clowns spoke there. "
SENTENCES = 40
TEXT = SENTENCE * SENTENCES


def scored(insults):
    """The taggers give the insult of each sentence one of these probabilities."""
    span = np.float32([[0.05, each, each, 0.05, 0.05, 0.05] for each in insults]).ravel()
    rare = np.random.default_rng(0).normal(size=(len(span), len(RARE_TECHNIQUES))).astype(np.float32)
    scores = WordScores(span, np.zeros((len(span), len(TECHNIQUE_NAMES)), np.float32), rare)
    return Scored({"a": read_document(TEXT)}, {"a": scores})


def labels(count, technique="name_calling"):
    starts = range(0, count * len(SENTENCE), len(SENTENCE))
    return [Label("a", start + 5, start + 18, TECHNIQUE_NAMES.index(technique)) for start in starts]


@pytest.mark.parametrize(("allowed", "recall"), [(SENTENCES, 1), (0, 0.5)])
def test_the_limit_for_plain_news_comes_before_recall(allowed, recall):
    ours, plain, gold = scored([0.99, 0.8] * 20), scored([0.8] * SENTENCES), labels(SENTENCES)
    decoding = choose_span_level(ours, gold, plain, allowed)
    assert len(plain.spans(decoding)) == allowed
    assert span_score(as_labels(ours.spans(decoding)), gold)[1:] == (1, recall)


def test_a_rare_technique_is_reported_as_often_as_it_is_labelled():
    ours = scored([0.9] * SENTENCES)
    least = choose_rare(ours, Corpus({"a": TEXT, "b": TEXT}, labels(20, "cliches")))
    assert list(least) == ["cliches"]
    assert [span.technique for _, span in ours.rare(least)] == [TECHNIQUE_NAMES.index("cliches")] * 10
