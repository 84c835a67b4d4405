"""A tiny labelled corpus in PTC's format, which even a tiny encoder can learn."""

import json
import random
from pathlib import Path

PHRASES = {
    "vile scheme": "Loaded_Language",
    "greedy clown": "Name_Calling,Labeling",
    "utter ruin": "Appeal_to_fear-prejudice",
}
FILLER = [
    "the",
    "board",
    "met",
    "and",
    "said",
    "that",
    "this",
    "ferry",
    "has",
    "fares",
    "from",
    "with",
    "town",
]
WORDS = [*FILLER, *" ".join(PHRASES).split()]


def write_corpus(folder: Path, sizes=(("train", 20), ("dev", 4))) -> Path:
    shuffler = random.Random(0)
    number = 100
    for split, size in sizes:
        (folder / f"{split}-articles").mkdir(parents=True)
        lines = []
        for _ in range(size):
            number += 1
            text, spans = make_article(shuffler)
            (folder / f"{split}-articles" / f"article{number}.txt").write_text(text)
            lines += [f"{number}\t{label}\t{start}\t{end}\n" for label, start, end in spans]
        (folder / f"{split}-task-flc-tc.labels").write_text("".join(lines))
    return folder


def make_article(shuffler, phrases=tuple(PHRASES)):
    text, spans = "", []
    for phrase in shuffler.sample([*phrases, None], len(phrases) + 1):
        text += "The " + " ".join(shuffler.choices(FILLER, k=6)) + " "
        if phrase:
            spans.append((PHRASES[phrase], len(text), len(text) + len(phrase)))
            text += f"{phrase} "
        text += " ".join(shuffler.choices(FILLER, k=4)) + ".\n"
    return text, spans


def write_news(path: Path, *, plain: bool) -> Path:
    shuffler = random.Random(plain + 1)
    texts = [make_article(shuffler, (None,) * 3 if plain else tuple(PHRASES))[0] for _ in range(12)]
    path.write_text("".join(json.dumps({"title": "The town", "text": text}) + "\n" for text in texts))
    return path
