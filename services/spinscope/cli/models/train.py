"""`train`."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spinscope.cli.models.evaluate import print_tables
from spinscope.cli.options import Shown, command
from spinscope.core.errors import UserError
from spinscope.core.settings import Settings
from spinscope.core.terminal import plural, say
from spinscope.detect.neural.devices import require_extra, resolve_device

if TYPE_CHECKING:
    from spinscope.training.corpus import Corpus
    from spinscope.training.scoring.predictions import Predictions

_FEW_SPANS = 200


def register(app: typer.Typer) -> None:
    @command(
        app,
        "spinscope train papers --data ptc --output my-papers --score-on dev",
        "spinscope train --start-from accurate --data my-labels --output my-bundle",
        "spinscope train focal --set encoder=FacebookAI/roberta-base --data ptc --output trial",
    )
    def train(
        settings: Annotated[Settings, Shown("cache", "device", "threads")],
        data: Annotated[Path, typer.Option(help="A folder of labelled articles in PTC's format.")],
        output: Annotated[Path, typer.Option(help="The new bundle's folder.")],
        recipe: Annotated[
            str | None, typer.Argument(help="A recipe's name, a TOML file, or a bundle's folder or manifest.")
        ] = None,
        start_from: Annotated[str | None, typer.Option(help="A bundle to train further.")] = None,
        techniques_only: Annotated[
            bool,
            typer.Option("--techniques-only", help="Keep its taggers: the labels don't cover every span."),
        ] = False,
        plain: Annotated[Path | None, typer.Option(help="JSON Lines of plain reporting.")] = None,
        news: Annotated[Path | None, typer.Option(help="JSON Lines of unlabelled news.")] = None,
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
        part: Annotated[str | None, typer.Option(help="Train only this tagger, or `classifier`.")] = None,
        folds: Annotated[
            int | None, typer.Option(min=2, help="Write no bundle: score the recipe out of fold.")
        ] = None,
    ) -> None:
        """Train a bundle or a baseline. The same command resumes a run that was stopped."""
        require_extra("train", "train", "torch", "sklearn")
        import torch

        from spinscope.detect.bundle import open_bundle
        from spinscope.detect.context.manifest import ContextRecipe
        from spinscope.detect.neural.cpu import usable_threads
        from spinscope.detect.recipe import Recipe
        from spinscope.detect.text.spacy_names import SpacyRecogniser
        from spinscope.training import recipe_files
        from spinscope.training.context.data import ContextData
        from spinscope.training.context.run import train_context
        from spinscope.training.corpus import read_corpus
        from spinscope.training.folds import predict_out_of_fold
        from spinscope.training.news import read_news, read_plain_news
        from spinscope.training.run import Materials, Run, has_bundle
        from spinscope.training.tfidf import TfidfRecipe, run_tfidf

        changes = [*(changes or []), *([] if seed is None else [f"seed={seed}"])]
        if bool(recipe) == bool(start_from):
            names = ", ".join(recipe_files.recipe_names())
            raise UserError(f"name a recipe ({names}) or a bundle to --start-from, but not both")
        if techniques_only and not start_from:
            raise UserError("--techniques-only needs a bundle to --start-from")
        start = open_bundle(start_from) if start_from else None
        if start and start.folder.resolve() == output.resolve():
            raise UserError("--output is the bundle to start from; name another folder")
        threads = settings.threads or usable_threads()
        torch.set_num_threads(threads)
        work = work or Path(f"{output.resolve()}.work")
        if start:
            options = {"techniques_only": techniques_only, "has_plain": bool(plain)}
            chosen = recipe_files.continuation(start, output.resolve().name, changes, **options)
        else:
            chosen = recipe_files.load_recipe(recipe or "", changes)
        if folds and (start or part or score_on or not isinstance(chosen, Recipe)):
            raise UserError("--folds takes a bundle's recipe, without --start-from, --part or --score-on")
        if isinstance(chosen, ContextRecipe):
            train_context(chosen, ContextData(data), settings, work, output)
            say(f"Wrote the context model to {output}. You may delete {work}.")
            return
        corpus, test = (
            read_corpus(data, "train"),
            read_corpus(data, score_on, exact=True) if score_on else None,
        )
        output.mkdir(parents=True, exist_ok=True)
        if isinstance(chosen, TfidfRecipe):
            learnt, asked = (corpus, test) if test else corpus.split(0.1)
            results = dict(run_tfidf(chosen, learnt, asked, SpacyRecogniser(settings.cache)))
            _report(score_on or "held-out", results, asked, output)
            return
        plain_news, unlabelled = read_plain_news(plain) if plain else None, read_news(news) if news else []
        device = resolve_device(settings.device)
        materials = Materials(corpus, plain_news, unlabelled, work, settings.cache, device, threads)
        if folds:
            _report("out-of-fold", {"": predict_out_of_fold(chosen, materials, folds)}, corpus, output)
            return
        run = Run(chosen, materials, start)
        if part:
            run.train_part(part)
            say(f"Trained {part}. Run the command without --part to finish.")
            return
        system, thresholds = run.train()
        scores = run.held_out_scores(system, thresholds)
        _print_scores("Articles held out from training", scores | run.starting_scores())
        if scores["spans"] < _FEW_SPANS:
            say(f"With {plural(int(scores['spans']), 'span')} to score, a gain can't be told from chance.")
        if test:
            _report(score_on or "", {"": system.predict(test, thresholds)}, test, output)
        if has_bundle(chosen):
            run.write(system, thresholds, output)
        if has_bundle(chosen) and chosen.classifier:
            say(f"Use it with SPINSCOPE_MODEL={output}. You may delete {work}.")


def _report(split: str, results: Mapping[str, "Predictions"], corpus: "Corpus", output: Path) -> None:
    from spinscope.training.corpus import write_labels

    scores: dict[str, float] = {}
    for name, predictions in results.items():
        scores |= {f"{key}:{name}": value for key, value in predictions.scores(corpus.labels).items()}
        for task, labels in {"spans": predictions.found, "tc": predictions.given}.items():
            if labels is not None:
                write_labels(output / ("-".join(filter(None, [split, name, task])) + ".tsv"), labels)
    _print_scores(f"The {split} articles", scores)


def _print_scores(title: str, scores: Mapping[str, float]) -> None:
    from spinscope.training.scoring.report import scores_table

    print_tables(scores_table(title, scores))
