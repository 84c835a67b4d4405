"""Links copies of one story, by a sample of their word sequences. Callers hold the writers' turn.

The sample is Broder's bottom-k MinHash. It is stored, so a change to the hashing would unlink new copies
from old stories.
"""

import re
import struct
import zlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, text

from spinscope.store.entities.written import id_array

_SEQUENCE_WORDS = 5
_SAMPLE = 192
# Two texts that have a third of their sequences in common share none of these keys once in 650 times.
_KEYS = 16
OPENING_WORDS = 120
# Enough to find an opening again behind an editor's note.
_OPENING_CHARS = 2000
# Two passes in C are quicker than matching each word.
_WIDE_PUNCTUATION = re.compile(r"[^\x00-\x7f\w]")
_ASCII_PUNCTUATION = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))
_MIXER = np.uint64(0x9E3779B97F4A7C15)

# A footer's sequences are in thousands of articles. The newest few bound the work, and a true copy is
# found through its other keys.
_CANDIDATES_PER_KEY = 4
# More than a headline and a byline.
_OWN_WORDS = 30
# Another outlet may give a wire story a new lead, but not one that is this much of the whole.
_LONGEST_NEW_LEAD = 0.15

_CANDIDATES = text(f"""
    SELECT found.shared, t.sketch, a.story_id, a.spelling, t.opening
    FROM (
        SELECT text_id, array_agg(wanted.key) AS shared
        FROM unnest(CAST(:keys AS bigint[])) AS wanted (key), LATERAL (
            SELECT text_id FROM story_keys WHERE key = wanted.key ORDER BY text_id DESC LIMIT :most
        ) k
        GROUP BY text_id
    ) found,
    LATERAL (
        SELECT sketch, substr(text, 1, {_OPENING_CHARS}) AS opening FROM texts WHERE id = text_id OFFSET 0
    ) t, LATERAL (
        SELECT story_id, spelling FROM stored_analyses WHERE text_id = found.text_id ORDER BY id + 0 DESC
        LIMIT 1
    ) a
    ORDER BY found.text_id
""")

_FORGET = text("""
    DELETE FROM story_keys WHERE ctid = ANY (ARRAY(
        SELECT (SELECT ctid FROM story_keys WHERE (key, text_id) = (old, t.id))
        FROM texts t, unnest(story_keys) AS old WHERE t.id = ANY (CAST(:ids AS bigint[]))
    ))
""")

_MISPLACED = text("""
    SELECT id, article_id FROM unnest(CAST(:stories AS text[])) AS story, LATERAL (
        SELECT id, article_id, is_copy,
            row_number() OVER (PARTITION BY collection ORDER BY dated_at, article_id) > 1 AS is_later
        FROM stored_analyses WHERE story_id = story AND valid_until = 'infinity' AND counted
    ) ranked
    WHERE is_copy <> is_later
""")

_MARK = text("""
    SELECT add_counts(:counted, -1);
    UPDATE stored_analyses
    SET copy_during = CASE WHEN is_copy THEN copy_during - later ELSE copy_during + later END
    FROM tstzmultirange(tstzrange(:moment, NULL)) AS later WHERE id = ANY (CAST(:misplaced AS bigint[]));
    SELECT add_counts(:uncounted, 1)
""")


@dataclass(frozen=True)
class Sketch:
    keys: list[int]
    """The few smallest hashes, in full, by which copies are looked up."""
    sample: bytes
    """The leading 32 bits of the smallest hashes, ascending, by which they are compared."""


def sketch(text: str) -> Sketch:
    words = words_of(text)
    codes = np.fromiter(map(zlib.crc32, words), np.uint64, len(words))
    width = min(_SEQUENCE_WORDS, len(words))
    hashes = np.zeros(len(words) - width + 1 if words else 0, np.uint64)
    for offset in range(width):
        hashes = (hashes ^ codes[offset : offset + len(hashes)]) * _MIXER
        hashes ^= hashes >> np.uint64(29)
    hashes.sort()
    smallest = np.concatenate([hashes[:1], hashes[1:][hashes[1:] != hashes[:-1]]])[:_SAMPLE]
    return Sketch(
        smallest[:_KEYS].view(np.int64).tolist(), (smallest >> np.uint64(32)).astype(">u4").tobytes()
    )


