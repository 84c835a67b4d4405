"""A check's sheets: exported, filled in as people do it, and read back."""

import csv
import io
import random
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support.articles import analysed, article, span, store
from tests.support.entities import insulting, person
from tests.support.postgres import query
from tests.support.web import counted_news, page, texts

ANSWERS = """
    SELECT number, coder, verdict, correction, voice_is_right, target_is_right FROM check_answers
    ORDER BY coder, number
"""
TYPED = [("yes", "yes", "yes"), ("no", "", ""), ("fear", "yes", "no"), ("", "", "")]
SAVED = [
    (1, "ann", "right", None, True, True),
    (2, "ann", "wrong", None, None, None),
    (3, "ann", "other", "fear", True, False),
]


@pytest.fixture(autouse=True)
def in_a_new_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sheet(cli, engine):
    """The rows of ann's CSV, filled in."""
    store(engine, *(insulting(f"a{number}", person("Élodie Marsh"), outlet="Herald") for number in range(4)))
    assert cli("checks", "draw", "--coder", "ann", "--format", "csv").status == 0
    rows = list(csv.DictReader(io.StringIO(Path("check-1-ann.csv").read_text("utf-8-sig"))))
    names = ("technique_answer", "voice_answer", "target_answer")
    return [row | dict(zip(names, typed, strict=True)) for row, typed in zip(rows, TYPED, strict=True)]


def saved(rows, name="filled.csv", *, delimiter=",", above="", encoding="utf-8"):
    with Path(name).open("w", encoding=encoding, newline="") as out:
        out.write(above)
        writer = csv.DictWriter(out, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return name


def fill(path, verdict_of):
    book = load_workbook(path)
    header = [cell.value for cell in book.active[1]]
    for row in book.active.iter_rows(min_row=2):
        cells = dict(zip(header, row, strict=True))
        cells["technique_answer"].value = verdict_of(cells["span"].value)
        cells["voice_answer"].value = True
    book.save(path)


def test_a_comparison_is_drawn_coded_by_two_and_shown_in_two_commands(cli, engine):
    store(engine, *counted_news("Herald", [2] * 20), *counted_news("Post", [1] * 20))
    sides = ("--a-outlet", "Herald", "--b-outlet", "Post")
    assert (
        "check-1-ann.xlsx"
        in cli("checks", "draw", *sides, "--size", 10, "--coder", "ann", "--coder", "Ben").err
    )
    cells = str(list(load_workbook("check-1-ann.xlsx").active.values))
    assert "[[Bad]]" in cells and "Herald" not in cells and "Post" not in cells
    fill("check-1-ann.xlsx", lambda number: "Yes" if number <= 10 else "No")
    fill("check-1-ben.xlsx", lambda number: "Yes" if number <= 12 else "No")

    ran = cli("checks", "import", "check-1-ann.xlsx", "check-1-ben.xlsx")
    assert "Saved 20 answers by Ben" in ran.err
    assert "from 2.0 to 2.0" in ran.out and "18 of 20 passages (Krippendorff's alpha 0.80)" in ran.out
    assert "too little text" not in ran.out
    assert "By their first answers, the coders agreed" in ran.out
    assert "2 coders separately judged them all" in ran.out and "5.5 of 10 passages of Herald" in ran.out
    assert cli("checks", "show", 1).out == ran.out
    assert len(list(csv.DictReader(io.StringIO(cli("checks", "show", 1, "--answers").out)))) == 40
    assert "Ben, ann" in cli("checks", "list").out
    assert "may hold answers" in cli("checks", "export", 1, "--coder", "ann").refusal
    assert "Marked 18 passages" in cli("checks", "mark", 1).err
    assert cli("checks", "remove", 1, stdin="n\n").status == 1
    assert "20 answers by ben" in cli("checks", "remove", 1, "--coder", "ben", "--yes").err
    assert (
        cli("checks", "remove", 1, "--yes").status == 0 and "no check 1" in cli("checks", "show", 1).refusal
    )


def test_a_sheet_gives_the_same_answers_however_it_was_typed_sorted_and_saved(cli, engine, sheet):
    draw = random.Random(1)
    spellings = {
        "yes": ["Y", " Yes. ", "TRUE", "1", "1,0"],
        "no": ["N", "No", "0"],
        "fear": ["Fear ", "FEAR"],
    }
    for delimiter, above, encoding in (
        (",", "", "utf-8"),
        (";", "My answers\n\n", "utf-8-sig"),
        ("\t", "", "utf-16"),
        (";", "", "windows-1252"),
    ):
        rows = [
            {"My notes": "hm"}
            | {
                name.replace("_", " ").title(): draw.choice(
                    spellings.get(cell, [cell]) if "_" in name else [cell]
                )
                for name, cell in reversed(row.items())
            }
            for row in draw.sample(sheet, len(sheet))
        ]
        name = saved(rows, delimiter=delimiter, above=above, encoding=encoding)
        ran = cli("checks", "import", name, "--encoding", encoding)
        assert query(engine, ANSWERS) == SAVED, ran
        query(engine, "DELETE FROM check_answers")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"technique_answer": "maybe"}, "technique_answer is “maybe”"),
        ({"technique_answer": ""}, "technique_answer is empty"),
        ({"voice_answer": ""}, "say whether the voice is right"),
        ({"span": "9"}, "no span 9"),
        ({"span": "1"}, "another row has a different answer by ann"),
        ({"check": "2"}, "no check 2"),
        ({"check": ""}, "'check' must keep the number"),
        ({"context": "From [[another]] database"}, "not the text of span 3"),
    ],
)
def test_an_unclear_row_is_named_and_nothing_is_saved(cli, engine, sheet, change, reason):
    sheet[2] |= change
    refusal = cli("checks", "import", saved(sheet)).refusal
    assert reason in refusal and "filled.csv, line 4" in refusal
    assert query(engine, ANSWERS) == []


