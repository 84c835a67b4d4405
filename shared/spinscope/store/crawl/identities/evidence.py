"""Whether two texts at two URLs are one article. In doubt they are two: a loss would not show."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Self

from spinscope.core.identity import digest, is_named_outlet, outlet_of, spelling_id, url_id
from spinscope.core.identity.urls import (
    bare_url,
    canonical_url,
    exact_url,
    marked,
    slug_words,
    story_numbers,
    unmarked,
    url_words,
)
from spinscope.core.names import LONGEST_NAME
from spinscope.store.articles.sketch import likenesses, sketch

OPENING_WORDS = 30
# A shorter body, such as "Watch the video below", may stand under many headlines.
TELLING_WORDS = 40
# The same text further apart than this is published anew, as a weekly notice is.
SAME_NEWS_DAYS = 3

_TITLE_CHARS = 300


@dataclass(frozen=True)
class Trace:
    """What is kept of an article to know it again."""

    id: str
    url: str
    address: str
    """Where its text was found. `url` may be the page's rel=canonical instead."""
    site: str
    outlet: str
    title: str | None
    day: date | None
    words: int
    opening: str | None
    """None, like `body`, for an article that was pruned before it had a trace."""
    body: str | None
    sample: bytes | None

    @classmethod
    def of(
        cls, url: str, text: str | None, title: str | None, outlet: str | None, published_at: datetime | None
    ) -> Self:
        body = (text or "").removeprefix(title or "")
        words, site = body.split(), outlet_of(url)
        return cls(
            id=url_id(url),
            url=canonical_url(url),
            address=exact_url(url),
            site=site,
            outlet=outlet[:LONGEST_NAME] if outlet and is_named_outlet(outlet, url) else site,
            title=" ".join(title.casefold().split())[:_TITLE_CHARS] if title else None,
            day=published_at.astimezone(UTC).date() if published_at else None,
            words=len(words),
            opening=None if text is None else digest(" ".join(words[:OPENING_WORDS]))[:16],
            body=None if text is None else digest(" ".join(words))[:16],
            sample=None if text is None else sketch(body).sample,
        )

    @property
    def is_named(self) -> bool:
        return self.outlet != self.site


@dataclass(frozen=True)
class Arrival:
    trace: Trace
    listed: str
    """The URL that was asked for. After a redirect it is not the trace's."""
    claim: str | None = None
    """The page's rel=canonical, if it is believed."""
    kin: Collection[str] = ()
    """Articles that a feed or the page says it may be, on whatever site."""
    listed_beside: Collection[str] = ()
    """Articles that came new in the same poll of a feed, which so tells them apart from it."""

    @cached_property
    def ids(self) -> list[str]:
        """Those that it may have or take."""
        urls = {self.claim or self.listed, self.trace.address, self.listed, self.alias}
        return [*{make(url) for url in urls for make in (url_id, spelling_id)}, *self.kin]

    @property
    def alias(self) -> str:
        """Its spelling if another story has the very same URL."""
        return marked(self.listed, digest(self.trace.title or "", str(self.trace.day)))


def settle(arrival: Arrival, known: Mapping[str, Trace]) -> Trace:
    """The arrival's trace, with the id and URL of the article that it is, or with an id that is free."""
    trace, listed = arrival.trace, arrival.listed
    holder = _found_at(listed, known)
    if holder and _is_another_story(holder, trace):
        listed = arrival.alias
        holder = _found_at(listed, known)
    by_id = sorted(known.values(), key=lambda other: (other.id != trace.id, other.id))
    if holder := holder or next((other for other in by_id if _is_same_story(other, arrival)), None):
        return revise(holder, trace)
    if arrival.claim and url_id(arrival.claim) not in known:
        return replace(trace, id=url_id(arrival.claim), url=canonical_url(arrival.claim))
    if trace.id not in known:
        return trace
    if url_id(listed) not in known:
        return replace(trace, id=url_id(listed), url=canonical_url(listed), address=exact_url(listed))
    address = exact_url(listed)
    return replace(trace, id=spelling_id(listed), url=unmarked(address), address=address)


