from datetime import UTC, datetime, timedelta

import pytest

from spinscope.store import failures
from tests.support.postgres import query


@pytest.mark.parametrize(
    "payload", [b'{"text": "Zo\xc3\xab"}', b"\xff\xfe\x00 not text", b"", b"a" * 3_000_000], ids=len
)
def test_a_payload_comes_back_byte_for_byte(engine, payload):
    with engine.begin() as connection:
        failures.record(connection, stage="decode", reason="bad \x00 \ud83d", payload=payload)
        [found] = failures.find(connection)
    assert type(found.payload) is bytes
    assert (found.payload, found.reason) == (payload, "bad   \ufffd")


def test_the_same_failure_again_adds_attempts_not_rows(engine):
    with engine.begin() as connection:
        first = failures.record(connection, stage="fetch", reason="404", url="https://a.example/1")
        again = failures.record(
            connection, stage="fetch", reason="410", url="https://a.example/1", attempts=2
        )
        other = failures.record(connection, stage="decode", reason="not JSON", payload="{")
        assert first == again
        assert [found.id for found in failures.find(connection) if found.stage == "decode"] == [other]
        failures.remove(connection, [other])
    assert query(engine, "SELECT reason, attempts, payload FROM failures") == [("410", 3, None)]


def test_only_old_failures_of_links_expire(engine):
    stages = ("fetch", "extract", "decode", "analyze", "crash", "store", "retention")
    with engine.begin() as connection:
        for stage in stages:
            failures.record(connection, stage=stage, reason="old", url="https://a.example/1")
    query(engine, "UPDATE failures SET failed_at = now() - interval '10 years'")
    with engine.begin() as connection:
        failures.record(connection, stage="fetch", reason="new", url="https://a.example/2")
        failures.expire(connection, datetime.now(UTC) - timedelta(days=1))
        kept = {(failure.stage, failure.reason) for failure in failures.find(connection)}
    assert kept == {("fetch", "new"), *((stage, "old") for stage in stages[2:])}
