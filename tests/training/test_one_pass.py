"""The one-pass recipe, on tiny encoders and made-up sets that they can learn."""

import gzip
import json
import random
import re

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file

from spinscope.core.techniques import TECHNIQUE_NAMES
from spinscope.detect import Detector
from spinscope.detect.bundle import SHIPPED_ENCODER, open_bundle
from spinscope.detect.one_pass import COLUMNS
from spinscope.detect.text.document import read_document
from spinscope.detect.tokens import Tokenizer
from spinscope.training import loop
from spinscope.training.branch import PretrainedEncoder
from spinscope.training.corpus import read_corpus, read_labels, read_news
from spinscope.training.one_pass import network as networks
from spinscope.training.one_pass import teachers
from spinscope.training.one_pass.student import Swaps
from spinscope.training.one_pass.texts import Text, collect, source_head, written_examples
from spinscope.training.one_pass.words import TokenTable, read_words, word_places
from spinscope.training.scoring.measures import span_score, technique_score
from tests.support.labelled import PHRASES, WORDS
from tests.support.tiny_bundle import LAYERS, make_tiny_encoder

SURNAMES = ["Brandt", "Okafor", "Quill", "Varga"]
# Reported speech has words of its own, or a tiny encoder would need far more steps to tell it.
FILLERS = {True: ["this", "board", "has", "fares", "from"], False: ["the", "ferry", "met", "with", "town"]}
ARTICLE = (
    "Ferry board is a “shameless pack of liars”, says mayor\n\n"
    "Mayor Ines Varga-Holt said on Tuesday that Iran's envoy and the NATO board had betrayed the town. "
    '"These greedy, spineless clowns are bleeding us dry," she added. Fares rise by 3.5% in June.'
)


def make_record(shuffler):
    """Paragraphs like "Mr Quill said that this greedy clown Varga has fares.", with each kind of label."""
    record = {"text": "", "labels": [], "names": [], "attributions": [], "spans": []}
    is_reported = shuffler.random() < 0.5

    def add(words):
        record["text"] += words + " "
        return [len(record["text"]) - len(words) - 1, len(record["text"]) - 1]

    def add_filler():
        return add(" ".join(shuffler.choices(FILLERS[is_reported], k=shuffler.randint(2, 4))))

    for phrase in shuffler.sample([*PHRASES], len(PHRASES)):
        speaker, target = shuffler.sample(SURNAMES, 2)
        add("Mr" if is_reported else "The")
        source, cue = (add(speaker), add("said that")) if is_reported else (None, None)
        opening, (start, end), aimed_at, closing = add_filler(), add(phrase), add(target), add_filler()
        record["text"] = record["text"][:-1] + ".\n\n"
        record["labels"].append((PHRASES[phrase], start, end))
        record["spans"].append({"start": start, "end": end, "stance": "against", "target": aimed_at})
        record["names"] += [
            {"start": name[0], "end": name[1], "kind": "person"} for name in (source, aimed_at) if name
        ]
        if is_reported:
            content = [[opening[0], closing[1]]]
            record["attributions"].append({"source": [source], "cue": [cue], "content": content})
    return record


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, shuffler = tmp_path_factory.mktemp("one-pass"), random.Random(0)
    make_tiny_encoder(folder / "encoder", [*WORDS, "john", "smith", *map(str.lower, SURNAMES)])

    def write(name, records):
        (folder / name).parent.mkdir(exist_ok=True)
        with gzip.open(folder / f"{name}.jsonl.gz", "wt") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)

    def records(count):
        return [make_record(shuffler) for _ in range(count)]

    for split, count in (("train", 60), ("dev", 8)):
        (folder / f"ptc/{split}-articles").mkdir(parents=True)
        lines = []
        for number, record in enumerate(records(count)):
            (folder / f"ptc/{split}-articles/article{number}.txt").write_text(record["text"])
            lines += [f"{number}\t{label}\t{start}\t{end}\n" for label, start, end in record["labels"]]
        (folder / f"ptc/{split}-task-flc-tc.labels").write_text("".join(lines))
    for name in ("attribution/polnear-train", "names/worldwide", "targets/excerpts-train"):
        write(name, records(40))
    reported = records(3)
    for name, record in zip(
        ("attribution/polnear-dev", "targets/excerpts-dev", "news/wikinews"), reported, strict=True
    ):
        write(name, [record])
    basil = [record | {"event": str(event)} for event, record in enumerate(records(5))]
    for record in basil:
        for span in record["spans"]:
            name = record["text"][slice(*span["target"])]
            span |= {"target": f"Ivo {name}", "aim": "dir", "polarity": "neg"}
    write("targets/basil", basil)
    first = read_corpus(folder / "ptc", "train").by_article()["0"][0]
    spans = [{"start": first.start, "end": first.end, "stance": "neither", "target": None}]
    write("targets/model-labelled", [{"set": "ptc-train", "id": 0, "spans": spans}])
    write("unlabelled", [{"text": record["text"]} for record in [*records(40), *reported]])
    return folder


