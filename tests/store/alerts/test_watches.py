from dataclasses import replace

import pytest

from spinscope.store.alerts.watches import check_watches
from spinscope.store.reprocessing import outdated
from tests.support.articles import store
from tests.support.followers import follow, marking, recently, save_alert
from tests.support.postgres import query
from tests.support.rules import RuleAnalyzer
from tests.support.web import drain

CALM, HEATED = ("vile",), ("vile", "evil", "cruel", "rotten", "filthy")
TEXT = f"It is {', '.join(HEATED)}."


def watched(engine):
    with engine.begin() as connection:
        check_watches(connection, 6)
    return query(
        engine, "SELECT name, title FROM alert_notices n JOIN alerts a ON a.id = alert_id ORDER BY n.id"
    )


def daily(outlet, days, text="Plain.", *passages, count=1, model="test-1"):
    return [
        marking(
            f"{outlet}{day}-{n}{model}",
            text,
            *passages,
            outlet=outlet,
            model=model,
            published_at=recently(24 * day),
        )
        for day in days
        for n in range(count)
    ]


def test_a_spreading_phrase_alerts_once_until_it_has_rested(engine):
    save_alert(engine, kind="phrase")
    follow(engine, *daily("herald", range(31), "Such human misery.", "human misery", count=2))
    assert watched(engine) == []
    follow(engine, *(each for outlet in "abcde" for each in daily(outlet, [0], "A land grab.", "land grab")))
    assert watched(engine) == watched(engine) == [("Watch", "“land grab” is spreading")]
    query(engine, "UPDATE alert_notices SET batched = true, held_at = now() - interval '6 days'")
    watched(engine)
    assert query(engine, "SELECT batched FROM alert_notices WHERE held_at > now() - interval '1 day'") == [
        (True,)
    ]
    query(engine, "UPDATE alert_notices SET held_at = now() - interval '8 days'")
    watched(engine)
    assert query(engine, "SELECT batched FROM alert_notices ORDER BY id") == [(True,), (False,)]


def test_a_rate_that_rose_alerts_and_one_that_fell_does_not(engine):
    for outlet, before, now in (("up", CALM, HEATED), ("down", HEATED, CALM), ("level", CALM, CALM)):
        follow(
            engine, *daily(outlet, range(8, 34), TEXT, *before), *daily(outlet, range(6), TEXT, *now, count=4)
        )
    save_alert(engine, kind="rate")
    save_alert(engine, "Other outlet", kind="rate", outlet=["level"])
    save_alert(engine, "Other technique", kind="rate", technique="doubt")
    assert watched(engine) == [("Watch", "Loaded language rose at up")]


def test_a_study_raises_no_rate_and_spreads_no_phrase(engine):
    study = [*daily("up", range(8, 34), TEXT, *CALM, count=2), *daily("up", range(6), TEXT, *HEATED, count=4)]
    study += (each for outlet in "abcde" for each in daily(outlet, [0], "A land grab.", "land grab"))
    save_alert(engine, kind="rate")
    save_alert(engine, "Phrases", kind="phrase")
    follow(engine, *((replace(article, collection="study"), analysis) for article, analysis in study))
    assert watched(engine) == []
    query(engine, "UPDATE stored_analyses SET collection = NULL")
    assert {name for name, _ in watched(engine)} == {"Watch", "Phrases"}


def test_a_phrase_alert_says_when_its_counts_include_a_study(engine):
    save_alert(engine, kind="phrase")
    follow(engine, *daily("herald", range(31), count=2))
    uses = [each for outlet in "abcde" for each in daily(outlet, [0], "A land grab.", "land grab")]
    follow(engine, *uses[1:], (replace(uses[0][0], collection="study"), uses[0][1]))
    watched(engine)
    [(detail,)] = query(engine, "SELECT detail FROM alert_notices")
    assert detail.startswith("In 5 stories") and "counted together" in detail


def test_a_study_does_not_hide_that_an_outlet_has_gone_quiet(engine):
    save_alert(engine, kind="quiet")
    follow(engine, *daily("herald", range(4, 20)))
    follow(engine, marking("row", "Other.", outlet="herald", published_at=recently(1), collection="study"))
    assert watched(engine) == [("Watch", "herald has gone quiet")]


def news(days, passages, model, count=4):
    return daily("herald", days, TEXT, *passages, count=count, model=model)


