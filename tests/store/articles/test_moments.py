"""What a moment saw stays as it was."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import text

from spinscope.store.articles import bundles
from spinscope.store.articles.saving import save
from tests.support.articles import DAY, NOON, analysed, article, prose, span, store
from tests.support.postgres import query
from tests.support.waiting import wait_for

TEXT = f"It was a disaster, and who can doubt it? {prose(0)}"
SPANS = span(TEXT, "a disaster"), span(TEXT, "who can doubt it", "doubt")
WAITING = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"


def now(engine):
    return query(engine, "SELECT clock_timestamp()")[0][0]


def rates(engine, moment, once=False):
    statement = """
        SELECT outlet, technique, articles, own_rate
        FROM technique_rates_as_of(:moment, '-infinity', 'infinity', :once)
        WHERE own_spans > 0 ORDER BY 1, 2
    """
    return query(engine, statement, moment=moment, once=once)


def test_a_write_that_began_before_a_moment_and_commits_after_it_is_waited_for(engine):
    store(engine, analysed(article("a", TEXT), SPANS[0], words=1000))
    [(final,)] = query(engine, "SELECT moment FROM clock")
    with ThreadPoolExecutor(1) as pool:
        with engine.begin() as connection:
            save(connection, [analysed(article("b"), words=1000)])
            moment = now(engine)
            assert rates(engine, final) == [("herald.example", "loaded_language", 1, 1)]
            cited = pool.submit(rates, engine, moment)
            wait_for(lambda: query(engine, WAITING), "the reader to wait")
        assert cited.result() == rates(engine, moment) == [("herald.example", "loaded_language", 2, 0.5)]


def test_a_reader_that_has_waited_holds_up_no_writer(engine):
    with engine.begin() as reader:
        reader.execute(text("SELECT wait_for_writer(now())"))
        assert not reader.scalar(
            text("SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory'")
        )


def test_a_copy_with_an_earlier_date_takes_over_only_from_its_arrival(engine):
    store(engine, analysed(article("a", TEXT), SPANS[0]))
    alone = now(engine)
    store(engine, analysed(article("b", TEXT, outlet="Post", published_at=NOON - DAY), SPANS[0]))
    second = now(engine)
    store(
        engine,
        analysed(article("b", TEXT, outlet="Post", published_at=NOON + DAY, fetched_at=NOON + DAY), SPANS[0]),
    )
    firsts = [[row[0] for row in rates(engine, moment, once=True)] for moment in (alone, second, now(engine))]
    assert firsts == [["herald.example"], ["Post"], ["herald.example"]]


def test_a_bundles_new_list_of_techniques_holds_only_for_later_analyses(engine):
    pair = analysed(article("a", TEXT), *SPANS, words=1000)
    store(engine, pair)
    moment = now(engine)
    with engine.begin() as connection:
        bundles.record(connection, "test-1", {"loaded_language"})
    assert query(engine, "SELECT is_outdated FROM articles") == [(True,)]
    store(engine, pair)
    assert [row[3] for row in rates(engine, moment)] == [1, 1]
    assert [row[3] for row in rates(engine, now(engine))] == [None, 1]
    assert query(engine, "SELECT own_spans FROM daily_volume") == [(1,)]


def test_going_back_to_a_bundles_earlier_list_uses_that_list(engine):
    for listed in ({"loaded_language"}, {"loaded_language", "doubt"}, {"loaded_language"}):
        with engine.begin() as connection:
            bundles.record(connection, "test-1", listed)
    store(engine, analysed(article("a", TEXT), *SPANS, words=1000))
    assert [row[3] for row in rates(engine, now(engine))] == [None, 1]
    assert query(engine, "SELECT measurable FROM bundles") == [(["loaded_language"],)]


def test_tags_and_listings_are_dated_as_they_commit(engine):
    def tags(moment):
        statement = """
            SELECT tag FROM listings l JOIN feed_tags t USING (feed_id)
            WHERE l.valid_from <= :moment AND holds(t.valid_from, t.valid_until, :moment) ORDER BY 1
        """
        return "".join(tag for (tag,) in query(engine, statement, moment=moment))

    query(
        engine,
        "INSERT INTO feeds (id, url, tags) VALUES (1, 'a.example', '{a}'), (2, 'b.example', '{b}')",
    )
    store(engine, analysed(article("a", feed_ids=(1,))))
    moments = []
    for change in (
        "INSERT INTO listings VALUES ('a', 1, 'infinity'), ('a', 2, 'infinity')",
        "UPDATE feeds SET tags = '{a,c}' WHERE id = 1",
        "DELETE FROM feeds WHERE id = 2",
    ):
        with engine.begin() as connection:
            connection.execute(text(change))
            moments.append(now(engine))
    assert [tags(moment) for moment in (*moments, now(engine))] == ["a", "ab", "abc", "ac"]
    assert query(engine, "TABLE article_feeds") == [("a", 1)]


def test_an_article_without_a_date_counts_over_all_time_and_in_no_period(engine):
    store(engine, analysed(article("a", TEXT), SPANS[0]), analysed(article("b")))
    query(
        engine, "UPDATE stored_analyses SET dated_at = NULL WHERE article_id = 'a'; SELECT rebuild_counts()"
    )
    for function in ("technique_rates(", "technique_rates_as_of(now(), "):
        for days, articles in (("'-infinity', 'infinity'", 2), ("'-infinity', '2999-01-01'", 1)):
            assert query(engine, f"SELECT DISTINCT articles FROM {function}{days})") == [(articles,)]
