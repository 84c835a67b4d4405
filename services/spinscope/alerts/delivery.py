"""Empties the outbox, by mail or to webhooks.

A crash between the receiver's answer and the commit repeats that one message. No error holds a password, or
more of a webhook than its host.
"""

import logging
import smtplib
import socket
import ssl
import threading
from contextlib import closing, suppress
from datetime import timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from importlib.metadata import version
from uuid import UUID

import httpx
from sqlalchemy import Engine

from spinscope.alerts.letters import Letter, Section, as_chat, as_html, as_text, one_line
from spinscope.alerts.settings import AlertSettings
from spinscope.core.addresses import AddressRule
from spinscope.core.errors import UserError
from spinscope.core.service.logs import redact
from spinscope.core.terminal import plural
from spinscope.store.alerts import outbox, saved
from spinscope.store.alerts.notices import Notice

log = logging.getLogger(__name__)

_SECONDS = 20
_TLS_PORT = 465


def deliver(settings: AlertSettings, engine: Engine, stop: threading.Event, *, now: bool = False) -> None:
    """Batch what has been noticed, and try each message whose turn has come or, with `now`, all."""
    with engine.begin() as connection:
        outbox.batch(connection, timedelta(seconds=settings.alert_pause), now=now)
    with engine.connect() as connection:
        unsent = outbox.unsent(connection, now=now)
    # A receiver that is down costs one wait in each round, however many messages it has.
    errors: dict[tuple[int, str | None], str] = {}
    failed: list[UUID] = []
    for waiting in unsent:
        if stop.is_set():
            return
        with engine.begin() as connection:
            message = outbox.claim(connection, waiting, wait=now)
            if not message or not (alert := saved.get(connection, message.alert_id)):
                continue
            receiver = (alert.id, message.email)
            if receiver not in errors:
                address = saved.address_of(connection, alert, message.email)
                try:
                    send(settings, address, _letter(alert, message))
                except Exception as error:
                    # Only our own errors are known to hold no secret.
                    errors[receiver] = str(error) if isinstance(error, UserError) else type(error).__name__
                    failed.append(message.id)
                    log.warning("The alert '%s' will be sent later: %s", alert.name, errors[receiver])
            outbox.record_attempt(connection, message, errors.get(receiver))
    # A message that is refused for its content, as by a spam filter, must not hold back the rest for good.
    if failed:
        with engine.begin() as connection:
            outbox.put_last(connection, failed)


def trial_letter(alert: saved.Alert) -> Letter:
    notice = Notice("", "This is a test", "The alert's messages will arrive like this one.", "", "/alerts")
    return Letter(f"spinscope: a test of {alert.name}", [Section("", [notice])])


def _letter(alert: saved.Alert, message: outbox.Message) -> Letter:
    count = (
        plural(message.total, "new passage") if alert.kind == "search" else plural(message.total, "notice")
    )
    section = Section("", message.notices, message.total - len(message.notices), f"/alerts/{alert.id}")
    return Letter(f"spinscope: {count} for {alert.name}", [section], message.id, message.created_at)


def send(settings: AlertSettings, address: str, letter: Letter) -> None:
    """To a webhook's address, or an e-mail address."""
    (_post if "://" in address else _send_mail)(settings, address, letter)


def _send_mail(settings: AlertSettings, address: str, letter: Letter) -> None:
    if not (host := settings.smtp_host):
        raise UserError("no mail server is set; set SPINSCOPE_SMTP_HOST where the consumers run")
    security = settings.smtp_security
    if security == "auto":
        security = "tls" if settings.smtp_port == _TLS_PORT else "starttls"
    try:
        tls = ssl.create_default_context()
        if security == "tls":
            server: smtplib.SMTP = smtplib.SMTP_SSL(host, settings.smtp_port, timeout=_SECONDS, context=tls)
        else:
            server = smtplib.SMTP(host, settings.smtp_port, timeout=_SECONDS)
        with closing(server):
            if security == "starttls":
                server.starttls(context=tls)
            if settings.smtp_user and settings.smtp_password:
                server.login(settings.smtp_user, settings.smtp_password.get_secret_value())
            server.send_message(_mail(settings, address, letter))
            # It has been accepted, and a rude goodbye must not have it sent again.
            with suppress(OSError):
                server.quit()
    except UnicodeError:
        raise UserError(f"can't mail {address}: the server's name and the login must be ASCII") from None
    except OSError as error:
        raise UserError(f"can't mail {address} through {host}: {_mail_problem(error)}") from None


def _post(settings: AlertSettings, url: str, letter: Letter) -> None:
    try:
        request = httpx.Request(
            "POST",
            url,
            json={"text": as_chat(letter, settings.page_url)},
            headers={"Idempotency-Key": str(letter.id), "User-Agent": f"spinscope/{version('spinscope')}"},
            extensions={"timeout": httpx.Timeout(_SECONDS).as_dict()},
        )
    except (httpx.InvalidURL, UnicodeError):
        raise UserError("the webhook's address is not valid") from None
    if request.url.userinfo:
        next(httpx.BasicAuth(request.url.username, request.url.password).auth_flow(request))
    problem = "its name is unknown"
    with suppress(socket.gaierror):
        for route in AddressRule.parse(settings.allow_hosts).routes(request):
            try:
                # Not a client, which would log the address. The answer's body is left unread.
                with httpx.HTTPTransport(proxy=route.proxy) as transport:
                    status = transport.handle_request(route.request).status_code
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                problem = f"no connection ({error})"
                continue
            except httpx.TransportError as error:
                problem = f"no answer ({type(error).__name__})"
            else:
                if httpx.codes.is_success(status):
                    return
                problem = f"it answered HTTP {status}"
            break
    raise UserError(f"can't post to the webhook at {request.url.host}: {problem}")


def _mail(settings: AlertSettings, address: str, letter: Letter) -> EmailMessage:
    mail = EmailMessage()
    mail["From"] = settings.smtp_from or settings.smtp_user
    mail["To"] = address
    # The library would decode what looks like an encoded word, line breaks and all.
    mail["Subject"] = one_line(letter.subject, 200).replace("=?", "= ?")
    mail["Date"] = format_datetime(letter.written_at)
    mail["Message-ID"] = f"<{letter.id}@{mail['From'].addresses[0].domain}>"
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(as_text(letter, settings.page_url), cte="quoted-printable")
    mail.add_alternative(as_html(letter, settings.page_url), subtype="html", cte="quoted-printable")
    return mail


def _mail_problem(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, answer)] = error.recipients.values()
        error = smtplib.SMTPResponseException(code, answer)
    if isinstance(error, smtplib.SMTPResponseException):
        said = error.smtp_error
        return redact(
            one_line(
                f"{error.smtp_code} {said.decode(errors='replace') if isinstance(said, bytes) else said}"
            )
        )
    return redact(one_line(str(error)))
