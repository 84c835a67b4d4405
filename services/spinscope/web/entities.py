"""Who is who: the list of entities, a page for each, the user's own groups, and merging two names."""

from dataclasses import dataclass
from typing import Annotated, Any, get_args

from fastapi import Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from spinscope.core.analysis import EntityKind
from spinscope.core.errors import UserError
from spinscope.store import outlets
from spinscope.store.answers.figures import By, Figures, grouped_figures, left_out, period_of, with_days
from spinscope.store.answers.filters import Ranking, Selection, converted
from spinscope.store.answers.overview import Step, ranked
from spinscope.store.answers.search import find_examples
from spinscope.store.answers.targets import has_too_many_spans, top_speakers
from spinscope.store.corrections import Topic, history
from spinscope.store.entities import corrections, groups, lookup
from spinscope.store.entities.written import Name
from spinscope.store.paging import Parameters, Words
from spinscope.web.charts import trend_chart
from spinscope.web.figures import SHORT_LIST, outlet_chart
from spinscope.web.rendering import link
from spinscope.web.views import Routes

routes = Routes()

_MOST_CORRECTIONS = 100

# An address on this site. Browsers read two slashes, or a backslash, as the start of another host.
LocalAddress = Annotated[str, Field(pattern=r"^(/([^/\\\s]\S*)?)?$", max_length=8000)]


class NameQuery(Parameters):
    q: Words = Field(default="", description="How words of the name begin, in any spelling.")
    kind: EntityKind | None = Field(default=None, description="Only this kind.")
    limit: int = Field(default=30, ge=1, le=500, description="Most items to return.")


class Origin(Parameters):
    back: LocalAddress = ""


class Merge(Origin):
    topic: Topic
    name: Words
    into: Words


class GroupForm(BaseModel):
    name: Words
    members: str = ""


@dataclass(frozen=True)
class Suggestion:
    kind: str
    name: str


@routes.view(api="/api/names")
def suggest_names(connection: Connection, typed: Words) -> list[Suggestion]:
    """Entities whose name has a word that starts so, the most written about first."""
    return [Suggestion(*found) for found in lookup.suggest_entities(connection, typed)]


@routes.view(
    "/entities",
    "entities/list.html",
    more=lambda connection, *_: {"groups": groups.list_groups(connection)},
    api="/api/spellings",
    rows=lambda _, found: [vars(entry) | {"spellings": list(entry.spellings)} for entry in found],
)
def list_spellings(connection: Connection, query: NameQuery) -> list[lookup.EntityEntry]:
    """Entities with their spellings, the most written about first."""
    return lookup.list_entities(connection, query.q, query.kind, query.limit)


@routes.view("/entities/{kind}/{name:path}")
def by_name(kind: EntityKind, name: str) -> Response:
    return RedirectResponse(link("/entity", entity=lookup.exact_spelling(Name(kind, name))), 303)


@routes.view("/entity", "entities/entity.html", prepare=with_days)
def entity_page(connection: Connection, query: Selection) -> dict[str, Any] | Response:
    if len(query.entity) != 1:
        return RedirectResponse(link("/", query) if query.entity else "/entities", 303)
    entity = lookup.find_entity(connection, query.entity[0], query.as_of)
    # An outlet that writes more about someone has more spans about them, so only that writing counts.
    coverage = query.model_copy(update={"naming": query.naming or query.entity})
    period = period_of(connection, query)
    totals, steps, by_outlet = grouped_figures(
        connection, coverage, period, By(), By(period.unit), By("outlet")
    )
    total = totals.get(None, Figures())
    trend = [Step(days, steps.get(day, Figures())) for day, days in period.steps()]
    rows = ranked(connection, converted(query, Ranking, sort="rate"), by_outlet, {}, SHORT_LIST).items
    return {
        "entry": lookup.entry_of(connection, entity, query.as_of),
        "namesakes": lookup.namesakes(connection, entity, query.as_of),
        "coverage": coverage,
        "total": total,
        "left_out": left_out(connection, coverage, period),
        "hits": find_examples(connection, query, 4),
        "unit": period.unit,
        "chart": trend_chart(trend, period.unit, query.shown_voice),
        "outlets": rows,
        "outlet_chart": outlet_chart(query, rows),
        "speakers": None if has_too_many_spans(total) else top_speakers(connection, query, SHORT_LIST.limit),
    }


@routes.action("/groups", then=lambda _: "/entities#groups")
def define_group(connection: Connection, body: GroupForm) -> None:
    groups.define(connection, body.name, [body.members])


@routes.action("/groups/remove", then=lambda _: "/entities#groups")
def remove_group(connection: Connection, body: GroupForm) -> None:
    groups.remove(connection, body.name)


@routes.view("/corrections", "entities/corrections.html")
def corrections_page(connection: Connection, query: Origin) -> dict[str, Any]:
    made = [
        (topic, one) for topic in get_args(Topic) for one in history(connection, topic) if not one.undone_at
    ]
    return {"corrections": sorted(made, key=lambda pair: -pair[1].id)[:_MOST_CORRECTIONS]}


@routes.action("/corrections")
def merge_names(connection: Connection, body: Merge) -> str:
    if body.name == body.into:
        raise UserError("choose two different names to merge")
    if body.topic == "outlets":
        outlets.merge_outlets(connection, [body.name], body.into)
    else:
        corrections.merge(connection, [body.name], body.into)
    return link("/corrections", back=body.back)


@routes.action("/corrections/{topic}/{id}/undo", then=lambda _: "/corrections")
def undo_correction(connection: Connection, topic: Topic, id: int) -> None:
    (outlets.undo if topic == "outlets" else corrections.undo)(connection, id)
