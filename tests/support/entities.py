"""Articles that name people and organisations in a given way."""

from dataclasses import replace

from spinscope.core.analysis import Entity, Mention
from tests.support.articles import analysed, article, prose, span
from tests.support.postgres import query


def person(name, *titles, spellings=()):
    return Entity("person", name, 1, titles, tuple(spellings))


def organisation(name, *spellings):
    return Entity("organization", name, 1, (), spellings)


def insulting(id, *entities, model="test-1", speaker=None, **fields):
    """An article with one span, which is aimed at the first entity and names all."""
    text = f"{' and '.join(one.name for one in entities)}: a puppet. {prose(id, 40)}"
    named = [(one.kind, one.name) for one in entities]
    voice = "reported" if speaker else "own"
    found = span(text, "a puppet", "name_calling", targets=named[:1], voice=voice, speaker=speaker)
    mentions = tuple(
        Mention(one.kind, at := text.index(one.name), at + len(one.name), one.name, False) for one in entities
    )
    return analysed(
        article(id, text, **fields), replace(found, mentions=mentions), entities=entities, model=model
    )


def aimed_at(engine):
    """The target of each article's span."""
    return dict(query(engine, "SELECT article_id, name FROM targets JOIN spans ON id = span_id"))


def all_names(engine):
    """Every stored use of a name, in a form that two databases can be compared by."""
    return query(
        engine,
        """
        SELECT 'target', article_id, kind, name, 0 FROM targets JOIN spans ON id = span_id
        UNION ALL SELECT 'mention', article_id, kind, name, m.start_char
            FROM mentions m JOIN spans ON id = span_id
        UNION ALL SELECT 'speaker', article_id, '', speaker, start_char FROM spans WHERE speaker IS NOT NULL
        UNION ALL SELECT 'entity', article_id, kind, name, namings FROM article_entities
        UNION ALL SELECT 'form', written || titles::text || beside::text, kind, name, articles
            FROM name_forms WHERE articles > 0
        ORDER BY 1, 2, 3, 4, 5
        """,
    )
