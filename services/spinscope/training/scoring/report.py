"""Scores as tables and a plot."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.table import Table

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect.manifest import is_by_technique
from spinscope.training.corpus import Label
from spinscope.training.scoring.evaluation import Evaluation
from spinscope.training.scoring.measures import Bin, fragment_score, span_score
from spinscope.training.scoring.predictions import Predictions, found_labels

_PERCENT, _RATE, _SHARE, _COUNT = "{:.2f}", "{:.2f} ", "{:.3f}", "{:.0f}"
_MEASURES = {
    "si": ("SI F1 (spans)", _PERCENT),
    "si_precision": ("SI precision", _PERCENT),
    "si_recall": ("SI recall", _PERCENT),
    "tc": ("TC micro-F1 (techniques of given spans)", _PERCENT),
    **{
        f"{task}_{key}": (name, _PERCENT)
        for task in ("si", "tc", "flc")
        for key, name in (
            ("gain", f"{task.upper()} minus the other file's"),
            ("gain_low", "  95% interval, from"),
            ("gain_high", "  95% interval, to"),
        )
    },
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


def make_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """Markdown, which reads well in a terminal and can be pasted into a page."""
    table = Table(title=title, title_justify="left", box=box.MARKDOWN)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def scores_table(title: str, scores: Mapping[str, float]) -> Table:
    rows = []
    for key, value in scores.items():
        measure, _, system = key.partition(":")
        if is_by_technique(measure):
            continue  # `detail_tables` shows those by technique.
        name, form = _MEASURES[measure]
        shown = form.format(100 * value if form == _PERCENT else value).strip()
        rows.append((f"{system}: {name}" if system else name, shown))
    return make_table(title, ("Measure", "Value"), rows)


def detail_tables(evaluation: Evaluation) -> list[Table]:
    gold, (found, given) = evaluation.corpus.labels, evaluation.predictions
    assert found is not None and given is not None
    return [_by_threshold(evaluation), _by_technique(found, given, gold), _confusion(given, gold)]


def _percents(*values: float) -> list[str]:
    return [f"{100 * value:.0f}" for value in values]


def _by_threshold(evaluation: Evaluation) -> Table:
    spans = [span for analysis in evaluation.analyses.values() for span in analysis.spans]
    labels, rows = found_labels(evaluation.analyses), []
    for column, measure in (("span_score", span_score), ("technique_score", fragment_score)):
        for least in (0, 0.4, 0.5, 0.6, 0.7, 0.8):
            kept = [
                label for label, span in zip(labels, spans, strict=True) if getattr(span, column) >= least
            ]
            f1, precision, recall = measure(kept, evaluation.corpus.labels)
            rows.append([f"{column} >= {least}", str(len(kept)), *_percents(precision, recall, f1)])
    title = "By threshold: SI for span_score, FLC for technique_score"
    return make_table(title, ("Filter", "Rows", "Precision", "Recall", "F1"), rows)


def _by_technique(found: Sequence[Label], given: Sequence[Label], gold: Sequence[Label]) -> Table:
    rows, scores = [], Predictions(list(found), list(given)).scores(gold)
    for index, name in enumerate(TECHNIQUE_NAMES):
        ours, theirs = ([each for each in side if each.technique == index] for side in (found, gold))
        flc = fragment_score(ours, theirs)
        rows.append(
            [
                name,
                str(len(theirs)),
                *_percents(scores[f"tc_{name}"]),
                str(len(ours)),
                *_percents(flc.precision, flc.recall, flc.f1),
            ]
        )
    headings = ("Technique", "Gold", "TC F1", "Found", "FLC precision", "FLC recall", "FLC F1")
    return make_table("By technique", headings, rows)


def _confusion(given: Sequence[Label], gold: Sequence[Label]) -> Table:
    ours, theirs = Counter(given), Counter(gold)
    right = ours & theirs
    counts = Counter((label.technique, label.technique) for label in right.elements())
    # Sorted, the leftover labels of one span lie side by side.
    for wanted, said in zip(
        sorted((theirs - right).elements()), sorted((ours - right).elements()), strict=True
    ):
        counts[wanted.technique, said.technique] += 1
    columns = range(len(TECHNIQUE_NAMES))
    rows = [
        [f"{row + 1} {name}", *(str(counts[row, column] or "") for column in columns)]
        for row, name in enumerate(TECHNIQUE_NAMES)
    ]
    return make_table(
        "Given spans: gold by row, predicted by column", ("Gold", *(str(each + 1) for each in columns)), rows
    )


def reliability_plot(curves: Mapping[str, Sequence[Bin]]) -> str:
    """SVG. Bands of fewer than ten spans are left out."""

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
