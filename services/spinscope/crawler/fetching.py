"""One link, from its request to the queue's acknowledgement."""

import logging
import re
from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal
from urllib.parse import unquote

from spinscope.core import metrics
from spinscope.core.article import Article
from spinscope.core.secrets import hide_paths, mask_tokens, unmask_tokens
from spinscope.core.text import clean_text
from spinscope.core.urls import exact_url, has_route, original_url, outlet_of, unmarked, url_id
from spinscope.crawler import schedule
from spinscope.crawler.backends import AsyncDatabase, AsyncPublisher
from spinscope.crawler.client import GoneError, Request, Response
from spinscope.crawler.politeness import LONG_WAIT, HostBusyError, HostVisit
from spinscope.crawler.story import first_page, with_later_pages
from spinscope.queue.message import BadMessage
from spinscope.reader.dates import DateEvidence, best_date
from spinscope.reader.entries import is_on_network
from spinscope.reader.extract import full_text
from spinscope.reader.results import (
    Extracted,
    FetchError,
    ForbiddenError,
    TemporaryError,
    UnreadableError,
    WallError,
)
from spinscope.reader.urls import claimed_url, is_front_page, is_supported
from spinscope.reader.workers import ParserWorkers
from spinscope.store.articles.matching import alike_headlines
from spinscope.store.crawl import links
from spinscope.store.crawl.entries import link_details

log = logging.getLogger(__name__)

FetchOutcome = Literal["published", "walled", "failed", "postponed", "redirected"]

_WALL_URL = re.compile(r"consent|cookie|privacy|gdpr|captcha|log-?in|sign-?in|subscri|auth|=https?[:%]", re.I)


class _WallPageError(WallError):
    """A wall that the page shows, as opposed to one that its status does."""


class _PartialError(UnreadableError):
    """The body is known not to be whole."""


_ENDINGS: dict[type[FetchError], links.Ending] = {
    WallError: "walled",
    _WallPageError: "walled",
    _PartialError: "partial",
    GoneError: "gone",
    ForbiddenError: "forbidden",
}


