import csv
import io
import json
from datetime import UTC, date, datetime

import pyarrow.parquet as pq
import pytest

from tests.support.articles import analysed, article, span, store
from tests.support.newsroom import ago, fill
from tests.support.web import counted_news


@pytest.mark.parametrize("table", [[], ["--articles"]])
def test_an_export_that_pools_collections_says_so(engine, cli, table):
    store(engine, *counted_news("Herald", [1], collection="Ports"), *counted_news("Post", [1]))
    assert (
        "counts twice. They are (none) and Ports; choose one with --collection." in cli("export", *table).err
    )
    assert "counts twice" not in cli("export", *table, "--collection", "Ports").err


def test_each_filter_selects_its_spans(engine, cli):
    fill(engine)

    def exported(*filters):
        ran = cli("export", *filters)
        assert ran.status == 0, ran.err
        return [row["text"] for row in csv.DictReader(io.StringIO(ran.out))]

    old, row = ["a miser", "savage", "cruel"], ["wrecker", "a fraud", "harbour disaster"]
    quoted, own = ["Wrecker!", "clown", "liar"], ["wrecker", "a bore"]
    assert exported() == [*old, *quoted, *own, *row, "wrecker"]
    assert exported("--once-per-story") == [*old, *quoted, *own, *row]
    assert exported("--outlet", "HERALD.example") == old + row
    assert exported("--technique", "Loaded language") == ["savage", "cruel", "harbour disaster"]
    assert exported("--entity", "tom reed") == ["a bore"]
    assert exported("--search", "'); DELETE FROM spans; -- %s :x") == []
    assert exported("--outlet", "post.example", "--outlet", "gazette.example") == [*quoted, *own, "wrecker"]
    assert (
        exported("--entity", "Tom Reed", "--entity", "Ida Marsh", "--outlet", "post.example") == quoted + own
    )
    assert exported("--search", "budget", "--search", "debate", "--own-voice") == old + own
    assert exported("--mentioned", "tom reed") == ["a bore"]
    assert exported("--tag", "World", "--own-voice") == own + row
    assert exported("--quoted") == quoted
    assert exported("--search", "budgets") == old
    assert exported("--phrase", "disasters") == ["harbour disaster"]
    assert exported("--before", ago(2).date()) == old
    assert exported("--since", ago(1).date(), "--min-score", 0.7) == ["wrecker", "a fraud", "wrecker"]
    assert exported("--until", ago(3).date(), "--technique", "fear", "--technique", "name_calling") == old[:1]
    assert exported("--entity", "Ida Marsh", "--stance", "for") == []
    text = "He is a jester, critics say."
    store(engine, analysed(article("said", text), span(text, "jester", voice="reported", speaker="critics")))
    assert exported("--speaker", "Critics") == ["jester"]


def test_the_file_name_picks_the_format(engine, cli, tmp_path):
    text = "=1+1 said “Zoë”,\r\nthen left."
    store(engine, analysed(article("a", text), span(text, text[:-1])))
    for name in ("out.CSV", "out.jsonl", "out.parquet"):
        assert cli("export", "-o", tmp_path / name).err == f"Wrote 1 row to {tmp_path / name}.\n"
    with (tmp_path / "out.CSV").open(encoding="utf-8", newline="") as file:
        assert [row["sentence"] for row in csv.DictReader(file)] == [f"'{text}"]
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["sentence"] == text
    assert pq.read_table(tmp_path / "out.parquet")["sentence"].to_pylist() == [text]


def test_parquet_keeps_types_when_the_first_rows_are_null_or_there_are_none(cli, tmp_path):
    path = tmp_path / "rows.parquet"
    statement = """
        SELECT n, CASE WHEN n > 50000 THEN 1.5 END AS rate, date '2026-03-10' AS day, ARRAY['a'] AS tags,
            timestamptz '2026-03-10 12:00Z' AS at, n > 0 AS yes, interval '1 day' AS other
        FROM generate_series(1, {}) n
    """
    cli("export", statement.format(50_001), "-o", path)
    table = pq.read_table(path)
    assert pq.read_metadata(path).num_row_groups == 2
    assert list(table.slice(50_000).to_pylist()[0].values()) == [
        50_001, 1.5, date(2026, 3, 10), ["a"], datetime(2026, 3, 10, 12, tzinfo=UTC), True, "1 day",
    ]  # fmt: skip
    cli("export", statement.format(0), "-o", path)
    assert pq.read_table(path).equals(table.slice(0, 0))


