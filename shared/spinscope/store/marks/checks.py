"""Checking a figure: a seeded random sample of its spans, and what a reader's answers make of it.

A check keeps the figure and the spans as they stood when it was drawn, so nothing done to the articles
later can change its result.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, Row, text

from spinscope.core.analysis import Stance, Voice
from spinscope.core.errors import UserError
from spinscope.store.answers.figures import dated, period_of, total
from spinscope.store.answers.filters import Selection, SpanFilters, TechniqueName, Verdict, converted
from spinscope.store.answers.query import Query, resolve
from spinscope.store.marks.verdicts import (
    Excerpt,
    Judgement,
    NoSuchSpanError,
    drop_unused_texts,
    excerpt,
    wilson_interval,
    write_mark,
)
from spinscope.store.paging import Parameters

# The order depends on what a span is and not on its id, so it is the same after a restore or a replay.
_DRAW = """
    WITH drawn AS MATERIALIZED (
        SELECT s.*, row_number() OVER (ORDER BY lot, s.id) AS number FROM (
            SELECT s.id,
                hashtextextended(concat_ws(' ', a.article_id, s.start_char, s.end_char, s.technique), :seed)
            FROM {spans} ORDER BY 2, 1 LIMIT :size
        ) AS lots (id, lot) JOIN stored_spans s USING (id)
    ), sample AS (
        SELECT s.*, a.article_id, a.model, t.text_hash, t.text AS whole
        FROM drawn s JOIN stored_analyses a ON a.id = s.analysis_id JOIN texts t ON t.id = a.text_id
    ), kept AS (
        INSERT INTO marked_texts (text_hash, text) SELECT text_hash, whole FROM sample ON CONFLICT DO NOTHING
    )
    INSERT INTO check_spans (
        check_id, number, article_id, text_hash, start_char, end_char, technique, voice, model, passage_id,
        speaker, targets, stance
    )
    SELECT :check_id, number, article_id, text_hash, start_char, end_char, technique, voice, model,
        passage_id, (
            SELECT name FROM name_entities
            WHERE name_id = speaker_id AND holds(valid_from, valid_until, :moment)
        ),
        ARRAY(
            SELECT DISTINCT name FROM stored_targets JOIN name_entities USING (name_id)
            WHERE span_id = s.id AND holds(valid_from, valid_until, :moment) ORDER BY name
        ), stance
    FROM sample s
"""

_START = text("""
    INSERT INTO checks (selection, seed, spans, rate, low, high)
    VALUES (:selection, :seed, :spans, :rate, :low, :high) RETURNING id
""")

_SPANS = text("""
    SELECT c.number, c.article_id, c.start_char, c.end_char, c.technique, c.voice, c.speaker,
        c.targets, c.model,
        EXISTS (SELECT FROM articles WHERE (id, text_hash, model) = (c.article_id, c.text_hash, c.model)),
        k.text, k.verdict, k.correction, c.voice_is_right, c.target_is_right, c.stance
    FROM check_spans c LEFT JOIN marks k ON k.id = c.mark_id WHERE c.check_id = :id ORDER BY c.number
""")

_ANSWER = text("""
    UPDATE check_spans SET (mark_id, voice_is_right, target_is_right) = (:mark_id, :voice, :target)
    WHERE (check_id, number) = (:id, :number)
""")


class Draw(Selection):
    size: int = Field(default=50, ge=1, le=1000, description="Spans to draw.")
    seed: int = Field(default=1, ge=0, lt=2**63, description="The same seed draws the same spans.")


class Answer(Parameters):
    verdict: Verdict = Field(description="On the technique.")
    correction: TechniqueName | None = Field(default=None, description="With `other`: the right technique.")
    voice_is_right: bool
    target_is_right: bool | None = Field(default=None, description="Needed if the span has targets.")


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Share(Estimate):
    right: int
    answered: int


@dataclass(frozen=True)
class SampledSpan:
    number: int
    article_id: str
    start: int
    end: int
    technique: str
    voice: Voice
    speaker: str | None
    targets: list[str]
    model: str
    is_current: bool
    """False once the article has been edited, analysed by another model or pruned."""
    text: str | None
    """This and the rest are null until it is answered."""
    verdict: Verdict | None
    correction: str | None
    voice_is_right: bool | None
    target_is_right: bool | None
    stance: Stance | None


@dataclass(frozen=True)
class Check:
    """Shares are of the spans answered so far. Spans that the model missed are in none of these figures."""

    id: int
    selection: Selection
    seed: int
    drawn_at: datetime
    spans: int
    rate: Estimate | None
    precision: Share | None
    """The share that belongs in the figure: right in all that the selection asks for."""
    corrected_rate: Estimate | None
    technique: Share | None
    voice: Share | None
    target: Share | None
    sample: list[SampledSpan]

    @property
    def next_number(self) -> int | None:
        return next((span.number for span in self.sample if span.verdict is None), None)


def figure_of(connection: Connection, selection: Selection) -> tuple[Selection, int, Estimate | None]:
    """The selection with its days, voice and names spelled out, its spans, and their rate."""
    period = period_of(connection, selection)
    fixed = dated(resolve(connection, converted(selection, Selection, voice=selection.shown_voice)), period)
    found = total(connection, fixed, period).of(fixed.shown_voice)
    if found.rate is None or found.low is None or found.high is None:
        return fixed, found.spans, None
    return fixed, found.spans, Estimate(found.rate, found.low, found.high)


def draw(connection: Connection, wanted: Draw) -> int:
    """Returns the check's id. It must open a repeatable-read transaction, so figure and sample agree."""
    # Before the snapshot: a text that someone else kept or dropped after it could be neither kept nor used.
    connection.execute(text("LOCK marked_texts IN SHARE ROW EXCLUSIVE MODE"))
    selection, spans, rate = figure_of(connection, wanted)
    if not spans:
        raise UserError("this selection has no spans to check")
    ends = dict(zip(("rate", "low", "high"), vars(rate).values() if rate else [None] * 3, strict=True))
    described = {"selection": selection.model_dump_json(exclude_defaults=True), "seed": wanted.seed}
    check_id: int = connection.execute(_START, described | ends | {"spans": spans}).scalar_one()
    query = Query(connection, converted(selection, SpanFilters, in_rate=len(selection.technique) != 1))
    values = {"check_id": check_id, "seed": wanted.seed, "size": wanted.size, "moment": selection.as_of}
    query.run(_DRAW.format(spans=query.spans()), **values)
    return check_id


