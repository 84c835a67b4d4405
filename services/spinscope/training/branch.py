"""Training a branch: adapters on an encoder's upper layers and a head, over frozen lower layers."""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from spinscope.core.errors import UserError
from spinscope.core.files import replacing
from spinscope.core.techniques import TECHNIQUES
from spinscope.core.terminal import track
from spinscope.detect.bundle import CLASSIFIER, Bundle
from spinscope.detect.detector import Detector
from spinscope.detect.format1.bundle import Schedule
from spinscope.detect.neural.network import (
    ADAPTER_SCALE,
    LINEARS,
    Checkpoint,
    Floats,
    Network,
    Row,
    Weights,
    fetch_encoder,
    plan_batches,
)
from spinscope.detect.neural.torch_engine import Affine, Packing, Stack, TorchEngine, convolve
from spinscope.detect.one_pass import COLUMNS, WORDS
from spinscope.detect.pipeline import Reading
from spinscope.detect.techniques import classifier_rows
from spinscope.detect.tokens import Tokenizer
from spinscope.training.corpus import SpanSet
from spinscope.training.loop import Workspace, load_weights, number_type, shuffled_epochs, train_or_resume

_BATCHES_PER_FILE = 64
_TOKENS_PER_BATCH = 1024
# The one-pass head is too sure of itself on a span without its sentence.
_HEAD_SCALE = 0.7


class PretrainedEncoder:
    """The encoder that a recipe names. It must have the layers and the window that the recipe asks for."""

    def __init__(self, name: str, layers: int | None, window: int) -> None:
        self.folder = fetch_encoder(name)
        self.checkpoint = Checkpoint(self.folder)
        self.tokenizer = Tokenizer(self.folder / "tokenizer.json")
        shape = self.checkpoint.shape
        self.layers, self.window = layers or shape.layers, window
        if self.layers > shape.layers:
            raise UserError(f"{name} has {shape.layers} layers, fewer than the recipe's {layers}")
        if window > shape.max_tokens:
            raise UserError(f"{name} reads {shape.max_tokens} tokens, fewer than the recipe's window")


class Adapted(nn.Module):
    """A frozen linear layer plus a low-rank update (LoRA)."""

    def __init__(self, base: Affine, rank: int) -> None:
        super().__init__()
        outputs, inputs = base.weight.shape
        self.base = base
        self.down = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(rank, inputs), a=math.sqrt(5)))
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        narrow = functional.linear(inputs, self.down.to(inputs.dtype))
        outputs: Tensor = self.base(inputs)
        return outputs.addmm_(narrow, self.up.to(inputs.dtype).T, alpha=ADAPTER_SCALE)


class Branch(nn.Module):
    def __init__(self, trunk: "TrunkCache", schedule: Schedule, outputs: int, kernel: int = 1) -> None:
        super().__init__()
        self.schedule = schedule
        encoder, cut = trunk.network.encoder, trunk.network.cut
        depth = encoder.shape.layers - cut if schedule.layers is None else schedule.layers
        self.layers = Stack(encoder.shape, [encoder.layer(cut + index) for index in range(depth)])
        if schedule.rank:
            self.layers.to(trunk.dtype)
            for layer in self.layers:
                for name in LINEARS:
                    setattr(layer, name, Adapted(getattr(layer, name), schedule.rank))
        else:
            self.layers.requires_grad_()
        weight = torch.randn(kernel, outputs, encoder.shape.hidden) * 0.01
        self.head = nn.ParameterDict({"weight": weight, "bias": torch.zeros(outputs)})
        self.to(trunk.device)

    def forward(self, hidden: Tensor, packing: Packing) -> Tensor:
        """Logits of (samples, tokens, outputs): a sample for each dropout mask, and one when not training."""
        hidden = self.layers(hidden, packing)
        samples = [
            functional.dropout(hidden, self.schedule.dropout, self.training)
            for _ in range(self.schedule.dropout_samples if self.training else 1)
        ]
        return torch.stack(
            [convolve(each, packing, self.head["weight"], self.head["bias"]) for each in samples]
        )


