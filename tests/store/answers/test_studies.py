"""A study's collection and columns, its default period, and the articles that a figure leaves out."""

import csv
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from spinscope.core.errors import UserError
from spinscope.store.answers.comparison import compare, what_changed
from spinscope.store.answers.figures import LeftOut, period_of
from spinscope.store.answers.filters import Pair, Ranking, Selection, parse_filters
from spinscope.store.answers.groupings import collections, column_names
from spinscope.store.answers.overview import cite_moment, compare_outlets, overview
from spinscope.store.answers.query import column_values
from spinscope.store.answers.search import find_articles, total_articles
from spinscope.store.answers.targets import MOST_SIDES, targets_by
from spinscope.store.outlets import Outlet, set_outlet
from spinscope.store.paging import Paging
from tests.support.articles import DAY, NOON, analysed, article, prose, span, store
from tests.support.postgres import query

NOW = datetime.now(UTC)
MARCH = {"since": "2026-03-01", "until": "2026-03-31"}


def imported(id, day=NOON, study=None, spans=1, outlet="herald.example", **fields):
    text = f"{'The migrants are vile. ' * spans}{prose(id, 40)}"
    about = [("group", "migrants")]
    found = (
        span(text, "vile", ["fear", "name_calling"][n % 2], about=about, after=23 * n) for n in range(spans)
    )
    details = {
        "origin": "ingest",
        "published_at": day,
        "collection": study,
        "fields": fields,
        "outlet": outlet,
    }
    return analysed(article(id, text, **details), *found)


def german(id, **details):
    return analysed(
        article(id, f"Die Hafenbehörde schweigt. {prose(id)}", **{"outlet": "bote.example"} | details),
        language="de",
    )


@pytest.fixture
def study(engine):
    store(
        engine,
        imported("a", NOON, "Ports", 1, Leaning="Left", Topic="tax"),
        imported("b", NOON - 900 * DAY, "Ports", 2, Leaning="left", Topic="tolls"),
        imported("c", None, "Ports", 4, Leaning="right", Topic="tax"),
        imported("d", NOON, "Ports", 8, Topic="tax"),
        imported("e", NOON, "Tolls", 16, Leaning="right"),
        analysed(article("news", published_at=NOW)),
    )
    with engine.connect() as connection:
        yield connection


def rows(connection, **filters):
    found = compare_outlets(connection, Ranking(**filters), Paging())
    return {row.outlet: row.figures.own_spans for row in found.items}


def test_a_study_is_taken_whole_and_news_for_thirty_days(study):
    for filters, spans in (
        ({}, 0),
        ({"collection": "ports"}, 15),
        ({"field": "topic:TAX"}, 13),
        ({"all_time": True}, 31),
    ):
        found = overview(study, Selection(**filters))
        assert (found.total.own_spans, found.period.all_time) == (spans, bool(filters)), filters
    assert period_of(study, Selection(collection="Tolls")).days == 1
    assert period_of(study, Pair(a_field="leaning:left")).all_time
    assert parse_filters(Selection, {"period": "all", **MARCH}) == Selection(all_time=True)
    assert overview(study, Selection(all_time=True, collection="Ports", **MARCH)).total.own_spans == 9


@pytest.mark.parametrize(("day", "all_time", "articles"), [(NOON, True, 3), (None, True, 3), (NOW, False, 1)])
def test_an_old_or_undated_archive_is_taken_whole(engine, day, all_time, articles):
    store(engine, imported("a", day), imported("b", day and day - 400 * DAY), imported("undated", None))
    with engine.connect() as connection:
        found = overview(connection, Selection())
    assert (found.period.all_time, found.total.articles) == (all_time, articles)
    assert found.left_out == LeftOut(undated=int(not all_time))


def test_a_column_groups_whatever_its_case_and_sql_agrees(study, engine):
    assert rows(study, collection="Ports", by="LEANING") == {"": 8, "right": 4, "Left": 3}
    assert rows(study, by="leaning") == {"right": 20, "": 8, "Left": 3}
    assert rows(study, by="collection") == {"Tolls": 16, "Ports": 15, "(none)": 0}
    assert rows(study, by="leaning", field="topic:tax", collection="Ports") == {"": 8, "right": 4, "Left": 1}
    columns = "value, articles, own_rate::float8, own_low::float8, own_high::float8"
    for filters, arguments in (
        ({}, ""),
        ({"technique": "name_calling", **MARCH}, ", '2026-03-01', '2026-03-31', 'name_calling'"),
    ):
        found = compare_outlets(study, Ranking(collection="Ports", by="leaning", **filters), Paging()).items
        shown = {
            (row.outlet, (of := row.figures).articles, of.own_rate, of.own_low, of.own_high)
            for row in found
            if row.figures.articles
        }
        assert shown == set(
            query(engine, f"SELECT {columns} FROM field_rates('Leaning', 'Ports'{arguments})")
        )


