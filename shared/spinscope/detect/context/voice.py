"""Whose words a passage is."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np

from spinscope.core.analysis import Voice
from spinscope.core.text import Range
from spinscope.detect.context.references import References
from spinscope.detect.context.referents import Reference, Referent
from spinscope.detect.context.tagger import WordContext
from spinscope.detect.text.document import Document
from spinscope.detect.text.words import PREPOSITIONS

_LEAST_SOURCE = 0.4
_FAINT_SOURCE = 0.1
_THE_WRITER = frozenset({"i", "we"})
_BEFORE_A_HEARER = frozenset({"told", "tells", "telling", "asked", "asks", "to", "with"})
_SIGNATURE_WORDS = 30
_REACH_WORDS = 150
_LONGEST_SOURCE = 40
_QUOTED_SENTENCES_BACK = 10
_DASHES = frozenset("—–-")


class Attribution(NamedTuple):
    voice: Voice
    speaker: Referent | None = None


class Voices:
    def __init__(self, document: Document, words: WordContext, references: References, least: float) -> None:
        """A passage is reported from a mean probability of `least`."""
        self._document, self._words, self._references, self._least = document, words, references, least
        self._quotations = document.quotations
        self._sources = _find_sources(document, words, references)
        self._labels = {
            document.word_range(turn.start, turn.end)[0]: document.word_range(turn.label, turn.start)
            for turn in document.answers
        }
        self._marked = sorted(document.word_range(*each) for each in document.marked_quotations)

    def of(self, first: int, after: int) -> Attribution:
        if self._document.in_quote(*self._document.char_range(first, after)):
            return Attribution(
                "quoted", self.quoted_speaker(first + int(self._document.quoted[first:after].argmax()))
            )
        if self._words.content[first:after].mean() < self._least:
            return Attribution("own")
        source = self._source(first, after, quoted=False)
        # "I think that he is a puppet" is the columnist's own.
        if source and self._document.words[source[0]].lower().partition("'")[0] in _THE_WRITER:
            return Attribution("own")
        return Attribution("reported", self._named_by(source))

    def quoted_speaker(self, index: int) -> Referent | None:
        first, after = self._quotations[bisect_right(self._quotations, index, key=lambda run: run[0]) - 1]
        if first in self._labels:
            return self._named_by(self._labels[first])
        if block := _containing(self._marked, index):
            return self._signer(*block) or self._introduced(first)
        return self._named_by(self._source(first, after, quoted=True))

    def _source(self, first: int, after: int, *, quoted: bool) -> Range | None:
        """In the passage's own sentence or else, as for a quotation that stands alone, the ones before."""
        document = self._document
        start, end = document.whole_sentences(first, after)
        before, following = self._sources_in(start, first), self._sources_in(after, max(end, after + 3))
        # In `While Quillon calls it a "disgrace," Farrant says`, the quotation is part of the first clause.
        is_fragment = "".join(document.words[first + 1 : first + 2]).islower()
        is_introduced = before and (is_fragment or document.words[first - 1] in (",", ":"))
        if quoted and following and not is_introduced and self._is_tag(after, following[0][0]):
            return following[0]
        if before:
            # What Quillon says that Farrant wants is in Quillon's words.
            outer = [run for run in before if self._words.content[slice(*run)].mean() < 0.5]
            return (outer or before)[-1]
        if following and following[0][0] < end:
            return following[0]
        if not quoted and (subject := self._likeliest_source(start, end)):
            return subject
        sentence = document.sentence_range(first, after)[0]
        for earlier in range(sentence - 1, max(-1, sentence - (_QUOTED_SENTENCES_BACK if quoted else 2)), -1):
            if sources := self._sources_in(*document.sentences[earlier : earlier + 2]):
                return sources[0]
            if not document.quoted[document.sentences[earlier]]:
                break
        return None

    def _is_tag(self, after: int, source: int) -> bool:
        """As in `"It is a disgrace," Quillon said`, and not `"It is a disgrace." Farrant said that`."""
        document = self._document
        paragraphs = document.paragraphs.searchsorted([after - 1, source], "right")
        between = document.words[after - 2 : source]
        return (
            source - after <= 2 and paragraphs[0] == paragraphs[1] and {".", "and", "but"}.isdisjoint(between)
        )

    def _likeliest_source(self, first: int, after: int) -> Range | None:
        near = self._references.within(first, min(after, first + _REACH_WORDS))
        chances = {
            (each.first, each.after): self._words.source[each.first : each.after].max() for each in near
        }
        return max(
            (each for each in chances if chances[each] >= _FAINT_SOURCE),
            key=chances.__getitem__,
            default=None,
        )

    def _sources_in(self, first: int, after: int) -> list[Range]:
        start, end = (bisect_left(self._sources, index, key=lambda run: run[0]) for index in (first, after))
        return self._sources[start : min(end, start + _REACH_WORDS)]

    def _named_by(self, source: Range | None) -> Referent | None:
        """Whom these words name as their head: nobody in "Quillon's aides" or "a spokesman for Quillon"."""
        if not source:
            return None
        words, (first, after) = self._document.words, source
        after = min(after - (words[after - 1] in ("'s", "'")), first + _LONGEST_SOURCE)
        heads = [
            each
            for each in self._references.within(first, after)
            if (each.after >= after or self._words.cue[each.after] > 0.5 or not _goes_on(words[each.after]))
            and self._can_speak(each)
            and not any(word in PREPOSITIONS for word in words[max(first, each.first - 2) : each.first])
        ]
        people = [each for each in heads if each.referent.kind == "person"]
        if heads:
            return (people or heads)[0].referent
        # A surname that is also a word, as in "Small said", is not found as a name.
        bearers = [each for each in self._references.people if each.name.endswith(f" {words[first]}")]
        if len(bearers) == 1 and (
            words[first + 1 : first + 2] == [","] or self._words.cue[first + 1 :][:1].sum() > 0.5
        ):
            return bearers[0]
        # Several capitalised words that speak are a name, though the tagger could not say of what.
        is_name = 1 < after - first <= 4 and all(
            word.istitle() and word != "The" for word in words[first:after]
        )
        if (
            is_name
            and not self._references.within(first, after)
            and "".join(words[after : after + 1]).islower()
        ):
            return Referent("organization", " ".join(words[first:after]))
        return None

    def _can_speak(self, reference: Reference) -> bool:
        """What some Americans say, the United States has not said."""
        listed = self._document.entities.get(reference.first)
        return not listed or reference.referent.kind not in ("nation", "religion") or listed.form == "name"

    def _signer(self, first: int, after: int) -> Referent | None:
        """A post opens with its author's name on a line of its own, or closes with a dash and the name."""
        document = self._document
        for each in self._references.within(max(first, after - _SIGNATURE_WORDS), after)[::-1]:
            following = document.words[each.after : min(after, each.after + 1)]
            if document.words[each.first - 1] in _DASHES and following in ([], ["("], [","], ["@"]):
                return each.referent
        for each in self._references.within(first, first + 1):
            if each.after in document.paragraphs or document.words[each.after : each.after + 1] in (
                ["("],
                ["@"],
            ):
                return each.referent
        return None

    def _introduced(self, first: int) -> Referent | None:
        """The speaker of the sentence that leads into a block quotation."""
        if not first:
            return None
        start = self._document.whole_sentences(first - 1, first)[0]
        if sources := self._sources_in(start, first):
            return self._named_by(sources[-1])
        return self._named_by((start, start + 4)) if self._document.words[first - 1] == ":" else None


