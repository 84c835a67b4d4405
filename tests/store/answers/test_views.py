import random
import re
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import text

from tests.support.articles import DAY, NOON, analysed, article, prose, random_arrival, span, store
from tests.support.cookbook import DOCS
from tests.support.newsroom import GAZETTE, HERALD, IDA, POST, TOM, ago, fill
from tests.support.postgres import query

ALL_DAYS = "'2000-01-01', '2999-01-01'"


def test_a_day_without_spans_keeps_its_words_and_sample_size(engine):
    fill(engine)
    rows = query(
        engine,
        """SELECT utc_day(now()) - day, articles, words, own_spans, own_rate FROM techniques_by_day
        WHERE outlet = :outlet AND technique = 'name_calling' ORDER BY day""",
        outlet=HERALD,
    )
    assert rows == [(10, 1, 10_000, 1, Decimal("0.1")), (2, 1, 2000, 0, 0), (1, 1, 4000, 2, Decimal("0.5"))]


def test_the_views_agree_with_each_other(engine):
    draw = random.Random(0)
    store(engine, *(random_arrival(draw) for _ in range(60)))
    sums = "sum(words), sum(own_spans), sum(quoted_spans)"
    by_outlet = query(engine, "SELECT * FROM techniques_by_outlet ORDER BY 1, 2")
    assert any(row[4] for row in by_outlet) and any(row[5] for row in by_outlet)
    assert query(engine, f"SELECT * FROM technique_rates({ALL_DAYS}) ORDER BY 1, 2") == by_outlet
    by_day = (
        f"SELECT outlet, technique, sum(articles), {sums} FROM techniques_by_day GROUP BY 1, 2 ORDER BY 1, 2"
    )
    assert query(engine, by_day) == [row[:6] for row in by_outlet]
    assert query(engine, f"SELECT {sums} FROM article_rates") == query(
        engine, f"SELECT {sums} FROM daily_volume"
    )


def test_a_story_counts_once_for_the_outlet_that_ran_it_first(engine):
    fill(engine)
    outlets = "SELECT DISTINCT outlet FROM technique_rates({}, {}) ORDER BY 1"
    assert query(engine, outlets.format(ALL_DAYS, "false")) == [(GAZETTE,), (HERALD,), (POST,)]
    assert query(engine, outlets.format(ALL_DAYS, "true")) == [(HERALD,), (POST,)]


def test_every_earlier_figure_can_be_rerun(engine):
    draw, seen = random.Random(1), []
    for _ in range(12):
        store(engine, *(random_arrival(draw) for _ in range(8)))
        for once in (False, True):
            rates = query(engine, f"SELECT * FROM technique_rates({ALL_DAYS}, {once}) ORDER BY 1, 2")
            seen.append((query(engine, "SELECT now()")[0][0], once, rates))
    assert len({str(rates) for _, _, rates in seen}) > 20
    for moment, once, rates in seen:
        rerun = f"SELECT * FROM technique_rates_as_of(:moment, {ALL_DAYS}, {once}) ORDER BY 1, 2"
        assert query(engine, rerun, moment=moment) == rates


def test_days_are_utc_days_in_any_session(engine):
    late = article("a", published_at=NOON + timedelta(hours=11, minutes=59))
    with engine.begin() as connection:
        connection.execute(text("SET timezone = 'Pacific/Auckland'"))
    store(engine, analysed(late))
    day = f"'{NOON.date()}', '{NOON.date()}'"
    assert query(engine, "SHOW timezone") == [("Pacific/Auckland",)]
    for rates in (f"technique_rates({day})", f"technique_rates_as_of(now(), {day})"):
        assert query(engine, f"SELECT DISTINCT articles FROM {rates}") == [(1,)]


def test_the_grafana_query_gives_a_series_for_each_technique(engine):
    fill(engine)
    [statement] = re.findall(r"```pgsql\n(.*?)```", (DOCS / "sql.md").read_text(encoding="utf-8"), re.DOTALL)
    for macro, moment in (("$__timeFrom()", ago(3)), ("$__timeTo()", ago(0))):
        statement = statement.replace(macro, f"'{moment:%Y-%m-%dT%H:%M:%SZ}'")
    points = query(engine, statement)
    assert len(points) == 2 * 14
    assert {(at.date(), name, rate) for at, name, rate in points if rate} == {
        (ago(1).date(), "name_calling", Decimal("0.5")),
        (ago(1).date(), "loaded_language", Decimal("0.25")),
    }


