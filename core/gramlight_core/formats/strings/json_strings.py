"""Strings in JSON: nested as i18next, vue-i18n, slang and browser extensions have them, and ARB."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gramlight_core.formats.decoding import Splice, decode
from gramlight_core.formats.json_records.additions import Additions
from gramlight_core.formats.json_records.reading import records_among, values_in
from gramlight_core.formats.json_records.spans import Array, Node, Object, Scalar, nodes_in
from gramlight_core.formats.json_records.style import JsonStyle
from gramlight_core.formats.names import names_a_target, role_by_name
from gramlight_core.formats.strings import i18next
from gramlight_core.formats.strings.paths import language_code, read_path
from gramlight_core.formats.strings.plurals import CATEGORIES
from gramlight_core.formats.strings.string_file import Addition, Key, String, StringFile
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import TEXT_ROLES
from gramlight_core.job.context import OPTIONAL, Note
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_FORM_ENDING = re.compile(rf"(.+)_({'|'.join(CATEGORIES)})")  # i18next's
# slang's, as in "files(plural)". A translation need not repeat them.
_MODIFIER = (
    r"(?:rich|map|plural|cardinal|ordinal|fallback|OUTDATED|ignore[A-Z]\w+"
    r"|(?:context|param|interface|singleInterface)=\w+)"
)
_MODIFIERS = re.compile(rf"(?<=\w)\({_MODIFIER}(?:, *{_MODIFIER})*\)$")
# A browser extension's messages, and those that FormatJS extracts, are each an object.
_TEXT_FIELDS = ("message", "defaultMessage")
_OTHER_FIELDS = ("description", "placeholders")


@dataclass(frozen=True, kw_only=True)
class JsonString(String):
    path: Key  # to its value from the root of the strings, with the names as the file spells them


class JsonStrings(StringFile):
    def parse(self) -> Iterable[String]:
        values = values_in(self.text, self.upload.name)
        if len(values) != 1 or not isinstance(values[0], dict):
            raise self.malformed(0, Message("software strings must be in one JSON object"))
        (root,) = nodes_in(self.text)
        assert isinstance(root, Object)
        self._root = root
        self.language = _text_of(root.get("@@locale")) or ""
        if len(root) == 1:
            ((name, inner),) = root.items()
            # Some files have all their strings under their language's code.
            if isinstance(inner, Object) and (language := language_code(name)):
                self._root, self.language = inner, language
        return self._strings_of_root()

    def _strings_of_root(self) -> Iterator[JsonString]:
        root = self._root
        if not _are_messages([root[name] for name in _names(root)]):
            yield from _members(root, (), ())
            return
        for name in _names(root):
            message = root[name]
            assert isinstance(message, Object)
            field = next(each for each in _TEXT_FIELDS if each in message)
            for string in _strings_in(message[field], (name,), (name, field)):
                yield replace(string, notes=_notes(message))

    def find_plurals(self, language: str, source: StringFile | None, source_language: str) -> None:
        if not language:
            return
        files = [(source, source_language)] if source else []
        files.append((self, language))
        first, first_language = files[0]
        keys = i18next.plural_keys(first.strings, first_language)
        keys -= {each.key for file, _ in files for each in file.strings if each.form}
        for file, its_language in files:
            file.strings = list(i18next.as_forms(file.strings, keys, its_language))
        self._endings = i18next.endings(language)
        self.fixed_forms = dict.fromkeys(keys, tuple(self._endings))

    @cached_property
    def _style(self) -> JsonStyle:
        return JsonStyle(self.decoded)

    @cached_property
    def _additions(self) -> Additions:
        return Additions(self.text, self._root, self._style)

    def escaped(self, text: TaggedText, old: String) -> str:
        return self._style.string(text.plain, self.text[slice(*old.span)])

    def has_room_for(self, addition: Addition) -> bool:
        return self._additions.has_room_for(self._path(addition))

    def added(self, additions: Sequence[Addition]) -> Iterable[Splice]:
        for each in additions:
            after = each.after.path if isinstance(each.after, JsonString) else ()
            self._additions.add(self._path(each), each.text.plain, after)
        return self._additions.splices()

    def _path(self, addition: Addition) -> Key:
        """The source's path, or that of another form, with the names that this file has."""
        model = self._plurals.get(addition.key, addition.model) if addition.form else addition.model
        assert isinstance(model, JsonString)
        *parents, last = model.path
        if addition.form and addition.key in self.fixed_forms:
            last = f"{addition.key[-1]}{self._endings[addition.form]}"
        elif addition.form:
            last = str(last).removesuffix(model.form) + addition.form
        path = (*parents, last)
        return tuple(
            self._spellings.get(_plain(path[: n + 1]), step) for n, step in enumerate(path)
        )

    @cached_property
    def _plurals(self) -> dict[Key, String]:
        return {each.key: each for each in self.strings if each.form}

    @cached_property
    def _spellings(self) -> dict[Key, str | int]:
        """From the plain path of each object or string to its name in the file."""
        return dict(_spellings(self._root, ()))


