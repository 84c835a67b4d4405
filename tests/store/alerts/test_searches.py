from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from spinscope.store.alerts import outbox
from spinscope.store.alerts.searches import feed_entries
from spinscope.store.answers.filters import SpanFilters
from spinscope.store.entities import corrections
from spinscope.store.outlets import merge_outlets
from spinscope.store.paging import Paging
from tests.support.articles import store
from tests.support.followers import follow, marking, recently, save_alert, told
from tests.support.postgres import query

TEXT = "A shameful day\n\nHer cronies met in secret on Monday. It was a catastrophe for the town."
PASSAGES = ("shameful", "cronies", "a catastrophe")


def noticed(engine, name="Watch"):
    statement = """
        SELECT title FROM alert_notices n JOIN alerts a ON a.id = alert_id WHERE name = :name ORDER BY n.id
    """
    return [title.partition("“")[2][:-1] for (title,) in query(engine, statement, name=name)]


def test_a_passage_alerts_once_whatever_follows(engine, cli):
    save_alert(engine)
    follow(engine, marking("a", TEXT, *PASSAGES))
    moved = ("A shameful", "Her cronies met", "catastrophe for")
    follow(engine, marking("a", TEXT, *moved, model="test-2", technique="doubt"))
    assert cli("prune", "--superseded", "--yes").status == 0
    edited = TEXT.replace("A shameful day", "A shameful day again").replace("Monday", "Tuesday")
    follow(engine, marking("a", edited, *moved, model="test-2"))
    follow(engine, marking("copy", f"AVERLY (Wire). {edited}", *PASSAGES, story="a", outlet="post.example"))
    assert noticed(engine) == list(PASSAGES)


def test_a_sentence_that_an_edit_adds_alerts_however_like_an_old_one(engine):
    save_alert(engine)
    first, second = "Ida Marsh is a wrecker.", "Tom Marsh is a wrecker."
    follow(engine, marking("a", first, first))
    follow(engine, marking("a", f"{second} {first}", second, first))
    assert noticed(engine) == [first, second]


def test_the_same_words_in_another_story_alert_again(engine):
    save_alert(engine)
    follow(engine, marking("a", TEXT, "cronies"), marking("b", TEXT, "cronies"))
    assert noticed(engine) == ["cronies", "cronies"]


def test_a_copy_alerts_whoever_watches_only_its_outlet(engine):
    follow(engine, marking("old", "Plain.", outlet="post.example"))
    save_alert(engine, outlet=["POST.example"])
    follow(engine, marking("a", TEXT, "cronies"))
    follow(engine, marking("copy", TEXT, "cronies", story="a", outlet="post.example"))
    assert query(engine, "SELECT article_id FROM alert_notices") == [("copy",)]


def test_late_articles_alert_but_not_archives_pastes_or_what_was_stored_before(engine):
    store(engine, marking("before", TEXT, "shameful"))
    save_alert(engine)
    follow(
        engine,
        marking("late", TEXT, "cronies", published_at=recently(5 * 24)),
        marking("archive", TEXT, "day", published_at=recently(60 * 24), origin="ingest"),
        marking("paste", TEXT, "town", origin="paste"),
    )
    follow(engine, marking("before", TEXT, *PASSAGES, model="test-2"))
    assert noticed(engine) == ["cronies"]


def test_any_search_can_be_an_alert_and_its_days_are_left_behind(engine):
    aimed = ("Ida Marsh is a wrecker.", "a wrecker", {"about": [("person", "Ida Marsh")]})
    says = [aimed, ("Oh, shame.", "shame")]
    follow(engine, told("first", "flood", recently(), says=says))
    [(event,)] = query(engine, "SELECT id FROM events")
    save_alert(engine, "aimed", entity="ida marsh", until="2020-01-01")
    save_alert(engine, "worded", q="wrecker", phrase="shame")
    save_alert(engine, "event", event=[event], phrase="shame")
    follow(engine, told("a", "flood", recently(), says=says), told("b", "strike", recently(), says=says[1:]))
    found = [noticed(engine, name) for name in ("aimed", "worded", "event")]
    assert found == [["a wrecker"], ["shame"], ["shame"]]


def test_an_alert_that_can_no_longer_run_says_so_and_holds_up_no_other(engine):
    save_alert(engine, "broken")
    save_alert(engine)
    query(engine, """UPDATE alerts SET filters = '{"entity": "Nobody Known"}' WHERE name = 'broken'""")
    follow(engine, marking("a", TEXT, "cronies"))
    follow(engine, marking("b", TEXT, "shameful"))
    assert noticed(engine) == ["cronies", "shameful"]
    others = query(engine, "SELECT title FROM alert_notices WHERE article_id IS NULL")
    assert others == [("This alert no longer works",)]


def test_matches_are_batched_and_a_flood_slows_its_alert_down(engine):
    def messages_after(minutes):
        query(engine, "UPDATE outbox SET created_at = created_at - :ago", ago=timedelta(minutes=minutes))
        query(engine, "UPDATE alert_notices SET noticed_at = noticed_at - interval '1 minute'")
        with engine.begin() as connection:
            outbox.batch(connection, timedelta(minutes=5))
        return query(engine, "SELECT total, jsonb_array_length(notices) FROM outbox ORDER BY created_at")

    save_alert(engine, emails=["desk@example.org"])
    follow(engine, marking("a", TEXT, *PASSAGES))
    assert messages_after(0) == [(3, 3)]
    flood = [marking(f"f{n}", TEXT, *PASSAGES) for n in range(200)]
    follow(engine, *((replace(each, origin="ingest", published_at=None), found) for each, found in flood))
    assert messages_after(4) == [(3, 3)]
    assert messages_after(2) == [(3, 3), (600, 20)]
    follow(engine, marking("b", TEXT, "cronies"))
    assert len(messages_after(30)) == 2
    assert messages_after(31)[2:] == [(1, 1)]


def test_a_passage_is_one_entry_of_a_feed_whatever_follows(engine):
    def entries():
        with engine.connect() as connection:
            return sorted(hit.passage_id for hit in feed_entries(connection, SpanFilters(), Paging()).items)

    store(engine, marking("a", TEXT, *PASSAGES, "Her cronies met"))
    first = entries()
    assert len(first) == len(PASSAGES)
    store(engine, marking("a", TEXT, "A shameful", "cronies met", "catastrophe", model="test-2"))
    store(engine, marking("a", TEXT.replace("Monday", "Tuesday"), *PASSAGES, model="test-2"))
    store(engine, marking("copy", f"AVERLY (Wire). {TEXT}", *PASSAGES, story="a", outlet="post.example"))
    assert entries() == first


def test_an_alert_outlasts_any_number_of_renames(engine):
    def attack(id):
        said = ("Ida Marsh is a wrecker.", "a wrecker", {"about": [("person", "Ida Marsh")]})
        follow(engine, told(id, id, recently(), says=[said], outlet="herald.example"))

    attack("first")
    names = [
        ("Ida Marsh", "herald.example"),
        ("Ida Voss", "Herald"),
        ("Ida Quill", "Star"),
        ("Ida Lane", "Sun"),
    ]
    for (name, outlet), (new_name, new_outlet) in pairwise(names):
        save_alert(engine, name, entity=name, outlet=outlet)
        with engine.begin() as connection:
            corrections.rename(connection, name, new_name)
            merge_outlets(connection, [outlet], new_outlet)
    attack("second")
    assert [noticed(engine, name) for name, _ in names[:-1]] == [["a wrecker"]] * 3
