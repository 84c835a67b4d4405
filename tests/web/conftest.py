import pytest

from tests.support.articles import analysed, article, span, store
from tests.support.web import served


@pytest.fixture
def client(settings, engine):
    with served(settings, engine) as client:
        yield client


@pytest.fixture
def story(engine):
    """Article "one": a span in the headline, a quoted one, and two techniques on one passage."""
    title = "A shameful day 😀"
    text = f'{title}\n\nAda Voss and her cronies met. He called it "a catastrophe". Nothing else happened.'
    spans = (
        span(text, "shameful", score=0.8),
        span(text, "her cronies", "name_calling", about=[("person", "Ada Voss")]),
        span(text, "her cronies", "doubt", about=[("person", "Ada Voss")], score=0.4),
        span(text, "a catastrophe", "exaggeration", in_quote=True),
    )
    pair = analysed(article("one", text, title=title), *spans)
    store(engine, pair)
    return pair
