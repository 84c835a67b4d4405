"""Training the papers' systems: the span paper's taggers, the technique paper's classifier, and baselines.

A recipe with both taggers and a classifier makes a bundle of format 1.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy.linalg import block_diag
from scipy.ndimage import uniform_filter
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import RidgeClassifier, SGDClassifier
from sklearn.svm import LinearSVC
from torch import Tensor, nn

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUES
from spinscope.core.terminal import plural, say
from spinscope.core.text import Range
from spinscope.detect.bundle import CLASSIFIER, HELD_OUT
from spinscope.detect.format1 import bundle as format1
from spinscope.detect.format1 import taggers
from spinscope.detect.format1.bundle import Recipe, Tagger, TaggerBlend, TaggerDecoding, Thresholds
from spinscope.detect.format1.classifier import (
    ClassifierInput,
    SpacyRecogniser,
    chosen_techniques,
    classifier_inputs,
    span_sentences,
)
from spinscope.detect.format1.taggers import WordScores
from spinscope.detect.neural.network import Floats, Network, Row, logit, softmax
from spinscope.detect.neural.torch_engine import Packing
from spinscope.detect.techniques import Mapper, Named, preprocess, recogniser_tags
from spinscope.detect.text.document import read_document
from spinscope.detect.tokens import make_windows
from spinscope.training.branch import Branch, PretrainedEncoder, TrunkCache, technique_loss
from spinscope.training.calibration import fit_logistic, weigh_sources
from spinscope.training.corpus import Corpus, Label, SpanSet
from spinscope.training.loop import Workspace, shuffled_epochs, train_or_resume, trained_weights
from spinscope.training.recipe import TfidfRecipe, TfidfRow
from spinscope.training.scoring import measures
from spinscope.training.scoring.evaluation import decide_rates
from spinscope.training.scoring.measures import Predictions, label_given

# A token is outside a span, inside one, or continues a word.
_CLASSES = 3
_TYPICAL_SPAN_WORDS = 8
_LSTM_UNITS = 128
# The decoder is chosen from these. A shape is a smoothing and the gap that is bridged.
_SHAPES = ((0.0, 0), (0.125, 0), (0.25, 0), (0.125, 2), (0.25, 2))
_EXTENTS = tuple(percent / 100 for percent in range(25, 65, 5))
_STRENGTHS = tuple(permille / 1000 for permille in range(400, 975, 25))
_SECOND_TECHNIQUE = (0.4, 0.35, 0.3, 0.25)
# The strength of the ridge penalty in calibration.
_PULL = 2
_LINEAR_MODELS = {"ridge": RidgeClassifier, "sgd": SGDClassifier, "svc": LinearSVC}


class _Example(NamedTuple):
    row: Row
    wanted: Floats
    """For a tagger, each token's weight for each class. For the classifier, each technique's share."""
    pooling: Floats | None = None


class BiLstm(nn.Module):
    """The span paper's baseline. It read ELMo, whose weights can't be had; this reads a frozen encoder."""

    def __init__(self, inputs: int, dropout: float) -> None:
        super().__init__()
        self.first = nn.LSTM(inputs, _LSTM_UNITS, bidirectional=True)
        self.second = nn.LSTM(2 * _LSTM_UNITS, _LSTM_UNITS, bidirectional=True)
        self.dropout = nn.Dropout(dropout)
        self.head = nn.Linear(2 * _LSTM_UNITS, _CLASSES)

    def forward(self, hidden: Tensor, packing: Packing) -> Tensor:
        rows = []
        # One row at a time keeps padding out of the backward direction, and uses the CPU's fused kernel.
        for row in packing.split(self.dropout(hidden.float())):
            first = self.first(row)[0]
            rows.append(self.head(self.dropout(first + self.second(self.dropout(first))[0])))
        return packing.join(rows)[None]


class Branches:
    """A recipe's branches. Each is trained when it is first asked for, or read from the work folder."""

    def __init__(self, recipe: Recipe, corpus: Corpus, work: Workspace, downloads: Path) -> None:
        self.recipe, self._corpus, self._work = recipe, corpus, work
        depths = [each.layers or 1 for each in recipe.schedules if not getattr(each, "bilstm", False)]
        self.encoder = PretrainedEncoder(recipe.encoder, recipe.cut + max(depths, default=0), recipe.window)
        self._tokenizer, self._spacy = self.encoder.tokenizer, SpacyRecogniser(downloads)
        self._trunk = TrunkCache(work, Network(self.encoder.checkpoint, recipe.cut, {}), recipe.encoder)
        self.document, self.trained = cache(read_document), cache(self._train)

    def word_scores(self, corpus: Corpus) -> dict[str, WordScores]:
        """The mean of the taggers' scores, for each article."""
        recipe, documents = self.recipe, map(self.document, corpus.texts.values())
        windows = [make_windows(document, self._tokenizer, recipe.window) for document in documents]
        rows = [row for each in windows for row in each.rows]
        outputs = [
            self._trunk.predict(self.trained(tagger.name), rows, f"Running {tagger.name}")
            for tagger in recipe.taggers
        ]
        means = (
            np.mean([taggers.token_scores(logits, recipe) for logits in row], axis=0)
            for row in zip(*outputs, strict=True)
        )
        return {
            id: taggers.word_scores(each, list(islice(means, len(each.rows))), recipe)
            for id, each in zip(corpus.texts, windows, strict=True)
        }

    def technique_logits(self, corpus: Corpus, spans: SpanSet) -> Floats:
        inputs = self._classifier_inputs(corpus, spans)
        outputs = self._trunk.predict(self.trained(CLASSIFIER), [each.row for each in inputs], "Classifying")
        pooled = [each.pooling @ logits for each, logits in zip(inputs, outputs, strict=True)]
        return np.array(pooled, np.float32).reshape(-1, len(TECHNIQUES))

    def _train(self, name: str) -> nn.Module:
        recipe, trunk = self.recipe, self._trunk
        if name not in recipe.branches:
            raise UserError(f"the recipe has no part {name!r}, only {', '.join(recipe.branches)}")
        schedule = recipe.schedules[recipe.branches.index(name)]
        tagger = schedule if isinstance(schedule, Tagger) else None
        seed = zlib.crc32(f"{recipe.seed} {name}".encode())
        torch.manual_seed(seed)
        model: nn.Module
        if not tagger:
            model = Branch(trunk, schedule, len(TECHNIQUES))
        elif tagger.bilstm:
            model = BiLstm(self.encoder.checkpoint.shape.hidden, tagger.dropout).to(trunk.device)
        else:
            model = Branch(trunk, tagger, _CLASSES, tagger.kernel)

        def examples() -> list[_Example]:
            found = list(self._tagger_examples(tagger)) if tagger else self._classifier_examples()
            order = shuffled_epochs(found, schedule.epochs, seed)
            trunk.fill([example.row for example in order])
            return order

        def loss(batch: Sequence[_Example]) -> Tensor:
            logits, packing = trunk.run(model, [example.row for example in batch])
            if tagger:
                wanted = packing.join([torch.from_numpy(example.wanted) for example in batch])
                return _focal_loss(logits, wanted.to(trunk.device), tagger.focal_gamma)
            pooling = torch.from_numpy(block_diag(*(example.pooling for example in batch))).to(trunk.device)
            return technique_loss(pooling @ logits[:, : packing.tokens], [each.wanted for each in batch])

        shared = recipe.model_dump(include={"encoder", "cut", "window", "seed"})
        path = self._work.step(name, shared, schedule, self._corpus.checksum())
        train_or_resume(path, model, examples, loss, schedule, seed)
        return model

    def _tagger_examples(self, tagger: Tagger) -> Iterator[_Example]:
        for id, labels in self._corpus.by_article().items():
            document = self.document(self._corpus.texts[id])
            spans = [document.word_range(label.start, label.end) for label in labels]
            windows = make_windows(document, self._tokenizer, self.recipe.window, keep_together=spans)
            weights = np.zeros(len(document.words), np.float32)
            for first, after in spans:
                shortness = (_TYPICAL_SPAN_WORDS / max(1, after - first)) ** tagger.short_span_power
                weights[first:after] = np.maximum(weights[first:after], shortness * tagger.positive_weight)
            words = windows.token_words()
            opens, inside = np.arange(len(words)) <= windows.word_starts[words], weights[words]
            wanted = np.column_stack([opens * (inside == 0), opens * inside, ~opens]).astype(np.float32)
            yield from map(_Example, windows.rows, windows.per_row(wanted))

    def _classifier_examples(self) -> list[_Example]:
        spans = self._corpus.given_spans()
        inputs = zip(self._classifier_inputs(self._corpus, spans), spans.techniques, strict=True)
        return [_Example(each.row, wanted, each.pooling) for each, wanted in inputs]

    def _classifier_inputs(self, corpus: Corpus, spans: SpanSet) -> list[ClassifierInput]:
        reads, window, inputs = self.recipe.classifier, self.recipe.window, []
        assert reads
        tags = recogniser_tags(reads.mapping)
        for id, ranges in spans.by_article.items():
            document = self.document(corpus.texts[id])
            sentences = span_sentences(document, ranges)
            named = self._spacy.find(document.plain, sentences, tags) if tags else []
            inputs += classifier_inputs(document, ranges, named, reads, self._tokenizer, window, given=True)
        return inputs


