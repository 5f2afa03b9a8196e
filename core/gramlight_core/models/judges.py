"""The two ways in which G-Eval reaches a model: through a server, or on PyTorch."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gramlight_core.messages import Message
from gramlight_core.models.chat.answers import Answer, malformed
from gramlight_core.models.chat.client import chat
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.chat.server import Server
from gramlight_core.models.neural.loading import LoadedModel, load
from gramlight_core.models.neural.prompts import instruction_prompt
from gramlight_core.models.neural.steps import NeuralSteps
from gramlight_core.search.beam import SearchSettings, Strategy, search

_FORM = '\nAnswer only with {"rating": N}.'
_FORM_START = '{"rating": '
# That form or the digit alone, and no text in which a digit might mean something else.
_RATING = re.compile(
    r'(?:```(?:json)?)?[\s{"*]*(?:(?:rating|score)[\s"*]*:)?[\s"*]*([0-9])(?:\.0?)?[\s"*}`]*', re.I
)
_RATING_TOKENS = 32
_SERVED_STEP_TOKENS = 512
_LOCAL_STEP_TOKENS = 96


class Chances(NamedTuple):
    by_digit: Mapping[int, float]  # they add up to 1
    is_weighted: bool  # else the model only named one digit

    @property
    def mean(self) -> float:
        return math.fsum(digit * chance for digit, chance in self.by_digit.items())


@dataclass(frozen=True)
class ServedJudge:
    server: Server

    def write(self, instructions: str, request: str) -> str:
        """Nothing, if the model does not come to an end."""
        try:
            return chat(
                self.server, _chat(instructions, request), max_tokens=_SERVED_STEP_TOKENS
            ).text
        except ChatError as error:
            if error.cause is Cause.CUT:
                return ""
            raise

    def rate(self, instructions: str, question: str, digits: range) -> Chances:
        schema = {
            "type": "object",
            "properties": {"rating": {"type": "integer", "enum": list(digits)}},
            "required": ["rating"],
            "additionalProperties": False,
        }
        messages = _chat(instructions, question + _FORM)
        answer = chat(
            self.server, messages, schema=schema, logprobs=True, max_tokens=_RATING_TOKENS
        )
        return _chances_in(answer, digits)


@dataclass(frozen=True)
class LocalJudge:
    name: str

    def write(self, instructions: str, request: str) -> str:
        model = load(self.name, "generator")
        prompt = instruction_prompt(model, f"{instructions}\n\n{request}")
        steps = NeuralSteps(model, prompt, _LOCAL_STEP_TOKENS)
        return search(steps, SearchSettings(strategy=Strategy.GREEDY)).hypotheses[0].text

    def rate(self, instructions: str, question: str, digits: range) -> Chances:
        model = load(self.name, "generator")
        prompt = instruction_prompt(model, f"{instructions}\n\n{question}{_FORM}", _FORM_START)
        if len(prompt.tokens) >= model.max_tokens:
            message = Message("These texts are too long for {name} to judge.", name=self.name)
            raise ChatError(Cause.TOO_LONG, message)
        logprobs = NeuralSteps(model, prompt).next_logprobs([()])[0]
        sums = np.array([np.logaddexp.reduce(logprobs[_spellings(model, n)]) for n in digits])
        chances = np.exp(sums - np.logaddexp.reduce(sums)).tolist()
        return Chances(dict(zip(digits, chances, strict=True)), is_weighted=True)


Judge = ServedJudge | LocalJudge


def _chat(instructions: str, question: str) -> list[dict[str, str]]:
    return [{"role": "system", "content": instructions}, {"role": "user", "content": question}]


def _chances_in(answer: Answer, digits: range) -> Chances:
    found = _RATING.fullmatch(answer.text)
    if not found or int(found[1]) not in digits:
        raise malformed()
    token = next((each for each in answer.tokens if each.text.strip() == found[1]), None)
    if token and token.alternatives:
        offered = ({token.text: token.logprob} | dict(token.alternatives)).items()
        sums = {n: sum(math.exp(p) for t, p in offered if t.strip() == str(n)) for n in digits}
        if total := sum(sums.values()):
            return Chances({n: each / total for n, each in sums.items()}, is_weighted=True)
    return Chances({n: float(n == int(found[1])) for n in digits}, is_weighted=False)


def _spellings(model: LoadedModel, digit: int) -> list[int]:
    """The digit's token, with and without a space before it."""
    encodings = (
        model.tokenizer(f"{space}{digit}", add_special_tokens=False) for space in ("", " ")
    )
    return list({encoding.input_ids[-1] for encoding in encodings})
