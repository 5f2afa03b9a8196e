"""Puts the work on groups of sentences together into work on the paragraphs that they come from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gramlight_core.exporting.cues import tags_among_cues
from gramlight_core.formats.sentence_groups import Paragraphs, Sentence, excerpt, group_at
from gramlight_core.formats.table import Edit, Problems, RowWork, WorkByAddress
from gramlight_core.job.job import Status
from gramlight_core.messages import Message
from gramlight_core.text.labels import shortened
from gramlight_core.text.sentences import is_unspaced
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_CUT = Message("it spans several paragraphs or lines; check where it was cut")
_AT_AN_EDGE = Message("the file lacked it, so it joins the paragraph beside it; check its place")


class ParagraphWork:
    def __init__(self, paragraphs: Paragraphs, work: WorkByAddress) -> None:
        self._paragraphs = paragraphs
        self.problems: Problems = []  # by the group's address
        self.origins: dict[str, str] = {}  # from a paragraph to the first of its groups with work
        edits: dict[str, list[tuple[Sentence, list[Part]]]] = defaultdict(list)
        comments: dict[str, list[str]] = defaultdict(list)
        for address, row in work.items():
            group = group_at(address)
            for stretch, parts in () if row.text is None else self._shared_out(address, row.text):
                edits[stretch.paragraph].append((stretch, parts))
                self.origins.setdefault(stretch.paragraph, address)
            for comment in row.comments:
                comments[group[0].paragraph].append(self._quoting(group, comment))
                self.origins.setdefault(group[0].paragraph, address)
        self.work = {
            address: RowWork(
                _edited(paragraphs[address], edits[address]) if address in edits else None,
                Status.EDITED if address in edits else Status.UNTOUCHED,
                tuple(comments[address]),
            )
            for address in self.origins
        }

    def _quoting(self, group: Sequence[Sentence], comment: str) -> str:
        """A comment goes on the whole paragraph, so it says which sentence it is about."""
        words = self._paragraphs.text_of(group).text.plain
        is_all = words == self._paragraphs[group[0].paragraph].plain.strip()
        return f"“{shortened(words, 60)}”: {comment}" if words and not is_all else comment

    def _shared_out(self, address: str, edit: Edit) -> Iterator[tuple[Sentence, list[Part]]]:
        group = group_at(address)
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


def _edited(paragraph: TaggedText, edits: Sequence[tuple[Sentence, list[Part]]]) -> TaggedText:
    parts, done = list[Part](), 0
    for stretch, new in sorted(edits, key=lambda each: each[0]):
        parts += excerpt(paragraph, done, stretch.start).parts
        done = stretch.end
        if stretch.is_place and new:
            space = [] if is_unspaced(TaggedText.from_parts(new).plain[-1:]) else [" "]
            follows = paragraph.plain[:done] and not paragraph.plain[done - 1].isspace()
            new = [*space, *new] if follows else [*new, *space]
        elif not new and paragraph.plain[done : done + 1] == " ":
            # A deleted sentence takes its space along.
            new = [*excerpt(paragraph, done, done + 1).tags]
            done += 1
        parts += new
    return TaggedText.from_parts(parts + excerpt(paragraph, done, len(paragraph.plain)).parts)
