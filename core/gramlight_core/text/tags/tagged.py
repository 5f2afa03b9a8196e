"""A text as words and tags. Metrics, checks and marks see only its `plain` projection.

Offsets, parts and the written form (`Press ⟦1⟧Save⟦/1⟧`) convert to each other only here.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from gramlight_core.messages import InputError
from gramlight_core.text.tags.placing import TagKind, follow_character, redistribute
from gramlight_core.text.tokenizing.splitting import word_spans

_WRITTEN = re.compile(r"(⟦⟦|⟦/?[0-9]+⟧)")


class Tag(NamedTuple):
    """The order of these fields is part of the job's file format."""

    offset: int  # in the plain text
    # In the source's order, from 1; both halves of a pair have the same. Hidden tags count from -1.
    number: int
    kind: TagKind
    label: str = ""  # what it stands for, such as <b> or {name}
    # The one character of the plain text that a line break or tab has. Other tags have none.
    character: str = ""
    is_hidden: bool = False  # a tool's own annotation, such as a comment's anchor

    @property
    def width(self) -> int:
        return len(self.character)

    @property
    def name(self) -> str:
        return f"/{self.number}" if self.kind is TagKind.CLOSES else str(self.number)

    @property
    def written(self) -> str:
        return "" if self.is_hidden else f"⟦{self.name}⟧"


Part = str | Tag


