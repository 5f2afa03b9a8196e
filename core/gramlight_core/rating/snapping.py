"""The units that a selection moves by and snaps to."""

from collections.abc import Sequence

from gramlight_core.arrays import Span
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text

_CHARACTER = lazy_pattern(r"\X")


def character_spans(text: str) -> list[Span]:
    """Spaces are included, as a space may be the error. An accent stays with its letter."""
    return [found.span() for found in _CHARACTER.finditer(text)]


def token_spans(text: str, tokenizer: str) -> list[Span]:
    return [(start, end) for start, end in Text(text).tokens(Words(tokenizer)).spans.tolist()]


def units_under(units: Sequence[Span], span: Span) -> tuple[int, int] | None:
    """The first and last unit that a span touches; for a bare cursor, the nearest."""
    start, end = span
    touched = [n for n, unit in enumerate(units) if unit[0] < end and unit[1] > start]
    if touched:
        return touched[0], touched[-1]
    if not units:
        return None
    distances = [max(unit[0] - start, start - unit[1] + 0.5) for unit in units]
    nearest = distances.index(min(distances))
    return nearest, nearest
