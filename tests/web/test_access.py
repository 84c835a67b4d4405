"""Who is let in. Every request goes to this test's own server on loopback."""

import pytest

from spinscope.core.errors import UserError
from spinscope.queue import queue_lag
from spinscope.queue.settings import QueueSettings
from spinscope.store.server.connection import connect
from spinscope.web.rendering import PARAMETERS
from spinscope.web.server import listen
from spinscope.web.settings import WebSettings
from tests.support.web import page, served

TOKEN = "correct-horse-battery"


def test_any_address_but_loopback_needs_a_token_or_a_login(cli):
    refusal = cli("serve", "--host", "0.0.0.0", "--port", "0").refusal
    assert "spinscope users add" in refusal and "set SPINSCOPE_TOKEN" in refusal
    with pytest.raises(ValueError, match="16 or more"):
        WebSettings(token="short")


def test_a_port_in_use_is_named():
    with (
        listen("127.0.0.1", 0) as first,
        pytest.raises(UserError, match="in use; change --port"),
    ):
        listen("127.0.0.1", first.getsockname()[1])


def test_with_a_token_only_probes_are_open(settings, engine, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_TOKEN", TOKEN + "\n")
    with served(settings, engine) as client:
        for path in PARAMETERS:
            assert client.get(path).status_code == 401, path
        for path in ("/", "/api/spans", "/search.atom", "/trend.csv", "/trend.svg", "/openapi.json"):
            assert client.get(path).status_code == 401
            assert client.get(path, auth=(TOKEN, "wrong")).status_code == 401
            assert client.get(path, headers={"Authorization": "Basic !"}).status_code == 401
            assert client.get(path, auth=("anyone", TOKEN)).status_code == 200
            named = {"Authorization": f"Bearer {TOKEN}", "Host": "spin.example"}
            assert client.get(path, headers=named).status_code == 200
        assert client.post("/api/pastes", json={"text": "x"}).status_code == 401
        # A browser adds the remembered password to another site's request by itself.
        forged = client.post("/paste", data={"content": "x"}, auth=("", TOKEN), headers={"Origin": "null"})
        assert forged.status_code == 403
        assert [client.get(path).text for path in ("/healthz", "/readyz")] == ["ok\n", "ok\n"]


def test_without_a_token_only_loopback_names_are_answered(client):
    for host in ("localhost:9", "LOCALHOST", "127.0.0.1", "[::1]:8000"):
        assert client.get("/", headers={"Host": host}).status_code == 200
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "[", ""):
        assert client.get("/api/spans", headers={"Host": host}).status_code in (400, 403)
    assert client.get("/api/spans", headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 403


def test_another_site_can_link_but_neither_read_nor_post(client, settings, engine):
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ):
        assert client.post("/paste", data={"content": "x"}, headers=headers).status_code == 403
        assert client.delete("/api/marks/1", headers=headers).status_code == 403
        assert client.get("/api/spans", headers=headers).status_code == 403
    followed = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.post("/paste", data={"content": "x"}, headers=followed).status_code == 403
    assert queue_lag(settings, engine) == 0

    response = client.get("/", headers=followed)
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]
    assert "access-control-allow-origin" not in response.headers
    own = {"Origin": str(client.base_url).rstrip("/")}
    assert client.post("/paste", data={"content": "x"}, headers=own).status_code == 303


def test_openapi_describes_each_route_and_its_filters(client):
    paths = client.get("/openapi.json").json()["paths"]
    names = {parameter["name"] for parameter in paths["/api/spans"]["get"]["parameters"]}
    assert {"cursor", "outlet", "tag", "technique", "entity", "since", "min_score", "voice"} <= names
    assert len(page(client, "/api").cssselect("dt")) == sum(map(len, paths.values())) >= 15


def test_the_pages_survive_an_outage_of_postgres(private_postgres):
    settings = QueueSettings(database_url=private_postgres.url)
    engine = connect(settings)
    with served(settings, engine) as client:
        private_postgres.kill()
        assert [client.get(path).status_code for path in ("/", "/readyz", "/healthz")] == [503, 503, 200]
        assert "\nMy text</textarea>" in client.post("/paste", data={"content": "My text"}).text
        private_postgres.start()
        assert client.get("/").status_code == 200
    engine.dispose()
