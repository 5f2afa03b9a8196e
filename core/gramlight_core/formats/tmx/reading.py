"""TMX: a column for each language, whatever order a unit has them in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from gramlight_core.formats.limits import check_shape
from gramlight_core.formats.markup.inline import plain_text, read_inline
from gramlight_core.formats.markup.parsing import XML_LANG, Element, child, children, parse
from gramlight_core.formats.table import NumberedAddresses, Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.job.context import Note, SegmentContext
from gramlight_core.messages import Message
from gramlight_core.text.languages.codes import primary_tag, tidy_tag
from gramlight_core.text.languages.names import likely_tag
from gramlight_core.text.tags.tagged import Tag


def read(upload: Upload) -> Table:
    document = parse(upload, "tu")
    units = list(document.root.iter("{*}tu"))
    declared, names = _source_language(document.root, units), column_names_of(document.root, upload)
    columns: dict[str, TableColumn] = {}
    with_tags: dict[int, dict[str, Element]] = {}  # by row and language
    repeats = 0
    for row, unit in enumerate(units):
        for variant in children(unit, "tuv"):
            language = column_of(variant, names)
            if language not in columns:
                check_shape(len(units), len(columns) + 1, upload.name)
                columns[language] = TableColumn(language, [""] * len(units), language=language)
            if columns[language].texts[row]:
                repeats += 1
                continue
            segment = child(variant, "seg")
            columns[language].texts[row] = plain_text(segment)
            if segment is not None and len(segment):
                with_tags.setdefault(row, {})[language] = segment
            elif row in with_tags:
                with_tags[row].pop(language, None)

    ordered = sorted(
        columns.values(),
        key=lambda each: (each.name != declared, primary_tag(each.name) != primary_tag(declared)),
    )
    _assign_roles(ordered)
    _add_tags(ordered, with_tags)
    ids = [unit.get("tuid", "") for unit in units]
    table = Table(
        ordered,
        ids if all(ids) else None,
        addresses=NumberedAddresses.up_to(len(units)),
        keys=ids,
        variants=names,
        contexts=list(map(_context, units)),
    )
    if repeats:
        template = (
            "{file}: further texts in a language that their unit already had, left out: {count:,}."
        )
        table.notes.append(Message(template, file=upload.name, count=repeats))
    table.notes += _variant_notes(ordered, names, upload.name)
    return document.decoded.stamp(table)


def column_names_of(root: Element, upload: Upload) -> Mapping[str, str]:
    """The column's name for each language tag. A tag that is missing has a column of its own."""
    if upload.original is not None:
        return upload.original.variants
    if upload.options.splits_regional_variants:
        return {}
    tags = {language_of(variant) for variant in root.iter("{*}tuv")}
    if len(set(map(primary_tag, tags))) == len(tags):
        return {}
    check_shape(0, len(tags), upload.name)
    units = list(root.iter("{*}tu"))
    filled = (
        frozenset(language_of(v) for v in children(unit, "tuv") if plain_text(child(v, "seg")))
        for unit in units
    )
    return column_names(filled, _source_language(root, units))


def column_of(variant: Element, names: Mapping[str, str]) -> str:
    language = language_of(variant)
    return names.get(language, language)


def _source_language(root: Element, units: list[Element]) -> str:
    header = child(root, "header")
    named = (each.get("srclang", "*all*") for each in (header, *units) if each is not None)
    return tidy_tag(next((language for language in named if language != "*all*"), ""))


def _variant_notes(
    columns: list[TableColumn], names: Mapping[str, str], file: str
) -> Iterator[Message]:
    for column in columns:
        if len(tags := [tag for tag, name in names.items() if name == column.name]) > 1:
            template = "{file}: {languages} never share a unit, so they are read as one: {column}."
            yield Message(template, file=file, languages=", ".join(tags), column=column.name)
    used = [column for column in columns if column.role is not Role.IGNORE]
    for column in used:
        for other in (each for each in columns if each.role is Role.IGNORE):
            if primary_tag(other.name) != primary_tag(column.name):
                continue
            if count := sum(
                bool(b) > bool(a) for a, b in zip(column.texts, other.texts, strict=True)
            ):
                template = "{file}: units with a text in {other} and none in {column}: {count:,}."
                yield Message(
                    template, file=file, other=other.name, column=column.name, count=count
                )


def language_of(variant: Element) -> str:
    return tidy_tag(variant.get(XML_LANG) or variant.get("lang") or "und")


def _add_tags(columns: list[TableColumn], with_tags: dict[int, dict[str, Element]]) -> None:
    """The source must be the first column, since the order of its tags numbers all the others."""
    tags: dict[str, dict[int, tuple[Tag, ...]]] = {column.name: {} for column in columns}
    for row, segments in with_tags.items():
        source = read_inline(segments.get(columns[0].name))
        for column in columns:
            if (segment := segments.get(column.name)) is not None:
                text = (source if column is columns[0] else read_inline(segment, source)).text
                column.texts[row], tags[column.name][row] = text.plain, text.tags
    for column in columns:
        if found := tags[column.name]:
            column.tags = [found.get(row, ()) for row in range(len(column.texts))]


def _context(unit: Element) -> SegmentContext | None:
    notes = tuple(Note(text) for note in unit.iter("{*}note") if (text := plain_text(note).strip()))
    return SegmentContext(notes=notes) if notes else None


def _assign_roles(columns: list[TableColumn]) -> None:
    """The first is the source, and the fullest in another language is the translation."""
    for column in columns:
        column.role = Role.SOURCE if column is columns[0] else Role.IGNORE
    if len(columns) > 1:
        source = primary_tag(columns[0].name)
        target = max(
            columns[1:], key=lambda c: (primary_tag(c.name) != source, sum(map(bool, c.texts)))
        )
        target.role, target.is_target = None, True


def column_names(units: Iterable[frozenset[str]], declared: str) -> Mapping[str, str]:
    """The column's name for each tag. `units` holds the tags that each unit has a text in.

    A memory that grew over years has en, en-US and en-GB for one language. Such variants share a
    column unless a unit has both, and the declared or most frequent one gives it its name.
    """
    combinations = Counter(units)
    counts: Counter[str] = Counter()
    beside: dict[str, set[str]] = {}
    for tags, count in combinations.items():
        for tag in sorted(tags):
            counts[tag] += count
            beside.setdefault(tag, set()).update(tags)
    groups: dict[tuple[str, str], list[list[str]]] = {}
    for tag in sorted(counts, key=lambda tag: (tag != declared, -counts[tag])):
        alike = groups.setdefault(_written_language(tag), [])
        if group := next((each for each in alike if beside[tag].isdisjoint(each)), None):
            group.append(tag)
        else:
            alike.append([tag])
    return {tag: group[0] for alike in groups.values() for group in alike for tag in group}


def _written_language(tag: str) -> tuple[str, str]:
    return likely_tag(tag)[:2]
