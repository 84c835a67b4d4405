"""Every message goes to this test's own mail server or receiver on loopback."""

import json
import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import lxml.html
import pytest

from spinscope.alerts.delivery import deliver
from spinscope.alerts.settings import AlertSettings
from spinscope.store.alerts import outbox, saved
from tests.support.followers import follow, marking, save_alert
from tests.support.postgres import query
from tests.support.receivers import PASSWORD, SECRET

DESK = "desk@example.org"
MARKUP = (
    "<!channel> <b>@here</b> *bold* [see](http://x.example) &amp; `code` \x1b[2J\r\nBcc: thief@example.org"
)


def deliver_all(engine, **settings):
    deliver(AlertSettings(**settings), engine, threading.Event(), now=True)


def errors(engine):
    return [
        error
        for (error,) in query(engine, "SELECT last_error FROM outbox WHERE sent_at IS NULL ORDER BY email")
    ]


@pytest.mark.parametrize("mail_server", ["starttls", "tls"], indirect=True)
def test_an_alert_goes_by_mail_and_webhook_with_links_to_its_passages(engine, mail_server, webhook):
    save_alert(engine, "Wörter", emails=[f"{DESK}; two@example.org"], webhook=webhook.url)
    follow(engine, marking("a", "Her cronies met. It was shameful.", "cronies", "shameful"))
    deliver_all(engine, page_url="https://spin.example/")
    deliver_all(engine)
    assert sorted(mail.recipients for mail in mail_server.mails) == [[DESK], ["two@example.org"]]
    mail, [(_, chat)] = mail_server.mails[0], webhook.posts
    assert mail["Subject"] == "spinscope: 2 new passages for Wörter"
    for text in (chat, *(mail.get_body([kind]).get_content() for kind in ("plain", "html"))):
        assert "Her cronies met." in text and "https://spin.example/articles/a?at=4#at-4" in text


def test_article_text_stays_text(engine, mail_server, webhook):
    save_alert(engine, "=?utf-8?q?x=0D=0ABcc:_thief@example.org?=", emails=[DESK], webhook=webhook.url)
    follow(engine, marking("a", f"{MARKUP}.", MARKUP, title=MARKUP, outlet=MARKUP))
    deliver_all(engine)
    [mail], [(_, chat)] = mail_server.mails, webhook.posts
    assert (mail.recipients, mail["Bcc"], "\n" in mail["Subject"]) == ([DESK], None, False)
    assert "\x1b" not in mail.get_body(["plain"]).get_content()
    page = lxml.html.fromstring(mail.get_body(["html"]).get_content())
    assert "<!channel> <b>@here</b>" in page.text_content() and len(page.cssselect("a, b")) == 3
    assert [mark for mark in ("<", "@", "*bold*", "](", "`", "http://x", "x.example") if mark in chat] == []
    assert "＜!channel＞" in chat and "&amp;\u200bamp;" in chat


def test_an_outage_delays_a_message_and_shows_in_status(engine, cli, mail_server, webhook):
    save_alert(engine, emails=[DESK], webhook=webhook.url)
    mail_server.stop()
    webhook.status = 503
    for id in "ab":
        follow(engine, marking(id, "Her cronies met.", "cronies"))
        deliver_all(engine)
    assert len(webhook.requests) == 2
    shown = cli("status").out
    assert "4 messages unsent" in shown and "'Watch' FAILS: can't" in shown

    mail_server.start()
    webhook.status = 200
    deliver(AlertSettings(), engine, threading.Event())
    assert (mail_server.mails, webhook.posts) == ([], [])
    query(engine, "UPDATE outbox SET tried_at = tried_at - interval '2 minutes'")
    deliver(AlertSettings(), engine, threading.Event())
    assert (len(mail_server.mails), len(webhook.posts), errors(engine)) == (2, 2, [])
    assert "FAILS" not in cli("status").out


def test_messages_that_are_always_refused_do_not_block_a_later_one(engine, webhook):
    save_alert(engine, webhook=webhook.url)
    webhook.status, webhook.refuses = 503, "cronies"
    for id, word in zip("abc", ("cronies", "cronies", "shameful"), strict=True):
        follow(engine, marking(id, f"So {word}.", word))
        deliver_all(engine)
    webhook.status = 200
    query(engine, "UPDATE outbox SET tried_at = created_at")
    for _ in range(3):
        deliver_all(engine)
    assert ["shameful" in text for _, text in webhook.posts] == [True]
    assert errors(engine) == 2 * ["can't post to the webhook at 127.0.0.1: it answered HTTP 400"]
    tries = len(webhook.requests)
    follow(engine, marking("d", "So vile.", "vile"))
    for _ in range(2):
        deliver_all(engine)
    assert len(webhook.requests) == tries + 1