def _focal_loss(logits: Tensor, wanted: Tensor, gamma: float) -> Tensor:
    """With a `gamma` of 0 it is the weighted cross-entropy. It is averaged over the dropout samples."""
    log_probabilities = logits.log_softmax(-1)
    if gamma:
        wanted = wanted * (1 - log_probabilities.exp()).clamp_min(1e-6) ** gamma
    return -(wanted * log_probabilities).sum(-1).mean()


class PapersRun:
    """It trains the branches on most articles, and chooses thresholds on the rest."""

    def __init__(self, recipe: Recipe, corpus: Corpus, work: Workspace, downloads: Path) -> None:
        self.recipe, self._corpus = recipe, corpus
        learnt, self._held_out = corpus.split(recipe.held_out)
        self.branches = Branches(recipe, learnt, work, downloads)

    @property
    def can_be_served(self) -> bool:
        recipe = self.recipe
        return bool(recipe.taggers and recipe.classifier) and not any(each.bilstm for each in recipe.taggers)

    def train(self) -> Thresholds:
        for name in self.recipe.branches:
            self.branches.trained(name)
        held_out = self._held_out
        chosen: dict[str, Any] = {}
        say(f"Choosing thresholds on {plural(len(held_out.texts), 'held-out article')}")
        if self.recipe.classifier:
            chosen["given"] = chosen["found"] = self._weigh_classifier(held_out.given_spans())[0]
        if self.recipe.taggers:
            scores = self.branches.word_scores(held_out)
            chosen["decoding"] = decoding = self._choose_decoding(scores)
            found, probabilities = self._find(held_out, scores, decoding)
            inputs = np.array([(logit(each), 1) for each in probabilities]).reshape(-1, 2)
            shares = np.array(measures.marked_shares(found.labels, held_out.labels))
            chosen["span_score"] = fit_logistic(inputs, shares, [1, 0], _PULL)
            if self.recipe.classifier:
                chosen["found"], chances = self._weigh_classifier(found)
                chosen["second_technique"] = _second_technique(found, chances, held_out)
        return Thresholds(**chosen)

    def _weigh_classifier(self, spans: SpanSet) -> tuple[TaggerBlend, Floats]:
        """The weight of its logits that suits these held-out spans, and their probabilities with it."""
        logits = self.branches.technique_logits(self._held_out, spans)
        [weight] = weigh_sources([logits], spans.techniques, [0.7], _PULL)
        return TaggerBlend(classifier=weight), softmax(weight * logits)

    def predict(self, corpus: Corpus, thresholds: Thresholds) -> Predictions:
        found = given = None
        if self.recipe.taggers:
            spans, _ = self._find(corpus, self.branches.word_scores(corpus), thresholds.decoding)
            found = spans.labels
            if self.recipe.classifier:
                logits = self.branches.technique_logits(corpus, spans)
                found = _labelled(spans, softmax(thresholds.found.classifier * logits), thresholds)
        if self.recipe.classifier:
            spans = corpus.given_spans()
            logits = self.branches.technique_logits(corpus, spans)
            given = label_given(corpus.labels, dict(zip(spans.labels, logits, strict=True)))
        return Predictions(found, given)

    def held_out_scores(self, thresholds: Thresholds) -> dict[str, float]:
        gold = self._held_out.labels
        return self.predict(self._held_out, thresholds).scores(gold) | {"spans": len(gold)}

    def write(self, thresholds: Thresholds, scores: Mapping[str, float], folder: Path) -> None:
        weights = {name: trained_weights(self.branches.trained(name)) for name in self.recipe.branches}
        encoder, trained_on = self.branches.encoder.folder, {"labelled": self._corpus.describe()}
        bundle = format1.write_tagger_bundle(folder, self.recipe, encoder, weights, thresholds, trained_on)
        decide_rates(bundle, HELD_OUT, scores, self._held_out)

    def _find(
        self, corpus: Corpus, scores: Mapping[str, WordScores], decoding: TaggerDecoding
    ) -> tuple[SpanSet, list[float]]:
        """The spans that the taggers find, and the mean probability of each."""
        found = {
            id: taggers.find_spans(self.branches.document(text), scores[id], decoding)
            for id, text in corpus.texts.items()
        }
        ranges = {id: [(span.start, span.end) for span in spans] for id, spans in found.items()}
        return corpus.found_spans(ranges), [span.probability for spans in found.values() for span in spans]

    def _choose_decoding(self, scores: Mapping[str, WordScores]) -> TaggerDecoding:
        """The decoder with the best SI on the held-out articles."""
        choices, gold = [], self._held_out.labels
        for smoothing, gap in _SHAPES:
            grid, f1 = {}, np.zeros((len(_EXTENTS), len(_STRENGTHS)))
            for row, extent in enumerate(_EXTENTS):
                shape = TaggerDecoding(smoothing=smoothing, gap=gap, extent=extent)
                spans = [
                    (Label(id, span.start, span.end), span)
                    for id, text in self._held_out.texts.items()
                    for span in taggers.candidates(self.branches.document(text), scores[id].span, shape)
                ]
                for column, least in enumerate(_STRENGTHS):
                    decoding = shape.model_copy(update={"strength": least, "unquoted_strength": least})
                    kept = [label for label, span in spans if taggers.margin(span, decoding) >= 0]
                    grid[row, column], f1[row, column] = decoding, measures.span_score(kept, gold).f1
            # On a few dozen articles the best cell is mostly luck, so each is averaged with its neighbours.
            level = uniform_filter(f1, size=(3, 5), mode="nearest")
            choices += [(level[cell], decoding) for cell, decoding in grid.items()]
        return max(choices, key=lambda choice: choice[0])[1]


