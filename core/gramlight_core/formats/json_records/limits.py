"""Refuses JSON that is too deep or has too many records, before any value is built."""

import re
from collections.abc import Iterator

import numpy as np

from gramlight_core.formats.json_records.spans import STRING
from gramlight_core.formats.limits import MAX_DEPTH, check_segments, too_deep

_STRINGS = re.compile(STRING, re.DOTALL)
# A stretch that never ends inside a string.
_STRETCH = re.compile(rf'(?:{STRING}|[^"]{{1,50}}+){{1,20000}}+', re.DOTALL)
_BRACKET = re.compile(rf"{STRING}|([\[{{])|([\]}}])", re.DOTALL)
# Records are the items of the document, or of a list or object near its top.
_RECORD_DEPTHS = (1, 2, 3)


def check_json(text: str, name: str) -> None:
    depth = values = 0
    commas = dict.fromkeys(_RECORD_DEPTHS, 0)  # in the list or object that is open at that depth
    for stretch in _stretches(text):
        marks = np.frombuffer(_STRINGS.sub("", stretch[0]).encode("ascii", "ignore"), np.uint8)
        opens, closes, is_comma = (np.isin(marks, list(each)) for each in (b"[{", b"]}", b","))
        depths = depth + np.cumsum(opens.astype(np.int32) - closes)
        if depths.max(initial=0) > MAX_DEPTH:
            raise too_deep(name, _line_too_deep(text, stretch.start(), depth))
        values += int(np.count_nonzero(opens & (depths == 1)))
        check_segments(values, name)
        for level in commas:
            here = depths == level
            # Which of that depth's lists or objects each mark is in; 0 was open already.
            owners = np.cumsum(opens & here)
            runs = np.bincount(owners[is_comma & here], minlength=owners.max(initial=0) + 1)
            runs[0] += commas[level]
            check_segments(int(runs.max()) + 1, name)
            commas[level] = int(runs[-1])
        depth = int(depths[-1]) if len(depths) else depth


def _stretches(text: str) -> Iterator[re.Match[str]]:
    """The text in stretches, up to any string that never ends: the parser reports that."""
    position = 0
    while found := _STRETCH.match(text, position):
        yield found
        position = found.end()


def _line_too_deep(text: str, start: int, depth: int) -> int:
    for found in _BRACKET.finditer(text, start):
        depth += bool(found[1]) - bool(found[2])
        if depth > MAX_DEPTH:
            start = found.start()
            break
    return text.count("\n", 0, start) + 1
