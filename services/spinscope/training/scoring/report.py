"""Scores as tables and a plot."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.bundle import is_by_technique
from spinscope.training.scoring.evaluation import Evaluation
from spinscope.training.scoring.measures import Bin, fragment_score, of_technique, span_score

_PERCENT, _RATE, _SHARE, _COUNT = ".2%", ".2f", ".3f", ".0f"
_TASKS = ("si", "tc", "flc")
_MEASURES = {
    "si": ("SI F1 (spans)", _PERCENT),
    "si_precision": ("SI precision", _PERCENT),
    "si_recall": ("SI recall", _PERCENT),
    "tc": ("TC micro-F1 (techniques of given spans)", _PERCENT),
    **{f"{task}_gain": (f"{task.upper()} minus the other file's", _PERCENT) for task in _TASKS},
    **{f"{task}_gain_low": ("  95% interval, from", _PERCENT) for task in _TASKS},
    **{f"{task}_gain_high": ("  95% interval, to", _PERCENT) for task in _TASKS},
    "flc": ("FLC F1 (spans with techniques)", _PERCENT),
    "si_without_line_breaks": ("SI F1 with single line breaks as spaces", _PERCENT),
    "own_per_1000": ("Own-voice spans per 1,000 words", _RATE),
    "own_rows_per_1000": ("  counting second techniques too", _RATE),
    "plain_own_per_1000": ("Own-voice spans per 1,000 words of held-out plain news", _RATE),
    "plain_own_rows_per_1000": ("  counting second techniques too", _RATE),
    "ece_given": ("Calibration error of technique_score, given spans", _SHARE),
    "ece_found": ("Calibration error of technique_score, found spans", _SHARE),
    "ece_span": ("Calibration error of span_score", _SHARE),
    "flip_rate": ("Verdicts flipped by swapping a name, %", _PERCENT),
    **{f"flip_rate_{kind}": (f"  {kind}", _PERCENT) for kind in ("nation", "religion", "politics", "person")},
    "flip_rate_unlisted": ("  apart from those: a listed name for one on no list", _PERCENT),
    "flip_pairs": ("  pairs", _COUNT),
    "spans": ("Labelled spans that were scored", _COUNT),
    "own_precision": ("Own voice, precision", _SHARE),
    "own_recall": ("Own voice, recall", _SHARE),
    "speakers": ("Speakers named rightly", _SHARE),
    "people": ("Names of people, F1", _SHARE),
    "organizations": ("Names of organisations, F1", _SHARE),
    "target_precision": ("People as targets, precision", _SHARE),
    "target_recall": ("People as targets, recall", _SHARE),
    "aim_precision": ("Targets of any kind, precision", _SHARE),
    "aim_recall": ("Targets of any kind, recall", _SHARE),
    "aim_groups": ("  of groups alone", _SHARE),
    "stance": ("Stance", _SHARE),
    "events": ("Events, B-cubed F1", _SHARE),
    "events_moved": ("  with times moved by up to 12 hours", _SHARE),
}
_CURVES = {
    "ece_given": ("technique_score, given spans", "#1f6fb2", ""),
    "ece_found": ("technique_score, found spans", "#c2571a", "7 4"),
    "ece_span": ("span_score", "#2e7d46", "2 4"),
}


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """It is Markdown, which reads well in a terminal and can be pasted into a page."""
    table = Table(title=title, title_justify="left", box=box.MARKDOWN)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # A file has no right edge to wrap at.
    Console(markup=False, highlight=False, width=None if sys.stdout.isatty() else 200).print(table)


def print_scores(title: str, scores: Mapping[str, float]) -> None:
    """A key is a measure, perhaps with a colon and a system's name. Scores by technique are left out."""
    rows = []
    for key, value in scores.items():
        measure, _, system = key.partition(":")
        if not is_by_technique(measure):
            name, form = _MEASURES[measure]
            rows.append((f"{system}: {name}" if system else name, format(value, form).removesuffix("%")))
    print_table(title, ("Measure", "Value"), rows)


