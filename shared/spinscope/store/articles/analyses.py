"""An analysis as rows: its text, spans, names and counts. They are appended, and read back for reuse."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import PydanticSerializationError, to_json
from sqlalchemy import Connection, Row, text

from spinscope.core.analysis import ENGLISH, Analysis, Entity, Mention, Span, Target
from spinscope.core.article import Article
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.store.articles import stories
from spinscope.store.articles.bundles import VERSION, BundleVersion, bundle_of
from spinscope.store.articles.passages import Passage, earlier_passages, first_spans, inherited_ids
from spinscope.store.articles.removal import uncount
from spinscope.store.articles.revisions import Revision, text_hash
from spinscope.store.entities.written import count_names, id_array, register_names, written_names
from spinscope.store.outlets import register_outlets

# Postgres counts characters from a text's start, so a sentence beyond this is stored with its span.
_FAR = 20_000
# Bounds the memory of one article's write, and how long it holds the lock.
MOST_MENTIONS = 50_000

# Stemming is a third of the cost of a write, so it is done before the writers' turn.
_PREPARE_TERMS = text("""
    SET LOCAL client_min_messages = warning;
    CREATE TEMPORARY TABLE IF NOT EXISTS prepared_terms (
        text_hash bytea, part integer, terms tsvector, is_whole boolean
    ) WITH (toast_tuple_target = 8160) ON COMMIT DELETE ROWS;
    DELETE FROM prepared_terms;
    INSERT INTO prepared_terms
    SELECT decode(hash, 'hex'), parts.*
    FROM json_each_text(:texts) AS given (hash, text), search_parts(text) parts
""")

_KNOWN_SPELLINGS = text("""
    SELECT name, outlet_key((SELECT min(spelling) FROM outlet_history WHERE spelling = outlet_key(name)))
    FROM unnest(CAST(:names AS text[])) AS name
""")

_FIRST_IDS = text("""
    SELECT setval('analysis_ids', nextval('analysis_ids') + :analyses) - :analyses,
        setval('span_ids', nextval('span_ids') + :spans) - :spans
""")

_CLOSE = text("UPDATE stored_analyses SET valid_until = :moment WHERE id = ANY (CAST(:ids AS bigint[]))")

_WRITE_TEXTS = text("""
    WITH given AS MATERIALIZED (
        SELECT id, dated_at, decode(text_hash, 'hex') AS text_hash, decode(sample, 'hex') AS sketch, keys,
            title, text
        FROM json_to_recordset(:rows) AS given (
            id bigint, dated_at timestamptz, text_hash text, sample text, keys bigint[], title text, text text
        )
    ), terms AS (
        INSERT INTO text_search
        SELECT id, part, dated_at, terms, is_whole FROM given JOIN prepared_terms USING (text_hash)
    ), keys AS (INSERT INTO story_keys SELECT unnest(keys), id FROM given)
    INSERT INTO texts (id, text_hash, title, sketch, story_keys, text)
    SELECT id, text_hash, title, sketch, keys, text FROM given
""")

_ANALYSIS_COLUMNS = """
    id, text_id, dated_at, bundle_id, words, own_spans, quoted_spans, counted, is_opinion, spelling,
    article_id, techniques, own_counts, quoted_counts, story_id, written_outlet, model, language, quotations,
    collection, fields
