"""Finds the phrases in a span and the wording that their uses share, and keeps both up to date.

A phrase is known by a pair of neighbouring content words, so it is found wherever the span's edges fall.
A longer phrase is a run of pairs that go together.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import Connection, text

from spinscope.core.stems import WORD, is_function_word, stem
from spinscope.core.text import Range
from spinscope.store.changes import ArticleChange, article_ids

_LONGEST_SPAN = 300
_LONGEST_QUERY = 490
_MOST_LINKING_WORDS = 3
_MOST_WORDS_ALONE = 8
# A neighbouring pair is part of the wording if more than this share of the uses have it.
_AGREEMENT = 0.75
_ENDING = re.compile(r" again\b", re.IGNORECASE)
_QUOTATION_MARKS = re.compile("[\"“”]|''")
_BREAK = re.compile(r"[.!?;:()\n—]")
# These vary with the grammar of the sentence. Other linking words change the meaning, and stay in the key.
_GRAMMAR_WORDS = "a an the this that these those my your his her its our their is are was were be"
_IGNORED = frozenset(map(stem, _GRAMMAR_WORDS.split()))
_KEPT_AT_AN_EDGE = frozenset(("no", "not", "up", "down", "out", "off", "over"))


@dataclass(frozen=True)
class Occurrence:
    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Wording:
    text: str
    parts: list[str]
    """The keys of all its pairs."""


def occurrences(span: str, names: Sequence[Range] = (), longest: int = _LONGEST_SPAN) -> list[Occurrence]:
    """The span's pairs of words, in order. `names` are where it names someone: a name alone is no phrase."""
    words = [word for word in WORD.finditer(span, 0, longest + 1) if word.end() <= longest]
    content = [number for number, word in enumerate(words) if not is_function_word(word[0])]
    if len(content) > 1:
        runs = [
            words[first : last + 1]
            for first, last in pairwise(content)
            if last - first <= _MOST_LINKING_WORDS + 1
            and not _BREAK.search(span, words[first].end(), words[last].start())
        ]
    else:
        # A short span with one content word or none, such as "lock her up", is a phrase as a whole.
        kept = content + [n for n, word in enumerate(words) if word[0].casefold() in _KEPT_AT_AN_EDGE]
        alone = words[min(kept) : max(kept) + 1] if content else words
        runs = [alone] if (0 if content else 1) < len(alone) <= _MOST_WORDS_ALONE else []
    return [
        Occurrence(_key(run), run[0].start(), run[-1].end())
        for run in runs
        if not all(any(start <= word.start() < end for start, end in names) for word in (run[0], run[-1]))
    ]


def common_wording(key: str, spans: Sequence[str]) -> Wording:
    """The run of pairs around `key` that nearly all these spans have, as most of them spell it."""
    uses = []
    for span in spans:
        found = occurrences(span)
        if places := [place for place, each in enumerate(found) if each.key == key]:
            uses.append((span, {place - places[0]: each for place, each in enumerate(found)}))
    needed = _AGREEMENT * len(uses)
    run = {0: key}
    for step in (-1, 1):
        edge = 0
        while votes := Counter(_next(found, edge, step) for _, found in uses).most_common(1):
            [(neighbour, count)] = votes
            if neighbour is None or count <= needed:
                break
            uses = [use for use in uses if _next(use[1], edge, step) == neighbour]
            edge += step
            run[edge] = neighbour
    # "Again" is no content word, and still ends a slogan.
    endings = [_ENDING.match(span, found[max(run)].end) for span, found in uses]
    ending = " again" if sum(map(bool, endings)) > _AGREEMENT * len(uses) else ""
    spellings = Counter(
        span[found[min(run)].start : found[max(run)].end].lower() + ending for span, found in uses
    )
    commonest = min(spellings, key=lambda each: (-spellings[each], len(each), each), default=key)
    parts = [run[place] for place in sorted(run)]
    return Wording(" ".join(_QUOTATION_MARKS.sub(" ", commonest).split()), parts)


def as_query(words: str) -> str:
    """A search for these words in this order, without their punctuation."""
    return '"{}"'.format(" ".join(WORD.findall(words))[:_LONGEST_QUERY])


