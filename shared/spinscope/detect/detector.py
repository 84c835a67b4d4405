"""The detector: a bundle loaded on a device, and the threads that share out its texts."""

import ast
import math
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from numbers import Real
from pathlib import Path
from typing import Self

from spinscope.core import names, word_lists
from spinscope.core.analysis import Analysis
from spinscope.core.settings import Settings
from spinscope.core.text import Range, check_length, clean_text
from spinscope.detect.bundle import AnyBundle, Bundle, digest, open_bundle, open_context_bundle
from spinscope.detect.engines import load_engine
from spinscope.detect.neural.devices import resolve_device, usable_threads
from spinscope.detect.neural.network import Engine
from spinscope.detect.one_pass import SPANS, OnePass
from spinscope.detect.pipeline import Finder, Input, OnePassFinder, Pipeline, Reading
from spinscope.detect.text.document import Document
from spinscope.detect.workers import Workers

# A group of texts fills about this many batches, which is enough to sort them by length.
_BATCHES_PER_GROUP = 8
_CHARS_PER_TOKEN = 5
# This many threads prepare articles faster than one process can store them.
_MOST_GPU_THREADS = 8


class Detector:
    def __init__(
        self, bundle: AnyBundle, device: str, cache: Path, threads: int = 1, engine: str | None = None
    ) -> None:
        self.bundle, self.threads = bundle, threads
        # Small groups keep a CPU's threads evenly busy. On a GPU each group costs the same kernel launches.
        self._groups_per_thread = 4 if device == "cpu" else 1
        self.batcher, self.tokenizer = run, tokenizer = load_engine(bundle, device, engine, cache)
        self.finder: Finder
        if isinstance(bundle, Bundle):
            self.finder, base = OnePassFinder(bundle, run, tokenizer), bundle
        else:
            from spinscope.detect.format1.finder import TaggerFinder

            self.finder, base = TaggerFinder(bundle, run, tokenizer, cache), open_context_bundle()
            run, tokenizer = load_engine(base, device, engine, cache)
        one_pass = OnePass(run, tokenizer, base.window, base.pointer_distance, base.has(SPANS))
        checksum = digest(bundle.manifest.checksum + base.manifest.checksum + _rules_checksum())
        self.model = f"{bundle.name}@{checksum[:12]}/{self.engine.name}"
        self._pipeline = Pipeline(self.model, one_pass, self.finder)
        # The threads are kept, as a GPU's libraries set themselves up anew for every thread that they meet.
        self._pool = ThreadPoolExecutor(threads, "detector")
        self._workers: Workers | None = None

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        device: str | None = None,
        threads: int | None = None,
        cache: Path | None = None,
        *,
        engine: str | None = None,
    ) -> "Detector":
        """What is not given comes from the SPINSCOPE_ settings. `engine` is int8, fp32 or torch."""
        given = {"model": model and str(model), "device": device, "threads": threads, "cache": cache}
        settings = Settings().model_copy(update={name: value for name, value in given.items() if value})
        return cls.from_settings(settings, engine=engine)

    @classmethod
    def from_settings(cls, settings: Settings, *, engine: str | None = None) -> Self:
        bundle, device, cores = open_bundle(settings.model), resolve_device(settings.device), usable_threads()
        threads = settings.threads or (cores if device == "cpu" else min(cores, _MOST_GPU_THREADS))
        return cls(bundle, device, settings.cache, threads, engine)

    @property
    def engine(self) -> Engine:
        return self.batcher.engine

    @property
    def measurable(self) -> frozenset[str] | None:
        return self.bundle.manifest.measurable

    @contextmanager
    def workers(self) -> Iterator[None]:
        """Within this block, each thread has a process for its Python, so that none waits for the GIL."""
        workers = self._workers = Workers(self._pipeline, self.threads) if self.threads > 1 else None
        try:
            yield
        finally:
            self._workers = None
            if workers:
                workers.close()

    def analyze(
        self, texts: Iterable[str | None], quotations: Sequence[Sequence[Range]] = ()
    ) -> list[Analysis]:
        """One analysis for each text, in order. On a CPU none depends on the other texts.

        A missing value, such as None or NaN, reads as a text without words.
        """
        groups = list(self._groups(_inputs(texts, quotations)))
        if self.threads == 1 or len(groups) < 2:
            return [analysis for group in groups for analysis in self._analyze(group)]
        # Longest first, so that no thread is left to finish a long article alone.
        order = sorted(range(len(groups)), key=lambda index: -_size(groups[index]))
        analysed = self._pool.map(self._analyze, [groups[index] for index in order])
        results = dict(zip(order, analysed, strict=True))
        return [analysis for index in range(len(groups)) for analysis in results[index]]

    def read(self, documents: Sequence[Document]) -> list[Reading]:
        """Runs the one-pass model alone, for training and scoring."""
        return self._pipeline.read(documents)

    def _groups(self, inputs: Sequence[Input]) -> Iterator[list[Input]]:
        """Each group is one thread's work, from text to spans."""
        room = self.engine.token_budget * _BATCHES_PER_GROUP * _CHARS_PER_TOKEN
        if self.threads > 1:
            room = min(room, _size(inputs) // (self._groups_per_thread * self.threads))
        group: list[Input] = []
        size = 0
        for each in inputs:
            if group and size + len(each.text) > room:
                yield group
                group, size = [], 0
            group.append(each)
            size += len(each.text)
        if group:
            yield group

    def _analyze(self, inputs: Sequence[Input]) -> list[Analysis]:
        return (self._workers or self._pipeline).analyze(inputs)


def _inputs(texts: Iterable[object], quotations: Sequence[Sequence[Range]]) -> list[Input]:
    if hasattr(texts, "columns"):
        raise TypeError('analyze takes texts, not a table: give it one column, such as frame["text"]')
    if isinstance(texts, str | bytes | Mapping):
        raise TypeError(f"analyze takes a list of texts, not a {type(texts).__name__}")
    checked = [_checked(place, text) for place, text in enumerate(texts)]
    if len(quotations) not in (0, len(checked)):
        raise ValueError(f"there are {len(checked)} texts, but quotations for {len(quotations)}")
    return list(map(Input, checked, quotations if len(quotations) else [()] * len(checked)))


def _checked(place: int, text: object) -> str:
    if isinstance(text, str):
        check_length(text)
        return clean_text(str(text))
    # pandas has a missing value of its own, which can't occur unless pandas is loaded.
    missing_in_pandas = getattr(sys.modules.get("pandas"), "NA", None)
    if text is None or text is missing_in_pandas or (isinstance(text, Real) and math.isnan(text)):
        return ""
    raise TypeError(f"analyze takes texts, but item {place} is of type {type(text).__name__}")


def _size(inputs: Sequence[Input]) -> int:
    return sum(len(each.text) for each in inputs)


@cache
def _rules_checksum() -> str:
    """A checksum of the code and the word lists, since rules decide results as much as weights do.

    A new checksum means that stored articles are analysed again, so comments, layout and stray files
    don't count.
    """
    lists = Path(word_lists.__file__).parent
    code = [*Path(__file__).parent.rglob("[!.]*.py"), *lists.glob("[!.]*.py"), Path(names.__file__)]
    parts = [_bare(ast.parse(path.read_bytes())) for path in code]
    parts += [ascii(word_lists.read_lines(path.stem)) for path in lists.glob("[!.]*.txt")]
    return digest("\n".join(sorted(parts)))


def _bare(node: object) -> str:
    """Code without its docstrings. Unlike `ast.dump`, it leaves out the empty fields that Pythons add."""
    if isinstance(node, list):
        return f"[{','.join(filter(None, map(_bare, node)))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return ""
    fields = (name + _bare(value) for name, value in ast.iter_fields(node) if value not in (None, []))
    return f"{type(node).__name__}({','.join(fields)})"
