"""A URL's spellings, and the id and outlet that it gives an article.

The exact spelling lacks only what is surely tracking. The bare one lacks all that may be tracking, and
gives the id. Ids are stored, so they must be the same in every release.
"""

import hashlib
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, quote, unquote, urlsplit

from spinscope.core.errors import UserError
from spinscope.core.secrets import hide_secrets

if TYPE_CHECKING:
    from tldextract import TLDExtract

MAX_URL_CHARS = 8192

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_]([a-z0-9_.-]*)|[0-9a-f:.]+")
_UNRESERVED_ESCAPE = re.compile(r"%(2[DE]|3[0-9]|[46][1-9A-F]|[57][0-9A]|5F|7E)")

# Ids are made from what these four patterns leave of a URL, so the patterns must never change.
_TRACKING_NAME = re.compile(
    r"(utm|mtm|itm|hsa|oly|vero|guce)_\w+|wt[._](mc\w*|z\w+)|_ga|_gl|_hs\w+|__twitter_impression|mc_[ce]id"
    r"|(pk|ns|at|sc)_(campaign\w*|source|medium|m?channel|linkname|fee|kwd|custom\d|link_\w+|format)"
    r"|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|gad_source|igshid|mkt_tok|guccounter|srsltid|xtor"
    r"|sr_share|ref_src|ref_url|traffic_source|phpsessid|jsessionid",
    re.IGNORECASE,
)
_CAMPAIGN_NAME = re.compile(r"maca|ito|ocid|ncid|cmp|cmpid|icid|intcmp|smid|smtyp|ftag|mbid", re.IGNORECASE)
_CHANNEL_NAME = re.compile(
    r"ref|referrer|src|source|from|via|partner|emc|mod|origin|cid|rss|feedtype|share|campaign|medium",
    re.IGNORECASE,
)
_CHANNEL = re.compile(
    r"(?<![a-z])(rss|(atom|feeds?|twitter|facebook|social|newsletter|email|home(page)?)(?![a-z]))",
    re.IGNORECASE,
)

_NO_STORY_FRAGMENT = re.compile(r"[!/]*(comments?|respond|top|main|content|:~:.*)?", re.IGNORECASE)
_ROUTE = re.compile(r"[!/]")
_ENTRY_MARK = re.compile(r"[#&]spinscope-entry=\w+$")
_FORMAT_WORDS = {"amp", "print", "mobile", "m", "html", "htm", "php", "aspx", "index", "output", "outputtype"}

# An archive's or a cache's address for a page, which ends in the page's own.
_COPY = re.compile(
    r"https?://(?:"
    r"(?:(?:web|wayback)\.archive\.org/web|wayback\.archive-it\.org/\w+|archive\.(?:ph|is|today|md|li|vn))"
    r"/[\d.-]{4,20}(?:[a-z]{2}_)?/"
    r"|(?:[\w-]+\.)?(?:cdn\.ampproject\.org|bing-amp\.com)/[cv]/(?P<cached>s/)?"
    r"|(?:www\.)?google\.[a-z.]{2,6}/amp/(?P<viewed>s/)"
    r")(?:(?P<scheme>https?):/+)?(?P<rest>[^/?#]+\..+)",
    re.IGNORECASE,
)
_AMP_VIEWER = re.compile(r"[?&](amp_js_v|amp_gsa|usqp)=[^&#]*")

# Hosts that give each writer a subdomain, and are missing from the Public Suffix List.
_SHARED_DOMAIN = re.compile(
    r"(substack|medium|wordpress|tumblr|beehiiv|livejournal|typepad|weebly|squarespace|over-blog|locals)\.com"
    r"|ghost\.io|dreamwidth\.org|bearblog\.dev|(home|micro)\.blog|blogspot\.[a-z.]+"
)
# Addresses of a writer who also has such a subdomain. Names are bounded, since outlets are indexed.
_WRITER_ALIAS = re.compile(
    r"(?:open\.)?(?P<domain>medium\.com|substack\.com)/(?:feed/)?(?:@|pub/)([\w-]{1,100})/"
)
# Hosts that give each writer a folder.
_WRITER_FOLDER = re.compile(
    r"(medium\.com|buttondown\.(?:com|email)|write\.as|paragraph\.(?:com|xyz)|note\.com|dev\.to|world\.hey\.com"
    r"|sites\.google\.com/(?:view|site))/(?:feed/)?(?!(?:p|m|tag|feed)/)([@\w.-]{1,100})/"
)


