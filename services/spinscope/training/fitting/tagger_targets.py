"""What a tagger should say of each token, and the loss for saying otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.neural.network import Floats, Row
from spinscope.detect.recipe import Recipe, Tagger
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import Document
from spinscope.detect.windows import Windows
from spinscope.training.corpus import Label

_TECHNIQUE_LOSS_WEIGHT = 0.5
_TYPICAL_SPAN_WORDS = 8


@dataclass(frozen=True)
class WordTargets:
    span: Floats
    positive_weight: Floats
    """How much more a word counts if it is in a span."""
    known: Floats
    """0 where a word teaches nothing."""
    technique: Floats
    """A distribution over techniques, scaled by how much it should count."""


@dataclass(frozen=True)
class TaggerExample:
    row: Row
    targets: Floats
    """For each token: span, positive weight, known, continuation, then the techniques."""


def gold_targets(document: Document, labels: Sequence[Label], tagger: Tagger) -> WordTargets:
    count = len(document.words)
    span, weight = np.zeros(count, np.float32), np.zeros(count, np.float32)
    technique = np.zeros((count, len(TECHNIQUES)), np.float32)
    for label in labels:
        first, after = document.word_range(label.start, label.end)
        shortness = _TYPICAL_SPAN_WORDS / max(1, after - first)
        span[first:after] = 1
        weight[first:after] = np.maximum(weight[first:after], shortness**tagger.short_span_power)
        technique[first:after, label.technique] += shortness**0.5
    return WordTargets(span, weight * tagger.positive_weight, np.ones(count, np.float32), technique)


def plain_targets(document: Document) -> WordTargets:
    """No spans outside quotations. Inside them plain reporting has real spans, so nothing is known."""
    nothing = np.zeros(len(document.words), np.float32)
    techniques = np.zeros((len(nothing), len(TECHNIQUES)), np.float32)
    return WordTargets(nothing, nothing, (~document.quoted).astype(np.float32), techniques)


def taught_targets(scores: WordScores) -> WordTargets:
    """A teacher's probabilities, which already carry its class weights."""
    ones = np.ones_like(scores.span)
    technique = np.zeros((len(ones), len(TECHNIQUES)), np.float32)
    if scores.technique.size:
        technique = scores.by_technique()
    return WordTargets(scores.span, ones, ones, technique)


def blend(gold: WordTargets, taught: WordTargets) -> WordTargets:
    """The targets whose loss is the mean of the two losses."""
    positive = (gold.span * gold.positive_weight + taught.span) / 2
    span = (gold.span + taught.span) / 2
    return WordTargets(span, positive / span.clip(1e-6), gold.known, (gold.technique + taught.technique) / 2)


def make_examples(windows: Windows, words: WordTargets) -> list[TaggerExample]:
    if not windows.rows:
        return []
    word = windows.token_words()
    continuation = np.arange(len(word)) > windows.word_starts[word]
    columns = [
        words.span[word],
        words.positive_weight[word],
        words.known[word],
        continuation,
        words.technique[word],
    ]
    targets = windows.per_row(np.column_stack(columns).astype(np.float32))
    return list(map(TaggerExample, windows.rows, targets))


def output_count(recipe: Recipe) -> int:
    return 3 if recipe.targets == "three_class" else 1 + len(TECHNIQUES)


def tagger_loss(logits: Tensor, targets: Tensor, recipe: Recipe, tagger: Tagger) -> Tensor:
    """Weighted cross-entropy, focal if the tagger has a gamma, averaged over the
    dropout samples in `logits`.
    """
    span, positive_weight, known, continuation = targets[:, :4].T
    if recipe.targets == "three_class":
        first = 1 - continuation
        wanted = torch.stack([first * (1 - span), first * span * positive_weight, continuation], -1)
        log_probabilities = logits.log_softmax(-1)
        extra = logits.new_zeros(())
    else:
        wanted = torch.stack([1 - span, span * positive_weight], -1)
        log_probabilities = functional.logsigmoid(torch.stack([-logits[..., 0], logits[..., 0]], -1))
        extra = -(targets[:, 4:] * logits[..., 1:].log_softmax(-1)).sum(-1) * _TECHNIQUE_LOSS_WEIGHT
    if tagger.focal_gamma:
        wanted = wanted * (1 - log_probabilities.exp()).clamp_min(1e-6) ** tagger.focal_gamma
    losses = extra - (wanted * log_probabilities).sum(-1)
    return torch.sum(losses.mean(0) * known) / len(known)


def imitation_loss(logits: Tensor, wanted: Tensor, recipe: Recipe) -> Tensor:
    """Against another tagger's logits for the same tokens. Techniques count as far as it sees a span."""
    if recipe.targets == "three_class":
        return functional.cross_entropy(logits, wanted.softmax(-1))
    span = wanted[:, 0].sigmoid()
    technique = functional.cross_entropy(logits[:, 1:], wanted[:, 1:].softmax(-1), reduction="none")
    return functional.binary_cross_entropy_with_logits(logits[:, 0], span) + torch.mean(span * technique)
