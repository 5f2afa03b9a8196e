"""A job's scores by the built-in metrics, and which segments still have to be counted."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK, Job
from gramlight_core.job.work import Changes
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.ter import Ter
from gramlight_core.scoring.corpus import Row, SystemCounts, chunked, count_rows
from gramlight_core.scoring.count_blocks import CountBlocks
from gramlight_core.scoring.source import EDITED, PENDING, Counts, scored_text
from gramlight_core.text.tokenizing.tokens import is_blank
from gramlight_core.version import __version__

_HTER_COLUMN = -3
_LONGEST_CHUNK = 1_000  # segments


class Hter(Ter):
    """The TER of the picked output against its post-edit."""

    key = "hter"
    name = Message("HTER")
    is_by_system = False


class Chunk(NamedTuple):
    rows: Sequence[Row[int]]
    hter_rows: Sequence[Row[int]]
    metrics: Sequence[Metric]
    settings: Settings


def count_chunk(chunk: Chunk) -> dict[int, SystemCounts]:
    rows, hter_rows, metrics, settings = chunk
    counted = count_rows(rows, metrics, settings.nfc) if metrics else {}
    return counted | count_rows(hter_rows, [Hter(settings)], settings.nfc)


def fingerprint_of(job: Job, settings: Settings, keys: Iterable[str]) -> str:
    """Stored counts are valid only while the fingerprint stays the same."""
    cleaning = sorted(job.work[CLEANING].items())
    return json.dumps([__version__, repr(settings), list(keys), job.references, cleaning])


class LexicalScores:
    """In a job without references, outputs are scored against the post-edits."""

    def __init__(self, job: Job, settings: Settings, metrics: Sequence[Metric]) -> None:
        self._job, self._settings, self._metrics = job, settings, metrics
        hter = Hter(settings)
        self.scales: dict[str, Metric] = {each.key: each for each in (*metrics, hter)}
        self.fingerprint = fingerprint_of(job, settings, (each.key for each in metrics))
        edges = list(accumulate((each.width for each in metrics), initial=0))
        self._columns = dict(zip(self.scales, starmap(slice, pairwise(edges)), strict=False))
        self._width = edges[-1]
        self._blocks = {
            EDITED: CountBlocks(len(job), self._width, 0),
            _HTER_COLUMN: CountBlocks(len(job), hter.width, 0),
        }
        self._pending, self._being_counted, self._stale = np.zeros((3, len(job)), bool)
        self.add_new_systems()

    def add_new_systems(self) -> None:
        """Keeps the counts so far when the job gains columns. No chunk may be in progress."""
        job, self._being_counted[:] = self._job, False
        if new := [system for system in job.systems if system not in self._blocks]:
            state = PENDING if job.references and self._metrics else 0
            self._blocks |= {system: CountBlocks(len(job), self._width, state) for system in new}
            self._pending |= state == PENDING
            for segment in {*job.work[CONFIRMED], *(output.segment for output in job.work[EDIT])}:
                self._invalidate(segment, new)

    def counts(self, key: str, column: int, segments: range) -> Counts:
        if key == Hter.key:
            return self._blocks[_HTER_COLUMN].read(segments, slice(None))
        return self._blocks[column].read(segments, self._columns[key])

    def signature(self, key: str, references: int | str, corpus: bool) -> str:
        return self.scales[key].signature(references, corpus)

    def pending(self) -> int:
        """How many segments have anything left to count."""
        return int(np.count_nonzero(self._pending))

    def follow(self, changes: Changes) -> None:
        job = self._job
        corrected = {each.segment for each in changes[EDIT] if each.column in job.references}
        edited = (output.segment for output in changes[EDIT])
        for segment in {*edited, *changes[PICK], *changes[CONFIRMED]}:
            has_new_reference = segment in corrected or not job.references
            self._invalidate(segment, job.systems if has_new_reference else ())

    def next_chunk(self) -> Chunk | None:
        """For `count_chunk`, whose result goes to `take`. Several may be in progress at once."""
        free = self._pending & ~self._being_counted
        first = int(free.argmax())
        segments = (first + np.flatnonzero(free[first:])[:_LONGEST_CHUNK]).tolist()
        rows = next(chunked(map(self._row, segments)), None)
        if rows is None:
            return None
        job, numbers = self._job, [row.number for row in rows]
        self._being_counted[numbers], self._stale[numbers] = True, False
        hter_rows = [
            Row(n, [job.post_edit(n)], {_HTER_COLUMN: job.unedited_text(job.base_output(n))})
            for n in numbers
            if self._blocks[_HTER_COLUMN].states[n] == PENDING
        ]
        return Chunk(rows, hter_rows, self._metrics, self._settings)

    def chunks(self) -> Iterator[Chunk]:
        """All pending chunks, for counting without a worker."""
        self._being_counted[:] = False
        return iter(self.next_chunk, None)

    def give_up(self, chunk: Chunk) -> None:
        self._being_counted[[row.number for row in chunk.rows]] = False

    def take(self, chunk: Chunk, results: Mapping[int, SystemCounts]) -> None:
        """Segments that were edited in the meantime stay pending."""
        self.give_up(chunk)
        for column, counted in results.items():
            fresh = ~self._stale[counted.numbers]
            numbers, references = (np.array(each)[fresh].tolist() for each in counted[:2])
            self._blocks[column].update(SystemCounts(numbers, references, counted.counts[fresh]))
        self._pending[[row.number for row in chunk.rows if not self._stale[row.number]]] = False

    def blocks(self, only_changed: bool = False) -> Iterator[tuple[int, int, bytes]]:
        """(column, block number, block) for saving. See `CountBlocks.blocks`."""
        for column, counts in self._blocks.items():
            yield from ((column, *each) for each in counts.blocks(only_changed))

    def load(self, blocks: Iterable[tuple[int, int, bytes]]) -> None:
        for column, number, block in blocks:
            self._blocks[column].load(number, block)
        self._pending[:] = np.any(
            [each.states == PENDING for each in self._blocks.values()], axis=0
        )

    def _invalidate(self, segment: int, systems: Iterable[int]) -> None:
        job = self._job
        has_post_edit = not is_blank(job.post_edit(segment))
        can_count = bool(self._metrics) and (bool(job.references) or has_post_edit)
        states = dict.fromkeys(systems, can_count)
        states[EDITED] = can_count and job.is_edited(job.base_output(segment))
        states[_HTER_COLUMN] = has_post_edit
        for column, is_pending in states.items():
            self._blocks[column].set_state(segment, PENDING if is_pending else 0)
        self._pending[segment] = any(b.states[segment] == PENDING for b in self._blocks.values())
        self._stale[segment] = True

    def _row(self, segment: int) -> Row[int]:
        job = self._job
        candidates = {
            column: scored_text(job, segment, column)
            for column in (*job.systems, EDITED)
            if self._blocks[column].states[segment] == PENDING
        }
        return Row(segment, job.reference_texts(segment), candidates)
