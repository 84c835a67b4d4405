"""Downloads from LexisNexis, Factiva and ProQuest, read from their text whatever file they came in."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from lxml.html import HtmlElement, fromstring

from spinscope.core.errors import UserError
from spinscope.core.inputs.files import Problem
from spinscope.core.inputs.tables import Row
from spinscope.ingest.records import ColumnLayout, Item, PassedOver, ReadOptions, row_record
from spinscope.reader.markup import one_line, parse_html, unescape

# A document's fields, or why it can't be read.
Document = dict[str, str] | str

MAX_HEADLINE_CHARS = 300
MAX_CAPTION_WORDS = 60
# Plain-text downloads are wrapped at 80 columns.
WRAPPED_CHARS = 100

_CUT_SHORT = "the download breaks off in this document"
_NO_BODY = "the document has no text; download full documents, not a list of results"
# Only its length tells a caption from a story's last paragraph, so the user hears of it.
_CAPTION = PassedOver("what seems a caption or a note, under “Graphic” or Factiva's ART, RF or CX")

_COVER = re.compile(r"^\s*(Job Number|Download Request):", re.MULTILINE)
_SIGNS_IN_HTML = re.compile(r"articleParagraph|<DOCFULL>|\d of \d+ DOCUMENT|>End of Document<")
_BLOCKS = ("p", "div", "td", "th", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6")
_MONTH = r"[^\W\d]{3,10}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|er|\.)?"
_FULL_DATE = re.compile(
    rf"(?:[^\W\d]+\.?,? )??({_MONTH} {_DAY},? \d{{4}}|{_DAY} (?:de )?{_MONTH},? (?:de )?\d{{4}}"
    r"|\d{4}([-/.])\d\d\2\d\d|\d\d?[-/.]\w{1,3}[-/.]\d{2,4})(?!\d)"
)
_NO_PROSE = re.compile(r"(PHOTO(GRAPH)?|CAPTION|DRAWING|CHART|MAP)S?( \([^)]*\))?:|https?://\S+$")
_RELATED = re.compile(r"Related (Articles?|Stor(y|ies)|Coverage):?", re.IGNORECASE)
_MONTH_ONLY = re.compile(rf"({_MONTH}),? (\d{{4}})")


def text_download(name: str, text: str, options: ReadOptions) -> Iterable[Item] | None:
    """None if the text is no download."""
    if _LEXIS_COUNTER.search(text):
        vendor, read = "LexisNexis", _lexis_documents
    elif sum(bool(sign.search(text)) for sign in (_NEXIS_LENGTH, _NEXIS_BODY, _NEXIS_END)) >= 2:
        vendor, read = "Nexis Uni", _nexis_documents
    elif _FACTIVA_END.search(text):
        vendor, read = "Factiva", _factiva_documents
    elif _PROQUEST_RULE.search(text) and _PROQUEST_ID.search(text):
        vendor, read = "ProQuest", _proquest_documents
    elif _COVER.search(text[:2000]):
        return [PassedOver("a download's cover page or list of results")]
    else:
        return None
    # The vendors leave publishers' entities in the text, and in outlets' names.
    return _records(ColumnLayout(name, f"{vendor} download"), read(unescape(text)), options)


def html_download(name: str, markup: str, options: ReadOptions) -> Iterable[Item] | None:
    """None if the page is no download."""
    if not _SIGNS_IN_HTML.search(markup):
        return None
    # Downloads that were joined end to end would otherwise stop at the first one's end.
    tree = parse_html(re.sub(r"(?i)</(body|html)>", "", markup))
    _mark_factiva_html(tree)
    download = text_download(name, _html_text(tree), options)
    if not download and len(tree.xpath("//div[@id='hd']")) > 1:
        raise UserError("this Factiva page lacks its articles' accession numbers; save it in Article Format")
    return download


def tidied(text: str) -> str:
    """Drops the empty paragraphs and runs of spaces that are only layout in a word processor."""
    return "\n\n".join(map("\n".join, _blocks_of(text)))


def _records(layout: ColumnLayout, documents: Iterable[Document], options: ReadOptions) -> Iterator[Item]:
    yield layout
    for number, document in enumerate(documents, 1):
        place = f"{layout.place}, document {number}"
        if isinstance(document, str):
            yield Problem(place, document)
            continue
        yield row_record(Row(place, document), options)
        if document.get("caption"):
            yield _CAPTION


def _html_text(tree: HtmlElement) -> str:
    """The page's text, with a blank line between blocks. The tree is changed."""
    for element in list(tree.iter("head", "script", "style")):
        element.drop_tree()
    # Line ends in the source mean nothing, so the breaks are marked with characters of their own.
    for element in tree.iter("br"):
        element.tail = f"\u2028{element.tail or ''}"
    for element in tree.iter(*_BLOCKS):
        element.text, element.tail = f"\u2029{element.text or ''}", f"\u2029{element.tail or ''}"
    text: str = tree.text_content()
    return text.replace("\n", " ").replace("\u2028", "\n").replace("\u2029", "\n\n")


