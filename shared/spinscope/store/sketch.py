"""Recognises near-duplicate texts by a sample of their word sequences (Broder's bottom-k MinHash).

Sketches are stored, so a change to the hashing would unlink new copies from old stories.
"""

import re
import zlib
from dataclasses import dataclass

import numpy as np

_SEQUENCE_WORDS = 5
_SAMPLE = 192
# Two texts that have a third of their sequences in common share none of these keys once in 650 times.
_KEYS = 16
_WORD = re.compile(r"\w+")
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Sketch:
    keys: list[int]
    """The few smallest hashes, in full, by which copies are looked up."""
    sample: bytes
    """The leading 32 bits of the smallest hashes, ascending, by which they are compared."""


def sketch(text: str) -> Sketch:
    words = " ".join(_WORD.findall(text.casefold())).encode().split()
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


def likeness(first: bytes, second: bytes) -> float:
    """The share of sequences that two samples have in common, or 0 unless they are of one story."""
    samples = [np.frombuffer(sample, ">u4") for sample in (first, second)]
    # A full sample says nothing about hashes above its last, so both are cut there.
    ceiling = min((int(sample[-1]) for sample in samples if len(sample) == _SAMPLE), default=2**32 - 1)
    ours, theirs = (set(sample[sample <= ceiling].tolist()) for sample in samples)
    if not (shared := len(ours & theirs)):
        return 0.0
    resemblance = shared / len(ours | theirs)
    # Outlets edit wire copy lightly, or cut it from the end, which leaves the short text inside the long.
    containment = shared / min(len(ours), len(theirs))
    return resemblance if resemblance >= 0.25 and containment >= 0.7 else 0.0
