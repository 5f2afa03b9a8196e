"""Sentence alignment: strict F1 beside lengths alone, and how its cost grows.

.venv/bin/python benchmarks/aligning.py

Its weights were chosen on the first half of Text+Berg and on other WMT24 documents than these.

Of the WMT24 pairs, 8% lose a side and 12% are merged with the next. A row is doubtful if the
aligner is less than 75% sure of where it begins or ends.
"""

import ast
import math
import random
import time
from itertools import cycle, groupby, islice, pairwise

import numpy as np
from harness import duration, fresh
from inputs import corpus, data, wmt22

from gramlight_core.alignment.paths import Row, best_path
from gramlight_core.alignment.sentences import Group, Sentences, align_sentences, read_meanings
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.joining.rows import Part
from gramlight_core.job.columns import Role
from gramlight_core.text.sentences import sentence_spans

_PRIORS = {(1, 1): 0.89, (1, 0): 0.005, (0, 1): 0.005, (2, 1): 0.045, (1, 2): 0.045, (2, 2): 0.011}


def text_and_berg():
    source, target, gold = (
        data("alignment/sentences", f"dev.{name}").read_text("utf-8").splitlines()
        for name in ("de", "fr", "defr")
    )
    return source, target, [tuple(map(ast.literal_eval, line.split(":"))) for line in gold]


def spoiled_wmt24(language, part, count=300):
    """From paragraphs that have as many sentences on each side, taken to match one by one.

    Of these, 8% lose a side and 12% are merged with the next on one side. `part` is 0 or 1.
    """
    folder, chance = corpus(f"wmt24/en-{language}"), random.Random(part)
    names = corpus("wmt24/documents.docs"), folder / "source.en", folder / f"refA.{language}"
    lines = zip(*(each.read_text("utf-8").split("\n")[1:-1] for each in names), strict=True)
    pairs = []
    for _, document in islice(groupby(lines, lambda line: line[0]), part, None, 2):
        for _, source, target in document:
            sides = [
                [text[start:end] for start, end in sentence_spans(text, code)]
                for text, code in ((source, "en"), (target, language))
            ]
            pairs += zip(*sides, strict=True) if len(sides[0]) == len(sides[1]) else ()
    start = chance.randrange(len(pairs) - count)
    waiting, texts, gold = pairs[start : start + count][::-1], ([], []), []
    while waiting:
        own, luck, side = [[each] for each in waiting.pop()], chance.random(), chance.randrange(2)
        if luck < 0.08:
            own[side] = []
        elif luck < 0.2 and waiting:
            own = [[*mine, more] for mine, more in zip(own, waiting.pop(), strict=True)]
            own[side] = [" ".join(own[side])]
        gold.append(
            tuple([*range(len(t), len(t) + len(o))] for t, o in zip(texts, own, strict=True))
        )
        texts[0].extend(own[0])
        texts[1].extend(own[1])
    return *texts, gold


def with_meanings(texts):
    return Sentences(texts, meanings=[*read_meanings(texts)])


def by_length(source, target):
    """The method of Gale and Church."""
    ours, theirs = (np.append(0, np.cumsum([*map(len, texts)])) for texts in (source, target))
    theirs, ends, rows = theirs * ours[-1] / theirs[-1], np.arange(len(target) + 1), []
    for i in range(len(source) + 1):
        gains = {}
        for (a, b), prior in _PRIORS.items():
            one, other = ours[i] - ours[max(i - a, 0)], theirs - theirs[(ends - b).clip(0)]
            gaps = abs(one - other) / np.sqrt(6.8 * (one + other + 1))
            gains[a, b] = np.log([prior * max(math.erfc(gap), 1e-30) for gap in gaps])
        rows.append(Row(0, gains))
    path = best_path(rows)
    return [Group(*map(range, *cuts)) for cuts in pairwise(path)]


def strict_f1(groups, gold, among=lambda source, target: source and target):
    found = {(tuple(s), tuple(t)) for s, t, _ in groups if among(s, t)}
    right = {(tuple(s), tuple(t)) for s, t in gold if among(s, t)}
    return 2 * len(found & right) / (len(found) + len(right))


def report(name, source, target, gold, among=lambda source, target: source and target):
    plain = align_sentences(Sentences(source), Sentences(target))
    best = align_sentences(with_meanings(source), with_meanings(target))
    cells = [
        f"{strict_f1(each, gold, among):.3f}" for each in (best, plain, by_length(source, target))
    ]
    right = {(tuple(s), tuple(t)) for s, t in gold}
    for groups in (best, plain):
        wrong = [each.is_doubtful for each in groups if tuple(map(tuple, each[:2])) not in right]
        cells.append(f"{np.mean(wrong):.0%} ({np.mean([each.is_doubtful for each in groups]):.0%})")
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def report_paragraphs(language):
    """Whole paragraphs as people translated them, so a row with one side is mostly an error."""
    folder = corpus(f"wmt24/en-{language}")
    names = corpus("wmt24/documents.docs"), folder / "source.en", folder / f"refA.{language}"
    lines = zip(*(each.read_text("utf-8").split("\n")[1:-1] for each in names), strict=True)
    documents = islice(groupby(lines, lambda line: line[0]), 1, None, 2)
    _, *sides = zip(*(line for _, document in documents for line in document), strict=True)
    parts = []
    for role, texts in zip((Role.SOURCE, Role.SYSTEM), sides, strict=True):
        upload = Upload(role.name, "\n\n".join(texts).encode(), ReadOptions(format="paragraphs"))
        parts.append(Part(upload, read_table(upload), [role]))
    cells = []
    for cache in ({}, None):
        table = finished(aligning(parts, None, cache))[0].table
        lone = [each.is_doubtful for each in table.contexts if each and each.unpaired]
        cells.append(f"{len(lone)} of {len(table.addresses):,} ({sum(lone)} marked)")
    print(f"| WMT24 en-{language} | {' | '.join(cells)} |", flush=True)


def timed(count, with_model):
    source, reference, *_ = wmt22().values()
    sides = [[*islice(cycle(texts), count)] for texts in (source, reference)]
    del sides[1][::50]
    start = time.perf_counter()
    align_sentences(*map(with_meanings if with_model else Sentences, sides))
    return {"seconds": time.perf_counter() - start}


if __name__ == "__main__":
    print("| | With the model | Without | Lengths alone | Wrong groups marked, with | without |")
    source, target, gold = text_and_berg()
    report("Text+Berg", source, target, gold)
    report(
        "Its second half", source, target, gold, lambda s, t: s and t and s[0] >= len(source) // 2
    )
    for language in ("de", "hi", "ja", "zh"):
        report(f"WMT24 en-{language}", *spoiled_wmt24(language, 1))
    print("| Rows with one side | With the model | Without |")
    for language in ("hi", "ja", "zh"):
        report_paragraphs(language)
    for with_model, count in ((False, 2_500), (False, 10_000), (True, 2_500), (True, 10_000)):
        run = fresh("aligning.timed", count, with_model, one_core=True)
        what = f"{count:,} sentences, {'with' if with_model else 'without'} the model"
        print(f"{what}: {duration(run['seconds'])}, {run['megabytes']:.0f} MB", flush=True)
