"""Rows that are a translation's own cues, each beside the source that is spoken during it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gramlight_core.formats.table import Table

_LONG_OVERLAP = 1_000  # milliseconds: time enough for a few words

_Times = Sequence[Sequence[int]]


def rows_during(cues: _Times, rows: _Times) -> list[list[int]]:
    """For each cue of the source, the rows that show it. There is always one, if only the nearest.

    A slight overlap does not count, as translators move a cue's ends by a few frames.
    """
    waiting: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for row in reversed(range(len(rows))):
        waiting[tuple(rows[row])].append(row)
    # Two speakers may have the same times, so cues with equal times are paired off first.
    found = [[same.pop()] if (same := waiting[tuple(cue)]) else [] for cue in cues]
    is_unpaired = np.ones(len(rows), bool)
    is_unpaired[[row for each in found for row in each]] = False
    starts, ends = np.array(rows).T
    for n, (start, end) in enumerate(cues):
        if not found[n]:
            overlaps = np.minimum(ends, end) - np.maximum(starts, start)
            enough = np.minimum(np.minimum(ends - starts, end - start) / 2, _LONG_OVERLAP)
            during = np.flatnonzero(is_unpaired & (overlaps > 0) & (overlaps >= enough))
            found[n] = during.tolist() or [int(overlaps.argmax())]
    return found


def repeated_for_rows(source: Table, rows: _Times) -> tuple[Table, list[int]]:
    """The source with each cue once for every row that shows it, and those rows."""
    times, old = source.times or [], source.columns[0]
    shown = [(cue, row) for cue, found in enumerate(rows_during(times, rows)) for row in found]
    column = replace(old, texts=[]).fill(old.tagged(cue) for cue, _ in shown)
    table = replace(source, columns=[column], times=[times[cue] for cue, _ in shown])
    return table, [row for _, row in shown]
