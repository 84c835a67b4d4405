"""spinscope in a notebook: pandas DataFrames in, and DataFrames out.

Settings come from the SPINSCOPE_ variables, as for the commands. Filters have the names of the pages'
parameters, such as `collection="borders"`, `technique="name_calling"` or `field={"topic": "asylum"}`.
Without dates, every function takes all time, undated articles included.

Each function imports what it needs, since the database's libraries take half a second to load.
"""

import threading
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, fields
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spinscope.core.analysis import ENGLISH, Analysis
from spinscope.core.errors import UserError
from spinscope.core.inputs.formats import cell_text
from spinscope.core.settings import Settings
from spinscope.core.tabular import Rows
from spinscope.core.terminal import plural, say
from spinscope.reader.dates import DateOrder
from spinscope.store.answers.filters import (
    FIRST_DAY,
    ArticleFilters,
    FiltersT,
    Pair,
    Ranking,
    SpanFilters,
    parse_filters,
)
from spinscope.store.paging import EVERY_ITEM

try:
    import pandas as pd
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("spinscope.frames needs pandas: install spinscope[frames]") from error

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

    from spinscope.detect import Detector

_SPAN_COLUMNS = (
    "start_char", "end_char", "text", "technique", "span_score", "technique_score", "voice", "speaker",
    "stance", "target", "target_kind", "sentence",
)  # fmt: skip
# Worker processes take about as long to start as they save on this much text.
_CHARS_FOR_WORKERS = 3_000_000
# pandas would make floats of whole numbers with a gap, and round a long id.
_DTYPES = {"smallint": "Int64", "integer": "Int64", "bigint": "Int64", "boolean": "boolean"}


def analyze(frame: pd.DataFrame, text: str = "text", *, model: str | Path | None = None) -> pd.DataFrame:
    """A row for each span, with the index of its input row. It needs no database.

    Markup in a cell is read as `ingest` reads it, and offsets are then into the text without it.
    """
    from spinscope.reader.extract import extract_text

    if not isinstance(frame, pd.DataFrame):
        raise TypeError(f"analyze takes a DataFrame, not a {type(frame).__name__}")
    if list(frame.columns).count(text) != 1:
        raise UserError(
            f"the frame needs one column “{text}”; name another with text=, of {[*frame.columns]}"
        )
    cells = [extract_text(cell) if isinstance(cell, str) else None for cell in frame[text]]
    texts = [read.text if read else cell for read, cell in zip(cells, frame[text], strict=True)]
    detector = _detector(model)
    is_long = sum(len(read.text) for read in cells if read) > _CHARS_FOR_WORKERS
    with detector.workers() if is_long else nullcontext():
        analyses = detector.analyze(texts, [read.quotations if read else () for read in cells])
    if other := Counter(each.language for each in analyses if each.words and each.language != ENGLISH):
        found = ", ".join(f"{count} {language}" for language, count in other.most_common())
        warnings.warn(f"Rows that are not in English were not analysed: {found}", stacklevel=2)
    places = [place for place, analysis in enumerate(analyses) for _ in analysis.spans]
    rows = [
        (
            *(span.start, span.end, span.text, span.technique, span.span_score, span.technique_score),
            *(span.voice, span.speaker, span.stance),
            "; ".join(target.name for target in span.targets) or None,
            "; ".join(target.kind for target in span.targets) or None,
            analysis.text[span.sentence_start : span.sentence_end],
        )
        for analysis in analyses
        for span in analysis.spans
    ]
    return pd.DataFrame(rows, frame.index[places], _SPAN_COLUMNS)


def highlight(text: str, *, model: str | Path | None = None) -> Analysis:
    """One text's analysis, which a notebook shows with its spans highlighted."""
    return _detector(model).analyze([text])[0]


