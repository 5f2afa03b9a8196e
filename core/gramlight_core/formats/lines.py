"""The lines of a text file, whichever line end it has."""

import re
from collections.abc import Iterator


def line_end(text: str) -> str:
    """The character that ends lines: LF, also for CRLF, or CR where a file has nothing else."""
    return "\n" if "\n" in text or "\r" not in text else "\r"


def newline_of(text: str) -> str:
    """What a new line in this file should end with."""
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else line_end(text)


def split_lines(text: str) -> list[str]:
    """The lines, without their ends. `str.splitlines` would also cut at form feeds and U+2028."""
    lines = text.replace("\r\n", "\n").split(line_end(text))
    return lines if lines[-1] else lines[:-1]


def line_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each of `split_lines` is in the text."""
    start = 0
    for line in split_lines(text):
        end = start + len(line)
        yield start, end
        start = end + (2 if text.startswith("\r\n", end) else 1)


def on_one_line(text: str) -> str:
    return re.sub(r"\r\n|[\r\n]", " ", text)
