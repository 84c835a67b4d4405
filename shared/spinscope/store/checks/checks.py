"""A check: a seeded random sample of a figure's spans, each coder's answers, and the corrected figure.

A check keeps its own copy of the figure and the spans, so nothing done elsewhere can change its result.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import astuple, dataclass, field, replace
from datetime import datetime, timedelta
from importlib.metadata import version
from statistics import fmean
from typing import Any, Literal
from unicodedata import normalize

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, Engine, Row, text

from spinscope.core.analysis import Stance, Voice
from spinscope.core.errors import UserError
from spinscope.store.answers.comparison import Unit, compare, shared_events
from spinscope.store.answers.figures import By, Figures, dated, grouped_figures, period_of, total
from spinscope.store.answers.filters import Pair, Selection, SpanFilters, Verdict, converted, in_words
from spinscope.store.answers.query import Query, resolve, snapshot
from spinscope.store.answers.wording import side_names
from spinscope.store.checks import estimates, marks
from spinscope.store.checks.estimates import Agreement, Estimate, Share
from spinscope.store.checks.marks import NotFoundError
from spinscope.store.outlets import UNKNOWN_OUTLET

LONGEST_CODER_NAME = 100

# The order depends on what a span is and not on its id, so it is the same after a restore or a replay.
_LOTS = """
    SELECT s.id,
        hashtextextended(concat_ws(' ', a.article_id, s.start_char, s.end_char, s.technique), :seed) AS lot
    FROM {spans} ORDER BY lot, s.id LIMIT :size
"""

_KEEP_FIGURE = text("""
    INSERT INTO checks (selection, seed, spans, rate, low, high, sides, unit, caveat, release)
    VALUES (:selection, :seed, :spans, :value, :low, :high, :sides, :unit, :caveat, :release) RETURNING id
""")

_KEEP_SAMPLE = text("""
    WITH sample AS (
        SELECT s.*, drawn.side, drawn.number, a.article_id, a.model, a.story_id, d.source_id, d.url,
            nullif(o.outlet, '(unknown)') AS outlet, t.text_hash, t.text AS whole
        FROM unnest(CAST(:ids AS bigint[]), CAST(:sides AS text[])) WITH ORDINALITY drawn (id, side, number)
        JOIN stored_spans s USING (id) JOIN stored_analyses a ON a.id = s.analysis_id
        JOIN texts t ON t.id = a.text_id LEFT JOIN stored_articles d ON d.id = a.article_id
        JOIN outlet_history o ON o.spelling = a.spelling AND holds(o.valid_from, o.valid_until, :as_of)
    ), kept AS (
        INSERT INTO marked_texts (text_hash, text) SELECT text_hash, whole FROM sample ON CONFLICT DO NOTHING
    ), names AS NOT MATERIALIZED (SELECT * FROM name_entities WHERE holds(valid_from, valid_until, :as_of))
    INSERT INTO drawn_spans (
        check_id, number, side, article_id, text_hash, start_char, end_char, text, technique, voice, stance,
        model, passage_id, story_id, source_id, outlet, dated_at, url, sentence, speaker, targets
    )
    SELECT :id, number, side, article_id, text_hash, start_char, end_char, text, technique, voice, stance,
        model, passage_id, story_id, source_id, outlet, dated_at, url,
        substr(whole, sentence_start + 1, sentence_end - sentence_start),
        (SELECT name FROM names WHERE name_id = speaker_id),
        ARRAY(
            SELECT DISTINCT name FROM stored_targets JOIN names USING (name_id)
            WHERE span_id = s.id ORDER BY name
        )
    FROM sample s
""")

_SAMPLE = text("""
    SELECT s.*, start_char AS start, end_char AS end, said.*, EXISTS (
        SELECT FROM articles WHERE (id, text_hash, model) = (s.article_id, s.text_hash, s.model)
    ) AS is_current
    FROM drawn_spans s, LATERAL (
        SELECT coalesce(jsonb_agg(a ORDER BY coder), '[]') AS answers,
            coalesce(jsonb_agg(coalesce(first_answer, to_jsonb(a)) ORDER BY coder), '[]') AS first_answers,
            CASE count(DISTINCT (verdict, correction)) WHEN 1 THEN min(verdict) END AS verdict,
            CASE count(DISTINCT (verdict, correction)) WHEN 1 THEN min(correction) END AS correction,
            CASE count(DISTINCT voice_is_right) WHEN 1 THEN bool_and(voice_is_right) END AS voice_is_right,
            CASE count(DISTINCT target_is_right) WHEN 1 THEN bool_and(target_is_right) END AS target_is_right
        FROM check_answers a
        WHERE (a.check_id, a.number) = (s.check_id, s.number) AND coder = coalesce(:coder, coder)
    ) said
    WHERE check_id = :id ORDER BY number
