"""Line-aligned text: one segment to a line."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from gramlight_core.formats.addresses import NumberedAddresses
from gramlight_core.formats.cell_edits import NO_PLACE
from gramlight_core.formats.decoding import decode
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.splicing import Splice, spliced
from gramlight_core.formats.table import (
    Patched,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.messages import Message


def line_end(text: str) -> str:
    """LF, which CRLF ends in; CR only where a file has nothing else."""
    return "\n" if "\n" in text or "\r" not in text else "\r"


def newline_of(text: str) -> str:
    """What a new line in this file should end with."""
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else line_end(text)


def split_lines(text: str) -> list[str]:
    """`str.splitlines` would also break at form feeds and U+2028, and shift every later line."""
    lines = text.replace("\r\n", "\n").split(line_end(text))
    return lines if lines[-1] else lines[:-1]


def line_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each of `split_lines` is in the text."""
    start = 0
    for line in split_lines(text):
        end = start + len(line)
        yield start, end
        start = end + (2 if text.startswith("\r\n", end) else 1)


def read(upload: Upload) -> Table:
    decoded = decode(upload)
    end = line_end(decoded.text)
    check_segments(decoded.text.count(end) + (not decoded.text.endswith(end)), upload.name)
    column = TableColumn(PurePath(upload.name).name, split_lines(decoded.text), is_target=True)
    return decoded.stamp(Table([column], addresses=NumberedAddresses.up_to(len(column.texts))))


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    decoded = decode(upload)
    text = decoded.text
    spans = {str(n): span for n, span in enumerate(line_spans(text), 1) if str(n) in work}
    splices, problems = [], []
    for address, row in work.items():
        if row.text is None:
            continue
        if address not in spans:
            problems.append((address, NO_PLACE))
            continue
        start, end = spans[address]
        if plain_of(row.text) == text[start:end]:
            continue
        line, breaks = re.subn(r"\r\n|[\r\n]", " ", plain_of(row.text))
        if not decoded.can_hold(line):
            problems.append((address, decoded.cannot_hold))
            continue
        if breaks:
            problems.append((address, Message("its line breaks became spaces")))
        # An empty last line is a line only if it has an end.
        splices.append(Splice(start, end, line or newline_of(text) * (end == len(text))))
    return Patched(spliced(upload.content, decoded, splices), problems)
