"""A period's events, and how each outlet covered one."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, text

from spinscope.store.answers.wording import headline
from spinscope.store.paging import Page, Paging, Words

_MOST_STORIES = 60
_MOST_COPIES = 100
_MOST_SPANS = 300
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_EVENT_KEY = TypeAdapter(tuple[_Count, _Count, Words])

_EVENT_COLUMNS = """
    e.id, title, CASE WHEN title IS NULL THEN (
        SELECT left(text, 100) FROM articles WHERE id = (
            SELECT article_id FROM article_events WHERE event_id = e.id ORDER BY dated_at, article_id LIMIT 1
        )
    ) END, first_at, last_at, articles, stories, outlets, ARRAY(
        SELECT outlet FROM article_events WHERE event_id = e.id GROUP BY 1 ORDER BY min(dated_at), 1 LIMIT 8
    )
"""

# Each outlet's first story comes before any outlet's second, so that a cut leaves no outlet out.
_ARTICLES = text(f"""
    WITH members AS (
        SELECT *, row_number() OVER (PARTITION BY story_id ORDER BY dated_at, article_id) AS place
        FROM article_events WHERE event_id = :id
    ), shown AS (
        SELECT story_id FROM members WHERE place = 1
        ORDER BY row_number() OVER (PARTITION BY outlet ORDER BY dated_at), dated_at LIMIT {_MOST_STORIES}
    )
    SELECT m.story_id, a.id, m.outlet, a.title, m.dated_at, a.words, a.is_opinion,
        starts_with(left(a.text, length(a.title)), a.title) AS has_headline,
        CASE WHEN a.title IS NULL THEN left(a.text, 100) END AS opening
    FROM members m JOIN shown USING (story_id) JOIN articles a ON a.id = m.article_id
    WHERE place <= {_MOST_COPIES} + 1 ORDER BY m.dated_at, a.id
""")

# Of a copy, only the headline is the outlet's own work.
_SPANS = text(f"""
    SELECT wanted.id, start_char, end_char, text, technique, voice, speaker, span_score, stance,
        (SELECT json_agg(ARRAY[kind, name] ORDER BY name) FROM targets WHERE span_id = s.id)
    FROM unnest(CAST(:ids AS text[]), CAST(:ends AS integer[])) AS wanted (id, up_to), LATERAL (
        SELECT * FROM spans WHERE article_id = wanted.id AND start_char < coalesce(up_to, start_char + 1)
        ORDER BY start_char, id LIMIT {_MOST_SPANS}
    ) s
""")


@dataclass(frozen=True)
class Event:
    id: str
    title: str
    """The earliest headline or, if no article has one, the first article's opening words."""
    first_at: datetime
    last_at: datetime
    articles: int
    stories: int
    outlets: int
    first_outlets: list[str]


@dataclass(frozen=True)
class EventSpan:
    start: int
    end: int
    text: str
    technique: str
    voice: str
    speaker: str | None
    score: float
    stance: str | None
    targets: list[tuple[str, str]]


@dataclass(frozen=True)
class EventArticle:
    id: str
    outlet: str
    title: str | None
    dated_at: datetime
    words: int
    is_opinion: bool | None
    has_headline: bool | None
    """Whether the text begins with the title, so that spans can lie in it."""
    opening: str | None
    spans: list[EventSpan]

    @property
    def own(self) -> list[EventSpan]:
        return [span for span in self.spans if span.voice == "own"]

    @property
    def techniques(self) -> list[tuple[str, int]]:
        return Counter(span.technique for span in self.own).most_common()

    @property
    def targets(self) -> list[tuple[tuple[str, str], int]]:
        attacks = (span for span in self.own if span.stance == "against")
        return Counter(target for span in attacks for target in span.targets).most_common()

    @property
    def speakers(self) -> list[tuple[str | None, int]]:
        return Counter(span.speaker for span in self.spans if span.voice != "own").most_common()


@dataclass(frozen=True)
class Story:
    first: EventArticle
    copies: list[EventArticle]


def list_events(connection: Connection, since: date, until: date, paging: Paging) -> Page[Event]:
    """The events with an article in these days, those with the most outlets first, and then articles."""
    after = paging.after(_EVENT_KEY)
    query = text(f"""
        SELECT {_EVENT_COLUMNS} FROM (
            SELECT * FROM events WHERE last_at >= utc_start(:since) AND first_at < utc_start(:until + 1)
                {"AND (outlets, articles, id) < :after" if after else ""}
            ORDER BY outlets DESC, articles DESC, id DESC LIMIT :limit + 1
        ) e
    """)
    rows = connection.execute(query, {"since": since, "until": until, "after": after, "limit": paging.limit})
    events = [_event(*row) for row in rows]
    return paging.page(events, lambda event: (event.outlets, event.articles, event.id))


def find_event(connection: Connection, id: str) -> Event | None:
    """The event that has this id, or that took it over."""
    query = text(f"""
        SELECT {_EVENT_COLUMNS} FROM events e
        WHERE id = coalesce((SELECT event_id FROM merged_events WHERE id = :id), :id)
    """)
    row = connection.execute(query, {"id": id}).one_or_none()
    return _event(*row) if row else None


def _event(id: str, title: str | None, opening: str | None, *rest: Any) -> Event:
    return Event(id, headline(title, opening), *rest)


def stories_by_outlet(connection: Connection, event_id: str) -> dict[str, list[Story]]:
    """Outlets and stories are in the order of publication. A wire story is under the first outlet with it."""
    rows = connection.execute(_ARTICLES, {"id": event_id}).all()
    firsts = {row.story_id: row.id for row in reversed(rows)}
    ends = [None if firsts[row.story_id] == row.id else len(row.title or "") for row in rows]
    spans = defaultdict(list)
    for id, *span, targets in connection.execute(_SPANS, {"ids": [row.id for row in rows], "ends": ends}):
        spans[id].append(EventSpan(*span, targets=list(map(tuple, targets or ()))))  # type: ignore[misc]
    by_story = defaultdict(list)
    for row in rows:
        by_story[row.story_id].append(EventArticle(*row[1:], spans=spans[row.id]))  # type: ignore[misc]
    by_outlet = defaultdict(list)
    for first, *copies in by_story.values():
        by_outlet[first.outlet].append(Story(first, copies))
    return by_outlet
