"""Whatever is typed into a filter gives an answer or a reason, never a server error."""

import random

import pytest

from spinscope.web.rendering import PARAMETERS
from tests.support.articles import store
from tests.support.web import random_news

PLAUSIBLE = {
    "outlet": "(unknown)", "group": "country:", "since": "1000-01-01", "until": "2999-12-31", "once": "true",
    "opinion": "false", "q": "-harbour", "tag": "x", "naming": "voss", "event": "e", "technique": "doubt",
    "entity": "ben orr", "mentioned": "Orr", "speaker": "voss", "voice": "quoted", "by": "country",
    "as_of": "2026-01-01", "stance": "for", "in_rate": "true", "sort": "rate", "coverage": "true",
    "same_events": "true", "limit": "1",
}  # fmt: skip
ODD = ["\0", "%", ":", "-", '"', "0", "1e999", "0001-01-01", "9999-12-31T23:59-23:00", "😀", "a" * 600, "\\"]


@pytest.mark.slow
def test_no_filter_breaks_a_page(client, engine, cli):
    store(engine, *random_news(8, 15))
    cli("outlets", "set", "herald.example", "country=Norland")
    draw, answered = random.Random(0), 0
    paths = [path for path, kind in PARAMETERS.items() if "until" in kind.model_fields]
    for path in paths * 12:
        names = list(PARAMETERS[path].model_fields)
        given = {}
        for name in draw.sample(names, min(len(names), draw.randint(1, 4))):
            usual = PLAUSIBLE.get(name.removeprefix("a_").removeprefix("b_"), "")
            given[name] = draw.choice(ODD) if draw.random() < 0.2 else usual
        status = client.get(path, params=given).status_code
        assert status in (200, 303, 422), (path, given)
        answered += status == 200
    assert answered > 6 * len(paths)
