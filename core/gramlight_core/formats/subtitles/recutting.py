"""Splits, joins and retimes the cues of an SRT or WebVTT file, and proves the result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.formats.decoding import Splice, spliced
from gramlight_core.formats.lines import line_end, newline_of
from gramlight_core.formats.subtitles.cues import TIME, Cue, is_vtt, parse_cues
from gramlight_core.formats.subtitles.reading import read_cues
from gramlight_core.formats.subtitles.writing import markup_of
from gramlight_core.formats.table import Upload
from gramlight_core.messages import InputError
from gramlight_core.text.tags.tagged import TaggedText


class NewCue(NamedTuple):
    times: tuple[int, int]
    text: TaggedText | None = None  # None keeps the text, byte for byte


def with_cues_replaced(upload: Upload, rows: range, new: Sequence[NewCue]) -> Upload:
    """The file with `new` in the place of the cues in `rows`. They get the first one's settings."""
    file = _CueFile(upload)
    if read_cues(upload)[1] != file.cues:
        raise InputError(
            "Rolling captions show each line in several cues, so they cannot be cut or timed here."
        )
    splices = [
        *file.rewritten(rows.start, new),
        *map(file.removed, rows[1:]),
        *file.renumbered(rows.stop, len(new) - len(rows)),
    ]
    if not all(file.decoded.can_hold(each.text) for each in splices):
        raise InputError(file.decoded.cannot_hold)
    copy = replace(upload, content=spliced(upload.content, file.decoded, splices))
    meant = [_shown(each.times, each.text) for each in file.cues]
    meant[rows.start : rows.stop] = [
        _shown(each.times, each.text or file.cues[rows.start].text) for each in new
    ]
    if [_shown(each.times, each.text) for each in read_cues(copy)[1]] != meant:
        raise InputError("Nothing was changed, as the file would not be read as these cues.")
    return copy


def _shown(times: tuple[int, int], text: TaggedText) -> object:
    """What a player shows of a cue. Its tags' numbers are no part of that."""
    return times, text.plain, [(tag.offset, tag.label) for tag in text.tags]


class _CueFile:
    def __init__(self, upload: Upload) -> None:
        self.decoded, self.cues = parse_cues(upload)
        self._text, self._is_vtt = self.decoded.text, is_vtt(self.decoded)
        self._line_end, self._newline = line_end(self._text), newline_of(self._text)
        labels = [self._text[slice(*self._label(row))].strip() for row in range(len(self.cues))]
        self._numbers = [label if label.isdecimal() else "" for label in labels]
        # WebVTT's labels are names, which a style may refer to, unless they count the cues.
        counts = all(each and int(each) == n for n, each in enumerate(self._numbers, 1))
        if self._is_vtt and not counts:
            self._numbers = [""] * len(labels)

    def rewritten(self, row: int, new: Sequence[NewCue]) -> Iterator[Splice]:
        cue, start = self.cues[row], self._timing_start(row)
        timing = self._text[start : cue.start]
        blocks = []
        for place, (times, text) in enumerate(new):
            lines = [self._number(row, place) if place else "", _retimed(timing, cue, times)]
            lines += markup_of(text, self._is_vtt)[0].split("\n") if text else []
            kept = self._text[cue.start : cue.end] if text is None else ""
            blocks.append(self._newline.join(filter(None, lines)) + kept)
        yield Splice(start, cue.end, (2 * self._newline).join(blocks))

    def removed(self, row: int) -> Splice:
        """With the empty lines above it. A note between two cues stays."""
        start, above = self._label(row)[0], self.cues[row - 1].end
        return Splice(above + len(self._text[above:start].rstrip()), self.cues[row].end, "")

    def renumbered(self, first: int, change: int) -> Iterator[Splice]:
        for row in range(first, len(self.cues)) if change else ():
            if old := self._numbers[row]:
                start = self._text.index(old, self._label(row)[0])
                yield Splice(start, start + len(old), self._number(row, change))

    def _number(self, row: int, change: int) -> str:
        old = self._numbers[row]
        return old and str(max(int(old) + change, 0)).zfill(len(old) if old[0] == "0" else 0)

    def _timing_start(self, row: int) -> int:
        return self._text.rfind(self._line_end, 0, self.cues[row].start) + 1

    def _label(self, row: int) -> Span:
        """The line that numbers or names a cue. Without one, the empty span before its timing."""
        end = self._timing_start(row)
        start = self._text.rfind(self._line_end, 0, max(end - 1, 0)) + 1
        line = self._text[start:end].strip()
        is_free = row == 0 or start >= self.cues[row - 1].end
        is_label = line == self.cues[row].label or (line.isdecimal() and not self._is_vtt)
        return (start, end) if is_free and is_label else (end, end)


def _retimed(timing: str, cue: Cue, times: tuple[int, int]) -> str:
    """A line of timing with other times, written as the old ones were."""
    pairs = zip(cue.times, times, strict=True)

    def written(found: re.Match[str]) -> str:
        old, new = next(pairs)
        if old == new:
            return found[0]
        minutes, rest = divmod(new, 60_000)
        hours = f"{minutes // 60:02}:" if found[1] or minutes >= 60 else ""
        point = "," if "," in timing.partition("-->")[0] else "."
        return f"{hours}{minutes % 60:02}:{rest // 1_000:02}{point}{rest % 1_000:03}"

    return re.sub(TIME, written, timing, count=2)
