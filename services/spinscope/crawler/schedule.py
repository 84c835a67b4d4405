"""When to poll a feed again, and when to try a link again."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta

SHORTEST = timedelta(minutes=10)
LONGEST = timedelta(days=1)
FIRST_INTERVAL = timedelta(minutes=30)

# A blip, a deployment, then outages of growing length: seven tries over a day and a half.
RETRY_DELAYS = (
    timedelta(seconds=2),
    timedelta(minutes=5),
    timedelta(minutes=30),
    timedelta(hours=2),
    timedelta(hours=8),
    timedelta(days=1),
)
# A feed may list a story before its page is up, and a site may refuse the crawler for a while.
RECHECK_DELAYS = (timedelta(minutes=30), timedelta(days=1))


def next_interval(
    previous: timedelta | None, new_links: int, dates: Sequence[datetime], now: datetime
) -> timedelta:
    """About two polls for each new entry. `dates` are those of the entries that the feed lists."""
    recent = sorted((date for date in dates if date <= now), reverse=True)[:10]
    if previous and not new_links:
        interval = previous * 1.25
    elif len(recent) >= 2:
        interval = (now - recent[-1]) / len(recent) / 2
        # A feed that wakes from a quiet spell is busier than its dates say.
        interval = min(interval, previous / new_links) if previous else interval
    else:
        interval = previous / (2 * new_links) if previous else FIRST_INTERVAL
    return _bounded(interval)


def error_delay(errors: int) -> timedelta:
    """Doubles with each error in a row. No feed is given up, so it stops at a day."""
    return _bounded(SHORTEST * 2 ** min(errors - 1, 10))


def jittered(delay: timedelta) -> timedelta:
    """Keeps feeds that were added together from being polled together for ever."""
    return _bounded(delay * random.uniform(0.9, 1.1))


def retry_delay(attempts: int) -> timedelta | None:
    """None once a link has had all its attempts."""
    return RETRY_DELAYS[attempts - 1] if attempts <= len(RETRY_DELAYS) else None


def recheck_delay(revision: int) -> timedelta | None:
    """For a link that was missing or refused. None once it has been reopened often enough."""
    return RECHECK_DELAYS[revision] if revision < len(RECHECK_DELAYS) else None


def _bounded(interval: timedelta) -> timedelta:
    return max(SHORTEST, min(interval, LONGEST))
