"""Training the technique classifier, on given spans and on spans as the taggers find them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.linalg import block_diag
from torch import Tensor

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.features import FEATURE_COUNT
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.passages import Passage, make_passages, span_sentences
from spinscope.detect.recipe import CLASSIFIER, Classifier
from spinscope.detect.text.document import Range
from spinscope.detect.text.mapping import recogniser_tags
from spinscope.training.branch import Branch, trained_weights
from spinscope.training.corpus import Corpus, Label
from spinscope.training.loop import mix_in, shuffled_epochs
from spinscope.training.taggers import Member
from spinscope.training.workshop import Workshop

# A found span that the annotators marked less of than this has no technique to learn.
_LEAST_OVERLAP = 0.3


@dataclass(frozen=True)
class SpanSet:
    """One article's spans, and for each a distribution over techniques: all zeros where none is known."""

    text: str
    spans: list[Range]
    techniques: Floats
    given: bool


@dataclass(frozen=True)
class _Example:
    passage: Passage
    techniques: Floats


def given_spans(corpus: Corpus) -> list[SpanSet]:
    """A span that is listed with two techniques is one span, with half of each."""
    sets = []
    for id, labels in corpus.by_article().items():
        spans = sorted({(label.start, label.end) for label in labels})
        rows = {span: row for row, span in enumerate(spans)}
        counts = np.zeros((len(spans), len(TECHNIQUES)), np.float32)
        for label in labels:
            counts[rows[label.start, label.end], label.technique] += 1
        sets.append(SpanSet(corpus.texts[id], spans, _normalised(counts), given=True))
    return sets


def found_spans(text: str, spans: list[Range], labels: Sequence[Label]) -> SpanSet:
    """Each labelled span votes by what naming its technique would add to precision and recall."""
    votes = np.zeros((len(spans), len(TECHNIQUES)), np.float32)
    for row, (start, end) in enumerate(spans):
        for label in labels:
            shared = max(0, min(end, label.end) - max(start, label.start))
            votes[row, label.technique] += shared / (end - start) + shared / (label.end - label.start)
    votes[votes.max(axis=1) < 2 * _LEAST_OVERLAP] = 0
    return SpanSet(text, spans, _normalised(votes**2), given=False)


def taught(sets: Sequence[SpanSet], probabilities: Sequence[Floats]) -> list[SpanSet]:
    """The mean of the labels and a teacher's probabilities, or the teacher's
    alone where there is no label.
    """
    return [
        replace(each, techniques=_normalised(each.techniques + theirs))
        for each, theirs in zip(sets, probabilities, strict=True)
    ]


def _normalised(votes: Floats) -> Floats:
    return np.asarray(votes / np.maximum(votes.sum(axis=1, keepdims=True), 1e-9), dtype=np.float32)


def passages_of(shop: Workshop, classifier: Classifier, spans: SpanSet) -> list[Passage]:
    document, labels = shop.document(spans.text), recogniser_tags(classifier.mapping)
    named = (
        shop.recogniser.find(document.plain, span_sentences(document, spans.spans), labels) if labels else []
    )
    return make_passages(
        document, spans.spans, named, classifier, shop.tokenizer, shop.recipe.window, given=spans.given
    )


def classifier_logits(
    shop: Workshop, classifier: Classifier, member: Member, sets: Sequence[SpanSet]
) -> Floats:
    """One row for each span of each set."""
    passages = [passage for each in sets for passage in passages_of(shop, classifier, each)]
    outputs = shop.predict(member.model, [passage.row for passage in passages], member.path)
    weights = trained_weights(member.model).get("head.features")
    logits = [passage.logits(output, weights) for passage, output in zip(passages, outputs, strict=True)]
    return np.array(logits, dtype=np.float32).reshape(-1, len(TECHNIQUES))


def train_classifier(
    shop: Workshop,
    classifier: Classifier,
    labelled: Callable[[], Sequence[SpanSet]],
    news: Callable[[], Sequence[SpanSet]],
    sources: object,
    start: Weights | None = None,
) -> Member:
    """The spans are asked for only if there is training to do. `sources` names whatever else made them."""
    path = shop.path(CLASSIFIER, classifier.model_dump(exclude_defaults=True), sources)

    def build() -> Branch:
        features = FEATURE_COUNT * classifier.features
        return Branch(
            shop.encoder, shop.recipe.cut, classifier, shop.dtype, outputs=len(TECHNIQUES), features=features
        )

    def examples_of(sets: Sequence[SpanSet]) -> list[_Example]:
        return [
            _Example(passage, techniques)
            for each in sets
            for passage, techniques in zip(passages_of(shop, classifier, each), each.techniques, strict=True)
            if techniques.any()
        ]

    def examples(seed: int) -> list[_Example]:
        order = mix_in(
            examples_of(news()), shuffled_epochs(examples_of(labelled()), classifier.epochs, seed), seed
        )
        shop.trunk.fill([example.passage.row for example in order])
        return order

    def loss(model: Branch, batch: Sequence[_Example]) -> Tensor:
        hidden, packing = shop.trunk.batch([example.passage.row for example in batch])

        def tensor(arrays: Sequence[Floats]) -> Tensor:
            return torch.from_numpy(np.array(arrays)).to(hidden.device)

        pooling = tensor(block_diag(*(example.passage.pooling for example in batch)))
        logits = pooling @ model(hidden, packing)[:, : packing.tokens]
        if classifier.features:
            logits = logits + tensor([example.passage.features for example in batch]) @ model.head["features"]
        wanted = tensor([example.techniques for example in batch])
        return -torch.sum(wanted * logits.log_softmax(-1), -1).mean()

    return Member(shop.train(path, build, examples, loss, classifier, start), path)
