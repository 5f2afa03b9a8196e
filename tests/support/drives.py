"""How Windows and network drives treat files, for tests on any system."""

import errno
import os
from contextlib import contextmanager
from itertools import count, repeat
from pathlib import Path

import pytest

from gramlight_core import file_system

INODES = {"new each time": lambda: count(1), "always 0": lambda: repeat(0)}


def _denied(path):
    return PermissionError(errno.EACCES, "Access denied", str(path))


def as_on_windows(patch):
    patch.setattr(file_system, "IS_WINDOWS", True)


@contextmanager
def held_open(path):
    """By another program, so that it cannot be replaced or removed. Gives a way to let it go."""
    with path.open("rb") as file, pytest.MonkeyPatch.context() as patch:

        def refusing(step):
            def refuse(*paths, **options):
                if not file.closed and Path(paths[-1]).name == path.name:
                    raise _denied(path)
                return step(*paths, **options)

            return refuse

        if os.name != "nt":
            as_on_windows(patch)
            patch.setattr(os, "replace", refusing(os.replace))
            patch.setattr(os, "unlink", refusing(os.unlink))
        yield file.close


def forbid_new_files(folder, patch):
    """As Windows' permissions do, which os.access does not see."""
    opening = os.open

    def refuse(path, flags, *more, **options):
        if flags & os.O_CREAT and Path(path).parent == folder:
            raise _denied(path)
        return opening(path, flags, *more, **options)

    patch.setattr(os, "open", refuse)


def limit_paths(patch):
    """To 259 characters, as Windows does by default and Wine does not."""

    def limited(step):
        def call(path, *more, **options):
            if len(str(path)) > 259:
                raise FileNotFoundError(errno.ENOENT, "No such file or directory", str(path))
            return step(path, *more, **options)

        return call

    as_on_windows(patch)
    for name in ("open", "mkdir"):
        patch.setattr(os, name, limited(getattr(os, name)))


def give_inodes(kind, patch):
    numbers = INODES[kind]()

    class Status:
        def __init__(self, real):
            self._real, self.st_ino = real, next(numbers)

        def __getattr__(self, name):
            return getattr(self._real, name)

    for name in ("stat", "fstat"):
        real = getattr(os, name)
        patch.setattr(os, name, lambda *a, real=real, **k: Status(real(*a, **k)))
