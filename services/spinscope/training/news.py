"""Unlabelled news, as JSON Lines with a `text` and perhaps a `title`."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from spinscope.core.errors import UserError
from spinscope.core.text import compose_text
from spinscope.training.corpus import stable_hash


@dataclass(frozen=True)
class PlainNews:
    """Reporting that is taken to have no spans outside quotations, in three parts that never mix."""

    train: list[str]
    tune: list[str]
    test: list[str]


def read_news(path: Path) -> list[str]:
    """The texts, shuffled by their content."""
    texts = []
    number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            for number, line in enumerate(file, 1):  # noqa: B007
                if line.strip():
                    record = json.loads(line)
                    texts.append(compose_text(record.get("title"), record["text"]))
    except OSError as error:
        raise UserError(f"can't read {path}: {error.strerror or error}") from None
    except (ValueError, KeyError, AttributeError, TypeError):
        raise UserError(f'{path}, line {number or 1}: expected UTF-8 JSON with a "text"') from None
    return sorted(set(texts), key=stable_hash)


def read_plain_news(path: Path) -> PlainNews:
    texts = read_news(path)
    quarter, half = len(texts) // 4, len(texts) // 2
    if not quarter:
        raise UserError(f"{path} holds fewer than four articles")
    return PlainNews(texts[:quarter], texts[quarter:half], texts[half:])
