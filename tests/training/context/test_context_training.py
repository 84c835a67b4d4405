"""The context model's measures on made-up cases, and its training on a tiny encoder."""

import gzip
import json
import random

import pytest

from spinscope.core.analysis import Analysis, Entity, Mention, Span, Target
from spinscope.core.settings import Settings
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.context.tagger import WordContext
from spinscope.detect.text.document import read_document
from spinscope.training.context import measures
from spinscope.training.context.data import ContextData, model_labelled_targets
from tests.support.data import data_path
from tests.support.tiny_bundle import make_tiny_bundle, make_tiny_encoder

TEXT = "Ines Varga said that Odo Holt is a clown. The Quay Board is a joke."
PEOPLE = ("Ines Varga", "Odo Holt", "Marta Quillon", "Tom Knightley")


def at(part, text=TEXT):
    return text.index(part), text.index(part) + len(part)


def analysis(*spans):
    return Analysis(
        TEXT, "en", 15, "m", spans, (Entity("person", "Ines Varga", 1), Entity("person", "Odo Holt", 1))
    )


def span(part, voice="own", technique="doubt", **fields):
    return Span(*at(part), part, technique, 1, 1, voice, 0, TEXT.index(".") + 1, **fields)


def test_own_voice_and_speakers_take_each_stretch_once():
    record = {
        "text": TEXT,
        "attributions": [{"source": [at("Ines Varga")], "content": [at("Odo Holt is a clown")]}],
    }
    found = analysis(
        span("a clown", speaker="Ines Varga"), span("a clown", technique="fear", speaker="Ines Varga"),
        span("Odo Holt", "reported"), span("a joke"), span("Quay", "quoted"), span("Board", "reported"),
    )  # fmt: skip
    assert measures.own_voice([(record, found)])[1:] == (1 / 2, 1 / 3)
    assert measures.speakers([(record, found)]) == [True, False]


def test_a_name_is_found_by_its_kind_and_its_last_character():
    names = [("Ines Varga", "person"), ("Odo Holt", "person"), ("Quay Board", "person")]
    record = {"names": [{"end": at(name)[1], "kind": kind} for name, kind in names]}
    mentions = Mention("person", *at("Varga"), "", False), Mention("organization", *at("Odo Holt"), "", False)
    assert measures.names([(record, analysis(span("a clown", mentions=mentions)))], "person")[1:] == (
        1,
        1 / 2,
    )


def test_targets_are_judged_only_where_all_labels_aim_directly():
    labels = [("a clown", "Odo J. Holt", "dir"), ("said", "Ines Varga", "dir"), ("Quay", "Tom Far", "dir")]
    labels += [("a joke", "Odo Holt", "dir"), ("joke", "Odo Holt", "ind_pro")]
    record = {
        "spans": [
            dict(zip(("start", "end", "target", "aim"), (*at(part), *rest), strict=True))
            for part, *rest in labels
        ]
    }
    holt = (Target("person", "Odo Holt"),)
    found = analysis(*(span(part, targets=holt) for part in ("clown", "said", "Quay", "joke", "The")))
    assert measures.targets([(record, found)])[1:] == (1 / 3, 1 / 2)


def test_nothing_that_is_reported_on_was_learnt_from():
    data = ContextData(data_path("attribution").parent)
    for parts in (data.attribution, data.names, data.targets):
        assert not {each["text"] for each in parts.test} & {
            each["text"] for each in (*parts.train, *parts.tune)
        }
        assert not any(model_labelled_targets(each["text"]) for each in parts.test)
    assert not {each["event"] for each in data.targets.test} & {each["event"] for each in data.targets.train}
    assert any(model_labelled_targets(each["text"]) for each in data.targets.train)


def record(draw, number):
    speaker, target = draw.sample(PEOPLE, 2)
    text = f"{speaker} said that {target} is a clown. Ferry {number} was late."
    places = {
        name: dict(zip(("start", "end"), at(name, text), strict=True))
        for name in (speaker, target, "a clown")
    }
    content = at(f"that {target} is a clown", text)
    return {
        "text": text,
        "event": str(number),
        "attributions": [{"source": [at(speaker, text)], "cue": [at("said", text)], "content": [content]}],
        "names": [places[name] | {"kind": "person"} for name in (speaker, target)],
        "targets": [places[target] | {"tone": "negative"}],
        "spans": [places["a clown"] | {"target": target, "aim": "dir"}],
    }


@pytest.mark.slow
def test_the_recipe_learns_and_evaluate_scores_a_bundle(bare_cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SPINSCOPE_MODEL", str(make_tiny_bundle(tmp_path / "bundle", threshold=0.3)))
    draw, data = random.Random(0), tmp_path / "data"
    sets = ("attribution/polnear-train", "attribution/polnear-dev", "names/worldwide", "targets/basil")
    for name in (*sets, "targets/newsmtsc-train"):
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        lines = "".join(json.dumps(record(draw, number)) + "\n" for number in range(40))
        (data / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    encoder = make_tiny_encoder(tmp_path / "encoder", " ".join([*PEOPLE, "said that clown"]).lower().split())
    sizes = [f"encoder={encoder}", "learning_rate=0.01", "epochs=12"]
    changes = [f"{tagger}.{change}" for tagger in ("first", "second") for change in sizes]
    changes += ["first.layers=2", "first.taught_windows=0", "second.cut=0", "second.layers=2"]
    options = [part for change in changes for part in ("--set", change)]
    ran = bare_cli("train", "context", "--data", data, "--output", tmp_path / "out", "--threads", 1, *options)
    assert ran.status == 0, ran.err

    text = record(draw, 99)["text"]
    model, document = (
        ContextFiles.open(tmp_path / "out").load("cpu", "torch", Settings().cache),
        read_document(text),
    )
    [logits] = model.second.read_sentences([(document, (0, document.sentences[1]))])
    content = WordContext.of(logits).content
    assert content[0] < 0.5 < content[document.words.index("clown")]
    [context] = model.read([document])
    attribution = context.attribution(at("a clown", text))
    assert (attribution.voice, attribution.speaker.name) == ("reported", text.partition(" said")[0])
    [target] = context.targets(at("a clown", text), attribution, ["doubt"])
    assert f"that {target.name} is" in text

    scores = json.loads(bare_cli("evaluate", "--context", data, "--format", "json").out)
    assert scores["people"] > 0.8
    assert "polnear-train" in bare_cli("evaluate", "--context", tmp_path).refusal
