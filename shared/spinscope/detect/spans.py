"""From the one-pass model's words to spans.

Every phrase between a likely first word and a likely last word is a candidate. A linear model says how well
each would match what a reader marks. It is the match with one whole span that counts, and not the overlap
with any, which would reward cutting a phrase into words. A best match that is cut is completed or
dropped. It does not give way to the next best, which is as often a scrap.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.text import Range
from spinscope.detect.bundle import Decoding, Feature
from spinscope.detect.neural.network import Floats, sigmoid, softmax
from spinscope.detect.one_pass import STANCES, WordOutputs
from spinscope.detect.text.document import Document, Indices
from spinscope.detect.text.words import PREPOSITIONS, word_set

Flags = NDArray[np.bool_]

FEATURES: tuple[Feature, ...] = get_args(Feature)

# These bound the candidates that a word can start, and so keep the work linear in the text's length.
_MOST_ENDS = 16
_MOST_WORDS = 70
_LEAST_EDGE = 0.015
_LEAST_INSIDE = 0.12
_NEIGHBOURS = 3
_LEAST_MATCH = 0.12
# Spans with fewer words between them, in one sentence, would be pieces of one phrase.
_LEAST_GAP = 2
# A word that is this likely to end a phrase belongs with the word before it: "a cowardly water tax".
_LEAST_HEAD = 0.1
# An edge that is less likely than this, and not at a pause, is a cut.
_LEAST_OPEN_EDGE = 0.06
_LONGEST_OBJECT = 7
# With this many content words a span is a clause. It runs on if the mean of `inside` is below the next.
_CLAUSE_WORDS = 5
_LEAST_CLAUSE_INSIDE = 0.3
# A clause that leaves out no more of its sentence than this has lost its subject, or part of it.
_MOST_LEFT_OUT = 2
# If no technique is this likely, naming one would be a guess. Above it, confidence counts by these powers.
_LEAST_CONFIDENCE = 0.4
_POWER_IN_MATCH = 0.25
_POWER_IN_STRENGTH = 0.5
# Ordinary news is full of vivid words that attack nobody ("a razor-thin lead", "a great night"). PTC has few
# to learn from. Praise counts in full only towards the techniques that are made of it.
_HARMLESS_DISCOUNT = 0.3
_RALLYING = np.isin(TECHNIQUE_NAMES, ["flag_waving", "slogans"])
_AGAINST, _FOR = STANCES.index("against"), STANCES.index("for")
# The model often takes plain analysis for these techniques, though seldom a question.
_ANALYSIS_DISCOUNT = 0.2
_LIKE_ANALYSIS = np.isin(TECHNIQUE_NAMES, ["doubt", "exaggeration", "causal_oversimplification"])

_NO_START = word_set(
    "and or but nor of to for with at from as by than in on into 's that which who whom whose "
    "is was are were be been being has have had"
)
_NO_END = _NO_START | word_set(
    "the a an his their its our your my very so more most such will would can could should if when because"
)
_CONJUNCTIONS = word_set("and or but because if unless when while who which that")
_FUNCTION_WORDS = (_NO_END | _CONJUNCTIONS | PREPOSITIONS) | word_set(
    "i we you he she it they them us him her me this these those there here what why how not no all some any "
    "do does did up out just even only too i'm we're you're they're"
)
_DETERMINERS = word_set("the a an his her their its our your my this these those every one")
_PARTICLES = word_set("up out off down away back apart aside")


class ScoredSpan(NamedTuple):
    start: int
    end: int
    strength: float
    score: float


class Candidates(NamedTuple):
    firsts: Indices
    afters: Indices
    features: Floats
    """A row of FEATURES for each candidate."""
    confidence: Floats
    """The probability of its likeliest technique."""
    credit: Floats
    """The share of its gain that counts: less if it seems harmless, and none if it is cut or runs on."""

    def select(self, kept: Flags) -> "Candidates":
        return Candidates._make(column[kept] for column in self)

    def weighed(self, weights: Mapping[Feature, float]) -> Floats:
        return sigmoid((self.features * [weights.get(name, 0) for name in FEATURES]).sum(axis=1))

    def strengths(self, decoding: Decoding) -> Floats:
        clarity = (self.confidence >= _LEAST_CONFIDENCE) * self.confidence**_POWER_IN_STRENGTH
        return np.asarray(self.weighed(decoding.gain) * clarity * self.credit)


def find_spans(document: Document, outputs: WordOutputs, decoding: Decoding) -> list[ScoredSpan]:
    """The spans to report, in order. Each lies in one sentence, and none touches another."""
    phrases = find_phrases(document, find_candidates(document, outputs), decoding)
    columns = phrases.firsts, phrases.afters, phrases.strengths(decoding), phrases.weighed(decoding.score)
    return [
        ScoredSpan(*document.char_range(*with_paired_marks(document, first, after)), strength, score)
        for first, after, strength, score in zip(*(each.tolist() for each in columns), strict=True)
        if strength >= decoding.threshold
    ]


def find_phrases(document: Document, candidates: Candidates, decoding: Decoding) -> Candidates:
    """The best match, then the best that keeps its distance from it, and so on. In the text's order.

    No threshold applies yet, or a phrase that just misses it would give way to a piece of itself.
    """
    matches = candidates.weighed(decoding.match)
    order = np.flatnonzero(matches >= _LEAST_MATCH)
    order = order[np.argsort(-(matches * candidates.confidence**_POWER_IN_MATCH)[order], kind="stable")]
    firsts, afters = candidates.firsts[order], candidates.afters[order]
    sentences = document.sentences.searchsorted(firsts, "right")
    lows = np.maximum(firsts - _LEAST_GAP, document.sentences[sentences - 1])
    highs = np.minimum(afters + _LEAST_GAP, document.sentences[sentences])
    barred, chosen = bytearray(len(document.words)), np.zeros(len(matches), bool)
    for at, first, after, low, high in np.column_stack([order, firsts, afters, lows, highs]).tolist():
        if barred.find(1, first, after) < 0:
            barred[low:high], chosen[at] = b"\1" * (high - low), True
    return candidates.select(chosen)


def with_paired_marks(document: Document, first: int, after: int) -> Range:
    """Take in the adjoining mark of a quotation or bracket whose other mark is among these words."""
    words, inner = document.words, document.words[first:after]
    for opening, closing in ('""', "()", "[]"):
        if not (inner.count('"') % 2 if opening == '"' else inner.count(opening) != inner.count(closing)):
            continue
        if words[after : after + 1] == [closing] and document.starts[after] == document.ends[after - 1]:
            after += 1
        elif first and words[first - 1] == opening and document.ends[first - 1] == document.starts[first]:
            first -= 1
    return first, after


def find_candidates(document: Document, outputs: WordOutputs) -> Candidates:
    """The candidates, by their first words. Their features are measured before they are completed."""
    edges = _edges(document, outputs)
    plausible = outputs.inside > _LEAST_INSIDE / 2
    starts, ends = (np.flatnonzero(plausible & (each > _LEAST_EDGE)) for each in (edges.begins, edges.ends))
    following = ends.searchsorted(starts)[:, None] + np.arange(_MOST_ENDS)
    rows, columns = np.nonzero(following < len(ends))
    firsts, afters = starts[rows], ends[following[rows, columns]] + 1
    sentence_ends = document.sentences[document.sentences.searchsorted(firsts, "right")]
    summed = np.column_stack([edges.kinds.is_content, outputs.inside])
    content, mass = _range_sums(summed, firsts, afters).T
    inside = mass / (afters - firsts)
    kept = (afters <= np.minimum(sentence_ends, firsts + _MOST_WORDS)) & (content > 0)
    kept &= inside > _LEAST_INSIDE
    firsts, afters, inside = firsts[kept], afters[kept], inside[kept]
    is_clause = content[kept] >= _CLAUSE_WORDS
    features = _features(document, outputs, edges, firsts, afters)
    techniques = softmax(wording_logits(outputs, firsts, afters))
    whole = edges.are_sure(firsts, afters) & (~is_clause | (inside >= _LEAST_CLAUSE_INSIDE))
    is_question = np.append(edges.kinds.is_question, False)[afters]
    analysis = techniques[:, _LIKE_ANALYSIS].sum(axis=1) * ~is_question
    credit = whole * (1 - _ANALYSIS_DISCOUNT * analysis) * _hostility(outputs, techniques, firsts, afters)
    firsts, afters = edges.completed(firsts, afters, is_clause)
    return Candidates(firsts, afters, features, techniques.max(axis=1), credit.astype(np.float32))


def _hostility(
    outputs: WordOutputs, techniques: Floats, firsts: Indices, afters: Indices
) -> NDArray[np.floating]:
    """One for an attack, and less for what may be plain description."""
    stances = _range_sums(outputs.stance, firsts, afters) / (afters - firsts)[:, None]
    harmless = 1 - stances[:, _AGAINST] - stances[:, _FOR] * techniques[:, _RALLYING].sum(axis=1)
    return np.asarray(1 - _HARMLESS_DISCOUNT * harmless)


def wording_logits(outputs: WordOutputs, firsts: Indices, afters: Indices) -> Floats:
    """The model's technique logits for each range of words."""
    means = _range_sums(outputs.by_mean, firsts, afters) / (afters - firsts)[:, None]
    return np.asarray(outputs.by_first[firsts] + outputs.by_last[afters - 1] + means, np.float32)


