"""Writes the pages in this folder from the code. Run `python docs/reference/generate.py`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer
from fastapi import FastAPI
from prometheus_client.metrics import MetricWrapperBase
from sqlalchemy import Engine, text

from spinscope.cli.main import JOBS, build_app
from spinscope.cli.options import variable
from spinscope.core import metrics
from spinscope.core.settings import EnvironmentSettings, Settings
from spinscope.store.answers.filters import ArticleFilters, Pair, Ranking, Selection, SpanFilters, takes_list
from spinscope.store.server.connection import connect
from spinscope.store.server.embedded import EmbeddedPostgres
from spinscope.web import server

FOLDER = Path(__file__).parent
_NOTICE = "<!-- Written by generate.py from the code. Change the code, and run that again. -->"
# Each has the filters of the kind that it extends.
_FILTERS = {
    ArticleFilters: "These choose articles, and so the words that a rate is measured against.",
    Selection: "These choose spans. In a list of articles, they keep those that have such a span.",
    SpanFilters: "These are for lists, exports and alerts, and not for figures.",
    Ranking: "These arrange a table of rates or targets.",
    Pair: "These make the two sides of a comparison.",
}
_RELATIONS = """
    SELECT relname, obj_description(c.oid, 'pg_class'), array_agg(
        ARRAY[attname::text, format_type(atttypid, NULL), col_description(c.oid, attnum)] ORDER BY attnum
    )
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')
        AND obj_description(c.oid, 'pg_class') NOT LIKE 'Internal%'
    GROUP BY c.oid, relname ORDER BY relname
"""
_FUNCTIONS = """
    SELECT proname, pg_get_function_arguments(oid), pg_get_function_result(oid),
        obj_description(oid, 'pg_proc')
    FROM pg_proc
    WHERE pronamespace = 'public'::regnamespace AND obj_description(oid, 'pg_proc') NOT LIKE 'Internal%'
    ORDER BY 1
"""


def pages(engine: Engine) -> dict[str, str]:
    """Each file's name and content. `engine` is a new database."""
    parts = {
        "commands.md": _commands(),
        "settings.md": _settings(),
        "filters.md": _filters(),
        "api.md": _api(),
        "schema.md": _schema(engine),
        "metrics.md": _metrics(),
    }
    return {name: "\n\n".join([_NOTICE, *filter(None, blocks)]) + "\n" for name, blocks in parts.items()}


def _prose(words: str | None) -> str:
    return " ".join((words or "").replace("\b", "").split())


def _table(header: Iterable[str], rows: Iterable[Iterable[str | None]]) -> str:
    lines = [[_prose(cell).replace("|", r"\|") for cell in row] for row in (header, *rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if lines[2:] else ""


def _commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Results go to standard output, and logs and progress to standard error. A mistake gives one line "
        "and exit status 1, or 2 if the command line itself is wrong. A command also takes the "
        "[settings](settings.md) that it uses as flags."
    )
    commands = typer.main.get_command(build_app()).commands
    for job, names in JOBS.items():
        yield f"## {job}"
        for name in filter(commands.__contains__, names):
            yield from _command(name, commands[name])


def _command(name: str, command: Any) -> Iterator[str]:
    if hasattr(command, "commands"):
        for word, each in command.commands.items():
            yield from _command(f"{name} {word}", each)
        return
    yield f"### {name}"
    yield _prose(command.help)
    yield "\n".join(["```sh", *map(str.strip, command.epilog.splitlines()[2:]), "```"])
    described = {(field, info.description) for kind in _FILTERS for field, info in kind.model_fields.items()}
    rows, filters, context = [], [], command.context_class(command)
    for each in command.params:
        # An alert refuses the filters that its help leaves out.
        if name.startswith("alerts") and getattr(each, "hidden", False):
            continue
        meaning = each.help or ""
        if (each.name, meaning.removesuffix(" Repeatable.")) in described:
            filters += (f"`{flag}`" for flag in (*each.opts, *each.secondary_opts))
        elif f"[{variable(each.name)}" not in meaning and (record := each.get_help_record(context)):
            rows.append((f"`{record[0]}`", record[1]))
    yield _table(("Argument", "Meaning"), rows)
    yield f"It takes these [filters](filters.md): {', '.join(filters)}." if filters else ""


def _settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Each setting is an environment variable, and a flag of the commands that use it: "
        "`SPINSCOPE_HOST_DELAY=2` is `--host-delay 2`. The flag wins, and an empty variable counts as unset. "
        "Give secrets as variables, because other users of a machine can read flags."
    )
    # The commands' modules define most kinds.
    build_app()
    kinds = [EnvironmentSettings]
    for kind in kinds:
        kinds += sorted(kind.__subclasses__(), key=lambda each: each.__name__)
    fields = {name: info for kind in (Settings, *kinds) for name, info in kind.model_fields.items()}
    defaults = {name: info.default for name, info in fields.items() if not info.default_factory}
    defaults |= {"home": "~/.local/share/spinscope", "cache": "~/.cache/spinscope"}
    rows = (
        (
            f"`{variable(name)}`",
            "" if defaults[name] in (None, "") else f"`{defaults[name]}`",
            info.description,
        )
        for name, info in fields.items()
    )
    yield _table(("Variable", "Default", "Meaning"), rows)
    yield "The two folders follow `XDG_DATA_HOME` and `XDG_CACHE_HOME`."


