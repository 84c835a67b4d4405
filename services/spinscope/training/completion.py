"""The last stage of the one-pass recipe: from an encoder to a bundle.

`python -m spinscope.training.completion PTC WORK OUT` makes `fast` and `accurate` from the shipped encoder.
"""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize_scalar

from spinscope.detect.bundle import CLASSIFIER, Blend, Bundle, Manifest, digest, write_bundle
from spinscope.detect.detector import Detector
from spinscope.detect.format1.bundle import Schedule
from spinscope.detect.neural.network import Floats, softmax
from spinscope.detect.pipeline import Reading
from spinscope.detect.techniques import LENGTH_FEATURES, origin
from spinscope.training import calibration
from spinscope.training.branch import train_classifier
from spinscope.training.corpus import Corpus, SpanSet, read_corpus
from spinscope.training.loop import Workspace
from spinscope.training.recipe import OnePassRecipe, load_recipe
from spinscope.training.scoring.evaluation import Evaluation, decide_rates, read_all

_CALIBRATING_SHARE = 0.5
# The student never read the held-out articles, but its teachers did, and it does better on them than on
# new ones. Two corrections bring it down to what taggers that never saw those articles reach on them.
# The right technique's logit is lowered by this much, which takes TC from 80 to 68.
_HEAD_START = 1.0
# And precision is taken to be this share of what it seems, which takes SI from 57 to 51.
_PRECISION_DISCOUNT = 0.9


def calibrating_half(corpus: Corpus) -> Corpus:
    """The articles that a student never reads, so that its thresholds can be fitted on them."""
    lots = {id: int(digest(text)[:8], 16) / 16**8 for id, text in corpus.texts.items()}
    return corpus.subset(id for id, lot in lots.items() if lot < _CALIBRATING_SHARE)


def complete_bundle(
    bundle: Bundle, corpus: Corpus, held_out: Corpus, classifier: Schedule | None, work: Workspace
) -> Bundle:
    """Give the bundle a decoder, the features' weights and any classifier. `corpus` includes `held_out`."""
    detector = work.detector(bundle)
    if classifier:
        learnt = corpus.subset(id for id in corpus.texts if id not in held_out.texts)
        path = work.step(CLASSIFIER, bundle.manifest.checksum, learnt.checksum(), classifier)
        readings = list(read_all(detector, learnt.texts.values()))
        weights = train_classifier(detector, readings, [learnt.given_spans()], classifier, work, path)
        bundle = write_bundle(bundle.folder, bundle.manifest, {CLASSIFIER: weights}, bundle.encoder_folder)
        detector = work.detector(bundle)
    readings = list(read_all(detector, corpus.texts.values()))
    by_id = dict(zip(corpus.texts, readings, strict=True))
    unseen = [by_id[id] for id in held_out.texts]
    decoding = calibration.fit_decoder(unseen, held_out, bundle.manifest.decoding, _PRECISION_DISCOUNT)
    blends, fitted = {}, {}
    for spans in calibration.span_sets(readings, corpus, decoding):
        name = origin(given=spans.given)
        blends[name], fitted[name] = _blend(detector, readings, spans, held_out)
    return calibration.rewritten(detector, decoding, blends, fitted)


def scored_on_dev(bundle: Bundle, dev: Corpus, work: Workspace) -> Bundle:
    """Without scores, every technique would have a rate, however poorly it is found."""
    detector = work.detector(bundle)
    return decide_rates(bundle, f"dev {detector.engine.name}", Evaluation(detector, dev).task_scores(), dev)


def _blend(
    detector: Detector, readings: Sequence[Reading], spans: SpanSet, held_out: Corpus
) -> tuple[Blend, Floats]:
    """The weights of the evidence for a technique, and those of the span features.

    The features are fitted alone and on all spans, since the network has learnt these spans and would leave
    them nothing to explain. A second regression, on length alone, takes out what the network can see too.
    """
    evidence, _, wanted = calibration.known_evidence(detector, readings, spans)
    on_all = calibration.regress(evidence.features, wanted)
    on_length = np.zeros_like(on_all)
    on_length[:LENGTH_FEATURES] = calibration.regress(evidence.features[:, :LENGTH_FEATURES], wanted)
    rows = np.array([label.article in held_out.texts for label in spans.labels], bool)[spans.known]
    seen = [evidence.wording, evidence.overlapping, evidence.features @ on_all, evidence.features @ on_length]
    seen, wanted = [each[rows] for each in seen], wanted[rows]
    unseen = [seen[0] - np.float32(_HEAD_START) * (wanted > 0), *seen[1:]]
    weights = np.array(calibration.weigh_sources(unseen, wanted, [1, 0, 0, 0]))
    # Only confident spans are found, so the model is as sure of them in new articles, but less often right.
    if len(wanted) and not spans.given:
        right = np.take_along_axis(wanted > 0, np.tensordot(weights, unseen, 1).argmax(axis=1)[:, None], 1)
        weights *= _scale_for_confidence(np.tensordot(weights, seen, 1), float(right.mean()))
    wording, overlapping, features, length = weights.round(3).tolist()
    return Blend(wording=wording, overlapping=overlapping), features * on_all + length * on_length


def _scale_for_confidence(logits: Floats, accuracy: float) -> float:
    """The scale at which the likeliest technique's probability is, on average, `accuracy`."""

    def gap(scale: float) -> float:
        return abs(float(softmax(scale * logits).max(axis=1).mean()) - accuracy)

    return float(minimize_scalar(gap, bounds=(0.25, 2)).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ptc", type=Path, help="the folder of PTC: train is learnt from, and dev is scored")
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("out", type=Path, help="the folder to write both bundles into")
    arguments = parser.parse_args()
    corpus, dev = (read_corpus(arguments.ptc, split, exact=True) for split in ("train", "dev"))
    held_out, work = calibrating_half(corpus), Workspace(arguments.work, "cpu", 1)
    trained_on = {"labelled": corpus.describe(), "calibrated on": held_out.describe()}
    for name in ("fast", "accurate"):
        recipe = load_recipe(name)
        assert isinstance(recipe, OnePassRecipe)
        manifest = Manifest(name=name, recipe=recipe.model_dump(mode="json"), trained_on=trained_on)
        draft = write_bundle(work.step("draft", recipe), manifest, {})
        draft = scored_on_dev(complete_bundle(draft, corpus, held_out, recipe.classifier, work), dev, work)
        shutil.copytree(draft.folder, arguments.out / name, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
