"""Takes the work of a job over into its new version."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gramlight_core.formats.table import Upload
from gramlight_core.importing.updating.kept_cuts import with_cuts_kept
from gramlight_core.importing.updating.rereading import reread
from gramlight_core.job.aligned import is_aligned
from gramlight_core.job.columns import Role, Side
from gramlight_core.job.cues import CUT_FROM, RECUT
from gramlight_core.job.job import CONFIRMED, EDIT, REJECTED, SKIPPED, Job
from gramlight_core.job.versions import (
    EARLIER,
    OUTDATED,
    EarlierSegment,
    is_in_conflict,
    outdated_by,
)
from gramlight_core.job.work import Changes, Output, Scope
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, keep_marked_version
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Rating
from gramlight_core.text.changes import replacements, span_after_edit
from gramlight_core.text.tags.tagged import TaggedText

_NEAR = 2  # rows
_NO_WORK = (EARLIER, OUTDATED, CHANGED_OUTPUTS, SKIPPED)


@dataclass
class UpdateCounts:
    notes: Sequence[Message]
    unchanged: int = 0
    new: int = 0
    removed: int = 0
    removed_with_work: int = 0
    changed_source: int = 0
    changed_translation: int = 0
    taken_over: int = 0  # the file now has the user's own edit
    conflicts: int = 0
    reopened: int = 0


def check_can_be_updated(job: Job) -> None:
    if keys_of(job):
        raise InputError(
            "This job was split among raters, whose packages belong to its present texts. "
            "Open the new version as a job of its own."
        )


def updated(old: Job, uploads: Sequence[Upload]) -> tuple[Job, UpdateCounts]:
    check_can_be_updated(old)
    read = reread(old, uploads)
    if (recut := with_cuts_kept(old, read.job, uploads)) != uploads:
        read = reread(old, recut)
    job, moved, work = read.job, read.moved, old.work.as_changes()
    job.apply(moved_work(work, moved))
    new = set(range(len(job))) - set(moved.values())
    counts = UpdateCounts(read.notes, new=len(new), removed=len(old) - len(moved))
    changes = [_revisited(old, before, job, after, counts) for before, after in moved.items()]
    job.apply(
        Changes.joined([*changes, EARLIER.at_each(dict.fromkeys(new, EarlierSegment(is_new=True)))])
    )
    job.apply(keep_marked_version(old, job, moved))
    job.apply(_without_lost_cuts(old, job, moved, counts))
    worked = {
        place if kind.scope is Scope.SEGMENT else place.segment
        for kind in work
        if kind.scope in (Scope.SEGMENT, Scope.OUTPUT) and not (kind.is_cache or kind in _NO_WORK)
        for place in work[kind]
    }
    counts.removed_with_work = len(worked - moved.keys())
    counts.conflicts = sum(is_in_conflict(job, segment) for segment in job.work[EARLIER])
    return job, counts


def _without_lost_cuts(
    old: Job, job: Job, moved: Mapping[int, int], counts: UpdateCounts
) -> Changes:
    """A cue that the new subtitles have changed is theirs. Notes how many cuts that costs."""
    before, after = old.segment_index.times or (), job.segment_index.times or ()
    lost = [n for n in old.work[RECUT] if n not in moved or [*before[n]] != [*after[moved[n]]]]
    if lost:
        template = "Cues that you cut or timed, and that the new version has otherwise: {count:,}."
        counts.notes = [*counts.notes, Message(template, count=len(lost))]
    rows = [moved[n] for n in lost if n in moved]
    return RECUT.at_each(dict.fromkeys(rows, False)) | CUT_FROM.at_each(dict.fromkeys(rows))


def moved_work(work: Changes, moved: Mapping[int, int]) -> Changes:
    parts = []
    for kind in work:
        values = dict(work[kind])
        if kind.scope is Scope.SEGMENT:
            values = {moved[n]: value for n, value in values.items() if n in moved}
        elif kind.scope is Scope.OUTPUT:
            values = {Output(moved[n], c): value for (n, c), value in values.items() if n in moved}
        parts.append(kind.at_each(values))
    return Changes.joined(parts)


def _revisited(old: Job, before: int, job: Job, after: int, counts: UpdateCounts) -> Changes:
    """What has to change in the work of a segment that both versions have. Adds to `counts`."""
    texts = [*old.with_role(Role.SOURCE), *old.references, *old.systems]
    changed = {
        n
        for n in texts
        if old.columns[n].tagged(before).written != job.columns[n].tagged(after).written
    }
    old_output = old.base_output(before)
    base, is_reworded = old_output.column, old.source in changed
    changes, lost_marks = Changes(), list[str]()
    for column in (*old.references, *old.systems):
        output = Output(before, column)
        changes |= _edit_in(old, output, job, after)
        if (ratings := old.work[RATINGS].get(output)) and changed:
            kept = _ratings_in(ratings, old, output, job, after, lost_marks)
            changes |= RATINGS.at(Output(after, column), tuple(kept))
    is_edited = old.is_edited(old_output)
    is_taken_over = base in changed and is_edited and changes[EDIT][Output(after, base)] is None
    is_retranslated = base in changed and not is_taken_over
    counts.unchanged += not (is_reworded or base in changed)
    counts.changed_source += is_reworded
    counts.changed_translation += is_retranslated
    counts.taken_over += is_taken_over
    counts.reopened += (is_reworded or is_retranslated) and before in old.work[CONFIRMED]
    if is_reworded:
        changes |= OUTDATED.at(after, outdated_by(job.source_text(after), old, before))
    elif before in old.work[CONFIRMED]:
        changes |= OUTDATED.at(after, None)
    if not (is_reworded or is_retranslated):
        # What an earlier update changed stays in sight until the segment is confirmed.
        return changes | EARLIER.at(after, None) if before in old.work[CONFIRMED] else changes
    earlier = EarlierSegment(
        source=old.text_in_file(old_output, Side.SOURCE) if is_reworded else None,
        translation=old.unedited_text(old_output) if is_retranslated else None,
        marks=tuple(lost_marks),
        is_conflict=(is_retranslated and is_edited) or is_in_conflict(old, before),
    )
    reopened = (kind.at(after, False) for kind in (CONFIRMED, REJECTED, SKIPPED))
    return Changes.joined([changes, EARLIER.at(after, earlier), *reopened])


def _edit_in(old: Job, output: Output, job: Job, after: int) -> Changes:
    """Carries an edit over with the new version's tags, or drops it if the file says the same."""
    if (edit := old.work[EDIT].get(output)) is None:
        return Changes()
    now = Output(after, output.column)
    if not old.unedited_text(output) and _has_gained(old, output, job, after, edit.plain):
        return EDIT.at(now, None)
    in_file, tags = job.unedited_tagged(now), job.known_tags(now)
    if in_file != old.unedited_tagged(output) or tags != old.known_tags(output):
        edit = TaggedText.from_written(edit.written, tags, strict=False)
        edit = edit.with_hidden_tags_of(in_file)
    return EDIT.at(now, None if edit.written == in_file.written else edit)


