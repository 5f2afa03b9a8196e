"""What a segment was before its job was updated, and the translations that this left outdated."""

from collections.abc import Iterable
from dataclasses import dataclass

from gramlight_core.job.job import CONFIRMED, Job, Status
from gramlight_core.job.work import Output, by_segment
from gramlight_core.text.fingerprints import fingerprint


@dataclass(frozen=True)
class EarlierSegment:
    """A text is None where it stayed the same. These names are part of the job's file format."""

    is_new: bool = False
    source: str | None = None
    translation: str | None = None  # as the old file had it
    marks: tuple[str, ...] = ()  # in words, the marked errors whose text is gone
    is_conflict: bool = False  # the file and the user each changed the translation


EARLIER = by_segment("earlier", EarlierSegment)


def is_in_conflict(job: Job, segment: int) -> bool:
    """A conflict ends when the user confirms their edit, or reverts to the file's text."""
    earlier = job.work[EARLIER].get(segment)
    return bool(earlier and earlier.is_conflict) and job.status(segment) is Status.EDITED


@dataclass(frozen=True)
class OutdatedTexts:
    """These names are part of the job's file format."""

    source: str  # as it was
    fingerprints: tuple[str, ...]  # of the texts that were made for it

    @classmethod
    def of(cls, source: str, texts: Iterable[str]) -> "OutdatedTexts | None":
        fingerprints = sorted({fingerprint(text) for text in texts if text.strip()})
        return cls(source, tuple(fingerprints)) if fingerprints else None


OUTDATED = by_segment("outdated", OutdatedTexts)


def earlier_source(job: Job, segment: int, column: int | None = None) -> str | None:
    """The old source that an output, by default the translation, was made for.

    None once the reviewer has changed its words or confirmed the segment.
    """
    outdated = job.work[OUTDATED].get(segment)
    if not outdated or segment in job.work[CONFIRMED] or job.is_locked(segment):
        return None
    column = job.base(segment) if column is None else column
    is_old = fingerprint(job.text(Output(segment, column))) in outdated.fingerprints
    return outdated.source if is_old and column in job.systems else None


def is_outdated(job: Job, segment: int, column: int | None = None) -> bool:
    return earlier_source(job, segment, column) is not None


def outdated_segments(job: Job) -> list[int]:
    return [segment for segment in sorted(job.work[OUTDATED]) if is_outdated(job, segment)]


def outdated_by(new_source: str, job: Job, segment: int) -> OutdatedTexts | None:
    """What a change of the segment's source leaves outdated: its outputs and their edits."""
    source, earlier = job.source_text(segment), earlier_source(job, segment)
    if earlier == new_source != source:
        return None  # the source is back to what the translation was made for
    outputs = [Output(segment, system) for system in job.systems]
    texts = [*map(job.unedited_text, outputs), *map(job.text, outputs)]
    return OutdatedTexts.of(source if earlier is None else earlier, texts)
