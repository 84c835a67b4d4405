"""Invented articles, in the layouts of LexisNexis, Nexis Uni and Factiva."""

import textwrap
from datetime import UTC, datetime
from html import escape

import pytest

from tests.support.archives import read, refusal, word_document, zipped
from tests.support.cases import CASES
from tests.support.sites import paragraphs

DAY = datetime(2024, 3, 5, tzinfo=UTC)
# Paragraphs that look like fields, and characters that each container writes its own way.
TRAPS = ["MARSH: Good evening.", "IN THE café they said “no” 😀 & left.", "SUBJECT: the e-mail's first line."]
STORIES = [
    ("The Herald", "Salt tax: May 5, 2020 is long gone", "News", [*paragraphs(1, 2), *TRAPS]),
    ("The Courier (Norland)", "A ferry deal that nobody wanted", "Opinion", paragraphs(2, 3)),
]
EXPECTED = [
    (outlet, title, DAY, "\n\n".join([title, *body]), section == "Opinion")
    for outlet, title, section, body in STORIES
]


def lexis():
    blocks = ["Download Request: Selected Items: 1-2\nTime Of Request: Friday, March 8, 2024  16:51:31"]
    for number, (outlet, title, section, body) in enumerate(STORIES, 1):
        blocks += [
            f"{number} of 2 DOCUMENTS", outlet, "March 5, 2024, Tuesday, Late Edition\nEdition 1;", title,
            "BYLINE: Ida Marsh", f"SECTION: {section.upper()}; Pg. 4", "LENGTH: 130 words",
            "DATELINE: NORLAND", *body, "GRAPHIC: A ferry.", "LOAD-DATE: March 6, 2024", "LANGUAGE: ENGLISH",
            "SUBJECT: TAXES (90%)", f"Copyright 2024 {outlet}\nAll Rights Reserved",
        ]  # fmt: skip
    return blocks


NEXIS_COVER = [
    "Date and Time: Friday, March 8, 2024 4:51:00 PM GMT", "Job Number: 218000001", "Documents (2)",
    "1. Salt tax", "Client/Matter: -None-", "2. A ferry deal", "Timeline: Mar 01, 2024 to Mar 08, 2024",
]  # fmt: skip


def nexis_document(outlet, title, section, body):
    return [
        "", title, outlet, "March 5, 2024 Tuesday 10:15 AM GMT", "Final Edition",
        f"Copyright 2024 {outlet} All Rights Reserved", f"Section:\xa0{section}; Pg. 4",
        "Length:\xa0130 words", "Byline:\xa0Ida Marsh", "Highlight:\xa0In short.",
        "Body", "", *body, "Graphic", "A ferry.",
        "Classification", "Language:\xa0ENGLISH", "Load-Date:\xa0March 6, 2024", "End of Document",
    ]  # fmt: skip


def nexis():
    return [*NEXIS_COVER, *nexis_document(*STORIES[0]), *nexis_document(*STORIES[1])]


def factiva_fields(number, outlet, title, section, body):
    return {
        "SE": [section], "HD": [title], "BY": ["By Ida Marsh, Tom Reed and the whole of the harbour desk"],
        "WC": ["1,130 words"], "PD": ["5 March 2024"], "ET": ["10:15"], "SN": [outlet], "SC": ["HERALD"],
        "PG": ["4"], "LA": ["English"], "CY": [f"{outlet} 2024."], "LP": body[:1], "TD": body[1:],
        "NS": ["nedc : Commentaries/Opinions" if section == "Opinion" else "gcat : General News"],
        "AN": [f"Document HERALD0020240305ek350000{number}"],
    }  # fmt: skip


FACTIVA = [factiva_fields(number, *story) for number, story in enumerate(STORIES)]
SUMMARY = ["Search Summary", "Text", "salt", "Results Found", "2"]


def factiva():
    return [
        line for one in FACTIVA for code, lines in one.items() if code != "NS" for line in lines
    ] + SUMMARY


def factiva_html(indexed):
    def field(code, lines):
        if code in ("LP", "TD"):
            return "".join(
                f'<p class="articleParagraph enarticleParagraph">{escape(line)}</p>\n' for line in lines
            )
        marked = {
            "HD": '<div id="hd">%s</div>',
            "BY": '<div class="author">%s</div>',
            "AN": "<p>%s</p>",
            "NS": "<p>%s</p>",
        }
        return marked.get(code, "<div>%s</div>") % escape(lines[0])

    def article(one):
        if not indexed:
            return "".join(field(*pair) for pair in one.items())
        rows = (
            f'<tr><td class="index"><b>{code}</b>&nbsp;</td><td>{field(code, lines)}</td></tr>'
            for code, lines in one.items()
        )
        return f"<table>{''.join(rows)}</table>"

    articles = "".join(f'<div class="article enArticle">{article(one)}</div>' for one in FACTIVA)
    return f"<html><body><h1>Factiva</h1>{articles}<span>&copy; 2024 Factiva, Inc.</span></body></html>"


