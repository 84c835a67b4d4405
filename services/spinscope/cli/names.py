"""`entities` and `outlets`: list them, correct their names, and undo a correction."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from spinscope.cli.database import database
from spinscope.cli.ingest import Encoding
from spinscope.cli.options import DatabaseFlags, command, group
from spinscope.core.analysis import EntityKind
from spinscope.core.errors import UserError
from spinscope.core.inputs.files import open_input
from spinscope.core.tabular import WRITERS
from spinscope.core.terminal import plural, say

Entity = Annotated[str, typer.Argument(help="Any known spelling. To choose a kind: 'Jordan (nation)'.")]
Format = Annotated[Literal["table", "csv", "jsonl"], typer.Option(case_sensitive=False)]

_MOST_LISTED = 50


def register(app: typer.Typer) -> None:
    summary = "Who is who: the people, organisations and groups that articles name."
    find = "spinscope entities list quillon"
    entities = group(app, "entities", summary, find)
    command(entities, find, "spinscope entities list --kind person", name="list")(list_entities)
    command(entities, "spinscope entities merge 'Marta Ames' 'Marta Quillon'")(merge)
    by_title = "spinscope entities split 'Tom Reed' 'Tom Reed' --title coach --as 'Tom Reed (coach)'"
    command(entities, "spinscope entities split 'Tom Reed' 'Tom A. Reed'", by_title)(split)
    command(entities, "spinscope entities rename 'Harbour Port Authority' HPA")(rename)
    command(entities, "spinscope entities group newcomers migrants immigrants refugees", name="group")(define)
    command(entities, "spinscope entities groups")(groups)
    command(entities, "spinscope entities ungroup newcomers")(ungroup)
    _register_undo(entities, "entities")

    outlets = group(app, "outlets", "Names, domains and attributes of outlets.", "spinscope outlets list")
    command(outlets, "spinscope outlets list --format csv > outlets.csv", name="list")(list_outlets)
    example = 'spinscope outlets set "The Herald" country=Norland --domain herald.example'
    command(outlets, example, name="set")(set_outlet)
    example = 'spinscope outlets merge herald.example "Sunday Herald" --into "The Herald"'
    command(outlets, example, name="merge")(merge_outlets)
    command(outlets, "spinscope outlets import outlets.xlsx", name="import")(import_outlets)
    _register_undo(outlets, "outlets")


def _register_undo(commands: typer.Typer, topic: Literal["entities", "outlets"]) -> None:
    @command(commands, f"spinscope {topic} history")
    def history(settings: DatabaseFlags, format: Format = "table") -> None:
        """List your corrections, the newest first."""
        from spinscope.store import corrections

        with database(settings) as engine, engine.connect() as connection:
            rows = map(astuple, corrections.history(connection, topic))
        _write(format, ("number", "made_at", "correction", "undone_at"), rows)

    @command(commands, f"spinscope {topic} undo", f"spinscope {topic} undo 7")
    def undo(
        settings: DatabaseFlags,
        number: Annotated[int | None, typer.Argument(help="From `history`. Default: the newest.")] = None,
    ) -> None:
        """Take back a correction. Figures that were cited meanwhile stay as they were."""
        from spinscope.store import outlets
        from spinscope.store.entities import corrections

        with database(settings) as engine, engine.begin() as connection:
            undone = (outlets.undo if topic == "outlets" else corrections.undo)(connection, number)
        say(f"Undid correction {undone.id}: {undone.summary}.")


def _write(format: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A list stays one in JSON, and is joined in a table."""
    if format != "jsonl":
        rows = (["; ".join(cell) if isinstance(cell, list) else cell for cell in row] for row in rows)
    WRITERS[format](sys.stdout, columns, rows)


