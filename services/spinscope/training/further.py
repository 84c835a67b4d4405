"""Training a bundle further on a user's labels.

The encoder stays as it is, and with it names, voice, speakers, stance and targets. Spans are learnt by a new
branch. Each change is tried on held-out articles, and kept only as far as it clearly helps there.
"""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.special import log_softmax
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from spinscope.core.errors import UserError
from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.core.terminal import plural, say
from spinscope.detect.bundle import CLASSIFIER, FITTED, HELD_OUT, Bundle, digest, record_scores, write_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.format1.bundle import Schedule
from spinscope.detect.neural.network import Floats, Row, Weights
from spinscope.detect.one_pass import SPAN_COLUMNS, SPANS, WORDS, marked_windows
from spinscope.detect.pipeline import Reading
from spinscope.detect.techniques import origin
from spinscope.detect.text.document import read_document
from spinscope.training import calibration
from spinscope.training.branch import Branch, TrunkCache, train_classifier
from spinscope.training.corpus import Corpus, SpanSet
from spinscope.training.loop import Workspace, load_weights, shuffled_epochs, train_or_resume, trained_weights
from spinscope.training.one_pass.teachers import span_loss
from spinscope.training.one_pass.texts import span_labels
from spinscope.training.recipe import FurtherRecipe, Tuning
from spinscope.training.scoring.evaluation import Evaluation, read_all
from spinscope.training.scoring.measures import fragment_score, of_technique

# Training tries these shares of the way from the starting weights to the trained ones.
_SHARES = (0.25, 0.5, 1.0)
_LEAST_TO_JUDGE = 5
_LEAST_STEPS_PER_EPOCH, _MOST_REPEATS = 12, 4
# A decoder that is fitted again on a few hundred spans is worse, and less well calibrated, than the bundle's.
_SPANS_TO_CALIBRATE = 1_000
_MOST_FOUND_PER_LABEL = 3
_ARTICLES_TO_COUNT = 50
# Two bundles differ on a technique if they find this many spans of it in all, and agree on less than this.
_LEAST_TO_COMPARE, _LEAST_AGREEMENT = 10, 0.5
_REHEARSED_PER_LABEL = 0.5
_COMPARED = ("si", "si_precision", "si_recall", "tc", "flc", "ece_found", "ece_span")


class _Window(NamedTuple):
    row: Row
    first_tokens: Tensor
    """The first token of each word that begins in the row."""
    gold: dict[str, Tensor]


