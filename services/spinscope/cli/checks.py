"""`checks`: random samples of a figure's spans for coders to judge. `marks`: verdicts as training data."""

import sys
from contextlib import ExitStack
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.options import DatabaseFlags, command, group
from spinscope.core.errors import UserError
from spinscope.core.inputs.files import open_input
from spinscope.core.tabular import write_csv, write_table
from spinscope.core.terminal import inert, plural, say
from spinscope.store.answers.filters import Pair, converted

if TYPE_CHECKING:
    from spinscope.store.checks.checks import Check

_DRAW = "spinscope checks draw --a-group lean:left --b-group lean:right --coder ann --coder ben"
_TRAIN = "spinscope train --data labels --start-from accurate --techniques-only --output my-model"

CheckId = Annotated[int, typer.Argument(metavar="CHECK", min=0, max=2**31, help="The check's number.")]
Coders = Annotated[
    list[str] | None, typer.Option("--coder", help="Write a sheet for this coder. Repeatable.")
]
Format = Annotated[Literal["xlsx", "csv"], typer.Option(case_sensitive=False, help="Of the sheets.")]


def register(app: typer.Typer) -> None:
    checks = group(app, "checks", "Have coders judge a random sample, and correct a figure by it.", _DRAW)
    command(checks, _DRAW, "spinscope checks draw --outlet Herald --technique name_calling --size 100")(draw)
    command(checks, "spinscope checks export 1 --coder cleo --format csv", name="export")(export_sheets)
    command(checks, "spinscope checks import check-1-ann.xlsx check-1-ben.xlsx", name="import")(import_sheets)
    command(checks, "spinscope checks show 1", "spinscope checks show 1 --answers > answers.csv")(show)
    command(checks, "spinscope checks list", name="list")(list_checks)
    command(checks, "spinscope checks mark 1")(mark)
    command(checks, "spinscope checks remove 1", "spinscope checks remove 1 --coder cleo")(remove)

    summary = "Readers' verdicts on spans, as made on the web page."
    marks = group(app, "marks", summary, "spinscope marks export labels")
    command(marks, "spinscope marks export labels", _TRAIN)(export)


def draw(
    settings: DatabaseFlags,
    filters: Pair,
    coders: Coders = None,
    size: Annotated[int, typer.Option(min=1, max=1000, help="Spans to draw, from each side.")] = 50,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="The same seed draws the same spans.")] = 1,
    format: Format = "xlsx",
) -> None:
    """Draw a random sample of a figure's spans, and write a sheet for each coder.

    With filters that start --a- and --b-, it checks a comparison on both sides.
    """
    from spinscope.store.checks import checks, sentences

    with database(settings) as engine:
        check = checks.add_check(engine, converted(filters, checks.Draw, size=size, seed=seed))
    drawn = f"{len(check.sample):,} of {plural(check.spans, 'passage')}"
    say(f"Drew check {check.id}, with {drawn}: {sentences.subject(check)}.")
    export_sheets(check.id, settings, coders, format)


def export_sheets(
    id: CheckId, settings: DatabaseFlags, coders: Coders = None, format: Format = "xlsx"
) -> None:
    """Write a check's sheet for a coder to fill in. It shows no outlet and nobody's answers."""
    from spinscope.store.checks import checks, sheets

    paths = [Path(sheets.sheet_name(id, coder, format)) for coder in coders or [""]]
    with database(settings) as engine, engine.connect() as connection:
        check = checks.find_check(connection, id)
        for path, coder in zip(paths, coders or [""], strict=True):
            if path.exists():
                again = f"spinscope checks export {id} --coder NAME"
                raise UserError(f"{path} exists, and may hold answers; move it away, then run `{again}`")
            path.write_bytes(sheets.blank_sheet(connection, check, coder, format))
            say(f"Wrote {path}.")
    say(f"Fill in the _answer columns, then run: spinscope checks import {' '.join(map(str, paths))}")


