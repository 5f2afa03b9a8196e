"""From bytes to text, and back the same way."""

import codecs
import re
from typing import NamedTuple

from gramlight_core.formats.table import Table, Upload
from gramlight_core.messages import InputError, Message

XML_PROLOG = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*+"
LEGACY_ENCODINGS = (
    *("cp1252", "cp949", "cp932", "gb18030", "cp950", "euc_jp", "cp1250", "cp1251"),
    *("cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
)
_UTF16 = ("utf-16-le", "utf-16-be")
_GUESSABLE = ("ascii", "utf-8", *_UTF16, *LEGACY_ENCODINGS)
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LEAD_BYTES = 1_000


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
    def cannot_hold(self) -> Message:
        return Message(
            "not written: {encoding} lacks one of its characters", encoding=self.encoding
        )

    def stamp(self, table: Table) -> Table:
        """Records the encoding in the table, with the note if it was a guess."""
        table.encoding = self.encoding
        table.notes[:0] = [self.note] if self.note else []
        return table


def decode(upload: Upload, declared: str | None = None) -> Decoded:
    """A byte-order mark decides; then the user's choice, the file's declaration, or a guess."""
    mark = next((mark for mark in _MARKS if upload.content.startswith(mark)), b"")
    content, note = upload.content[len(mark) :], None
    encoding = _MARKS.get(mark) or upload.options.encoding or declared
    if encoding is None:
        encoding = _guess(content)
        if encoding in LEGACY_ENCODINGS:
            note = Message(
                "{file} is not UTF-8 and was read as {encoding}, which is a guess. "
                "If letters look wrong, choose its encoding.",
                file=upload.name,
                encoding=encoding,
            )
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(
            "{file}, line {line:,}: this is not valid {encoding}. "
            "Mend the line, or choose the file's encoding.",
            file=upload.name,
            line=content.count(b"\n", 0, error.start) + 1,
            encoding=encoding,
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(
            "{file}: there is no text encoding called {encoding!r}.",
            file=upload.name,
            encoding=encoding,
        ) from error
    if "\0" in text:
        raise InputError(
            "{file}, line {line:,}: there is a NUL character, so this is not a text file.",
            file=upload.name,
            line=text.count("\n", 0, text.index("\0")) + 1,
        )
    return Decoded(text, encoding, mark, note)


def _guess(content: bytes) -> str:
    import chardet

    # chardet goes by the start of what it is given, and the first letter beyond ASCII may be far
    # into the file. An even offset keeps UTF-16 whole.
    first = re.search(rb"[\x80-\xff]", content)
    rest = content[max(first.start() - _LEAD_BYTES, 0) // 2 * 2 :] if first else content
    found = chardet.detect(
        rest, max_bytes=len(rest) + 1, include_encodings=_GUESSABLE, compat_names=False
    )["encoding"]
    # Plain ASCII, which chardet may give any name, is taken as UTF-8 so that every correction fits
    # into it. So is what chardet calls binary: decoding it names the line at fault.
    is_plain = not first and found not in _UTF16
    return "utf-8" if is_plain or not found else found
