"""A job: texts that never change, and the work done beside them.

A system is a column of machine or human translations, and its text of a segment is an output.
A segment's translation is what the review hands back: the picked output, with any edit.
"""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import replace
from enum import StrEnum, auto

import numpy as np

from gramlight_core.arrays import Flags
from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex, Side, sample_of
from gramlight_core.job.context import Revision, SegmentContext
from gramlight_core.job.damage import repaired
from gramlight_core.job.work import Changes, Output, Scope, Work, by_column, by_output, by_segment
from gramlight_core.text.labels import distinct_parts
from gramlight_core.text.tags.tagged import Tag, TaggedText


def _column_of(output: Output, _: TaggedText) -> tuple[int]:
    return (output.column,)


EDIT = by_output("edit", TaggedText, _column_of)  # stands in for the imported text
PICK = by_segment("pick", int)  # the system that the translation comes from
CONFIRMED = by_segment("confirmed", bool)
FLAGGED = by_segment("flagged", bool)
COMMENT = by_segment("comment", str)
UNLOCKED = by_segment("unlocked", bool)  # though its file locks it
REJECTED = by_segment("rejected", bool)  # sent back to the translator
SKIPPED = by_segment("skipped", bool)  # a 100% match that is no part of the review
CLEANING = by_column("cleaning", tuple[str, ...])  # the signs of damage that are repaired


class Status(StrEnum):
    UNTOUCHED = auto()
    EDITED = auto()
    CONFIRMED = auto()


_NO_CONTEXT = SegmentContext()


