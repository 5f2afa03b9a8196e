"""What a scorecard says to the client, and the blocks that its pages are made of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from gramlight_core.analysis.tables import Wording
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.rating.marked_version import RemovedOutput
from gramlight_core.report.content import Block, Tile
from gramlight_core.report.examples import Line, SegmentExample
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import Scorecard, points_of
from gramlight_core.scorecard.corrections import (
    Pieces,
    Revision,
    SegmentHeading,
    describe_mark,
    describe_objection,
    for_client,
    heading_of,
    revision_between,
)
from gramlight_core.scorecard.evaluation import (
    CountedError,
    Evaluation,
    evaluations,
    withdrawn_errors,
)
from gramlight_core.scorecard.profile import UNIT_NAMES, Profile
from gramlight_core.text.labels import isolated
from gramlight_core.version import __version__


@dataclass(frozen=True)
class Correction:
    """An evaluated segment with a change, an error or a comment."""

    heading: SegmentHeading
    revision: Revision
    errors: list[str]  # or how a correction with none is classified
    points: float | None  # None with no marked error
    comment: str


def corrections(job: Job, profile: Profile) -> Iterator[Correction]:
    for each in evaluations(job):
        reviewed, (heading, comment) = each.reviewed, _heading_and_comment(job, each)
        revision = revision_between(reviewed.text, reviewed.correction or reviewed.text)
        withdrawn = [
            f"{describe_mark(error.mark, error.words)}\n{describe_objection(error.mark)}"
            for error in withdrawn_errors(job, each)
        ]
        if each.errors or (withdrawn and not each.is_unclassified):
            points = sum(points_of(profile, error) for error in each.errors)
            lines = [_error_line(error, each.raters) for error in each.errors]
            yield Correction(heading, revision, [*lines, *withdrawn], points, comment)
        elif revision.is_changed:
            kind = "None (preferential)" if each.is_preferential else "Not classified"
            yield Correction(heading, revision, [kind, *withdrawn], None, comment)
        elif comment:
            yield Correction(heading, revision, [], None, comment)


def _heading_and_comment(job: Job, evaluation: Evaluation) -> tuple[SegmentHeading, str]:
    """A comment is about the translation, which may come from another system."""
    place, source = evaluation.place, for_client(evaluation.reviewed.source)
    if isinstance(place, RemovedOutput):
        heading = SegmentHeading(None, place.label, place.document, source)
        return heading, place.comment if place.is_picked else ""
    heading = heading_of(job, place.segment)._replace(source=source)
    return heading, job.comment(place.segment) if job.base(place.segment) == place.column else ""


def _error_line(error: CountedError, raters: int) -> str:
    text = describe_mark(error.mark, error.words)
    if not error.share:
        text += " [repeat, not counted]"
    elif raters > 1:
        text += f" [1 of {raters} raters]"
    return "\n".join(filter(None, (text, describe_objection(error.mark))))


def _facts(job: Job, card: Scorecard, reviewer: str) -> str:
    parts = [f"Profile: {card.profile.title}", date.today().isoformat()]
    if reviewer:
        parts.insert(1, f"Reviewer: {isolated(reviewer)}")
    if job.source is not None:
        languages = [job.columns[n].language for n in (job.source, job.systems[0])]
        if all(languages):
            parts.insert(0, " → ".join(languages))
    if len(job.systems) > 1 and len(card.systems) == 1:
        parts.insert(0, f"System: {card.systems[0][0]}")
    return " · ".join(parts)


def _method(card: Scorecard) -> list[str]:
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


def front_blocks(job: Job, card: Scorecard, reviewer: str) -> Iterator[Block]:
    """All that comes before the corrections, on a page and in a workbook alike."""
    title = f"Quality scorecard: {job.title}" if job.title else "Quality scorecard"
    yield Block(title=title, notes=[_facts(job, card, reviewer)])
    style = {True: "pass", False: "fail", None: ""}[card.passes]
    tiles = [Tile("Result", summary.verdict(card), "", style)]
    tiles += [Tile(each.label, each.text, each.remark) for each in summary.key_figures(card)]
    yield Block(tiles=tiles)
    yield Block(
        statements=[summary.reason(card), summary.coverage_line(card)],
        warnings=list(summary.warnings(card)),
        notes=list(summary.notes(card)),
    )
    if card.coverage.segments:
        yield Block(section="Errors", table=summary.error_table(card), has_total=True)
    yield Block(section="Method", notes=_method(card))


def scorecard_blocks(job: Job, card: Scorecard, reviewer: str) -> Iterator[Block]:
    """The whole scorecard for a page, which says in words what a table of zeros would."""
    for block in front_blocks(job, card, reviewer):
        is_empty = block.table and not card.rows
        yield replace(block, table=None, statements=["No error was marked."]) if is_empty else block
    for place, each in enumerate(corrections(job, card.profile)):
        block = Block(example=_example(each))
        yield block if place else replace(block, section="Corrections", legend="changes")


def _example(correction: Correction) -> SegmentExample:
    segment, label, document, source = correction.heading
    before, after = correction.revision
    lines = [_line("Source", source)] if source else []
    if correction.revision.is_changed:
        lines += [_tracked("Before", before, "deleted"), _tracked("After", after, "inserted")]
    else:
        lines.append(_tracked("Unchanged", before, ""))
    if correction.errors:
        # The line is English, whichever way its quoted words run.
        lines.append(replace(_line("Errors", "\n".join(correction.errors)), direction="ltr"))
    if correction.comment:
        lines.append(_line("Comment", correction.comment))
    number = "removed since" if segment is None else str(segment + 1)
    parts = [number, "" if label.startswith(f"{document}/") else document]
    if label != parts[0]:
        parts.append(f"id {label}")
    if correction.points is not None:
        points = summary.amount(correction.points)
        parts.append("1 point" if points == "1" else f"{points} points")
    place = " · ".join(map(isolated, filter(None, parts)))
    return SegmentExample(Message("Segment {place}", place=place), lines, segment or 0, 12)


def _line(label: Wording, text: str) -> Line:
    return Line.whole(label, [(text, "")])


def _tracked(label: Wording, pieces: Pieces, style: str) -> Line:
    return Line.whole(label, [(text, style if is_changed else "") for text, is_changed in pieces])
