import threading
from collections import defaultdict
from datetime import timedelta

import pytest

from spinscope.alerts.service import following
from spinscope.alerts.settings import AlertSettings
from spinscope.store.alerts import outbox
from tests.support.followers import follow, marking, save_alert
from tests.support.postgres import query
from tests.support.receivers import SECRET, webhook_receiver
from tests.support.web import page, texts

MARKUP = "<script>alert(1)</script>"


def test_an_alert_is_saved_from_a_search_and_never_shows_its_webhook(client, engine, monkeypatch):
    [save] = page(client, "/search", phrase="cronies", until="2026-03-10").cssselect("a[href^='/alerts/new']")
    [filled] = page(client, save.get("href")).cssselect("#alert")
    action, form = filled.action, dict(filled.form_values())
    form |= {"name": MARKUP, "emails": "desk@example.org", "webhook": f"http://127.0.0.1:9/{SECRET}"}
    refused = client.post(action, data=form)
    assert (refused.status_code, "is a private address" in refused.text) == (422, True)
    assert "desk@example.org" in refused.text and SECRET not in refused.text

    monkeypatch.setattr("spinscope.store.alerts.saved.check_webhook", lambda *_: None)
    path = client.post(action, data=form).headers["location"]
    follow(engine, marking("a", "Her cronies are shameful.", "cronies", "shameful"))
    shown = page(client, path)
    assert texts(shown, "h1, #notices b") == [MARKUP, "Loaded language: “cronies”"]
    assert "a webhook at 127.0.0.1" in texts(shown, "#delivery")[0]
    assert SECRET not in client.get(path).text + client.get("/alerts").text
    client.post(f"{path}/remove")
    assert (client.get(path).status_code, query(engine, "TABLE alert_webhooks")) == (404, [])


def test_the_api_saves_alerts_and_never_gives_a_webhook_back(client, engine, monkeypatch):
    new = {"name": "Cronies", "filters": {"phrase": "cronies"}, "webhook": f"http://127.0.0.1:9/{SECRET}"}
    answers = [client.post("/api/alerts", json=each) for each in (new, new | {"filters": {"colour": "red"}})]
    monkeypatch.setattr("spinscope.store.alerts.saved.check_webhook", lambda *_: None)
    answers += [client.post("/api/alerts", json=new), client.get("/api/alerts")]
    assert [answer.status_code for answer in answers] == [422, 422, 201, 200]
    assert not any(SECRET in answer.text for answer in answers)
    [listed] = answers[-1].json()
    assert (listed["alert"]["webhook_host"], listed["delivery"]["unsent"]) == ("127.0.0.1", 0)

    path = f"/api/alerts/{listed['alert']['id']}"
    follow(engine, marking("a", "Her cronies are shameful.", "cronies", "shameful"))
    [noticed] = client.get(f"{path}/notices").json()["items"]
    assert noticed["notice"].items() >= {"title": "Loaded language: “cronies”", "article_id": "a"}.items()
    assert [client.delete(path).status_code for _ in range(2)] == [204, 404]


def submit(client, path, **changes):
    """The alert's form as the page fills it, with these changes."""
    [form] = page(client, path).cssselect("#alert")
    values = defaultdict(list)
    for name, value in form.form_values():
        values[name].append(value)
    return page(client, client.post(form.action, data=values | changes).headers["location"])


