"""Strings in JSON: nested as i18next, vue-i18n, slang and browser extensions have them, and ARB."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gramlight_core.formats.decoding import Splice, decode
from gramlight_core.formats.json_records.additions import Additions
from gramlight_core.formats.json_records.reading import has_named_fields, records_among, values_in
from gramlight_core.formats.json_records.spans import Array, Node, Object, Scalar, nodes_in
from gramlight_core.formats.json_records.style import JsonStyle
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.strings.plurals import CATEGORIES
from gramlight_core.formats.strings.string_file import Addition, Key, String, StringFile
from gramlight_core.formats.table import Upload
from gramlight_core.job.context import Note
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_FORM_ENDING = re.compile(rf"(.+?)(_ordinal)?_({'|'.join(CATEGORIES)})")  # i18next's
_MODIFIERS = re.compile(r"(?<=\w)\(\w[\w=, ]*\)$")  # slang's, which a translation need not repeat
# A browser extension's message, or one that FormatJS extracted, has a description beside it.
_TEXT_FIELDS = ("message", "defaultMessage")
_OTHER_FIELDS = ("description", "placeholders")


@dataclass(frozen=True, kw_only=True)
class JsonString(String):
    path: Key  # to its value, with the names as the file spells them


class JsonStrings(StringFile):
    def parse(self) -> Iterable[String]:
        values = values_in(self.text, self.upload.name)
        if len(values) != 1 or not isinstance(values[0], dict):
            raise self.malformed(0, Message("software strings must be in one JSON object"))
        (root,) = nodes_in(self.text)
        assert isinstance(root, Object)
        self._root = root
        self.language = _text_of(root.get("@@locale")) or ""
        return self._strings_of_root()

    def _strings_of_root(self) -> Iterator[JsonString]:
        return self._strings_in(self._root, (), ())

    def _strings_in(self, node: Node, key: Key, path: Key) -> Iterator[JsonString]:
        if isinstance(node, Scalar):
            if (text := _text_of(node)) is not None:
                span = node.start, node.end
                yield JsonString(key=key, text=TaggedText(text), span=span, path=path)
        elif isinstance(node, Array):
            for place, item in enumerate(node):
                yield from self._strings_in(item, (*key, place), (*path, place))
        elif key and (field := _text_field(node)):
            (string,) = self._strings_in(node[field], key, (*path, field))
            yield replace(string, notes=_notes(node))
        else:
            yield from self._members(node, key, path)

    def _members(self, node: Object, key: Key, path: Key) -> Iterator[JsonString]:
        names = [name for name in node if not _is_about_others(name, node)]
        is_plural = bool(key) and _is_plural(node, names, str(path[-1]))
        for name in names:
            step, form, is_ordinal = _meaning(name, node)
            inner = (*key, step)
            if is_plural:
                inner, form, is_ordinal = key, name, "(ordinal" in str(path[-1])
            notes = _notes(node.get(f"@{step}")) or (_notes(node.get("@info")) if key else ())
            for string in self._strings_in(node[name], inner, (*path, name)):
                of_form = replace(string, form=form, is_ordinal=is_ordinal) if form else string
                yield replace(of_form, notes=notes) if notes and not string.notes else of_form

    @cached_property
    def _style(self) -> JsonStyle:
        return JsonStyle(self.decoded)

    def escaped(self, text: TaggedText, old: String) -> str:
        return self._style.string(text.plain, self.text[slice(*old.span)])

    def has_room_for(self, addition: Addition) -> bool:
        return Additions(self.text, self._root, self._style).has_room_for(self._path(addition))

    def added(self, additions: Sequence[Addition]) -> Iterable[Splice]:
        new = Additions(self.text, self._root, self._style)
        for each in additions:
            after = each.after.path if isinstance(each.after, JsonString) else ()
            new.add(self._path(each), each.text.plain, after)
        return new.splices()

    def _path(self, addition: Addition) -> Key:
        """The source's path, or that of another form, with the names that this file has."""
        model = self._plurals.get(addition.key, addition.model) if addition.form else addition.model
        assert isinstance(model, JsonString)
        *parents, last = model.path
        if model.form:
            last = str(last).removesuffix(model.form) + addition.form
        path: list[str | int] = []
        node: object = self._root
        for step in (*parents, last):
            name = step
            if isinstance(node, Object) and isinstance(step, str) and step not in node:
                name = next((n for n in node if _plain_name(n) == _plain_name(step)), step)
            path.append(name)
            node = node.get(name) if isinstance(node, Object) and isinstance(name, str) else None
        return tuple(path)

    @cached_property
    def _plurals(self) -> dict[Key, String]:
        return {each.key: each for each in self.strings if each.form}


class Arb(JsonStrings):
    """Flutter's. It is flat, and a plural is one message in ICU's syntax."""

    def _strings_of_root(self) -> Iterator[JsonString]:
        for name, node in self._root.items():
            if not name.startswith("@") and isinstance(node, Scalar):
                notes = _notes(self._root.get(f"@{name}"))
                for string in self._strings_in(node, (name,), (name,)):
                    yield replace(string, notes=notes)


def holds_strings(upload: Upload) -> bool:
    """Whether a JSON file has a program's strings, and not the records of a table."""
    if upload.options.source_name:
        return True
    values = values_in(decode(upload).text, upload.name)
    if upload.options.ignores_nesting or len(values) != 1 or not isinstance(values[0], dict):
        return False
    records, ids = records_among(values, upload)
    if read_path(upload.name).language or "@@locale" in values[0]:
        is_column = ids is None and not isinstance(records[0], dict)
        return not (is_column or has_named_fields(values[0]))
    # With no rows to be found, each value has become one.
    is_nested = any(isinstance(each, dict | list) for each in values[0].values())
    is_wrapped = len(values[0]) == 1 and any(isinstance(each, dict | list) for each in records)
    return ids is not None and is_nested and ids != list(values[0]) and not is_wrapped


def _text_of(node: Node | None) -> str | None:
    """None for anything but a string."""
    is_string = isinstance(node, Scalar) and node.startswith('"')
    return json.loads(str(node), strict=False) if is_string else None


def _notes(about: Node | None) -> tuple[Note, ...]:
    """A comment is a string, or the description in an object."""
    text = _text_of(about.get("description") if isinstance(about, Object) else about)
    return (Note(text.strip(), kind="developer"),) if text and text.strip() else ()


def _text_field(node: Object) -> str | None:
    fields = [name for name in node if name not in _OTHER_FIELDS]
    is_message = len(fields) == 1 and fields[0] in _TEXT_FIELDS
    return fields[0] if is_message and _text_of(node[fields[0]]) is not None else None


def _is_about_others(name: str, node: Object) -> bool:
    """Comments and settings begin with @. A sentence that is its own key may do so too."""
    return name == "$schema" or (name[:1] == "@" and (name[1:] in node or " " not in name))


def _is_plural(node: Object, names: Sequence[str], name: str) -> bool:
    are_forms = all(each in CATEGORIES and _text_of(node[each]) is not None for each in names)
    return are_forms and ("other" in names or "(plural" in name)


def _meaning(name: str, node: Object) -> tuple[str, str, bool]:
    """A member's step in the key, its plural form, and whether that is an ordinal."""
    found = _FORM_ENDING.fullmatch(name)
    if found and isinstance(node[name], Scalar):
        stem = found[1] + (found[2] or "")
        if f"{stem}_other" in node:
            return stem, found[3], bool(found[2])
    return _plain_name(name), "", False


def _plain_name(name: str) -> str:
    return _MODIFIERS.sub("", name)
