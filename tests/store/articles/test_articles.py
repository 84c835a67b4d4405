import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from spinscope.core.text import MAX_TEXT_CHARS
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.articles.analyses import ModelInput, known_analyses
from spinscope.store.articles.saving import save
from spinscope.store.reprocessing import articles_of, by_other_models
from tests.support.articles import NOON, analysed, article, prose, random_arrival, span, store
from tests.support.postgres import query
from tests.support.rollups import wrong_rollups

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
TEXT = (
    "Row 🙂 at the cafe\u0301\r\n\r\nAll was calm. Ida Marsh is a “wrecker”, 100% \\ :name. It's a disaster."
)
SPANS = (
    span(TEXT, "wrecker", "name_calling", in_quote=True, about=[("person", "Ida Marsh")]),
    span(TEXT, "a disaster", score=0.123456789),
)


def everything(engine):
    tables = ("articles", "spans", "mentions", "superseded_analyses", "text_search", "story_keys")
    return {table: query(engine, f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables}


def test_an_article_is_stored_with_its_spans_sentences_and_mentions(engine):
    store(engine, analysed(article("a", TEXT), *SPANS))

    assert query(engine, "SELECT text FROM articles") == [(TEXT,)]
    assert query(engine, "SELECT technique, text, in_quote, sentence FROM detections ORDER BY id") == [
        ("name_calling", "wrecker", True, "Ida Marsh is a “wrecker”, 100% \\ :name."),
        ("loaded_language", "a disaster", False, "It's a disaster."),
    ]
    cut = (
        "SELECT substr(a.text, start_char + 1, end_char - start_char) FROM articles a, {} ORDER BY start_char"
    )
    assert query(engine, cut.format("spans")) == [("wrecker",), ("a disaster",)]
    assert query(engine, cut.format("mentions")) == [("Ida Marsh",)]


def test_a_replay_changes_nothing(engine):
    pair = analysed(article("a", TEXT), *SPANS)
    store(engine, pair, pair)
    before = everything(engine)
    store(engine, pair)
    assert everything(engine) == before
    assert len(before["spans"]) == 2


@pytest.mark.parametrize("batches", ["0 1 2", "2 1 0", "0 2 1", "1 0 2", "012", "210", "1 02", "02 1"])
def test_the_newest_text_wins_in_any_order(engine, batches):
    texts = ["It was a disaster.", "It was fine.", "It was a disaster."]
    revisions = [analysed(article("a", text, fetched_at=NOON + n * HOUR)) for n, text in enumerate(texts)]
    for batch in batches.split():
        store(engine, *(revisions[int(n)] for n in batch))
    assert query(engine, "SELECT text, fetched_at FROM articles") == [(texts[2], NOON + 2 * HOUR)]


def test_two_texts_with_one_fetch_time_do_not_take_turns(engine):
    first, second = analysed(article("a", "One.")), analysed(article("a", "Two."))
    store(engine, first)
    store(engine, second)
    settled = everything(engine)
    for replay in (first, second):
        store(engine, replay)
        assert everything(engine) == settled


def test_an_undated_article_stays_on_the_day_it_was_first_fetched(engine):
    store(engine, analysed(article("a", TEXT), *SPANS))
    store(engine, analysed(article("a", TEXT, fetched_at=NOON + DAY), *SPANS))
    assert query(engine, "SELECT count(*) FROM analyses") == [(1,)]
    store(engine, analysed(article("a", "Corrected.", fetched_at=NOON + 2 * DAY)))
    assert query(engine, "SELECT day, articles FROM daily_volume") == [(NOON.date(), 1)]


def test_superseded_analyses_keep_their_text_spans_and_mentions(engine):
    store(engine, analysed(article("a", TEXT), *SPANS))
    store(engine, analysed(article("a", TEXT), SPANS[1], model="test-2"))
    store(engine, analysed(article("a", "Calm.", fetched_at=NOON + HOUR), model="test-2"))
    store(engine, analysed(article("a", "Calm.", fetched_at=NOON + HOUR), model="test-3"))

    assert query(engine, "SELECT model, text, superseded_at IS NULL FROM analyses ORDER BY id") == [
        ("test-1", TEXT, False),
        ("test-2", TEXT, False),
        ("test-2", "Calm.", False),
        ("test-3", "Calm.", True),
    ]
    assert query(engine, "SELECT model, text FROM span_history ORDER BY id") == [
        ("test-1", "wrecker"),
        ("test-1", "a disaster"),
        ("test-2", "a disaster"),
    ]
    assert query(engine, "SELECT name FROM superseded_mentions") == [("Ida Marsh",)]
    assert query(engine, "SELECT * FROM spans") == []
    assert query(engine, "SELECT id FROM search_articles('calm')") == [("a",)]
    assert query(engine, "SELECT id FROM search_articles('wrecker')") == []


def test_a_corrected_outlet_or_date_moves_the_figures(engine):
    store(engine, analysed(article("a", TEXT), *SPANS))
    corrected = article("a", TEXT, fetched_at=NOON + HOUR, outlet="Post", published_at=NOON - DAY)
    store(engine, analysed(corrected, *SPANS))
    assert query(engine, "SELECT DISTINCT outlet, dated_at FROM spans") == [("Post", NOON - DAY)]
    assert query(engine, "SELECT outlet FROM search_articles('wrecker')") == [("Post",)]
    assert wrong_rollups(engine) == {}


def test_pasted_and_foreign_articles_are_stored_and_count_in_no_rate(engine):
    store(
        engine,
        analysed(article("paste", TEXT, origin="paste", fetched_at=NOON - DAY), *SPANS),
        analysed(article("german", "Das ist ein Satz."), language="de"),
        analysed(article("news", TEXT), SPANS[1], words=500),
    )
    assert query(engine, "SELECT id, language, counted, is_copy FROM articles ORDER BY id") == [
        ("german", "de", False, False),
        ("news", "en", True, False),
        ("paste", "en", False, False),
    ]
    rates = "SELECT technique, articles, words, own_rate FROM techniques_by_outlet WHERE own_spans > 0"
    assert query(engine, rates) == [("loaded_language", 1, 500, 2)]


@pytest.mark.parametrize("blank", [None, "", " ", "\u3000"])
def test_a_blank_outlet_is_unknown(engine, blank):
    store(engine, analysed(article("a", TEXT, outlet=blank), *SPANS))
    assert query(engine, "SELECT outlet FROM articles UNION ALL SELECT name FROM outlets") == [(None,)]
    assert query(engine, "SELECT outlet, quoted_spans FROM daily_entities") == [("(unknown)", 1)]
    assert wrong_rollups(engine) == {}


def test_feeds_add_up_and_a_removed_feed_costs_no_article(engine):
    query(engine, "INSERT INTO feeds (id, url) VALUES (1, 'https://a.example'), (2, 'https://b.example')")
    store(engine, analysed(article("a", feed_ids=(1, 99))))
    store(engine, analysed(article("a", feed_ids=(1, 2))))
    assert query(engine, "SELECT * FROM article_feeds ORDER BY 2") == [("a", 1), ("a", 2)]


def test_a_span_that_does_not_match_its_text_is_refused(engine):
    with pytest.raises(ValueError, match="does not match"):
        store(engine, analysed(article("a", TEXT), replace(SPANS[0], start=SPANS[0].start + 1)))


def test_deleting_an_article_by_hand_is_refused(engine):
    store(engine, analysed(article("a")))
    with pytest.raises(DBAPIError, match="cannot delete from view"):
        query(engine, "DELETE FROM articles")


def test_the_longest_text_is_searchable_throughout(engine):
    filler = prose(1, MAX_TEXT_CHARS // 7 - 20)
    whole = f"{filler[:49_990]} gathering storm clouds {filler[50_000:]} “Final” verdict"
    long_name = prose(2, 1000)
    whole = whole[: -len(long_name) - 20] + " " + long_name + " “Final” verdict"
    passage = span(whole, long_name, about=[("person", long_name)])
    store(engine, analysed(article("a", whole, outlet=long_name), passage))
    for words in ('"gathering storm clouds"', '"final verdict"'):
        assert query(engine, "SELECT id FROM search_articles(:words)", words=words) == [("a",)]


def test_a_known_text_gives_back_the_same_analysis(engine):
    first, plain = analysed(article("a", TEXT), *SPANS), analysed(article("b", "Guten Tag."), language="de")
    store(engine, first, plain, analysed(article("copy", TEXT), *SPANS))
    texts = list(map(ModelInput, [TEXT, "Guten Tag.", TEXT + " "]))
    with engine.connect() as connection:
        assert known_analyses(connection, texts, "test-1") == {
            ModelInput(TEXT): first[1],
            ModelInput("Guten Tag."): plain[1],
        }
        assert known_analyses(connection, texts, "test-2") == {}
        assert known_analyses(connection, [], "test-1") == {}


def test_readers_see_the_old_spans_until_the_new_ones_commit(engine):
    store(engine, analysed(article("a", TEXT), *SPANS))
    seen = "SELECT model, count(*) FROM detections GROUP BY 1"
    with engine.begin() as connection:
        save(connection, [analysed(article("a", TEXT), SPANS[0], model="test-2")])
        assert query(engine, seen) == [("test-1", 2)]
    assert query(engine, seen) == [("test-2", 1)]


def test_reprocessing_selects_by_date_outlet_and_model_and_resumes(engine):
    store(
        engine,
        analysed(article("a", published_at=NOON - DAY), model="papers@1"),
        analysed(article("b", outlet="Post"), model="papers@1"),
        analysed(article("c"), model="fast@1"),
        analysed(article("d"), model="new"),
    )

    def stale(old_model="", **filters):
        with engine.connect() as connection:
            chosen = by_other_models(connection, "new", ArticleFilters(**filters), old_model)
            found = articles_of(connection, chosen, "new", only_if_same_bundle=False)
        assert len(chosen) == len(found)
        return {article.id: article for article in found}

    assert list(stale(since=NOON.date())) == ["b", "c"]
    assert list(stale(until=NOON.date() - DAY)) == ["a"]
    assert list(stale(outlet="post")) == ["b"]
    assert list(stale(old_model="papers")) == ["b", "a"]

    read = stale()
    store(engine, analysed(article("a", fetched_at=NOON + HOUR), model="papers@1"))
    store(engine, analysed(article("b", "Newer text.", fetched_at=NOON + HOUR), model="papers@1"))
    store(engine, analysed(read["a"], model="new"), analysed(read["b"], model="new"))
    assert {id: found.text for id, found in stale().items()} == {"b": "Newer text.", "c": prose("c")}


def test_concurrent_writers_never_deadlock_and_rollups_equal_the_base_tables(engine):
    def write(seed):
        draw = random.Random(seed)
        sent = []
        for _ in range(12):
            sent += (batch := [random_arrival(draw) for _ in range(draw.randint(1, 10))])
            store(engine, *batch)
        return [made for made, _ in sent]

    with ThreadPoolExecutor(4) as pool:
        sent = sorted(
            (made for part in pool.map(write, range(4)) for made in part), key=lambda a: a.fetched_at
        )

    assert dict(query(engine, "SELECT id, text FROM articles")) == {made.id: made.text for made in sent}
    assert wrong_rollups(engine) == {}
    query(engine, "UPDATE day_counts SET own_spans = own_spans + 1")
    assert list(wrong_rollups(engine)) == ["day_counts"]


def test_the_lock_comes_with_a_timeout_for_frozen_writers(engine):
    with engine.begin() as connection:
        save(connection, [analysed(article("a"))])
        assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "20s"


def test_the_widest_names_fit_every_index(engine):
    draw = random.Random(0)
    wide = "".join(chr(draw.randrange(0x20000, 0x2A000)) for _ in range(1000))
    spans = [span(wide, wide[:200], "causal_oversimplification", about=[("politics", wide)])]
    store(engine, analysed(article("a", wide, outlet=wide[::-1]), *spans))
    assert query(engine, "SELECT outlet, name FROM daily_entities") == [(wide[::-1][:200], wide[:200])]
    assert wrong_rollups(engine) == {}


def test_an_article_dense_with_names_keeps_the_mentions_nearest_each_span(engine, monkeypatch):
    monkeypatch.setattr("spinscope.store.articles.analyses.MOST_MENTIONS", 4)
    text = "Ames and Brill are crooks, say Cole and Dunn, who are liars, says Eyre."
    named = [("person", name) for name in ("Ames", "Brill", "Cole", "Dunn", "Eyre")]
    store(
        engine,
        analysed(article("a", text), span(text, "crooks", about=named), span(text, "liars", about=named)),
    )
    kept = "SELECT array_agg(name ORDER BY name) FROM mentions GROUP BY span_id ORDER BY span_id"
    assert query(engine, kept) == [(["Brill", "Cole"],), (["Dunn", "Eyre"],)]
    assert query(engine, "SELECT count(*) FROM targets") == [(10,)]
