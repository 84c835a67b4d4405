from datetime import UTC, datetime
from typing import Any

import typer

from spinscope.core.terminal import progress_bar as progress_bar
from spinscope.core.terminal import status_line as status_line


def date_option(help: str) -> Any:
    return typer.Option(parser=_moment, metavar="DATE", help=help)


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"write {text} as year-month-day, such as 2026-01-31.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
