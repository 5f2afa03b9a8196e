"""How often a blind "better output" study names a winner, by the real split, merge and verdict.

python benchmarks/false_winners.py [STUDIES]

Two raters are simulated, on documents of 1 to 12 segments. Unbalanced packages draw each document's
order on its own, and the test by segment takes segments as independent. The first three columns
rate whole documents. The last is what Gramlight does with a sample, drawn in short runs from a job
ten times the size. A winner is one that the verdict's sentence calls unlikely to be chance.
"""

import random
import sys
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.verdict import Verdict
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.metrics.settings import Settings
from gramlight_core.rating import packages as positions
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import BEST, Method, Rating, set_ratings
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.scoring.table import ScoreTable


class Study(NamedTuple):
    raters: str
    segments: int
    systems: int = 2
    first: float = 0.0  # how often a rater takes the first output unread
    taste: float = 0.0  # how much the systems' merits vary from document to document
    lead: float = 0.0  # the first system's real merit over the others

    @property
    def label(self):
        return f"{self.raters} | {self.segments} | {self.systems}"


STUDIES = (
    Study("Always the first output", 20, first=1),
    Study("Always the first output", 100, first=1),
    Study("At random", 100),
    Study("The first output unread 60% of the time", 100, first=0.6),
    Study("The same", 100, systems=4, first=0.6),
    Study("Careful; equal systems that vary by document", 100, taste=0.7),
    Study("Careful; one system really wins 70%", 100, taste=0.3, lead=0.8),
    Study("The same", 40, taste=0.3, lead=0.8),
)


def blank_job(study, rng):
    """Documents have 1 to 12 segments."""
    names = [f"d{n}" for n in range(study.segments) for _ in range(rng.randint(1, 12))]
    columns = [
        Column("source", Role.SOURCE, [f"s{n}" for n in range(study.segments)]),
        Column("document", Role.DOCUMENT, names[: study.segments]),
    ]
    for system in range(study.systems):
        texts = [f"{system} {n}" for n in range(study.segments)]
        columns.append(Column(f"system {system}", Role.SYSTEM, texts))
    job = Job("study", columns)
    job.apply(SCHEME.to(RatingScheme(method=Method.BETTER)))
    return job


def unbalanced(job, key, rng):
    orders = []
    for _, run in groupby(key.assignment.segments, job.document_name):
        orders += [tuple(rng.sample(job.systems, len(job.systems)))] * len(list(run))
    return replace(key, columns=tuple(orders))


def rated_job(study, rng, is_balanced=True, is_sample=False):
    job = blank_job(study._replace(segments=10 * study.segments) if is_sample else study, rng)
    keys = make_keys(job, StudyPlan(("one", "two"), study.segments, seed=rng.randrange(10**6)))
    keys = keys if is_balanced else [unbalanced(job, key, rng) for key in keys]
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    merits = {
        (name, str(system)): rng.gauss(study.lead * (system == 0), study.taste)
        for name in dict.fromkeys(job.texts(job.document))
        for system in range(study.systems)
    }
    for key in keys:
        package, ratings = make_package(job, key), {}
        for segment in range(len(package)):
            name = job.document_name(key.assignment.segments[segment])
            seen = {
                column: rng.gauss(merits[name, package.text(Output(segment, column)).split()[0]], 1)
                for column in package.systems
            }
            choice = package.systems[0] if rng.random() < study.first else max(seen, key=seen.get)
            for column in package.systems:
                score = BEST * (column == choice)
                rating = Rating(key.assignment.rater, Method.BETTER, score=score, at=1.0)
                ratings[Output(segment, column)] = [rating]
        package.apply(set_ratings(ratings))
        job.apply(merge_changes(job, package, key.assignment.rater))
    return job


def has_winner(job, knows_documents=True):
    sample = Sample.of(ScoreTable(job, Settings()), np.arange(len(job)))
    sample = sample if knows_documents else replace(sample, documents=[])
    verdict = Verdict.of(sample, "human", PairedTest.RANDOMIZATION)
    is_real = verdict.ranking()[0] == 0
    return "unlikely to be chance" in str(verdict.sentence()), is_real


def shares(study, count, seed=1):
    """Of the studies with a winner, by each method. A real lead must go the right way."""
    rng, wins = random.Random(seed), np.zeros(4)
    unseeded, positions._shuffler = positions._shuffler, rng
    try:
        for _ in range(count):
            plain = rated_job(study, rng, is_balanced=False)
            found = (
                has_winner(plain, knows_documents=False),
                has_winner(plain),
                has_winner(rated_job(study, rng)),
                has_winner(rated_job(study, rng, is_sample=True)),
            )
            wins += [is_clear and (is_real or not study.lead) for is_clear, is_real in found]
    finally:
        positions._shuffler = unseeded
    return wins / count


def main(count=150):
    methods = "By segment, unbalanced | By document, unbalanced | By document, balanced"
    print(f"| Raters | Segments | Systems | {methods} | Short runs |\n{'|---' * 7}|")
    for study in STUDIES:
        cells = " | ".join(f"{share:.1%}" for share in shares(study, count))
        print(f"| {study.label} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
