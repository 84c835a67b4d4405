"""Pretrained encoders, from Hugging Face or a folder."""

import logging
from pathlib import Path

from spinscope.core.errors import UserError

ENCODER_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# The commits that released weights were trained on. `main` may be edited, and then fail their checksums.
_REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "distilbert/distilroberta-base": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
}

log = logging.getLogger(__name__)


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
