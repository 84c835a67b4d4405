"""Fitting the decoder and calibrating the scores, on articles that the networks did not learn from.

Each fit is pulled towards the numbers that it starts from, so a handful of spans changes them little.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from spinscope.core.text import Range
from spinscope.detect.bundle import CLASSIFIER, FITTED, Blend, Bundle, Decoding, Feature, write_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.neural.network import Floats, Weights
from spinscope.detect.one_pass import SPANS
from spinscope.detect.pipeline import OnePassFinder, Reading
from spinscope.detect.spans import FEATURES, Candidates, find_candidates, find_phrases, find_spans
from spinscope.detect.techniques import Evidence, origin, technique_logits
from spinscope.detect.text.document import Document
from spinscope.training.corpus import Corpus, Label, SpanSet
from spinscope.training.scoring.evaluation import read_all
from spinscope.training.scoring.measures import merge_overlapping, span_score, without_techniques

Numbers = NDArray[np.floating]

_PULL = 5.0
_LEAST_SCALE = 0.1
_DIGITS = 3
_THRESHOLDS = [step / 100 for step in range(20, 56)]
# With this many labelled spans, the threshold moves half way to the one that suits them.
_USUAL_SPANS = 100
# The threshold is that of the best F0.5, since a wrong span does an outlet more harm than a missed one.
_PRECISION_WEIGHT = 0.8
# That peak is flat, so the threshold goes half way from there to the highest that reaches this share of it.
_NEAR_BEST = 0.99


def calibrate(detector: Detector, held_out: Corpus) -> Bundle:
    """Rewrite the detector's bundle, which then needs loading again."""
    finder, readings = _finder(detector), list(read_all(detector, held_out.texts.values()))
    decoding = fit_decoder(readings, held_out, finder.decoding)
    blends, fitted = {}, dict(finder.fitted)
    for spans in span_sets(readings, held_out, decoding):
        _, logits, wanted = known_evidence(detector, readings, spans)
        # Labels that contradict the model must not turn its ranking upside down.
        scale, name = max(_LEAST_SCALE, *weigh_sources([logits], wanted, [1])), origin(given=spans.given)
        blends[name] = Blend(**{key: scale * value for key, value in getattr(finder.techniques, name)})
        if name in fitted:
            fitted[name] = fitted[name] * np.float32(scale)
    return rewritten(detector, decoding, blends, fitted)


def rewritten(detector: Detector, decoding: Decoding, blends: Mapping[str, Blend], fitted: Weights) -> Bundle:
    bundle = detector.bundle
    assert isinstance(bundle, Bundle)
    techniques = bundle.manifest.techniques.model_copy(update=blends)
    manifest = bundle.manifest.model_copy(update={"decoding": decoding, "techniques": techniques})
    branches = {name: bundle.weights(name) for name in (SPANS, CLASSIFIER)}
    return write_bundle(bundle.folder, manifest, branches | {FITTED: fitted}, bundle.encoder_folder)


def _finder(detector: Detector) -> OnePassFinder:
    assert isinstance(detector.finder, OnePassFinder)
    return detector.finder


def fit_decoder(
    readings: Sequence[Reading], corpus: Corpus, start: Decoding, discount: float = 1
) -> Decoding:
    """`readings` are those of the corpus's texts. Scores are fitted to `discount` times the precision."""
    documents, labels = [each.document for each in readings], corpus.by_article().values()
    candidates = [find_candidates(each.document, each.outputs) for each in readings]
    match, marked, recalled = np.hstack(list(map(_outcomes, documents, candidates, labels)))
    decoding = Decoding(
        match=_fit_features(candidates, match, start.match),
        gain=_fit_features(candidates, np.minimum(1, (marked + recalled) / 2), start.gain),
        threshold=start.threshold,
    )
    decoding = decoding.model_copy(update={"threshold": _threshold(readings, corpus, decoding)})
    phrases = [find_phrases(*each, decoding) for each in zip(documents, candidates, strict=True)]
    reported = [each.select(each.strengths(decoding) >= decoding.threshold) for each in phrases]
    _, marked, _ = np.hstack(list(map(_outcomes, documents, reported, labels)))
    return decoding.model_copy(update={"score": _fit_features(reported, discount * marked, start.score)})


def _fit_features(
    candidates: Sequence[Candidates], wanted: Numbers, start: Mapping[Feature, float]
) -> dict[Feature, float]:
    inputs = np.concatenate([each.features for each in candidates], dtype=float)
    weights = fit_logistic(inputs, wanted, [start.get(name, 0) for name in FEATURES])
    return dict(zip(FEATURES, weights, strict=True))


def _outcomes(document: Document, candidates: Candidates, labels: Sequence[Label]) -> Numbers:
    """Each candidate's best intersection over union, and what it adds to SI's precision and to its recall."""
    starts, ends = document.starts[candidates.firsts, None], document.ends[candidates.afters - 1, None]

    def shared(spans: Sequence[Range]) -> tuple[Numbers, Numbers]:
        its_starts, its_ends = np.array(spans, float).reshape(-1, 2).T
        return (np.minimum(ends, its_ends) - np.maximum(starts, its_starts)).clip(0), its_ends - its_starts

    common, lengths = shared([(label.start, label.end) for label in labels])
    match = (common / (ends - starts + lengths - common)).max(axis=1, initial=0)
    merged = merge_overlapping(without_techniques(labels))
    common, lengths = shared([span for spans in merged.values() for span in spans])
    return np.array([match, (common / (ends - starts)).sum(axis=1), (common / lengths).sum(axis=1)])


