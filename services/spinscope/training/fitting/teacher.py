"""A finished bundle that labels text for another.

Its labels are kept, so a resumed run need not wait for them.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from spinscope.core.techniques import TECHNIQUES
from spinscope.core.text import Range
from spinscope.detect.bundle import Bundle
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.detector import Detector
from spinscope.detect.manifest import digest
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.tagging import WordScores
from spinscope.detect.text.document import read_document
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.progress import track


class Teacher:
    def __init__(self, bundle: Bundle, folder: Path, load: Callable[[], Detector]) -> None:
        self._bundle, self._load = bundle, load
        manifest = bundle.manifest
        taggers = [manifest.checksums[tagger.name] for tagger in manifest.recipe.taggers]
        self.taggers_id = digest(
            repr((taggers, manifest.thresholds.decoding.screen, manifest.thresholds.decoding.gate))
        )[:12]
        self.id = manifest.checksum[:12]
        self._folder = folder / "labels"
        self._folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def _detector(self) -> Detector:
        return self._load()

    def word_scores(self, texts: Sequence[str]) -> list[WordScores]:
        def label(index: int) -> Weights:
            return dict(vars(self._detector.score_words([read_document(texts[index])])[0]))

        keys = [repr((self.taggers_id, text)) for text in texts]
        return [WordScores(**arrays) for arrays in self._remembered(keys, label, "Model-labelling words")]

    def spans(self, texts: Sequence[str]) -> list[list[Range]]:
        decoding = self._bundle.manifest.thresholds.decoding
        # Weaker spans too, as a student will find some that its teacher would not.
        least = decoding.extent
        decoding = decoding.model_copy(
            update={"strength": least, "unquoted_strength": least, "worth": None, "rare": {}}
        )
        return [
            [(span.start, span.end) for span in find_spans(read_document(text), scores, decoding)]
            for text, scores in zip(texts, self.word_scores(texts), strict=True)
        ]

    def techniques(
        self, texts: Sequence[str], spans: Sequence[Sequence[Range]], *, given: bool
    ) -> list[Floats]:
        scores = self.word_scores(texts)

        def label(index: int) -> Weights:
            document = read_document(texts[index])
            named = self._detector.mapped_names(self._detector.read_context([document])[0], spans[index])
            found = self._detector.classify([document], [scores[index]], [spans[index]], [named], given=given)
            return {"techniques": np.array(found, dtype=np.float32).reshape(-1, len(TECHNIQUES))}

        keys = [repr((self.id, given, text, own)) for text, own in zip(texts, spans, strict=True)]
        return [arrays["techniques"] for arrays in self._remembered(keys, label, "Model-labelling spans")]

    def _remembered(
        self, keys: Sequence[str], label: Callable[[int], Weights], description: str
    ) -> list[Weights]:
        paths = [self._folder / digest(key)[:24] for key in keys]
        missing = list({path: index for index, path in enumerate(paths) if not path.exists()}.values())

        def save(index: int) -> None:
            if not paths[index].exists():
                save_arrays(paths[index], label(index))

        if missing:
            pool = ThreadPoolExecutor(self._detector.threads)
            try:
                for job in track([pool.submit(save, index) for index in missing], description):
                    job.result()
            finally:
                pool.shutdown(cancel_futures=True)
        return [load_file(path) for path in paths]
