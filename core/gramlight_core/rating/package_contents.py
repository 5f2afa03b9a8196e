"""The list of what may go into a rater's package.

A package starts empty, and each field is named here on its own. So whatever a job learns to hold
stays with the lead until someone adds it. `store/packages.py` adds the checks' settings likewise.
"""

import re
from collections.abc import Iterator, Sequence

from gramlight_core.job.columns import Column, Role, SegmentIndex
from gramlight_core.job.conversation import TURNS, earlier_turns
from gramlight_core.job.job import Job
from gramlight_core.rating.packages import (
    ASSIGNMENT,
    CONTEXT,
    NOTES,
    Context,
    PackageKey,
    neighbour,
    source_or_reference,
)
from gramlight_core.rating.ratings import ErrorSpan, Rating
from gramlight_core.rating.scheme import SCHEME, RatingScheme, scheme_of
from gramlight_core.rating.trials import PRACTICE, Trial, TrialUse

# Headings of notes that hold what the systems were given. Any other note may be about the outputs.
_INPUT_HEADING = re.compile(
    r"(?i)(?:contexts?|instructions?|system[ _-]?(?:prompt|message)|kontext|contexte|contexto"
    r"|contesto|контекст|上下文|文脈|문맥)(?:[ ._]?\d+)?"
)


def make_package(job: Job, key: PackageKey) -> Job:
    assignment, segments = key.assignment, key.assignment.segments
    # An id, like a document's name, may hold the name of a system or its file.
    ids = [str(n + 1) if assignment.blind else job.segment_index.label(n) for n in segments]
    columns = [*_source(job, segments), *_documents(job, key), *_outputs(job, key)]
    package = Job(assignment.rater, columns, SegmentIndex(len(segments), ids))
    practice = (trial for trial in key.trials if trial.use is TrialUse.PRACTICE)
    package.apply(
        ASSIGNMENT.to(assignment)
        | SCHEME.to(_rubric_and_guide(scheme_of(job)))
        | PRACTICE.at_each({trial.row: _practice(trial) for trial in practice})
        | NOTES.at_each({row: notes_for_rater(job, n) for row, n in enumerate(segments)})
        | TURNS.at_each({row: earlier_turns(job, n) for row, n in enumerate(segments)})
        | CONTEXT.at_each(dict(_contexts(job, key)))
    )
    return package


def notes_for_rater(job: Job, segment: int) -> str:
    """The context or instructions that the outputs were made from. Only own rubrics show them."""
    notes = job.context(segment).notes if scheme_of(job).is_own else ()
    inputs = (each.text for each in notes if _INPUT_HEADING.fullmatch(each.kind.strip()))
    return job.work[NOTES].get(segment, "\n\n".join(inputs))


def _source(job: Job, segments: Sequence[int]) -> Iterator[Column]:
    if (index := source_or_reference(job)) is not None:
        source = job.columns[index]
        texts = [source.texts[n] for n in segments]
        yield Column(str(source.role), source.role, texts, source.language)


def _documents(job: Job, key: PackageKey) -> Iterator[Column]:
    for index in job.with_role(Role.DOCUMENT):
        names = [job.columns[index].texts[n] for n in key.assignment.segments]
        if key.assignment.blind:
            numbers = {name: n for n, name in enumerate(dict.fromkeys(filter(None, names)), 1)}
            names = [name and f"#{numbers[name]}" for name in names]
        yield Column(str(Role.DOCUMENT), Role.DOCUMENT, names)


def _outputs(job: Job, key: PackageKey) -> Iterator[Column]:
    for place, first in enumerate(key.columns[0]):
        rows = zip(key.assignment.segments, key.columns, strict=True)
        texts = [job.columns[order[place]].texts[segment] for segment, order in rows]
        for trial in key.trials:
            if trial.damaged:
                texts[trial.row] = trial.damaged[place] or texts[trial.row]
        name = _letters(place) if key.assignment.blind else job.columns[first].name
        yield Column(name, Role.SYSTEM, texts)


def _contexts(job: Job, key: PackageKey) -> Iterator[tuple[int, Context]]:
    """Each row's neighbours, by the systems that have the same places in that row."""
    segments, is_translation = key.assignment.segments, scheme_of(job).rubric.is_translation
    sources = [n for n in [source_or_reference(job)] if n is not None]
    trial_rows = {trial.row for trial in key.trials}

    def texts(row: int, step: int) -> tuple[str, ...]:
        other = neighbour(job, segments[row], step)
        is_in_package = 0 <= row + step < len(segments) and segments[row + step] == other
        # A practice or check row may have other texts or another order.
        if other is None or (is_in_package and not trial_rows & {row, row + step}):
            return ()
        return tuple(job.columns[n].texts[other] for n in (*sources, *key.columns[row]))

    for row, segment in enumerate(segments):
        # Without documents, one prompt has nothing to do with the next.
        if is_translation or job.document_name(segment):
            context = Context(texts(row, -1), texts(row, 1))
            if context.before or context.after:
                yield row, context


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _rubric_and_guide(scheme: RatingScheme) -> RatingScheme:
    return RatingScheme(
        method=scheme.method,
        categories=scheme.categories,
        weights=scheme.weights,
        own=scheme.own if scheme.is_own else None,
        instructions=scheme.instructions,
        definitions=scheme.definitions,
    )


def _practice(trial: Trial) -> Trial:
    answers = tuple(rating and _lead_answer(rating) for rating in trial.expected)
    return Trial(trial.row, trial.use, expected=answers, explanation=trial.explanation)


def _lead_answer(rating: Rating) -> Rating:
    """What the feedback shows."""
    marks = (ErrorSpan(m.severity, m.category, m.side, m.span, m.note) for m in rating.marks)
    return Rating(
        rater="",
        method=rating.method,
        marks=tuple(marks),
        score=rating.score,
        answers=rating.answers,
        weighed=rating.weighed,
    )