def _lines_of(text: str) -> list[str]:
    return [one_line(line) for line in text.splitlines()]


def _blocks_of(text: str) -> list[list[str]]:
    """The runs of lines that stand between blank lines."""
    return [block.split("\n") for block in re.split(r"\n\n+", "\n".join(_lines_of(text)).strip()) if block]


def _body_of(blocks: Iterable[list[str]]) -> str:
    """The paragraphs, without captions, bare links and the headlines of other stories."""
    kept, is_related = [], False
    for paragraph in chain.from_iterable(map(_paragraphs, blocks)):
        is_related = bool(_RELATED.fullmatch(paragraph)) or (is_related and not _is_prose(paragraph))
        if not is_related and not _NO_PROSE.match(paragraph):
            kept.append(paragraph)
    return "\n\n".join(kept)


def _paragraphs(block: list[str]) -> list[str]:
    """Wrapped lines are joined again, and longer ones are paragraphs of their own."""
    return [" ".join(block)] if max(map(len, block)) <= WRAPPED_CHARS else block


def _is_prose(paragraph: str) -> bool:
    """Whether it is too long for a headline, or ends as a sentence does."""
    return len(paragraph) > MAX_HEADLINE_CHARS or paragraph.rstrip("\"'”’)").endswith(".")


def _is_caption(below: str, body: str, stated: str) -> bool:
    """Whether the text under a label such as "Graphic" is a caption. The label may be a subheading too.

    A caption reads just like the story, so the word count that the document states decides, if it can.
    """
    blocks = [" ".join(block) for block in _blocks_of(below)]
    length, words = int(re.sub(r"\D", "", stated)[:9] or 0), len(below.split())
    missing, slack = length - len(body.split()), min(length / 10, words / 2)
    seems_caption = not any(map(_is_prose, blocks)) or (len(blocks) == 1 and words <= MAX_CAPTION_WORDS)
    return abs(missing) <= slack or (seems_caption and abs(missing - words) > slack)


def _date_in(line: str) -> str | None:
    """The day that opens a line such as "March 5, 2024 Tuesday, Late Edition". A bare month means its 1st."""
    if found := _FULL_DATE.match(line):
        return found[1]
    return f"1 {found[1]} {found[2]}" if (found := _MONTH_ONLY.fullmatch(line)) else None


# Nexis Uni and Lexis+: headline, outlet, date, fields, "Body", the body, more fields, "End of Document".

_NEXIS_END = re.compile(r"^[^\S\n]*End of Document[^\S\n]*$", re.MULTILINE | re.IGNORECASE)
_NEXIS_BODY = re.compile(r"^[^\S\n]*Body[^\S\n]*$", re.MULTILINE | re.IGNORECASE)
_NEXIS_BELOW_DATE = re.compile(
    r"Copyright\b.{0,20}\d{4}|(Section|Length|Byline|Dateline|Highlight):", re.IGNORECASE
)
# "Classification" and "Correction" may be subheadings, so they count only above their fields.
_NEXIS_BELOW_BODY = re.compile(
    r"^(Load-Date:|Correction-Date:|Correction\n+(.+\n+){1,10}Correction-Date:"
    r"|Classification\n+(Language|Publication-Type|Document-Type|Subject|Load-Date):)",
    re.MULTILINE | re.IGNORECASE,
)
_GRAPHIC = re.compile(r"^Graphic$", re.MULTILINE | re.IGNORECASE)
_LOAD_DATE = re.compile(r"^Load-Date: ?(.*)", re.MULTILINE | re.IGNORECASE)
_CORRECTED = "Correction Appended"
_NEXIS_LENGTH = re.compile(r"^[^\S\n]*Length:\s+\d[\d,]* words", re.MULTILINE | re.IGNORECASE)


