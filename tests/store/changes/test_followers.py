import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.store import followers
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.articles.saving import save
from spinscope.store.changes import follower_states
from spinscope.store.pruning import Pruning
from spinscope.store.server.connection import connect
from tests.support.articles import NOON, random_arrival, store
from tests.support.entities import insulting, person
from tests.support.followers import (
    busy_news,
    follow,
    follow_in_batches,
    follower_problems,
    follower_rows,
    recently,
    save_alert,
    told,
)
from tests.support.postgres import query


@pytest.fixture
def other_engine(cluster):
    name = cluster.create_database()
    engine = connect(Settings(database_url=cluster.server.url(name)))
    yield engine
    engine.dispose()
    cluster.drop_database(name)


def test_where_batches_end_changes_no_row(engine, other_engine):
    for each in (engine, other_engine):
        store(each, *busy_news(1, 90))
    followers.catch_up(engine)
    follow_in_batches(other_engine, 1)
    rows = follower_rows(engine)
    assert rows == follower_rows(other_engine)
    assert [table for table, found in rows.items() if not found] == ["alert_notices"]


def test_consumers_that_follow_together_do_the_work_once(engine, other_engine, monkeypatch):
    for each in (engine, other_engine):
        store(each, *busy_news(2, 60))
    followers.catch_up(engine)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda size: follow_in_batches(other_engine, size), (3, 7, 11)))
    assert follower_rows(engine) == follower_rows(other_engine)


def test_edits_new_models_and_pruning_are_followed(engine):
    draw = random.Random(3)
    for round in range(12):
        store(engine, *(random_arrival(draw) for _ in range(10)))
        if round % 5 == 4:
            with engine.connect() as connection:
                assert sum(Pruning(connection, ArticleFilters(outlet="post.example")).run())
        if round % 3:
            followers.catch_up(engine)
            assert not any(follower_problems(engine).values()), follower_problems(engine)
    with engine.connect() as connection:
        list(Pruning(connection).run())
    followers.catch_up(engine)
    left = [table for table, rows in follower_rows(engine).items() if rows]
    assert (left, query(engine, "TABLE event_keys"), query(engine, "TABLE event_members")) == (
        ["word_counts"], [], []
    )  # fmt: skip


def test_a_replay_is_no_change(engine):
    follow(engine, told("a", "flood"))
    store(engine, told("a", "flood"), told("a", "flood", fetched_at=NOON.replace(hour=13)))
    assert query(engine, "TABLE article_changes") == []


def test_a_follower_that_fails_skips_nothing_and_holds_up_no_other(engine):
    query(engine, "ALTER TABLE event_totals ADD CONSTRAINT refused CHECK (false)")
    with pytest.raises(UserError, match=r"the follower for events is stuck.*refused"):
        follow(engine, told("a", "flood"))
    with engine.connect() as connection:
        states = follower_states(connection)
    assert [(state.name, state.behind, bool(state.error)) for state in states] == [
        ("alerts", 0, False), ("events", 1, True), ("phrases", 0, False),
    ]  # fmt: skip
    query(engine, "ALTER TABLE event_totals DROP CONSTRAINT refused")
    followers.catch_up(engine)
    assert query(engine, "SELECT articles FROM events") == [(1,)]
    assert query(engine, "SELECT DISTINCT last_error FROM followers") == [(None,)]


def test_the_others_catch_up_with_a_long_log_while_one_is_stuck(engine, monkeypatch):
    monkeypatch.setattr(followers, "BATCH", 1)
    monkeypatch.setattr(followers, "_TURN_SECONDS", 0)
    query(engine, "ALTER TABLE event_totals ADD CONSTRAINT refused CHECK (false)")
    with pytest.raises(followers.StuckError):
        follow(engine, *(told(id, "flood") for id in "abc"))
    with engine.connect() as connection:
        assert [state.behind for state in follower_states(connection)] == [0, 3, 0]


def test_only_alerts_wait_for_names(engine):
    follow(engine, insulting("known", person("William Harrow")))
    save_alert(engine, entity="William Harrow")
    with engine.begin() as connection:
        save(connection, [insulting("new", person("Bill Harrow"), published_at=recently())])
    query(engine, "ALTER TABLE name_entities ADD CONSTRAINT refused CHECK (false) NOT VALID")
    with pytest.raises(followers.StuckError, match="alerts"):
        followers.catch_up(engine)
    with engine.connect() as connection:
        assert [state.behind for state in follower_states(connection)] == [1, 0, 0]
    query(engine, "ALTER TABLE name_entities DROP CONSTRAINT refused")
    followers.catch_up(engine)
    assert query(engine, "SELECT article_id FROM alert_notices") == [("new",)]
