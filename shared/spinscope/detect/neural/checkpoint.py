"""Pretrained BERT, RoBERTa and DistilBERT weights, read a layer at a time under our own names."""

import json
from pathlib import Path

import numpy as np
from safetensors import safe_open

from spinscope.core.errors import UserError
from spinscope.detect.neural.network import Floats, Shape, Weights

BERT_NAMES = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}
_DISTILBERT = {
    "qkv": ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
    "mix": ["attention.out_lin"],
    "attention_norm": ["sa_layer_norm"],
    "expand": ["ffn.lin1"],
    "contract": ["ffn.lin2"],
    "output_norm": ["output_layer_norm"],
}
_LAYER_NAMES = {
    "bert": BERT_NAMES,
    "roberta": BERT_NAMES,
    "xlm-roberta": BERT_NAMES,
    "distilbert": _DISTILBERT,
}


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._family = config.get("model_type")
        if self._family not in _LAYER_NAMES or config.get("hidden_act", config.get("activation")) != "gelu":
            raise UserError(
                f"the encoder is a {self._family} model; use a BERT, RoBERTa or DistilBERT with GELU"
            )
        # RoBERTa counts positions from after its padding index.
        self._first_position = config["pad_token_id"] + 1 if "roberta" in self._family else 0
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
            for ours, theirs in _LAYER_NAMES[self._family].items()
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
