"""Line-aligned text: one segment to a line."""

import re
from collections.abc import Sequence
from pathlib import Path

from gramlight_core.formats.decoding import decode, read_bytes
from gramlight_core.messages import InputError, Message
from gramlight_core.review.job import Column, Job, Role
from gramlight_core.text.limits import MAX_CHARACTERS, check_length

_SOURCE_NAME = re.compile(r"(?<![a-z])(source|src)(?![a-z])", re.IGNORECASE)
_REFERENCE_NAME = re.compile(r"(?<![a-z])(references?|ref[a-z]?|gold)(?![a-z])", re.IGNORECASE)


def split_lines(text: str) -> list[str]:
    """`str.splitlines` would also break at form feeds and U+2028, and shift every later line."""
    lines = text.replace("\r\n", "\n").split("\n") if "\n" in text else text.split("\r")
    return lines if lines[-1] else lines[:-1]


def read_lines(path: Path) -> list[str]:
    lines = split_lines(decode(read_bytes(path), str(path)))
    if not lines:
        raise InputError("{file} is empty.", file=path)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_CHARACTERS:
            check_length(len(line), Message("{file}, line {line:,}", file=path, line=number))
    return lines


def guess_role(path: Path) -> Role:
    if _REFERENCE_NAME.search(path.name):
        return Role.REFERENCE
    return Role.SOURCE if _SOURCE_NAME.search(path.name) else Role.CANDIDATE


def read_job(files: Sequence[tuple[Path, Role]]) -> Job:
    paths = [path for path, _ in files]
    texts = [read_lines(path) for path in paths]
    for path, lines in zip(paths, texts, strict=True):
        if len(lines) != len(texts[0]):
            raise InputError(
                "The files do not line up: {first} has {expected:,} lines and {other} has "
                "{found:,}. Each needs one line for every segment.",
                first=paths[0],
                expected=len(texts[0]),
                other=path,
                found=len(lines),
            )
    roles = [role for _, role in files]
    if roles.count(Role.SOURCE) > 1:
        raise InputError("Only one file can be the source.")
    names = [path.name for path in paths]
    names = [n if names.count(n) == 1 else str(p) for n, p in zip(names, paths, strict=True)]
    columns = list(map(Column, names, roles, texts))
    for needed in (Role.REFERENCE, Role.CANDIDATE):
        if needed not in roles:
            columns.append(Column("", needed, [""] * len(texts[0])))
    return Job(paths[0].resolve().parent.name, columns)
