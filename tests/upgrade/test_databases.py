"""What users stored with each release, and the SQL that its manual gave them.

Those releases made the files in release_*/. They never change.
"""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

from spinscope.alerts.delivery import message_of
from spinscope.consumer.pipeline import Totals
from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.messages.message import as_text
from spinscope.store.alerts import outbox, saved
from spinscope.store.articles.saving import save
from spinscope.store.checks import checks
from spinscope.store.checks.marks import find_mark, remove_mark
from spinscope.store.entities.decisions import decide_names
from spinscope.store.followers import catch_up
from spinscope.store.server.connection import open_engine
from spinscope.store.server.embedded import client_programs
from spinscope.store.server.upgrade import upgrade
from tests.support.articles import analysed, article, span
from tests.support.postgres import query
from tests.support.queues import Queue
from tests.support.rollups import wrong_rollups
from tests.support.rules import RuleAnalyzer
from tests.support.waiting import wait_for

each_release = pytest.mark.parametrize("release", ["0_1", "0_2"])

DOCUMENTED_COLUMNS = """
    SELECT relname, array_agg(quote_ident(attname) ORDER BY attnum)
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')
        AND obj_description(c.oid, 'pg_class') NOT LIKE 'Internal%'
        AND col_description(c.oid, attnum) NOT LIKE 'Internal%'
    GROUP BY 1
"""

# The changelog says why these change. None stands for a whole relation.
TOTALS = r"(own|quoted)_\w+"
CHANGED = {
    "alembic_version": None,
    "article_rates": TOTALS,
    "daily_volume": TOTALS,
    "weekly_change": r"ratio\w*|own_change",
    "superseded_analyses": "text",
}
CHANGED_SINCE = {
    "0_1": CHANGED
    | dict.fromkeys(["daily_entities", "entity_totals", "techniques_by_entity", "mark_precision"])
    | dict.fromkeys(["phrase_totals", "repeated_phrases", "article_search", "story_keys", "story_sketches"]),
    "0_2": CHANGED
    | {"alert_notices": "subject", "name_forms": None, "name_spellings": None}
    | dict.fromkeys(["superseded_mentions", "superseded_targets", "superseded_article_entities"], "name"),
}
# Since release 0.2, a technique that a bundle finds too poorly has counts and no rate.
MEASURED = "CASE WHEN technique IN ('loaded_language', 'name_calling', 'exaggeration') THEN {} END"

USERS_OWN = """
    CREATE SCHEMA desk;
    CREATE VIEW desk."My rates" WITH (security_barrier) AS
    SELECT outlet, own_spans FROM technique_rates('2000-01-01', '2999-01-01') WHERE technique LIKE 'name%';
    CREATE MATERIALIZED VIEW kept AS
    SELECT outlet, own_spans, (SELECT count(*) FROM search_articles('harbour')) FROM desk."My rates";
    CREATE UNIQUE INDEX kept_by_outlet ON kept (outlet);
    CREATE FUNCTION quoted() RETURNS SETOF detections LANGUAGE sql
    AS 'SELECT * FROM detections WHERE in_quote';
    CREATE TABLE notes (feed_id bigint CONSTRAINT of_a_feed REFERENCES feeds, noted_at timestamptz);
    CREATE INDEX by_day ON notes (utc_day(noted_at));
    CREATE INDEX by_title ON feeds (title);
    CREATE TRIGGER spare BEFORE UPDATE ON failures FOR EACH ROW
    EXECUTE FUNCTION suppress_redundant_updates_trigger();
    COMMENT ON COLUMN desk."My rates".outlet IS '100% mine';
    REVOKE ALL ON FUNCTION quoted, technique_rates FROM PUBLIC;
    GRANT SELECT ON desk."My rates", daily_volume TO pg_monitor WITH GRANT OPTION;
    GRANT SELECT (outlet) ON detections TO pg_monitor
"""
WHAT_THEY_SEE = """
    SELECT ARRAY(SELECT r::text FROM desk."My rates" r ORDER BY 1),
        ARRAY(SELECT k::text FROM kept k ORDER BY 1), (SELECT count(*) FROM quoted()),
        ARRAY(SELECT indexdef FROM pg_indexes WHERE indexname ~ '^(kept_)?by_' ORDER BY 1),
        (SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conname = 'of_a_feed'),
        (SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE tgname = 'spare'),
        col_description('desk."My rates"'::regclass, 1),
        (SELECT reloptions FROM pg_class WHERE relname = 'My rates'),
        has_table_privilege('pg_monitor', 'desk."My rates"', 'SELECT WITH GRANT OPTION'),
        has_table_privilege('pg_monitor', 'daily_volume', 'SELECT'),
        has_column_privilege('pg_monitor', 'detections', 'outlet', 'SELECT'),
        has_column_privilege('pg_monitor', 'detections', 'text', 'SELECT'),
        has_function_privilege('pg_monitor', 'quoted()', 'EXECUTE'),
        has_function_privilege('pg_monitor', 'technique_rates(date, date, boolean)', 'EXECUTE')
"""


