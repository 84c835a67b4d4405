"""Alerts that no single article raises: a rate that rose, a spreading phrase, a quiet source, a report."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache
from urllib.parse import quote, urlencode

from sqlalchemy import Connection, text

from spinscope.core.errors import UserError
from spinscope.core.techniques import technique_label
from spinscope.core.terminal import plural
from spinscope.store.alerts import notices, saved
from spinscope.store.alerts.kinds import last_due, report_days
from spinscope.store.alerts.notices import Notice
from spinscope.store.answers.comparison import Change, Changes, what_changed
from spinscope.store.answers.filters import SpanFilters, day
from spinscope.store.answers.groupings import outside_studies
from spinscope.store.answers.overview import pooled_collections
from spinscope.store.answers.query import resolve
from spinscope.store.answers.search import find_spans
from spinscope.store.answers.wording import figure, listed, pooled, when
from spinscope.store.changes import follower_states
from spinscope.store.paging import Paging
from spinscope.store.phrases.matching import as_query
from spinscope.store.phrases.rising import EARLIER_DAYS, Rising, RisingPhrase, rising_phrases

# A rise, a spreading phrase or a silence is over after a week without it, and can then be noticed again.
_END_OLD_SUBJECTS = text("""
    UPDATE alert_notices SET subject = NULL FROM alerts a
    WHERE a.id = alert_id AND kind <> 'report' AND article_id IS NULL AND subject IS NOT NULL
        AND batched AND held_at < now() - interval '7 days'
""")

# An outlet's own habits set the bar, so a weekly and a paper that rests at weekends are not quiet.
# Nor is one whose feeds have been paused or removed.
_QUIET_OUTLETS = text("""
    SELECT outlet, last_at, longest FROM (
        SELECT outlet, array_agg(spelling) AS spellings, max(dated_at) AS last_at
        FROM outlet_spellings o, LATERAL (
            SELECT max(dated_at) AS dated_at FROM stored_analyses
            WHERE spelling = o.spelling AND valid_until = 'infinity' AND dated_at <= :now
                AND collection IS NULL
        ) newest
        GROUP BY 1 HAVING :now - max(dated_at) BETWEEN interval '12 hours' AND interval '60 days'
    ) silent, LATERAL (
        SELECT count(*) AS articles, max(gap) AS longest, max(dated_at) - min(dated_at) AS known_for FROM (
            SELECT dated_at, dated_at - lag(dated_at) OVER (ORDER BY dated_at) AS gap
            FROM stored_analyses JOIN stored_articles d ON d.id = article_id AND origin = 'feed'
            WHERE spelling = ANY (spellings) AND valid_until = 'infinity'
                AND dated_at BETWEEN last_at - interval '28 days' AND last_at
        ) gaps
    ) habits
    WHERE articles >= 10 AND known_for >= interval '7 days' AND :now - last_at > 2 * longest AND coalesce((
        SELECT bool_or(f.id IS NOT NULL AND f.paused_at IS NULL)
        FROM stored_analyses JOIN listings USING (article_id) LEFT JOIN feeds f ON f.id = feed_id
        WHERE spelling = ANY (spellings) AND valid_until = 'infinity'
            AND dated_at BETWEEN last_at - interval '7 days' AND last_at
    ), true)
    ORDER BY outlet
""")

# A feed for which the user has named no outlet belongs to that of its latest article.
_SICK_FEEDS = text("""
    SELECT id, coalesce(title, outlet, 'number ' || id) AS name, health, succeeded_at,
        coalesce(outlet_name(outlet), (
            SELECT outlet FROM articles WHERE id = (
                SELECT article_id FROM listings WHERE feed_id = f.id ORDER BY valid_from DESC LIMIT 1
            )
        )) AS outlet
    FROM feed_health f WHERE health = ANY (:sick) ORDER BY health <> 'failing', id
