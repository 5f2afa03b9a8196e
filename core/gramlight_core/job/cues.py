"""A subtitle segment as a viewer meets it: in the cues that its own file has."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, count, takewhile
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Column, CueTiming
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output, by_segment
from gramlight_core.messages import InputError
from gramlight_core.text.fingerprints import fingerprint
from gramlight_core.text.languages.scripts import display_width
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tags.placing import TagKind, redistribute
from gramlight_core.text.tags.tagged import TaggedText

CUE_JOINER = " "  # between the cues that are one segment
SPEECH = "speech"  # the value of `Join.SPEECH`, which this layer cannot import
RECUT = by_segment("recut", bool)  # the reviewer has split, joined or retimed the cue
CUT_FROM = by_segment("cut_from", tuple[str, ...])  # see `delivered_cues`

_PASSAGE_REACH = 20  # rows each way, as every row of a passage reads all of it
_TYPED_TIME = lazy_pattern(r"([-+]?)((?:[0-9]{1,4}:){0,2})([0-9]{0,5})(?:[.,]([0-9]{1,3}))?")
# What belongs to the word before it: marks that touch that word, and those that French sets apart.
_CLOSING_MARKS = lazy_pattern(r"[\p{P}\p{S}]+(?=\s)|[^\P{P}\p{Ps}\p{Pi}]+|\s+[!?;:»]+(?=\s)")


class Cue(NamedTuple):
    start: int  # milliseconds
    end: int
    text: str
    offset: int = 0  # of `text` in the segment's text

    @property
    def span(self) -> Span:
        return self.offset, self.offset + len(self.text)

    @property
    def lines(self) -> list[str]:
        """Without empty lines or the spaces at a line's ends, which a viewer does not see."""
        return [line.strip() for line in self.text.split("\n") if line.strip()]

    @property
    def longest_line(self) -> str:
        return max(self.lines, key=display_width, default="")

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / 1_000

    @property
    def is_never_shown(self) -> bool:
        return self.end <= self.start and bool(self.lines)


class Passage(NamedTuple):
    """The rows that share cues of the source, as one pair of texts, seen from one of them."""

    source: str
    output: str
    source_offset: int  # of the row's own texts
    output_offset: int
    first_shown: range  # the part of `source` that this row shows and no earlier one does


