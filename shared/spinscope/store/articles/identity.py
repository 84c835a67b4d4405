"""Decides which article an arriving text is, for every producer, in the writers' turn.

URLs, links and the user's ids are hashed into keys, which only find candidates. `matching` then compares
the texts.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, text

from spinscope.core.article import Article
from spinscope.core.urls import (
    InvalidUrlError,
    canonical_url,
    digest,
    exact_url,
    is_named_outlet,
    original_url,
    outlet_of,
    spelling_id,
    text_id,
    unmarked,
    url_id,
)
from spinscope.store.articles.analyses import as_json
from spinscope.store.articles.matching import (
    SharedKey,
    Version,
    breaks_off,
    is_same_article,
    is_snippet,
    may_name_story,
)
from spinscope.store.articles.revisions import Fullness, text_hash

# Only so many articles of one URL or one story are compared, or each would cost more than the last.
_MOST = 10

# OFFSET 0 and LIMIT keep each lookup an index probe while statistics still say that the table is tiny.
_BY_KEY = text(f"""
    SELECT wanted, article_id FROM unnest(CAST(:keys AS text[])) AS wanted,
        LATERAL (SELECT article_id FROM article_keys WHERE key = CAST(wanted AS uuid) LIMIT {_MOST}) found
""")

_COPIES = text(f"""
    SELECT w.key, found.article_id FROM (
        SELECT w ->> 0, w ->> 1, w ->> 2, w ->> 3, w ->> 4, w ->> 5 FROM jsonb_array_elements(:wanted) AS w
    ) AS w (key, story, hash, collection, spelling, site), LATERAL (
        SELECT article_id FROM (
            SELECT * FROM stored_analyses WHERE story_id = w.story
            UNION ALL SELECT a.*
            FROM (SELECT id FROM texts WHERE text_hash = decode(w.hash, 'hex') LIMIT 100) t,
                LATERAL (SELECT * FROM stored_analyses WHERE text_id = t.id OFFSET 0) a
            OFFSET 0
        ) a
        WHERE valid_until = 'infinity' AND collection IS NOT DISTINCT FROM w.collection AND (
            spelling = w.spelling
            OR (SELECT strpos(url, w.site) > 0 FROM stored_articles WHERE id = article_id)
        )
        ORDER BY id DESC LIMIT {_MOST}
    ) found
""")

_STORED = text(f"""
    SELECT wanted, {", ".join(field.name for field in fields(Version))}
    FROM unnest(CAST(:ids AS text[])) AS wanted,
        LATERAL (SELECT * FROM stored_articles WHERE id = wanted AND origin <> 'paste' OFFSET 0) d,
        LATERAL (
            SELECT text_id, spelling, written_outlet AS outlet FROM stored_analyses
            WHERE article_id = wanted AND valid_until = 'infinity' OFFSET 0
        ) a,
        LATERAL (SELECT text, title FROM texts WHERE id = text_id OFFSET 0) t,
        LATERAL (SELECT min(seen_at) AS listed_at FROM links WHERE article_id = wanted) l
""")

_COLLECTIONS = text("SELECT collection FROM collection_columns WHERE name IS NULL")

_PRUNED = text("SELECT id, url, pruned_at FROM pruned_articles WHERE id = ANY (:ids)")

_ADD_KEYS = text("""
    INSERT INTO article_keys SELECT * FROM unnest(CAST(:keys AS uuid[]), CAST(:ids AS text[]))
    ON CONFLICT DO NOTHING
