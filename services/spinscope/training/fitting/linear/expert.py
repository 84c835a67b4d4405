"""The technique that a span's features alone suggest.

The network learns its training spans by heart, repeated ones most of all, and so finds little use for the
features. A linear model that sees nothing else gives them their full weight.
"""

import numpy as np

from spinscope.detect.features import LENGTH_FEATURES
from spinscope.detect.neural.network import Floats
from spinscope.training.fitting.linear.regression import regress

_PENALTY = 3.0


def fit_expert(features: Floats, techniques: Floats, start: Floats | None) -> Floats:
    """Weights of (2, features, techniques): from all features, and from the length alone."""
    prior = np.zeros((2, features.shape[1], techniques.shape[1]), np.float32) if start is None else start
    lengths = features.copy()
    lengths[:, LENGTH_FEATURES:] = 0
    fitted = [
        own + regress(inputs, techniques, inputs @ own, _PENALTY)
        for inputs, own in zip((features, lengths), prior, strict=True)
    ]
    return np.array(fitted, dtype=np.float32)
