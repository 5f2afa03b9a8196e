"""The chat client against llama.cpp's own server."""

import math
from itertools import takewhile

import pytest

from gramlight_core.models import judges
from gramlight_core.models.chat.client import chat, list_models
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.trial import try_model
from gramlight_core.models.neural.loading import load
from support.llama_server import CONTEXT_TOKENS, MODEL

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


def test_geval_weighs_by_the_probabilities_that_transformers_gives(llama_server, monkeypatch):
    import torch

    exchanges = []

    def recorded(server, messages, **options):
        exchanges.append((messages, chat(server, messages, **options)))
        return exchanges[-1][1]

    monkeypatch.setattr(judges, "chat", recorded)
    question = "Source: Hund\nTranslation: dog\nRate it from 1 to 5."
    chances = judges.ServedJudge(llama_server).rate("You judge.", question, range(1, 6))

    ((messages, answer),), model = exchanges, load(MODEL, "generator")
    tokenizer = model.tokenizer
    asked = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
    opening = takewhile(lambda token: not token.text.isdigit(), answer.tokens)
    tokens = [n for text in (asked, *(t.text for t in opening)) for n in tokenizer(text).input_ids]
    with torch.no_grad():
        logits = model.network(torch.tensor([tokens])).logits[0, -1]
    expected = logits[tokenizer.convert_tokens_to_ids(list("12345"))].softmax(0).tolist()
    assert chances.is_weighted
    assert list(chances.by_digit.values()) == pytest.approx(expected, abs=0.02)
    assert max(expected) < 0.95
