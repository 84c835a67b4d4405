import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from spinscope.store import failures, pruning
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.articles import pastes
from spinscope.store.pruning import Pruning
from tests.support.articles import DAY, NOON, analysed, article, random_arrival, span, store
from tests.support.followers import follow, save_alert
from tests.support.newsroom import HERALD, IDA, ago, fill
from tests.support.postgres import query
from tests.support.rollups import EXPECTED, wrong_rollups


def ids(engine):
    return " ".join(id for (id,) in query(engine, "SELECT id FROM articles ORDER BY 1"))


def test_prune_says_what_will_go_and_deletes_only_after_a_yes(engine, cli):
    fill(engine)
    everything = ids(engine)
    plan = (
        f"To delete: 2 articles from 2 outlets, dated {ago(10).date()} to {ago(9).date()}, "
        "with 3 spans and 1 superseded analysis.\n"
    )
    for extra, typed in ((["--dry-run"], "y\n"), ([], "n\n"), ([], "\n"), ([], "")):
        assert cli("prune", "--older-than", 5, *extra, stdin=typed).out.startswith(plan)
        assert ids(engine) == everything
    assert cli("prune", "--older-than", 5, stdin="y\n").status == 0
    assert ids(engine) == "debate german pasted row undated wire"
    assert wrong_rollups(engine) == {}


def test_pruning_an_outlet_hands_its_story_to_the_next_copy(engine, cli):
    fill(engine)
    cli("prune", "--outlet", HERALD.upper(), "--before", ago(5).date(), "--yes")
    assert ids(engine) == "debate german late pasted row undated wire"
    cli("prune", "--outlet", HERALD, "--yes")
    assert query(engine, "SELECT id FROM articles WHERE NOT is_copy ORDER BY 1") == [
        ("debate",),
        ("late",),
        ("wire",),
    ]
    assert wrong_rollups(engine) == {}


def test_prune_names_the_outlet_that_it_takes_a_spelling_for(engine, cli):
    store(engine, analysed(article("a", outlet="Harbour Herald")), analysed(article("b", outlet="Post")))
    store(engine, analysed(article("c", outlet="harbour herald")))
    assert "2 articles from Harbour Herald," in cli("prune", "--outlet", "HARBOUR herald", "--dry-run").out
    assert "Harbour Herald" in cli("prune", "--outlet", "Harbor Herald", "--yes").refusal
    assert ids(engine) == "a b c"


def test_pruning_everything_leaves_no_rows_behind(engine, cli):
    fill(engine)
    cli("prune", "--before", "2999-01-01", "--yes")
    stored = [f"stored_{rows}" for rows in ("articles", "analyses", "spans", "mentions", "targets")]
    tables = (
        *stored,
        "texts",
        "text_search",
        "story_keys",
        "listings",
        "analysis_names",
        "written_names",
        *EXPECTED,
    )
    assert [table for table in tables if query(engine, f"SELECT FROM {table}")] == []


def test_pruning_history_keeps_the_current_analyses(engine, cli):
    fill(engine)
    spans = query(engine, "SELECT id FROM spans ORDER BY 1")
    assert "Nothing matches" in cli("prune", "--superseded", "--older-than", 1, "--yes").out
    assert "1 superseded analysis" in cli("prune", "--superseded", "--yes").out
    assert query(engine, "SELECT id FROM span_history ORDER BY 1") == spans


def test_a_pruned_article_returns_only_when_ingested_again(engine, cli):
    crawled, ingested = article("a"), article("b", origin="ingest")
    store(engine, analysed(crawled), analysed(ingested))
    cli("prune", "--outlet", HERALD, "--yes")
    now = datetime.now(UTC)
    store(
        engine, analysed(crawled), analysed(ingested, model="test-2"), analysed(article("a", fetched_at=now))
    )
    assert ids(engine) == ""
    store(engine, analysed(article("b", origin="ingest", fetched_at=now)))
    assert ids(engine) == "b"


