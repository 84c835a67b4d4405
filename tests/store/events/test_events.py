import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from spinscope.store.events.coverage import find_event
from spinscope.store.events.evaluation import b_cubed, score_events
from spinscope.store.events.grouping import THRESHOLD, EventIndex, lead_words, vectorize
from tests.support.articles import DAY, NOON, analysed, article, prose
from tests.support.data import data_path
from tests.support.followers import follow, told
from tests.support.postgres import query

HOUR = timedelta(hours=1)


def groups(engine):
    rows = query(
        engine, "SELECT event_id, array_agg(article_id ORDER BY article_id) FROM article_events GROUP BY 1"
    )
    return {"".join(ids): event for event, ids in rows}


def test_an_event_keeps_its_id_as_late_and_imported_articles_join_it(engine):
    follow(engine, told("a", "flood"), told("x", "strike"), told("y", "flood", NOON + 9 * DAY))
    before = groups(engine)
    late = told("b", "flood", NOON + 3 * HOUR, fetched_at=NOON + 20 * DAY)
    follow(engine, late, told("c", "flood", NOON - 5 * HOUR, origin="ingest", title="The first word"))
    assert groups(engine) == {"abc": before["a"], "x": before["x"], "y": before["y"]}
    assert query(engine, "SELECT title, first_at, last_at, outlets FROM events WHERE articles = 3") == [
        ("The first word", NOON - 5 * HOUR, NOON + 3 * HOUR, 3)
    ]


def test_a_merged_event_leaves_its_id_behind(engine):
    follow(engine, told("a", "flood"), told("b", "flood"), told("c", "rescue"))
    before = groups(engine)
    words = f"{prose('flood', 30)} {prose('rescue', 30)}".split()
    both = [analysed(article(id, " ".join(random.Random(id).sample(words, 60)), title=None)) for id in "def"]
    follow(engine, *both)
    assert list(groups(engine)) == ["abcdef"]
    with engine.connect() as connection:
        assert [find_event(connection, before[ids]).articles for ids in ("ab", "c")] == [6, 6]


def test_a_wire_copy_joins_its_story_even_days_later(engine):
    original, analysis = told("a", "flood")
    copy = replace(
        original, id="b", outlet="b.example", title="Another headline", published_at=NOON + 2 * DAY
    )
    follow(engine, (original, analysis), (copy, analysis))
    assert query(engine, "SELECT articles, stories, outlets FROM events") == [(2, 1, 2)]


def test_an_edit_keeps_the_event_and_a_corrected_date_moves_the_article(engine):
    follow(engine, told("a", "flood"), told("b", "flood", NOON + 30 * DAY))
    before = groups(engine)
    original, _ = told("b", "flood", NOON + 30 * DAY)
    follow(engine, analysed(replace(original, text=f"{original.text} More.", fetched_at=NOON + 31 * DAY)))
    assert groups(engine) == before
    follow(engine, told("b", "flood", NOON, fetched_at=NOON + 32 * DAY))
    assert groups(engine) == {"ab": before["a"]}
    assert query(engine, "TABLE merged_events") == [(before["b"], before["a"])]


def test_only_counted_articles_are_grouped_even_if_they_have_no_words(engine):
    german = analysed(article("g"), language="de")
    follow(engine, german, told("p", "flood", origin="paste"), analysed(article("e", "?!", title=None)))
    assert list(groups(engine)) == ["e"]


@pytest.mark.parametrize(("others", "events"), [(10, 1), (1000, 2)])
def test_a_busy_day_keeps_apart_what_only_shares_a_topic(others, events):
    grouping, counts = EventIndex(), Counter()

    def add(id, text):
        return grouping.add(vectorize(id, id, NOON, lead_words(None, text), counts))

    for number in range(others):
        add(str(number), prose(number, 5))
    assert len({add(id, f"{prose('topic', 4)} {prose(id, 16)}") for id in "ab"}) == events


def test_b_cubed_as_worked_out_on_paper():
    # Precision is (2 × 2/3 + 1/3 + 1) / 4 and recall (2 × 1 + 2 × 1/2) / 4.
    assert b_cubed("aabb", "xxxy") == pytest.approx(2 / (3 / 2 + 4 / 3))


@pytest.mark.slow
def test_editors_events_are_found_with_the_threshold_of_other_months():
    scores = score_events(data_path("events/allsides.jsonl.gz"))
    assert scores.threshold == THRESHOLD
    assert not set(scores.chosen_on) & set(scores.scored_on)
    assert scores.f1 >= 0.90 and scores.moved_f1 >= 0.85


def test_a_merge_of_outlets_shows_in_their_events_at_once(engine, cli):
    follow(engine, *(told(id, "flood") for id in "abc"))
    cli("outlets", "merge", "a.example", "b.example")
    with engine.connect() as connection:
        event = find_event(connection, groups(engine)["abc"])
    assert (event.outlets, event.first_outlets) == (2, ["b.example", "c.example"])