class Arb(JsonStrings):
    """Flutter's. It is flat, and a plural is one message in ICU's syntax."""

    def _strings_of_root(self) -> Iterator[JsonString]:
        for name, node in self._root.items():
            if not name.startswith("@") and isinstance(node, Scalar):
                for string in _strings_in(node, (name,), (name,)):
                    yield replace(string, notes=_notes(self._root.get(f"@{name}")))


def holds_strings(upload: Upload) -> bool:
    """Whether a JSON file has a program's strings, and not the records of a table."""
    if upload.options.source_name:
        return True
    text = decode(upload).text
    if upload.options.ignores_nesting or not re.match(r"\s*\{", text):
        return False
    root, *others = values_in(text, upload.name)
    if others:
        return False
    if "@@locale" in root or (root and _are_messages([*root.values()])):
        return True
    path = read_path(upload.name)
    if all(isinstance(each, str) for each in root.values()):
        return bool(path.language) and not _is_record(root)
    records, ids = records_among([root], upload)
    is_numbered = ids is None or all(re.search(r"\d", each) for each in ids)
    if path.language and not (path.is_in_suffix and is_numbered):
        # Groups of strings can be as alike as records are, and a list of them can be a small part.
        is_table = sum(map(_is_record, records)) * 2 > len(records)
        return not (is_table or (ids is None and _count(records) * 2 > _count(root)))
    # With no records to be found, each value has become one.
    return (
        ids is not None
        and ids != list(root)
        and not any(isinstance(r, dict | list) for r in records)
    )


def _is_record(value: object) -> bool:
    """Whether it has such fields as "source" and "translation", and not many others."""
    if not isinstance(value, dict):
        return False
    named = sum(bool(names_a_target(name) or role_by_name(name, TEXT_ROLES)) for name in value)
    return named > 1 and 3 * named > len(value)


def _count(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_count, value.values() if isinstance(value, dict) else value))
    return 1


def _are_messages(values: Sequence[object]) -> bool:
    def is_message(value: object) -> bool:
        if not isinstance(value, dict):
            return False
        fields = [name for name in value if name not in _OTHER_FIELDS]
        return len(fields) == 1 and fields[0] in _TEXT_FIELDS and isinstance(value[fields[0]], str)

    return all(map(is_message, values))


def _strings_in(node: Node, key: Key, path: Key) -> Iterator[JsonString]:
    if isinstance(node, Object):
        yield from _members(node, key, path)
    elif isinstance(node, Array):
        for place, item in enumerate(node):
            yield from _strings_in(item, (*key, place), (*path, place))
    elif (text := _text_of(node)) is not None:
        flags = (OPTIONAL,) if any("ignoreMissing" in str(step) for step in path) else ()
        span = node.start, node.end
        yield JsonString(key=key, text=TaggedText(text), span=span, flags=flags, path=path)


def _members(node: Object, key: Key, path: Key) -> Iterator[JsonString]:
    names = _names(node)
    are_forms = bool(key) and all(n in CATEGORIES and isinstance(node[n], Scalar) for n in names)
    about_all = _notes(node.get("@info")) if key else ()
    for name in names:
        step = _MODIFIERS.sub("", name)
        notes = _notes(node.get(f"@{step}")) or about_all
        ending = _FORM_ENDING.fullmatch(name) if isinstance(node[name], Scalar) else None
        for found in _strings_in(node[name], (*key, step), (*path, name)):
            string = replace(found, notes=notes) if notes and not found.notes else found
            if are_forms:
                yield _as_form(string, key, name, "(ordinal" in str(path[-1]))
            elif ending:
                yield _as_form(string, (*key, ending[1]), ending[2], ending[1].endswith("_ordinal"))
            else:
                yield string


def _as_form(string: JsonString, key: Key, form: str, is_ordinal: bool) -> JsonString:
    return replace(string, key=key, form=form, is_ordinal=is_ordinal, key_if_single=string.key)


def _names(node: Object) -> list[str]:
    """Without comments and settings, which begin with @. A sentence that is its own key may too."""
    return [
        name
        for name in node
        if name != "$schema" and not (name[:1] == "@" and (name[1:] in node or " " not in name))
    ]


def _text_of(node: Node | None) -> str | None:
    """None for anything but a string."""
    is_string = isinstance(node, Scalar) and node.startswith('"')
    return json.loads(str(node), strict=False) if is_string else None


def _notes(about: Node | None) -> tuple[Note, ...]:
    """A comment is a string, or the description in an object."""
    text = _text_of(about.get("description") if isinstance(about, Object) else about)
    return (Note(text.strip(), kind="developer"),) if text and text.strip() else ()


def _plain(path: Key) -> Key:
    return tuple(_MODIFIERS.sub("", step) if isinstance(step, str) else step for step in path)


def _spellings(node: Node, path: Key) -> Iterator[tuple[Key, str | int]]:
    if not isinstance(node, Scalar):
        for step, inner in node.items() if isinstance(node, Object) else enumerate(node):
            yield _plain((*path, step)), step
            yield from _spellings(inner, (*path, step))