""")

_SAVE_ANSWER = text("""
    INSERT INTO check_answers AS a
        (check_id, number, coder, verdict, correction, voice_is_right, target_is_right)
    VALUES (:id, :number, :coder, :verdict, :correction, :voice_is_right, :target_is_right)
    ON CONFLICT (check_id, number, coder) DO UPDATE
    SET verdict = :verdict, correction = :correction, voice_is_right = :voice_is_right,
        target_is_right = :target_is_right,
        answered_at = CASE WHEN :is_change THEN now() ELSE a.answered_at END,
        first_answer = coalesce(a.first_answer, CASE
            WHEN :is_change AND now() >= a.answered_at + :grace THEN to_jsonb(a) - 'first_answer'
        END)
""")

_THE_SPAN = "(check_id, number) = (:id, :number)"


class Draw(Pair):
    """With a filter that starts `a_` or `b_`, the comparison is checked on both sides."""

    size: int = Field(default=50, ge=1, le=1000, description="Spans to draw, from each side.")
    seed: int = Field(default=1, ge=0, lt=2**63, description="The same seed draws the same spans.")


@dataclass(frozen=True)
class Answer:
    coder: str
    """Empty if the coder gave no name."""
    verdict: Verdict
    correction: str | None
    voice_is_right: bool | None
    target_is_right: bool | None


@dataclass(frozen=True)
class DrawnSpan:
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
    text: str
    verdict: Verdict | None
    """This and the next three are what its coders said. Each is null until then, or if they disagree."""
    correction: str | None
    voice_is_right: bool | None
    target_is_right: bool | None
    stance: Stance | None
    side: Literal["a", "b"]
    story_id: str
    source_id: str | None
    outlet: str | None
    dated_at: datetime | None
    url: str | None
    sentence: str | None
    answers: list[Answer]
    first_answers: list[Answer]
    """The same coders' answers before they changed any."""

    def is_changed_by(self, answer: Answer) -> bool:
        """Whether its coder has said otherwise. To answer a question that was left open is no change."""
        earlier = (astuple(one) for one in self.answers if one.coder == answer.coder)
        return any(
            old not in (new, None) for one in earlier for old, new in zip(one, astuple(answer), strict=True)
        )


@dataclass(frozen=True)
class CheckedSide:
    """A rate as it stood at the draw. A check by release 0.2 did not keep its articles and words."""

    selection: Selection
    spans: int
    rate: Estimate | None
    name: str = ""
    articles: int | None = None
    words: int | None = None
    outlets: int | None = None
    influences: dict[str, float] = field(default_factory=dict)
    """Where outlets are the unit: how far each raises the logarithm of the rate."""
    precision: Share | None = None
    """The share of the answered spans that holds up: right in all that the selection asks for."""
    corrected_rate: Estimate | None = None


@dataclass(frozen=True)
class CheckedFigure:
    """One side's rate, or the ratio of two sides' rates."""

    selection: Pair
    sides: list[CheckedSide]
    ratio: Estimate | None = None
    unit: Unit = "article"
    caveat: str | None = None

    @property
    def is_comparison(self) -> bool:
        return len(self.sides) > 1

    def side_of(self, span: DrawnSpan) -> CheckedSide:
        return self.sides["ab".index(span.side)]

    def holds_up(self, span: DrawnSpan, answer: Answer) -> bool | None:
        """Whether the span belongs in the figure, or None if the answer leaves that open.

        A span with the wrong technique still belongs if the figure counts the right technique too.
        """
        wanted = self.side_of(span).selection
        truth = span.technique if answer.verdict == "right" else answer.correction
        has_technique = truth is not None and (truth in wanted.technique or not wanted.technique)
        needed = [has_technique, answer.voice_is_right, answer.target_is_right if wanted.entity else True]
        return False if False in needed else None if None in needed else True


