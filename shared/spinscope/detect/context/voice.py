"""Whose words a span is: its voice, and its speaker.

A quotation's speaker is the first of these that applies: the name in its turn's label or signature, the
author of its block quotation, the source that the model points to, the speaker of the quotation just before
it, or the person who introduces it. Reported speech has only the model's source.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spinscope.core.analysis import Voice
from spinscope.core.text import Range
from spinscope.detect.context.entities import Reference, Referent
from spinscope.detect.context.references import References
from spinscope.detect.one_pass import WordOutputs
from spinscope.detect.text.quotations import merge_ranges
from spinscope.detect.text.words import PREPOSITIONS

# These are the least chances that the model must give. A pointer's chance below _FAINT is ignored.
_LEAST_REPORTED = 0.5
_LEAST_SPEAKER = 0.3
_LEAST_SOURCE = 0.3
_LEAST_CUE = 0.2
_FAINT = 0.02
# A long quotation's tag is at one of its ends.
_END_WORDS = 20
# A quotation of at most this many words may be a title or a scare quote.
_LONGEST_TITLE = 7
_REACH_WORDS = 60
_QUOTATIONS_BACK = 8
# A bare surname or initials are compared with this many of the most often named people.
_MOST_SPEAKERS = 50
_THE_WRITER = frozenset({"i", "we", "i'm", "i've", "i'd", "i'll", "we're", "we've", "we'd", "we'll", "my"})
_DASHES = frozenset("—–―-")
_FULL_STOP = re.compile(r"""[.!?]["']+\w*$|["']\.$""")
# What follows the source in a tag, as in "Marsh, the mayor, said on Monday".
_TAG = re.compile(
    r"(?:, [^,]* , )?(?:sa(?:id|ys)|wr(?:ote|ites)|added|asked|replied|tweeted)(?: [.,]| (?:in|on|at) |$)"
    r"|told \w+"
)
_SAYING = r"(?:call|say|said|writ|wrote|tweet|post|describ|brand|label|us[ei]|utter)\w*"
_STATEMENT = (
    r"(?:remark|comment|claim|word|post|tweet|leaflet|statement|suggestion|charge|chant|slogan|label"
    r"|email|memo|letter|article|report|advert|ad|allegation|accusation|description|quote|quotation)s?"
)
_CONDEMNS = r"(?:condemn|denounc|reject|dismiss|disput|den[iy]|rebut|refut|critici[sz]|slam|su(?=e[sd] ))\w*"
_REACTS = r"(?:(?:hits? back|hits? out) at|(?:respond|react|object)\w* to|apologi\w+ for(?! his | her ))"
# This follows the name of someone who did not say the words: they deny or disown them, or are their subject.
_NOT_THEIRS = re.compile(
    rf"(?:, [^,]* , )?(?:\S+ ){{0,3}}?(?:den(?:y|ie[sd]) (?:ever |having |that \w+ (?:had |ever )*)?{_SAYING}"
    rf"|(?:never|(?:did|does|had|has) ?n[o']t) (?:ever )?(?:{_SAYING}|agree that)"
    r"|dis(?:own|avow)\w*|distanc\w+ \w+ from|repudiat\w+"
    rf"|(?:{_CONDEMNS}|{_REACTS}) (?:(?!in |with )\S+ ){{0,4}}?{_STATEMENT}"
    r"(?:$| ,$| (?:, )?(?:that|which|by(?! \w+ing\b)|from))"
    rf"|{_CONDEMNS} (?:\S+ ){{1,5}}?for {_SAYING}"
    r"|(?:was|were|is|been|being|gets?|got) (?:\w+ )?(?:called|branded|labell?ed|dubbed|described|denounced"
    r"|accused|attacked|condemned|criticised|criticized|dismissed|portrayed|slammed|mocked|heckled|booed|told)"
    r"|(?:c[ao]mes?|is|was) under (?:fire|attack))\b"
)
_THEIRS_AFTER_ALL = re.compile(
    r"(?:,|\band|\bbut) (?:\w+ )?(?:sa(?:ying|id|ys)|call(?:ing|ed|s)|add(?:ing|ed)|writing|telling|told)\b"
)


class Attribution(NamedTuple):
    voice: Voice
    speaker: Referent | None = None
    is_inferred: bool = False
    """Whether a quotation's speaker rests on a pronoun or on nearness, and not on a name in a tag."""


class _Source(NamedTuple):
    """Whoever the words are from. "Critics" are a source, but nobody with a name."""

    referent: Referent | None
    word: int
    is_inferred: bool = True


class Voices:
    def __init__(self, references: References, outputs: WordOutputs) -> None:
        self._words, self._outputs, self._references = references.words, outputs, references
        document = self._document = references.words.document
        self._paragraphs: list[int] = document.paragraphs.tolist()
        self._label_of = {
            document.word_range(turn.start, turn.end): turn.name and document.word_range(*turn.name)
            for turn in document.turns
            if turn.is_signed
        }
        self._signed_turns = sorted(self._label_of)
        self._blocks = sorted(document.word_range(*each) for each in document.marked_quotations)
        turns = [document.word_range(turn.start, turn.end) for turn in document.turns]
        # These are quotations without quotation marks, so even a short one is no title or scare quote.
        self._set_off = merge_ranges(self._blocks + turns)
        self._speakers: dict[Range, Attribution] = {}

    def of(self, first: int, after: int) -> Attribution:
        """The voice of these words, and their speaker."""
        quoted = self._words.quoted[first:after]
        is_reported = self._outputs.content[first:after].mean() >= _LEAST_REPORTED
        if 2 * sum(quoted) > len(quoted):
            inside = first + quoted.index(True)
            start, end = _containing(self._document.quotations, inside) or (first, after)
            if is_reported or end - start > _LONGEST_TITLE or _containing(self._set_off, inside):
                return self._attribute_quotation(inside)
            # A title or a scare quote has no speaker.
            return Attribution("quoted")
        # The model leans to "reported" in a text of a sentence or two, though nobody is said to say it.
        cues = self._outputs.cue[max(0, first - _REACH_WORDS) : after + _REACH_WORDS]
        if not is_reported or cues.max() < _LEAST_CUE:
            return Attribution("own")
        source = self._pointed_source(first, after)
        # "I think that he is a puppet" is the columnist's own.
        if source and (self._words[source.word] in _THE_WRITER or self._labels_a_host(source.word)):
            return Attribution("own")
        return Attribution("reported", source.referent if source and self._is_theirs(source, first) else None)

    def _labels_a_host(self, index: int) -> bool:
        """Whether this source is a transcript's label. The turns that are not quoted are the outlet's own."""
        words = self._words
        reach = 6 if words.cased[index].isupper() else 1
        is_label = ":" in words.lower[index + 1 : index + 1 + reach]
        return is_label and bool(self._signed_turns and words.sentence[index])

    def _attribute_quotation(self, index: int) -> Attribution:
        if turn := _containing(self._signed_turns, index):
            return Attribution("quoted", self._speaker_of_label(self._label_of[turn]))
        if (block := _containing(self._blocks, index)) and (signer := self._author_of_block(*block)):
            return Attribution("quoted", signer)
        quotation = _containing(self._document.quotations, index) or (index, index + 1)
        # A quotation without a source has the speaker of the one before it, which may have no source either.
        chain: list[Range] = []
        sentence = self._words.sentence
        while quotation not in self._speakers:
            chain.append(quotation)
            source = self._pointed_source(*quotation)
            if source and self._is_next_event(source, quotation):
                source = None
            earlier = self._previous_quotation(quotation[0])
            is_far = source and not earlier and sentence[source.word] < sentence[quotation[0]] - 1
            if is_far and self._words[quotation[0] - 1] in _DASHES:
                # The model knows no quotation dashes, and reaches past whoever has been introduced since.
                source = self._introduced_source(quotation[0]) or source
            if source or not earlier or len(chain) > _QUOTATIONS_BACK:
                source = source or self._introduced_source(quotation[0])
                self._speakers[quotation] = Attribution("quoted")
                if source and self._may_have_said(source, quotation):
                    self._speakers[quotation] = Attribution("quoted", source.referent, source.is_inferred)
            else:
                quotation = earlier
        self._speakers |= dict.fromkeys(chain, self._speakers[quotation])
        return self._speakers[quotation]

    def _pointed_source(self, first: int, after: int) -> _Source | None:
        """The source that the model points to from these words, summing all references to one person."""
        ends = [(first, after)]
        if after - first > 2 * _END_WORDS:
            ends = [(first, first + _END_WORDS), (after - _END_WORDS, after)]
        quoted, source = self._words.quoted, self._outputs.source
        totals: dict[Referent | int, float] = defaultdict(float)
        best: dict[Referent | int, tuple[float, _Source]] = {}
        for end in ends:
            start, chances = self._outputs.speaker.chances(*end)
            for at in np.flatnonzero(chances > _FAINT).tolist():
                word, chance = start + at, float(chances[at]) / len(ends)
                if not (quoted[word] or (first <= word < after and source[word] < 0.5)):
                    referent = self._speaker_at(word)
                    totals[referent or word] += chance
                    if chance > best.get(referent or word, (0,))[0]:
                        best[referent or word] = chance, _Source(referent, word)
        likeliest = max(totals, key=totals.__getitem__, default=None)
        if likeliest is None or totals[likeliest] < _LEAST_SPEAKER:
            return None
        _, (referent, word, _) = best[likeliest]
        words = self._words
        is_named = words.cased[word][0].isupper() and words[word] not in ("he", "she", "his", "her")
        is_tag = words.sentence[first] <= words.sentence[word] <= words.sentence[after - 1]
        return _Source(referent, word, is_inferred=not (is_named and is_tag))

    def _is_next_event(self, source: _Source, quotation: Range) -> bool:
        """Whether this is no tag but what happens next, as in `"It is a disgrace." Marsh nodded.`"""
        words, (first, after) = self._words, quotation
        ending = "".join(words.lower[max(first, after - 3) : after + 1])
        if source.word < after or not _FULL_STOP.search(ending):
            return False
        rest = " ".join(words.lower[source.word + 1 : source.word + 6])
        if _TAG.match(rest) or words[after] in _DASHES or words.cased[after].islower():
            return False
        is_silent = self._outputs.cue[after : source.word + 4].max() < 0.5
        # A question or a cry keeps its mark before a tag.
        may_be_tagged = self._opens_paragraph(first) or "." not in ending
        return is_silent or not may_be_tagged or self._opens_paragraph(after)

    def _speaker_at(self, index: int) -> Referent | None:
        if reference := self._references.at(index) or self._references.owner_at(index):
            return reference.referent if self._can_speak(reference) else None
        # A surname that is also a word, as in "Small said", is not found as a name.
        word = self._words.cased[index]
        return self._only_person(lambda name: name.endswith(f" {word}")) if word.istitle() else None

    def _only_person(self, fits: Callable[[str], bool]) -> Referent | None:
        people = [each for each in self._references.people[:_MOST_SPEAKERS] if fits(each.name)]
        return people[0] if len(people) == 1 else None

    def _can_speak(self, reference: Reference) -> bool:
        """People, organisations, parties and "the United States" can speak, but "Americans" cannot."""
        kind, listed = reference.referent.kind, self._document.entities.get(reference.first)
        is_party = kind == "politics" and not reference.referent.name.endswith(("ism", " wing"))
        is_listed_name = kind != "group" and listed is not None and listed.form == "name"
        return kind in ("person", "organization") or is_party or is_listed_name

    def _is_theirs(self, source: _Source, first: int) -> bool:
        """False for `Quillon denied calling him "a crook"`, and for `Quillon was called "a crook"`."""
        words = self._words
        if not 0 < first - source.word < _REACH_WORDS:
            return True
        if "attributed to" in " ".join(words.lower[max(0, source.word - 4) : source.word]):
            return False
        between = " ".join(words.lower[source.word + 1 : first])
        denial = _NOT_THEIRS.match(between)
        return not denial or bool(_THEIRS_AFTER_ALL.search(between, denial.end()))

    def _may_have_said(self, source: _Source, quotation: Range) -> bool:
        """A source in the quotation's sentence or after it is believed. An earlier one must pass checks."""
        words, (first, after) = self._words, quotation
        if not self._is_theirs(source, first):
            return False
        if source.word > first or words.sentence[source.word] == words.sentence[first]:
            return True
        # A block or a post may be anyone's, so being named last does not make someone its speaker.
        is_introduced = words[first - 1] == ":" or self._outputs.source[source.word] >= _LEAST_SOURCE
        if _containing(self._blocks, first) and not is_introduced:
            return False
        # People hardly name themselves, so it takes a tag to give them a quotation that does.
        named = self._references.within(first, min(after, first + _REACH_WORDS))
        return not any(each.referent is source.referent for each in named)

    def _previous_quotation(self, first: int) -> Range | None:
        """The quotation before this one, if no more than its tag lies between them."""
        words = self._words
        first = self._with_marks(first)
        if not first or words.sentence_of(first)[0] != first:
            return None
        start = max(words.sentence_of(first - 1)[0], first - _REACH_WORDS)
        last = next((at for at in range(first - 1, start - 1, -1) if words.quoted[at]), None)
        return None if last is None else _containing(self._document.quotations, last)

    def _introduced_source(self, first: int) -> _Source | None:
        """A quotation without a tag is from whoever the sentence before it is about."""
        words = self._words
        first = self._with_marks(first)
        start = words.sentence_of(first)[0]
        if not first or (start < first and words[first - 1] != ":"):
            return None
        start = max(words.sentence_of(first - 1)[0], first - _REACH_WORDS)
        if not start and self._document.has_headline and first == self._paragraphs[1]:
            return None
        sources = np.flatnonzero(self._outputs.source[start:first] >= _LEAST_SOURCE)
        for index in [*(start + sources).tolist(), *range(start, min(first, start + 8))]:
            if words[index] in PREPOSITIONS:
                break
            reference = self._references.at(index)
            if reference and reference.referent.kind == "person" and not words.quoted[index]:
                is_subject = words[reference.after] != "'s" and words[index] not in ("his", "her", "him")
                return _Source(reference.referent, reference.after - 1) if is_subject else None
        return None

    def _with_marks(self, first: int) -> int:
        """A quotation may start after a dash, or after the first of two apostrophes."""
        words = self._words
        follows_a_mark = first and words.sentence_of(first)[0] == first - 1 and not words[first - 1].isalnum()
        return first - 1 if follows_a_mark else first

    def _speaker_of_label(self, label: Range | None) -> Referent | None:
        if not label:
            return None
        named = [each for each in self._references.within(*label) if self._can_speak(each)]
        if named:
            return named[-1].referent
        initials = self._words.written(*label).replace(".", "")
        return self._only_person(lambda name: "".join(word[0] for word in name.split()) == initials)

    def _author_of_block(self, first: int, after: int) -> Referent | None:
        """A block opens with its author's name on a line of its own, or closes with a dash and the name."""
        words = self._words
        for each in self._references.within(max(first, after - _REACH_WORDS // 2), after)[::-1]:
            is_last = each.after == after or words[each.after] in ("(", ",", "@")
            is_own_line = each.after == after and self._opens_paragraph(each.first)
            stands_alone = is_own_line or words[each.first - 1] in _DASHES
            if is_last and stands_alone and self._can_speak(each):
                return each.referent
        for each in self._references.within(first, first + 1):
            if (
                self._opens_paragraph(each.after) or words[each.after] in ("(", "@", ":")
            ) and self._can_speak(each):
                return each.referent
        return None

    def _opens_paragraph(self, index: int) -> bool:
        return self._paragraphs[bisect_right(self._paragraphs, index) - 1] == index


def _containing(runs: list[Range], index: int) -> Range | None:
    at = bisect_right(runs, index, key=lambda run: run[0])
    return runs[at - 1] if at and index < runs[at - 1][1] else None
