"""Turns what went wrong into one sentence: JSON for the API, a page for the rest."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from psycopg2.errors import QueryCanceled
from pydantic import BaseModel, ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from spinscope.core.errors import UserError
from spinscope.core.service import describe, is_outage
from spinscope.core.text import clean_text
from spinscope.store.answers.filters import NAME_FILTERS, SIDE_FILTERS, ArticleFilters, takes_list
from spinscope.store.checks.marks import NotFoundError
from spinscope.store.entities.lookup import UnknownName
from spinscope.store.paging import as_meant
from spinscope.store.users import TooManyGuessesError
from spinscope.web.rendering import PARAMETERS, Stored, render

log = logging.getLogger(__name__)

EXPLAINED = (HTTPException, RequestValidationError, UserError, SQLAlchemyError)

_STATUSES = {NotFoundError: 404, TooManyGuessesError: 429}
_HEADINGS = {401: "That is not allowed", 403: "That is not allowed", 422: "That can't be used"}


class ErrorBody(BaseModel):
    detail: str


def explain(error: Exception) -> tuple[int, str]:
    """A status and a reason. An error that is our own fault is raised again."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        return 422, "; ".join(map(_invalid, error.errors()[:5]))
    if isinstance(getattr(error, "orig", None), QueryCanceled):
        advice = "choose fewer days or an outlet, or raise SPINSCOPE_QUERY_TIMEOUT"
        return 503, f"the query took too long; {advice}"
    if is_outage(error):
        log.warning("Can't answer a request. %s", describe(error))
        return 503, "the database or the queue does not answer; try again shortly"
    if isinstance(error, UserError):
        return _STATUSES.get(type(error), 422), str(error)
    raise error


def _invalid(problem: Mapping[str, Any]) -> str:
    name = ".".join(part for part in problem["loc"][1:] if isinstance(part, str))[:100]
    if problem["type"] in ("json_invalid", "model_attributes_type", "missing") and not name.isidentifier():
        return "the body must be a JSON object, sent with Content-Type: application/json"
    if problem["type"] == "extra_forbidden":
        return f"there is no parameter called '{name}' here"
    reason: str = problem["msg"].removeprefix("Value error, ")
    return f"{name}: {reason}" if name else reason


def error_response(request: Request, error: Exception) -> Response:
    status, reason = explain(error)
    reason = clean_text(reason)
    if request.scope["path"].startswith("/api/"):
        response: Response = JSONResponse({"detail": reason}, status)
    else:
        heading = _HEADINGS.get(status) or HTTPStatus(status).phrase.capitalize()
        page = partial(render, "error.html", status=status, heading=heading, reason=reason)
        response = page()
        if status == 422 and (query := _as_typed(request)):
            with suppress(SQLAlchemyError), request.app.state.backend.reading() as connection:
                stored = Stored(connection, ArticleFilters(as_of=query.as_of))
                response = page(query=query, stored=stored, request=request, **_choice(request, error))
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _as_typed(request: Request) -> ArticleFilters | None:
    """A page's filters, unchecked, to fill its form again."""
    path, sent = request.url.path, request.query_params
    kind = PARAMETERS.get(path)
    if request.method != "GET" or kind is None or not issubclass(kind, ArticleFilters) or "." in path:
        return None
    typed = {
        name: [*map(clean_text, sent.getlist(name))] if takes_list(kind, name) else clean_text(sent[name])
        for name in sent
    }
    as_of = None
    with suppress(ValidationError):
        as_of = ArticleFilters.model_validate({"as_of": sent.get("as_of", "")}).as_of
    is_past = as_of and as_of <= datetime.now(UTC)
    return kind.model_construct(None, **as_meant(typed) | {"as_of": as_of if is_past else None})


def _choice(request: Request, error: Exception) -> dict[str, Any]:
    """Links that put a near name in place of one that is unknown, or that several bear."""
    if not (isinstance(error, UnknownName) and error.near):
        return {"offers": {}}
    sent = request.query_params.multi_items()
    mended = {
        near: [(name, near if _is_the_unknown(name, value, error) else value) for name, value in sent]
        for near in error.near
    }
    return {
        "heading": "Whom do you mean?" if error.is_ambiguous else "That name is not known",
        "problem": f"“{error.typed}” could be more than one name" if error.is_ambiguous else error.problem,
        "is_ambiguous": error.is_ambiguous,
        "offers": {near: f"{request.url.path}?{urlencode(pairs)}" for near, pairs in mended.items()},
    }


def _is_the_unknown(name: str, value: str, error: UnknownName) -> bool:
    field = name.removeprefix("a_").removeprefix("b_")
    spelling = value.partition(":")[2] if field in ("group", "field") else value
    return field in (*SIDE_FILTERS, *NAME_FILTERS) and f"“{spelling.strip()}”" in error.problem
