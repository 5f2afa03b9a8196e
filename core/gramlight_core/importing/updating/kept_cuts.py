"""Makes the reviewer's cuts and times again in new subtitles, where the cues are unchanged."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.formats.subtitles.recutting import NewCue, with_cues_replaced
from gramlight_core.formats.table import Upload
from gramlight_core.job.cues import CUT_FROM, can_be_recut, delivered_cues, times_of
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError


class _Cut(NamedTuple):
    ours: range  # the old job's rows
    theirs: range  # the new job's rows with the cues that those were made of


def with_cuts_kept(old: Job, new: Job, uploads: Sequence[Upload]) -> Sequence[Upload]:
    """`new` was read from the uploads as they came."""
    if not (old.work[CUT_FROM] and can_be_recut(old) and can_be_recut(new)):
        return uploads
    file, texts = new.attachments[new.systems[0]], old.columns[old.systems[0]]
    cuts = list(_unchanged(old, new))
    while clashing := [each for each in cuts if _clashes(old, new, each, cuts)]:
        cuts = [each for each in cuts if each not in clashing]
    recut = Upload.of(file)
    for ours, theirs in sorted(cuts, key=lambda each: -each.theirs.start):
        is_retimed = [texts.texts[n] for n in ours] == [new.translation(n) for n in theirs]
        cues = [NewCue(times_of(old, n), None if is_retimed else texts.tagged(n)) for n in ours]
        with suppress(InputError):  # the update's note counts it as lost
            recut = with_cues_replaced(recut, theirs, cues)
    return [replace(u, content=recut.content) if u.content == file.content else u for u in uploads]


def _unchanged(old: Job, new: Job) -> Iterator[_Cut]:
    cues = [delivered_cues(new, row)[0] for row in range(len(new))]
    places = {cue: row for row, cue in enumerate(cues)}
    for rows in _passages(old):
        wanted = list(dict.fromkeys(cue for row in rows for cue in delivered_cues(old, row)))
        start = places.pop(wanted[0], None)
        if start is not None and cues[start : start + len(wanted)] == wanted:
            yield _Cut(rows, range(start, start + len(wanted)))


def _passages(job: Job) -> list[range]:
    """The runs of recut rows that share a delivered cue."""
    cut_from, runs = job.work[CUT_FROM], list[range]()
    for row in sorted(cut_from):
        goes_on = not set(cut_from[row]).isdisjoint(cut_from.get(row - 1, ()))
        runs.append(range(runs.pop().start if goes_on else row, row + 1))
    return runs


def _clashes(old: Job, new: Job, cut: _Cut, cuts: Sequence[_Cut]) -> bool:
    """Whether the reviewer's times would run further into a neighbour than they did."""

    def overlaps(job: Job, before: int, after: int) -> tuple[int, int]:
        return (
            times_of(job, before)[1] - start if before >= 0 else 0,
            end - times_of(job, after)[0] if after < len(job) else 0,
        )

    start, end = times_of(old, cut.ours[0])[0], times_of(old, cut.ours[-1])[1]
    neighbours = cut.theirs.start - 1, cut.theirs.stop
    were, are = overlaps(old, cut.ours.start - 1, cut.ours.stop), overlaps(new, *neighbours)
    return any(
        now > max(was, 0) and not any(row in each.theirs for each in cuts)
        for row, was, now in zip(neighbours, were, are, strict=True)
    )
