"""Takes analyses out of the counts, and deletes them for `prune`. Callers hold the writers' turn.

Nothing here needs a temporary table or file, because a full disk is a common reason to prune.
"""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import Connection, text

from spinscope.store.articles import stories
from spinscope.store.entities.written import count_names, forget_names, id_array

_UNCOUNT = text("""
    SELECT add_counts(:ids, -1);
    SELECT name_id, a.dated_at, -1 FROM unnest(CAST(:ids AS bigint[])) AS wanted,
        LATERAL (SELECT dated_at FROM stored_analyses WHERE id = wanted AND counted OFFSET 0) a,
        LATERAL (SELECT name_id FROM analysis_names WHERE analysis_id = wanted OFFSET 0) n
""")

_LOG = text("""
    INSERT INTO article_changes (article_id, kind)
    SELECT * FROM unnest(CAST(:ids AS text[]), CAST(:kinds AS text[]))
""")

_ANALYSES = text("""
    SELECT id, article_id, text_id, story_id, valid_until = 'infinity' AS is_current
    FROM stored_analyses WHERE article_id = ANY (:ids)
""")

# Returns the names that they held.
_DELETE_ANALYSES = text("""
    WITH analyses AS (DELETE FROM stored_analyses WHERE id = ANY (CAST(:ids AS bigint[])) RETURNING *),
    noted AS (
        INSERT INTO pruned_analyses
        SELECT spelling, dated_at, valid_from, least(valid_until, :moment), :moment
        FROM analyses WHERE counted
    ), unused AS (
        SELECT text_id FROM analyses WHERE NOT EXISTS (
            SELECT FROM stored_analyses kept
            WHERE kept.text_id = analyses.text_id AND kept.id <> ALL (CAST(:ids AS bigint[])) OFFSET 0
        )
    ), terms AS (DELETE FROM text_search WHERE text_id = ANY (ARRAY(TABLE unused))),
    texts AS (DELETE FROM texts WHERE id = ANY (ARRAY(TABLE unused))),
    spans AS (
        DELETE FROM stored_spans WHERE analysis_id = ANY (CAST(:ids AS bigint[])) RETURNING id, speaker_id
    ),
    mentions AS (DELETE FROM stored_mentions WHERE span_id = ANY (ARRAY(SELECT id FROM spans))),
    targets AS (DELETE FROM stored_targets WHERE span_id = ANY (ARRAY(SELECT id FROM spans))),
    names AS (DELETE FROM analysis_names WHERE analysis_id = ANY (CAST(:ids AS bigint[])) RETURNING name_id)
    SELECT name_id FROM names UNION SELECT speaker_id FROM spans WHERE speaker_id IS NOT NULL
""")

# A failure holds its message's text. One that is locked is being recorded by a writer who waits for the turn.
_DELETE_ARTICLES = text("""
    DELETE FROM failures WHERE id = ANY (ARRAY(
        SELECT id FROM failures WHERE article_id = ANY (:ids) FOR UPDATE SKIP LOCKED
    ));
    DELETE FROM pastes WHERE id = ANY (:ids) AND pasted_at <= :moment;
    DELETE FROM listings WHERE article_id = ANY (:ids);
    WITH gone AS (DELETE FROM stored_articles WHERE id = ANY (:ids) RETURNING id, url)
    INSERT INTO pruned_articles SELECT id, url, :moment FROM gone
    ON CONFLICT (id) DO UPDATE SET pruned_at = excluded.pruned_at
""")


def uncount(connection: Connection, analysis_ids: Collection[int]) -> None:
    """Take current analyses out of the counts by day and of the evidence for names."""
    count_names(connection, connection.execute(_UNCOUNT, {"ids": id_array(analysis_ids)}).all())


def log_changes(connection: Connection, kinds: Mapping[str, str]) -> None:
    """Tell the followers what happened to these articles."""
    if kinds:
        connection.execute(_LOG, {"ids": list(kinds), "kinds": list(kinds.values())})


def remove_superseded(connection: Connection, analysis_ids: Collection[int], moment: datetime) -> None:
    names = connection.scalars(_DELETE_ANALYSES, {"ids": id_array(analysis_ids), "moment": moment})
    forget_names(connection, names.all())


def remove_articles(connection: Connection, ids: list[str], moment: datetime) -> None:
    """Delete the articles with all their analyses."""
    analyses = connection.execute(_ANALYSES, {"ids": ids}).all()
    current = [analysis for analysis in analyses if analysis.is_current]
    uncount(connection, [analysis.id for analysis in current])
    stories.forget(connection, [analysis.text_id for analysis in current])
    remove_superseded(connection, [analysis.id for analysis in analyses], moment)
    connection.execute(_DELETE_ARTICLES, {"ids": ids, "moment": moment})
    moved = stories.mark_copies(connection, {analysis.story_id for analysis in current}, moment)
    gone = sorted(analysis.article_id for analysis in current)
    log_changes(connection, dict.fromkeys(gone, "pruned") | dict.fromkeys(moved, "other"))