def _nexis_documents(text: str) -> Iterator[Document]:
    *parts, last = _NEXIS_END.split(text)
    yield from map(_nexis_document, parts)
    if _NEXIS_BODY.search(last) or _NEXIS_LENGTH.search(last):
        yield f'{_CUT_SHORT}, or lacks the line "End of Document"'


def _nexis_document(text: str) -> Document:
    if not (opening := _NEXIS_BODY.search(text)):
        return _NO_BODY
    # The first document's header follows the cover page, so it is read from its end.
    header = [line for line in _lines_of(text[: opening.start()]) if line]
    fields = next((at for at, line in enumerate(header) if _NEXIS_BELOW_DATE.match(line)), len(header))
    dated = max((at for at in range(1, fields) if _date_in(header[at])), default=None)
    rest = "\n".join(_lines_of(text[opening.end() :]))
    day = dated and _date_in(header[dated])
    if not dated and _CORRECTED in header[1:fields] and (loaded := _LOAD_DATE.search(rest)):
        # The notice stands in the date's place.
        dated, day = header.index(_CORRECTED, 1), _date_in(loaded[1])
    if not (dated and day):
        return "the document does not open with its headline, its outlet and a date"
    start = max(0, dated - 2)
    while start and header[start - 1].endswith(";"):  # A headline of several lines.
        start -= 1
    story, caption = _NEXIS_BELOW_BODY.split(rest, maxsplit=1)[0], ""
    *above, below = _GRAPHIC.split(story)
    length = _NEXIS_LENGTH.search(text)
    if above and _is_caption(below, "Graphic".join(above), length[0] if length else ""):
        story, caption = "Graphic".join(above), below.strip()
    if not (body := _body_of(_blocks_of(story))):
        return _NO_BODY
    sections = (line.partition(":")[2] for line in header[fields:] if line.lower().startswith("section:"))
    return {
        "text": body,
        "title": " ".join(header[start : dated - 1]).removesuffix(f" - {_CORRECTED}"),
        "outlet": header[dated - 1],
        "published_at": day,
        "section": next(sections, ""),
        "caption": caption,
    }


# Classic LexisNexis: a counter, outlet, date and headline, fields in capitals, the body, and more fields.

_LEXIS_COUNTER = re.compile(
    r"^[^\S\n]*(?:FOCUS - )?(?:\d+ (?:of|van) \d+ DOCUMENT(?:S|EN)?|Do[kc]ument \d+ (?:von|de) \d+)[^\S\n]*$",
    re.MULTILINE | re.IGNORECASE,
)
# Transcripts name their speakers in capitals too, so only known names are fields.
_LEXIS_LENGTH = re.compile(r"(LENGTH|LÄNGE|LONGUEUR) ?: ?\d", re.IGNORECASE)
_ABOVE = re.compile(
    r"(BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|NAME|SERIES|ANCHORS|GUESTS|REPORTERS|SHOW"
    r"|AUTOR|RUBRIK|LÄNGE|AUTEUR|RUBRIQUE|LONGUEUR|ORIGINE-DEPECHE|ENCART) ?:"
)
_SECTION = re.compile(r"(?:SECTION|RUBRIK|RUBRIQUE) ?:(.*)", re.IGNORECASE)
_ALWAYS_BELOW = re.compile(r"(LOAD-DATE|LANGUAGE|SPRACHE|LANGUE|DATE-CHARGEMENT) ?:", re.IGNORECASE)
_BELOW = re.compile(
    r"(GRAPHIC|GRAFIK|GRAPHIQUE|URL|NOTES|TYPE|CORRECTION(-DATE)?|PUBLICATION-TYPE) ?:|UPDATE: \d"
)
_LEXIS_COPYRIGHT = re.compile(r"Copyright\b.{0,20}\d{4}|All Rights Reserved", re.IGNORECASE)


def _lexis_documents(text: str) -> Iterator[Document]:
    _cover, *parts = _LEXIS_COUNTER.split(text)
    # A last document without the fields that close the others has been cut short.
    have_closing_fields = False
    for number, part in enumerate(parts, 1):
        blocks = _blocks_of(part)
        end = _end_of_body(blocks)
        if number == len(parts) and have_closing_fields and end == len(blocks):
            yield _CUT_SHORT
        else:
            yield _lexis_document(blocks[:end])
        have_closing_fields |= end < len(blocks)


