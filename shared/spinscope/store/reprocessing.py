"""Finds stored articles to analyse again. Saving them is all it takes to resume."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, text

from spinscope.core.article import Article
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.answers.query import Query
from spinscope.store.articles.bundles import VERSION, bundle_of
from spinscope.store.articles.revisions import as_ranges
from spinscope.store.entities.written import id_array

_BY_ANOTHER = f"(a.model, a.bundle_id) IS DISTINCT FROM (:model, {VERSION})"

# Versions are in the order of their first use, so two that run side by side never undo each other's work.
# A rate alert compares five weeks of one bundle's work, so after a switch either way those are redone too.
# Consumers have switched from a bundle if it no longer runs, and gave some of those texts their first
# analysis. So the work of a bundle that only `reprocess` has used stands, as does all work since this start.
_OUTDATED = text(f"""
    SELECT id FROM (
        SELECT id, dated_at FROM stored_analyses
        WHERE valid_until = 'infinity' AND id > :after AND bundle_id = ANY (ARRAY(
            SELECT id FROM bundle_versions
            WHERE id < {VERSION} AND split_part(name, '@', 1) = split_part(:bundle, '@', 1)
        ))
        UNION
        SELECT id, dated_at FROM (
            SELECT a.*, bool_or(a.id = text_id) OVER (PARTITION BY bundle_id) AS was_used_by_consumers
            FROM stored_analyses a JOIN stored_articles d ON d.id = article_id
            WHERE bundle_id <> {VERSION} AND origin = 'feed' AND dated_at > now() - interval '36 days'
                AND EXISTS (SELECT FROM alerts WHERE kind = 'rate')
        ) by_others
        WHERE was_used_by_consumers AND valid_until = 'infinity' AND id > :after
            AND valid_from < (SELECT started_at FROM bundle_versions WHERE id = {VERSION})
            AND model NOT IN (SELECT model FROM consumers WHERE seen_at > now() - interval '1 minute')
    ) found ORDER BY dated_at DESC NULLS LAST
""")

_ARTICLES = text(f"""
    SELECT d.id, text, origin, fetched_at, url, a.written_outlet AS outlet, title, published_at, a.is_opinion,
        a.quotations, source_id, a.collection, a.fields
    FROM stored_analyses listed
    JOIN stored_analyses a ON a.article_id = listed.article_id AND a.valid_until = 'infinity'
    JOIN stored_articles d ON d.id = a.article_id JOIN texts t ON t.id = a.text_id
    WHERE listed.id = ANY (CAST(:ids AS bigint[])) AND {_BY_ANOTHER}
        AND (a.bundle_id = listed.bundle_id OR NOT :only_if_same_bundle)
    ORDER BY a.dated_at DESC NULLS LAST, d.id
""")


def by_other_models(
    connection: Connection, model: str, filters: ArticleFilters, old_model: str = ""
) -> list[int]:
    """The chosen articles' analyses that are not this model's, and whose model starts so. Newest first."""
    query = Query(connection, filters, everything=True)
    statement = f"""
        SELECT a.id FROM stored_analyses a
        WHERE a.id IN (SELECT a.id FROM {query.articles()})
            AND {_BY_ANOTHER} AND starts_with(a.model, :old_model)
        ORDER BY a.dated_at DESC NULLS LAST
    """
    return list(query.run(statement, model=model, bundle=bundle_of(model), old_model=old_model).scalars())


def outdated(connection: Connection, model: str, after: int = 0) -> list[int]:
    """The analyses by earlier bundles that this model may redo unasked. Newest first."""
    return list(connection.scalars(_OUTDATED, {"bundle": bundle_of(model), "after": after}))


def count_outdated(connection: Connection) -> int:
    query = text("""
        SELECT count(*) FROM stored_analyses
        WHERE valid_until = 'infinity' AND bundle_id = ANY (ARRAY(SELECT id FROM outdated_versions))
    """)
    return int(connection.execute(query).scalar_one())


def articles_of(
    connection: Connection, analysis_ids: Sequence[int], model: str, *, only_if_same_bundle: bool
) -> list[Article]:
    """As they are now, less those that this model has analysed since."""
    values = {"ids": id_array(analysis_ids), "model": model, "bundle": bundle_of(model)}
    rows = connection.execute(_ARTICLES, values | {"only_if_same_bundle": only_if_same_bundle})
    return [replace(Article(**row._asdict()), quotations=as_ranges(row.quotations)) for row in rows]
