"""Joins a file of strings with its source's by key, into a row for each string and plural form."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.strings.plurals import CATEGORIES, needed_forms, plural_form
from gramlight_core.formats.strings.string_file import Key, String, StringFile, name_of
from gramlight_core.formats.table import NumberedAddresses, ReadOptions, Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.job.context import BARE_APOSTROPHE, OPTIONAL, PluralForm, SegmentContext
from gramlight_core.messages import Message
from gramlight_core.text.languages.codes import tidy_tag
from gramlight_core.text.tags.numbering import numbered_by_label
from gramlight_core.text.tags.tagged import TaggedText

_MOST_NAMED = 10
_NUMBER = re.compile(r"\{ ?count|\{\w?\}|\$n\b|%d")

_Forms = Mapping[str, String]  # those of one key. A string that is no plural has the blank form


class Row(NamedTuple):
    key: Key
    form: str
    source: String  # for a file that is read alone, one of its own
    string: String | None  # None if the file lacks it
    plural: PluralForm | None

    @property
    def text(self) -> TaggedText:
        if self.string is None:
            return TaggedText("")
        text = self.string.text
        if not text.tags:
            return text
        return replace(text, tags=numbered_by_label(text.tags, self.source.text.tags))

    @property
    def context(self) -> SegmentContext:
        own = self.string or self.source
        flags = [each for each in self.source.flags if each != BARE_APOSTROPHE]
        if self.string and BARE_APOSTROPHE in self.string.flags:
            flags.append(BARE_APOSTROPHE)
        return SegmentContext(
            key=name_of(self.key),
            notes=tuple(dict.fromkeys(self.source.notes + own.notes)),
            plural=self.plural,
            flags=tuple(flags),
        )


class Joined:
    """The rows are in the source's order, so filling one leaves every row where it was."""

    def __init__(self, kind: type[StringFile], upload: Upload) -> None:
        options = upload.options
        self.file = kind(upload)
        self.language = options.target_language or _language(self.file)
        self.source = None
        if options.source_name:
            as_text = ReadOptions(encoding="utf-8")
            self.source = kind(Upload(options.source_name, options.source_text.encode(), as_text))
            self.language = self.language or tidy_tag(options.language or "")
        check_segments(len((self.source or self.file).strings), upload.name)
        self.source_language = options.source_language
        self.file.find_plurals(self.language, self.source, self.source_language)
        sources = self.source.strings if self.source else []
        plurals = _plurals([*sources, *self.file.strings])
        self._strings = _settled(self.file.strings, plurals)
        self._own = _by_key(self._strings)
        self._sources = _by_key(_settled(sources, plurals)) if self.source else self._own
        self.rows = [row for key in self._sources for row in self._rows(key)]

    def _rows(self, key: Key) -> Iterator[Row]:
        sources, own = self._sources[key], self._own.get(key, {})
        if not all(each.is_translatable for each in (*sources.values(), *own.values())):
            return
        if any(each.is_borrowed for each in own.values()):
            return
        general = sources.get("other") or list(sources.values())[-1]
        if len(self.file.fixed_forms.get(key, ())) > 1:
            # A plain key beside the numbered ones is for the singular, and stands in for no form.
            if "" in own:
                yield Row(key, "", sources.get("") or sources.get("one", general), own[""], None)
            yield from self._plural_rows(key, sources, own, general)
            return
        # One language may have a plural where another has a single string.
        if "" in own or ("" in sources and not (own and len(sources) == 1)):
            source = sources.get("", general)
            if "" in own or source.text.plain.strip():
                yield Row(key, "", source, own.get(""), None)
        if own.keys() - {""} or (sources.keys() - {""} and ("" in sources or not own)):
            yield from self._plural_rows(key, sources, own, general)

    def _plural_rows(
        self, key: Key, sources: _Forms, own: _Forms, general: String
    ) -> Iterator[Row]:
        is_ordinal = any(each.is_ordinal for each in (*sources.values(), *own.values()))
        fixed = self.file.fixed_forms.get(key, ())
        needed = fixed or (needed_forms(self.language, is_ordinal) if self.source else ())
        expected = () if fixed else needed_forms(self.source_language, is_ordinal)
        # With no language to go by, a file's own forms are taken to be all.
        needed = needed or (() if own.keys() - {""} else tuple(sources))
        forms = [each for each in CATEGORIES if each in own or each in needed]
        for form in forms:
            source = sources.get(form, general)
            # Where the source does without a form of its language, as "{n} min" can, so may others.
            if form not in sources and form in expected:
                source = replace(source, flags=(*source.flags, OPTIONAL))
            plural = plural_form(form, forms, self.language, is_ordinal)
            yield Row(key, form, source, own.get(form), plural)

    def notes(self) -> Iterator[Message]:
        seen = {id(each) for forms in self._own.values() for each in forms.values()}
        named = {
            "{file}: keys that it lacks, shown as empty translations: {count:,} ({keys}).": [
                name_of(row.key, row.form) for row in self.rows if row.string is None
            ],
            "{file}: keys that the source lacks, left as they are: {count:,} ({keys}).": [
                name_of(key) for key in self._own if key not in self._sources
            ],
            "{file}: keys that stand twice, of which the last is read: {count:,} ({keys}).": [
                name_of(each.key, each.form) for each in self._strings if id(each) not in seen
            ],
        }
        for template, keys in named.items():
            if keys:
                listed = _listed(keys)
                yield Message(template, file=self.file.upload.name, count=len(keys), keys=listed)


def read(kind: type[StringFile], upload: Upload) -> Table:
    joined = Joined(kind, upload)
    rows, language = joined.rows, joined.language
    columns = [TableColumn("text", [], None, language, is_target=True).fill(r.text for r in rows)]
    if joined.source:
        source = TableColumn("source", [], Role.SOURCE, joined.source_language)
        columns = [source.fill(row.source.text for row in rows), replace(columns[0], name="target")]
    ids = [name_of(row.key, row.form) for row in rows]
    table = Table(
        columns,
        ids,
        notes=list(joined.notes()),
        addresses=NumberedAddresses.up_to(len(rows)),
        keys=ids,
        contexts=[row.context for row in rows],
    )
    return joined.file.decoded.stamp(table)


def _language(file: StringFile) -> str:
    return tidy_tag(file.language) or read_path(file.upload.name).language


def _plurals(strings: Sequence[String]) -> set[Key]:
    """The keys that surely have forms: "other", and a further form or a place for the number."""
    counted = {
        each.key
        for each in strings
        if each.form and (each.form != "other" or _NUMBER.search(each.text.plain))
    }
    return {each.key for each in strings if each.form == "other"} & counted


def _settled(strings: Iterable[String], plurals: Container[Key]) -> list[String]:
    """Those that only looked like a form, such as gender_other, become single strings."""
    return [
        replace(each, key=each.key_if_single, form="")
        if each.key_if_single and each.key not in plurals
        else each
        for each in strings
    ]


def _by_key(strings: Iterable[String]) -> dict[Key, _Forms]:
    by_key: dict[Key, dict[str, String]] = {}
    for string in strings:
        by_key.setdefault(string.key, {})[string.form] = string
    return dict(by_key)


def _listed(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], "…"] if names[_MOST_NAMED:] else names)