@pytest.fixture
def train(bare_cli, folder, tmp_path, monkeypatch):
    # Hundreds of examples in words that the tiny encoder must spell would take most of the time.
    monkeypatch.setattr("spinscope.training.one_pass.texts.written_examples", lambda: [])
    monkeypatch.setattr("spinscope.training.corpus._ENOUGH_OF_A_TECHNIQUE", 8)

    def run(recipe, *arguments, epochs=1, steps=6, output="out"):
        changes = ["window=64", "span_teachers.count=2", f"student.layers={LAYERS}", f"student.steps={steps}"]
        for section in ("context_teacher", "span_teachers", "student"):
            changes += [f"{section}.encoder={folder / 'encoder'}", f"{section}.batch_rows=8"]
            changes += [f"{section}.learning_rate={0.01 if section == 'student' else 0.003}"]
        changes += [f"context_teacher.epochs={epochs}", f"span_teachers.epochs={epochs}"]
        options = ["--data", folder, "--news", folder / "unlabelled.jsonl.gz", "--output", tmp_path / output]
        options += [argument for change in changes for argument in ("--set", change)]
        ran = bare_cli("train", recipe, *options, *arguments, "--threads", 1, "--device", "cpu")
        assert ran.status == 0, ran.err
        return tmp_path / output

    return run


def test_the_student_learns_every_task_and_can_be_trained_further(train, bare_cli, folder, tmp_path):
    output, dev = (
        train("accurate", "--score-on", "dev", epochs=5, steps=200),
        read_corpus(folder / "ptc", "dev"),
    )
    assert span_score(read_labels(output / "dev-spans.tsv", dev.texts), dev.labels).f1 > 0.9
    assert technique_score(read_labels(output / "dev-tc.tsv", dev.texts), dev.labels) > 0.9
    labelled = {TECHNIQUE_NAMES[label.technique] for label in dev.labels}
    assert open_bundle(output).manifest.measurable == labelled
    options = ["--data", folder / "ptc", "--set", "taggers.epochs=0.2", "--output", tmp_path / "further"]
    assert bare_cli("train", "--start-from", output, *options, "--threads", 1).status == 0
    texts = [
        "Mr Quill said that this board has greedy clown Varga from this board.",
        "The ferry met with vile scheme Okafor with the town.",
    ]
    for bundle in (output, tmp_path / "further"):
        assert [
            (
                span.text,
                span.technique,
                span.voice,
                span.speaker,
                span.stance,
                [each.name for each in span.targets],
            )
            for analysis in Detector.load(bundle, threads=1).analyze(texts)
            for span in analysis.spans
        ] == [
            ("greedy clown", "name_calling", "reported", "Quill", "against", ["Varga"]),
            ("vile scheme", "loaded_language", "own", None, "against", ["Okafor"]),
        ]


