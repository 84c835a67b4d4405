"""Declares each view and each action once, and derives its routes.

A declared function asks for what it needs by the names of its parameters:

    connection  one snapshot in a view, and a transaction in an action
    backend     the queue, the fetcher and the settings
    request     the request itself
    query       the address's parameters, as a model
    paging      more of them: `limit` and `cursor`, which a CSV does not take
    body        an action's JSON or form, as a model

Any other is a part of the path. Its name, docstring and return type go into the OpenAPI description.
"""

import csv
import inspect
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, is_dataclass
from functools import cache, partial
from itertools import chain
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse, StreamingResponse
from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import Connection

from spinscope.core.errors import UserError
from spinscope.core.tabular import csv_cell
from spinscope.store.answers.filters import ArticleFilters, in_words, takes_list
from spinscope.store.answers.overview import pooled_collections, pruned_since
from spinscope.store.answers.query import remembering
from spinscope.store.paging import EVERY_ITEM, Page, Paging, Parameters
from spinscope.web.backend import Backend
from spinscope.web.charts import Chart, as_svg
from spinscope.web.errors import ErrorBody
from spinscope.web.rendering import PARAMETERS, Stored, render

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])

_SUPPLIED = ("connection", "backend", "query", "paging", "body")
_PROBLEMS: dict[int | str, Any] = {"4XX": {"model": ErrorBody}, 503: {"model": ErrorBody}}
_A_PAGE = Paging(limit=500)
_TRAIL_CHARS = 3000
# Excel needs it to read UTF-8.
_BYTE_ORDER_MARK = "\ufeff"
# An answer has such a key or last column, and its header, only while the caveat applies.
_CAVEAT_HEADERS = {
    "pruned_since": "Spinscope-Pruned-Since",
    "pooled_collections": "Spinscope-Pooled-Collections",
}
_adapter = cache(TypeAdapter)


@dataclass(frozen=True)
class View:
    """The forms that one query's answer takes. `more`, `rows` and `chart` get the query and that answer."""

    path: str = ""
    template: str = ""
    """Gives the page at `path`. It sees `query`, `stored`, and the answer as `found`, or a dict's items."""
    more: Callable[[Connection, Any, Any], dict[str, Any] | Response] | None = None
    """Gives what else the page shows, or a redirect."""
    api: str = ""
    """The path of the JSON."""
    rows: Callable[[Any, Any], Iterable[Any]] | None = None
    """Gives `path`.csv, with every row of a list that has pages."""
    columns: Sequence[str] = ()
    """In place of `rows`, for a list of any length: these fields of its items."""
    chart: Callable[[Any, Any], Chart] | None = None
    """Gives `path`.svg, and the page's `chart`."""
    file: str = ""
    """The downloads' name, if it is not the path's."""
    prepare: Callable[[Connection, Any], Any] | None = None
    """Writes out the query's names or days. The function and all of its forms then get that query."""


class Trail(BaseModel):
    """A cursor only leads forward, so a page's address keeps the earlier pages' cursors for Previous."""

    page_number: int = Field(default=1, ge=1, le=10**6)
    trail: str = Field(default="", max_length=2 * _TRAIL_CHARS)

    def following(self, cursor: str) -> dict[str, Any]:
        earlier = [*filter(None, [*self.trail.split("."), getattr(self, "cursor", None)])]
        while sum(map(len, earlier)) > _TRAIL_CHARS:
            del earlier[0]
        return {"cursor": cursor, "page_number": self.page_number + 1, "trail": ".".join(earlier)}

    @property
    def previous(self) -> dict[str, Any] | None:
        trail, _, cursor = self.trail.rpartition(".")
        return (
            {"cursor": cursor, "page_number": max(1, self.page_number - 1), "trail": trail}
            if cursor or self.page_number == 2
            else None
        )


