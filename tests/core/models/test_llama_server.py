"""The chat client against llama.cpp's own server."""

import math

import pytest

from gramlight_core.models.chat.client import chat, list_models
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.trial import try_model
from support.llama_server import CONTEXT_TOKENS

pytestmark = pytest.mark.models


def ask(server, question, **options):
    return chat(server, [{"role": "user", "content": question}], **options)


def test_it_lists_its_model_keeps_a_schema_and_gives_probabilities(llama_server):
    assert list_models(llama_server) == ["smollm.gguf"]
    trial = try_model(llama_server)
    assert (trial.keeps_form, trial.has_probabilities) == (True, True)


def test_the_tokens_spell_the_answer(llama_server):
    answer = ask(llama_server, "What is the capital of France?", logprobs=True, max_tokens=100)
    assert "Paris" in answer.text
    assert "".join(token.text for token in answer.tokens).strip() == answer.text
    first = answer.tokens[0]
    assert first.logprob == max(first.alternatives.values())
    assert 0.5 < sum(map(math.exp, first.alternatives.values())) <= 1.001


@pytest.mark.parametrize(
    ("question", "cause"),
    [("Tell a long story.", Cause.CUT), ("word " * CONTEXT_TOKENS, Cause.TOO_LONG)],
    ids=["cut", "too long"],
)
def test_an_answer_that_is_not_whole_fails(llama_server, question, cause):
    with pytest.raises(ChatError) as caught:
        ask(llama_server, question, max_tokens=3)
    assert caught.value.cause is cause
