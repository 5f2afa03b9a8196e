"""The error rate of the word links on gold links, beside the plain method with the same model.

.venv/bin/python benchmarks/word_links.py

The method's figures were chosen on every third line, so those lines are left out.

The method links two pieces of words if each prefers the other to all the rest.
"""

import re
from collections import Counter
from itertools import islice

import numpy as np
from inputs import data

from gramlight_core.meaning.comparison import link_words
from gramlight_core.meaning.model import meaning_model, unit
from gramlight_core.meaning.pieces import END, START
from gramlight_core.meaning.result import MeaningInput

SETS = {"French": "enfr", "Romanian": "roen", "Chinese": "zhen", "Japanese": "jaen"}


def ours(source, target):
    links = link_words(MeaningInput(source, target))
    return links.source[:, 0], links.output[:, 0]


def nearest(source, target):
    """Layer 6, and pieces that are each other's nearest."""
    model = meaning_model()
    left, right = map(model.splitter.split, (source, target))
    layers = model._encoder.layers([(START, *each.ids, END) for each in (left, right)])
    vectors = unit(next(islice(layers, 5, None)))
    similarity = vectors[1 : len(left.ids) + 1] @ vectors[len(left.ids) + 3 : -1].T
    best = similarity.argmax(1)
    rows = np.flatnonzero(similarity.argmax(0)[best] == np.arange(len(best)))
    return left.words[left.word_of[rows], 0], right.words[right.word_of[best[rows]], 0]


def gold_lines(name):
    texts, gold = (
        data("alignment/words", f"{name}.{ending}").read_text("utf-8").splitlines()
        for ending in ("src-tgt", "gold")
    )
    lines = enumerate(zip(texts, gold, strict=True))
    return [(pair.split(" ||| "), links.split()) for number, (pair, links) in lines if number % 3]


def error_rate(lines, link):
    counts = Counter()
    for pair, gold in lines:
        possible = {tuple(map(int, re.split("[-p]", each))): "-" in each for each in gold}
        sure = {each for each, is_sure in possible.items() if is_sure}
        tokens = (
            np.searchsorted([each.start() for each in re.finditer(r"\S+", text)], starts, "right")
            for text, starts in zip(pair, link(*pair), strict=True)
        )
        found = set(zip(*(each.tolist() for each in tokens), strict=True))
        counts.update(
            right=len(found & sure) + len(found & {*possible}), all=len(found) + len(sure)
        )
    return 100 * (1 - counts["right"] / counts["all"])


if __name__ == "__main__":
    print("| With English | Lines | Gramlight | Nearest pieces |\n|---|---|---|---|")
    for language, name in SETS.items():
        lines = gold_lines(name)
        rates = " | ".join(f"{error_rate(lines, link):.1f}" for link in (ours, nearest))
        print(f"| {language} | {len(lines)} | {rates} |", flush=True)
