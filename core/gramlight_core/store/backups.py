"""A few rolling copies of each job, in the user's data folder."""

import hashlib
import os
import shutil
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from gramlight_core.file_system import remove_folder
from gramlight_core.messages import InputError
from gramlight_core.store import schema
from gramlight_core.store.database import Rows
from gramlight_core.store.errors import DamagedError, MissingError, as_job_errors
from gramlight_core.store.files import lock_job, read_job, read_rows, replace_job, set_aside
from gramlight_core.store.names import SUFFIX
from gramlight_core.store.row_file import RowFile
from gramlight_core.store.upgrades.old_files import folder_for_old_files

_KEPT = 3
_ROLL_SECONDS = 3_600
_EXPIRY_SECONDS = 90 * 86_400


class Backups:
    """Each opening of the job starts a backup, which then gets every save that the job gets.

    They are found by the job's path, since a damaged file cannot say which job it is.
    """

    def __init__(self, home: Path, job: Path) -> None:
        self._job = job
        digest = hashlib.sha256(os.fsencode(job.resolve())).hexdigest()[:12]
        self.folder = home / "backups" / f"{job.resolve().stem[:40]} {digest}"
        self._current: RowFile | None = None
        self._started = 0.0

    def paths(self) -> list[Path]:
        """Newest first."""
        with suppress(OSError):
            return sorted(self.folder.glob(f"*{SUFFIX}"), reverse=True)
        return []

    def newest_good(self) -> Path | None:
        for path in self.paths():
            with suppress(InputError):
                read_job(path)
                return path
        return None

    def with_later_work(self, saves: dict[str, int]) -> Path | None:
        """The newest backup, if it has saves that `saves`, those of the job's file, lacks."""
        for path in self.paths():
            if (backup_saves := _saves_in(path)) is not None:
                return (
                    path if any(n > saves.get(key, 0) for key, n in backup_saves.items()) else None
                )
        return None

    def restore(self, backup: Path) -> Path | None:
        """Replaces a damaged or missing job with a backup. Returns where a damaged file went."""
        rows, damaged = read_rows(backup)[1], None
        with closing(lock_job(self._job)):
            try:
                read_job(self._job)
            except DamagedError:
                damaged = set_aside(self._job)
            except MissingError:
                pass
            else:
                # The job's file has come back since, perhaps from a sync client.
                return None
            replace_job(self._job, rows)
        return damaged

    def roll(self, file: RowFile) -> None:
        """Starts a backup from a copy of the job, unless this opening has one under an hour old."""
        if self._current and time.time() - self._started < _ROLL_SECONDS:
            return
        with as_job_errors(self.folder):
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(exist_ok=True)
        self._current, self._started = file.copy(self._new_path()), time.time()
        with suppress(OSError):
            self._prune()

    def append(self, rows: Rows, whole_job: Rows) -> None:
        # A backup that missed a save must get no later one.
        current, self._current = self._current, None
        if current:
            current.append(rows)
            if current.has_long_log:
                current = RowFile.write(current.path, whole_job, current.stamp)
            self._current = current

    def flush(self) -> None:
        if self._current:
            self._current.flush()

    def remove_all(self) -> None:
        self._current = None
        remove_folder(self.folder)

    def remove_current(self) -> None:
        current, self._current = self._current, None
        if current:
            with suppress(OSError):
                current.path.unlink()

    def _new_path(self) -> Path:
        """Numbered, so that the order does not depend on the clock."""
        numbers = (path.name.split()[0] for path in self.paths())
        number = 1 + max((int(each) for each in numbers if each.isdecimal()), default=0)
        return self.folder / f"{number:06} {datetime.now():%Y-%m-%d %H.%M}{SUFFIX}"

    def _prune(self) -> None:
        earlier = self.paths()[1:]
        # Merely looking at a job must not push its earlier versions out.
        if earlier[1:] and _saves_in(earlier[0]) == _saves_in(earlier[1]) is not None:
            earlier.pop(1).unlink()
        for path in earlier[_KEPT - 1 :]:
            path.unlink()
        for folder in self.folder.parent.iterdir():
            newest = max(each.stat().st_mtime for each in (folder, *folder.glob("*")))
            if time.time() - newest > _EXPIRY_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def folders_of_versions(home: Path, job: Path) -> list[Path]:
    """The folders, made under any name, whose backups have no work that `job` lacks."""
    saves, found = _saves_in(job) or {}, []
    for folder in (home / "backups").glob("*") if saves else ():
        newest = max(folder.glob(f"[0-9]*{SUFFIX}"), default=None)
        theirs = _saves_in(newest) if newest and folder != folder_for_old_files(home) else None
        if theirs and all(count <= saves.get(opening, 0) for opening, count in theirs.items()):
            found.append(folder)
    return found


def saved_at(backup: Path) -> str:
    with as_job_errors(backup):
        return f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"


def _saves_in(path: Path) -> dict[str, int] | None:
    with suppress(InputError), as_job_errors(path):
        return schema.saves_in(RowFile.read(path, ["state"])[1])
    return None
