"""When the rows of a job are the cues of its translation."""

from collections.abc import Sequence
from dataclasses import replace

from gramlight_core.formats.table import Join
from gramlight_core.importing.assembling import ExistingJob
from gramlight_core.importing.joining.rows import Part, join
from gramlight_core.importing.joining.speech import rows_during
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError


def with_own_cues(parts: Sequence[Part], existing: ExistingJob | None) -> Sequence[Part]:
    """Makes a source follow the cues of its one translation.

    A reference or a second system has to be compared in rows that fit all files, so with those
    the parts stay as they are.
    """
    if not all(map(_is_by_time, parts)):
        return parts
    if existing and existing.has_own_cues:
        for part in parts:
            if Role.SOURCE not in part.roles:
                _check_fits(part, existing)
    elif existing or sorted(part.roles[0] for part in parts) != sorted((Role.SOURCE, Role.SYSTEM)):
        return parts
    return [_as_speech(part) if Role.SOURCE in part.roles else part for part in parts]


def _is_by_time(part: Part) -> bool:
    options = part.upload.options
    return bool(part.table.times) and not options.row_fixes and options.join != Join.POSITION


def _as_speech(part: Part) -> Part:
    options = replace(part.upload.options, join=str(Join.SPEECH))
    return replace(part, upload=replace(part.upload, options=options))


def _check_fits(part: Part, existing: ExistingJob) -> None:
    """A cue that spans several rows would leave some empty, and their scores would be wrong."""
    filled = set(join([part], existing.anchor).placements[0])
    covered = rows_during(part.table.times or (), existing.anchor.segment_index.times or ())
    if not all(map(filled.issuperset, covered)):
        raise InputError(
            "{file} has longer cues than this job's translation. To compare them, open the "
            "files together as a new job.",
            file=part.table.name,
        )
