"""What the writers of several formats say about a segment that needs a look."""

from collections.abc import Sequence

from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import Tag, TaggedText

Problems = list[tuple[str, Message]]  # each with the address of its row

NO_PLACE = Message("not written: the file has no place for it")
CONTROL_CHARACTER = Message("not written: XML cannot hold a control character in it")
BREAKS_REPLACED = Message("its line breaks became spaces")
TAG_IN_DOUBT = Message("the edit changed the words around a tag. The tag was kept; check its place")
TAGS_MISPLACED = Message(
    "its tags are crossed, repeated or incomplete, or not this file's; check where they are"
)


def tag_problems(text: TaggedText, lost: Sequence[Tag]) -> list[Message]:
    problems = [TAG_IN_DOUBT] if text.tags_in_doubt else []
    if lost:
        names = " ".join(f"{tag.written} {tag.label}".strip() for tag in lost)
        problems.append(Message("it lacks these tags: {tags}", tags=names))
    return problems
