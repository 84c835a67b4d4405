import json
import logging
import os
import signal
import threading

import httpx
import psycopg2
import pytest

from spinscope.core.errors import UserError
from spinscope.core.logs import JsonFormatter, TextFormatter, keep_secret
from spinscope.core.service import (
    HEALTH,
    Health,
    HealthSettings,
    Stopped,
    Unavailable,
    is_outage,
    retry_after,
    retry_delays,
    retry_outage,
    serve_health,
    stop_on_signals,
)
from spinscope.queue.kafka.broker import free_port


def record(message, **extra):
    return logging.makeLogRecord({"msg": message, "levelname": "INFO", "name": "spinscope", **extra})


def test_a_json_log_is_one_line_with_fields_and_no_password():
    keep_secret('tide"pool')
    text = 'postgresql://desk:p@ss@db/news\npassword=marram and tide"pool'
    line = JsonFormatter().format(record(text, lag=3, url="https://a:hidden@b.example/"))
    fields = json.loads(line)
    assert "\n" not in line
    assert fields["message"] == "postgresql://desk:***@db/news\npassword=*** and ***"
    assert (fields["lag"], fields["url"]) == (3, "https://a:***@b.example/")


def test_a_plain_log_cannot_drive_the_terminal():
    assert "\x1b" not in TextFormatter().format(record("title \x1b[2J"))


def test_delays_grow_to_a_limit():
    delays = retry_delays()
    assert all(limit / 2 <= next(delays) <= limit for limit in (0.25, 0.5, 1, 2, 4, 8, 10, 10, 10))


def test_an_outage_is_waited_out_logged_and_shown_as_not_ready(caplog):
    seen = []

    def flaky():
        seen.append("can't dock" in HEALTH.why_not_ready())
        if len(seen) < 3:
            raise Unavailable("fog")
        return "docked"

    assert retry_outage(flaky, "dock", threading.Event()) == "docked"
    assert seen == [False, True, True]
    assert "can't dock" not in HEALTH.why_not_ready()
    assert "Can't dock" in caplog.text and "fog" in caplog.text


@pytest.mark.parametrize(("error", "raised"), [(Unavailable("fog"), Stopped), (UserError("no"), UserError)])
def test_a_stop_or_a_lasting_error_ends_the_wait(error, raised):
    def failing():
        raise error

    stop = threading.Event()
    stop.set()
    with pytest.raises(raised):
        retry_outage(failing, "dock", stop)


def test_a_lost_connection_is_an_outage_even_if_sqlalchemy_did_not_wrap_it():
    assert is_outage(psycopg2.DatabaseError("server closed the connection unexpectedly"))
    assert not is_outage(psycopg2.OperationalError('password authentication failed for user "desk"'))
    assert not is_outage(psycopg2.ProgrammingError("can't adapt type"))


def test_a_stuck_loop_is_not_live_unless_an_outage_holds_it():
    health = Health()
    assert (health.why_not_live(), health.why_not_ready()) == ([], ["starting"])
    health.beat("the consumer", within=-1)
    assert health.why_not_live() == ["the consumer is stuck"]
    health.blocked("dock")
    assert health.why_not_live() == []


def test_probes_and_metrics_are_served():
    port = free_port()
    with serve_health(HealthSettings(metrics_port=port)), httpx.Client(trust_env=False) as client:
        HEALTH.blocked("dock")
        try:
            replies = {
                path: client.get(f"http://127.0.0.1:{port}/{path}")
                for path in ("healthz", "readyz", "metrics")
            }
        finally:
            HEALTH.unblocked("dock")
        with pytest.raises(UserError, match="in use"), serve_health(HealthSettings(metrics_port=port)):
            pass
    assert [reply.status_code for reply in replies.values()] == [200, 503, 200]
    assert "spinscope_queue_lag" in replies["metrics"].text


def test_sigterm_sets_the_event_and_the_handler_is_put_back():
    before = signal.getsignal(signal.SIGTERM)
    with stop_on_signals() as stop:
        os.kill(os.getpid(), signal.SIGTERM)
        assert stop.wait(30)
    assert signal.getsignal(signal.SIGTERM) is before


def test_retry_after_gives_seconds_or_a_date():
    asked = ["120", "1.5", "9" * 400, "Fri, 31 Dec 9999 23:59:59 GMT", "Sun Nov  6 08:49:37 1994"]
    assert list(map(retry_after, asked)) == [120, 1.5, 86_400, 86_400, 0]
    assert set(map(retry_after, ["", "soon", "-5", "nan", "Fri, 99 Dec 2026 23:59:59 GMT"])) == {None}
