"""The report's own tables: findings by check, and the raters and their choices."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

import numpy as np

from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import CHECKS, check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import raters_ratings
from gramlight_core.rating.results import Grouping
from gramlight_core.rating.rubric import Kind
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.text.tokenizing.tokens import is_blank

_MOST_CHECKED = 3_000  # segments


def _empty_outputs(job: Job, sample: Sample) -> list[int]:
    """How many outputs of each system are empty, where there is a source or a reference."""
    inputs = [n for n in (job.source, *job.references) if n is not None]

    def is_missing(system: int, segment: int) -> bool:
        return is_blank(job.unedited_text(Output(segment, system))) and not (
            inputs and all(is_blank(job.text(Output(segment, n))) for n in inputs)
        )

    segments = sample.segments.tolist()
    return [sum(is_missing(system, n) for n in segments) for system in job.systems]


def findings_table(job: Job, sample: Sample, ranking: Sequence[int]) -> ResultTable:
    """The gravest checks first, and only those that found anything."""
    places = np.linspace(0, len(sample.segments) - 1, min(len(sample.segments), _MOST_CHECKED))
    segments = sample.segments[places.round().astype(np.int64)].tolist()
    context, empty = CheckContext(job), _empty_outputs(job, sample)
    counts = [_count_findings(context, job.systems[system], segments) for system in ranking]
    total = sum(counts, Counter[str]())
    rows: list[list[Wording]] = [[CHECKS["empty"].name, *(f"{empty[n]:,}" for n in ranking)]]
    for key in sorted(total, key=lambda key: (-CHECKS[key].gravity, -total[key], key)):
        rows.append([CHECKS[key].name, *(f"{by_check[key]:,}" for by_check in counts)])
    caption = Message(
        "Translations with a finding, of {total:,} for each system. A finding is a reason to "
        "look, and need not be an error. Spelling is left out.",
        total=len(sample.segments),
    )
    if len(segments) < len(sample.segments):
        template = (
            "Empty outputs of {total:,} for each system, and outputs with a finding of {count:,} "
            "taken at even steps. A finding need not be an error. Spelling is left out."
        )
        caption = Message(template, total=len(sample.segments), count=len(segments))
    if job.source is None:
        caption = Message("{caption} With no source, most checks cannot run.", caption=caption)
    return ResultTable([Message("Check"), *(sample.names[n] for n in ranking)], rows, caption)


def _count_findings(context: CheckContext, column: int, segments: Sequence[int]) -> Counter[str]:
    outputs = [Output(segment, column) for segment in segments]
    inputs = (context.input_for(each, as_imported=True) for each in outputs)
    checked = check_batch(map(_without_spelling, inputs))
    counts: Counter[str] = Counter()
    for output, findings in zip(outputs, checked.findings, strict=True):
        left = context.remaining(output, findings, as_imported=True)
        counts.update({each.check for each in left} - {"empty"})
    return counts


def _without_spelling(given: CheckInput) -> CheckInput:
    """Spelling would depend on the dictionaries of the machine that writes the report."""
    switched = {**given.settings.switched, "spelling": False}
    return replace(given, settings=replace(given.settings, switched=switched))


def study_design(job: Job) -> list[Message]:
    """Who rated, whether blind, and what they were asked."""
    scheme, keys = scheme_of(job), keys_of(job)
    raters = {rating.rater for _, rating in raters_ratings(job, scheme.method)}
    blind = raters & {key.assignment.rater for key in keys if key.assignment.blind}
    template = (
        "Raters: {count:,}, of whom {blind:,} had a blind package."
        if keys
        else "Raters: {count:,}."
    )
    lines = [Message(template, count=len(raters), blind=len(blind))]
    for each in scheme.rubric.criteria if scheme.is_own else ():
        ends = f" ({each.low} to {each.high})" if each.kind is Kind.SCALE else ""
        if ends or each.question:
            lines.append(
                Message("They rated {what}", what=f"{each.name}{ends}. {each.question}".strip())
            )
    return lines


def choices_table(job: Job, ranked: Sequence[int], among: Container[int]) -> ResultTable | None:
    """The shares of each choice's answers. A choice has no score, so no other table shows it."""
    figures = answer_figures(job, scheme_of(job), Grouping.SYSTEM, among=among)
    choices = [each for each in figures if not each.criterion.is_numeric]
    systems = [n for n in ranked if any(n in each.means for each in choices)]
    if not systems:
        return None
    rows: list[list[Wording]] = [
        [each.name, *(figure(each.means.get(n)) for n in systems)] for each in choices
    ]
    return ResultTable([Message("Answer"), *map(job.short_name, systems)], rows)
