"""What makes two articles the same one: canonical URLs, ids and outlets.

Ids are stored, so `url_key` and the hash must give the same answer in every release.
"""

import hashlib
import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, quote, unquote, urlsplit, urlunsplit

from spinscope.core.errors import UserError

if TYPE_CHECKING:
    from tldextract import TLDExtract

MAX_URL_CHARS = 8192

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_]([a-z0-9_.-]*)|[0-9a-f:.]+")
_TRACKING_NAME = re.compile(
    r"(utm|mtm|itm|hsa|oly|vero|guce)_\w+|wt[._](mc\w*|z\w+)|_ga|_gl|_hs\w+|__twitter_impression|mc_[ce]id"
    r"|(pk|ns|at|sc)_(campaign\w*|source|medium|m?channel|linkname|fee|kwd|custom\d|link_\w+|format)"
    r"|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|gad_source|igshid|mkt_tok|guccounter|srsltid|xtor|maca|ito|ocid|ncid"
    r"|cmp|cmpid|icid|intcmp|smid|smtyp|ftag|mbid|sr_share|ref_src|ref_url|traffic_source"
    r"|phpsessid|jsessionid",
    re.IGNORECASE,
)
# These names identify the story on some sites, so they go only when their value names a channel.
_CHANNEL_NAME = re.compile(
    r"ref|referrer|src|source|from|via|partner|emc|mod|origin|cid|rss|feedtype|share|campaign|medium",
    re.IGNORECASE,
)
_CHANNEL_VALUE = re.compile(
    r"(?<![a-z])(rss|(atom|feeds?|twitter|facebook|social|newsletter|email|home(page)?)(?![a-z]))",
    re.IGNORECASE,
)
_UNRESERVED_ESCAPE = re.compile(r"%(2[DE]|3[0-9]|[46][1-9A-F]|[57][0-9A]|5F|7E)")


class InvalidUrlError(UserError):
    pass


def split_url(url: str) -> SplitResult:
    """The parts of an http or https URL, with host and port normalised and no user or fragment."""
    _check_length(url)
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").rstrip(".").encode("idna").decode()
        port = parts.port
        path, query = _escape(parts.path), _escape(parts.query)
    except ValueError:
        raise InvalidUrlError(f"{url!r} is not a valid URL") from None
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host) or len(host) > 253:
        raise InvalidUrlError(f"{url!r} is not an http or https URL")
    authority = f"[{host}]" if ":" in host else host
    if port not in (None, _DEFAULT_PORTS[parts.scheme]):
        authority += f":{port}"
    normal = SplitResult(parts.scheme, authority, path or "/", query, "")
    _check_length(normal.geturl())  # Escapes lengthen it, and what is returned must be accepted again.
    return normal


def canonical_url(url: str) -> str:
    """The URL less its fragment and tracking parameters. Any other parameter may name the story."""
    parts = split_url(url)
    path = re.sub(r";jsessionid=[^/]*", "", parts.path, flags=re.IGNORECASE)
    query = "&".join(pair for pair in parts.query.split("&") if pair and not _is_tracking(pair))
    return urlunsplit(parts._replace(path=path, query=query))


def url_key(url: str) -> str:
    """Equal for URLs that differ only in scheme, `www.`, a final slash or the order of parameters."""
    parts = urlsplit(canonical_url(url))
    query = "&".join(sorted(parts.query.split("&")))
    return f"{parts.netloc.removeprefix('www.')}{parts.path.rstrip('/')}?{query}"


def url_id(url: str) -> str:
    return _digest("url", url_key(url))


def text_id(text: str, outlet: str | None = None) -> str:
    """The id of an article without a URL. Each outlet keeps its own copy of a wire story."""
    return _digest("text", outlet or "", text)


def paste_id(text: str) -> str:
    """An id that no crawled or ingested article has, so that pasting replaces nothing."""
    return _digest("paste", text)


def host_of(url: str) -> str:
    """The host, with its port unless that is the default."""
    return split_url(url).netloc


def outlet_of(url: str) -> str:
    """The registrable domain, or the host where there is none, as for an IP address."""
    host = split_url(url).hostname or ""
    if ":" in host or host.rpartition(".")[2].isdigit():
        return host
    # A suffix that is not listed counts as one label, by the Public Suffix List's default rule.
    return _suffix_list()(host).top_domain_under_public_suffix or ".".join(host.split(".")[-2:])


@cache
def _suffix_list() -> "TLDExtract":
    from tldextract import TLDExtract

    # No URLs and no cache: the list that ships with the library is used, and nothing is requested.
    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def _check_length(url: str) -> None:
    if len(url) > MAX_URL_CHARS:
        raise InvalidUrlError(f"the URL has {len(url):,} characters; the limit is {MAX_URL_CHARS:,}")


def _is_tracking(pair: str) -> bool:
    name, _, value = unquote(pair).partition("=")
    if _TRACKING_NAME.fullmatch(name):
        return True
    return bool(_CHANNEL_NAME.fullmatch(name) and _CHANNEL_VALUE.search(f"{name}={value}"))


def _escape(component: str) -> str:
    """One spelling of percent-escapes (RFC 3986, 6.2.2)."""
    escaped = quote(re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", component), safe="%/:?@!$&'()*+,;=[]")
    escaped = re.sub(r"%[0-9A-Fa-f]{2}", lambda match: match.group().upper(), escaped)
    return _UNRESERVED_ESCAPE.sub(lambda match: unquote(match.group()), escaped)


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()[:32]
