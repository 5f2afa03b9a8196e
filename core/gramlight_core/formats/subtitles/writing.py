"""Writes texts into a copy of an SRT or WebVTT file."""

import html
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from gramlight_core.formats.decoding import Decoded, Splice, spliced
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.subtitles.cues import (
    BROKEN_TIMING,
    SRT_TAG,
    VTT_TAG,
    Cue,
    is_vtt,
    parse_cues,
)
from gramlight_core.formats.subtitles.reading import (
    captions,
    corrected_beginnings,
    is_growing,
    read_cues,
)
from gramlight_core.formats.table import (
    TAGS_MISPLACED,
    Edit,
    NotWritten,
    Patched,
    Problems,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
    tag_problems,
)
from gramlight_core.messages import Message
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    """Only texts are written: a cue has no place for a state or a comment."""
    edits = {address: row.text for address, row in work.items() if row.text is not None}
    decoded, cues, _ = read_cues(upload)
    by_address = {str(cue.line): cue for cue in cues}
    changes, corrected = [], []
    problems: Problems = []
    vtt = is_vtt(decoded)
    for address in sorted(edits, key=int):
        cue, edit = by_address[address], edits[address]
        plain = re.sub(r"\s*[\r\n]\s*[\r\n]", "\n", plain_of(edit)).strip("\r\n")
        text = _fitted(edit, plain, cue.text)
        written, is_whole = markup_of(text, vtt)
        if not decoded.can_hold(written):
            problems.append((address, decoded.cannot_hold))
            continue
        if not vtt and any(map(BROKEN_TIMING.match, plain.split("\n"))):
            why: Message = NotWritten("not written: a line of it would be read as a timing")
            problems.append((address, why))
            continue
        if plain != plain_of(edit):
            why = Message("empty lines were left out, as they would end the cue")
            problems.append((address, why))
        problems += [(address, why) for why in tag_problems(text, _lost(cue.text, text))]
        if not is_whole or (_is_crossed(text) and not _is_crossed(cue.text)):
            problems.append((address, TAGS_MISPLACED))
        corrected.append(cue)
        changes.append((cue.start, cue.end, written))
        shown = markup_of(TaggedText(plain), vtt)[0].split("\n")
        changes += [(e.start, e.end, "\n".join(shown[-(e.lines or 0) :])) for e in cue.echoes]
    content = _with_texts(upload, decoded, changes)
    if changes and not upload.options.keeps_growing_captions:
        content = _with_beginnings_corrected(upload, content, decoded.encoding)
    return Patched(content, problems, _repeats(upload, corrected))


def _repeats(upload: Upload, corrected: Iterable[Cue]) -> set[str]:
    """The cues of rolling or growing captions that show a corrected text among other words."""
    _, stored = parse_cues(upload)
    starts, found = [cue.start for cue in stored], set[int]()
    firsts = {last: first for first, last in captions(stored)} if is_growing(stored) else {}
    for cue in corrected:
        places = cue.start, *(each.start for each in cue.echoes)
        own, *later = (bisect_right(starts, each) - 1 for each in places)
        found.update(later, [own] if stored[own].start != cue.start else [])
        found.update(*(range(firsts.get(n, n), n) for n in (own, *later)))
    return {str(stored[n].line) for n in found}


def _with_texts(upload: Upload, decoded: Decoded, changes: Iterable[tuple[int, int, str]]) -> bytes:
    """Each change has the start and end of a cue's text in the file, and its new markup."""
    newline = newline_of(decoded.text)
    splices = (
        Splice(start, end, written and f"\n{written}".replace("\n", newline))
        for start, end, written in changes
    )
    return spliced(upload.content, decoded, splices)


def _with_beginnings_corrected(upload: Upload, content: bytes, encoding: str) -> bytes:
    """Where captions grow word by word, carries each correction into the cues before its own."""
    _, old = parse_cues(upload)
    if not is_growing(old):
        return content
    corrected = Upload(upload.name, content, replace(upload.options, encoding=encoding))
    decoded, new = parse_cues(corrected)
    changes = (
        (cue.start, cue.end, markup_of(text, is_vtt(decoded))[0])
        for cue, text in corrected_beginnings(old, new)
    )
    return _with_texts(corrected, decoded, changes)


def _fitted(edit: Edit, plain: str, old: TaggedText) -> TaggedText:
    """The edit's tags on `plain`, which is its text as a cue can hold it."""
    if isinstance(edit, str):
        return old.with_plain(plain)
    if plain != edit.plain and _places(edit) == _places(old.with_plain(edit.plain)):
        # Nobody moved a tag, and carrying them once is surer than twice.
        return old.with_plain(plain)
    return edit.with_plain(plain)


def _places(text: TaggedText) -> list[tuple[int, str]]:
    return [(tag.offset, tag.label) for tag in text.tags]


def markup_of(text: TaggedText, vtt: bool) -> tuple[str, bool]:
    """The text as the file writes it, and whether the format knows all of its tags."""
    pieces, is_whole = [], True
    for part in text.parts:
        if isinstance(part, str):
            pieces.append(html.escape(part, quote=False) if vtt else part)
        elif (VTT_TAG if vtt else SRT_TAG).fullmatch(part.label):
            pieces.append(part.label)
        else:
            pieces.append(part.character)
            is_whole &= part.is_hidden
    return "".join(pieces), is_whole


def _lost(old: TaggedText, new: TaggedText) -> list[Tag]:
    """The tags that `new` lacks. Labels are compared, as the numbers may be another file's."""
    lost = Counter(tag.label for tag in old.tags) - Counter(tag.label for tag in new.tags)
    return [tag for tag in {tag.label: tag for tag in old.tags}.values() if tag.label in lost]


def _is_crossed(text: TaggedText) -> bool:
    paired = {number for number, n in Counter(tag.number for tag in text.tags).items() if n > 1}
    unclosed = []
    for tag in (each for each in text.tags if each.number in paired):
        if tag.kind is not TagKind.CLOSES:
            unclosed.append(tag.number)
        elif not unclosed or unclosed.pop() != tag.number:
            return True
    return False
