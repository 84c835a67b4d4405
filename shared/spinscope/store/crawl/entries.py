"""The entries of feeds and of users' lists: which link each one is, and whether it is new or updated.

In doubt, an entry becomes a link of its own. That costs a request, and its text then shows whether it is new.
"""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, timedelta
from typing import Self

from sqlalchemy import Connection, text

from spinscope.core.article import Entry
from spinscope.core.urls import (
    bare_url,
    canonical_url,
    digest,
    has_route,
    host_of,
    is_named_outlet,
    marked,
    original_url,
    outlet_of,
    spelling_id,
    url_id,
    url_words,
)
from spinscope.store.crawl import hosts
from spinscope.store.crawl.links import Link, reopen

# RSS has no date for an update, so publishers move the one date it has. A small move is a clock, not an edit.
MIN_REDATING = timedelta(minutes=10)
_MOST_ALIASES = 5

_SEEN = """
    json_to_recordset(CAST(:seen AS json)) AS seen(id text, url text, shown text, host text, outlet text,
        title text, published_at timestamptz, updated_at timestamptz, content text, date_is_update boolean,
        date_has_zone boolean, is_opinion boolean, shares_link boolean, entry_key text, place int)
"""
_KNOWN = text("""
    SELECT id, url, left(md5(title), 8),
        coalesce(CAST(published_at AT TIME ZONE 'UTC' AS date), day),
        (SELECT entry_key FROM link_feeds WHERE link_id = links.id AND feed_id = :feed)
    FROM links WHERE id = ANY(:ids)
    UNION ALL SELECT id, url, title_key, day, CASE WHEN feed_id = :feed THEN entry_key END
    FROM retired_links WHERE id = ANY(:ids)
""")
# Links are fetched in the order in which they are listed.
_INSERT = text(f"""
    INSERT INTO links (
        id, url, host, outlet, title, published_at, date_is_update, date_has_zone, is_opinion, shares_link,
        list_id, content, state, due_at, day
    )
    SELECT seen.id, seen.url, host, outlet, title, published_at, date_is_update, date_has_zone, is_opinion,
        shares_link, :list,
        CASE WHEN pruned.id IS NULL THEN content END,
        CASE WHEN pruned.id IS NULL THEN 'waiting' ELSE 'pruned' END,
        CASE WHEN pruned.id IS NULL THEN now() + place * interval '1 microsecond' END,
        CAST(coalesce(published_at, now()) AT TIME ZONE 'UTC' AS date)
    FROM {_SEEN}
    LEFT JOIN pruned_articles AS pruned ON pruned.id = seen.id AND (shown IS NULL OR pruned.url = shown)
    ORDER BY seen.id ON CONFLICT DO NOTHING RETURNING id, host
""")
_LOCK = text("SELECT FROM links WHERE id = ANY(:ids) ORDER BY id FOR NO KEY UPDATE")
# A second feed may have the date or the full text that the first lacked.
_FILL_IN = text(f"""
    UPDATE links SET content = coalesce(links.content, seen.content),
        title = coalesce(links.title, seen.title),
        is_opinion = coalesce(links.is_opinion, seen.is_opinion),
        published_at = coalesce(links.published_at, seen.published_at),
        date_is_update = CASE WHEN links.published_at IS NULL THEN seen.date_is_update
            ELSE links.date_is_update END,
        date_has_zone = CASE WHEN links.published_at IS NULL THEN seen.date_has_zone
            ELSE links.date_has_zone END
    FROM {_SEEN} WHERE links.id = seen.id AND state = 'waiting'
""")
# A link whose page was walled or cut short is tried again once a second feed brings its full text.
_RETRY_WITH_FULL_TEXT = text(f"""
    UPDATE links SET state = 'waiting', cause = NULL, due_at = now(), revision = revision + 1
    FROM {_SEEN}
    WHERE links.id = seen.id AND (state = 'walled' OR cause = 'partial') AND seen.content IS NOT NULL
    RETURNING links.host
""")
# Some feeds mark every entry as updated at every poll, so from the fourth time on the waits double.
_UPDATE = text(f"""
    UPDATE links SET title = coalesce(seen.title, links.title), content = seen.content,
        updated_at = seen.updated_at, revision = revision + 1,
        due_at = coalesce(due_at, CASE WHEN revision < 3 THEN now()
            ELSE fetched_at + interval '15 minutes' * power(2, least(revision - 3, 9)) END, now())
    FROM {_SEEN}
    WHERE links.id = seen.id AND links.updated_at IS DISTINCT FROM seen.updated_at AND NOT EXISTS (
        SELECT FROM pruned_articles WHERE pruned_articles.id = coalesce(links.article_id, links.id)
    )
    RETURNING links.host
""")
_RECORD_LINK_FEEDS = text(f"""
    INSERT INTO link_feeds (link_id, feed_id, updated_at, entry_key, fate, ended_at)
    SELECT id, :feed, seen.updated_at, entry_key, link_fate(state, cause), fetched_at
    FROM {_SEEN} JOIN links USING (id)
    ON CONFLICT (link_id, feed_id) DO UPDATE SET
        updated_at = excluded.updated_at, entry_key = excluded.entry_key
""")
_FEEDS = text("""
    SELECT id, url, outlet FROM link_feeds JOIN feeds ON id = feed_id WHERE link_id = :id ORDER BY id
""")
# The links that the same feed listed under the same GUID or path.
_SAME_ENTRY = text(f"""
    SELECT links.id, url, entry_key FROM link_feeds AS ours, LATERAL (
        SELECT link_id FROM link_feeds WHERE feed_id = ours.feed_id AND entry_key = ours.entry_key LIMIT 5
    ) AS theirs JOIN links ON links.id = theirs.link_id
    WHERE ours.link_id = :id LIMIT {_MOST_ALIASES}
""")
# The link's article may be stored already. If not, the consumer finds the feeds.
_LIST = text("""
    INSERT INTO listings
    SELECT article_id, :feed, 'infinity' FROM links JOIN stored_articles ON stored_articles.id = article_id
    WHERE links.id = ANY(:ids) ORDER BY 1 ON CONFLICT DO NOTHING
""")

