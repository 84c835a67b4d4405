import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.core.word_lists import read_list
from spinscope.detect.techniques import Mapper, preprocess
from spinscope.detect.text.document import read_document
from spinscope.detect.text.language import detect_language
from spinscope.detect.text.quotations import find_quotations
from spinscope.detect.text.words import count_words
from tests.support.texts import awkward_texts

LISTS = ("nation", "religion", "politics", "ideology", "slogans")


def sentences(text):
    document = read_document(text)
    edges = zip(document.sentences[:-1], document.sentences[1:], strict=True)
    return [text[slice(*document.char_range(*edge))] for edge in edges]


def test_a_blank_line_ends_a_sentence_and_a_single_break_does_not():
    text = 'Ferry fares rise\r\n\r\nDr. Holt said\nthat it was fair. "No," said Mr. Varga.'
    assert sentences(text) == [
        "Ferry fares rise",
        "Dr. Holt said\nthat it was fair.",
        '"No," said Mr. Varga.',
    ]


def test_a_short_title_ends_no_sentence():
    text = "They blame that crook Lt. Col. Varga and Sgt. Holt. It rained."
    assert sentences(text) == [text.removesuffix(" It rained."), "It rained."]


def test_emoji_and_combining_marks_stay_whole():
    assert read_document("Cafe\u0301 👩‍👩‍👧 Varga's").words == ["Cafe\u0301", "👩‍👩‍👧", "Varga", "'s"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(awkward_texts)
def test_words_cover_every_letter_in_order(text):
    document = read_document(text)
    assert (document.starts < document.ends).all()
    assert (document.ends[:-1] <= document.starts[1:]).all()
    covered = "".join(text[start:end] for start, end in zip(document.starts, document.ends, strict=True))
    assert list(filter(str.isalnum, covered)) == list(filter(str.isalnum, text))


def test_punctuation_is_no_word_in_a_rate():
    assert count_words("Well - it's 3.5% … isn't it?") == 5


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ('He said "a lie" and "worse".', ['"a lie"', '"worse"']),
        ("He said “a lie”, then left.", ["“a lie”"]),
        ("'It's a disgrace,' the workers' leader said.", ["'It's a disgrace,'"]),
        ("‘The workers’ union isn’t ours,’ she said.", ["‘The workers’ union isn’t ours,’"]),
        ("The bosses' plan didn't suit the '90s or the workers' mood.", []),
        ('A 12" record, and no more.', []),
        ("\"She called it 'mad' twice,\" he said.", ["\"She called it 'mad' twice,\""]),
        ('"One.\n\n"Two.\n\n"Three," he said. Then rain.', ['"One.\n\n"Two.\n\n"Three,"']),
        ("‘One.\n\n‘Two,’ he said.", ["‘One.\n\n‘Two,’"]),
        ('"Never closed.\n\nOur own words. "Theirs."', ['"Never closed.', '"Theirs."']),
        ('"Lost mark. ' + "Our own words. " * 60, ['"Lost mark.']),
        ('"He called it "mad" twice," she said.', ['"He called it "mad" twice,"']),
        ('"Lost mark, he said. "Theirs," and ours.', ['"Lost mark, he said. ', '"Theirs,"']),
        ("``One,'' he said, and ''two.''", ["`One,'", "'two.'"]),
    ],
)
def test_quotations(text, quoted):
    assert [text[start:end] for start, end in find_quotations(text)] == quoted


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(alphabet="\"'“”‘’ab \n.", max_size=30))
def test_quotations_are_sorted_and_disjoint(text):
    edges = [edge for quotation in find_quotations(text) for edge in quotation]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("text", "mapped"),
    [
        ("South Korea and the US told us so", "Nation and the Nation told us so"),
        ("Iran's Muslims and Republicans", "Nation's Religion and Politics"),
        ("a turkey from Turkey, in Indiana", "a turkey from Nation, in Indiana"),
        ("in New Mexico", "in New Mexico"),
        ("They chant America First!", "They chant Slogans!"),
    ],
)
def test_lists_match_whole_words_longest_first(text, mapped):
    assert Mapper(read_document(text), [], LISTS).read(0, len(text)) == mapped


def test_only_the_chosen_kinds_are_mapped():
    text = "Ines Varga left France"
    mapper = Mapper(read_document(text), [(0, 10, "PERSON")], ["person"])
    assert mapper.read(0, len(text)) == "Person left France"
    assert mapper.read(5, 15) == "Person left"


def test_no_spelling_names_two_things():
    names = {}
    for entry in (entry for name in LISTS for entry in read_list(name)):
        assert names.setdefault(entry.spelling, entry.name) == entry.name


def test_preprocessing():
    assert preprocess("See https://a.example/x NOW: 3 lies!") == "see url now lies"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Build the wall now!", "en"),
        ("Traitors!", "en"),
        ("a shameless pack of lies", "en"),
        ("MAYOR SLAMS GREEDY FERRY BOSSES", "en"),
        ("Der Hafenrat hat die Abstimmung über die Fährpreise erneut verschoben.", "de"),
        ("Le conseil du port a de nouveau reporté le vote sur les tarifs.", "fr"),
        ("De havenraad is niet van plan om het tarief in maart of april te verhogen. " * 6, "nl"),
        ("Совет порта ещё раз отложил голосование, которое было назначено на вторник.", "ru"),
        ("港口委员会再次推迟了关于渡轮票价的表决。", "zh"),
        ("12 + 7 = 19", "und"),
    ],
)
def test_language(text, language):
    assert detect_language(text) == language


def test_an_opening_quotation_does_not_decide_the_language():
    spanish = "El consejo del puerto volvió a aplazar la votación sobre las tarifas del transbordador. "
    english = "The harbour board has put off the vote on fares, which would have risen this spring. "
    assert detect_language(spanish * 4 + english * 40) == "en"
    assert detect_language(english * 4 + spanish * 40) == "es"