def _range_sums(values: Floats, firsts: Indices, afters: Indices) -> NDArray[np.float64]:
    """The sum of the rows in each range."""
    sums = np.zeros((len(values) + 1, *values.shape[1:]))
    np.cumsum(values, axis=0, dtype=np.float64, out=sums[1:])
    return sums[afters] - sums[firsts]


class _WordKinds(NamedTuple):
    """What word lists and endings tell of each word. There is no parser."""

    is_word: Flags
    is_content: Flags
    joins: Flags
    modifies: Flags
    """An adverb or a number."""
    is_verb: Flags
    """This goes by the ending alone."""
    cannot_start: Flags
    cannot_end: Flags
    is_particle: Flags
    is_preposition: Flags
    is_determiner: Flags
    is_possessive: Flags
    is_stop: Flags
    is_question: Flags
    is_pause: Flags
    """A mark or a conjunction."""


@lru_cache(maxsize=2**15)
def _kinds(word: str) -> bytes:
    lower, is_word = word.lower(), any(map(str.isalnum, word))
    return bytes(
        [
            is_word,
            is_word and lower not in _FUNCTION_WORDS and not lower.endswith("n't"),
            word in "-‑/&.,",
            word.endswith("ly") or word.isdigit(),
            lower.endswith(("ed", "ing")) and not lower.endswith(("eed", "hatred", "thing")),
            *(lower in each for each in (_NO_START, _NO_END, _PARTICLES, PREPOSITIONS, _DETERMINERS)),
            lower == "'s",
            word == ".",
            word == "?",
            not is_word or lower in _CONJUNCTIONS,
        ]
    )


