"""From tokens to windows, and from probabilities to spans."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from spinscope.detect.decoding.spans import find_spans
from spinscope.detect.features import span_features
from spinscope.detect.manifest import Decoding, Thresholds
from spinscope.detect.recipe import Recipe, Tagger
from spinscope.detect.tagging import WordScores, run_taggers
from spinscope.detect.text.document import read_document
from spinscope.detect.text.stand_ins import find_stand_ins
from spinscope.detect.tokens import Tokenizer
from spinscope.detect.verdicts import chosen_techniques
from spinscope.detect.windows import make_windows
from tests.support.texts import awkward_texts


@pytest.fixture(scope="module")
def tokenizer(tiny_model):
    return Tokenizer(Path(tiny_model) / "encoder" / "tokenizer.json")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(text=awkward_texts)
def test_windows_read_every_word_once(tokenizer, text):
    document = read_document(text)
    windows = make_windows(document, tokenizer, 16)
    assert all(2 < len(row) <= 16 for row in windows.rows)
    assert [token for start, end in windows.ranges for token in range(start, end)] == list(
        range(sum(len(row) - 2 for row in windows.rows))
    )
    assert len(windows.word_starts) == len(document.words)
    assert (windows.word_starts < windows.word_ends).all()
    assert not document.words or windows.word_ends.max() <= windows.ranges[-1][1]


def test_a_special_token_in_an_article_is_only_text(tokenizer):
    assert tokenizer.row([])[-1] not in tokenizer.encode("a [SEP] b")


def test_sentences_that_share_a_span_share_a_window(tokenizer):
    document = read_document("It is so. We do go. He is up.")
    apart = make_windows(document, tokenizer, 11)
    together = make_windows(document, tokenizer, 11, keep_together=[(5, 10)])
    assert (apart.ranges, together.ranges) == ([(0, 8), (8, 12)], [(0, 4), (4, 12)])


def read_with_stand_ins(text, tokenizer, name="", **recipe):
    document = read_document(text)
    people = [(text.index(name), text.index(name) + len(name), "PERSON")] if name else []
    recipe = Recipe(name="a", encoder="", cut=1, targets="three_class", taggers=[Tagger(name="a")], **recipe)
    return make_windows(document, tokenizer, 64, find_stand_ins(document, recipe, people))


def test_stand_ins_hide_which_nation_is_named(tokenizer):
    def rows(text, stand_ins):
        return [row.tolist() for row in read_with_stand_ins(text, tokenizer, stand_ins=stand_ins).rows]

    assert rows("Blame South Korea.", True) == rows("Blame Peru.", True)
    assert rows("Blame South Korea.", False) != rows("Blame Peru.", False)


def test_a_stand_in_hides_who_is_named_and_how_long_the_name_is(tokenizer):
    short, long = (
        read_with_stand_ins(f"Blame {name}'s lies.", tokenizer, name, stand_ins=True, person_stand_in="Smith")
        for name in ("Quillon", "Christian van der Holt")
    )
    assert short.rows[0].tolist() == long.rows[0].tolist()
    assert long.word_starts.tolist() == short.word_starts[[0, 1, 1, 1, 1, 2, 3, 4]].tolist()
    as_written = read_with_stand_ins("Blame Quillon's lies.", tokenizer, "Quillon")
    assert as_written.rows[0].tolist() != short.rows[0].tolist()


class ScriptedTrunk:
    """Every tagger is sure of a span. The gate's logit for a row is the row's number."""

    def __init__(self, rows, read):
        self.rows, self.read = rows, read

    def select(self, rows):
        return ScriptedTrunk([self.rows[row] for row in rows], self.read)

    def branch(self, name):
        self.read[name] = self.rows
        return [np.full((3, 2), row if name == "gate" else 20, np.float32) for row in self.rows]


@pytest.mark.parametrize(("least", "passed"), [(0.4, [0, 2]), (0.6, [2]), (0.99, []), (0, [0, -2, 2])])
def test_no_tagger_reads_a_window_that_the_gate_finds_plain(least, passed):
    recipe = Recipe(
        name="a", encoder="", cut=1, targets="span_and_technique", taggers=[Tagger(name="a")], gate=True
    )
    trunk = ScriptedTrunk([0, -2, 2], {})
    scores = run_taggers(trunk, recipe, Decoding(gate=least))
    assert trunk.read.get("a", []) == passed
    assert [each[1, 0] for each in scores] == [row in passed for row in trunk.rows]


def decode(text, probabilities, techniques=(), **decoding):
    scores = WordScores(
        np.array(probabilities, np.float32), 9 * np.eye(3, dtype=np.float32)[list(techniques)]
    )
    return [
        text[span.start : span.end] for span in find_spans(read_document(text), scores, Decoding(**decoding))
    ]


def test_a_span_needs_strength_and_runs_to_its_extent():
    probabilities = [0.45, 0.9, 0.1, 0.55, 0.55]
    assert decode("one two three four five", probabilities, extent=0.4, unquoted_strength=0.6) == ["one two"]


def test_quotations_have_their_own_threshold():
    assert decode('a "b" c', [0.6, 0, 0.6, 0, 0], strength=0.5, unquoted_strength=0.7) == ["b"]


def test_gaps_are_bridged_within_a_sentence_only():
    assert decode("One two three. Four five.", [1, 0, 1, 0, 1, 0, 0], gap=1) == ["One two three", "Four"]


def test_no_span_crosses_a_blank_line():
    assert decode("One two\n\nThree", [1, 1, 1]) == ["One two", "Three"]


def test_stray_marks_are_dropped_and_open_ones_closed():
    assert decode('so, "vile lies," he said', [0, 1, 1, 1, 1, 1, 1, 0, 0]) == ["vile lies"]
    assert decode('a "vile" lie', [1, 1, 1, 0, 0]) == ['a "vile"']


def test_a_span_neither_dangles_nor_spills():
    assert decode("and her cronies in the hall", [1, 1, 1, 1, 1, 0]) == ["her cronies"]
    assert decode("Who believes her? This rain will pass.", [1, 1, 1, 1, 1, 0, 0, 0, 0]) == [
        "Who believes her"
    ]


def test_words_of_another_technique_are_a_span_inside_a_span():
    text = "Who would trust this pathetic clown again"
    assert decode(text, [1] * 7, [0, 0, 0, 0, 1, 1, 0], inner=0.5) == [text, "pathetic clown"]
    assert decode(text, [1] * 7, [0] * 7, inner=0.5) == [text]


def test_a_second_technique_needs_its_threshold_and_none_is_reported_twice():
    def chosen(spans, least):
        probabilities = [np.array([0.1, 0.35, 0.55], np.float32)] * len(spans)
        return list(chosen_techniques(spans, probabilities, Thresholds(second_technique=least)))

    assert chosen([(0, 9)], 0.3) == [(0, 2), (0, 1)]
    assert chosen([(0, 9), (2, 5), (9, 12)], 0.4) == [(0, 2), (2, 2)]


def test_features_notice_a_phrase_that_recurs_in_another_form():
    def features(text):
        return span_features(read_document(text), [(0, 2)], given=False).tolist()

    assert features("Ferry crooks ran. Rain fell today.") == features("Ferry crooks ran. Snow came later.")
    assert features("Ferry crooks ran. Rain fell today.") != features("Ferry crooks ran. Ferry crook fell.")
