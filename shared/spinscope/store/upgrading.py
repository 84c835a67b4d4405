"""The upgrade of a released database: today's schema is made beside its tables, and their rows move over."""

import io
import logging
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Row, TextClause, text

from spinscope import migrations
from spinscope.core.analysis import ENGLISH, Analysis, Entity, Span
from spinscope.core.secrets import hide_feed_secrets, hide_paths, public_url, split_unescaped_login
from spinscope.migrations import run, script, users_objects
from spinscope.store.articles.analyses import as_json
from spinscope.store.articles.bundles import BundleVersion
from spinscope.store.articles.passages import Passage, first_spans, inherited_ids
from spinscope.store.entities.written import (
    WrittenNames,
    count_names,
    id_array,
    key_of,
    register_names,
    written_names,
)
from spinscope.store.server.analysts import ROLE
from spinscope.store.server.locks import lock_articles

log = logging.getLogger(__name__)

# Another schema on the path may have tables of the same names.
_OWN_SCHEMA_ONLY = text("""
    SELECT set_config('search_path', CAST(CAST(relnamespace AS regnamespace) AS text), true) FROM pg_class
    WHERE oid = CAST('alembic_version' AS regclass)
""")

# The new tables belong to the owner of the old, whoever upgrades them.
_BEGIN = text("""
    SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0;
    SET LOCAL work_mem = '64MB'; SET LOCAL maintenance_work_mem = '256MB';
    SELECT set_config('role', pg_get_userbyid(relowner), true) FROM pg_class
    WHERE oid = CAST('alembic_version' AS regclass);
    CREATE TEMPORARY TABLE released ON COMMIT DROP AS
    SELECT CAST(oid AS regclass) AS id, relname AS name, relacl AS rights FROM pg_class
    WHERE relname = ANY (:names) AND relkind = 'r'
        AND relnamespace = quote_ident(current_schema)::regnamespace
""")

_COPIES = text("""
    SELECT format(
        'DELETE FROM %1$I; INSERT INTO %1$I (%2$s) OVERRIDING SYSTEM VALUE SELECT %2$s FROM %3$s',
        name, string_agg(quote_ident(new.attname), ', '), id
    )
    FROM released JOIN pg_class c ON c.oid = to_regclass(name) AND relkind = 'r'
    JOIN pg_attribute new ON new.attrelid = c.oid AND new.attnum > 0
    JOIN pg_attribute old ON old.attrelid = id AND old.attname = new.attname
    WHERE name NOT IN ('alembic_version', 'techniques', 'story_keys') GROUP BY name, id
""")

# Names are looked up while they are written, so their indexes stay.
_UPKEEP = text("""
    WITH tables AS (
        SELECT CAST(oid AS regclass) AS id, relname FROM pg_class
        WHERE relname = ANY (:names) AND relkind = 'r' AND NOT relispartition AND pg_table_is_visible(oid)
    )
    SELECT format('DROP INDEX %s', CAST(indexrelid AS regclass)), pg_get_indexdef(indexrelid)
    FROM tables JOIN pg_index ON indrelid = id AND NOT indisunique AND relname <> 'written_names'
    UNION ALL
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname),
        format('ALTER TABLE %s ADD CONSTRAINT %I %s', id, conname, pg_get_constraintdef(oid))
    FROM tables JOIN pg_constraint ON conrelid = id AND contype = 'f'
    UNION ALL
    SELECT format('ALTER TABLE %s DISABLE TRIGGER USER', id), format('ALTER TABLE %s ENABLE TRIGGER USER', id)
    FROM tables
""")

# Passages are followed through a story's analyses, so only a story with several needs its texts.
_ANALYSES = text("""
    SELECT a.id, story_id, dated_at, superseded_at, measurable,
        coalesce(entities, '[]') AS entities, coalesce(names, '[]') AS names, coalesce(spans, '[]') AS spans,
        CASE WHEN count(*) OVER (PARTITION BY story_id) > 1
            THEN (SELECT text FROM texts WHERE id = text_id) END AS text
    FROM every_analysis a LEFT JOIN analysis_entities USING (id) LEFT JOIN old_bundles ON name = bundle
    LEFT JOIN (
        SELECT analysis_id AS id, json_agg(json_build_array(
            id, start_char, end_char, technique, voice, sentence_start, sentence_end, speaker, speaker_place
        ) ORDER BY id) AS spans
        FROM every_span GROUP BY 1
    ) s USING (id)
    ORDER BY story_id, a.id
""")

