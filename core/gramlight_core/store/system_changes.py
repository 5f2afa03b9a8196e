"""New versions of a job, with a system renamed, replaced or removed.

Columns keep their places, as all work and the keys to raters' packages go by place. So a removed
column stays as an empty one with the role IGNORE.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.arrays import NOWHERE
from gramlight_core.job.columns import Attachment, Column, Role
from gramlight_core.job.job import CONFIRMED, EDIT, PICK, Job
from gramlight_core.job.work import Changes, Output, Scope
from gramlight_core.messages import InputError
from gramlight_core.rating.marked_version import keep_marked_version
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scorecard.profile import SCORED_SYSTEM
from gramlight_core.scoring.imported_scores import score_column
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.saved_job import SavedJob, saved_version


class SystemChange(NamedTuple):
    saved: SavedJob
    outputs: int = 0  # that changed or went
    edits: int = 0  # outputs that lost their edit
    ratings: int = 0  # outputs that lost their ratings
    confirmations: int = 0  # segments that are open again

    @property
    def loses_work(self) -> bool:
        return bool(self.edits or self.ratings or self.confirmations)


def rename_system(table: ScoreTable, system: int, name: str) -> SystemChange:
    old, name = table.job, " ".join(name.split())
    if not name:
        raise InputError("A system needs a name.")
    if name.casefold() in _other_names(old, system):
        raise InputError("Another system is called {name}.", name=name)
    columns = list(old.columns)
    columns[system] = replace(columns[system], name=name)
    return _system_change(table, columns, old.attachments, Changes())


def remove_system(table: ScoreTable, system: int) -> SystemChange:
    """The system's imported scores are removed with it."""
    old = table.job
    if len(old.systems) == 1:
        raise InputError("A job needs at least one system.")
    check_is_free(old, system)
    gone = {system, *_scores_of(old, system)}
    columns = [_blank(old) if n in gone else each for n, each in enumerate(old.columns)]
    based = [n for n in {*old.work[PICK], *old.work[CONFIRMED]} if old.base(n) == system]
    lost = _clear_work(old, gone) | PICK.at_each(dict.fromkeys(based))
    lost |= CONFIRMED.at_each(dict.fromkeys(based))
    if old.work.setting(SCORED_SYSTEM) == system:
        lost |= SCORED_SYSTEM.to(None)
    return _system_change(table, columns, _files_without(old, gone), lost, system, len(old))


def replace_system(
    table: ScoreTable, system: int, added: Sequence[Column], files: Sequence[Attachment]
) -> SystemChange:
    """`added` and `files` are an import with exactly one system. Only that and its scores count.

    An output that stays the same keeps all its work. One that changes keeps only the user's edit.
    """
    old, first = table.job, len(table.job.columns)
    check_is_free(old, system)
    (incoming,) = (n for n, each in enumerate(added) if each.role is Role.SYSTEM)
    new, before = added[incoming], old.columns[system]
    changed = {n for n in range(len(old)) if new.tagged(n) != before.tagged(n)}
    columns, places = list(old.columns), {first + incoming: system}
    name = _name_after(old, system, [f for f in files if first + incoming in f.columns])
    columns[system] = replace(new, name=name, language=new.language or before.language)
    fresh = set()
    for place, each in enumerate(added, first):
        if each.score and each.score.system == first + incoming:
            places[place] = len(columns)
            columns.append(replace(each, score=replace(each.score, system=system)))
            fresh.add(each.score.score.casefold())
    gone = {n for n in _scores_of(old, system) if score_column(old, n).score.casefold() in fresh}
    for scores in _scores_of(old, system):
        texts = ["" if n in changed else text for n, text in enumerate(old.columns[scores].texts)]
        columns[scores] = _blank(old) if scores in gone else replace(columns[scores], texts=texts)
    brought = [
        replace(f, columns=tuple(places.get(n, NOWHERE) for n in f.columns), target_column=None)
        for f in files
    ]
    attachments = [*_files_without(old, {system, *gone}), *brought]
    lost = _clear_work(old, gone) | _drop_stale_work(old, system, new, changed)
    return _system_change(table, columns, attachments, lost, system, len(changed))


def check_is_free(job: Job, system: int) -> None:
    """Refuses a system that is in raters' packages."""
    if any(system in order for key in keys_of(job) for order in key.columns):
        raise InputError(
            "{name} is in raters' packages, which could no longer be merged. Add the new outputs "
            "as a further system.",
            name=job.columns[system].name,
        )


def _other_names(job: Job, system: int) -> set[str]:
    return {job.columns[n].name.casefold() for n in job.systems if n != system}


def _name_after(job: Job, system: int, files: Sequence[Attachment]) -> str:
    """A system that goes by its file's name must not pass for the old file."""
    name = job.columns[system].name
    is_by_file = any(each.name == name and system in each.columns for each in job.attachments)
    is_free = bool(files) and files[0].name.casefold() not in _other_names(job, system)
    return files[0].name if is_by_file and is_free else name


def _scores_of(job: Job, system: int) -> list[int]:
    return [n for n in job.with_role(Role.SCORE) if score_column(job, n).system == system]


def _blank(job: Job) -> Column:
    return Column("", Role.IGNORE, [""] * len(job))


def _files_without(job: Job, gone: Collection[int]) -> list[Attachment]:
    """The job's files without these columns. A file goes once the job has nothing from it."""
    files = []
    for each in job.attachments:
        columns = tuple(NOWHERE if n in gone else n for n in each.columns)
        if columns == each.columns or set(columns) != {NOWHERE} or each.contexts:
            files.append(replace(each, columns=columns))
    return files


def _clear_work(job: Job, gone: Collection[int]) -> Changes:
    """The changes that remove all work on these columns."""
    work = job.work.as_changes()
    return Changes.joined(
        kind.at_each(
            {at: None for at in work[kind] if (at if kind.scope is Scope.COLUMN else at[1]) in gone}
        )
        for kind in work
        if kind.scope in (Scope.COLUMN, Scope.OUTPUT)
    )


def _drop_stale_work(job: Job, system: int, new: Column, changed: Collection[int]) -> Changes:
    """Ratings and dismissals were about the old text, and so was a confirmation with no edit."""
    cleared = _clear_work(job, {system})
    stale = Changes.joined(
        kind.at_each({at: None for at in cleared[kind] if at.segment in changed})
        for kind in cleared
        if kind.scope is Scope.OUTPUT and kind is not EDIT
    )
    taken_over = [at for at in job.edited(system) if job.work[EDIT][at] == new.tagged(at.segment)]
    reopened = [
        n
        for n in job.work[CONFIRMED]
        if n in changed and job.base(n) == system and Output(n, system) not in job.work[EDIT]
    ]
    return (
        stale | EDIT.at_each(dict.fromkeys(taken_over)) | CONFIRMED.at_each(dict.fromkeys(reopened))
    )


def _system_change(
    old: ScoreTable,
    columns: Sequence[Column],
    attachments: Sequence[Attachment],
    lost: Changes,
    changed: int | None = None,
    outputs: int = 0,
) -> SystemChange:
    job = Job(old.job.title, columns, old.job.segment_index, attachments)
    lost = old.job.work.differing(lost)
    job.apply(old.job.work.as_changes() | lost)
    if changed in job.systems:
        job.apply(keep_marked_version(old.job, job, {n: n for n in range(len(job))}))
    edits = sum(at.column not in job.systems for at in lost[EDIT])
    saved = saved_version(old, job)
    return SystemChange(saved, outputs, edits, len(lost[RATINGS]), len(lost[CONFIRMED]))