class Routes(APIRouter):
    def view(self, path: str = "", template: str = "", **forms: Any) -> Callable[[Function], Function]:
        """Takes the fields of View. If the function returns a Response, that is sent as it is."""
        view = View(path, template, **forms)

        def declare(find: Function) -> Function:
            if view.api:
                self._add(find, "GET", view.api, partial(_json, view), is_api=True)
            # Before the page, whose last path parameter would take the suffix too.
            if view.rows or view.columns:
                self._add(find, "GET", f"{view.path}.csv", partial(_table, view), paged=False)
            if view.chart:
                self._add(find, "GET", f"{view.path}.svg", partial(_picture, view))
            if view.template or (view.path and _is_response(find)):
                self._add(find, "GET", view.path, partial(_page, view), is_page=True)
            return find

        return declare

    def action(
        self, form: str = "", *, then: Callable[[Any], str] = str, api: str = "", **options: Any
    ) -> Callable[[Function], Function]:
        """A change. A page posts it to `form`, and goes to `then` of the result. `api` is "METHOD /path"."""

        def posted(call: _Call) -> Response:
            done = _act(call)
            return done if isinstance(done, Response) else RedirectResponse(then(done), 303)

        def declare(act: Function) -> Function:
            if api:
                method, path = api.split()
                self._add(act, method, path, _act, is_api=True, **options)
            if form:
                self._add(act, "POST", form, posted, **options)
            return act

        return declare

    def _add(
        self,
        function: Callable[..., Any],
        method: str,
        path: str,
        respond: Callable[["_Call"], Any],
        *,
        is_api: bool = False,
        is_page: bool = False,
        paged: bool = True,
        **options: Any,
    ) -> None:
        signature = inspect.signature(function)
        types = {name: each.annotation for name, each in signature.parameters.items()}
        asked = {"request": Request} | {name: kind for name, kind in types.items() if name not in _SUPPLIED}
        model = _joined(types.get("paging") if paged else None, types.get("query"))
        if is_page and model and issubclass(model, Paging):
            model = _joined(Trail, model)
        if model:
            asked["query"] = Annotated[model, Query()]
        if body := types.get("body"):
            asked["body"] = body if is_api else Annotated[body, Form()]
        if method == "GET":
            PARAMETERS[path] = model or Parameters

        def endpoint(**given: Any) -> Any:
            return respond(_Call(function, frozenset(types), given["request"].app.state.backend, given))

        async def refuse_repeats(request: Request) -> None:
            """Only the last value would count, and the figure would look like that of all."""
            for name in model.model_fields if model else asked:
                times = len(request.query_params.getlist(name))
                if times > 1 and not (model and takes_list(model, name)):
                    raise UserError(f"'{name}' is given {times} times, and takes one value")

        # FastAPI reads from this what to parse, check and describe.
        keyword = inspect.Parameter.KEYWORD_ONLY
        parameters = [inspect.Parameter(name, keyword, annotation=kind) for name, kind in asked.items()]
        endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        returns = signature.return_annotation
        described: dict[str, Any] = {"response_model": returns if is_api else None, "responses": _PROBLEMS}
        if _is_response(function):
            file: dict[int | str, Any] = {200: {"content": {returns.media_type: {}}}}
            described = {"response_model": None, "response_class": Response, "responses": _PROBLEMS | file}
        self.add_api_route(
            path,
            endpoint,
            methods=[method],
            dependencies=[Depends(refuse_repeats)],
            include_in_schema=is_api,
            name=function.__name__,
            operation_id=function.__name__,
            description=inspect.getdoc(function),
            **described | options,
        )


def existing(found: T | None, reason: str) -> T:
    if found is None:
        raise HTTPException(404, f"there is no such {reason}")
    return found


def items(_: Any, found: Any) -> Iterable[Any]:
    """The `rows` of an answer that is a list, or has one called `items`."""
    rows: Iterable[Any] = getattr(found, "items", found)
    return rows


def download_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def _is_response(function: Callable[..., Any]) -> bool:
    returns = inspect.signature(function).return_annotation
    return isinstance(returns, type) and issubclass(returns, Response)


def _joined(paging: type[BaseModel] | None, query: type[BaseModel] | None) -> type[BaseModel] | None:
    if paging and query:
        return type(query.__name__, (paging, query), {"__module__": query.__module__})
    return paging or query


@dataclass(frozen=True)
class _Call:
    """One request to a declared function."""

    function: Callable[..., Any]
    wanted: frozenset[str]
    backend: Backend
    given: dict[str, Any]

    def run(self, connection: Connection | None, **changes: Any) -> Any:
        offered = self.given | {"connection": connection, "backend": self.backend} | changes
        offered.setdefault("paging", offered.get("query"))
        return self.function(**{name: offered[name] for name in self.wanted})

    @contextmanager
    def read(self, view: View, **changes: Any) -> Iterator[tuple[Any, Any, Any]]:
        """Yields a snapshot, the query and its answer."""
        query = self.given.get("query")
        if "connection" not in self.wanted:
            # Requests that hold one connection and wait for another can drain the pool.
            yield None, query, self.run(None, **changes)
            return
        with self.backend.reading(getattr(query, "as_of", None)) as snapshot:
            connection = remembering(snapshot)
            query = view.prepare(connection, query) if view.prepare else query
            yield connection, query, self.run(connection, query=query, **changes)

    def file_name(self, view: View, suffix: str) -> dict[str, str]:
        return download_as(f"{view.file.format_map(self.given) or view.path[1:]}.{suffix}")


