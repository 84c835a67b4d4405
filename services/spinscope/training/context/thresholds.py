"""Fitting the context model's thresholds and its model of targets, on a bundle's spans in tuning articles."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from spinscope.core.names import fold
from spinscope.core.text import Range
from spinscope.core.word_lists import listed_entity
from spinscope.detect.context.manifest import ContextThresholds
from spinscope.detect.context.reading import Context
from spinscope.detect.context.referents import Referent
from spinscope.detect.context.tagger import WordContext
from spinscope.detect.context.targets import Candidate, is_bound, probabilities
from spinscope.detect.text.document import Document
from spinscope.training.context import measures
from spinscope.training.context.data import Record, model_labelled_targets
from spinscope.training.corpus import stable_hash
from spinscope.training.scoring.measures import Score

_FOLDS = 5
_STEPS = [step / 40 for step in range(8, 33)]
_SHRINKAGE = 1.0
# Precision and recall to aim for. A wrong span in an outlet's figure is worse than a missed one.
_OWN_VOICE = (0.90, 0.86)
_TARGETS = (0.76, 0.54)
_NAME_CALLING_PRECISION = 0.8


class Article(NamedTuple):
    record: Record
    document: Document
    words: WordContext
    spans: Mapping[Range, Sequence[str]]
    """Those that the bundle finds, with their techniques."""


class Choice(NamedTuple):
    event: str
    candidates: list[Candidate]
    right: list[bool]
    is_found: bool
    """By the bundle. The annotators' own spans only add to the examples."""
    is_name_calling: bool
    is_model_labelled: bool
    has_person: bool
    """Whether it is aimed at a person whom the article names."""


class Pick(NamedTuple):
    choice: Choice
    chance: float
    """Of the likeliest candidate, or 0 if that is no person."""
    is_right: bool


def fit_thresholds(attribution: Sequence[Article], targets: Sequence[Article]) -> ContextThresholds:
    voices = {least: _own_voice(attribution, least) for least in _STEPS}
    thresholds = ContextThresholds(reported=_choose(voices, _OWN_VOICE))
    choices = [choice for article in (*targets, *attribution) for choice in _choices(article, thresholds)]
    weights = {name: round(weight, 3) for name, weight in _fit_weights(choices).items()}
    picks = picks_out_of_fold(choices)
    insults = [pick for pick in picks if pick.choice.is_name_calling]
    strict = min(
        (each for each in _STEPS if score(insults, each, each).precision >= _NAME_CALLING_PRECISION),
        default=_STEPS[-1],
    )
    annotated = [pick for pick in picks if not pick.choice.is_model_labelled]
    target = _choose({each: score(annotated, each, strict) for each in _STEPS}, _TARGETS)
    return thresholds.model_copy(
        update={"target": target, "name_calling_target": strict, "target_weights": weights}
    )


def picks_out_of_fold(choices: Sequence[Choice]) -> list[Pick]:
    """For each found span, with every event judged by weights that never saw it."""
    events = sorted({choice.event for choice in choices})
    picks = []
    for held_out in (events[first::_FOLDS] for first in range(_FOLDS)):
        weights = _fit_weights([choice for choice in choices if choice.event not in held_out])
        for choice in choices:
            if choice.event in held_out and choice.is_found:
                chances = probabilities(choice.candidates, weights)
                best = int(np.argmax(chances or [0]))
                is_person = bool(chances) and choice.candidates[best].referent.kind == "person"
                picks.append(
                    Pick(choice, chances[best], choice.right[best]) if is_person else Pick(choice, 0, False)
                )
    return picks


def score(picks: Sequence[Pick], least: float, least_for_name_calling: float) -> Score:
    thresholds = ContextThresholds(target=least, name_calling_target=least_for_name_calling)
    kept = [
        is_right
        for choice, chance, is_right in picks
        if chance
        > thresholds.least_chance(
            is_name_calling=choice.is_name_calling, is_bound=is_bound(choice.candidates)
        )
    ]
    return measures.score_of(sum(kept), len(kept), sum(pick.choice.has_person for pick in picks))


def _choose(scores: dict[float, Score], aim: tuple[float, float]) -> float:
    """The threshold whose weaker measure stands best against its aim."""
    return float(
        max(scores, key=lambda key: min(scores[key].precision - aim[0], scores[key].recall - aim[1]))
    )


def _own_voice(articles: Sequence[Article], least: float) -> Score:
    said, wanted = [], []
    for record, document, words, spans in articles:
        context = Context(document, words, ContextThresholds(reported=least))
        said += [context.attribution(span).voice == "own" for span in spans]
        wanted += measures.is_own(record, list(spans))
    return measures.score_of(sum(map(min, said, wanted)), sum(said), sum(wanted))


def _choices(article: Article, thresholds: ContextThresholds) -> Iterator[Choice]:
    record, context = article.record, Context(article.document, article.words, thresholds)
    people = {measures.surname(each.name) for each in context.entities() if each.kind == "person"}
    by_model = model_labelled_targets(record["text"])
    labelled = [(each["start"], each["end"]) for each in record.get("spans", ())]
    for span in dict.fromkeys([*article.spans, *labelled, *by_model]):
        names = (
            set(filter(None, [by_model[span]]))
            if span in by_model
            else measures.labelled_targets(record, span)
        )
        if names or span in by_model:
            techniques = article.spans.get(span, ())
            is_name_calling = "name_calling" in techniques
            candidates = context.candidates(span, context.attribution(span), techniques)
            right = [any(_is_named(each.referent, name) for name in names) for each in candidates]
            has_person = not people.isdisjoint(map(measures.surname, names))
            event = record.get("event") or stable_hash(record["text"])
            yield Choice(
                event, candidates, right, span in article.spans, is_name_calling, span in by_model, has_person
            )


def _is_named(referent: Referent, label: str) -> bool:
    if referent.kind == "person":
        return measures.surname(referent.name) == measures.surname(label)
    if referent.kind == "organization":
        return any(f" {fold(label)} " in f" {fold(each)} " for each in referent.spellings)
    return (referent.kind, referent.name) in map(listed_entity, label.split())


def _fit_weights(choices: Sequence[Choice]) -> dict[str, float]:
    """A softmax over each span's candidates and nobody, whose score is zero."""
    candidates = [each for choice in choices for each in choice.candidates]
    names = sorted({name for each in candidates for name in each.features})
    features = np.array([[each.features.get(name, 0) for name in names] for each in candidates], dtype=float)
    owner = np.repeat(np.arange(len(choices)), [len(choice.candidates) for choice in choices])
    wanted = np.array([right / max(1, sum(choice.right)) for choice in choices for right in choice.right])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = features @ weights
        totals = 1 + np.bincount(owner, np.exp(scores), len(choices))
        value = np.log(totals).sum() - wanted @ scores + _SHRINKAGE * weights @ weights / 2
        return value, (np.exp(scores) / totals[owner] - wanted) @ features + _SHRINKAGE * weights

    if not names:
        return {}
    return dict(
        zip(names, minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x.tolist(), strict=True)
    )
