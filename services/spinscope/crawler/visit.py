"""A job's requests, made politely: in turn, and where robots.txt allows."""

from dataclasses import dataclass

from spinscope.crawler.client import Client, Request, Response
from spinscope.crawler.errors import FetchError, SlowDownError
from spinscope.crawler.robots import Robots
from spinscope.crawler.turns import LONG_WAIT, Turn
from spinscope.crawler.urls import absolute_url


@dataclass
class Visit:
    client: Client
    robots: Robots
    turn: Turn
    patience: float = LONG_WAIT
    """Seconds to wait for a host that another job holds."""

    async def get(self, request: Request) -> Response:
        try:
            return await self.client.get(request, self)
        except SlowDownError as error:
            self.turn.pause(error.seconds)
            raise

    async def sitemaps(self, url: str) -> list[str]:
        rules = await self.robots.rules_for(url, self.turn)
        return [found for sitemap in rules.parsed.sitemaps if (found := absolute_url(sitemap, url))]

    async def before(self, url: str, redirects: int) -> None:
        await self.turn.move_to(url, redirects, self.patience)
        rules = await self.robots.rules_for(url, self.turn)
        if not rules.allow(url):
            raise FetchError("the site's robots.txt forbids fetching it")
        # robots.txt may have redirected to another host.
        await self.turn.move_to(url, redirects, self.patience)
        self.turn.slow_to(rules.crawl_delay)
        await self.turn.before(url, redirects)

    def after(self) -> None:
        self.turn.after()
