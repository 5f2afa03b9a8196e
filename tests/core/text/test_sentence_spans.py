import pytest

from gramlight_core.text.sentences import ends_sentence, sentence_spans


def test_a_cut_off_emoji_does_not_end_a_sentence():
    text = "We love \ud83d Berlin in May. It is warm."
    assert list(sentence_spans(text, "en")) == [(0, 24), (25, 36)]


def test_with_no_language_an_english_abbreviation_does_not_end_a_sentence():
    assert list(sentence_spans("Ask Mrs. Lee. She knows.")) == [(0, 13), (14, 24)]


@pytest.mark.parametrize("text", ["Yes.", "“Why?” ", "**Stop!**", "はい。", "हाँ।", "لماذا؟"])
def test_a_closing_mark_ends_a_sentence(text):
    assert ends_sentence(text)


@pytest.mark.parametrize("text", ["", "Yes,", "Version 2.0", "A list:"])
def test_a_text_without_a_closing_mark_ends_no_sentence(text):
    assert not ends_sentence(text)