class FurtherRun:
    def __init__(
        self, start: Bundle, recipe: FurtherRecipe, corpus: Corpus, work: Workspace, *, techniques_only: bool
    ) -> None:
        self.start, self.recipe, self.corpus, self.work = start, recipe, corpus, work
        self.techniques_only = techniques_only
        self._learnt, self._held_out = corpus.split(recipe.held_out)
        self._weights = {name: start.weights(name) for name in (SPANS, CLASSIFIER, FITTED)}

    def train(self, name: str) -> tuple[Bundle, dict[str, float]]:
        """The new bundle, in the work folder, and its held-out scores beside those of the starting one."""
        sample = self.corpus.subset(sorted(self.corpus.texts, key=digest)[:_ARTICLES_TO_COUNT])
        before, count = Evaluation(self.work.detector(self.start), sample), len(self._held_out.labels)
        if not (self.techniques_only or self.recipe.every_span_labelled):
            _check_every_span_is_labelled(before)
        if count < _LEAST_TO_JUDGE:
            say(
                f"Nothing is trained: the held-out articles have {plural(count, 'label')}, and it takes "
                f"{_LEAST_TO_JUDGE} to see whether training helps. Label more, or --set held_out=0.4"
            )
        else:
            if not self.techniques_only:
                self._train_spans(before.detector)
            self._train_techniques()
        bundle = self._draft()
        if self.techniques_only or count < _SPANS_TO_CALIBRATE:
            say("The thresholds stay as they were: too few articles are fully labelled to choose others")
        else:
            say(f"Choosing thresholds on {plural(len(self._held_out.texts), 'held-out article')}")
            bundle = calibration.calibrate(self.work.detector(bundle), self._held_out)
        return self._scored(bundle, name, before)

    def _draft(self, **changed: Weights) -> Bundle:
        start, folder = self.start, self._step("draft", self.recipe, self._held_out.checksum())
        return write_bundle(folder, start.manifest, self._weights | changed, start.encoder_folder)

    def _step(self, name: str, *inputs: object) -> Path:
        shared = self.start.manifest.checksum, self._learnt.checksum(), self.techniques_only, self.recipe.seed
        return self.work.step(name, shared, inputs)

    def _keep(
        self, name: str, first: Weights, last: Weights, losses: Callable[[Weights], Floats], before: Floats
    ) -> None:
        """Keep the weights on the way from `first` to `last` that gain most, less one standard error.

        `losses` gives the loss on each held-out example, and `before` is that loss without any change.
        """
        best, kept = 0.0, 0.0
        for share in _SHARES:
            weights = {key: first[key] + share * (values - first[key]) for key, values in last.items()}
            gains = before - losses(weights)
            sure = gains.mean() - gains.std(ddof=1) / len(gains) ** 0.5 if len(gains) > 1 else 0
            if sure > best:
                best, kept, self._weights[name] = sure, share, weights
        part = {SPANS: "branch for spans", CLASSIFIER: "classifier", FITTED: "span features"}[name]
        outcome = f"{kept:.0%} of the change is kept" if kept else "no clear gain, so the change is dropped"
        say(f"Tried the new {part} on the held-out articles: {outcome}")

    def _train_spans(self, detector: Detector) -> None:
        size, seed = self.start.manifest.window, self.recipe.seed
        learnt, held_out = (_windows(corpus, detector, size) for corpus in (self._learnt, self._held_out))
        schedule = _schedule(self.recipe.taggers, len(learnt))
        trunk = TrunkCache.of_bundle(self.work, self.start)
        torch.manual_seed(seed)
        branch, (weight, bias) = Branch(trunk, schedule, SPAN_COLUMNS.stop), trunk.network.head(WORDS)
        head = {"head.weight": weight[:, SPAN_COLUMNS], "head.bias": bias[SPAN_COLUMNS]}
        load_weights(branch, self._weights[SPANS] or head)
        first = {key: values.copy() for key, values in trained_weights(branch).items()}

        def grid(values: list[Tensor]) -> Tensor:
            return pad_sequence(values, batch_first=True).to(trunk.device)

        def loss(batch: Sequence[_Window]) -> Tensor:
            samples, packing = trunk.run(branch, [window.row for window in batch])
            rows = zip(packing.split(samples[0]), batch, strict=True)
            logits = grid([row[window.first_tokens] for row, window in rows])
            gold = {name: grid([window.gold[name] for window in batch]) for name in batch[0].gold}
            return span_loss(logits, gold, gold["has_spans"])

        def losses(weights: Weights) -> Floats:
            load_weights(branch, weights)
            with torch.no_grad():
                return np.array([float(loss([window])) for window in held_out], np.float32)

        trunk.fill([window.row for window in learnt + held_out])
        examples = shuffled_epochs(learnt, schedule.epochs, seed)
        last = train_or_resume(self._step(SPANS, schedule), branch, lambda: examples, loss, schedule, seed)
        self._keep(SPANS, first, last, losses, losses(first))

    def _train_techniques(self) -> None:
        detector, seed = self.work.detector(self._draft()), self.recipe.seed
        readings, sets = self._read(detector, self._learnt)
        held_out = self._read(detector, self._held_out)

        def losses(**changed: Weights) -> Floats:
            # This engine needs no building, which would take longer than the few spans do.
            return _technique_losses(self.work.detector(self._draft(**changed), "torch"), *held_out)

        def classifier(schedule: Schedule) -> Weights:
            learnt, path = sets if self.techniques_only else sets[:1], self._step(CLASSIFIER, schedule)
            return train_classifier(detector, readings, learnt, schedule, self.work, path, seed)

        # Without a classifier, the wording is judged by the branch that finds spans.
        if self.start.has(CLASSIFIER) or self.techniques_only:
            schedule = _schedule(self.recipe.classifier, len(self._learnt.labels))
            first, last = classifier(schedule.model_copy(update={"epochs": 0})), classifier(schedule)
            self._keep(CLASSIFIER, first, last, lambda weights: losses(**{CLASSIFIER: weights}), losses())
            detector = self.work.detector(self._draft())
        first, last = {}, {}
        for spans in sets:
            evidence, logits, wanted = calibration.known_evidence(detector, readings, spans)
            change, name = calibration.regress(evidence.features, wanted, logits), origin(given=spans.given)
            first[name] = self._weights[FITTED].get(name, np.zeros_like(change))
            last[name] = first[name] + change
        self._keep(FITTED, first, last, lambda weights: losses(**{FITTED: weights}), losses())

    def _read(self, detector: Detector, corpus: Corpus) -> tuple[list[Reading], list[SpanSet]]:
        """The articles' readings, and their labelled and their found spans."""
        readings = list(read_all(detector, corpus.texts.values()))
        given, found = calibration.span_sets(readings, corpus, self.start.manifest.decoding)
        if self.techniques_only:
            # Marks may cover only the few techniques that a reader cares about. Some spans without a label
            # take the bundle's own verdict, so that the other techniques are not forgotten.
            unknown = np.flatnonzero(~found.known).tolist()
            count = min(len(unknown), round(_REHEARSED_PER_LABEL * len(corpus.labels)))
            chosen = random.Random(self.recipe.seed).sample(unknown, count)
            verdicts = detector.finder.classify(readings, list(found.by_article.values()), given=False)
            found.techniques[chosen] = np.concatenate(verdicts)[chosen]
        return readings, [given, found]

    def _scored(self, bundle: Bundle, name: str, before: Evaluation) -> tuple[Bundle, dict[str, float]]:
        start, held_out, detector = self.start.manifest, self._held_out, self.work.detector(bundle)
        ours, theirs = (Evaluation(each, held_out).task_scores() for each in (detector, before.detector))
        compared = ["tc", "ece_given"] if self.techniques_only else _COMPARED
        scores = {key: ours[key] for key in compared} | {"spans": len(held_out.labels)}
        worse = [key.upper() for key in ("si", "flc", "tc") if key in compared and ours[key] < theirs[key]]
        if bundle.manifest.checksum == start.checksum:
            say(f"No change was kept, so the new bundle gives the results of {start.name}")
        elif worse:
            say(f"On the held-out articles, the new bundle is behind {start.name} in {' and '.join(worse)}")
        by_technique = self._technique_scores(ours, before, Evaluation(detector, before.corpus))
        changes = {
            "name": re.sub(r"[^\w.-]", "-", name),
            "recipe": self.recipe.model_dump(mode="json") | {"techniques_only": self.techniques_only},
            "trained_on": {
                "labelled": self.corpus.describe(),
                "started from": f"{start.name}@{start.checksum[:12]}",
                **{f"{start.name}: {key}": articles for key, articles in start.trained_on.items()},
            },
            "scores": {f"{HELD_OUT} or inherited": by_technique},
        }
        bundle = replace(bundle, manifest=bundle.manifest.model_copy(update=changes))
        bundle = record_scores(bundle, HELD_OUT, scores)
        if lost := (start.measurable or frozenset()) - (bundle.manifest.measurable or frozenset()):
            say(
                f"The new bundle gives no rate for {', '.join(sorted(lost))}: nothing shows that it finds "
                "them well enough. To show that, run `spinscope evaluate --record` on fully labelled articles"
            )
        return bundle, scores | {f"{key}:before training": theirs[key] for key in compared}

    def _technique_scores(
        self, held_out: dict[str, float], before: Evaluation, after: Evaluation
    ) -> dict[str, float]:
        """The scores that decide which techniques have a rate.

        A technique with too few held-out labels keeps its old scores, if the two bundles still agree on it.
        """
        common = set() if self.techniques_only else self._held_out.common_techniques()
        inherited = self.start.manifest.technique_scores
        scores: dict[str, float] = {}
        for index, name in enumerate(TECHNIQUE_NAMES):
            ours, theirs = of_technique(after.found, index), of_technique(before.found, index)
            agreement = fragment_score(ours, theirs).f1
            differ = len(ours + theirs) >= _LEAST_TO_COMPARE and agreement < _LEAST_AGREEMENT
            source = held_out if name in common else {} if differ else inherited
            scores |= {key: round(source[key], 4) for key in (f"flc_{name}", f"tc_{name}") if key in source}
        return scores


