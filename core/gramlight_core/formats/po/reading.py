"""Reads gettext PO into entries and segments that know their place in the file.

polib would rewrap every entry on saving, and break lines at U+2028.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from gramlight_core.formats.decoding import Decoded, decode
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.lines import line_end
from gramlight_core.formats.table import NumberedAddresses, Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.job.context import Note, PluralForm, SegmentContext, unless_empty
from gramlight_core.messages import InputError

_LINE = re.compile(
    r'\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,3}\])?)?\s*("(?:[^"\\]|\\.)*+")\s*'
)
_ESCAPE = re.compile(r"((?:\\(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2}))+)|\\(.)")
ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))


class Comment(NamedTuple):
    start: int  # of its line, in the file
    end: int  # after its line end
    sign: str  # what follows the #: one of . : , = | or nothing for the translator's
    text: str

    @property
    def flags(self) -> list[str]:
        """gettext reads flags from `#=` lines as it does from `#,` lines."""
        return self.text.replace(",", " ").split() if self.sign in (",", "=") else []


@dataclass
class Value:
    line: int  # of its keyword
    start: int  # of its quoted text, in the file
    end: int
    text: str


@dataclass
class Entry:
    line: int
    start: int  # of its first keyword's line, in the file
    comments: list[Comment]
    values: dict[str, Value] = field(default_factory=dict)

    def get(self, keyword: str) -> str:
        return self.values[keyword].text if keyword in self.values else ""

    @property
    def translations(self) -> list[str]:
        return [keyword for keyword in self.values if keyword.startswith("msgstr")]


@dataclass(frozen=True)
class Segment:
    id: str
    source: str
    target: Value
    context: SegmentContext
    entry: Entry

    @property
    def address(self) -> str:
        return str(self.target.line)


class Catalog(NamedTuple):
    decoded: Decoded
    segments: list[Segment]
    language: str
    header: Value | None


def parse(upload: Upload) -> Catalog:
    charset = re.search(rb'^"Content-Type:[^"]*charset=(?!CHARSET)([\w-]+)', upload.content, re.M)
    decoded = decode(upload, charset[1].decode() if charset else None)
    end = line_end(decoded.text)
    has_header = re.search(r'msgid ""\s+msgstr', decoded.text) is not None
    check_segments(decoded.text.count(f"{end}msgstr") - has_header, upload.name)
    segments, language, rule, header = [], "", "", None
    for entry in _entries(decoded.text, decoded.encoding, upload.name):
        if "msgid" not in entry.values or not entry.translations:
            raise InputError(
                "{file}, line {line:,}: this entry lacks its msgid or msgstr.",
                file=upload.name,
                line=entry.line,
            )
        context, singular = entry.get("msgctxt"), entry.get("msgid")
        if not singular and not context:
            header = entry.values.get("msgstr")
            named = re.search(r"^Language: *(\S+)", entry.get("msgstr"), re.MULTILINE)
            language = named[1].replace("_", "-") if named else ""
            forms = re.search(r"^Plural-Forms:.*\bplural *=([^;\n]*)", entry.get("msgstr"), re.M)
            rule = forms[1].strip() if forms else ""
            continue
        shared = _context(entry)
        previous = _previous(entry, decoded.encoding) if shared.state == "fuzzy" else {}
        for keyword in entry.translations:
            index = keyword.removeprefix("msgstr")
            # In Korean, Japanese and Chinese the only form stands for any number.
            is_singular = index == "" or (index == "[0]" and len(entry.translations) > 1)
            source = singular if is_singular else entry.get("msgid_plural") or singular
            name = f"{context}|{singular}{index}" if context else f"{singular}{index}"
            was = previous.get("msgid" if is_singular else "msgid_plural", previous.get("msgid"))
            of_form = replace(shared, previous_source=was) if was and was != source else shared
            if index:
                of_form = replace(
                    of_form, plural=PluralForm(int(index[1:-1]), len(entry.translations), rule)
                )
            segments.append(Segment(name, source, entry.values[keyword], of_form, entry))
    return Catalog(decoded, segments, language, header)


def _context(entry: Entry) -> SegmentContext:
    by_sign: dict[str, list[str]] = {}
    for comment in entry.comments:
        by_sign.setdefault(comment.sign, []).append(comment.text)
    flags = [flag for comment in entry.comments for flag in comment.flags]
    notes = (
        Note("\n".join(by_sign.get(sign, ())).strip(), kind=kind)
        for sign, kind in ((".", "developer"), ("", "translator"))
    )
    return SegmentContext(
        key=entry.get("msgctxt"),
        notes=tuple(note for note in notes if note.text),
        references=tuple(" ".join(by_sign.get(":", ())).split()),
        state="fuzzy" if "fuzzy" in flags else "",
        flags=tuple(flag for flag in flags if flag.endswith("-format")),
    )


def _previous(entry: Entry, encoding: str) -> dict[str, str]:
    """What a fuzzy entry's `#|` lines say that it was translated from, by keyword."""
    values, keyword = dict[str, str](), ""
    for found in (_LINE.fullmatch(each.text) for each in entry.comments if each.sign == "|"):
        if found:
            keyword = found[1] or keyword
            text = _ESCAPE.sub(partial(_unescaped, encoding), found[2][1:-1])
            values[keyword] = values.get(keyword, "") + text
    return values


