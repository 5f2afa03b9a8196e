"""Single apostrophes. In Java's MessageFormat one begins a quotation, and Android refuses it."""

import re
from collections.abc import Iterator

from gramlight_core.job.context import BARE_APOSTROPHE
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
    if BARE_APOSTROPHE in given.context.flags and (at := given.output.find("'")) >= 0:
        message = Message(
            "An unescaped apostrophe breaks Android's build. Once confirmed, it is written escaped"
        )
        yield Hit(message, (at, at + 1), code=BARE_APOSTROPHE)
