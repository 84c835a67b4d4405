"""The network: a pretrained encoder, cut into a trunk and branches, and the batches in which it is run.

The trunk is the encoder's lower layers, which are frozen. Each branch has its own changes to the upper
layers, and a head that gives logits for each token. Both engines are built from this one description.
"""

import json
import logging
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from spinscope.core.errors import UserError

Row = NDArray[np.int64]
"""The token ids of one input to the encoder."""
Floats = NDArray[np.float32]
Weights = dict[str, Floats]
PerRow = TypeVar("PerRow")

MARK_SHIFT = 24
"""In a row, the bits from here up choose a mark, whose embedding is added to the token's."""
TOKEN_MASK = (1 << MARK_SHIFT) - 1

LINEARS = ("qkv", "mix", "expand", "contract")
ADAPTER_SCALE = 2.0  # LoRA's alpha over its rank

BERT_NAMES = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}
"""For each part of a layer, the names under which transformers stores it."""
_DISTILBERT_NAMES = {
    "qkv": ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
    "mix": ["attention.out_lin"],
    "attention_norm": ["sa_layer_norm"],
    "expand": ["ffn.lin1"],
    "contract": ["ffn.lin2"],
    "output_norm": ["output_layer_norm"],
}
_BERT_FAMILIES = ("bert", "roberta", "xlm-roberta")

ENCODER_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# Released weights were trained on these commits. `main` may be edited, and would then fail their checksums.
_REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "distilbert/distilroberta-base": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
}

log = logging.getLogger(__name__)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), dtype=np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), dtype=np.float32)


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def check_finite(*logits: Floats) -> None:
    """NaN is below every threshold, so without this check it would pass for a text without spans."""
    if not all(np.isfinite(each).all() for each in logits):
        raise FloatingPointError("the network's outputs are not finite numbers")


