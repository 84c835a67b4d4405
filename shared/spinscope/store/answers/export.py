"""Tables that are ready for analysis: a row for each span, or for each article.

Both end with the user's own columns and the outlets' attributes.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Engine, text

from spinscope.core.errors import UserError
from spinscope.core.tabular import Rows
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.answers.query import Query, held
from spinscope.store.answers.search import DETAILS, PUBLISHED, SENTENCE, SENTENCE_START, SPEAKER, TARGETS
from spinscope.store.answers.sums import span_count
from spinscope.store.answers.user_sql import read

_VOICES = {"own": "voice = 'own'", "quoted": "voice <> 'own'"}
_OUTLET = "nullif(o.outlet, '(unknown)') AS outlet"


def span_table(engine: Engine, filters: SpanFilters) -> AbstractContextManager[Rows]:
    """Oldest first. The rows with `in_rate` are those that a rate over several techniques counts."""
    with engine.connect() as connection:
        query = Query(connection, filters)
        statement = f"""
            WITH members AS MATERIALIZED (SELECT * FROM custom_group_entities(:as_of))
            SELECT s.id, a.article_id, d.url, {_OUTLET}, t.title, {PUBLISHED},
                s.technique, s.text, {SENTENCE} AS sentence, s.start_char, s.end_char, s.sentence_start,
                s.sentence_end, s.span_score, s.technique_score, s.voice = 'quoted' AS in_quote, s.dated_at,
                d.origin, a.counted, a.story_id, {query.is_copy()} AS is_copy,
                a.model, s.voice, {SPEAKER} AS speaker, {SENTENCE_START} AS sentence_offset, s.stance,
                s.passage_id, s.measurable, chosen.in_rate, aimed.*, a.words, d.source_id, a.collection,
                a.fields, o.attributes
            FROM (
                SELECT s.id, s.measurable AND s.id = min(s.id) OVER (
                    PARTITION BY s.analysis_id, s.passage_id, s.voice = 'own', s.measurable
                ) AS in_rate
                FROM {query.spans()}
            ) chosen
            JOIN stored_spans s USING (id) JOIN stored_analyses a ON a.id = s.analysis_id {DETAILS}, LATERAL (
                WITH targets AS (SELECT name, kind FROM {TARGETS})
                SELECT string_agg(name, '; ') AS target, string_agg(kind, '; ') AS target_kind, (
                    SELECT string_agg(DISTINCT custom_group, '; ')
                    FROM members JOIN targets USING (kind, name)
                ) AS target_group
                FROM targets
            ) aimed
            ORDER BY s.dated_at, s.id
        """
        return _table(query, statement)


def article_table(engine: Engine, filters: SpanFilters) -> AbstractContextManager[Rows]:
    """Oldest first. Filters on spans choose what is counted, so an article without such a span has zeros.

    An article in another language has no counts.
    """
    with engine.connect() as connection:
        query = Query(connection, filters.model_copy(update={"voice": None}), everything=True)
        voices = [filters.voice] if filters.voice else list(_VOICES)
        counts = {f"{voice}_spans": span_count(query, _VOICES[voice]) for voice in voices}
        counts |= {
            f"{voice}_{name}": f"count(*) FILTER (WHERE {_VOICES[voice]} AND technique = '{name}')"
            for name in filters.technique or _techniques_with_a_rate(query)
            for voice in voices
        }
        statement = f"""
            SELECT a.article_id, d.source_id, a.collection, d.url, {_OUTLET}, t.title, {PUBLISHED},
                a.dated_at, a.language, a.is_opinion, a.story_id, {query.is_copy()} AS is_copy, a.model,
                a.counted, a.words, counts.*, a.fields, o.attributes
            FROM (SELECT a.* FROM {query.articles()}) a {DETAILS} LEFT JOIN LATERAL (
                SELECT {", ".join(f"{count} AS {name}" for name, count in counts.items())}
                FROM (SELECT * FROM stored_spans WHERE analysis_id = a.id OFFSET 0) s WHERE {query.of_spans()}
            ) counts ON a.counted
            WHERE d.origin <> 'paste' ORDER BY a.dated_at, a.id
        """
        return _table(query, statement)


def _techniques_with_a_rate(query: Query) -> list[str]:
    """The zeros of any other would read as a finding."""
    bundles = f"ARRAY(SELECT DISTINCT a.bundle_id FROM {query.articles()} AND a.counted)"
    rated = f"SELECT name FROM techniques, bundle_facts({bundles}) WHERE name <> ALL (weak) ORDER BY name"
    return list(query.run(rated).scalars())


def _table(query: Query, statement: str) -> AbstractContextManager[Rows]:
    """The rows stream over another connection, so the statement goes there with its values filled in."""
    fields, attributes = query.run(f"""
        WITH chosen AS (SELECT a.fields, a.spelling FROM {query.articles()})
        SELECT ARRAY(SELECT DISTINCT jsonb_object_keys(fields) FROM chosen ORDER BY 1), ARRAY(
            SELECT DISTINCT jsonb_object_keys(attributes) FROM outlet_history o
            WHERE {held("o")} AND spelling IN (SELECT spelling FROM chosen) ORDER BY 1
        )
    """).one()
    connection = query.connection
    filled = connection.connection.cursor().mogrify(str(text(statement).compile(connection)), query.values)
    return _with_their_columns(connection.engine, filled.decode(), fields, attributes)


@contextmanager
def _with_their_columns(
    engine: Engine, statement: str, fields: list[str], attributes: list[str]
) -> Iterator[Rows]:
    """The statement's last two columns are JSON, and are spread out."""

    def spread(row: tuple[object, ...]) -> tuple[object, ...]:
        *ours, of_article, of_outlet = row
        assert isinstance(of_article, dict) and isinstance(of_outlet, dict)
        if not known.issuperset(of_article):
            raise UserError("articles with new columns arrived meanwhile; export again")
        return *ours, *map(of_article.get, fields), *map(of_outlet.get, attributes)

    known = set(fields)
    with read(engine, statement) as result:
        columns = result.columns[:-2]
        for prefix, names in (("field", fields), ("outlet", attributes)):
            taken = {*columns, *names}
            for name in names:
                # Such as a study's own `stance`.
                if name in columns:
                    while name in taken:
                        name = f"{prefix}_{name}"
                    taken.add(name)
                columns.append(name)
        types = result.types[:-2] + ["text"] * (len(fields) + len(attributes))
        yield Rows(columns, types, map(spread, result.rows))
