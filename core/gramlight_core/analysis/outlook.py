"""What a study will cost and can show, before anyone has rated.

The constants come from public ratings, on which `benchmarks/study_sizes.py` checks them.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.analysis.verdict import POWER_QUANTILES
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import BEST
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.shares import StudyPlan, words_to_rate
from gramlight_core.rating.trials import KNOWN

_MQM_WORDS_AN_HOUR = 2_200
_ESA_WORDS_AN_HOUR = 3_400
# The standard deviation of the difference between two systems' ratings of one segment.
_SCALE_SPREAD = 0.21  # of the scale's range
_MQM_SPREAD = 1.2  # times the square root of the segment's words
# The correlation of those differences within a document.
_SCALE_CORRELATION = 0.25
_MQM_CORRELATION = 0.1
_FEWEST_DOCUMENTS = PairedTest.RANDOMIZATION.fewest_units


def outlook(job: Job, plan: StudyPlan, shares: Sequence[Sequence[int]]) -> list[Message]:
    """Sentences on the size of the study, the lead that it can find, and each rater's work."""
    rubric = scheme_of(job).rubric
    outputs = len(job.systems if plan.systems is None else plan.systems)
    outputs += len(job.references) * plan.with_references
    words = words_to_rate(job, set().union(*shares))
    sizes = list(Counter(job.document_name(n) or n for n in words).values())
    template = "Segments: {count:,}."
    if job.document is not None:
        template = "Segments: {count:,}. Documents: {documents:,}."
    lines = [Message(template, count=len(words), documents=len(sizes))]
    if shares[1:]:
        common = len(set.intersection(*map(set, shares)))
        lines = [Message("{size} Rated by all: {count:,}.", size=lines[0], count=common)]
    if outputs > 1 and rubric.scored:
        lines += _what_it_can_find(rubric.scored[0], sizes, fmean(words.values()), outputs)
    pace = _MQM_WORDS_AN_HOUR if rubric.has_categories else _ESA_WORDS_AN_HOUR
    loads = [sum(words[n] for n in share) for share in shares]
    in_trials = (plan.checks + len(job.work[KNOWN])) * fmean(words.values())
    work = Message(
        "For each rater, segments: {count}, words: {words}, hours: about {hours}.",
        count=_range(map(len, shares)),
        words=_range(loads),
        hours=_range((max((load + in_trials) * outputs / pace, 0.1) for load in loads), digits=1),
    )
    assumed = Message(
        "That assumes {pace:,} words an hour for each system, the pace of WMT's {name} raters.",
        pace=pace,
        name="MQM" if rubric.has_categories else "ESA",
    )
    return [*lines, work, assumed]


def smallest_difference(
    criterion: Criterion, sizes: Sequence[int], words: float, outputs: int
) -> float | None:
    """The lead that four studies in five would find. None where there is nothing to go by.

    `sizes` counts the segments of three or more documents, and `words` is a segment's mean length.
    """
    if criterion.kind is Kind.PENALTY:
        spread, correlation = _MQM_SPREAD * math.sqrt(words), _MQM_CORRELATION
    elif criterion.kind is Kind.SCALE:
        spread, correlation = _SCALE_SPREAD * (criterion.high - criterion.low), _SCALE_CORRELATION
    elif criterion.kind is Kind.PICK:
        # That of raters who pick one output, each as often as any other.
        spread, correlation = BEST * math.sqrt(2 / outputs), _SCALE_CORRELATION
    else:
        return None
    variance = sum(size * (1 + correlation * (size - 1)) for size in sizes) / sum(sizes) ** 2
    # With few documents, the test is weaker than the normal quantiles say.
    return POWER_QUANTILES * spread * math.sqrt(variance) * len(sizes) / (len(sizes) - 2)


def _what_it_can_find(
    criterion: Criterion, sizes: Sequence[int], words: float, outputs: int
) -> list[Message]:
    if len(sizes) < _FEWEST_DOCUMENTS:
        template = "It cannot name a winner, as that takes {count} documents or unrelated segments."
        return [Message(template, count=_FEWEST_DOCUMENTS)]
    if (lead := smallest_difference(criterion, sizes, words, outputs)) is None:
        return []
    if lead >= criterion.high - criterion.low:
        return [Message("It is so small that it may miss even the largest lead.")]
    template = "It would probably find a lead of about {lead:g} or more on {name}."
    return [Message(template, lead=float(f"{lead:.2g}"), name=criterion.name)]


def _range(values: Iterable[float], digits: int = 0) -> str:
    texts = [f"{value:,.{digits}f}" for value in sorted(values)]
    return texts[0] if texts[0] == texts[-1] else f"{texts[0]}–{texts[-1]}"