def _has_gained(old: Job, output: Output, job: Job, after: int, text: str) -> bool:
    """Whether a document now has the text that filled a gap. It may be aligned with a neighbour."""
    if not (is_aligned(job) and (words := "".join(text.split()))):
        return False

    def count(of: Job, segment: int) -> int:
        near = of.columns[output.column].texts[max(segment - _NEAR, 0) : segment + _NEAR + 1]
        return "".join("".join(near).split()).count(words)

    return count(job, after) > count(old, output.segment)


def _ratings_in(
    ratings: Sequence[Rating], old: Job, output: Output, job: Job, after: int, lost: list[str]
) -> Iterator[Rating]:
    """A mark follows its words. A verdict on a whole text that has changed holds no longer."""
    now = Output(after, output.column)
    is_same = all(old.text_in_file(output, side) == job.text_in_file(now, side) for side in Side)

    def followed(mark: ErrorSpan) -> ErrorSpan | None:
        was, text = old.text_in_file(output, mark.side), job.text_in_file(now, mark.side)
        span = mark.span and span_after_edit(mark.span, was, text)
        is_there = span and span[0] < span[1] and text[slice(*span)] == mark.words(old, output)
        if is_there and not _may_be_filled(mark, old.text_in_file(output), job.text_in_file(now)):
            return replace(mark, span=span)
        words = f"“{mark.words(old, output)}”" if mark.span else ""
        lost.append(" ".join(filter(None, (f"{mark.severity}:", mark.category, words, mark.note))))
        return None

    for rating in ratings:
        if is_same or rating.control:
            yield rating
        elif marks := tuple(filter(None, map(followed, rating.errors))):
            yield rating.with_marks_only(marks)


def _may_be_filled(mark: ErrorSpan, was: str, now: str) -> bool:
    """An omission is marked in the source or on the word beside the gap, which both outlast it."""
    if mark.side is Side.SOURCE:
        return mark.is_error and was != now
    start, end = mark.span or (0, 0)
    gaps = (old[0] for old, _ in replacements(was, now) if old[0] == old[1])
    return any(not (was[gap:start] + was[end:gap]).strip() for gap in gaps)