def test_a_run_that_is_stopped_in_each_step_ends_as_an_unbroken_one(train, monkeypatch, tmp_path):
    unbroken, done = open_bundle(train("fast", output="unbroken")), []
    stops = ["Training context-teacher-1", "Training spans-teacher-1", "Labelling spans", "Training student"]

    def track(items, description):
        for number, item in enumerate(items):
            if number == 3 and stops[:1] == [description]:
                stops.pop(0)
                raise InterruptedError
            done.append((description, item))
            yield item

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(loop, "track", track)
    monkeypatch.setattr(teachers, "track", track)
    while stops:
        with pytest.raises(InterruptedError):
            train("fast")
        assert not (tmp_path / "out").exists()
    assert open_bundle(train("fast")).manifest == unbroken.manifest
    steps = [each for each in done if each[0].startswith("Training")]
    assert len(steps) == len(set(steps))


@pytest.fixture
def shipped_network(monkeypatch):
    monkeypatch.setattr(networks, "number_type", lambda device: torch.float32)
    encoder = PretrainedEncoder(str(SHIPPED_ENCODER), None, 256)
    network, read = networks.OnePassNetwork(encoder, "cpu").eval(), encoder.checkpoint.read
    head = {f"head.{part}": read(f"exit.6.{part}") for part in ("weight", "bias", "distance")}
    loop.load_weights(network, head | {"embeddings.marks": np.pad(read("marks"), ((1, 0), (0, 0)))})
    return network


@pytest.mark.parametrize(("engine", "tolerance"), [("fp32", 1e-3), ("int8", 0.15)])
def test_the_network_that_trains_says_what_the_engine_does(shipped_network, engine, tolerance):
    texts = ["A short one.", ARTICLE]
    words = read_words([Text(text, 1, spans=[]) for text in texts], 1)
    table = TokenTable(shipped_network.encoder.tokenizer, words.vocabulary, 256)
    places, present = word_places(words.windows([table], [250, 250]))
    with torch.no_grad():
        logits = shipped_network(table.batch(words.types[places], words.marks[places], present))
    served = Detector.load("fast", engine=engine).read([read_document(text) for text in texts])
    for row, theirs in enumerate(reading.outputs for reading in served):
        count = len(theirs.inside)
        spans, names, roles, stance, speaker, target = (each[row, :count] for each in logits)
        pairs = [(names.softmax(-1), theirs.names), (stance.softmax(-1), theirs.stance)]
        pairs += [(roles.sigmoid(), np.column_stack([theirs.source, theirs.cue, theirs.content]))]
        for name in ("inside", "share", "begins", "ends", "techniques"):
            pairs += [(spans[:, COLUMNS[name]].sigmoid().squeeze(-1), getattr(theirs, name))]
        for name in ("by_first", "by_last", "by_mean"):
            pairs += [(spans[:, COLUMNS[name]].softmax(-1), torch.tensor(getattr(theirs, name)).softmax(-1))]
        for ours, pointer in ((speaker, theirs.speaker), (target, theirs.target)):
            pairs += [(ours[:, 1 : 1 + count].exp(), [pointer.chances(at, at + 1)[1] for at in range(count)])]
        for ours, wanted in pairs:
            np.testing.assert_allclose(ours.numpy(), np.asarray(wanted), atol=tolerance)


def test_the_shipped_weights_are_written_as_they_ship(shipped_network, tmp_path):
    shipped_network.write(tmp_path)
    ours, shipped = (load_file(folder / "model.safetensors") for folder in (tmp_path, SHIPPED_ENCODER))
    assert ours.keys() == shipped.keys()
    for name, values in shipped.items():
        np.testing.assert_allclose(ours[name], values, rtol=1e-6, strict=True)