def print_details(evaluation: Evaluation) -> None:
    title = "By threshold: SI for span_score, FLC for technique_score"
    print_table(title, ("Filter", "Rows", "Precision", "Recall", "F1"), _by_threshold(evaluation))
    headings = ("Technique", "Gold", "TC F1", "Found", "FLC precision", "FLC recall", "FLC F1")
    print_table("By technique", headings, _by_technique(evaluation))
    numbers = map(str, range(1, len(TECHNIQUE_NAMES) + 1))
    print_table("Given spans: gold by row, predicted by column", ("Gold", *numbers), _confusion(evaluation))


def _percents(*values: float) -> list[str]:
    return [f"{100 * value:.0f}" for value in values]


def _by_threshold(evaluation: Evaluation) -> Iterator[list[object]]:
    found = list(zip(evaluation.found, evaluation.spans, strict=True))
    for column, measure in (("span_score", span_score), ("technique_score", fragment_score)):
        for least in (0, 0.4, 0.5, 0.6, 0.7, 0.8):
            kept = [label for label, span in found if getattr(span, column) >= least]
            f1, precision, recall = measure(kept, evaluation.corpus.labels)
            yield [f"{column} >= {least}", len(kept), *_percents(precision, recall, f1)]


def _by_technique(evaluation: Evaluation) -> Iterator[list[object]]:
    scores = evaluation.predictions.scores(evaluation.corpus.labels)
    for index, name in enumerate(TECHNIQUE_NAMES):
        found, gold = of_technique(evaluation.found, index), of_technique(evaluation.corpus.labels, index)
        f1, precision, recall = fragment_score(found, gold)
        yield [
            name,
            len(gold),
            *_percents(scores[f"tc_{name}"]),
            len(found),
            *_percents(precision, recall, f1),
        ]


def _confusion(evaluation: Evaluation) -> Iterator[list[object]]:
    given, gold = Counter(evaluation.given), Counter(evaluation.corpus.labels)
    counts = Counter((label.technique, label.technique) for label in (given & gold).elements())
    # Once they are sorted, the missed and the wrong labels of one span are at the same place.
    missed, wrong = sorted((gold - given).elements()), sorted((given - gold).elements())
    counts.update((wanted.technique, said.technique) for wanted, said in zip(missed, wrong, strict=True))
    for row, name in enumerate(TECHNIQUE_NAMES):
        yield [f"{row + 1} {name}", *(counts[row, column] or "" for column in range(len(TECHNIQUE_NAMES)))]


def reliability_plot(curves: Mapping[str, Sequence[Bin]]) -> str:
    """The plot as SVG. Bands of fewer than ten spans are left out."""

    def x(value: float) -> str:
        return f"{56 + 360 * value:.0f}"

    def y(value: float) -> str:
        return f"{376 - 360 * value:.0f}"

    parts = ['<rect width="440" height="424" fill="#fff"/>']
    for tick in (step / 5 for step in range(6)):
        parts += [
            f'<path d="M{x(tick)} {y(0)}V{y(1)}M{x(0)} {y(tick)}H{x(1)}" stroke="#e4e4e4"/>',
            f'<text x="{x(tick)}" y="394" text-anchor="middle">{tick:g}</text>',
            f'<text x="48" y="{y(tick - 0.01)}" text-anchor="end">{tick:g}</text>',
        ]
    parts += [
        f'<path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke="#999"/>',
        f'<text x="{x(0.5)}" y="415" text-anchor="middle">Score</text>',
        f'<text transform="translate(16 {y(0.5)}) rotate(-90)" '
        'text-anchor="middle">Share that was right</text>',
    ]
    for line, (key, bins) in enumerate(curves.items()):
        name, colour, dashes = _CURVES[key]
        stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes or "none"}"'
        points = [(x(each.score), y(each.right)) for each in bins if each.size >= 10]
        parts += [f'<circle cx="{across}" cy="{up}" r="3.5" fill="{colour}"/>' for across, up in points]
        parts += [
            f'<polyline points="{" ".join(map(",".join, points))}" {stroke}/>',
            f'<path d="M68 {34 + 20 * line}h28" {stroke}/><text x="104" y="{38 + 20 * line}">{name}</text>',
        ]
    size = 'width="440" height="424" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])
