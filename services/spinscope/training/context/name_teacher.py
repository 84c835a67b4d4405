"""Model-labelled names for the attribution articles.

The articles with labelled names hold little US politics and no headlines. A tagger that never had to name
anyone in the other set learns to tell the two apart, and misses a third of that set's names.
"""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open

from spinscope.detect.context.names import headline_words
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.engines import EngineSource, load_engine
from spinscope.detect.manifest import file_digest
from spinscope.detect.neural.batching import run_batched
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.network import Network
from spinscope.detect.text.document import Document
from spinscope.detect.windows import make_windows

_BRANCH = "names"
_WINDOW = 160
# CoNLL-2003's MISC holds nationalities and much else, so it teaches nothing.
_KINDS = {"O": "", "PER": "person", "ORG": "organization", "LOC": "place"}


@dataclass(frozen=True)
class _Files:
    encoder_folder: Path

    def network(self) -> Network:
        encoder = Checkpoint(self.encoder_folder)
        with safe_open(self.encoder_folder / "model.safetensors", "np") as file:
            head = {
                "head.weight": file.get_tensor("classifier.weight")[None],
                "head.bias": file.get_tensor("classifier.bias"),
            }
        return Network(encoder, encoder.shape.layers, {_BRANCH: head})


class NameTeacher:
    def __init__(self, model: str, device: str, cache: Path) -> None:
        """`model` is a token classifier with CoNLL-2003's labels."""
        folder = fetch_encoder(model)
        source = EngineSource(
            "name-teacher", file_digest(folder / "model.safetensors"), [_BRANCH], _WINDOW, _Files(folder)
        )
        self._engine, self._tokenizer = load_engine(source, device, None, cache)
        labels = json.loads((folder / "config.json").read_bytes())["id2label"]
        self._kinds = [_KINDS.get(labels[str(index)].rpartition("-")[2]) for index in range(len(labels))]

    def kinds(self, document: Document) -> list[str | None]:
        """Each word's kind of name: empty where it is in none, and None where the teacher can't tell."""
        windows = make_windows(document, self._tokenizer, _WINDOW)
        logits = run_batched(self._engine, windows.rows, lambda trunk: trunk.branch(_BRANCH))
        kinds = [self._kinds[index] for index in windows.per_word(logits, first_token=True).argmax(axis=1)]
        # The teacher goes by capitals, so a headline's words are labelled as they are in the body.
        headlines = headline_words(document)
        votes: dict[str, Counter[str | None]] = defaultdict(Counter)
        for index in np.flatnonzero(~headlines).tolist():
            votes[document.words[index].lower()][kinds[index]] += 1
        for index, word in enumerate(document.words):
            usual = max(own := votes[word.lower()], key=own.__getitem__, default=None)
            is_alone = not any(kinds[max(0, index - 1) : index] + kinds[index + 1 : index + 2])
            if headlines[index]:
                kinds[index] = usual if word.isalpha() else None
            elif usual == "person" and word[0].isupper() and is_alone:
                kinds[index] = usual
        return kinds
