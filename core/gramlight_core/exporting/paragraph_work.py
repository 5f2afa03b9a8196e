"""Puts the work on groups of sentences together into work on the paragraphs that they come from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.exporting.cues import tags_among_cues
from gramlight_core.exporting.omitted_paragraphs import Omitted
from gramlight_core.formats.sentence_groups import Paragraphs, Sentence, excerpt, group_at
from gramlight_core.formats.table import (
    CommentMark,
    Edit,
    Insertion,
    Problems,
    RowWork,
    WorkByAddress,
)
from gramlight_core.job.job import Status
from gramlight_core.messages import Message
from gramlight_core.text.sentences import ends_unspaced
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_CUT = Message("it spans several paragraphs or lines; check where it was cut")
_AT_AN_EDGE = Message("the file lacked it, so it joins the paragraph beside it; check its place")


class _Stretch(NamedTuple):
    sentence: Sentence  # or several that follow each other
    parts: list[Part]  # as it is to be written
    row: RowWork


class ParagraphWork:
    def __init__(
        self, paragraphs: Paragraphs, work: WorkByAddress, omitted: Iterable[Omitted] = ()
    ) -> None:
        self._paragraphs = paragraphs
        self.problems: Problems = []  # by the group's address
        self.origins: dict[str, str] = {}  # from a paragraph to the first of its groups with work
        self.work: dict[str, RowWork] = {}
        rest = dict(work)
        for filled, insertion in omitted:
            self.origins[filled[0]] = filled[0]
            self.work[filled[0]] = _new_paragraph([rest.pop(each) for each in filled], insertion)
        stretches: dict[str, list[_Stretch]] = defaultdict(list)
        for address, row in rest.items():
            if row.text is not None or row.comments:
                for n, (sentence, parts) in enumerate(self._shared_out(address, row.text)):
                    # The comments go with the group's first stretch.
                    of_stretch = replace(row, comments=()) if n else row
                    stretches[sentence.paragraph].append(_Stretch(sentence, parts, of_stretch))
                    self.origins.setdefault(sentence.paragraph, address)
        self.work |= {at: _edited(paragraphs[at], each) for at, each in stretches.items()}

    def _shared_out(self, address: str, edit: Edit | None) -> Iterator[tuple[Sentence, list[Part]]]:
        group = group_at(address)
        if edit is None:
            first = next(self._stretches(group))
            yield first, excerpt(self._paragraphs[first.paragraph], first.start, first.end).parts
            return
        old, origins, _ = self._paragraphs.text_of(group)
        new = old.with_plain(edit) if isinstance(edit, str) else edit
        stretches, pieces = list(self._stretches(group)), [new]
        if stretches[1:]:
            words = [self._paragraphs[s.paragraph].plain[s.start : s.end] for s in stretches]
            pieces, is_certain = tags_among_cues(words, new)
            if not is_certain:
                self.problems.append((address, _CUT))
        place = stretches[0]
        if place.is_place and place.start in (0, len(self._paragraphs[place.paragraph].plain)):
            self.problems.append((address, _AT_AN_EDGE))
        in_file = {tag.name: origin for tag, origin in zip(old.tags, origins, strict=True)}
        for stretch, piece in zip(stretches, pieces, strict=True):
            yield stretch, [self._as_in_file(p, in_file, stretch.paragraph) for p in piece.parts]

    @staticmethod
    def _as_in_file(part: Part, in_file: dict[str, tuple[str, Tag]], paragraph: str) -> Part:
        """The part with the number that its tag has in the file.

        A tag from another paragraph gets a number that this one lacks, so the writer lists it.
        """
        if isinstance(part, str):
            return part
        origin, tag = in_file.get(part.name, ("", part))
        return tag if origin == paragraph else tag._replace(number=1_000 + part.number)

    def _stretches(self, group: Sequence[Sentence]) -> Iterator[Sentence]:
        """The group's sentences, with those that only a space parts joined into one span."""
        stretch, *others = group
        for each in others:
            between = excerpt(self._paragraphs[each.paragraph], stretch.end, each.start)
            if each.paragraph == stretch.paragraph and between.parts in ([], [" "]):
                stretch = stretch._replace(end=each.end)
            else:
                yield stretch
                stretch = each
        yield stretch


def _new_paragraph(rows: Sequence[RowWork], insertion: Insertion) -> RowWork:
    texts = [row.text or "" for row in rows]
    parts: list[list[Part]] = [[each] if isinstance(each, str) else each.parts for each in texts]
    stretches = [_Stretch(Sentence("", 0, 0), *each) for each in zip(parts, rows, strict=True)]
    return replace(_edited(TaggedText(""), stretches), insertion=insertion)


def _edited(paragraph: TaggedText, stretches: Sequence[_Stretch]) -> RowWork:
    """The paragraph's new text, and its comments, each on the words that it is about."""
    parts, done, marks = list[Part](), 0, dict[str, CommentMark]()
    for sentence, new, row in sorted(stretches, key=lambda each: each.sentence):
        parts += excerpt(paragraph, done, sentence.start).parts
        done, before, words = sentence.end, _plain(parts), _plain(new)
        start = len(before)
        if sentence.is_place and new:
            space = "" if ends_unspaced(words) or not (before or paragraph.plain) else " "
            follows = before[-1:].strip()
            start += len(space) if follows else 0
            new = [space, *new] if follows else [*new, space]
        elif not (new or sentence.is_place) and paragraph.plain[done : done + 1] == " ":
            # A deleted sentence takes its space along.
            new = [*excerpt(paragraph, done, done + 1).tags]
            done += 1
        parts += new
        for comment in row.comments:
            mark = row.marks.get(comment, CommentMark())
            first, last = mark.span if mark.span and mark.span[1] <= len(words) else (0, len(words))
            # A remark that two sentences share is told apart by a space, which is not written.
            while comment in marks:
                comment += " "
            marks[comment] = mark._replace(span=(start + first, start + last))
    text = TaggedText.from_parts(parts + excerpt(paragraph, done, len(paragraph.plain)).parts)
    if all(each.row.text is None for each in stretches):
        return RowWork(comments=tuple(marks), marks=marks)
    return RowWork(text, Status.EDITED, tuple(marks), marks=marks)


def _plain(parts: Sequence[Part]) -> str:
    return TaggedText.from_parts(parts).plain
