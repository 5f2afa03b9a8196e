"""Asks a model server. An answer is whole and to the whole question, or it is a `ChatError`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.answers import Answer, Completion, malformed, read_completion
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.server import Server
from gramlight_core.models.chat.transport import not_the_api, request, too_long

_THINKING_TOKENS = 8192
_ALTERNATIVES = 20  # the most that OpenAI and Ollama allow
_LISTING_SECONDS = 15.0
# A question that was shortened fills at least half of the context, which is 2,048 tokens or more
# by default. In a smaller one, it shows by having too few tokens for its length.
_HALF_OF_USUAL_CONTEXT = 1000
_HALF_OF_SMALLEST_CONTEXT = 250
_CHARACTERS_PER_TOKEN = 6
# What a server may not offer, by the word that its refusal has.
_OPTIONAL_FIELDS = {
    "logprobs": ("logprobs", "top_logprobs"),
    "response_format": ("response_format",),
    "json_schema": ("response_format",),
}


def list_models(server: Server) -> list[str]:
    page = request(replace(server, timeout=min(server.timeout, _LISTING_SECONDS)), "models")
    try:
        names = [each["id"] for each in page["data"] or ()]
        return [name for name in dict.fromkeys(names) if name.isprintable()]
    except (LookupError, TypeError, AttributeError):
        raise not_the_api(server) from None


def with_model(server: Server) -> Server:
    """Names the server's only model, if none is named: answers are stored by that name."""
    if server.model:
        return server
    names = list_models(server)
    if not names:
        raise InputError("{address} has no model. Load one there.", address=server.address)
    if len(names) > 1:
        raise InputError("Name one of the server's models: {names}.", names=", ".join(names))
    return replace(server, model=names[0])


def chat(
    server: Server,
    messages: Sequence[Mapping[str, str]],
    *,
    schema: Mapping[str, object] | None = None,
    logprobs: bool = False,
    max_tokens: int = 1024,
) -> Answer:
    """The model's likeliest answer to `messages`, each with a "role" and a "content".

    Send one user message, after a system message if any: Ollama drops earlier ones to make room.
    `max_tokens` is for the answer alone, and a model that thinks first is given more.
    """
    body: dict[str, Any] = {
        "model": server.model,
        "messages": [dict(each) for each in messages],
        "temperature": 0,
        "max_tokens": max_tokens,
        "stream": False,
    }
    if schema is not None:
        named = {"name": "answer", "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": named}
    if logprobs:
        body |= {"logprobs": True, "top_logprobs": _ALTERNATIVES}
    completion = _complete(server, body)
    if completion.finish_reason == "length" and completion.has_thought:
        completion = _complete(server, body | {"max_tokens": max_tokens + _THINKING_TOKENS})
    if completion.finish_reason == "length":
        raise ChatError(Cause.CUT, Message("The model's answer was cut off before its end."))
    if completion.finish_reason == "content_filter":
        raise ChatError(Cause.REFUSED, Message("The model declined to answer."))
    if _was_shortened(server, body, completion.prompt_tokens):
        raise too_long()
    if not completion.answer.text:
        raise malformed()
    return completion.answer


def _question(body: Mapping[str, Any]) -> str:
    return "".join(each["content"] for each in body["messages"])


def _complete(server: Server, body: Mapping[str, Any]) -> Completion:
    try:
        return read_completion(request(server, "chat/completions", body), _question(body))
    except ChatError as error:
        reason = str(error.message.values.get("reason", "")).lower()
        refused = {
            name for word, names in _OPTIONAL_FIELDS.items() if word in reason for name in names
        }
        if refused.isdisjoint(body):
            raise
        return _complete(server, {name: body[name] for name in body if name not in refused})


def _was_shortened(server: Server, body: Mapping[str, Any], prompt_tokens: int) -> bool:
    """Ollama cuts a question down to fit, and answers as if it had read it all.

    Only its count of tokens tells: that stays the same when the question is made longer.
    """
    is_few = prompt_tokens * _CHARACTERS_PER_TOKEN < len(_question(body))
    if prompt_tokens < (_HALF_OF_SMALLEST_CONTEXT if is_few else _HALF_OF_USUAL_CONTEXT):
        return False
    *earlier, last = body["messages"]
    longer = [*earlier, last | {"content": last["content"] + "\n1 2 3 4"}]
    probe = {"model": server.model, "messages": longer, "max_tokens": 1, "stream": False}
    try:
        return _complete(server, probe).prompt_tokens == prompt_tokens
    except ChatError as error:
        if error.cause is Cause.TOO_LONG:  # so this server says when a question does not fit
            return False
        raise
