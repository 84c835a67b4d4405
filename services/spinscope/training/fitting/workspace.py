"""What every step of one training run shares: the encoder, its cached trunk, and the run's folder."""

import zlib
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from spinscope.core.errors import UserError
from spinscope.core.text import Range
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.context.model import ContextModel
from spinscope.detect.encoders import fetch_encoder
from spinscope.detect.neural.batching import plan_batches
from spinscope.detect.neural.checkpoint import Checkpoint
from spinscope.detect.neural.cpu import has_bf16
from spinscope.detect.neural.network import Floats, Row, Weights
from spinscope.detect.passages import span_sentences
from spinscope.detect.recipe import Recipe, Schedule
from spinscope.detect.text.document import read_document
from spinscope.detect.text.mapping import Named
from spinscope.detect.text.spacy_names import SpacyRecogniser
from spinscope.detect.tokens import Tokenizer
from spinscope.training.corpus import stable_hash
from spinscope.training.fitting.arrays import save_arrays
from spinscope.training.fitting.branch import load_weights
from spinscope.training.fitting.loop import train_or_resume
from spinscope.training.fitting.trunk_cache import TrunkCache
from spinscope.training.progress import track

Example = TypeVar("Example")
Model = TypeVar("Model", bound=nn.Module)


class Workspace:
    def __init__(
        self, recipe: Recipe, folder: Path, device: str, data_checksum: str, downloads: Path
    ) -> None:
        self.recipe, self.folder, self.device = recipe, folder, device
        self._data_checksum = data_checksum
        folder.mkdir(parents=True, exist_ok=True)
        self.encoder_folder = fetch_encoder(recipe.encoder)
        self.encoder = Checkpoint(self.encoder_folder)
        self.tokenizer = Tokenizer(self.encoder_folder / "tokenizer.json")
        self.document = cache(read_document)
        self._downloads, self._spacy = downloads, SpacyRecogniser(downloads)
        self.people = cache(lambda text: self.context.read([self.document(text)])[0].people)
        fast_bf16 = has_bf16() if device == "cpu" else torch.cuda.is_bf16_supported(including_emulation=False)
        self.dtype = torch.bfloat16 if fast_bf16 else torch.float32
        shape = self.encoder.shape
        schedules = [each for each in recipe.schedules if not getattr(each, "bilstm", False)]
        if recipe.cut + max((schedule.layers or 1 for schedule in schedules), default=0) > shape.layers:
            raise UserError(
                f"{recipe.encoder} has {shape.layers} layers, fewer than the recipe's cut and layers"
            )
        if recipe.window > shape.max_tokens:
            raise UserError(
                f"{recipe.encoder} reads {shape.max_tokens} tokens, fewer than the recipe's window"
            )

    @cached_property
    def trunk(self) -> TrunkCache:
        recipe = self.recipe
        return TrunkCache(self.folder, recipe.encoder, self.encoder, recipe.cut, self.device, self.dtype)

    @cached_property
    def context(self) -> ContextModel:
        return ContextFiles.open().load(self.device, None, self._downloads, rereads=False)

    def mapped_names(self, text: str, spans: Sequence[Range], labels: Collection[str]) -> list[Named]:
        """As the detector will find them."""
        if not self.recipe.maps_with_spacy:
            return self.people(text) if labels and spans else []
        document = self.document(text)
        return self._spacy.find(document.plain, span_sentences(document, spans), labels)

    def path(self, name: str, *inputs: object) -> Path:
        """A step's file.

        Its name holds all that the step depends on, so a changed recipe never resumes it.
        """
        shared = self.recipe.model_dump(
            include={"encoder", "cut", "window", "targets", "stand_ins", "held_out", "seed"}
        )
        return self.folder / f"{name}.{stable_hash(repr((shared, self._data_checksum, inputs)))[:10]}"

    def train(
        self,
        path: Path,
        build: Callable[[], Model],
        examples: Callable[[int], Sequence[Example]],
        loss: Callable[[Model, Sequence[Example]], Tensor],
        schedule: Schedule,
        start: Weights | None = None,
    ) -> Model:
        """The finished model at `path`, trained first if need be. `examples` is given the seed."""
        seed = zlib.crc32(f"{self.recipe.seed} {path.stem}".encode())
        torch.manual_seed(seed)
        model = build().to(self.device)
        load_weights(model, start or {})
        # Read back, so that thresholds are chosen for the 16-bit weights that ship.
        load_weights(model, train_or_resume(path, model, lambda: examples(seed), loss, schedule, seed=seed))
        return model.eval()

    def predict(self, model: nn.Module, rows: Sequence[Row], saved: Path) -> list[Floats]:
        """Logits for each token of each row. `saved` is the model's path, beside which they are kept."""
        path = Path(f"{saved}.{stable_hash(repr([row.tobytes() for row in rows]))[:10]}.logits")
        if not path.exists():
            self.trunk.fill(rows)
            logits = {}
            for batch in track(plan_batches([len(row) for row in rows], 1024), f"Running {saved.stem}"):
                hidden, packing = self.trunk.batch([rows[index] for index in batch])
                with torch.no_grad():
                    outputs = packing.split(model(hidden, packing)[0].cpu())
                logits.update(
                    {str(index): output.numpy() for index, output in zip(batch, outputs, strict=True)}
                )
            save_arrays(path, logits)
        logits = load_file(path)
        return [logits[str(index)] for index in range(len(rows))]
