"""Gives commands their settings and filters as flags, and their help an example."""

import functools
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Annotated, Any, TypeVar, get_args, get_origin

import typer
from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from spinscope.core.errors import UserError
from spinscope.core.logs import LogSettings, configure_logging
from spinscope.core.settings import EnvironmentSettings, Settings
from spinscope.queue.settings import QueueSettings
from spinscope.store.answers.filters import FILTERS, ArticleFilters, Day, FiltersT, parse_filters, takes_list

SettingsT = TypeVar("SettingsT", bound=EnvironmentSettings)
Command = Callable[..., None]

# A filter's flag has its name, and these as well. A command's own flag takes precedence.
_OTHER_FLAGS = {"q": ("--search", "--words"), "once": ("--once-per-story",)}


class ListedFlags:
    """The flags that a command's help lists, if not all. The rest are accepted too."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields


DatabaseFlags = Annotated[Settings, ListedFlags("home", "cache", "database_url")]
QueueFlags = Annotated[QueueSettings, ListedFlags("home", "cache", "database_url", "kafka")]
ModelFlags = Annotated[Settings, ListedFlags("cache", "model", "device", "threads")]


def command(app: typer.Typer, *examples: str, name: str | None = None) -> Callable[[Command], Command]:
    """Register a command. A parameter typed as settings or as filters becomes one flag per field."""

    def register(function: Command) -> Command:
        # Left to itself, the list of commands cuts a long first sentence short.
        summary = re.split(r"(?<=\.)\s", inspect.getdoc(function) or "")[0]
        add = app.command(
            name or function.__name__.replace("_", "-"), epilog=_epilog(examples), short_help=summary
        )
        add(_with_flags(function))
        return function

    return register


def group(app: typer.Typer, name: str, summary: str, example: str) -> typer.Typer:
    """Register a command that has commands of its own."""
    commands = typer.Typer(help=summary, short_help=summary, epilog=_epilog([example]))
    app.add_typer(commands, name=name)
    return commands


def _epilog(examples: Sequence[str]) -> str:
    # \b keeps the help formatter from joining the lines.
    return "\n  ".join(["\b\nExample:" if len(examples) == 1 else "\b\nExamples:", *examples])


def _load_settings(kind: type[SettingsT], given: Mapping[str, Any]) -> SettingsT:
    """Flags, then variables, then defaults."""
    try:
        return kind(**{field: value for field, value in given.items() if field in kind.model_fields})
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        if not problem["loc"]:
            raise UserError(reason) from None
        field = str(problem["loc"][0])
        raise UserError(f"{_flag(field)} ({variable(field)}): {reason}") from None


def variable(field: str) -> str:
    return f"SPINSCOPE_{field.upper()}"


def _with_flags(function: Command) -> Command:
    own: dict[str, inspect.Parameter] = {}
    settings: dict[str, type[EnvironmentSettings]] = {}
    filters: dict[str, type[ArticleFilters]] = {}
    filter_flags: dict[str, inspect.Parameter] = {}
    flags = {
        field: _setting_flag(field, info, hidden=True) for field, info in LogSettings.model_fields.items()
    }
    parameters = inspect.signature(function, eval_str=True).parameters
    for name, parameter in parameters.items():
        annotation = parameter.annotation
        kind, *notes = get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)
        shown = next((note.fields for note in notes if isinstance(note, ListedFlags)), ())
        is_class = get_origin(kind) is None and inspect.isclass(kind)
        if is_class and issubclass(kind, EnvironmentSettings):
            settings[name] = kind
            for field, info in kind.model_fields.items():
                # Few users have Kafka, and its settings would fill the page.
                hidden = field not in shown if shown else field.startswith("kafka_")
                flags[field] = _setting_flag(field, info, hidden=hidden)
        elif is_class and issubclass(kind, ArticleFilters):
            filters[name] = kind
            filter_flags = {
                flag.name: flag for flag in _filter_flags(kind, shown, set(map(_flag, parameters)))
            }
        else:
            own[name] = parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
    flags = {field: flag for field, flag in flags.items() if field not in own}

    @functools.wraps(function)
    def invoke(**arguments: Any) -> None:
        given = {field: value for field in flags if (value := arguments.pop(field)) not in (None, "")}
        chosen = {field: value for field in filter_flags if (value := arguments.pop(field)) is not None}
        configure_logging(_load_settings(LogSettings, given))
        function(
            **arguments,
            **{name: _load_settings(kind, given) for name, kind in settings.items()},
            **{name: _load_filters(kind, chosen) for name, kind in filters.items()},
        )

    every = own | filter_flags | flags
    invoke.__signature__ = inspect.Signature(list(every.values()))  # type: ignore[attr-defined]
    invoke.__annotations__ = {name: parameter.annotation for name, parameter in every.items()}
    return invoke


def _load_filters(kind: type[FiltersT], given: dict[str, Any]) -> FiltersT:
    for field, value in given.items():
        # A script's variable that is unset must not choose every article for `prune`.
        if any(not str(each).strip() for each in (value if isinstance(value, list) else [value])):
            raise UserError(f"{_flag(field)} is empty")
    if (quoted := given.pop("quoted", None)) is not None:
        if "voice" in given:
            raise UserError("give --voice, or else --own-voice or --quoted")
        given["voice"] = "quoted" if quoted else "own"
    if before := given.pop("before", None):
        if "until" in given:
            raise UserError("give --before or --until, not both")
        given["until"] = before - timedelta(days=1)
        if (since := parse_filters(kind, {"since": given.get("since")}).since) and since >= before:
            raise UserError("--since must be earlier than --before")
    return parse_filters(kind, given)


def _filter_flags(
    kind: type[ArticleFilters], shown: Sequence[str], taken: set[str]
) -> Iterator[inspect.Parameter]:
    for field, info in kind.model_fields.items():
        names = [name for name in (*_OTHER_FLAGS.get(field, ()), _flag(field)) if name not in taken]
        option: dict[str, Any] = {"help": info.description, "hidden": bool(shown) and field not in shown}
        declaration = FILTERS.get(re.sub("^[ab]_", "", field))
        metavar = declaration.metavar if declaration else "NAME"
        if info.annotation is bool:
            yield _parameter(field, bool, *names, **option)
        elif info.annotation == bool | None:
            yield _parameter(field, bool, f"{_flag(field)}/{_flag('no_' + field)}", **option)
        elif takes_list(kind, field):
            option["help"] += " Repeatable."
            yield _parameter(field, list[str], *names, metavar=metavar, **option)
        else:
            yield _parameter(field, str, *names, metavar=metavar, **option)
        if field == "until" and "--before" not in taken:
            option["help"] = "Only before this UTC date."
            yield _parameter("before", date, "--before", metavar=metavar, parser=_day, **option)
        elif field == "voice":
            option["help"] = "The same as --voice."
            yield _parameter("quoted", bool, "--quoted/--own-voice", **option)


def _day(text: str) -> date:
    try:
        return TypeAdapter(Day).validate_python(text)
    except ValidationError:
        raise typer.BadParameter(f"write {text} as year-month-day, such as 2026-01-31.") from None


def _flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def _setting_flag(field: str, info: FieldInfo, *, hidden: bool) -> inspect.Parameter:
    has_default = isinstance(info.default, str | int | float) and info.default != ""
    default = f"; default: {info.default}" if has_default else ""
    text = f"{info.description or ''} [{variable(field)}{default}]"
    if info.annotation is bool:
        return _parameter(field, bool, f"{_flag(field)}/{_flag('no_' + field)}", help=text, hidden=hidden)
    # The value stays a string, so that a flag and its variable are parsed by the same code.
    metavar = field.rpartition("_")[2].upper()
    return _parameter(field, str, _flag(field), help=text, hidden=hidden, metavar=metavar)


def _parameter(field: str, kind: Any, *names: str, **option: Any) -> inspect.Parameter:
    annotation: Any = Annotated[kind | None, typer.Option(*names, **option)]
    return inspect.Parameter(field, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
