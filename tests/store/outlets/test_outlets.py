import pytest

from tests.support.archives import parquet, workbook, write, zipped
from tests.support.articles import analysed, article, store
from tests.support.postgres import query
from tests.support.rollups import wrong_rollups
from tests.support.web import counted_news


def outlets(engine):
    return dict(query(engine, "SELECT outlet, sum(articles) FROM daily_volume GROUP BY 1"))


@pytest.fixture
def news(engine):
    news = [
        *counted_news("herald.example", [1, 2]),
        *counted_news("Sunday Herald", [3]),
        *counted_news("post.example", [0]),
    ]
    store(engine, *news)
    return news


def test_spellings_that_differ_in_case_are_one_outlet(engine):
    store(
        engine,
        analysed(article("a", outlet="Harbour Herald")),
        analysed(article("b", outlet="harbour  herald")),
    )
    store(engine, analysed(article("c", outlet="HARBOUR HERALD")))
    assert outlets(engine) == {"Harbour Herald": 3}


def test_a_word_processors_apostrophes_and_dashes_make_no_other_outlet(engine, cli, tmp_path):
    store(engine, analysed(article("a", outlet="L'Écho Nord-Est")))
    store(engine, analysed(article("b", outlet="L’Écho Nord–Est")))
    cli("outlets", "import", write(tmp_path / "a.csv", "outlet,lean\nL’Écho Nord-Est,left\n"))
    assert outlets(engine) == {"L'Écho Nord-Est": 2}
    assert query(engine, "TABLE outlets") == [("L'Écho Nord-Est", {"lean": "left"})]


def test_a_paste_adds_no_outlet(engine):
    store(engine, analysed(article("a", outlet="blog.example", origin="paste")))
    assert query(engine, "SELECT count(*) FROM articles") == [(1,)]
    assert query(engine, "TABLE outlets") == []


def test_a_merge_moves_the_figures_and_holds_for_later_articles_and_replays(engine, cli, news):
    cli("outlets", "set", "sunday herald", "owner=Voss", "country=Sylvania")
    cli("outlets", "set", "herald.example", "country=Norland")
    ran = cli("outlets", "merge", "SUNDAY HERALD", "herald.example")
    assert ran.err == "Moved 1 article to herald.example.\n"
    assert cli("outlets", "merge", "herald.example", "--into", "The Herald").status == 0
    store(engine, *news, *counted_news("Sunday Herald", [1], days_ago=1))

    assert outlets(engine) == {"The Herald": 4, "post.example": 1}
    assert query(engine, "SELECT DISTINCT outlet FROM spans") == [("The Herald",)]
    assert query(engine, "TABLE superseded_analyses") == [] and wrong_rollups(engine) == {}
    assert cli("outlets", "list", "--format", "csv").out.splitlines() == [
        "outlet,domains,articles,country,owner",
        "The Herald,herald.example,4,Norland,Voss",
        "post.example,post.example,1,,",
    ]


def test_a_merge_can_change_only_the_case(engine, cli, news):
    cli("outlets", "merge", "sunday herald", "--into", "SUNDAY Herald")
    assert outlets(engine) == {"herald.example": 2, "SUNDAY Herald": 1, "post.example": 1}


def test_a_domain_files_its_articles_under_the_outlet(engine, cli, news):
    cli(
        "outlets",
        "set",
        "The Post",
        "--domain",
        "https://www.Post.example/news",
        "--domain",
        "evening.example",
    )
    store(engine, *counted_news("evening.example", [1]))
    cli("outlets", "merge", "The Post", "herald.example")
    assert "belongs to herald.example" in cli("outlets", "set", "Mail", "--domain", "evening.example").refusal
    assert outlets(engine) == {"herald.example": 4, "Sunday Herald": 1}


def test_an_attribute_has_one_spelling_and_can_be_removed(engine, cli, news):
    cli("outlets", "set", "herald.example", "Home Country=UK", "owner=Voss")
    cli("outlets", "set", "post.example", "home_country=uk")
    cli("outlets", "set", "herald.example", "owner=")
    described = query(engine, "SELECT attributes FROM outlets WHERE attributes <> '{}'")
    assert described == [({"home_country": "UK"},)] * 2


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (
            "name,domains,Country\nThe Herald,herald.example sun.example,Norland\nPost,post.example,Côte\n",
            "utf-8",
        ),
        (
            "Our outlets\r\n\r\nCOUNTRY;Website;Outlet\r\n"
            "Norland;www.herald.example, sun.example;The Herald\r\n"
            ";;\r\nCôte;https://post.example/;Post\r\n;;post\r\n",
            "utf-8-sig",
        ),
        (
            "Outlet\tDomain\tcountry\nThe Herald\therald.example\tNorland\n"
            "the herald\tsun.example\t\nPost\tpost.example\tCôte",
            "utf-8",
        ),
    ],
    ids=["clean", "as a spreadsheet saves it", "a row for each domain"],
)
def test_a_sheet_is_imported_and_the_list_imports_as_itself(cli, news, tmp_path, content, encoding):
    path = tmp_path / "outlets.csv"
    path.write_bytes(content.encode(encoding))
    assert cli("outlets", "import", path).err == "Set 2 outlets.\n"
    listed = cli("outlets", "list", "--format", "csv").out
    assert sorted(listed.splitlines()[1:]) == [
        "Post,post.example,1,Côte",
        "Sunday Herald,,1,",
        "The Herald,herald.example sun.example,2,Norland",
    ]
    path.write_text(listed, encoding="utf-8")
    assert cli("outlets", "import", path).status == 0
    assert cli("outlets", "list", "--format", "csv").out == listed


