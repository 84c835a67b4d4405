"""The article in a page, in a feed's entry or in a table's cell."""

import re
from dataclasses import replace

from lxml.html import HtmlElement

from spinscope.core.errors import UserError
from spinscope.core.text import Range, check_length
from spinscope.reader.body import Body, fragment_body, page_body, post_body, share_in
from spinscope.reader.entries import FULL_DESCRIPTION_WORDS, MIN_FULL_TEXT_WORDS, is_on_network, may_be_post
from spinscope.reader.layout import PROSE_CHARS
from spinscope.reader.markup import (
    as_html,
    clean_title,
    comparable,
    count_words,
    decode,
    has_tags,
    parse_html,
    unescape,
)
from spinscope.reader.metadata import HEADLINE_WORDS, Metadata, scripted_body
from spinscope.reader.results import Extracted, NoStoryError, UnreadableError
from spinscope.reader.walls import BOT_CHECK, REDIRECT, find_wall, redirect_target, wall_in_text, why_partial

# A text that the page or feed gives as the story's replaces the one that was found, if this much longer.
FULLER = 1.25
# Scripts' data is large, and is searched only where the page shows less than this.
SHORT_BODY_CHARS = 2500
MIN_INDEX_TEASERS = 3
# An index page may say this much about itself.
INTRODUCTION_CHARS = 400

_BINARY = re.compile(
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|PK\x03\x04|ID3[\x02-\x04]|\x1f\x8b|RIFF|.{4}ftyp"
)
# As in "Varley Watch (@varley)".
_ACCOUNT_TITLE = re.compile(r"\(@[\w.@-]+\)|\s@\w+$")
_WHOLE_PAGE = re.compile(r"\s*<(!doctype html|html)\b", re.IGNORECASE)
_READ_MORE = re.compile(
    r"\W*((read )?(more|on)\W*($|\n|(at|on) )|continue reading|read (the )?(full|rest)|weiterlesen|lire la)"
    r"|\W*(…|\.\.\.)\W*$",
    re.IGNORECASE,
)
_CUT_SHORT = re.compile(
    r"(\.\.\.|…|\b(read|see) (more|on|the (rest|full \w+))\b[^.]{0,100}|\bcontinue reading\b.{0,100})\W*$",
    re.IGNORECASE,
)


def extract_article(
    html: bytes,
    url: str | None = None,
    content_type: str | None = None,
    feed_title: str | None = None,
    feed_content: str | None = None,
) -> Extracted:
    """Raises UnreadableError if there is no story. A wall is returned, with `wall` set."""
    if _BINARY.match(html):
        raise NoStoryError("not HTML: it is a PDF, an image, an archive or a media file")
    markup, content = decode(html, content_type), feed_content or ""
    tree = parse_html(markup)
    is_untitled = bool(url and may_be_post(url, feed_title, content))
    page = Metadata(tree, url, None if is_untitled else feed_title)
    fed = _feed_body(content, feed_title, FULL_DESCRIPTION_WORDS if is_untitled else MIN_FULL_TEXT_WORDS)
    shown, body = _bodies(tree, page, fed)
    wall = find_wall(body, page, url, markup)
    if is_untitled and (post := _whole_post(content, feed_title, page, body, wall)):
        return _with_body(Extracted(None, "", url), post)
    found = Extracted(
        page.title, body.text, url, page.date.moment, page.canonical, date_has_zone=page.date.has_zone
    )
    if wall:
        return replace(found, wall=wall, redirect=redirect_target(page, url) if wall == REDIRECT else None)
    if _is_index(body, page):
        raise NoStoryError("the page is a list of stories, not a story")
    if not body.text:
        raise NoStoryError("no article text was found in the page")
    if fed.text and not page.confirms_feed_title and share_in(fed.text, body.text) < 0.1:
        # The link leads to something else, such as a page about the service.
        return _with_body(Extracted(feed_title, "", url), fed)
    body = _fuller(body, fed)
    # A text that is much longer than the one shown covers the later pages too.
    next_page = page.next_page if len(body.text) < 1.5 * len(shown.text) else None
    partial = "it goes on at a page that was not read" if next_page else why_partial(body, page)
    return _with_body(replace(found, is_opinion=page.is_opinion, next_page=next_page, partial=partial), body)