def test_an_alert_is_edited_and_paused_and_keeps_what_was_not_touched(client, engine):
    follow(engine, marking("a", "Plain."))
    kept = {"opinion": False, "min_score": 0.5, "phrase": ["one", "two"], "outlet": ["herald.example"]}
    save_alert(engine, webhook="https://chat.example/hook", **kept)
    shown = submit(client, "/alerts/1/edit", entity="Jane Roe", exact="the Roe plan", schedule="daily")
    assert "No article has named “Jane Roe” yet" in texts(shown, ".unseen")[0]
    assert "a webhook at chat.example, once a day" in texts(shown, "#delivery")[0]
    [(filters,)] = query(engine, "SELECT filters FROM alerts")
    assert filters.items() > (kept | {"exact": "the Roe plan"}).items()
    submit(client, "/alerts/1/edit", remove_webhook="true")
    assert query(engine, "SELECT filters, webhook_host FROM alerts") == [(filters, None)]
    client.post("/alerts/1/pause", data={"paused": "true"})
    assert "is paused" in texts(page(client, "/alerts/1"), "#answer")[0]
    assert client.patch("/api/alerts/1", json={"paused": False}).json()["paused"] is False


def test_the_report_is_set_to_come_each_week_from_its_page(client, engine):
    follow(engine, marking("a", "Plain."))
    [link] = page(client, "/report", outlet="herald.example").cssselect("a[href^='/alerts/new']")
    submit(client, link.get("href"), name="Board", emails="board@example.org")
    assert query(engine, "SELECT kind, filters, schedule FROM alerts") == [
        ("report", {"outlet": ["herald.example"]}, "weekly")
    ]


def test_a_test_goes_the_real_way_and_links_lead_to_this_page_and_into_a_long_text(
    client, engine, monkeypatch
):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with webhook_receiver() as webhook:
        save_alert(engine, webhook=webhook.url)
        with following(AlertSettings(allow_hosts="127.0.0.1"), engine, threading.Event()):
            client.post("/alerts/1/test")
            follow(engine, marking("long", "Calm words here. " * 4000 + "Her cronies met.", "cronies"))
    assert texts(page(client, "/alerts/1"), ".test")[0].endswith("was accepted.")
    [(_, test), (_, news)] = webhook.posts
    [url] = [word for word in news.split() if word.startswith(str(client.base_url))]
    assert "a test of Watch" in test
    assert "cronies" in texts(page(client, url), f"#{url.partition('#')[2]}")[0]


def test_with_nothing_running_the_alerts_do_not_look_calm(client, engine):
    save_alert(engine)
    assert "News may be missed" in texts(page(client, "/alerts"), "#answer")[0]
    assert "Nothing is being analysed" in page(client, "/alerts/1").text_content()
    client.post("/alerts/1/remove")
    assert "No alerts are saved yet" in texts(page(client, "/alerts"), "#answer")[0]


@pytest.mark.parametrize("filters", [{}, {"voice": "own"}, {"voice": "quoted"}])
def test_a_report_offers_each_voice_once_and_keeps_its_own(client, engine, filters):
    save_alert(engine, kind="report", **filters)
    assert len(page(client, "/alerts/1/edit").cssselect("#voice option")) == 2
    of_a_speaker = page(client, "/alerts/new", kind="report", speaker="Tom Reed")
    assert of_a_speaker.cssselect("#name")[0].value == "Weekly report"
    assert texts(of_a_speaker, "#voice option[selected]") == ["Only when quoting others"]
    assert bool(texts(submit(client, "/alerts/1/edit"), "#watches")) == bool(filters)
    assert query(engine, "SELECT filters FROM alerts") == [(filters,)]


def test_the_page_says_what_is_held_back_and_that_mail_is_untried(client, engine):
    save_alert(engine, emails=["desk@example.org"], webhook="https://chat.example/hook")
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    delivery, held, untried = texts(page(client, "/alerts/1"), "#delivery, #held-back, #untried")
    assert "desk@example.org and a webhook at chat.example" in delivery
    assert "will tell of 1 new passage." in held and "needs a mail server" in untried
    with engine.begin() as connection:
        outbox.batch(connection, timedelta(0), 6, now=True)
    for sent, left in [("email IS NULL", [untried]), ("true", [])]:
        query(engine, f"UPDATE outbox SET sent_at = now() WHERE {sent}")
        assert texts(page(client, "/alerts/1"), "#held-back, #untried") == left