"""
# Each of :analyses is its id, its date, its first span's id, its spans' passage ids, and `Findings.rows`.
# They are lists, since Postgres reads objects half as fast.
_WRITE_ANALYSES = text(f"""
    INSERT INTO stored_analyses (valid_from, {_ANALYSIS_COLUMNS})
    SELECT :moment, {_ANALYSIS_COLUMNS} FROM json_populate_recordset(NULL::stored_analyses, :rows);
    WITH given AS MATERIALIZED (
        SELECT (f ->> 0)::bigint AS analysis_id, (f ->> 1)::timestamptz AS dated_at,
            (f ->> 2)::bigint AS first,
            (f ->> 3)::bigint[] AS passages, f -> 4 AS spans, f -> 5 AS names
        FROM jsonb_array_elements(:analyses) AS f
    ), found AS MATERIALIZED (
        SELECT first + place - 1 AS id, analysis_id, passages[place] AS passage_id, dated_at, s
        FROM given, jsonb_array_elements(spans) WITH ORDINALITY AS listed (s, place)
    ), spans AS (
        INSERT INTO stored_spans (
            id, analysis_id, passage_id, dated_at, start_char, end_char, sentence_start, sentence_end,
            text, technique, span_score, technique_score, voice, stance, speaker_id, measurable, far_sentence
        )
        SELECT id, analysis_id, passage_id, dated_at,
            (s -> 0)::integer, (s -> 1)::integer, (s -> 2)::integer, (s -> 3)::integer,
            s ->> 4, s ->> 5, (s ->> 6)::float8, (s ->> 7)::float8,
            s ->> 8, s ->> 9, (s ->> 10)::bigint, (s -> 11)::boolean, s ->> 12
        FROM found
    ), mentions AS (
        INSERT INTO stored_mentions (span_id, analysis_id, dated_at, name_id, start_char, end_char, in_span)
        SELECT id, analysis_id, dated_at, (m -> 0)::bigint,
            (m -> 1)::integer, (m -> 2)::integer, (m -> 3)::boolean
        FROM found, jsonb_array_elements(s -> 13) AS m
    ), targets AS (
        INSERT INTO stored_targets (
            span_id, analysis_id, passage_id, dated_at, name_id, technique, own, stance, measurable
        )
        SELECT id, analysis_id, passage_id, dated_at, t::bigint,
            s ->> 5, s ->> 8 = 'own', s ->> 9, (s -> 11)::boolean
        FROM found, jsonb_array_elements(s -> 14) AS t
    )
    INSERT INTO analysis_names (analysis_id, dated_at, name_id, namings)
    SELECT analysis_id, dated_at, (n -> 0)::bigint, (n -> 1)::integer
    FROM given, jsonb_array_elements(names) AS n
""")

# One statement, so that an analysis and its spans come from one snapshot.
_FOUND = """
        a.model, a.language, a.words,
        (SELECT json_agg(json_build_array(w.id, kind, written, namings, titles, spellings))
         FROM analysis_names, LATERAL (SELECT * FROM written_names WHERE id = name_id OFFSET 0) w
         WHERE analysis_id = a.id) AS names,
        (SELECT json_agg(json_build_array(
            start_char, end_char, text, technique, span_score, technique_score, voice, sentence_start,
            sentence_end, (SELECT written FROM written_names WHERE id = speaker_id), stance,
            ARRAY(SELECT json_build_array(name_id, start_char, end_char, in_span)
                FROM stored_mentions WHERE span_id = s.id ORDER BY start_char),
            ARRAY(SELECT name_id FROM stored_targets WHERE span_id = s.id)
        ) ORDER BY id) FROM stored_spans s WHERE analysis_id = a.id) AS spans
"""
_BY_ID = text(f"""
    SELECT t.text, bundle_id, b.measurable AS techniques, {_FOUND}
    FROM stored_analyses a JOIN texts t ON t.id = text_id JOIN bundle_versions b ON b.id = bundle_id
    WHERE a.id = :id
""")
_KNOWN = text(f"""
    SELECT wanted.number, {_FOUND}
    FROM json_to_recordset(:wanted) AS wanted (number integer, hash text, quotations jsonb), LATERAL (
        SELECT found.* FROM texts t, LATERAL (
            SELECT id, model, language, words FROM stored_analyses
            WHERE text_id = t.id AND quotations = wanted.quotations AND model = :model
                AND bundle_id + 0 = {VERSION}
            OFFSET 0
        ) found
        WHERE text_hash = decode(wanted.hash, 'hex') LIMIT 1
    ) a