def folder(release):
    return Path(__file__).parent / f"release_{release}"


@pytest.fixture
def restored():
    """Loads a release's database into an empty one, and gives an engine that has not upgraded it."""
    engines = []

    def restore(release, url):
        with closing(psycopg2.connect(url)) as connection, connection:
            connection.cursor().execute((folder(release) / "database.sql").read_bytes())
        engines.append(open_engine(Settings(database_url=url)))
        return engines[-1]

    yield restore
    for engine in engines:
        engine.dispose()


@pytest.fixture
def url(cluster):
    return cluster.server.url(cluster.create_database(""))


def contents(engine, relations):
    return {
        name: query(engine, f"SELECT row({', '.join(columns)})::text FROM {name} ORDER BY 1")
        for name, columns in relations.items()
    }


def check_upgrade_keeps_everything(release, engine):
    relations, changed = {}, CHANGED_SINCE[release]
    for name, columns in query(engine, DOCUMENTED_COLUMNS):
        if (pattern := changed.get(name, "")) is not None:
            relations[name] = [column for column in columns if not re.fullmatch(pattern, column)]
        if release == "0_1" and "technique" in columns and name in relations:
            relations[name] = [re.sub(r"\w+_rate$", MEASURED.format(r"\g<0>"), c) for c in relations[name]]
    # That view is of the last seven days.
    if "weekly_change" in relations and release == "0_2":
        relations["rate_changes('2027-01-02')"] = relations["weekly_change"]
    before = contents(engine, relations)
    assert len(before) > 25 and {name for name, rows in before.items() if not rows} <= {"weekly_change"}

    assert upgrade(engine)
    for name, rows in contents(engine, relations).items():
        assert rows == before[name], name
    assert wrong_rollups(engine) == {}


@each_release
def test_every_row_of_every_documented_relation_is_kept(release, restored, url):
    check_upgrade_keeps_everything(release, restored(release, url))


@each_release
def test_the_same_holds_on_the_oldest_server_without_special_rights(release, restored, older_server):
    check_upgrade_keeps_everything(release, restored(release, older_server.new_database(f"from_{release}")))


@each_release
def test_an_upgrade_gives_the_same_schema_as_a_new_database(release, restored, url, database_url):
    def schema(url):
        command = [client_programs(Settings()) / "pg_dump", "--schema-only", "--restrict-key=same", url]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()

    upgrade(restored(release, url))
    assert schema(url) == schema(database_url)