_FATE = "CASE WHEN state = 'pruned' THEN state ELSE link_fate(state, cause) END"
_ADOPT = text("""
    UPDATE links SET list_id = :list WHERE id IN (
        SELECT id FROM links WHERE id = ANY(:ids) AND list_id IS DISTINCT FROM :list
        ORDER BY id FOR NO KEY UPDATE
    )
""")
# A refusal by robots.txt or the address rule cost the site no request, and the user may have lifted it.
_RETRIED = text("""
    SELECT id FROM links WHERE id = ANY(:ids) AND claimed_by IS NULL
        AND (cause = 'forbidden' OR (attempts > 0 AND due_at > now()))
""")
# A list renames a link's outlet unless a feed names one. An article that was sent must be fetched again.
_NAME_OUTLETS = text("""
    WITH named AS (
        UPDATE links SET outlet = given.outlet
        FROM unnest(CAST(:ids AS text[]), CAST(:outlets AS text[])) AS given (id, outlet)
        WHERE links.id = given.id AND outlet_key(links.outlet) <> outlet_key(given.outlet) AND NOT EXISTS (
            SELECT FROM link_feeds JOIN feeds ON feeds.id = feed_id
            WHERE link_id = links.id AND feeds.outlet IS NOT NULL
        )
        RETURNING links.id, state, claimed_by, article_id
    )
    SELECT id FROM named WHERE (state = 'published' OR claimed_by IS NOT NULL)
        AND NOT EXISTS (SELECT FROM pruned_articles WHERE pruned_articles.id = article_id)
""")
# A retired link is deleted for the same purpose, and then comes back as a new link.
_REVIVE = text("""
    DELETE FROM retired_links AS old
    USING unnest(CAST(:ids AS text[]), CAST(:outlets AS text[])) AS given (id, outlet)
    WHERE old.id = given.id AND outlet_key(old.outlet) <> outlet_key(given.outlet)
        AND NOT EXISTS (SELECT FROM feeds WHERE feeds.id = feed_id AND feeds.outlet IS NOT NULL)
        AND NOT EXISTS (SELECT FROM pruned_articles WHERE pruned_articles.id = coalesce(article_id, old.id))
    RETURNING old.id
""")


@dataclass(frozen=True, slots=True)
class KnownLink:
    """What tells one link from another before its text is known."""

    url: str | None
    """None for a retired link whose URL had no query and no fragment."""
    title_key: str | None
    day: date | None
    entry_key: str | None
    """Set if this feed has listed it."""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(entry.url, _title_key(entry), _day(entry), _entry_key(entry))


