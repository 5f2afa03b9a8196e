"""How often the 95% interval of a difference holds the true difference.

python benchmarks/intervals.py [SAMPLES]

A whole test set stands for the truth, and samples are drawn from it with replacement. Beside
Gramlight's interval stands SciPy's percentile bootstrap, on the same samples.

Gramlight's has the differences that the randomization test would not reject, so it leaves out 0
exactly when that test gives p < 0.05. It is lengthened on the side where a few segments differ by
very much, but never across 0.
"""

import sys

import numpy as np
from inputs import data
from scipy import stats

from gramlight_core.analysis.resampling import (
    PairedTest,
    document_numbers,
    estimate_ci_and_p,
    summed_by,
)
from gramlight_core.formats.reading import read_lines
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.metrics.scale import Scale, as_mean
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.measure import Measure
from gramlight_core.scoring.table import ScoreTable

SIZES = 6, 20, 100


def wmt24(folder, second):
    columns = [
        Column(name, Role.SYSTEM, read_lines(folder / f"en-de/sys.{name}.de"))
        for name in ("ONLINE-B", second)
    ]
    columns.append(Column("reference", Role.REFERENCE, read_lines(folder / "en-de/refA.de")))
    table = ScoreTable(Job("", columns), Settings(), keys=["bleu", "chrf"])
    list(table.complete())
    return table.measures(["bleu", "chrf"], np.arange(len(table.job)))


def penalties(documents, generator):
    """Like MQM: mostly 0 or 1, sometimes 5, rarely 25, and more in a system's bad documents."""
    scale, counts = Scale(), []
    scale.key = "penalty"
    for rate in (1.0, 0.6):
        rates = rate * generator.gamma(2, 0.5, documents.max() + 1)[documents]
        errors = generator.poisson(rates[:, None] * [0.8, 0.2, 0.005])
        counts.append(as_mean(errors @ [1, 5, 25]))
    return Measure(scale, "", counts, [np.ones(len(documents), bool)] * 2)


def by_document(measure, documents):
    counts = [summed_by(documents, each) for each in measure.counts]
    return measure._replace(counts=counts, present=[np.ones(len(counts[0]), bool)] * 2)


def coverage(measure, size, samples, generator):
    """Gramlight's share, and SciPy's."""
    truth, held = measure.total(0) - measure.total(1), np.zeros(2)

    def difference(rows, axis):
        first, second = (np.atleast_2d(each[rows].sum(axis=-2)) for each in measure.counts)
        return (measure.scale.scores(first, True) - measure.scale.scores(second, True)).squeeze()

    for _ in range(samples):
        rows = generator.integers(len(measure.counts[0]), size=size)
        counts = [each[rows] for each in measure.counts]
        sample = measure._replace(counts=counts, present=[np.ones(size, bool)] * 2)
        found = estimate_ci_and_p([sample], [(0, 1)], PairedTest.RANDOMIZATION, None, False)
        theirs = stats.bootstrap(
            [rows], difference, n_resamples=999, method="percentile", rng=generator
        )
        intervals = found.difference(measure.key, 0, 1).interval, theirs.confidence_interval
        held += [low <= truth <= high for low, high in intervals]
    return held / samples


def main(samples=300):
    folder = data("corpora/wmt24")
    documents = document_numbers(read_lines(folder / "documents.docs"))
    generator = np.random.default_rng(1)
    cases = {
        "BLEU, ONLINE-B and Claude-3.5": wmt24(folder, "Claude-3.5")["bleu"],
        "chrF, ONLINE-B and Occiglot": wmt24(folder, "Occiglot")["chrf"],
        "Simulated penalties, by document": by_document(penalties(documents, generator), documents),
    }
    print("| Segments or documents |", " | ".join(map(str, SIZES)), "|")
    print("|---" * (len(SIZES) + 1) + "|")
    for name, measure in cases.items():
        shares = (coverage(measure, size, samples, generator) for size in SIZES)
        print(f"| {name} |", " | ".join(f"{a:.0%} ({b:.0%})" for a, b in shares), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
