"""Xcode's string catalogs, which hold all languages. One target language is read at a time."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gramlight_core.formats.decoding import Splice, decode, spliced
from gramlight_core.formats.json_records.additions import Additions
from gramlight_core.formats.json_records.reading import values_in
from gramlight_core.formats.json_records.spans import Node, Object, Scalar, nodes_in
from gramlight_core.formats.json_records.style import JsonStyle
from gramlight_core.formats.strings.comments import notes_in
from gramlight_core.formats.strings.plurals import CATEGORIES, needed_forms, plural_form
from gramlight_core.formats.table import (
    NO_PLACE,
    NotWritten,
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
from gramlight_core.formats.xliff.languages import in_language
from gramlight_core.job.columns import Role
from gramlight_core.job.context import PluralForm, SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.messages import InputError, Message

_TRANSLATED, _NEEDS_REVIEW = "translated", "needs_review"
_PLURAL = ("variations", "plural")
_PART_OF_STRING = NotWritten("not written: the file lacks this string, so fill all of its forms")

_Path = tuple[str, ...]  # from a language's object to one that has a "stringUnit"


class _Row(NamedTuple):
    address: str
    path: _Path
    source: str
    unit: Object | None  # its state and value, if the language has it
    plural: PluralForm | None

    @property
    def text(self) -> str:
        return _text(self.unit, "value")

    @property
    def state(self) -> str:
        return _text(self.unit, "state")


class _Catalog:
    def __init__(self, upload: Upload) -> None:
        self.decoded = decode(upload)
        is_one_value = len(values_in(self.decoded.text, upload.name)) == 1
        root = nodes_in(self.decoded.text)[0] if is_one_value else None
        self.source_language = _text(root, "sourceLanguage")
        if not isinstance(root, Object) or not self.source_language:
            template = "{file} is not a string catalog: it lacks “sourceLanguage”."
            raise InputError(template, file=upload.name)
        self.root, self.entries = root, _members(root, "strings")
        named = {tag for each in self.entries.values() for tag in _members(each, "localizations")}
        self.languages = sorted(named - {self.source_language})
        wanted = upload.options.language
        chosen = in_language({tag: tag for tag in self.languages}, wanted, upload.name)
        self.language = chosen[0] if chosen else wanted or ""

    def strings(self) -> Iterator[tuple[str, list[_Row]]]:
        """Each key that is to be translated, with its rows."""
        for number, (key, entry) in enumerate(self.entries.items(), 1):
            is_wanted = _members(entry).get("shouldTranslate") != "false"
            if key.strip() and is_wanted and not _has_phrases(entry):
                yield key, list(self._rows(number, key, _members(entry, "localizations")))

    def _rows(self, number: int, key: str, languages: Mapping[str, Node]) -> Iterator[_Row]:
        own = dict(_units(languages.get(self.language)))
        units = _units(languages.get(self.source_language))
        sources = {path: _text(unit, "value") for path, unit in units} or {(): key}
        # A language may vary by number or device where the source does not, or the reverse.
        groups, own_groups = (dict.fromkeys(map(_group, each)) for each in (sources, own))
        for place, group in enumerate(groups if own_groups.keys() <= groups.keys() else own_groups):
            if group[-2:] != _PLURAL:
                yield _Row(
                    f"{number}/{place}", group, _source(group, sources), own.get(group), None
                )
                continue
            needed = needed_forms(self.language) or [path[-1] for path in sources if path]
            forms = [each for each in CATEGORIES if each in needed or (*group, each) in own]
            for form in forms:
                path, plural = (*group, form), plural_form(form, forms, self.language)
                address = f"{number}/{place}-{form}"
                yield _Row(address, path, _source(path, sources), own.get(path), plural)


def _members(node: Node | None, *path: str) -> Mapping[str, Node]:
    """The object at the end of the path. Empty if there is none."""
    for name in path:
        node = node.get(name) if isinstance(node, Object) else None
    return node if isinstance(node, Object) else {}


def _text(node: Node | None, name: str) -> str:
    value = _members(node).get(name)
    is_string = isinstance(value, Scalar) and value.startswith('"')
    return json.loads(str(value), strict=False) if is_string else ""


def _has_phrases(entry: Node) -> bool:
    """Whether it is a set of spoken phrases, of which each language has its own number."""
    return any("stringSet" in _members(each) for each in _members(entry, "localizations").values())


def _units(node: Node | None, path: _Path = ()) -> Iterator[tuple[_Path, Object]]:
    if isinstance(unit := _members(node).get("stringUnit"), Object):
        yield path, unit
    for kind, variations in _members(node, "variations").items():
        for name, inner in _members(variations).items():
            yield from _units(inner, (*path, "variations", kind, name))
    for name, inner in _members(node, "substitutions").items():
        yield from _units(inner, (*path, "substitutions", name))


def _group(path: _Path) -> _Path:
    """The same for all forms of a plural."""
    return path[:-1] if path[-3:-1] == _PLURAL else path


def _source(path: _Path, sources: Mapping[_Path, str]) -> str:
    """The source's text at the path, or else its most general one near it."""
    if path in sources:
        return sources[path]
    near = (path[:depth] for depth in range(len(path), -1, -1))
    under = ([each for each in sources if each[: len(start)] == start] for start in near)
    paths = next(filter(None, under))
    general = (each for each in paths if each[-1:] in ((), ("other",)))
    return sources[next(general, paths[-1])]


