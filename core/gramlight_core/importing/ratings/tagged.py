"""A span as the MQM files give it: wrapped in <v> and </v> inside its text."""

import re

from rapidfuzz.distance import Levenshtein

from gramlight_core.rating.ratings import Span
from gramlight_core.text.surrogates import encodable

_OPEN, _CLOSE = "<v>", "</v>"
_UNWRITABLE = re.compile(r"[\0\t\r\n]|<(?=/?v>)")


def untagged(cell: str) -> tuple[str, Span | None]:
    """A tag that lacks its partner reaches to that end of the text."""
    text = cell.replace(_OPEN, "").replace(_CLOSE, "")
    if text == cell:
        return text, None
    start = cell.replace(_CLOSE, "").find(_OPEN)
    end = cell.replace(_OPEN, "").rfind(_CLOSE)
    end = len(text) if end < 0 else end - len(_CLOSE) * (cell.count(_CLOSE) - 1)
    return text, (max(min(start, end), 0), max(start, end))


def tagged(text: str, span: Span | None) -> str:
    text = writable(text)
    if span is None:
        return text
    start, end = span
    return f"{text[:start]}{_OPEN}{text[start:end]}{_CLOSE}{text[end:]}"


def writable(text: str) -> str:
    """The format has no quoting. Each character is replaced by one, so offsets stay."""
    return _UNWRITABLE.sub(lambda found: "‹" if found[0] == "<" else " ", encodable(text))


def span_in_variant(span: Span, old: str, new: str) -> Span:
    """The same place in a text that differs a little."""

    def moved(offset: int, is_end: bool) -> int:
        for op in Levenshtein.opcodes(old, new):
            if op.src_start + is_end <= offset < op.src_end + is_end:
                return min(op.dest_start + offset - op.src_start, op.dest_end)
        return len(new) if offset else 0

    if old == new:
        return span
    start = moved(span[0], is_end=False)
    return start, max(start, moved(span[1], is_end=True))
