"""One text as the context model reads it: all that a span needs besides its technique."""

from collections.abc import Collection
from functools import cached_property

from spinscope.core.analysis import Entity, Mention, Target
from spinscope.core.text import Range
from spinscope.detect.context.manifest import ContextThresholds
from spinscope.detect.context.names import PERSON, find_names
from spinscope.detect.context.references import References
from spinscope.detect.context.tagger import WordContext
from spinscope.detect.context.targets import Candidate, TargetFinder, is_bound, probabilities
from spinscope.detect.context.voice import Attribution, Voices
from spinscope.detect.text.document import Document
from spinscope.detect.text.mapping import Named

# An unpunctuated text is one sentence, and would give every span every name in it.
MOST_MENTIONS = 16
_REACH_WORDS = 200
# These address the reader, so they are not taken to be about whomever the article is about.
_APPEALS = frozenset({"flag_waving", "slogans", "cliches", "bandwagon", "authority", "black_and_white"})


class Context:
    """Spans are given as ranges of characters."""

    def __init__(self, document: Document, words: WordContext, thresholds: ContextThresholds) -> None:
        self.document, self.words, self._thresholds = document, words, thresholds
        self.names = find_names(document, words.names)

    def with_words(self, words: WordContext) -> "Context":
        return Context(self.document, words, self._thresholds)

    @cached_property
    def people(self) -> list[Named]:
        """For entity mapping."""
        found = (name for name in self.names if name.kind == PERSON)
        return [(*self.document.char_range(first, after), "PERSON") for first, after, _ in found]

    def entities(self) -> tuple[Entity, ...]:
        return tuple(each.entity() for each in self._references.referents)

    def mentions(self, span: Range) -> tuple[Mention, ...]:
        document = self.document
        first, after = document.word_range(*span)
        start, end = document.whole_sentences(first, after)
        near = self._references.within(max(start, first - _REACH_WORDS), min(end, after + _REACH_WORDS))
        named = [each for each in near if each.form == "name" and each.after <= end]
        named.sort(key=lambda each: max(0, first - each.after, each.first - after))
        return tuple(
            Mention(
                referent.kind, *document.char_range(one, other), referent.name, one < after and first < other
            )
            for one, other, referent, _ in sorted(named[:MOST_MENTIONS], key=lambda each: each.first)
        )

    def attribution(self, span: Range) -> Attribution:
        return self._voices.of(*self.document.word_range(*span))

    def candidates(
        self, span: Range, attribution: Attribution, techniques: Collection[str]
    ) -> list[Candidate]:
        found = self._targets.candidates(
            *self.document.word_range(*span), attribution, is_name_calling="name_calling" in techniques
        )
        is_appeal = bool(techniques) and _APPEALS.issuperset(techniques)
        return [each for each in found if not (is_appeal and "absent" in each.features)]

    def targets(
        self, span: Range, attribution: Attribution, techniques: Collection[str]
    ) -> tuple[Target, ...]:
        is_name_calling = "name_calling" in techniques
        candidates = self.candidates(span, attribution, techniques)
        chances = probabilities(candidates, self._thresholds.target_weights)
        least = self._thresholds.least_chance(is_name_calling=is_name_calling, is_bound=is_bound(candidates))
        if max(chances, default=0) <= least:
            return ()
        referent = candidates[chances.index(max(chances))].referent
        return (Target(referent.kind, referent.name),)

    @cached_property
    def _references(self) -> References:
        return References(self.document, self.names)

    @cached_property
    def _voices(self) -> Voices:
        """Lazy, so that a text without spans is spared its pronouns."""
        voices = Voices(self.document, self.words, self._references, self._thresholds.reported)
        self._references.resolve_pronouns(quoted=False, speaker_at=lambda _: None)
        self._references.resolve_pronouns(quoted=True, speaker_at=voices.quoted_speaker)
        return voices

    @cached_property
    def _targets(self) -> TargetFinder:
        return TargetFinder(self.document, self.words, self._references)
