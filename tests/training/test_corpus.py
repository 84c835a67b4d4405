import pytest

from spinscope.core.errors import UserError
from spinscope.training.corpus import Corpus, Label, read_corpus, read_labels, read_news
from tests.support.labelled import write_corpus

TEXTS = {"7": "x" * 40}


def read(tmp_path, content):
    (tmp_path / "a.labels").write_bytes(content.encode())
    return read_labels(tmp_path / "a.labels", TEXTS)


@pytest.mark.parametrize(
    "content",
    [
        "7\tName_Calling,Labeling\t3\t9\n",
        "\ufeff7\tName_Calling,Labeling\t3\t9\r\n\r\n",
        "7\tname_calling\t3.0\t9.0\n",
        '7,"Name_Calling,Labeling",3,9\n,,,\n',
        "My labels\n\narticle;technique;start;end\narticle7; NAME_CALLING ;3;9",
        "Labels, exported 31.12.2026 10:15\n7  Name calling  3  9",
    ],
)
def test_labels_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == [Label("7", 3, 9, 1)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("7\tSarcasm\t3\t9", "line 1: 'Sarcasm' is not a technique"),
        ("8\tDoubt\t3\t9", "no article8.txt"),
        ("7\tDoubt\t3\t41", "3-41 is no span of 40 characters"),
        ("7\tDoubt\t9\t3", "9-3 is no span"),
        ("7\t3\t9", "no technique column"),
        ("7\tDoubt\t3\tnine", "line 1: expected article"),
        ("7\tDoubt\t3\t9\nnonsense", "line 2: expected article"),
    ],
)
def test_a_bad_label_names_its_line_and_cause(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, content)


def test_the_held_out_articles_are_apart_and_always_the_same(tmp_path):
    corpus = read_corpus(write_corpus(tmp_path), "train")
    train, held_out = corpus.split(0.1)
    assert (len(train.texts), len(held_out.texts)) == (18, 2)
    assert {*train.texts, *held_out.texts} == set(corpus.texts)
    assert corpus.subset(reversed(corpus.texts)).split(0.1)[1].texts == held_out.texts


def test_a_technique_with_a_handful_of_labels_is_not_scored_apart():
    labels = [Label("7", 3, 9, 1)] * 300 + [Label("7", 3, 9, 13)] * 5
    assert Corpus(TEXTS, labels).common_techniques() == {"name_calling"}


def test_a_missing_split_is_never_replaced_by_the_training_articles(tmp_path):
    write_corpus(tmp_path, [("train", 2)])
    (tmp_path / "train-articles").rename(tmp_path / "articles")
    assert len(read_corpus(tmp_path, "train").texts) == 2
    with pytest.raises(UserError, match="no dev-articles"):
        read_corpus(tmp_path, "dev", exact=True)


def test_the_hidden_files_of_a_mac_are_not_read(tmp_path):
    (tmp_path / "articles").mkdir()
    for name, content in {"articles/article7.txt": TEXTS["7"], "a.labels": "7\tname_calling\t3\t9"}.items():
        path = tmp_path / name
        path.write_text(content)
        path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07Mac OS X\x0e\xb0")
    assert read_corpus(tmp_path, "train") == Corpus(TEXTS, [Label("7", 3, 9, 1)])


@pytest.mark.parametrize("content", ["", '{"text": " "}\n'])
def test_news_without_any_text_is_refused(tmp_path, content):
    (tmp_path / "news.jsonl").write_text(content)
    with pytest.raises(UserError, match="holds no articles"):
        read_news(tmp_path / "news.jsonl")