def read(upload: Upload) -> Table:
    catalog = _Catalog(upload)
    source = TableColumn("source", [], Role.SOURCE, catalog.source_language)
    target = TableColumn("target", [], None, catalog.language, is_target=True)
    ids, addresses, contexts = [], [], []
    for key, rows in catalog.strings():
        notes = notes_in(_text(catalog.entries[key], "comment"))
        for row in rows:
            names = (each for each in row.path if each not in (*_PLURAL, "device", "substitutions"))
            source.texts.append(row.source)
            target.texts.append(row.text)
            ids.append(key + "".join(f"[{name}]" for name in names))
            addresses.append(row.address)
            name = ids[-1].rpartition("[")[0] if row.plural else ids[-1]
            contexts.append(
                SegmentContext(
                    key="" if name == row.source else name,
                    notes=notes,
                    state="" if row.state == _TRANSLATED else row.state,
                    plural=row.plural,
                )
            )
    table = Table(
        [source, target] if ids else [],
        ids,
        addresses=addresses,
        keys=ids,
        contexts=contexts,
        confirmed=[not each.state for each in contexts],
    )
    if sets := sum(map(_has_phrases, catalog.entries.values())):
        template = "{file}: sets of App Shortcut phrases, left out: {count:,}."
        table.notes.append(Message(template, file=upload.name, count=sets))
    if len(catalog.languages) > 1:
        table.languages, table.language = catalog.languages, catalog.language
    return catalog.decoded.stamp(table)


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    catalog = _Catalog(upload)
    writer = _Writer(catalog)
    for key, rows in catalog.strings():
        writer.write(key, [(row, work.get(row.address, RowWork())) for row in rows])
    splices = [*writer.splices, *writer.additions.splices()]
    return Patched(spliced(upload.content, catalog.decoded, splices), writer.problems)


class _Writer:
    def __init__(self, catalog: _Catalog) -> None:
        self._catalog, self._style = catalog, JsonStyle(catalog.decoded)
        self.additions = Additions(catalog.decoded.text, catalog.root, self._style)
        self.splices: list[Splice] = []
        self.problems: Problems = []

    def write(self, key: str, rows: Sequence[tuple[_Row, RowWork]]) -> None:
        new = [(row, work) for row, work in rows if row.unit is None and _new_text(work)]
        if new and len(new) < len(rows) and all(row.unit is None for row, _ in rows):
            self.problems += [(row.address, _PART_OF_STRING) for row, _ in new]
            return
        language = ("strings", key, "localizations", self._catalog.language)
        values: dict[_Path, str] = {}
        for row, work in rows:
            path = (*language, *row.path, "stringUnit")
            has_room = self._catalog.language and self.additions.has_room_for((*path, "value"))
            text = row.text if work.text is None else plain_of(work.text)
            if row.unit is not None or (text and has_room):
                values |= {(*path, "state"): _state(row, work, text), (*path, "value"): text}
                values |= {(*language, *at): v for at, v in self._arguments(key, row).items()}
            elif text:
                self.problems.append((row.address, NO_PLACE))
        # Xcode keeps every object's members in order.
        for path, text in sorted(values.items()):
            self._put(path, text)

    def _arguments(self, key: str, row: _Row) -> Mapping[_Path, str]:
        """What a new substitution must say of its argument, as the source's does."""
        if row.unit is not None or "substitutions" not in row.path:
            return {}
        path = row.path[: row.path.index("substitutions") + 2]
        source, own = (
            _members(self._catalog.entries[key], "localizations", tag, *path)
            for tag in (self._catalog.source_language, self._catalog.language)
        )
        return {(*path, k): v for k, v in source.items() if isinstance(v, Scalar) and not own}

    def _put(self, path: _Path, text: str) -> None:
        root = self._catalog.root
        old = _members(root, *path[:-1]).get(path[-1])
        if old is not None:
            if text != _text(_members(root, *path[:-2])[path[-2]], path[-1]):
                self.splices.append(Splice(old.start, old.end, self._style.string(text, str(old))))
        elif text:
            depth = next(n for n, name in enumerate(path) if name not in _members(root, *path[:n]))
            earlier = [name for name in _members(root, *path[:depth]) if name < path[depth]]
            self.additions.add(path, text, (*path[:depth], *earlier[-1:]))


def _new_text(work: RowWork) -> str:
    return plain_of(work.text or "")


def _state(row: _Row, work: RowWork, text: str) -> str:
    if work.is_rejected or work.earlier_source is not None:
        return _NEEDS_REVIEW
    is_new = text != row.text and row.state in ("", "new")
    return _TRANSLATED if is_new or work.status is Status.CONFIRMED else row.state
