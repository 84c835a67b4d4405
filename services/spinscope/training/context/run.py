"""One run of training for the context model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spinscope.core.analysis import Analysis
from spinscope.core.settings import Settings
from spinscope.core.text import Range
from spinscope.detect.bundle import MANIFEST, open_bundle
from spinscope.detect.context.files import ContextFiles, TaggerFiles
from spinscope.detect.context.manifest import (
    FIRST,
    SECOND,
    Checksums,
    ContextManifest,
    ContextRecipe,
    ContextThresholds,
    TaggerRecipe,
)
from spinscope.detect.encoders import encoder_checksums, fetch_encoder
from spinscope.detect.manifest import file_digest
from spinscope.detect.neural.cpu import usable_threads
from spinscope.detect.neural.devices import resolve_device
from spinscope.detect.neural.network import Weights
from spinscope.detect.text.document import read_document
from spinscope.training.context.data import ContextData, Record
from spinscope.training.context.first_tagger import train_first_tagger
from spinscope.training.context.second_tagger import train_second_tagger
from spinscope.training.context.thresholds import Article, fit_thresholds
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.scoring.predictions import RememberingDetector, analyze_all


def train_context(
    recipe: ContextRecipe, data: ContextData, settings: Settings, work: Path, output: Path
) -> None:
    """The thresholds are fitted on the spans that the settings' bundle finds."""
    device = resolve_device(settings.device)
    output.mkdir(parents=True, exist_ok=True)

    def save(name: str, own: TaggerRecipe, weights: Weights) -> TaggerFiles:
        path = output / f"{name}.safetensors"
        save_arrays(path, weights)
        encoder = encoder_checksums(fetch_encoder(own.encoder))
        return TaggerFiles(path, own, Checksums(encoder=encoder, weights=file_digest(path)))

    first = save(FIRST, recipe.first, train_first_tagger(recipe, data, work, device, settings.cache))
    weights = train_second_tagger(recipe, data, first.load(device, None, settings.cache), work, device)
    second = save(SECOND, recipe.second, weights)
    manifest = ContextManifest(
        recipe=recipe,
        checksums={FIRST: first.checksums, SECOND: second.checksums},
        thresholds=ContextThresholds(),
        trained_on=data.describe(),
    )
    model = ContextFiles(manifest, first, second).load(device, None, settings.cache)
    bundle = open_bundle(settings.model)
    engine, tokenizer = bundle.load(device, None, settings.cache)
    # Only its spans are wanted, and the second tagger has no say in those.
    detector = RememberingDetector(
        bundle,
        engine,
        tokenizer,
        replace(model, second=None),
        settings.cache,
        settings.threads or usable_threads(),
    )

    def read(records: Sequence[Record]) -> list[Article]:
        texts = [record["text"] for record in records]
        found = list(map(_found_spans, analyze_all(detector, texts, "Analysing")))
        contexts = model.reread(
            detector.read_context(list(map(read_document, texts))), list(map(list, found))
        )
        return [
            Article(record, context.document, context.words, spans)
            for record, context, spans in zip(records, contexts, found, strict=True)
        ]

    thresholds = fit_thresholds(read(data.attribution.tune), read(data.targets.train))
    manifest = manifest.model_copy(update={"thresholds": thresholds})
    (output / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _found_spans(analysis: Analysis) -> dict[Range, list[str]]:
    techniques: dict[Range, list[str]] = {}
    for span in analysis.spans:
        techniques.setdefault((span.start, span.end), []).append(span.technique)
    return techniques