def test_an_export_that_fails_midway_spares_the_old_file(cli, tmp_path):
    path = tmp_path / "rates.csv"
    path.write_text("old")
    assert (
        "division by zero"
        in cli("export", "SELECT 1 / (2000 - n) FROM generate_series(1, 2000) n", "-o", path).refusal
    )
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["TABLE spans", "--quoted"], "not both"),
        (["DELETE FROM techniques RETURNING *"], "read-only"),
        (["--technique", "lying"], "not a technique"),
        (["--outlet", "nobody.example"], "no outlet is called “nobody.example”"),
        (["--entity", "Ida Mash"], "no article names “Ida Mash”"),
        (["--since", "01/02/2026"], "year-month-day"),
        (["--before", "01/02/2026"], "year-month-day"),
        (["--since", "2026-02-01", "--before", "2026-02-01"], "earlier than --before"),
        (["--until", "2026-02-01", "--before", "2026-02-01"], "not both"),
        (["--outlet", ""], "--outlet is empty"),
        (["--stance", "neutral"], "stance: Input should be 'against'"),
        (["-o", "spans.ods"], "add --format"),
        (["-o", "absent/spans.csv"], "can't write"),
        (["SELECT ARRAY[['a']]", "-o", "a.parquet"], "does not fit Parquet"),
    ],
)
def test_a_mistake_is_named(cli, arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in cli("export", *arguments).refusal
    assert list(tmp_path.iterdir()) == []


def test_the_users_columns_and_the_outlets_attributes_keep_their_names_unless_those_are_taken(engine, cli):
    long = "How the coder saw it " * 5
    fields = {"target": "ours", "field_target": "also ours", "lean": "of the article", long: "=1+1"}
    given = article("a", "Ida Marsh is a fraud.", outlet="Herald", source_id="007", fields=fields)
    store(engine, analysed(given, span(given.text, "a fraud", about=[("person", "Ida Marsh")])))
    store(engine, analysed(article("b", "The board met.", outlet="Post")))
    assert cli("outlets", "set", "Herald", "lean=left", "country=Norland").status == 0
    [row] = map(json.loads, cli("export", "--format", "jsonl").out.splitlines())
    assert row.items() >= {
        "source_id": "007", "target": "Ida Marsh", "stance": "against", "field_field_target": "ours",
        "field_target": "also ours", "lean": "of the article", "outlet_lean": "left", "country": "Norland",
        long: "=1+1",
    }.items()  # fmt: skip
    rows = csv.DictReader(io.StringIO(cli("export", "--articles", "--entity", "Ida Marsh").out))
    assert [(row["outlet"], row["own_spans"], row["target"]) for row in rows] == [
        ("Herald", "1", "ours"), ("Post", "0", ""),
    ]  # fmt: skip


def test_a_span_names_the_users_groups_that_it_is_aimed_at_and_a_score_comes_back_as_it_was(engine, cli):
    aims = {"a": ["migrants", "refugees"], "b": ["refugees"], "c": ["teachers"]}
    for id, names in aims.items():
        given = article(id, f"The {' and '.join(names)} are a plague.", source_id=id, fields={"lean": "-1"})
        store(engine, analysed(given, span(given.text, "a plague", about=[("group", one) for one in names])))
    assert cli("entities", "group", "newcomers", "migrants", "refugees").status == 0
    assert cli("entities", "group", "workers", "migrants").status == 0
    rows = list(csv.DictReader(io.StringIO(cli("export").out)))
    groups = {row["source_id"]: row["target_group"] for row in rows}
    assert groups == {"a": "newcomers; workers", "b": "newcomers", "c": ""}
    assert {row["lean"] for row in rows} == {"-1"}
    rows = list(csv.DictReader(io.StringIO(cli("export", "--articles", "--entity", "newcomers").out)))
    assert {row["source_id"]: row["own_spans"] for row in rows} == {"a": "1", "b": "1", "c": "0"}