@pytest.mark.parametrize("day", [2, 20])
def test_a_stray_article_of_another_bundle_silences_no_rate_alert(engine, day):
    store(
        engine,
        *news(range(8, 34), CALM, "old", 1),
        *news(range(6), HEATED, "old"),
        *news([day], CALM, "new", 1),
    )
    save_alert(engine, kind="rate")
    assert watched(engine) == [("Watch", "Loaded language rose at herald")]


@pytest.mark.parametrize("switched", [3, 9, 20])
def test_a_switch_to_a_bundle_that_finds_more_is_no_rise(engine, switched):
    store(engine, *news(range(switched, 34), CALM, "old"), *news(range(switched), HEATED, "new"))
    save_alert(engine, kind="rate")
    assert not [title for _, title in watched(engine) if "rose" in title]


@pytest.mark.parametrize(("switched", "is_blind"), [(2, True), (4, True), (6, True), (8, False)])
def test_a_rate_alert_tells_of_a_switch_as_soon_as_it_is_blind_to_fresh_news(engine, switched, is_blind):
    store(engine, *news(range(switched, 34), CALM, "old", 1), *news(range(switched), CALM, "new", 1))
    save_alert(engine, kind="rate")
    assert watched(engine) == [("Watch", "Rates can't be compared yet at herald")] * is_blind


def test_a_rise_just_after_a_switch_alerts_once_the_earlier_days_are_reprocessed(engine):
    earlier = news(range(5, 34), CALM, "old", 1)
    store(engine, *earlier, *news(range(5), HEATED, "new"))
    save_alert(engine, kind="rate")
    assert watched(engine) == [("Watch", "Rates can't be compared yet at herald")]
    store(engine, *((one, replace(analysis, model="new")) for one, analysis in earlier))
    assert ("Watch", "Loaded language rose at herald") in watched(engine)


def test_two_bundles_side_by_side_leave_a_rate_alert_nothing_to_tell(engine):
    store(engine, *news(range(34), CALM, "one", 1), *news(range(34), HEATED, "other", 1))
    save_alert(engine, kind="rate")
    assert watched(engine) == []


def test_a_rise_alerts_soon_after_a_switch_of_bundle(engine):
    store(
        engine,
        *news(range(11, 34), HEATED, "old"),
        *news(range(7, 11), CALM, "new"),
        *news(range(7), HEATED, "new"),
    )
    save_alert(engine, kind="rate")
    assert watched(engine) == [("Watch", "Loaded language rose at herald")]


def test_a_rate_alert_says_once_that_it_has_nothing_to_compare_with(engine):
    store(
        engine, *news(range(7, 34), CALM, "old", 1), *news(range(7), HEATED, "new"), *daily("post", range(20))
    )
    save_alert(engine, kind="rate")
    save_alert(engine, "Other outlet", kind="rate", outlet="post")
    assert watched(engine) == watched(engine) == [("Watch", "Rates can't be compared yet at herald")]


def test_a_source_is_quiet_by_its_own_habits(engine):
    weekdays = [day for day in range(3, 31) if day % 7 not in (1, 2)]
    follow(engine, *daily("stopped", range(3, 20)), *daily("weekdays", weekdays), *daily("daily", range(20)))
    query(
        engine,
        """
        INSERT INTO feeds (url, title, errors, polled_at, succeeded_at) VALUES
            ('https://a.example', 'Broken', 9, now(), now() - interval '2 days'),
            ('https://b.example', 'Hiccup', 1, now(), now() - interval '1 hour')
        """,
    )
    save_alert(engine, kind="quiet")
    save_alert(engine, "Other outlet", kind="quiet", outlet=["daily"])
    assert watched(engine) == [("Watch", "stopped has gone quiet"), ("Watch", "The source Broken is failing")]
    assert len(watched(engine)) == 2


def test_a_failing_source_with_no_outlet_named_alerts_for_that_of_its_articles(engine):
    feed = """
        INSERT INTO feeds (url, title, errors, polled_at, succeeded_at)
        VALUES ('https://a.example', 'Broken', 9, now(), now() - interval '2 days') RETURNING id
    """
    [(id,)] = query(engine, feed)
    follow(engine, *((replace(one, feed_ids=(id,)), found) for one, found in daily("herald", [3])))
    follow(engine, *daily("post", [3]))
    save_alert(engine, kind="quiet", outlet=["herald"])
    save_alert(engine, "Other outlet", kind="quiet", outlet=["post"])
    assert watched(engine) == [("Watch", "The source Broken is failing")]


