import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.inputs.files import InputFile, Problem
from spinscope.lists.sources import read_opml, read_sources
from spinscope.store.crawl.feeds import Source
from tests.support.archives import parquet, word_document, workbook, zipped

A, B = "https://herald.example/feed?a=1&copy=2", "https://courier.example/rss/0,,12.xml"
TABLE = f'url,title,tags\n{A},Héraut,"world, daily"\n"{B}",Courier,\n'
RECORDS = [{"url": A, "title": "Héraut", "tags": ["world", "daily"]}, {"url": B, "title": "Courier"}]
SOURCES = [Source(A, "Héraut", None, ("world", "daily")), Source(B, "Courier")]


def read(content, name="feeds.csv"):
    return read_sources(InputFile.from_bytes(name, content.encode() if isinstance(content, str) else content))


def listed(content, name="feeds.csv"):
    found = read(content, name)
    return found.sources + found.problems


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace("\n", "\r"),
        TABLE.encode("utf-16"),
        TABLE.encode("cp1252"),
        f"# my feeds\n#;Title;URL;Tags\n1;Héraut;{A};world|daily\n2;Courier;{B};\n",
        f"sep=;\nURL;Title;Tags\n{A};Héraut;world, daily\n;;\n\n{B};Courier\n",
        f"Feed\nMy sources,,\n\n Name \tFolder\tWebsite\tFeed URL\nHéraut\tworld;daily\tx.example\t{A}\n"
        f"Courier\t\t\t {B} \n",
        workbook(
            {
                "Notes": [["Ask Ida"]],
                "A": [["URL", "Title", "Tags"], [A, "Héraut", "world, daily"], [B, "Courier"]],
            }
        ),
        parquet(RECORDS),
        json.dumps(RECORDS),
        gzip.compress(TABLE.encode()),
        zipped({"a/feeds.csv": TABLE, "logo.png": b"\x89PNG"}),
    ],
    ids=range(13),
)
def test_a_table_saved_another_way_gives_the_same_feeds(content):
    assert listed(content) == SOURCES


@pytest.mark.parametrize(
    "content",
    [
        f"{A}\n{B}",
        f"\ufeffMy feeds\r\n========\r\n\r\n  {A}  # daily\r\n# https://old.example/feed\r\n{B}\r\n",
        f"- [Herald]({A})\n2. Courier: <{B}>\n",
        f'URL\n"{A}"\n"{B}"\n',
        f"Herald,{A}\nCourier;{B};\n",
        f"{A},{B}",
        f"See {A}.\n“{B}”\n",
        word_document(["My feeds", f"Herald: {A}", B]),
    ],
    ids=range(8),
)
def test_a_plain_list_as_people_type_it(content):
    assert listed(content, "feeds.txt") == [Source(A), Source(B)]


def test_addresses_without_a_scheme():
    found = listed("herald.example\nwww.courier.example/rss\nfeed://post.example/f\n", "a.txt")
    urls = ["https://herald.example", "https://www.courier.example/rss", "http://post.example/f"]
    assert [source.url for source in found] == urls


def test_a_url_that_may_run_into_the_next_cell_is_not_guessed():
    for line in ("https://herald.example/feed,Herald", "https://herald.example/f?id=1,The Herald"):
        (problem,) = listed(line)
        assert isinstance(problem, Problem)
        assert "add a header row" in problem.reason


def test_opml_that_is_not_well_formed_loses_no_url_or_folder():
    document = f"""<opml><body>
      <outline text="R&D"><OUTLINE TEXT='World'>
        <outline text="The "best" <b>news</b>" description="<a href="x">1 > 0</a> <!-- y" xmlUrl="{A}"/>
      </OUTLINE>
      <!-- <outline xmlUrl="https://old.example/feed"/> -->
      <outline title="Caf&eacute;" xmlurl={B} category="/daily"></outline>
      </outline>
      <outline type="rss" text="Lost"/>
      <outline xmlUrl="https://post.example/f?a=1&amp;b=2" />"""
    assert listed(document, "export.xml") == [
        Source(A, 'The "best" <b>news</b>', None, ("R&D", "World")),
        Source(B, "Café", None, ("R&D", "daily")),
        Source("https://post.example/f?a=1&b=2"),
        Problem("export.xml, line 8", "the URL is missing"),
    ]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(['"', "'", "<", ">", "/>", "&", " ", "a=", "<br>", "<!--", "\n", "x"])))
def test_no_description_costs_an_outline_its_url(pieces):
    line = '<outline description="{}" xmlUrl="{}"/>'
    document = f"<opml><body>{line.format(''.join(pieces), A)}{line.format('', B)}</body></opml>"
    assert [row.fields["url"] for row, _ in read_opml(document)] == [A, B]


def test_a_tables_other_columns_are_named():
    (note,) = read(f"url,country,lean,empty\n{A},Norland,,\nhttps://post.example,,left,\n").notes
    assert str(note).startswith("feeds.csv: columns not used: country, lean; `spinscope outlets import`")
    assert read(TABLE).notes == []
