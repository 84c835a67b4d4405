"""Groups articles by event, one at a time, by the TF-IDF of their headlines and leads.

Weights and times are whole numbers, so state that went through the database gives the same result as
state that stayed in memory. Where a batch ends therefore changes nothing.
"""

import hashlib
import math
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from spinscope.core.stems import WORD, is_function_word, stem

# The best of evaluation.THRESHOLDS on the months that are set aside for choosing.
THRESHOLD = 0.13
LEAD_CHARS = 1500

# Under this word, `word_counts` holds the number of articles. After @ and a day, it holds that day's.
_ALL_ARTICLES = ""
# A busy day has more events on one topic, so its threshold is higher by this for each tenfold.
_QUIET_DAY = 20
_STRICTER = 0.05
_LEAD_WORDS = 120
_HEADLINE_WEIGHT = 2
_UNIT = 1000
_DAY = 86400
# Similarity falls with the time between two articles, as a bell curve of this width.
_SPREAD_SECONDS = 18 * 3600
_COPY_DAYS = 3
# These bound the work for an article, however many others its day has.
_WORDS_FILED = 12
_WORDS_SOUGHT = 16
_EVENTS_PER_KEY = 3
_EVENT_WORDS = 80

Weights = dict[str, int]
Key = tuple[int, str]
"""A day, counted from 1970, and a word or a story."""


@dataclass(frozen=True)
class ArticleVector:
    """An article's TF-IDF weights and its time, and the keys under which its event is sought and filed."""

    article_id: str
    story_id: str
    second: int
    weights: Weights
    known_words: list[str]
    """The words that an earlier article had too, heaviest first. No other word can lead to an event."""
    day_articles: int
    """How many articles its own day or one beside it has had, whichever has had more."""

    def word_keys(self) -> list[Key]:
        return self._keys(self.known_words[:_WORDS_SOUGHT], 1)

    def story_keys(self) -> list[Key]:
        return self._keys([f"#{self.story_id}"], _COPY_DAYS)

    def filing_keys(self) -> list[Key]:
        return self._keys([*list(self.weights)[:_WORDS_FILED], f"#{self.story_id}"], 0)

    def new_event_id(self) -> str:
        """A hash, since a sequence would skip numbers when a consumer is killed."""
        return hashlib.sha256(f"{self.article_id} {self.story_id} {self.second}".encode()).hexdigest()[:16]

    def _keys(self, words: list[str], days: int) -> list[Key]:
        day = self.second // _DAY
        return [(near, word) for word in words for near in range(day - days, day + days + 1)]


@dataclass
class Centroid:
    """Sums over an event's articles. `members` counts them all, and `reports` those that are no copies.

    Copies add nothing to the sums.
    """

    weights: Weights
    seconds: int
    reports: int = 1
    members: int = 1

    def similarity(self, other: "Centroid") -> float:
        """The mean cosine of their articles. The cosine of the sums would let large events swallow others."""
        shared = sum(self.weights[word] * other.weights[word] for word in self.weights.keys() & other.weights)
        apart = (self.seconds / self.reports - other.seconds / other.reports) / _SPREAD_SECONDS
        return shared / (self.reports * other.reports * _UNIT**2) * math.exp(-(apart**2) / 2)

    def absorb(self, other: "Centroid") -> None:
        self.weights = _heaviest(Counter(self.weights) + Counter(other.weights))
        self.seconds += other.seconds
        self.reports += other.reports
        self.members += other.members


def lead_words(title: str | None, text: str) -> Counter[str]:
    lead = text[:LEAD_CHARS].removeprefix(title or "")
    words: Counter[str] = Counter()
    for part, weight in ((title or "")[:LEAD_CHARS], _HEADLINE_WEIGHT), (lead, 1):
        for word in WORD.findall(part)[:_LEAD_WORDS]:
            if not is_function_word(word):
                words[stem(word)] += weight
    return words


def counts_needed(words: Counter[str], dated_at: datetime) -> list[str]:
    """The entries of `word_counts` that `vectorize` reads."""
    return [_ALL_ARTICLES, *words, *_days_around(dated_at)]


def vectorize(
    article_id: str, story_id: str, dated_at: datetime, words: Counter[str], word_counts: Counter[str]
) -> ArticleVector:
    """This also adds the article to `word_counts`, so that words common in the user's news weigh little."""
    days = _days_around(dated_at)
    word_counts.update([_ALL_ARTICLES, days[1], *words])
    # The first articles are weighed as if twenty others had come before.
    articles = word_counts[_ALL_ARTICLES] + 20
    raw = {word: count * math.log(articles / (word_counts[word] + 0.5)) for word, count in words.items()}
    length = math.hypot(*raw.values())
    weights = _heaviest({word: round(_UNIT * weight / length) for word, weight in raw.items()})
    known = [word for word in weights if word_counts[word] > 1]
    return ArticleVector(
        article_id, story_id, int(dated_at.timestamp()), weights, known, max(word_counts[day] for day in days)
    )


@dataclass
class EventIndex:
    """Holds every event, or at least those that the keys of the coming articles lead to."""

    threshold: float = THRESHOLD
    keys: dict[Key, list[str]] = field(default_factory=dict)
    """The events that last used each key. They may have merged or gone since."""
    centroids: dict[str, Centroid] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)

    def current(self, event_id: str) -> str:
        while event_id in self.merged:
            event_id = self.merged[event_id]
        return event_id

    def add(self, article: ArticleVector) -> str:
        """Put the article into an event, and give its id. The event may merge into another later."""
        if same_story := self._events(article.story_keys()):
            self.centroids[same_story[0]].members += 1
            return same_story[0]
        event_id = self._place(article)
        for key in article.filing_keys():
            others = [other for other in self.keys.get(key, ()) if other != event_id]
            self.keys[key] = [event_id, *others][:_EVENTS_PER_KEY]
        return event_id

    def remove(self, event_id: str) -> bool:
        """Take out one member, and say whether it was the last. Its words stay in the sums."""
        centroid = self.centroids[event_id]
        centroid.members -= 1
        if not centroid.members:
            del self.centroids[event_id]
        return not centroid.members

    def _place(self, article: ArticleVector) -> str:
        alone = Centroid(article.weights, article.second)
        near = self._events(article.word_keys())
        ranked = sorted(((self.centroids[id].similarity(alone), id) for id in near), reverse=True)
        threshold = self.threshold + _STRICTER * math.log10(max(1, article.day_articles / _QUIET_DAY))
        if not ranked or ranked[0][0] < threshold:
            event_id = self.current(article.new_event_id())
            if self.centroids.setdefault(event_id, alone) is not alone:
                self.centroids[event_id].absorb(alone)
            return event_id
        best, *others = (id for _, id in ranked[:2])
        self.centroids[best].absorb(alone)
        if others and self.centroids[best].similarity(self.centroids[others[0]]) >= threshold:
            return self._merge(best, others[0])
        return best

    def _merge(self, *pair: str) -> str:
        larger, smaller = sorted(pair, key=lambda id: -self.centroids[id].members)
        self.centroids[larger].absorb(self.centroids.pop(smaller))
        self.merged[smaller] = larger
        return larger

    def _events(self, keys: list[Key]) -> list[str]:
        found = dict.fromkeys(self.current(id) for key in keys for id in self.keys.get(key, ()))
        return [id for id in found if id in self.centroids]


def _days_around(moment: datetime) -> list[str]:
    return [f"@{int(moment.timestamp()) // _DAY + step}" for step in (-1, 0, 1)]


def _heaviest(weights: Weights) -> Weights:
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0]))[:_EVENT_WORDS])
