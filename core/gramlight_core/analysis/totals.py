"""Every corpus score of every system, with what a reader has to know about them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK, Job
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.scale import Scale
from gramlight_core.rating.scheme import scheme_of, unweighed_note
from gramlight_core.scoring.human_scores import is_human
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.lexical_scores import Hter
from gramlight_core.scoring.measure import Total
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.tokenizing.tokens import is_blank


@dataclass(frozen=True)
class Totals:
    table: ResultTable  # a row for each system, and one for the translation once it differs
    signatures: Sequence[str]  # by score
    coverage: Sequence[Message]  # what the figures rest on, where that is not obvious
    notes: Sequence[Message] = ()


def corpus_totals(scores: ScoreTable) -> Totals:
    job, keys = scores.job, scores.keys_by_system()
    names: dict[int, Wording] = {system: job.columns[system].name for system in job.systems}
    if scores.independent_keys() and len(job.work[EDIT]) + len(job.work[PICK]):
        names[TRANSLATION] = Message("Translation")
    totals = scores.totals(keys, list(names))
    rows = [
        [name, *(_cell(scores.scale(key), totals[key, column]) for key in keys)]
        for column, name in names.items()
    ]
    headings = [Message("System"), *(scores.scale(key).name for key in keys)]
    by_key = [[totals[key, system] for system in job.systems] for key in keys]
    signatures = [max(by_system, key=lambda total: total.scored).signature for by_system in by_key]
    return Totals(ResultTable(headings, rows), signatures, coverage_notes(scores, totals))


def coverage_notes(scores: ScoreTable, totals: dict[tuple[str, int], Total]) -> list[Message]:
    """Notes on scores against post-edits, and on human, neural and imported scores with gaps."""
    notes = _post_edit_notes(scores, totals)
    if unweighed := unweighed_note(scores.job, scheme_of(scores.job)):
        notes.append(unweighed)
    for key in scores.further_keys():
        by_column, scale = [each for (k, _), each in totals.items() if k == key], scores.scale(key)
        scored = [totals[key, n].scored for n in scores.job.systems if (key, n) in totals]
        scored = list(filter(None, scored))
        if pending := sum(each.pending for each in by_column):
            notes.append(unfinished_note(scale, pending))
        elif scored and min(scored) < len(scores.job):
            template = "{name} covers as few as {count:,} of the {total:,} segments."
            notes.append(
                Message(template, name=scale.name, count=min(scored), total=len(scores.job))
            )
    return [*notes, *scores.models.notes({key for key, _ in totals})]


def _post_edit_notes(scores: ScoreTable, totals: dict[tuple[str, int], Total]) -> list[Message]:
    job = scores.job
    counts = [
        total.scored + total.pending
        for (key, column), total in totals.items()
        if column in job.systems and uses_post_edits(scores, key)
    ]
    if not counts:
        return []
    if not max(counts):
        return [Message("With no references, the metrics need edited or confirmed segments.")]
    template = (
        "With no references, the metrics cover {count:,} of {total:,} segments, scored against "
        "{against}. They favour the translation that was edited, and cannot rank systems."
    )
    return [Message(template, count=min(counts), total=len(job), against=_post_edits(job))]


def uses_post_edits(scores: ScoreTable, key: str) -> bool:
    """Whether, for this score, post-edits stand in for references that the job lacks."""
    is_lexical = key in scores.lexical.scales and key != Hter.key
    return is_lexical and _needs_reference(scores, key) and not scores.job.references


def scored_against(scores: ScoreTable, key: str) -> Message:
    job = scores.job
    if key == Hter.key or uses_post_edits(scores, key):
        return _post_edits(job)
    scale = scores.scale(key)
    if isinstance(scale, Metric) and scale.reads_reference and job.references:
        names = ", ".join(job.columns[n].name for n in job.references)
        return Message("references: {names}", names=names)
    if isinstance(scale, ImportedScale):
        return Message("not known: the score was imported")
    return Message("no reference: rated by people") if is_human(key) else Message("no reference")


def _needs_reference(scores: ScoreTable, key: str) -> bool:
    scale = scores.scale(key)
    return isinstance(scale, Metric) and scale.needs_reference


def _post_edits(job: Job) -> Message:
    touched = {*job.work[CONFIRMED], *(output.segment for output in job.work[EDIT])}
    bases = Counter(job.base(n) for n in sorted(touched) if not is_blank(job.post_edit(n)))
    names = (
        f"{job.columns[system].name} ({count:,})" if len(bases) > 1 else job.columns[system].name
        for system, count in bases.most_common()
    )
    return Message("post-edits of {names}", names=", ".join(names))


def unfinished_note(scale: Scale, pending: int) -> Message:
    template = "{name} has no total while texts are left to score: {count:,}."
    return Message(template, name=scale.name, count=pending)


def hter_note(scores: ScoreTable) -> list[Message]:
    (total,) = scores.totals([Hter.key], [TRANSLATION]).values()
    if (hter := total.values[Hter.key]) is None:
        return []
    template = "HTER {hter:.1f} over the edited or confirmed segments ({count:,})."
    return [Message(template, hter=hter, count=total.scored)]


def text_notes(scores: ScoreTable) -> list[Message]:
    """What was done to the texts before they were scored."""
    notes = []
    if corrected := sum(len(scores.job.edited(column)) for column in scores.job.references):
        notes.append(Message("References that were corrected first: {count:,}.", count=corrected))
    if scores.job.work[CLEANING]:
        notes.append(Message("Signs of damage, such as HTML entities, were cleaned first."))
    return notes


def _cell(scale: Scale, total: Total) -> str:
    return "…" if total.pending else figure(total.values[scale.key], scale.digits)
