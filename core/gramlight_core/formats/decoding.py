"""From bytes to text, and back the same way."""

import codecs
import re
from dataclasses import dataclass

from gramlight_core.formats.table import Table, Upload
from gramlight_core.messages import InputError, Message

XML_PROLOG = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*+"
LEGACY_ENCODINGS = (
    *("cp1252", "cp949", "cp932", "gb18030", "cp950", "euc_jp", "cp1250", "cp1251"),
    *("cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
)
# charset-normalizer mixes up the Latin code pages, so these go by their languages' letters.
# The first wins a tie.
_ALPHABETS = {
    "cp1252": "äöüßé àâæçéèêëîïôœùûü áéíñóúüºª áâãàçéêíóôõúºª àèéìíòóùú åäöæøéšž áðéíóúýþæö",
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ",
    "cp1254": "çğıöşüâîû",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž äöõüšž",
    "cp1258": "àáâăđèéêíóôơùúư",
}
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE_BYTES = 200_000


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    mark: bytes
    note: Message | None = None

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return self.mark + text.encode(self.encoding, errors)

    def can_hold(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeError:
            return False
        return True

    @property
    def cannot_hold(self) -> Message:
        return Message(
            "not written: {encoding} lacks one of its characters", encoding=self.encoding
        )

    def stamp(self, table: Table) -> Table:
        table.encoding = self.encoding
        table.notes[:0] = [self.note] if self.note else []
        return table


def decode(upload: Upload, declared: str | None = None) -> Decoded:
    """A byte-order mark decides; then the user's choice, the file's own word, and last a guess."""
    mark = next((mark for mark in _MARKS if upload.content.startswith(mark)), b"")
    content, note = upload.content[len(mark) :], None
    encoding = _MARKS.get(mark) or upload.options.encoding or _unmarked_utf16(content) or declared
    if encoding is None:
        encoding = "utf-8" if _is_meant_as_utf8(content) else _guess_legacy(content)
        if encoding != "utf-8":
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


def _unmarked_utf16(content: bytes) -> str | None:
    """It gives itself away by where its spaces and line ends have their zero byte."""
    start = content[:_SAMPLE_BYTES]
    if b"\0" not in start:
        return None
    texts = {name: start.decode(name, "ignore") for name in ("utf-16-le", "utf-16-be")}
    plain = {name: len(re.findall("[ -~\n]", text)) for name, text in texts.items()}
    best = max(plain, key=plain.__getitem__)
    # One stray NUL in an 8-bit file would also spell one plain character.
    return best if plain[best] > max(1, len(start) // 2000) and "\0" not in texts[best] else None


def _is_meant_as_utf8(content: bytes) -> bool:
    """A few bad bytes among many good sequences are damage, not another encoding."""
    try:
        content.decode()
    except UnicodeDecodeError:
        text = _foreign_lines(content).decode(errors="replace")
        broken = text.count("\ufffd")
        return len(re.findall("[^\0-\x7f]", text)) - broken > 2 * broken or b"\0" in content
    return True


def _foreign_lines(content: bytes) -> bytes:
    lines, size = [], 0
    for line in re.finditer(rb"(?m)^[\0-\x09\x0b-\x7f]*+[\x80-\xff].*", content):
        lines.append(line[0])
        if (size := size + len(line[0])) > _SAMPLE_BYTES:
            break
    return b"\n".join(lines)


def _guess_legacy(content: bytes) -> str:
    from charset_normalizer import from_bytes

    sample = _foreign_lines(content)
    fits = {encoding: _alphabet_fit(sample, encoding) for encoding in _ALPHABETS}
    latin = max(fits, key=fits.__getitem__)
    # In Latin scripts, accented letters stand among plain ones and seldom come in long runs.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    if fits[latin] > 0.9 and sum(map(len, runs)) < 1.5 * len(runs):
        return latin
    others = [name for name in LEGACY_ENCODINGS if name not in _ALPHABETS]
    mostly_short = sum(map(len, runs)) < 2 * len(runs)
    allowed = list(LEGACY_ENCODINGS) if mostly_short else others
    best = from_bytes(
        sample, cp_isolation=allowed, threshold=1.0, preemptive_behaviour=False
    ).best()
    return latin if best is None or best.encoding in _ALPHABETS else best.encoding


def _alphabet_fit(sample: bytes, encoding: str) -> float:
    """The largest share of its accented letters that one language has."""
    text = sample.decode(encoding, "replace").lower()
    letters = [each for each in text if each > "\x7f" and (each.isalpha() or each == "\ufffd")]
    if not letters:
        return 1.0
    return max(
        sum(each in alphabet for each in letters) for alphabet in _ALPHABETS[encoding].split()
    ) / len(letters)