def _key(run: list[re.Match[str]]) -> str:
    stems = [stem(word[0]) for word in run]
    return "-".join(
        each for place, each in enumerate(stems) if each not in _IGNORED or place in (0, len(stems) - 1)
    )


def _next(found: dict[int, Occurrence], place: int, step: int) -> str | None:
    """The key of the pair that shares a word with this one, on that side."""
    here, there = found[place], found.get(place + step)
    return there.key if there and there.start < here.end and here.start < there.end else None


# A phrase's earliest stories decide its wording, so a further use costs no more than a sum.
_WORDING_STORIES = 6

# An article without a date has no place in a phrase's history.
_SPANS = text("""
    SELECT s.id, a.article_id, s.dated_at, s.technique, s.voice = 'own' AS own, s.text, a.is_copy,
        (SELECT json_agg(ARRAY[m.start_char - s.start_char, m.end_char - s.start_char])
         FROM stored_mentions m JOIN written_names w ON w.id = name_id
         WHERE span_id = s.id AND w.kind <> 'group')
    FROM stored_analyses a JOIN stored_spans s ON s.analysis_id = a.id
    WHERE a.article_id = ANY (:ids) AND a.valid_until = 'infinity' AND a.counted AND a.dated_at IS NOT NULL
    ORDER BY s.id
""")

_STORED = text("""
    SELECT phrase_id, dated_at, span_id, article_id, technique, own, is_copy, opens_story
    FROM phrase_uses WHERE article_id = ANY (:ids)
""")

_WRITE = text("""
    DELETE FROM phrase_uses WHERE article_id = ANY (:replaced);
    INSERT INTO phrase_uses SELECT * FROM json_populate_recordset(NULL::phrase_uses, :uses);

    INSERT INTO phrase_sums AS t SELECT * FROM json_populate_recordset(NULL::phrase_sums, :sums)
    ON CONFLICT ON CONSTRAINT phrase_sums_pkey DO UPDATE
    SET articles = t.articles + excluded.articles, stories = t.stories + excluded.stories,
        own_spans = t.own_spans + excluded.own_spans, quoted_spans = t.quoted_spans + excluded.quoted_spans;
    DELETE FROM phrase_sums WHERE phrase_id = ANY (:shrunk) AND articles = 0
""")

# For each phrase that changed, `earliest` holds the earliest date among the uses that came or went. Only if
# that can change its wording does the phrase get a `sample` of its earliest uses.
_TOUCHED = text(f"""
    SELECT e.key AS id, t.spans, CASE WHEN t.spans > 1 AND reword THEN (
        SELECT json_agg(
            json_build_array(u.dated_at, u.article_id, opens_story, s.sentence_start, s.text)
            ORDER BY opens_story DESC, u.dated_at, span_id
        )
        FROM unnest(ARRAY[true, false]) AS wanted (opens_story), LATERAL (
            SELECT dated_at, span_id, article_id FROM phrase_uses p
            WHERE phrase_id = e.key AND p.opens_story = wanted.opens_story
            ORDER BY dated_at, span_id LIMIT {_WORDING_STORIES}
        ) u
        LEFT JOIN stored_spans s ON s.id = span_id
    ) END AS sample
    FROM json_each_text(:earliest) e
    LEFT JOIN phrase_wordings w ON w.id = e.key,
    LATERAL (SELECT coalesce(CAST(e.value AS timestamptz) <= w.sample_ends_at, true) AS reword) r,
    LATERAL (
        SELECT coalesce(sum(own_spans + quoted_spans), 0) AS spans FROM phrase_sums WHERE phrase_id = e.key
    ) t
    WHERE t.spans > 1 OR w.id IS NOT NULL
""")

_WRITE_WORDINGS = text("""
    DELETE FROM phrase_wordings WHERE id = ANY (:outdated);
    UPDATE phrase_wordings w SET spans = CAST(n.value AS integer) FROM json_each_text(:counts) n
    WHERE w.id = n.key;
    INSERT INTO phrase_wordings SELECT * FROM json_populate_recordset(NULL::phrase_wordings, :wordings)
""")


