"""From the taggers' logits to a probability for each word."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.manifest import Decoding
from spinscope.detect.neural.network import Floats, Trunk
from spinscope.detect.recipe import GATE, SENTENCES, Recipe
from spinscope.detect.windows import Windows


@dataclass(frozen=True)
class WordScores:
    span: Floats
    """The probability that a word is in a span."""
    technique: Floats
    """Technique logits for each word. No columns if the taggers don't learn techniques."""
    rare: Floats = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """Logits whose mean over a sentence says whether it uses each rare technique."""

    def by_technique(self, words: slice = slice(None)) -> Floats:
        """The probability that each of these words is in a span of each technique."""
        return softmax(self.technique[words]) * self.span[words, None]

    @staticmethod
    def none() -> "WordScores":
        return WordScores(np.zeros(0, np.float32), np.zeros((0, 0), np.float32))


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), dtype=np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), dtype=np.float32)


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def token_scores(logits: Floats, recipe: Recipe) -> Floats:
    """One tagger's span probability in the first column, and any technique logits after it."""
    if recipe.targets == "three_class":
        return softmax(logits)[:, 1:2]
    return np.concatenate([sigmoid(logits[:, :1]), logits[:, 1:]], axis=1)


def run_taggers(trunk: Trunk, recipe: Recipe, decoding: Decoding) -> list[Floats]:
    """The members' mean token scores for each row, and then any logits of the rare techniques."""
    scores = _run_gated(trunk, recipe, decoding)
    return with_rare_logits(scores, trunk.branch(SENTENCES)) if recipe.sentences else scores


def with_rare_logits(scores: Iterable[Floats], logits: Iterable[Floats]) -> list[Floats]:
    return [np.hstack(each) for each in zip(scores, logits, strict=True)]


def _run_gated(trunk: Trunk, recipe: Recipe, decoding: Decoding) -> list[Floats]:
    """Zeros where the gate lets no member read a row."""
    if not (recipe.gate and decoding.gate):
        return _run_ensemble(trunk, recipe, decoding.screen)
    scores = [token_scores(logits, recipe) for logits in trunk.branch(GATE)]
    passed = _reaching(scores, decoding.gate)
    read = _run_ensemble(trunk.select(passed), recipe, decoding.screen) if passed else []
    by_row = dict(zip(passed, read, strict=True))
    return [by_row.get(row, np.zeros_like(values)) for row, values in enumerate(scores)]


def _reaching(scores: Sequence[Floats], least: float) -> list[int]:
    return [row for row, values in enumerate(scores) if values[1:-1, 0].max() >= least]


def _run_ensemble(trunk: Trunk, recipe: Recipe, screen: float) -> list[Floats]:
    """Where the first member stays under `screen`, it alone decides."""
    first, *others = recipe.taggers
    scores = [token_scores(logits, recipe) for logits in trunk.branch(first.name)]
    doubtful = _reaching(scores, screen)
    if others and doubtful:
        selected = trunk.select(doubtful)
        outputs = [selected.branch(member.name) for member in others]
        for row, *logits in zip(doubtful, *outputs, strict=True):
            scores[row] = np.mean([scores[row], *(token_scores(each, recipe) for each in logits)], axis=0)
    return scores


def word_scores(windows: Windows, scores: Sequence[Floats], recipe: Recipe) -> WordScores:
    if not scores:
        return WordScores.none()
    # The three-class taggers learn only "continuation" on a word's later tokens.
    words = windows.per_word(scores, first_token=recipe.targets == "three_class")
    return WordScores(words[:, 0], *np.hsplit(words[:, 1:], [len(TECHNIQUES)]))