def revise(holder: Trace, trace: Trace) -> Trace:
    """An article keeps its URL, and its outlet unless a name is given now."""
    outlet = trace.outlet if trace.is_named else holder.outlet
    moved = replace(trace, id=holder.id, url=holder.url, address=holder.address, site=holder.site)
    return replace(moved, outlet=outlet, day=trace.day or holder.day)


def alike_headlines(one: str | None, other: str | None) -> bool:
    """Whether one may be an edit of the other. A missing headline contradicts nothing."""
    ours, theirs = (set(re.findall(r"\w+", (title or "").casefold())) for title in (one, other))
    if not ours or not theirs:
        return True
    renumbered = all(re.search(r"\d", " ".join(words)) for words in (ours - theirs, theirs - ours))
    return not renumbered and 2 * len(ours & theirs) > min(len(ours), len(theirs))


def _found_at(url: str, known: Mapping[str, Trace]) -> Trace | None:
    spelling = spelling_id(url)
    first = known.get(url_id(url))
    return known.get(spelling) or (first if first and spelling_id(first.address) == spelling else None)


def _is_another_story(holder: Trace, trace: Trace) -> bool:
    """A later text at a URL is a correction, unless the URL is plainly in use for many stories."""
    if holder.opening == trace.opening or not (holder.title and trace.title) or holder.title == trace.title:
        return False
    if not url_words(trace.address) and "#" not in trace.address:
        return True
    return _days_apart(holder, trace) and not alike_headlines(holder.title, trace.title)


def _is_same_story(other: Trace, arrival: Arrival) -> bool:
    trace = arrival.trace
    urls = (arrival.claim or trace.url, trace.url)
    if other.body is None:
        return spelling_id(other.url) in map(spelling_id, urls)
    is_long = trace.words >= TELLING_WORDS
    identical = other.body == trace.body and (is_long or other.title == trace.title)
    alike = identical or (not _each_says_more(other.address, trace.address) and _is_revision(other, trace))
    if not alike or other.id in arrival.kin or url_id(other.url) in map(url_id, urls):
        return alike
    if not _same_outlet(other, trace) or _numbered_apart(other.url, trace.url):
        return False
    if _same_page(other.url, trace.url):
        return True
    if other.id in arrival.listed_beside and not set(slug_words(other.url)) & set(slug_words(trace.url)):
        return False
    return (
        identical and is_long and alike_headlines(other.title, trace.title) and not _days_apart(other, trace)
    )


def _is_revision(other: Trace, trace: Trace) -> bool:
    """Shared words alone prove little, since briefs share a long footer and reports a template."""
    likeness = next(likenesses(trace.sample, [other.sample])) if trace.sample and other.sample else 0
    same_opening = other.opening == trace.opening
    if trace.title and other.title == trace.title:
        return likeness >= (0.3 if same_opening else 0.9)
    return same_opening and likeness >= 0.8 and alike_headlines(other.title, trace.title)


def _each_says_more(one: str, other: str) -> bool:
    """Whether two exact URLs add different things to their bare ones, as ?rss=1001 and ?rss=1002 do."""
    ours, theirs = (
        set(re.split("[?&#]", url)) - set(re.split("[?&]", bare_url(url))) for url in (one, other)
    )
    return bool(ours and theirs and ours != theirs)


def _same_outlet(one: Trace, other: Trace) -> bool:
    return one.outlet == other.outlet if one.is_named and other.is_named else one.site == other.site


def _same_page(one: str, other: str) -> bool:
    """Whether the URLs differ only in host or format, or have the same number under two slugs."""
    numbers = story_numbers(one)
    return url_words(one) == url_words(other) or (bool(numbers) and numbers == story_numbers(other))


def _numbered_apart(one: str, other: str) -> bool:
    """A site that gives /story/1 and /story/2 means two articles. A date in the path is no such number."""
    ours, theirs = (" ".join(url_words(re.sub(r"/20\d\d(/\d\d?){1,2}/", "/", url))) for url in (one, other))
    return ours != theirs and re.sub(r"\d+", "0", ours) == re.sub(r"\d+", "0", theirs)


def _days_apart(one: Trace, other: Trace) -> bool:
    return bool(one.day and other.day and abs((one.day - other.day).days) > SAME_NEWS_DAYS)
