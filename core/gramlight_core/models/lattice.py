"""Outputs aligned into one acyclic graph of words."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gramlight_core.matching.lcs import lcs_length, lcs_runs

START, END = 0, 1


class Lattice(NamedTuple):
    words: list[str]  # by node; START and END have none
    order: list[int]  # the nodes between them, such that every edge leads forward
    paths: dict[int, list[int]]  # each output's nodes, the most central output first
    closeness: list[float]  # of each output: its share of words in order with the others, summed


def build_lattice(outputs: Sequence[Sequence[str]]) -> Lattice:
    """Merge each output along its LCS with the words so far, which cannot make a cycle."""
    words = ["", ""]
    order: list[int] = []
    paths = {}
    closeness = _closeness(outputs)
    for index in sorted(range(len(outputs)), key=lambda n: -closeness[n]):
        output = outputs[index]
        merged = {
            run.candidate + offset: run.reference + offset
            for run in lcs_runs(output, [words[node] for node in order])
            for offset in range(run.length)
        }
        path, new_order, copied = [], [], 0
        for position, word in enumerate(output):
            if position in merged:
                new_order += order[copied : merged[position] + 1]
                copied = merged[position] + 1
            else:
                new_order.append(len(words))
                words.append(word)
            path.append(new_order[-1])
        order = new_order + order[copied:]
        paths[index] = path
    return Lattice(words, order, paths, closeness)


def _closeness(outputs: Sequence[Sequence[str]]) -> list[float]:
    sums = [0.0] * len(outputs)
    for (first, one), (second, other) in combinations(enumerate(outputs), 2):
        share = 2 * lcs_length(one, other) / (len(one) + len(other))
        sums[first] += share
        sums[second] += share
    return sums
