"""A fixed question that shows whether a server's model can be used. It holds no user's text."""

from dataclasses import dataclass
from time import monotonic

from gramlight_core.models.chat.client import chat
from gramlight_core.models.chat.failures import ChatError
from gramlight_core.models.chat.server import Server

_QUESTION = 'Is "Good morning" English? Answer in JSON, as {"answer": "yes"} or {"answer": "no"}.'
_ANSWERS = ("yes", "no")
_SCHEMA = {
    "type": "object",
    "properties": {"answer": {"type": "string", "enum": _ANSWERS}},
    "required": ["answer"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Trial:
    seconds: float
    keeps_form: bool
    has_probabilities: bool


def try_model(server: Server) -> Trial:
    started, messages = monotonic(), [{"role": "user", "content": _QUESTION}]
    answer = chat(server, messages, schema=_SCHEMA, logprobs=True, max_tokens=200)
    try:
        keeps_form = answer.json() in [{"answer": each} for each in _ANSWERS]
    except ChatError:
        keeps_form = False
    return Trial(monotonic() - started, keeps_form, bool(answer.tokens))
