"""Handling files so that it also works on Windows and on network drives."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gramlight_core.messages import InputError, Message

_Result = TypeVar("_Result")

IS_WINDOWS = sys.platform == "win32"
# Windows gives a plain "Access denied" for most uses of a file that another program has open.
IN_USE = Message(
    "it is protected, or open in another program such as Word or Excel. Close it there, and try "
    "again"
)
# And a plain "not found" for a path that is too long, unless an administrator has lifted the limit.
TOO_LONG = Message(
    "its path may be too long for Windows. Use a shorter name, or a folder nearer the top of the "
    "drive"
)
_LONG_PATH = 248  # characters at which Windows refuses a new folder. For a file it is 260.
_PAUSES = 0.01, 0.02, 0.05, 0.1, 0.2, 0.4  # seconds
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]|[. ]$')
_DEVICE = re.compile(r"^(CON|PRN|AUX|NUL|(COM|LPT)[1-9¹²³])(?= *(\.|$))", re.IGNORECASE)


def usable_name(name: str) -> str:
    """The name of one file or folder, with "_" for whatever this system forbids in it."""
    if IS_WINDOWS:
        return _DEVICE.sub(r"\1_", _FORBIDDEN.sub("_", name))
    return re.sub("[/\0]", "_", name)


def check_name(path: Path) -> None:
    """Windows would not refuse them all: "a:b.csv" goes into a hidden part of a file "a"."""
    for each in (path, *path.parents) if IS_WINDOWS else ():
        if os.path.isdir(each) or os.path.isfile(each):  # noqa: PTH112, PTH113
            return
        if each.name != ".." and (usable := usable_name(each.name)) != each.name:
            raise InputError(
                "Windows does not allow the name “{name}”. Choose another, such as “{usable}”.",
                name=each.name,
                usable=usable,
            )


def make_folder(folder: Path, mode: int = 0o777) -> None:
    check_name(folder)
    try:
        folder.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            "{folder} cannot be made: {cause}.", folder=folder, cause=plain_cause_of(error)
        ) from error


def patiently(step: Callable[[], _Result]) -> _Result:
    """Tries again for a moment on Windows, where a virus scanner holds each new file open."""
    for pause in _PAUSES if IS_WINDOWS else ():
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def is_too_long(error: OSError) -> bool:
    """Whether Windows may have failed for the length of the path alone."""
    is_unfound = IS_WINDOWS and isinstance(error, FileNotFoundError)
    return is_unfound and len(str(Path(error.filename or "").absolute())) >= _LONG_PATH


def plain_cause_of(error: OSError) -> Message | str | None:
    """Why a file or folder could not be made, which no other program can have open."""
    return TOO_LONG if is_too_long(error) else error.strerror


def cause_of(error: OSError) -> Message | str | None:
    """Why a file that exists could not be used."""
    return IN_USE if IS_WINDOWS and isinstance(error, PermissionError) else plain_cause_of(error)


def is_read_only(path: Path) -> bool:
    return path.is_file() and not path.stat().st_mode & stat.S_IWUSR


def make_writable(path: Path) -> None:
    with suppress(OSError):
        if is_read_only(path) and not path.is_symlink():
            path.chmod(path.stat().st_mode | stat.S_IWUSR)


def copy_permissions(original: Path, path: Path) -> None:
    """All but being read-only, as `path` is a file of our own that we have yet to write."""
    path.chmod(stat.S_IMODE(original.stat().st_mode) | stat.S_IWUSR)


def remove(path: Path) -> None:
    """Also a read-only file, which Windows would keep. A missing one is no error."""
    if IS_WINDOWS:
        make_writable(path)
    patiently(lambda: path.unlink(missing_ok=True))


def remove_folder(folder: Path) -> None:
    """With as much of its content as can be removed."""
    with suppress(OSError):
        patiently(lambda: shutil.rmtree(folder))
    shutil.rmtree(folder, ignore_errors=True)


def can_write_beside(path: Path) -> bool:
    """Whether the file and its folder can be written. Only trying shows Windows' permissions."""
    if not os.access(path, os.W_OK):
        return False
    probe = path.resolve().with_name(f".{os.urandom(4).hex()}.part")
    try:
        probe.touch(exist_ok=False)
        with suppress(OSError):
            remove(probe)
        patiently(lambda: path.open("r+b")).close()
    except OSError as error:
        return not (isinstance(error, PermissionError) or error.errno == errno.EROFS)
    return True


def lasting_status(path: Path) -> tuple[int, os.stat_result]:
    """The file's inode, and its status. The inode is 0 on a drive that has no lasting ones.

    WebDAV always gives 0, and some other network drives a new number each time.
    """
    status = path.stat()
    for _ in range(2):  # twice, as the file may have been replaced just now
        earlier, status = status, path.stat()
        if status.st_ino == earlier.st_ino:
            return status.st_ino, status
    return 0, status


def is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        (inode, status), (other_inode, other_status) = map(lasting_status, (one, other))
        if inode and other_inode:
            return os.path.samestat(status, other_status)
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
    return False


def still_names(path: Path, descriptor: int) -> bool:
    """Whether the path leads to the open file. Without inodes, its size has to do."""
    (inode, named), opened = lasting_status(path), os.fstat(descriptor)
    return os.path.samestat(named, opened) if inode else named.st_size == opened.st_size
