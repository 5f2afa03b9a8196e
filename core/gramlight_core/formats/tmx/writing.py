"""Writes texts and comments into a copy of a TMX file, which has no states."""

from collections.abc import Iterable, Mapping

from gramlight_core.formats.markup.inline import plain_text, read_inline
from gramlight_core.formats.markup.inline_writing import changes, fill_if_empty, write_edit
from gramlight_core.formats.markup.parsing import (
    NOT_IN_XML,
    XML_LANG,
    Element,
    append,
    child,
    children,
    fit_for_xml,
    insert_before,
    last_editor,
    new_element,
    parse,
)
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    NO_PLACE,
    Edit,
    NotWritten,
    Patched,
    Problems,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.formats.tmx.reading import column_names_of, column_of, language_of, read
from gramlight_core.messages import Message

_HAS_SECOND_TEXT = NotWritten(
    "not written: emptying it would bring out the unit's second translation"
)


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    columns = read(upload).columns
    language = next((column.name for column in columns if column.is_target), None)
    document = parse(upload, "tu")
    units = list(document.root.iter("{*}tu"))
    variants = (each for unit in units for each in children(unit, "tuv"))
    # A new variant names its language as the file's others do.
    model = next((each for each in variants if language_of(each) == language), None)
    names = column_names_of(document.root, upload)
    problems: Problems = []
    for address, row in work.items():
        unit = units[int(address) - 1]
        if row.text is not None:
            found = _write_text(unit, row.text, columns[0].name, model, names, options)
            problems += [(address, why) for why in found]
        _add_notes(unit, row.comments)
    return Patched(document.serialized(), problems)


def _write_text(
    unit: Element,
    edit: Edit,
    source_language: str,
    model: Element | None,
    names: Mapping[str, str],
    options: WriteOptions,
) -> list[Message]:
    """`model` is any variant in the target's language."""
    if model is None:
        return [NO_PLACE]
    if NOT_IN_XML.search(plain_of(edit)):
        return [CONTROL_CHARACTER]
    pattern = _segment(_variant(unit, source_language, names))
    source = read_inline(pattern)
    variant = _variant(unit, language_of(model), names)
    before = read_inline(_segment(variant), source).text
    if not changes(edit, before):
        return []
    others = (each for each in _variants(unit, language_of(model), names) if each is not variant)
    if not plain_of(edit) and any(plain_text(_segment(each)) for each in others):
        return [_HAS_SECOND_TEXT]
    if variant is None:
        variant = _add_variant(unit, model)
    if (target := _segment(variant)) is None:
        variant.append(target := new_element(variant, "seg"))
    if pattern is not None:
        fill_if_empty(target, pattern)
    for each in (unit, variant):
        each.set("changedate", f"{options.utc:%Y%m%dT%H%M%SZ}")
        each.set("changeid", last_editor(options))
    return write_edit(target, edit, before, source)


def _variants(unit: Element, language: str, names: Mapping[str, str]) -> list[Element]:
    return [each for each in children(unit, "tuv") if column_of(each, names) == language]


def _variant(unit: Element, language: str, names: Mapping[str, str]) -> Element | None:
    """The variant that the reader shows: the first with any text, or else the last."""
    variants = _variants(unit, language, names)
    filled = (each for each in variants if plain_text(_segment(each)))
    return next(filled, variants[-1] if variants else None)


def _segment(variant: Element | None) -> Element | None:
    return None if variant is None else child(variant, "seg")


def _add_variant(unit: Element, model: Element) -> Element:
    variant = new_element(unit, "tuv")
    for name in (XML_LANG, "lang"):
        if language := model.get(name):
            variant.set(name, language)
    append(unit, variant)
    return variant


def _add_notes(unit: Element, comments: Iterable[str]) -> None:
    known = {"", *(plain_text(note).strip() for note in unit.iter("{*}note"))}
    for text in dict.fromkeys(fit_for_xml(comment).strip() for comment in comments):
        if text not in known:
            note = new_element(unit, "note")
            note.text = text
            if (first := child(unit, "tuv")) is None:
                append(unit, note)
            else:
                insert_before(first, note)
