import threading
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import text

from spinscope.consumer.pipeline import BATCHES_IN_FLIGHT, Totals
from spinscope.core.errors import UserError
from spinscope.core.service import HEALTH
from spinscope.core.settings import Settings
from spinscope.queue.message import MAX_MESSAGE_BYTES, encode
from spinscope.store import failures
from spinscope.store.server.connection import connect
from spinscope.store.server.locks import lock_articles
from tests.support.articles import NOON, article
from tests.support.postgres import query
from tests.support.queues import Queue, story
from tests.support.rules import RuleAnalyzer, choke_on
from tests.support.waiting import wait_for


def count(queue, relation):
    return query(queue.engine, f"SELECT count(*) FROM {relation}")[0][0]


def failed(queue):
    with queue.engine.connect() as connection:
        return failures.find(connection)


def test_bad_messages_go_to_failures_with_their_payload_and_the_rest_are_stored(queue, caplog):
    unreadable = [b"\xff\x00not json", b'{"version": 2}', b"x" * (MAX_MESSAGE_BYTES + 1)]
    choking = encode(story(99, " Gristle."))
    good = [encode(story(number)) for number in range(10)]
    queue.send(*good[:5], *unreadable, choking, *good[5:])

    assert queue.drain(RuleAnalyzer(before=choke_on("Gristle"))) == Totals(new=10, failed=4)
    found = {failure.payload: failure for failure in failed(queue)}
    assert [found[payload].stage for payload in unreadable] == ["decode"] * 3
    assert (found[choking].stage, found[choking].url) == ("analyze", "https://herald.example/story-99")
    assert "choked on Gristle" in found[choking].reason
    assert "https://herald.example/*** went to failures" in caplog.text
    assert (count(queue, "spans"), count(queue, "queue_attempts"), queue.lag()) == (20, 0, 0)


def test_an_article_that_postgres_rejects_does_not_take_its_batch_along(postgres_queue):
    query(postgres_queue.engine, "ALTER TABLE stored_articles ADD CHECK (id <> 'story-2')")
    postgres_queue.publish(*map(story, range(4)))
    assert postgres_queue.drain(RuleAnalyzer()) == Totals(new=3, failed=1)
    assert [(failure.stage, failure.article_id) for failure in failed(postgres_queue)] == [
        ("store", "story-2")
    ]


def test_a_failure_that_cannot_be_recorded_stays_in_the_queue(queue):
    query(queue.engine, "ALTER TABLE failures ADD CONSTRAINT closed CHECK (false)")
    queue.send(b"not json")
    with pytest.raises(UserError, match="stays queued"):
        queue.drain(RuleAnalyzer())
    assert queue.lag() == 1
    query(queue.engine, "ALTER TABLE failures DROP CONSTRAINT closed")
    assert queue.drain(RuleAnalyzer()) == Totals(failed=1)


def test_a_broken_schema_or_model_is_not_blamed_on_articles(postgres_queue):
    postgres_queue.publish(*map(story, range(6)))
    analyzer = RuleAnalyzer(before=lambda _texts: analyzer.seen and 1 / 0)
    with pytest.raises(UserError, match="can't analyse any text"):
        postgres_queue.drain(analyzer)
    query(postgres_queue.engine, "ALTER TABLE text_search RENAME TO mislaid")
    with pytest.raises(UserError, match="text_search"):
        postgres_queue.drain(RuleAnalyzer())
    assert (failed(postgres_queue), postgres_queue.lag()) == ([], 6)


def test_a_text_is_analysed_once_for_each_model(postgres_queue):
    wire = story(1)
    copies = [replace(wire, id=f"copy-{number}", outlet=f"paper{number}.example") for number in range(30)]
    analyzer = RuleAnalyzer()
    postgres_queue.publish(*copies[:20])
    postgres_queue.drain(analyzer)
    postgres_queue.publish(*copies[20:])
    postgres_queue.drain(analyzer)
    assert analyzer.seen.count(wire.text) == 1
    assert (count(postgres_queue, "spans"), count(postgres_queue, "mentions")) == (60, 30)

    postgres_queue.publish(wire)
    postgres_queue.drain(newer := RuleAnalyzer("rules-2"))
    assert wire.text in newer.seen


def test_a_replayed_older_text_does_not_replace_a_newer_one(postgres_queue):
    newer = article("a", "The shameful correction.", fetched_at=NOON + timedelta(hours=1))
    for revision in (newer, article("a", "The first draft.")):
        postgres_queue.publish(revision)
        postgres_queue.drain(RuleAnalyzer())
    assert query(postgres_queue.engine, "SELECT text FROM articles") == [(newer.text,)]


def test_the_model_runs_on_while_a_write_waits_and_what_is_held_is_bounded(queue, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_BATCH_SIZE", "1")
    queue.publish(*map(story, range(20)))
    analyzer = RuleAnalyzer()
    with queue.engine.connect() as blocker:
        lock_articles(blocker)
        blocker.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        with queue.consuming(analyzer, until_idle=True) as (_, totals):
            wait_for(
                lambda: len(analyzer.seen) == 1 + BATCHES_IN_FLIGHT, "the warm-up and a batch for each step"
            )
            assert (count(queue, "articles"), queue.lag()) == (0, 20)
            assert len(analyzer.seen) == 1 + BATCHES_IN_FLIGHT
            blocker.rollback()
            assert totals.result(120) == Totals(new=20)


def test_a_slow_model_still_gets_articles_for_all_its_threads(postgres_queue):
    postgres_queue.publish(*map(story, range(48)))
    sizes = []
    analyzer = RuleAnalyzer(before=lambda texts: sizes.append(len(texts)))
    analyzer.threads = 6
    postgres_queue.drain(analyzer)
    assert sizes[1:] == [48]


def test_a_stop_finishes_the_batch_and_leaves_the_rest_queued(queue):
    queue.publish(*map(story, range(40)))
    begun, release = threading.Event(), threading.Event()

    def hold(texts):
        if texts[0].startswith("Story"):
            begun.set()
            release.wait(120)

    analyzer = RuleAnalyzer(before=hold)
    with queue.consuming(analyzer) as (stop, totals):
        assert begun.wait(120)
        stop.set()
        release.set()
    stored = totals.result().stored
    assert 0 < stored == len(analyzer.seen) - 1 == count(queue, "articles")
    assert (queue.lag(), count(queue, "queue_attempts")) == (40 - stored, 0)


def test_an_outage_of_postgres_in_mid_batch_is_waited_out(private_postgres, caplog, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_QUEUE_TIMEOUT", "3")
    settings = Settings(database_url=private_postgres.url)
    queue = Queue({"database_url": settings.database_url, "home": settings.home}, connect(settings))
    queue.publish(*map(story, range(12)))
    down = threading.Event()

    def crash_once(texts):
        if texts[0].startswith("Story") and not down.is_set():
            private_postgres.kill()
            down.set()

    with queue.consuming(RuleAnalyzer(before=crash_once), until_idle=True) as (_, totals):
        wait_for(lambda: totals.done() or "can't write to Postgres" in HEALTH.why_not_ready(), "a notice")
        assert HEALTH.why_not_live() == []
        private_postgres.start()
        assert totals.result(120).failed == 0
    assert (count(queue, "articles"), count(queue, "spans"), failed(queue)) == (12, 24, [])
    assert "Can't write to Postgres" in caplog.text
    queue.engine.dispose()