@dataclass(frozen=True, kw_only=True)
class Check(CheckedFigure):
    """Shares are of the spans answered so far. Spans that the model missed are in none of these figures."""

    id: int
    seed: int
    drawn_at: datetime
    release: str
    spans: int
    rate: Estimate | None
    """This and the next two are those of the only side, and null for a comparison."""
    precision: Share | None
    corrected_rate: Estimate | None
    corrected_ratio: Estimate | None
    technique: Share | None
    voice: Share | None
    target: Share | None
    coders: dict[str, int]
    """How many spans each coder has answered."""
    agreement: dict[str, Agreement]
    """On `holds_up`, `technique`, `voice` and `target`, by first answers, which no discussion has swayed."""
    latest_agreement: Agreement | None
    """On `holds_up`, by the answers as they are now."""
    sample: list[DrawnSpan]

    @property
    def answered(self) -> int:
        return sum(bool(span.answers) for span in self.sample)

    @property
    def next_number(self) -> int | None:
        return next((span.number for span in self.sample if not span.answers), None)

    def span(self, number: int) -> DrawnSpan:
        if not 1 <= number <= len(self.sample):
            raise NotFoundError(f"check {self.id} has no span {number}")
        return self.sample[number - 1]


Question = Callable[[DrawnSpan, Answer], Any]
"""What an answer says on one point, or None if it says nothing."""

_SIDES = TypeAdapter(list[CheckedSide])
_SPANS = TypeAdapter(list[DrawnSpan])


def figure_of(connection: Connection, pair: Pair) -> CheckedFigure:
    """The figure as it is now, with its days, voice and names spelled out."""
    pair = dated(converted(pair, Pair, voice=pair.shown_voice), period_of(connection, pair))
    if pair.side("a") == pair.side("b"):
        selection = resolve(connection, pair.side("a"))
        side = _side(selection, total(connection, selection, period_of(connection, selection)))
        return CheckedFigure(converted(selection, Pair), [side])
    found = compare(connection, pair)
    sides = [
        replace(_side(side.scope, side.figures), name=name, outlets=side.outlets)
        for side, name in zip((found.a, found.b), side_names(found.a.scope, found.b.scope), strict=True)
    ]
    ratio = _unrounded(found.ratio, found.ratio_low or 0.0, found.ratio_high)
    return CheckedFigure(pair, sides, ratio, found.unit, found.caveat)


def _side(selection: Selection, figures: Figures) -> CheckedSide:
    found = figures.of(selection.shown_voice)
    rate = _unrounded(found.rate, found.low, found.high)
    return CheckedSide(selection, found.spans, rate, articles=figures.articles, words=figures.words)


def _unrounded(*figures: Any) -> Estimate | None:
    return None if figures[0] is None else Estimate(*(getattr(one, "exact", one) for one in figures))


def add_check(engine: Engine, wanted: Draw) -> Check:
    with snapshot(engine, wanted.as_of) as connection:
        return find_check(connection, draw(connection, wanted))


def draw(connection: Connection, wanted: Draw) -> int:
    """Returns the check's id. It must open a repeatable-read transaction, so figure and sample agree."""
    # The lock precedes the snapshot, which could not use a text that someone kept or dropped after it.
    connection.execute(text("LOCK marked_texts IN SHARE ROW EXCLUSIVE MODE"))
    figure = figure_of(connection, wanted)
    sides, selections = figure.sides, [side.selection for side in figure.sides]
    if empty := next((side for side in sides if not side.spans), None):
        raise UserError(f"there are no spans to check: the model flagged none in {in_words(empty.selection)}")
    if figure.unit == "event":
        events = list(shared_events(connection, *selections))
        selections = [converted(selection, Selection, event=events) for selection in selections]
    elif figure.unit == "outlet":
        sides = [replace(side, influences=_influences(connection, side.selection)) for side in sides]
    drawn = []
    for side, selection in zip("ab", selections, strict=False):
        query = Query(connection, converted(selection, SpanFilters, in_rate=len(selection.technique) != 1))
        lots = query.run(_LOTS.format(spans=query.spans()), seed=wanted.seed, size=wanted.size)
        # The sides take turns in a random order: coders can't tell them apart, and may stop anywhere.
        drawn += [(place, lot % 997, side, id) for place, (id, lot) in enumerate(lots)]
    *_, drawn_sides, ids = map(list, zip(*sorted(drawn), strict=True))

    estimate = figure.ratio if figure.is_comparison else sides[0].rate
    values = {
        "selection": figure.selection.model_dump_json(exclude_defaults=True),
        "sides": _SIDES.dump_json(sides, exclude_defaults=True).decode(),
        "spans": sum(side.spans for side in sides),
        "unit": figure.unit,
        "caveat": figure.caveat,
        "seed": wanted.seed,
        "release": version("spinscope"),
    } | (vars(estimate) if estimate else dict.fromkeys(("value", "low", "high")))
    id: int = connection.scalar(_KEEP_FIGURE, values)
    connection.execute(_KEEP_SAMPLE, {"id": id, "ids": ids, "sides": drawn_sides, "as_of": wanted.as_of})
    return id


