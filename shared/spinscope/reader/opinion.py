"""Whether an article is opinion or reporting, where its publisher says which."""

import re
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

# Whole names of sections only: "Public opinion" and "Opinion polls" are topics of reporting.
_OPINION = re.compile(
    r"opinions?|op ?eds?|editorials?|comment|commentary|commentisfree|comment is free|columns?|columnists?"
    r"|viewpoints?|letters( to the editor)?|(guest|opinion) (essays?|columns?|opinions?|pieces?|columnists?)"
    r"|(opinions?|comment) (and )?(analysis|editorials?|commentary|comment)"
    r"|meinung(en)?|kommentare?|kolumnen?|leitartikel|opini[oó]n|opini[aã]o|opinioni|opinie"
    r"|columnistas|colunistas"
    r"|colunas|editoriale?s|editoriali|[eé]ditos?|[eé]ditoriaux|id[eé]es|ledare|debatt|мнения"
)
_NEWS = re.compile(r"(\w+ )?news|reporting|nachrichten|noticias|notícias|actualit[eé]s?|новости")
_HEADLINE = re.compile(
    r"(opinion|op-ed|editorial|commentary|column|letters?( to the editor)?) ?[:|]|.*\| opinion$", re.I
)


def is_opinion(
    labels: Iterable[str], title: str | None = None, urls: Iterable[str | None] = ()
) -> bool | None:
    """From its sections or categories, its headline and its URLs. None if they say neither.

    Any sign of opinion wins, since sites file opinion under "News" too.
    """
    labels = list(labels)
    for parts in map(urlsplit, filter(None, urls)):
        labels += unquote(parts.path).strip("/").split("/")[:-1]
        subdomain, *domain = (parts.hostname or "").split(".")
        # A host such as news.herald.example has columns too, so it can only be a sign of opinion.
        if len(domain) > 1 and is_opinion([subdomain]):
            return True
    names = [
        " ".join(re.findall(r"[^\W_]+", part.lower()))
        for label in labels
        for part in re.split(r"[/|>,:]", label)
    ]
    if _HEADLINE.match(title or "") or any(map(_OPINION.fullmatch, names)):
        return True
    return False if any(map(_NEWS.fullmatch, names)) else None
