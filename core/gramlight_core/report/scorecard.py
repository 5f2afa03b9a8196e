"""What a scorecard says to the client, and the blocks that its pages are made of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from gramlight_core.analysis.tables import Wording
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.report.content import Block, Tile
from gramlight_core.report.examples import Line, SegmentExample
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import Scorecard, points_of
from gramlight_core.scorecard.corrections import (
    Pieces,
    Revision,
    describe_error,
    revision_of,
    source_for_client,
)
from gramlight_core.scorecard.evaluation import CountedError, evaluations
from gramlight_core.scorecard.profile import UNIT_NAMES, Profile
from gramlight_core.text.labels import isolated
from gramlight_core.version import __version__


@dataclass(frozen=True)
class Correction:
    """An evaluated segment with a change, an error or a comment."""

    segment: int
    revision: Revision
    errors: list[str]
    points: float
    comment: str


def corrections(job: Job, profile: Profile) -> Iterator[Correction]:
    for output, errors, raters in evaluations(job):
        segment, revision = output.segment, revision_of(job, output)
        # A comment is about the translation, which may come from another system.
        comment = job.comment(segment) if job.base(segment) == output.column else ""
        if revision.is_changed or errors or comment:
            points = sum(points_of(profile, error) for error in errors)
            lines = [_error_line(job, output, error, raters) for error in errors]
            yield Correction(segment, revision, lines, points, comment)


def _error_line(job: Job, output: Output, error: CountedError, raters: int) -> str:
    text = describe_error(job, output, error.mark)
    if not error.share:
        return f"{text} [repeat, not counted]"
    return f"{text} [1 of {raters} raters]" if raters > 1 else text


def title_of(job: Job) -> str:
    return f"Quality scorecard: {job.title}" if job.title else "Quality scorecard"


def facts(job: Job, card: Scorecard, reviewer: str) -> str:
    parts = [f"Profile: {card.profile.title}", date.today().isoformat()]
    if reviewer:
        parts.insert(1, f"Reviewer: {isolated(reviewer)}")
    if job.source is not None:
        languages = [job.columns[n].language for n in (job.source, job.systems[0])]
        parts[:0] = [" → ".join(languages)] * all(languages)
    if len(job.systems) > 1 and len(card.systems) == 1:
        parts.insert(0, f"System: {card.systems[0][0]}")
    return " · ".join(parts)


def method(card: Scorecard) -> list[str]:
    profile, unit = card.profile, UNIT_NAMES[card.coverage.unit]
    repeats = "once" if profile.repeats_count_once else "each time"
    return [
        "Errors are marked in the translation as it was before the review, following MQM "
        "(Multidimensional Quality Metrics). An error costs the points of its severity times the "
        f"weight of its category. A repeated error counts {repeats}.",
        f"The raw score is 100 less the points per 100 {unit}. The calibrated score is 100 with "
        f"no points, and {profile.pass_mark:g} at the allowed {profile.allowed_points:g} points "
        f"per 1,000 {unit}. More points than that fail, and so does a critical error in any "
        "category that has weight.",
        "What stands between ⟦ and ⟧ is a placeholder or a tag of the file.",
        f"Made with Gramlight {__version__}.",
    ]


def scorecard_blocks(job: Job, card: Scorecard, reviewer: str) -> Iterator[Block]:
    yield Block(title=title_of(job), notes=[facts(job, card, reviewer)])
    style = {True: "pass", False: "fail", None: ""}[card.passes]
    tiles = [Tile("Result", summary.verdict(card), "", style)]
    tiles += [Tile(each.label, each.text, each.remark) for each in summary.key_figures(card)]
    yield Block(tiles=tiles)
    yield Block(
        statements=[summary.reason(card), summary.coverage_line(card)],
        warnings=list(summary.warnings(card)),
        notes=list(summary.notes(card)),
    )
    if card.rows:
        yield Block(section="Errors", table=summary.error_table(card), has_total=True)
    elif card.coverage.segments:
        yield Block(section="Errors", statements=["No error was marked."])
    yield Block(section="Method", notes=method(card))
    for place, each in enumerate(corrections(job, card.profile)):
        block = Block(example=_example(job, each))
        yield block if place else replace(block, section="Corrections", legend="changes")


def _example(job: Job, correction: Correction) -> SegmentExample:
    segment, (before, after) = correction.segment, correction.revision
    lines = [_line("Source", source)] if (source := source_for_client(job, segment)) else []
    if correction.revision.is_changed:
        lines += [_tracked("Before", before, "deleted"), _tracked("After", after, "inserted")]
    else:
        lines.append(_tracked("Unchanged", before, ""))
    if correction.errors:
        # The line is English, whichever way its quoted words run.
        lines.append(replace(_line("Errors", "\n".join(correction.errors)), direction="ltr"))
    if correction.comment:
        lines.append(_line("Comment", correction.comment))
    label, document = job.segment_index.label(segment), job.document_name(segment)
    parts = [str(segment + 1), "" if label.startswith(f"{document}/") else document]
    if label != parts[0]:
        parts.append(f"id {label}")
    if correction.errors:
        points = summary.amount(correction.points)
        parts.append("1 point" if points == "1" else f"{points} points")
    place = " · ".join(map(isolated, filter(None, parts)))
    return SegmentExample(Message("Segment {place}", place=place), lines, segment, 12)


def _line(label: Wording, text: str) -> Line:
    return Line.whole(label, [(text, "")])


def _tracked(label: Wording, pieces: Pieces, style: str) -> Line:
    return Line.whole(label, [(text, style if is_changed else "") for text, is_changed in pieces])
