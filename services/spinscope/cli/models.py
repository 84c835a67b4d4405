"""`train`, `evaluate`, `predict` and `bench`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer

from spinscope.cli.options import ListedFlags, ModelFlags, command
from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.detect.neural.devices import require_extra, resolve_device, usable_threads

Task = Literal["si", "flc", "tc"]
HardwareFlags = Annotated[Settings, ListedFlags("cache", "device", "threads")]
EngineOption = Annotated[str | None, typer.Option(help="int8, fp32 or torch. Unset: the device's default.")]

# `bench` reads the demo's articles this many times, to get a steady figure.
_SAMPLE_REPEATS = 3


def register(app: typer.Typer) -> None:
    command(
        app,
        "spinscope train --start-from accurate --data my-labels --output my-bundle",
        "spinscope train papers --data ptc --output my-papers --score-on dev",
        "spinscope train accurate --data data --news news.jsonl.gz --output rebuilt",
    )(train)
    command(
        app,
        "spinscope evaluate --data ptc --plain wikinews.jsonl.gz",
        "spinscope evaluate --context data --events data/events/allsides.jsonl.gz",
        "spinscope evaluate --data ptc --predictions dev-tc.tsv --task tc",
    )(evaluate)
    command(
        app,
        "spinscope predict ptc/dev-articles --task flc > dev.tsv",
        "spinscope predict ptc/dev-articles --task tc --spans ptc/dev-task-flc-tc.labels",
    )(predict)
    examples = "spinscope bench", "spinscope bench --data ptc --threads 1", "spinscope bench --device cuda"
    command(app, *examples)(bench)


def train(
    settings: HardwareFlags,
    data: Annotated[
        Path,
        typer.Option(
            help="A folder of labelled articles in PTC's format. For the recipes accurate and fast, a "
            "folder with ptc/ and their other sets."
        ),
    ],
    output: Annotated[Path, typer.Option(help="The new bundle's folder.")],
    recipe: Annotated[
        str | None, typer.Argument(help="A recipe's name, a TOML file, or a bundle's folder or manifest.")
    ] = None,
    start_from: Annotated[str | None, typer.Option(help="A bundle to train further.")] = None,
    techniques_only: Annotated[
        bool,
        typer.Option("--techniques-only", help="Keep the spans that it finds: only some are labelled."),
    ] = False,
    news: Annotated[
        Path | None,
        typer.Option(help="JSON Lines of unlabelled news, for the recipes accurate and fast."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Unset: the recipe's.")] = None,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change the recipe.")
    ] = None,
    score_on: Annotated[
        str | None, typer.Option(metavar="SPLIT", help="Also score this split of the data, such as dev.")
    ] = None,
    work: Annotated[
        Path | None, typer.Option(help="Where steps are kept for resuming. Unset: OUTPUT.work.")
    ] = None,
    part: Annotated[
        str | None, typer.Option(help="Of a papers' recipe, train only this tagger, or `classifier`.")
    ] = None,
) -> None:
    """Train a bundle or a baseline. The same command resumes a run that was stopped."""
    require_extra("train", "train", "torch", "sklearn")
    import torch

    from spinscope.detect.format1.bundle import Recipe
    from spinscope.training.job import TrainingJob
    from spinscope.training.loop import Workspace
    from spinscope.training.recipe import (
        OnePassRecipe,
        TfidfRecipe,
        further_recipe,
        load_recipe,
        recipe_names,
    )

    if bool(recipe) == bool(start_from):
        names = ", ".join(recipe_names())
        raise UserError(f"name a recipe ({names}) or a bundle to --start-from, but not both")
    if techniques_only and not start_from:
        raise UserError("--techniques-only needs a bundle to --start-from")
    changes = [*(changes or []), *([] if seed is None else [f"seed={seed}"])]
    chosen = load_recipe(recipe, changes) if recipe else None
    if part and not isinstance(chosen, Recipe):
        raise UserError("--part is for the papers' recipes, which train each tagger apart")
    if news and not isinstance(chosen, OnePassRecipe):
        raise UserError("only the recipes accurate and fast learn from --news")
    folder = work or Path(f"{output.resolve()}.work")
    workspace = Workspace(folder, resolve_device(settings.device), settings.threads or usable_threads())
    torch.set_num_threads(workspace.threads)
    job = TrainingJob(data, score_on, output, workspace, settings.cache)
    match chosen:
        case OnePassRecipe():
            job.one_pass(chosen, news)
        case Recipe():
            job.papers(chosen, part)
        case TfidfRecipe():
            job.tfidf(chosen)
        case None:
            job.further(start_from or "", further_recipe(changes), techniques_only=techniques_only)


def evaluate(
    settings: ModelFlags,
    data: Annotated[Path | None, typer.Option(help="A folder of labelled articles in PTC's format.")] = None,
    context: Annotated[
        Path | None, typer.Option(help="A folder with attribution/, names/ and targets/, to score those.")
    ] = None,
    events: Annotated[Path | None, typer.Option(help="JSON Lines of articles labelled by event.")] = None,
    split: Annotated[str, typer.Option(help="Which of its splits to score.")] = "dev",
    plain: Annotated[
        Path | None, typer.Option(help="JSON Lines of plain reporting; its held-out half is read.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Skip the line-break and name-swap checks.")] = False,
    members: Annotated[
        bool, typer.Option("--members", help="Score each tagger of a format 1 bundle alone too.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Add tables by threshold and technique.")
    ] = False,
    plot: Annotated[Path | None, typer.Option(help="Write the reliability plot here, as SVG.")] = None,
    record: Annotated[bool, typer.Option("--record", help="Write the scores into the manifest.")] = False,
    engine: EngineOption = None,
    predictions: Annotated[Path | None, typer.Option(help="Score this file, and run no model.")] = None,
    task: Annotated[Task | None, typer.Option(case_sensitive=False, help="What that file answers.")] = None,
    against: Annotated[Path | None, typer.Option(help="Another file to compare it with.")] = None,
    format: Annotated[Literal["table", "json"], typer.Option(case_sensitive=False)] = "table",
) -> None:
    """Score a bundle, or a file of predictions, on labelled articles."""
    from spinscope.detect import Detector
    from spinscope.detect.bundle import open_bundle, record_scores
    from spinscope.store.events.evaluation import score_events
    from spinscope.training.corpus import ContextData, read_corpus, read_plain_news
    from spinscope.training.scoring import report
    from spinscope.training.scoring.context import context_scores
    from spinscope.training.scoring.evaluation import Evaluation, decide_rates
    from spinscope.training.scoring.measures import score_file

    def show(title: str, scores: Mapping[str, float]) -> None:
        if format == "json":
            print(json.dumps(scores))
        else:
            report.print_scores(title, scores)

    if bool(predictions) != bool(task) or (against and not task):
        raise UserError("--predictions and --task go together, and --against needs both")
    if not data and (predictions or plain or members or details or plot or not (context or events)):
        raise UserError("give the labelled articles with --data; only --context and --events do without")
    if record and (predictions or not (data or context)):
        raise UserError("--record is for a bundle's scores, and --predictions or --events alone runs none")
    corpus = read_corpus(data, split) if data else None
    if corpus and predictions and task:
        show(predictions.name, score_file(corpus, predictions, task, against))
        return
    scores = {}
    if events:
        grouping = score_events(events)
        scores = {"events": grouping.f1, "events_moved": grouping.moved_f1}
    if not (corpus or context):
        show("Events", scores)
        return
    plain_texts = read_plain_news(plain) if plain else []
    bundle = open_bundle(settings.model)
    if record and corpus and corpus.describe() in bundle.manifest.trained_on.values():
        raise UserError(
            f"{bundle.name} learnt from these articles, so its scores on them can't decide which "
            "techniques have a rate; give --record other articles"
        )
    detector = Detector.from_settings(settings, engine=engine)
    evaluation = Evaluation(detector, corpus) if corpus else None
    if evaluation:
        scores = evaluation.scores(plain_texts, quick=quick, members=members) | scores
    if context:
        scores |= context_scores(detector, ContextData(context))
    show(detector.model + (f" on {len(corpus.texts)} articles" if corpus else ""), scores)
    if evaluation and details and format == "table":
        report.print_details(evaluation)
    if evaluation and plot:
        plot.write_text(report.reliability_plot(evaluation.reliability()), encoding="utf-8")
    heading = f"{split} {detector.engine.name}"
    if record and corpus:
        decide_rates(bundle, heading, scores, corpus)
    elif record:
        record_scores(bundle, heading, scores)


def predict(
    settings: ModelFlags,
    articles: Annotated[
        Path, typer.Argument(metavar="ARTICLES_DIR", help="Files named like article123.txt.")
    ],
    task: Annotated[
        Task, typer.Option(case_sensitive=False, help="Spans, spans with techniques, or techniques.")
    ],
    spans: Annotated[
        Path | None, typer.Option(help="For tc: a label file, whose labels are ignored.")
    ] = None,
    engine: EngineOption = None,
) -> None:
    """Print predictions in the tab-separated format of SemEval-2020 Task 11."""
    from spinscope.detect import Detector
    from spinscope.training.corpus import Corpus, Label, read_articles, read_labels
    from spinscope.training.scoring.evaluation import Evaluation
    from spinscope.training.scoring.measures import merge_overlapping, without_techniques

    if (task == "tc") != bool(spans):
        raise UserError("--task tc needs --spans, and the other tasks find their own")
    texts = read_articles(articles)
    corpus = Corpus(texts, read_labels(spans, texts, techniques=False) if spans else [])
    evaluation = Evaluation(Detector.from_settings(settings, engine=engine), corpus)
    labels = evaluation.given if task == "tc" else evaluation.found
    if task == "si":
        merged = merge_overlapping(without_techniques(labels))
        labels = sorted(Label(id, *span) for (id, _), own in merged.items() for span in own)
    for label in labels:
        print(label.line(), end="")


def bench(
    settings: HardwareFlags,
    data: Annotated[
        Path | None,
        typer.Option(help="A folder in PTC's format, or JSON Lines of news. Unset: the demo's articles."),
    ] = None,
    articles: Annotated[int, typer.Option(min=1, help="The most articles to read.")] = 75,
    bundles: Annotated[
        list[str] | None, typer.Option("--bundle", help="A bundle to time. Unset: all that are shipped.")
    ] = None,
    stock: Annotated[bool, typer.Option(help="Time the first bundle in stock ONNX Runtime too.")] = True,
    recipe_batches: Annotated[
        int,
        typer.Option(min=0, help="Time this many of the recipe's equal batches and scale; 0 runs all."),
    ] = 3,
) -> None:
    """Time the bundles beside the span paper's recipe. On a GPU, also check them against the CPU."""
    require_extra("train", "bench", "torch", "transformers")
    from spinscope.detect.bundle import bundle_names
    from spinscope.sample import sample_articles
    from spinscope.training.bench import Bench
    from spinscope.training.corpus import Corpus, read_articles, read_corpus, read_news

    if data is None or data.is_file():
        texts = read_news(data) if data else [each.text for each in sample_articles()] * _SAMPLE_REPEATS
        corpus = Corpus({str(number): text for number, text in enumerate(texts)}, [])
    elif any(data.glob("article*.txt")):
        corpus = Corpus(read_articles(data), [])
    else:
        corpus = read_corpus(data, "dev")
    corpus = corpus.subset(list(corpus.texts)[:articles])
    timer = Bench(
        corpus, resolve_device(settings.device), settings.threads or usable_threads(), settings.cache
    )
    timer.compare(bundles or bundle_names(), stock, recipe_batches)
