"""A bundle that release 0.1.0 made. The files in release_0_1/ never change."""

import json
from pathlib import Path

import pytest

from spinscope.detect import Detector

RELEASE = Path(__file__).parent / "release_0_1"


@pytest.mark.slow
def test_a_format_1_bundle_loads_and_marks_the_same_spans(monkeypatch):
    # The bundle names its encoder by a relative path.
    monkeypatch.chdir(RELEASE)
    expected = json.loads(Path("analysis.json").read_text())
    [analysis] = Detector.load("bundle", engine="fp32").analyze([expected["text"]])
    assert [[span.start, span.end, span.technique] for span in analysis.spans] == expected["spans"]