def _word_kinds(words: list[str]) -> _WordKinds:
    flags = np.frombuffer(b"".join(map(_kinds, words)), bool).reshape(len(words), len(_WordKinds._fields))
    return _WordKinds._make(flags.T.copy())


class _Edges(NamedTuple):
    begins: NDArray[np.floating]
    """The chance that a phrase begins at each word. Zero where none may."""
    ends: NDArray[np.floating]
    kinds: _WordKinds
    is_name: Flags
    bound: Flags
    """For the gap before each word, and that after the last: whether no phrase may end there."""
    breaks: Flags
    """For the same gaps: whether the gap is between sentences."""

    def are_sure(self, firsts: Indices, afters: Indices) -> Flags:
        """Whether the model or the wording speaks for both edges."""
        is_pause = np.append(self.kinds.is_pause, True)
        opens = self.breaks[firsts] | is_pause[firsts - 1] | self.kinds.is_determiner[firsts]
        opens |= self.begins[firsts] >= _LEAST_OPEN_EDGE
        closes = self.breaks[afters] | is_pause[afters] | (self.ends[afters - 1] >= _LEAST_OPEN_EDGE)
        return np.asarray(opens & closes)

    def completed(self, firsts: Indices, afters: Indices, is_clause: Flags) -> tuple[Indices, Indices]:
        """A clause keeps its article, and nearly all of a sentence becomes all of it.

        A word may stand alone, but "flatly denied" and "railed against" need their objects.
        """
        further = self._with_objects(afters)
        earlier = firsts - (is_clause & self.kinds.is_determiner[firsts - 1] & ~self.breaks[firsts])
        openings = np.flatnonzero(self.breaks)
        opening = openings[openings.searchsorted(firsts, "right") - 1]
        at_mark = ~np.append(self.kinds.is_word, True)[afters]
        ends_sentence = self.breaks[afters + at_mark]
        nearly_all = ends_sentence & (firsts - opening <= _MOST_LEFT_OUT) & (afters - firsts >= _CLAUSE_WORDS)
        nearly_all &= self.kinds.is_word[opening] & ~self.kinds.is_determiner[firsts]
        earlier = np.where(nearly_all, opening, earlier)
        return earlier, np.where(afters - firsts > 1, further, afters)

    def _with_objects(self, afters: Indices) -> Indices:
        """Moves each end past the object of the verb or preposition before it, if it has one."""
        kinds, is_name, bound, breaks = self.kinds, self.is_name, self.bound, self.breaks
        determines, is_content = kinds.is_determiner, kinds.is_content
        acts, leads = kinds.is_verb | kinds.modifies & is_content, kinds.is_preposition | kinds.is_particle
        takes, goes_on = np.zeros_like(bound), bound.copy()
        # `takes` marks the gaps before an object, and `goes_on` those inside one.
        takes[1:-1] = leads[:-1] & (is_content | determines)[1:] | acts[:-1] & (determines | is_name)[1:]
        # After an adverb, a verb needs no ending to show it: "openly ridicule the plan".
        takes[2:-1] |= kinds.modifies[:-2] & is_content[1:-1] & (determines | is_name & ~bound[:-1])[2:]
        # A verb's object may follow a preposition, and a participle after a noun begins something new.
        by_preposition = np.append(kinds.is_preposition & takes[1:] & ~breaks[1:], False)
        takes[1:-1] |= acts[:-1] & by_preposition[1:-1]
        goes_on[1:-1] |= is_content[:-1] & (is_content & ~kinds.is_verb | kinds.is_possessive)[1:]
        goes_on[1:-1] |= (determines | kinds.is_possessive)[:-1] & is_content[1:]
        stops = np.flatnonzero(~goes_on | breaks)
        next_stops = stops.searchsorted(afters + by_preposition[afters], "right")
        ends = stops[next_stops.clip(max=len(stops) - 1)]
        fits = (takes & ~breaks)[afters] & (ends - afters <= _LONGEST_OBJECT)
        return np.where(fits & ~kinds.cannot_end[ends - 1], ends, afters)