def escaped(text):
    units = memoryview(text.encode("utf-16-le")).cast("h")
    return "".join(chr(unit) if 0 < unit < 128 else f"\\u{unit}?" for unit in units).replace("\n", "\\line ")


def rtf(content):
    link = r'{\field{\*\fldinst{HYPERLINK "https://archive.example/1"}}{\fldrslt{\ul Salt tax}}}'
    logo = r"{\pict\pngblip " + "89504e47" * 100 + "}"
    footer = r"{\footer Page 1 of 2 \'a9 2024 Factiva, Inc.\par}"
    return r"{\rtf1\ansi\ansicpg1252 " + logo + footer + content.replace("Salt tax", link) + "}"


def rtf_paragraphs(blocks):
    return rtf("".join(f"\\pard {escaped(block)}\\par\n" for block in blocks))


def factiva_rtf_table():
    cells = ((code, "\\par ".join(map(escaped, lines))) for one in FACTIVA for code, lines in one.items())
    return rtf(
        "".join(f"\\trowd\\cellx500\\cellx9000 {code}\\cell {value}\\cell\\row\n" for code, value in cells)
    )


def wrapped(blocks):
    lines = (
        "\n".join(textwrap.fill(line, 80, break_on_hyphens=False) for line in block.split("\n"))
        for block in blocks
    )
    return "\ufeff\r\n" + "\n\n".join(f"    {block}" for block in lines).replace("\n", "\r\n")


def html(blocks):
    body = "".join(
        f"<BR><DIV><P><SPAN>{escape(block)}</SPAN></P></DIV>".replace("\n", "<BR>") for block in blocks
    )
    return f"<HTML><HEAD><TITLE>&nbsp;</TITLE></HEAD><BODY>{body}</BODY></HTML>"


DOWNLOADS = {
    "lexis.TXT": lambda: wrapped(lexis()),
    "lexis.HTML": lambda: html(lexis()),
    "lexis.DOC": lambda: rtf_paragraphs(lexis()),
    "lexis-german.txt": lambda: (
        wrapped(lexis())
        .replace("1 of 2 DOCUMENTS", "Dokument 1 von 2")
        .replace("March 5, 2024, Tuesday", "Dienstag 5. März 2024")
        .replace("LENGTH", "LÄNGE")
        .replace("LANGUAGE", "SPRACHE")
    ),
    "nexis.DOCX": lambda: word_document(nexis()),
    "nexis.RTF": lambda: rtf_paragraphs(nexis()),
    "nexis.txt": lambda: wrapped(nexis()),
    "nexis.ZIP": lambda: zipped(
        {"Files (2)_doclist.DOCX": word_document(NEXIS_COVER)}
        | {f"{story[1]}.DOCX": word_document(nexis_document(*story)) for story in STORIES}
    ),
    "factiva.rtf": lambda: rtf_paragraphs(factiva()),
    "factiva.docx": lambda: word_document(factiva()),
    "factiva.txt": lambda: wrapped(factiva()),
    "factiva.html": lambda: factiva_html(indexed=False),
    "factiva-indexed.html": lambda: factiva_html(indexed=True),
    "factiva-indexed.rtf": factiva_rtf_table,
    "factiva-indexed.txt": lambda: "".join(
        f"{code}\t" + "\n\n".join(lines) + "\n" for one in FACTIVA for code, lines in one.items()
    ),
}


@pytest.mark.parametrize("name", DOWNLOADS)
def test_each_form_gives_the_same_articles(tmp_path, name):
    articles = read(tmp_path / name, DOWNLOADS[name]())
    found = [(one.outlet, one.title, one.published_at, one.text, bool(one.is_opinion)) for one in articles]
    assert found == EXPECTED


@pytest.mark.parametrize("layout", [lexis, nexis, factiva])
def test_a_download_that_breaks_off_keeps_its_whole_documents(tmp_path, layout):
    text = wrapped(layout())
    article, problem = read(tmp_path / "a.txt", text[: text.rindex(STORIES[1][3][-1][:40])])
    assert article.outlet == "The Herald"
    assert "a.txt, document 2: the download breaks off" in problem


@pytest.mark.parametrize("layout", [lexis, nexis, factiva])
def test_documents_without_text_are_not_stored(tmp_path, layout):
    bodies = {paragraph for story in STORIES for paragraph in story[3]}
    problems = read(tmp_path / "a.txt", wrapped(block for block in layout() if block not in bodies))
    assert ["download full documents" in problem for problem in problems] == [True, True]


