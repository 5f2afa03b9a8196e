"""What each branch of a search looks like at a given step."""

from collections.abc import Iterable
from dataclasses import dataclass

from gramlight_core.search.trace import ROOT, Fate, Node, Trace


@dataclass(frozen=True)
class Branches:
    """Nodes up to a step, each in one group. Within a group, the better come first."""

    finished: list[Node]
    live: list[Node]
    pruned: list[Node]
    endings: list[Node]
    dead_ends: list[Node]

    @classmethod
    def at(cls, trace: Trace, step: int) -> "Branches":
        nodes = trace.nodes
        so_far = [index for index, node in enumerate(nodes) if node.step <= step]
        last_step = step >= trace.steps
        if last_step:
            endings = [hypothesis.path[-1] for hypothesis in trace.hypotheses]
        else:
            endings = [index for index in so_far if nodes[index].fate is Fate.FINISHED]
        tips = [n for n in so_far if nodes[n].fate is Fate.LIVE and nodes[n].step == step]
        finished, live = _lineage(trace, endings), _lineage(trace, tips)
        # While the search runs, what is live matters most; afterwards, what finished.
        if last_step:
            live = {index: None for index in live if index not in finished}
        else:
            finished = {index: None for index in finished if index not in live}
        kept = {*finished, *live}
        pruned = [index for index in so_far if index not in kept]
        parents = {nodes[index].parent for index in so_far}
        dead_ends = [index for index in pruned if index not in parents]
        groups = (finished, live, pruned, endings, dead_ends)
        return cls(*([nodes[index] for index in group] for group in groups))


def _lineage(trace: Trace, tips: Iterable[int]) -> dict[int, None]:
    """The tips and their ancestors, as an ordered set."""
    found: dict[int, None] = {}
    for index in tips:
        while index != ROOT and index not in found:
            found[index] = None
            index = trace.nodes[index].parent
    return found


def words_up_to(trace: Trace, node: Node, most: int) -> list[str]:
    words = [node.text]
    while node.parent != ROOT and len(words) < most:
        node = trace.nodes[node.parent]
        words.append(node.text)
    return words[::-1] if node.parent == ROOT else ["…", *words[::-1]]
