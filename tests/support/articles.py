"""Articles and analyses with known spans, for tests that need no model."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from spinscope.core.analysis import Analysis, Entity, Mention, Span, Target
from spinscope.core.article import Article
from spinscope.store.articles.saving import save
from spinscope.store.entities.decisions import decide_names
from spinscope.store.entities.written import all_entities

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
DAY = timedelta(days=1)


def prose(seed, words=200):
    """Text that shares no run of words with another seed's."""
    draw = random.Random(seed)
    return " ".join("".join(draw.choices("bdfgklmnprstaeiou", k=6)) for _ in range(words)) + "."


def article(id, text=None, **fields):
    defaults = {"origin": "feed", "fetched_at": NOON, "outlet": "herald.example", "title": f"Story {id}"}
    fields = defaults | {"url": f"https://herald.example/{id}"} | fields
    return Article(id=id, text=prose(id) if text is None else text, **fields)


def span(
    text, passage, technique="loaded_language", *,
    in_quote=False, voice=None, speaker=None, about=(), targets=None, stance="against",
    score=0.9, after=0,
):  # fmt: skip
    """The first `passage` from offset `after`.

    `about` lists the (kind, name) that its sentence names. It is aimed at them all, unless `targets` lists
    others or none. Without a target it has no stance.
    """
    start = text.index(passage, after)
    end = start + len(passage)
    sentence_start = max(text.rfind(". ", 0, start) + 1, text.rfind("\n", 0, start) + 1)
    sentence_start += text[sentence_start] == " "
    sentence_end = text.find(".", end - 1) + 1 or len(text)
    mentions = []
    for kind, name in about:
        at = text.index(name, sentence_start)
        mentions.append(Mention(kind, at, at + len(name), name, start <= at < end))
    voice = voice or ("quoted" if in_quote else "own")
    aimed = tuple(Target(*target) for target in dict.fromkeys(about if targets is None else targets))
    sentence = sentence_start, sentence_end
    whom = tuple(mentions), speaker, aimed, stance if aimed else None
    return Span(start, end, passage, technique, score, score, voice, *sentence, *whom)


def analysed(article, *spans, model="test-1", language="en", words=None, entities=()):
    """Its entities are those given, each an Entity or a (kind, name), and whomever the spans name."""
    words = len(article.text.split()) if words is None else words
    given = [one if isinstance(one, Entity) else Entity(*one, 1) for one in entities]
    analysis = Analysis(article.text, language, words, model, spans, tuple(given))
    return article, replace(analysis, entities=all_entities(analysis))


def store(engine, *pairs):
    with engine.begin() as connection:
        save(connection, pairs)
    decide_names(engine)


def random_arrival(draw):
    """Few ids, texts and days, so that revisions, copies and replays collide all the time."""
    id, revision = f"a{draw.randrange(25)}", draw.randrange(4)
    fixed = random.Random(f"{id} {revision}")
    body = f"{prose(fixed.randrange(8), 60)} Ida Marsh and Ida Marsh sank Freedonia, a disaster. {id}"
    model = draw.choice(["m1", "m2"])
    made = article(
        id,
        body,
        fetched_at=NOON + revision * DAY,
        published_at=fixed.choice([None, NOON - DAY, NOON - 2 * DAY]),
        outlet=fixed.choice([None, "herald.example", "post.example"]),
        origin="paste" if id == "a0" else "feed",
    )
    about = [("person", "Ida Marsh"), ("person", "Ida Marsh"), ("nation", "Freedonia")]
    spans = [
        span(body, "sank", "doubt", about=about, in_quote=model == "m1"),
        span(body, "a disaster", about=about[2:], voice="reported", speaker="Ida Marsh"),
        span(body, "Freedonia,", "flag_waving", about=about[2:], targets=[]),
        span(body, "sank Freedonia", "name_calling", about=about[2:], stance="for"),
    ][: random.Random(body + model).randrange(5)]
    return analysed(made, *spans, model=model, language="de" if id == "a1" else "en")
