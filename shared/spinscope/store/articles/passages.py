"""Spans on the same words are one passage, which keeps its id through edits, copies and new analyses.

A passage's id is that of the span in which it was first seen.
"""

from bisect import bisect_right
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection, text

from spinscope.core.analysis import Span
from spinscope.core.stems import WORD, is_function_word, stem

SENTENCE_REACH = 400
"""As in the view `detections`."""

# An edited sentence is still the same one if this share of the shorter version's words remain.
_SAME_SENTENCE = 0.6
_MOST_CANDIDATES = 50

# The article's own latest analyses and its story's first, which bounds the work for a much-copied story.
_EARLIER = text(f"""
    SELECT wanted.article, s.passage_id, coalesce(s.far_sentence, (
        SELECT substr(text, s.first + 1, s.last - s.first) FROM texts WHERE id = s.text_id
    )), s.start_char - s.first, s.end_char - s.first
    FROM unnest(CAST(:articles AS text[]), CAST(:stories AS text[])) AS wanted (article, story), LATERAL (
        SELECT DISTINCT ON (passage_id) passage_id, text_id, start_char, end_char, far_sentence,
            greatest(sentence_start, start_char - {SENTENCE_REACH}) AS first,
            least(sentence_end, end_char + {SENTENCE_REACH}) AS last
        FROM (
            (SELECT id, text_id, true AS is_own FROM stored_analyses
             WHERE article_id = wanted.article ORDER BY valid_until DESC LIMIT 8)
            UNION ALL
            (SELECT id, text_id, false FROM stored_analyses WHERE story_id = wanted.story
            ORDER BY id + 0 LIMIT 8)
        ) a, LATERAL (SELECT * FROM stored_spans WHERE analysis_id = a.id OFFSET 0) found
        ORDER BY passage_id, is_own DESC, a.id DESC, measurable DESC, start_char, end_char DESC
    ) s
""")

_Word = tuple[str, int]
"""A stem, and which of its occurrences in the sentence this is."""


@dataclass(frozen=True)
class Passage:
    """Its first span, with offsets in the sentence."""

    sentence: str
    start: int
    end: int

    @classmethod
    def of(cls, span: Span, whole: str) -> "Passage":
        first = max(span.sentence_start, span.start - SENTENCE_REACH)
        last = min(span.sentence_end, span.end + SENTENCE_REACH)
        return cls(whole[first:last], span.start - first, span.end - first)

    @cached_property
    def words(self) -> tuple[frozenset[_Word], list[_Word]]:
        """The sentence's words, and those that tell the passage from others in it."""
        seen, inside, content = Counter[str](), [], []
        for match in WORD.finditer(self.sentence):
            seen[word := stem(match[0])] += 1
            if match.start() < self.end and self.start < match.end():
                inside.append((word, seen[word]))
                if not is_function_word(match[0]):
                    content.append(inside[-1])
        every = frozenset((word, n + 1) for word, times in seen.items() for n in range(times))
        return every, content or inside or [("", 0)]


def first_spans(spans: Sequence[Span], measures: Callable[[str], bool]) -> list[int]:
    """For each span, the place of its passage's first. A passage is in the outlet's own voice, or is not.

    A span whose technique has no rate may join a passage, but never makes one of two that would be counted.
    """
    firsts = list(range(len(spans)))
    order = sorted(firsts, key=lambda place: (spans[place].start, -spans[place].end))
    for is_own in (True, False):
        places = [place for place in order if (spans[place].voice == "own") == is_own]
        ends, leaders = _join(spans, [place for place in places if measures(spans[place].technique)], firsts)
        apart = []
        for place in (place for place in places if not measures(spans[place].technique)):
            next_one = bisect_right(ends, spans[place].start)
            if next_one < len(ends) and spans[leaders[next_one]].start < spans[place].end:
                firsts[place] = leaders[next_one]
            else:
                apart.append(place)
        _join(spans, apart, firsts)
    return firsts


def _join(spans: Sequence[Span], places: list[int], firsts: list[int]) -> tuple[list[int], list[int]]:
    """Join those that overlap. Returns each passage's end and first span."""
    ends: list[int] = []
    leaders: list[int] = []
    for place in places:
        if not ends or spans[place].start >= ends[-1]:
            ends.append(0)
            leaders.append(place)
        ends[-1], firsts[place] = max(ends[-1], spans[place].end), leaders[-1]
    return ends, leaders


def earlier_passages(connection: Connection, stories: Mapping[str, str]) -> dict[str, dict[int, Passage]]:
    """For each article, given with its story, the passages that were found in either, by their ids."""
    earlier: dict[str, dict[int, Passage]] = {article: {} for article in stories}
    wanted = {"articles": list(stories), "stories": list(stories.values())}
    for article, id, *place in connection.execute(_EARLIER, wanted):
        earlier[article][id] = Passage(*place)
    return earlier


def inherited_ids(passages: Mapping[int, Passage], earlier: Mapping[int, Passage]) -> dict[int, int]:
    """The ids of the earlier passages that these are, by their keys. No id is given twice."""
    alike: defaultdict[Passage, deque[int]] = defaultdict(deque)
    for id, old in earlier.items():
        alike[old].append(id)
    ids = {key: alike[passage].popleft() for key, passage in passages.items() if alike[passage]}
    free = dict.fromkeys(sorted(id for unclaimed in alike.values() for id in unclaimed))
    if len(ids) == len(passages) or not free:
        return ids

    present = {passage.words[0] for passage in passages.values()}
    unchanged: defaultdict[tuple[frozenset[_Word], _Word], list[int]] = defaultdict(list)
    edited: defaultdict[str, list[int]] = defaultdict(list)
    for id in free:
        sentence, words = earlier[id].words
        for word in words:
            # A sentence that is still there was not edited into another, however alike the two are.
            (unchanged[sentence, word] if sentence in present else edited[word[0]]).append(id)

    def candidates(sentence: frozenset[_Word], words: list[_Word]) -> Iterable[int]:
        for word in words:
            yield from unchanged[sentence, word][:_MOST_CANDIDATES]
            for id in edited[word[0]][:_MOST_CANDIDATES]:
                old = earlier[id].words[0]
                if len(old & sentence) >= _SAME_SENTENCE * min(len(old), len(sentence)):
                    yield id

    for key, passage in passages.items():
        if key not in ids and (same := [id for id in candidates(*passage.words) if id in free]):
            ids[key] = min(same)
            del free[ids[key]]
    return ids
