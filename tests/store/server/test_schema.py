import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from spinscope.core.settings import Settings
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.migrations import REVISION
from spinscope.store.server.connection import open_engine
from spinscope.store.server.upgrade import upgrade
from tests.support.cookbook import DOCS
from tests.support.postgres import query

PUBLIC = {
    "articles": "id url outlet origin title text words language published_at fetched_at analyzed_at model",
    "article_feeds": "article_id feed_id",
    "spans": "id article_id start_char end_char sentence_start sentence_end text technique span_score "
    "technique_score in_quote",
    "detections": "id article_id text technique in_quote url outlet title published_at sentence",
    "mentions": "span_id kind start_char end_char in_span name",
    "techniques": "name ptc_label description",
    "failures": "id url stage reason payload attempts failed_at",
}
RELATIONS = "pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')"


@pytest.fixture
def empty_url(cluster):
    return cluster.server.url(cluster.create_database(""))


def test_the_public_relations_have_their_columns(engine):
    for relation, columns in PUBLIC.items():
        assert query(engine, f"SELECT {', '.join(columns.split())} FROM {relation} LIMIT 0") == []
    assert {name for (name,) in query(engine, "SELECT name FROM techniques")} == set(TECHNIQUE_NAMES)


def test_every_relation_column_and_function_has_a_comment(engine):
    bare = f"""
        SELECT relname::text FROM {RELATIONS} AND obj_description(oid, 'pg_class') IS NULL
        UNION ALL SELECT relname || '.' || attname FROM pg_attribute, {RELATIONS}
            AND attrelid = c.oid AND attnum > 0 AND NOT attisdropped
            AND col_description(c.oid, attnum) IS NULL
        UNION ALL SELECT proname FROM pg_proc
            WHERE pronamespace = 'public'::regnamespace AND obj_description(oid, 'pg_proc') IS NULL
    """
    assert query(engine, bare) == []


def test_the_reference_names_every_public_relation_and_its_queries_run(engine, cli):
    public = "obj_description(oid, 'pg_class') NOT LIKE 'Internal%'"
    page, reference = (
        (DOCS / name).read_text(encoding="utf-8") for name in ("sql.md", "reference/schema.md")
    )
    names = [name for (name,) in query(engine, f"SELECT relname FROM {RELATIONS} AND {public}")]
    assert [name for name in names if f"### {name}\n" not in reference] == []
    statements = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    assert statements and [cli("sql", statement).err for statement in statements] == [""] * len(statements)


def test_services_that_start_together_migrate_once(empty_url):
    def start(_):
        engine = open_engine(Settings(database_url=empty_url))
        try:
            return upgrade(engine), query(engine, "SELECT count(*) FROM techniques")
        finally:
            engine.dispose()

    with ThreadPoolExecutor(5) as pool:
        assert sorted(pool.map(start, range(5))) == [(False, [(14,)])] * 4 + [(True, [(14,)])]


def test_a_migration_that_fails_leaves_nothing_behind(empty_url, bare_cli):
    engine = open_engine(Settings(database_url=empty_url))
    query(engine, "CREATE TABLE marks (grade text)")
    assert '"marks" already exists' in bare_cli("migrate", "--database-url", empty_url).refusal
    assert query(engine, f"SELECT relname FROM {RELATIONS}") == [("marks",)]
    query(engine, "DROP TABLE marks")
    engine.dispose()
    for outcome in ("Migrated to", "Already at"):
        assert bare_cli("migrate", "--database-url", empty_url).out == f"{outcome} schema {REVISION}.\n"


@pytest.mark.parametrize("command", [["migrate"], ["sql", "SELECT 1"], ["crawl", "--once"], ["status"]])
def test_a_newer_schema_is_refused(engine, cli, command):
    query(engine, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer than this release knows" in cli(*command).refusal


def test_another_applications_database_is_named_as_such(empty_url, bare_cli):
    engine = open_engine(Settings(database_url=empty_url))
    query(engine, "CREATE TABLE alembic_version AS SELECT 'ae1027a6acf' AS version_num")
    engine.dispose()
    assert "another application" in bare_cli("migrate", "--database-url", empty_url).refusal


def test_analysts_get_neither_secrets_nor_the_users_tables_and_a_revoke_stands(empty_url, bare_cli):
    engine = open_engine(Settings(database_url=empty_url))
    query(engine, "CREATE TABLE salaries (name text)")
    upgrade(engine)
    query(engine, "CREATE TABLE contacts (name text); REVOKE SELECT ON marks FROM spinscope_analyst")
    assert bare_cli("migrate", "--database-url", empty_url).status == 0
    hidden = (
        f"SELECT relname FROM {RELATIONS} AND NOT has_table_privilege('spinscope_analyst', oid, 'SELECT')"
    )
    assert {name for (name,) in query(engine, hidden)} == {
        "salaries", "contacts", "marks", "feed_logins", "alert_webhooks", "page_logins", "login_failures",
        "page_sessions",
    }  # fmt: skip
    engine.dispose()


def test_an_encoding_that_would_shift_offsets_is_refused(cluster, bare_cli):
    name = cluster.create_database("TEMPLATE template0 ENCODING SQL_ASCII LOCALE_PROVIDER libc LOCALE 'C'")
    assert "ENCODING 'UTF8'" in bare_cli("migrate", "--database-url", cluster.server.url(name)).refusal


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@db.invalid/x",
        "postgresql://me:hun@ter2@db.invalid/x",
        "postgresql://me:hunter2/x",
    ],
)
def test_a_malformed_url_is_refused_without_repeating_it(bare_cli, url):
    refusal = bare_cli("db", "url", "--database-url", url).refusal
    assert "must look like" in refusal and "ter2" not in refusal


def test_db_url_leaves_out_the_password(bare_cli):
    given = "postgres://me:hunter2@db.invalid:6432/news?sslmode=require&password=hunter2"
    assert (
        bare_cli("db", "url", "--database-url", given).out
        == "postgresql://me@db.invalid:6432/news?sslmode=require\n"
    )