_NAMES_BY_WEEK = text("""
    SELECT name_id, date_trunc('week', a.dated_at, 'UTC'), count(*)
    FROM analysis_names JOIN every_analysis a ON a.id = analysis_id
    WHERE counted AND superseded_at IS NULL GROUP BY 1, 2 ORDER BY 1, 2
""")

_KEEP_NAMES = text("""
    UPDATE name_entities SET (kind, name, key) = (had ->> 1, had ->> 2, had ->> 3)
    FROM jsonb_array_elements(:names) AS had WHERE name_id = CAST(had ->> 0 AS bigint)
""")

_FINISH = text(f"""
    SELECT setval(CAST(name AS text), last_value) FROM old_sequences
    WHERE last_value IS NOT NULL AND to_regclass(name) IS NOT NULL;
    UPDATE alembic_version SET analysts_granted = to_regrole('{ROLE}') IS NOT NULL
        AND EXISTS (SELECT FROM released WHERE rights IS NOT NULL);
    WITH queued AS (DELETE FROM undecided_names RETURNING family)
    INSERT INTO undecided_names (family) SELECT DISTINCT family FROM queued;
    ANALYZE stored_analyses;
    SELECT rebuild_counts();
    SELECT string_agg(CAST(id AS text), ', ') FROM released
""")


def upgrade_from(connection: Connection, revision: str) -> None:
    names = tomllib.loads(script("released.toml"))[revision].split()
    log.info("Upgrading the database from schema %s. Other commands wait until it is done.", revision)
    lock_articles(connection)
    connection.execute(_OWN_SCHEMA_ONLY)
    with users_objects.kept(connection, names):
        connection.execute(_BEGIN, {"names": names})
        run(connection, script("set_aside.sql"))
        migrations.create(connection)
        with _without_upkeep(connection):
            if revision == "0005":
                run(connection, script("from_0005.sql"))
            for copy in connection.scalars(_COPIES).all():
                run(connection, copy)
            before, after = script("from_0010.sql").split("-- Names and passages are linked here.")
            run(connection, before)
            _link_names_and_passages(connection)
            run(connection, after)
            for uses in _batches(connection, _NAMES_BY_WEEK, 50_000):
                count_names(connection, uses)
        _hide_feeds_secrets(connection)
        run(connection, f"DROP TABLE {connection.scalar(_FINISH)}")
        run(connection, f"ANALYZE {', '.join(migrations.tables())}; RESET ROLE")


@contextmanager
def _without_upkeep(connection: Connection) -> Iterator[None]:
    """Indexes and foreign keys are quicker to make afterwards, and triggers would count rows twice."""
    pairs = connection.execute(_UPKEEP, {"names": migrations.tables()}).all()
    run(connection, ";".join(off for off, _ in pairs))
    yield
    run(connection, ";".join(on for _, on in pairs))


def _link_names_and_passages(connection: Connection) -> None:
    """Every name keeps the entity that it had. From then on, today's rules decide."""
    entities: dict[int, list[str]] = {}
    story_id, earlier = None, dict[int, Passage]()
    for batch in _batches(connection, _ANALYSES, 2000):
        named: list[WrittenNames] = []
        analysis_links, span_links = [], list[tuple[int, int, int | None]]()
        for row in batch:
            analysis = _analysis_of(row)
            named.append(names := written_names(analysis, row.dated_at))
            ids = [names.id_of(one.kind, one.name) for one in analysis.entities]
            for id, entity in zip(ids, row.names, strict=True):
                if not row.superseded_at or id not in entities:
                    entities[id] = entity
            namings = id_array(one.namings for one in analysis.entities)
            analysis_links.append((row.id, id_array(ids), namings))

            if row.story_id != story_id:
                story_id, earlier = row.story_id, {}
            span_ids = [span[0] for span in row.spans]
            passages = _passage_ids(analysis, span_ids, BundleVersion(0, row.measurable), earlier)
            speakers = (one.speaker and names.id_of(None, one.speaker) for one in analysis.spans)
            span_links += zip(span_ids, passages, (id or None for id in speakers), strict=True)
        register_names(connection, named)
        _copy(connection, "analysis_links", analysis_links)
        _copy(connection, "span_links", span_links)
    kept = [(id, kind, name, key_of(name)) for id, (kind, name) in entities.items()]
    connection.execute(_KEEP_NAMES, {"names": as_json(kept)})


