"""One link, from its request to the queue's acknowledgement."""

import logging
from dataclasses import dataclass, replace
from typing import Literal

from spinscope.core import metrics
from spinscope.core.article import Article
from spinscope.core.identity import canonical_url, url_id
from spinscope.core.text import clean_text
from spinscope.crawler import schedule
from spinscope.crawler.backends import Database, Outbox
from spinscope.crawler.canonical import claimed_url, is_front_page, is_supported
from spinscope.crawler.client import Request
from spinscope.crawler.dates import publication_date
from spinscope.crawler.errors import FetchError, PassingError, UnreadableError, WallError
from spinscope.crawler.extracted import Extracted
from spinscope.crawler.turns import HostBusyError
from spinscope.crawler.visit import Visit
from spinscope.crawler.workers import Workers
from spinscope.queue.message import BadMessage
from spinscope.store import links
from spinscope.store.links import Link
from spinscope.store.links_identity import Page, fingerprint, identify, known_verdict

log = logging.getLogger(__name__)

Outcome = links.Outcome | Literal["postponed", "redirected"]


@dataclass(frozen=True)
class LinkFetcher:
    workers: Workers
    database: Database
    outbox: Outbox

    async def process(self, link: Link, visit: Visit) -> Outcome:
        try:
            found = await self._read(link, visit)
            return await self._publish(link, found, await self._page(link, found, visit))
        except HostBusyError as busy:
            await self.database.run(links.hand_over, link, busy.url, busy.redirects)
            return "redirected"
        except FetchError as error:
            return await self.record_failure(link, error)

    async def record_failure(self, link: Link, error: FetchError) -> Outcome:
        if isinstance(error, PassingError) and (delay := schedule.retry_delay(link.attempts + 1)):
            await self.database.run(links.postpone, link, delay)
            log.info("Will try %s again: %s", link.url, error)
            return "postponed"
        walled = isinstance(error, WallError)
        stage = "extract" if isinstance(error, UnreadableError | _WallPageError) else "fetch"
        await self.database.run(links.fail, link, stage, clean_text(str(error)), walled=walled)
        metrics.FAILURES.labels(stage).inc()
        log.warning("Gave up on %s: %s", link.url, error)
        return "walled" if walled else "failed"

    async def _read(self, link: Link, visit: Visit) -> Extracted:
        """The page's article or, where the page shows none, the feed's full text."""
        page: Extracted | None = None
        try:
            request = Request(link.fetch_url or link.url, html_only=True, redirects=link.redirects)
            page = await self._extract(request, link, replace(visit, patience=0))
            if page.wall:
                raise _WallPageError(f"the page is {page.wall}, and the feed has no full text")
            if page.url and is_front_page(page.url) and not is_front_page(link.url):
                raise FetchError("the link leads to the site's front page, not to a story")
        except (WallError, UnreadableError):
            if not link.content or not (found := await self.workers.full_text(link.content, link.title)):
                raise
            # A wall's address and date are its own. The story's are the link's.
            return replace(found, url=link.url)
        return page

    async def _extract(self, request: Request, link: Link, visit: Visit) -> Extracted:
        try:
            response = await visit.get(request)
        except FetchError:
            await visit.turn.release()
            raise
        await visit.turn.release()
        return await self.workers.extract(response, link.title)

    async def _page(self, link: Link, found: Extracted, visit: Visit) -> Page:
        own = canonical_url(found.url or link.url)
        claim = claimed_url(own, found.canonical)
        page = Page(own, claim, is_supported(claim, own, found.title), fingerprint(found.text))
        if page.believed or link.article_id or is_front_page(claim) or url_id(claim) == url_id(own):
            return page
        believed = await self.database.run(known_verdict, link, claim, found.title)
        if believed is None:
            try:
                there = await self._extract(Request(claim, html_only=True), link, visit)
                # A site that serves this story at the claimed URL has shown the claim to be right.
                believed = fingerprint(there.text) == page.fingerprint and is_supported(
                    claim, there.url or claim, None
                )
            except FetchError:
                believed = False
        return replace(page, believed=believed)

    async def _publish(self, link: Link, found: Extracted, page: Page) -> Outcome:
        identity = await self.database.run(identify, link, page)
        outcome: links.Outcome = "pruned" if identity.pruned else "published"
        dates = (found.published_at, link.published_at)
        article = Article(
            id=identity.article_id,
            text=found.text,
            origin="feed",
            fetched_at=identity.fetched_at,
            url=identity.url,
            outlet=identity.outlet,
            title=found.title,
            published_at=publication_date(*(dates if link.date_is_update else reversed(dates))),
            feed_ids=identity.feed_ids,
        )
        if not identity.pruned:
            try:
                await self.outbox.publish(article)
            except BadMessage as error:
                raise UnreadableError(f"the queue refused the article: {error}") from None
        await self.database.run(links.finish, link, outcome)
        return outcome


class _WallPageError(WallError):
    pass
