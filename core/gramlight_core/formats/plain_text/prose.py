"""Plain text and Markdown as paragraphs, however their lines are wrapped."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import PurePath

from gramlight_core.formats.decoding import Splice, decode, spliced
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.lines import line_spans, on_one_line
from gramlight_core.formats.table import (
    BREAKS_REPLACED,
    NO_PLACE,
    NumberedAddresses,
    Patched,
    Problems,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.text.changes import replacements
from gramlight_core.text.sentences import is_unspaced

_Lines = list[tuple[int, int]]  # where a paragraph's words lie in the file

_WIDEST_WRAP = 130  # in characters; a text with longer lines is not wrapped
_FULL_LINE = 0.8  # as a share of the longest line
_ENDED = re.compile(r"[.!?:…。！？।؟][\"'”’»«“)」]*$")
_ITEM = r"(?:[-*+•]|\d{1,3}[.)])\s+"
_MARKERS = re.compile(rf"\s*(?:>\s*)*(?P<item>{_ITEM}(?:\[[ xX]\]\s+)?)?(?P<heading>#{{1,6}}\s+)?")
_FENCE = re.compile(r"\s*(```|~~~)")
_NO_WORDS = re.compile(r"[-=*_|:>\s]*|\[[^]^]+\]:\s.*|<[^<>]*>")
_CELL = re.compile(r"(?:\\\||[^|\s])(?:(?:\\\||[^|])*(?:\\\||[^|\s]))?")
_FRONT_MATTER = re.compile(r"---\r?\n(?:\w[^\n]*:[^\n]*\n)(?:[^\n]*\n)*?---")


def _plain_paragraphs(text: str) -> Iterator[_Lines]:
    """The paragraphs of plain text. A line that is full or stops in mid-sentence goes on."""
    lines = [_stripped(text, *span) for span in line_spans(text)]
    width, paragraph = max((end - start for start, end in lines), default=0), _Lines()
    has_blanks = any(start == end for start, end in lines[:-1])
    for start, end in lines:
        line, before = text[start:end], text[slice(*paragraph[-1])] if paragraph else ""
        is_open = not _ENDED.search(before)
        is_full = len(before) + len(line.partition(" ")[0][:20]) > _FULL_LINE * width
        is_wrapped = is_full and width <= _WIDEST_WRAP and has_blanks
        goes_on = (is_wrapped or (is_open and line[:1].islower())) and not re.match(_ITEM, line)
        if paragraph and not (line and goes_on):
            yield paragraph
            paragraph = []
        if line:
            paragraph.append((start, end))
    if paragraph:
        yield paragraph


def _markdown_paragraphs(text: str) -> Iterator[_Lines]:
    """The paragraphs, without code blocks and the signs that open a line. Inline marks stay."""
    front, paragraph, fence = _FRONT_MATTER.match(text), _Lines(), ""
    for start, end in line_spans(text):
        line = text[start:end]
        markers, found = _MARKERS.match(line), _FENCE.match(line)
        assert markers
        is_skipped = fence or found or (front and start < front.end()) or _NO_WORDS.fullmatch(line)
        is_row = line.lstrip().startswith("|")
        if paragraph and (is_skipped or is_row or markers["item"] or markers["heading"]):
            yield paragraph
            paragraph = []
        if found and fence in ("", found[1]):
            fence = "" if fence else found[1]
        elif is_row and not is_skipped:
            yield from ([cell.span()] for cell in _CELL.finditer(text, start, end))
        elif not is_skipped and markers.end() < len(line):
            paragraph.append(_stripped(text, start + markers.end(), end))
            if markers["heading"]:
                yield paragraph
                paragraph = []
    if paragraph:
        yield paragraph


def _paragraphs(text: str, is_markdown: bool) -> Iterator[_Lines]:
    return _markdown_paragraphs(text) if is_markdown else _plain_paragraphs(text)


def read(upload: Upload, is_markdown: bool) -> Table:
    decoded = decode(upload)
    check_segments(decoded.text.count("\n") // 2, upload.name)
    paragraphs = list(_paragraphs(decoded.text, is_markdown))
    texts = ["".join(_pieces(decoded.text, lines)) for lines in paragraphs]
    column = TableColumn(PurePath(upload.name).name, texts, is_target=True)
    spans = [(lines[0][0], lines[-1][1]) for lines in paragraphs]
    addresses = NumberedAddresses.up_to(len(texts))
    return decoded.stamp(Table([column], addresses=addresses, spans=spans))


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions, is_markdown: bool) -> Patched:
    """Only the changed words are replaced, so the lines keep their breaks."""
    decoded, splices, problems = decode(upload), list[Splice](), Problems()
    paragraphs = {
        str(n): lines for n, lines in enumerate(_paragraphs(decoded.text, is_markdown), 1)
    }
    for address, row in work.items():
        if row.text is None:
            continue
        new = on_one_line(plain_of(row.text))
        if address not in paragraphs or not decoded.can_hold(new):
            problems.append((address, decoded.cannot_hold if address in paragraphs else NO_PLACE))
            continue
        if new != plain_of(row.text):
            problems.append((address, BREAKS_REPLACED))
        splices += _changes(decoded.text, paragraphs[address], new)
    return Patched(spliced(upload.content, decoded, splices), problems)


def _changes(text: str, lines: _Lines, new: str) -> Iterator[Splice]:
    pieces = _pieces(text, lines)
    starts = [0, *accumulate(map(len, pieces[:-1]))]

    def in_file(offset: int) -> int:
        line = bisect_right(starts, offset) - 1
        return lines[line][0] + offset - starts[line]

    for old, now in replacements("".join(pieces), new):
        yield Splice(in_file(old[0]), in_file(old[1]), new[slice(*now)])


def _pieces(text: str, lines: _Lines) -> list[str]:
    """Each line with the space that its break stands for."""
    *firsts, last = (text[start:end] for start, end in lines)
    return [*(line if is_unspaced(line[-1:]) else f"{line} " for line in firsts), last]


def _stripped(text: str, start: int, end: int) -> tuple[int, int]:
    start = end - len(text[start:end].lstrip())
    return start, start + len(text[start:end].rstrip())