@each_release
def test_the_manuals_sql_still_runs_and_has_its_columns(release, restored, url):
    def columns(statement):
        with engine.connect() as connection:
            result = connection.exec_driver_sql(statement.replace("%", "%%"))
            return list(result.keys()) if result.returns_rows else []

    engine, manual = restored(release, url), (folder(release) / "documented.sql").read_text()
    statements = re.findall(r"^-- \S+\n(.*?);$", manual, re.DOTALL | re.MULTILINE)
    before = list(map(columns, statements))
    upgrade(engine)
    assert len(statements) >= 28
    for statement, names in zip(statements, before, strict=True):
        assert columns(statement)[: len(names)] == names, statement


@each_release
def test_searches_and_earlier_figures_give_the_same_answers(release, restored, url):
    rates = f"outlet, technique, own_spans, quoted_spans, articles, words, {MEASURED.format('own_rate')}"
    then = "(SELECT min(superseded_at) - interval '1 ms' FROM superseded_analyses)"
    questions = [
        "SELECT id FROM search_articles('\"spineless puppet\" -zebra')",
        "SELECT id FROM search_spans('puppet')",
        f"SELECT {rates} FROM technique_rates('2000-01-01', '2999-01-01', true)",
        f"SELECT {rates} FROM technique_rates_as_of({then}, '2000-01-01', '2999-01-01')",
        f"SELECT {rates} FROM technique_rates_as_of({then}, '2000-01-01', '2999-01-01', true)",
    ]
    engine = restored(release, url)
    before = [sorted(query(engine, question)) for question in questions]
    upgrade(engine)
    assert all(before) and [sorted(query(engine, question)) for question in questions] == before


@each_release
def test_a_users_view_of_any_documented_relation_survives(release, restored, url):
    engine, reader = restored(release, url), f"reader_{release}"
    relations = dict(query(engine, DOCUMENTED_COLUMNS))
    for index in ("article_search", "story_keys", "story_sketches"):
        relations.pop(index, None)
    query(engine, f"CREATE SCHEMA desk; CREATE ROLE {reader}; GRANT USAGE ON SCHEMA desk TO {reader}")
    for name, columns in relations.items():
        query(engine, f"CREATE VIEW desk.{name} AS SELECT {', '.join(columns)} FROM {name}")
    query(engine, f"GRANT SELECT ON ALL TABLES IN SCHEMA public, desk TO {reader}")
    upgrade(engine)
    for name, columns in relations.items():
        rows = f"SET LOCAL ROLE {reader}; SELECT row({', '.join(columns)})::text FROM {{}} ORDER BY 1"
        assert query(engine, rows.format(f"desk.{name}")) == query(engine, rows.format(name)), name
    assert query(engine, f"SET LOCAL ROLE {reader}; SELECT FROM search_articles('puppet')")


@each_release
def test_what_a_user_has_built_and_granted_survives(release, restored, url):
    engine = restored(release, url)
    query(engine, USERS_OWN)
    before = query(engine, WHAT_THEY_SEE)
    assert all(before[0][:-3]) and not any(before[0][-3:])
    upgrade(engine)
    assert query(engine, WHAT_THEY_SEE) == before