class Job:
    """Columns and segments are known by their index. Texts are plain, except from `tagged`."""

    def __init__(
        self,
        title: str,
        columns: Sequence[Column],
        segment_index: SegmentIndex | None = None,
        attachments: Sequence[Attachment] = (),
    ) -> None:
        self.title = title
        self.segment_index = segment_index or SegmentIndex(len(columns[0].texts))
        self.columns: list[Column] = []
        self.attachments: list[Attachment] = []
        self.work = Work()
        self._edits, self._cleaning = self.work[EDIT], self.work[CLEANING]
        self.extend(columns, attachments)

    @classmethod
    def blank(cls) -> "Job":
        return cls("", [Column("", Role.REFERENCE, [""]), Column("", Role.SYSTEM, [""])])

    def extend(self, columns: Sequence[Column], attachments: Sequence[Attachment]) -> None:
        self.columns += columns
        self.attachments += attachments
        self.references = self.with_role(Role.REFERENCE)
        self.systems = self.with_role(Role.SYSTEM)
        self.source = next(iter(self.with_role(Role.SOURCE)), None)
        self.document = next(iter(self.with_role(Role.DOCUMENT)), None)

    def apply(self, changes: Changes) -> Changes:
        """Returns the changes that undo these. Raises ValueError for a place that the job lacks."""
        segments, columns = range(len(self)), range(len(self.columns))
        for kind in changes:
            places = changes[kind]
            if kind.scope is Scope.OUTPUT:
                fits = all(n in segments and column in columns for n, column in places)
            else:
                allowed = {Scope.SEGMENT: segments, Scope.COLUMN: columns, Scope.JOB: [None]}
                fits = all(place in allowed[kind.scope] for place in places)
            if not fits:
                raise ValueError(f"the job has no such place for {kind.name}")
        if not set(changes[PICK].values()) <= {None, *self.systems}:
            raise ValueError("only a system can be picked")
        return self.work.apply(changes)

    def __len__(self) -> int:
        return self.segment_index.count

    def with_role(self, role: Role) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role is role]

    def short_name(self, column: int) -> str:
        """A system's name less what all their names share."""
        if column not in self.systems:
            return self.columns[column].name
        names = distinct_parts([self.columns[n].name for n in self.systems])
        return names[self.systems.index(column)]

    @property
    def is_scratch(self) -> bool:
        """Two editors to type in, with no file behind them."""
        return len(self) == 1 and not any(column.texts[0] for column in self.columns)

    def sample(self) -> Sequence[int]:
        return sample_of(len(self))

    def text_in_file(self, output: Output, side: Side = Side.OUTPUT) -> str:
        """The text exactly as the file had it, which is what marks refer to."""
        column = {Side.OUTPUT: output.column, Side.SOURCE: self.source}.get(side)
        return "" if column is None else self.columns[column].texts[output.segment]

    def unedited_text(self, output: Output) -> str:
        """The imported text, less any damage that the user chose to clean."""
        segment, column = output
        text = self.columns[column].texts[segment]
        return repaired(text, self._cleaning[column]) if column in self._cleaning else text

    def text(self, output: Output) -> str:
        """The current text, with any cleaning and edit."""
        edit = self._edits.get(output) if self._edits else None
        return self.unedited_text(output) if edit is None else edit.plain

    def tagged(self, output: Output) -> TaggedText:
        """The current text, with its tags."""
        return self._edits.get(output) or self.unedited_tagged(output)

    def texts(self, column: int, segments: range | None = None) -> list[str]:
        """The current texts, with any cleaning and edits."""
        segments = range(len(self)) if segments is None else segments
        if column in self._cleaning or self.edited(column):
            return [self.text(Output(segment, column)) for segment in segments]
        return list(self.columns[column].texts[segments.start : segments.stop])

    def context(self, segment: int) -> SegmentContext:
        """From the first imported file that says anything about the segment.

        The tracked changes are those of all its translations, whichever file each is in.
        """
        given = (each.contexts[segment] for each in self.attachments if each.contexts)
        found = list(filter(None, given))
        if not any(each.revisions for each in found):
            return found[0] if found else _NO_CONTEXT
        outputs = (Output(segment, column) for column in (*self.systems, *self.references))
        of_texts = dict.fromkeys(map(self.revisions, outputs))
        return replace(found[0], revisions=tuple(each for text in of_texts for each in text))

    def revisions(self, output: Output) -> tuple[Revision, ...]:
        """The changes that are tracked in the file which this text came from."""
        for file in self.attachments:
            if file.contexts and output.column in file.columns:
                context, own = file.contexts[output.segment], file.columns.index(output.column)
                revisions = context.revisions if context else ()
                return tuple(each for each in revisions if each.column in (None, own))
        return ()

    def is_locked(self, segment: int) -> bool:
        """A skipped segment is locked as well."""
        if segment in self.work[SKIPPED]:
            return True
        return segment not in self.work[UNLOCKED] and self.context(segment).is_locked

    def is_rejected(self, segment: int) -> bool:
        return segment in self.work[REJECTED] and segment not in self.work[CONFIRMED]

    def source_tags(self, output: Output) -> tuple[Tag, ...] | None:
        """The tags that a column's text should have. None where they are not the source's."""
        if self.source is None or not self._has_tags_of_source(output.column):
            return None
        return self.columns[self.source].tagged(output.segment).visible_tags

    def known_tags(self, output: Output) -> tuple[Tag, ...]:
        """The tags that an edit may use."""
        in_file = self.columns[output.column].tagged(output.segment).visible_tags
        return *(self.source_tags(output) or ()), *in_file

    def same_source(self, segment: int) -> list[int]:
        """The segments that were imported with this one's source, itself among them."""
        found: list[int] = np.flatnonzero(self.with_same_source([segment])).tolist()
        return found

    def with_same_source(self, segments: Collection[int]) -> Flags:
        """These segments and their repeats. An empty source is no repeat of another."""
        found = np.zeros(len(self), bool)
        found[list(segments)] = True
        if self.source is not None:
            hashes = self.columns[self.source].hashes
            wanted = set(hashes[found].tolist()) - {hash("")}
            found |= hashes == wanted.pop() if len(wanted) == 1 else np.isin(hashes, [*wanted])
        return found

    def imported_alike(self, first: Output, second: Output) -> bool:
        """Compares hashes, as reading texts from all over a large job is slow."""
        one, other = (self.columns[n].hashes[segment] for segment, n in (first, second))
        return bool(one == other)

    def index_repeats(self) -> None:
        """Hashes the texts ahead of time, so that the first look for repeats is quick."""
        self.same_source(0)
        for system in self.systems:
            self.imported_alike(Output(0, system), Output(0, system))

    def cleaning(self, column: int) -> tuple[str, ...]:
        return self._cleaning.get(column, ())

    def is_edited(self, output: Output) -> bool:
        return output in self._edits

    def edited(self, column: int) -> Set[Output]:
        return self.work.find(EDIT, column)

    def pick(self, segment: int) -> int | None:
        return self.work[PICK].get(segment)

    def base(self, segment: int) -> int:
        """The system that the translation comes from: the first, until another is picked."""
        return self.work[PICK].get(segment, self.systems[0])

    def base_output(self, segment: int) -> Output:
        return Output(segment, self.base(segment))

    def translation(self, segment: int) -> str:
        return self.text(self.base_output(segment))

    def status(self, segment: int) -> Status:
        if segment in self.work[CONFIRMED]:
            return Status.CONFIRMED
        return Status.EDITED if self.is_edited(self.base_output(segment)) else Status.UNTOUCHED

    def comment(self, segment: int) -> str:
        return self.work[COMMENT].get(segment, "")

    def source_text(self, segment: int) -> str:
        return "" if self.source is None else self.text(Output(segment, self.source))

    def tagged_source(self, segment: int) -> TaggedText:
        return TaggedText("") if self.source is None else self.tagged(Output(segment, self.source))

    def document_name(self, segment: int) -> str:
        return "" if self.document is None else self.unedited_text(Output(segment, self.document))

    def post_edit(self, segment: int) -> str:
        """The translation once a person has edited or confirmed it; until then, blank."""
        return "" if self.status(segment) is Status.UNTOUCHED else self.translation(segment)

    def given_references(self, segment: int) -> tuple[str, ...]:
        """The texts of the reference columns, never the post-edit."""
        return tuple(self.text(Output(segment, column)) for column in self.references)

    def reference_texts(self, segment: int) -> tuple[str, ...]:
        """In a job without references, the post-edit serves as one."""
        return self.given_references(segment) or (self.post_edit(segment),)

    def all_references(self) -> list[tuple[str, ...]]:
        """The `given_references` of each segment."""
        return list(zip(*map(self.texts, self.references), strict=True))

    def edit_changes(self, output: Output, text: str | TaggedText) -> Changes:
        """The changes that make a column read `text`. Editing an output also picks it."""
        segment, column = output
        original = self.unedited_tagged(output)
        if isinstance(text, str):
            if text == self.text(output):
                return Changes()
            is_undone = text == original.plain
            text = original if is_undone else self._retagged(output, text)
        elif text.visible == original.visible:
            text = original
        else:
            text = text.with_hidden_tags_of(self.tagged(output))
        if text == self.tagged(output):
            return Changes()
        edit = None if text == original else text
        changes = EDIT.at(output, edit)
        if column in self.systems and (edit is not None or column == self.base(segment)):
            changes |= self.pick_changes(output) | CONFIRMED.at(segment, False)
        return changes

    def pick_changes(self, output: Output) -> Changes:
        """The changes that pick an output. Picking another system takes a confirmation away."""
        segment, column = output
        changes = PICK.at(segment, column) if len(self.systems) > 1 else Changes()
        return changes if column == self.base(segment) else changes | CONFIRMED.at(segment, False)

    def cleaning_changes(self, signs: Mapping[int, Sequence[str]]) -> Changes:
        """The changes that repair these signs of damage, by column.

        Edits are cleaned with their column, or the damage would count as the reviewer's.
        """
        edits = {}
        for column, column_signs in signs.items():
            if added := [sign for sign in column_signs if sign not in self.cleaning(column)]:
                for output in self.edited(column):
                    edit = self._edits[output]
                    edits[output] = edit.with_plain(repaired(edit.plain, added))
        columns = {column: tuple(column_signs) for column, column_signs in signs.items()}
        return CLEANING.at_each(columns) | EDIT.at_each(edits)

    def unedited_tagged(self, output: Output) -> TaggedText:
        in_file = self.columns[output.column].tagged(output.segment)
        return in_file.with_plain(self.unedited_text(output))

    def _retagged(self, output: Output, plain: str) -> TaggedText:
        """An empty output has no tags to keep, so it borrows those of its source."""
        now = self.tagged(output)
        if now.plain or now.tags or self.source is None:
            return now.with_plain(plain)
        if self._has_tags_of_source(output.column):
            return self.columns[self.source].tagged(output.segment).lend_tags(plain)
        return TaggedText(plain)

    def _has_tags_of_source(self, column: int) -> bool:
        """It is from the source's file, or from no file: then a model was given those tags."""
        if files := [each for each in self.attachments if column in each.columns]:
            return any(self.source in each.columns for each in files)
        return bool(self.columns[column].tags and self.attachments)
