import gzip
import json
import os
import threading
import tracemalloc
from datetime import UTC, datetime
from itertools import count

import pytest

from spinscope.core.inputs import files
from spinscope.ingest.files import read_paths
from spinscope.ingest.records import ReadOptions, Record
from tests.support.archives import parquet, read, refusal, word_document, workbook, write, zipped
from tests.support.cases import CASES
from tests.support.sites import page, paragraphs, rss, story_text

URL = "https://www.herald.example/a"
DAY = datetime(2024, 3, 25, tzinfo=UTC)
BODY = 'The café, he said; "shameful".\n\nIt shut.'
CELL = '"The café, he said; ""shameful"".\n\nIt shut."'
RECORD = {"url": f"{URL}?utm_source=x", "title": "Salt", "published_at": "2024-03-25", "text": BODY}
HEADER = ["url", "title", "published_at", "text"]
TABLE = f"url,title,published_at,text\n{URL},Salt,2024-03-25,{CELL}\n"


def lines(*records):
    return "".join(f"{record if isinstance(record, str) else json.dumps(record)}\n" for record in records)


SAME = {
    "clean.jsonl": lines(RECORD),
    "windows.jsonl": f"\ufeff\r\n{json.dumps(RECORD)}\r\n\r\n",
    "packed.jsonl.gz": gzip.compress(lines(RECORD).encode()),
    "other-names.ndjson": lines({"URL": URL, "Headline": "Salt", "Date": DAY.timestamp(), "Body": BODY}),
    "headline-in-text.jsonl": lines(RECORD | {"text": f"Salt\n{BODY}", "outlet": None}),
    "no-suffix": lines(RECORD),
    "clean.csv": TABLE,
    "packed.CSV.gz": gzip.compress(TABLE.encode()),
    "excel.csv": TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons.csv": f"URL;Title;Published At;TEXT\n;;;\n{URL};Salt;25.03.2024;{CELL}\n\n",
    "titled.csv": f"Article\nExport of March,,,\n\n{TABLE}".replace("2024-03-25", '"March 25, 2024"'),
    "tabs.tsv": f"text\toutlet\tdate\ttitle\tlink\tnotes\n{CELL}\tN/A\t3/25/24\t Salt \t{URL}\tx\n",
    "spaced.csv": f"url, title, date, text\n{URL}, Salt, 25 Mar 2024, {CELL}",
    "media-cloud.csv": f"media_name,publish_date,title,url,text\nherald.example,2024-03-25,Salt,{URL},{CELL}",
    "unicode-text.txt": f"url\ttitle\tdate\ttext\n{URL}\tSalt\t2024-03-25\t{CELL}\n",
    "list.json": json.dumps([RECORD]),
    "one.json": json.dumps(RECORD, indent=1),
    "answer.json": json.dumps({"status": "ok", "articles": [RECORD]}),
    "clean.xlsx": workbook({"A": [HEADER, [URL, "Salt", DAY.replace(tzinfo=None), BODY]]}),
    "titled.xlsx": workbook(
        {
            "Notes": [["Exported in March"]],
            "Data": [
                ["Articles"],
                [],
                [None, "URL", "Headline", "Date", "Body"],
                [],
                [None, URL, "Salt", "25 March 2024", BODY.replace("\n", "_x000D_\n")],
            ],
        }
    ),
    "workbook.csv": workbook({"A": [HEADER, [URL, "Salt", DAY.date(), BODY]]}),
    "clean.parquet": parquet([RECORD | {"published_at": DAY}]),
    "packed.parquet.gz": gzip.compress(parquet([RECORD | {"text": BODY.split("\n\n")}])),
    "packed.xlsx.gz": gzip.compress(workbook({"A": [HEADER, [URL, "Salt", DAY.date(), BODY]]})),
    "both.zip": zipped({"a/b.csv": TABLE, "__MACOSX/a/._b.csv": b"\0", "photo.jpg": b"\xff"}),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_saved_another_way_gives_the_same_article(tmp_path, name):
    (article,) = read(tmp_path / name, SAME[name])
    found = (article.url, article.outlet, article.title, article.text, article.published_at, article.origin)
    assert found == (URL, "herald.example", "Salt", f"Salt\n\n{BODY}", DAY, "ingest")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", TABLE.replace("2024-03-25", "01/02/2024"), "give --date-order dmy or mdy"),
        ("a.csv", "url,story\nx,y\n", "no header row with a column named text"),
        ("a.csv", "title,text\nSalt,One, two\n", "3 cells under a header of 2"),
        ("a.csv", 'text\n"Open\nmore\n', "lines 2 to 3 were skipped"),
        ("a.json", json.dumps([RECORD], indent=1)[:-5], "not valid JSON"),
        ("a.jsonl", lines({"text": "The ferry… [+2810 chars]"}), "only the article's start"),
        ("a.txt", "x" * 2_000_001, "the limit is 2,000,000"),
        ("a.html", page("a", body=["Subscribe to continue reading."]), "the page is a paywall"),
        ("a.xlsx", workbook({"A": [["text"], ["word " * 7000]]}), "sheet A, row 2: the text breaks off"),
        ("a.xlsx", workbook({"A": [HEADER]})[:-100], "damaged or cut short"),
        ("a.xlsx", zipped({"[Content_Types].xml": "<a", "xl/workbook.xml": "<a"}), "damaged or cut short"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as XLSX"),
        ("a.pdf", b"%PDF-1.7", "a PDF is not read"),
        ("a.odt", zipped({"mimetype": "x"}), "this kind of ZIP file is not read"),
        ("a.dat", "Words", "give --format"),
    ],
    ids=count(),
)
def test_what_cannot_be_read_names_its_cause(tmp_path, parse_here, name, content, cause):
    assert cause in refusal(tmp_path / name, content)


