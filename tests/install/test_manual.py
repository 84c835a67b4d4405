"""The manual's links lead somewhere, its reference is current, and its examples give what it shows."""

import re
import runpy
import shlex
import shutil
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer
from openpyxl import load_workbook

from spinscope.cli.main import build_app
from spinscope.core.techniques import TECHNIQUES

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_in_the_manual_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    paths = re.findall(
        r"`((?:benchmarks|deploy|docs|migrations|services|shared|tests)/[\w./]+)`", prose(page)
    )
    assert broken + [path for path in paths if not (ROOT / path).exists()] == []


def test_the_commands_flags_and_modules_that_the_manual_shows_exist():
    app = typer.main.get_command(build_app())
    manual = "\n".join(page.read_text() for page in PAGES)
    lines = re.findall(r"(`|^\$ |^)spinscope ([a-z][^`\n]*)", manual, re.MULTILINE)
    unknown = []
    # A line of prose may begin with the product's name too.
    for is_code, line in lines:
        command, words = app, line.split()
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        if getattr(command, "commands", None) and words and re.fullmatch("[a-z]+", words[0]) and is_code:
            unknown.append(line)
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        unknown += [line for word in words if re.fullmatch("--[a-z-]+", word) and word not in flags]
    modules = re.findall(r"(?:python -m |`)((?:benchmarks|tests)\.[\w.]+)", manual)
    assert lines and modules and unknown + [name for name in modules if not find_spec(name)] == []


@pytest.mark.parametrize("name", ["quickstart", "desk", "checking", "web", "names", "monitoring"])
def test_the_labels_that_the_manual_names_are_on_the_pages(name):
    web = ROOT / "services/spinscope/web"
    source = "".join(file.read_text() for file in (*web.rglob("*.html"), *web.glob("*.py")))
    labels = re.findall(r"\*\*(.*?)\*\*", " ".join(prose(ROOT / f"docs/{name}.md").split()))
    assert labels and [label for label in labels if label not in source] == []


def test_the_reference_is_current(engine):
    pages = runpy.run_path(ROOT / "docs/reference/generate.py")["pages"](engine)
    written = {page.name: page.read_text() for page in (ROOT / "docs/reference").glob("*.md")}
    assert written == pages, "run: python docs/reference/generate.py"


def test_concepts_defines_each_technique():
    page = (ROOT / "docs/concepts.md").read_text()
    assert [each for each in TECHNIQUES if f"| `{each.name}` | {each.description} |" not in page] == []


def examples(page):
    """Each prompt, what is typed at it, and the output that the page shows."""
    for block in re.findall(r"```(?:console|pycon)\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
        yield from re.findall(r"^(\$|>>>) (.*)\n((?:(?!\$ |>>> ).*\n)*)", block, re.MULTILINE)


def assert_shows(shown, printed):
    """A page may wrap the lines, and leave words out at an ellipsis."""
    parts = (re.escape(" ".join(part.split())) for part in shown.split("…"))
    assert re.search(".*".join(parts), " ".join(printed.split())), printed


def test_the_readmes_example_is_real_output(bare_cli, shipped_model):
    [(_, typed, shown)] = examples("README.md")
    _, words, _, _, *arguments = shlex.split(typed)
    assert shown.count("«") == 2
    assert_shows(shown, bare_cli(*arguments, stdin=words).out)


def fill_in(path):
    book = load_workbook(path)
    header = [cell.value for cell in book.active[1]]
    for row in book.active.iter_rows(min_row=2):
        cells = dict(zip(header, row, strict=True))
        cells["technique_answer"].value = "yes" if cells["span"].value % 6 else "no"
        cells["voice_answer"].value = "yes"
    assert any("¶" in cell.value for cell in book.active["ABCDEFGHIJ"[header.index("context")]])
    book.save(path)


def test_the_study_runs_as_written(cli, shipped_model, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPINSCOPE_THREADS", "1")
    shutil.copy(ROOT / "docs/study.csv", tmp_path)
    steps, names = list(examples("docs/study.md")), {}
    assert len(steps) <= 12
    for prompt, typed, shown in steps:
        if prompt == ">>>":
            exec(compile(typed, "study.md", "single"), names)
            printed = capsys.readouterr().out
        else:
            ran = cli(*shlex.split(typed)[1:])
            assert ran.status == 0, ran
            printed = ran.err + ran.out
        assert_shows(shown, printed)
        if "checks draw" in typed:
            for sheet in tmp_path.glob("check-*.xlsx"):
                fill_in(sheet)
    assert "Methods. We used" in printed
    assert ">right<" in (tmp_path / "rates.svg").read_text()
    header, *rows = load_workbook(tmp_path / "spans.xlsx").active.values
    spans = [dict(zip(header, row, strict=True)) for row in rows]
    own = Counter(span["Side"] for span in spans if span["in_rate"] and span["voice"] == "own")
    assert own == dict(zip(names["table"].Side, names["table"].own_spans, strict=True))


def test_the_python_examples_run(cli, shipped_model, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPINSCOPE_THREADS", "1")
    shutil.copy(ROOT / "docs/study.csv", tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/export.md").read_text(), re.DOTALL):
        exec(example, names)
    assert "greedy clowns" in capsys.readouterr().out
    assert "vile, disgusting lie" in set(names["spans"].text)
    assert len(names["frames"].articles(collection="borders")) == len(names["articles"]) == 24
