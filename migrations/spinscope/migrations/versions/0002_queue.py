"""The Postgres queue, and the consumers' record of the messages they are working on."""

from alembic import op

from spinscope.migrations.helpers import describe

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Rows live briefly, so vacuum goes by their number, not by their share of the table.
    op.execute("""
        CREATE TABLE queue_messages (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            payload bytea NOT NULL,
            leased_by uuid,
            leased_until timestamptz NOT NULL DEFAULT '-infinity'
        ) WITH (
            fillfactor = 70,
            autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000,
            toast.autovacuum_vacuum_scale_factor = 0, toast.autovacuum_vacuum_threshold = 20000
        )
    """)
    describe(
        "queue_messages",
        "Articles waiting for a consumer, when there is no Kafka.",
        id="Order of arrival.",
        payload="The message: JSON in UTF-8.",
        leased_by="The consumer that last took the message.",
        leased_until="Until then, no other consumer takes the message.",
    )
    # Unlogged: losing these rows in a crash of Postgres costs only another attempt.
    op.execute("""
        CREATE UNLOGGED TABLE queue_attempts (
            digest bytea PRIMARY KEY,
            alone integer NOT NULL DEFAULT 0,
            began_at timestamptz NOT NULL DEFAULT now()
        )
    """)
    describe(
        "queue_attempts",
        "Messages that a consumer has begun and not finished. Finds one that kills the process.",
        digest="SHA-256 of the message.",
        alone="Analyses of this message alone that began and never ended.",
        began_at="When a consumer first began the message.",
    )
    op.execute("""
        CREATE UNLOGGED TABLE consumers (
            id uuid PRIMARY KEY,
            host text NOT NULL,
            model text NOT NULL,
            lag bigint NOT NULL,
            seen_at timestamptz NOT NULL
        )
    """)
    describe(
        "consumers",
        "Consumers that are running, or were a moment ago.",
        id="Random, and new at each start.",
        host="The name of its machine or container.",
        model="What it writes to articles.model.",
        lag="Messages in the whole queue that were not yet stored when it last looked.",
        seen_at="Its last report. A running consumer reports every five seconds.",
    )