def _end_of_body(blocks: list[list[str]]) -> int:
    header = next((at for at, block in enumerate(blocks) if _LEXIS_LENGTH.match(block[0])), 0)
    below = [at for at in range(header, len(blocks)) if _ALWAYS_BELOW.match(blocks[at][0])]
    # Where the fields are in capitals, "Language:" opens a paragraph.
    in_capitals = [at for at in below if blocks[at][0].partition(":")[0].isupper()]
    end = next(iter(in_capitals or below), len(blocks))
    while end and (_BELOW.match(first := blocks[end - 1][0]) or _LEXIS_COPYRIGHT.match(first)):
        end -= 1
    return end


def _with_fields_above(above_date: list[list[str]], rest: list[list[str]]) -> list[list[str]]:
    """Some sources put the length and other fields under the body, and the headline over the date."""
    end = len(rest)
    while end and (_ABOVE.match(rest[end - 1][0]) or _BELOW.match(rest[end - 1][0])):
        end -= 1
    fields = [block for block in rest[end:] if _ABOVE.match(block[0])]
    has_body = any(_is_prose(" ".join(block)) for block in rest[:end])
    if not (has_body and any(_LEXIS_LENGTH.match(block[0]) for block in fields)):
        return rest
    story = above_date + rest[:end]
    start = next((at for at, block in enumerate(story[:5]) if _ABOVE.match(block[0])), 1)
    return story[:start] + fields + story[start:]


def _lexis_document(blocks: list[list[str]]) -> Document:
    top = [(at, line) for at, block in enumerate(blocks[:6]) for line in block]
    named = [(at, line) for at, line in top if not _LEXIS_COPYRIGHT.match(blocks[at][0])]
    dated = next((place for place, (_, line) in enumerate(named) if place and _date_in(line)), None)
    if dated is None:
        return "the document does not open with its outlet and a date"
    date_block, date_line = named[dated]
    above_date = [blocks[at] for at, _ in named if named[0][0] < at < date_block]
    rest = _with_fields_above(above_date[-1:], blocks[date_block + 1 :])
    fields = [at for at, block in enumerate(rest) if _ABOVE.match(block[0]) or _LEXIS_LENGTH.match(block[0])]
    # Between the date and the headline may stand an edition or a notice of a correction.
    first_field = fields[0] if fields and fields[0] <= 4 else 1
    start = next((at + 1 for at in fields if _LEXIS_LENGTH.match(rest[at][0])), first_field)
    while start < len(rest) and _ABOVE.match(rest[start][0]):
        start += 1
    if not (body := _body_of(rest[start:]).removeprefix("BODY:").strip()):
        return _NO_BODY
    header = [" ".join(block) for block in rest[:start]]
    headlines = [line.removeprefix("HEADLINE:") for line in header if line.startswith("HEADLINE:")]
    return {
        "text": body,
        "title": next(iter(headlines or header[first_field - 1 : first_field]), ""),
        "outlet": named[0][1],
        "published_at": _date_in(date_line) or "",
        "section": next((found[1] for line in header if (found := _SECTION.match(line))), ""),
    }


# Factiva: each article ends in its accession number. "Plus indexing" puts a code before each field.