def _analysis_of(row: Row[Any]) -> Analysis:
    """As much of it as names and passages depend on."""
    entities = tuple(
        Entity(kind, name, namings, tuple(titles), tuple(spellings))
        for kind, name, namings, titles, spellings in row.entities
    )
    spans = []
    for _, start, end, technique, voice, first, last, speaker, place in row.spans:
        written = speaker if place is None else entities[place].name
        spans.append(Span(start, end, "", technique, 0, 0, voice, first, last, speaker=written))
    return Analysis(row.text or "", ENGLISH, 0, "", tuple(spans), entities)


def _passage_ids(
    analysis: Analysis, span_ids: list[int], bundle: BundleVersion, earlier: dict[int, Passage]
) -> list[int]:
    """One for each span. Adds the passages to `earlier`."""
    firsts = first_spans(analysis.spans, bundle.measures)
    ids = {place: span_ids[place] for place in sorted(firsts)}
    if analysis.text:
        passages = {place: Passage.of(analysis.spans[place], analysis.text) for place in ids}
        ids |= inherited_ids(passages, earlier)
        earlier |= {ids[place]: passage for place, passage in passages.items()}
    return [ids[place] for place in firsts]


def _batches(connection: Connection, query: TextClause, size: int) -> Iterator[Sequence[Any]]:
    with connection.execute(query, execution_options={"stream_results": True}) as result:
        yield from result.partitions(size)


def _copy(connection: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    lines = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    with connection.connection.cursor() as cursor:  # type: ignore[attr-defined]
        cursor.copy_expert(f"COPY {table} FROM STDIN (NULL 'None')", io.StringIO(lines))


def _hide_feeds_secrets(connection: Connection) -> None:
    """Release 0.1 kept tokens in the URLs that analysts can read, and 0.2 kept those that are in a path."""
    feeds = connection.execute(text("SELECT * FROM feeds ORDER BY id")).all()
    taken = {feed.url for feed in feeds}
    for feed in feeds:
        # A password with a slash in it was taken for a path, so such a feed has never worked.
        misread = None if feed.succeeded_at else split_unescaped_login(feed.url)
        url, login = misread or (feed.url, None)
        poll_url = feed.poll_url and hide_feed_secrets(feed.poll_url)
        error = None if misread else feed.last_error and hide_feed_secrets(feed.last_error)
        title = feed.title and hide_paths(feed.title)
        hidden = hide_feed_secrets(url), poll_url, error, title
        if hidden == (feed.url, feed.poll_url, feed.last_error, feed.title):
            continue
        taken.remove(feed.url)
        taken.add(public := public_url(url, taken))
        connection.execute(
            text("""
                UPDATE feeds SET url = :public, poll_url = :public_poll, last_error = :error, title = :title,
                    host = CASE WHEN CAST(:login AS text) IS NULL THEN host END
                WHERE id = :id;
                DELETE FROM hosts WHERE host = :host AND CAST(:login AS text) IS NOT NULL;
                INSERT INTO feed_logins
                VALUES (:id, :login, nullif(:url, :public), nullif(:poll, :public_poll))
                ON CONFLICT (feed_id) DO UPDATE SET url = coalesce(feed_logins.url, excluded.url),
                    poll_url = coalesce(feed_logins.poll_url, excluded.poll_url),
                    login = nullif(concat_ws('@', feed_logins.login, excluded.login), '')
            """),
            {"id": feed.id, "host": feed.host, "login": login, "error": error, "url": url, "public": public}
            | {"poll": feed.poll_url, "public_poll": poll_url, "title": title},
        )