def import_sheets(
    files: Annotated[list[Path], typer.Argument(help="Sheets that coders have filled in.")],
    settings: DatabaseFlags,
    coder: Annotated[str | None, typer.Option(help="Whose answers, in place of the sheets' name.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="The coder has changed their mind.")] = False,
    encoding: Annotated[str | None, typer.Option(help="Of a CSV file that is not UTF-8.")] = None,
) -> None:
    """Read coders' answers from their sheets, and show the result. If a row is unclear, nothing is saved."""
    from spinscope.store.checks import checks, sheets

    with ExitStack() as stack, database(settings) as engine, engine.begin() as connection:
        opened = [stack.enter_context(open_input(path, encoding)) for path in files]
        saved = sheets.read_sheets(connection, opened, coder, overwrite=replace)
        results = [checks.find_check(connection, id) for id in sorted({id for id, _ in saved})]
    for (id, name), answers in saved.items():
        say(f"Saved {plural(answers, 'answer')} by {name} in check {id}.")
    for check in results:
        # Whoever reads a sheet in may be its coder, and must not yet learn how the others answered.
        coders = (name for id, name in saved if id == check.id)
        if waiting := ", ".join(name for name in coders if check.coders[name] < len(check.sample)):
            say(f"Not finished: {waiting}. For the result so far: spinscope checks show {check.id}")
        else:
            _print_result(check)


def show(
    id: CheckId,
    settings: DatabaseFlags,
    answers: Annotated[bool, typer.Option("--answers", help="Write every span and answer as CSV.")] = False,
) -> None:
    """Show a check's corrected figure, its coders' agreement and a paragraph of methods."""
    from spinscope.store.checks import checks, sheets

    with database(settings) as engine, engine.connect() as connection:
        check = checks.find_check(connection, id)
    if answers:
        rows = list(sheets.answer_rows(check))
        write_csv(sys.stdout, list(rows[0]), (list(row.values()) for row in rows))
    else:
        _print_result(check)


def _print_result(check: "Check") -> None:
    from spinscope.store.checks import sentences

    progress = f"{check.answered:,} of {plural(len(check.sample), 'passage')} answered."
    methods = sentences.methods(check)
    paragraphs = (
        f"Check {check.id}: {sentences.subject(check)}. {progress}",
        sentences.finding(check),
        check.caveat,
        sentences.agreement_sentence(check),
        methods and f"Methods. {methods}",
    )
    # One line for each paragraph in a file or a pipe, to be pasted into a paper.
    fold = (lambda text: fill(text, 100)) if sys.stdout.isatty() else str
    print("\n\n".join(fold(inert(paragraph)) for paragraph in paragraphs if paragraph))


def list_checks(settings: DatabaseFlags) -> None:
    """List the checks, newest first."""
    from spinscope.store.checks import checks
    from spinscope.store.checks.sentences import subject

    with database(settings) as engine, engine.connect() as connection:
        found = checks.list_checks(connection)
    rows = (
        (one.id, one.drawn_at.date(), subject(one), len(one.sample), one.answered, ", ".join(one.coders))
        for one in found
    )
    write_table(sys.stdout, ("check", "drawn", "figure", "passages", "answered", "coders"), rows)


def mark(id: CheckId, settings: DatabaseFlags) -> None:
    """Turn the answers on which the coders agree into marks, which everyone sees and `train` can use."""
    from spinscope.store.checks.checks import keep_as_marks

    with database(settings) as engine, engine.begin() as connection:
        marked = keep_as_marks(connection, id)
    say(f"Marked {plural(marked, 'passage')}.")


def remove(
    id: CheckId,
    settings: DatabaseFlags,
    coder: Annotated[str | None, typer.Option(help="Delete only this coder's answers.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask.")] = False,
) -> None:
    """Delete a check with its answers."""
    from spinscope.store.checks import checks

    with database(settings) as engine, engine.begin() as connection:
        answers = sum(checks.find_check(connection, id, coder).coders.values())
        if answers and not yes:
            typer.confirm(f"Delete {plural(answers, 'answer')}?", abort=True, err=True)
        if coder is None:
            checks.remove_check(connection, id)
        else:
            checks.remove_answers(connection, id, coder)
    say(f"Deleted check {id}." if coder is None else f"Deleted {plural(answers, 'answer')} by {coder}.")


def export(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")], settings: DatabaseFlags
) -> None:
    """Write the spans marked right or corrected, and their texts, in the format that `train` reads."""
    from spinscope.store.checks.marks import training_files

    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} is not empty; name a new folder")
    with database(settings) as engine, engine.connect() as connection:
        for name, content in training_files(connection.execution_options(isolation_level="REPEATABLE READ")):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    say(f"Wrote the labels to {folder}. Texts: {len(list(folder.rglob('*.txt'))):,}.")
