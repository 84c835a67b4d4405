"""Articles and analyses with known spans, for tests that need no model."""

import random
from datetime import UTC, datetime

from spinscope.core.analysis import Analysis, Mention, Span
from spinscope.core.article import Article
from spinscope.store.articles import save

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


def prose(seed, words=200):
    """Text that shares no run of words with another seed's."""
    draw = random.Random(seed)
    return " ".join("".join(draw.choices("bdfgklmnprstaeiou", k=6)) for _ in range(words)) + "."


def article(id, text=None, **fields):
    defaults = {"origin": "feed", "fetched_at": NOON, "outlet": "herald.example", "title": f"Story {id}"}
    fields = defaults | {"url": f"https://herald.example/{id}"} | fields
    return Article(id=id, text=prose(id) if text is None else text, **fields)


def span(text, passage, technique="loaded_language", *, in_quote=False, about=(), score=0.9, after=0):
    """The first `passage` from offset `after`. `about` lists the (kind, name) that its sentence names."""
    start = text.index(passage, after)
    end = start + len(passage)
    sentence_start = max(text.rfind(". ", 0, start) + 1, text.rfind("\n", 0, start) + 1)
    sentence_start += text[sentence_start] == " "
    sentence_end = text.find(".", end - 1) + 1 or len(text)
    mentions = []
    for kind, name in about:
        at = text.index(name, sentence_start)
        mentions.append(Mention(kind, at, at + len(name), name, start <= at < end))
    return Span(
        start, end, passage, technique, score, score, in_quote, sentence_start, sentence_end, tuple(mentions)
    )


def analysed(article, *spans, model="test-1", language="en", words=None):
    words = len(article.text.split()) if words is None else words
    return article, Analysis(article.text, language, words, model, spans)


def store(engine, *pairs):
    with engine.begin() as connection:
        save(connection, pairs)
