from gramlight_core.text.sentences import sentence_spans


def test_a_cut_off_emoji_does_not_end_a_sentence():
    text = "We love \ud83d Berlin in May. It is warm."
    assert list(sentence_spans(text, "en")) == [(0, 24), (25, 36)]
