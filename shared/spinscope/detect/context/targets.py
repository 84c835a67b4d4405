"""Whether a span attacks or praises, and whom."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from spinscope.core.analysis import Stance
from spinscope.detect.context.entities import Reference, Referent
from spinscope.detect.context.names import RETINUES, Words
from spinscope.detect.context.references import References
from spinscope.detect.outputs import WordOutputs

_LEAST_TARGET = 0.6
_FAINT = 0.01
_NEITHER = 1.0


class Aim(NamedTuple):
    stance: Stance | None = None
    target: Referent | None = None


def find_aim(
    words: Words,
    outputs: WordOutputs,
    references: References,
    span: tuple[int, int],
    speaker: Referent | None,
) -> Aim:
    against, neither, praise = outputs.stance[slice(*span)].mean(axis=0).tolist()
    if _NEITHER * neither > max(against, praise):
        return Aim()
    stance: Stance = "against" if against >= praise else "for"
    start, chances = outputs.target.chances(*span)
    totals: dict[Referent, float] = defaultdict(float)
    for at in np.flatnonzero(chances > _FAINT).tolist():
        if reference := _pointed_at(words, references, start + at, speaker):
            totals[reference.referent] += float(chances[at])
    target = max(totals, key=totals.__getitem__, default=None)
    if not target or totals[target] < _LEAST_TARGET or target is speaker:
        return Aim(stance)
    references.add(target)
    return Aim(stance, target)


def _pointed_at(
    words: Words, references: References, index: int, speaker: Referent | None
) -> Reference | None:
    if words[index] in RETINUES:
        owner = references.at(index - 1 - (words[index - 1] == "'s"), speaker)
        if owner and owner.referent.kind != "group":
            return owner
    return references.at(index, speaker) or references.unlisted_group(index)
