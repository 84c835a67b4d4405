"""A story that runs over several pages: the link to its next page, and the joining of its pages."""

import re
from dataclasses import replace
from itertools import islice
from urllib.parse import urldefrag, urlsplit

from lxml.html import HtmlElement

from spinscope.core.text import MAX_TEXT_CHARS
from spinscope.reader.markup import comparable, one_line
from spinscope.reader.results import Extracted
from spinscope.reader.urls import absolute_url

_PAGE_WORD = r"(?:page|pg|pagenum|page_?no|paged|seite|pagina)"
_PAGE_NUMBER = re.compile(
    rf"(?:[?&/_,-]({_PAGE_WORD})[=/_-]?|[/_,-])(\d{{1,2}})(?=/?$|\.\w+$|[?&]|/\?)", re.IGNORECASE
)
_NAMES_A_STORY = re.compile(r"/[^/]*(\w[_-]\w+[_-]\w|\d{5})[^/]*$")
_NEXT_PAGE = re.compile(
    r"\W*(next page|continued? (reading )?on (the )?(next page|page \d+)|nächste seite|page suivante"
    r"|página siguiente|siguiente página|próxima página|pagina successiva|volgende pagina)\W*",
    re.IGNORECASE,
)
_OLDER_ENTRIES = re.compile(
    r"\W*((load|show|view|see) )?(older|earlier|more)(?P<what> (posts|entries|updates))?\W*", re.I
)
# A button that is switched off has no entries left, and one beside the story loads other stories.
_OFF_OR_ASIDE = "@disabled or @hidden or ancestor::aside or ancestor::footer[not(ancestor::article)]"
_NEXT = re.compile(r"\W*(next|continue( reading)?|weiter|suivante?|siguiente)\W*|[»›>→]", re.IGNORECASE)
_COUNTER = re.compile(r"\b(?:page|seite|página|pagina) (\d{1,2}) ?(?:of|von|sur|de|di|/) ?(\d{1,2})\b", re.I)
_OTHER_LIST = re.compile(r"comment(?!ar|isfree)|gallery|slide|photo|related", re.IGNORECASE)

_PAGE_IN_TITLE = re.compile(r"\b(page|seite|página|pagina) \d+( ?(of|/) ?\d+)?|\bcontinued\b|\(\d+(/\d+)?\)")
# Blogs number a later post that has the same headline as some sites number a page.
_SECOND_OF_ITS_NAME = re.compile(r"(?<!page)-2/?$")


def next_page(tree: HtmlElement, url: str, *, is_live: bool) -> str | None:
    """Blogs call the following post "next" too, so the URL or the words must say that it is a page."""
    own = urldefrag(url).url
    for link in tree.iter("link", "a"):
        words = one_line(link.get("aria-label") or "".join(islice(link.itertext(), 5))[:200])
        is_next = "next" in link.get("rel", "").lower().split() or _NEXT.fullmatch(words)
        says_page, says_older = _NEXT_PAGE.fullmatch(words), is_live and _OLDER_ENTRIES.fullmatch(words)
        if not (is_next or says_page or says_older or re.fullmatch(r"(?i)(page )?\d\d?", words)):
            continue
        target = urldefrag(absolute_url(link.get("href"), url) or "").url
        if urlsplit(target).netloc != urlsplit(own).netloc or target == own or _is_in_other_list(link):
            continue
        if (
            says_page
            or _is_following_page(own, target)
            or (says_older and urlsplit(target).path == urlsplit(own).path)
            or (is_next and (_is_counted(link) or re.search(rf"\b{_PAGE_WORD}[=/_-]?\d\d?\b", target)))
        ):
            return target
    return None


def offers_older_entries(tree: HtmlElement) -> bool:
    """Whether a live blog has a button that loads more of its entries."""
    for button in tree.iter("button"):
        match = _OLDER_ENTRIES.fullmatch(one_line("".join(islice(button.itertext(), 5))[:200]))
        if match and match["what"] and not button.xpath(_OFF_OR_ASIDE) and not _is_in_other_list(button):
            return True
    return False


