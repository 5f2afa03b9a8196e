"""Hypotheses that another program found, as a trace."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gramlight_core.search.trace import ROOT, Fate, Hypothesis, Node, Trace


@dataclass(frozen=True)
class Listed:
    text: str
    logprob: float | None
    score: float
    tokens: Sequence[tuple[str, float]]  # empty where the file has no scores for them
    pieces: str = ""  # the text before its subwords were merged
    base: float = math.e  # of the logarithms

    def with_natural_tokens(self) -> "Listed":
        """With its tokens' scores as natural logarithms, from which probabilities are shown."""
        factor = math.log(self.base)
        return replace(self, tokens=tuple((text, score * factor) for text, score in self.tokens))


def trace_of_list(hypotheses: Sequence[Listed]) -> Trace:
    """Shared beginnings become one branch. Nothing pruned is known, so none is shown."""
    nodes: list[Node] = []
    known: dict[tuple[int, str, float], int] = {}
    found = []
    for each in hypotheses:
        path: list[int] = []
        total = 0.0
        for step, (text, logprob) in enumerate(each.tokens, 1):
            total += logprob
            key = path[-1] if path else ROOT, text, logprob
            if key not in known:
                known[key] = len(nodes)
                fate = Fate.FINISHED if step == len(each.tokens) else Fate.LIVE
                nodes.append(Node(key[0], step, len(nodes), text, logprob, total, fate))
            path.append(known[key])
        found.append(Hypothesis(each.text, each.logprob, each.score, tuple(path)))
    return Trace(tuple(nodes), tuple(found))
