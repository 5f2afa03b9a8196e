"""Reads SRT and WebVTT. Words that a cue repeats from the one before are read only once.

Rolling captions repeat the last lines and add a new one. Growing captions add a word or two.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import PurePath
from typing import NamedTuple

from gramlight_core.formats.decoding import Decoded
from gramlight_core.formats.subtitles.cues import LONGEST_GAP, Cue, Echo, is_vtt, parse_cues, tagged
from gramlight_core.formats.table import NumberedAddresses, Table, TableColumn, Upload
from gramlight_core.job.cues import cut_like
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_Lines = Sequence[str]
_MOST_LINES = 8
_FLASH = 50  # milliseconds, too short to read: YouTube scrolls with such cues
_FEWEST_NOTED = 3  # rolling cues that earn a note, in a file that mostly does not roll
_LINE = re.compile(r"(?:\r\n|[\r\n])([^\r\n]+)")

_FEWEST_GROWN = 3


class _Line(NamedTuple):
    start: int  # in the file, from the end of the line above
    end: int
    markup: str


def read(upload: Upload) -> Table:
    decoded, cues, notes = read_cues(upload)
    column = TableColumn(PurePath(upload.name).name, [], is_target=True)
    table = Table(
        [column.fill(cue.text for cue in cues)],
        [cue.label for cue in cues],
        [cue.times for cue in cues],
        notes=notes,
        addresses=NumberedAddresses(cue.line for cue in cues),
    )
    return decoded.stamp(table)


def read_cues(upload: Upload) -> tuple[Decoded, list[Cue], list[Message]]:
    decoded, cues = parse_cues(upload)
    if upload.options.keeps_cues_as_stored or upload.is_literal or not cues:
        return decoded, cues, []
    notes = []
    if not upload.options.keeps_growing_captions and is_growing(cues):
        cues = full_grown(cues)
        template = "{file} has captions that grow word by word. Each is read once, in full."
        notes.append(Message(template, file=upload.name))
    texts = [_words_by_line(cue.text.plain) for cue in cues]
    times = [cue.times for cue in cues]
    repeats = _repeated_lines(texts, times)
    if _is_rolling(texts, times, repeats):
        template = "{file} has rolling captions. Each line is read once, in its first cue."
        notes.append(Message(template, file=upload.name))
        return decoded, _unrolled(decoded, cues, repeats), notes
    found = _count_rolled(texts, repeats) + _count_grown(texts)
    if found >= _FEWEST_NOTED and 10 * found >= len(cues):
        template = (
            "{file} may have rolling captions, whose words count more than once. "
            "Cues that repeat the one before and add to it: {count:,}."
        )
        notes.append(Message(template, file=upload.name, count=found))
    return decoded, cues, notes


def _unrolled(decoded: Decoded, cues: Sequence[Cue], repeats: Sequence[int]) -> list[Cue]:
    """Only the cues that add lines, each with those lines and the places that show them again."""
    vtt = is_vtt(decoded)
    kept: list[Cue] = []
    heights: list[int] = []
    owners: list[int] = []  # in `kept`, for each line of the cue before
    for cue, repeated in zip(cues, repeats, strict=True):
        lines = _lines_of(cue, decoded.text, vtt)
        owners = owners[len(owners) - repeated :]
        for owner, pairs in groupby(zip(owners, lines, strict=False), key=lambda pair: pair[0]):
            run = [line for _, line in pairs]
            echo = Echo(run[0].start, run[-1].end, len(run) if len(run) < heights[owner] else None)
            kept[owner] = replace(kept[owner], echoes=(*kept[owner].echoes, echo))
        if new := lines[repeated:]:
            owners += [len(kept)] * len(new)
            text = tagged("\n".join(line.markup for line in new), vtt)
            kept.append(replace(cue, start=new[0].start, end=new[-1].end, text=text))
            heights.append(len(new))
    return kept


def _lines_of(cue: Cue, text: str, vtt: bool) -> list[_Line]:
    """The cue's lines that have words."""
    return [
        _Line(found.start(), found.end(), found[1])
        for found in _LINE.finditer(text, cue.start, cue.end)
        if tagged(found[1], vtt).plain.strip()
    ]