def test_a_row_whose_articles_are_all_undated_says_so_in_a_period(study):
    found = compare_outlets(study, Ranking(collection="Ports", by="leaning", **MARCH), Paging()).items
    assert [(row.outlet, row.left_out.undated) for row in found if not row.figures.articles] == [("right", 1)]


def test_a_chosen_study_s_column_goes_before_an_attribute_of_its_name(study):
    set_outlet(study, Outlet("herald.example", attributes={"leaning": "centre"}))
    assert rows(study, by="leaning", all_time=True) == {"centre": 31}
    assert rows(study, by="leaning", collection="Tolls") == {"right": 16}


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"collection": "Port"}, "no collection is called “Port”; did you mean Ports?"),
        ({"field": "leaning:rihgt"}, "no article's leaning is “rihgt”; did you mean leaning:right?"),
        ({"field": "lean:left"}, "no article has the column “lean”; use leaning or topic"),
        ({"field": "topic:tax", "collection": "Tolls"}, "no article has the column “topic”; use leaning"),
        ({"by": "lean"}, "is called “lean”; use leaning or topic"),
        ({"field": "leaning"}, "name:value"),
        ({"without": "Herald"}, "outlet:Herald"),
    ],
)
def test_a_slip_is_an_error_and_no_zero(study, filters, message):
    with pytest.raises(UserError, match=re.escape(message)):
        compare_outlets(study, parse_filters(Ranking, filters), Paging())


def test_odd_headers_and_values_stay_text(engine):
    header, value = "It's: 100% :odd\\", "a:b'); -- %s Ü"
    store(engine, imported("a", **{header: value}), imported("b", spans=2))
    with engine.connect() as connection:
        assert rows(connection, by=header) == {value: 1, "": 2}
        table = targets_by(connection, Ranking(by=header))
        [side] = [side for side in table.sides if side.name]
        linked = Selection.model_validate(side.scope.model_dump())
        assert overview(connection, linked).total.own_spans == 1


def test_forms_can_offer_the_collections_columns_and_values(study):
    assert (collections(study), column_names(study, ["Tolls"])) == (["Ports", "Tolls"], ["Leaning"])
    assert column_values(study, Selection(collection="Ports"), "Topic") == ["tax", "tolls"]


def test_a_cited_figure_keeps_the_columns_of_its_moment(engine):
    store(engine, imported("a", study="Ports", leaning="left"))
    with engine.connect() as connection:
        moment = cite_moment(connection)
    recoded, analysis = imported("a", study="Ports", leaning="right")
    store(engine, (replace(recoded, fetched_at=NOON + DAY), analysis))
    with engine.connect() as connection:
        assert (rows(connection, by="leaning"), rows(connection, by="leaning", as_of=moment)) == (
            {"right": 1},
            {"left": 1},
        )


def test_a_column_with_many_values_is_paged_and_its_largest_sides_are_shown(engine):
    store(engine, *(imported(str(n), spans=1 + n % 20, author=f"Writer {n % 20}") for n in range(25)))
    with engine.connect() as connection:
        page = compare_outlets(connection, Ranking(by="author"), Paging(limit=3))
        table = targets_by(connection, Ranking(by="author"))
    assert [row.techniques["fear"].own_spans for row in page.items] == [10, 10, 9]
    assert (len(table.sides), table.more_sides) == (MOST_SIDES, 20 - MOST_SIDES)
    assert (table.sides[0].name, table.rows[0].cells[0].spans) == ("Writer 0", 2)


def test_an_article_in_another_language_is_listed_found_and_said_to_be_left_out(engine):
    store(
        engine,
        german("g1", published_at=NOON),
        german("g2", published_at=NOON + 99 * DAY),
        german("pasted", origin="paste"),
    )
    store(engine, analysed(article("english", published_at=NOON)))
    with engine.connect() as connection:

        def listed(**filters):
            found = find_articles(connection, Selection(**filters), Paging()).items
            assert total_articles(connection, Selection(**filters)).count == len(found)
            return [(one.id, one.language) for one in found]

        assert listed() == [("g2", "de"), ("g1", "de"), ("english", "en")]
        assert listed(q="Hafenbehörde") == listed(language="other") == listed(language="DE") == listed()[:2]
        assert listed(outlet="bote.example", **MARCH) == [("g1", "de")]
        found = overview(connection, Selection(outlet="bote.example"))
        assert (found.total.articles, found.left_out) == (0, LeftOut(not_analysed=2))
        table = compare_outlets(connection, Ranking(), Paging()).items
        assert [(row.outlet, row.left_out.not_analysed) for row in table] == [
            ("herald.example", 0),
            ("bote.example", 1),
        ]


