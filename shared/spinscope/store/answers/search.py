"""The evidence: spans in their sentences, examples for a figure, lists of articles, and one article whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection

from spinscope.core.analysis import Mention, Span, Stance, Target
from spinscope.core.article import Origin
from spinscope.core.text import MAX_TEXT_CHARS, Range, clean_text
from spinscope.store.answers.filters import ArticleFilters, Moment, Selection, SpanFilters, Verdict, converted
from spinscope.store.answers.query import NOT_ANALYSED, VERDICTS, Query, held
from spinscope.store.answers.sums import span_count
from spinscope.store.checks.marks import Mark, marks_of
from spinscope.store.paging import Page, Paging, Words

# What no table of counts answers is counted up to here, so that a common word is as quick as a rare one.
MOST_COUNTED = 3000

_Offset = Annotated[int, Field(ge=0, lt=2**31)]
# A span's id is no part of its key, since a new analysis gives new ids and a list must go on where it was.
_SPAN_KEY = TypeAdapter(tuple[Moment | None, Words, _Offset, _Offset, Words])
_ARTICLE_KEY = TypeAdapter(tuple[Moment | None, Words])

# The joins and columns that describe an analysis `a` and a span `s`.
DETAILS = f"""
    JOIN stored_articles d ON d.id = a.article_id
    JOIN texts t ON t.id = a.text_id
    JOIN outlet_history o ON o.spelling = a.spelling AND {held("o")}
"""
# An article's date of publication is its `dated_at`, and only that is kept for an earlier analysis.
PUBLISHED = "CASE WHEN d.published_at IS NOT NULL THEN a.dated_at END AS published_at"
_OPENING = "CASE WHEN t.title IS NULL THEN substr(t.text, 1, 100) END"
SPEAKER = f"(SELECT name FROM name_entities e WHERE name_id = s.speaker_id AND {held('e')})"
TARGETS = f"""
    stored_targets JOIN name_entities e USING (name_id) WHERE span_id = s.id AND {held("e")}
    GROUP BY name, kind ORDER BY name, kind
"""
# As in the view `detections`, which has only what holds now.
SENTENCE_START = "greatest(s.sentence_start, s.start_char - 400)"
SENTENCE = f"""coalesce(s.far_sentence, substr(
    t.text, {SENTENCE_START} + 1, least(s.sentence_end, s.end_char + 400) - {SENTENCE_START}
))"""

_ARTICLE = f"""
    SELECT a.article_id AS id, d.url, nullif(o.outlet, '(unknown)') AS outlet, d.origin, t.title, t.text,
        a.words, a.language, {PUBLISHED}, a.dated_at, a.model, a.is_opinion,
        EXISTS (SELECT FROM articles WHERE id = :id AND analysis_id = a.id AND is_outdated) AS is_outdated,
        (SELECT event_id FROM event_members m WHERE article_id = :id AND {held("m")}) AS event_id,
        a.id AS analysis_id
    FROM stored_analyses a {DETAILS} WHERE a.article_id = :id AND {held("a")}
"""

_SPANS_OF_ARTICLE = f"""
    SELECT start_char AS start, end_char AS end, text, technique, span_score, technique_score, voice, stance,
        sentence_start, sentence_end, {SPEAKER} AS speaker, v.mark_id, v.verdict, v.correction,
        ARRAY(
            SELECT json_build_array(kind, start_char, end_char, name, in_span)
            FROM stored_mentions JOIN name_entities e USING (name_id)
            WHERE span_id = s.id AND {held("e")} ORDER BY start_char
        ) AS mentions,
        ARRAY(SELECT json_build_array(kind, name) FROM {TARGETS}) AS targets
    FROM stored_spans s
    LEFT JOIN (SELECT * FROM {VERDICTS} AND article_id = :id) v ON v.span_id = s.id
    WHERE s.analysis_id = :analysis_id AND end_char > :first AND start_char < :last
    ORDER BY start_char, end_char, technique_score DESC
"""

# The newest spans come from an index, whereas the best of all would have to be sorted.
_CANDIDATES = Paging(limit=40)
_LONG_SENTENCE = 300


@dataclass(frozen=True)
class Hit:
    """A span in its sentence. Offsets count code points in the article's text."""

    id: int
    article_id: str
    url: str | None
    outlet: str
    title: str | None
    dated_at: datetime | None
    analyzed_at: datetime
    start: int
    end: int
    text: str
    technique: str
    span_score: float
    technique_score: float
    in_quote: bool
    sentence: str
    sentence_start: int
    verdict: Verdict | None
    voice: str
    speaker: str | None
    targets: list[str]
    opening: str | None
    """The first words of an article without a title."""
    stance: Stance | None
    passage_id: int
    """The same for all spans of a passage, through edits, copies and new analyses."""