class _StoredUse(NamedTuple):
    phrase_id: str
    dated_at: datetime
    span_id: int
    article_id: str
    technique: str
    own: bool
    is_copy: bool
    opens_story: bool
    """Whether it is the phrase's first use in an article that is no copy."""


class _SampledUse(NamedTuple):
    dated_at: str
    article_id: str
    opens_story: bool
    sentence: int | None
    text: str | None
    """None if the span has gone, in a change that is still to be read."""


def follow(connection: Connection, changes: Sequence[ArticleChange]) -> None:
    """Bring the phrases up to date with a batch of changes. The result depends only on the stored spans."""
    ids = {"ids": article_ids(changes)}
    stored = {_StoredUse(*row) for row in connection.execute(_STORED, ids)}
    current = _uses(connection, ids)
    if not (changed := {use.article_id for use in stored ^ current}):
        return
    old, new = (sorted(use for use in uses if use.article_id in changed) for uses in (stored, current))
    values = {
        "replaced": list({use.article_id for use in old}),
        "shrunk": list({use.phrase_id for use in old}),
        "uses": _json([use._asdict() for use in new]),
        "sums": _json(_change_in_sums(old, new)),
    }
    connection.execute(_WRITE, values)
    _reword(connection, {use.phrase_id: use.dated_at for use in sorted(old + new, reverse=True)})


def _uses(connection: Connection, ids: dict[str, list[str]]) -> set[_StoredUse]:
    uses, seen = set(), set()
    for id, article, dated_at, technique, own, words, is_copy, names in connection.execute(_SPANS, ids):
        for key in {found.key for found in occurrences(words, names or ())}:
            opens_story = not is_copy and (key, article) not in seen
            seen.add((key, article))
            uses.add(_StoredUse(key, dated_at, id, article, technique, own, is_copy, opens_story))
    return uses


def _change_in_sums(old: list[_StoredUse], new: list[_StoredUse]) -> list[dict[str, object]]:
    sums: defaultdict[tuple[str, str], dict[str, int]] = defaultdict(
        lambda: {"articles": 0, "stories": 0, "own_spans": 0, "quoted_spans": 0}
    )
    for sign, uses in ((-1, old), (1, new)):
        for use in uses:
            sums[use.phrase_id, use.technique]["own_spans" if use.own else "quoted_spans"] += sign
        for use in {(use.phrase_id, use.technique, use.article_id): use for use in uses}.values():
            sums[use.phrase_id, use.technique]["articles"] += sign
            sums[use.phrase_id, use.technique]["stories"] += 0 if use.is_copy else sign
    return [{"phrase_id": id, "technique": technique, **row} for (id, technique), row in sums.items()]


def _reword(connection: Connection, earliest: dict[str, datetime]) -> None:
    outdated, counts, wordings = [], {}, []
    for id, spans, sample in connection.execute(_TOUCHED, {"earliest": _json(earliest)}):
        if spans > 1 and not sample:
            counts[id] = spans
            continue
        outdated.append(id)
        uses = [_SampledUse(*use) for use in sample or ()]
        # Spans that overlap in one sentence are no repeat.
        if len({(use.article_id, use.sentence) for use in uses}) > 1:
            wordings.append({"id": id, "spans": spans} | _wording(id, uses))
    values = {"outdated": outdated, "counts": _json(counts), "wordings": _json(wordings)}
    connection.execute(_WRITE_WORDINGS, values)


def _wording(id: str, uses: list[_SampledUse]) -> dict[str, object]:
    # Each story has one vote, or copies would pass off their whole sentence as the phrase.
    stories = [use for use in uses if use.opens_story] or uses[:1]
    wording = common_wording(id, [use.text for use in stories if use.text])
    return {
        "phrase": wording.text,
        "parts": wording.parts,
        "sampled_stories": len(stories),
        "sample_ends_at": stories[-1].dated_at if len(stories) == _WORDING_STORIES else None,
    }


def _json(value: object) -> str:
    return json.dumps(value, default=datetime.isoformat)