LINKS = [f"https://herald.example/{number}" for number in range(3)]
STORIES = [story_text(name, 3) for name in "abc"]
MANY_OR_NONE = {
    "urls.txt": ("\n".join(LINKS), "`spinscope fetch`"),
    "one-url.txt": (LINKS[0], "`spinscope fetch`"),
    "bare.txt": ("herald.example/a\nwww.post.example/b", "`spinscope fetch`"),
    "annotated.md": (
        "# To read\n\n" + "\n\n".join(f"The salt tax again\n- {url}" for url in LINKS),
        "`spinscope fetch`",
    ),
    "links.docx": (word_document(LINKS), "`spinscope fetch`"),
    "ruled.txt": ("\n\n-----\n\n".join(STORIES), "seems to hold 3 articles"),
    "paged.txt": ("\f".join(STORIES[:2]), "seems to hold 2 articles"),
    "counted.txt": (
        "".join(f"Article {n} of 3\n{text}\n" for n, text in enumerate(STORIES, 1)),
        "hold 3 articles",
    ),
    "labelled.txt": (
        "".join(f"Title: A\nDate: 2024-03-25\n\n{text}\n\n" for text in STORIES),
        "hold 3 articles",
    ),
    "bylined.txt": (
        "\n\n".join(text.replace("\n", "\nBy Ida Marsh\n", 1) for text in STORIES),
        "hold 3 articles",
    ),
    "table.txt": ("name\tcountry\nHerald\tUK\nPost\tUS\n", "this is a table"),
    "pages.html": (page("a") + page("b"), "several pages"),
    "feed.html": (rss(*LINKS), "this is a feed"),
    "blank.txt": (" \n", "the file has no text"),
    "numbers.txt": ("1\n2\n---\n", "the file has no text"),
}


@pytest.mark.parametrize("name", MANY_OR_NONE)
def test_a_file_of_many_articles_or_none_is_not_stored_as_one(tmp_path, name):
    content, cause = MANY_OR_NONE[name]
    assert cause in refusal(tmp_path / name, content)


@pytest.mark.parametrize(
    "text",
    [
        "Salt\n\n" + "\n\n* * *\n\n".join(paragraphs(1, 4)),
        f"# Salt\n\n{STORIES[0]}\n\n---\n\n## What comes next\n\n" + "\n\n".join(paragraphs(2)),
        f"{STORIES[0]}\n\nSources:\n" + "\n".join(LINKS * 2),
        f"Title: Salt\nDate: 2024-03-25\nAuthor: Ida Marsh\n\n{STORIES[0]}",
        f"Salt\nBy Ida Marsh\n\n{paragraphs(1)[0]}\n\nBy Monday, it was over.",
        "A line on its own",
    ],
    ids=count(),
)
def test_one_article_with_sections_or_sources_is_stored_whole(tmp_path, text):
    assert [article.text for article in read(tmp_path / "a.txt", text)] == [text]