""")


class FetchedLink(NamedTuple):
    article_id: str | None = None
    """The article that the link gave when it was last fetched."""
    seen_at: datetime | None = None


class Lookup:
    """An arriving article, and the keys under which it may be known. `identify` updates it."""

    def __init__(self, article: Article, spelling: str) -> None:
        self.article, url, row = article, article.url, article.source_id
        self.version = Version(
            article.text, article.title, url, article.outlet, spelling, article.published_at, row,
            article.origin,
        )  # fmt: skip
        self.fullness: Fullness = "comparable"
        self.story_id = ""
        content = digest(row or "", article.text)
        place = spelling_id(url) if url else spelling
        if article.published_at and not (url or row):
            place += f" {article.published_at.astimezone(UTC):%F}"
        # A replay finds its article by this key, however much that has been revised since, or pruned.
        self.replay_key = self._key(digest("message", place, content))
        self.text_key = self._key(digest("text", self.version.site or spelling, content))
        self.keys: dict[str, SharedKey] = {}
        if row:
            self.keys[self._key(digest("row", row))] = "address"
        if url:
            self.keys[self._key(spelling_id(url) if may_name_story(url) else url_id(url))] = "address"
        for alias in filter(None, (url and url_id(url), *article.aliases)):
            self.keys.setdefault(self._key(alias), "alias")
        self.keys[self.text_key] = "none"

    @property
    def old_ids(self) -> dict[str, SharedKey]:
        """An article that release 0.1 or 0.2 stored has no keys, but its id is one of these."""
        return {} if self.article.collection else {self.article.id: "alias", **self.keys}

    @property
    def story_keys(self) -> list[str]:
        """These find the outlet's other copies of the story. They are not stored."""
        places = (self.version.spelling, self.version.site)
        return [self._key(f"{self.story_id} {place}") for place in places if place]

    def _key(self, name: str) -> str:
        return digest(self.article.collection.casefold(), name) if self.article.collection else name


def has_own_id(article: Article) -> bool:
    """Whether the article is a paste, or its producer chose its id. Such an id is never changed."""
    if article.origin == "paste":
        return True
    if article.collection or article.source_id:
        return False
    return article.id != (url_id(article.url) if article.url else text_id(article.text, article.outlet))


def unwrapped(article: Article) -> Article:
    """A copy in a web archive or a cache is the article of the page that it copies."""
    if not article.url or (url := original_url(article.url)) == article.url:
        return article
    is_named = is_named_outlet(article.outlet, article.url)
    return replace(article, url=url, outlet=article.outlet if is_named else outlet_of(url))


def identify(connection: Connection, lookups: Sequence[Lookup], links: Mapping[str, FetchedLink]) -> None:
    """Give each lookup's article its lasting id, URL and outlet. `links` are those they were fetched for."""
    if not lookups:
        return
    # A collection keeps its first spelling, since filters take it in any case.
    if of_studies := [(one, name) for one in lookups if (name := one.article.collection)]:
        spelled = {name.casefold(): name for name in connection.scalars(_COLLECTIONS)}
        for one, name in of_studies:
            one.article = replace(one.article, collection=spelled.setdefault(name.casefold(), name))
    candidates = _Candidates(connection, lookups, links)
    for lookup in lookups:
        candidates.identify(lookup)
    if candidates.new_keys:
        keys, ids = zip(*candidates.new_keys, strict=True)
        connection.execute(_ADD_KEYS, {"keys": list(keys), "ids": list(ids)})


