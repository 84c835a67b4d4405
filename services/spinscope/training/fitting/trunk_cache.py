"""The frozen layers' output, computed once for each row and kept on disk for every branch and resumed run."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from spinscope.detect.neural.batching import plan_batches
from spinscope.detect.neural.layers import Packing
from spinscope.detect.neural.network import Encoder, Floats, Network, Row
from spinscope.detect.neural.torch_engine import TorchEngine
from spinscope.training.corpus import stable_hash
from spinscope.training.progress import track

_BATCHES_PER_FILE = 64


def _key(row: Row) -> str:
    return hashlib.sha1(row.tobytes()).hexdigest()


class TrunkCache:
    def __init__(
        self, work: Path, name: str, encoder: Encoder, cut: int, device: str, dtype: torch.dtype
    ) -> None:
        folder = work / f"trunk-{stable_hash(f'{name} {cut}')[:12]}"
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._dtype = folder, dtype
        self._engine = TorchEngine(Network(encoder, cut, {}), device, dtype)
        self.device = self._engine.device
        self._hidden: dict[str, Tensor] = {}
        self._loaded: set[Path] = set()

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
                partial = self._folder / f"{next(iter(computed))}.partial"
                save_file(computed, partial)
                partial.replace(partial.with_suffix(".safetensors"))
                computed = {}
        self._load_new_files()

    def states(self, row: Row) -> Floats:
        return self._hidden[_key(row)].float().numpy()

    def batch(self, rows: Sequence[Row]) -> tuple[Tensor, Packing]:
        packing = Packing([len(row) for row in rows], self.device)
        return packing.join([self._hidden[_key(row)] for row in rows]).to(self.device, self._dtype), packing

    def _load_new_files(self) -> None:
        for path in set(self._folder.glob("*.safetensors")) - self._loaded:
            self._hidden.update(load_file(path))
            self._loaded.add(path)