@dataclass(frozen=True)
class Headline:
    id: str
    url: str | None
    outlet: str
    title: str | None
    dated_at: datetime | None
    words: int
    own_spans: int
    quoted_spans: int
    opening: str | None
    language: str
    """Only English is analysed."""


@dataclass(frozen=True)
class Total:
    count: int
    is_exact: bool = True
    """If it is false, there may be more."""


@dataclass(frozen=True)
class JudgedSpan(Span):
    """With what the readers' marks say of it, if anything."""

    mark_id: int | None = None
    verdict: Verdict | None = None
    correction: str | None = None


@dataclass(frozen=True)
class StoredArticle:
    id: str
    url: str | None
    outlet: str | None
    origin: Origin
    title: str | None
    text: str
    words: int
    language: str
    published_at: datetime | None
    dated_at: datetime | None
    model: str
    is_opinion: bool | None
    is_outdated: bool
    event_id: str | None
    spans: list[JudgedSpan]
    marks: list[Mark]


def find_spans(
    connection: Connection, filters: SpanFilters, paging: Paging, among: Sequence[str] | None = None
) -> Page[Hit]:
    """Newest first, and undated ones last. `among` are the only articles to look in."""
    after = paging.after(_SPAN_KEY)
    query = Query(connection, filters, literally=among is not None).for_pages(among)
    source, dated = query.newest_spans()
    key = ("a.article_id", "s.start_char", "s.end_char", "s.technique")
    rows = query.run(
        f"""
        SELECT s.id, a.article_id, d.url, o.outlet, t.title, a.dated_at, a.valid_from,
            s.start_char, s.end_char, s.text, s.technique, s.span_score, s.technique_score,
            s.voice = 'quoted', {SENTENCE}, {SENTENCE_START},
            (SELECT verdict FROM {VERDICTS} AND article_id = a.article_id AND span_id = s.id),
            s.voice, {SPEAKER}, ARRAY(SELECT name FROM {TARGETS}), {_OPENING}, s.stance, s.passage_id
        FROM stored_spans s JOIN stored_analyses a ON a.id = s.analysis_id {DETAILS}
        WHERE s.id = ANY (ARRAY({_next_page(query, "s.id", source, (dated, *key), after)}))
        ORDER BY a.dated_at DESC NULLS LAST, {" DESC, ".join(key)} DESC
        """,
        limit=paging.limit,
    )
    hits = [Hit(*row) for row in rows]
    return paging.page(hits, lambda hit: (hit.dated_at, hit.article_id, hit.start, hit.end, hit.technique))


def find_articles(connection: Connection, filters: ArticleFilters, paging: Paging) -> Page[Headline]:
    """Newest first. With filters on spans, the articles that hold one. Spans count as in the figures."""
    after = paging.after(_ARTICLE_KEY)
    query = Query(connection, converted(filters, Selection, voice=None)).for_pages()
    source, dated = _newest_articles(query)
    rows = query.run(
        f"""
        SELECT a.article_id, d.url, o.outlet, t.title, a.dated_at, a.words, counts.*, {_OPENING}, a.language
        FROM stored_analyses a {DETAILS}, LATERAL (
            SELECT {span_count(query, "voice = 'own'")}, {span_count(query, "voice <> 'own'")}
            FROM (SELECT * FROM stored_spans WHERE analysis_id = a.id OFFSET 0) s WHERE {query.of_spans()}
        ) counts
        WHERE a.id = ANY (ARRAY({_next_page(query, "a.id", source, (dated, "a.article_id"), after)}))
        ORDER BY a.dated_at DESC NULLS LAST, a.article_id DESC
        """,
        limit=paging.limit,
    )
    headlines = [Headline(*row) for row in rows]
    return paging.page(headlines, lambda headline: (headline.dated_at, headline.id))


