"""Every place where a text refers to someone: by name, as a group, by office or by pronoun."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from functools import cache, cached_property

from spinscope.core.word_lists import read_groups
from spinscope.detect.context.entities import Reference, Referent, named_references
from spinscope.detect.context.names import RETINUES, NameSpan
from spinscope.detect.text.document import Words
from spinscope.detect.text.titles import TITLE_WORDS, Gender, bare_offices
from spinscope.detect.text.words import PREPOSITIONS, find_words, word_set

MOST_ENTITIES = 2_000

_PRONOUNS: dict[str, Gender] = {
    **dict.fromkeys(["he", "him", "his", "himself", "he'd", "he'll"], "male"),
    **dict.fromkeys(["she", "her", "hers", "herself", "she'd", "she'll"], "female"),
}
_BEFORE_NO_NOUN = PREPOSITIONS | {"a", "an", "the"}
_SAID = frozenset({"said", "says", "told", "added", "wrote", "writes", "tweeted", "continued", "asked"})
# A pronoun's referent is sought among this many earlier references, within the next two limits.
_LOOK_BACK = 12
_WORDS_BACK = 300
_SENTENCES_BACK = 5
# A pronoun is left alone unless its likeliest referent leads the next by this factor.
_LEAD = 1.25

_SURELY_PEOPLE = re.compile(r"[a-z]{3,}(?:ists|crats|phobes|mongers|icians|arians)")
_NO_PEOPLE = re.compile(r"\w*(?:[^aeiou]lists|wists|sists|exists|heists|wrists)")
_ARTICLES = frozenset({"the", "this", "that", "our", "your", "their", "his", "her", "its", "'s"})
# These are also adjectives or verbs. They are groups only after an article or a word of _BEFORE_A_SIDE.
_SIDES = word_set("left right rich wealthy poor public elite press military")
_BEFORE_A_SIDE = word_set(
    "far hard radical extreme political religious woke loony progressive - super ultra general mainstream "
    "liberal ruling national"
)
_AFTER_A_GROUP = (PREPOSITIONS - {"to", "of"}) | word_set(
    "and or but who that which is are was were has have had do does did will would can can't could should "
    "must may might won't don't doesn't isn't aren't never always still now just also"
)
_BEFORE_A_VERB = frozenset({"he", "she", "it", "who"})
_OTHER_SENSE = frozenset({"social media", "the states", "space aliens", "river banks", "food banks"})


class References:
    def __init__(self, words: Words, names: Sequence[NameSpan]) -> None:
        self.words = words
        named = named_references(words, names)
        taken = {index for each in named for index in range(each.first, each.after)}
        named += _groups(words, taken)
        named.sort(key=lambda each: each.first)
        counts = Counter(each.referent for each in named)
        self.referents = [referent for referent, _ in counts.most_common(MOST_ENTITIES)]
        """The most often named come first."""
        self.people = [each for each in self.referents if each.kind == "person"]
        kept = set(self.referents)
        self._named = [each for each in named if each.referent in kept]
        self._firsts = [each.first for each in self._named]
        self._by_word = {index: each for each in self._named for index in range(each.first, each.after)}

    def within(self, first: int, after: int) -> list[Reference]:
        """The namings that start among these words."""
        return self._named[bisect_left(self._firsts, first) : bisect_left(self._firsts, after)]

    def at(self, index: int, speaker: Referent | None = None) -> Reference | None:
        """Whom this word stands for. In a quotation, "he" or "she" is never its `speaker`."""
        if reference := self._by_word.get(index):
            return reference
        word = self.words[index]
        if word in _PRONOUNS:
            if not self.words.quoted[index]:
                return self._indirect.get(index)
            referent = self._antecedent(index, self._people_before(index), speaker)
            return Reference(index, index + 1, referent) if referent else None
        if word == "who":
            return self._by_word.get(index - 1 - (self.words[index - 1] == ","))
        if word in TITLE_WORDS:
            titled = self._by_word.get(index + 1 + (self.words[index + 1] == "."))
            return titled if titled and titled.referent.kind == "person" else self._offices.get(index)
        return None

    def owner_at(self, index: int, speaker: Referent | None = None) -> Reference | None:
        """Whose campaign, government or the like this word is, as in "Quillon's campaign"."""
        if self.words[index] not in RETINUES:
            return None
        return self.at(index - 1 - (self.words[index - 1] == "'s"), speaker)

    @cached_property
    def _offices(self) -> dict[int, Reference]:
        """Each "the mayor" that has one clear holder."""
        holders: dict[str, list[Referent]] = defaultdict(list)
        for person in self.people:
            for title in person.titles:
                holders[title].append(person)
        found = {}
        for index, office in bare_offices(self.words.cased) if holders else ():
            if office in holders and index not in self._by_word:
                likeliest, *others = holders[office][:2]
                if not any(2 * other.namings > likeliest.namings for other in others):
                    found[index] = Reference(index, index + 1, likeliest)
        return found

    @cached_property
    def _indirect(self) -> dict[int, Reference]:
        """Offices, and the pronouns outside quotations. Each pronoun counts as a reference for the next."""
        words, found = self.words, dict(self._offices)
        pronouns = [
            index
            for index, word in enumerate(words.lower)
            if word in _PRONOUNS and not words.quoted[index] and index not in self._by_word
        ]
        self._learn_genders(pronouns)
        known = [each for each in self._named if each.referent.kind == "person"] + list(found.values())
        known.sort(key=lambda each: -each.first)
        recent: list[Reference] = []
        for index in pronouns:
            while known and known[-1].first < index:
                recent.append(known.pop())
            if referent := self._antecedent(index, recent[-_LOOK_BACK:], None):
                found[index] = Reference(index, index + 1, referent)
                recent.append(found[index])
        return found

    def _people_before(self, index: int) -> list[Reference]:
        first, indirect = max(0, index - _WORDS_BACK), self._indirect
        found = [each for each in self.within(first, index) if each.referent.kind == "person"]
        found += [indirect[at] for at in range(first, index) if at in indirect]
        return sorted(found, key=lambda each: each.first)[-_LOOK_BACK:]

    def _learn_genders(self, pronouns: Sequence[int]) -> None:
        """A pronoun shows a gender if only one person is named before it, in its sentence or the last."""
        words = self.words
        votes: dict[Referent, Counter[Gender]] = defaultdict(Counter)
        for index in pronouns:
            opening = words.sentence_of(index)[0]
            for first in (opening, words.sentence_of(max(0, opening - 1))[0]):
                before = self.within(max(first, index - 80), index)
                if people := {each.referent for each in before if each.referent.kind == "person"}:
                    if len(people) == 1 and words[index] != "him":
                        votes[people.pop()][_PRONOUNS[words[index]]] += 1
                    break
        for person, counts in votes.items():
            [(gender, count)] = counts.most_common(1)
            if not person.gender and 3 * count >= 2 * counts.total():
                person.gender = gender

    def _antecedent(
        self, index: int, recent: Sequence[Reference], speaker: Referent | None
    ) -> Referent | None:
        """Who a pronoun is. People count for more if they are near, or are the subject of a sentence."""
        words, scores = self.words, defaultdict[Referent, float](float)
        pronoun, following, sentence, last_subject = words[index], words[index + 1], words.sentence[index], -1
        is_object = pronoun == "him" or (
            pronoun == "her" and (not following.isalpha() or following in _BEFORE_NO_NOUN)
        )
        is_tag, excluded = pronoun in ("he", "she") and following in _SAID, {speaker}
        for first, after, referent in recent:
            back = sentence - words.sentence[first]
            if back <= _SENTENCES_BACK:
                # Someone named in a quotation is an aside for a pronoun outside it.
                is_aside = words.quoted[first] and not words.quoted[index]
                is_subject = not is_aside and last_subject != back and words[first - 1] not in PREPOSITIONS
                last_subject = back if is_subject else last_subject
                is_near = index - first < _WORDS_BACK
                if is_aside and is_tag and is_near and all(words.quoted[first : index - 1]):
                    # In `"Quillon is a fool," she said`, she is anyone but Quillon.
                    excluded.add(referent)
                if is_object and is_subject and not back and index - after <= 3 and words[after] != "'s":
                    # In "Quillon called him", he is anyone but Quillon.
                    excluded.add(referent)
                scores[referent] += 0.5**back * (2 if is_subject else 1) * (0.4 if is_aside else 1)
        # The text's two main people are candidates even where neither was named lately.
        for referent in self.people[:2]:
            scores[referent] += 0.1 * (referent.namings > 2)
        fitting = {
            referent: score * (1 if referent.gender else 0.6)
            for referent, score in scores.items()
            if score and referent not in excluded and referent.gender in (None, _PRONOUNS[pronoun])
        }
        ranked = sorted(fitting, key=lambda referent: -fitting[referent])
        leads = ranked and all(fitting[ranked[0]] >= _LEAD * fitting[second] for second in ranked[1:2])
        return ranked[0] if leads else None


def _groups(words: Words, taken: Container[int]) -> list[Reference]:
    """The groups, such as migrants or the media, apart from the `taken` words.

    A group is a listed noun, or one whose ending shows that it means people. The words alone decide that:
    if an attack made something a group, all its coverage would be attacks.
    """
    groups: dict[str, Referent] = {}
    found: list[Reference] = []

    def add(first: int, after: int, name: str) -> None:
        group = groups.setdefault(name, Referent("group", name))
        group.spellings[words.written(first, after).lower()] += 1
        found.append(Reference(first, after, group))

    listed = _groups_by_last_word()
    for index in [index for index, word in enumerate(words.lower) if word in listed or word[-1] == "s"]:
        word, after, earliest = words.lower[index], index + 1, found[-1].after if found else 0
        for spelling, name, needs_article in listed.get(word, ()):
            first = after - len(spelling)
            if first >= earliest and words.lower[first:after] == spelling:
                is_free = not any(at in taken for at in range(first, after))
                if is_free and _means_the_group(words, first, needs_article=needs_article):
                    add(first, after, name)
                break
        else:
            if index not in taken and _SURELY_PEOPLE.fullmatch(word) and not _NO_PEOPLE.fullmatch(word):
                add(index, after, word)
    return found


def _means_the_group(words: Words, first: int, *, needs_article: bool) -> bool:
    word, before, following = words[first], words[first - 1], words[first + 1]
    if f"{before} {word}" in _OTHER_SENSE or (before in _BEFORE_A_VERB and word.endswith("s")):
        return False
    if not needs_article:
        return True
    if word not in _SIDES:
        return not _ARTICLES.isdisjoint(words.lower[max(0, first - 5) : first]) or words.in_title_case(first)
    # Neither "the right to vote" nor "the press conference".
    ends_phrase = following != "-" and (
        not following.isalpha() or following in _AFTER_A_GROUP or following.endswith(("ed", "es", "ts", "ks"))
    )
    is_capitalised = words.cased[first][0].isupper() and not words.in_title_case(first)
    is_noun = before in _ARTICLES - {"'s", "that"} or before in _BEFORE_A_SIDE
    return is_noun and (ends_phrase or is_capitalised)


@cache
def _groups_by_last_word() -> dict[str, list[tuple[list[str], str, bool]]]:
    """Each spelling's words, its group, and whether it needs an article. The longest come first."""
    found = defaultdict(list)
    for spelling, name, needs_article in read_groups():
        own = find_words(spelling)
        found[own[-1]].append((own, name, needs_article))
    return {last: sorted(each, key=lambda entry: -len(entry[0])) for last, each in found.items()}
