"""Fits the risk of a major error, and measures it on ratings that were left out of the fitting.

.venv/bin/python benchmarks/risk.py

It prints the weights for qa/attention.py. Only the two Apache-licensed sets are fitted on, and each
of them is measured with the weights from the other alone.

The risk is a logistic curve over how badly the words of the two texts match. A finding adds its own
chance, which is not fitted: 0.02 for a blemish, 0.3 for a number, term or omission, and 0.9 for
what makes a text useless.
"""

import numpy as np
from examined import examine
from rated import SETS
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from gramlight_core.qa.attention import Line, Signals, Weights, risk
from gramlight_core.qa.catalog import CHECKS

FITTED_ON = "TED", "bio-mqm"
_NONE = Line(0, 0)


def fit_line(sets, value, offset=lambda row: 0):
    """Each language pair of a set has an intercept of its own, as raters differ in strictness."""
    rows = [(name, row) for name in sets for row in sets[name] if not np.isnan(value(row))]
    if not rows:
        return _NONE
    groups = np.unique([f"{name} {row.rated.pair}" for name, row in rows], return_inverse=True)[1]
    values, offsets, is_major = np.array(
        [(value(row), offset(row), row.rated.is_major) for _, row in rows]
    ).T

    def loss(found):
        log_odds = offsets + found[0] * values + found[1:][groups]
        return (np.logaddexp(0, log_odds) - is_major * log_odds).mean()

    slope, *intercepts = minimize(loss, np.zeros(groups.max() + 2)).x
    return Line(round(float(np.array(intercepts)[groups].mean()), 2), round(float(slope), 2))


def fit(sets):
    length = fit_line(sets, lambda row: row.signals.values(None)[0])
    mismatch = fit_line(sets, lambda row: row.signals.values(row.meaning)[1])
    known = [length, mismatch]
    for place in (2, 3):
        known.append(
            fit_line(
                sets,
                lambda row, place=place: row.signals.values(row.meaning)[place],
                lambda row: sum(map(Line.at, known, row.signals.values(row.meaning))),
            )
        )
    return Weights(*known)


def orders(weights):
    def alone(row):
        return Signals(row.signals.length)

    return {
        "**Risk**": lambda row: risk(row.findings, alone(row), row.meaning, weights),
        "Length of the source": lambda row: len(row.rated.source),
        "Length of the output": lambda row: len(row.rated.output),
        "The checks alone": lambda row: sum(
            CHECKS[key].gravity for key in {each.check for each in row.rule_findings}
        ),
        "Risk without the model": lambda row: risk(row.rule_findings, alone(row), None, weights),
        "Risk with the other systems and the reference": lambda row: risk(
            row.findings, row.signals, row.meaning, weights
        ),
    }


def early_penalty(rows, values):
    """The share of the penalty that is met in the first fifth of the source's words."""
    shuffled = np.random.default_rng(0).permutation(len(rows))
    order = shuffled[np.argsort(-values[shuffled], kind="stable")]
    words, penalties = np.array([(_words(r.rated), r.rated.penalty) for r in rows])[order].T
    return penalties[np.cumsum(words) <= words.sum() / 5].sum() / penalties.sum()


def _words(rated):
    return len(rated.source) / 1.6 if rated.pair.startswith("zh") else len(rated.source.split())


def figures(rows, order):
    values, is_major = np.array([(order(row), row.rated.is_major) for row in rows]).T
    pairs = np.array([row.rated.pair for row in rows])
    own = [pairs == pair for pair in set(pairs) if 0 < is_major[pairs == pair].mean() < 1]
    within = np.mean([roc_auc_score(is_major[each], values[each]) for each in own])
    return roc_auc_score(is_major, values), within, early_penalty(rows, values)


def main():
    sets = {name: examine(load()) for name, load in SETS.items()}
    print("FITTED =", fit({name: sets[name] for name in FITTED_ON}))
    found = {}
    for name, rows in sets.items():
        weights = fit({other: sets[other] for other in FITTED_ON if other != name})
        for title, order in orders(weights).items():
            found.setdefault(title, []).append(figures(rows, order))
    headings = [
        f"{name} ({len(rows):,}, {np.mean([row.rated.is_major for row in rows]):.0%} major)"
        for name, rows in sets.items()
    ]
    for place, what in enumerate(("AUC", "AUC within each language pair", "Early penalty")):
        print(f"\n| {what} | {' | '.join(headings)} | Mean |\n|{'---|' * (len(sets) + 2)}")
        for title, own in found.items():
            values = [each[place] for each in own]
            print(f"| {title} | {' | '.join(f'{v:.3f}' for v in [*values, np.mean(values)])} |")


if __name__ == "__main__":
    main()
