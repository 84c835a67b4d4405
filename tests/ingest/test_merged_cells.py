"""Workbooks in which one cell stands for several rows."""

import pytest
from openpyxl import Workbook

from spinscope.core.inputs.files import open_input
from spinscope.lists.outlets import read_outlets
from tests.support.archives import read


def merged(path, rows, *ranges):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(path)
    return path


def test_a_merged_cell_holds_for_each_of_its_rows_and_no_other(tmp_path):
    rows = [
        ["March"],
        ["outlet", "text", "date", "side"],
        ["Herald", "Salt", "2024-03-05", "left"],
        [None, "Ferry"],
        ["Courier", "Levy"],
        [None, "Quay"],
    ]
    path = merged(tmp_path / "a.xlsx", rows, "A1:D1", "A3:A4", "C3:C6", "D3:D5")
    assert [(one.outlet, one.text, one.published_at.day, one.fields) for one in read(path)] == [
        ("Herald", "Salt", 5, {"side": "left"}),
        ("Herald", "Ferry", 5, {"side": "left"}),
        ("Courier", "Levy", 5, {"side": "left"}),
        (None, "Quay", 5, {}),
    ]


def test_rows_that_are_merged_whole_are_one_article(tmp_path):
    rows = [["outlet", "text"], [], ["Herald", "Salt"], [], [], ["Courier", "Levy"]]
    path = merged(tmp_path / "a.xlsx", rows, "A1:A2", "B1:B2", "A3:A5", "B3:B5")
    assert [(one.outlet, one.text) for one in read(path)] == [("Herald", "Salt"), ("Courier", "Levy")]


@pytest.mark.parametrize("header", ["text", "Full\ntext"])
def test_a_headers_second_row_is_no_article(tmp_path, header):
    rows = [["id", header, "Coding", None, "Notes"], [None, None, "tone", "frame"], [7, "Salt", "cold"]]
    problem, article = read(merged(tmp_path / "a.xlsx", rows, "A1:A2", "B1:B2", "C1:D1"))
    assert "row 2: this is a second header" in problem and article.text == "Salt"


def test_outlets_share_a_merged_side(tmp_path):
    rows = [["side", "outlet"], ["left", "Herald"], [None, "Courier"], ["right", "Bugle"]]
    with open_input(merged(tmp_path / "a.xlsx", rows, "A2:A3")) as file:
        outlets, _ = read_outlets(file)
    assert [outlet.attributes["side"] for _, outlet in outlets] == ["left", "left", "right"]
