"""A given text through the model: how likely is it, and where did the search lose it?"""

import math
from collections.abc import Sequence

from gramlight_core.messages import InputError
from gramlight_core.search.beam import alternatives_in
from gramlight_core.search.model import TextModel
from gramlight_core.search.trace import ROOT, Fate, Node, Trace


def force(model: TextModel, text: str) -> Trace:
    """A trace of one node for each of the text's tokens, and of no hypothesis."""
    tokens = model.encode(text, ended=True)
    nodes: list[Node] = []
    logprob = 0.0
    for index, token in enumerate(tokens):
        logprobs = model.next_logprobs([tokens[:index]])
        if (own := float(logprobs[0, token])) == -math.inf:
            raise InputError("The model cannot go on that way, at step {step}.", step=index + 1)
        logprob += own
        label = model.token_text(token, tokens[:index])
        others = alternatives_in(logprobs, model, tokens[:index])
        nodes.append(Node(index - 1, index + 1, token, label, own, logprob, Fate.LIVE, others))
    return Trace(tuple(nodes), ())


def step_of_fall(path: Sequence[Node], trace: Trace) -> int | None:
    """The first step at which a forced path was not on the search's beam."""
    kept = {(n.parent, n.token): i for i, n in enumerate(trace.nodes) if n.fate is not Fate.PRUNED}
    at = ROOT
    for node in path:
        if (at := kept.get((at, node.token), ROOT)) == ROOT:
            return node.step
    return None