def _influences(connection: Connection, selection: Selection) -> dict[str, float]:
    [outlets] = grouped_figures(connection, selection, period_of(connection, selection), By("outlet"))
    sums = {name: (found.of(selection.shown_voice).spans, found.words) for name, found in outlets.items()}
    return estimates.influences(sums)


def find_check(connection: Connection, id: int, coder: str | None = None) -> Check:
    """Works out the result from the answers so far: those of all coders, or of this one alone."""
    row = connection.execute(text("SELECT * FROM checks WHERE id = :id"), {"id": id}).first()
    if row is None:
        raise NotFoundError(f"there is no check {id}")
    spans = connection.execute(_SAMPLE, {"id": id, "coder": coder and coder_name(connection, id, coder)})
    figure, sample = _stored_figure(row), _SPANS.validate_python([span._asdict() for span in spans])
    questions: dict[str, Question] = {
        "holds_up": figure.holds_up,
        "technique": lambda _, answer: (answer.verdict, answer.correction),
        "voice": lambda _, answer: answer.voice_is_right,
        "target": lambda _, answer: answer.target_is_right,
    }
    agreements = {
        name: estimates.agreement(_said(question, span, span.first_answers) for span in sample)
        for name, question in questions.items()
    }
    sides, corrected_ratio = _corrected(figure, sample)
    return Check(
        **vars(replace(figure, sides=sides)),
        id=id,
        seed=row.seed,
        drawn_at=row.drawn_at,
        release=row.release,
        spans=row.spans,
        rate=None if figure.is_comparison else sides[0].rate,
        precision=None if figure.is_comparison else sides[0].precision,
        corrected_rate=None if figure.is_comparison else sides[0].corrected_rate,
        corrected_ratio=corrected_ratio,
        technique=_share(lambda _, answer: answer.verdict == "right", sample),
        voice=_share(questions["voice"], sample),
        target=_share(questions["target"], sample),
        coders=dict(Counter(sorted(answer.coder for span in sample for answer in span.answers))),
        agreement={name: found for name, found in agreements.items() if found},
        latest_agreement=estimates.agreement(_said(figure.holds_up, span, span.answers) for span in sample),
        sample=sample,
    )


def _stored_figure(row: Row[Any]) -> CheckedFigure:
    sides = _SIDES.validate_python(row.sides)
    ratio = Estimate(row.rate, row.low, row.high) if len(sides) > 1 and row.rate is not None else None
    return CheckedFigure(Pair.model_validate(row.selection), sides, ratio, row.unit, row.caveat)


def _corrected(figure: CheckedFigure, sample: list[DrawnSpan]) -> tuple[list[CheckedSide], Estimate | None]:
    """The sides with their shares that hold up and their corrected rates, and the corrected ratio."""
    sides, covariance = [], 0.0
    for side, other in zip(figure.sides, reversed(figure.sides), strict=True):
        spans, scores = _scores(figure.holds_up, [span for span in sample if figure.side_of(span) is side])
        stories, outlets = [one.story_id for one in spans], [one.outlet or UNKNOWN_OUTLET for one in spans]
        share = estimates.share_right(scores, stories, outlets if side.influences else ())
        rate = estimates.corrected(side.rate, share) if side.rate and share else None
        sides.append(replace(side, precision=share, corrected_rate=rate))
        influence = [side.influences.get(name, 0) - other.influences.get(name, 0) for name in outlets]
        covariance += estimates.covariance_by_outlet(scores, influence)
    a, b = sides[0].precision, sides[-1].precision
    return sides, estimates.corrected(figure.ratio, a, b, covariance) if figure.ratio and a and b else None


def _said(question: Question, span: DrawnSpan, answers: list[Answer]) -> list[Any]:
    return [said for answer in answers if (said := question(span, answer)) is not None]


def _scores(question: Question, sample: list[DrawnSpan]) -> tuple[list[DrawnSpan], list[float]]:
    """The spans that have an answer, and for each the share of its coders who said yes."""
    spans = [span for span in sample if _said(question, span, span.answers)]
    return spans, [fmean(_said(question, span, span.answers)) for span in spans]