""")


class Findings:
    """What one analysis adds to the tables, worked out before the writers' turn.

    It needs the date, on which it depends whom a bare surname means.
    """

    def __init__(self, analysis: Analysis, bundle: BundleVersion, dated_at: datetime | None) -> None:
        for span in analysis.spans:
            _check(span, analysis.text)
        self.analysis, self.bundle, self.dated_at = analysis, bundle, dated_at
        self.sketch = stories.sketch(analysis.text)
        self.names = written_names(analysis, dated_at)
        self.first_spans = first_spans(analysis.spans, bundle.measures)
        self.passages = {
            place: Passage.of(analysis.spans[place], analysis.text) for place in sorted(set(self.first_spans))
        }
        spans = list(map(self._span_row, _bounded(analysis.spans)))
        self.rows = f"{as_json(spans)},{as_json(list(self.names.namings.items()))}"
        self.counts = self._counts()

    def _counts(self) -> dict[str, object]:
        spans = self.analysis.spans
        counted = {
            first: span.voice == "own"
            for span, first in zip(spans, self.first_spans, strict=True)
            if self.bundle.measures(span.technique)
        }
        found = Counter((span.technique, span.voice == "own") for span in spans)
        techniques = sorted({span.technique for span in spans})
        return {
            "own_spans": sum(counted.values()),
            "quoted_spans": len(counted) - sum(counted.values()),
            "techniques": techniques,
            "own_counts": [found[technique, True] for technique in techniques],
            "quoted_counts": [found[technique, False] for technique in techniques],
        }

    def _span_row(self, span: Span) -> object:
        id_of = self.names.id_of
        return (
            span.start, span.end, span.sentence_start, span.sentence_end,
            span.text, span.technique, span.span_score, span.technique_score, span.voice, span.stance,
            None if span.speaker is None else id_of(None, span.speaker), self.bundle.measures(span.technique),
            Passage.of(span, self.analysis.text).sentence if span.end > _FAR else None,
            [(id_of(one.kind, one.name), one.start, one.end, one.in_span) for one in span.mentions],
            {id_of(one.kind, one.name) for one in span.targets},
        )  # fmt: skip


def as_json(value: object) -> str:
    """Bytes become hexadecimal."""
    try:
        return to_json(value, bytes_mode="hex").decode()
    except PydanticSerializationError as error:
        raise ValueError(str(error)) from error


def _bounded(spans: Sequence[Span]) -> Sequence[Span]:
    """Past the limit, each span keeps the same number of mentions, the nearest."""
    if sum(len(span.mentions) for span in spans) <= MOST_MENTIONS:
        return spans
    each = max(1, MOST_MENTIONS // len(spans))
    return [replace(span, mentions=_nearest(span, each)) for span in spans]


def _nearest(span: Span, count: int) -> tuple[Mention, ...]:
    return tuple(
        sorted(span.mentions, key=lambda one: max(one.start - span.end, span.start - one.end))[:count]
    )


def _check(span: Span, whole: str) -> None:
    if not 0 <= span.start < span.end <= len(whole) or whole[span.start : span.end] != span.text:
        raise ValueError(f"the span at {span.start}-{span.end} does not match the text there")
    if span.technique not in TECHNIQUE_NAMES:
        raise ValueError(f"unknown technique {span.technique!r}")


@dataclass
class NewAnalysis:
    revision: Revision
    findings: Findings
    story_id: str
    old: Row[Any] | None
    """The article's stored revision, with its `analysis_id`, `text_id` and `story_id`."""
    id: int = 0

    @property
    def text_id(self) -> int:
        """A text's rows hold its title and date too, and a sketch unless it was pasted."""
        old, new = self.old, self.revision
        if not old or (old.origin == "paste" and not new.is_paste):
            return self.id
        is_same = (bytes(old.text_hash), old.title, old.dated_at) == (new.text_hash, new.title, new.dated_at)
        return int(old.text_id) if is_same else self.id

    @property
    def is_counted(self) -> bool:
        return self.findings.analysis.language == ENGLISH and not self.revision.is_paste


def prepare_terms(connection: Connection, texts: Mapping[bytes, str]) -> None:
    """Stem these texts, given by their hashes, for an `append` in the same transaction."""
    connection.execute(_PREPARE_TERMS, {"texts": as_json(texts)})


def append(connection: Connection, batch: list[NewAnalysis], moment: datetime) -> list[str]:
    """Write the analyses and close those they replace. Returns other articles whose `is_copy` has changed."""
    spellings = register_outlets(
        connection, (new.revision.outlet for new in batch if not new.revision.is_paste)
    )
    # A paste belongs to an outlet that is known, but adds none.
    if pasted := [new.revision.outlet for new in batch if new.revision.outlet not in spellings]:
        spellings.update(connection.execute(_KNOWN_SPELLINGS, {"names": pasted}).all())
    spans = sum(len(new.findings.analysis.spans) for new in batch)
    wanted = {"analyses": len(batch) - 1, "spans": max(spans - 1, 0)}
    first_id, first_span = connection.execute(_FIRST_IDS, wanted).one()
    for id, new in enumerate(batch, first_id):
        new.id = id

    _write_texts(connection, [new for new in batch if new.text_id == new.id])
    findings = _with_passages(connection, batch, first_span)
    if replaced := [new.old.analysis_id for new in batch if new.old]:
        uncount(connection, replaced)
        connection.execute(_CLOSE, {"ids": id_array(replaced), "moment": moment})
    register_names(connection, (new.findings.names for new in batch), moment)
    rows = as_json([_analysis_row(new, spellings[new.revision.outlet]) for new in batch])
    connection.execute(_WRITE_ANALYSES, {"rows": rows, "analyses": findings, "moment": moment})
    counted = [new.findings for new in batch if new.is_counted]
    count_names(connection, ((id, found.dated_at, 1) for found in counted for id in found.names.namings))
    touched = {new.story_id for new in batch} | {new.old.story_id for new in batch if new.old}
    return stories.mark_copies(connection, touched, moment, [new.id for new in batch])