# "Document" in the interface's language, then the source's code, the date and a serial number.
_FACTIVA_END = re.compile(
    r"^[^\S\n]*(?:AN\s+)?(?:Do[kc]umento? (?=\w{0,20}\d{6})\w{12,30}|[^\W\d]{2,12} \w{8}\d{8}\w{9})[^\S\n]*$",
    re.MULTILINE,
)
_FIELD = r"(?m)^[^\S\n]*({})(?:\t|[^\S\n]*$)"
_CODE = re.compile(_FIELD.format("SE|CLM|HD|BY|CR|WC|PD|ET|SN|SC|NGC|GC|ED|PG|VOL|LA|CY|CX"))
_BODY_CODE = re.compile(_FIELD.format("LP|TD"))
_BELOW_CODE = re.compile(_FIELD.format("CT|RF|ART|CX|CO|IN|NS|RE|IPC|IPD|PUB"))
_CAPTION_CODES = ("RF", "ART", "CX")
_INDEX = re.compile(r"\s*\w{2,12}\s?:\s")
_CONTACT = re.compile(r"\s*\S.{0,300}(@|www\.|https?:|\d{3}[-. ]\d{4})")
_WORD_COUNT = re.compile(r"\d[\d,. ]* (words?|mots?|Wörter|palabras|parole|palavras)", re.IGNORECASE)
_TIME = re.compile(r"\d\d?:\d\d\b.{0,15}")
_LANGUAGE = re.compile(r"English|Anglais|Englisch|Inglés|Français|French|Deutsch|German|Español|Spanish")
_FACTIVA_COPYRIGHT = re.compile(r"©|\(c\)|copyright|rights reserved", re.IGNORECASE)
_PAGE_FOOT = re.compile(r"^.{0,40}© ?\d{4} Factiva, Inc\..{0,40}$", re.MULTILINE)
_NO_HEADLINE = re.compile(r"(By|Par|Von|Por) [A-Z]|.*(\.{5}|\d words\b)")
_OPINION_CODE = re.compile(r"\bn(edc|edi|colu) ?:", re.IGNORECASE)
_HEADER_LINES = 12
_NO_HEADER = (
    "the document's word count, date, source and copyright were not found; "
    "set Factiva's interface language to English, and download full articles"
)


def _mark_factiva_html(tree: HtmlElement) -> None:
    """Keeps what only the markup says: which line is the headline, and that credits are not body."""
    for headline in tree.xpath("//div[starts-with(@class, 'article ')]/div[@id='hd']"):
        headline.addprevious(fromstring("<div>HD</div>"))
        for credit in headline.xpath("../p[@class][last()]/following-sibling::p[position() < last()]"):
            credit.drop_tree()


def _factiva_documents(text: str) -> Iterator[Document]:
    *parts, last = _FACTIVA_END.split(_PAGE_FOOT.sub("", text))
    for part in parts:
        if fields := _with_codes(part) or _without_codes(_lines_of(part)):
            yield fields if fields["text"] else _NO_BODY
        else:
            yield _NO_HEADER
    if any(map(_WORD_COUNT.fullmatch, _lines_of(_CODE.sub("", last)))):
        yield _CUT_SHORT


def _with_codes(text: str) -> dict[str, str] | None:
    header, *rest = _BODY_CODE.split(text)
    _, *pieces = _CODE.split(header)
    values = dict(zip(pieces[::2], pieces[1::2], strict=True))
    if not {"PD", "SN"} <= values.keys():
        return None
    body, below = _split_fields_below("\n\n".join(rest[1::2]), values.get("WC", ""))
    return {
        "text": _body_of(_blocks_of(body)),
        "title": values.get("HD", ""),
        "outlet": values["SN"],
        "published_at": values["PD"],
        "section": values.get("SE", "").strip(),
        "is_opinion": "yes" if _OPINION_CODE.search(below) else "",
        "caption": " ".join(code for code in _BELOW_CODE.findall(below) if code in _CAPTION_CODES),
    }


def _split_fields_below(text: str, length: str) -> tuple[str, str]:
    """A subheading or a table's row may look like a code, so codes count only from the end upwards."""
    end, seen = len(text), set[str]()
    for code in reversed(list(_BELOW_CODE.finditer(text))):
        value = text[code.end() : end]
        if code[1] in ("CO", "IN", "NS", "RE"):
            is_field = bool(_INDEX.match(value))
        elif code[1] in _CAPTION_CODES:
            is_field = _is_caption(value, text[: code.start()], length)
        elif code[1] == "CT":
            is_field = bool(_CONTACT.match(value))
        else:
            is_field = len(_blocks_of(value)) <= 1
        # The publisher comes last of all.
        if not is_field or code[1] in seen or (code[1] == "PUB" and seen):
            break
        end = code.start()
        seen.add(code[1])
    return text[:end], text[end:]


