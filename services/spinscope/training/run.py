"""One training run: from a recipe and labelled articles to a bundle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.core.terminal import say
from spinscope.detect.bundle import MANIFEST, Bundle, is_bundle, open_bundle, record_scores, write_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.manifest import HELD_OUT, Decoding, Thresholds, is_by_technique
from spinscope.detect.recipe import CLASSIFIER, GATE, PROBE, SENTENCES, Classifier, Recipe, Tagger
from spinscope.training.corpus import Corpus, stable_hash
from spinscope.training.fitting.branch import Member
from spinscope.training.fitting.classifier import (
    SpanSet,
    given_spans,
    prune_classifier,
    taught,
    train_classifier,
)
from spinscope.training.fitting.linear.probe import train_probe
from spinscope.training.fitting.linear.sentences import train_sentences
from spinscope.training.fitting.linear.written_examples import written_examples
from spinscope.training.fitting.taggers import TaggerData, prune_tagger, train_tagger
from spinscope.training.fitting.teacher import Teacher
from spinscope.training.fitting.workspace import Workspace
from spinscope.training.news import PlainNews
from spinscope.training.recipe_files import load_recipe, recipe_names
from spinscope.training.scoring.evaluation import Evaluation
from spinscope.training.scoring.predictions import Predictions
from spinscope.training.system import System

# Looser than any bundle's thresholds, so that the classifier meets more kinds of span than it will be shown.
_PRACTICE_DECODING = Decoding(smoothing=0.25, extent=0.4, strength=0.5, unquoted_strength=0.5)
_LEAST_SPANS_TO_CALIBRATE = 200
_GATE = Tagger(name=GATE, layers=0, kernel=3, learning_rate=3e-3, dropout=0, short_span_power=0.5)


@dataclass(frozen=True)
class Materials:
    corpus: Corpus
    plain: PlainNews | None
    news: Sequence[str]
    work: Path
    """Keeps every finished step, so that the same command resumes."""
    cache: Path
    device: str
    threads: int


class Run:
    def __init__(self, recipe: Recipe, materials: Materials, start: Bundle | None = None) -> None:
        if recipe.plain_spans_per_1000 and not materials.plain:
            raise UserError(
                f"the recipe {recipe.name} learns from plain reporting too; give a file of it with --plain"
            )
        if any(each.news_articles for each in recipe.schedules) and not materials.news:
            raise UserError(
                f"the recipe {recipe.name} learns from unlabelled news too; give a file of it with --news"
            )
        self.recipe, self._materials, self._start = recipe, materials, start
        # Labels that name only some spans' techniques, such as readers' marks, say
        # nothing of which spans there are.
        self._spans_complete = not start or any(tagger.epochs for tagger in recipe.taggers)
        self._train, self._held_out = materials.corpus.split(recipe.held_out)
        self._plain = (
            materials.plain if recipe.plain_spans_per_1000 and materials.plain else PlainNews([], [], [])
        )
        checksum = materials.corpus.checksum() + (start.manifest.checksum if start else "")
        self._workspace = Workspace(recipe, materials.work, materials.device, checksum, materials.cache)

    def train_part(self, name: str) -> Member:
        """One branch. Several processes may each train another in the same work folder."""
        if name not in self.recipe.branches:
            raise UserError(f"the recipe has no part {name!r}, only {', '.join(self.recipe.branches)}")
        if name == GATE:
            return self._train_tagger(
                _GATE.model_copy(update={"epochs": _GATE.epochs * self._spans_complete})
            )
        if name == SENTENCES and self.recipe.sentences:
            written = written_examples()
            corpus = Corpus(self._train.texts | written.texts, [*self._train.labels, *written.labels])
            return train_sentences(
                self._workspace, corpus, self._start.weights(name) if self._start else None
            )
        if name in self.recipe.classifier_branches and (classifier := self.recipe.classifier):
            if name == PROBE:
                return self._train_probe(classifier)
            whole = self._train_classifier(classifier)
            return prune_classifier(self._workspace, classifier, whole, given_spans(self._train))
        tagger = next(tagger for tagger in self.recipe.taggers if tagger.name == name)
        texts = [*self._train.texts.values(), *self._plain.train]
        return prune_tagger(self._workspace, tagger, self._train_tagger(tagger), texts)

    def train(self) -> tuple[System, Thresholds]:
        members = {name: self.train_part(name) for name in self.recipe.branches}
        taggers = [members.pop(tagger.name) for tagger in self.recipe.taggers]
        system = System(self._workspace, taggers, *map(members.get, (CLASSIFIER, PROBE, GATE, SENTENCES)))
        if self._start and (
            not self._spans_complete or len(self._held_out.labels) < _LEAST_SPANS_TO_CALIBRATE
        ):
            say(
                "The thresholds stay as they were: there are too few fully labelled articles to choose others"
            )
            return system, self._start.manifest.thresholds
        say(f"Choosing thresholds on {len(self._held_out.texts)} held-out article(s)")
        return system, system.choose_thresholds(self._held_out, self._plain.tune, self._materials.corpus)

    def held_out_scores(self, system: System, thresholds: Thresholds) -> dict[str, float]:
        return self._comparable(system.predict(self._held_out, thresholds)) | {
            "spans": len(self._held_out.labels)
        }

    def starting_scores(self) -> dict[str, float]:
        """Of the bundle that the run began from, on the same articles."""
        if not self._start:
            return {}
        scores = self._comparable(Evaluation(self._detector(self._start), self._held_out).predictions)
        return {f"{name}:before training": score for name, score in scores.items()}

    def _comparable(self, predictions: Predictions) -> dict[str, float]:
        scores = predictions.scores(self._held_out.labels)
        if len(self._held_out.labels) < _LEAST_SPANS_TO_CALIBRATE:
            # Too few to say which techniques it can find.
            scores = {name: score for name, score in scores.items() if not is_by_technique(name)}
        return {name: score for name, score in scores.items() if self._spans_complete or name == "tc"}

    def _detector(self, bundle: Bundle) -> Detector:
        materials = self._materials
        engine, tokenizer = bundle.load(materials.device, None, materials.cache)
        return Detector(
            bundle, engine, tokenizer, self._workspace.context, materials.cache, materials.threads
        )

    def write(self, system: System, thresholds: Thresholds, folder: Path) -> Bundle:
        members = [
            *system.taggers,
            *filter(None, [system.classifier, system.probe, system.gate, system.sentences]),
        ]
        branches = {
            name: member.weights() for name, member in zip(self.recipe.branches, members, strict=True)
        }
        corpus, news = self._materials.corpus, self._materials.news
        trained_on = {
            "labelled": f"{len(corpus.texts)} articles, {len(corpus.labels)} spans, {corpus.checksum()[:12]}"
        }
        if self._plain.train:
            trained_on["plain"] = _describe([*self._plain.train, *self._plain.tune])
        if count := max(each.news_articles for each in self.recipe.schedules):
            trained_on["model-labelled news"] = _describe(news[:count])
        if self._start:
            trained_on["started from"] = (
                f"{self._start.manifest.recipe.name}@{self._start.manifest.checksum[:12]}"
            )
        bundle = write_bundle(
            folder, self.recipe, self._workspace.encoder_folder, branches, thresholds, trained_on
        )
        if self._start and not self._spans_complete:
            # Its taggers are the same, so it finds the techniques that they found.
            for heading, scores in self._start.manifest.scores.items():
                if inherited := {name: score for name, score in scores.items() if is_by_technique(name)}:
                    bundle = record_scores(bundle, f"starting bundle, {heading}", inherited)
        return record_scores(bundle, HELD_OUT, self.held_out_scores(system, thresholds))

    @cached_property
    def _teacher(self) -> Teacher:
        materials, source = self._materials, self.recipe.teacher or ""
        is_recipe = not is_bundle(source) and (source in recipe_names() or Path(source).is_file())
        bundle = self._train_teacher(source) if is_recipe else open_bundle(source)
        return Teacher(bundle, materials.work, lambda: self._detector(bundle))

    def _train_teacher(self, source: str) -> Bundle:
        recipe = load_recipe(source)
        if not isinstance(recipe, Recipe) or recipe.teacher == source or not has_bundle(recipe):
            raise UserError(f"the recipe {source} can't be a teacher")
        folder = (
            self._materials.work / f"teacher-{recipe.checksum[:10]}-{self._materials.corpus.checksum()[:10]}"
        )
        if not (folder / MANIFEST).exists():
            say(f"Training the teacher, {recipe.name}")
            run = Run(recipe, self._materials)
            run.write(*run.train(), folder)
        return open_bundle(folder)

    def _train_tagger(self, tagger: Tagger) -> Member:
        start = self._start.weights(tagger.name) if self._start else None
        teacher = self._teacher if tagger.news_articles or tagger.distil else None
        data = TaggerData(self._train, self._plain.train, self._materials.news, teacher)
        return train_tagger(self._workspace, tagger, data, start)

    def _train_classifier(self, classifier: Classifier) -> Member:
        practice = self._train.subset(list(self._train.texts)[: classifier.predicted_articles])
        finder = [self._train_tagger(tagger) for tagger in self.recipe.taggers[:1] if practice.texts]
        news = self._materials.news[: classifier.news_articles]
        sources = [member.path.name for member in finder]
        if news or classifier.distil:
            sources += [self._teacher.id, stable_hash(repr(news))]

        def labelled() -> list[SpanSet]:
            sets = self._distilled(classifier, given_spans(self._train), given=True)
            if not self._spans_complete:
                sets = [replace(each, given=False) for each in sets]
            if finder:
                scored = System(self._workspace, finder).scored(practice.texts)
                sets += self._distilled(
                    classifier, System.found_sets(practice, scored, _PRACTICE_DECODING), given=False
                )
            return sets

        start = self._start.weights(CLASSIFIER) if self._start else None
        return train_classifier(
            self._workspace, classifier, labelled, lambda: self._news_sets(news), sources, start
        )

    def _train_probe(self, classifier: Classifier) -> Member:
        start, sets = self._start.weights(PROBE) if self._start else None, given_spans(self._train)
        return train_probe(
            self._workspace, classifier, sets + ([] if start else given_spans(written_examples())), start
        )

    def _distilled(self, classifier: Classifier, sets: list[SpanSet], *, given: bool) -> list[SpanSet]:
        if not classifier.distil:
            return sets
        texts, spans = [each.text for each in sets], [each.spans for each in sets]
        return taught(sets, self._teacher.techniques(texts, spans, given=given))

    def _news_sets(self, news: Sequence[str]) -> list[SpanSet]:
        if not news:
            return []
        spans = self._teacher.spans(news)
        return [
            SpanSet(text, own, techniques, given=False)
            for text, own, techniques in zip(
                news, spans, self._teacher.techniques(news, spans, given=False), strict=True
            )
        ]


def has_bundle(recipe: Recipe) -> bool:
    """Taggers alone make a bundle that can teach, though it can't analyse."""
    return bool(recipe.taggers) and not any(tagger.bilstm for tagger in recipe.taggers)


def _describe(texts: Sequence[str]) -> str:
    return f"{len(texts)} articles, {stable_hash(repr(list(texts)))[:12]}"
