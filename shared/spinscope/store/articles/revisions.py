"""Decides what an arriving article changes, whatever order and however often messages arrive."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Any, Literal

from spinscope.core.article import Article
from spinscope.core.names import LONGEST_NAME
from spinscope.core.text import Range
from spinscope.core.urls import is_named_outlet

# Machines' clocks may differ by this much.
_CLOCK_SKEW = timedelta(minutes=5)

Outcome = Literal["new", "replaced", "known", "pruned"]
"""replaced: it changed a stored article's text or details. pruned: it is of an article that was deleted."""

Fullness = Literal["snippet", "whole", "comparable"]
"""A snippet never replaces the stored text, and a whole replaces its snippet. Otherwise the newer wins."""

# A change to one of these makes a new analysis, so that earlier figures can still be rerun.
_in_figures = attrgetter(
    "text_hash", "quotations", "outlet", "title", "is_opinion", "dated_at", "collection", "fields", "is_paste"
)


@dataclass(frozen=True)
class Revision:
    """An article as it is stored, less its text and what was found in it. The outlet is as written."""

    id: str
    text_hash: bytes
    quotations: tuple[Range, ...]
    model: str
    bundle_id: int
    origin: str
    url: str | None
    outlet: str | None
    title: str | None
    is_opinion: bool | None
    published_at: datetime | None
    fetched_at: datetime
    dated_at: datetime | None
    source_id: str | None
    collection: str | None
    fields: Mapping[str, Any]

    @classmethod
    def of(cls, article: Article, model: str, bundle_id: int) -> "Revision":
        outlet = article.outlet[:LONGEST_NAME] if article.outlet else None
        # When an archive or a list of links was read says nothing of when its articles appeared.
        is_import = article.origin == "ingest" or (article.link_id and not article.feed_ids)
        seen_at = None if is_import else _not_in_the_future(article.fetched_at)
        return cls(
            article.id, text_hash(article.text), article.quotations, model, bundle_id, article.origin,
            article.url, outlet, article.title, article.is_opinion, article.published_at, article.fetched_at,
            article.published_at or seen_at, article.source_id, article.collection, article.fields,
        )  # fmt: skip

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Revision":
        return cls(row[0], bytes(row[1]), as_ranges(row[2]), *row[3:])

    @property
    def is_from_the_future(self) -> bool:
        """Then its sender's clock is wrong, and `fetched_at` says nothing of its place among revisions."""
        return _not_in_the_future(self.fetched_at) < self.fetched_at

    @property
    def is_paste(self) -> bool:
        return self.origin == "paste"

    @property
    def names_outlet(self) -> bool:
        return is_named_outlet(self.outlet, self.url)

    def has_same_input(self, other: "Revision") -> bool:
        return (self.text_hash, self.quotations) == (other.text_hash, other.quotations)

    def gives_same_figures(self, other: "Revision") -> bool:
        is_same_model = (self.model, self.bundle_id) == (other.model, other.bundle_id)
        return is_same_model and _in_figures(self) == _in_figures(other)


def text_hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def as_ranges(pairs: Iterable[Sequence[int]]) -> tuple[Range, ...]:
    return tuple((start, end) for start, end in pairs)


def merge(stored: Revision | None, arriving: Revision, was_superseded: bool, fullness: Fullness) -> Revision:
    """`was_superseded` says whether the article had the arriving text before, and has moved on from it."""
    if stored is None:
        return arriving
    # News is never replaced by a pasted text, and takes nothing over from one.
    if stored.is_paste != arriving.is_paste:
        return arriving if stored.is_paste else stored
    # An article without a date stays on the day it was first fetched.
    dated_at = stored.published_at or (stored.dated_at and _not_in_the_future(stored.dated_at))
    is_newer = _is_newer(arriving, stored, was_superseded)
    has_row = is_newer and (arriving.source_id or arriving.fields)
    fields = arriving.fields if has_row or not (stored.source_id or stored.fields) else stored.fields
    kept = replace(stored, source_id=stored.source_id or arriving.source_id, fields=fields)
    completes = fullness == "whole" and not was_superseded
    if fullness == "snippet" or not (is_newer or completes):
        if not arriving.has_same_input(stored):
            return kept
        # The same text under another model is a reprocess, even if it was fetched again meanwhile.
        return replace(kept, model=arriving.model, bundle_id=arriving.bundle_id, dated_at=dated_at)
    # A sender that names no outlet gives the URL's domain, which must not undo the user's name for it.
    is_renamed = (arriving.outlet or "").lower() not in ("", (stored.outlet or "").lower())
    takes_outlet = is_renamed and (arriving.names_outlet or not stored.names_outlet)
    return replace(
        arriving,
        url=arriving.url or stored.url,
        outlet=arriving.outlet if takes_outlet else stored.outlet,
        is_opinion=stored.is_opinion if arriving.is_opinion is None else arriving.is_opinion,
        published_at=arriving.published_at or stored.published_at,
        dated_at=arriving.published_at or dated_at or arriving.dated_at,
        source_id=kept.source_id,
        fields=fields,
    )


def outcome(before: Revision | None, after: Revision) -> Outcome:
    if before is None:
        return "new"
    # Another model changes the analysis, and not the article.
    alike = _in_figures(before) == _in_figures(after)
    return "known" if alike and (before.source_id, before.url) == (after.source_id, after.url) else "replaced"


def _is_newer(arriving: Revision, stored: Revision, was_superseded: bool) -> bool:
    if arriving.is_from_the_future != stored.is_from_the_future:
        return not was_superseded
    # The text breaks a tie, so that a replay of either gives the same winner.
    ours, theirs = ((one.fetched_at, one.text_hash, one.quotations) for one in (arriving, stored))
    return ours > theirs


def _not_in_the_future(moment: datetime) -> datetime:
    now = datetime.now(UTC)
    return now if moment > now + _CLOCK_SKEW else moment