def test_a_word_document_may_be_one_article(tmp_path):
    (article,) = read(tmp_path / "a.docx", word_document(["", *STORIES[0].split("\n\n"), "", ""]))
    assert (article.title, article.text) == ("Story a", STORIES[0])


@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text\n" + f"{'Plain ' * 200}\n" * 100 + "The café\n"),
        ("a.jsonl", '{"text": "Plain"}\n{"text": "The café"}\n'),
        ("a.txt", "The café"),
        ("a.html", page("a", body=[*paragraphs(1), f"{paragraphs(2)[0]} The café"])),
    ],
    ids=["csv", "jsonl", "text", "html"],
)
def test_a_file_that_does_not_decode_is_refused_whole_until_its_encoding_is_named(
    tmp_path, parse_here, name, content, encoding
):
    path, data = tmp_path / name, content.encode(encoding)
    if (name, encoding) != ("a.html", "utf-16"):  # A page's byte-order mark names its encoding.
        assert "--encoding" in refusal(path, data)
    assert read(path, data, encoding=encoding)[-1].text.endswith("The café")


@pytest.mark.parametrize("pack", [lambda data: gzip.compress(data), lambda data: zipped({"a.csv": data})])
def test_an_archive_that_unpacks_past_the_limit_is_refused_whole(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(files, "ALWAYS_UNPACKED_BYTES", 1_000_000)
    assert "unpacks past the limit" in refusal(tmp_path / "a.csv.gz", pack(b"text\n" + b"Words\n" * 500_000))
    ordinary = "text\n" + "\n".join(paragraphs(1, 5000))
    assert len(read(tmp_path / "a.csv.gz", pack(ordinary.encode()))) == 5000 and len(ordinary) > 1_000_000


def test_the_limit_holds_for_what_is_packed_twice_or_repeated(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ALWAYS_UNPACKED_BYTES", 1_000_000)
    nested = zipped({f"{number}.jsonl.gz": gzip.compress(b" " * 900_000) for number in range(5)})
    assert "unpacks past the limit" in refusal(tmp_path / "a.zip", nested)
    far_cells = workbook({"A": [["text"], *[{"XFD": " "}] * 40]})
    assert "unpacks past the limit" in refusal(tmp_path / "a.xlsx", far_cells)


def test_an_outlet_or_a_value_is_one_however_its_accents_are_written(tmp_path):
    articles = read(tmp_path / "a.csv", "text,outlet,side\nA,L'E\u0301cho,e\u0301\nB,L'\xc9cho,\xe9\n")
    assert [(one.outlet, one.fields) for one in articles] == [("L'Écho", {"side": "é"})] * 2


def test_a_record_may_say_that_it_is_opinion(tmp_path):
    table = (
        "text,url,Opinion,section\nA,,Yes,\nB,,FALSE,Opinion\nC,,,Opinion\n"
        "D,https://herald.example/opinion/salt-tax,,\nE,,mixed,\nF,,Editorial,\n"
    )
    assert [one.is_opinion for one in read(tmp_path / "a.csv", table)] == [
        True,
        False,
        True,
        True,
        None,
        True,
    ]
    assert read(tmp_path / "a.jsonl", lines({"text": "A", "is_opinion": True}))[0].is_opinion


def test_a_saved_page_keeps_its_quotations_and_that_it_is_opinion(tmp_path, parse_here):
    said = "The board has never been told the truth about the salt tax, and it never will be."
    head = '<script type="application/ld+json">{"@type": "OpinionNewsArticle"}</script>'
    markup = page("a", head).replace("</p>", f"</p><blockquote><p>{said}</p></blockquote>", 1)
    (article,) = read(tmp_path / "a.html", markup)
    assert [article.text[start:end] for start, end in article.quotations] == [said]
    assert article.is_opinion


def test_a_dry_run_shows_columns_outlets_and_dates_and_needs_no_database(bare_cli, tmp_path):
    rows = "Headline;Body;Source;Date;Notes\nSalt;It shut.;The Herald;25.03.2024;x\n"
    rows += ";Two words;;;\nB;C;;1/2/24;\n"
    ran = bare_cli("ingest", "--dry-run", path := write(tmp_path / "a.csv", rows))
    assert ran.out.splitlines() == [
        f"{path}: CSV, 2 articles",
        "  Columns   text from Body, title from Headline, outlet from Source, published_at from Date",
        "  Kept      Notes",
        "  Outlets   The Herald (1), none (1); --outlet names one",
        "  Dates     2024-03-25 (UTC); 1 without, which would count in no period",
        "  First     2024-03-25 00:00  The Herald  Salt (3 words)",
        "            no date           no outlet  Two words (2 words)",
    ]
    assert f"{path}, line 4: the date" in ran.err
    assert (ran.status, ran.err.splitlines()[-1]) == (1, "Would queue 2 articles. Would skip 1 bad record.")
    assert not (tmp_path / "home").exists()


def test_a_dry_run_counts_an_outlets_spellings_together(bare_cli, tmp_path):
    rows = "outlet,text\nPost,One\nPOST,Two\nL’Écho,Three\nl'écho,Four\nL'Echo,Five\n"
    ran = bare_cli("ingest", "--dry-run", write(tmp_path / "a.csv", rows))
    assert "  Outlets   Post (2), L’Écho (2), L'Echo (1)" in ran.out.splitlines()


def test_an_unknown_encoding_is_named(bare_cli):
    assert "'ansi-ish' is not an encoding" in bare_cli("ingest", "-", "--encoding", "ansi-ish").refusal


def test_a_pipe_is_checked_whole_and_then_read(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[SAME["clean.xlsx"]]).start()
    assert [article.title for article in read(pipe)] == ["Salt"]


def test_writers_on_a_shared_host_are_their_own_outlets_and_mobile_hosts_are_one(cli, newsroom):
    cli("ingest", CASES / "shared-hosts/shared.jsonl")
    newsroom.store()
    assert newsroom.rows("SELECT count(*), count(DISTINCT outlet) FROM articles") == [(8, 8)]
    cli("ingest", CASES / "shared-hosts/mobile-hosts.jsonl")
    newsroom.store()
    assert newsroom.rows("SELECT count(*) FROM articles WHERE outlet = 'courier.example'") == [(1,)]


def test_a_known_url_keeps_its_named_outlet(cli, newsroom, tmp_path):
    for record in (RECORD | {"outlet": "The Herald"}, RECORD | {"text": f"{BODY} It may reopen."}):
        cli("ingest", write(tmp_path / "a.jsonl", lines(record)))
        newsroom.store()
    assert newsroom.rows("SELECT outlet, right(text, 7) FROM articles") == [("The Herald", "reopen.")]


def test_the_order_of_day_and_month_can_be_given_and_no_date_is_in_the_future(tmp_path):
    table = "text,date\nOne,01/02/2024\nTwo,2999-01-01\n"
    first, note, second = read(tmp_path / "a.csv", table, order="dmy")
    assert (first.published_at, second.published_at) == (datetime(2024, 2, 1, tzinfo=UTC), None)
    assert "line 3: the date '2999-01-01' is in the future" in note


def test_an_unclosed_quote_costs_only_its_own_row(tmp_path):
    table = 'title,outlet,text\nA,x,"Open\nB,x,Plain\nC,x,"Quoted, well"\n'
    problem, *articles = read(tmp_path / "a.csv", table)
    assert ", line 2: " in problem
    assert [article.text for article in articles] == ["B\n\nPlain", "C\n\nQuoted, well"]


@pytest.mark.parametrize("row", ["{0}\tx\t{1}\n", "{1}\t{0}\tx\n"])
def test_an_open_quote_in_unquoted_tsv_swallows_no_rows(tmp_path, row):
    cells = [("id", "text"), (1, '"Never, she said.'), (2, "Plain."), (3, 'It is 12"'), (4, "Last.")]
    problem, *articles = read(tmp_path / "a.tsv", "".join(row.format(*each) for each in cells))
    assert "line 2: a text opens with a quotation mark" in problem
    assert [article.text for article in articles] == ["Plain.", 'It is 12"', "Last."]


def test_a_csv_that_is_cut_off_in_its_last_row_says_so(tmp_path):
    table = "id,text,outlet\n1,The ferry sank.,Herald\n2,The ferry sai"
    _, problem = read(tmp_path / "a.csv", table)
    assert "line 3: the file seems cut off, after 2 of 3 cells" in problem
    for whole in (f"{table}\n", table.replace(",Herald", "")):
        assert [article.source_id for article in read(tmp_path / "a.csv", whole)] == ["1", "2"]


def test_bad_records_are_reported_by_line_and_the_rest_are_stored(cli, newsroom, tmp_path):
    bad = ["{broken", "[1]", {"title": "No text"}, {"text": 7}, {"text": "x", "url": "ftp://a/b"}]
    bad += [{"text": "x", "date": "01/02/2024"}, "[" * 100_000, {"text": "x" * 2_000_001}]
    path = write(tmp_path / "a.jsonl", lines(RECORD, *bad, {"text": "Nul \x00 and \ud83d stay\r\nput."}))
    result = cli("ingest", path)
    *problems, summary = result.err.splitlines()
    assert result.status == 1
    assert problems.pop().startswith("Without a date: 1.")
    assert [line.partition(": ")[0] for line in problems] == [f"{path}, line {n}" for n in range(2, 10)]
    assert summary.startswith("Queued 2 articles. Skipped 8 bad records.")
    newsroom.store()
    assert newsroom.articles() == {URL: f"Salt\n\n{BODY}", None: "Nul   and \ufffd stay\r\nput."}


def test_a_gzip_file_that_breaks_off_keeps_what_came_before(tmp_path):
    packed = gzip.compress(lines(*({"text": story_text(n)} for n in range(200))).encode())
    *articles, problem = read(tmp_path / "a.jsonl.gz", packed[:-2000])
    assert len(articles) > 100
    assert f"after line {len(articles)}, the gzip data is damaged or cut short" in problem


def test_a_folder_is_ingested_and_a_second_time_adds_nothing(cli, newsroom, site, tmp_path):
    folder = tmp_path / "saved"
    head = f'<link rel="canonical" href="{site.url}/b"><link rel="stylesheet" href="{site.url}/s.css">'
    write(folder / "a.txt", "\ufeff" + story_text("a").replace("\n", "\r\n") + "\r\n")
    write(folder / "deep/b.html.gz", gzip.compress(page("b", head).encode()))
    write(folder / "deep/c.htm", page("c", head))
    write(folder / "d.csv", TABLE)
    write(folder / "photo.jpg", b"\xff\xd8")
    write(folder / ".git/e.txt", "Hidden")
    snapshots = []
    for _ in range(2):
        result = cli("ingest", folder)
        assert (result.status, result.err[:21]) == (0, "Passed over 1: a file")
        newsroom.store()
        snapshots.append(newsroom.rows("SELECT * FROM analyses ORDER BY id") + newsroom.rows("TABLE spans"))
    assert snapshots[0] == snapshots[1]
    assert newsroom.rows("SELECT url, outlet, title, text FROM articles ORDER BY title") == [
        (URL, "herald.example", "Salt", f"Salt\n\n{BODY}"),
        (None, None, "Story a", story_text("a")),
        (f"{site.url}/b", site.address, "Story b", story_text("b")),
        (f"{site.url}/b", site.address, "Story c", story_text("c")),
    ]
    cli("ingest", folder / "deep/c.htm")
    newsroom.store()
    assert newsroom.rows("SELECT text FROM articles WHERE title = 'Story b'") == [(story_text("b"),)]
    assert site.hits == []


def test_a_missing_path_queues_nothing(cli, newsroom, tmp_path):
    result = cli("ingest", write(tmp_path / "a.csv", TABLE), tmp_path / "b.csv")
    assert (result.status, newsroom.queue.lag()) == (1, 0)
    assert result.err == f"spinscope: {tmp_path / 'b.csv'}: no such file or folder\n"


@pytest.mark.parametrize(
    ("name", "head", "line"), [("a.jsonl", "", '{"text": "%s"}\n'), ("a.csv", "text\n", "%s\n")]
)
def test_files_are_streamed(tmp_path, name, head, line):
    path = write(tmp_path / name, head + (line % ("word " * 2000)) * 2000)
    tracemalloc.start()
    found = sum(isinstance(item, Record) for item in read_paths([path], ReadOptions(1)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == 2000
    assert peak < path.stat().st_size / 10


def test_a_headline_may_say_that_it_is_opinion(tmp_path):
    table = (
        "title,text,opinion,section\nOPINION: Salt,A,,News\nSalt | Opinion,B,,\n"
        "OPINION: Salt,C,no,\nOpinion polls favour salt,D,,\n"
    )
    assert [one.is_opinion for one in read(tmp_path / "a.csv", table)] == [True, True, False, None]
    assert read(tmp_path / "a.txt", f"Editorial: Salt\n\n{BODY}")[0].is_opinion
