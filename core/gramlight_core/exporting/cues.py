"""Shares a segment's text among its places in a file: subtitle cues, or aligned paragraphs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from gramlight_core.formats.table import Edit
from gramlight_core.job.cues import CUE_JOINER, cut_like
from gramlight_core.text.surrogates import encodable
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText


def pieces_for(
    text: TaggedText, imported: TaggedText | None, old: Sequence[str]
) -> tuple[Sequence[Edit], bool]:
    """What to write in each of a segment's places, and whether the cuts between them are certain.

    `imported` is None for a text of another column, whose tags are not this file's.
    """
    writable = replace(text, plain=encodable(text.plain))
    if imported is None or text == imported or not (text.tags or imported.tags):
        return _words_among_cues(old, writable.plain)
    if len(old) == 1:
        return [writable], True
    if text.tags == imported.with_plain(text.plain).tags:
        # Nobody moved a tag, so each cue keeps its own.
        return _words_among_cues(old, writable.plain)
    return tags_among_cues(old, writable)


def _words_among_cues(old: Sequence[str], text: str) -> tuple[Sequence[str], bool]:
    if len(old) == 1:
        return [text], True
    if CUE_JOINER.join(old) == text:
        return old, True
    pieces, certain = cut_like(old, text)
    pairs = zip(old, map(str.strip, pieces), strict=True)
    return [was if now == was.strip() else now for was, now in pairs], certain


def tags_among_cues(old: Sequence[str], text: TaggedText) -> tuple[list[TaggedText], bool]:
    pieces, certain = cut_like(old, text.plain)
    waiting = list(text.tags)
    cues: list[TaggedText] = []
    for piece, end in zip(pieces, accumulate(map(len, pieces)), strict=True):
        words, start = piece.strip(), end - len(piece.lstrip())
        tags: list[Tag] = []
        while waiting and (len(cues) == len(old) - 1 or _is_before(waiting[0], end)):
            tag = waiting.pop(0)
            tags.append(tag._replace(offset=min(max(tag.offset - start, 0), len(words))))
        cues.append(TaggedText(words, tuple(tags), text.tags_in_doubt and bool(tags)))
        # A player ends every pair with its cue.
        certain &= {tag.number for tag in tags}.isdisjoint(tag.number for tag in waiting)
    return cues, certain


def _is_before(tag: Tag, cut: int) -> bool:
    return tag.offset < cut or (tag.offset == cut and tag.kind is not TagKind.OPENS)
