"""The one-pass model while it trains: every weight of an encoder, and one linear head for all tasks."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn import functional

from spinscope.detect.neural.network import BERT_NAMES
from spinscope.detect.neural.torch_engine import Embeddings, Packing, Stack
from spinscope.detect.one_pass import COLUMNS, OUTPUTS, POINTER_REACH, POINTER_WIDTH, SPAN_COLUMNS
from spinscope.training.branch import PretrainedEncoder
from spinscope.training.loop import number_type, trained_weights
from spinscope.training.one_pass.texts import IN_SPAN
from spinscope.training.one_pass.words import WordBatch

POINTERS = ("speaker", "target")
NEVER = -1e4
"""This logit marks a choice that is impossible."""

_MARKS = 13
_ROLES = slice(COLUMNS["source"].start, COLUMNS["content"].stop)
# These are about the log odds that a word is inside a span, its share of one, and that it begins or ends one.
_SPAN_PRIORS = (-2.0, -4.3, -4.3, -4.3)
_TECHNIQUE_PRIOR = -5.0
_LEAST_SIZE_FOR_INT8 = 100_000


class Logits(NamedTuple):
    """The head's outputs, for each row and word."""

    spans: Tensor
    """The SPAN_COLUMNS."""
    names: Tensor
    roles: Tensor
    """Source, cue and content."""
    stance: Tensor
    speaker: Tensor
    """This and `target` are log probabilities: first of nobody, and then of each word of the row."""
    target: Tensor


class Head(nn.Linear):
    def __init__(self, width: int) -> None:
        super().__init__(width, OUTPUTS)
        nn.init.normal_(self.weight, std=0.01)
        bias = torch.zeros(OUTPUTS)
        bias[IN_SPAN] = _TECHNIQUE_PRIOR
        bias[: len(_SPAN_PRIORS)] = torch.tensor(_SPAN_PRIORS)
        self.bias = nn.Parameter(bias)
        nearness = -torch.arange(-POINTER_REACH, POINTER_REACH + 1).abs().log1p()
        self.distance = nn.Parameter(nearness[:, None].repeat(1, len(POINTERS)))

    def logits(self, words: Tensor, present: Tensor) -> Logits:
        outputs, places = self(words), torch.arange(words.shape[1], device=words.device)
        offsets = (places - places[:, None]).clamp(-POINTER_REACH, POINTER_REACH)
        nearness = functional.embedding(offsets + POINTER_REACH, self.distance)
        pointers = []
        for column, name in enumerate(POINTERS):
            query, key, nobody = outputs[..., COLUMNS[name]].split(POINTER_WIDTH, -1)
            scores = query @ key.transpose(1, 2) * POINTER_WIDTH**-0.5 + nearness[..., column]
            scores = scores.masked_fill(~present[:, None], NEVER)
            pointers.append(torch.cat([nobody, scores], -1).log_softmax(-1))
        columns = SPAN_COLUMNS, COLUMNS["names"], _ROLES, COLUMNS["stance"]
        return Logits(*(outputs[..., each] for each in columns), *pointers)


