"""How far raters agree, and where they do not. Carried ratings and rulings take no part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import BEST, MAJOR, Answer, ErrorSpan, Rating, all_ratings, votes
from gramlight_core.rating.rubric import NEAR, Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, measurable

_LOW_ALPHA = 0.667  # under which Krippendorff advises against conclusions


@dataclass(frozen=True)
class Dispute:
    """An output on which raters differ in a way that matters, or which has a ruling."""

    output: Output
    gap: float  # between the highest answer and the lowest, summed over the criteria
    span_f1: float
    is_ruled: bool


class Alpha(NamedTuple):
    criterion: Criterion
    alpha: float | None
    outputs: int  # for which several raters answered the criterion


@dataclass(frozen=True)
class Agreement:
    outputs: int  # that several raters rated
    criteria: list[Alpha]
    span_f1: float | None
    disputes: list[Dispute]  # the worst first


def agreement(job: Job, scheme: RatingScheme) -> Agreement:
    criteria, count, disputes, overlaps = measurable(job, scheme), 0, [], []
    units: list[list[list[Answer]]] = [[] for _ in criteria]
    opposed, severity_step = _opposed_picks(job, scheme), _severity_step(scheme)
    for output, ratings in all_ratings(job, scheme.method):
        by_rater = defaultdict(list)
        for vote in votes(ratings):
            by_rater[vote.rater].append(vote)
        if len(by_rater) < 2:
            continue
        count, gap, matters = count + 1, 0.0, output.segment in opposed
        for criterion, criterion_units in zip(criteria, units, strict=True):
            answers = (_answer(scheme, criterion, given) for given in by_rater.values())
            if len(unit := [each for each in answers if each is not None]) > 1:
                criterion_units.append(unit)
                gap += (apart := _gap(criterion, unit))
                matters |= _gap_matters(criterion, apart, severity_step)
        errors = [given[-1].errors for given in by_rater.values()]
        if all(each.kind is Kind.PICK for each in criteria):
            # No score weighs the marks.
            matters |= len({any(m.severity.capitalize() == MAJOR for m in e) for e in errors}) > 1
        marked = map(marked_characters, errors)
        pairs = [(len(a & b), len(a) + len(b)) for a, b in combinations(marked, 2)]
        overlaps += pairs
        is_ruled = any(each.ruling for each in ratings)
        if matters or is_ruled:
            f1 = _f1(pairs)
            disputes.append(Dispute(output, gap, 1 if f1 is None else f1, is_ruled))
    disputes.sort(key=lambda dispute: (-dispute.gap, dispute.span_f1))
    if scheme.rubric.compares:
        # Its outputs were judged together, so a segment is one dispute.
        first: dict[int, Dispute] = {}
        disputes = [d for d in disputes if first.setdefault(d.output.segment, d) is d]
    alphas = [
        Alpha(c, _alpha(c, found), len(found)) for c, found in zip(criteria, units, strict=True)
    ]
    return Agreement(count, alphas, _f1(overlaps), disputes)


def _gap_matters(criterion: Criterion, gap: float, severity_step: float) -> bool:
    match criterion.kind:
        case Kind.SCALE:
            return gap > NEAR * (criterion.high - criterion.low)
        case Kind.PENALTY:
            return round(gap - severity_step, 6) >= 0
        case Kind.PICK:
            return False  # as it takes the whole segment to tell
    return gap > 0


def _severity_step(scheme: RatingScheme) -> float:
    """What the mildest error costs more at the next severity: from Minor to Major, in MQM."""
    costs = sorted({scheme.penalty(ErrorSpan(each)) or 0 for each in scheme.severities} - {0})
    return costs[1] - costs[0] if costs[1:] else min(costs, default=1)


def _opposed_picks(job: Job, scheme: RatingScheme) -> set[int]:
    """The segments in which two raters have no best output in common."""
    picks: dict[int, dict[str, dict[int, bool]]] = defaultdict(lambda: defaultdict(dict))
    for output, ratings in all_ratings(job, scheme.method) if scheme.rubric.compares else ():
        for vote in votes(ratings):
            picks[output.segment][vote.rater][output.column] = scheme.is_picked(vote)

    def are_opposed(first: dict[int, bool], second: dict[int, bool]) -> bool:
        both_rated = first.keys() & second.keys()
        ours, theirs = ({n for n in both_rated if each[n]} for each in (first, second))
        return bool(ours and theirs) and ours.isdisjoint(theirs)

    return {
        segment
        for segment, by_rater in picks.items()
        if any(are_opposed(*pair) for pair in combinations(by_rater.values(), 2))
    }


def agreement_notes(found: Agreement) -> list[Message]:
    if not found.outputs:
        return [Message("No translation has votes from two raters, so their agreement is unknown.")]
    notes = []
    for criterion, alpha, count in found.criteria:
        if alpha is None:
            template = "Agreement on {name} is undefined, as there are no answers that differ."
        elif alpha < _LOW_ALPHA:
            template = (
                "Agreement on {name} is low: Krippendorff's alpha {alpha:.3f}, over {count:,} "
                "texts with several votes."
            )
        else:
            template = (
                "Agreement on {name}: Krippendorff's alpha {alpha:.3f}, over {count:,} texts "
                "with several votes."
            )
        notes.append(Message(template, name=criterion.name, alpha=alpha, count=count))
    if found.span_f1 is not None:
        notes.append(Message("Agreement on the marked characters: F1 {f1:.3f}.", f1=found.span_f1))
    return notes


def _answer(scheme: RatingScheme, criterion: Criterion, ratings: list[Rating]) -> Answer | None:
    """One rater's answer, though they may have rated the output more than once."""
    answers = [each for rating in ratings if (each := scheme.answer(rating, criterion)) is not None]
    if not answers:
        return None
    return fmean(map(float, answers)) if criterion.is_numeric else answers[-1]


