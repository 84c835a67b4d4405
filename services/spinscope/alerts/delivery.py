"""Empties the outbox, by mail or to webhooks.

A crash between the receiver's answer and the commit repeats that one message. No error holds a password, or
more of a webhook than its host.
"""

import logging
import re
import smtplib
import socket
import threading
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from importlib.metadata import version
from uuid import UUID

import httpx
from sqlalchemy import Engine

from spinscope.alerts.chats import chat_request
from spinscope.alerts.settings import AlertSettings
from spinscope.core.addresses import AddressRule, tls_context
from spinscope.core.errors import UserError
from spinscope.core.logs import redact
from spinscope.core.service import retry_after
from spinscope.core.terminal import plural
from spinscope.messages.message import ListItem, Message, Section, as_html, as_text, one_line
from spinscope.messages.report import report
from spinscope.store.alerts import outbox, saved
from spinscope.store.alerts.kinds import last_due, report_days
from spinscope.store.alerts.notices import Notice, by_sentence
from spinscope.store.alerts.outbox import NotSent
from spinscope.store.answers.filters import Selection, converted
from spinscope.store.answers.groupings import outside_studies

log = logging.getLogger(__name__)

_SECONDS = 20
_TLS_PORT = 465
_PASSING_STATUSES = (407, 408, 425, 429)
_LONGEST_REASON = 200


def deliver(settings: AlertSettings, engine: Engine, stop: threading.Event, *, now: bool = False) -> None:
    """Batch what has been noticed, and try each message whose turn has come or, with `now`, all."""
    with engine.begin() as connection:
        outbox.batch(connection, timedelta(seconds=settings.alert_pause), settings.alert_hour, now=now)
    with engine.connect() as connection:
        unsent, site = outbox.unsent(connection, now=now), settings.site or saved.page_url(connection)
    # A receiver that is down costs one wait in each round, however many messages it has.
    down: dict[tuple[int, str | None], NotSent] = {}
    # All who get a report get the same one.
    written: dict[tuple[int, int, tuple[Notice, ...]], Message] = {}
    failed: list[UUID] = []
    for waiting in unsent:
        if stop.is_set():
            return
        with engine.begin() as connection:
            queued = outbox.claim(connection, waiting, wait=now)
            if not queued or not (alert := saved.get(connection, queued.alert_id)):
                continue
            receiver, content = (alert.id, queued.email), (alert.id, queued.total, tuple(queued.notices))
            if not (problem := down.get(receiver)):
                address = saved.address_of(connection, alert, queued.email)
                try:
                    if content not in written:
                        written[content] = message_of(engine, alert, queued.notices, queued.total)
                    message = replace(written[content], id=queued.id, written_at=queued.created_at)
                    send(settings, address, message, site)
                except Exception as error:
                    # Only our own errors are known to hold no secret.
                    reason = str(error) if isinstance(error, UserError) else type(error).__name__
                    problem = error if isinstance(error, NotSent) else NotSent(reason)
                    log.warning("A message of the alert '%s' was not sent: %s", alert.name, problem)
                    if not problem.refused:
                        down[receiver] = problem
                        failed.append(queued.id)
            outbox.record_attempt(connection, queued, problem)
    # A message that always fails for its content must not hold back the rest for good.
    if failed:
        with engine.begin() as connection:
            outbox.put_last(connection, failed)


def message_of(engine: Engine, alert: saved.Alert, notices: list[Notice], total: int) -> Message:
    """A message without notices is a test. The test of a report is the latest report."""
    path = f"/alerts/{alert.id}"
    if alert.kind == "report":
        since, until = report_days(alert.schedule, last_due(alert.schedule, 0, datetime.now(UTC)))
        if notices:
            since, until = map(date.fromisoformat, notices[-1].subject.split("/"))
        with engine.connect().execution_options(isolation_level="REPEATABLE READ") as connection:
            selection = converted(alert.filters, Selection, since=since, until=until)
            return report(connection, outside_studies(connection, selection))
    if not notices:
        detail = "The alert's messages will arrive like this one."
        entry = ListItem("This is a test", path, detail, alert.watches)
        return Message(f"spinscope: a test of {alert.name}", [Section(entries=[entry])], path)
    count = plural(total, "new passage" if alert.kind == "search" else "notice")
    section = Section("", "", list(map(ListItem.of, by_sentence(notices))), total - len(notices), path)
    return Message(f"spinscope: {count} for {alert.name}", [section], path)


def send(settings: AlertSettings, address: str, message: Message, site: str) -> None:
    """Send the message to a webhook or an e-mail address, with links that lead to `site`."""
    (_post if "://" in address else _send_mail)(settings, address, message, site)


