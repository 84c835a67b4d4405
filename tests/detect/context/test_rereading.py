"""Which sentences the second tagger reads, and what its opinion changes."""

import numpy as np
import pytest

from spinscope.detect.context import tagger
from spinscope.detect.context.rereading import unsure_sentences, with_second_opinion
from spinscope.detect.text.document import read_document

TEXT = 'Rain fell. She is a clown. He said "what a joke" today.'
CLOWN, JOKE = ((TEXT.index(word), TEXT.index(word) + len(word)) for word in ("clown", "joke"))
CONTENT = tagger.ROLE_COLUMNS.start + tagger.ROLES.index("content")
ORGANIZATION = 1 + 2 * tagger.NAME_KINDS.index("organization")


def logits(words, content):
    values = np.zeros((words, tagger.OUTPUTS), np.float32)
    values[:, 0], values[:, CONTENT] = 9, content
    return values


@pytest.mark.parametrize(
    ("content", "organization", "spans", "wanted"),
    [
        (0, 0, [CLOWN, CLOWN], [(3, 8)]),
        (-9, 0, [CLOWN], []),
        (9, 0, [CLOWN], []),
        (0, 9, [], []),
        (0, 0, [JOKE], []),
        (9, 9, [JOKE], [(8, 17)]),
    ],
)
def test_only_a_doubt_in_a_sentence_with_a_span_is_read_again(content, organization, spans, wanted):
    document = read_document(TEXT)
    values = logits(len(document.words), content)
    values[:, ORGANIZATION] = organization
    assert unsure_sentences(document, tagger.WordContext.of(values), spans) == wanted


def test_an_unpunctuated_text_is_not_read_again():
    document = read_document("and so on " * 1000)
    assert unsure_sentences(document, tagger.WordContext.of(logits(3000, 0)), [(0, 3)]) == []


def test_a_second_opinion_moves_its_own_sentence_alone():
    first = tagger.WordContext.of(logits(8, 0))
    merged = with_second_opinion(first, [(3, 6)], [logits(3, 9)])
    assert (merged.content > 0.7).tolist() == [False] * 3 + [True] * 3 + [False] * 2
    assert (first.content == 0.5).all()