""")
_SICKNESSES = {
    "failing": "is failing",
    "unreadable": "lists articles that can't be read",
    "empty": "lists no articles",
    "stale": "has had nothing new for 30 days",
}


def check_watches(connection: Connection, hour: int) -> None:
    """Record what these alerts find now. Reports are due at `hour`."""
    now = datetime.now(UTC)
    connection.execute(_END_OLD_SUBJECTS)
    # Each of these is slow, and serves every alert that needs it.
    phrases = cache(lambda: rising_phrases(connection, now.date()))

    @cache
    def changes(once: bool) -> Changes:
        return what_changed(connection, now.date(), once, among=outside_studies(connection, SpanFilters()))

    def found(alert: saved.Alert) -> list[Notice]:
        if alert.kind == "report":
            due = last_due(alert.schedule, hour, now)
            return [_report_notice(connection, alert, due)] if due > alert.created_at else []
        if alert.kind == "phrase":
            return list(_spreading(connection, alert, phrases()))
        # Outlets may have been merged or renamed since the alert was saved.
        wanted = resolve(connection, alert.filters)
        if alert.kind == "quiet":
            sources = [*quiet_outlets(connection, now), *sick_feeds(connection, now - timedelta(days=1))]
            return [notice for notice in sources if not wanted.outlet or notice.source in wanted.outlet]
        return list(_rises(wanted, changes(wanted.once)))

    for alert in saved.every_alert(connection):
        if alert.kind != "search" and not alert.paused:
            with notices.reporting_errors(connection, alert.id):
                notices.record(connection, alert.id, found(alert))


def _rises(wanted: SpanFilters, changes: Changes) -> Iterator[Notice]:
    def is_watched(outlet: str) -> bool:
        return not wanted.outlet or outlet in wanted.outlet

    for change in changes.items:
        has_technique = not wanted.technique or change.technique in wanted.technique
        if change.own_rate > change.earlier_own_rate and has_technique and is_watched(change.outlet):
            yield rate_notice(change, changes)
    if untested := list(filter(is_watched, changes.mixed_outlet_names)):
        where = untested[0] if len(untested) == 1 else plural(len(untested), "outlet")
        yield Notice(
            "another bundle",
            f"Rates can't be compared yet at {where}",
            "The latest articles were analysed by another model than the earlier ones, so a rise can be "
            "missed until those have been analysed again. After a switch of model, an idle consumer does "
            f"that by itself. Otherwise run `spinscope reprocess --since {changes.earlier_period.since}`.",
            "",
            "/changes",
        )


def _spreading(connection: Connection, alert: saved.Alert, rising: Rising) -> Iterator[Notice]:
    if any(each.name == "phrases" and each.error for each in follower_states(connection)):
        raise UserError("the follower for phrases is stuck; `spinscope status` says why")
    query = text("SELECT subject FROM alert_notices WHERE alert_id = :alert")
    noticed = set(connection.scalars(query, {"alert": alert.id}))
    for phrase in rising.phrases:
        if phrase.is_spreading and _is_in_the_news(connection, phrase, rising.since):
            notice = phrase_notice(phrase, rising.since)
            if names := pooled_collections(connection, rising.counted_days):
                notice = replace(notice, detail=f"{notice.detail} {pooled(names)[0]}")
            # As its counts change, another of a long phrase's pairs of words may come to stand for it.
            yield replace(notice, subject=next((id for id in phrase.parts if id in noticed), phrase.id))


def _is_in_the_news(connection: Connection, phrase: RisingPhrase, since: date) -> bool:
    """Phrases are counted in studies too, but only one that is in use outside them alerts."""
    uses = outside_studies(connection, SpanFilters(phrase=[as_query(phrase.phrase)], since=since))
    return not uses.collection or bool(find_spans(connection, uses, Paging(limit=1)).items)


def _report_notice(connection: Connection, alert: saved.Alert, due: datetime) -> Notice:
    """The notice's subject is the report's first and last day."""
    since, until = report_days(alert.schedule, due)
    watched = outside_studies(connection, alert.filters).model_dump(mode="json", exclude_defaults=True)
    parameters = urlencode(watched | {"since": since, "until": until}, doseq=True)
    return Notice(f"{since}/{until}", f"The report {when(since, until)}", "", "", f"/report?{parameters}")


def rate_notice(change: Change, changes: Changes) -> Notice:
    moved = "rose" if change.own_rate > change.earlier_own_rate else "fell"
    days = {"since": changes.period.since, "until": changes.period.until}
    return Notice(
        f"{change.outlet} {change.technique}",
        f"{technique_label(change.technique)} {moved} at {change.outlet}",
        f"{figure(change.own_rate)} passages per 1,000 words, in its own words, {when(**days)}, against "
        f"{figure(change.earlier_own_rate)} in the {changes.earlier_period.days} days before.",
        "",
        f"/?{urlencode({'outlet': change.outlet, 'technique': change.technique} | days)}",
    )


def phrase_notice(phrase: RisingPhrase, since: date) -> Notice:
    return Notice(
        phrase.id,
        f"“{phrase.phrase}” is {'spreading' if phrase.is_spreading else 'rising'}",
        f"In {phrase.stories:,} stories by {phrase.outlets:,} outlets since {day(since)}, against "
        f"{phrase.earlier_stories:,} in the {EARLIER_DAYS} days before. It is no proof of coordination.",
        f"Used by {listed(phrase.voices)}",
        f"/phrases/{quote(phrase.id)}",
    )


def quiet_outlets(connection: Connection, now: datetime) -> Iterator[Notice]:
    for outlet, last_at, longest in connection.execute(_QUIET_OUTLETS, {"now": now}):
        yield Notice(
            f"{outlet} {last_at:%FT%T}",
            f"{outlet} has gone quiet",
            f"Its last article is of {_moment(last_at)}. In the four weeks before, its longest pause "
            f"was {plural(max(1, round(longest / timedelta(hours=1))), 'hour')}.",
            outlet,
            f"/articles?{urlencode({'outlet': outlet})}",
        )


def sick_feeds(connection: Connection, unread_since: datetime | None = None) -> Iterator[Notice]:
    """With `unread_since`, a failing feed counts only if it has been read, and not since then."""
    for feed in connection.execute(_SICK_FEEDS, {"sick": list(_SICKNESSES)}):
        read_at, is_failing = feed.succeeded_at, feed.health == "failing"
        if not (unread_since and is_failing) or (read_at and read_at < unread_since):
            # The notice gives neither the feed's address nor its error, since those may hold a token.
            yield Notice(
                f"feed {feed.id} {read_at if is_failing else feed.health}",
                f"The source {feed.name} {_SICKNESSES[feed.health]}",
                f"It last answered on {_moment(read_at)}." if read_at else "It has never answered.",
                feed.outlet or "",
                "/feeds",
            )


def _moment(at: datetime) -> str:
    return f"{day(at)} at {at:%H:%M} UTC"
