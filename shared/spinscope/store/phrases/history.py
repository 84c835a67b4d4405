"""Who used a phrase first, and who took it up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, text

from spinscope.core.stems import WORD, stem
from spinscope.store.answers.filters import ArticleFilters
from spinscope.store.answers.search import Headline, find_articles
from spinscope.store.paging import Paging
from spinscope.store.phrases.matching import as_query, occurrences

_MOST_USES = 2000
_MOST_UNMARKED = 200

_WORDING = text("SELECT phrase, spans, parts FROM phrase_wordings WHERE id = :id")

# A use has all of the wording: "made America strong" has only one pair of "make America great".
_USES = text(f"""
    SELECT s.sentence_start, s.id, s.article_id, s.start_char, s.outlet, s.dated_at, s.voice, s.speaker,
        u.is_copy
    FROM (
        SELECT * FROM phrase_uses u WHERE phrase_id = :id AND NOT EXISTS (
            SELECT FROM unnest(CAST(:parts AS text[])) part WHERE NOT EXISTS (
                SELECT FROM phrase_uses WHERE (phrase_id, dated_at, span_id) = (part, u.dated_at, u.span_id)
            )
        ) ORDER BY dated_at, span_id LIMIT {_MOST_USES}
    ) u, LATERAL (SELECT * FROM spans WHERE id = u.span_id OFFSET 0) s
    ORDER BY u.dated_at, u.is_copy, u.span_id
""")

_SENTENCES = text("""
    SELECT article_id, start_char, outlet, dated_at, voice, speaker, technique, text,
        left(sentence, start_char - sentence_offset) AS before,
        substr(sentence, end_char - sentence_offset + 1) AS after
    FROM detections WHERE id = ANY (:ids) ORDER BY array_position(CAST(:ids AS bigint[]), id)
""")

# A single word is looked for at either end of a pair. The longest wording that was typed whole comes first,
# also where `phrases` takes it for a fragment: "make America great again" beside "made America".
_BEST_KNOWN = text("""
    SELECT id, phrase, spans FROM (
        SELECT DISTINCT ON (parts) id, phrase, spans, cardinality(parts) * CAST(is_typed AS integer) AS typed
        FROM phrase_wordings w, LATERAL (SELECT parts <@ CAST(:ids AS text[]) AS is_typed) t
        WHERE id = ANY (ARRAY(
            SELECT unnest(CAST(:ids AS text[])) UNION ALL
            SELECT id FROM phrase_wordings WHERE id LIKE :word || '-%' OR id LIKE '%-' || :word
        )) AND (is_typed OR EXISTS (SELECT FROM phrases WHERE id = w.id OFFSET 0))
        ORDER BY parts, spans DESC, id
    ) found ORDER BY typed DESC, spans DESC, id LIMIT 20
""")


@dataclass(frozen=True)
class Use:
    span_id: int
    article_id: str
    start: int
    outlet: str
    dated_at: datetime
    voice: str
    speaker: str | None
    is_copy: bool


@dataclass(frozen=True)
class UnmarkedUse:
    article_id: str
    outlet: str
    dated_at: datetime
    is_first: bool
    """False if the words are too common to trace further back."""


@dataclass(frozen=True)
class Phrase:
    id: str
    phrase: str
    spans: int

    @property
    def query(self) -> str:
        return as_query(self.phrase)


@dataclass(frozen=True)
class History:
    phrase: Phrase
    uses: list[Use]
    """The earliest uses, with each sentence once, however many spans it has."""
    adoption: Use | None
    """The first use in an outlet's own voice, if the phrase began as someone else's words."""

    @property
    def is_cut(self) -> bool:
        return self.phrase.spans > _MOST_USES

    @property
    def outlets(self) -> dict[str, list[Use]]:
        return self._grouped(lambda use: use.outlet)

    @property
    def speakers(self) -> dict[str, list[Use]]:
        return self._grouped(lambda use: use.speaker)

    def _grouped(self, name_of: Callable[[Use], str | None]) -> dict[str, list[Use]]:
        groups: dict[str, list[Use]] = {}
        for use in self.uses:
            if name := name_of(use):
                groups.setdefault(name, []).append(use)
        return groups


def phrase_history(connection: Connection, id: str) -> History | None:
    if not (row := connection.execute(_WORDING, {"id": id}).one_or_none()):
        return None
    found = connection.execute(_USES, {"id": id, "parts": row.parts}).all()
    if not (uses := list({(use.article_id, use.sentence_start): Use(*use[1:]) for use in found}.values())):
        return None
    phrase = Phrase(id, row.phrase, len(found) if len(found) < _MOST_USES else row.spans)
    first_own = next((use for use in uses if use.voice == "own"), None)
    return History(phrase, uses, None if first_own is uses[0] else first_own)


def unmarked_articles(connection: Connection, history: History) -> tuple[list[Headline], bool]:
    """The newest articles that have the words where the model marked nothing, and whether those are all."""
    until = history.uses[-1].dated_at.date() if history.is_cut else None
    words = ArticleFilters(q=[history.phrase.query], until=until)
    found = find_articles(connection, words, Paging(limit=_MOST_UNMARKED))
    marked = {use.article_id for use in history.uses}
    return [each for each in found.items if each.id not in marked], not (history.is_cut or found.next_cursor)


def earlier_unmarked_use(connection: Connection, history: History) -> UnmarkedUse | None:
    """The first article that has the words before any span did. The model misses some uses."""
    marked_at = history.uses[0].dated_at
    words = ArticleFilters(q=[history.phrase.query], until=marked_at.date())
    cursor = None
    # Articles come newest first, so a phrase that is everywhere on its first day can fill several pages.
    while True:
        found = find_articles(connection, words, Paging(limit=_MOST_UNMARKED, cursor=cursor))
        oldest, cursor = found.items[-1] if found.items else None, found.next_cursor
        if oldest and oldest.dated_at and oldest.dated_at < marked_at:
            return UnmarkedUse(oldest.id, oldest.outlet, oldest.dated_at, is_first=not cursor)
        if not cursor:
            return None


def sentences(connection: Connection, uses: list[Use]) -> Sequence[Row[Any]]:
    """Each use's span, with the rest of its sentence `before` and `after` it."""
    return connection.execute(_SENTENCES, {"ids": [use.span_id for use in uses]}).all()


def find_phrases(connection: Connection, words: str) -> list[Phrase]:
    """The repeated phrases in what a reader typed, in any form, and those that hold a single word."""
    ids, typed = [found.key for found in occurrences(words)], WORD.findall(words)
    word = stem(typed[0]) if len(typed) == 1 else None
    return [Phrase(*row) for row in connection.execute(_BEST_KNOWN, {"ids": ids, "word": word})]
