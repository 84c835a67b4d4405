"""An idle consumer redoes what an older version of its own bundle analysed."""

import pytest

from spinscope.consumer import reprocess
from spinscope.store.articles import bundles
from spinscope.store.reprocessing import count_outdated
from tests.support.articles import analysed, store
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rollups import wrong_rollups
from tests.support.rules import RuleAnalyzer, choke_on
from tests.support.waiting import wait_for

MODEL = "rules@1/int8"


@pytest.fixture
def upgraded(postgres_queue):
    """Release 0.1's: five of this very model (one pasted), one of an earlier build, one of another bundle."""
    models = [MODEL] * 5 + ["rules@0/torch", "rules-of-my-own@1/int8"]
    origins = ["paste"] + ["feed"] * 6
    made = [story(number, origin=origin) for number, origin in enumerate(origins)]
    store(
        postgres_queue.engine, *(analysed(one, model=model) for one, model in zip(made, models, strict=True))
    )
    query(postgres_queue.engine, "UPDATE bundle_versions SET release = '0.1'")
    return postgres_queue


def waiting(queue):
    with queue.engine.connect() as connection:
        return count_outdated(connection)


def test_they_are_redone_after_the_news_and_only_by_their_own_bundle(upgraded):
    upgraded.publish(*map(story, range(100, 120)))
    analyzer = RuleAnalyzer(MODEL)
    assert waiting(upgraded) == 7
    assert upgraded.drain(analyzer).stored == 20
    numbers = [int(text.split()[1]) for text in analyzer.seen[1:]]
    assert (sorted(numbers[:20]), sorted(numbers[20:])) == (list(range(100, 120)), list(range(6)))
    assert query(upgraded.engine, "SELECT id FROM articles WHERE is_outdated") == [("story-6",)]
    assert query(upgraded.engine, "SELECT count(*) FROM targets") == [(26,)]
    assert wrong_rollups(upgraded.engine) == {}


def test_news_that_arrives_meanwhile_goes_first(upgraded, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_BATCH_SIZE", "1")

    def publish_during_the_first(texts):
        if len(analyzer.seen) == 1:
            upgraded.publish(story(100))

    analyzer = RuleAnalyzer(MODEL, publish_during_the_first)
    with upgraded.consuming(analyzer):
        wait_for(lambda: len(analyzer.seen) > 3, "three articles")
    assert analyzer.seen[2].startswith("Story 100")


def test_one_that_fails_is_tried_once_and_keeps_its_analysis(upgraded):
    upgraded.drain(RuleAnalyzer(MODEL, choke_on("Story 3")))
    assert query(upgraded.engine, "SELECT article_id, stage FROM failures") == [("story-3", "analyze")]
    assert waiting(upgraded) == 2


def test_two_versions_side_by_side_never_undo_each_other(postgres_queue):
    def analyses():
        return dict(query(postgres_queue.engine, "SELECT model, count(*) FROM analyses GROUP BY 1"))

    old, new = "rules@b/int8", "rules@a/int8"
    postgres_queue.publish(*map(story, range(3)))
    postgres_queue.drain(RuleAnalyzer(old))
    postgres_queue.drain(RuleAnalyzer("rules@b/torch"))
    assert (analyses(), waiting(postgres_queue)) == ({old: 3}, 0)
    for model in (new, old, new, old):
        postgres_queue.drain(RuleAnalyzer(model))
        assert (analyses(), waiting(postgres_queue)) == ({old: 3, new: 3}, 0)


def test_after_going_back_to_an_earlier_version_nothing_waits_for_the_later_one(postgres_queue):
    for number, model in enumerate(("rules@0/int8", MODEL, "rules@0/int8")):
        postgres_queue.publish(story(number))
        postgres_queue.drain(RuleAnalyzer(model))
    assert waiting(postgres_queue) == 0
    postgres_queue.drain(RuleAnalyzer(MODEL))
    assert query(postgres_queue.engine, "SELECT DISTINCT model FROM articles") == [(MODEL,)]


def test_what_the_older_version_stores_meanwhile_is_redone_too(postgres_queue, monkeypatch):
    monkeypatch.setattr(reprocess, "_FIND_SECONDS", 0)
    engine, models = postgres_queue.engine, "SELECT DISTINCT model FROM articles"
    store(engine, analysed(story(1), model="rules@0/int8"))
    with postgres_queue.consuming(RuleAnalyzer(MODEL)):
        for number in (1, 2):
            wait_for(lambda: query(engine, models) == [(MODEL,)], f"article {number} to be redone")
            if number == 1:
                store(engine, analysed(story(2), model="rules@0/int8"))


def test_an_article_that_the_user_gave_another_bundle_meanwhile_keeps_it(upgraded):
    with upgraded.engine.begin() as connection:
        bundles.record(connection, MODEL, None)
    backlog = reprocess.OutdatedArticles(upgraded.engine, MODEL)
    store(upgraded.engine, analysed(story(3), model="mine@1/int8"))
    assert sorted(int(one.article.id[-1]) for one in backlog.poll(10, 0)) == [0, 1, 2, 4, 5]
