"""Tags that are typed as text, as Phrase writes them: {1>a pair<1}, {b>bold<b} and {2}."""

import re
from collections.abc import Iterable

from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_NAME = r"(?:[1-9][0-9]{0,3}|[biu_^]{1,4})"
TYPED_TAG = re.compile(rf"(\{{{_NAME}>|<{_NAME}\}}|\{{(?:[1-9][0-9]{{0,3}}|j)\}})")


def pattern_for(tags: Iterable[Tag]) -> re.Pattern[str]:
    """For tags whose labels are just what their file writes."""
    return re.compile("({})".format("|".join(re.escape(tag.label) for tag in tags) or "(?!)"))


def spelled_out(text: TaggedText) -> str:
    """The text with each of those tags as its label."""
    return "".join(part if isinstance(part, str) else part.label for part in text.parts)


def with_typed_tags(
    text: TaggedText, known: Iterable[Tag], typed: re.Pattern[str] = TYPED_TAG
) -> TaggedText:
    """Where the text lacks a known tag and spells out its label, it gets that tag there."""
    if not typed.search(text.plain):
        return text
    present = {tag.name for tag in text.tags}
    lacking = {tag.name: tag for tag in known if tag.name not in present}

    def tag_or_text(piece: str) -> Part:
        fitting = (name for name, tag in lacking.items() if tag.label.split()[:1] == [piece])
        name = next(fitting, None) if typed.fullmatch(piece) else None
        return piece if name is None else lacking.pop(name)

    parts: list[Part] = []
    for part in text.parts:
        parts += map(tag_or_text, typed.split(part)) if isinstance(part, str) else [part]
    found = TaggedText.from_parts(parts)
    return text if found.tags == text.tags else found
