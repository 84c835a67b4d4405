"""Runs the followers, the watches and delivery beside a consumer's own work."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sqlalchemy import Engine

from spinscope.alerts.delivery import deliver
from spinscope.alerts.settings import AlertSettings
from spinscope.core import metrics
from spinscope.core.service import Stopped, describe, is_outage, retry_outage
from spinscope.store import followers
from spinscope.store.alerts import outbox
from spinscope.store.alerts.watches import check_watches
from spinscope.store.phrases.rising import keep_lists

log = logging.getLogger(__name__)

_SECONDS_AFTER_ERROR = 30


@contextmanager
def following(settings: AlertSettings, engine: Engine, stop: threading.Event) -> Iterator[None]:
    """Follow while the block runs. Unless it was stopped, then catch up and try to send all that waits."""
    done = threading.Event()
    jobs = (
        ("follow", partial(followers.take_turns, engine, done), 1),
        ("watch", partial(_watch, settings, engine, done), 300),
        ("send", partial(deliver, settings, engine, done), 2),
        ("measure", partial(set_gauges, engine), 15),
    )
    threads = [threading.Thread(target=_repeat, args=(*job, done), name=job[0], daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()
    if not stop.is_set():
        with suppress(Stopped):
            retry_outage(lambda: _finish(settings, engine, stop), "follow the changes", stop)


def set_gauges(engine: Engine) -> None:
    with engine.connect() as connection:
        state = outbox.read_monitoring(connection)
    for follower in state.followers:
        metrics.FOLLOWER_LAG.labels(follower.name).set(follower.behind)
        metrics.FOLLOWER_STUCK.labels(follower.name).set(bool(follower.error))
    metrics.ALERTS_FAILING.set(len(state.failing))


def _finish(settings: AlertSettings, engine: Engine, stop: threading.Event) -> None:
    try:
        _watch(settings, engine, stop)
    finally:
        deliver(settings, engine, stop, now=True)


def _watch(settings: AlertSettings, engine: Engine, stop: threading.Event) -> None:
    try:
        # A phrase whose earlier uses are still in the log would seem new.
        followers.catch_up(engine, stop)
    except followers.StuckError:
        # Rates and silences need no follower.
        _check(settings, engine)
        raise
    if not stop.is_set():
        _check(settings, engine)


def _check(settings: AlertSettings, engine: Engine) -> None:
    with engine.begin() as connection:
        check_watches(connection, settings.alert_hour)
        outbox.forget_old(connection)
    with engine.begin() as connection:
        keep_lists(connection)


def _repeat(name: str, job: Callable[[], bool | None], seconds: int, done: threading.Event) -> None:
    """Run the job every so many seconds, or at once if it says that it has more to do.

    Its failure must not stop articles from being stored.
    """
    pause = 1
    while not done.wait(pause):
        try:
            pause = 0 if job() else seconds
        except Exception as error:
            # The consumer itself reports an outage.
            pause = 2 if is_outage(error) else _SECONDS_AFTER_ERROR
            if not is_outage(error):
                log.exception("Can't %s; trying again in %d s. %s", name, pause, describe(error))