def likenesses(sample: bytes, others: Iterable[bytes]) -> Iterator[float]:
    """The share of sequences that each other sample has in common with this one, or 0 if too few."""
    ours = _unpack(sample)
    members = set(ours)
    for theirs in map(_unpack, others):
        shared = len(members.intersection(theirs))
        # A full sample says nothing about hashes above its last, so both are cut there.
        ceiling = min(hashes[-1] if len(hashes) == _SAMPLE else 2**32 for hashes in (ours, theirs))
        sizes = bisect_right(ours, ceiling), bisect_right(theirs, ceiling)
        resemblance = shared and shared / (sum(sizes) - shared)
        # Outlets edit wire copy lightly, or cut it from the end, which leaves the short text inside the long.
        yield resemblance if resemblance >= 0.25 and shared >= 0.7 * min(sizes) else 0.0


def runs(words: list[bytes], width: int) -> Iterator[tuple[bytes, ...]]:
    """Every sequence of so many neighbouring words."""
    return zip(*(words[offset:] for offset in range(width)), strict=False)


def own_places(words: list[bytes], other: list[bytes], width: int) -> set[int]:
    """The places of the words that are in no run which the other text has too."""
    known = set(runs(other, width))
    starts = [start for start, run in enumerate(runs(words, width)) if run in known]
    return set(range(len(words))) - {start + offset for start in starts for offset in range(width)}


def words_of(text: str) -> list[bytes]:
    folded = text.lower() if text.isascii() else _WIDE_PUNCTUATION.sub(" ", text.casefold())
    return folded.encode().translate(_ASCII_PUNCTUATION).split()


def _unpack(sample: bytes) -> tuple[int, ...]:
    return struct.unpack(f">{len(sample) // 4}I", sample)


class NewText(NamedTuple):
    text: str
    words: int
    sketch: Sketch
    spelling: str
    own_story: str
    """The id of the story that it starts, if it is no copy."""


class _Candidate(NamedTuple):
    sample: bytes
    story_id: str
    spelling: str
    opening: str


def assign(connection: Connection, texts: Sequence[NewText]) -> list[str]:
    """For each text, the story of the most alike one so far or, failing that, its own."""
    known: defaultdict[int, list[_Candidate]] = defaultdict(list)
    if keys := {key for new in texts for key in new.sketch.keys}:
        wanted = {"keys": id_array(keys), "most": _CANDIDATES_PER_KEY}
        for shared, sample, *details in connection.execute(_CANDIDATES, wanted):
            candidate = _Candidate(bytes(sample), *details)
            for key in shared:
                known[key].append(candidate)
    stories = []
    for new in texts:
        sketch = new.sketch
        candidates = list({found for key in sketch.keys for found in known[key][-_CANDIDATES_PER_KEY:]})
        scores = likenesses(sketch.sample, (found.sample for found in candidates)) if candidates else ()
        scored = sorted(zip(scores, candidates, strict=True), key=lambda pair: (-pair[0], pair[1].story_id))
        copied = (found.story_id for score, found in scored if score and not _has_own_news(new, found))
        stories.append(next(copied, new.own_story))
        candidate = _Candidate(sketch.sample, stories[-1], new.spelling, new.text)
        for key in sketch.keys:
            known[key].append(candidate)
    return stories


def _has_own_news(new: NewText, alike: _Candidate) -> bool:
    """Briefs under one long footer are mostly the same text, but each opens with words of its own."""
    ours, theirs = words_of(new.text[:_OPENING_CHARS]), words_of(alike.opening[:_OPENING_CHARS])
    own = min(
        len(own_places(ours[:OPENING_WORDS], theirs, _SEQUENCE_WORDS)),
        len(own_places(theirs[:OPENING_WORDS], ours, _SEQUENCE_WORDS)),
    )
    is_new_lead = new.spelling != alike.spelling and own < _LONGEST_NEW_LEAD * new.words
    return own >= _OWN_WORDS and not is_new_lead


def forget(connection: Connection, text_ids: Collection[int]) -> None:
    """No later text is taken for a copy of these."""
    if text_ids:
        connection.execute(_FORGET, {"ids": id_array(text_ids)})


def mark_copies(
    connection: Connection, story_ids: Collection[str], moment: datetime, new: Collection[int] = ()
) -> list[str]:
    """From this moment, a story's first counted article in each collection stands for it.

    Also counts the `new` analyses. Returns the older articles that became a copy, or ceased to be one.
    """
    misplaced: dict[int, str] = dict(connection.execute(_MISPLACED, {"stories": list(story_ids)}).all())
    older = misplaced.keys() - new
    lists = {"misplaced": misplaced, "counted": older, "uncounted": {*older, *new}}
    connection.execute(_MARK, {name: id_array(ids) for name, ids in lists.items()} | {"moment": moment})
    return [misplaced[id] for id in sorted(older)]
