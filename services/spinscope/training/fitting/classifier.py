"""Training the technique classifier, on given spans and on spans as the taggers find them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from scipy.linalg import block_diag
from torch import Tensor
from torch.nn import functional

from spinscope.core.techniques import TECHNIQUES
from spinscope.core.text import Range
from spinscope.detect.features import FEATURE_COUNT, span_features
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.passages import Passage, make_passages, span_words
from spinscope.detect.recipe import CLASSIFIER, Classifier
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.mapping import recogniser_tags
from spinscope.detect.verdicts import EXPERT, Evidence, gather_evidence
from spinscope.training.corpus import Corpus, Label
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import Branch, Member
from spinscope.training.fitting.linear.expert import fit_expert
from spinscope.training.fitting.loop import mix_in, shuffled_epochs
from spinscope.training.fitting.pruning import prune
from spinscope.training.fitting.workspace import Workspace

# A span that gets less of a vote than this has no technique to learn.
LEAST_VOTE = 0.6
# The classifier is sure of its training spans, and its order of the other techniques would be lost.
_SOFTENING = 2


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
    votes = overlap_votes(spans, labels)
    votes[votes.max(axis=1) < LEAST_VOTE] = 0
    return SpanSet(text, spans, _normalised(votes**2), given=False)


def overlap_votes(spans: Sequence[Range], labels: Sequence[Label]) -> Floats:
    """Each labelled span votes by what naming its technique would add to precision and recall."""
    votes = np.zeros((len(spans), len(TECHNIQUES)), np.float32)
    for row, (start, end) in enumerate(spans):
        for label in labels:
            shared = max(0, min(end, label.end) - max(start, label.start))
            votes[row, label.technique] += shared / (end - start) + shared / (label.end - label.start)
    return votes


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


def passages_of(workspace: Workspace, classifier: Classifier, spans: SpanSet) -> list[Passage]:
    named = workspace.mapped_names(spans.text, spans.spans, recogniser_tags(classifier.mapping))
    return make_passages(
        workspace.document(spans.text),
        spans.spans,
        named,
        classifier,
        workspace.tokenizer,
        workspace.recipe.window,
        given=spans.given,
    )


def evidence_of(
    workspace: Workspace,
    classifier: Classifier,
    member: Member,
    probe: Member | None,
    sets: Sequence[SpanSet],
    scores: Iterable[WordScores],
) -> Evidence:
    """One row for each span of each set."""
    passages = [
        (passage, words)
        for each, words in zip(sets, scores, strict=True)
        for passage in passages_of(workspace, classifier, each)
    ]
    inputs = [passage.row for passage, _ in passages]
    outputs = [workspace.predict(each.model, inputs, each.path) for each in (member, probe) if each]
    rows = [
        gather_evidence(passage, logits, words, member.expert)
        for (passage, words), *logits in zip(passages, *outputs, strict=True)
    ]
    return Evidence(
        *np.array(rows, dtype=np.float32).reshape(-1, len(Evidence._fields), len(TECHNIQUES)).swapaxes(0, 1)
    )


def train_classifier(
    workspace: Workspace,
    classifier: Classifier,
    labelled: Callable[[], Sequence[SpanSet]],
    news: Callable[[], Sequence[SpanSet]],
    sources: object,
    start: Weights | None = None,
) -> Member:
    """The spans are asked for only if there is training to do. `sources` names whatever else made them."""
    path = workspace.path(
        CLASSIFIER, classifier.model_dump(exclude={"pruning", "probe"}, exclude_defaults=True), sources
    )

    def build() -> Branch:
        features = FEATURE_COUNT * classifier.features
        return Branch(
            workspace.encoder,
            workspace.recipe.cut,
            classifier,
            workspace.dtype,
            outputs=len(TECHNIQUES),
            features=features,
            start=start,
        )

    def examples_of(sets: Sequence[SpanSet]) -> list[_Example]:
        return [
            _Example(passage, techniques)
            for each in sets
            for passage, techniques in zip(
                passages_of(workspace, classifier, each), each.techniques, strict=True
            )
            if techniques.any()
        ]

    def examples(seed: int) -> list[_Example]:
        order = mix_in(
            examples_of(news()), shuffled_epochs(examples_of(labelled()), classifier.epochs, seed), seed
        )
        workspace.trunk.fill([example.passage.row for example in order])
        return order

    def loss(model: Branch, batch: Sequence[_Example]) -> Tensor:
        hidden, packing = workspace.trunk.batch([example.passage.row for example in batch])

        def tensor(arrays: Sequence[Floats]) -> Tensor:
            return torch.from_numpy(np.array(arrays)).to(hidden.device)

        pooling = tensor(block_diag(*(example.passage.pooling for example in batch)))
        logits = pooling @ model(hidden, packing)[:, : packing.tokens]
        if classifier.features:
            # In training only, so that the network learns what the features leave unexplained.
            logits = logits + tensor([example.passage.features for example in batch]) @ model.head["features"]
        wanted = tensor([example.techniques for example in batch])
        return -torch.sum(wanted * logits.log_softmax(-1), -1).mean()

    model = workspace.train(path, build, examples, loss, classifier, start)
    expert = _expert(workspace, path, labelled, start) if classifier.features else None
    return Member(model, path, expert)


def prune_classifier(
    workspace: Workspace, classifier: Classifier, whole: Member, sets: Sequence[SpanSet]
) -> Member:
    if not (pruning := classifier.pruning):
        return whole
    passages = [passage for each in sets for passage in passages_of(workspace, classifier, each)]
    order = shuffled_epochs(passages, pruning.epochs, workspace.recipe.seed)

    def loss(batch: Sequence[int], ours: Sequence[Tensor], theirs: Sequence[Tensor]) -> Tensor:
        pooling = torch.from_numpy(block_diag(*(order[index].pooling for index in batch))).to(ours[0].device)
        logits, wanted = (pooling @ torch.cat(list(each)) for each in (ours, theirs))
        return functional.cross_entropy(logits / _SOFTENING, (wanted / _SOFTENING).softmax(-1)) * _SOFTENING

    return prune(workspace, whole, pruning, [passage.row for passage in order], loss)


def _expert(
    workspace: Workspace, path: Path, labelled: Callable[[], Sequence[SpanSet]], start: Weights | None
) -> Floats:
    file = Path(f"{path}.expert")
    if not file.exists():
        sets, features = labelled(), []
        for each in sets:
            document = workspace.document(each.text)
            words = [span_words(document, span) for span in each.spans]
            features.append(span_features(document, words, given=each.given))
        techniques = np.concatenate([each.techniques for each in sets])
        weights = fit_expert(np.concatenate(features), techniques, start[EXPERT] if start else None)
        save_arrays(file, {EXPERT: weights.astype(np.float16)})
    return load_file(file)[EXPERT].astype(np.float32)
