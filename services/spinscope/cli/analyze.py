"""`analyze`, which shows the spans of articles and stores nothing."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from spinscope.cli.ingest import ColumnFlags, Encoding, headers_of
from spinscope.cli.options import ListedFlags, ModelFlags, command
from spinscope.core.analysis import ENGLISH, Analysis
from spinscope.core.errors import UserError
from spinscope.core.terminal import plural, say
from spinscope.core.text import Range
from spinscope.crawler.settings import CrawlerSettings

if TYPE_CHECKING:
    from spinscope.ingest.records import ReadOptions

_INPUTS_PER_THREAD = 16


class _Input(NamedTuple):
    source: str
    title: str | None
    text: str
    quotations: Sequence[Range] = ()
    source_id: str | None = None


def _fetch(url: str, crawler: CrawlerSettings, report: Callable[[str], None]) -> Iterator[_Input]:
    from spinscope.crawler.story import fetch_article

    try:
        page = fetch_article(url, crawler)
    except UserError as error:
        report(f"{url}: {error}")
    else:
        yield _Input(url, page.title, page.text, page.quotations)


def _read(source: str, options: "ReadOptions", report: Callable[[str], None]) -> Iterator[_Input]:
    from spinscope.core.inputs.files import STANDARD_INPUT, Problem
    from spinscope.ingest.files import read_paths
    from spinscope.ingest.records import Record

    is_empty = True
    for item in read_paths([Path(source)], options):
        is_empty &= not isinstance(item, Record | Problem)
        if isinstance(item, Record):
            name = source if item.place in (str(Path(source)), STANDARD_INPUT) else item.place
            article = item.article
            yield _Input(name, article.title, article.text, article.quotations, article.source_id)
        elif isinstance(item, Problem):
            report(str(item))
    if is_empty:
        report(f"{source}: no articles were found")


def _print_json(source: _Input, analysis: Analysis) -> None:
    given = {"source_id": source.source_id} if source.source_id else {}
    record = {"source": source.source, **given, "title": source.title, **asdict(analysis)}
    print(json.dumps(record), flush=True)


def _print_text(source: _Input, analysis: Analysis) -> None:
    from rich.console import Console

    from spinscope.cli.highlight import print_highlighted

    summary = f"{plural(len(analysis.spans), 'span')} in {plural(analysis.words, 'word')}"
    if analysis.language != ENGLISH:
        summary = f"not analysed: its language is {analysis.language}, and the models know English only"
    if not analysis.words:
        summary = "no words to analyse"
    print_highlighted(Console(), analysis.text, analysis.spans, f"{source.source}: {summary}")


def register(app: typer.Typer) -> None:
    @command(
        app,
        "spinscope analyze article.txt",
        "spinscope analyze https://news.example/story page.html --format jsonl",
        "cat speech.txt | spinscope analyze -",
    )
    def analyze(
        inputs: Annotated[
            list[str], typer.Argument(metavar="INPUT...", help="URLs, files that `ingest` reads, or -.")
        ],
        settings: ModelFlags,
        crawler: Annotated[CrawlerSettings, ListedFlags("allow_hosts")],
        format: Annotated[
            Literal["text", "jsonl"], typer.Option(case_sensitive=False, help="Highlighted text, or JSON.")
        ] = "text",
        column: ColumnFlags = None,
        encoding: Encoding = None,
    ) -> None:
        """Show the techniques in some articles. Nothing is stored."""
        from spinscope.detect import Detector
        from spinscope.ingest.records import ReadOptions

        # No date is shown, so one that can be read in two ways is no reason to refuse a row.
        options = ReadOptions(
            crawler.max_bytes, encoding=encoding, order="dmy", headers=headers_of(column), as_is=True
        )
        problems: list[str] = []

        def report(problem: str) -> None:
            problems.append(problem)
            say(" ".join(f"spinscope: {problem}".split()))

        articles: Iterator[_Input] = chain.from_iterable(
            _fetch(source, crawler, report)
            if source.lower().startswith(("http://", "https://"))
            else _read(source, options, report)
            for source in inputs
        )
        # One article is read before the model is loaded, so that a mistyped name is reported at once.
        if first := next(articles, None):
            detector, articles = Detector.from_settings(settings), chain([first], articles)
            while batch := list(islice(articles, _INPUTS_PER_THREAD * detector.threads)):
                analyses = detector.analyze(
                    [each.text for each in batch], [each.quotations for each in batch]
                )
                for each, analysis in zip(batch, analyses, strict=True):
                    (_print_json if format == "jsonl" else _print_text)(each, analysis)
        if problems:
            raise typer.Exit(1)