def _check_every_span_is_labelled(before: Evaluation) -> None:
    """Otherwise the bundle would learn to find next to nothing, and the held-out articles would agree."""
    sample, found = before.corpus, len(before.found)
    if found > _MOST_FOUND_PER_LABEL * len(sample.labels):
        raise UserError(
            f"{before.detector.bundle.name} finds {plural(found, 'span')} in {len(sample.texts)} of your "
            f"articles, which have {plural(len(sample.labels), 'label')}. If only some spans are labelled, "
            "as in exported marks, add --techniques-only; if the rest is really plain, add "
            "--set every_span_labelled=true"
        )


def _schedule(tuning: Tuning, examples: int) -> Schedule:
    """Few examples are read more often, or there would be too few steps to learn anything."""
    repeats = min(max(1, _LEAST_STEPS_PER_EPOCH * tuning.batch_rows / max(1, examples)), _MOST_REPEATS)
    return Schedule(**tuning.model_dump(exclude={"epochs"}), epochs=tuning.epochs * repeats, dropout=0)


def _windows(corpus: Corpus, detector: Detector, size: int) -> list[_Window]:
    """The articles' windows, as the detector cuts them."""
    found = []
    for id, spans in corpus.by_article().items():
        document = read_document(corpus.texts[id])
        windows = marked_windows(document, detector.tokenizer, size)
        labels = span_labels(document, spans, complete=True)
        labels["in_span"] = labels["in_span"].astype(np.float32)
        for row, (start, end) in zip(windows.rows, windows.ranges, strict=True):
            first, after = windows.word_starts.searchsorted([start, end])
            if first < after:
                gold = {name: torch.from_numpy(values[first:after]) for name, values in labels.items()}
                first_tokens = torch.from_numpy(windows.word_starts[first:after] - start + 1)
                found.append(_Window(row, first_tokens, gold))
    return found


def _technique_losses(detector: Detector, readings: Sequence[Reading], sets: Sequence[SpanSet]) -> Floats:
    losses = []
    for spans in sets:
        _, logits, wanted = calibration.known_evidence(detector, readings, spans)
        losses.append(-(wanted * log_softmax(logits, axis=1)).sum(axis=1))
    return np.concatenate(losses)