def test_analysts_who_may_not_read_the_articles_get_no_way_to_their_texts(restored, url, cli):
    engine, may_read = (
        restored("0_2", url),
        "SELECT has_table_privilege('spinscope_analyst', :name, 'SELECT')",
    )
    query(engine, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO spinscope_analyst")
    query(engine, "REVOKE SELECT ON articles, feed_logins FROM spinscope_analyst")
    assert cli("migrate", "--database-url", url).status == 0
    for name in ("articles", "texts", "text_search", "feed_logins"):
        assert query(engine, may_read, name=name) == [(False,)], name
    assert query(engine, "SET LOCAL ROLE spinscope_analyst; TABLE daily_volume")


def test_rights_by_default_open_nothing_that_the_owner_had_closed(restored, url):
    engine = restored("0_2", url)
    query(engine, "CREATE VIEW mine AS TABLE articles; GRANT SELECT ON articles, feeds TO pg_monitor")
    query(engine, "ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO pg_signal_backend, pg_monitor")
    upgrade(engine)
    readable = """
        SELECT relname FROM pg_class
        WHERE relnamespace = 'public'::regnamespace AND has_table_privilege(:role, oid, 'SELECT')
    """
    assert query(engine, readable, role="pg_signal_backend") == []
    names = {name for (name,) in query(engine, readable, role="pg_monitor")}
    assert names >= {"articles", "feeds", "texts"}
    assert not names & {"feed_logins", "alert_webhooks", "marks", "mine"}


def test_a_consumer_that_is_not_the_owner_can_still_write(restored, url):
    engine = restored("0_2", url)
    query(engine, "CREATE ROLE writer; GRANT ALL ON ALL TABLES IN SCHEMA public TO writer")
    query(engine, "GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO writer")
    upgrade(engine)
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL ROLE writer")
        save(connection, [analysed(article("new", "What a sham."), span("What a sham.", "sham"))])
        connection.exec_driver_sql("SELECT FROM page_logins, page_sessions, login_failures")
    assert query(engine, "SELECT text FROM spans WHERE article_id = 'new'") == [("sham",)]


@each_release
@pytest.mark.parametrize("path", ['"News desk", public', 'public, "News desk"'])
def test_another_schema_on_the_search_path_is_left_alone(release, path, restored, url):
    engine = restored(release, url)
    query(engine, 'ALTER SCHEMA public RENAME TO "News desk"; CREATE SCHEMA public')
    query(engine, "CREATE TABLE public.article_search AS SELECT 'mine' AS article_id")
    query(engine, "CREATE TYPE public.rate_estimate AS (mine text)")
    query(engine, f"ALTER DATABASE {engine.url.database} SET search_path = {path}")
    engine.dispose()
    articles = query(engine, "SELECT id, text FROM articles ORDER BY 1")
    upgrade(engine)
    assert query(engine, "SELECT id, text FROM articles ORDER BY 1") == articles
    assert query(engine, "SELECT ROW(article_id)::public.rate_estimate FROM article_search") == [("(mine)",)]


@pytest.mark.parametrize("written", [" ", "(Unknown)"])
def test_an_outlet_without_a_real_name_becomes_the_unknown_one(restored, url, written):
    engine = restored("0_2", url)
    ids = query(engine, "UPDATE articles SET outlet = :o WHERE outlet = 'The Herald' RETURNING id", o=written)
    query(engine, "INSERT INTO outlets VALUES (:o)", o=written)
    query(engine, "INSERT INTO outlet_spellings VALUES (outlet_key(:o), :o)", o=written)
    upgrade(engine)
    assert set() < set(ids) <= set(query(engine, "SELECT id FROM articles WHERE outlet IS NULL"))
    assert query(engine, "SELECT FROM outlets WHERE name = :o", o=written) == []
    assert wrong_rollups(engine) == {}


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ("CREATE VIEW mine AS TABLE volume_sums", 'make mine again.*volume_sums" does not exist'),
        ("CREATE TABLE mine (whole article_rates)", "column whole of table mine depends on"),
        ("CREATE TABLE mine (id text REFERENCES articles)", "constraint mine_id_fkey on mine.*not a table"),
        ("CREATE TABLE corrections (mine text)", 'name that is taken: relation "corrections"'),
        ("ALTER TABLE outlets ADD note text", "the column note on outlets"),
        ("ALTER TABLE articles ENABLE ROW LEVEL SECURITY", "row security on articles"),
    ],
)
def test_an_upgrade_that_would_lose_a_users_object_stops(restored, url, own, cause):
    engine = restored("0_2", url)
    query(engine, own)
    with pytest.raises(UserError, match=f"{cause}.*Nothing was changed"):
        upgrade(engine)
    assert query(engine, "SELECT version_num FROM alembic_version, volume_sums LIMIT 1") == [("0010",)]