@dataclass(frozen=True)
class LinkFetcher:
    link: links.Link
    visit: HostVisit
    workers: ParserWorkers
    database: AsyncDatabase
    publisher: AsyncPublisher
    checked: deque[str]
    """The canonical URLs that this crawler has checked lately. Some sites give all pages the same one."""

    async def process(self) -> FetchOutcome:
        try:
            story = await self._read()
            await self._publish(story, await self._shown_url(story))
            return "published"
        except HostBusyError as busy:
            await self.database.run(links.hand_over, self.link, busy.url, busy.redirects)
            return "redirected"
        except FetchError as error:
            return await self.record_failure(error)

    async def record_failure(self, error: FetchError) -> FetchOutcome:
        link, reason = self.link, clean_text(str(error))
        if isinstance(error, TemporaryError) and (delay := schedule.retry_delay(link.attempts + 1)):
            await self.database.run(links.postpone, link, delay)
            log.info("Will try %s again: %s", link, hide_paths(reason))
            return "postponed"
        ending = _ENDINGS.get(type(error), "failed")
        stage = "extract" if isinstance(error, UnreadableError | _WallPageError) else "fetch"
        recheck = schedule.recheck_delay(link.revision) if type(error) in (GoneError, WallError) else None
        await self.database.run(
            links.fail, link, ending, stage, reason, outlet_of(self._story_url()), recheck
        )
        metrics.FAILURES.labels(stage).inc()
        log.warning("Could not read %s: %s", link, hide_paths(reason))
        return "walled" if ending == "walled" else "failed"

    async def _read(self) -> Extracted:
        """The page's article or, where the page does not show it whole, the feed's full text."""
        needs_no_page = self.link.shares_link or has_route(self.link.url) or is_on_network(self.link.url)
        if needs_no_page and (story := await self._from_feed()):
            await self.visit.release()
            return story
        try:
            return await self._from_page()
        except (WallError, UnreadableError):
            if story := await self._from_feed():
                return story
            raise

    async def _from_feed(self) -> Extracted | None:
        link = self.link
        own_url = None if link.shares_link else link.url
        story = await self.workers.run(full_text, link.content, link.title, own_url) if link.content else None
        return story and replace(story, url=link.url)

    async def _from_page(self) -> Extracted:
        link = self.link
        request = Request(link.fetch_url or link.url, html_only=True, redirects=link.redirects)
        # The server cannot tell which story is meant, so the page's own headline must show it.
        must_match = has_route(link.url) or (link.shares_link and unmarked(link.url) != link.url)
        hints = () if must_match else (link.title, link.content)
        try:
            page = await first_page(partial(self._get, patience=0), self.workers, request, *hints)
        except HostBusyError as busy:
            if self._story_url() in (link.url, busy.url):
                raise
            # Handed over to a consent or login page, the link would lose the outlet that led it there.
            request = replace(request, url=busy.url, redirects=busy.redirects)
            page = await first_page(self._get, self.workers, request, *hints)
        if page.wall:
            raise _WallPageError(f"the page is {page.wall}, and the feed has no full text")
        if must_match and not (page.title and link.title and alike_headlines(page.title, link.title)):
            raise UnreadableError(
                "other stories have the same page, and the feed has no full text of this one"
            )
        if page.url and is_front_page(page.url) and not is_front_page(link.url):
            raise GoneError("the link leads to the site's front page, not to a story")
        story = await with_later_pages(self._get, self.workers, page)
        if story.partial:
            raise _PartialError(f"the text is not whole: {story.partial}")
        return story

    async def _get(self, request: Request, patience: float = LONG_WAIT) -> Response:
        try:
            if self.link.tokens:
                return await self._get_with_tokens(request)
            return await self.visit.get(request, patience)
        finally:
            # The host is free for others while the page is parsed.
            await self.visit.release()

    async def _get_with_tokens(self, request: Request) -> Response:
        """Only a request to the link's own site has the feed's tokens, and its answer is masked again."""
        tokens = self.link.tokens
        if outlet_of(request.url) == outlet_of(self.link.url):
            request = replace(request, url=unmask_tokens(request.url, tokens))
        try:
            response = await self.visit.get(request)
        except HostBusyError as busy:
            # Handing the link over would store a URL that may have a token.
            raise TemporaryError(str(busy)) from None
        body = mask_tokens(response.body.decode("latin-1"), tokens).encode("latin-1")
        return replace(response, url=mask_tokens(response.url, tokens), body=body)

    def _story_url(self) -> str:
        """The link's own URL or, behind a redirector, the first on the outlet's site."""
        listed = outlet_of(self.link.url)
        for url in self.visit.trail:
            if outlet_of(url) != listed:
                # A consent or login page on another domain names the site that it leads back to.
                is_wall = listed in unquote(url) or _WALL_URL.search(url)
                return self.link.url if is_wall or is_front_page(url) else url
        return self.link.url

    async def _shown_url(self, story: Extracted) -> str:
        """The page's rel=canonical, if its own URL supports that or the site serves the story there."""
        own = exact_url(story.url or self.link.url)
        claim = claimed_url(own, story.canonical)
        if claim == own or is_supported(claim, own):
            return claim
        if (
            self.link.article_id
            or is_front_page(claim)
            or url_id(claim) == url_id(own)
            or claim in self.checked
        ):
            return own
        self.checked.append(claim)
        try:
            there = await first_page(self._get, self.workers, Request(claim, html_only=True), self.link.title)
        except FetchError:
            return own
        ours, theirs = ((page.title, page.body.split()[:30]) for page in (story, there))
        return claim if ours == theirs and is_supported(claim, there.url or claim) else own

    async def _publish(self, story: Extracted, url: str) -> None:
        link = self.link
        own = story.url or link.url
        details = await self.database.run(link_details, link, own, story.canonical or own)
        outlet = details.outlet or outlet_of(original_url(url))
        article = Article(
            id=url_id(url),
            text=story.text,
            origin="feed",
            fetched_at=details.now,
            url=url,
            outlet=outlet,
            title=story.title,
            published_at=best_date(
                DateEvidence(link.published_at, link.date_has_zone, link.date_is_update),
                DateEvidence(story.published_at, story.date_has_zone),
            ),
            feed_ids=details.feed_ids,
            quotations=story.quotations,
            # Sites file columns under /news/ too, so it is opinion if either the page or the feed says so.
            is_opinion=link.is_opinion if story.is_opinion is None else link.is_opinion or story.is_opinion,
            link_id=link.id,
            aliases=details.aliases,
        )
        try:
            await self.publisher.publish(article)
        except BadMessage as error:
            raise UnreadableError(f"the queue refused the article: {error}") from None
        await self.database.run(links.finish, link, "published", outlet, article.published_at)
