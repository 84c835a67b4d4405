"""Whether the choice of stand-ins raises or lowers a bundle's spans: `python -m benchmarks.stand_ins PTC`."""

import argparse
from pathlib import Path

from spinscope.detect import Detector
from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.text import stand_ins
from spinscope.detect.text.document import read_document
from spinscope.training.corpus import Label, read_corpus
from spinscope.training.scoring.measures import resampled_difference, span_score

FORMS = ("name", "adjective", "people")
OTHERS = {
    "nation": ["Norway/Norwegian/Norwegians", "Iran/Iranian/Iranians"],
    "religion": ["Christianity/Christian/Christians"],
    "politics": ["Republican Party/Republican/Republicans"],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="a folder in PTC's format; its held-out tenth of train is read"
    )
    parser.add_argument("--model", default="fast", help="a bundle's name or folder")
    arguments = parser.parse_args()
    detector = Detector.load(arguments.model, "cpu")
    recipe, shipped = detector.recipe, dict(stand_ins.LISTED)
    _, corpus = read_corpus(arguments.data, "train").split(recipe.held_out)
    documents = list(map(read_document, corpus.texts.values()))
    people = [context.people for context in detector.read_context(documents)]

    def find(listed=None, **changes):
        stand_ins.LISTED = shipped | (listed or {})
        detector.recipe = recipe.model_copy(update=changes)
        scores = detector.score_words(documents, people)
        return [
            Label(id, span.start, span.end)
            for id, document, words in zip(corpus.texts, documents, scores, strict=True)
            for span in find_spans(document, words, detector.thresholds.decoding)
        ]

    def report(name, spans):
        low, high = resampled_difference(spans, ours, corpus.labels, "si")
        si = f"SI {100 * span_score(spans, corpus.labels).f1:.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
        print(f"{name:>40}: {len(spans)} spans ({len(spans) / len(ours) - 1:+.1%}), {si}", flush=True)

    ours = find()
    report("the bundle's stand-ins", ours)
    report("all names as written", find(stand_ins=False, person_stand_in=None))
    report("Rahimi", find(person_stand_in="Rahimi"))
    for kind, choices in OTHERS.items():
        for choice in choices:
            report(choice, find({kind: dict(zip(FORMS, choice.split("/"), strict=True))}))


if __name__ == "__main__":
    main()