@pytest.mark.parametrize(
    ("text", "found", "missing"),
    [
        ("港务局长昨天宣布辞职，市议会尚未回应。", "辞职", "职辞"),
        ("港湾局長は昨日、辞任を発表した。", "辞任", "市長"),
        ("Начальник Порта ушёл в отставку.", "порта", "моста"),
    ],
)
def test_an_article_is_found_by_its_words_in_any_script(engine, text, found, missing):
    store(engine, analysed(article("a", text), language="xx"))
    with engine.connect() as connection:
        assert [total_articles(connection, Selection(q=words)).count for words in (found, missing)] == [1, 0]


def test_undated_articles_come_last_in_a_list_page_after_page(study):
    found, cursor = [], None
    while cursor or not found:
        page = find_articles(study, Selection(collection="Ports"), Paging(limit=1, cursor=cursor))
        found, cursor = [*found, *(one.title[-1] for one in page.items)], page.next_cursor
    assert (sorted(found[:2]), found[2:]) == (["a", "d"], ["b", "c"])


def test_the_flags_choose_a_study_s_articles(study, cli):
    listed = cli(
        "export", "--articles", "--collection", "ports", "--field", "Leaning:left", "--format", "csv"
    )
    assert [row["title"] for row in csv.DictReader(listed.out.splitlines())] == ["Story b", "Story a"]


def test_what_changed_keeps_to_a_study_s_articles(engine):
    for topic, (before, week) in {"tax": (1, 6), "tolls": (6, 1)}.items():
        for day, spans in ((NOON - 10 * DAY, before), (NOON, week)):
            store(
                engine, *(imported(f"{topic}{day}{n}", day, "Ports", spans, topic=topic) for n in range(25))
            )
    with engine.connect() as connection:
        assert not what_changed(connection, NOON.date()).items
        for as_of in (None, cite_moment(connection)):
            found = what_changed(connection, NOON.date(), True, as_of, Selection(field="topic:tax")).items
            assert sorted((row.technique, row.articles, row.own_spans) for row in found) == [
                ("fear", 25, 75),
                ("name_calling", 25, 75),
            ]
        assert not what_changed(connection, NOON.date(), among=Selection(q="nowhere")).tested


def test_a_whole_number_is_one_value_with_or_without_the_point_that_pandas_adds(engine):
    waves = {"12": 1, "12.0": 2, "12.5": 4, "120": 8}
    store(engine, *(imported(wave, spans=spans, wave=wave) for wave, spans in waves.items()))
    expected = {"12": 3, "12.5": 4, "120": 8}
    with engine.connect() as connection:
        assert rows(connection, by="wave") == expected
        for typed in ("wave:12", "wave:12.0"):
            assert rows(connection, field=typed) == {"herald.example": 3}
        [row] = targets_by(connection, Ranking(by="wave")).rows
        assert [cell.spans for cell in row.cells] == [3, 4, 8]
    assert dict(query(engine, "SELECT value, own_spans FROM field_rates('wave')")) == expected


def test_sql_takes_names_as_the_pages_do_and_gives_no_zeros_for_a_slip(study, engine):
    store(engine, imported("f", study="Tolls", spans=32, leaning="left"))

    def spans(*arguments):
        given = ", ".join("NULL" if one is None else f"'{one}'" for one in arguments)
        return dict(query(engine, f"SELECT value, own_spans FROM field_rates({given})"))

    assert spans("LEANING") == rows(study, by="leaning") == {"Left": 35, "right": 20, "": 8}
    assert spans("leaning", "tolls") == {"left": 32, "right": 16}
    assert spans("lean") == spans("topic", "Tolls") == spans("topic", None, None, None, "Fear") == {}


def test_a_study_with_only_a_last_day_starts_at_its_first(study):
    assert overview(study, Selection(collection="Ports", until=NOON.date())).total.own_spans == 11
    split = NOON.date() - 100 * DAY
    found = compare(study, Pair(collection="Ports", a_until=split, b_since=split + DAY))
    assert (found.a.figures.own_spans, found.b.figures.own_spans) == (2, 9)
    assert overview(study, Selection(until=NOON.date())).period.days == 30


def test_a_value_is_one_row_however_its_articles_and_outlets_spell_it(engine):
    store(
        engine,
        imported("a", spans=0, outlet="a.example", side="Left"),
        imported("b", spans=2, outlet="b.example", side="left"),
    )
    with engine.begin() as connection:
        for name, wing in (("a.example", "Left"), ("b.example", "left")):
            set_outlet(connection, Outlet(name, attributes={"wing": wing}))
        for by in ("side", "wing"):
            [row] = compare_outlets(connection, Ranking(by=by, entity="migrants"), Paging()).items
            assert (row.figures.articles, row.coverage.articles, row.coverage.own_spans) == (2, 1, 2), by


def test_collections_that_differ_only_in_case_are_one(engine):
    store(engine, imported("a", study="Ports"), imported("b", study="ports", spans=2))
    with engine.connect() as connection:
        [row] = targets_by(connection, Ranking(by="collection")).rows
    assert [cell.spans for cell in row.cells] == [3]