def test_a_date_that_could_be_read_two_ways_names_the_option(tmp_path):
    text = wrapped(nexis_document(*STORIES[0])).replace("March 5, 2024", "05/03/2024")
    assert "--date-order" in refusal(tmp_path / "a.txt", text)
    assert read(tmp_path / "a.txt", order="dmy")[0].published_at == DAY


@pytest.mark.parametrize(
    ("name", "title"), [("lexis.TXT", "Lexis story 20"), ("factiva.html", "Factiva story 25")]
)
def test_the_sample_downloads(name, title):
    articles = read(CASES / "downloads" / name)
    assert [one.outlet for one in articles] == ["The Herald", "The Courier", "The Daily Bugle"]
    assert {(one.published_at, one.text.count("\n\n")) for one in articles} == {(DAY, 4)}
    assert articles[0].text.startswith(f"{title}\n\nThe council met on Monday")


def test_media_clouds_texts_have_its_names_for_outlets():
    articles = read(CASES / "downloads/mediacloud-text.csv")
    assert [(one.outlet, one.published_at) for one in articles] == [("Herald", DAY)] * 3


@pytest.mark.parametrize(
    "name", ["urls.txt", "mediacloud-urls.csv", "gdelt-artlist.csv", "gdelt-artlist.json"]
)
def test_a_list_of_urls_is_pointed_to_fetch(name):
    (problem,) = read(CASES / "downloads" / name)
    assert "`spinscope fetch`" in problem


def summary(articles):
    """With the body's number of paragraphs."""
    return [
        (one.title, one.outlet, f"{one.published_at:%Y-%m-%d}", one.text.count("\n\n")) for one in articles
    ]


@pytest.mark.parametrize("state", ["CO", "CT", "IN", "LA", "SC", "RE"])
@pytest.mark.parametrize("gap", ["\t", "\n\n"])
def test_a_tables_row_is_no_factiva_field(tmp_path, state, gap):
    text = (CASES / "cut-bodies/factiva-state-table.txt").read_text().replace("CO\t", state + gap)
    text = text.replace("NS\t", "CT\tida@herald.example\nNS\t")
    (article,) = read(tmp_path / "a.txt", text)
    assert f"AZ 51% {state} 54% NV 50% Marta" in " ".join(article.text.split())
    assert article.text.endswith("Her aides went home at midnight.")


@pytest.mark.parametrize("subheading", ["Classification", "Correction"])
def test_a_subheading_is_no_nexis_field(tmp_path, subheading):
    text = (CASES / "cut-bodies/nexis-subheading.txt").read_text().replace("Classification", subheading)
    (article,) = read(tmp_path / "a.txt", text)
    assert subheading in article.text and article.text.endswith("he would appeal.")


def test_captions_links_and_other_headlines_are_not_the_body():
    (article,) = read(CASES / "nexis-captions")
    assert article.text.endswith("by two per cent.\n\nThe work will be done by Holt & Sons.")


def test_the_body_goes_on_after_a_caption_and_other_headlines(tmp_path):
    first, last = paragraphs(1, 2)
    body = [first, "PHOTO: A ferry.", "Related Articles", "Crooks Rob Town", last]
    (article,) = read(tmp_path / "a.txt", wrapped(nexis_document("The Herald", "Salt", "News", body)))
    assert article.text == f"Salt\n\n{first}\n\n{last}"


def test_a_corrected_document_without_a_date_takes_the_day_it_was_loaded():
    assert summary(read(CASES / "nexis-correction")) == [
        ("Varley council raises the levy", "The Saltmarsh Courier", "2026-03-24", 3),
        ("Orrin council raises the levy", "The Saltmarsh Courier", "2026-03-26", 3),
    ]


def test_lexis_fields_may_stand_under_the_body():
    assert summary(read(CASES / "lexis-fields-below")) == [
        ("Corran council raises the harbour levy", "The Saltmarsh Courier", "2003-04-21", 3),
        ("Dunmere council raises the harbour levy", "The Saltmarsh Courier", "2003-04-22", 3),
    ]


def test_proquest_documents():
    levy = ("Varley council raises the harbour levy", "The Saltmarsh Courier", "2026-03-24", 6)
    ferry = ("Ferry board meets in private", "The Varley Herald", "2026-03-25", 3)
    assert summary(read(CASES / "proquest-txt/one.txt")) == [levy]
    assert summary(read(CASES / "proquest-txt/two.txt")) == [levy, ferry]