def ingest(
    frame: pd.DataFrame,
    collection: str | None = None,
    *,
    columns: Mapping[str, str] | None = None,
    outlet: str | None = None,
    date_order: DateOrder | None = None,
) -> pd.DataFrame:
    """Analyse and store the rows, as `spinscope ingest` and `spinscope consume --until-idle` do.

    `columns` is as `--column`, such as `{"id": "Case no."}`. A named index counts as a column.
    Gives, with the same index, whether each row was `queued`, its `source_id`, and a `note` on any problem.
    """
    from spinscope.consumer.service import consume
    from spinscope.ingest.queueing import Outcome, ingest_rows
    from spinscope.queue import open_publisher
    from spinscope.queue.settings import ConsumerSettings
    from spinscope.store.followers import catch_up

    table = frame.reset_index([name for name in frame.index.names if name and name not in frame.columns])
    if repeated := list(table.columns[table.columns.duplicated()]):
        raise UserError(f"the frame has two columns called “{repeated[0]}”")
    rows = table.rename(columns=str).to_dict("records")
    settings, finish = ConsumerSettings(), threading.Event()
    finish.set()
    with _database() as engine:
        with open_publisher(settings, engine) as publisher:
            outcomes = ingest_rows(
                rows, publisher, collection=collection, columns=columns, outlet=outlet, date_order=date_order
            )
        totals = consume(settings, engine, _detector(None), threading.Event(), finish)
        catch_up(engine)
    say(str(totals))
    if refused := sum(not outcome.queued for outcome in outcomes):
        warnings.warn(f"{plural(refused, 'row')} could not be read; the column note says why", stacklevel=2)
    if totals.failed:
        warnings.warn(f"{plural(totals.failed, 'article')} failed; see `spinscope failures`", stacklevel=2)
    return pd.DataFrame(map(asdict, outcomes), frame.index, [each.name for each in fields(Outcome)])


def rates(by: str | None = "outlet", **filters: Any) -> pd.DataFrame:
    """Spans per 1,000 words with 95% intervals, for each outlet or each value of a column or an attribute.

    With `by=None` it is one row for the whole selection.
    """
    from spinscope.store.answers.overview import compare_outlets, overview

    ranking = _filters(Ranking, filters | {"by": by})
    with _snapshot(ranking) as connection:
        if by is None:
            whole = overview(connection, ranking)
            return pd.DataFrame([asdict(whole.total) | asdict(whole.left_out)])
        rows = compare_outlets(connection, ranking, EVERY_ITEM).items
    return pd.DataFrame([{by: row.outlet} | asdict(row.figures) | asdict(row.left_out) for row in rows])


class SvgChart:
    """A notebook shows it."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg

    def save(self, path: str | Path) -> None:
        if Path(path).suffix.lower() != ".svg":
            raise UserError(f"a chart is an SVG file, so {path} should end in .svg")
        Path(path).write_text(self.svg, encoding="utf-8")


def chart(by: str = "outlet", **filters: Any) -> SvgChart:
    """The page's chart of `rates`."""
    from spinscope.store.answers.figures import with_days
    from spinscope.store.answers.overview import compare_outlets
    from spinscope.web.charts import as_svg
    from spinscope.web.figures import outlet_chart

    ranking = _filters(Ranking, {"sort": "rate"} | filters | {"by": by})
    with _snapshot(ranking) as connection:
        ranking = with_days(connection, ranking)
        rows = compare_outlets(connection, ranking, EVERY_ITEM).items
        return SvgChart(as_svg(connection, outlet_chart(ranking, rows), ranking))


def compare(**filters: Any) -> pd.DataFrame:
    """A row for each side, with the ratio of A's rate to B's, its 95% interval, and that in a sentence.

    Filters that begin with `a_` and `b_` make the sides, as in `a_field="side:left", b_field="side:right"`.
    """
    from spinscope.store.answers import comparison

    pair = _filters(Pair, filters)
    if pair.side("a") == pair.side("b"):
        raise UserError('the sides are the same; set them apart, as with a_outlet="…" and b_outlet="…"')
    with _snapshot(pair) as connection:
        found = comparison.compare(connection, pair)
    shared = ("ratio", "ratio_low", "ratio_high", "finding", "unit", "sentence", "caveat")
    return pd.DataFrame(
        [
            {"name": side.name, "outlets": side.outlets}
            | asdict(side.figures)
            | asdict(side.left_out)
            | {name: getattr(found, name) for name in shared}
            for side in (found.a, found.b)
        ],
        pd.Index(["A", "B"], name="side"),
    )


