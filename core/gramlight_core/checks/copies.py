"""What must come over from the source unchanged: links, tags and placeholders."""

from collections import Counter
from collections.abc import Callable, Iterator

import regex

from gramlight_core.annotation.ratings import Side
from gramlight_core.checks.subject import EMAIL, PLACEHOLDER, TAG, URL, Hit, Subject
from gramlight_core.messages import Message
from gramlight_core.text.patterns import late

_LINK, _TAG, _PLACEHOLDER = (late(each) for each in (f"{URL}|{EMAIL}", TAG, PLACEHOLDER))
_TRANSLATABLE = late(r"""\b(?:alt|title|placeholder)\s*=\s*(?:"[^"]*"|'[^']*')|\s""")


def differing_links(subject: Subject) -> Iterator[Hit]:
    return _differing(subject, _LINK, lambda link: link.rstrip("/"))


def differing_tags(subject: Subject) -> Iterator[Hit]:
    return _differing(subject, _TAG, lambda tag: _TRANSLATABLE.sub("", tag))


def differing_placeholders(subject: Subject) -> Iterator[Hit]:
    """A translation may number them to change their order. In a link, % begins an escape."""
    source, output = (
        _LINK.sub(lambda found: " " * len(found[0]), text) if "%" in text else text
        for text in (subject.source, subject.output)
    )
    return _differing(
        Subject(source, output), _PLACEHOLDER, lambda text: regex.sub(r"(?<=%)\d+\$", "", text)
    )


def _differing(
    subject: Subject, pattern: regex.Pattern[str], identity: Callable[[str], str]
) -> Iterator[Hit]:
    source, output = (list(pattern.finditer(text)) for text in (subject.source, subject.output))
    for side, own, others, template in (
        (Side.SOURCE, source, output, "The source's {text} is missing"),
        (Side.OUTPUT, output, source, "{text} is not in the source"),
    ):
        left = Counter(identity(found[0]) for found in others)
        for found in own:
            left[identity(found[0])] -= 1
            if left[identity(found[0])] < 0:
                yield Hit(Message(template, text=found[0]), found.span(), side)