def _threshold(readings: Sequence[Reading], corpus: Corpus, start: Decoding) -> float:
    lowest = start.model_copy(update={"threshold": _THRESHOLDS[0]})
    found = [
        (Label(id, span.start, span.end), span.strength)
        for id, each in zip(corpus.texts, readings, strict=True)
        for span in find_spans(each.document, each.outputs, lowest)
    ]

    def f_half(threshold: float) -> float:
        _, precision, recall = span_score([span for span, its in found if its >= threshold], corpus.labels)
        weighted = _PRECISION_WEIGHT * recall + (1 - _PRECISION_WEIGHT) * precision
        return precision * recall / max(weighted, 1e-9)

    scores = np.array([f_half(threshold) for threshold in _THRESHOLDS])
    if not scores.any():
        return start.threshold
    highest = int(np.flatnonzero(scores >= _NEAR_BEST * scores.max())[-1])
    best = (_THRESHOLDS[int(scores.argmax())] + _THRESHOLDS[highest]) / 2
    trust = len(corpus.labels) / (len(corpus.labels) + _USUAL_SPANS)
    return round(start.threshold + trust * (best - start.threshold), _DIGITS)


def span_sets(readings: Sequence[Reading], corpus: Corpus, decoding: Decoding) -> tuple[SpanSet, SpanSet]:
    """The corpus's labelled spans, and the spans that this decoder finds in it."""
    found = {
        id: [(span.start, span.end) for span in find_spans(each.document, each.outputs, decoding)]
        for id, each in zip(corpus.texts, readings, strict=True)
    }
    return corpus.given_spans(), corpus.found_spans(found)


def known_evidence(
    detector: Detector, readings: Sequence[Reading], spans: SpanSet
) -> tuple[Evidence, Floats, Floats]:
    """For the spans whose techniques are known: the evidence, the bundle's logits, and those techniques."""
    finder, ranges = _finder(detector), list(spans.by_article.values())
    parts = finder.evidence(readings, ranges, given=spans.given)
    evidence = Evidence(*(np.concatenate(field)[spans.known] for field in zip(*parts, strict=True)))
    logits = technique_logits(evidence, finder.techniques, finder.fitted, given=spans.given)
    return evidence, logits, spans.techniques[spans.known]


def _minimise(
    loss: Callable[[Numbers], tuple[float, Numbers]], start: Numbers, pull: float = _PULL
) -> Numbers:
    """`loss` gives a value and its gradient. A ridge penalty pulls the result towards `start`."""

    def penalised(weights: Numbers) -> tuple[float, Numbers]:
        (value, gradient), change = loss(weights), weights - start
        return float(value + pull / 2 * change @ change), gradient + pull * change

    return np.asarray(minimize(penalised, start, jac=True, method="L-BFGS-B").x)


def fit_logistic(
    inputs: Numbers, wanted: Numbers, start: Sequence[float], pull: float = _PULL
) -> list[float]:
    def loss(weights: Numbers) -> tuple[float, Numbers]:
        logits = inputs @ weights
        return (np.logaddexp(0, logits) - wanted * logits).sum(), inputs.T @ (expit(logits) - wanted)

    return list(_minimise(loss, np.array(start), pull).round(_DIGITS).tolist())


def _cross_entropy(logits: Numbers, wanted: Floats) -> tuple[float, Numbers]:
    """The cross-entropy, and its gradient. A row of `wanted` that is all zeros adds to neither."""
    logarithms = log_softmax(logits, axis=1)
    return -(wanted * logarithms).sum(), np.exp(logarithms) * wanted.any(axis=1, keepdims=True) - wanted


def weigh_sources(
    sources: Sequence[Floats], wanted: Floats, start: Sequence[float], pull: float = _PULL
) -> list[float]:
    """The weights with which the sum of these logits makes `wanted` likeliest."""
    stacked = np.stack(sources, axis=-1, dtype=float)

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        value, errors = _cross_entropy(stacked @ weights, wanted)
        return value, np.tensordot(errors, stacked, 2)

    return list(_minimise(loss, np.array(start), pull).round(_DIGITS).tolist())


def regress(inputs: Floats, wanted: Floats, logits: Floats | float = 0) -> Floats:
    """The weights of `inputs` that, added to `logits`, make `wanted` likeliest."""
    shape = inputs.shape[1], wanted.shape[1]

    def loss(flat: Numbers) -> tuple[float, Numbers]:
        value, errors = _cross_entropy(logits + inputs @ flat.reshape(shape), wanted)
        return value, (inputs.T @ errors).ravel()

    return np.asarray(_minimise(loss, np.zeros(shape).ravel()).reshape(shape), np.float32)