@each_release
def test_queued_messages_are_stored_and_marks_exported(release, restored, url, bare_cli, tmp_path):
    engine = restored(release, url)
    marks = query(engine, "SELECT count(*) FROM marks")
    assert bare_cli("marks", "export", tmp_path / "marks", "--database-url", url).status == 0
    assert len(list((tmp_path / "marks").rglob("article*.txt"))) >= 3

    # An alert on rates would have the consumer redo recent articles too.
    query(engine, "DELETE FROM alerts")
    queue = Queue({"database_url": url, "home": tmp_path}, engine)
    assert queue.drain(RuleAnalyzer()) == Totals(new=2)
    found = query(engine, "SELECT text FROM detections WHERE model = 'rules-1' ORDER BY 1")
    assert found == [("catastrophe",), ("cronies",), ("shameful",)]
    assert wrong_rollups(engine) == {}
    catch_up(engine)
    without_event = """
        SELECT FROM articles
        WHERE counted AND dated_at IS NOT NULL AND id NOT IN (SELECT article_id FROM article_events)
    """
    assert query(engine, without_event) == []
    assert query(engine, "SELECT FROM repeated_phrases WHERE phrase ~ 'puppet|witch hunt'")

    assert bare_cli("prune", "--before", "2999-01-01", "--yes", "--database-url", url).status == 0
    assert query(engine, "SELECT FROM articles") == []
    assert query(engine, "SELECT count(*) FROM marks") == marks


@each_release
def test_a_backup_of_a_release_is_restored_and_upgraded(release, restored, url, cluster, bare_cli, tmp_path):
    articles, dump = "SELECT id, text FROM articles ORDER BY 1", tmp_path / "old.dump"
    before = query(restored(release, url), articles)
    subprocess.run([client_programs(Settings()) / "pg_dump", "-Fc", "-f", dump, url], check=True)
    new = cluster.server.url(cluster.create_database(""))
    assert bare_cli("db", "restore", dump, "--database-url", new).status == 0
    engine = open_engine(Settings(database_url=new))
    assert query(engine, f"SET LOCAL ROLE spinscope_analyst; {articles}") == before
    assert wrong_rollups(engine) == {}
    engine.dispose()


def test_outlets_that_differ_in_an_apostrophe_become_one_and_lose_nothing(restored, url):
    engine = restored("0_2", url)
    first, second = (
        name
        for (name,) in query(
            engine, "SELECT DISTINCT outlet FROM articles WHERE outlet > '' ORDER BY 1 LIMIT 2"
        )
    )
    [(articles,)] = query(engine, "SELECT count(*) FROM articles WHERE outlet IN (:a, :b)", a=first, b=second)
    for old, new, domain, attributes in [
        (first, "L'Écho", "echo.example", '{"country": "Norland", "lean": "left"}'),
        (second, "L’Écho", "lecho.example", '{"country": "Norland", "lean": "right", "owner": "Voss"}'),
    ]:
        for change in (
            "INSERT INTO outlets VALUES (:new, :attributes)",
            "INSERT INTO outlet_spellings VALUES (outlet_key(:new), :new), (:domain, :new)",
            "UPDATE articles SET outlet = :new WHERE outlet = :old",
        ):
            query(engine, change, old=old, new=new, domain=domain, attributes=attributes)
    upgrade(engine)
    merged = {"country": "Norland", "lean": "left, right", "owner": "Voss"}
    assert query(engine, "SELECT * FROM outlets WHERE name LIKE '%Écho'") == [("L'Écho", merged)]
    found = query(engine, "SELECT outlet, count(*) FROM articles WHERE outlet LIKE '%Écho' GROUP BY 1")
    assert found == [("L'Écho", articles)]
    for written in ("L’Écho", "echo.example", "lecho.example"):
        assert query(engine, "SELECT outlet_name(:written)", written=written) == [("L'Écho",)]


