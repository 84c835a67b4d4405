"""Nations, religions, politics, groups and slogans, with their spellings. No list names a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import cast

from spinscope.core.analysis import EntityKind
from spinscope.core.names import fold

ENTITY_LISTS = ("nation", "religion", "politics", "ideology")
FORMS = ("name", "adjective", "people")


@dataclass(frozen=True)
class ListedName:
    spelling: str
    name: str
    list_name: str
    form: str

    @property
    def kind(self) -> EntityKind:
        """Only the names in ENTITY_LISTS have a kind."""
        return cast(EntityKind, "politics" if self.list_name == "ideology" else self.list_name)


def read_list(list_name: str) -> Iterator[ListedName]:
    for line in read_lines(list_name):
        columns = [[line]] if list_name == "slogans" else [part.split(",") for part in line.split("|")]
        for form, spellings in zip(FORMS, columns, strict=False):
            for spelling in filter(None, map(str.strip, spellings)):
                yield ListedName(spelling, columns[0][0].strip(), list_name, form)


def read_groups() -> Iterator[tuple[str, str, bool]]:
    """Each spelling in lower case, its group's name, and whether it needs an article to mean that group."""
    for group in ", ".join(read_lines("groups")).lower().split(", "):
        name = group.partition("/")[0].removeprefix("the ")
        for spelling in group.split("/"):
            yield spelling.removeprefix("the "), name, spelling.startswith("the ")


def listed_entity(spelling: str) -> tuple[EntityKind, str] | None:
    """The kind and main name, whatever the spelling's case and punctuation."""
    return _by_folded_spelling().get(fold(spelling))


def read_lines(list_name: str) -> list[str]:
    content = (files(__package__) / f"{list_name}.txt").read_text(encoding="utf-8")
    return [line for line in content.splitlines() if not line.startswith("#")]


@cache
def _by_folded_spelling() -> dict[str, tuple[EntityKind, str]]:
    return {
        fold(entry.spelling): (entry.kind, entry.name) for name in ENTITY_LISTS for entry in read_list(name)
    }
