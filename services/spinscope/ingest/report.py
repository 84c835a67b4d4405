"""What `ingest` tells its user: an account of every record, and a dry run's preview."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from unicodedata import normalize

from spinscope.core.article import Article
from spinscope.core.errors import UserError
from spinscope.core.inputs.files import FileProblem, Problem
from spinscope.core.secrets import hide_secrets
from spinscope.core.terminal import plural
from spinscope.ingest.records import ColumnLayout, Item, PassedOver, Record

# A column of unreadable dates would otherwise hide the refusals.
MAX_NOTES = 20
_EXAMPLES = 5
_OUTLETS_SHOWN = 20
_HEADLINE_CHARS = 60
_PLAIN_MARKS = str.maketrans("‘’\u2010–—", "''---")


@dataclass
class IngestTotals:
    say: Callable[[str], None]
    articles: int = 0
    undated: int = 0
    bad_records: int = 0
    bad_files: int = 0
    notes: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)

    def counted(self, items: Iterable[Item]) -> Iterator[Item]:
        """Passes the items on, and says a line for each problem and for the first notes."""
        for item in items:
            match item:
                case Record(place, article, note):
                    self.articles += 1
                    self.undated += article.published_at is None
                    self.notes += note is not None
                    if note and self.notes <= MAX_NOTES:
                        self.say(hide_secrets(f"{place}: {note}"))
                case Problem():
                    self.bad_files += isinstance(item, FileProblem)
                    self.bad_records += not isinstance(item, FileProblem)
                    self.say(hide_secrets(str(item)))
                case PassedOver(reason):
                    self.passed_over[reason] += 1
            yield item

    def sum_up(self, advice: str | None) -> None:
        """`advice` is what to do now that the articles are queued, and None after a dry run."""
        if self.notes > MAX_NOTES:
            self.say(f"There are {self.notes - MAX_NOTES:,} more such notes.")
        for reason, count in self.passed_over.most_common():
            self.say(f"Passed over {count:,}: {reason}.")
        if not (self.articles or self.bad_records or self.bad_files):
            raise UserError("no articles were found")
        if self.undated and advice:
            self.say(f"Without a date: {self.undated:,}. These count over all time, and in no period.")
        queued, skipped = ("Queued", "Skipped") if advice else ("Would queue", "Would skip")
        sentences = [
            f"{queued} {plural(self.articles, 'article')}.",
            f"{skipped} {plural(self.bad_records, 'bad record')}." if self.bad_records else None,
            f"{plural(self.bad_files, 'file')} could not be read, or only in part."
            if self.bad_files
            else None,
            advice if self.articles else None,
        ]
        self.say(" ".join(filter(None, sentences)))


@dataclass
class _Preview:
    """The preview of one table or download, or of a run of files that hold one article each."""

    layout: ColumnLayout
    files: int = 1
    examples: list[Article] = field(default_factory=list)
    outlets: Counter[str | None] = field(default_factory=Counter)
    first_spellings: dict[str, str | None] = field(default_factory=dict)
    days: Counter[date | None] = field(default_factory=Counter)
    opinion: int = 0

    def add(self, article: Article) -> None:
        # These spellings become one outlet by the database's `outlet_key`, which a dry run can't call.
        key = normalize("NFKC", article.outlet or "").translate(_PLAIN_MARKS).lower()
        self.outlets[self.first_spellings.setdefault(key, article.outlet)] += 1
        self.days[article.published_at and article.published_at.date()] += 1
        self.opinion += bool(article.is_opinion)
        if len(self.examples) < _EXAMPLES:
            self.examples.append(article)

    def lines(self) -> Iterator[str]:
        layout, others = self.layout, f" and {self.files - 1:,} more" if self.files > 1 else ""
        opinion = f", {self.opinion:,} marked as opinion" if self.opinion else ""
        yield f"{layout.place}{others}: {layout.format}, {plural(self.outlets.total(), 'article')}{opinion}"
        columns = (key if key == name else f"{key} from {name}" for key, name in layout.columns.items())
        rows = {
            "Columns": ", ".join(columns),
            "Kept": ", ".join(layout.kept)[:300],
            "Outlets": self._outlets(),
            "Dates": self._dates(),
        }
        yield from (f"  {label:9} {value}" for label, value in rows.items() if value)
        for number, article in enumerate(self.examples):
            yield f"  {'' if number else 'First':9} {_example(article)}"

    def _outlets(self) -> str:
        shown = [f"{name or 'none'} ({count:,})" for name, count in self.outlets.most_common(_OUTLETS_SHOWN)]
        more = len(self.outlets) - len(shown)
        advice = "; --outlet names one" if None in self.outlets else ""
        return ", ".join(shown) + (f" and {more:,} more" if more else "") + advice

    def _dates(self) -> str:
        days = [day for day in self.days if day]
        parts = [" to ".join(map(str, sorted({min(days), max(days)}))) + " (UTC)"] if days else []
        if undated := self.days[None]:
            parts.append(f"{undated:,} without, which would count in no period")
        return "; ".join(parts)


def preview(items: Iterable[Item]) -> Iterator[str]:
    current: _Preview | None = None
    for item in items:
        if isinstance(item, Record):
            assert current, "a layout comes before its articles"
            current.add(item.article)
        elif not isinstance(item, ColumnLayout):
            continue
        elif current and not item.columns and current.layout == replace(item, place=current.layout.place):
            current.files += 1
        else:
            yield from current.lines() if current else ()
            current = _Preview(item)
    yield from current.lines() if current else ()


def _example(article: Article) -> str:
    when = f"{article.published_at:%Y-%m-%d %H:%M}" if article.published_at else "no date"
    opening = " ".join((article.title or article.text[: 2 * _HEADLINE_CHARS]).split())
    opening = opening if len(opening) <= _HEADLINE_CHARS else f"{opening[: _HEADLINE_CHARS - 1]}…"
    words = plural(len(article.text.split()), "word")
    return f"{when:16}  {article.outlet or 'no outlet'}  {opening} ({words})"
