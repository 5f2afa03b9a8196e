"""Makes an edit's tags fit to be written into its paragraph, and says where they were not."""

from collections.abc import Sequence

from gramlight_core.formats.problems import TAGS_MISPLACED, tag_problems
from gramlight_core.formats.table import Edit
from gramlight_core.formats.word.paragraph import LINE_BREAK, RUBY, TAB, Paragraph
from gramlight_core.messages import Message
from gramlight_core.text.tags.numbering import TagIdentity, renumbered, source_numbers
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText


def writable_parts(edit: Edit, paragraph: Paragraph) -> tuple[list[Part], list[Message]]:
    """The edit's text and tags as they can be written, and the problems.

    What is left are the paragraph's own tags, in pairs that nest, and any line breaks and tabs.
    """
    old = paragraph.text
    text = old.with_plain(edit) if isinstance(edit, str) else _with_own_numbers(edit.visible, old)
    own = {(tag.number, tag.kind): tag._replace(offset=0) for tag in old.tags}
    parts: list[Part] = []
    is_misplaced = False
    for part in text.parts:
        if isinstance(part, str) or (part.number, part.kind) in own:
            parts.append(part if isinstance(part, str) else own[part.number, part.kind])
        elif part.width:
            parts.append(part._replace(label=TAB if part.character == "\t" else LINE_BREAK))
        else:
            is_misplaced = True
    if not _is_well_formed([part for part in parts if isinstance(part, Tag)], paragraph):
        parts, is_misplaced = old.with_plain(text.plain).parts, True
    present = {part.number for part in parts if isinstance(part, Tag)}
    lost = [tag for tag in old.tags if tag.number not in present and not tag.width]
    problems = tag_problems(text, lost)
    return parts, problems + [TAGS_MISPLACED] * is_misplaced


def _with_own_numbers(text: TaggedText, old: TaggedText) -> TaggedText:
    """The text with the paragraph's tag numbers. The job's may follow another file's source."""
    given, own = (
        {tag.number: TagIdentity(f"{tag.number} {tag.label}", tag.label) for tag in each.tags}
        for each in (text, old)
    )
    # Half a pair is still that pair's.
    firsts = [t._replace(kind=TagKind.OPENS) if t.kind is TagKind.CLOSES else t for t in text.tags]
    numbers = source_numbers(firsts, given, old.tags, own)
    return TaggedText(text.plain, renumbered(text.tags, numbers), text.tags_in_doubt)


def _is_well_formed(tags: Sequence[Tag], paragraph: Paragraph) -> bool:
    """Only formatting may be repeated, and a ruby cannot hold a link or field."""
    opened: list[Tag] = []
    seen: set[int] = set()
    for tag in tags:
        if tag.kind is TagKind.CLOSES:
            if not opened or opened.pop().number != tag.number:
                return False
            continue
        if not tag.width and tag.number not in paragraph.formats:
            is_in_ruby = any(each.label == RUBY for each in opened)
            if tag.number in seen or (is_in_ruby and tag.kind is TagKind.OPENS):
                return False
            seen.add(tag.number)
        if tag.kind is TagKind.OPENS:
            opened.append(tag)
    return not opened
