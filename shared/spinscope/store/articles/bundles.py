"""The versions of bundles that have been used, and which of their techniques have a rate."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, text

RELEASE = "0.3"
"""The last release to change what any bundle finds. Raising it makes idle consumers redo every analysis."""

VERSION = f"""(
    SELECT id FROM bundle_versions WHERE name = :bundle AND release = '{RELEASE}'
    ORDER BY started_at DESC, id DESC LIMIT 1
)"""
"""SQL for the version that an analysis by `:bundle` gets now."""

_RECORD = text(f"""
    INSERT INTO bundle_versions (name, release, measurable) VALUES (:bundle, '{RELEASE}', :measurable)
    ON CONFLICT (name, release, measurable) DO UPDATE SET started_at = excluded.started_at
""")


@dataclass(frozen=True)
class BundleVersion:
    id: int
    measurable: list[str] | None

    def measures(self, technique: str) -> bool:
        return self.measurable is None or technique in self.measurable


def bundle_of(model: str) -> str:
    """The model's name, less its engine."""
    return model.rpartition("/")[0] or model


def record(connection: Connection, model: str, measurable: Collection[str] | None) -> None:
    """Note which techniques have a rate in the model's later analyses. With None, every technique has."""
    listed = None if measurable is None else sorted(measurable)
    connection.execute(_RECORD, {"bundle": bundle_of(model), "measurable": listed})


def current_version(connection: Connection, model: str) -> BundleVersion:
    query = text(f"SELECT id, measurable FROM bundle_versions WHERE id = {VERSION}")
    while not (row := connection.execute(query, {"bundle": bundle_of(model)}).first()):
        record(connection, model, None)
    return BundleVersion(*row)
