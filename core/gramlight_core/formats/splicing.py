"""Replaces stretches of a text file, and leaves every other byte as it is."""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

from gramlight_core.formats.decoding import Decoded


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(content: bytes, decoded: Decoded, splices: Iterable[Splice]) -> bytes:
    """Splices must not overlap. Insertions at one place keep their order."""
    ordered = sorted(splices, key=lambda splice: (splice.start, splice.end))
    if not ordered:
        return content
    if not decoded.can_hold(decoded.text) or decoded.encode(decoded.text) != content:
        return _spliced_as_bytes(content, decoded, ordered)
    pieces, done = [], 0
    for start, end, text in ordered:
        pieces += [decoded.text[done:start], text]
        done = end
    return decoded.encode("".join([*pieces, decoded.text[done:]]))


def _spliced_as_bytes(content: bytes, decoded: Decoded, splices: list[Splice]) -> bytes:
    """Shift-JIS and Big5 have two codes for some characters, and encoding would pick one."""
    decoder = codecs.getincrementaldecoder(decoded.encoding)()
    encoder = codecs.getincrementalencoder(decoded.encoding)()
    encoder.encode("")  # takes the byte-order mark that some would put first
    characters, position = 0, len(decoded.mark)

    def position_of(offset: int) -> int:
        nonlocal characters, position
        # No character is shorter than a byte, so this never reads too far.
        while (step := offset - characters) > 0:
            characters += len(decoder.decode(content[position : position + step]))
            position += step
        return position

    pieces, done = [], 0
    for start, end, text in splices:
        pieces += [content[done : position_of(start)], encoder.encode(text, final=True)]
        done = position_of(end)
    return b"".join([*pieces, content[done:]])
