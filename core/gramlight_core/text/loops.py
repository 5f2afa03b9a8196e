"""A model that is stuck says the same words again and again."""

import regex

from gramlight_core.text.languages.scripts import weighted_length
from gramlight_core.text.patterns import lazy_pattern

_LONGEST_PERIOD = 120
_PROBE = 4
_REPEAT = lazy_pattern(rf"(.{{1,{_LONGEST_PERIOD}}}?)(?:\s?\1){{2,}}", regex.DOTALL)
_SHORTEST_LOOP = 24
_LONGEST_SEARCHED = 4_000


def find_loop(output: str, source: str) -> regex.Match[str] | None:
    """The whole loop, with one round of it as group 1. A source that repeats itself excuses it."""
    found = _longest_repeat(output)
    if not found or weighted_length(found[0]) < _SHORTEST_LOOP:
        return None
    in_source = _longest_repeat(f"{source.lower()} ")
    is_excused = in_source and 3 * weighted_length(in_source[0]) >= weighted_length(found[0])
    return None if is_excused else found


def _longest_repeat(text: str) -> regex.Match[str] | None:
    """Loops run on to the end, so a very long text is searched only there."""
    start = max(len(text) - _LONGEST_SEARCHED, 0)
    if not any(_doubles_at(text, offset) for offset in range(start, len(text), _PROBE)):
        return None
    repeats = _REPEAT.finditer(text, start)
    wordy = (found for found in repeats if len({*filter(str.isalpha, found[1])}) > 1)
    return max(wordy, key=lambda found: len(found[0]), default=None)


def _doubles_at(text: str, start: int) -> bool:
    """A quick test that spares most texts the slow search."""
    again = text.find(text[start : start + _PROBE], start + 1, start + _LONGEST_PERIOD + _PROBE)
    return again > 0 and text.startswith(text[start:again], again)