def test_proquest_documents_without_their_whole_text_are_reported(tmp_path):
    text = (CASES / "proquest-txt/two.txt").read_text().replace("Full text:", "Abstract:", 1)
    abstract, cut = read(tmp_path / "a.txt", text[: text.index("These greedy")])
    assert "download full documents" in abstract and "document 2: the download breaks off" in cut


def test_factiva_in_an_unknown_language_names_the_cause(tmp_path):
    as_text = wrapped(factiva()).replace("Document ", "Документ ").replace(" words", " слов")
    problems = read(CASES / "factiva-chinese-ui") + read(tmp_path / "a.txt", as_text)
    assert ["interface language to English" in problem for problem in problems] == [True] * 4


@pytest.mark.parametrize("captions", [[], ["Graphic", "A ferry."]])
def test_a_line_graphic_ends_no_body(tmp_path, captions):
    body = [*paragraphs(1, 2), "Graphic", *paragraphs(2, 3)]
    blocks = nexis_document("The Herald", "Salt", "News", body)
    blocks[-6:-4] = captions
    (article,) = read(tmp_path / "a.txt", wrapped(blocks))
    assert article.text == "\n\n".join(["Salt", *body])


def test_several_captions_are_told_from_the_body_by_its_stated_length(tmp_path):
    body = paragraphs(1, 3)
    text = wrapped(nexis_document("The Herald", "Salt", "News", body))
    text = text.replace("A ferry.", "A ferry leaves the quay.\n\nIda Marsh waves from the deck.")
    (article,) = read(tmp_path / "a.txt", text.replace("130 words", f"{len(' '.join(body).split())} words"))
    assert article.text == "\n\n".join(["Salt", *body])


@pytest.mark.parametrize("code", ["PUB", "ART", "RF", "CX", "IPC", "IPD"])
@pytest.mark.parametrize("indexed", [True, False])
def test_a_line_like_a_factiva_code_ends_no_body(tmp_path, code, indexed):
    text = (CASES / "cut-bodies/factiva-state-table.txt").read_text().replace("CO\t", f"{code}\t")
    fields = "ART\tA ferry leaves the quay.\nNS\tgcat : Political/General News\nIPD\tNews\nPUB\tVoss Media\n"
    text = text[: text.index("NS\t")] + fields * indexed + text[text.index("AN\t") :]
    (article,) = read(tmp_path / "a.txt", text)
    assert f"{code} 54%" in article.text and article.text.endswith("Her aides went home at midnight.")


def test_a_paragraph_on_language_ends_no_lexis_body(tmp_path):
    text = wrapped(lexis()).replace("MARSH: Good evening.", "Language: it divides the town.")
    assert read(tmp_path / "a.txt", text)[0].text.endswith(TRAPS[-1])


def test_a_proquest_text_keeps_its_speakers_closing_turns(tmp_path):
    turns = ["MARSH: Good night", "Tom Reed: Is that all?", "Marsh: It is."]
    fields = ["Subject: Harbours", "Company / organization: Name: Holt & Sons Inc.", "Ethnicity: Norlander"]
    text = (CASES / "proquest-txt/one.txt").read_text()
    (article,) = read(
        tmp_path / "a.txt", text.replace("Subject: Harbours; Taxes", "\n\n".join(turns + fields))
    )
    assert article.text.endswith("\n\n".join(["two per cent.", *turns]))


@pytest.mark.parametrize("is_counted", [True, False])
def test_one_paragraph_under_graphic_stays_if_the_length_counts_it_and_is_reported_if_not(
    tmp_path, is_counted
):
    body = paragraphs(1, 3)
    last = "The pictures of the wreck were shown to the jury, and two of its members left the room."
    kept = [*body, "Graphic", last] if is_counted else body
    text = wrapped(nexis_document("The Herald", "Salt", "News", body)).replace("A ferry.", last)
    text = text.replace("130 words", f"{len(' '.join(kept).split())} words")
    (article,) = read(tmp_path / "a.txt", text, passed_over := {})
    assert article.text == "\n\n".join(["Salt", *kept])
    assert ["caption" in reason for reason in passed_over] == [True] * (not is_counted)


@pytest.mark.parametrize(
    "last", [["Who let them see it?", "Shame on the judge!"], ["The jury saw", "the wreck", "and the crew"]]
)
def test_text_under_graphic_that_the_length_counts_needs_no_full_stop(tmp_path, last):
    body = paragraphs(1, 3)
    kept = [*body, "Graphic", *last]
    text = wrapped(nexis_document("The Herald", "Salt", "News", body)).replace("A ferry.", "\n\n".join(last))
    (article,) = read(tmp_path / "a.txt", text.replace("130 words", f"{len(' '.join(kept).split())} words"))
    assert article.text == "\n\n".join(["Salt", *kept])
