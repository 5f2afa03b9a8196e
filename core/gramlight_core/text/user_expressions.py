"""Regular expressions that a user typed, which may take too much memory or time."""

import time
from collections import defaultdict
from functools import lru_cache
from typing import Any

import regex
from regex import _regex_core

from gramlight_core.messages import InputError

# A compiled part takes up to 1 kB.
MOST_REPEATS = 10_000
_PARTS_OF_A_FOLDED_SET = 100  # it also matches "ss" for "ß", and so on
_parser: Any = _regex_core

_TRIES = 3
_SECONDS_A_TRY = 0.2
# An ordinary pattern needs a small part of this, so many long texts do not make it a slow one.
_FREE_SECONDS_A_CHARACTER = 5e-6


@lru_cache(512)
def compile_expression(expression: str, flags: int = 0) -> regex.Pattern[str]:
    """Raises InputError for an expression that is wrong or too large."""
    try:
        is_small = _parts(_parse(expression, flags)) <= MOST_REPEATS + 2 * len(expression)
        pattern = regex.compile(expression, flags) if is_small else None
    except (regex.error, ValueError, RecursionError, OverflowError) as error:
        raise InputError(
            "The pattern {pattern} is not a regular expression: {cause}.",
            pattern=expression,
            cause=str(error),
        ) from error
    if pattern is None:
        raise InputError(
            "The pattern {pattern} is too large: it asks for more than {most:,} repeats in all.",
            pattern=expression,
            most=MOST_REPEATS,
        )
    return pattern


def _parse(expression: str, flags: int) -> Any:
    """The library has no public way to read an expression without compiling it."""
    source, info = _parser.Source(expression), _parser.Info(flags, chr)
    source.ignore_space, info.guess_encoding = bool(info.flags & regex.VERBOSE), regex.UNICODE
    try:
        return _parser._parse_pattern(source, info)
    except _parser._UnscopedFlagSet:  # such as (?r), which also holds for what stands before it
        return _parse(expression, info.global_flags)


def _parts(node: Any) -> int:
    """Compiling copies what is repeated: once for each repeat that is required, and once more."""
    if isinstance(node, list | tuple):
        return sum(map(_parts, node))
    if not isinstance(node, _parser.RegexBase):
        return 0
    inside = _parts([value for name, value in vars(node).items() if name != "_key"])
    if isinstance(node, _parser.GreedyRepeat):
        return int(inside * (node.min_count + (node.max_count != node.min_count))) or inside
    if isinstance(node, _parser.SetBase | _parser.Range) and node.case_flags & regex.FULLCASE:
        return _PARTS_OF_A_FOLDED_SET + inside
    return inside or 1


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
