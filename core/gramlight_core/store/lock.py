"""Keeps a second window out of a job.

The lock is on an empty file beside the job, so it holds when the job is replaced. It is the
system's: it ends with the process, and unlike a POSIX record lock it survives other reads of the
file. The filelock package would be slow to import, and misses a lock file's removal.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from gramlight_core.file_system import (
    check_name,
    copy_permissions,
    make_writable,
    patiently,
    still_names,
)
from gramlight_core.store.errors import LockedError, as_job_errors

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, job: Path) -> None:
        check_name(job)
        self._job, real = job, job.resolve()
        self._path = real.with_name(f".{real.name}.lock")
        self._descriptor: int | None = None
        self.hold()
        # Again, as the last holder may have removed the file just before we locked it.
        self.hold()

    def hold(self) -> None:
        """Takes the lock, and takes it again if its file was removed or replaced."""
        if self._is_held():
            return
        self._close()
        make_writable(self._path)  # an earlier release may have left it read-only
        with as_job_errors(self._job):
            self._descriptor = patiently(lambda: os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666))
        try:
            _lock(self._descriptor)
        except (BlockingIOError, PermissionError):
            self._close()
            raise LockedError(self._job) from None
        except OSError:
            # Some shares have no locks. Another's change is still noticed when saving.
            pass
        # After a crash, whoever may write the job must be able to open this file.
        with suppress(OSError):
            copy_permissions(self._job, self._path)

    def close(self) -> None:
        if self._is_held():
            # Windows cannot remove an open file. Elsewhere, closing first would let another
            # window lock a file that is about to go.
            if sys.platform == "win32":
                self._close()
            with suppress(OSError):
                self._path.unlink()
        self._close()

    def _is_held(self) -> bool:
        with suppress(OSError):
            return self._descriptor is not None and still_names(self._path, self._descriptor)
        return False

    def _close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