class TrunkCache:
    """The frozen layers' output for each row. It is computed once, for every branch and resumed run."""

    def __init__(self, work: Workspace, network: Network, encoder_name: str) -> None:
        self.network, self.dtype = network, number_type(work.device)
        self._folder = work.step("trunk", encoder_name, network.cut)
        self._folder.mkdir(parents=True, exist_ok=True)
        frozen = Network(network.encoder, network.cut, {}, network.marks)
        self._engine = TorchEngine(frozen, work.device, self.dtype)
        self.device = self._engine.device
        self._hidden: dict[str, Tensor] = {}
        self._loaded: set[Path] = set()

    @classmethod
    def of_bundle(cls, work: Workspace, bundle: Bundle) -> "TrunkCache":
        return cls(work, bundle.network(), bundle.manifest.checksums["encoder/model.safetensors"])

    def fill(self, rows: Sequence[Row]) -> None:
        self._load_new_files()
        missing = list({key: row for row in rows if (key := _key(row)) not in self._hidden}.values())
        batches = plan_batches([len(row) for row in missing], self._engine.token_budget)
        computed: dict[str, Tensor] = {}
        for number, batch in enumerate(track(batches, "Frozen layers"), 1):
            trunk = self._engine.trunk([missing[index] for index in batch])
            for index, hidden in zip(batch, trunk.packing.split(trunk.hidden), strict=True):
                computed[_key(missing[index])] = hidden.to("cpu", torch.float16, copy=True)
            if number % _BATCHES_PER_FILE == 0 or number == len(batches):
                with replacing(self._folder / f"{next(iter(computed))}.safetensors") as draft:
                    save_file(computed, draft)
                computed = {}
        self._load_new_files()

    def run(self, branch: nn.Module, rows: Sequence[Row]) -> tuple[Tensor, Packing]:
        """The branch's logits for rows that have been filled in, and how those rows are packed."""
        packing = Packing([len(row) for row in rows], self.device)
        hidden = packing.join([self._hidden[_key(row)] for row in rows]).to(self.device, self.dtype)
        return branch(hidden, packing), packing

    def predict(self, branch: nn.Module, rows: Sequence[Row], description: str) -> list[Floats]:
        """The branch's logits for each token of each row."""
        self.fill(rows)
        logits: dict[int, Floats] = {}
        for batch in track(plan_batches([len(row) for row in rows], _TOKENS_PER_BATCH), description):
            with torch.no_grad():
                samples, packing = self.run(branch, [rows[index] for index in batch])
            logits.update(zip(batch, (each.numpy() for each in packing.split(samples[0].cpu())), strict=True))
        return [logits[index] for index in range(len(rows))]

    def _load_new_files(self) -> None:
        for path in set(self._folder.glob("*.safetensors")) - self._loaded:
            self._hidden.update(load_file(path))
            self._loaded.add(path)


def _key(row: Row) -> str:
    return hashlib.sha1(row.tobytes()).hexdigest()


def train_classifier(
    detector: Detector,
    readings: Sequence[Reading],
    sets: Sequence[SpanSet],
    schedule: Schedule,
    work: Workspace,
    path: Path,
    seed: int = 1,
) -> Weights:
    """Train a format 2 bundle's entity-mapped classifier, starting from any that it has."""
    bundle = detector.bundle
    assert isinstance(bundle, Bundle)
    trunk = TrunkCache.of_bundle(work, bundle)
    torch.manual_seed(seed)
    branch = Branch(trunk, schedule, len(TECHNIQUES))
    load_weights(branch, bundle.weights(CLASSIFIER) or _one_pass_head(trunk.network))

    def examples() -> list[tuple[Row, Floats]]:
        rows = [
            row
            for spans in sets
            for reading, ranges in zip(readings, spans.by_article.values(), strict=True)
            for row in classifier_rows(reading.document, ranges, reading.people, detector.tokenizer)
        ]
        techniques = np.concatenate([spans.techniques for spans in sets])
        known = [(row, wanted) for row, wanted in zip(rows, techniques, strict=True) if wanted.any()]
        trunk.fill([row for row, _ in known])
        return shuffled_epochs(known, schedule.epochs, seed)

    def loss(batch: Sequence[tuple[Row, Floats]]) -> Tensor:
        rows, techniques = zip(*batch, strict=True)
        samples, packing = trunk.run(branch, rows)
        logits = torch.stack([row.mean(0) for row in packing.split(samples.mean(0))])
        return technique_loss(logits, techniques)

    return train_or_resume(path, branch, examples, loss, schedule, seed)


def technique_loss(logits: Tensor, techniques: Sequence[Floats]) -> Tensor:
    """The mean cross-entropy against each span's distribution over the techniques."""
    wanted = torch.from_numpy(np.array(techniques)).to(logits.device)
    return -(wanted * logits.log_softmax(-1)).sum(-1).mean()


def _one_pass_head(network: Network) -> Weights:
    """The sum of the one-pass head's three parts, which suits a mean over a span's tokens."""
    weight, bias = network.head(WORDS)
    parts = [COLUMNS[name] for name in ("by_first", "by_last", "by_mean")]
    return {
        "head.weight": _HEAD_SCALE * np.sum([weight[:, part] for part in parts], axis=0),
        "head.bias": _HEAD_SCALE * np.sum([bias[part] for part in parts], axis=0),
    }
