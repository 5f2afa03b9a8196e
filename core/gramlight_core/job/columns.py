"""What a job is made of. None of it changes after the import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gramlight_core.arrays import Ints
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.work import by_column
from gramlight_core.text.languages.direction import language_is_right_to_left, reads_right_to_left
from gramlight_core.text.tags.tagged import Tag, TaggedText

_SAMPLE = 100
_SAMPLE_RUNS = 32
_SAMPLE_RUN_LENGTH = 128


class Role(StrEnum):
    SOURCE = auto()
    REFERENCE = auto()
    SYSTEM = "candidate"  # a column of outputs
    SCORE = auto()  # from outside, such as COMET's
    DOCUMENT = auto()
    # These guide an import, and no job has a column of them.
    ID = auto()
    NOTE = auto()
    LIMIT = auto()  # on a translation's length
    IGNORE = auto()  # except for an empty column that holds the place of a removed system


TEXT_ROLES = (Role.SOURCE, Role.REFERENCE, Role.SYSTEM)


class Side(StrEnum):
    """Which text of a segment a span lies in."""

    OUTPUT = auto()
    SOURCE = auto()
    MISSING = auto()  # ESA's place for an omission


class CueTiming(NamedTuple):
    """One subtitle cue of a text. The order of these fields is part of the job's file format."""

    start: int  # milliseconds
    end: int
    length: int  # of its words, in characters


@dataclass(frozen=True)
class ScoreColumn:
    """What a column of imported scores measures."""

    score: str  # its name, such as COMET, which the columns of all systems share
    system: int | None = None  # None for a score of the segment, whichever output is shown
    lower_is_better: bool = False


SCORE_COLUMN = by_column("score column", ScoreColumn)  # where the user corrected the import's guess


@dataclass(frozen=True)
class Column:
    name: str
    role: Role
    texts: Sequence[str]
    language: str = ""
    tags: Sequence[tuple[Tag, ...]] = ()  # by segment; empty where no text has any
    score: ScoreColumn | None = None  # for a column of scores, as the import guessed
    cues: Sequence[tuple[CueTiming, ...]] = ()  # by segment; empty unless it is from subtitles

    @cached_property
    def has_text(self) -> bool:
        return any(self.texts)

    @cached_property
    def may_have_blanks(self) -> bool:
        """A large column is not read to find out."""
        return is_sampled(len(self.texts)) or not all(map(str.strip, self.texts))

    @cached_property
    def hashes(self) -> Ints:
        """A hash of each text, for finding repeats. All blank texts hash like the empty one."""
        return np.fromiter(
            (hash(text if text.strip() else "") for text in self.texts), np.int64, len(self.texts)
        )

    @cached_property
    def is_right_to_left(self) -> bool | None:
        """None where neither a language nor a text tells."""
        sample = " ".join(text[:40] for text in self.texts[:_SAMPLE])
        if language_is_right_to_left(self.language) or reads_right_to_left(sample):
            return True
        return False if self.language or sample.strip() else None

    def tagged(self, segment: int) -> TaggedText:
        return TaggedText(self.texts[segment], self.tags[segment] if self.tags else ())


@dataclass(frozen=True)
class SegmentIndex:
    """What tells the segments apart, so that further files can join them."""

    count: int
    ids: Sequence[str] | None = None
    times: Sequence[Sequence[int]] | None = None  # start and end, in milliseconds
    lasting_ids: Sequence[str] = ()  # the same in a new version of the file

    def label(self, segment: int) -> str:
        return self.ids[segment] if self.ids else str(segment + 1)


@dataclass(frozen=True)
class Attachment:
    """An imported file, kept so that edits can be written into a copy of it."""

    name: str
    content: bytes = field(repr=False)
    format: str
    options: Mapping[str, Any]  # how it was read
    segments: Sequence[int]  # where each of its rows went, or NOWHERE
    target_role: Role  # what its translation became
    target_column: int | None = None
    addresses: Sequence[str] = ()  # of each of its rows in the file
    contexts: Sequence[SegmentContext | None] = ()  # by segment; empty where the file gives none
    columns: tuple[int, ...] = ()  # the job's column that each of its own became, or NOWHERE

    @cached_property
    def sampled_contexts(self) -> list[SegmentContext]:
        """One for each origin, block and state, with and without each thing that a filter finds.

        A large file is only sampled.
        """
        found = filter(None, (self.contexts[n] for n in sample_of(len(self.contexts))))
        kinds = {
            (
                *(each.match and each.match.origin, each.block, each.state, each.is_locked),
                *map(bool, (each.revisions, each.notes, each.plural, each.length_limit)),
            ): each
            for each in found
        }
        return list(kinds.values())


def is_sampled(count: int) -> bool:
    return count > _SAMPLE_RUNS * _SAMPLE_RUN_LENGTH


def sample_of(count: int) -> Sequence[int]:
    """All segments of a small job, or evenly spaced runs of a large one: runs read quickly."""
    if not is_sampled(count):
        return range(count)
    starts = (count * run // _SAMPLE_RUNS for run in range(_SAMPLE_RUNS))
    return [n for start in starts for n in range(start, start + _SAMPLE_RUN_LENGTH)]


def as_number(text: str) -> float | None:
    """A score as people write it, with a decimal point or comma."""
    try:
        number = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if abs(number) < float("inf") else None