def test_a_long_phrase_alerts_once_whichever_of_its_pairs_leads(engine):
    def using(outlets, words):
        return (each for outlet in outlets for each in daily(outlet, [0], f"A {words}.", words))

    save_alert(engine, kind="phrase")
    follow(engine, *daily("herald", range(31), count=2), *using("abcdef", "great water robbery"))
    assert watched(engine) == [("Watch", "“great water robbery” is spreading")]
    follow(engine, *using("g", "water robbery"))
    assert len(watched(engine)) == 1


def test_a_paused_source_is_not_quiet_and_one_that_answers_with_old_news_is(engine):
    feeds = """
        INSERT INTO feeds (url, title, polled_at, succeeded_at, latest_entry_at, paused_at) VALUES
            ('https://a.example', 'Paused', now(), now(), now(), now()),
            ('https://b.example', 'Stale', now(), now(), now() - interval '400 days', NULL)
        RETURNING id
    """
    [(paused,), _] = query(engine, feeds)
    follow(engine, *((replace(one, feed_ids=(paused,)), found) for one, found in daily("a", range(3, 20))))
    save_alert(engine, kind="quiet")
    assert watched(engine) == [("Watch", "The source Stale has had nothing new for 30 days")]
    query(engine, "UPDATE feeds SET succeeded_at = now(), paused_at = NULL")
    assert watched(engine)[1:] == [("Watch", "a has gone quiet")]


def test_after_a_switch_of_bundle_a_consumer_redoes_the_weeks_that_a_rate_alert_compares(settings, engine):
    def models():
        drain(settings, engine, RuleAnalyzer("new"))
        return dict(query(engine, "SELECT model, count(*) FROM articles GROUP BY 1"))

    store(engine, *news([*range(5, 34), 50], CALM, "old", 1))
    store(engine, *news(range(5), HEATED, "new", 1))
    assert models() == {"old": 30, "new": 5}
    save_alert(engine, kind="rate")
    assert models() == {"old": 1, "new": 34}
    assert watched(engine) == [("Watch", "Loaded language rose at herald")]


def test_after_a_switch_back_to_an_earlier_bundle_a_rise_alerts_too(settings, engine):
    store(engine, *news([50], CALM, "first", 1))
    store(engine, *news(range(5, 34), CALM, "second", 1))
    store(engine, *news(range(5), HEATED, "first", 1))
    save_alert(engine, kind="rate")
    drain(settings, engine, RuleAnalyzer("first"))
    assert watched(engine) == [("Watch", "Loaded language rose at herald")]


def test_a_rate_alert_redoes_neither_a_running_bundles_work_nor_a_later_reprocess(settings, engine):
    store(engine, *news([10], CALM, "running", 1), *news([11], CALM, "stopped", 1))
    drain(settings, engine, RuleAnalyzer("mine"))
    store(engine, *news([12], CALM, "reprocessed", 1))
    query(engine, "INSERT INTO consumers VALUES (gen_random_uuid(), 'other', 'running', 0, now())")
    save_alert(engine, kind="rate")
    with engine.connect() as connection:
        ids = outdated(connection, "mine")
    assert query(engine, "SELECT model FROM articles WHERE analysis_id = ANY (:ids)", ids=ids) == [
        ("stopped",)
    ]


def test_a_reprocess_with_another_bundle_stands_when_the_consumer_restarts(settings, engine):
    save_alert(engine, kind="rate")
    scored = news(range(3, 8), CALM, "mine", 1)
    store(engine, *scored)
    store(engine, *((one, replace(analysis, model="chosen")) for one, analysis in scored))
    drain(settings, engine, RuleAnalyzer("mine"))
    assert query(engine, "SELECT model, count(*) FROM articles GROUP BY 1") == [("chosen", 5)]


def test_a_switch_back_also_redoes_what_the_other_bundle_had_redone(settings, engine):
    save_alert(engine, kind="rate")
    store(engine, *news(range(3, 8), CALM, "first", 1))
    store(engine, *news([1], CALM, "second", 1))
    for model in ("second", "first"):
        drain(settings, engine, RuleAnalyzer(model))
        assert query(engine, "SELECT model, count(*) FROM articles GROUP BY 1") == [(model, 6)]


def test_two_bundles_that_have_both_started_do_not_go_on_undoing_each_other(settings, engine):
    save_alert(engine, kind="rate")
    store(engine, *news([3], CALM, "first", 1), *news([4], CALM, "second", 1))
    for model in ("first", "second"):
        drain(settings, engine, RuleAnalyzer(model))
    with engine.connect() as connection:
        assert outdated(connection, "first") == outdated(connection, "second") == []