def _share(question: Question, sample: list[DrawnSpan]) -> Share | None:
    spans, scores = _scores(question, sample)
    return estimates.share_right(scores, [span.story_id for span in spans])


def list_checks(
    connection: Connection, limit: int | None = None, like: CheckedFigure | None = None
) -> list[Check]:
    """Newest first. `like` keeps those of the same figure on any days, since a default period moves on."""

    def undated(figure: CheckedFigure) -> object:
        dates = {"since", "until", "all_time", "as_of"}
        return [
            side.selection.model_dump(exclude=dates) for side in figure.sides
        ], figure.selection.same_events

    rows = connection.execute(text("SELECT * FROM checks ORDER BY id DESC")).all()
    ids = [row.id for row in rows if like is None or undated(_stored_figure(row)) == undated(like)]
    return [find_check(connection, id) for id in ids[:limit]]


def drawn_text(connection: Connection, id: int, number: int) -> str:
    """The whole text in which a span was drawn."""
    query = f"SELECT t.text FROM drawn_spans JOIN marked_texts t USING (text_hash) WHERE {_THE_SPAN}"
    return str(connection.scalar(text(query), {"id": id, "number": number}))


def coder_name(connection: Connection, id: int, typed: str) -> str:
    """The name as the check already has it. Otherwise Ann and ann would be two coders who always agree."""
    name = " ".join(normalize("NFKC", typed).split())
    if len(name) > LONGEST_CODER_NAME:
        raise UserError(f"a coder's name may have {LONGEST_CODER_NAME} characters")
    query = text("SELECT DISTINCT coder FROM check_answers WHERE check_id = :id")
    known = {coder.casefold(): coder for coder in connection.scalars(query, {"id": id})}
    return str(known.get(name.casefold(), name))


def save_answer(
    connection: Connection, check: Check, number: int, answer: Answer, grace: timedelta = timedelta(0)
) -> None:
    """Replaces the coder's earlier answer, which stays their first unless it is more recent than `grace`.

    An answer without a coder's name becomes the span's mark too.
    """
    span = check.span(number)
    marks.validate_correction(span.technique, answer.verdict, answer.correction)
    if answer.target_is_right is not None and not span.targets:
        raise UserError("this span has no target")
    if check.holds_up(span, answer) is None:
        raise UserError(f"say whether the {'voice' if answer.voice_is_right is None else 'target'} is right")
    answer = replace(answer, coder=coder_name(connection, check.id, answer.coder))
    values = {"id": check.id, "number": number, "is_change": span.is_changed_by(answer), "grace": grace}
    connection.execute(_SAVE_ANSWER, vars(answer) | values)
    if not answer.coder:
        _mark(connection, check.id, replace(span, verdict=answer.verdict, correction=answer.correction))


def keep_as_marks(connection: Connection, id: int) -> int:
    """Marks the spans on whose technique all coders agree, and returns how many there are.

    Everyone sees marks, so a span that a coder has yet to answer gets none.
    """
    check = find_check(connection, id)
    spans = [span for span in check.sample if span.verdict and len(span.answers) == len(check.coders)]
    for span in spans:
        _mark(connection, id, span)
    return len(spans)


def _mark(connection: Connection, id: int, span: DrawnSpan) -> None:
    key = {"id": id, "number": span.number}
    query = text(f"SELECT text_hash, passage_id, true AS counted FROM drawn_spans WHERE {_THE_SPAN}")
    key["mark"] = marks.write_mark(connection, vars(span) | connection.execute(query, key).one()._asdict())
    connection.execute(text(f"UPDATE drawn_spans SET mark_id = :mark WHERE {_THE_SPAN}"), key)


def remove_answers(connection: Connection, id: int, coder: str) -> None:
    query = text("DELETE FROM check_answers WHERE (check_id, coder) = (:id, :coder)")
    if not connection.execute(query, {"id": id, "coder": coder_name(connection, id, coder)}).rowcount:
        raise NotFoundError(f"check {id} has no answers by {coder or 'a coder without a name'}")


def remove_check(connection: Connection, id: int) -> None:
    """Marks that were made from its answers stay, and from then on count as picked by hand."""
    if not connection.execute(text("DELETE FROM checks WHERE id = :id"), {"id": id}).rowcount:
        raise NotFoundError(f"there is no check {id}")
    marks.drop_unused_texts(connection)
