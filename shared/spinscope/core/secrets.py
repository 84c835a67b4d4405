"""Passwords and tokens in URLs.

A token in a path can't be told from a section's name. Logs and viewers don't need a feed's path, so
`hide_paths` gives them only its site. Editors and analysts have to tell a site's feeds apart, so
`hide_feed_secrets` takes out only what it recognises.
"""

import re
from collections.abc import Container, Mapping
from urllib.parse import quote, unquote

_LOGIN = re.compile(r"(\w+://)([^/?#]*)@")
_AT_AFTER_AUTHORITY = re.compile(r"(\w+://)(?=[^/?#]*:)([^/?#]*)([/?#].*)@")
_HOST_AND_PORT = re.compile(r"(\[.*\]|[^:]+)(:\d{1,5})?")
_TOKEN = re.compile(
    r"([?&;](?:[\w.-]{0,40}(?:token|secret|key|passw(?:or)?d|auth|authorization|credential|signature)"
    r"|sig|pass|pwd?|jwt|session(?:_?id)?)=)[^&#\s]+",
    re.IGNORECASE,
)
_URL_IN_TEXT = re.compile(r"\b[a-z]{1,10}://\S+", re.IGNORECASE)
_PATH_IN_TEXT = re.compile(
    r"""(://[^\s/?#]+|(?<![\w./-])[\w.-]+\.[a-z]{2,24}(?::\d+)?)[/?#]\S*[^\s:,)'"]""", re.IGNORECASE
)
# A shorter value may well stand under another name by chance, as in key=sport and section=sport.
_UNMISTAKABLE_CHARS = 16
# Under a name such as `key` or `session`, plain words may be a section's name however long they are.
_SECRET_NAME = re.compile(r"token|secret|passw|auth|credential|api|access", re.IGNORECASE)
# An unmistakable token is hidden as any parameter's value and as a part of a path, also in an escaped URL.
_BEFORE_TOKEN = "=|(?<!/)/|%3[Dd]|(?<!%2[Ff])%2[Ff]"
_LONG_PART = re.compile(r"(?<=[/=])(?<!//)[\w.%+~-]{16,}")
_DIGIT_MEETS_LETTER = re.compile(r"\d(?=[a-zA-Z])|[a-zA-Z](?=\d)")
_CAPITAL_WITHIN = re.compile(r"[a-z\d][A-Z]")


def split_login(url: str) -> tuple[str, str | None]:
    """The URL without its user:password, and that login."""
    match = _LOGIN.match(url)
    return (match[1] + url[match.end() :], match[2]) if match else (url, None)


def split_unescaped_login(url: str) -> tuple[str, str] | None:
    """The same for a password with /, ? or # in it, where a parser takes the user for the host."""
    if not (match := _AT_AFTER_AUTHORITY.match(url)):
        return None
    scheme, authority, between = match.groups()
    host = authority.rpartition("@")[2]
    # As in host:8080/feed?user=ann@herald.example and host.example:8080/@ann.rss.
    in_query = "=" in between.partition("?")[2]
    is_handle = between.endswith("/") and re.search(r"[.\[]|^localhost", host)
    if _HOST_AND_PORT.fullmatch(host) and (in_query or is_handle):
        return None
    return scheme + url[match.end() :], authority + between


def hide_tokens(text: str) -> str:
    """Hide the values of parameters whose names, such as `token` or `api_key`, show them to be secret."""
    return _TOKEN.sub(r"\1***", text)


def hide_secrets(text: str) -> str:
    """A message or a mistyped URL, less its logins and named tokens."""

    def without_login(found: re.Match[str]) -> str:
        return (split_unescaped_login(found[0]) or split_login(found[0]))[0]

    if "://" not in text:
        return hide_tokens(re.sub(r"^[^\s:]+:\S*@", "", text))
    return hide_tokens(_URL_IN_TEXT.sub(without_login, text))


def hide_feed_secrets(text: str) -> str:
    """Also hide whatever looks random. This is not for an article's URL, where such a part is its id."""
    return _LONG_PART.sub(lambda part: "***" if _looks_random(part[0]) else part[0], hide_secrets(text))


def _looks_random(part: str) -> bool:
    """Names such as top10stories and TheHeraldWorldNews do not."""
    part = unquote(part)
    is_mixed = len(_DIGIT_MEETS_LETTER.findall(part)) > 2 or len(_CAPITAL_WITHIN.findall(part)) > 3
    return is_mixed or bool(re.search(r"\d{16}", part))


def hide_paths(text: str) -> str:
    """Cut each address in the text down to its site, as in https://herald.example/***."""
    return _PATH_IN_TEXT.sub(r"\1/***", hide_feed_secrets(text))


def public_url(url: str, taken: Container[str]) -> str:
    """A feed's URL less its tokens, numbered if that leaves it the same as one of `taken`."""
    public = hidden = hide_feed_secrets(url)
    number = 1
    while public in taken:
        number += 1
        public = f"{hidden}#{number}"
    return public


def tokens_in(*urls: str | None) -> dict[str, str]:
    """The named tokens in these URLs, by their parameters' names."""
    return {match[1][1:-1]: match[0][len(match[1]) :] for url in urls for match in _TOKEN.finditer(url or "")}


def mask_tokens(text: str, tokens: Mapping[str, str]) -> str:
    """Hide a feed's own tokens in the links that it or its pages give. Another `key` may name a story."""
    for name, token in tokens.items():
        before = _BEFORE_TOKEN if token == _unmistakable(tokens) else f"[?&;]{re.escape(name)}="
        spellings = (token, unquote(token), quote(unquote(token)), quote(token, safe=""))
        text = re.sub(rf"({before})(?:{'|'.join(map(re.escape, spellings))})(?![\w-])", r"\1***", text)
    return text


def unmask_tokens(url: str, tokens: Mapping[str, str]) -> str:
    """Put back what `mask_tokens` took out."""
    for name, token in tokens.items():
        for separator in "?&;":
            url = url.replace(f"{separator}{name}=***", f"{separator}{name}={token}")
    if not (plain := _unmistakable(tokens)):
        return url
    escaped = quote(plain, safe="")
    return re.sub(rf"({_BEFORE_TOKEN})\*\*\*", lambda at: at[1] + (escaped if "%" in at[1] else plain), url)


def _unmistakable(tokens: Mapping[str, str]) -> str | None:
    """The one token that is hidden wherever it stands. With two, nothing would tell which to put back."""
    secret = (token for name, token in tokens.items() if _SECRET_NAME.search(name) or _looks_random(token))
    return max((token for token in secret if len(token) >= _UNMISTAKABLE_CHARS), key=len, default=None)