def _edges(document: Document, outputs: WordOutputs) -> _Edges:
    """A phrase cuts no name, compound or number, and no mark or linking word dangles from it.

    The chance of an edge inside a compound moves outwards, and that of a dangling one inwards.
    """
    count, kinds = len(document.words), _word_kinds(document.words)
    is_word, is_content = kinds.is_word, kinds.is_content
    # These three are about the gap before each word, and that after the last.
    adjoins, bound, breaks = np.zeros((3, count + 1), bool)
    adjoins[1:-1] = document.starts[1:] == document.ends[:-1]
    breaks[document.sentences] = True
    tags = outputs.names.argmax(axis=1)
    is_name = tags > 0
    bound[:-1] = is_name & (tags % 2 == 0)
    hyphens = kinds.joins[1:-1] & adjoins[2:-1] & is_word[2:]
    titles = kinds.is_stop[1:-1] & is_name[2:] & ~breaks[2:-1]
    joints = 1 + np.flatnonzero((hyphens | titles) & adjoins[1:-2] & is_word[:-2])
    bound[joints] = bound[joints + 1] = True
    bound &= ~breaks
    # "In short, ..." and "... who it is." are whole, and so are "in-your-face" and "has-been".
    words_so_far = np.cumsum(is_word)
    closes = words_so_far == np.repeat(words_so_far[document.sentences[1:] - 1], np.diff(document.sentences))
    may_start = is_word & ~bound[:-1] & (~kinds.cannot_start | breaks[:-1] | bound[1:])
    begins = _moved(outputs.begins, ~bound[:-1], may_start)
    may_end = is_word & (~kinds.cannot_end | closes | bound[:-1])
    # "Fiercely opposed", "soared 90 percent" and "lashed out" need their last words, if not their first.
    belongs = is_content & (outputs.ends >= _LEAST_HEAD) | kinds.is_particle
    bound[1:-1] |= (kinds.modifies[:-1] & is_content[1:] | is_content[:-1] & belongs[1:]) & ~breaks[1:-1]
    may_end &= ~bound[1:]
    ends = _moved(outputs.ends[::-1], ~bound[:0:-1], may_end[::-1])[::-1]
    return _Edges(begins, ends, kinds, is_name, bound, breaks)


