"""URLs as they stand in other people's documents and as users type them, and a page's canonical one.

A wrong rel=canonical gives an article another URL, so the page's own URL must back it.
"""

import re
from urllib.parse import urljoin, urlsplit

from spinscope.core.secrets import hide_secrets, split_login, split_unescaped_login
from spinscope.core.urls import (
    InvalidUrlError,
    canonical_url,
    exact_url,
    host_of,
    slug_words,
    split_url,
    story_numbers,
    url_words,
)

_BARE = re.compile(r"([\w-]{1,63}\.){1,10}[^\W\d_]{2,24}(:\d{1,5})?([/?]\S*)?")
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")

_MIRROR = re.compile(r"^((www|m|mobile|amp)\.)+")


def absolute_url(reference: object, base: str | None) -> str | None:
    """The http or https URL that a link points to, or None."""
    if not isinstance(reference, str) or not (url := _UNPRINTABLE.sub("", reference).strip()):
        return None
    try:
        if not re.match(r"https?://", url, re.IGNORECASE):
            url = urljoin(base or "", url)
        split_url(url)
    except (ValueError, InvalidUrlError):
        return None
    return split_login(url)[0]


def looks_like_url(text: str) -> bool:
    """Whether this is an address without its scheme, such as herald.example/feed."""
    return _BARE.fullmatch(text.strip()) is not None


def typed_url(text: str) -> str:
    """Raises InvalidUrlError with the cause."""
    url = text.strip().strip("\u200b\ufeff")
    if not url:
        raise InvalidUrlError("the URL is missing")
    url = re.sub(r"(?i)^feed:(//|(?=http))", lambda match: "http://" if match[1] else "", url)
    url = f"https://{url}" if looks_like_url(url) else url
    if split_unescaped_login(url):
        end = hide_secrets(url.rpartition("@")[2])[:200]
        raise InvalidUrlError(
            f"can't tell whether a password comes before {end!r}; "
            "in a password write / as %2F, ? as %3F and # as %23, and after the host write @ as %40"
        )
    if _UNPRINTABLE.search(url) or re.search(r"\s\w+://", url):
        raise InvalidUrlError(f"{hide_secrets(url)[:200]!r} is not one URL")
    split_url(split_login(url)[0])
    return re.sub(r"^\w+", lambda scheme: scheme[0].lower(), url)


def claimed_url(page_url: str, canonical: str | None) -> str:
    """The page's claim if that stays on its own site, else its own URL."""
    if canonical and _MIRROR.sub("", host_of(canonical)) == _MIRROR.sub("", host_of(page_url)):
        return exact_url(canonical)
    return page_url


def is_supported(claim: str, page_url: str) -> bool:
    """Whether the page's own URL backs the URL that it claims."""
    claimed, own = url_words(claim), url_words(canonical_url(page_url))
    if not claimed:
        return False
    if claimed == own:
        return True
    if ids := story_numbers(page_url):
        return ids <= set(claimed)
    # A claim may leave out the query if the path names a story, which article.php?id=7 does not.
    is_same_path = url_words(urlsplit(claim).path) == url_words(urlsplit(page_url).path)
    return is_same_path and len(slug_words(claim)) >= 3


def names_story(url: str, title: str | None) -> bool:
    """Whether the last words of the URL's path are taken from this headline."""
    slug = [word for word in slug_words(url) if not (word.isdigit() and len(word) >= 5)]
    headline = re.findall(r"[^\W_]+", re.sub(r"['’]", "", (title or "").lower()))
    shared = [word for word in slug if word in headline]
    # A section such as /world-news may share its two words with a headline, but not half of it.
    enough = len(shared) >= 3 or (len(shared) == 2 and len(headline) <= 4)
    return enough and len(shared) >= 0.8 * len(slug) and all(w in shared for w in slug if w.isdigit())


def is_front_page(url: str) -> bool:
    return not url_words(url)