def _entries(text: str, encoding: str, name: str) -> Iterator[Entry]:
    entry, value, offset = None, None, 0
    comments: list[Comment] = []
    for number, line in enumerate(text.split(line_end(text)), 1):
        start, offset = offset, offset + len(line) + 1
        if not line.strip() or line.lstrip().startswith("#"):
            if line.startswith("#~"):
                comments = []  # they were an obsolete entry's
            elif line.strip():
                comments.append(_comment(line.strip(), start, offset))
            continue
        found = _LINE.fullmatch(line)
        keyword = found[1] if found else None
        if entry and entry.translations and keyword in ("msgctxt", "msgid"):
            yield entry
            entry = None
        if not found or (entry and keyword in entry.values):
            raise InputError(
                "{file}, line {line:,}: this is not valid PO. Look for a stray or missing quote, "
                "or a keyword out of place.",
                file=name,
                line=number,
            )
        if keyword:
            entry, comments = entry or Entry(number, start, comments), []
            value = entry.values[keyword] = Value(number, start + found.start(2), 0, "")
        # Some tools write the header's lines with no entry around them.
        if value:
            value.end = start + found.end(2)
            value.text += _ESCAPE.sub(partial(_unescaped, encoding), found[2][1:-1])
    if entry:
        yield entry


def _comment(line: str, start: int, end: int) -> Comment:
    sign = line[1] if line[1:2] in (".", ":", ",", "=", "|") else ""
    return Comment(start, end, sign, line[1 + len(sign) :].strip())


def _unescaped(encoding: str, escape: re.Match[str]) -> str:
    """Numbered escapes are bytes in the file's own encoding."""
    if not escape[1]:
        return ESCAPES.get(escape[2], escape[0])
    codes = [int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in escape[1].split("\\")[1:]]
    try:
        return bytes(codes).decode(encoding)
    except ValueError:
        return "".join(map(chr, codes))


def read(upload: Upload) -> Table:
    decoded, segments, language, _ = parse(upload)
    columns = [
        TableColumn("source", [segment.source for segment in segments], Role.SOURCE),
        TableColumn(
            "target", [each.target.text for each in segments], None, language, is_target=True
        ),
    ]
    if any(keys := [segment.context.key for segment in segments]):
        columns.append(TableColumn("context", keys, Role.IGNORE))
    ids = [segment.id for segment in segments]
    table = Table(
        columns,
        ids,
        addresses=NumberedAddresses(segment.target.line for segment in segments),
        keys=ids,
        contexts=[unless_empty(segment.context) for segment in segments],
        confirmed=[segment.context.state != "fuzzy" for segment in segments],
    )
    return decoded.stamp(table)