class InvalidUrlError(UserError):
    pass


@lru_cache(1024)
def split_url(url: str) -> SplitResult:
    """The parts of an http or https URL, with host and port normalised and no user or fragment."""
    _check_length(url)
    try:
        parts = urlsplit(url.strip())
        host = ascii_host(parts.hostname or "")
        port = parts.port
        path, query = _escape(parts.path), _escape(parts.query)
    except ValueError:
        raise InvalidUrlError(f"{hide_secrets(url)!r} is not a valid URL") from None
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host) or len(host) > 253:
        raise InvalidUrlError(f"{hide_secrets(url)!r} is not an http or https URL")
    authority = f"[{host}]" if ":" in host else host
    if port not in (None, _DEFAULT_PORTS[parts.scheme]):
        authority += f":{port}"
    normal = SplitResult(parts.scheme, authority, path or "/", query, "")
    _check_length(normal.geturl())  # Escapes lengthen it, and what is returned must be accepted again.
    return normal


def ascii_host(name: str) -> str:
    """Raises ValueError for a bad name. Python's own codec would turn straße into another host, strasse."""
    if name.isascii():
        return name.rstrip(".").encode("idna").decode()
    import idna

    return idna.encode(name, uts46=True).decode().rstrip(".")


def original_url(url: str) -> str:
    """The page that a web archive or an AMP cache shows a copy of. Any other URL is returned as it is."""
    while copy := _COPY.fullmatch(url):
        scheme = copy["scheme"] or ("https" if copy["cached"] or copy["viewed"] else "http")
        try:
            url = exact_url(f"{scheme}://{_AMP_VIEWER.sub('', copy['rest'])}")
        except InvalidUrlError:
            break
    return url


def host_of(url: str) -> str:
    """The host, with its port unless that is the default."""
    return split_url(url).netloc


@lru_cache(1024)
def exact_url(url: str) -> str:
    """All of the URL that may name a story, such as #/story/1 or ?rss=1001."""
    parts = _without(url, _is_tracking)
    fragment = _escape(url.strip().partition("#")[2].encode(errors="replace").decode())
    if _NO_STORY_FRAGMENT.fullmatch(fragment) or all(map(_is_tracking, unquote(fragment).split("&"))):
        return parts.geturl()
    exact = parts._replace(fragment=fragment).geturl()
    return exact if len(exact) <= MAX_URL_CHARS else parts.geturl()


def canonical_url(url: str) -> str:
    """The URL to show. It has no anchor, and keeps what may be tracking unless its path names the story."""
    if len(slug_words(url)) >= 3:
        return bare_url(url)
    return unmarked(exact_url(url)) if has_route(url) else _without(url, _is_tracking).geturl()


@lru_cache(1024)
def bare_url(url: str) -> str:
    """The URL less its fragment and all that may be tracking."""
    return _without(url, _may_be_tracking).geturl()


def has_route(url: str) -> bool:
    """Whether a script chooses the story by the fragment, which no server sees."""
    return _ROUTE.match(urlsplit(exact_url(url)).fragment) is not None and len(slug_words(url)) < 3


def marked(url: str, mark: str) -> str:
    """A spelling of its own for one of several stories that have the same URL."""
    exact = unmarked(exact_url(url))
    return exact_url(f"{exact}{'&' if '#' in exact else '#'}spinscope-entry={mark[:12]}")


def unmarked(url: str) -> str:
    return _ENTRY_MARK.sub("", url)


def url_words(url: str) -> list[str]:
    """The words of a path and query, less those that mark another format of the same page."""
    parts = urlsplit(url)
    query = re.sub(r"(^|&)(amp|print|output(type)?)(=[^&]*)?(?=&|$)", "", parts.query, flags=re.IGNORECASE)
    return _words(f"{parts.path}?{query}")


def slug_words(url: str) -> list[str]:
    """The words of the path's last segment, or of the one before it where that is only an id."""
    segments = [words for segment in split_url(url).path.split("/") if (words := _words(segment))]
    if len(segments) > 1 and len(segments[-1]) == 1 and re.search(r"\d{5}", segments[-1][0]):
        return segments[-2]
    return segments[-1] if segments else []


def story_numbers(url: str) -> set[str]:
    """Numbers that are long enough to be a story's id, and are no date."""
    return {word for word in url_words(url) if re.fullmatch(r"(?!20\d\d[01]\d([0-3]\d)?$)\d{5,}", word)}


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", unquote(text).lower()) if word not in _FORMAT_WORDS]