def targets(by: str = "outlet", limit: int = 10, **filters: Any) -> pd.DataFrame:
    """Whom each outlet, or each value of `by`, attacks most: a row for each target on each side."""
    from spinscope.store.answers.targets import targets_by

    ranking = _filters(Ranking, filters | {"by": by})
    with _snapshot(ranking) as connection:
        table = targets_by(connection, ranking, limit)
    if table.more_sides:
        warnings.warn(f"The {table.more_sides} sides with the fewest articles are left out", stacklevel=2)
    return pd.DataFrame(
        [
            (row.name, row.kind, side.name, cell.spans, cell.rate)
            for row in table.rows
            for side, cell in zip(table.sides, row.cells, strict=True)
        ],
        columns=["target", "target_kind", by, "spans", "rate"],
    )


def spans(**filters: Any) -> pd.DataFrame:
    """As `spinscope export`: each span with its voice, target, and the article's id and columns."""
    from spinscope.store.answers.export import span_table

    chosen = _filters(SpanFilters, filters)
    with _snapshot(chosen) as connection, span_table(connection.engine, chosen) as result:
        return _frame(result)


def articles(**filters: Any) -> pd.DataFrame:
    """As `spinscope export --articles`: each article with its counts, zeros included."""
    from spinscope.store.answers.export import article_table

    chosen = _filters(SpanFilters, filters)
    with _snapshot(chosen) as connection, article_table(connection.engine, chosen) as result:
        return _frame(result)


def sql(query: str) -> pd.DataFrame:
    """As `spinscope sql`: one read-only query."""
    from spinscope.store.answers.user_sql import read

    with _database() as engine, read(engine, query) as result:
        return _frame(result)


def _detector(model: str | Path | None) -> "Detector":
    settings = Settings()
    return _loaded(str(model or settings.model), settings.device, settings.threads, settings.cache)


@lru_cache(maxsize=1)
def _loaded(model: str, device: str, threads: int | None, cache: Path) -> "Detector":
    from spinscope.detect import Detector

    return Detector.load(model, device, threads, cache)


@contextmanager
def _database() -> Iterator["Engine"]:
    from spinscope.cli.database import database

    with database(Settings()) as engine:
        yield engine


@contextmanager
def _snapshot(filters: ArticleFilters) -> Iterator["Connection"]:
    """A figure takes several queries, and a consumer may be writing meanwhile."""
    from spinscope.store.answers.overview import pooled_collections
    from spinscope.store.answers.query import snapshot
    from spinscope.store.answers.wording import pooling_warning

    with _database() as engine, snapshot(engine, filters.as_of) as connection:
        yield connection
        if names := pooled_collections(connection, filters):
            warnings.warn(pooling_warning(names, "collection="), stacklevel=4)


def _filters(kind: type[FiltersT], given: dict[str, Any]) -> FiltersT:
    given = {name: _as_parameter(name, value) for name, value in given.items()}
    if given.get("until") and not given.get("since"):
        given["since"] = FIRST_DAY
    return parse_filters(kind, {"all_time": True} | given)


def _as_parameter(name: str, value: Any) -> Any:
    if isinstance(value, Mapping):
        return [f"{key}:{cell_text(each)}" for key in value for each in _listed(key, value[key])]
    return _listed(name, value) if pd.api.types.is_list_like(value) else value


def _listed(name: str, value: Any) -> list[Any]:
    values = list(value) if pd.api.types.is_list_like(value) else [value]
    if not values:
        # As a filter it would choose everything, where pandas' `isin` chooses nothing.
        raise UserError(f"{name} is an empty list; give a value, or leave the filter out")
    return values


def _frame(result: Rows) -> pd.DataFrame:
    frame = pd.DataFrame(list(result.rows), columns=result.columns, dtype=object)
    for name, kind in zip(result.columns, result.types, strict=True):
        if kind == "numeric":
            frame[name] = frame[name].astype(float)
        elif kind in _DTYPES and frame[name].isna().any():
            frame[name] = frame[name].astype(_DTYPES[kind])
    return frame.infer_objects()
