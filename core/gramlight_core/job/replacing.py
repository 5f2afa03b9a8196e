"""Find in the translations or the source, and replace in the translations."""

import unicodedata
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import TypeVar

import regex

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import MAX_CHARACTERS, check_length
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.user_expressions import compile_expression

_Result = TypeVar("_Result")
_DOLLAR_GROUP = lazy_pattern(r"\$([1-9])")
_SLICE_SECONDS = 0.01
_PATIENCE_SECONDS = 0.5


@dataclass(frozen=True)
class Search:
    """Its methods raise InputError for an expression that is wrong, too large or too slow."""

    text: str
    match_case: bool = False
    whole_words: bool = False
    is_expression: bool = False

    def find(self, text: str, start: int = 0) -> tuple[int, int] | None:
        """A match of nothing, as `^` has, cannot be shown and is passed over."""
        matches = self._pattern.finditer(text, start, timeout=_PATIENCE_SECONDS)
        return self._guarded(lambda: next((each.span() for each in matches if each[0]), None))

    def replacement(self, text: str, span: tuple[int, int], new: str) -> str | None:
        """What takes the place of `span`, if that is a match."""
        found = self._guarded(lambda: self._pattern.match(text, span[0], timeout=_PATIENCE_SECONDS))
        return self._expanded(found, new) if found and found.span() == span else None

    def replace_all(self, text: str, new: str) -> tuple[str, int]:
        added = 0

        def expanded(found: regex.Match[str]) -> str:
            nonlocal added
            added += len(piece := self._expanded(found, new))
            # Stops early, as a long text put in at each letter would fill the memory.
            if added > MAX_CHARACTERS:
                raise InputError(
                    "Replacing would make a text longer than {limit:,} characters, the limit.",
                    limit=MAX_CHARACTERS,
                )
            return piece

        return self._guarded(lambda: self._pattern.subn(expanded, text, timeout=_PATIENCE_SECONDS))

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        pattern = self.text
        if not self.is_expression:
            forms = (pattern, *(unicodedata.normalize(form, pattern) for form in ("NFC", "NFD")))
            # The look-ahead keeps "e" from matching the first half of a decomposed "é".
            pattern = f"(?:{'|'.join(map(regex.escape, dict.fromkeys(forms)))})(?![\u0300-\u036f])"
        flags = 0 if self.match_case else regex.IGNORECASE
        # First by itself, so that a message quotes it as it was typed.
        alone = compile_expression(pattern, flags)
        if not self.whole_words:
            return alone
        return compile_expression(rf"(?<!\w)(?:{pattern})(?!\w)", flags)

    def _expanded(self, found: regex.Match[str], new: str) -> str:
        """Translation tools write $1 for a group. A price, with no such group, stays as it is."""

        def group(dollar: regex.Match[str]) -> str:
            return rf"\g<{dollar[1]}>" if int(dollar[1]) <= self._pattern.groups else dollar[0]

        try:
            return found.expand(_DOLLAR_GROUP.sub(group, new)) if self.is_expression else new
        except (regex.error, IndexError, ValueError, OverflowError) as error:
            raise InputError(
                "The replacement {text} does not fit the pattern: {cause}.",
                text=new,
                cause=str(error),
            ) from error

    def _guarded(self, work: Callable[[], _Result]) -> _Result:
        try:
            return work()
        except (TimeoutError, MemoryError) as error:  # the second from endless recursion
            raise InputError("The pattern {pattern} takes too long.", pattern=self.text) from error


def find_next(
    text_of: Callable[[int], str], segments: Iterable[int], search: Search
) -> Generator[None, None, tuple[int, tuple[int, int]] | Message | None]:
    """The first segment with a match, and its span. Yields every few milliseconds."""
    since = monotonic()
    for segment in segments:
        try:
            if span := search.find(text_of(segment)):
                return segment, span
        except InputError as error:
            return error.message
        if monotonic() - since > _SLICE_SECONDS:
            yield
            since = monotonic()
    return None


def replace_in_segments(
    job: Job, segments: Iterable[int], search: Search, new: str
) -> Generator[None, None, tuple[Changes, int, int] | Message]:
    """The changes, how many matches they replace and how many are locked; or why not.

    Yields every few milliseconds.
    """
    changes, total, locked, since = [], 0, 0, monotonic()
    for segment in sorted(segments):
        try:
            text, count = search.replace_all(job.translation(segment), new)
            if count and job.is_locked(segment):
                locked += count
            elif count:
                check_length(len(text), Message("Segment {number:,}", number=segment + 1))
                changes.append(job.edit_changes(job.base_output(segment), text))
                total += count
        except InputError as error:
            return error.message
        if monotonic() - since > _SLICE_SECONDS:
            yield
            since = monotonic()
    return Changes.joined(changes), total, locked