def test_corrections_of_names_hold_and_can_be_undone(restored, url, bare_cli):
    engine = restored("0_2", url)
    named = "SELECT DISTINCT name FROM targets WHERE name ~ 'Ames|Reed|Chirper' ORDER BY 1"
    upgrade(engine)
    decide_names(engine)
    assert query(engine, named) == [("Chirper Inc.",), ("Coach Tom Reed",), ("Tom Reed",)]
    for _ in range(3):
        assert bare_cli("entities", "undo", "--database-url", url).status == 0
    assert query(engine, named) == [("Chirper",), ("Marta Ames",), ("Tom Reed",)]


def test_an_alert_knows_the_passages_that_it_told_of(restored, url):
    engine = restored("0_2", url)
    upgrade(engine)
    told = """
        SELECT count(*), count(*) FILTER (WHERE subject IN (
            SELECT passage_id::text FROM spans WHERE article_id = n.article_id
        )) FROM alert_notices n WHERE article_id IS NOT NULL
    """
    assert query(engine, told) == [(13, 13)]


def test_alerts_open_whole_and_their_unsent_messages_can_be_written(restored, url):
    engine = restored("0_2", url)
    upgrade(engine)
    with engine.begin() as connection:
        alerts = {alert.id: alert for alert in saved.every_alert(connection)}
        assert [
            saved.edit(connection, alert, saved.AlertEdit(name=alert.name)) for alert in alerts.values()
        ] == [*alerts.values()]
        unsent = [outbox.claim(connection, each, wait=True) for each in outbox.unsent(connection, now=True)]
    assert {alert.timing for alert in alerts.values()} == {"as it happens"}
    written = [
        as_text(message_of(engine, alerts[one.alert_id], one.notices, one.total), "") for one in unsent
    ]
    assert len(written) == 3 and any("Marta Quillon is a wrecker." in text for text in written)


def test_the_c_locale_is_refused_unless_the_release_accepted_it(cluster, restored, bare_cli):
    options = "TEMPLATE template0 LOCALE_PROVIDER libc LOCALE 'C'"
    url = cluster.server.url(cluster.create_database(options))
    assert "LOCALE 'C.UTF-8'" in bare_cli("migrate", "--database-url", url).refusal

    engine = restored("0_1", url)
    as_indexed_there = """
        UPDATE article_search SET terms = to_tsvector('english', text) FROM articles WHERE id = article_id
    """
    only_in_quotation_marks = "SELECT count(*) FROM search_articles('Élodie')"
    query(engine, as_indexed_there)
    assert query(engine, only_in_quotation_marks) == [(0,)]
    upgrade(engine)
    assert query(engine, only_in_quotation_marks) == [(1,)]