def test_mail_is_not_sent_to_an_unknown_server_or_with_a_wrong_login(engine, cli, mail_server, monkeypatch):
    save_alert(engine, emails=[DESK])
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine, smtp_host=None)
    assert "set SPINSCOPE_SMTP_HOST" in errors(engine)[0]
    with monkeypatch.context() as without:
        without.delenv("SSL_CERT_FILE")
        deliver_all(engine)
    assert "certificate verify failed" in errors(engine)[0]
    deliver_all(engine, smtp_password="wrong password")
    deliver_all(engine)
    assert "535" in errors(engine)[0] and mail_server.mails == []
    assert not cli("alerts", "test", "Watch").status
    deliver_all(engine)
    assert (len(mail_server.mails), errors(engine)) == (2, [])
    with pytest.raises(ValueError, match="only over TLS"):
        AlertSettings(smtp_security="none")


def test_a_webhook_follows_the_address_rules_and_no_redirect(engine, cli, webhook, monkeypatch):
    save_alert(engine, webhook=webhook.url.replace("//", "//bot:hunter2@"))
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine, allow_hosts="")
    assert "is a private address" in errors(engine)[0] and webhook.requests == []
    webhook.status = 307
    deliver_all(engine)
    [(path, headers)] = webhook.requests
    assert (path, headers["Authorization"]) == (f"/hooks/{SECRET}", "Basic Ym90Omh1bnRlcjI=")
    assert errors(engine) == ["can't post to the webhook at 127.0.0.1: it answered HTTP 307"]
    monkeypatch.delenv("SPINSCOPE_ALLOW_HOSTS")
    assert "is a private address" in cli("alerts", "add", "Other", "--webhook", webhook.url).refusal


def test_secrets_are_hidden_from_analysts_commands_and_logs(engine, cli, mail_server, webhook, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_LOG_LEVEL", "debug")
    webhook.status = 500
    ran = [cli("alerts", "add", "Watch", "--email", DESK, "--webhook", "-", stdin=f"{webhook.url}\n")]
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine)
    ran += [cli("alerts", "test", "watch"), cli("alerts", "list"), cli("status")]
    ran += [cli("alerts", "add", "Bad", option, f"ftp://x/{SECRET}") for option in ("--webhook", "--email")]
    assert [each.status for each in ran] == [0, 1, 0, 1, 1, 1]
    readable = "SELECT relname FROM pg_class WHERE has_table_privilege('spinscope_analyst', oid, 'SELECT')"
    tables = [
        name for (name,) in query(engine, f"{readable} AND relname ~ '^(alert|outbox)' AND relkind = 'r'")
    ]
    seen = repr([ran, [query(engine, f"TABLE {name}") for name in tables]])
    assert "outbox" in tables and "HTTP 500" in seen
    assert SECRET not in seen and PASSWORD not in seen


def test_alerts_are_added_listed_tested_and_removed(engine, cli, mail_server):
    follow(engine, marking("a", "Plain."))
    search = "http://127.0.0.1:8000/search?q=water&voice=&since=2026-01-01&outlet=HERALD.example&limit=5"
    assert not cli(
        "alerts", "add", "Water", "--search", search, "--technique", "Name calling", "--email", DESK
    ).status
    assert query(engine, "SELECT filters FROM alerts") == [
        ({"q": "water", "outlet": ["herald.example"], "technique": "name_calling"},)
    ]
    for arguments, cause in [
        (["WATER"], "already"),
        ([" "], "give the alert a name"),
        (["x", "--technique", "spin"], "is not a technique"),
        (["x", "--search", "colour=red"], "colour: is no filter"),
        (["x", "--search", "water tax"], "a search page's address"),
        (["x", "--outlet", "herold.example"], "herald.example"),
        (["x", "--kind", "phrase", "--voice", "own"], "can't be narrowed by voice"),
        (["x", "--until", "2030-01-01"], "can't be narrowed by until"),
        (["x", "--search", "group=country:Norland"], "country"),
        (["x", "--search", "event=12ab"], "there is no event"),
        (["x", "--email", "desk"], "must look like"),
    ]:
        assert cause in cli("alerts", "add", *arguments).refusal
    assert json.loads(cli("alerts", "list", "--format", "jsonl").out)["to"] == DESK
    assert not cli("alerts", "test", "1").status
    assert [mail["Subject"] for mail in mail_server.mails] == ["spinscope: a test of Water"]
    assert not cli("alerts", "remove", "water").status
    assert "there is no alert" in cli("alerts", "remove", "water").refusal


