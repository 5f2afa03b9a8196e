"""Parses SRT and WebVTT into cues that know their place in the file."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count, zip_longest
from typing import NamedTuple

from gramlight_core.formats.decoding import Decoded, decode
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.lines import line_end
from gramlight_core.formats.table import Upload
from gramlight_core.messages import InputError
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

LONGEST_GAP = 500  # milliseconds between two cues that are one caption on the screen
TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3}))?"
_TIMING = re.compile(rf"\s*{TIME}\s*-->\s*{TIME}(?:\s.*)?")
BROKEN_TIMING = re.compile(r"\s*\d[\d:.,]{4,}\s*(-->|->|–>|—>)|.*-->\s*\d+:\d")
# The reading over a ruby is no part of the text, nor are the brackets around it. The last
# reading of a ruby need not be closed.
_READING = r"<r[tp](?:[.\s][^<>]*)?>(?:(?!</?r[tp]\b|</ruby>)[^\n])*+(?:</r[tp]>)?"
VTT_TAG = re.compile(rf"({_READING}|<[^<>]*>)")
# SRT has no way to escape "<", so only what players know counts as a tag.
_SRT_STYLE = r"</?(?:[bius]|font)(?:\s[^<>]*)?>|\{\\[^{}]*\}|\{/?[biu]\}"
SRT_TAG = re.compile(rf"({_READING}|</?(?:ruby|rb)>|{_SRT_STYLE})", re.IGNORECASE)
_STORED_VTT_TAG = re.compile(r"(<rt>[^<>]*</rt>|<[^<>]*>)")
_STORED_SRT_TAG = re.compile(f"({_SRT_STYLE})", re.IGNORECASE)
_TAG_NAME = re.compile(r"[<{]/?(\w*)")


@dataclass(frozen=True)
class Cue:
    label: str
    line: int  # of its timing
    times: tuple[int, int]
    start: int  # of its text in the file, from the end of the timing
    end: int
    text: TaggedText  # each tag's label is its whole markup
    echoes: tuple["Echo", ...] = ()


class Echo(NamedTuple):
    """Where a later cue of rolling captions shows a cue's text again."""

    start: int  # in the file, from the end of the line above
    end: int
    lines: int | None  # how many of the text's last lines it shows; None for all


def tagged(markup: str, vtt: bool, as_stored: bool = False) -> TaggedText:
    patterns = (_STORED_SRT_TAG, _STORED_VTT_TAG) if as_stored else (SRT_TAG, VTT_TAG)
    parts: list[Part] = []
    unclosed: dict[str, list[int]] = {}
    numbers = count(1)
    for index, piece in enumerate(patterns[vtt].split(markup)):
        if index % 2 == 0:
            parts.append(html.unescape(piece) if vtt else piece)
            continue
        kind, name = _kind(piece), _TAG_NAME.findall(piece)[0].lower()
        openers = unclosed.setdefault(name, [])
        number = openers.pop() if kind is TagKind.CLOSES and openers else next(numbers)
        if kind is TagKind.OPENS:
            openers.append(number)
        parts.append(Tag(0, number, kind, piece))
    return TaggedText.from_parts(parts)


def is_vtt(decoded: Decoded) -> bool:
    return decoded.text[:100].lstrip().startswith("WEBVTT")


def _kind(tag: str) -> TagKind:
    if tag[1:2] == "/" or re.match(r"<r[tp]\b.*>.", tag):
        return TagKind.CLOSES
    return TagKind.OPENS if tag[1:2].isalnum() else TagKind.STANDS


def parse_cues(upload: Upload) -> tuple[Decoded, list[Cue]]:
    decoded = decode(upload)
    check_segments(decoded.text.count("-->"), upload.name)
    vtt, raw = is_vtt(decoded), decoded.text.split(line_end(decoded.text))
    starts = list(accumulate((len(line) + 1 for line in raw), initial=0))
    lines = [line.removesuffix("\r") for line in raw]
    timings = {}
    for index, line in enumerate(lines):
        if timing := _TIMING.fullmatch(line):
            timings[index] = timing
        elif BROKEN_TIMING.match(line) and not (vtt and _is_named_cue(lines, index)):
            raise InputError(
                "{file}, line {line:,}: this timing is not like 00:01:02,500 --> 00:01:04,000.",
                file=upload.name,
                line=index + 1,
            )
    cues: list[Cue] = []
    for at, following in zip_longest(timings, [*timings][1:], fillvalue=len(lines)):
        below, cue_follows = lines[at + 1 : following], following < len(lines)
        gap = (
            vtt
            and not upload.options.keeps_cues_as_stored
            and _opens_with_a_gap(below, cue_follows)
        )
        last = at + gap + _text_length(below[gap:], vtt, cue_follows)
        named = (
            at > 0
            and (at < 2 or not lines[at - 2].strip())
            and not lines[at - 1].startswith("WEBVTT")
        )
        cues.append(
            Cue(
                label=(named and at - 1 not in timings and lines[at - 1].strip())
                or str(len(cues) + 1),
                line=at + 1,
                times=(
                    _milliseconds(timings[at].groups()[:4]),
                    _milliseconds(timings[at].groups()[4:]),
                ),
                start=starts[at] + len(lines[at]),
                end=starts[last] + len(lines[last]),
                text=tagged(
                    "\n".join(lines[at + 1 + gap : last + 1]),
                    vtt,
                    upload.options.keeps_cues_as_stored,
                ),
            )
        )
    return decoded, cues


def _opens_with_a_gap(lines: Sequence[str], cue_follows: bool) -> bool:
    """Rolling captions open with a line of one space, which some editors strip."""
    if len(lines) < 2 or lines[0] or re.match(r"$|(NOTE|STYLE|REGION)\b", lines[1]):
        return False
    return "" in lines[2:] or not cue_follows  # or it is the next cue's name


def _is_named_cue(lines: Sequence[str], index: int) -> bool:
    return "-->" not in lines[index] and any(map(_TIMING.fullmatch, lines[index + 1 : index + 2]))


def _text_length(lines: Sequence[str], vtt: bool, cue_follows: bool) -> int:
    """How many of the lines between two timings are the first cue's text."""
    if vtt:
        # An empty line ends it. Notes, styles and the next cue's name come after that.
        length = lines.index("") if "" in lines else len(lines)
    else:
        # SRT has nothing else between cues, so text after an empty line is still text.
        length = len(lines) - bool(cue_follows and lines and lines[-1].strip().isdecimal())
    while length and not lines[length - 1].strip():
        length -= 1
    return length


def _milliseconds(parts: Sequence[str | None]) -> int:
    hours, minutes, seconds = (int(part or 0) for part in parts[:3])
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + int((parts[3] or "").ljust(3, "0"))
