"""Colleagues' logins. Every request goes to this test's own server on loopback."""

import hashlib
import json
import re
import time

import httpx
import pytest
from argon2 import PasswordHasher
from itsdangerous import TimestampSigner
from sqlalchemy import create_engine
from sqlalchemy.exc import ProgrammingError

from spinscope.core.errors import UserError
from spinscope.queue.settings import QueueSettings
from spinscope.store import users
from spinscope.store.server.analysts import ROLE
from spinscope.store.server.connection import connect
from spinscope.web import server
from spinscope.web.guard import COOKIE
from tests.support.followers import save_alert
from tests.support.postgres import query
from tests.support.web import page, served, texts

PASSWORD = "a long enough password"
TOKEN = "correct-horse-battery"
BROWSER = {"Accept": "text/html"}


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(users, "_HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


def add_user(engine, name, role=None):
    with engine.begin() as connection:
        users.add(connection, name, PASSWORD, role)


def log_in(client, name, password=PASSWORD, **options):
    return client.post("/login", data={"name": name, "password": password}, **options)


def test_the_first_login_closes_the_page_and_removing_one_ends_its_session(client, cli):
    assert client.get("/feeds").status_code == 200
    password = cli("users", "add", "Ann@Desk.example", "--role", "Editor").out.strip()
    cli("users", "add", "ben")
    assert client.get("/api/spans").status_code == 401
    asked = client.get("/search?q=a+b%26c", headers=BROWSER).headers["location"]
    back = client.post(asked, data={"name": " ANN@desk.example", "password": password + " "})
    assert back.headers["location"] == "/search?q=a+b%26c"
    assert texts(page(client, "/feeds"), "#user") == ["ann@desk.example"]
    assert client.post("/api/pastes", json={"text": "Hers."}).status_code == 202

    listed = cli("users", "list", "--format", "jsonl").out
    rows = [
        (row["name"], row["role"], bool(row["logged_in_at"])) for row in map(json.loads, listed.splitlines())
    ]
    assert rows == [("ann@desk.example", "editor", True), ("ben", "viewer", False)]
    assert "argon" not in listed

    assert cli("users", "remove", "ann@desk.example").status == 0
    assert client.get("/feeds").status_code == 401
    cli("users", "add", "ann@desk.example", "--password-stdin", stdin=password + "\n")
    assert client.get("/feeds").status_code == 401


def test_revoking_the_last_login_does_not_open_the_page(client, settings, engine, cli):
    add_user(engine, "ben", "editor")
    log_in(client, "ben")
    assert "stays closed" in cli("users", "remove", "ben").err
    assert client.get("/feeds").status_code == client.post("/feeds").status_code == 401
    assert "nobody has the login" in cli("users", "remove", "ben").refusal
    with served(settings, engine) as restarted:
        assert restarted.get("/feeds").status_code == log_in(restarted, "ben").status_code == 401
        again = cli("users", "add", "ben")
        assert "as a viewer" in again.err and log_in(restarted, "ben", again.out).status_code == 303


def test_removing_a_login_names_what_still_goes_out(engine, cli):
    add_user(engine, "ann")
    add_user(engine, "ben")
    save_alert(engine, "Page only")
    assert "alert" not in cli("users", "remove", "ann").err.lower()
    save_alert(engine, "Tax", emails=["b.orr@desk.example"], webhook="https://chat.example/hooks/secret")
    said = cli("users", "remove", "ben").err
    assert "'Tax' goes to b.orr@desk.example and a webhook at chat.example." in said
    assert "Page only" not in said and "secret" not in said


def test_a_new_password_keeps_the_role_and_ends_the_sessions(client, engine, cli):
    add_user(engine, "ann", "editor")
    log_in(client, "ann")
    again = cli("users", "add", "ann")
    assert "as an editor" in again.err
    assert client.get("/feeds").status_code == log_in(client, "ann").status_code == 401
    assert log_in(client, "ann", again.out).status_code == 303


def test_mistakes_in_the_commands_are_named(cli):
    assert "one word" in cli("users", "add", "Ann Lee").refusal
    assert "12 to 200" in cli("users", "add", "ann", "--password-stdin", stdin="short\n").refusal
    assert "nobody has the login ann" in cli("users", "remove", "ann").refusal


def test_a_viewer_can_change_nothing_by_any_route(client, engine, story):
    add_user(engine, "ben")
    log_in(client, "ben")
    changes = {
        (method, re.sub(r"\{\w+\}", "1", route.path))
        for module in server.PAGES
        for route in module.routes.routes
        for method in route.methods - {"GET"}
    } - {("POST", "/login"), ("POST", "/logout")}
    assert changes > {("POST", "/feeds"), ("POST", "/marks"), ("DELETE", "/api/alerts/1"), ("POST", "/paste")}
    for method, path in changes:
        refused = client.request(method, path)
        assert (refused.status_code, "a viewer" in refused.text) == (403, True), path
    for path in (
        "/",
        "/feeds",
        "/alerts",
        "/report",
        "/paste",
        "/articles/one",
        "/checks",
        "/check",
        "/marks",
    ):
        assert {form.action for form in page(client, path).cssselect("form[method=post]")} <= {"/logout"}, (
            path
        )

    client.cookies.clear()
    assert client.get("/search.atom", auth=("ben", PASSWORD)).status_code == 200
    assert client.post("/api/pastes", json={"text": "His."}, auth=("ben", PASSWORD)).status_code == 403
    for method, path in changes:
        assert client.request(method, path).status_code == 401, path


def test_the_token_works_beside_logins(settings, engine, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_TOKEN", TOKEN)
    add_user(engine, "ben")
    with served(settings, engine) as client:
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        assert client.post("/api/pastes", json={"text": "One."}, headers=bearer).status_code == 202
        assert client.post("/api/pastes", json={"text": "Two."}, auth=("ben", TOKEN)).status_code == 202
        assert log_in(client, "", TOKEN).status_code == 303
        assert client.post("/api/pastes", json={"text": "Three."}).status_code == 202
        cookies = client.cookies
        with monkeypatch.context() as later:
            later.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: time.time() + 31 * 86400)
            assert client.get("/feeds").status_code == 401
    for other in (TOKEN + "-2", ""):
        monkeypatch.setenv("SPINSCOPE_TOKEN", other)
        with served(settings, engine) as client:
            client.cookies = cookies
            assert client.get("/feeds").status_code == 401


def test_a_cookie_is_its_users_alone_and_ends_with_logging_out_or_age(client, engine):
    add_user(engine, "ann", "editor")
    add_user(engine, "ben")
    given = log_in(client, "ben", headers={"Origin": "https://spin.example", "Host": "spin.example"})
    assert {"HttpOnly", "SameSite=lax", "Secure"} <= set(given.headers["set-cookie"].split("; "))
    cookie = log_in(client, "ben").cookies[COOKIE]

    def status_with(value):
        return client.get("/feeds", headers={"Cookie": f"{COOKIE}={value}"}).status_code

    assert status_with(cookie) == 200
    for forged in (cookie[:-1], b"ann".hex(), "00.a.b", "ff", "x", "."):
        assert status_with(forged) == 401
    for days, status in ((31, 401), (29, 200)):
        query(engine, "UPDATE page_sessions SET started_at = now() - :days * interval '1 day'", days=days)
        assert status_with(cookie) == status
    assert client.post("/logout").headers["location"] == "/login"
    assert status_with(cookie) == 401


def test_another_site_can_neither_log_in_nor_post_nor_be_the_next_page(client, engine):
    add_user(engine, "ann", "editor")
    elsewhere = {"Origin": "https://other.example"}
    assert log_in(client, "ann", headers=elsewhere).status_code == 403
    for target in ("https://other.example", "//other.example", "/\\other.example", "other.example"):
        assert log_in(client, "ann", params={"next": target}).headers["location"] == "/"
    for path in ("/feeds", "/logout"):
        assert client.post(path, headers=elsewhere).status_code == 403


def test_guessing_is_stopped_without_locking_a_colleague_out(client, engine):
    add_user(engine, "ann")
    stranger = {"X-Forwarded-For": "192.0.2.7"}
    wrong = [log_in(client, "ann", f"guess {number}", headers=stranger) for number in range(5)]
    wrong += [client.get("/feeds", auth=("ann", f"guess {number}"), headers=stranger) for number in range(5)]
    assert {response.status_code for response in wrong} == {401}
    assert log_in(client, "ann", headers=stranger).status_code == 429
    assert client.get("/feeds", auth=("ann", PASSWORD), headers=stranger).status_code == 429
    assert client.get("/feeds", auth=("ann", PASSWORD)).status_code == 200
    query(engine, "UPDATE login_failures SET failed_at = failed_at - interval '16 minutes'")
    assert log_in(client, "ann", headers=stranger).status_code == 303


@pytest.mark.parametrize(
    "spread", ["encode(sha256('ann'), 'hex'), 'place ' || n", "'name ' || n, '127.0.0.1'"]
)
def test_guesses_from_many_addresses_or_at_many_names_count_too(client, engine, spread):
    add_user(engine, "ann")
    query(engine, f"INSERT INTO login_failures SELECT {spread} FROM generate_series(1, 100) AS n")
    assert log_in(client, "ann").status_code == 429


def test_an_unknown_name_gets_the_same_answer_as_a_wrong_password(client, engine):
    add_user(engine, "ann")
    for name in ("ann", "nobody", "", "a\x00b", "é" * 5000):
        answer = log_in(client, name, "wrong \x00 é")
        assert (answer.status_code, "The name or the password is wrong" in answer.text) == (401, True)


def test_nothing_that_a_backup_holds_lets_anyone_in(client, engine):
    password = users.make_password()
    with engine.begin() as connection:
        users.add(connection, "ann", password)
    log_in(client, password, "ann")
    cookie = log_in(client, "ann", password).cookies[COOKIE]
    client.cookies.clear()
    tables = ("page_logins", "page_sessions", "login_failures")
    stored = [str(value) for table in tables for value in query(engine, f"TABLE {table}")[0]]
    assert not any(secret in value for value in stored for secret in (password, cookie))
    for value in stored:
        signed = TimestampSigner(value, salt=COOKIE, digest_method=hashlib.sha256).sign(b"ann".hex())
        for tried in (value, signed.decode()):
            assert client.get("/feeds", headers={"Cookie": f"{COOKIE}={tried}"}).status_code == 401
    assert client.get("/feeds", headers={"Cookie": f"{COOKIE}={cookie}"}).status_code == 200


def test_analysts_read_neither_logins_nor_sessions(engine):
    add_user(engine, "ann")
    assert query(engine, "SELECT left(password_hash, 10) FROM page_logins") == [("$argon2id$",)]
    assert query(engine, f"SET LOCAL ROLE {ROLE}; SELECT count(*) FROM feeds") == [(0,)]
    for table in ("page_logins", "page_sessions", "login_failures"):
        with pytest.raises(ProgrammingError, match="permission denied"):
            query(engine, f"SET LOCAL ROLE {ROLE}; TABLE {table}")


@pytest.mark.parametrize("role", [ROLE, "pg_read_all_data"])
def test_a_read_only_role_serves_the_page_to_those_with_the_token(settings, engine, story, monkeypatch, role):
    add_user(engine, "ann")
    reader = create_engine(engine.url, connect_args={"options": f"-c role={role}"})
    with pytest.raises(UserError, match="can't use the logins, so set"), served(settings, reader):
        pass
    monkeypatch.setenv("SPINSCOPE_TOKEN", TOKEN)
    with served(settings, reader) as client:
        assert client.get("/feeds", headers={"Cookie": f"{COOKIE}={b'ann'.hex()}"}).status_code == 401
        assert client.get("/feeds", auth=("ann", PASSWORD)).status_code == 401
        for path in ("/", "/feeds", "/alerts", "/articles/one"):
            assert client.get(path, auth=("any", TOKEN)).status_code == 200
    reader.dispose()


def test_with_only_a_token_a_browser_is_asked_again_however_often_it_is_wrong(settings, engine, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_TOKEN", TOKEN)
    with served(settings, engine) as client:
        assert {client.get("/", auth=("any", "wrong")).status_code for _ in range(12)} == {401}


def test_the_page_stays_closed_while_postgres_is_down(private_postgres):
    settings = QueueSettings(database_url=private_postgres.url)
    engine = connect(settings)
    add_user(engine, "ann")
    with served(settings, engine) as client:
        log_in(client, "ann")
        private_postgres.kill()
        assert client.get("/api").status_code == log_in(client, "ann").status_code == 503
        assert httpx.get(client.base_url.join("/api"), trust_env=False).status_code == 401
    engine.dispose()
