"""The rules for sentences, against the sentencizer that the models' training data was split with."""

from itertools import pairwise

import pytest

from spinscope.detect.text.document import read_document
from spinscope.detect.text.titles import SHORT_TITLES
from spinscope.training.corpus import read_news
from tests.support.data import data_path


@pytest.mark.parametrize(
    "sentences",
    [
        ['"Go home!"', '"Why?"', "Nobody knew."],
        ["It rose 3.5% in the U.S. on Jan. 4 at 9 a.m. sharp.", "J. R. Holt of Acme Inc. left."],
        ["She waited... and waited.", "It was Ida's.", "(So they say.)", "The UN.", "Done"],
        ["Lt. Col. Varga has a Ph.D. in law.", "See news.example for more."],
    ],
)
def test_sentences(sentences):
    document = read_document(" ".join(sentences))
    found = [document.text[slice(*document.char_range(*each))] for each in pairwise(document.sentences)]
    assert found == sentences


@pytest.mark.slow
def test_real_news_is_split_as_spacy_splits_it():
    import spacy

    pipeline, ours, theirs = spacy.blank("en"), set(), set()
    pipeline.add_pipe("sentencizer")
    news = read_news(data_path("news/wikinews.jsonl.gz"))
    for number, text in enumerate(" ".join(line.split()) for each in news for line in each.splitlines()):
        document = read_document(text)
        ours |= {(number, start) for start in document.starts[document.sentences[:-1]].tolist()}
        for sentence in pipeline(text).sents:
            start = text.rfind(" ", 0, sentence.start_char) + 1
            if not start or text[:start].split()[-1].strip(".").lower() not in SHORT_TITLES:
                theirs.add((number, start))
    assert len(ours ^ theirs) < 0.005 * len(theirs)
