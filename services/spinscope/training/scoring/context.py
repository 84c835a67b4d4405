"""How right the voice, speaker, names, stance and target of a bundle's spans are, against labelled sets."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from spinscope.core.analysis import Analysis, Span
from spinscope.core.names import fold, parse_person
from spinscope.detect.detector import Detector
from spinscope.detect.text.titles import TITLE_WORDS
from spinscope.training.corpus import ContextData, Label, Record, likeness
from spinscope.training.scoring.evaluation import analyze_all
from spinscope.training.scoring.measures import Score, make_score

Analysed = Sequence[tuple[Record, Analysis]]

_NAME_LIKE = re.compile(r"[A-Z]\S*(?:\s+[A-Z]\S*){0,2}")
_PRONOUN = re.compile(r"i|me|my|we|us|our|your?|he|him|his|she|her|its?|they|them|their")


class Aims(NamedTuple):
    targets: Score
    groups: float
    """Recall, over the targets that are labelled with a noun in lower case."""
    stance: float


def context_scores(detector: Detector, data: ContextData) -> dict[str, float]:
    """Score the articles of each set that no model has learnt from."""

    def analysed(what: str, records: Sequence[Record]) -> Analysed:
        analyses = analyze_all(detector, [record["text"] for record in records], f"Analysing for {what}")
        return list(zip(records, analyses, strict=True))

    # Every set is read first, so that a missing file is reported at once.
    sets = {"voice": data.attribution, "names": data.names, "targets": data.targets, "aims": data.excerpts}
    attribution, named, basil, excerpts = (analysed(what, parts.test) for what, parts in sets.items())
    own, people, aimed = own_voice(attribution), targets(basil), aims(excerpts)
    return {
        "own_precision": own.precision,
        "own_recall": own.recall,
        "speakers": speakers(attribution),
        "people": names(named, "person").f1,
        "organizations": names(named, "organization").f1,
        "target_precision": people.precision,
        "target_recall": people.recall,
        "aim_precision": aimed.targets.precision,
        "aim_recall": aimed.targets.recall,
        "aim_groups": aimed.groups,
        "stance": aimed.stance,
    }


def own_voice(analysed: Analysed) -> Score:
    """A span is someone else's if most of its characters are in a labelled statement."""
    pairs: list[tuple[bool, bool]] = []
    for record, analysis in analysed:
        reported = np.zeros(len(record["text"]), dtype=bool)
        for start, end in (part for each in record["attributions"] for part in each["content"]):
            reported[start:end] = True
        pairs += [
            (span.voice == "own", bool(reported[span.start : span.end].mean() <= 0.5))
            for span in _passages(analysis)
        ]
    right = sum(map(all, pairs))
    return make_score(right, right, sum(said for said, _ in pairs), sum(wanted for _, wanted in pairs))


def speakers(analysed: Analysed) -> float:
    """Of the spans whose source reads like a name, the share whose speaker holds that name's last word."""
    return _share(
        [
            any(word in (span.speaker or "") for word in last_words)
            for record, analysis in analysed
            for span in _passages(analysis)
            if (last_words := list(_named_sources(record, (span.start + span.end) // 2)))
        ]
    )


def names(analysed: Analysed, kind: str) -> Score:
    """Score the names in sentences that hold a span, by their kind and their last character."""
    right = said = wanted = 0
    for record, analysis in analysed:
        sentences = {(span.sentence_start, span.sentence_end) for span in analysis.spans}
        ours = {each.end for span in analysis.spans for each in span.mentions if each.kind == kind}
        theirs = {
            name["end"]
            for name in record["names"]
            if name["kind"] == kind and any(start < name["end"] <= end for start, end in sentences)
        }
        right, said, wanted = right + len(ours & theirs), said + len(ours), wanted + len(theirs)
    return make_score(right, right, said, wanted)


def targets(analysed: Analysed) -> Score:
    """Score people as targets, by surname, on spans that overlap labelled ones which are all aimed directly.

    Recall is over the labelled targets that were found in the article.
    """
    right = said = wanted = 0
    for record, analysis in analysed:
        found = {parse_person(each.name).surname for each in analysis.entities if each.kind == "person"}
        for span in _passages(analysis):
            labels = [
                each for each in record["spans"] if each["start"] < span.end and span.start < each["end"]
            ]
            if labels and all(each["aim"] == "dir" for each in labels):
                theirs = {parse_person(each["target"]).surname for each in labels}
                ours = {parse_person(each.name).surname for each in span.targets if each.kind == "person"}
                right += len(ours & theirs)
                said += len(ours)
                wanted += len(theirs & found)
    return make_score(right, right, said, wanted)


def aims(analysed: Analysed) -> Aims:
    """Score targets of any kind, and stance, on the labelled spans that a found span matches.

    Labels that are aimed at a pronoun or an office are left out.
    """
    said, stances = 0, []
    found: list[tuple[str, bool]] = []
    for record, analysis in analysed:
        for label in record["spans"]:
            span = max(analysis.spans, key=lambda each: _overlap(each, label), default=None)
            target = record["text"][slice(*label["target"])] if label["target"] else ""
            is_unnamed = target.lower() in TITLE_WORDS - {"press"} or (
                target != "US" and _PRONOUN.fullmatch(target.lower())
            )
            if span and _overlap(span, label) >= 0.5 and not is_unnamed:
                stances.append((span.stance or "neither") == label["stance"])
                said += len(span.targets)
                found += [(target, _is_aimed_at(span, target, analysis))] if target else []
    right = sum(is_right for _, is_right in found)
    groups = _share([is_right for target, is_right in found if target.islower()])
    return Aims(make_score(right, right, said, len(found)), groups, _share(stances))


def _passages(analysis: Analysis) -> list[Span]:
    """One span for each range of text, whatever its number of techniques."""
    return list({(span.start, span.end): span for span in analysis.spans}.values())


def _named_sources(record: Record, at: int) -> Iterator[str]:
    for each in record["attributions"]:
        source = " ".join(record["text"][start:end] for start, end in each["source"]).strip()
        is_name = _NAME_LIKE.fullmatch(source) and not (
            source.istitle() and _PRONOUN.fullmatch(source.lower())
        )
        if is_name and any(start <= at < end for start, end in each["content"]):
            yield source.split()[-1]


def _overlap(span: Span, label: Record) -> float:
    return likeness(Label("", span.start, span.end), Label("", label["start"], label["end"]))


def _is_aimed_at(span: Span, label: str, analysis: Analysis) -> bool:
    """Whether the label is one of the target's names, or whole words of one."""
    aimed = {(each.kind, each.name) for each in span.targets}
    return any(
        f" {fold(label)} " in f" {fold(name)} "
        for entity in analysis.entities
        if (entity.kind, entity.name) in aimed
        for name in (entity.name, *entity.spellings)
    )


def _share(right: Sequence[bool]) -> float:
    return sum(right) / max(1, len(right))
