"""The sources that a desk follows: adding, naming, pausing and removing them, and how they are doing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any

import httpx
from fastapi import Path, Response, UploadFile
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from spinscope.core.addresses import AddressRule
from spinscope.core.errors import UserError
from spinscope.core.inputs.files import InputFile
from spinscope.core.secrets import hide_feed_secrets, hide_paths
from spinscope.lists.sources import MAX_NAME_CHARS, make_source, read_sources
from spinscope.queue.failures import replay
from spinscope.store.crawl import feeds
from spinscope.store.outlets import merge_outlets
from spinscope.store.paging import Page, Paging, Parameters, Words
from spinscope.web.backend import Backend, current_visit
from spinscope.web.errors import EXPLAINED, explain
from spinscope.web.rendering import render
from spinscope.web.views import Routes, existing

routes = Routes()

FeedId = Annotated[int, Path(ge=0, lt=2**63)]

MAX_UPLOAD_BYTES = 5_000_000


class FeedSearch(Parameters):
    q: Words | None = None


class NewSource(BaseModel):
    url: str = ""
    outlet: Words = ""


class SourceFile(BaseModel):
    file: UploadFile | None = None


class OutletName(BaseModel):
    outlet: Words = Field(default="", max_length=MAX_NAME_CHARS)
    merge: Words = ""
    """An outlet whose stored articles are to count under the new name too."""


@dataclass(frozen=True)
class Analysing:
    last_analyzed_at: datetime | None
    analyzed_last_hour: int
    failures: int


@dataclass(frozen=True)
class ApiStatus:
    """The part of `spinscope status` that the API gives."""

    crawling: feeds.Summary
    analysing: Analysing
    queue_lag: int | None
    """Articles that wait for a consumer, or null if the queue does not answer."""
    queue_error: str | None
    stopped: list[str]


@routes.view(api="/api/status")
def get_status(backend: Backend) -> ApiStatus:
    """Crawlers, failures and the queue's lag. `stopped` says what should be running and is not."""
    now = backend.status()
    analysing = Analysing(now.articles.latest, now.articles.last_hour, sum(now.failures.values()))
    return ApiStatus(now.feeds, analysing, now.queue.lag, now.queue.error, now.stopped)


@routes.view(api="/api/feeds")
def list_feeds(connection: Connection, query: FeedSearch, paging: Paging) -> Page[feeds.FeedHealth]:
    """Each feed's health. Those that need attention come first. A viewer sees only the site of an address."""
    page = feeds.feed_page(connection, paging, query.q)
    return replace(page, items=list(map(_shown, page.items)))


@routes.view("/feeds", "desk/sources.html")
def sources_page(backend: Backend, query: FeedSearch, paging: Paging) -> dict[str, Any]:
    pipeline = backend.status()
    with backend.reading() as connection:
        return {"pipeline": pipeline, "feeds": list_feeds(connection, query, paging), "form": NewSource()}


@routes.action("/feeds")
def add_source(backend: Backend, body: NewSource) -> str | Response:
    try:
        source = make_source(body.url, outlet=body.outlet)
        _refuse_private(source.url, AddressRule.parse(backend.settings.allow_hosts))
        with backend.engine.begin() as connection:
            feeds.add(connection, [source])
            return f"/feeds/{feeds.ids_by_url(connection)[source.url]}"
    except EXPLAINED as error:
        # An address with a secret has to be pasted again.
        has_secret = hide_feed_secrets(body.url) != body.url
        return _add_again(error, NewSource(url="" if has_secret else body.url, outlet=body.outlet))


@routes.action("/feeds/import", max_body_size=MAX_UPLOAD_BYTES)
def import_sources(backend: Backend, body: SourceFile) -> Response:
    """A file may name thousands of hosts, so the address rule is left to the crawler."""
    try:
        if not body.file or not body.file.filename:
            raise UserError("choose a file first")
        listed = read_sources(InputFile.from_bytes(body.file.filename, body.file.file.read()))
        with backend.engine.begin() as connection:
            new, known = feeds.add(connection, listed.sources)
    except EXPLAINED as error:
        return _add_again(error, NewSource())
    remarks = [hide_feed_secrets(str(remark)) for remark in (*listed.problems, *listed.notes)]
    return render("desk/imported.html", new=new, known=known, skipped=len(listed.problems), remarks=remarks)


@routes.view("/feeds/{id}", "desk/source.html")
def source_page(connection: Connection, id: FeedId) -> dict[str, Any]:
    return {
        "feed": _shown(_feed(connection, id)),
        "outlets": feeds.outlets_of(connection, id),
        "articles": feeds.latest_articles(connection, id),
        "failures": feeds.failures_of(connection, id),
        "hidden": _hidden,
    }


@routes.action("/feeds/{id}/outlet")
def name_outlet(connection: Connection, id: FeedId, body: OutletName) -> str:
    outlet = " ".join(body.outlet.split()) or None
    _feed(connection, id)
    if outlet and body.merge and body.merge != outlet:
        merge_outlets(connection, [body.merge], outlet)
    feeds.set_outlet(connection, id, outlet)
    return f"/feeds/{id}"


@routes.action("/feeds/{id}/pause")
def pause_source(connection: Connection, id: FeedId) -> str:
    feeds.pause(connection, [_feed(connection, id).id])
    return f"/feeds/{id}"


@routes.action("/feeds/{id}/resume")
def resume_source(connection: Connection, id: FeedId) -> str:
    feeds.resume(connection, [_feed(connection, id).id])
    return f"/feeds/{id}"


@routes.action("/feeds/{id}/retry")
def retry_source(backend: Backend, id: FeedId) -> str:
    with backend.engine.begin() as connection:
        feeds.poll_now(connection, [_feed(connection, id).id])
        failed = [failure.id for failure in feeds.failures_of(connection, id)]
    replay(backend.engine, backend.publisher, failed)
    return f"/feeds/{id}"


@routes.action("/feeds/{id}/remove")
def remove_source(connection: Connection, id: FeedId) -> str:
    feeds.remove(connection, [_feed(connection, id).id])
    return "/feeds"


def _feed(connection: Connection, id: int) -> feeds.FeedHealth:
    return existing(feeds.find(connection, id), "source; it may have been removed")


def _hidden(text: str) -> str:
    """Only an editor needs more of an address than its site. A feed inserted in SQL still has its tokens."""
    return hide_feed_secrets(text) if current_visit().user.can_edit else hide_paths(text)


def _shown(feed: feeds.FeedHealth) -> feeds.FeedHealth:
    url, poll_url = (_hidden(address.replace(" ", "%20")) for address in (feed.url, feed.poll_url))
    return replace(feed, url=url, poll_url=poll_url, last_error=feed.last_error and _hidden(feed.last_error))


def _refuse_private(url: str, rule: AddressRule) -> None:
    """The crawler applies the rule again to every request. A name may be unknown here, or for now."""
    with suppress(OSError):
        rule.routes(httpx.Request("GET", url))


def _add_again(error: Exception, form: NewSource) -> Response:
    status, problem = explain(error)
    return render("desk/add.html", status=status, form=form, problem=hide_feed_secrets(problem))