def _labelled(spans: SpanSet, probabilities: Floats, thresholds: Thresholds) -> list[Label]:
    rows = iter(probabilities)
    return [
        Label(id, *ranges[index], technique)
        for id, ranges in spans.by_article.items()
        for index, technique in chosen_techniques(ranges, list(islice(rows, len(ranges))), thresholds)
    ]


def _second_technique(found: SpanSet, probabilities: Floats, corpus: Corpus) -> float:
    """The probability from which reporting a span's second technique gives the best FLC."""

    def flc(least: float) -> float:
        labels = _labelled(found, probabilities, Thresholds(second_technique=least))
        return measures.fragment_score(labels, corpus.labels).f1

    return max(_SECOND_TECHNIQUE, key=flc)


def run_tfidf(
    recipe: TfidfRecipe, train: Corpus, test: Corpus, downloads: Path
) -> Iterator[tuple[str, Predictions]]:
    """The technique paper's baselines: TF-IDF of a span's text, and a linear model."""
    if len({label.technique for label in train.labels}) < 3:
        raise UserError("the TF-IDF baselines need spans of at least three techniques")
    spacy, document = SpacyRecogniser(downloads), cache(read_document)

    @cache
    def names(text: str, *spans: Range) -> list[Named]:
        sentences = span_sentences(document(text), spans)
        return spacy.find(document(text).plain, sentences, recogniser_tags(["various"]))

    def texts(corpus: Corpus, row: TfidfRow) -> list[str]:
        mappers = {}
        for id, spans in corpus.given_spans().by_article.items():
            named = names(corpus.texts[id], *spans) if recogniser_tags(row.mapping) else []
            mappers[id] = Mapper(document(corpus.texts[id]), named, row.mapping)
        mapped = [mappers[label.article].read(label.start, label.end) for label in corpus.labels]
        return list(map(preprocess, mapped)) if row.preprocess else mapped

    for row in recipe.rows:
        # Raw text keeps its case, its punctuation and its one-letter words.
        vectoriser = TfidfVectorizer(lowercase=False, token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2))
        model = _LINEAR_MODELS[row.model](random_state=recipe.seed)
        model.fit(vectoriser.fit_transform(texts(train, row)), [label.technique for label in train.labels])
        scores = np.full((len(test.labels), len(TECHNIQUES)), -np.inf, dtype=np.float32)
        scores[:, model.classes_] = model.decision_function(vectoriser.transform(texts(test, row)))
        by_span = dict(zip(measures.without_techniques(test.labels), scores, strict=True))
        yield row.name, Predictions(None, label_given(test.labels, by_span))
