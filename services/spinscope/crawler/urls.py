"""URLs as they stand in other people's documents."""

import re
from urllib.parse import urljoin

from spinscope.core.identity import InvalidUrlError, split_url


def absolute_url(reference: object, base: str | None) -> str | None:
    """The http or https URL that a link points to, or None."""
    if not isinstance(reference, str) or not (url := re.sub(r"[\t\r\n]", "", reference).strip()):
        return None
    try:
        if not re.match(r"https?://", url, re.IGNORECASE):
            # A feed's password must not travel into its links.
            url = urljoin(split_url(base).geturl() if base else "", url)
        split_url(url)
    except (ValueError, InvalidUrlError):
        return None
    return url


def without_password(url: str) -> str:
    return re.sub(r"^(\w+://[^/:@]*):[^/]*@", r"\1:***@", url)
