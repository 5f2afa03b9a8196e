"""From a path to bytes, and from bytes to text."""

import codecs
from pathlib import Path

from gramlight_core.messages import InputError

MAX_BYTES = 1_000_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError("{file} is larger than 1 GB. Split it into parts.", file=path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {cause}.", file=path, cause=error.strerror
        ) from error


def decode(content: bytes, name: str) -> str:
    encoding = _unicode_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(
            "{file}, line {line:,}: this is not valid {encoding}. Save the file as UTF-8.",
            file=name,
            line=content[: error.start].decode(encoding, "replace").count("\n") + 1,
            encoding=encoding.upper(),
        ) from error
    if "\0" in text:
        raise InputError(
            "{file}, line {line:,}: there is a NUL character, so this is not a text file.",
            file=name,
            line=text.count("\n", 0, text.index("\0")) + 1,
        )
    return text.removeprefix("\ufeff")


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # UTF-16 without a mark gives itself away by where its spaces and line ends have their zero.
    start = content[:65536]
    if b"\0" in start:
        for encoding in ("utf-16-le", "utf-16-be"):
            text = start.decode(encoding, "ignore")
            if ("\n" in text or " " in text) and not {"\u0a00", "\0"} & set(text):
                return encoding
    return "utf-8"
