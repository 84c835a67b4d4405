"""A reader's own text or URL, sent through the queue like any article but kept out of the statistics."""

import re
from datetime import UTC, datetime
from typing import Any, Self

from fastapi import HTTPException, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ConfigDict, Field, model_validator
from sqlalchemy import Connection

from spinscope.core.article import Article
from spinscope.core.errors import UserError
from spinscope.core.text import MAX_TEXT_CHARS, check_length, clean_text
from spinscope.core.urls import canonical_url, digest, outlet_of, paste_id
from spinscope.queue import roster
from spinscope.store.articles import pastes
from spinscope.store.articles.pastes import Paste
from spinscope.store.paging import Page, Paging
from spinscope.web.backend import MOST_FETCHES, Backend
from spinscope.web.errors import EXPLAINED, explain
from spinscope.web.rendering import article_link, render
from spinscope.web.views import Routes, existing

routes = Routes()

# The longest text, at twelve bytes a character once escaped.
_MAX_BYTES = 12 * MAX_TEXT_CHARS + 1000

_WITH_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://\S*", re.IGNORECASE)
_WITHOUT_SCHEME = re.compile(r"(www\.|[a-z0-9-]+\.[a-z0-9.-]+(:\d+)?/)\S*", re.IGNORECASE)
_LIST_MARK = re.compile(r"[-*•,;]|\d+[.)]")
# As mail programs, spreadsheets and Markdown wrap an address.
_WRAPPED = re.compile(r"""(?:\[[^\]]*\])?\((\S+)\)|<(?:URL:)?(\S+)>|["“'‘`\[](\S+)["”'’`\]]""")


class NewPaste(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str | None = Field(default=None, description="Analysed as it is.")
    url: str | None = Field(default=None, description="Fetched under the crawler's address rule and limits.")

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.text is None) == (self.url is None):
            raise ValueError("give either text or url")
        return self


class PasteBox(BaseModel):
    content: str = ""


@routes.view("/paste", "pastes/paste.html", api="/api/pastes")
def list_pastes(connection: Connection, paging: Paging) -> Page[Paste]:
    """Pastes, newest first."""
    return pastes.list_pastes(connection, paging)


@routes.action(api="POST /api/pastes", status_code=202, max_body_size=_MAX_BYTES)
def add_paste(backend: Backend, body: NewPaste) -> Paste:
    """Queue a text or a URL's article. It counts in no statistic."""
    return _paste_text(backend, body.text or "") if body.url is None else _paste_url(backend, body.url)


@routes.action("/paste", max_body_size=_MAX_BYTES, form_limits={"max_part_size": _MAX_BYTES})
def add_on_page(backend: Backend, body: PasteBox) -> str | Response:
    try:
        return f"/pastes/{_paste_anything(backend, body.content).id}"
    except EXPLAINED as error:
        status, problem = explain(error)
        return render("pastes/paste.html", status=status, content=body.content, problem=problem, found=None)


def _waiting_page(connection: Connection, _: None, paste: Paste) -> dict[str, Any] | Response:
    if paste.state == "stored":
        return RedirectResponse(article_link(paste.id), 303)
    return {"consumers": roster.running(connection)}


@routes.view("/pastes/{id}", "pastes/waiting.html", more=_waiting_page, api="/api/pastes/{id}")
def get_paste(connection: Connection, id: str) -> Paste:
    """Whether a consumer has stored a paste yet."""
    return existing(pastes.find(connection, id), "paste; it may have been removed")


@routes.action("/pastes/{id}/remove", then=lambda _: "/paste", api="DELETE /api/pastes/{id}", status_code=204)
def delete_paste(connection: Connection, id: str) -> None:
    """Delete a paste, with its text and analyses."""
    pastes.remove(connection, get_paste(connection, id).id)


def _paste_anything(backend: Backend, content: str) -> Paste:
    """One box takes both: a lone address is fetched."""
    words = [word for word in content.split() if not _LIST_MARK.fullmatch(word)]
    if not words or not all(map(_address_in, words)):
        # A browser sends each line break as CRLF.
        return _paste_text(backend, content.replace("\r\n", "\n"))
    if len(words) > 1:
        raise UserError(f"these are {len(words):,} addresses; paste one at a time, or use `spinscope fetch`")
    return _paste_url(backend, words[0])


def _paste_text(backend: Backend, text: str) -> Paste:
    check_length(text)
    text = clean_text(text)
    if not text.strip():
        raise UserError("there is nothing to analyse; paste a text or a URL")
    return _enqueue(backend, Article(paste_id(text), text, "paste", datetime.now(UTC)))


def _paste_url(backend: Backend, url: str) -> Paste:
    url = _address_in(url.strip()) or url
    if not backend.fetch_slots.acquire(blocking=False):
        raise HTTPException(429, f"{MOST_FETCHES} pages are being fetched already; try again shortly")
    try:
        found = backend.fetch(url)
    finally:
        backend.fetch_slots.release()
    url = canonical_url(found.url or url)
    article = Article(
        id=digest("paste", found.text, url),
        text=found.text,
        origin="paste",
        fetched_at=datetime.now(UTC),
        url=url,
        outlet=outlet_of(url),
        title=found.title,
        published_at=found.published_at,
        quotations=found.quotations,
    )
    return _enqueue(backend, article)


def _address_in(word: str) -> str | None:
    word = word.rstrip(",;")
    if wrapped := _WRAPPED.fullmatch(word.rstrip(".")):
        word = next(filter(None, wrapped.groups()))
    if _WITH_SCHEME.fullmatch(word):
        return word
    return f"https://{word}" if _WITHOUT_SCHEME.fullmatch(word) else None


def _enqueue(backend: Backend, article: Article) -> Paste:
    with backend.engine.begin() as connection:
        pastes.record(connection, article)
    try:
        backend.publisher.publish([article])
    except Exception:
        with backend.engine.begin() as connection:
            pastes.withdraw(connection, article.id)
        raise
    with backend.reading() as connection:
        return get_paste(connection, article.id)
