"""A day or a week in one letter: events, changes in rates, rising phrases and sick feeds."""

from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlencode

from sqlalchemy import Connection

from spinscope.alerts.letters import Letter, Section
from spinscope.core.terminal import plural
from spinscope.store.alerts.notices import Notice
from spinscope.store.alerts.watches import phrase_notice, quiet_outlets, rate_notice, sick_feeds
from spinscope.store.answers.comparison import what_changed
from spinscope.store.events.coverage import Event, list_events
from spinscope.store.paging import Paging
from spinscope.store.phrases.history import RECENT_DAYS, rising_phrases

_MOST_SHOWN = 8


def digest(connection: Connection, until: date, days: int) -> Letter:
    since = until - timedelta(days=days - 1)
    events = list_events(connection, since, until, Paging(limit=_MOST_SHOWN)).items
    changes = what_changed(connection, until)
    rising = rising_phrases(connection, until, max(days, RECENT_DAYS))
    sources = [*sick_feeds(connection), *quiet_outlets(connection, datetime.now(UTC))]
    sections = [
        Section("Events, by reach", [_event_notice(event) for event in events]),
        _cut(
            "Changes in the last 7 days",
            [rate_notice(change, changes) for change in changes.items],
            f"/?{urlencode({'until': until})}",
        ),
        _cut(
            "Rising phrases",
            [phrase_notice(phrase, rising.since) for phrase in rising.phrases],
            f"/phrases?{urlencode({'until': until, 'days': max(days, RECENT_DAYS)})}",
        ),
        _cut("Sick feeds and quiet outlets, now", sources, "/feeds"),
    ]
    return Letter(f"spinscope digest: {until if days == 1 else f'{since} to {until}'}", sections)


def _cut(heading: str, notices: list[Notice], path: str) -> Section:
    return Section(heading, notices[:_MOST_SHOWN], len(notices[_MOST_SHOWN:]), path)


def _event_notice(event: Event) -> Notice:
    return Notice(
        event.id,
        event.title or "Untitled",
        f"{plural(event.articles, 'article')} by {plural(event.outlets, 'outlet')}",
        ", ".join(event.first_outlets) + (", …" if event.outlets > len(event.first_outlets) else ""),
        f"/events/{event.id}",
    )