def _send_mail(settings: AlertSettings, address: str, message: Message, site: str) -> None:
    if not (host := settings.smtp_host):
        raise UserError("no mail server is set; set SPINSCOPE_SMTP_HOST where the consumers run")
    security = settings.smtp_security
    if security == "auto":
        security = "tls" if settings.smtp_port == _TLS_PORT else "starttls"
    try:
        tls = tls_context()
        if security == "tls":
            server: smtplib.SMTP = smtplib.SMTP_SSL(host, settings.smtp_port, timeout=_SECONDS, context=tls)
        else:
            server = smtplib.SMTP(host, settings.smtp_port, timeout=_SECONDS)
        with closing(server):
            if security == "starttls":
                server.starttls(context=tls)
            if settings.smtp_user and settings.smtp_password:
                server.login(settings.smtp_user, settings.smtp_password.get_secret_value())
            mail = _mail(settings, address, message, site)
            # send_message would put ">" before a line that starts with "From".
            server.sendmail(mail["From"].addresses[0].addr_spec, address, mail.as_bytes(policy=SMTP))
            # The mail has been accepted, so an error at the goodbye must not have it sent again.
            with suppress(OSError):
                server.quit()
    except UnicodeError:
        raise UserError(f"can't mail {address}: the server's name and the login must be ASCII") from None
    except OSError as error:
        code, reason = _mail_problem(error)
        raise NotSent(f"can't mail {address} through {host}: {reason}", refused=code >= 500) from None


def _mail(settings: AlertSettings, address: str, message: Message, site: str) -> EmailMessage:
    mail = EmailMessage()
    mail["From"] = settings.smtp_from or settings.smtp_user
    mail["To"] = address
    # The library would decode what looks like an encoded word, line breaks and all.
    mail["Subject"] = one_line(message.subject, 200).replace("=?", "= ?")
    mail["Date"] = format_datetime(message.written_at)
    mail["Message-ID"] = f"<{message.id}@{mail['From'].addresses[0].domain}>"
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(as_text(message, site), cte="quoted-printable")
    mail.add_alternative(as_html(message, site), subtype="html", cte="quoted-printable")
    return mail


def _mail_problem(error: OSError) -> tuple[int, str]:
    """The server's code, if it answered, and the reason."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [refusal] = error.recipients.values()
        error = smtplib.SMTPResponseException(*refusal)
    if isinstance(error, smtplib.SMTPNotSupportedError):
        return 0, f"{str(error).rstrip('.')} (check SPINSCOPE_SMTP_SECURITY and SPINSCOPE_SMTP_USER)"
    if not isinstance(error, smtplib.SMTPResponseException):
        return 0, redact(one_line(str(error), _LONGEST_REASON))
    answer = error.smtp_error
    said = answer.decode(errors="replace") if isinstance(answer, bytes) else answer
    return error.smtp_code, one_line(redact(f"{error.smtp_code} {said}"), _LONGEST_REASON)


def _post(settings: AlertSettings, address: str, message: Message, site: str) -> None:
    try:
        url, body = chat_request(httpx.URL(address), message, site)
        request = httpx.Request(
            "POST",
            url,
            json=body,
            headers={"Idempotency-Key": str(message.id), "User-Agent": f"spinscope/{version('spinscope')}"},
            extensions={"timeout": httpx.Timeout(_SECONDS).as_dict()},
        )
    except (httpx.InvalidURL, UnicodeError):
        raise NotSent("the webhook's address is not valid", refused=True) from None
    if url.userinfo:
        next(httpx.BasicAuth(url.username, url.password).auth_flow(request))
    problem = "its name is unknown"
    with suppress(socket.gaierror):
        for route in AddressRule.parse(settings.allow_hosts).routes(request):
            try:
                # An httpx.Client would log the address.
                with httpx.HTTPTransport(proxy=route.proxy, verify=tls_context()) as transport:
                    return _raise_unless_accepted(transport.handle_request(route.request), url)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                problem = f"no connection ({error})"
            except httpx.TransportError as error:
                problem = f"no answer ({type(error).__name__})"
                break
    raise NotSent(f"can't post to the webhook at {url.host}: {problem}")


def _raise_unless_accepted(response: httpx.Response, url: httpx.URL) -> None:
    if response.is_success:
        return
    status, pause = response.status_code, retry_after(response.headers.get("retry-after", ""))
    said = next(response.iter_raw(), b"")[:2000].decode(errors="replace")
    # An answer may repeat the address, in any encoding.
    address = f"{url.path} {url.params}"
    secrets = {*re.findall(r"[\w-]{6,}", address), *re.findall(r"[^\W_]{6,}", address), url.password} - {""}
    for secret in sorted(secrets, key=len, reverse=True):
        said = said.replace(secret, "…")
    reason = f"it answered HTTP {status}" + (f": {one_line(said, _LONGEST_REASON)}" if said.strip() else "")
    raise NotSent(
        f"can't post to the webhook at {url.host}: {reason}",
        refused=status < 500 and status not in _PASSING_STATUSES and pause is None,
        wait=None if pause is None else timedelta(seconds=pause),
    )
