"""A linear layer's weights as small integers.

Stock dynamic quantisation takes one scale for a whole batch, so that one text changes another's scores,
and its 8-bit products saturate on CPUs without VNNI. Here weights have 7 bits, and no two rows share a scale.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spinscope.detect.neural.network import Floats

_WEIGHT_LEVELS = 63


@dataclass(frozen=True)
class Balance:
    """Inputs become `(input - centre) * factor`, and the weights make up for it.

    A few of a layer norm's channels are many times the size of the rest, and would use up the integers.
    """

    centre: Floats
    factor: Floats


def choose_balance(inputs: Floats, weight: Floats) -> Balance:
    """Share each channel's size evenly between the sample's inputs and the weights that read them."""
    spread = inputs.std(axis=0)
    factor = np.sqrt((weight.std(axis=0) + 1e-6) / (np.maximum(spread, np.median(spread)) + 1e-6))
    # On coarse grids, so that the last bits of a CPU's fp32 arithmetic rarely change an engine.
    return Balance(np.rint(inputs.mean(axis=0) * 8) / 8, np.exp2(np.rint(np.log2(factor) * 2) / 2))


def quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Levels of (inputs, outputs), and a scale for each output."""
    scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / _WEIGHT_LEVELS
    return np.rint(weight.T / scale).astype(np.int8), scale
