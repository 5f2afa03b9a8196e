"""Measures a language model as the second reader, on translations that professionals have marked.

.venv/bin/python benchmarks/second_reader.py URL [--model NAME] [--outputs 300] [--no-meaning]

It sends a seeded sample of TED and of bio-mqm to the server, with your prompt, as the window would.
An unread output stays in the figures as one in which nothing was found, so that a model gains
nothing by failing on the hard ones.
"""

import argparse
import random
from collections import Counter, defaultdict
from itertools import permutations

import numpy as np
from examined import examine
from rated import biomedical_outputs, biomedical_pairs, ted
from sklearn.metrics import roc_auc_score

from gramlight_core.analysis.reader_trust import Match, as_marks
from gramlight_core.analysis.tables import figure
from gramlight_core.home import home_folder
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.models.chat.client import with_model
from gramlight_core.models.chat.server import Server
from gramlight_core.qa.attention import Signals, risk
from gramlight_core.qa.catalog import SECOND_READER
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.asking import read_outputs
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.rating.scheme import RatingScheme

SETS = {
    "TED": ted,
    "bio-mqm": lambda: [row for pair in biomedical_pairs() for row in biomedical_outputs(pair)],
}
_PENALTIES = {"Minor": 1, "Major": 5, "Critical": 25}
_RESAMPLES = 200


def read(server, everything, sample):
    """For each output of the sample, its suggestions or None. Then why any are unread."""
    documents = defaultdict(list)
    for row in sorted(everything, key=lambda row: row.segment):
        documents[row.pair, row.document, row.system].append(row)
    found, causes = [], Counter()
    for row in sample:
        rows = documents[row.pair, row.document, row.system]
        source_language, target_language = row.pair.split("-")
        source = Column("", Role.SOURCE, [each.source for each in rows], source_language)
        system = Column("", Role.SYSTEM, [each.output for each in rows], target_language)
        prompt, output = READER_PROMPT.text(home_folder()), Output(rows.index(row), 1)
        reader = SecondReader(Job("", [source, system]), server.model, prompt)
        ((_, unread),) = read_outputs(server, reader, [output])
        found.append(None if unread else reader.suggestions(reader.question(output)))
        causes[str(unread)] += bool(unread)
    return found, +causes


def auc(is_major, values):
    """With its 95% interval, from resampled outputs."""
    is_major, values = np.array(is_major), np.array(values)
    if not 0 < is_major.mean() < 1:
        return "–"
    draws = np.random.default_rng(0).integers(len(values), size=(_RESAMPLES, len(values)))
    mixed = (each for each in draws if 0 < is_major[each].mean() < 1)
    low, high = np.percentile([roc_auc_score(is_major[n], values[n]) for n in mixed], (2.5, 97.5))
    return f"{roc_auc_score(is_major, values):.3f} ({low:.2f} to {high:.2f})"


def span_f1(sample, marks_of_rows):
    match = Match()
    for row, marks in zip(sample, marks_of_rows, strict=True):
        match.add((marks, theirs) for theirs in row.marks.values())
    return figure(match.characters.f1, 3)


def raters_f1(sample):
    match = Match()
    for row in sample:
        if len(row.marks) > 1:
            match.add(permutations(row.marks.values(), 2))
    return f"{figure(match.characters.f1, 3)} ({match.translations:,} outputs)"


def measure(server, everything, count, with_meaning):
    """The figures by their names, and the causes of unread outputs."""
    filled = [row for row in everything if row.source.strip() and row.output.strip()]
    sample = random.Random(1).sample(filled, min(count, len(filled)))
    found, causes = read(server, everything, sample)
    marks = [as_marks(RatingScheme(), each or ()) for each in found]
    is_major = [row.is_major for row in sample]
    today, joined = [], []
    for row, hits in zip(examine(sample, with_meaning), found, strict=True):
        given = CheckInput(row.rated.source, row.rated.output)
        suggested = [Finding.of(hit, given, SECOND_READER, "") for hit in hits or ()]
        evidence = Signals(row.signals.length), row.meaning
        today.append(risk(row.findings, *evidence))
        joined.append(risk([*row.findings, *suggested], *evidence))
    penalties = [sum(_PENALTIES[mark.severity] for mark in each) for each in marks]
    everywhere = [[ErrorSpan("Minor", span=(0, len(row.output)))] for row in sample]
    figures = {
        "Outputs": f"{len(sample):,}, {np.mean(is_major):.0%} major",
        "Unread": f"{causes.total():,}",
        "AUC: the model's penalty": auc(is_major, penalties),
        "AUC: risk with the model's findings": auc(is_major, joined),
        "AUC: risk without them": auc(is_major, today),
        "AUC: length of the source": auc(is_major, [len(row.source) for row in sample]),
        "Span F1: the model": span_f1(sample, marks),
        "Span F1: marking every character": span_f1(sample, everywhere),
        "Span F1: raters against each other": raters_f1(sample),
    }
    return figures, causes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url", help="the API's base, such as http://localhost:8080/v1")
    parser.add_argument("--model", default="", help="if the server has more than one")
    parser.add_argument("--outputs", type=int, default=300, help="of each set")
    parser.add_argument("--no-meaning", action="store_true", help="leave it out of the risk")
    options = parser.parse_args()
    if options.outputs < 1:
        parser.error("--outputs must be at least 1")
    try:
        server = with_model(Server(options.url, options.model))
        results = {
            name: measure(server, load(), options.outputs, not options.no_meaning)
            for name, load in SETS.items()
        }
    except InputError as error:
        raise SystemExit(str(error)) from None
    print(f"| {server.model} | {' | '.join(results)} |\n|{'---|' * (len(results) + 1)}")
    for title in results["TED"][0]:
        print(f"| {title} | {' | '.join(figures[title] for figures, _ in results.values())} |")
    for name, (_, causes) in results.items():
        for cause, count in causes.most_common():
            print(f"\nUnread in {name}, {count:,}: {cause}")


if __name__ == "__main__":
    main()
