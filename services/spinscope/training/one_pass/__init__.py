"""Training the one-pass model: large teachers learn the labelled sets, and then teach a small student."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from spinscope.core.terminal import plural, say
from spinscope.detect.bundle import Bundle, Manifest, digest, write_bundle
from spinscope.training.branch import PretrainedEncoder
from spinscope.training.completion import complete_bundle, scored_on_dev
from spinscope.training.loop import Workspace
from spinscope.training.one_pass.student import distil
from spinscope.training.one_pass.teachers import Teaching, window_limits
from spinscope.training.one_pass.texts import Text, collect
from spinscope.training.one_pass.words import TokenTable, read_words
from spinscope.training.recipe import OnePassRecipe

# Most windows are full, and some are short, so that the student reads any length alike.
_WINDOW_SHARES = (0.8, 0.19, 0.01)


def train_one_pass(recipe: OnePassRecipe, data: Path, news: Sequence[str], work: Workspace) -> Bundle:
    """The new bundle, in the work folder."""
    collection = collect(data, news)
    encoder = _train_encoder(recipe, collection.texts, work)
    unlabelled = [text.text for text in collection.texts if not text.is_labelled]
    trained_on = {
        "labelled": collection.ptc.describe(),
        "calibrated on": collection.calibrating.describe(),
        "model-labelled news": f"{len(unlabelled)} articles, {digest(repr(unlabelled))[:12]}",
    }
    manifest = Manifest(
        name=recipe.name,
        cut=recipe.student.layers // 2,
        window=recipe.window,
        recipe=recipe.model_dump(mode="json"),
        trained_on=trained_on,
    )
    bundle = write_bundle(work.step("draft", encoder.name, recipe), manifest, {}, encoder)
    bundle = complete_bundle(bundle, collection.ptc, collection.calibrating, recipe.classifier, work)
    return scored_on_dev(bundle, collection.dev, work)


def _train_encoder(recipe: OnePassRecipe, texts: list[Text], work: Workspace) -> Path:
    """Returns the folder of the student's encoder."""
    student, span_teachers, window = recipe.student, recipe.span_teachers, recipe.window
    layers = {each.encoder: None for each in (recipe.context_teacher, span_teachers)}
    # An encoder that doesn't suit the recipe is refused here, before hours of work.
    tokenizers = {
        name: PretrainedEncoder(name, kept, window).tokenizer
        for name, kept in (layers | {student.encoder: student.layers}).items()
    }
    words = read_words(texts, work.threads)
    tables = {name: TokenTable(each, words.vocabulary, window) for name, each in tokenizers.items()}
    limits = window_limits(window, len(texts), np.random.default_rng(recipe.seed), _WINDOW_SHARES)
    windows = words.windows(list(tables.values()), limits)
    say(f"{plural(len(texts), 'text')}, {plural(len(words.types), 'word')}, {plural(len(windows), 'window')}")
    teaching = Teaching(words, tables, windows, window, work.device, recipe.seed)
    read = [digest(repr(text)) for text in texts], digest(windows.tobytes().hex())
    context = work.step("context", read, window, recipe.seed, recipe.context_teacher)
    spans = work.step("spans", context.name, span_teachers)
    path = work.step("student", spans.name, student)
    answers = teaching.teach_context(recipe.context_teacher, context)
    answers |= teaching.teach_spans(span_teachers, answers["names"], spans)
    distil(teaching, student, answers, [text.weight for text in texts], path).write(path)
    return path
