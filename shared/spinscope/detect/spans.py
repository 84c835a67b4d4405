"""From the one-pass model's words to spans."""

from typing import NamedTuple

import numpy as np

from spinscope.detect.neural.network import Weights
from spinscope.detect.outputs import WordOutputs
from spinscope.detect.schema import Strict
from spinscope.detect.text.document import Document


class Decoding(Strict):
    least: float = 0.4


class Found(NamedTuple):
    start: int
    end: int
    score: float


def find_spans(document: Document, outputs: WordOutputs, decoding: Decoding, fitted: Weights) -> list[Found]:
    edges = np.flatnonzero(np.diff(np.pad(outputs.inside >= decoding.least, 1))).reshape(-1, 2).tolist()
    return [Found(*document.char_range(*run), float(outputs.inside[slice(*run)].mean())) for run in edges]
