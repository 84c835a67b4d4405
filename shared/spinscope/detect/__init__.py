"""From text to labelled spans: `Detector.load().analyze(texts)`."""

from typing import TYPE_CHECKING

# First, as it turns off the libraries' telemetry before any of them loads.
import spinscope.core  # noqa: F401

if TYPE_CHECKING:
    from spinscope.detect.detector import Detector

__all__ = ["Detector"]


def __getattr__(name: str) -> object:
    # This is lazy, so that a command can import `detect.neural.devices` without the models' libraries.
    if name != "Detector":
        raise AttributeError(name)
    from spinscope.detect.detector import Detector

    return Detector
