"""A real encoder and bundle, small enough to run in microseconds.

Its weights are random, so its spans mean nothing.
"""

import json
import string
from functools import partial
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from spinscope.core.techniques import TECHNIQUES
from spinscope.detect.bundle import CLASSIFIER, Manifest, write_bundle
from spinscope.detect.format1 import bundle as format_1
from spinscope.detect.format1.bundle import (
    Classifier,
    Recipe,
    Tagger,
    TaggerBlend,
    TaggerDecoding,
    Thresholds,
)
from spinscope.detect.neural.network import logit
from spinscope.detect.one_pass import COLUMNS, OUTPUTS, POINTER_REACH, SPAN_COLUMNS, SPANS
from spinscope.detect.techniques import FEATURE_COUNT

HIDDEN = 32
LAYERS = 2
_SIZES = {
    "qkv": (3 * HIDDEN, HIDDEN),
    "mix": (HIDDEN, HIDDEN),
    "expand": (64, HIDDEN),
    "contract": (HIDDEN, 64),
}


def make_tiny_encoder(folder: Path, words=()) -> Path:
    """A BERT that knows `words` whole, and spells the rest."""
    folder.mkdir(parents=True, exist_ok=True)
    letters = string.ascii_lowercase
    pieces = [*letters, *string.digits, *(first + second for first in letters for second in letters)]
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        *string.punctuation,
        *pieces,
        *(f"##{piece}" for piece in pieces),
    ]
    vocabulary = {token: id for id, token in enumerate(dict.fromkeys([*tokens, *words]))}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "vocab_size": len(vocabulary),
        "hidden_size": HIDDEN,
        "intermediate_size": 64,
        "num_attention_heads": 2,
        "num_hidden_layers": LAYERS,
        "max_position_embeddings": 192,
    }
    (folder / "config.json").write_text(json.dumps(config))
    random = np.random.default_rng(1)
    weights = {
        "embeddings.word_embeddings.weight": random.normal(0, 1, (len(vocabulary), HIDDEN)),
        "embeddings.position_embeddings.weight": random.normal(0, 0.1, (192, HIDDEN)),
        "embeddings.token_type_embeddings.weight": random.normal(0, 0.1, (2, HIDDEN)),
    }
    linears = {f"attention.self.{part}": _SIZES["mix"] for part in ("query", "key", "value")}
    linears |= {"attention.output.dense": _SIZES["mix"], "intermediate.dense": _SIZES["expand"]}
    linears |= {"output.dense": _SIZES["contract"]}
    norms = ["embeddings.LayerNorm"]
    for layer in range(LAYERS):
        norms += [f"encoder.layer.{layer}.{part}output.LayerNorm" for part in ("attention.", "")]
        for name, size in linears.items():
            weights[f"encoder.layer.{layer}.{name}.weight"] = random.normal(0, 0.1, size)
            weights[f"encoder.layer.{layer}.{name}.bias"] = random.normal(0, 0.1, size[0])
    for name in norms:
        weights |= {
            f"{name}.weight": random.normal(1, 0.1, HIDDEN),
            f"{name}.bias": random.normal(0, 0.1, HIDDEN),
        }
    save_file(
        {name: values.astype(np.float32) for name, values in weights.items()}, folder / "model.safetensors"
    )
    return folder


def _adapted(random, kernel, outputs):
    weights = {
        "head.weight": random.normal(0, 0.3, (kernel, outputs, HIDDEN)),
        "head.bias": np.zeros(outputs),
    }
    for name, (rows, columns) in _SIZES.items():
        weights[f"layers.0.{name}.up"] = random.normal(0, 0.1, (rows, 2))
        weights[f"layers.0.{name}.down"] = random.normal(0, 0.1, (2, columns))
    return weights


def make_tiny_bundle(folder: Path, seed: int = 1, threshold: float = 0.6, *, span_branch=False) -> Path:
    """Marks a few spans in every hundred words, and more with a lower threshold. A seed is a model."""
    encoder, random = make_tiny_encoder(folder.resolve() / "encoder"), np.random.default_rng(seed)
    bias = np.zeros(OUTPUTS)
    bias[COLUMNS["inside"]] = -2 * logit(threshold)
    bias[COLUMNS["names"].start], bias[COLUMNS["content"]] = 6, -2
    one_pass = {
        "marks": random.normal(0, 0.1, (12, HIDDEN)),
        f"exit.{LAYERS}.weight": random.normal(0, 0.3, (OUTPUTS, HIDDEN)),
        f"exit.{LAYERS}.bias": bias,
        f"exit.{LAYERS}.distance": np.zeros((2 * POINTER_REACH + 1, 2)),
    }
    path = encoder / "model.safetensors"
    save_file(load_file(path) | {name: each.astype(np.float32) for name, each in one_pass.items()}, path)
    branches = {CLASSIFIER: _adapted(random, 1, len(TECHNIQUES))}
    if span_branch:
        branches[SPANS] = _adapted(random, 1, SPAN_COLUMNS.stop)
    return write_bundle(folder, Manifest(name="tiny", cut=1, window=128), branches, encoder).folder


def make_format_1_bundle(folder: Path) -> Path:
    encoder = make_tiny_encoder(folder.resolve() / "encoder")
    recipe = Recipe(
        name="tiny",
        encoder=str(encoder),
        cut=1,
        targets="span_and_technique",
        stand_ins=True,
        taggers=(Tagger(name="first"), Tagger(name="second", kernel=3)),
        classifier=Classifier(mapping=("nation", "person"), context_words=4, features=True),
    )
    random = np.random.default_rng(1)
    branch = partial(_adapted, random)
    count = len(TECHNIQUES)
    branches = {"first": branch(1, count + 1), "second": branch(3, count + 1), CLASSIFIER: branch(1, count)}
    branches[CLASSIFIER]["expert"] = random.normal(0, 0.1, (2, FEATURE_COUNT, count))
    blend = TaggerBlend(classifier=1, taggers=0.5, features=0.5, wording=0.5)
    decoding = TaggerDecoding(extent=0.65, strength=0.8, unquoted_strength=0.8, inner=0.5)
    thresholds = Thresholds(decoding=decoding, found=blend, given=blend, second_technique=0.3)
    return format_1.write_tagger_bundle(folder, recipe, encoder, branches, thresholds).folder