def _write_texts(connection: Connection, batch: list[NewAnalysis]) -> None:
    stories.forget(connection, [new.old.text_id for new in batch if new.old])
    rows = [
        {"id": new.id, "dated_at": new.revision.dated_at, "text_hash": new.revision.text_hash}
        | {"title": new.revision.title, "text": new.findings.analysis.text}
        | (vars(new.findings.sketch) if not new.revision.is_paste else {})
        for new in batch
    ]
    connection.execute(_WRITE_TEXTS, {"rows": as_json(rows)})


def _with_passages(connection: Connection, batch: list[NewAnalysis], next_span: int) -> str:
    """Give the spans their ids and their passages' ids. Returns `:analyses` of `_WRITE_ANALYSES`."""
    marked = {new.revision.id: new.story_id for new in batch if new.findings.passages}
    earlier = earlier_passages(connection, marked)
    in_batch: defaultdict[str, dict[int, Passage]] = defaultdict(dict)
    rows = []
    for new in batch:
        found, of_story = new.findings, in_batch[new.story_id]
        ids = {place: next_span + place for place in found.passages}
        ids |= inherited_ids(found.passages, of_story | earlier.get(new.revision.id, {}))
        of_story |= {ids[place]: passage for place, passage in found.passages.items()}
        head = new.id, found.dated_at, next_span, id_array(ids[place] for place in found.first_spans)
        rows.append(f"{as_json(head)[:-1]},{found.rows}]")
        next_span += len(found.first_spans)
    return f"[{','.join(rows)}]"


def _analysis_row(new: NewAnalysis, spelling: str) -> dict[str, object]:
    revision, found = new.revision, new.findings
    return (
        vars(revision)
        | found.counts
        | {"id": new.id, "text_id": new.text_id, "story_id": new.story_id, "article_id": revision.id}
        | {"spelling": spelling, "written_outlet": revision.outlet, "counted": new.is_counted}
        | {"language": found.analysis.language, "words": found.analysis.words}
    )


class ModelInput(NamedTuple):
    """All that a model reads of an article."""

    text: str
    quotations: tuple[Range, ...] = ()


def input_of(article: Article) -> ModelInput:
    return ModelInput(article.text, article.quotations)


def known_analyses(
    connection: Connection, inputs: Iterable[ModelInput], model: str
) -> dict[ModelInput, Analysis]:
    """What this model found in these texts before, under any article. Names come in alphabetical order."""
    distinct = list(set(inputs))
    wanted = [
        {"number": number, "hash": text_hash(one.text), "quotations": one.quotations}
        for number, one in enumerate(distinct)
    ]
    values = {"wanted": as_json(wanted), "model": model, "bundle": bundle_of(model)}
    rows = connection.execute(_KNOWN, values)
    return {distinct[row.number]: _analysis(distinct[row.number].text, row) for row in rows}


def stored_findings(connection: Connection, analysis_id: int, dated_at: datetime | None) -> Findings:
    row = connection.execute(_BY_ID, {"id": analysis_id}).one()
    return Findings(_analysis(row.text, row), BundleVersion(row.bundle_id, row.techniques), dated_at)


def _analysis(whole: str, row: Row[Any]) -> Analysis:
    entities = {
        id: Entity(kind, name, namings, tuple(titles), tuple(spellings))
        for id, kind, name, namings, titles, spellings in row.names or ()
    }
    spans = tuple(_span(values, entities) for values in row.spans or ())
    return Analysis(whole, row.language, row.words, row.model, spans, _by_name(entities.values()))


def _span(values: Sequence[Any], entities: Mapping[int, Entity]) -> Span:
    *leading, speaker, stance, mentions, targets = values
    return Span(  # type: ignore[misc]
        *leading,
        mentions=tuple(
            Mention(entities[id].kind, start, end, entities[id].name, in_span)
            for id, start, end, in_span in mentions
        ),
        speaker=speaker,
        targets=tuple(Target(one.kind, one.name) for one in _by_name(entities[id] for id in targets)),
        stance=stance,
    )


def _by_name(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(sorted(entities, key=lambda entity: (entity.name, entity.kind)))
