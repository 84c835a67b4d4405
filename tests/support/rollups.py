"""Recomputes the rollups from the base tables, by other SQL than the write path's."""

from tests.support.postgres import query

_COUNTED = """
    WITH a AS (
        SELECT id, words, (dated_at AT TIME ZONE 'UTC')::date AS day, coalesce(outlet, '(unknown)') AS outlet,
            rank() OVER (PARTITION BY story_id ORDER BY dated_at, id) > 1 AS is_copy
        FROM articles WHERE language = 'en' AND origin <> 'paste'
    ), s AS (
        SELECT spans.id, article_id, text, technique, in_quote, day, a.outlet, is_copy
        FROM spans JOIN a ON a.id = article_id
    ), m AS (
        SELECT * FROM s JOIN (SELECT DISTINCT span_id, kind, name FROM mentions) named ON span_id = s.id
    )
"""
_SPANS = "count(*) FILTER (WHERE NOT in_quote), count(*) FILTER (WHERE in_quote)"

EXPECTED = {
    "daily_volume": f"""
        SELECT day, outlet, is_copy, articles, words, coalesce(own, 0), coalesce(quoted, 0)
        FROM (SELECT day, outlet, is_copy, count(*) articles, sum(words) words FROM a GROUP BY 1, 2, 3) v
        LEFT JOIN (SELECT day, outlet, is_copy, {_SPANS} FROM s GROUP BY 1, 2, 3)
            AS found (day, outlet, is_copy, own, quoted) USING (day, outlet, is_copy)
    """,
    "monthly_techniques": f"""
        SELECT day - extract(day FROM day)::integer + 1, outlet, is_copy, technique, {_SPANS}
        FROM s GROUP BY 1, 2, 3, 4
    """,
    "daily_techniques": f"SELECT day, outlet, is_copy, technique, {_SPANS} FROM s GROUP BY 1, 2, 3, 4",
    "daily_entities": f"""
        SELECT day, outlet, is_copy, kind, name, technique, {_SPANS} FROM m GROUP BY 1, 2, 3, 4, 5, 6
    """,
    "entity_totals": f"SELECT kind, name, technique, is_copy, {_SPANS} FROM m GROUP BY 1, 2, 3, 4",
    "phrase_totals": f"""
        SELECT phrase_of(text), technique, count(DISTINCT article_id),
            count(DISTINCT article_id) FILTER (WHERE NOT is_copy), {_SPANS}
        FROM s WHERE length(text) <= 200 AND phrase_of(text) IS NOT NULL GROUP BY 1, 2
    """,
}


def recomputed(rollup):
    return f"{_COUNTED} {EXPECTED[rollup]}"


def wrong_rollups(engine):
    """For each rollup that differs from the base tables, a few of the rows that only one side has."""
    differences = {}
    for rollup in EXPECTED:
        statement = f"""
            SET LOCAL work_mem = '512MB';
            WITH expected AS MATERIALIZED ({recomputed(rollup)})
            (TABLE {rollup} EXCEPT TABLE expected) UNION ALL (TABLE expected EXCEPT TABLE {rollup}) LIMIT 5
        """
        if rows := query(engine, statement):
            differences[rollup] = rows
    return differences
