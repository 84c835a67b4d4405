"""Whether a span attacks or praises, and whom. The model passes over bystanders and most victims."""

import re
from collections import defaultdict

import numpy as np

from spinscope.core.analysis import Stance
from spinscope.core.text import Range
from spinscope.detect.context.entities import Reference, Referent
from spinscope.detect.context.references import References
from spinscope.detect.one_pass import WordOutputs
from spinscope.detect.text.document import Words

# The chance that a target needs, by where the text has it. The pointer is too sure of those further off.
_IN_THE_SENTENCE, _EARLIER, _LATER = 0.55, 0.7, 0.85
# The pointer only says whom words are about, so an attack on a name also needs this chance of "against".
_LIKELY_ATTACK = 0.8
# An attack on several people divides the pointer's chances among them. So a lower chance will do if the
# span is this surely an attack, and this surely aimed at someone.
_SURE, _ONE_OF_SEVERAL = 0.95, 0.4
_FAINT = 0.01
_REACH_WORDS = 40
# The model takes "the vile torture of Marsh" as it takes "the vile lies of Marsh".
_BEFORE_A_VICTIM = re.compile(
    r"\b(?:(?:murder|killing|slaying|slaughter|massacre|assassination|execution|beheading|lynching|torture"
    r"|rape|beating|stabbing|shooting|kidnapping|abduction|persecution|oppression|mistreatment|death)s? of"
    r"|(?:attack|assault|crime|violence|atrocity|atrocitie|abuse|smear)s? (?:on|against))"
    r"(?: (?!by\b|from\b)[\w-]+){0,3}$"
)
_VICTIM_REACH = 5


def find_aim(
    references: References, outputs: WordOutputs, span: Range, speaker: Referent | None
) -> tuple[Stance | None, Referent | None]:
    """The stance of these words, and their target, which may turn out to be the speaker."""
    against, neither, praise = outputs.stance[slice(*span)].mean(axis=0).tolist()
    if neither > max(against, praise):
        return None, None
    stance: Stance = "against" if against >= praise else "for"
    words, (start, chances) = references.words, outputs.target.chances(*span)
    if stance == "against" and _is_their_own_attack(outputs, span, start + int(chances.argmax())):
        return stance, None
    totals: dict[Referent, float] = defaultdict(float)
    firsts: dict[Referent, int] = {}
    for at in np.flatnonzero(chances > _FAINT).tolist():
        owner = references.owner_at(start + at, speaker)
        reference = owner if owner and owner.referent.kind != "group" else references.at(start + at, speaker)
        if reference:
            totals[reference.referent] += float(chances[at])
            firsts.setdefault(reference.referent, reference.first)
    target = max(totals, key=totals.__getitem__, default=None)
    if not target or (stance == "against" and against < _LIKELY_ATTACK and target.kind != "group"):
        return stance, None
    first = max(words.sentence_of(span[0])[0], span[0] - _REACH_WORDS)
    after = min(words.sentence_of(span[1] - 1)[1], span[1] + _REACH_WORDS)
    near = (references.at(index, speaker) for index in range(first, after))
    namings = {each for each in near if each and each.referent is target}
    if stance == "against" and any(_is_victim(words, span, each) for each in namings):
        return stance, None
    if namings or first <= firsts[target] < after:
        least = _ONE_OF_SEVERAL if min(against, float(chances.sum())) >= _SURE else _IN_THE_SENTENCE
    else:
        least = _EARLIER if firsts[target] < first else _LATER
    return stance, target if totals[target] >= least else None


def _is_their_own_attack(outputs: WordOutputs, span: Range, pointed: int) -> bool:
    """Whether the span is only a verb that reports an attack, and the model points at the attacker.

    In "Quillon savaged the plan", "savaged" is not against Quillon, though "hysterically denounced" would be.
    """
    first, after = span
    return after - first == 1 and bool(min(outputs.cue[first], outputs.source[pointed]) > 0.5)


def _is_victim(words: Words, span: Range, reference: Reference) -> bool:
    """True in "the murder of Quillon", but not if the span describes the victim, as "crooked" would."""
    first = max(words.sentence_of(reference.first)[0], reference.first - _VICTIM_REACH)
    harm = _BEFORE_A_VICTIM.search(" ".join(words.lower[first : reference.first]))
    return bool(harm and not reference.first - harm[0].count(" ") <= span[0] < reference.after)
