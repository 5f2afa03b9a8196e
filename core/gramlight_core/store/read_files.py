"""The files that a job read, which an export must not replace by mistake.

The job keeps a digest of each path, so that a mailed job shows none of the user's folders.
"""

import hashlib
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gramlight_core.job.job import Job
from gramlight_core.job.memory import memories_of
from gramlight_core.messages import InputError
from gramlight_core.store.database import Rows
from gramlight_core.store.schema import state_rows

READ_FILES = "read files"  # a name in the job's `state`


def path_digest(path: Path) -> str:
    """Case is ignored, as Windows and macOS ignore it."""
    return hashlib.sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:16]


def read_file_rows(paths: Iterable[Path]) -> Rows:
    """For a new job that was made from these files."""
    return state_rows({READ_FILES: sorted(map(path_digest, paths))})


@dataclass(frozen=True)
class ReadFiles:
    job: Job
    digests: Collection[str]  # none where the paths are unknown, and then names and bytes decide
    job_path: Path | None

    def include(self, path: Path, is_hand_back: bool) -> bool:
        """Whether the file at `path` is one that the job read, though changed or moved since."""
        if not os.path.isfile(path):  # noqa: PTH113
            return False
        if path_digest(path) in self.digests:
            return True
        is_beside_job = path_digest(path) in map(path_digest, self._namesakes_beside_job())
        if is_beside_job and not self.digests:
            return True
        if is_hand_back and not is_beside_job:
            # The same bytes are also what an earlier hand-back with no work in it wrote.
            has_name = any(Path(each.name).name == path.name for each in self.job.attachments)
            return not self.digests and has_name and self._has_imported_bytes(path)
        return self._has_imported_bytes(path)

    def refuse_to_replace(self, path: Path) -> None:
        if self.include(path, is_hand_back=False):
            raise InputError("This job read {file}. Choose another name.", file=path.name)

    def _namesakes_beside_job(self) -> list[Path]:
        names = [file.name for file in self.job.attachments]
        names += [memory.name for memory in memories_of(self.job)]
        return [self.job_path.parent / name for name in names] if self.job_path else []

    def _has_imported_bytes(self, path: Path) -> bool:
        with suppress(OSError):
            size = path.stat().st_size
            contents = [each.content for each in self.job.attachments if len(each.content) == size]
            return bool(contents) and path.read_bytes() in contents
        return False
