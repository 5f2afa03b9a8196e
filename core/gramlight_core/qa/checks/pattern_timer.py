"""Running the user's regular expressions, any of which may take almost for ever."""

import time
from collections import defaultdict

import regex

from gramlight_core.messages import InputError
from gramlight_core.text.user_expressions import compile_expression

_TRIES, _SECONDS_A_TRY = 3, 0.2
# An ordinary pattern needs a small part of this, so many long texts do not make it a slow one.
_FREE_SECONDS_A_CHARACTER = 5e-6


class PatternTimer:
    """Gives each pattern the time of a few time-outs for a whole batch of texts."""

    def __init__(self) -> None:
        self.too_slow: set[str] = set()
        self._spent: dict[str, float] = defaultdict(float)

    def matches(self, expression: str, text: str) -> list[regex.Match[str]] | None:
        """None if the pattern is too slow, here or on an earlier text."""
        if expression in self.too_slow:
            return None
        start = time.process_time()
        found = _tried(expression, text)
        seconds = time.process_time() - start
        self._spent[expression] += seconds - len(text) * _FREE_SECONDS_A_CHARACTER
        # One that stays just short of a time-out on every text would hold up a job as well.
        if found is None or self._spent[expression] > _TRIES * _SECONDS_A_TRY:
            self.too_slow.add(expression)
            return None
        return found


def _tried(expression: str, text: str) -> list[regex.Match[str]] | None:
    """Tries again after a time-out, as skipping the text would leave it unchecked."""
    for _ in range(_TRIES):
        try:
            return list(compile_expression(expression).finditer(text, timeout=_SECONDS_A_TRY))
        except TimeoutError:
            continue
        except (MemoryError, InputError):  # from endless recursion, or too large to compile
            break
    return None
