"""Deleting a job with the copies that Gramlight has made of it."""

import re
from collections.abc import Collection, Iterable
from contextlib import closing
from pathlib import Path

from gramlight_core.atomic_write import discard_draft
from gramlight_core.file_system import remove, remove_folder
from gramlight_core.messages import InputError
from gramlight_core.store.backups import Backups, folders_of_versions
from gramlight_core.store.files import lock_job
from gramlight_core.store.names import SUFFIX
from gramlight_core.store.read_files import path_digest
from gramlight_core.store.upgrades.old_files import folder_for_old_files

OWN_COPIES = "own copies"  # a name in the job's `state`, for digests of their paths
_LABEL = r"(?: \((?:format \d+|damaged|my version)(?: \d+)?\))"


def copies_of(job: Path, home: Path | None, noted: Collection[str] = ()) -> list[Path]:
    """The copies that are named after the job, and those in `home` whose digests it has noted."""
    name = re.compile(f"{re.escape(job.stem)}{_LABEL}+{re.escape(job.suffix)}")
    copies = [path for path in job.parent.glob("*") if name.fullmatch(path.name)]
    if home:
        is_unnamed = home in job.parents
        for path in folder_for_old_files(home).glob(f"*{SUFFIX}"):
            if (is_unnamed and name.fullmatch(path.name)) or path_digest(path) in noted:
                copies.append(path)
        copies += [p for p in (home / "unnamed").glob(f"*{SUFFIX}") if path_digest(p) in noted]
    return sorted(set(copies) - {job})


def backup_folders(job: Path, copies: Iterable[Path], home: Path | None) -> list[Path]:
    """Also those from before the job was moved or renamed. Ask while its file is still there."""
    if home is None:
        return []
    return [
        *(Backups(home, path).folder for path in (job, *copies)),
        *folders_of_versions(home, job),
    ]


def delete_all(jobs: Iterable[Path], folders: Iterable[Path]) -> list[Path]:
    """Returns what could not be deleted, such as a copy that another window has open."""
    left = []
    for job in jobs:
        try:
            _delete(job)
        except (InputError, OSError):
            left.append(job)
    for folder in folders:
        remove_folder(folder)
        if folder.exists():
            left.append(folder)
    return left


def _delete(job: Path) -> None:
    with closing(lock_job(job)):
        discard_draft(job)
        remove(job)
        # What an earlier release left in a crash, and what we set aside of that.
        side_file = re.compile(
            rf"{re.escape(job.stem)}(?: \(unused(?: \d+)?\))?{re.escape(job.suffix)}-wal"
        )
        for path in job.parent.glob("*-wal"):
            if side_file.fullmatch(path.name):
                remove(path)