def test_a_period_adds_up_from_whole_months_and_the_days_at_its_edges(engine):
    days = [NOON.date() + timedelta(days) for days in range(-45, 60)]
    store(engine, *(analysed(article(str(day), published_at=NOON + (day - NOON.date()))) for day in days))
    statement = """
        SELECT count(*), count(*) FILTER (
            WHERE last - first + 1 = (SELECT sum(articles) FROM counts_between(first, last))
        )
        FROM unnest(:days) first, unnest(:days) last WHERE first <= last
    """
    assert query(engine, statement, days=days) == [(105 * 53, 105 * 53)]


def test_about_someone_means_against_them(engine):
    whole = "Ida Marsh is a wrecker. Ida Marsh is a saint."
    spans = span(whole, "a wrecker", about=IDA), span(whole, "a saint", about=IDA, stance="for")
    store(engine, analysed(article("a", whole), *spans))
    assert query(engine, "SELECT stance FROM targets ORDER BY 1") == [("against",), ("for",)]
    for counts in (
        "daily_entities",
        "entity_totals",
        "techniques_by_entity",
        f"entity_rates('Ida Marsh', {ALL_DAYS})",
    ):
        assert query(engine, f"SELECT sum(own_spans) FROM {counts}") == [(1,)], counts


def test_two_names_of_one_entity_count_once(engine, cli):
    whole = "Ida Marsh and Tom Reed are crooks. Ida Marsh is a fraud. Tom Reed is a bore."
    aimed = (("crooks", IDA + TOM), ("a fraud", IDA), ("a bore", TOM))
    store(engine, analysed(article("a", whole), *(span(whole, words, about=whom) for words, whom in aimed)))
    assert cli("entities", "merge", "Tom Reed", "Ida Marsh").status == 0
    assert query(engine, "SELECT count(*), count(DISTINCT name) FROM targets") == [(3, 1)]
    assert query(engine, "SELECT namings FROM article_entities") == [(2,)]
    assert query(engine, "SELECT own_spans, own_squares FROM daily_entities") == [(3, 9)]
    assert query(engine, "SELECT own_spans FROM entity_totals") == [(3,)]
    [(name, *rates)] = query(
        engine, "SELECT name, own_spans, own_rate, own_low, own_high FROM techniques_by_entity"
    )
    by_outlet = f"""
        SELECT own_spans, own_rate, own_low, own_high FROM entity_rates(:name, {ALL_DAYS}) WHERE own_spans > 0
    """
    assert query(engine, by_outlet, name=name) == [tuple(rates)]


def weeks(engine, *runs):
    """Each run is a model, its days before NOON, and the spans in each of its three articles a day."""
    whole = "bad " * 12
    store(
        engine,
        *(
            analysed(
                article(
                    f"{model} {back} {n}",
                    f"{whole}{prose(model + str(3 * back + n), 20)}",
                    published_at=NOON - back * DAY,
                ),
                *(span(whole, "bad", after=4 * place) for place in range(spans)),
                model=model,
                words=1000,
            )
            for model, days, spans in runs
            for back in days
            for n in range(3)
        ),
    )
    statement = """
        SELECT bundles, same_bundle, changed, ratio
        FROM rate_changes(:day) WHERE technique = 'loaded_language'
    """
    return query(engine, statement, day=NOON.date())[0]


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ([("a", range(7, 35), 2), ("a", range(7), 6), ("b", [9], 2)], (["a"], True, True, 3)),
        ([("a", range(10, 35), 2), ("b", range(7, 10), 4), ("b", range(7), 12)], (["b"], True, True, 3)),
        ([("a", range(7, 35), 2), ("a", range(2, 7), 6), ("b", range(2), 1)], (["a"], True, True, 3)),
        ([("a", range(10, 35), 2), ("b", range(10), 8)], (["b"], True, False, 1)),
        ([("a", range(7, 35), 2), ("b", range(7), 8)], (["b"], False, False, 4)),
    ],
    ids=["a stray", "a rise after a switch", "a rise before a switch", "only a switch", "nothing to compare"],
)
def test_a_change_of_bundle_neither_hides_a_change_nor_is_taken_for_one(engine, runs, expected):
    assert weeks(engine, *runs) == expected


def test_a_ratio_and_a_change_come_from_rates_that_are_not_rounded(engine):
    whole = "bad"
    store(
        engine,
        analysed(article("a", whole), span(whole, "bad"), words=9_961),
        analysed(article("b", whole, published_at=NOON - 10 * DAY), span(whole, "bad"), words=99_600),
    )
    statement = (
        "SELECT own_rate, earlier_own_rate, ratio, own_change FROM rate_changes(:day) WHERE own_spans > 0"
    )
    [figures] = query(engine, statement, day=NOON.date())
    assert list(map(str, figures)) == ["0.100", "0.0100", "9.999", "0.0904"]