def _title_key(entry: Entry) -> str | None:
    """The same as `left(md5(title), 8)` in SQL."""
    return hashlib.md5(entry.title.encode(), usedforsecurity=False).hexdigest()[:8] if entry.title else None


def _day(entry: Entry) -> date | None:
    stated = None if entry.date_is_update else entry.published_at
    return stated.astimezone(UTC).date() if stated else None


def _entry_key(entry: Entry) -> str:
    """It stays the same when the feed moves the entry to another host or, given a GUID, to another slug."""
    return digest(re.sub(r"^\w+://[^/]*", "", entry.guid or entry.url))[:16]


def name_links(
    entries: Iterable[Entry],
    lookup: Callable[[Collection[str]], Mapping[str, KnownLink]],
    feed_id: int | None = None,
) -> dict[str, Entry]:
    """The entries by their links' ids. `lookup` gives the links that exist among some ids."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[url_id(entry.url)].append(entry)
    known = dict(lookup(groups))
    chosen = [(id, *link) for id, group in groups.items() for link in _choose_ids(id, group, known.get(id))]
    # An earlier poll may have given an entry a link of its own, for a reason that the feed no longer shows.
    earlier = {
        entry: (spelling_id(entry.url), _own_link(entry)[0])
        for shared, _, entry in chosen
        if shared in known and _is_spelled_otherwise(entry, known[shared])
    }
    known |= lookup({id for shared, id, _ in chosen if id != shared}.union(*earlier.values()))
    named: dict[str, Entry] = {}
    for _, choice, entry in chosen:
        id = next((own for own in earlier.get(entry, ()) if own in known), choice)
        if id in known and _reuses_link(entry, known[id]):
            # Links whose tokens are hidden can be told apart only by their feeds.
            named.setdefault(*_own_link(entry, str(feed_id) if "***" in entry.url else ""))
        else:
            named.setdefault(id, entry)
    return named


def _choose_ids(shared: str, group: list[Entry], first: KnownLink | None) -> Iterable[tuple[str, Entry]]:
    """Ids for entries whose URLs have one `url_id`. The first link to come keeps that shared id."""
    titles = Counter(entry.title for entry in group)
    anchored = len({entry.content for entry in group if entry.content and "#" in entry.url}) > 1
    for entry in group:
        alone = titles[entry.title] == 1
        if entry.shares_link and not (first and alone and _has_same_title(entry, first)):
            yield _own_link(entry, "" if alone else entry.content or "")
        elif first is None:
            first = KnownLink.of(entry)
            yield shared, replace(entry, shares_link=True) if anchored else entry
        elif _is_link(entry, first, listed_alone=len(group) == 1):
            yield shared, entry
        else:
            yield spelling_id(entry.url), replace(entry, shares_link=_same_page(entry.url, first.url))


def _is_link(entry: Entry, link: KnownLink, *, listed_alone: bool) -> bool:
    """A headline may show two spellings to be one link, unless the feed lists both."""
    if entry.url == link.url:
        return True
    bare = bare_url(entry.url)
    ours, theirs = spelling_id(entry.url), spelling_id(link.url or bare)
    if ours == theirs:
        return True
    if _same_page(entry.url, link.url):
        return not entry.content or (listed_alone and not _has_other_title(entry, link))
    if not (listed_alone and _has_same_title(entry, link)):
        return False
    shown_alike = spelling_id(canonical_url(entry.url)) == spelling_id(canonical_url(link.url or bare))
    return shown_alike or (_day(entry) == link.day and spelling_id(bare) in (ours, theirs))


def _reuses_link(entry: Entry, link: KnownLink) -> bool:
    """Whether a new story has an earlier one's URL. A GUID alone proves nothing: some change at each poll."""
    # Another feed's link may have differed in the token that is now hidden, so the texts must decide.
    if "***" in entry.url and not link.entry_key:
        return True
    day = _day(entry)
    later = bool(day and link.day and day > link.day)
    if link.entry_key and entry.guid and entry.guid != entry.url:
        return _entry_key(entry) != link.entry_key and (later or _has_other_title(entry, link))
    return later and _has_other_title(entry, link)


