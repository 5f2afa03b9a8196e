"""Qt Linguist's .ts files: a row for each message, plural form and length variant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from babel import UnknownLocaleError
from babel.messages.plurals import get_plural

from gramlight_core.formats.decoding import Splice, spliced
from gramlight_core.formats.markup.parsing import (
    NOT_IN_XML,
    Element,
    child,
    children,
    fit_for_xml,
    name_of,
    parse,
)
from gramlight_core.formats.markup.places import XmlPlaces
from gramlight_core.formats.table import (
    NO_PLACE,
    NotConfirmed,
    Patched,
    Problems,
    RowWork,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.job.columns import Role
from gramlight_core.job.context import Note, PluralForm, SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.messages import InputError, Message
from gramlight_core.text.languages.codes import primary_tag, tidy_tag

_UNFINISHED = "unfinished"
_NO_LONGER_USED = ("vanished", "obsolete")
_NOTES = {"comment": "meaning", "extracomment": "developer", "translatorcomment": "translator"}
_TYPE = re.compile(r"""\s+type\s*=\s*(["']).*?\1""")
_ROOT = re.compile(r"\s*(?:<[?!].*?)?<TS\b([^>]*)", re.DOTALL)
_FORMS_UNCONFIRMED = NotConfirmed(
    "it is still marked unfinished, as not all its forms are confirmed"
)
# Where Qt numbers the plural forms otherwise than CLDR, or than "n != 1" for two forms.
_QT_RULES = {
    **dict.fromkeys(("br", "fil", "fr", "pt"), "n > 1"),
    **dict.fromkeys(("dv", "ga", "gv", "mi"), "n == 1 ? 0 : n == 2 ? 1 : 2"),
    "cy": "n == 0 ? 0 : n == 1 ? 1 : n <= 5 ? 2 : n == 6 ? 3 : 4",
    "is": "n % 10 != 1 || n % 100 == 11",
    "lv": "n % 10 == 1 && n % 100 != 11 ? 0 : n != 0 ? 1 : 2",
    "mk": "n % 10 == 1 ? 0 : n % 10 == 2 ? 1 : 2",
    "mt": "n == 1 ? 0 : n == 0 || n % 100 >= 1 && n % 100 <= 10 ? 1"
    " : n % 100 >= 11 && n % 100 <= 19 ? 2 : 3",
    "pt-PT": "n != 1",
}


class _Row(NamedTuple):
    address: str
    holder: Element | None  # of the translated text
    form: int  # of a plural, from 0
    forms: int


def read(upload: Upload) -> Table:
    file = parse(upload, "message")
    root = file.root
    if name_of(root) != "TS":
        raise InputError("{file} is not a Qt translation file: it lacks <TS>.", file=upload.name)
    language = tidy_tag(root.get("language", ""))
    source = TableColumn("source", [], Role.SOURCE, tidy_tag(root.get("sourcelanguage", "")))
    target = TableColumn("target", [], None, language, is_target=True)
    ids, addresses, contexts = [], [], []
    for message, rows in _messages(root):
        context, text = _context(message), _text(child(message, "source"))
        name = message.get("id") or f"{context.key}|{text}"
        for number, row in enumerate(rows):
            source.texts.append(text)
            target.texts.append(_text(row.holder))
            ids.append(f"{name}[{number}]" if len(rows) > 1 else name)
            addresses.append(row.address)
            is_plural = message.get("numerus") == "yes"
            plural = PluralForm(row.form, row.forms, _rule(language, row.forms))
            contexts.append(replace(context, plural=plural) if is_plural else context)
    confirmed = [each.state != _UNFINISHED for each in contexts]
    table = Table(
        [source, target] if ids else [],
        ids,
        addresses=addresses,
        keys=ids,
        contexts=contexts,
        confirmed=confirmed,
    )
    if unused := sum(_state(each) in _NO_LONGER_USED for each in root.iter("message")):
        template = "{file}: messages that the program no longer uses, left out: {count:,}."
        table.notes.append(Message(template, file=upload.name, count=unused))
    return file.decoded.stamp(table)


def language_in(head: bytes) -> str | None:
    """The language that the start of a file names, if any. None if it is no Qt file."""
    # Without its zero bytes, UTF-16 reads like ASCII.
    if not (root := _ROOT.match(head.replace(b"\0", b"").decode("ascii", "ignore"))):
        return None
    found = re.search(r"""\slanguage\s*=\s*["']([\w@-]*)""", root[1])
    return tidy_tag(found[1]) if found else ""


def _messages(root: Element) -> Iterator[tuple[Element, list[_Row]]]:
    for number, message in enumerate(root.iter("message"), 1):
        if _state(message) in _NO_LONGER_USED:
            continue
        if (translation := child(message, "translation")) is None:
            yield message, [_Row(f"{number}/0", None, 0, 1)]
            continue
        forms, rows = children(translation, "numerusform") or [translation], list[_Row]()
        for index, form in enumerate(forms):
            for holder in children(form, "lengthvariant") or [form]:
                rows.append(_Row(f"{number}/{len(rows)}", holder, index, len(forms)))
        yield message, rows


def _state(message: Element) -> str:
    translation = child(message, "translation")
    return "" if translation is None else translation.get("type", "")


def _text(element: Element | None) -> str:
    """A control character, which XML cannot hold, is written <byte value="x1b"/>."""
    if element is None:
        return ""
    text = element.text or ""
    for inner in element:
        if code := re.fullmatch(r"x([0-9a-fA-F]{1,4})|([0-9]{1,5})", inner.get("value") or ""):
            text += chr(int(code[1], 16) if code[1] else int(code[2]))
        text += inner.tail or ""
    return text


def _context(message: Element) -> SegmentContext:
    parent, source = message.getparent(), _text(child(message, "source"))
    names = _text(None if parent is None else child(parent, "name")), message.findtext("comment")
    notes = (Note(_text(child(message, name)).strip(), kind=kind) for name, kind in _NOTES.items())
    grammars = {"qt-format": r"%L?[0-9]", "qt-plural-format": r"%L?n\b"}
    is_unfinished = _state(message) == _UNFINISHED
    return SegmentContext(
        key="|".join(filter(None, names)),
        notes=tuple(note for note in notes if note.text),
        references=tuple(filter(None, map(_reference, children(message, "location")))),
        state=_state(message),
        flags=tuple(flag for flag, sign in grammars.items() if re.search(sign, source)),
        previous_source=_text(child(message, "oldsource")) if is_unfinished else "",
    )


def _reference(location: Element) -> str:
    """A line such as +3 counts from the message before, and says nothing alone."""
    file, line = location.get("filename", ""), location.get("line", "")
    return f"{file}:{line}" if file and line.isdecimal() else file


def _rule(language: str, forms: int) -> str:
    """gettext's expression from a number to its form. Blank if it is not known."""
    if forms == 1:
        return "0"
    if rule := _QT_RULES.get(language) or _QT_RULES.get(primary_tag(language)):
        return rule
    if forms == 2:
        return "n != 1"
    try:
        plural = get_plural(primary_tag(language) or "und")
    except (UnknownLocaleError, ValueError):
        return ""
    return plural.plural_expr if plural.num_plurals == forms else ""


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    file = parse(upload, "message")
    writer = _Writer(
        XmlPlaces(file), escapes_quotes=bool(re.search("&apos;|&quot;", file.decoded.text))
    )
    for message, rows in _messages(file.root):
        if any(row.address in work for row in rows):
            writer.write(message, [(row, work.get(row.address, RowWork())) for row in rows])
    return Patched(spliced(upload.content, file.decoded, writer.splices), writer.problems)


class _Writer:
    def __init__(self, places: XmlPlaces, escapes_quotes: bool) -> None:
        self.splices: list[Splice] = []
        self.problems: Problems = []
        self._places, self._escapes_quotes = places, escapes_quotes

    def write(self, message: Element, rows: Sequence[tuple[_Row, RowWork]]) -> None:
        if (translation := child(message, "translation")) is None:
            self.problems.append((rows[0][0].address, NO_PLACE))
            return
        self._write_comments(message, translation, [c for _, w in rows for c in w.comments])
        self._write_state(translation, rows)
        for row, work in rows:
            text = _text(row.holder) if work.text is None else plain_of(work.text)
            if row.holder is not None and text != _text(row.holder):
                written = self._escaped(text)
                if row.holder is translation and message.get("numerus") == "yes":
                    written = f"<numerusform>{written}</numerusform>"
                self.splices.append(self._places.filled(row.holder, written))

    def _escaped(self, text: str) -> str:
        first, *others = map(self._places.escaped, NOT_IN_XML.split(text))
        controls = (f'<byte value="x{ord(each):x}"/>' for each in NOT_IN_XML.findall(text))
        if self._escapes_quotes:  # as Qt's own tools do
            quotes = str.maketrans({"'": "&apos;", '"': "&quot;"})
            first, *others = (each.translate(quotes) for each in (first, *others))
        return first + "".join(map(str.__add__, controls, others))

    def _write_state(self, translation: Element, rows: Sequence[tuple[_Row, RowWork]]) -> None:
        start, opening = self._places[translation].start, self._places.opening(translation)
        confirmed = [row.address for row, work in rows if work.status is Status.CONFIRMED]
        state = _TYPE.search(opening)
        if any(work.is_rejected or work.earlier_source is not None for _, work in rows):
            self.problems += [(address, _FORMS_UNCONFIRMED) for address in confirmed]
            if not state:
                at = start + len("<translation")
                self.splices.append(Splice(at, at, f' type="{_UNFINISHED}"'))
        elif state and len(confirmed) == len(rows):
            self.splices.append(Splice(start + state.start(), start + state.end(), ""))
        elif state:
            self.problems += [(address, _FORMS_UNCONFIRMED) for address in confirmed]

    def _write_comments(self, message: Element, translation: Element, comments: list[str]) -> None:
        present = child(message, "translatorcomment")
        old = _text(present)
        new = [each for each in dict.fromkeys(map(fit_for_xml, comments)) if each not in old]
        if not new:
            return
        written = self._escaped("\n".join(filter(None, (old, *new))))
        if present is not None:
            self.splices.append(self._places.filled(present, written))
            return
        at, gap = self._places[translation].start, self._places.gap_before(translation)
        comment = f"<translatorcomment>{written}</translatorcomment>{gap}"
        self.splices.append(Splice(at, at, comment))