def _repeated_lines(cues: Sequence[_Lines], times: Sequence[tuple[int, int]]) -> list[int]:
    """For each cue, how many of its first lines were on the screen already."""
    return [0] + [
        _overlap(before, after) if start - end <= LONGEST_GAP else 0
        for (before, after), ((_, end), (start, _)) in zip(
            pairwise(cues), pairwise(times), strict=True
        )
    ]


def _words_by_line(text: str) -> _Lines:
    return [" ".join(words) for line in text.split("\n") if (words := line.split())]


def _is_rolling(
    cues: Sequence[_Lines], times: Sequence[tuple[int, int]], repeats: Sequence[int]
) -> bool:
    """Whether many cues carry on from another, and do not just say it again as a chorus does."""
    filled = sum(map(bool, cues))
    flashes = sum(n > 0 and b - a <= _FLASH for n, (a, b) in zip(repeats, times, strict=True))
    if flashes and 4 * flashes >= filled:
        return True
    return _count_rolled(cues, repeats) > 0 and 2 * sum(map(bool, repeats)) >= filled


def _count_rolled(cues: Sequence[_Lines], repeats: Sequence[int]) -> int:
    """How many cues repeat lines and add some."""
    return sum(0 < count < len(lines) for lines, count in zip(cues, repeats, strict=True))


def _count_grown(cues: Sequence[_Lines]) -> int:
    """How many cues add words to the last line of the one before, as live captions do."""
    return sum(
        bool(before and after) and after[-1].startswith(f"{before[-1]} ")
        for before, after in pairwise(cues)
    )


def _overlap(before: _Lines, after: _Lines) -> int:
    most = min(len(before), len(after), _MOST_LINES)
    return next((n for n in range(most, 0, -1) if before[-n:] == after[:n]), 0)


def is_growing(cues: Sequence[Cue]) -> bool:
    """Whether at least half of the cues grow. Any subtitles may have "No" before "No way"."""
    grown = sum(_grows(before, after, " ") for before, after in pairwise(cues))
    return grown >= _FEWEST_GROWN and 2 * grown >= len(cues)


def full_grown(cues: Sequence[Cue]) -> list[Cue]:
    """The last cue of each caption, timed from the start of its first."""
    return [
        replace(cues[last], times=(cues[first].times[0], cues[last].times[1]))
        for first, last in captions(cues)
    ]


def corrected_beginnings(
    old: Sequence[Cue], new: Sequence[Cue]
) -> Iterator[tuple[Cue, TaggedText]]:
    """The cues of `new` that lead up to a corrected one, each with the text that it should have."""
    for first, last in captions(old):
        was, now = old[last].text.plain.strip(), new[last].text.plain.strip()
        for cue in new[first:last] if now != was else ():
            shown = cue.text.plain.strip()
            (beginning, _), _ = cut_like([shown, was[len(shown) + 1 :]], now)
            if beginning.strip() != shown:
                yield cue, cue.text.with_plain(beginning.strip())


def captions(cues: Sequence[Cue]) -> Iterator[tuple[int, int]]:
    """The indexes of each caption's first and last cue."""
    first = 0
    for n, cue in enumerate(cues):
        if n + 1 == len(cues) or not _grows(cue, cues[n + 1], " \n"):
            yield first, n
            first = n + 1


def _grows(before: Cue, after: Cue, separators: str) -> bool:
    shorter, longer = before.text.plain.strip(), after.text.plain.strip()
    follows = after.times[0] - before.times[1] <= LONGEST_GAP
    return follows and longer.startswith(tuple(shorter + each for each in separators))