def _same_page(url: str, other: str | None) -> bool:
    """Whether the URLs differ only in an anchor."""
    urls = (url, other or bare_url(url))
    return not any(map(has_route, urls)) and len({spelling_id(each.partition("#")[0]) for each in urls}) == 1


def _is_spelled_otherwise(entry: Entry, link: KnownLink) -> bool:
    return entry.url != link.url and bool(re.search("[?#]", entry.url + (link.url or "")))


def _has_same_title(entry: Entry, link: KnownLink) -> bool:
    return bool(entry.title) and _title_key(entry) == link.title_key


def _has_other_title(entry: Entry, link: KnownLink) -> bool:
    return bool(entry.title and link.title_key) and _title_key(entry) != link.title_key


def _own_link(entry: Entry, content: str = "") -> tuple[str, Entry]:
    """An id and a URL for an entry whose URL another story has too."""
    url = marked(entry.url, digest(entry.title or "", str(_day(entry)), content))
    return spelling_id(url), replace(entry, url=url)


def record_entries(connection: Connection, feed_id: int, entries: Iterable[Entry]) -> int:
    """Record what a feed lists. Returns how many links it had not listed before."""
    lock = text("SELECT outlet FROM feeds WHERE id = :feed FOR NO KEY UPDATE")
    if not (feed := connection.execute(lock, {"feed": feed_id}).first()):
        return 0
    listed, _ = _live_and_retired(connection, entries, feed_id)
    query = text("SELECT * FROM link_feeds WHERE feed_id = :feed AND link_id = ANY(:ids)")
    known = {row.link_id: row for row in connection.execute(query, {"feed": feed_id, "ids": list(listed)})}
    new = [id for id in listed if id not in known]
    updated = [id for id, row in known.items() if _is_updated(listed[id], row.updated_at)]
    # Release 0.1 kept no keys.
    unkeyed = [id for id, row in known.items() if row.entry_key is None]
    if not (changed := {*new, *updated, *unkeyed}):
        return 0

    def seen(ids: list[str]) -> dict[str, str | None]:
        return {"seen": _as_json({id: listed[id] for id in ids}, feed.outlet), "list": None}

    inserted = {row.id: row.host for row in connection.execute(_INSERT, seen(new))}
    shared = [id for id in new if id not in inserted]
    due = list(inserted.values())
    if shared or updated or unkeyed:
        connection.execute(_LOCK, {"ids": shared + updated + unkeyed})
        due += connection.scalars(_RETRY_WITH_FULL_TEXT, seen(shared))
        connection.execute(_FILL_IN, seen(shared))
        due += connection.scalars(_UPDATE, seen(updated))
    keys = [
        {"id": id, "updated_at": listed[id].updated_at, "entry_key": _entry_key(listed[id])} for id in changed
    ]
    connection.execute(
        _RECORD_LINK_FEEDS, {"feed": feed_id, "seen": json.dumps(keys, default=datetime.isoformat)}
    )
    if shared:
        connection.execute(_LIST, {"feed": feed_id, "ids": shared})
    hosts.wake(connection, due)
    return len(new)


def _is_updated(entry: Entry, last_update: datetime | None) -> bool:
    if entry.updated_at is None:
        return False
    stated = entry.date_is_update or entry.updated_at != entry.published_at
    if last_update is None:
        return stated
    return entry.updated_at > last_update if stated else entry.updated_at >= last_update + MIN_REDATING


def record_list(connection: Connection, list_id: str, entries: Iterable[Entry]) -> Counter[str]:
    """Record a part of a user's list. Returns the fates of retired links, which `list_fates` can't count."""
    listed, retired = _live_and_retired(connection, entries, None)
    listed |= {id: retired.pop(id) for id in connection.scalars(_REVIVE, _named_outlets(retired))}
    rows = connection.execute(_INSERT, {"seen": _as_json(listed, None), "list": list_id})
    inserted = {row.id: row.host for row in rows}
    if known := {id: entry for id, entry in listed.items() if id not in inserted}:
        connection.execute(_ADOPT, {"ids": list(known), "list": list_id})
        renamed = list(connection.scalars(_NAME_OUTLETS, _named_outlets(known)))
        reopen(connection, [*renamed, *connection.scalars(_RETRIED, {"ids": list(known)})])
    hosts.wake(connection, inserted.values())
    query = text(f"SELECT {_FATE} FROM retired_links WHERE id = ANY(CAST(:ids AS text[]))")
    return Counter(connection.scalars(query, {"ids": list(retired)}))


