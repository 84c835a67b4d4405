"""Whether two texts are one article. In doubt they are two, since a loss is worse than a double."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from spinscope.core.urls import (
    bare_url,
    is_named_outlet,
    outlet_of,
    slug_words,
    spelling_id,
    story_numbers,
    url_words,
)
from spinscope.store.articles.stories import OPENING_WORDS, own_places, runs, words_of

SharedKey = Literal["link", "address", "alias", "none"]
"""What two texts share besides their words.

link: the crawler fetched both for one link. address: they have the very same URL, or id of the user's.
alias: they have two spellings of a URL, or one GUID in a feed.
"""

# A shorter body, such as "Watch the video below", may stand under many headlines, or at many URLs.
_DISTINCT_WORDS = 20
_UNIQUE_WORDS = 40
# A snippet is not stored, so it may have no more words of its own than a cut word and a "Read more" make.
_SNIPPETS_OWN_WORDS = 4
# A feed's words after its excerpt are not the story's. An ellipsis alone may only shorten a quotation.
_END_OF_EXCERPT = re.compile(
    r"(?:…|\.{3})\]?\s{0,4}"
    r"(?:The post .{1,250}? (?:appeared first|first appeared) on |(?i:continue reading|read more))"
)
_LONGEST_TEASER = 100
_LONGEST_FOOTER = 350
# The same text further apart than this is published anew, as a weekly notice is.
_SAME_NEWS = timedelta(days=3)


class _Edit(NamedTuple):
    """How far a revision may go. Adding to a text or cutting it is free."""

    kept: float
    """The share of the shorter text's runs of words that both must have."""
    opening_words: int
    """Briefs under one long footer are mostly the same text, but each opens with words of its own."""
    reworded: float = 0.15
    """The share of a long text that may be new words. Stories under one long introduction have more."""


_REWRITE = _Edit(kept=0.3, opening_words=50, reworded=1)
_CORRECTION = _Edit(kept=0.4, opening_words=29)
_LIGHT_EDIT = _Edit(kept=0.5, opening_words=7)
_TYPO = _Edit(kept=0.9, opening_words=7)


@dataclass
class Version:
    """A stored or arriving text, with all that tells which article it is."""

    text: str
    title: str | None
    url: str | None
    outlet: str | None
    spelling: str
    """The outlet's name as the database folds it."""
    published_at: datetime | None
    source_id: str | None
    origin: str
    listed_at: datetime | None = None
    """When a feed or a list first gave its link."""

    @cached_property
    def site(self) -> str | None:
        return self.url and outlet_of(self.url)

    @cached_property
    def names_outlet(self) -> bool:
        return is_named_outlet(self.outlet, self.url)

    @cached_property
    def headline(self) -> list[bytes]:
        return words_of(self.title or "")

    @cached_property
    def words(self) -> list[bytes]:
        return words_of(self.text.removeprefix(self.title or "")) or self.headline

    @property
    def trails_off(self) -> bool:
        return self.text.rstrip().endswith(("…", "...", "…]", "...]"))


def is_same_article(old: Version, new: Version, key: SharedKey) -> bool:
    if old.source_id and new.source_id and old.source_id != new.source_id:
        return False
    # With no URL or id, only the day tells one notice from the next.
    if not (old.url or new.url or _same_row(old, new)) and _other_day(old, new):
        return False
    # Two files may both number their rows from one, and hold one wire story.
    if _same_row(old, new) and old.site and new.site and old.site != new.site and not _same_outlet(old, new):
        return False
    if key == "none":
        if not _same_outlet(old, new) or _numbered_apart(old.url, new.url):
            return False
        if not (old.url and new.url and _same_page(old.url, new.url)):
            return _is_republished(old, new)
    if old.text == new.text:
        return True
    if key != "link" and not _same_row(old, new) and _may_be_brief(new, old):
        return False
    return _is_revision(old, new, _allowed_edit(old, new, key))


def is_snippet(part: Version, whole: Version, is_refetched: bool) -> bool:
    """Whether a text is too little of the article to replace the other.

    `is_refetched` says that the crawler read both from one page.
    """
    share = len(part.text) / max(len(whole.text), 1)
    if share >= 1:
        return False
    if part.trails_off and not whole.trails_off:
        return True
    if is_refetched and len(part.words) > _LONGEST_TEASER:
        return share < 1 / 3
    # Snippets come with a URL. A download's text may shrink by more, when its captions are left out.
    if not part.url:
        return share < 0.5
    return share < 0.75 or _may_be_footer(part, whole)


def breaks_off(one: Version, other: Version) -> bool:
    """Whether the shorter ends in an ellipsis or within a sentence, unlike the longer."""
    part, whole = sorted((one, other), key=lambda each: len(each.text))
    is_open, was_open = (each.text.rstrip()[-1:].isalnum() for each in (part, whole))
    return part.trails_off > whole.trails_off or is_open > was_open


def alike_headlines(one: str | None, other: str | None) -> bool:
    """Whether one may be an edit of the other. A missing headline contradicts nothing."""
    ours, theirs = (set(words_of(title or "")) for title in (one, other))
    if not ours or not theirs:
        return True
    renumbered = all(re.search(rb"\d", b" ".join(words)) for words in (ours - theirs, theirs - ours))
    return not renumbered and 2 * len(ours & theirs) > min(len(ours), len(theirs))


def may_name_story(url: str) -> bool:
    """Whether the URL has a part that may be tracking or may name a story, such as ?rss=1001 or #/story/1."""
    return spelling_id(url) != spelling_id(bare_url(url))