class _Candidates:
    """The articles that a batch's texts may be: the stored ones and, one by one, the batch's own."""

    def __init__(
        self, connection: Connection, lookups: Sequence[Lookup], links: Mapping[str, FetchedLink]
    ) -> None:
        self._connection = connection
        self.new_keys: list[tuple[str, str]] = []
        self._links = dict(links)
        self._ids: defaultdict[str, list[str]] = defaultdict(list)
        keys = {key for one in lookups for key in (one.replay_key, *one.keys)}
        for key, id in connection.execute(_BY_KEY, {"keys": list(keys)}).all():
            self._ids[key].append(id)
        stories = {
            (one.story_keys[0], one.story_id, text_hash(one.article.text), one.article.collection,
             one.version.spelling, one.version.site)
            for one in lookups if not self._ids[one.replay_key]
        }  # fmt: skip
        for key, id in connection.execute(_COPIES, {"wanted": as_json(stories)}).all():
            self._ids[key].append(id)
        ids = {link.article_id for link in links.values() if link.article_id}
        wanted = {"ids": list(ids.union(*self._ids.values(), *(one.old_ids for one in lookups)))}
        self._versions = {id: _stored(Version(*rest)) for id, *rest in connection.execute(_STORED, wanted)}
        self._pruned = {row.id: row for row in connection.execute(_PRUNED, wanted)}

    def identify(self, lookup: Lookup) -> None:
        article, new = lookup.article, lookup.version
        link = self._links.get(article.link_id or "", FetchedLink())
        new.listed_at = link.seen_at
        id = self._find(lookup, link) or self._free_id(lookup)
        url, outlet = article.url, article.outlet
        if old := self._versions.get(id):
            lookup.fullness = self._fullness(lookup, old, is_same_link=link.article_id == id)
            # An article keeps its URL, unless the user gives the row another.
            is_same_row = article.source_id and article.source_id == old.source_id
            if old.url and not (url and is_same_row and url_id(url) != url_id(old.url)):
                url, outlet = old.url, outlet if new.names_outlet else old.outlet
            old.source_id = old.source_id or new.source_id
            old.published_at = old.published_at or new.published_at
        if url and not (old and url == old.url):
            # Where several stories have one URL, what tells them apart is kept.
            url = canonical_url(url) if id == article.id else unmarked(exact_url(url))
        if not old or len(new.text) > len(old.text):
            self._versions[id] = replace(new, url=url, outlet=outlet, source_id=(old or new).source_id)
        if article.link_id:
            self._links[article.link_id] = link._replace(article_id=id)
        self._add_keys(lookup, id)
        lookup.article = replace(article, id=id, url=url, outlet=outlet)

    def _find(self, lookup: Lookup, link: FetchedLink) -> str | None:
        if replayed := self._ids[lookup.replay_key]:
            return replayed[0]
        tried = set()
        for id, key in self._best_first(lookup, link):
            if id in tried:
                continue
            tried.add(id)
            if old := self._versions.get(id):
                if is_same_article(old, lookup.version, key):
                    return id
            elif id in self._pruned and (key == "link" or self._was_pruned_as(lookup, id)):
                return id
        return None

    def _best_first(self, lookup: Lookup, link: FetchedLink) -> Iterator[tuple[str, SharedKey]]:
        if link.article_id:
            yield link.article_id, "link"
        for key, kind in lookup.keys.items():
            yield from ((id, kind) for id in reversed(self._ids[key][-2 * _MOST :]))
            if key in lookup.old_ids:
                yield key, kind
        yield from lookup.old_ids.items()
        for key in lookup.story_keys:
            yield from ((id, "none") for id in self._ids[key][-2 * _MOST :])

    def _was_pruned_as(self, lookup: Lookup, id: str) -> bool:
        """A pruned article has no text to compare. Its keys are left or, if it had none, only its URL."""
        article, pruned = lookup.article, self._pruned[id]
        if article.published_at and article.published_at > pruned.pruned_at:
            return False
        if any(self._ids[key] for key in lookup.keys):
            return id in self._ids[lookup.text_key]
        ours, theirs = article.url, pruned.url
        return not ours or not theirs or theirs in (canonical_url(ours), exact_url(ours))

    def _free_id(self, lookup: Lookup) -> str:
        """The first story at a URL gets the URL's id, outside collections."""
        id = lookup.article.id
        is_taken = lookup.article.collection or id in self._versions or id in self._pruned
        return lookup.replay_key if is_taken else id

    def _fullness(self, lookup: Lookup, old: Version, *, is_same_link: bool) -> Fullness:
        new = lookup.version
        is_same_url = bool(new.url and old.url and url_id(new.url) == url_id(old.url))
        is_refetched = is_same_link and is_same_url and old.origin == "feed"
        is_part = is_snippet(new, old, is_refetched)
        if not (is_part or is_snippet(old, new, is_refetched)):
            return "comparable"
        # A user's correction of a row may cut any amount.
        if new.source_id and not breaks_off(old, new) and self._came_in_same_row(lookup, old.text):
            return "comparable"
        return "snippet" if is_part else "whole"

    def _came_in_same_row(self, lookup: Lookup, earlier: str) -> bool:
        """The stored article's id of the user's does not tell, since a row may be a snippet of a page."""
        key = Lookup(replace(lookup.article, text=earlier), lookup.version.spelling).text_key
        return bool(self._ids[key] or self._connection.execute(_BY_KEY, {"keys": [key]}).first())

    def _add_keys(self, lookup: Lookup, id: str) -> None:
        for key in (lookup.replay_key, *lookup.keys):
            if id not in self._ids[key][-_MOST:]:
                self._ids[key].append(id)
                self.new_keys.append((key, id))
        for key in lookup.story_keys:
            self._ids[key].append(id)


def _stored(version: Version) -> Version:
    """An earlier release may have stored an archive's URL, or one that is refused now."""
    if version.url:
        try:
            url = original_url(version.url)
            outlet = version.outlet if version.names_outlet or url == version.url else outlet_of(url)
        except InvalidUrlError:
            return replace(version, url=None)
        return replace(version, url=url, outlet=outlet)
    return version
