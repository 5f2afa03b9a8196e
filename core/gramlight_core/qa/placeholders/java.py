"""Java's MessageFormat, in which a single apostrophe begins a quotation and is not shown."""

import re
from collections.abc import Iterator

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit

# Two stand for one, and '{' is the way to show a brace.
_APOSTROPHES = re.compile(r"''|'[{}]+'|(')")


def lone_apostrophes(text: str) -> list[re.Match[str]]:
    return [each for each in _APOSTROPHES.finditer(text) if each[1]]


def apostrophe_faults(given: CheckInput) -> Iterator[Hit]:
    if "java-format" in given.context.flags and not lone_apostrophes(given.source):
        for found in lone_apostrophes(given.output)[:1]:
            message = Message(
                "Java drops a single apostrophe, and the placeholders after it. Write two, or ’"
            )
            yield Hit(message, found.span(), code="apostrophe")