def test_what_looks_like_a_formula_imports_as_itself(engine, cli, tmp_path):
    store(engine, *counted_news("+972 Harbour", [1]), *counted_news("'t Nieuws", [1]))
    cli("outlets", "set", "+972 Harbour", "lean=-2", "@handle==x")
    cli("outlets", "set", "'t Nieuws", "lean=2")
    before = query(engine, "TABLE outlets")
    listed = write(tmp_path / "a.csv", cli("outlets", "list", "--format", "csv").out)
    assert cli("outlets", "import", listed).err == "Set 2 outlets.\n"
    assert query(engine, "TABLE outlets") == before


@pytest.mark.parametrize(
    "content",
    [
        workbook({"A": [["Outlet", "Lean"], ["Sunday Herald", -2], [], ["Total", -2]]}),
        parquet([{"outlet": "Sunday Herald", "lean": -2.0}]),
        '[{"outlet": "Sunday Herald", "lean": -2}]',
        zipped(
            {"a.csv": ",outlet,lean\n0,Sunday Herald,-2\nTOTAL:,,-2\n", "README.txt": "From the yearbook"}
        ),
    ],
    ids=["xlsx", "parquet", "json", "zip"],
)
def test_any_table_is_imported_less_its_totals_and_row_numbers(engine, cli, news, tmp_path, content):
    assert cli("outlets", "import", write(tmp_path / "outlets", content)).err.endswith("Set 1 outlet.\n")
    described = query(engine, "SELECT name, attributes FROM outlets WHERE attributes <> '{}'")
    assert described == [("Sunday Herald", {"lean": "-2"})]


def test_an_import_names_the_outlets_that_match_no_article(cli, news, tmp_path):
    path = tmp_path / "outlets.csv"
    path.write_text(
        "name,country\nsunday herald,Norland\nSunday Herold,Norland\nFrom the yearbook,", encoding="utf-8"
    )
    assert (
        "Set 2 outlets.\nNo articles yet, or misspelt: Sunday Herold." in cli("outlets", "import", path).err
    )


def test_a_bad_sheet_changes_nothing(engine, cli, news, tmp_path):
    before, path = query(engine, "TABLE outlets"), tmp_path / "outlets.csv"
    for content, cause in {
        "name,country\nPost,Norland\nPOST,Sylvania": "“Sylvania”, but “Norland” on line 2",
        "name,domain,size\npost.example,,big\nPost,post.example,small": "“small”, but “big” on line 2",
        "name,domain\nPost,post.example\nMail,post.example": "line 3: post.example belongs to Post",
        "name,domain\nPost,post.example\nMail,mail": "line 3: “mail” is not a domain",
        "name,country\n,Norland": "line 2: the row has neither",
        "paper,country\nPost,Norland": "under a column called",
    }.items():
        path.write_text(content, encoding="utf-8")
        assert cause in cli("outlets", "import", path).refusal
    assert query(engine, "TABLE outlets") == before


def test_a_mistake_is_named(engine, cli, news):
    before = outlets(engine)
    for arguments, cause in [
        (["set", "herold.example", "a=b"], "did you mean herald.example"),
        (["merge", "post.example", "sunday"], "did you mean Sunday Herald"),
        (["merge", "post.example"], "--into"),
        (["merge", "(unknown)", "--into", "Post"], "not an outlet's name"),
        (["set", "post.example", "country"], "country=Norland"),
        (["set", "post.example", "articles=3"], "can't be called “articles”"),
        (["set", "post.example", f"a={'b' * 201}"], "longer than 200"),
        (["set", "Sport", "--domain", "sport.post.example"], "filed under post.example"),
    ]:
        assert cause in cli("outlets", *arguments).refusal
    assert outlets(engine) == before


def test_every_correction_can_be_undone(engine, cli, news, tmp_path):
    path = tmp_path / "outlets.csv"
    path.write_text("name,domains,country\nThe Post,post.example evening.example,Sylvania\nMail,,Norland")
    lists = []
    for arguments in (
        ["set", "Sunday Herald", "owner=Voss"],
        ["merge", "Sunday Herald", "herald.example", "--into", "The Herald"],
        ["import", path],
        ["set", "The Herald", "owner="],
        ["merge", "The Herald", "The Post"],
    ):
        lists.append(cli("outlets", "list").out)
        assert cli("outlets", *arguments).status == 0
    assert "correction 5 (merge The Herald into The Post)" in cli("outlets", "undo", 2).refusal
    for before in reversed(lists):
        assert cli("outlets", "undo").status == 0
        assert cli("outlets", "list").out == before
    assert "import outlets.csv" in cli("outlets", "history").out


def test_articles_that_came_under_a_name_keep_it_when_the_merge_that_made_it_is_undone(engine, cli, news):
    for name in ("The Herald", "The Mail"):
        cli("outlets", "merge", "herald.example", "--into", name)
    store(engine, *counted_news("The Herald", [1]))
    cli("outlets", "undo")
    cli("outlets", "undo")
    store(engine, *counted_news("THE MAIL", [1]))
    assert outlets(engine) == {"herald.example": 2} | dict.fromkeys(
        ("Sunday Herald", "post.example", "The Herald", "THE MAIL"), 1
    )