def total_spans(connection: Connection, filters: SpanFilters) -> Total:
    query = Query(connection, filters)
    is_counted = query.has_day_counts and query.chooses_spans_by()
    if not is_counted or (filters.in_rate and filters.technique):
        return _count(query, "s.id", query.for_pages().newest_spans()[0])
    spans = f"{filters.voice}_spans" if filters.voice else "own_spans + quoted_spans"
    wanted = "= ANY (:technique)" if filters.technique else "= ''" if filters.in_rate else "<> ''"
    summed = f"SELECT coalesce(sum({spans}), 0) FROM {query.day_counts()} AND technique {wanted}"
    return Total(query.run(summed).scalar_one())


def total_articles(connection: Connection, filters: Selection) -> Total:
    query = Query(connection, converted(filters, Selection, voice=None))
    if filters.technique or not (query.has_day_counts and query.chooses_spans_by()):
        return _count(query, "a.id", _newest_articles(query.for_pages())[0])
    summed = f"SELECT coalesce(sum(articles), 0) FROM {query.day_counts()} AND technique = ''"
    return Total(query.run(f"SELECT ({summed}) + count(*) FROM {query.articles(NOT_ANALYSED)}").scalar_one())


def read_article(
    connection: Connection,
    article_id: str,
    spans_within: Range = (0, MAX_TEXT_CHARS),
    as_of: datetime | None = None,
) -> StoredArticle | None:
    query = Query(connection, ArticleFilters(as_of=as_of))
    row = query.run(_ARTICLE, id=clean_text(article_id)).first()
    if row is None:
        return None
    fields = row._asdict()
    analysis_id = fields.pop("analysis_id")
    first, last = spans_within
    spans = []
    for found in query.run(_SPANS_OF_ARTICLE, id=row.id, analysis_id=analysis_id, first=first, last=last):
        mentions = tuple(Mention(*mention) for mention in found.mentions)
        targets = tuple(Target(*target) for target in found.targets)
        spans.append(replace(JudgedSpan(**found._asdict()), mentions=mentions, targets=targets))
    return StoredArticle(**fields, spans=spans, marks=marks_of(connection, row.id))


def _newest_articles(query: Query) -> tuple[str, str]:
    """As `Query.newest_spans`. An article may be in it several times."""
    if query.filters.technique or not query.chooses_spans_by():
        return query.newest_spans()
    return query.articles(f"(a.counted OR {NOT_ANALYSED})"), "a.dated_at"


def _next_page(query: Query, id: str, source: str, key: Sequence[str], after: tuple[Any, ...] | None) -> str:
    """The key starts with a date. The undated are read apart, since indexes have them at the other end."""

    def ids(condition: str, *columns: str) -> str:
        return f"""(
            SELECT DISTINCT ON ({", ".join(columns)}) {id} FROM {source} AND {condition}
            ORDER BY {" DESC, ".join(columns)} DESC LIMIT :limit + 1
        )"""

    day, *rest = key
    following, undated = f"{day} IS NOT NULL", f"{day} IS NULL AND a.dated_at IS NULL"
    if after and after[0] is None:
        return ids(f"{undated} AND ({', '.join(rest)}) < {query.bind(after[1:])}", "a.dated_at", *rest)
    if after:
        following = f"{day} <= {query.bind(after[0])} AND ({', '.join(key)}) < {query.bind(after)}"
    parts = [ids(following, *key)] + ([] if query.is_dated else [ids(undated, "a.dated_at", *rest)])
    return f"SELECT * FROM ({' UNION ALL '.join(parts)}) page LIMIT :limit + 1"


def _count(query: Query, id: str, source: str) -> Total:
    first = f"SELECT {id} AS id FROM {source} LIMIT {MOST_COUNTED}"
    rows, distinct = query.run(f"SELECT count(*), count(DISTINCT id) FROM ({first}) found").one()
    return Total(distinct, rows < MOST_COUNTED)


def find_examples(connection: Connection, selection: Selection, count: int = 3) -> list[Hit]:
    """The clearest of the newest spans that the selection's figure counts, from many articles."""
    in_rate = len(selection.technique) != 1
    counted = converted(selection, SpanFilters, voice=selection.shown_voice, in_rate=in_rate)
    hits = find_spans(connection, counted, _CANDIDATES).items
    hits.sort(key=lambda hit: (len(hit.sentence) > _LONG_SENTENCE, -hit.span_score * hit.technique_score))
    by_sentence: dict[str, Hit] = {}
    for hit in hits:
        by_sentence.setdefault(hit.sentence, hit)
    best: dict[str, Hit] = {}
    others = [hit for hit in by_sentence.values() if best.setdefault(hit.article_id, hit) is not hit]
    return [*best.values(), *others][:count]
