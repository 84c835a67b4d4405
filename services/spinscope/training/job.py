"""What `train` does with each kind of recipe: it reads the data, trains, prints scores and writes files."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.core.terminal import plural, say
from spinscope.detect.bundle import CLASSIFIER, FITTED, MANIFEST, Bundle, open_bundle, write_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.format1.bundle import Recipe
from spinscope.detect.one_pass import SPANS
from spinscope.training.corpus import Corpus, read_corpus, read_news, write_labels
from spinscope.training.further import FurtherRun
from spinscope.training.loop import Workspace
from spinscope.training.one_pass import train_one_pass
from spinscope.training.papers import PapersRun, run_tfidf
from spinscope.training.recipe import FurtherRecipe, OnePassRecipe, TfidfRecipe
from spinscope.training.scoring.evaluation import Evaluation
from spinscope.training.scoring.measures import Predictions
from spinscope.training.scoring.report import print_scores

# With fewer held-out spans than this, scores are mostly chance.
_ENOUGH_SPANS = 200


@dataclass(frozen=True)
class TrainingJob:
    data: Path
    score_on: str | None
    output: Path
    work: Workspace
    cache: Path

    def __post_init__(self) -> None:
        output = self.output
        if output.exists() and not output.is_dir():
            raise UserError(f"--output {output} is a file; name a folder")
        for name in (MANIFEST, "encoder"):
            if (output / name).exists():
                raise UserError(
                    f"--output {output} already holds a bundle's {name}, which training would replace; "
                    "name another folder, or delete that one first"
                )
        if output.resolve().is_relative_to(self.work.folder.resolve()):
            raise UserError(f"--output {output} is in the work folder, which is for deleting; name another")

    def further(self, name: str, recipe: FurtherRecipe, *, techniques_only: bool) -> None:
        start = open_bundle(name)
        if not isinstance(start, Bundle):
            raise UserError(
                f"{name} is a bundle of format 1, which still analyses but can't be trained further; "
                "give your labels to --start-from accurate, or train the recipe papers on them"
            )
        corpus, test = read_corpus(self.data, "train"), self._test_split(self.data)
        run = FurtherRun(start, recipe, corpus, self.work, techniques_only=techniques_only)
        bundle, scores = run.train(self.output.resolve().name)
        _print_held_out(scores)
        self._deliver(bundle, test)

    def one_pass(self, recipe: OnePassRecipe, news: Path | None) -> None:
        if not news:
            raise UserError(
                f"the recipe {recipe.name} trains a whole model, and needs unlabelled news from --news; "
                f"to learn from your own labels, use --start-from {recipe.name}"
            )
        test = self._test_split(self.data / "ptc")
        self._deliver(train_one_pass(recipe, self.data, read_news(news), self.work), test)

    def papers(self, recipe: Recipe, part: str | None) -> None:
        corpus, test = read_corpus(self.data, "train"), self._test_split(self.data)
        run = PapersRun(recipe, corpus, self.work, self.cache)
        if part:
            run.branches.trained(part)
            say(f"Trained {part}. Run the command without --part to finish.")
            return
        thresholds = run.train()
        scores = run.held_out_scores(thresholds)
        _print_held_out(scores)
        if test:
            self._report({"": run.predict(test, thresholds)}, test)
        if run.can_be_served:
            run.write(thresholds, scores, self.output)
            self._say_done()

    def tfidf(self, recipe: TfidfRecipe) -> None:
        corpus, test = read_corpus(self.data, "train"), self._test_split(self.data)
        learnt, asked = (corpus, test) if test else corpus.split(0.1)
        self._report(dict(run_tfidf(recipe, learnt, asked, self.cache)), asked)

    def _test_split(self, folder: Path) -> Corpus | None:
        return read_corpus(folder, self.score_on, exact=True) if self.score_on else None

    def _deliver(self, draft: Bundle, test: Corpus | None) -> None:
        """Only a finished bundle reaches the output, so a stopped run leaves none that could be used."""
        weights = {name: draft.weights(name) for name in (SPANS, CLASSIFIER, FITTED)}
        bundle = write_bundle(self.output, draft.manifest, weights, draft.encoder_folder)
        if test:
            detector = Detector(bundle, self.work.device, self.cache, self.work.threads)
            self._report({"": Evaluation(detector, test).predictions}, test)
        self._say_done()

    def _say_done(self) -> None:
        say(f"Use it with SPINSCOPE_MODEL={self.output}. You may delete {self.work.folder}.")

    def _report(self, results: Mapping[str, Predictions], corpus: Corpus) -> None:
        """Write each system's predictions into the output, and print their scores."""
        self.output.mkdir(parents=True, exist_ok=True)
        split = self.score_on or "held-out"
        scores: dict[str, float] = {}
        for name, predictions in results.items():
            scores |= {f"{key}:{name}": value for key, value in predictions.scores(corpus.labels).items()}
            for task, labels in {"spans": predictions.found, "tc": predictions.given}.items():
                if labels is not None:
                    write_labels(self.output / ("-".join(filter(None, [split, name, task])) + ".tsv"), labels)
        print_scores(f"The {split} articles", scores)


def _print_held_out(scores: Mapping[str, float]) -> None:
    print_scores("Held-out articles, which also guided training's choices", scores)
    if scores["spans"] < _ENOUGH_SPANS:
        say(f"With {plural(int(scores['spans']), 'span')} to score, a gain can't be told from chance.")
