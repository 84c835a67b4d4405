"""Analyses of release 0.1 are redone by an idle consumer."""

import pytest
from spinscope.store.articles.reprocessing import count_outdated

from tests.support.articles import analysed, store
from tests.support.postgres import query
from tests.support.queues import story
from tests.support.rollups import wrong_rollups
from tests.support.rules import RuleAnalyzer, choke_on
from tests.support.waiting import wait_for

MODEL = "rules@1/int8"


@pytest.fixture
def upgraded(postgres_queue):
    """Five articles of this very model, one pasted and one of an earlier build, and one of another bundle."""
    models = [MODEL] * 5 + ["rules@0/torch", "rules-of-my-own@1/int8"]
    origins = ["paste"] + ["feed"] * 6
    made = [story(number, origin=origin) for number, origin in enumerate(origins)]
    store(
        postgres_queue.engine, *(analysed(one, model=model) for one, model in zip(made, models, strict=True))
    )
    query(postgres_queue.engine, "UPDATE articles SET is_outdated = true")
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