def test_no_table_keeps_the_text_of_a_pruned_article(engine, cli):
    whole = "Ida Marsh is a quagswagging wrecker. Nobody doubts it."
    made = [article(id, whole, title=whole, origin=id) for id in ("feed", "paste")]
    save_alert(engine)
    with engine.begin() as connection:
        pastes.record(connection, made[1])
        failures.record(connection, stage="analyze", reason="", payload=whole, article_id="feed")
        failures.record(connection, stage="analyze", reason="", payload="Another text", article_id="other")
    for model in ("test-1", "test-2"):
        marked = span(whole, "quagswagging wrecker", about=IDA)
        follow(engine, *(analysed(replace(one, fetched_at=ago(0)), marked, model=model) for one in made))

    def holding():
        tables = query(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        search = "SELECT FROM {} row WHERE row::text LIKE '%quagswag%'"
        return {table for (table,) in tables if query(engine, search.format(table))}

    assert {"texts", "phrase_uses", "event_totals", "alert_notices"} < holding()
    assert cli("prune", "--outlet", HERALD, "--yes").status == 0
    # Only stems, by which events weigh words.
    assert holding() <= {"word_counts"}
    assert query(engine, "SELECT article_id FROM failures") == [("other",)]


def test_what_arrives_while_the_user_decides_is_spared(engine):
    store(engine, analysed(article("a")))
    with engine.connect() as connection:
        chosen = Pruning(connection, ArticleFilters(outlet=HERALD))
        store(engine, analysed(article("b")), analysed(article("a"), model="test-2"))
        assert list(chosen.run()) == [1]
    assert ids(engine) == "b"


@pytest.mark.parametrize("outlets", [("post.example", HERALD), (HERALD, "post.example")])
def test_a_merge_while_the_user_decides_adds_nothing_to_what_goes(engine, cli, outlets):
    store(engine, analysed(article("a")), *(analysed(article(id, outlet="post.example")) for id in "bcd"))
    with engine.connect() as connection:
        chosen = Pruning(connection, ArticleFilters(outlet=HERALD))
        assert cli("outlets", "merge", *outlets).status == 0
        assert [len(chosen.extent.ids)] == list(chosen.run()) == [1]
    assert ids(engine) == "b c d"


def test_an_article_that_is_given_another_outlet_or_date_meanwhile_is_spared(engine):
    store(engine, *(analysed(article(id)) for id in "abc"))
    with engine.connect() as connection:
        chosen = Pruning(connection, ArticleFilters(outlet=HERALD), before=NOON + DAY)
        later = {"fetched_at": NOON + DAY}
        store(
            engine,
            analysed(article("a", outlet="Post", **later)),
            analysed(article("b", published_at=NOON + 2 * DAY, **later)),
        )
        assert list(chosen.run()) == [1]
    assert ids(engine) == "a b"


def test_prune_takes_the_filters_of_a_search(engine, cli):
    fill(engine)
    assert "today's articles" in cli("prune", "--tag", "world", "--as-of", "2026-01-01", "--yes").refusal
    assert cli("prune", "--tag", "world", "--search", "harbour", "--yes").out.startswith(
        "To delete: 1 article "
    )
    assert ids(engine) == "debate german late old pasted undated wire"


def test_a_moment_can_tell_whether_prune_took_what_it_counted(engine, cli):
    def now():
        return query(engine, "SELECT moment FROM clock")[0][0]

    def lost(moment):
        held = "SELECT count(*) FROM pruned_analyses WHERE holds(valid_from, valid_until, :moment)"
        return query(engine, held, moment=moment)[0][0]

    empty = now()
    store(engine, analysed(article("a")), analysed(article("pasted", origin="paste")))
    first = now()
    store(engine, analysed(article("a"), model="test-2"))
    second = now()
    cli("prune", "--superseded", "--yes")
    assert [lost(moment) for moment in (empty, first, second)] == [0, 1, 0]
    assert query(engine, "SELECT id FROM search_articles(:word)", word=article("a").text[:6]) == [("a",)]
    cli("prune", "--outlet", HERALD, "--yes")
    assert [lost(moment) for moment in (empty, first, second, now())] == [0, 1, 1, 0]


def test_pruning_needs_no_temporary_table_or_file(engine, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 3)
    fill(engine)
    engine.dispose()
    with engine.connect() as connection:
        with connection.begin():
            connection.exec_driver_sql("SET temp_file_limit = 0")
        assert list(Pruning(connection, before=ago(-1)).run()) == [3, 3, 2]
        assert connection.exec_driver_sql("SELECT pg_my_temp_schema()").scalar() == 0


def test_rollups_equal_the_base_tables_when_pruning_races_replays_and_new_models(engine, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    draw = random.Random(7)
    batches = [[random_arrival(draw) for _ in range(6)] for _ in range(30)]
    for batch in batches[:10]:
        store(engine, *batch)
    with ThreadPoolExecutor(2) as pool, engine.connect() as connection:
        chosen = Pruning(connection, before=NOON - DAY)
        writes = pool.map(lambda batch: store(engine, *batch), batches)
        assert len(list(chosen.run())) > 1
        list(writes)
    assert query(engine, "SELECT count(*) > 0 FROM daily_entities") == [(True,)]
    assert wrong_rollups(engine) == {}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "say what to prune"),
        (["--once"], "each story's original"),
        (["--before", "2026-01-01", "--outlet", " "], "--outlet is empty"),
        (["--before", "2026-01-01", "--older-than", "3"], "not both"),
        (["--before", "3/4/26"], "year-month-day"),
    ],
)
def test_an_unclear_request_is_refused(cli, arguments, cause):
    assert cause in cli("prune", "--yes", *arguments).refusal