def list_entities(
    settings: DatabaseFlags,
    words: Annotated[list[str] | None, typer.Argument(help="Only names with words that start so.")] = None,
    kind: Annotated[EntityKind | None, typer.Option(case_sensitive=False, help="Only this kind.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10**6)] = 30,
    format: Format = "table",
) -> None:
    """List entities with their spellings, the most written about first."""
    from spinscope.store.entities import lookup

    with database(settings) as engine, engine.connect() as connection:
        found = lookup.list_entities(connection, " ".join(words or ()), kind, limit)
    rows = (
        (one.name, one.kind, one.articles, [*one.spellings], one.titles, one.is_corrected) for one in found
    )
    if found or format != "table":
        _write(format, ("name", "kind", "articles", "spellings", "titles", "corrected"), rows)
    if not found:
        say("No article names such an entity.")
    elif len(found) == limit:
        say(f"The first {limit:,}; --limit shows more.")


def merge(
    names: Annotated[list[str], typer.Argument(help="Two or more entities. The last one's name is kept.")],
    settings: DatabaseFlags,
) -> None:
    """Make several entities one, in stored articles and in later ones."""
    from spinscope.store.entities import corrections

    if len(names) < 2:
        raise typer.BadParameter("name two or more entities; the last one's name is kept.")
    with database(settings) as engine, engine.begin() as connection:
        merged, kept = corrections.merge(connection, names[:-1], into=names[-1])
    say(f"Merged {', '.join(one.name for one in merged)} into {kept.name}.")


def split(
    entity: Entity,
    spelling: Annotated[str, typer.Argument(help="One of its spellings, which is someone else's.")],
    settings: DatabaseFlags,
    title: Annotated[str | None, typer.Option(help="Only where it comes with this title.")] = None,
    name: Annotated[str | None, typer.Option("--as", help="The new name. Default: the spelling.")] = None,
) -> None:
    """Take a spelling out of an entity. If a merge brought it in, its other spellings leave too."""
    from spinscope.store.entities import corrections

    with database(settings) as engine, engine.begin() as connection:
        old, new = corrections.split(connection, entity, spelling, title, name)
    say(f"Split {new.name} from {old.name}.")


def rename(
    entity: Entity,
    name: Annotated[str, typer.Argument(help="Its new name.")],
    settings: DatabaseFlags,
    kind: Annotated[EntityKind | None, typer.Option(case_sensitive=False, help="Its new kind.")] = None,
) -> None:
    """Give an entity another name. Its old spellings still find it."""
    from spinscope.store.entities import corrections

    with database(settings) as engine, engine.begin() as connection:
        old, new = corrections.rename(connection, entity, name, kind)
    say(f"{old.name} is now {new.name} ({new.kind}).")


def define(
    name: Annotated[str, typer.Argument(help="The group's name, for --entity and the other filters.")],
    members: Annotated[list[str], typer.Argument(help="Names and words, in the articles or yet to come.")],
    settings: DatabaseFlags,
) -> None:
    """Define a group of your own from several names and words, or define it anew."""
    from spinscope.store.entities import groups

    with database(settings) as engine, engine.begin() as connection:
        made = groups.define(connection, name, members)
    say(f"The group {made.name} holds {', '.join(made.members)}.")
    if made.unused:
        say(f"No article has named {' or '.join(made.unused)} yet.")


def groups(settings: DatabaseFlags, format: Format = "table") -> None:
    """List your groups with their members."""
    from spinscope.store.entities.groups import list_groups

    with database(settings) as engine, engine.connect() as connection:
        _write(format, ("name", "members", "not_named_yet"), map(astuple, list_groups(connection)))


def ungroup(name: Annotated[str, typer.Argument(help="Your group.")], settings: DatabaseFlags) -> None:
    """Remove a group of your own. Its members stay as they are."""
    from spinscope.store.entities import groups

    with database(settings) as engine, engine.begin() as connection:
        removed = groups.remove(connection, name)
    say(f"Removed the group {removed}.")


def list_outlets(settings: DatabaseFlags, format: Format = "table") -> None:
    """List the outlets. The CSV can be edited and imported."""
    from spinscope.store import outlets

    with database(settings) as engine, engine.connect() as connection:
        found = outlets.list_outlets(connection)
    names = sorted({name for outlet in found for name in outlet.attributes})
    rows = ([one.name, " ".join(one.domains), one.articles, *map(one.attributes.get, names)] for one in found)
    _write(format, ["outlet", "domains", "articles", *names], rows)


def set_outlet(
    outlet: Annotated[str, typer.Argument(help="Any of its names or domains. With --domain, it may be new.")],
    settings: DatabaseFlags,
    attributes: Annotated[
        list[str] | None, typer.Argument(metavar="[ATTRIBUTE=VALUE]...", help="An empty value removes one.")
    ] = None,
    domain: Annotated[
        list[str] | None, typer.Option(help="File this domain's articles under the outlet. Repeatable.")
    ] = None,
) -> None:
    """Give an outlet attributes and domains."""
    from spinscope.store import outlets

    pairs = [attribute.split("=", 1) for attribute in attributes or ()]
    if not (pairs or domain) or any(len(pair) < 2 for pair in pairs):
        raise UserError("write an attribute as country=Norland, quoted if it has a space, or give --domain")
    with database(settings) as engine, engine.begin() as connection:
        name = outlets.set_outlet(connection, outlets.Outlet(outlet, domain or [], attributes=dict(pairs)))
    say(f"Set {name}.")


def merge_outlets(
    names: Annotated[list[str], typer.Argument(metavar="OUTLETS...", help="Names or domains.")],
    settings: DatabaseFlags,
    into: Annotated[
        str | None, typer.Option(help="The name to keep, or a new one. Default: the last.")
    ] = None,
) -> None:
    """Make outlets one, or rename one. It holds for later articles too; `outlets undo` takes it back."""
    from spinscope.store import outlets

    if into is None and len(names) < 2:
        raise UserError("name another outlet, or a new name with --into")
    with database(settings) as engine, engine.begin() as connection:
        name, moved = outlets.merge_outlets(connection, names, into)
    say(f"Moved {plural(moved, 'article')} to {name}.")


def import_outlets(
    path: Annotated[Path, typer.Argument(help="A table with a column of names or domains, or both.")],
    settings: DatabaseFlags,
    encoding: Encoding = None,
) -> None:
    """Set outlets from a spreadsheet. Other columns are attributes; an empty cell changes nothing."""
    from spinscope.lists.outlets import read_outlets
    from spinscope.store import outlets

    with open_input(path, encoding) as file:
        rows, notes = read_outlets(file)
    for note in notes:
        say(str(note))
    with database(settings) as engine, engine.connect() as connection:
        names = set(outlets.import_outlets(connection, rows, path))
        connection.commit()
        empty = [
            one.name for one in outlets.list_outlets(connection) if one.name in names and not one.articles
        ]
    say(f"Set {plural(len(names), 'outlet')}.")
    if empty:
        more = f" and {len(empty) - _MOST_LISTED:,} more" if len(empty) > _MOST_LISTED else ""
        listed = ", ".join(empty[:_MOST_LISTED])
        say(f"No articles yet, or misspelt: {listed}{more}. `spinscope outlets merge` mends a name.")
