"""A document's paragraphs as a table with a row for each group of sentences.

A row's address names its sentences by their place in the file: `7 body/3#0-45 body/3#46-90`.
So a job is handed back without splitting or aligning anything again.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from gramlight_core.formats.table import Placement, Table
from gramlight_core.job.context import Note, Revision, SegmentContext, unless_empty
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText


class Sentence(NamedTuple):
    """A span of a paragraph. An empty span is the place for a sentence that the document lacks."""

    paragraph: str  # its address
    start: int
    end: int

    @property
    def is_place(self) -> bool:
        return self.start == self.end


class GroupText(NamedTuple):
    text: TaggedText
    origins: list[tuple[str, Tag]]  # for each tag: its paragraph, and the tag as it is there
    offsets: list[int]  # of each sentence in the text


def address_of(row: int, group: Iterable[Sentence]) -> str:
    return " ".join([str(row + 1), *("{}#{}-{}".format(*each) for each in group)])


def group_at(address: str) -> list[Sentence]:
    places = (each.rpartition("#") for each in address.split()[1:])
    return [Sentence(paragraph, *map(int, span.split("-"))) for paragraph, _, span in places]


def excerpt(text: TaggedText, start: int, end: int) -> TaggedText:
    """A span of the text with its tags. Of two spans that meet, exactly one gets a tag between."""
    tags = text.tags[_tags_before(text, start) : _tags_before(text, end)]
    return TaggedText(
        text.plain[start:end], tuple(t._replace(offset=t.offset - start) for t in tags)
    )


def _tags_before(text: TaggedText, cut: int) -> int:
    """How many tags come before a cut. One on it does, unless it opens a pair or is a break."""
    if cut in (0, len(text.plain)):
        return len(text.tags) if cut else 0
    count = bisect_left(text.tags, cut, key=lambda tag: tag.offset)
    for tag in text.tags[count:]:
        if tag.offset > cut or tag.width or tag.kind is TagKind.OPENS:
            break
        count += 1
    return count


class Paragraphs:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._rows = {address: row for row, address in enumerate(table.addresses)}

    def __getitem__(self, address: str) -> TaggedText:
        return self.table.columns[0].tagged(self._rows[address])

    def text_of(self, group: Sequence[Sentence]) -> GroupText:
        """The group's sentences as one text, whose tags are numbered from 1."""
        parts, origins, offsets = list[Part](), list[tuple[str, Tag]](), list[int]()
        numbers, length = dict[tuple[str, int], int](), 0
        for before, each in zip([None, *group], group, strict=False):
            if before and (before.paragraph, before.end) != each[:2]:
                parts.append(" ")
                length += 1
            offsets.append(length)
            length += each.end - each.start
            for part in excerpt(self[each.paragraph], each.start, each.end).parts:
                if isinstance(part, Tag):
                    origins.append((each.paragraph, part))
                    number = numbers.setdefault((each.paragraph, part.number), len(numbers) + 1)
                    part = part._replace(number=number)
                parts.append(part)
        return GroupText(TaggedText.from_parts(parts), origins, offsets)

    def placement(self, address: str) -> Placement:
        return self.table.placements[self._rows[address]] if self.table.placements else Placement()

    def notes_of(self, group: Sequence[Sentence]) -> tuple[Note, ...]:
        found = (self._notes_on(each) for each in group if not each.is_place)
        return tuple(dict.fromkeys(chain.from_iterable(found)))

    def _notes_on(self, sentence: Sentence) -> Iterator[Note]:
        """The paragraph's comments, but for those on the words of its other sentences."""
        address, contexts = sentence.paragraph, self.table.contexts
        context = contexts[self._rows[address]] if contexts else None
        spans = self.table.note_spans.get(address, ())
        for note in context.notes if context else ():
            on = [
                (a, b)
                for each, (a, b) in spans
                if each == note and self[address].plain[a:b].strip()
            ]
            if not on or any(start < sentence.end and sentence.start < end for start, end in on):
                yield note

    def with_revisions(
        self, context: SegmentContext | None, group: Sequence[Sentence]
    ) -> SegmentContext | None:
        """A row's context, with the changes that are tracked in this document's sentences."""
        if not any(self._revisions_in(each) for each in group):
            return context
        revisions = tuple(
            each._replace(offset=start + each.offset)
            for sentence, start in zip(group, self.text_of(group).offsets, strict=True)
            for each in self._revisions_in(sentence)
        )
        return unless_empty(replace(context or SegmentContext(), revisions=revisions))

    def _revisions_in(self, sentence: Sentence) -> list[Revision]:
        """An insertion is cut to the sentence. A deletion between two goes to the nearer one."""
        address, start, end = sentence
        context = self.table.contexts[self._rows[address]] if self.table.contexts else None
        found = []
        for each in context.revisions if context and not sentence.is_place else ():
            at, plain = each.offset, self[address].plain
            if each.is_deletion:
                leads = at < start and not plain[:start].strip()
                trails = at >= end and not plain[end : at + 1].strip()
                text = each.text if leads or start <= at < end or trails else ""
            else:
                text = plain[max(at, start) : min(at + len(each.text), end)]
            if text:
                found.append(each._replace(offset=min(max(at, start), end) - start, text=text))
        return found

    def grouped(self, addresses: Sequence[str]) -> Table:
        column = replace(self.table.columns[0], texts=[])
        column.fill(self.text_of(group_at(address)).text for address in addresses)
        return replace(
            self.table, columns=[column], addresses=list(addresses), contexts=(), placements=()
        )
