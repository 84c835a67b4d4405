"""Removes articles, or only superseded analyses, in short transactions that let consumers go on."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, text

from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.answers.query import Query
from spinscope.store.articles.removal import remove_articles, remove_superseded
from spinscope.store.entities.written import id_array
from spinscope.store.server.locks import next_moment

BATCH = 500

# An undated article is at least as old as its import.
_ARTICLES = """
    SELECT id, spelling, own_counts || quoted_counts AS counts,
        coalesce(dated_at, (SELECT fetched_at FROM stored_articles WHERE id = article_id)) AS date,
        (SELECT count(*) - 1 FROM stored_analyses WHERE article_id = chosen.article_id) AS superseded
    FROM stored_analyses chosen WHERE id IN (SELECT a.id FROM {chosen})
"""

_SUPERSEDED = """
    SELECT old.id, chosen.spelling, old.valid_until AS date, old.own_counts || old.quoted_counts AS counts,
        1 AS superseded
    FROM stored_analyses old JOIN stored_analyses chosen USING (article_id)
    WHERE old.valid_until <> 'infinity' AND chosen.id IN (SELECT a.id FROM {chosen})
"""

_EXTENT = """
    SELECT coalesce(array_agg(id ORDER BY id), '{{}}'), array_agg(DISTINCT outlet), min(date), max(date),
        coalesce(sum((SELECT sum(n) FROM unnest(counts) n)), 0)::bigint, sum(superseded)::bigint
    FROM ({rows}) doomed JOIN outlet_history USING (spelling)
    WHERE valid_until = 'infinity' AND (CAST(:before AS timestamptz) IS NULL OR date < :before)
"""

# A new model or text leaves an article chosen, but a corrected outlet or date may not.
_STILL_CHOSEN = text("""
    SELECT article_id FROM stored_analyses asked JOIN stored_analyses latest USING (article_id, spelling)
    WHERE asked.id = ANY (CAST(:ids AS bigint[])) AND latest.valid_until = 'infinity'
        AND latest.dated_at IS NOT DISTINCT FROM asked.dated_at
""")


@dataclass(frozen=True)
class Extent:
    """What would go. `ids` are of the articles' current analyses, or else of the superseded ones."""

    ids: list[int]
    outlets: list[str]
    earliest: datetime | None
    latest: datetime | None
    spans: int
    superseded: int


class Pruning:
    """A list of what to delete, made at once, so that nothing adds to it while the user decides.

    `before` bounds the articles' dates or, with `only_superseded`, the moment when an analysis was replaced.
    """

    def __init__(
        self,
        connection: Connection,
        filters: ArticleFilters | None = None,
        *,
        before: datetime | None = None,
        only_superseded: bool = False,
    ) -> None:
        self._connection = connection
        self._only_superseded = only_superseded
        with connection.begin():
            query = Query(connection, filters or ArticleFilters(), everything=True)
            rows = (_SUPERSEDED if only_superseded else _ARTICLES).format(chosen=query.articles())
            self.extent = Extent(*query.run(_EXTENT.format(rows=rows), before=before).one())

    def run(self, *, checkpoints: bool = False) -> Iterator[int]:
        """Yields the size of each batch once it is gone for good.

        With `checkpoints`, which need a superuser, each batch reuses the last one's write-ahead log.
        """
        connection = self._connection
        for start in range(0, len(self.extent.ids), BATCH):
            ids = self.extent.ids[start : start + BATCH]
            with connection.begin():
                if checkpoints:
                    connection.execute(text("CHECKPOINT"))
                moment = next_moment(connection)
                if self._only_superseded:
                    remove_superseded(connection, ids, moment)
                else:
                    articles = list(connection.scalars(_STILL_CHOSEN, {"ids": id_array(ids)}))
                    remove_articles(connection, articles, moment)
            yield len(ids if self._only_superseded else articles)
