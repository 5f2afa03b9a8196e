import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import compare
from gramlight_core.models import ngram_lm
from gramlight_core.models.ngram_lm import KneserNey, TrainingText
from support.corpus import Scored
from support.texts import few_words


def textbook(sentences, history, word, base):
    """Chen and Goodman's recursion, counting from scratch."""
    padded = [["<s>", "<s>", *sentence, "</s>"] for sentence in sentences]
    seen = [tuple(s[n : n + 3]) for s in padded for n in range(len(s) - 2)]
    for _ in range(2 - len(history)):
        seen = [ngram[1:] for ngram in set(seen)]
    following = [ngram[-1] for ngram in seen if ngram[:-1] == history]
    lower = textbook(sentences, history[1:], word, base) if history else base
    if not following:
        return lower
    kept = max(following.count(word) - 0.75, 0)
    return (kept + 0.75 * len(set(following)) * lower) / len(following)


def textbook_logprobs(sentences, sentence, base):
    padded = ["<s>", "<s>", *sentence, "</s>"]
    return [
        math.log(textbook(sentences, tuple(padded[n : n + 2]), word, base(word)))
        for n, word in enumerate(padded[2:])
    ]


@given(st.lists(few_words, min_size=1, max_size=4), few_words)
def test_it_equals_the_textbook_recursion(sentences, sentence):
    sentence = [*sentence, "dab"]
    vocabulary = {"", *(word for each in sentences for word in each)}

    def spelled(word):
        letters = "" if word == "</s>" else word
        return math.exp(sum(textbook_logprobs(vocabulary, letters, lambda _: 1 / 0x110001)))

    expected = textbook_logprobs(sentences, sentence, spelled)
    assert KneserNey.trained(sentences).logprobs(sentence) == pytest.approx(expected)


@given(st.lists(few_words, max_size=4), few_words)
def test_leaving_out_equals_never_having_seen(others, own):
    own = [*own, "unique"]
    whole = KneserNey.trained([*others, own])
    before = whole.logprobs(own)
    assert whole.without([own]).logprobs(own) == KneserNey.trained(others).logprobs(own)
    assert whole.logprobs(own) == before


def test_an_unknown_word_is_likelier_when_spelled_like_known_ones():
    model = KneserNey.trained([["walking", "talking", "walked"]])
    assert model.logprobs(["talked"])[0] > model.logprobs(["xqzvjy"])[0]


def test_a_segment_is_scored_without_its_own_references_and_totals_weigh_tokens():
    candidates, references = ["red fox", "a dog ran far"], [["red fox"], ["a dog ran"]]
    scored = Scored(candidates, references, ["perplexity"], TrainingText.of_references(references))
    first, second = (scored.segment(n)["perplexity"] for n in (0, 1))
    assert first == compare("red fox", "a dog ran", metrics=["perplexity"])["perplexity"].value
    assert scored.total()["perplexity"] == pytest.approx((first**3 * second**5) ** (1 / 8))


def test_the_signature_says_what_it_learned_from(monkeypatch):
    def source(training):
        scored = Scored(["a"], [["a"]], ["perplexity"], training)
        return scored.signature("perplexity").split("train:")[1].split("|")[0]

    assert source(TrainingText.of_references([["a"], [""]])) == "own-refs"
    assert source(TrainingText.of_references([["a"], ["b"]])) == "other-refs"
    monkeypatch.setattr(ngram_lm, "MAX_TRAINING_CHARACTERS", 2)
    assert source(TrainingText.of([["a"], ["b"], ["c"]], "news.txt")) == "news.txt[:2]"
