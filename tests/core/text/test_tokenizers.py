import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.tokenizers.tokenizer_ter import TercomTokenizer

from gramlight_core import InputError, Settings, compare
from gramlight_core.metrics.rouge import RougeL
from gramlight_core.text.languages.scripts import tokenizer_for
from gramlight_core.text.tokenizing import mecab
from gramlight_core.text.tokenizing.splitting import split_tercom
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text
from support import oracles
from support.texts import awkward_text, every_tokenizer, needs


def tokens(text, name="13a", lowercase=False):
    return Words(name, lowercase)(Text(text))


@every_tokenizer
@settings(max_examples=200)
@given(text=awkward_text)
def test_words_are_sacrebleus(tokenizer, text):
    assert list(tokens(text, tokenizer).words) == oracles.words(oracles.nfc(text), tokenizer)


@pytest.mark.parametrize("name", ["13a", "intl", "zh"])
def test_every_short_run_of_digits_and_marks(name):
    for length in range(1, 6):
        for text in map("".join, itertools.product("a1.,- ", repeat=length)):
            assert tokens(text, name).words == oracles.words(text, name), text


def test_every_character_is_cut_as_by_sacrebleu():
    points = [*range(32, 0xD800), *range(0xE000, 0x10000), 0x20000, 0x2F800]
    text = "".join(f"x{chr(point)}" for point in points)
    for name in ("13a", "intl", "zh"):
        assert Words(name)(Text(text, nfc=False)).words == oracles.words(text, name)
    tercom = TercomTokenizer(normalized=True, asian_support=True, case_sensitive=True)
    assert split_tercom(text) == tercom(text).split()


@pytest.mark.parametrize(
    ("text", "words", "slices"),
    [
        ("a &amp;lt; b", ["a", "<", "b"], ["a", "&amp;lt;", "b"]),
        ("İİ Ax", ["i̇i̇", "ax"], ["İİ", "Ax"]),
        ("cafe\u0301, the\u0301", ["café", ",", "thé"], ["cafe\u0301", ",", "the\u0301"]),
        ("re-\nport <skipped>it", ["report", "it"], ["re-\nport", "it"]),
        ("😀\xa0𠮷 x", ["😀", "𠮷", "x"], ["😀", "𠮷", "x"]),
        ("\u1100\u1161 \u0958!", ["가", "\u0915\u093c", "!"], ["\u1100\u1161", "\u0958", "!"]),
    ],
)
def test_tokens_know_their_place_in_the_original(text, words, slices):
    found = tokens(text, lowercase=True)
    assert found.words == words
    assert [text[start:end] for start, end in found.spans] == slices


@every_tokenizer
@given(text=awkward_text)
def test_each_span_holds_its_token(tokenizer, text):
    found = tokens(text, tokenizer)
    assert found.spans[:, 0].tolist() == sorted(found.spans[:, 0])
    for word, (start, end) in zip(found.words, found.spans, strict=True):
        assert word in "".join(oracles.words(oracles.nfc(text[start:end]), tokenizer))


@every_tokenizer
@given(text=awkward_text)
def test_the_spans_of_many_tokens_are_found_as_those_of_few(tokenizer, text):
    one_by_one = tokens(text, tokenizer).spans.tolist()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gramlight_core.text.tokenizing.tokens._MANY_PIECES", 1)
        assert tokens(text, tokenizer).spans.tolist() == one_by_one


@pytest.mark.parametrize(
    "tokenizer", [Words("13a"), Words("13a", True), RougeL(Settings(rouge_stem=True))._tokenizer]
)
@settings(max_examples=200)
@given(before=awkward_text, edits=st.lists(awkward_text, max_size=4), after=awkward_text)
def test_an_edited_text_has_the_tokens_of_one_that_is_cut_anew(tokenizer, before, edits, after):
    text = None
    for edit in edits:
        text = Text(before + edit + after, earlier=text)
        ours, anew = text.tokens(tokenizer), Text(text.original).tokens(tokenizer)
        assert (ours.pieces, ours.words) == (anew.pieces, anew.words)
        assert ours.spans.tolist() == anew.spans.tolist()


@needs("ja-mecab")
def test_mecab_reads_on_past_a_nul_or_half_a_surrogate_pair():
    assert tokens("猫\0犬\ud83d鳥", "ja-mecab").words == ["猫", "\0", "犬", "\ud83d", "鳥"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "13a"),
        ("Das Zeichen 猫 bedeutet Katze.", "13a"),
        ("هل وصل القطار", "13a"),
        ("我用 iPhone 拍照", "zh"),
        ("東京都の人口統計", "ja-mecab"),
        ("내일 Google 에서 만나요", "ko-mecab"),
        ("\u1100\u1161\u1102\u1161", "ko-mecab"),
        ("ฉันชอบแมว", "char"),
        ("ខ្ញុំស្រឡាញ់ឆ្មា", "char"),
    ],
)
def test_auto_goes_by_the_main_script(text, expected):
    assert tokenizer_for([text]) == expected


def test_the_candidate_never_changes_the_tokenizer():
    assert "tok:13a" in compare("明天下午见", "see you")["bleu"].signature


def test_without_mecab_auto_warns_and_a_named_choice_is_refused(monkeypatch):
    absent = mecab.Mecab("ko", "not_installed", "not_installed", "KO")
    monkeypatch.setitem(mecab.MECAB, "ko-mecab", absent)
    result = compare("내일 만나요", "내일 만나요")
    assert "tok:char" in result["bleu"].signature
    assert "ko-mecab is not installed" in result.notes[0]
    with pytest.raises(InputError, match="could not be loaded"):
        compare("내일", "내일", settings=Settings(tokenize="ko-mecab"))
