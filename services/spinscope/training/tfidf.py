"""The technique paper's baselines: TF-IDF of a span's text, and a linear model. They make no bundle."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import RidgeClassifier, SGDClassifier
from sklearn.svm import LinearSVC

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.format1.classifier import SpacyRecogniser, span_sentences
from spinscope.detect.techniques import Mapper, Named, preprocess, recogniser_tags
from spinscope.detect.text.document import read_document
from spinscope.training.corpus import Corpus
from spinscope.training.recipe import TfidfRecipe, TfidfRow
from spinscope.training.scoring.measures import Predictions, label_given, without_techniques

_MODELS = {"ridge": RidgeClassifier, "sgd": SGDClassifier, "svc": LinearSVC}


def run_tfidf(
    recipe: TfidfRecipe, train: Corpus, test: Corpus, recogniser: SpacyRecogniser
) -> Iterator[tuple[str, Predictions]]:
    if len({label.technique for label in train.labels}) < 3:
        raise UserError("the TF-IDF baselines need spans of at least three techniques")
    learnt, asked = _Reader(train, recogniser), _Reader(test, recogniser)
    for row in recipe.rows:
        # Raw text keeps its case, its punctuation and its one-letter words.
        vectoriser = TfidfVectorizer(lowercase=False, token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2))
        model = _MODELS[row.model](random_state=recipe.seed)
        model.fit(vectoriser.fit_transform(learnt.texts(row)), [label.technique for label in train.labels])
        scores = np.full((len(test.labels), len(TECHNIQUES)), -np.inf, dtype=np.float32)
        scores[:, model.classes_] = model.decision_function(vectoriser.transform(asked.texts(row)))
        by_span = dict(zip(without_techniques(test.labels), scores, strict=True))
        yield row.name, Predictions(None, label_given(test.labels, by_span))


class _Reader:
    def __init__(self, corpus: Corpus, recogniser: SpacyRecogniser) -> None:
        self._labels, self._recogniser = corpus.labels, recogniser
        self._spans = corpus.given_spans().by_article
        self._documents = {id: read_document(text) for id, text in corpus.texts.items()}
        self._named = cache(self._find_names)

    def texts(self, row: TfidfRow) -> list[str]:
        mappers = {
            id: Mapper(document, self._named(id) if recogniser_tags(row.mapping) else [], row.mapping)
            for id, document in self._documents.items()
        }
        texts = [mappers[label.article].read(label.start, label.end) for label in self._labels]
        return list(map(preprocess, texts)) if row.preprocess else texts

    def _find_names(self, id: str) -> list[Named]:
        sentences = span_sentences(self._documents[id], self._spans[id])
        return self._recogniser.find(self._documents[id].plain, sentences, recogniser_tags(["various"]))
