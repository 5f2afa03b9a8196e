"""A model's answer, read from what its server sent."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gramlight_core.messages import Message
from gramlight_core.models.chat.failures import Cause, ChatError

_THINKING_STARTS = "<think>"
_THINKING_ENDS = "</think>"
_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.S)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Token:
    text: str
    logprob: float
    alternatives: Mapping[str, float] = field(default_factory=dict)  # the likeliest, by their text


@dataclass(frozen=True)
class Answer:
    text: str  # without the model's thinking
    tokens: tuple[Token, ...] = ()  # of `text`, if they were asked for and the server gives them

    def json(self) -> Any:
        """The text as JSON. A server may ignore a schema, so its shape is still to be checked."""
        fenced = _CODE_FENCE.fullmatch(self.text)
        try:
            value = json.loads(fenced[1] if fenced else self.text)
            json.dumps(value, ensure_ascii=False).encode()  # fails on half a character
        except (ValueError, RecursionError):
            raise malformed() from None
        return value


@dataclass(frozen=True)
class Completion:
    """An answer, with what tells whether it can be used."""

    answer: Answer
    finish_reason: str
    has_thought: bool
    prompt_tokens: int  # as the server counted them, or 0


def malformed() -> ChatError:
    message = Message("The model's answer is not in the form that was asked for.")
    return ChatError(Cause.MALFORMED, message)


def read_completion(page: Any, question: str) -> Completion:
    try:
        choice = page["choices"][0]
        message = choice["message"]
        content = _HALF_CHARACTER.sub("\ufffd", message["content"] or "")
        # Servers move the thinking to a field of their own, if they know the model's way.
        has_thought = bool(message.get("reasoning_content") or message.get("reasoning"))
        # A chat template may have opened the thinking, so that only its end is in the answer.
        if content.lstrip().startswith(_THINKING_STARTS) or (
            _THINKING_ENDS in content and _THINKING_ENDS not in question
        ):
            has_thought, content = True, content.partition(_THINKING_ENDS)[2]
        text = content.strip()
        tokens = _tokens(choice.get("logprobs"))
        return Completion(
            Answer(text, _tokens_of(text, tokens) if has_thought else tokens),
            "content_filter" if message.get("refusal") else str(choice.get("finish_reason")),
            has_thought,
            int((page.get("usage") or {}).get("prompt_tokens") or 0),
        )
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise malformed() from None


def _tokens(logprobs: Any) -> tuple[Token, ...]:
    """None at all, if they are not as the API defines them: the text is still good."""
    try:
        return tuple(
            Token(str(each["token"]), _logprob(each), _alternatives(each.get("top_logprobs") or ()))
            for each in logprobs["content"]
        )
    except (LookupError, TypeError, ValueError, AttributeError):
        return ()


def _alternatives(entries: Sequence[Any]) -> dict[str, float]:
    # Of two tokens with one text, the likelier is kept.
    return {str(each["token"]): _logprob(each) for each in sorted(entries, key=_logprob)}


def _logprob(entry: Any) -> float:
    value = -math.inf if entry["logprob"] is None else float(entry["logprob"])
    if math.isnan(value):
        raise ValueError("not a log-probability")
    return min(value, 0.0)


def _tokens_of(text: str, tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    """Without those of the thinking, which some servers list first."""
    start, end = "".join(token.text for token in tokens).rfind(text), 0
    for index, token in enumerate(tokens):
        end += len(token.text)
        if 0 <= start < end:
            return tokens[index:]
    return ()