def _act(call: _Call) -> Any:
    with call.backend.engine.begin() if "connection" in call.wanted else nullcontext() as connection:
        return call.run(connection)


def _page(view: View, call: _Call) -> Response:
    with call.read(view) as (connection, query, found):
        more = view.more(connection, query, found) if view.more else found
        if isinstance(more, Response):
            return more
        values = call.given | {"query": query, "found": found, "stored": Stored(connection, query)}
        if view.chart:
            values["chart"] = view.chart(query, found)
        return render(view.template, **values | (more if isinstance(more, dict) else {}))


def _json(view: View, call: _Call) -> Any:
    with call.read(view) as (connection, query, found):
        caveats = _caveats(connection, query, found)
    if not caveats:
        return found
    content = _adapter(inspect.signature(call.function).return_annotation).dump_python(found, mode="json")
    return JSONResponse(
        content | caveats if isinstance(content, dict) else content, headers=_headers(caveats)
    )


def _picture(view: View, call: _Call) -> Response:
    assert view.chart
    with call.read(view) as (connection, query, found):
        content = as_svg(connection, view.chart(query, found), query)
    return Response(content, media_type="image/svg+xml", headers=call.file_name(view, "svg"))


def _table(view: View, call: _Call) -> Response:
    # The first query runs here, where its error can still become a page.
    with call.read(view, paging=EVERY_ITEM if view.rows else _A_PAGE) as (connection, query, found):
        caveats = _caveats(connection, query, found)
    parts: Iterable[Iterable[Sequence[Any]]]
    if view.rows:
        rows = [dict(_flattened(row)) for row in view.rows(query, found)]
        columns = list(dict.fromkeys(chain.from_iterable(rows)))
        parts = [[[row.get(column) for column in columns] for row in rows]]
    else:
        columns = list(view.columns)
        parts = (map(attrgetter(*columns), page.items) for page in _pages(view, call, found))
    # A file is read far from its address, so each row says what it is of.
    about = dict(caveats)
    if isinstance(query, ArticleFilters) and "selection" not in columns:
        about = {"selection": in_words(query)} | about
    content = chain(
        [_BYTE_ORDER_MARK + _lines([[*columns, *about]])],
        (_lines([*row, *about.values()] for row in part) for part in parts),
    )
    return StreamingResponse(
        content, media_type="text/csv", headers=call.file_name(view, "csv") | _headers(caveats)
    )


def _caveats(connection: Connection, query: Any, found: Any) -> dict[str, Any]:
    """What a page would say above this answer."""
    if not isinstance(query, ArticleFilters):
        return {}
    days = (found.period, found.earlier_period) if hasattr(found, "earlier_period") else ()
    caveats = {
        "pooled_collections": pooled_collections(connection, query, *days),
        "pruned_since": pruned_since(connection, query, *days),
    }
    return {name: value for name, value in caveats.items() if value}


def _headers(caveats: Iterable[str]) -> dict[str, str]:
    return {_CAVEAT_HEADERS[name]: "true" for name in caveats}


def _pages(view: View, call: _Call, page: Page[Any]) -> Iterator[Page[Any]]:
    """Each in a snapshot of its own, so that a slow download holds no connection."""
    yield page
    while page.next_cursor:
        following = Paging(limit=_A_PAGE.limit, cursor=page.next_cursor)
        with call.read(view, paging=following) as (_, _, found):
            page = found
        yield page


def _flattened(row: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Rows are dataclasses or dicts. One inside another gives columns such as `earlier_own_rate`."""
    for name, value in (row if isinstance(row, Mapping) else vars(row)).items():
        if is_dataclass(value) or isinstance(value, Mapping):
            yield from _flattened(value, prefix if name in ("figures", "period") else f"{prefix}{name}_")
        else:
            yield prefix + name, value


def _lines(rows: Iterable[Iterable[Any]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(
        [csv_cell("; ".join(map(str, value)) if isinstance(value, list) else value) for value in row]
        for row in rows
    )
    return out.getvalue()