def _named_outlets(entries: Mapping[str, Entry]) -> dict[str, object]:
    named = [id for id, entry in entries.items() if is_named_outlet(entry.outlet, original_url(entry.url))]
    return {"ids": named, "outlets": [entries[id].outlet for id in named]}


def list_fates(connection: Connection, list_id: str) -> Counter[str]:
    """How many of the list's links have each fate of `link_fates`, or are "pruned"."""
    query = text(f"""
        SELECT CASE WHEN state = 'published' AND due_at <= now() THEN 'waiting' ELSE {_FATE} END AS fate,
            count(*) AS links
        FROM links WHERE list_id = :list GROUP BY 1
    """)
    return Counter({row.fate: row.links for row in connection.execute(query, {"list": list_id})})


def _live_and_retired(
    connection: Connection, entries: Iterable[Entry], feed_id: int | None
) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """The entries by their links' ids, with those whose links have retired apart."""

    def lookup(ids: Collection[str]) -> dict[str, KnownLink]:
        rows = connection.execute(_KNOWN, {"ids": list(ids), "feed": feed_id}) if ids else ()
        return {row.id: KnownLink(*row[1:]) for row in rows}

    # The lock keeps a link from retiring between being looked up and being inserted.
    connection.execute(text("SELECT pg_advisory_xact_lock_shared(hashtext('spinscope retire links'))"))
    named = name_links(entries, lookup, feed_id)
    query = text("SELECT id FROM retired_links WHERE id = ANY(:ids)")
    retired = {id: named.pop(id) for id in connection.scalars(query, {"ids": list(named)})}
    return named, retired


def _as_json(entries: Mapping[str, Entry], feed_outlet: str | None) -> str:
    """The rows of `_SEEN`."""
    names = [field.name for field in fields(Entry)]
    rows = []
    for place, (id, entry) in enumerate(entries.items(), -len(entries)):
        row = {name: getattr(entry, name) for name in names}
        row["outlet"] = entry.outlet or feed_outlet or outlet_of(entry.url)
        # Where the id does not cover all of the shown URL, a pruned article must have had that URL too.
        if (shown := canonical_url(entry.url)) != bare_url(entry.url):
            row["shown"] = shown
        rows.append(row | {"id": id, "host": host_of(entry.url), "place": place})
    return json.dumps(rows, default=datetime.isoformat)


@dataclass(frozen=True)
class LinkDetails:
    """What feeds and lists say of a link, for the message of its article."""

    feed_ids: tuple[int, ...]
    outlet: str | None
    """The outlet that the user named."""
    aliases: tuple[str, ...]
    """The ids under which the same article may be stored already."""
    now: datetime
    """By the database's clock, which all crawlers share."""


def link_details(connection: Connection, link: Link, page_url: str, canonical: str) -> LinkDetails:
    """`page_url` is where the link led, and `canonical` what that page calls itself."""
    feeds = connection.execute(_FEEDS, {"id": link.id}).all()
    feed_sites, path_key = {outlet_of(feed.url) for feed in feeds}, _entry_key(Entry(link.url))
    # Across sites one path is not enough: an aggregator lists sister papers, and each keeps its copy.
    moved = [
        other.id
        for other in (connection.execute(_SAME_ENTRY, {"id": link.id}) if feeds else ())
        if other.entry_key != path_key or feed_sites & {outlet_of(page_url), outlet_of(other.url)}
    ]
    aliases = {link.id, url_id(page_url), *moved}
    if outlet_of(canonical) == outlet_of(page_url):
        aliases.add(url_id(canonical))
    if url_words(canonical):
        aliases |= {digest(str(feed.id), url_id(canonical)) for feed in feeds[:_MOST_ALIASES]}
    listed_as = link.outlet if is_named_outlet(link.outlet, link.url) else None
    return LinkDetails(
        tuple(feed.id for feed in feeds),
        next((feed.outlet for feed in feeds if feed.outlet), listed_as),
        tuple(sorted(aliases)),
        connection.execute(text("SELECT clock_timestamp()")).scalar_one(),
    )