@pytest.mark.parametrize(
    ("token", "link"),
    [("SECRET+1", "herald.example/feed?id=7&token"), ("SECRET+0123456789", "news.example/a?t")],
)
def test_a_private_feeds_token_that_became_a_link_is_hidden(restored, url, token, link):
    engine, private = restored("0_2", url), f"https://{link}={token}"
    ((leaked, feed),) = query(
        engine,
        "SELECT article_id, feed_id FROM links JOIN link_feeds ON link_id = id WHERE article_id > '' LIMIT 1",
    )
    for change in (
        "DELETE FROM feed_logins WHERE feed_id = :feed",
        "INSERT INTO feed_logins (feed_id, url) VALUES (:feed, :source)",
        "UPDATE links SET url = :url, article_url = :login, fetch_url = :login WHERE article_id = :id",
        "UPDATE articles SET url = :login WHERE id = :id",
        "INSERT INTO failures (stage, url, reason) VALUES ('fetch', :url, 'could not read ' || :url)",
    ):
        login = f"https://login.example/?next=feed%3Ftoken%3D{token}"
        source = f"https://herald.example/feed?id=7&token={token}"
        query(engine, change, source=source, url=private, login=login, id=leaked, feed=feed)
    upgrade(engine)
    tables = query(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert [name for (name,) in tables if "SECRET" in str(query(engine, f"TABLE {name}"))] == ["feed_logins"]
    assert (private.replace(token, "***"),) in query(engine, "SELECT url FROM links")


def test_a_token_in_a_feeds_path_is_hidden_and_kept(restored, url):
    engine, path = restored("0_2", url), "https://paid.example/9f3a7c1e5b2d48c6a0/feed"
    query(
        engine,
        """
        INSERT INTO feeds (id, url, poll_url, title) OVERRIDING SYSTEM VALUE
        VALUES (901, :path, :path, :path), (902, :path || '?key=***', NULL, NULL),
            (903, 'https://paid.example/feed?key=***', NULL, 'paid.example/feed?key=9f3a');
        INSERT INTO feed_logins (feed_id, url) VALUES (902, :path || '?key=SECRET')
        """,
        path=path,
    )
    upgrade(engine)
    assert "9f3a" not in str(query(engine, "TABLE feeds"))
    kept = query(engine, "SELECT url, poll_url FROM feed_logins WHERE feed_id IN (901, 902) ORDER BY feed_id")
    assert kept == [(path, path), (f"{path}?key=SECRET", None)]


def test_a_chinese_text_of_0_2_is_found_by_its_words(restored, url):
    engine = restored("0_2", url)
    [(id,)] = query(engine, "SELECT min(id) FROM articles")
    query(
        engine,
        """
        UPDATE articles SET text = text || ' 港口今天重新开放' WHERE id = :id;
        UPDATE article_search SET terms = search_terms(text) FROM articles WHERE id = :id AND article_id = id
        """,
        id=id,
    )
    upgrade(engine)
    assert query(engine, "SELECT id FROM search_articles('开放')") == [(id,)]


def test_rights_by_default_open_no_secret_of_a_new_database(url):
    engine = open_engine(Settings(database_url=url))
    query(engine, "ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO pg_monitor")
    upgrade(engine)
    secrets = """
        SELECT has_table_privilege('pg_monitor', oid, 'SELECT') FROM pg_class
        WHERE obj_description(oid, 'pg_class') LIKE 'Secret%'
    """
    assert query(engine, secrets) == [(False,)] * 5
    engine.dispose()


def test_a_check_of_0_2_keeps_its_result_whatever_becomes_of_its_marks(restored, url):
    upgrade(engine := restored("0_2", url))
    with engine.begin() as connection:
        assert remove_mark(connection, 5)
        check, mark = checks.find_check(connection, 1), find_mark(connection, 6)
    assert (check.precision.right, check.precision.answered, check.next_number) == (1, 3, 4)
    # As release 0.2 gave it.
    assert list(vars(check.corrected_rate).values()) == pytest.approx([0.28867, 0.03091, 1.14868], abs=1e-5)
    assert all(span.text in span.sentence and span.outlet and span.dated_at for span in check.sample)
    assert mark.text in mark.sentence and mark.outlet == check.sample[1].outlet


def test_an_upgrade_that_deadlocks_with_a_reader_is_tried_again(restored, url):
    engine = restored("0_2", url)
    query(engine, f"ALTER DATABASE {engine.url.database} SET deadlock_timeout = '3s'")
    engine.dispose()
    waiting = "SELECT FROM pg_locks WHERE NOT granted AND locktype = 'relation'"
    with ThreadPoolExecutor(1) as thread:
        with engine.begin() as reader:
            reader.exec_driver_sql("SET LOCAL deadlock_timeout = '60s'; SELECT FROM outbox")
            upgrading = thread.submit(upgrade, engine)
            wait_for(lambda: query(engine, waiting), "the upgrade to wait")
            [(held,)] = query(
                engine,
                """
                SELECT min(relname) FROM pg_locks JOIN pg_class ON oid = relation
                WHERE granted AND mode = 'AccessExclusiveLock' AND relkind IN ('r', 'v')
                """,
            )
            reader.exec_driver_sql(f"SELECT FROM {held}")
        assert upgrading.result()
