"""A given text through the model: where did the search lose it, and whose fault was that?"""

from enum import Enum, auto
from typing import NamedTuple

from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.model import StepModel
from gramlight_core.search.trace import ROOT, Fate, Node, Trace

# Sums of single-precision numbers differ this much with the size of the batch they were in.
_NOISE = 1e-5


class ForcedOutcome(Enum):
    WON = auto()
    SEARCH_ERROR = auto()  # the model prefers it, and the search missed it
    MODEL_ERROR = auto()  # the model prefers the winner


class ForcedText(NamedTuple):
    path: Trace  # one node for each token
    score: float
    fell_at: int | None  # the first step at which it was not on the beam
    verdict: ForcedOutcome
    best_score: float  # of the hypotheses


def force(model: StepModel, text: str, trace: Trace, settings: SearchSettings) -> ForcedText:
    tokens = model.encode(text, ended=True)
    kept = {(n.parent, n.token): i for i, n in enumerate(trace.nodes) if n.fate is not Fate.PRUNED}
    nodes: list[Node] = []
    logprob, on_beam, fell_at = 0.0, ROOT, None
    for index, token in enumerate(tokens):
        token_logprob = float(model.next_logprobs([tokens[:index]])[0, token])
        logprob += token_logprob
        if fell_at is None and (on_beam := kept.get((on_beam, token), ROOT)) == ROOT:
            fell_at = index + 1
        fate = Fate.LIVE if fell_at is None else Fate.PRUNED
        label = model.token_text(token, tokens[:index])
        nodes.append(Node(index - 1, index + 1, token, label, token_logprob, logprob, fate))
    score = settings.score(logprob, len(tokens))
    winner = max(trace.hypotheses, key=lambda each: each.score)
    if winner.text == model.text(tokens):
        verdict = ForcedOutcome.WON
    else:
        verdict = (
            ForcedOutcome.SEARCH_ERROR
            if score > winner.score + _NOISE
            else ForcedOutcome.MODEL_ERROR
        )
    return ForcedText(Trace(tuple(nodes), ()), score, fell_at, verdict, winner.score)
