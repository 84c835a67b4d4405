import threading
from datetime import timedelta

import pytest

from spinscope.consumer.reprocess import StaleArticles
from spinscope.consumer.service import process
from spinscope.queue import roster
from spinscope.queue.settings import ConsumerSettings
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.reprocessing import by_other_models
from tests.support.articles import NOON
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rollups import wrong_rollups
from tests.support.rules import RuleAnalyzer
from tests.support.waiting import wait_for

DAY = timedelta(days=1)


@pytest.fixture
def archive(postgres_queue, monkeypatch):
    """Twenty articles, one a day from two outlets in turn, scored by rules-1."""
    monkeypatch.setenv("SPINSCOPE_BATCH_SIZE", "2")
    postgres_queue.publish(
        *(story(day, published_at=NOON + day * DAY, outlet=f"paper{day % 2}.example") for day in range(20))
    )
    postgres_queue.drain(RuleAnalyzer())
    return postgres_queue


def stale_articles(engine, model, old_model="", **filters):
    with engine.connect() as connection:
        chosen = by_other_models(connection, model, ArticleFilters(**filters), old_model)
    return StaleArticles(engine, model, chosen, max_lag=50)


def reprocess(engine, analyzer, stop=None, on_batch=None, **selection):
    finish = threading.Event()
    finish.set()
    stale = stale_articles(engine, analyzer.model, **selection)
    return process(
        ConsumerSettings(), stale, engine, analyzer, stop or threading.Event(), finish, on_batch
    ).stored


def models(engine):
    return dict(query(engine, "SELECT model, count(*) FROM articles GROUP BY 1"))


def test_articles_are_chosen_by_date_outlet_and_old_model(archive):
    engine = archive.engine
    assert reprocess(engine, RuleAnalyzer("rules-2"), since="2026-03-14", until="2026-03-19") == 6
    assert reprocess(engine, RuleAnalyzer("rules-2"), outlet="Paper0.example") == 7
    assert reprocess(engine, RuleAnalyzer("rules-3"), old_model="rules-1") == 7
    assert models(engine) == {"rules-2": 13, "rules-3": 7}
    assert query(engine, "SELECT count(*) FROM superseded_analyses") == [(20,)]
    assert wrong_rollups(engine) == {}


def test_an_article_keeps_its_marked_quotations(postgres_queue):
    postgres_queue.publish(story(1, quotations=((0, 40),), is_opinion=True))
    postgres_queue.drain(RuleAnalyzer())
    assert reprocess(postgres_queue.engine, RuleAnalyzer("rules-2")) == 1
    stored = (
        "SELECT model, is_opinion, voice FROM spans JOIN articles a ON a.id = article_id ORDER BY start_char"
    )
    assert query(postgres_queue.engine, stored) == [("rules-2", True, "quoted"), ("rules-2", True, "own")]


def test_a_stopped_run_resumes_and_analyses_nothing_twice(archive):
    stop, analyzer = threading.Event(), RuleAnalyzer("rules-2")
    first = reprocess(archive.engine, analyzer, stop, lambda _count: stop.set())
    assert 0 < first < 20
    assert reprocess(archive.engine, analyzer) == 20 - first
    assert sum(text.startswith("Story") for text in analyzer.seen) == 20


def test_a_reader_sees_all_of_one_analysis_or_all_of_the_other(archive):
    seen, done = set(), threading.Event()

    def read():
        while not done.is_set():
            counts = "SELECT model, (SELECT count(*) FROM spans WHERE article_id = a.id) FROM articles a"
            seen.update(query(archive.engine, counts))

    reader = threading.Thread(target=read)
    reader.start()
    try:
        wait_for(lambda: seen, "the reader")
        reprocess(archive.engine, RuleAnalyzer("rules-2", words=("shameful", "cronies", "met")))
        wait_for(lambda: ("rules-2", 3) in seen, "the reader to see the new analyses")
    finally:
        done.set()
        reader.join()
    assert seen == {("rules-1", 2), ("rules-2", 3)}


def test_it_gives_way_while_a_running_consumer_is_behind(archive):
    stale = stale_articles(archive.engine, "rules-2")
    with roster.enrolled(archive.engine, "rules-2", lambda: 51):
        wait_for(lambda: query(archive.engine, "TABLE consumers"), "the consumer's report")
        assert (stale.poll(5, 0), stale.caught_up()) == ([], False)
    assert len(wait_for(lambda: stale.poll(5, 0), "the pause to end")) == 5


def test_during_an_upgrade_each_article_records_the_model_that_scored_it(postgres_queue, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_BATCH_SIZE", "1")
    both_busy = threading.Barrier(2)

    def meet(texts):
        if texts[0].startswith("Story") and not (old.seen[1:] or new.seen[1:]):
            both_busy.wait(120)

    old, new = RuleAnalyzer("rules-1", meet), RuleAnalyzer("rules-2", meet)
    postgres_queue.publish(*map(story, range(12)))
    with postgres_queue.consuming(old, until_idle=True):
        postgres_queue.drain(new)
    stored = set(query(postgres_queue.engine, "SELECT model, text FROM articles"))
    assert stored == {(analyzer.model, text) for analyzer in (old, new) for text in analyzer.seen[1:]}
    assert len(models(postgres_queue.engine)) == 2


def test_an_unknown_outlet_is_refused_with_near_ones(archive, cli):
    assert "paper1.example" in cli("reprocess", "--outlet", "papr1.example").refusal


def test_the_command(archive, tiny_model):
    arguments = ("reprocess", "--model", tiny_model, "--since", "2026-03-20", "--outlet", "paper1.example")
    assert archive.run(*arguments).stdout.endswith(": 5.\nAnalysed: 5. Sent to failures: 0.\n")
    assert models(archive.engine)["rules-1"] == 15