def test_a_copy_of_one_coders_sheet_does_not_overwrite_their_answers(cli, engine, sheet):
    assert "has no answers" in cli("checks", "import", "check-1-ann.csv").refusal
    assert [cli("checks", "import", saved(sheet)).status for _ in range(2)] == [0, 0]
    sheet[0] |= {"technique_answer": "no"}
    assert "ann has answered differently" in cli("checks", "import", saved(sheet)).refusal
    assert cli("checks", "import", "filled.csv", "--coder", "ben").status == 0
    assert query(engine, ANSWERS)[:3] == SAVED
    assert cli("checks", "import", "filled.csv", "--replace").status == 0
    assert [row[1:3] for row in query(engine, ANSWERS)[::3]] == [("ann", "wrong"), ("ben", "wrong")]
    sheet[0] |= {"coder": ""}
    assert "whose answers" in cli("checks", "import", saved(sheet)).refusal


def test_a_sheet_that_was_filed_under_the_wrong_coder_is_deleted_and_not_replaced(cli, client, sheet):
    bens = saved([sheet[0] | {"technique_answer": "no"}, *sheet[1:]], "ben.csv")
    cli("checks", "import", bens)
    assert "by mistake, delete them first" in cli("checks", "import", saved(sheet)).refusal
    cli("checks", "remove", 1, "--coder", "ann", "--yes")
    cli("checks", "import", "filled.csv")
    cli("checks", "import", bens, "--coder", "ben")
    assert client.get("/api/checks/1").json()["agreement"]["holds_up"]["agreed"] == 2

    cli("checks", "import", "filled.csv", "--coder", "ben", "--replace")
    check = client.get("/api/checks/1").json()
    assert (check["agreement"]["holds_up"]["agreed"], check["latest_agreement"]["agreed"]) == (2, 3)


def test_answers_that_were_left_empty_can_be_added_later_and_count_as_first_answers(cli, client, sheet):
    without_targets = saved([row | {"target_answer": ""} for row in sheet], "early.csv")
    sheet[1] |= {"voice_answer": "no"}
    for name in (without_targets, saved(sheet)):
        for coder in ("ann", "ben"):
            assert cli("checks", "import", name, "--coder", coder).status == 0
    agreement = client.get("/api/checks/1").json()["agreement"]
    assert [agreement[name]["spans"] for name in ("voice", "target")] == [3, 2]
    assert "ann has answered differently" in cli("checks", "import", without_targets).refusal


def test_a_half_filled_sheet_is_saved_and_tells_nothing_of_anothers_answers(cli, sheet):
    assert cli("checks", "import", saved(sheet), "--coder", "ben").status == 0
    ran = cli("checks", "import", saved(sheet))
    assert ran.out == "" and "Saved 3 answers by ann" in ran.err and "Not finished: ann." in ran.err


def test_on_the_page_a_sheet_goes_out_and_comes_back_and_its_text_is_no_formula(client, engine):
    text = '=HYPERLINK("x") is a disgrace.'
    store(engine, analysed(article("one", text), span(text, '=HYPERLINK("x")')))
    client.post("/api/checks", json={})
    [form, _] = page(client, "/checks/1/coders").cssselect("#sheets form")
    download = client.get(form.action, params={"coder": "Zoë 李"})
    Path("sheet.xlsx").write_bytes(download.content)
    assert "f" not in {cell.data_type for cell in load_workbook("sheet.xlsx").active[2]}
    assert ",\"'=HYPERLINK" in client.get(form.action, params={"format": "csv"}).text

    fill("sheet.xlsx", lambda _: "Loaded language")
    done = client.post("/checks/import", files={"sheets": ("sheet.xlsx", Path("sheet.xlsx").read_bytes())})
    progress = page(client, client.get(done.headers["location"]).headers["location"])
    assert texts(progress, "#progress div div") == ["Zoë 李: 1 of 1"]
    [result] = progress.cssselect("#progress a")
    assert texts(page(client, result.get("href")), "#answer")[0].startswith("1 of 1 passage held up")
    assert query(engine, ANSWERS) == [(1, "Zoë 李", "right", None, True, None)]
    assert client.post("/checks/import", files={"sheets": ("a.png", b"\x89PNG\xff\xfe")}).status_code == 422


def test_a_result_that_rests_on_little_text_says_so(cli, sheet):
    with Path("check-1-ann.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, sheet[0])
        writer.writeheader()
        writer.writerows(sheet)
    cli("checks", "import", "check-1-ann.csv")
    assert "That rests on too little text to rely on." in cli("checks", "show", 1).out