def test_a_refused_message_keeps_its_reason_and_waits_until_the_alert_is_mended(engine, cli, webhook):
    save_alert(engine, webhook=webhook.url)
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    webhook.status, webhook.answer = 404, f"no_service at /hooks/{SECRET}".encode()
    for _ in range(3):
        deliver_all(engine)
    [error] = errors(engine)
    assert len(webhook.requests) == 1 and "HTTP 404: no_service" in error and "T0SECRET" not in error
    webhook.status = 200
    assert not cli("alerts", "edit", "Watch", "--webhook", f"{webhook.url}2").status
    deliver_all(engine)
    assert (errors(engine), webhook.requests[-1][0]) == ([], f"/hooks/{SECRET}2")


@pytest.mark.parametrize("pause", ["600", format_datetime(datetime.now(UTC) + timedelta(hours=5))], ids=len)
def test_a_receiver_that_asks_for_a_pause_gets_it(engine, webhook, pause):
    save_alert(engine, webhook=webhook.url)
    webhook.status, webhook.headers = 429, {"Retry-After": pause}
    for id in "ab":
        follow(engine, marking(id, "Her cronies met.", "cronies"))
        deliver_all(engine)
        webhook.status = 200
    assert len(webhook.requests) == 1
    query(engine, "UPDATE outbox SET held_until = held_until - interval '6 hours'")
    deliver_all(engine)
    assert len(webhook.posts) == 2


def test_the_passages_of_a_sentence_arrive_together_and_each_once(engine, webhook):
    save_alert(engine, webhook=webhook.url)
    passages = ("Her cronies", "cronies", "vile", "shameful day", "shameful")
    follow(engine, marking("a", "Her cronies are vile. A shameful day.", *passages))
    deliver_all(engine)
    [(_, text)] = webhook.posts
    assert "3 new passages" in text and text.count("Her cronies are vile.") == 1 and text.count("•") == 2


def test_an_alert_is_edited_and_paused(engine, cli, mail_server):
    def edit(*arguments):
        assert not cli("alerts", "edit", "1", *arguments).status
        return query(engine, "SELECT name, filters, emails, schedule, paused FROM alerts WHERE id = 1")[0]

    save_alert(engine, emails=["old@example.org"], voice="own", phrase="cronies")
    save_alert(engine, "Other", phrase="nothing")
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine, smtp_host=None)
    edited = edit("--name", "New", "--email", DESK, "--clear", "voice", "--exact", "met", "--pause")
    assert edited == ("New", {"phrase": "cronies", "exact": "met"}, [DESK], "now", True)
    follow(engine, marking("b", "His cronies met.", "cronies"))
    edit("--resume")
    follow(engine, marking("c", "Our cronies met.", "cronies"))
    deliver_all(engine)
    assert [(mail.recipients, mail["Subject"]) for mail in mail_server.mails] == 2 * [
        ([DESK], "spinscope: 1 new passage for New")
    ]
    assert not any("His cronies" in mail.get_body(["plain"]).get_content() for mail in mail_server.mails)
    assert edit("--search", "q=water", "--schedule", "Daily", "--clear", "email")[1:4] == (
        {"q": "water"},
        [],
        "daily",
    )
    assert "already" in cli("alerts", "edit", "1", "--name", "OTHER").refusal
    assert "none of them" in cli("alerts", "edit", "1", "--clear", "colour").refusal


def test_a_corrected_address_gets_what_the_mistyped_one_did_not(engine, cli, mail_server):
    save_alert(engine, emails=["kept@example.org", "dsek@example.org", "gone@example.org"])
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine, smtp_host=None)
    assert not cli("alerts", "edit", "1", "--email", f"kept@example.org, {DESK}").status
    deliver_all(engine)
    assert sorted(mail.recipients for mail in mail_server.mails) == [[DESK], ["kept@example.org"]]


def test_a_failed_test_is_no_unsent_message_and_is_not_sent_later(engine, cli, mail_server):
    save_alert(engine, emails=[DESK])
    with engine.begin() as connection:
        outbox.add_test(connection, saved.find(connection, "Watch").id)
    deliver_all(engine, smtp_host=None)
    deliver_all(engine)
    assert mail_server.mails == [] and "no mail server is set" in errors(engine)[0]
    shown = cli("status").out
    assert "0 messages unsent" in shown and "FAILS" not in shown


def test_a_mail_server_without_tls_is_told_with_the_setting(engine, mail_server):
    mail_server.stop()
    mail_server._tls = {}
    mail_server.start()
    save_alert(engine, emails=[DESK])
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine)
    assert "not supported by server (check SPINSCOPE_SMTP_SECURITY" in errors(engine)[0]
