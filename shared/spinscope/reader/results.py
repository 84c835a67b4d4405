"""What reading a page gives: its article, or the reason why there is none, worded for users."""

from dataclasses import dataclass
from datetime import datetime

from spinscope.core.errors import UserError
from spinscope.core.text import Range, compose_text


class FetchError(UserError):
    """Trying again would give the same result."""


class TemporaryError(FetchError):
    """A later try may work."""


class SlowDownError(TemporaryError):
    """The server asked to be left alone for a while."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


class UnreadableError(FetchError):
    """The bytes arrived, but no article or feed could be read from them."""


class WallError(FetchError):
    """The site shows something else in place of the story."""


class WrongTypeError(FetchError):
    """The server's Content-Type rules the document out, so its body was not read."""


class ForbiddenError(FetchError):
    """robots.txt or the address rule forbids the request."""


class NoStoryError(UnreadableError):
    """The document was read, and holds no story."""


@dataclass(frozen=True)
class Extracted:
    title: str | None
    body: str
    url: str | None = None
    published_at: datetime | None = None
    canonical: str | None = None
    """What the page claims as its address. `urls.is_supported` decides whether to believe it."""
    wall: str | None = None
    """What stands in the story's place, such as "a paywall"."""
    quotations: tuple[Range, ...] = ()
    """Parts of `text` that the markup shows to be someone else's: block quotations, posts and answers."""
    is_opinion: bool | None = None
    partial: str | None = None
    """Why the body is known not to be whole."""
    next_page: str | None = None
    """The URL of the story's next page."""
    redirect: str | None = None
    """The URL that a redirect page leads to, as by a meta refresh."""
    date_has_zone: bool = False

    @property
    def text(self) -> str:
        return compose_text(self.title, self.body)
