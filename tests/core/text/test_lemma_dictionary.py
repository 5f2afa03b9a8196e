import lzma
import random

import pytest
from simplemma.strategies import DefaultDictionaryFactory

from gramlight_core.text.words import lemma_dictionary as module
from gramlight_core.text.words.lemma_dictionary import LemmaDictionary, lemma_dictionary


@pytest.mark.parametrize("code", ["fa", "hi", "tl"])
def test_each_lookup_equals_simplemmas_own(code):
    ours, theirs = lemma_dictionary(code), DefaultDictionaryFactory().get_dictionary(code)
    assert isinstance(ours, LemmaDictionary)
    words = sorted(theirs)
    chosen = [words[0], words[-1], *random.Random(1).sample(words, 3_000)]
    for word in (*chosen, *(each[:-1] for each in chosen), *(f"{each}x" for each in chosen)):
        assert ours.get(word) == theirs.get(word)
    assert ours.get("\U0010ffff") is None


def test_words_that_are_stored_backwards_are_found():
    assert lemma_dictionary("sw")["vitabu"] == "kitabu"


@pytest.mark.parametrize("content", [b"SMFC2\0\1", b"SMFC1\0\1\0\x80\1"])
def test_simplemma_itself_reads_a_layout_that_is_unknown_here(content, tmp_path, monkeypatch):
    (tmp_path / "ms.plzma").write_bytes(lzma.compress(content))
    monkeypatch.setattr(module, "DATA_FOLDER", tmp_path)
    assert lemma_dictionary.__wrapped__("ms")["buku"] == "buku"
