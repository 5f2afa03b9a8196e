"""A job's file held open without a window, and what can befall it."""

import errno
import shutil
from contextlib import contextmanager

import pytest

from gramlight_core import Settings
from gramlight_core.exporting.catalog import ORIGINAL, WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.work import Output
from gramlight_core.store.files import read_job
from gramlight_core.store.job_file import JobFile
from gramlight_core.store.live_rows import JobEncoder
from gramlight_core.store.row_file import RowFile

SETTINGS = Settings(tokenize="13a")


class Opened:
    def __init__(self, path, home=None):
        self.file, saved = JobFile.open(path, home)
        self.job, self.table, self._encoder = saved.job, saved.table, JobEncoder(saved)
        self._backlog = self._encoder.backlog(from_the_start=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def edit(self, text, segment=0):
        self.apply(self.job.edit_changes(Output(segment, self.job.systems[0]), text))

    def apply(self, changes):
        self.job.apply(changes)
        self.table.follow(changes)
        self._encoder.note(changes)
        self.save()

    def save(self):
        self._encoder.encode({})
        self.file.save(self._backlog.take())

    def notes(self):
        return " ".join(map(str, self.file.notes))


def final(path, segment=0):
    return read_job(path).job.translation(segment)


def copy_of(path, name="copy"):
    return shutil.copyfile(path, path.parent.with_name(name))


def swap(path):
    """As a sync client does."""
    copy_of(path).replace(path)


def edit_elsewhere(path, text, segment=0):
    with Opened(copy := copy_of(path)) as other:
        other.edit(text, segment)
    copy.replace(path)


@contextmanager
def full_disk(folder):
    """Appending to a file in that folder stops halfway."""
    opening = RowFile._open

    class Full:
        def __init__(self, file):
            self.seek, self.truncate, self._file = file.seek, file.truncate, file

        def write(self, content):
            if len(content) > 4:
                self._file.write(content[: len(content) // 2])
                raise OSError(errno.ENOSPC, "No space left on device")
            self._file.write(content)

    @contextmanager
    def failing(self, mode):
        with opening(self, mode) as file:
            yield Full(file) if mode == "r+b" and folder in self.path.parents else file

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RowFile, "_open", failing)
        yield


def export_original(table, path):
    list(export_job(export := Export(table), WRITERS[ORIGINAL], path))
    assert not export.problems
    return path.read_bytes()