def test_nothing_that_is_reported_on_is_learnt_and_the_student_skips_the_calibrating_half(folder):
    news = read_news(folder / "unlabelled.jsonl.gz")
    collection = collect(folder, news)
    assert (len(news), sum(not text.is_labelled for text in collection.texts)) == (43, 40)
    weights = {text.text: text.weight for text in collection.texts}
    assert not weights.keys() & read_corpus(folder / "ptc", "dev").texts.values()
    assert 20 < len(collection.calibrating.texts) < 40
    for id, text in collection.ptc.texts.items():
        assert (weights[text] == 0) == (id in collection.calibrating.texts)


def test_windows_hold_every_word_once_and_fit_the_encoder(folder):
    shuffler, random_cuts = random.Random(1), np.random.default_rng(1)
    pieces = [*WORDS, "Quill", "end. The", "\n\n", "South Korea", "z" * 90, "\u200b", "🙂"]
    texts = [" ".join(shuffler.choices(pieces, k=shuffler.choice([0, 1, 30, 200]))) for _ in range(30)]
    words = read_words([Text(text, 1, spans=[]) for text in texts], 1)
    table = TokenTable(Tokenizer(folder / "encoder/tokenizer.json"), words.vocabulary, 32)
    places, present = word_places(words.windows([table], [26] * len(texts), random_cuts))
    batch = table.batch(words.types[places], words.marks[places], present)
    assert places[batch.present].tolist() == list(range(len(words.types)))
    assert max(map(len, batch.rows)) <= 32


def test_several_processes_read_what_one_does(monkeypatch):
    monkeypatch.setattr("spinscope.training.one_pass.words._TEXTS_PER_JOB", 2)
    records = [make_record(random.Random(seed)) for seed in range(5)]
    texts = [Text(each["text"], 1, targets=each["spans"]) for each in records]
    one, several = read_words(texts, 1), read_words(texts, 2)
    assert (one.vocabulary, one.types.tolist()) == (several.vocabulary, several.types.tolist())
    targets = several.labels["target"]
    assert {several.vocabulary[each].strip() for each in several.types[targets[targets >= 0]]} == {*SURNAMES}


def test_a_name_is_swapped_for_one_of_its_kind_and_alike_throughout_a_row():
    words = read_words(
        [Text("So Quill met Varga in Iran and Quill left Spain for Varga in Iran or Spain", 1, [])], 1
    )
    spelt = np.array([word.strip() for word in words.vocabulary])
    written = spelt[words.types]
    names = np.eye(9, dtype=np.float16)[np.isin(written, SURNAMES).astype(int)]
    generator = np.random.default_rng(1)
    rows = spelt[Swaps(words, names, generator).types(np.tile(np.arange(len(written)), (200, 1)), generator)]
    for word in set(written):
        read = rows[:, written == word]
        assert (read == read[:, :1]).all()
        kind = next((each for each in ({"Quill", "Varga"}, {"Iran", "Spain"}) if word in each), {word})
        assert set(read.ravel()) == kind


@pytest.mark.parametrize(
    ("source", "head"),
    [
        ("campaign manager Ivo Brandt", "Brandt"),
        ("a spokesman for Quillon", "spokesman"),
        ("Her spokesman , Ivo Brandt ,", "Brandt"),
        ("Brandt , who runs the ferry ,", "Brandt"),
    ],
)
def test_a_speaker_is_the_head_of_its_source(source, head):
    assert source.split()[source_head(source.split())] == head


def test_the_written_examples_are_whole_spans_of_the_rare_techniques():
    examples = list(written_examples())
    assert not set("{}[]") & set("".join(each.text for each in examples))
    spans = [each.text[span.start : span.end] for each in examples for span in each.spans]
    # A span closes a quotation that it opens, as a found one does.
    assert [span for span in spans if not re.fullmatch(r'\w.*(\w|".+")', span)] == []
    assert len({span.technique for each in examples for span in each.spans}) == 6
