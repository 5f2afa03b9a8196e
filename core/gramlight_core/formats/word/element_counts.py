"""Limits a Word file before it is parsed, as millions of empty paragraphs pack into a tiny file."""

import re

from gramlight_core.messages import InputError

_MOST_ELEMENTS = 5_000_000  # each takes about 130 bytes once parsed
_ALLOWED_WITHOUT_TEXT = 200_000
# For each stretch of text, a much formatted table has about 4 containers and 40 elements.
_CONTAINERS_PER_TEXT = 20
_ELEMENTS_PER_TEXT = 100
_CONTAINER = re.compile(rb"<(?:\w+:)?(?:p|r|tc|tr)[\s/>]")
_TEXT_END = re.compile(rb"[^>]</(?:\w+:)?(?:t|delText)>")


class ElementCounts:
    """The totals of a file's parts. A container is a paragraph, run, cell or row."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._elements = self._containers = self._texts = 0

    def add(self, xml: bytes) -> None:
        """Raises InputError if this part takes the file past a limit."""
        self._elements += xml.count(b"<") - xml.count(b"</")
        if self._elements > _MOST_ELEMENTS:
            raise InputError(
                "{file} has more than {limit:,} paragraphs, cells and pieces of formatting. "
                "Split it into parts.",
                file=self._file,
                limit=_MOST_ELEMENTS,
            )
        self._texts += sum(1 for _ in _TEXT_END.finditer(xml))
        self._check_share(self._elements, _ELEMENTS_PER_TEXT)
        self._containers += sum(1 for _ in _CONTAINER.finditer(xml))
        self._check_share(self._containers, _CONTAINERS_PER_TEXT)

    def _check_share(self, count: int, per_text: int) -> None:
        if count > _ALLOWED_WITHOUT_TEXT + per_text * self._texts:
            raise InputError(
                "{file} has {count:,} paragraphs, cells and pieces of formatting, and nearly all "
                "are empty. Delete the empty ones in Word, or copy the text into a new file.",
                file=self._file,
                count=self._elements,
            )
