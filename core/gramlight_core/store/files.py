"""Reading and writing a whole job in one step."""

from contextlib import closing
from pathlib import Path

from gramlight_core.store.database import FORMAT_VERSION, Rows
from gramlight_core.store.errors import as_job_errors
from gramlight_core.store.lock import Lock
from gramlight_core.store.names import beside
from gramlight_core.store.row_file import RowFile, Stamp
from gramlight_core.store.saved_job import SavedJob
from gramlight_core.store.upgrades import old_files


def read_rows(path: Path) -> tuple[RowFile, Rows]:
    """The rows are in the current format, whichever the file has."""
    file, rows = RowFile.read(path)
    if file.version < FORMAT_VERSION:
        from gramlight_core.store.upgrades.rows import upgraded

        with as_job_errors(path):
            rows = upgraded(rows, file.version)
    return file, rows


def read_job(path: Path) -> SavedJob:
    """Changes nothing, and works while a window has the job open."""
    rows = read_rows(path)[1]
    with as_job_errors(path):
        return SavedJob.of_rows(rows)


def write_job(path: Path, rows: Rows) -> None:
    """A file that is already there is replaced, unless a window has it open."""
    with closing(lock_job(path)):
        replace_job(path, rows)


def lock_job(path: Path) -> Lock:
    old_files.check_unused(path)
    return Lock(path)


def replace_job(path: Path, rows: Rows) -> RowFile:
    file = RowFile.write(path, rows, Stamp.of(path))
    old_files.remove_wal(path)
    return file


def set_aside(path: Path) -> Path:
    """Renames a damaged file out of the way, and returns its new path."""
    with as_job_errors(path):
        return path.rename(beside(path, "damaged"))
