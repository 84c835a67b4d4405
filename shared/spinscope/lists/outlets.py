"""What `outlets import` is given: a table of outlets, with their domains and attributes."""

import re

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import FileError, InputFile, Note, Problem
from spinscope.core.inputs.tables import Row, read_rows
from spinscope.core.names import attribute_name
from spinscope.lists.fields import field_value
from spinscope.store.outlets import Outlet, checked_outlet, domain_of

_NAMES = ("outlet", "name", "outletname", "medianame", "publisher", "publication", "source", "title")
_DOMAINS = ("domains", "domain", "website", "site", "url", "homepage")
# `outlets list` writes a count of articles, which is no attribute.
_COLUMNS = {
    "either": (*_NAMES[:2], "domain", *_NAMES, *_DOMAINS),
    "name": _NAMES,
    "domains": _DOMAINS,
    "articles": ("articles",),
}
_TOTAL = re.compile(
    r"(grand |sub-?)?totals?( \(.*\)| outlets)?:?|sum|average|mean|all outlets", re.IGNORECASE
)
# pandas and R write the rows' numbers under no header.
_UNNAMED = re.compile(r"column \d+|Unnamed: \d+")


def read_outlets(file: InputFile) -> tuple[list[tuple[str, Outlet]], list[Note]]:
    """Each outlet comes with its place. One bad row refuses the file, since a part would skew the groups."""
    outlets, notes = [], []
    for row in read_rows(file, _COLUMNS, "either"):
        if isinstance(row, Problem):
            raise FileError(row.place, row.reason)
        name = row.fields.get("name") or row.fields.get("domains") or next(iter(row.others.values()), "")
        if _TOTAL.fullmatch(name) and "." not in row.fields.get("domains", ""):
            notes.append(Note(row.place, f"“{name}” is taken for a row of totals, and left out"))
            continue
        try:
            if outlet := _outlet(row):
                outlets.append((row.place.removeprefix(f"{file.name}, "), outlet))
        except UserError as error:
            raise FileError(row.place, str(error)) from None
    if not outlets:
        raise FileError(file.name, "it describes no outlet; give each a domain, or columns such as country")
    return outlets, notes


def _outlet(row: Row) -> Outlet | None:
    domains = list(map(domain_of, re.findall(r"[^\s,;|]+", field_value(row.fields, "domains") or "")))
    attributes = {
        attribute_name(key): value for key, value in row.others.items() if not _UNNAMED.fullmatch(key)
    }
    # A lone name, such as a heading or a footnote, says nothing of an outlet.
    if not (domains or attributes):
        return None
    if not (name := row.fields.get("name") or next(iter(domains), None)):
        raise UserError("the row has neither a name nor a domain")
    return Outlet(checked_outlet(name), domains, attributes=attributes)
