"""Every message goes to this test's own mail server or receiver on loopback."""

import json
import threading

import lxml.html
import pytest

from spinscope.alerts.delivery import deliver
from spinscope.alerts.settings import AlertSettings
from tests.support.followers import follow, marking, recently, save_alert, told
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
        assert "Her cronies met." in text and "https://spin.example/articles/a#at-4" in text


def test_article_text_stays_text(engine, mail_server, webhook):
    save_alert(engine, "=?utf-8?q?x=0D=0ABcc:_thief@example.org?=", emails=[DESK], webhook=webhook.url)
    follow(engine, marking("a", f"{MARKUP}.", MARKUP, title=MARKUP, outlet=MARKUP))
    deliver_all(engine)
    [mail], [(_, chat)] = mail_server.mails, webhook.posts
    assert (mail.recipients, mail["Bcc"], "\n" in mail["Subject"]) == ([DESK], None, False)
    assert "\x1b" not in mail.get_body(["plain"]).get_content()
    page = lxml.html.fromstring(mail.get_body(["html"]).get_content())
    assert "<!channel> <b>@here</b>" in page.text_content() and len(page.cssselect("a, b")) == 2
    assert [mark for mark in ("<", "@", "*bold*", "](", "`", "http://x", "x.example") if mark in chat] == []
    assert "&lt;!channel&gt;" in chat and "&amp;amp;" in chat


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


def test_mail_is_not_sent_to_an_unknown_server_or_with_a_wrong_login(engine, mail_server, monkeypatch):
    save_alert(engine, emails=[DESK])
    follow(engine, marking("a", "Her cronies met.", "cronies"))
    deliver_all(engine, smtp_password="wrong password")
    assert "535" in errors(engine)[0]
    deliver_all(engine, smtp_host=None)
    assert "set SPINSCOPE_SMTP_HOST" in errors(engine)[0]
    monkeypatch.delenv("SSL_CERT_FILE")
    deliver_all(engine)
    assert "certificate verify failed" in errors(engine)[0]
    assert mail_server.mails == []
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
    assert [each.status for each in ran] == [0, 1, 0, 0, 1, 1]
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


def test_the_digest_is_printed_or_sent(engine, cli, mail_server, webhook):
    says = [("It is a land grab.", "a land grab")]
    news = [told(id, "flood", recently(50), says=says, title="Flood \x1b[2J town") for id in "abc"]
    follow(engine, *news, told("d", "strike", recently(49), title="Strike"))
    query(engine, "INSERT INTO feeds (url, title, errors) VALUES ('https://a.example', 'Herald', 3)")
    week = cli("digest", "--week").out
    wanted = [
        "Flood [2J town",
        "3 articles by 3 outlets",
        "Strike",
        "CHANGES",
        "“land grab” is rising",
        "Herald is failing",
    ]
    assert [week.index(each) for each in wanted] == sorted(week.index(each) for each in wanted)
    assert "Strike" not in cli("digest").out
    sent = cli("digest", "--week", "--email", DESK, "--webhook", webhook.url)
    assert (sent.status, sent.out) == (0, "")
    assert mail_server.mails[0].get_body(["plain"]).get_content().replace("\r", "") == week
    assert "Strike" in webhook.posts[0][1]
