"""Line-aligned text: one segment to a line."""

from pathlib import PurePath

from gramlight_core.formats.decoding import Splice, decode, spliced
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.lines import line_end, line_spans, newline_of, on_one_line, split_lines
from gramlight_core.formats.table import (
    BREAKS_REPLACED,
    NO_PLACE,
    NumberedAddresses,
    Patched,
    Problems,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)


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
    splices = []
    problems: Problems = []
    for address, row in work.items():
        if row.text is None:
            continue
        if address not in spans:
            problems.append((address, NO_PLACE))
            continue
        start, end = spans[address]
        if plain_of(row.text) == text[start:end]:
            continue
        line = on_one_line(plain_of(row.text))
        if not decoded.can_hold(line):
            problems.append((address, decoded.cannot_hold))
            continue
        if line != plain_of(row.text):
            problems.append((address, BREAKS_REPLACED))
        # An empty last line is a line only if it has an end.
        if not line and end == len(text):
            line = newline_of(text)
        splices.append(Splice(start, end, line))
    return Patched(spliced(upload.content, decoded, splices), problems)