@dataclass(frozen=True, slots=True)
class TaggedText:
    plain: str
    tags: tuple[Tag, ...] = ()  # in reading order
    tags_in_doubt: bool = False  # we had to guess the place of one

    @classmethod
    def from_parts(cls, parts: Iterable[Part]) -> "TaggedText":
        """A tag's old offset is ignored, and a line break brings its own character."""
        pieces, tags, offset = [], [], 0
        for part in parts:
            if isinstance(part, Tag):
                tags.append(part._replace(offset=offset))
            pieces.append(part.character if isinstance(part, Tag) else part)
            offset += len(pieces[-1])
        return cls("".join(pieces), tuple(tags))

    @classmethod
    def from_written(cls, written: str, known: Iterable[Tag], strict: bool = True) -> "TaggedText":
        """`known` are the tags that it may name: its source's, and then its own.

        Any other is an error or, unless `strict`, left out.
        """
        meanings: dict[str, Part] = {"⟦⟦": "⟦", **{tag.written: tag for tag in known}}
        pieces = _WRITTEN.split(written)
        for name in pieces[1::2]:
            if strict and name not in meanings:
                raise InputError("This segment has no tag {tag}.", tag=name)
        return cls.from_parts(meanings.get(p, "") if n % 2 else p for n, p in enumerate(pieces))

    @property
    def pieces(self) -> list[str]:
        """The text before, between and after the tags, less the line breaks' characters."""
        starts = [0, *(tag.offset + tag.width for tag in self.tags)]
        ends = [*(tag.offset for tag in self.tags), len(self.plain)]
        return [self.plain[start:end] for start, end in zip(starts, ends, strict=True)]

    @property
    def parts(self) -> list[Part]:
        """Text and tags in reading order, hidden tags included."""
        first, *others = self.pieces
        parts: list[Part] = [first]
        for tag, piece in zip(self.tags, others, strict=True):
            parts += [tag, piece]
        return [part for part in parts if part]

    @property
    def written(self) -> str:
        """A ⟦ of the text itself is doubled, so that it is never taken for a tag."""
        return "".join(
            part.written if isinstance(part, Tag) else part.replace("⟦", "⟦⟦")
            for part in self.parts
        )

    @property
    def visible_tags(self) -> tuple[Tag, ...]:
        return tuple(tag for tag in self.tags if not tag.is_hidden)

    @property
    def visible(self) -> "TaggedText":
        """The text without its hidden tags, as an editor holds it."""
        return TaggedText(self.plain, self.visible_tags)

    def with_plain(self, plain: str) -> "TaggedText":
        """This text after an edit, with each tag put back beside a word that was kept.

        A line break stays on its character, and is gone if that was deleted.
        """
        return self._carried(plain, keep_breaks=False)

    def lend_tags(self, plain: str) -> "TaggedText":
        """Puts these tags on a text that was written without them, such as another system's.

        Here a line break whose character is lacking is kept, with no width.
        """
        lent = self._carried(plain, keep_breaks=True)
        # A name or number may belong anywhere in other words, even if it stood at an end before.
        before, after = self._words_beside_placeholders(), lent._words_beside_placeholders()
        if any(words and words.isdisjoint(after.get(tag, ())) for tag, words in before.items()):
            return replace(lent, tags_in_doubt=True)
        return lent

    def with_hidden_tags_of(self, original: "TaggedText") -> "TaggedText":
        """Puts back the annotations that an editor or the written form left out."""
        present = {tag.number for tag in self.tags}
        lacking = {tag.number for tag in original.tags if tag.is_hidden} - present
        if not lacking:
            return self
        carried = original.with_plain(self.plain).tags
        if tuple(tag for tag in carried if tag.number not in lacking) == self.tags:
            return replace(self, tags=carried)
        tags = list(self.tags)
        for tag in (each for each in carried if each.number in lacking):
            # After pairs that end here and before those that begin, so that it crosses fewest.
            earlier = (
                place
                for place, other in enumerate(tags, 1)
                if other.offset < tag.offset
                or (
                    other.offset == tag.offset and (other.is_hidden or other.kind is TagKind.CLOSES)
                )
            )
            tags.insert(max(earlier, default=0), tag)
        return replace(self, tags=tuple(tags))

    def _words_beside_placeholders(self) -> dict[int, set[tuple[str, str]]]:
        """For the number of each single tag, the nearest word on either side, with its side."""
        single = [t for t in self.visible_tags if t.kind is TagKind.STANDS and not t.width]
        if {tag.offset for tag in single} == {0, len(self.plain)} and not any(
            end.isspace() for end in (self.plain[:1], self.plain[-1:])
        ):
            return {}  # formatting around the whole text, which some tools write as single tags
        spans = [span for span in word_spans(self.plain) if self.plain[span[0]].isalnum()]
        words = [self.plain[start:end].casefold() for start, end in spans]
        beside = {}
        for tag in single:
            following = bisect_left(spans, (tag.offset, 0))
            sides = {"before": following - 1, "after": following}
            beside[tag.number] = {
                (side, words[index]) for side, index in sides.items() if 0 <= index < len(words)
            }
        return beside

    def _carried(self, plain: str, keep_breaks: bool) -> "TaggedText":
        if plain == self.plain:
            return self
        if not self.tags:
            return TaggedText(plain)
        followed: dict[int, int] = {}
        for character in {tag.character for tag in self.tags if tag.width}:
            followed |= follow_character(character, self.plain, plain)
        breaks, others = [], []
        for tag in self.tags:
            if tag.width and tag.offset in followed:
                breaks.append(tag)
            elif keep_breaks or not tag.width:
                others.append(tag._replace(character=""))
        offsets, certain = _moved(others, self.plain, plain)
        kept = {tag.offset: followed[tag.offset] for tag in breaks}
        offsets = _on_their_lines(others, offsets, kept, self.plain, plain)
        moved = [tag._replace(offset=at) for tag, at in zip(others, offsets, strict=True)]
        moved += [tag._replace(offset=kept[tag.offset]) for tag in breaks]
        tags = sorted(moved, key=lambda tag: (tag.offset, tag.width))
        return TaggedText(plain, tuple(tags), self.tags_in_doubt or not certain)


def _moved(tags: Sequence[Tag], old: str, new: str) -> tuple[list[int], bool]:
    cuts = [0, *(tag.offset for tag in tags), len(old)]
    pieces = [old[start:end] for start, end in pairwise(cuts)]
    pieces, certain = redistribute(pieces, [tag.kind for tag in tags], new)
    return list(accumulate(map(len, pieces[:-1]))), certain


def _on_their_lines(
    tags: Sequence[Tag], offsets: Sequence[int], breaks: Mapping[int, int], old: str, new: str
) -> list[int]:
    """Tags on a line with no words have none to follow, so they stay between their line breaks."""
    if not breaks:
        return list(offsets)
    before, after = [-1, *breaks, len(old)], [-1, *breaks.values(), len(new)]
    kept = []
    for tag, offset in zip(tags, offsets, strict=True):
        end = bisect_left(before, tag.offset)
        has_words = old[before[end - 1] + 1 : before[end]].strip()
        kept.append(offset if has_words else min(max(offset, after[end - 1] + 1), after[end]))
    return list(accumulate(kept, max))
