"""From a file's bytes to its text, and from a changed text back to bytes in the same encoding."""

import codecs
import re
from collections.abc import Iterable
from typing import NamedTuple

from gramlight_core.formats.lines import line_end
from gramlight_core.formats.table import NotWritten, Table, Upload
from gramlight_core.messages import InputError, Message

XML_PROLOG = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*+"
LEGACY_ENCODINGS = (
    *("cp1252", "cp949", "cp932", "gb18030", "cp950", "euc_jp", "cp1250", "cp1251"),
    *("cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
)
# By chardet's names, which for Big5 and EUC-JP are those of larger sets.
_MULTIBYTE = ("cp949", "cp932", "gb18030", "big5hkscs", "euc_jis_2004")
_UTF16 = ("utf-16-le", "utf-16-be")
_UNICODE = ("ascii", "utf-8", *_UTF16)
_GUESSABLE = (*_UNICODE, *LEGACY_ENCODINGS)
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LEAD_BYTES = 1_000
_SAMPLE_BYTES = 200_000
_LINES_PER_DAMAGE = 10  # where more lines fail, the encoding is wrong and not the file
_CONTEXT = 20  # characters to show on either side of a damaged byte


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes
    note: Message | None = None

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return self.mark + text.encode(self.encoding, errors)

    def can_hold(self, text: str) -> bool:
        """Whether the text would be read back the same. EUC-JP writes ¥ as a backslash."""
        try:
            return "\0" not in text and text.encode(self.encoding).decode(self.encoding) == text
        except UnicodeError:
            return False

    @property
    def cannot_hold(self) -> NotWritten:
        return NotWritten(
            "not written: {encoding} lacks one of its characters", encoding=self.encoding
        )

    def stamp(self, table: Table) -> Table:
        """Records the encoding in the table, with the note if it was a guess."""
        table.encoding = self.encoding
        table.notes[:0] = [self.note] if self.note else []
        return table


def decode(upload: Upload, declared: str | None = None) -> Decoded:
    """Decodes the file by its byte-order mark, the user's choice, `declared` or a guess."""
    mark = next((mark for mark in _MARKS if upload.content.startswith(mark)), b"")
    content, note = upload.content[len(mark) :], None
    encoding = _MARKS.get(mark) or upload.options.encoding or declared
    if encoding is None:
        encoding = _guess(content)
        if encoding not in _UNICODE:
            note = Message(
                "{file} is not UTF-8 and was read as {encoding}, which is a guess. "
                "If letters look wrong, choose its encoding.",
                file=upload.name,
                encoding=encoding,
            )
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content.decode(encoding, "replace")
        if "\0" not in text:
            start = len(content[: error.start].decode(encoding, "replace"))
            raise _damaged(upload.name, text, encoding, start) from error
    except (LookupError, ValueError) as error:
        raise InputError(
            "{file}: there is no text encoding called {encoding!r}.",
            file=upload.name,
            encoding=encoding,
        ) from error
    if "\0" in text:
        raise InputError(
            "{file}, line {line:,}: there is a NUL character, so this is not a text file. "
            "Save its text as CSV, XLSX, DOCX or XLIFF first.",
            file=upload.name,
            line=text.count("\n", 0, text.index("\0")) + 1,
        )
    return Decoded(text, encoding, mark, note)


def _guess(content: bytes) -> str:
    # chardet goes by the start of what it is given, and the first letter beyond ASCII may be far
    # into the file. An even offset keeps UTF-16 whole.
    first = re.search(rb"[\x80-\xff]", content)
    rest = content[max(first.start() - _LEAD_BYTES, 0) // 2 * 2 :] if first else content
    found = _detected(rest)
    # Plain ASCII, which chardet may give any name, is taken as UTF-8 so that every correction fits
    # into it. So is what chardet calls binary: decoding it names the line at fault.
    is_plain = not first and found not in _UTF16
    if is_plain or not found:
        return "utf-8"
    if found in _UNICODE:
        return found
    # One damaged byte is enough for chardet to rule out the right encoding.
    return "utf-8" if _is_damaged_utf8(rest, found) else _from_halves(rest, found)


def _detected(content: bytes) -> str | None:
    import chardet

    return chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=_GUESSABLE, compat_names=False
    )["encoding"]


def _is_damaged_utf8(content: bytes, guess: str) -> bool:
    """Whether ftfy finds that an older encoding would garble what is sound UTF-8."""
    from ftfy.badness import badness, is_bad

    lines = _lines_beyond_ascii(content)
    sample = b"\n".join(lines)[:_SAMPLE_BYTES]
    sound = sample.decode("utf-8", "ignore").encode()
    damaged = len(sample.decode("utf-8", "replace")) - len(sound.decode())
    if badness(sound.decode("sloppy-windows-1252")) >= max(damaged, 1):
        return True
    # Two files that were put together: a few whole lines are UTF-8.
    whole = (line for line in lines if line.decode("utf-8", "ignore").encode() == line)
    return any(is_bad(line.decode(guess, "replace")) for line in whole)


def _from_halves(content: bytes, guess: str) -> str:
    """The encoding of a Chinese, Japanese or Korean file with a damaged byte, or else `guess`.

    It is guessed from each half of the lines, as one of the halves is sound.
    """
    lines = _lines_beyond_ascii(content)
    for half in (lines[::2], lines[1::2]) if len(lines) >= _LINES_PER_DAMAGE else ():
        found = _detected(b"\n".join(half)[:_SAMPLE_BYTES])
        if found in _MULTIBYTE and found != guess:
            damaged = sum("\ufffd" in line.decode(found, "replace") for line in lines)
            if 0 < damaged * _LINES_PER_DAMAGE <= len(lines):
                return found
    return guess


def _lines_beyond_ascii(content: bytes) -> list[bytes]:
    return [line for line in content.splitlines() if not line.isascii()]


def _damaged(name: str, text: str, encoding: str, start: int) -> InputError:
    end = line_end(text)
    before = text[max(start - _CONTEXT, 0) : start].rpartition(end)[2]
    after = text[start : start + _CONTEXT].partition(end)[0]
    return InputError(
        "{file}, line {line:,}: this is not valid {encoding}: “{text}”. "
        "Mend each � in the file, or choose another encoding.",
        file=name,
        line=text.count(end, 0, start) + 1,
        encoding=encoding,
        text="".join(each if each.isprintable() else " " for each in before + after).strip(),
    )


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(content: bytes, decoded: Decoded, splices: Iterable[Splice]) -> bytes:
    """The file with these stretches of its text replaced, and every other byte as it was.

    Splices must not overlap. Insertions at one place keep their order.
    """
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
    """Splices the bytes themselves, as Shift-JIS and Big5 have two codes for some characters."""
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