class OnePassNetwork(nn.Module):
    def __init__(self, encoder: PretrainedEncoder, device: str, dropout: float = 0) -> None:
        super().__init__()
        self.encoder, self.device, self.dtype = encoder, torch.device(device), number_type(device)
        shape, weights = encoder.checkpoint.shape, encoder.checkpoint.embeddings()
        weights["positions"] = weights["positions"][: encoder.window]
        self.embeddings = Embeddings(shape, weights | {"marks": np.zeros((_MARKS, shape.hidden), np.float32)})
        self.layers = Stack(shape, [encoder.checkpoint.layer(index) for index in range(encoder.layers)])
        self.head = Head(shape.hidden)
        self.requires_grad_().to(device)
        # The special tokens have mark 0, which a bundle does not store.
        is_stored = (torch.arange(_MARKS, device=device) > 0)[:, None]
        self.embeddings.marks.register_hook(lambda gradient: gradient * is_stored)  # type: ignore[no-untyped-call]
        for layer in self.layers if dropout else ():
            for linear in (layer.get_submodule("mix"), layer.get_submodule("contract")):
                linear.register_forward_hook(
                    lambda module, _, outputs: functional.dropout(outputs, dropout, module.training)
                )

    def tensor(self, values: np.ndarray) -> Tensor:
        tensor = torch.from_numpy(values).to(self.device)
        return tensor.float() if tensor.is_floating_point() else tensor

    def forward(self, batch: WordBatch) -> Logits:
        packing = Packing([len(row) for row in batch.rows], self.device)
        hidden = self.layers(self.embeddings(batch.rows, packing).to(self.dtype), packing)
        words = functional.embedding(self.tensor(batch.first_tokens), hidden.float())
        return self.head.logits(words, self.tensor(batch.present))

    def write(self, folder: Path) -> None:
        """Write a bundle's encoder: a BERT under transformers' names, with its large matrices in 8 bits."""
        encoder, ours = self.encoder, trained_weights(self)
        shape = encoder.checkpoint.shape
        weights = {
            "embeddings.word_embeddings.weight": ours["embeddings.words"],
            "embeddings.position_embeddings.weight": ours["embeddings.positions"],
            "embeddings.token_type_embeddings.weight": np.zeros((2, shape.hidden), np.float32),
            "marks": ours["embeddings.marks"][1:],
            f"exit.{encoder.layers}.distance": ours["head.distance"],
        }
        for part in ("weight", "bias"):
            weights[f"embeddings.LayerNorm.{part}"] = ours[f"embeddings.norm.{part}"]
            weights[f"exit.{encoder.layers}.{part}"] = ours[f"head.{part}"]
            for index in range(encoder.layers):
                for name, theirs in BERT_NAMES.items():
                    pieces = np.split(ours[f"layers.{index}.{name}.{part}"], len(theirs))
                    keys = (f"encoder.layer.{index}.{each}.{part}" for each in theirs)
                    weights.update(zip(keys, pieces, strict=True))
        config = {
            "model_type": "bert",
            "hidden_act": "gelu",
            "hidden_size": shape.hidden,
            "intermediate_size": len(ours["layers.0.expand.bias"]),
            "layer_norm_eps": shape.norm_epsilon,
            "num_attention_heads": shape.heads,
            "num_hidden_layers": encoder.layers,
            "vocab_size": len(ours["embeddings.words"]),
            "max_position_embeddings": encoder.window,
        }
        folder.mkdir(parents=True, exist_ok=True)
        save_file(_shrunk(weights), folder / "model.safetensors")
        (folder / "config.json").write_text(json.dumps(config, indent=1), encoding="utf-8")
        (folder / "tokenizer.json").write_bytes((encoder.folder / "tokenizer.json").read_bytes())


def _shrunk(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    stored = {}
    for name, values in weights.items():
        if values.size < _LEAST_SIZE_FOR_INT8:
            stored[name] = values.astype(np.float16)
        else:
            scale = np.abs(values).max(axis=1, keepdims=True).clip(1e-12) / 127
            stored |= {name: np.rint(values / scale).astype(np.int8), f"{name}.scale": scale}
    return stored


def technique_logits(spans: Tensor, first: Tensor, last: Tensor) -> Tensor:
    """The technique logits of spans that are given as their first and last word in each row."""

    def at(values: Tensor, words: Tensor) -> Tensor:
        return values.gather(1, words[..., None].expand(-1, -1, values.shape[-1]))

    sums = functional.pad(spans[..., COLUMNS["by_mean"]].cumsum(1), (0, 0, 1, 0))
    mean = (at(sums, last + 1) - at(sums, first)) / (last + 1 - first)[..., None]
    return at(spans[..., COLUMNS["by_first"]], first) + at(spans[..., COLUMNS["by_last"]], last) + mean


def weighted_mean(values: Tensor, weights: Tensor, least: float = 1) -> Tensor:
    """A batch with a total weight under `least` counts for less, so that a few words can't steer a step."""
    return (values * weights).sum() / weights.sum().clamp(min=least)
