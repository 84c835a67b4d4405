"""An article on its way from the crawler to the database."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from spinscope.core.text import Range

Origin = Literal["feed", "ingest", "paste"]


@dataclass(frozen=True)
class Article:
    id: str
    """Unless its producer chose it, this is only proposed: `store.articles.identity` decides."""
    text: str
    origin: Origin
    fetched_at: datetime
    """Orders the revisions of one article: an older text never replaces a newer one."""
    url: str | None = None
    outlet: str | None = None
    title: str | None = None
    published_at: datetime | None = None
    feed_ids: tuple[int, ...] = ()
    quotations: tuple[Range, ...] = ()
    """Parts of the text that the page's markup shows to be someone else's words."""
    is_opinion: bool | None = None
    """Opinion or reporting, where the page, URL or feed says which."""
    link_id: str | None = None
    """The crawler's link that it was fetched for."""
    aliases: tuple[str, ...] = ()
    """Hashes of what else the crawler knows it by. It may be an article that has one of them too."""
    imported_at: datetime | None = None
    """When the user ingested it, if that is later than `fetched_at`, as it is for a page in an archive."""
    source_id: str | None = None
    """The user's own id."""
    collection: str | None = None
    """The study that it is ingested for."""
    fields: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The user's other columns, as JSON values."""


@dataclass(frozen=True, slots=True)
class Entry:
    """An article as a feed, a sitemap or a page lists it."""

    url: str
    title: str | None = None
    published_at: datetime | None = None
    updated_at: datetime | None = None
    """When this grows, the feed has marked the entry as updated."""
    content: str | None = None
    """HTML that may be the whole article."""
    date_is_update: bool = False
    """`published_at` is only the time of the last update, so the page's own date is better."""
    date_has_zone: bool = True
    guid: str | None = None
    """The feed's own id for it. Some feeds repeat one, or change it at every poll."""
    is_opinion: bool | None = None
    """What its categories say."""
    shares_link: bool = False
    """Other stories in the listing have this link too, so only `content` tells this one."""
    outlet: str | None = None
    """The outlet that a user's list names for it."""
