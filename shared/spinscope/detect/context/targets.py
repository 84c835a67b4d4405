"""Whether a span attacks or praises, and whom. The model has learnt to pass over victims and bystanders."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from spinscope.core.analysis import Stance
from spinscope.core.text import Range
from spinscope.detect.context.entities import Reference, Referent
from spinscope.detect.context.names import RETINUES, Words
from spinscope.detect.context.references import References
from spinscope.detect.outputs import WordOutputs

# The chance that a target needs, by where the text has it. The pointer is too sure of those further off.
_IN_THE_SENTENCE, _EARLIER, _LATER = 0.55, 0.7, 0.85
_FAINT = 0.01
_REACH_WORDS = 40


class Aim(NamedTuple):
    stance: Stance | None = None
    target: Referent | None = None


def find_aim(
    words: Words, outputs: WordOutputs, references: References, span: Range, speaker: Referent | None
) -> Aim:
    """The target may be the speaker. Then one of the two is wrong."""
    against, neither, praise = outputs.stance[slice(*span)].sum(axis=0).tolist()
    if neither > max(against, praise):
        return Aim()
    stance: Stance = "against" if against >= praise else "for"
    start, chances = outputs.target.chances(*span)
    totals: dict[Referent, float] = defaultdict(float)
    firsts: dict[Referent, int] = {}
    for at in np.flatnonzero(chances > _FAINT).tolist():
        if reference := _pointed_at(words, references, start + at, speaker):
            totals[reference.referent] += float(chances[at])
            firsts.setdefault(reference.referent, reference.first)
    target = max(totals, key=totals.__getitem__, default=None)
    if not target or totals[target] < _IN_THE_SENTENCE:
        return Aim(stance)
    first = max(words.sentence_of(span[0])[0], span[0] - _REACH_WORDS)
    after = min(words.sentence_of(span[1] - 1)[1], span[1] + _REACH_WORDS)
    near = (references.at(index, speaker) for index in range(first, after))
    is_near = first <= firsts[target] < after or any(each and each.referent is target for each in near)
    if not is_near and totals[target] < (_EARLIER if firsts[target] < first else _LATER):
        return Aim(stance)
    return Aim(stance, target)


def _pointed_at(
    words: Words, references: References, index: int, speaker: Referent | None
) -> Reference | None:
    if words[index] in RETINUES:
        owner = references.at(index - 1 - (words[index - 1] == "'s"), speaker)
        if owner and owner.referent.kind != "group":
            return owner
    return references.at(index, speaker)
