"""The demo's invented news."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from spinscope.core.text import compose_text

QUOTED = "> "


@dataclass(frozen=True)
class SampleOutlet:
    key: str
    name: str
    tags: tuple[str, ...]


@dataclass(frozen=True)
class SampleArticle:
    outlet: SampleOutlet
    title: str
    paragraphs: tuple[str, ...]
    days_ago: float
    is_opinion: bool

    @property
    def text(self) -> str:
        return compose_text(self.title, "\n\n".join(each.removeprefix(QUOTED) for each in self.paragraphs))


def sample_articles() -> list[SampleArticle]:
    sample = tomllib.loads(Path(__file__).with_name("articles.toml").read_text(encoding="utf-8"))
    outlets = {
        key: SampleOutlet(key, each["name"], tuple(each["tags"])) for key, each in sample["outlets"].items()
    }
    return [
        SampleArticle(
            outlets[each["outlet"]],
            each["title"],
            tuple(filter(None, each["body"].splitlines())),
            each["days_ago"],
            each.get("opinion", False),
        )
        for story in sample["articles"]
        for each in (story, *(story | copy for copy in story.get("copies", ())))
    ]
