"""An output before and after the review, with what changed in each."""

from typing import NamedTuple

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Outcome
from gramlight_core.text.changes import replacements
from gramlight_core.text.labels import shortened
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText

_LONGEST_LABEL = 40

Pieces = list[tuple[str, bool]]  # a text in stretches, each with whether it was changed


class Revision(NamedTuple):
    before: Pieces
    after: Pieces

    @property
    def is_changed(self) -> bool:
        return self.before != self.after


def is_corrected(job: Job, output: Output) -> bool:
    """An edit of an output that was not picked in the end is no part of the review."""
    return job.base(output.segment) == output.column and job.is_edited(output)


def for_client(text: TaggedText, with_all_tags: bool = False) -> str:
    """The text with its placeholders. Formatting tags are clutter, unless they were corrected."""

    def shown(tag: Tag) -> str:
        if tag.kind is TagKind.STANDS and not tag.width:
            return f"⟦{shortened(' '.join(tag.label.split()), _LONGEST_LABEL) or tag.name}⟧"
        return tag.written + tag.character if with_all_tags else tag.character

    return "".join(shown(each) if isinstance(each, Tag) else each for each in text.visible.parts)


class SegmentHeading(NamedTuple):
    """What tells a client which segment a row is about."""

    segment: int | None  # None if an update has removed it
    label: str
    document: str
    source: str


def heading_of(job: Job, segment: int) -> SegmentHeading:
    label, source = job.segment_index.label(segment), for_client(job.tagged_source(segment))
    return SegmentHeading(segment, label, job.document_name(segment), source)


def revision_of(job: Job, output: Output) -> Revision:
    old = job.unedited_tagged(output)
    return revision_between(old, job.tagged(output) if is_corrected(job, output) else old)


def revision_between(old: TaggedText, new: TaggedText) -> Revision:
    before, after = for_client(old), for_client(new)
    old_tags, new_tags = ([tag.name for tag in each.visible_tags] for each in (old, new))
    if old_tags != new_tags or (before == after and old.written != new.written):
        before, after = (for_client(each, with_all_tags=True) for each in (old, new))
    changes = replacements(before, after)
    return Revision(
        _pieces(before, [each.old for each in changes]),
        _pieces(after, [each.new for each in changes]),
    )


def describe_error(job: Job, output: Output, mark: ErrorSpan) -> str:
    return describe_mark(mark, mark.words(job, output))


def describe_mark(mark: ErrorSpan, words: str) -> str:
    """In one line, such as: Major, Accuracy/Omission: “not” (the note)."""
    text = ", ".join(filter(None, (mark.severity.capitalize(), mark.category)))
    if words:
        # Embedded, or Arabic words around a Latin one would change places in the English line.
        quoted = f"“\u202b{words}\u202c”" if reads_right_to_left(words) else f"“{words}”"
        # Words of the translation only show where something is missing.
        is_beside = mark.side is Side.OUTPUT and "omission" in mark.category.casefold()
        text += f": near {quoted}" if is_beside else f": {quoted}"
    return f"{text} ({mark.note})" if mark.note else text


def describe_objection(mark: ErrorSpan) -> str:
    """With its outcome. Blank if there is none."""
    if (objection := mark.objection) is None or objection.outcome is Outcome.ACCEPTED:
        return ""
    outcome = {
        Outcome.OPEN: "Not yet decided",
        Outcome.KEPT: "Kept",
        Outcome.LOWERED: f"Lowered from {objection.severity} to {mark.severity}",
        Outcome.WITHDRAWN: "Withdrawn",
    }[objection.outcome]
    return f"Objection: “{objection.text}” {outcome}."


def _pieces(text: str, changed: list[tuple[int, int]]) -> Pieces:
    pieces, at = [], 0
    for start, end in changed:
        pieces += [(text[at:start], False), (text[start:end], True)]
        at = end
    return [each for each in (*pieces, (text[at:], False)) if each[0]]