def _is_following_page(url: str, target: str) -> bool:
    """Whether the target is this URL with the next page number. /news/18 is not a page of /news/17."""
    (stem, number, is_sure), (next_stem, next_number, _) = _numbered(url), _numbered(target)
    if (next_stem, next_number) == (_plain(url), 2):
        return True
    return is_sure and (next_stem, next_number) == (stem, number + 1)


def _numbered(url: str) -> tuple[str, int, bool]:
    """The URL without its number, that number, and whether it can only be a page's."""
    if not (matches := list(_PAGE_NUMBER.finditer(url))):
        return _plain(url), 1, False
    match = matches[-1]
    stem, number = _plain(url[: match.start()] + url[match.end() :]), int(match[2])
    return stem, number, bool(match[1] or (match[0][0] in "/," and _NAMES_A_STORY.search(stem[-300:])))


def _plain(url: str) -> str:
    return re.sub(r"\.html?$", "", url).rstrip("/")


def _is_counted(link: HtmlElement) -> bool:
    """Whether it stands beside "Page 1 of 3"."""
    counter = _COUNTER.search(one_line(" ".join(islice(link.getparent().itertext(), 30))))
    return bool(counter and int(counter[1]) < int(counter[2]))


def _is_in_other_list(link: HtmlElement) -> bool:
    """Whether it turns the pages of the comments, a gallery or a list of other stories."""
    near = (link, *islice(link.iterancestors("div", "nav", "ul", "section"), 2))
    names = " ".join(f"{element.get('class', '')} {element.get('id', '')}" for element in near)
    return bool(_OTHER_LIST.search(names) or re.search(r"comments?[/_-]?page|\bcpage=", link.get("href", "")))


def join_pages(story: Extracted, page: Extracted) -> Extracted:
    """The story so far, followed by the page at its `next_page`. Its text and offsets stay as they are."""
    if page.wall or len(story.text) + len(page.body) + 2 > MAX_TEXT_CHARS:
        cause = page.wall or f"past the limit of {MAX_TEXT_CHARS:,} characters"
        return replace(story, next_page=None, partial=f"its next page is {cause}")
    if not _is_same_story(story, page):
        # Blogs call the following post "next" too.
        return replace(story, next_page=None, partial=None)
    known = set(story.body.split("\n\n"))
    pieces, quotations = [story.body], list(story.quotations)
    start, length = len(page.text) - len(page.body), len(story.text)
    for paragraph in page.body.split("\n\n"):
        end = start + len(paragraph)
        # Each page may repeat the standfirst and the author's note.
        if paragraph not in known:
            pieces.append(paragraph)
            shift = length + 2 - start
            overlapping = [(a, b) for a, b in page.quotations if a < end and b > start]
            quotations += [(max(a, start) + shift, min(b, end) + shift) for a, b in overlapping]
            length += 2 + len(paragraph)
        start = end + 2
    if len(pieces) == 1:
        return replace(story, next_page=None, partial="its next page repeats an earlier one")
    joined = replace(story, body="\n\n".join(pieces), quotations=tuple(quotations))
    return replace(joined, next_page=page.next_page, partial=page.partial)


def _is_same_story(story: Extracted, page: Extracted) -> bool:
    dates = {story.published_at, page.published_at} - {None}
    if len(dates) > 1 and _SECOND_OF_ITS_NAME.search(story.next_page or ""):
        return False
    first, second = (comparable(_PAGE_IN_TITLE.sub("", (p.title or "").casefold())) for p in (story, page))
    if not second or first == second or (page.canonical and page.canonical in (story.canonical, story.url)):
        return True
    # A later page may have a heading of its own, if its URL is the story's with a page number.
    url, target = story.url, story.next_page
    return bool(url and target and (_numbered(target)[0] == _plain(url) or _is_following_page(url, target)))
