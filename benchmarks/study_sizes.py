"""Checks what the Split dialog says of a study: shares, hours, and the lead that it can find.

python benchmarks/study_sizes.py [STUDIES]

For the last, two systems' real ratings are made level, and each document's differences get a random
sign. Then the promised lead is added, a sample is drawn, and the verdict's test is applied.

The hours leave out pauses of over ten minutes. Split gives a rubric with error categories MQM's
pace, and any other ESA's.
"""

import csv
import json
import random
import sys
from collections import Counter, defaultdict
from itertools import chain, combinations, pairwise

import numpy as np
import rated
from inputs import corpus, data

from gramlight_core.analysis.outlook import smallest_difference
from gramlight_core.importing.roles.label_columns import domains_of
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.rubric import RUBRICS
from gramlight_core.rating.shares import StudyPlan, draw_sample, share_out, words_to_rate

LONGEST_PAUSE = 600  # seconds
FEWEST_SHARED = 250  # segments that both systems of a pair are rated in


def job_of(documents, sources):
    return Job("", [Column("", Role.DOCUMENT, documents), Column("", Role.SOURCE, sources)])


def wmt24():
    names = "documents.docs", "en-de/source.en"
    return job_of(*((corpus("wmt24") / n).read_text("utf-8").split("\n")[:-1] for n in names))


def esa_rows():
    with data("human/esa_wmt24.excerpt.csv").open(encoding="utf-8") as file:
        return [row for row in csv.reader(file) if "tutorial" not in row[7]]


def whole_documents(job, count, rng):
    """The baseline: documents in a random order, of which the last is cut short."""
    documents = defaultdict(list)
    for segment in range(len(job)):
        documents[job.document_name(segment)].append(segment)
    return list(chain(*rng.sample(list(documents.values()), len(documents))))[:count]


def print_shares(job, count):
    for size in (12, 100):
        ratios, documents, baseline = [], [], []
        for seed in range(count):
            shares = share_out(job, StudyPlan(tuple("xyz"), size, seed=seed), domains_of(job))
            loads = [sum(words_to_rate(job, share).values()) for share in shares]
            ratios.append(max(loads) / min(loads))
            documents.append(len(set(map(job.document_name, chain(*shares)))))
            whole = whole_documents(job, size, random.Random(seed))
            baseline.append(len(set(map(job.document_name, whole))))
        print(
            f"Sample of {size}: {min(documents)} to {max(documents)} documents (whole documents: "
            f"{min(baseline)} to {max(baseline)}), ratio of words at worst {max(ratios):.3f}"
        )


def print_paces(job):
    """ESA goes by the time between a rater's answers in a document, and MQM by its tool's log."""
    answers = sorted((row[0], float(row[11]), row[7], int(row[2])) for row in esa_rows())
    lengths = words_to_rate(job, range(len(job)))
    timed = [
        (lengths[line], at - earlier[1])
        for earlier, (rater, at, document, line) in pairwise(answers)
        if (rater, document) == (earlier[0], earlier[2]) and at - earlier[1] < LONGEST_PAUSE
    ]
    words, seconds = np.sum(timed, axis=0)
    print(f"ESA: {words / seconds * 3600:,.0f} words an hour, over {len(timed):,} ratings")
    lines = data("human/mqm_2023_ende.excerpt.tsv").read_text("utf-8").split("\n")[1:-1]
    rows = [line.split("\t") for line in lines]
    steps = (step for row in rows for step in json.loads(row[9]).get("timing", {}).values())
    seconds = sum(min(step["timeMS"] / 1000, LONGEST_PAUSE) for step in steps)
    lengths = {tuple(row[:5]): len(row[5].split()) for row in rows}
    pace = sum(lengths.values()) / seconds * 3600
    print(f"MQM: {pace:,.0f} words an hour, over {len(lengths):,} ratings")


def esa_scores(job, language):
    """By system, the score of each segment, which is its document, place and source."""
    scores = defaultdict(dict)
    for _, system, line, kind, _, target, score, document, *_ in esa_rows():
        if (kind, target) == ("TGT", language) and "#" not in document:
            scores[system][document, int(line), job.source_text(int(line))] = float(score)
    return scores


def mqm_scores(pair):
    scores = defaultdict(dict)
    for each in rated.biomedical_outputs(pair):
        scores[each.system][each.document, each.segment, each.source] = min(each.penalty, 25)
    return scores


def pairs_of(scores):
    """For each two systems, a job, the differences less their mean, and each one's document."""
    for first, second in combinations(scores.values(), 2):
        if len(shared := sorted(first.keys() & second.keys())) >= FEWEST_SHARED:
            documents, _, sources = zip(*shared, strict=True)
            gaps = np.array([first[each] - second[each] for each in shared])
            numbers = np.unique(documents, return_inverse=True)[1]
            yield job_of(documents, sources), gaps - gaps.mean(), numbers


def is_found(gaps, documents, generator):
    sums = np.bincount(documents, gaps)
    swapped = generator.choice([-1, 1], (1_000, len(sums))) @ sums
    return sums.sum() > 0 and np.mean(np.abs(swapped) >= sums.sum() - 1e-9) < 0.05


def power(pairs, method, size, count):
    """The mean promised lead, and how often it is found in short runs and in whole documents."""
    rng, generator, results = random.Random(1), np.random.default_rng(1), []
    for job, gaps, documents in rng.choices(pairs, k=count):
        drawn = draw_sample(job, size, (), rng)
        words = np.mean(list(words_to_rate(job, drawn).values()))
        sizes = list(Counter(documents[drawn]).values())
        lead = smallest_difference(RUBRICS[method].scored[0], sizes, words, 2)
        moved = lead + gaps * generator.choice([-1, 1], documents.max() + 1)[documents]
        samples = drawn, whole_documents(job, size, rng)
        results.append([lead, *(is_found(moved[s], documents[s], generator) for s in samples)])
    return np.mean(results, axis=0)


def main(count=300):
    job = wmt24()
    print_shares(job, count)
    print_paces(job)
    sets = [(f"ESA {each}", Method.ESA, esa_scores(job, each)) for each in ("hin", "jpn", "zho")]
    pairs = "en-de", "de-en", "en-es", "en-fr", "en-ru", "en-zh", "zh-en", "es-en"
    sets += [(f"MQM {each}", Method.MQM, mqm_scores(each)) for each in pairs]
    print("| Ratings | Sample | Lead | Found in short runs | In whole documents |")
    for name, method, scores in sets:
        systems = list(pairs_of(scores))
        for size in (12, 100) if systems else ():
            lead, in_runs, in_documents = power(systems, method, size, count)
            print(f"| {name} | {size} | {lead:.1f} | {in_runs:.0%} | {in_documents:.0%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
