"""`marks export`: readers' verdicts as training data."""

from pathlib import Path
from typing import Annotated

import typer

from spinscope.cli.operations.database import database
from spinscope.cli.options import DatabaseFlags, command, group
from spinscope.core.errors import UserError
from spinscope.core.terminal import say

_TRAIN = "spinscope train --data {} --start-from accurate --techniques-only --output my-model"


def register(app: typer.Typer) -> None:
    summary = "Readers' verdicts on spans, as made on the web page."
    marks = group(app, "marks", summary, "spinscope marks export labels")
    command(marks, "spinscope marks export labels", _TRAIN.format("labels"))(export)


def export(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")], settings: DatabaseFlags
) -> None:
    """Write the spans marked right or corrected, and their texts, in the format that `train` reads."""
    from spinscope.store.marks.verdicts import training_files

    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} is not empty; name a new folder")
    files = 0
    with database(settings) as engine, engine.connect() as connection:
        for name, content in training_files(connection.execution_options(isolation_level="REPEATABLE READ")):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            files += 1
    say(f"Wrote the labels to {folder}. Texts: {files - 1:,}.")