def _moved(chances: Floats, unbound: Flags, allowed: Flags) -> NDArray[np.floating]:
    """Moves each word's chance back to the start of its compound, then on to the next `allowed` word."""
    outermost = np.flatnonzero(unbound)[np.cumsum(unbound) - 1]
    places = np.append(np.flatnonzero(allowed), len(chances))
    sums = np.bincount(places[places.searchsorted(outermost)], chances, len(chances) + 1)
    return np.asarray(sums[:-1], float)


def _logits(chances: NDArray[np.floating]) -> NDArray[np.floating]:
    clipped = chances.clip(1e-4, 1 - 1e-4)
    return np.asarray(np.log(clipped / (1 - clipped)))


def _features(
    document: Document, outputs: WordOutputs, edges: _Edges, firsts: Indices, afters: Indices
) -> Floats:
    inside, lengths = outputs.inside, afters - firsts
    columns = [inside, _logits(inside), outputs.share, edges.begins, edges.ends, outputs.techniques]
    mass, logits, share, begins, ends, *techniques = _range_sums(np.column_stack(columns), firsts, afters).T
    sentences = document.sentences.searchsorted(firsts, "right")
    low, high = document.sentences[sentences - 1], document.sentences[sentences]
    features: dict[Feature, NDArray[np.number | np.bool_]] = {
        "bias": np.ones(len(firsts)),
        "begins": edges.begins[firsts],
        "ends": edges.ends[afters - 1],
        "inner_begins": begins - edges.begins[firsts],
        "inner_ends": ends - edges.ends[afters - 1],
        "inside": _logits(mass / lengths),
        "inside_logits": logits / lengths,
        "before": _range_sums(inside, np.maximum(low, firsts - _NEIGHBOURS), firsts) / _NEIGHBOURS,
        "after": _range_sums(inside, afters, np.minimum(high, afters + _NEIGHBOURS)) / _NEIGHBOURS,
        "share": np.minimum(share, 1.5),
        "log_share": np.log(share + 1e-4),
        "log_length": np.log(lengths),
        "one_word": lengths == 1,
        "of_sentence": lengths / (high - low),
        "one_technique": np.log(np.max(techniques, axis=0) / lengths + 1e-4),
    }
    return np.column_stack([features[name] for name in FEATURES]).astype(np.float32)