def full_text(content: str, title: str | None, url: str | None = None) -> Extracted | None:
    """The article or post in a feed entry's HTML, or None if that may be only a teaser."""
    if not (url and may_be_post(url, title, content)):
        body = _feed_body(content, title, MIN_FULL_TEXT_WORDS)
    elif is_on_network(url):
        title, body = None, post_body(as_html(content))
    else:
        body = _feed_body(content, title, FULL_DESCRIPTION_WORDS)
    return _with_body(Extracted(title, ""), body) if body.text else None


def extract_text(text: str, title: str | None = None) -> Extracted:
    """The article in a cell or a field, which may hold markup. Plain text stays as it is."""
    title, plain = clean_title(title), unescape(text)
    if not has_tags(plain):
        return _with_body(Extracted(title, ""), Body(plain))
    if _WHOLE_PAGE.match(text):
        return extract_article(text.encode(errors="replace"), None, "text/html; charset=utf-8", title)
    return _with_body(Extracted(title, ""), fragment_body(as_html(text), title))


def _bodies(tree: HtmlElement, page: Metadata, fed: Body) -> tuple[Body, Body]:
    """The body that the page shows, and the fullest one that it shows or carries as data."""
    linked = fragment_body(page.linked_body, page.title)
    shown = page_body(tree, page, [linked.text, fed.text])
    body = _fuller(shown, linked)
    if len(body.text) < SHORT_BODY_CHARS or why_partial(body, page):
        body = _fuller(body, fragment_body(scripted_body(page.scripts, page.title), page.title))
    return shown, body


def _feed_body(content: str, title: str | None, least_words: int) -> Body:
    """The body in a feed entry's HTML. It is empty if that may be only a teaser."""
    body = fragment_body(as_html(content), title)
    is_cut = _CUT_SHORT.search(body.text[-200:]) or _READ_MORE.match(body.after)
    if count_words(body.text) < least_words or is_cut or wall_in_text(body.text):
        return Body()
    return body


def _whole_post(content: str, title: str | None, page: Metadata, body: Body, wall: str | None) -> Body | None:
    """The entry's text, if its page shows that it is a whole post and no teaser."""
    if page.for_subscribers or not _feed_body(content, None, 1).text:
        return None
    post, page_title = post_body(as_html(content)), page.title or ""
    page_is_fuller = len(body.text) > FULLER * len(post.text)
    if _ACCOUNT_TITLE.search(page_title):
        has_story = page_is_fuller and count_words(body.text) >= MIN_FULL_TEXT_WORDS
        # An app's empty shell asks for JavaScript, as a bot check does.
        return post if wall == BOT_CHECK or not (wall or has_story) else None
    has_entrys_title = title and comparable(page_title) == comparable(title)
    if wall or page_is_fuller or has_entrys_title or len(page_title.split()) >= HEADLINE_WORDS:
        return None
    return post if share_in(post.text, body.shown) > 0.5 else None


def _fuller(found: Body, declared: Body) -> Body:
    """The body that was found on the page, unless the one in its data or its feed has more of the story."""
    if len(declared.text) <= FULLER * len(found.text):
        return found
    # A declared text is often padded with the page's captions and labels.
    if len(declared.text) < 2 * len(found.text) and share_in(declared.text, found.shown) > 0.85:
        return found
    return replace(declared, quotations=declared.quotations or _quotations_in(declared.text, found))


def _quotations_in(text: str, found: Body) -> tuple[Range, ...]:
    """Plain text does not show its quotations, so those that the page marks are looked up in it."""
    ranges: list[Range] = []
    for start, end in found.quotations:
        place = text.find(found.text[start:end], ranges[-1][1] if ranges else 0)
        if place < 0:
            break
        ranges.append((place, place + end - start))
    return tuple(ranges)


def _is_index(body: Body, page: Metadata) -> bool:
    """Whether the page is a list of stories. A story among teasers is longer, or is marked as one."""
    if body.teasers < MIN_INDEX_TEASERS or page.is_article:
        return False
    is_dated = page.date.moment and not page.is_collection
    return len(body.text) < (PROSE_CHARS if is_dated else INTRODUCTION_CHARS)


def _with_body(article: Extracted, body: Body) -> Extracted:
    article = replace(article, body=body.text)
    try:
        check_length(article.text)
    except UserError as error:
        raise UnreadableError(str(error)) from None
    start = len(article.text) - len(body.text)
    return replace(article, quotations=tuple((a + start, b + start) for a, b in body.quotations))
