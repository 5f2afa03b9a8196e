"""A score's formula, worked with the counts of one segment."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gramlight_core.messages import Message


class Step(NamedTuple):
    label: Message
    sum: str


class Working(NamedTuple):
    steps: Sequence[Step] = ()
    headings: Sequence[Message] = ()
    rows: Sequence[Sequence[Message | str]] = ()
    oddities: Sequence[Message] = ()  # why the value may surprise
    asides: Sequence[Message] = ()


def share(part: float, whole: float) -> float:
    """A percentage; nothing out of nothing is 0."""
    return 100 * part / whole if whole else 0.0


def fraction(part: float, whole: float) -> str:
    return f"{part:g}/{whole:g} = {share(part, whole):.1f}"


def harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first + second else 0.0


def f_measure_steps(matches: int, candidate_total: int, reference_total: int) -> list[Step]:
    precision, recall = share(matches, candidate_total), share(matches, reference_total)
    f_measure = harmonic_mean(precision, recall)
    formula = f"2 × {precision:.1f} × {recall:.1f} / ({precision:.1f} + {recall:.1f}) = "
    return [
        Step(Message("Precision, over the translation"), fraction(matches, candidate_total)),
        Step(Message("Recall, over the reference"), fraction(matches, reference_total)),
        Step(Message("F, their harmonic mean"), f"{formula if matches else ''}{f_measure:.1f}"),
    ]


def three_means(values: Sequence[float]) -> Message:
    count = len(values)
    product = math.prod(values)
    return Message(
        "Means: arithmetic {arithmetic:.1f} ≥ geometric {geometric:.1f} ≥ harmonic "
        "{harmonic:.1f}. The further right, the more one weak part drags it down.",
        arithmetic=sum(values) / count,
        geometric=product ** (1 / count),
        harmonic=count / sum(1 / value for value in values) if product else 0.0,
    )


def format_score(value: float | None, digits: int = 1) -> str:
    """Most scores are cited with one decimal. Only perplexity gets large enough for an exponent."""
    if value is None:
        return "–"
    return f"{value:.{digits}f}" if abs(value) < 100_000 else f"{value:.1e}"
