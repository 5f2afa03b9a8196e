"""Blank lines at the end of a file, which editors and scripts add and which are no segments."""

from collections.abc import Sequence

from gramlight_core.importing.joining.drift import first_drift
from gramlight_core.messages import Message
from gramlight_core.text.tokenizing.tokens import is_blank


def is_padded(texts: Sequence[str], other: Sequence[str]) -> bool:
    """Whether `texts` is longer than `other` only by blank lines at its end."""
    filled, others_filled = _filled_length(texts), _filled_length(other)
    if not filled <= len(other) < len(texts):
        return False
    # If `texts` ends early, either its last outputs are empty or a line before them is missing.
    return not 0 < filled < others_filled or (
        first_drift(other[:others_filled], texts[:filled]) == filled
    )


def padding_note(file: str, count: int) -> Message:
    return Message("{file}: blank lines at the end, left out: {count:,}.", file=file, count=count)


def _filled_length(texts: Sequence[str]) -> int:
    return next((n for n in range(len(texts), 0, -1) if not is_blank(texts[n - 1])), 0)
