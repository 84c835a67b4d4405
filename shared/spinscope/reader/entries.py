"""The entries that a feed, a sitemap or a site's page lists, and which of them are social posts."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from spinscope.core.article import Entry
from spinscope.core.urls import slug_words
from spinscope.reader.markup import comparable, without_tags

# What a crawler holds of one document or index. Relative links can be far longer than they are written.
MAX_LISTED_CHARS = 30_000_000
MIN_FULL_TEXT_WORDS = 40
# Below this, a description is a summary; feeds without a content element put whole articles there.
FULL_DESCRIPTION_WORDS = 120
# A bridge puts the opening in the title, perhaps with the account's name or a note such as "Forwarded".
OPENING_SHARE = 0.6
SLUG_WORDS = 3

_POST_URL = re.compile(
    r"(\w/[^/]+/status(es)?/\d\w*|/profile/[^/]+/post/\w+|/@[\w.@-]+/((posts/)?\d+|post/[\w-]+)|/notice/\w{18}"
    r"|//(t|telegram)\.me/(s/)?\w+/\d+|instagram\.com/p/[\w-]+|facebook\.com/[\w.]+/posts/\w+"
    r"|vk\.(com|ru)/wall-?\d+_\d+)/?([?#]|$)"
)
_DATE_IN_URL = re.compile(
    r"(?<!\d)((?:19|20)\d\d)(?:[/_-]|&\w+=)?(0[1-9]|1[0-2])(?:(?:[/_-]|&\w+=)?([0-3]\d))?(?!\d)"
)


@dataclass(frozen=True)
class Listing:
    kind: Literal["feed", "index", "page"]
    """An index's entries are sitemaps, and a page's are the feeds that it links to."""
    entries: tuple[Entry, ...]
    title: str | None = None
    skipped: int = 0
    """The number of entries without a usable link."""
    cut_off: bool = False
    """The document ends before its root element does."""

    @property
    def problem(self) -> str | None:
        """What was left unread."""
        if self.cut_off:
            return f"the document is cut off after entry {len(self.entries):,}"
        total = self.skipped + len(self.entries)
        return f"{self.skipped} of {total} entries have no usable link" if self.skipped else None


def chars_in(entries: Iterable[Entry]) -> int:
    return sum(len(text or "") for entry in entries for text in (entry.url, entry.title, entry.content))


def distinct(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """The first entry for each link, and any others that bring a different story's text under it."""
    by_link: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_link[entry.url].append(entry)
    return tuple(story for group in by_link.values() for story in _stories(group))


def newest_first(entries: Iterable[Entry]) -> list[Entry]:
    """The entries in order of their stated dates, or else of the dates in their URLs.

    Sites list in either order, so entries without a date are taken from both ends inwards. They take turns
    with the dated ones, since a sitemap of today's news often stands undated beside those of past months.
    """
    dated, undated = [], []
    for entry in entries:
        if date := entry.updated_at or _date_in(entry.url):
            dated.append((date, entry))
        else:
            undated.append(entry)
    dated.sort(key=lambda pair: pair[0], reverse=True)
    ranks = [(rank, entry) for rank, (_, entry) in enumerate(dated)]
    ranks += [(2 * min(place, len(undated) - 1 - place), entry) for place, entry in enumerate(undated)]
    return [entry for _, entry in sorted(ranks, key=lambda pair: pair[0])]


def is_on_network(url: str) -> bool:
    """Whether it has the form of a post's URL on a social network, whose page need not be fetched."""
    return bool(_POST_URL.search(url[:2000]))


def may_be_post(url: str, title: str | None, content: str) -> bool:
    """Whether the entry has no headline: no title but its own opening, and no words in its URL.

    A post, as from Mastodon or a Telegram bridge, is whole in its entry, while a teaser is just as short.
    An untitled teaser passes this test too, so the URL or the page must also show that it is a post.
    """
    text, opening = comparable(html.unescape(without_tags(content[:20_000]))), comparable(title or "")
    if not text or opening[-round(OPENING_SHARE * len(opening)) :] not in text[: len(opening) + 100]:
        return False
    if is_on_network(url):
        # An aggregator's entry repeats the title that it gave to its link.
        return not re.match(rf"(\s*<[^<>]*>)*?\s*<a [^<>]*{re.escape(html.escape(url))}[^<>]*>\s*\w", content)
    # A teaser may be the headline alone, or link to its story.
    is_teaser = text == opening or f'"{html.escape(url)}"' in content
    return not is_teaser and len(slug_words(url)) < SLUG_WORDS


def _stories(group: list[Entry]) -> list[Entry]:
    """The different stories under one link. Feeds also list a story twice, with small changes."""
    stories = []
    earlier: dict[str, set[tuple[str, ...]]] = {}
    for entry in group if len(group) > 1 else ():
        words = without_tags(entry.content or "").split()
        if len(words) < MIN_FULL_TEXT_WORDS or words[-1].rstrip("])").endswith(("…", "...")):
            continue
        runs = set(zip(words, words[1:], words[2:], words[3:], words[4:], words[5:], strict=False))
        names = [name for name in (entry.title, entry.guid, " ".join(words)) if name]
        namesakes = [earlier[name] for name in names if name in earlier]
        if not any(2 * len(runs & other) > min(len(runs), len(other)) for other in namesakes):
            stories.append(replace(entry, shares_link=True))
        earlier.update(dict.fromkeys(names, runs))
    return stories if len(stories) > 1 else group[:1]


def _date_in(url: str) -> datetime | None:
    if not (match := _DATE_IN_URL.search(url)):
        return None
    try:
        return datetime(int(match[1]), int(match[2]), int(match[3] or 1), tzinfo=UTC)
    except ValueError:
        return None
