"""Adding work to a saved job that no window has open."""

from contextlib import closing
from pathlib import Path

from gramlight_core.job.work import Changes
from gramlight_core.messages import InputError, Message
from gramlight_core.store import schema
from gramlight_core.store.database import FORMAT_VERSION
from gramlight_core.store.errors import ChangedError, JobFileError
from gramlight_core.store.files import lock_job
from gramlight_core.store.row_file import RowFile, Stamp

_OLD = Message("it has an earlier format. Open it in the window once")


class Appender:
    """Make it before the job is read: it adds nothing to a file that another has changed since.

    It locks the job only while it writes, so a long run keeps no window out.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._stamp = path, Stamp.of(path)
        self._file: RowFile | None = None
        self.failure: Message | None = None  # after which nothing more is written

    def append(self, changes: Changes) -> None:
        if self.failure or not changes:
            return
        try:
            with closing(lock_job(self._path)):
                self._file = self._file or self._unchanged_file()
                self._file.append(dict(schema.work_rows(changes)))
        except InputError as error:
            self.failure = error.message

    def _unchanged_file(self) -> RowFile:
        file, _ = RowFile.read(self._path)
        if file.stamp != self._stamp:
            raise ChangedError(self._path)
        if file.version < FORMAT_VERSION:
            raise JobFileError(self._path, _OLD)
        return file