def _gap(criterion: Criterion, unit: list[Answer]) -> float:
    """Yes against no, two choices, or picked against not, count as one point."""
    if not criterion.is_numeric:
        return len(set(unit)) > 1
    gap = max(map(float, unit)) - min(map(float, unit))
    return gap / BEST if criterion.kind in (Kind.YES_NO, Kind.PICK) else gap


def _alpha(criterion: Criterion, units: list[list[Answer]]) -> float | None:
    if criterion.is_numeric:
        return interval_alpha([list(map(float, unit)) for unit in units])
    return nominal_alpha(units)


def nominal_alpha(units: Sequence[Sequence[Answer]]) -> float | None:
    """Krippendorff's alpha, for answers that are only the same or not."""

    def unlike_pairs(values: Sequence[Answer]) -> int:
        return len(values) ** 2 - sum(times**2 for times in Counter(values).values())

    values = [value for unit in units for value in unit]
    if not (expected := unlike_pairs(values)):
        return None
    return 1 - sum(unlike_pairs(u) / (len(u) - 1) for u in units) * (len(values) - 1) / expected


def interval_alpha(units: Sequence[Sequence[float]]) -> float | None:
    """Krippendorff's alpha, for units of two values or more. None if all values are the same.

    The squared differences of n values, over all ordered pairs, sum to 2n² times their variance.
    """
    values = np.array([value for unit in units for value in unit])
    if len(values) == 0 or values.min() == values.max():
        return None
    within = sum(len(unit) ** 2 * _variance(unit) / (len(unit) - 1) for unit in units)
    return float(1 - within * (len(values) - 1) / (len(values) ** 2 * values.var()))


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fmean((value - mean) ** 2 for value in values)


def marked_characters(marks: Iterable[ErrorSpan]) -> set[tuple[Side, int]]:
    """ESA's token for omissions counts as one character."""
    spans = ((m.side, (0, 1) if m.side is Side.MISSING else m.span) for m in marks)
    return {(side, offset) for side, span in spans if span for offset in range(*span)}


def _f1(pairs: Iterable[tuple[int, int]]) -> float | None:
    """Each pair is the characters that two raters both marked, and the sum of what each marked."""
    both, each = np.array([(0, 0), *pairs]).sum(axis=0).tolist()
    return 2 * both / each if each else None
