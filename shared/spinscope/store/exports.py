"""Turns `export`'s filters into a query over detections."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Engine

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES

_CONDITIONS = {
    "outlet": "lower(coalesce(outlet, '(unknown)')) = lower(%(outlet)s)",
    "technique": "technique = %(technique)s",
    "entity": "id IN (SELECT span_id FROM mentions WHERE lower(name) = lower(%(entity)s))",
    "tag": """article_id IN (
        SELECT article_id FROM article_feeds JOIN feeds ON feeds.id = feed_id, unnest(tags) AS tag
        WHERE lower(tag) = lower(%(tag)s)
    )""",
    "search": "to_tsvector('english', text) @@ websearch_to_tsquery('english', %(search)s)",
    "since": "dated_at >= %(since)s",
    "before": "dated_at < %(before)s",
    "min_score": "span_score >= %(min_score)s",
    "quoted": "in_quote = %(quoted)s",
    "once_per_story": "NOT (is_copy AND %(once_per_story)s)",
}


@dataclass(frozen=True)
class ExportFilter:
    outlet: str | None = None
    technique: str | None = None
    entity: str | None = None
    tag: str | None = None
    search: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    min_score: float | None = None
    quoted: bool | None = None
    once_per_story: bool = False

    def __post_init__(self) -> None:
        if self.technique not in (None, *TECHNIQUE_NAMES):
            raise UserError(
                f"no technique is named {self.technique}; choose from {', '.join(TECHNIQUE_NAMES)}"
            )


def filtered_detections(engine: Engine, wanted: ExportFilter) -> str:
    """A query for the spans that count in statistics and pass the filter, oldest first."""
    given = {name: value for name, value in vars(wanted).items() if value is not None}
    conditions = " AND ".join(["counted", *(_CONDITIONS[name] for name in given)])
    with engine.connect() as connection:
        query = f"SELECT * FROM detections WHERE {conditions} ORDER BY dated_at, id"
        quoted: bytes = connection.connection.cursor().mogrify(query, given)
    return quoted.decode()