def _without_codes(lines: list[str]) -> dict[str, str] | None:
    """The header's lines are a section, the headline, a byline, the word count, the date, a time, the source,
    the language and the copyright. The section, the byline and the time may be missing.
    """
    filled = [at for at, line in enumerate(lines) if line]
    text = [lines[at] for at in filled]
    counts = (at for at in range(len(text) - 1) if _WORD_COUNT.fullmatch(text[at]) and _date_in(text[at + 1]))
    if (count := next(counts, None)) is None:
        return None
    source = count + 2 + bool(_TIME.fullmatch("".join(text[count + 2 : count + 3])))
    after = range(source + 1, min(len(text), source + _HEADER_LINES))
    ends = (at for at in after if _LANGUAGE.fullmatch(text[at]) or _FACTIVA_COPYRIGHT.search(text[at]))
    if (last := next(ends, None)) is None:
        return None
    if _LANGUAGE.fullmatch(text[last]) and _is_notice("".join(text[last + 1 : last + 2])):
        last += 1
    section, title = _section_and_headline(text[:count])
    return {
        "text": _body_of(_blocks_of("\n".join(lines[filled[last] + 1 :]))),
        "title": title,
        "outlet": text[source],
        "published_at": _date_in(text[count + 1]) or "",
        "section": section,
    }


def _section_and_headline(above: list[str]) -> tuple[str, str]:
    """Where nothing marks the headline, it is the longest of the lines that may be one."""
    if "HD" in above[:-1]:
        at = above.index("HD")
        return above[at - 1] if at else "", above[at + 1]
    lines = [line for line in above[-3:] if not _NO_HEADLINE.match(line)]
    title = max(lines, key=len, default="")
    return lines[0] if lines and lines[0] != title else "", title


def _is_notice(line: str) -> bool:
    return bool(_FACTIVA_COPYRIGHT.search(line) or (len(line) < 80 and re.search(r"\b(19|20)\d\d\b", line)))


# ProQuest's "Text only": a rule above each document, whose fields, the text among them, have labels.

_PROQUEST_RULE = re.compile(r"^_{60}[^\S\n]*$", re.MULTILINE)
_PROQUEST_ID = re.compile(r"^ProQuest document ID:", re.MULTILINE)
_PROQUEST_OPENING = re.compile(r"^(Publication info|Full text):", re.MULTILINE)
_LABEL = re.compile(r"([A-Z][\w /-]{1,40}):(.*)")
# Those of the fields under the text that may end as a sentence does.
_FIELDS_BELOW = (
    "Title", "Alternate title", "Author", "Subject", "People", "Location", "Company / organization", "Credit",
    "Illustration", "Identifier / keyword", "Business indexing term", "Classification", "Abstract",
)  # fmt: skip


def _proquest_documents(text: str) -> Iterator[Document]:
    for part in _PROQUEST_RULE.split(text):
        if _PROQUEST_ID.search(part):
            yield _proquest_document(_blocks_of(part))
        elif _PROQUEST_OPENING.search(part):
            yield _CUT_SHORT


def _proquest_document(blocks: list[list[str]]) -> Document:
    found = [_LABEL.match(block[0]) for block in blocks]
    labels = [label[1] if label else None for label in found]
    fields = {label[1]: label[2].strip() for label in found if label}
    if fields.get("Full text", "Not available.") == "Not available.":
        return _NO_BODY
    if not {"Publication title", "Publication date"} <= fields.keys():
        return "the document lacks its publication's title or date"
    # A paragraph may open with a speaker's name, so the fields under the text are read upwards.
    start, end = labels.index("Full text"), labels.index("Publication title")
    while end > start + 1 and _is_field(labels[end - 1], blocks[end - 1]):
        end -= 1
    lines = [line.removeprefix("Full text:").strip() for block in blocks[start:end] for line in block]
    return {
        "text": _body_of([line] for line in lines if line and not line.startswith("Credit:")),
        "title": fields.get("Title", blocks[0][0]),
        "outlet": fields["Publication title"].partition(";")[0],
        "published_at": _date_in(fields["Publication date"]) or fields["Publication date"],
        "section": f"{fields.get('Section', '')};{fields.get('Document type', '')}",
    }


def _is_field(label: str | None, block: list[str]) -> bool:
    """Whether it is a field and no speaker's turn, which is a sentence or has the name in capitals."""
    if label is None or label in _FIELDS_BELOW:
        return label is not None
    is_sentence = _is_prose(" ".join(block)) or block[-1].rstrip("\"'”’").endswith(("?", "!", "…"))
    return label in ("URL", "ISSN", "DOI") or not (label.isupper() or is_sentence)