def find_check(connection: Connection, check_id: int) -> Check:
    row = connection.execute(text("SELECT * FROM checks WHERE id = :id"), {"id": check_id}).first()
    if row is None:
        raise NoSuchSpanError("there is no such check")
    selection = Selection.model_validate(row.selection)
    sample = [SampledSpan(*span) for span in connection.execute(_SPANS, {"id": check_id})]
    answered = [span for span in sample if span.verdict]
    rate = None if row.rate is None else Estimate(row.rate, row.low, row.high)
    precision = share_right((span.article_id, _belongs(span, selection)) for span in answered)
    return Check(
        row.id, selection, row.seed, row.drawn_at, row.spans, rate, precision,
        corrected(rate, precision) if rate and precision else None,
        share_right((span.article_id, span.verdict == "right") for span in answered),
        share_right((span.article_id, bool(span.voice_is_right)) for span in answered),
        share_right((span.article_id, bool(span.target_is_right)) for span in answered if span.targets),
        sample,
    )  # fmt: skip


def latest_checks(connection: Connection, limit: int) -> list[Check]:
    ids = connection.scalars(text("SELECT id FROM checks ORDER BY id DESC LIMIT :limit"), {"limit": limit})
    return [find_check(connection, id) for id in ids.all()]


def excerpt_of_span(connection: Connection, check_id: int, number: int) -> Excerpt:
    span = _drawn(connection, check_id, number)
    return excerpt(connection, span.text_hash, span.start_char, span.end_char)


def answer(connection: Connection, check_id: int, number: int, given: Answer) -> None:
    """The verdict on the technique becomes the span's mark. A later answer replaces an earlier one."""
    span = _drawn(connection, check_id, number)
    if bool(span.targets) != (given.target_is_right is not None):
        raise UserError("say whether the target is right" if span.targets else "this span has no target")
    if (given.verdict == "other") != (given.correction not in (None, span.technique)):
        raise UserError("choose which other technique it is, and only with the verdict 'other'")
    judgement = Judgement.model_construct(
        article_id=span.article_id, start=span.start_char, end=span.end_char, technique=span.technique,
        verdict=given.verdict, correction=given.correction if given.verdict == "other" else None,
    )  # fmt: skip
    mark_id = write_mark(connection, judgement, span.text_hash, span.model, True, span.passage_id)
    answers = {"mark_id": mark_id, "voice": given.voice_is_right, "target": given.target_is_right}
    connection.execute(_ANSWER, answers | {"id": check_id, "number": number})


def remove_check(connection: Connection, check_id: int) -> None:
    """Its marks stay, and from then on count as picked by hand."""
    if not connection.execute(text("DELETE FROM checks WHERE id = :id"), {"id": check_id}).rowcount:
        raise NoSuchSpanError("there is no such check")
    drop_unused_texts(connection)


def share_right(answers: Iterable[tuple[str, bool]]) -> Share | None:
    """From each answer's article and whether the model was right.

    A model's mistakes come together in an article, so the sample counts as smaller by Kish's design effect.
    """
    answered: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for article, is_right in answers:
        answered[article] += 1
        right[article] += is_right
    if not (size := answered.total()):
        return None
    share = right.total() / size
    if 0 < share < 1 and len(answered) > 1:
        spread = sum((right[article] - share * count) ** 2 for article, count in answered.items())
        effect = spread * len(answered) / (len(answered) - 1) / (size * share * (1 - share))
    else:
        # Answers that all agree can't show how they cluster, so each article counts as one.
        effect = sum(count**2 for count in answered.values()) / size
    effective = size / max(1.0, effect)
    return Share(share, *wilson_interval(share * effective, effective), right.total(), size)


def corrected(rate: Estimate, share: Estimate) -> Estimate:
    """The product. Its interval adds the two uncertainties in squares, on the scale of logarithms."""
    value = rate.value * share.value
    if not (value and rate.low and share.low):
        return Estimate(value, 0.0, rate.high * share.high)
    below = math.hypot(math.log(rate.value / rate.low), math.log(share.value / share.low))
    above = math.hypot(math.log(rate.high / rate.value), math.log(share.high / share.value))
    return Estimate(value, value * math.exp(-below), value * math.exp(above))


def _drawn(connection: Connection, check_id: int, number: int) -> Row[Any]:
    query = text("SELECT * FROM check_spans WHERE (check_id, number) = (:id, :number)")
    span = connection.execute(query, {"id": check_id, "number": number}).first()
    if span is None:
        raise NoSuchSpanError("the check has no such span")
    return span


def _belongs(span: SampledSpan, selection: Selection) -> bool:
    """A span with the wrong technique still belongs if the figure is of the right one too."""
    truth = span.technique if span.verdict == "right" else span.correction
    has_technique = truth is not None and (truth in selection.technique or not selection.technique)
    return (
        has_technique and bool(span.voice_is_right) and (bool(span.target_is_right) or not selection.entity)
    )