def time_code(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{rest / 1_000:06.3f}"


def typed_time(text: str, old: int) -> int:
    """A time such as 1:02.5, in milliseconds. One with a sign is counted from `old`."""
    found = _TYPED_TIME.fullmatch(text.strip())
    if not (found and (found[3] or found[4])):
        raise InputError("“{text}” is not a time such as 0:01:02.500.", text=text[:40])
    sign, larger, seconds, fraction = found.groups("")
    parts = reversed(f"{larger}{seconds or 0}".split(":"))
    time = 1_000 * sum(int(part) * 60**n for n, part in enumerate(parts))
    time += int(fraction.ljust(3, "0"))
    return {"+": old + time, "-": max(old - time, 0)}.get(sign, time)


def has_cues(job: Job) -> bool:
    return bool(job.segment_index.times) or any(column.cues for column in job.columns)


def can_be_recut(job: Job) -> bool:
    """Only if the rows are the cues of the one translation, and no other text has to fit them."""
    files, columns = job.attachments, job.columns
    if not (has_cues(job) and len(files) == len(columns) == 1 + (job.source is not None)):
        return False
    is_by_time = all(
        column.cues and file.options.get("join") != "position" and not file.options.get("row_fixes")
        for file, column in zip(files, columns, strict=True)
    )
    translation = job.systems[0]
    is_one_each = list(files[translation].segments) == list(range(len(job)))
    return is_by_time and is_one_each and all(columns[translation].cues)


def times_of(job: Job, segment: int) -> tuple[int, int]:
    start, end, _ = job.columns[job.systems[0]].cues[segment][0]
    return start, end


def delivered_cues(job: Job, segment: int) -> tuple[str, ...]:
    """Fingerprints of the cues that the row was made of, as the translator delivered them."""
    (start, end), text = times_of(job, segment), job.columns[job.systems[0]].tagged(segment)
    tags = (f"{tag.offset} {tag.label}" for tag in text.tags)
    own = fingerprint("\n".join((f"{start} {end}", text.plain, *tags)))
    return job.work[CUT_FROM].get(segment) or (own,)


def cue_offsets(column: Column, segment: int) -> dict[CueTiming, int]:
    """Where each of its cues begins in the segment's imported text."""
    cues = column.cues[segment] if column.cues else ()
    offsets = accumulate((cue.length + len(CUE_JOINER) for cue in cues), initial=0)
    return dict(zip(cues, offsets, strict=False))


def shares_source(job: Job, segment: int) -> bool:
    """Whether a neighbour translates a part of the row's source, so the row is no pair of texts."""
    return bool(_continued(job, segment) or _continued(job, segment + 1))


def own_source(job: Job, segment: int) -> str:
    """The source less what the row before shows too, so that no word is counted twice."""
    text = job.source_text(segment)
    if job.source is None or not (shown := _continued(job, segment)):
        return text
    timings, cues = job.columns[job.source].cues[segment], _source_cues(job, segment)
    pairs = zip(timings, cues, strict=True)
    return CUE_JOINER.join(cue.text for timing, cue in pairs if timing not in shown)


def passage_rows(job: Job, segment: int) -> range:
    """The rows around this one that are linked by the cues of the source that they share."""
    first, last = segment, segment
    while _continued(job, first) and segment - first < _PASSAGE_REACH:
        first -= 1
    while _continued(job, last + 1) and last - segment < _PASSAGE_REACH:
        last += 1
    return range(first, last + 1)


def passage_of(job: Job, output: Output, as_imported: bool) -> Passage | None:
    """None for a row that has its source to itself."""
    if len(rows := passage_rows(job, output.segment)) == 1:
        return None
    text_of = job.text_in_file if as_imported else job.text
    outputs = [text_of(Output(row, output.column)) for row in rows]
    sources = [job.source_text(rows.start), *(own_source(job, row) for row in rows[1:])]
    place = rows.index(output.segment)
    end = len(CUE_JOINER.join(filter(None, sources[: place + 1])))
    return Passage(
        CUE_JOINER.join(filter(None, sources)),
        CUE_JOINER.join(outputs),
        end - len(job.source_text(output.segment)),
        sum(len(each) + len(CUE_JOINER) for each in outputs[:place]),
        range(end - len(sources[place]), end),
    )


def unit_rows(job: Job, segment: int) -> list[int]:
    """Rows that share a source make one unit of a memory. Empty for all but the first of them."""
    if _continued(job, segment):
        return []
    return [segment, *takewhile(partial(_continued, job), count(segment + 1))]


def unit_texts(job: Job, rows: Sequence[int]) -> tuple[TaggedText, TaggedText]:
    """Source and translation. Tags are numbered by row, so those of several rows are left out."""
    if len(rows) == 1:
        return job.tagged_source(rows[0]), job.tagged(job.base_output(rows[0]))
    sources = filter(None, (own_source(job, row) for row in rows))
    translations = map(job.translation, rows)
    return TaggedText(CUE_JOINER.join(sources)), TaggedText(CUE_JOINER.join(translations))


def _continued(job: Job, segment: int) -> set[CueTiming]:
    """The cues of the row's source that the row before shows too."""
    if job.source is None or not 0 < segment < len(job):
        return set()
    cues, times = job.columns[job.source].cues, job.segment_index.times
    if not (cues and times) or times[segment - 1] == times[segment]:
        return set()  # two speakers at once have a cue each, though both may look the same
    return {cue for cue in cues[segment] if cue.length and cue in cues[segment - 1]}


def _source_cues(job: Job, segment: int) -> tuple[Cue, ...]:
    assert job.source is not None
    return cues_of(job, Output(segment, job.source), job.source_text(segment))


def cues_of(job: Job, output: Output, text: str) -> tuple[Cue, ...]:
    """`text`, cut into the column's cues just as it would be handed back.

    A text with no cue in its own file takes the segment's times. Other jobs have no cues.
    """
    segment, column = output
    imported = job.columns[column]
    timings = imported.cues[segment] if imported.cues else ()
    if not timings:
        times = job.segment_index.times
        return (Cue(times[segment][0], times[segment][1], text),) if times else ()
    if len(timings) == 1:
        return (Cue(timings[0].start, timings[0].end, text),)
    cues, offset = [], 0
    for start, end, length in timings:
        cues.append(Cue(start, end, imported.texts[segment][offset : offset + length], offset))
        offset += length + len(CUE_JOINER)
    if text == imported.texts[segment]:
        return tuple(cues)
    pieces, _ = cut_like([cue.text for cue in cues], text)
    return tuple(
        cue._replace(text=piece.strip(), offset=end - len(piece.lstrip()))
        for cue, piece, end in zip(cues, pieces, accumulate(map(len, pieces)), strict=True)
    )


def cut_like(old: Sequence[str], text: str) -> tuple[list[str], bool]:
    """Cuts an edit of joined cues where `old` was cut, and says whether that is certain."""
    spaced = [old[0], *(CUE_JOINER + each for each in old[1:])]
    pieces, certain = redistribute(spaced, [TagKind.STANDS] * (len(old) - 1), text)
    for place in range(1, len(pieces)):
        marks = _CLOSING_MARKS.match(pieces[place])
        if marks and not old[place].lstrip().startswith(marks[0].strip()):
            pieces[place - 1] += marks[0]
            pieces[place] = pieces[place][marks.end() :]
    return pieces, certain and all(map(str.strip, pieces))
