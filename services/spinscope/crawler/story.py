"""A whole story by its URL: past pages that only forward their reader, and through all its own pages."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from spinscope.core.urls import split_url
from spinscope.crawler.client import Client, Request, Response
from spinscope.crawler.settings import CrawlerSettings
from spinscope.reader.extract import extract_article
from spinscope.reader.pagination import join_pages
from spinscope.reader.results import Extracted, FetchError, TemporaryError, WallError
from spinscope.reader.workers import ParserWorkers

MAX_PAGES = 20

Get = Callable[[Request], Awaitable[Response]]


async def first_page(
    get: Get, workers: ParserWorkers, request: Request, title: str | None = None, content: str | None = None
) -> Extracted:
    """`title` and `content` are the feed's. A meta refresh counts towards the limit on redirects."""
    visited = set()
    while True:
        response = await get(request)
        page = await workers.run(extract_article, *response.document, title, content)
        visited |= {request.url, response.url}
        if not page.redirect or page.redirect in visited:
            return page
        request = replace(request, url=page.redirect, redirects=response.redirects + 1)


async def with_later_pages(get: Get, workers: ParserWorkers, story: Extracted) -> Extracted:
    """If a page is missing, the story's `partial` says why. Raises TemporaryError if it may come later."""
    for number in range(2, MAX_PAGES + 1):
        if not story.next_page:
            return story
        try:
            page = await first_page(get, workers, Request(story.next_page, html_only=True))
        except TemporaryError as error:
            raise TemporaryError(f"page {number}: {error}") from None
        except FetchError as error:
            return replace(story, partial=f"page {number} could not be read ({error})")
        story = join_pages(story, page)
    if story.next_page:
        return replace(story, partial=f"it has more than the limit of {MAX_PAGES} pages")
    return story


def fetch_article(url: str, settings: CrawlerSettings) -> Extracted:
    """Blocks, so call it outside an event loop. Raises a UserError that says what went wrong.

    A person asked for this one page, so robots.txt is not consulted.
    """
    split_url(url)
    article = asyncio.run(_fetch(url.strip(), settings))
    if article.wall:
        raise WallError(f"the page is {article.wall}, not the story")
    return article


async def _fetch(url: str, settings: CrawlerSettings) -> Extracted:
    client, workers = Client(settings), ParserWorkers(1)

    async def get_in_turn(request: Request) -> Response:
        await asyncio.sleep(settings.host_delay)
        return await client.get(request)

    try:
        page = await first_page(client.get, workers, Request(url, html_only=True))
        return await with_later_pages(get_in_turn, workers, page)
    finally:
        client.close()
        await workers.close()
