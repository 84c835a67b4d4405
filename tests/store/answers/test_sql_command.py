import csv
import io
import json
import re
import signal
import subprocess

import pytest

from tests.support.articles import analysed, article, span, store
from tests.support.commands import COMMAND
from tests.support.postgres import query
from tests.support.waiting import wait_for

WRITES = [
    "DELETE FROM techniques",
    "DELETE FROM techniques RETURNING name",
    "WITH gone AS (DELETE FROM techniques RETURNING 1) SELECT count(*) FROM gone",
    "SELECT 1; DELETE FROM techniques",
    "COMMIT; DELETE FROM techniques; COMMIT",
    "SET TRANSACTION READ WRITE; DELETE FROM techniques",
    "ROLLBACK; BEGIN READ WRITE; DROP TABLE techniques; COMMIT; SELECT 1",
    "SELECT set_config('transaction_read_only', 'off', true), nextval('span_ids')",
    "SELECT setval('span_ids', 99)",
    "SELECT * INTO copied FROM techniques",
    "EXPLAIN ANALYZE DELETE FROM techniques",
    "EXPLAIN ANALYZE CREATE TABLE copied AS TABLE techniques",
    "DO $$ BEGIN DELETE FROM techniques; COMMIT; END $$",
    "SELECT add_counts('{1}', -1)::text",
    "SELECT lo_create(0)",
    "SELECT * FROM techniques FOR UPDATE",
    "TRUNCATE techniques",
    "ALTER SYSTEM SET work_mem = '1MB'",
    "COPY techniques TO '{data}/copied'",
    "SELECT pg_create_physical_replication_slot('copied')",
    "SELECT set_config('role', 'spinscope', true), pg_create_physical_replication_slot('copied')",
    "EXPLAIN ANALYZE SELECT pg_create_physical_replication_slot('copied')",
    "SELECT CASE WHEN n = 900 THEN pg_create_physical_replication_slot('copied') END "
    "FROM generate_series(1, 900) n",
]

STATE = """
    SELECT (SELECT count(*) FROM techniques), (SELECT last_value FROM span_ids), to_regclass('copied'),
        (SELECT count(*) FROM pg_largeobject_metadata), (SELECT count(*) FROM pg_replication_slots),
        (SELECT sum(articles) FROM daily_volume)
"""


def test_no_statement_writes(engine, cli, cluster):
    store(engine, analysed(article("a")))
    before = query(engine, STATE)
    for statement in WRITES:
        refusal = cli("sql", statement.replace("{data}", str(cluster.server.data))).refusal
        assert re.search("read-only|permission denied|before any query|cannot set", refusal), statement
        assert query(engine, STATE) == before, statement
    assert not (cluster.server.data / "copied").exists()


@pytest.mark.parametrize(
    ("statement", "value"),
    [
        ("SELECT 1;\n-- the end", 1),
        ("\ufeffSELECT\r\n  2;\r\n", 2),
        ("SELECT '100% :a; DELETE $$ %s'", "100% :a; DELETE $$ %s"),
        ("SHOW timezone", "UTC"),
        ("SELECT interval '1 month'", "1 mon"),
        ("SELECT 'ab'::varchar(5)", "ab"),
        ("SELECT ROW(1, 'a')", "(1,a)"),
        ("SELECT ARRAY[1.5, NULL]", [1.5, None]),
        ("SELECT 'NaN'::float", "NaN"),
        ("SELECT 12345678901234567890", 12345678901234567890),
        ("""SELECT '{"a": [1]}'::jsonb""", {"a": [1]}),
        ("SELECT timestamptz '2026-03-10 13:00+01'", "2026-03-10T12:00:00+00:00"),
    ],
)
def test_queries_and_values_come_through(cli, statement, value):
    assert list(json.loads(cli("sql", "-", "--format", "jsonl", stdin=statement).out).values()) == [value]


def test_explain_works_and_no_repeated_column_is_lost(cli):
    assert "Execution Time" in cli("sql", "EXPLAIN ANALYZE TABLE techniques").out
    repeated = cli("sql", "SELECT 1 AS id, 2 AS id, 3 AS id_2", "--format", "jsonl")
    assert json.loads(repeated.out) == {"id": 1, "id_3": 2, "id_2": 3}


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (" ", "empty"),
        ("SELEC 1", 'syntax error at or near "SELEC"'),
        ("SELECT titel FROM articles", 'meant to reference the column "articles.title"'),
        ("SELECT 1 / 0", "division by zero"),
        ("SELECT FROM articles", "no columns"),
        ("SELECT pg_sleep(0)", "cast it with ::text"),
        ("SELECT date '0044-03-15 BC'", "cast it"),
    ],
)
def test_a_mistake_gives_one_line_that_names_it(cli, statement, cause):
    ran = cli("sql", statement)
    assert cause in ran.refusal and ran.out == ""


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_query_in_another_encoding_is_not_misread(cli, encoding):
    assert "not in UTF-8" in cli("sql", "-", stdin="SELECT 'Zoë'", encoding=encoding).refusal


def test_an_articles_markup_and_formulas_stay_text(engine, cli):
    title, text = '=HYPERLINK("x", "y")', '@SUM(1) <b>[red]"a,b"[/red]</b>\x1b[2J\u202e\nend'
    store(engine, analysed(article("a", text, title=title, outlet="+post"), span(text, text)))
    statement = (
        'SELECT title, outlet AS "-name", text, -1 AS whole, -0.5 AS part, NULL AS none FROM detections'
    )

    assert list(csv.reader(io.StringIO(cli("sql", statement, "--format", "csv").out))) == [
        ["title", "'-name", "text", "whole", "part", "none"],
        [f"'{title}", "'+post", f"'{text}", "-1", "-0.5", ""],
    ]
    table, jsonl = (cli("sql", statement, "--format", format).out for format in ("table", "jsonl"))
    assert title in table and '<b>[red]"a,b"[/red]</b>\\x1b[2J\\u202e' in table
    assert list(json.loads(jsonl).values()) == [title, "+post", text, -1, -0.5, None]
    assert not {"\x1b", "\u202e"} & set(table + jsonl)


def test_an_endless_result_streams_and_ends_quietly_with_its_reader(environment):
    endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) TABLE n"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "sql", endless, "--format", "csv"], env=environment, **pipes) as process:
        assert [process.stdout.readline().strip() for _ in range(1201)][-1] == b"1200"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_ctrl_c_cancels_the_query_on_the_server(engine, environment):
    sleeping = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    with subprocess.Popen(
        [*COMMAND, "sql", "SELECT pg_sleep(60)::text"],
        env=environment,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for(lambda: query(engine, sleeping), "the query to start")
        process.send_signal(signal.SIGINT)
        assert b"canceling statement" in process.stderr.read()
    assert query(engine, sleeping) == []