def _allowed_edit(old: Version, new: Version, key: SharedKey) -> _Edit:
    if key == "link":
        return _REWRITE
    other_spelling = key != "address" and any(may_name_story(url) for url in (old.url, new.url) if url)
    if other_spelling or not alike_headlines(old.title, new.title) or _other_date(old, new):
        return _TYPO
    is_long = min(len(old.words), len(new.words)) > _LONGEST_FOOTER
    is_confirmed = old.words[:10] == new.words[:10] or (is_long and old.headline == new.headline)
    return _CORRECTION if is_confirmed and key == "address" else _LIGHT_EDIT


def _is_revision(old: Version, new: Version, edit: _Edit) -> bool:
    """Whether the edit turns one text into the other. That is also true of a snippet and its whole."""
    short, long = sorted((old, new), key=lambda one: len(one.words))
    size = len(short.words)
    if size < (_DISTINCT_WORDS if edit == _TYPO else 3):
        return False
    # Warnings and scores from one template may differ in a single word.
    is_post = len(long.words) < (_DISTINCT_WORDS if old.headline and new.headline else _UNIQUE_WORDS)
    if is_post and edit != _REWRITE and not _same_row(old, new):
        return b" ".join(short.words) in b" ".join(long.words)
    # Reports from one template have all their short runs in common.
    width = min(max(size // 5, 3), 8)
    ours = set(runs(short.words, width))
    if len(ours.intersection(runs(long.words, width))) < edit.kept * len(ours):
        return False
    both = _own_places(short, long), _own_places(long, short)
    opening = min(sum(place < OPENING_WORDS for place in own) for own in both)
    most = max(edit.opening_words, edit.reworded * size)
    return opening <= edit.opening_words and min(map(len, both)) <= most


def _own_places(one: Version, other: Version) -> set[int]:
    return own_places(one.words, other.words, width=3)


def _may_be_brief(part: Version, whole: Version) -> bool:
    """Whether a text that would be dropped as a snippet may be another story with the same introduction."""
    if len(part.words) > _LONGEST_FOOTER or not is_snippet(part, whole, is_refetched=False):
        return False
    excerpt = replace(part, text=_END_OF_EXCERPT.split(part.text)[0])
    return len(_own_places(excerpt, whole)) > _SNIPPETS_OWN_WORDS


def _may_be_footer(part: Version, whole: Version) -> bool:
    """A text that is only the end of a brief must not replace it, or the next brief would replace that."""
    if len(part.words) > _LONGEST_FOOTER or _own_places(part, whole):
        return False
    return _own_places(whole, part).issuperset(range(_LIGHT_EDIT.opening_words + 1))


def _is_republished(old: Version, new: Version) -> bool:
    """Whether an outlet has the same article again, under an unrelated URL or none."""
    if not (old.url or new.url) and old.text == new.text:
        return True
    if old.published_at and new.published_at and abs(old.published_at - new.published_at) > _SAME_NEWS:
        return False
    same_headline = old.headline == new.headline
    if old.url and new.url:
        if {*slug_words(old.url)} & {*slug_words(new.url)}:
            is_moved = alike_headlines(old.title, new.title)
        else:
            # A feed that lists both at once tells them apart.
            is_moved = same_headline and not (new.listed_at and new.listed_at == old.listed_at)
        return is_moved and old.words == new.words and len(new.words) >= _UNIQUE_WORDS
    # Two readings of one download differ in what they leave out, such as captions.
    short, long = sorted((old.words, new.words), key=len)
    is_dated_alike = old.published_at and new.published_at and not _other_day(old, new)
    is_within = (
        Counter(short) <= Counter(long) if len(short) >= _DISTINCT_WORDS else short == long[: len(short)]
    )
    return bool(new.headline and same_headline and is_within and (is_dated_alike or short == long))


def _same_row(one: Version, other: Version) -> bool:
    return bool(one.source_id) and one.source_id == other.source_id


def _same_outlet(one: Version, other: Version) -> bool:
    both_named = one.names_outlet and other.names_outlet
    return one.spelling == other.spelling or (not both_named and bool(one.site) and one.site == other.site)


def _same_page(one: str, other: str) -> bool:
    """Whether the URLs differ only in host or format, or have the same number under two slugs."""
    numbers = story_numbers(one)
    return url_words(one) == url_words(other) or (bool(numbers) and numbers == story_numbers(other))


def _numbered_apart(one: str | None, other: str | None) -> bool:
    """A site that gives /story/1 and /story/2 means two articles. A date in the path is no such number."""
    ours, theirs = (
        " ".join(url_words(re.sub(r"/20\d\d(/\d\d?){1,2}/", "/", url or ""))) for url in (one, other)
    )
    return ours != theirs and re.sub(r"\d+", "0", ours) == re.sub(r"\d+", "0", theirs)


def _other_date(one: Version, other: Version) -> bool:
    """Posts have no headlines, so their times tell them apart."""
    if one.published_at and other.published_at and not (one.headline or other.headline):
        return one.published_at != other.published_at
    return _other_day(one, other)


def _other_day(one: Version, other: Version) -> bool:
    """Some hours across midnight may be only a time zone."""
    if not (one.published_at and other.published_at):
        return False
    ours, theirs = one.published_at.astimezone(UTC), other.published_at.astimezone(UTC)
    return ours.date() != theirs.date() and abs(ours - theirs) > timedelta(hours=12)
