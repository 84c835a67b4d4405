"""Which parts of a text are quotations."""

import re
from dataclasses import dataclass

from spinscope.detect.text.sentences import paragraphs

_MARK = re.compile("[\"“”„«»'‘’]")
_SINGLE = "'‘’"
_BEFORE_OPENING = "([{—–-:/\"“'‘"
# Words whose first letters an apostrophe replaces.
_ELISION = re.compile(r"(?:\d0s|\d\d|em|til|till|tis|twas|cause|n|bout|round)\b(?![,.%]?\d)", re.IGNORECASE)
_NEXT_WORD_IS_LOWER_CASE = re.compile(r" [a-z]")


@dataclass
class _Open:
    start: int
    possible_end: int | None = None
    """A mark such as the one in "the workers' union": the end, unless a surer one follows."""


def find_quotations(text: str) -> list[tuple[int, int]]:
    """Sorted, disjoint ranges, marks included. A mark without a partner quotes nothing."""
    found: list[tuple[int, int]] = []
    # Double and single marks pair separately, since either kind nests in the other.
    for single in (False, True):
        current: _Open | None = None
        for start, end in paragraphs(text):
            if not text[start:end].strip():
                continue
            # A quotation over several paragraphs opens again in each, and closes only in the last.
            first = end - len(text[start:end].lstrip())
            if current and not (_MARK.match(text, first) and (text[first] in _SINGLE) == single):
                _abandon(current, found)
                current = None
            for mark in _MARK.finditer(text, start, end):
                if (mark.group() in _SINGLE) == single:
                    current = _step(text, mark.start(), current, found)
        _abandon(current, found)
    return _merge(found)


def _step(text: str, at: int, current: _Open | None, found: list[tuple[int, int]]) -> _Open | None:
    mark, before, after = text[at], text[at - 1 : at] or "\n", text[at + 1 : at + 2] or "\n"
    single = mark in _SINGLE
    if single and before.isalnum() and after.isalnum():
        return current
    if _opens(mark, before, after, inside=current is not None):
        if single and (mark == "’" or (mark == "'" and _ELISION.match(text, at + 1))):
            return current
        starts_line = text[max(0, at - 8) : at].rstrip(" \t").endswith("\n")
        if current and starts_line and current.possible_end is None:
            return current
        if current and not single:
            # Nested double marks, or a quotation that was never closed: either way it runs up to here.
            found.append((current.start, at))
        _abandon(current, found)
        return _Open(at)
    if current is None:
        return None
    if single and before in "sn" and _NEXT_WORD_IS_LOWER_CASE.match(text, at + 1):
        return _Open(current.start, current.possible_end or at + 1)
    found.append((current.start, at + 1))
    return None


def _opens(mark: str, before: str, after: str, *, inside: bool) -> bool:
    if mark in "„«":
        return True
    if mark in "”»" and not before.isspace():
        return False
    if after.isspace():
        return mark in "“‘" and not inside
    if before.isspace():
        return True
    if before in _BEFORE_OPENING:
        return not inside or after.isalnum()
    return not inside and after.isalpha() and mark not in "'’"


def _abandon(current: _Open | None, found: list[tuple[int, int]]) -> None:
    if current and current.possible_end:
        found.append((current.start, current.possible_end))


def _merge(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