def _without(url: str, is_dropped: Callable[[str], bool]) -> SplitResult:
    parts = split_url(url)
    path = re.sub(r";jsessionid=[^/]*", "", parts.path, flags=re.IGNORECASE)
    query = "&".join(pair for pair in parts.query.split("&") if pair and not is_dropped(unquote(pair)))
    return parts._replace(path=path, query=query)


def _may_be_tracking(pair: str) -> bool:
    name, _, value = pair.partition("=")
    if _TRACKING_NAME.fullmatch(name) or _CAMPAIGN_NAME.fullmatch(name):
        return True
    return bool(_CHANNEL_NAME.fullmatch(name) and _CHANNEL.search(f"{name}={value}"))


def _is_tracking(pair: str) -> bool:
    """Whether a parameter is surely tracking, as cid=home is. cid=home-prices-fall may name a story."""
    name, _, value = pair.partition("=")
    says_more = re.search(r"[^\W_]", _CHANNEL.sub("", value))
    return bool(_TRACKING_NAME.fullmatch(name)) or (_may_be_tracking(pair) and not says_more)


def _check_length(url: str) -> None:
    if len(url) > MAX_URL_CHARS:
        raise InvalidUrlError(f"the URL has {len(url):,} characters; the limit is {MAX_URL_CHARS:,}")


def _escape(component: str) -> str:
    """One spelling of percent-escapes (RFC 3986, 6.2.2)."""
    escaped = quote(re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", component), safe="%/:?@!$&'()*+,;=[]")
    escaped = re.sub(r"%[0-9A-Fa-f]{2}", lambda match: match.group().upper(), escaped)
    return _UNRESERVED_ESCAPE.sub(lambda match: unquote(match.group()), escaped)


@lru_cache(1024)
def url_id(url: str) -> str:
    """The id that all spellings of a URL share. It goes to the first story that comes under one of them."""
    return digest("url", _key(bare_url(url)))


@lru_cache(1024)
def spelling_id(url: str) -> str:
    """The id of a further story under one `url_id`. All of the URL that may name a story counts in it."""
    exact = exact_url(url)
    return digest("spelling", _key(exact), urlsplit(exact).fragment)


def text_id(text: str, outlet: str | None = None) -> str:
    """The id of an article without a URL. Each outlet keeps its own copy of a wire story."""
    return digest("text", outlet or "", text)


def paste_id(text: str) -> str:
    """An id that no crawled or ingested article has, so that pasting replaces nothing."""
    return digest("paste", text)


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()[:32]


def _key(url: str) -> str:
    """Equal for URLs that differ only in scheme, `www.`, a final slash or the order of parameters."""
    parts = urlsplit(url)
    query = "&".join(sorted(parts.query.split("&")))
    return f"{parts.netloc.removeprefix('www.')}{parts.path.rstrip('/')}?{query}"


@lru_cache(1024)
def outlet_of(url: str) -> str:
    """The registrable domain, the writer's part of a shared host, or the host where there is no domain."""
    parts = split_url(url)
    host = (parts.hostname or "").removeprefix("www.")
    place = f"{host}{parts.path.lower()}/"
    if alias := _WRITER_ALIAS.match(place):
        return f"{alias[2]}.{alias['domain']}"
    if folder := _WRITER_FOLDER.match(place):
        return f"{folder[1]}/{folder[2]}"
    domain = _domain(parts.hostname or "")
    if host != domain and _SHARED_DOMAIN.fullmatch(domain):
        return f"{host.removesuffix(domain).split('.')[-2]}.{domain}"
    return domain


def is_named_outlet(outlet: str | None, url: str | None) -> bool:
    """Whether someone has named the outlet, so that the name is not simply the URL's domain."""
    if not (outlet and url):
        return bool(outlet)
    return outlet not in (outlet_of(url), _domain(split_url(url).hostname or ""))


def _domain(host: str) -> str:
    if ":" in host or host.rpartition(".")[2].isdigit():
        return host
    # A suffix that is not listed counts as one label, by the Public Suffix List's default rule.
    return _suffix_list()(host).top_domain_under_public_suffix or ".".join(host.split(".")[-2:])


@cache
def _suffix_list() -> "TLDExtract":
    from tldextract import TLDExtract

    # No URLs and no cache: the list that ships with the library is used, and nothing is requested.
    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)