def _filters() -> Iterator[str]:
    yield "# Filters"
    yield (
        "A filter has one name everywhere: `min_score=0.6` in an address or in Python is `--min-score 0.6` "
        "in a command. One that is repeated takes any of its values, up to 500. "
        "[Figures and pages](../web.md#filters) has examples."
    )
    for kind, purpose in _FILTERS.items():
        rows = (
            (f"`{name}`", "yes" if takes_list(kind, name) else "", info.description)
            for name, info in kind.model_fields.items()
            if name not in kind.__base__.model_fields
        )
        yield purpose
        yield _table(("Filter", "Repeatable", "Meaning"), rows)


def _api() -> Iterator[str]:
    yield "# JSON API"
    yield (
        "A running server describes every parameter and field at `/openapi.json`. "
        "[Figures and pages](../web.md#json-api) explains paging, errors and logins."
    )
    app = FastAPI()
    for module in server.PAGES:
        app.include_router(module.routes)
    rows = (
        (f"`{method.upper()} {path}`", operation.get("description"))
        for path, methods in sorted(app.openapi()["paths"].items())
        for method, operation in methods.items()
    )
    yield _table(("Route", "Meaning"), rows)


def _schema(engine: Engine) -> Iterator[str]:
    with engine.connect() as connection:
        relations = connection.execute(text(_RELATIONS)).all()
        functions = connection.execute(text(_FUNCTIONS)).all()
    yield "# Tables, views and functions"
    yield "[SQL](../sql.md) says where to start. What is not listed here is internal, and may change."
    yield " · ".join(f"[`{name}`](#{name})" for name, *_ in [*relations, *functions])
    yield "## Tables and views"
    for name, comment, columns in relations:
        yield from (f"### {name}", comment)
        rows = ((f"`{column}`", kind, meaning) for column, kind, meaning in columns)
        yield _table(("Column", "Type", "Meaning"), rows)
    yield "## Functions"
    yield "An `outlet_rate` is a row as in `techniques_by_outlet`. A `rate_estimate` is a rate, low and high."
    for name, arguments, result, comment in functions:
        signature = re.sub(r"::[a-z ]+(\[\])?", "", f"{name}({arguments})")
        yield from (f"### {name}", comment, f"`{signature}` returns `{result}`.")


def _metrics() -> Iterator[str]:
    yield "# Metrics"
    yield "Every consumer reports the same gauges, so take their `max`."
    found = [each for each in vars(metrics).values() if isinstance(each, MetricWrapperBase)]
    rows = (
        (
            f"`{family.name}{'_total' if family.type == 'counter' else ''}`",
            family.type,
            ", ".join(metric._labelnames),
            family.documentation,
        )
        for metric in found
        for family in metric.describe()
    )
    yield _table(("Metric", "Type", "Labels", "Meaning"), rows)


def main() -> None:
    with TemporaryDirectory() as home:
        postgres = EmbeddedPostgres(Path(home), Settings().cache)
        try:
            postgres.start()
            for name, content in pages(connect(Settings(database_url=postgres.url()))).items():
                (FOLDER / name).write_text(content, encoding="utf-8")
        finally:
            postgres.stop()


if __name__ == "__main__":
    main()