def _find_sources(document: Document, words: WordContext, references: References) -> list[Range]:
    is_source = words.source >= _LEAST_SOURCE
    for first, after, *_ in references.within(0, len(document.words)):
        before, following = document.words[first - 1], "".join(document.words[after : after + 1])
        if (
            before in _BEFORE_A_HEARER
            and following == ":"
            and document.words[first - 2].lower() != "according"
        ):
            is_source[first:after] = False
        elif before not in PREPOSITIONS:
            # A name that a verb of saying follows is a source on less evidence.
            is_source[first:after] |= (
                words.source[first:after].max() + words.cue[after : after + 1].sum() >= _LEAST_SOURCE
            )
    for index in np.flatnonzero(is_source[:-2] & is_source[2:]).tolist():
        # "Quillon, who leads the board" is one source.
        is_source[index + 1] |= document.words[index + 1 : index + 3] == [",", "who"]
    return _runs(is_source & ~document.quoted)


def _goes_on(word: str) -> bool:
    """Whether a name before this word only describes what follows."""
    return word == "'s" or (
        word.isalpha() and word not in PREPOSITIONS | {"and", "who", "himself", "herself"}
    )


def _runs(inside: np.ndarray) -> list[Range]:
    edges = np.flatnonzero(np.diff(inside, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _containing(runs: list[Range], index: int) -> Range | None:
    at = bisect_right(runs, index, key=lambda run: run[0])
    return runs[at - 1] if at and index < runs[at - 1][1] else None
