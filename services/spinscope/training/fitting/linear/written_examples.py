"""Model-labelled examples of the techniques that the labelled articles have few of."""

import re
from pathlib import Path

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.training.corpus import Corpus, Label, stable_hash

_FILE = Path(__file__).with_name("model_labelled_techniques.txt")


def written_examples() -> Corpus:
    """As the shuffled paragraphs of one article, so that no feature of their place gives them away."""
    _, *sections = re.split(r"^\[(\w+)\]$", _FILE.read_text("utf-8"), flags=re.MULTILINE)
    lines = [
        (line, TECHNIQUE_NAMES.index(name))
        for name, section in zip(sections[::2], sections[1::2], strict=True)
        for line in section.strip().splitlines()
    ]
    text, labels = "", []
    for line, technique in sorted(lines, key=lambda each: stable_hash(each[0])):
        before, span, after = re.split("[{}]", line)
        start = len(text) + len(before)
        labels.append(Label(_FILE.stem, start, start + len(span), technique))
        text += f"{before}{span}{after}\n\n"
    return Corpus({_FILE.stem: text}, labels)
