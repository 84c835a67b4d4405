"""Pretrained encoders, from Hugging Face or a folder."""

import logging
from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.detect.manifest import file_digest

_FILES = ("config.json", "tokenizer.json", "model.safetensors")

log = logging.getLogger(__name__)


def fetch_encoder(name: str) -> Path:
    """The folder with the encoder's files, downloaded on first use into Hugging Face's own cache."""
    if Path(name).is_dir():
        missing = [file for file in _FILES if not (Path(name) / file).exists()]
        if missing:
            raise UserError(f"the encoder folder {name} lacks {', '.join(missing)}")
        return Path(name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        for file in _FILES:
            path = try_to_load_from_cache(name, file)
            if not isinstance(path, str):
                log.info("Downloading %s of %s", file, name)
                path = hf_hub_download(name, file)
    except Exception as error:
        # The client raises errors of its HTTP library, of its own, and ValueError for a bad name.
        raise UserError(f"can't download the encoder {name}: {str(error).splitlines()[0]}") from error
    return Path(str(path)).parent


def encoder_checksums(folder: Path) -> dict[str, str]:
    """Of the files that decide what the adapters mean. The configuration may gain harmless keys."""
    return {file: file_digest(folder / file) for file in ("tokenizer.json", "model.safetensors")}
