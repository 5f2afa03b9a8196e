"""How texts differ: a post-edit from its original, and a segment's outputs from each other."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Spans
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.comparison import Score, compare
from gramlight_core.text.changes import replacements, shared_runs
from gramlight_core.text.tokenizing.splitting import word_spans


class Change(Enum):
    KEPT = auto()
    DELETED = auto()
    INSERTED = auto()


class TrackedChanges(NamedTuple):
    pieces: list[tuple[Change, str]]
    hter: float | None


class Rival(NamedTuple):
    """One system's output among the others."""

    scores: dict[str, Score]
    disputed: Spans  # words that the base lacks; for the base, those that no other has


def track_changes(original: str, edited: str, settings: Settings) -> TrackedChanges:
    """The kept and deleted pieces spell the original; the kept and inserted ones, the edit."""
    pieces, at = [], 0
    for old, new in replacements(original, edited):
        pieces += [
            (Change.KEPT, original[at : old[0]]),
            (Change.DELETED, original[slice(*old)]),
            (Change.INSERTED, edited[slice(*new)]),
        ]
        at = old[1]
    pieces = [each for each in (*pieces, (Change.KEPT, original[at:])) if each[1]]
    return TrackedChanges(
        pieces, compare(original, edited, metrics=["ter"], settings=settings)["ter"].value
    )


def compare_outputs(
    outputs: Sequence[str], base: int, references: Sequence[str], settings: Settings
) -> list[Rival]:
    rivals = []
    for index, output in enumerate(outputs):
        spans = np.array(word_spans(output), np.int64).reshape(-1, 2)
        others = [*outputs[:base], *outputs[base + 1 :]] if index == base else [outputs[base]]
        differs = np.full(len(spans), bool(others))
        for other in others:
            for run in shared_runs(output, other):
                differs[run.candidate : run.candidate + run.length] = False
        scores = compare(output, references, metrics=["bleu", "chrf"], settings=settings)
        rivals.append(Rival(dict(scores), spans[differs]))
    return rivals


def best_output(outputs: Sequence[str], references: Sequence[str], settings: Settings) -> int:
    """The closest to the references by chrF or, with none, to the other outputs."""

    def chrf(output: str, others: Sequence[str]) -> float:
        return compare(output, others, metrics=["chrf"], settings=settings)["chrf"].value or 0.0

    if any(map(str.strip, references)):
        merits = [chrf(output, references) for output in outputs]
    else:
        merits = [sum(chrf(output, [other]) for other in outputs) for output in outputs]
    return merits.index(max(merits))