def fetch_encoder(name: str) -> Path:
    """The folder with the encoder's files, downloaded on first use into Hugging Face's own cache."""
    if Path(name).is_dir():
        missing = [file for file in ENCODER_FILES if not (Path(name) / file).exists()]
        if missing:
            raise UserError(f"the encoder folder {name} lacks {', '.join(missing)}")
        return Path(name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISIONS.get(name)
    try:
        for file in ENCODER_FILES:
            path = try_to_load_from_cache(name, file, revision=revision)
            if not isinstance(path, str):
                log.info("Downloading %s of %s", file, name)
                path = hf_hub_download(name, file, revision=revision)
    except Exception as error:
        # The client raises errors of its HTTP library, of its own, and ValueError for a bad name.
        raise UserError(f"can't download the encoder {name}: {str(error).splitlines()[0]}") from error
    return Path(str(path)).parent


@dataclass(frozen=True)
class Shape:
    hidden: int
    heads: int
    layers: int
    max_tokens: int
    norm_epsilon: float


class Checkpoint:
    """A pretrained BERT, RoBERTa or DistilBERT, read a layer at a time under our own names."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        family, activation = config.get("model_type"), config.get("hidden_act", config.get("activation"))
        if family not in (*_BERT_FAMILIES, "distilbert") or activation != "gelu":
            raise UserError(f"the encoder is a {family} model; use a BERT, RoBERTa or DistilBERT with GELU")
        self._layer_names = BERT_NAMES if family in _BERT_FAMILIES else _DISTILBERT_NAMES
        # RoBERTa counts positions from after its padding index.
        self._first_position = config["pad_token_id"] + 1 if "roberta" in family else 0
        self.shape = Shape(
            hidden=config.get("hidden_size") or config["dim"],
            heads=config.get("num_attention_heads") or config["n_heads"],
            layers=config.get("num_hidden_layers") or config["n_layers"],
            max_tokens=config["max_position_embeddings"] - self._first_position,
            norm_epsilon=config.get("layer_norm_eps", 1e-12),
        )
        self._path = folder / "model.safetensors"
        with safe_open(self._path, "np") as file:
            self._keys = {_usual_name(key): key for key in file.keys()}  # noqa: SIM118

    def embeddings(self) -> Weights:
        positions = self.read("embeddings.position_embeddings.weight")[self._first_position :]
        if "embeddings.token_type_embeddings.weight" in self._keys:
            # Every token is of the first type.
            positions = positions + self.read("embeddings.token_type_embeddings.weight")[0]
        return {
            "words": self.read("embeddings.word_embeddings.weight"),
            "positions": positions,
            "norm.weight": self.read("embeddings.LayerNorm.weight"),
            "norm.bias": self.read("embeddings.LayerNorm.bias"),
        }

    def layer(self, index: int) -> Weights:
        return {
            f"{ours}.{part}": np.concatenate([self.read(f"layer.{index}.{name}.{part}") for name in theirs])
            for ours, theirs in self._layer_names.items()
            for part in ("weight", "bias")
        }

    def read(self, name: str) -> Floats:
        """A matrix that has a `.scale` is stored in int8."""
        with safe_open(self._path, "np") as file:
            values = np.asarray(file.get_tensor(self._keys[name]), dtype=np.float32)
        return values * self.read(f"{name}.scale") if f"{name}.scale" in self._keys else values


def _usual_name(key: str) -> str:
    for prefix in ("bert.", "roberta.", "distilbert.", "encoder.", "transformer."):
        key = key.removeprefix(prefix)
    return key.replace(".gamma", ".weight").replace(".beta", ".bias")


@dataclass(frozen=True)
class Network:
    encoder: Checkpoint
    cut: int
    """The number of layers in the trunk."""
    branches: Mapping[str, Weights]
    """What training changed: `layers.N.*`, counted from the cut, as adapters or whole, and `head.*`."""
    marks: Floats | None = None
    packed: bool = False
    """On a CPU, run a batch's rows end to end. That is slower for long rows, and rounds differently."""

    def embeddings(self) -> Weights:
        unmarked = np.zeros((1, self.encoder.shape.hidden), np.float32)
        return self.encoder.embeddings() | {"marks": unmarked if self.marks is None else self.marks}

    def trunk_layers(self) -> list[Weights]:
        return [self.encoder.layer(index) for index in range(self.cut)]

    def depth(self, name: str) -> int:
        return len({key.split(".")[1] for key in self.branches[name] if key.startswith("layers.")})

    def branch_layers(self, name: str) -> list[Weights]:
        return [self._trained_layer(self.branches[name], index) for index in range(self.depth(name))]

    def head(self, name: str) -> tuple[Floats, Floats]:
        """The weight, of (kernel, outputs, hidden), and the bias of a convolution over the tokens."""
        return self.branches[name]["head.weight"], self.branches[name]["head.bias"]

    def _trained_layer(self, branch: Weights, index: int) -> Weights:
        """The encoder's layer, with the branch's pruning, its own weights and its adapters applied."""
        layer, prefix = self.encoder.layer(self.cut + index), f"layers.{index}."
        # A pruned layer has a one or a zero for each feed-forward unit, as 16 bits can't hold every index.
        if (kept := branch.get(f"{prefix}kept_units")) is not None:
            layer |= {key: layer[key][kept > 0] for key in ("expand.weight", "expand.bias")}
            layer["contract.weight"] = layer["contract.weight"].compress(kept > 0, axis=1)
        layer = {key: branch.get(prefix + key, values) for key, values in layer.items()}
        for linear in LINEARS:
            if f"{prefix}{linear}.up" in branch:
                update = branch[f"{prefix}{linear}.up"] @ branch[f"{prefix}{linear}.down"]
                layer[f"{linear}.weight"] = layer[f"{linear}.weight"] + ADAPTER_SCALE * update
        return layer


class Trunk(Protocol):
    """The trunk's output for one batch of rows."""

    def select(self, rows: Sequence[int]) -> "Trunk": ...

    def branch(self, name: str) -> list[Floats]:
        """The branch's logits: (tokens, outputs) for each row."""


class Engine(Protocol):
    name: str
    token_budget: int

    def trunk(self, rows: Sequence[Row]) -> Trunk:
        """Raises MemoryError, as does a branch, when the device can't hold the batch."""


def read_branches(trunk: Trunk, names: Iterable[str]) -> list[tuple[Floats, ...]]:
    """For each row, the logits of each of these branches."""
    return list(zip(*map(trunk.branch, names), strict=True))


def plan_batches(lengths: Sequence[int], budget: int) -> list[list[int]]:
    """The rows' indices, longest first, in batches that stay within the budget of tokens even if padded."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        if batches and (len(batches[-1]) + 1) * lengths[batches[-1][0]] <= budget:
            batches[-1].append(index)
        else:
            batches.append([index])
    return batches


@dataclass
class Batcher:
    """Runs any number of rows on an engine. A worker process has a stand-in for it, so `read` must pickle."""

    engine: Engine

    def __call__(self, rows: Sequence[Row], read: Callable[[Trunk], Sequence[PerRow]]) -> list[PerRow]:
        """What `read` makes of each row, in order.

        If the device can't hold a batch, the remaining rows go in batches of half its size. The next call
        starts afresh, since a shortage of memory often passes.
        """
        results: dict[int, PerRow] = {}
        pending = plan_batches([len(row) for row in rows], self.engine.token_budget)[::-1]
        while pending:
            batch = pending.pop()
            try:
                outputs = read(self.engine.trunk([rows[index] for index in batch]))
                results.update(zip(batch, outputs, strict=True))
            except MemoryError:
                if len(batch) == 1:
                    raise
                budget = len(batch) // 2 * len(rows[batch[0]])
                log.warning("The device is short of memory; going on in batches of %d tokens", budget)
                left = [index for each in (batch, *pending) for index in each]
                smaller = plan_batches([len(rows[index]) for index in left], budget)
                pending = [[left[index] for index in each] for each in reversed(smaller)]
        return [results[index] for index in range(len(rows))]
