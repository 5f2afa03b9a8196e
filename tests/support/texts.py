"""Model-written and generated texts for the tests."""

import json
from pathlib import Path

import pytest
from hypothesis import strategies as st

from gramlight_core.text.tokenizing.mecab import MECAB
from gramlight_core.text.tokenizing.tokenizers import TOKENIZER_NAMES

_CASES_FILE = Path(__file__).with_name("scoring-cases.jsonl")
CASES = [json.loads(line) for line in _CASES_FILE.read_text("utf-8").splitlines()]

HAVANA = "Half of my heart is in Havana ooh na na"
OBAMA = "Half as my heart is in Obama ooh na"

_FRAGMENTS = [
    *["the", "The", "cat", "cats", "running", "a", "a", "b", "it's", "1", "20", "3.5"],
    *"..,-'\"()&?$",
    *["&amp;", "&quot;", "&lt;", "&gt;", "&QUOT;", "lt;", "<skipped>", "-\n", "\n-", "'s"],
    *[" "] * 12,
    *["\n", "\t", "\r", "\xa0", "\u2028", "\u3000", "\u200d", "\x1c", "\x85"],
    *["İ", "ß", "ΟΔΟΣ", "e\u0301", "\u0327", "\u212b", "„", "…", "€", "²", "😀", "𠮷", "❤\ufe0f"],
    *["고양이가", "\u1100\u1161", "\u11a8", "猫", "が好きです", "。", "，", "カ", "\uf900"],
    *["قطار", "؟", "שָׁלוֹם", "\u0958", "हिन्दी", "।", "ภาษา"],
]
awkward_text = st.lists(
    st.sampled_from(_FRAGMENTS)
    | st.sampled_from(_FRAGMENTS)
    | st.characters(min_codepoint=1, codec="utf-8"),
    max_size=25,
).map("".join)
few_words = st.lists(st.sampled_from("abcd"), max_size=14)


def needs(tokenizer):
    missing = tokenizer in MECAB and not MECAB[tokenizer].is_installed()
    return pytest.mark.skipif(missing, reason=f"{tokenizer} is not installed")


every_tokenizer = pytest.mark.parametrize(
    "tokenizer", [pytest.param(name, marks=needs(name)) for name in TOKENIZER_NAMES]
)


def lines_of(path):
    return path.read_bytes().decode("utf-8").removesuffix("\n").split("\n")
