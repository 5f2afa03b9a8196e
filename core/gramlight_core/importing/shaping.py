"""Reads a file for an import, and settles its shape.

What is settled goes into the file's options. The job keeps those, so handing back reads the file in
the same way, and a job from before a guess was added is not touched by it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.json_records.chat_turns import has_shifted_turns
from gramlight_core.formats.names import is_known_heading
from gramlight_core.formats.reading import read_table, reshaped
from gramlight_core.formats.table import ReadOptions, Table, TableColumn, Upload
from gramlight_core.formats.tables.reshaping import column_called, rows_by_segment, system_names
from gramlight_core.importing.roles.contents import (
    Content,
    content_of,
    is_empty,
    is_prose,
    is_unique,
)
from gramlight_core.importing.roles.guessing import guess_roles
from gramlight_core.importing.roles.headings import (
    heading_language,
    heading_role,
    is_short_label,
    names_a_translation,
    names_languages,
    names_systems,
)
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message
from gramlight_core.text.languages.codes import primary_tag

_MOST_SYSTEMS = 200
_TOP_ROWS = 1_000
_MOST_TITLES = 3
_REPEATED_ROWS = "{file}: each system has several rows for one id, and each is read as a segment."
POOLED_SYSTEMS = (
    "{file}: the column {column} names several systems, but a system has several rows for "
    "one segment. All rows are read as one system's."
)


def read_for_import(upload: Upload) -> tuple[Upload, Table]:
    asked = upload.options.system_column
    upload = replace(
        upload, options=replace(upload.options, system_column=None, joins_sheets=False)
    )
    table = read_table(upload)
    if upload.options.header is None and _has_foreign_headings(table):
        upload = replace(upload, options=replace(upload.options, header=True))
        table = read_table(upload)
    options = upload.options
    if FORMATS[table.format].string_file:
        options = replace(options, target_language=table.columns[-1].language)
        return replace(upload, options=options), table
    if any(column.role or column.is_target for column in table.columns):
        return upload, table
    if asked != "":
        options = _with_system_rows(table, options, asked)
    if not options.system_column and has_shifted_turns(table):
        options = replace(options, lines_up_turns=True)
    shape = reshaped(table, options)
    if table.alike_sheets and not shape:
        joined = replace(upload, options=replace(options, joins_sheets=True))
        if _follow_each_other(sheets := read_table(joined)):
            return joined, sheets
        template = "{file}: the sheets are not read together, as two have mostly the same sources."
        table.notes.append(Message(template, file=upload.name))
    return replace(upload, options=options), shape.table if shape else table


def _follow_each_other(sheets: Table) -> bool:
    """Sheets that repeat the same sources are languages, systems or versions, and no documents."""
    (roles,) = guess_roles([sheets])
    if Role.SOURCE not in roles:
        return True
    by_sheet: dict[str, set[str]] = defaultdict(set)
    sources = sheets.columns[roles.index(Role.SOURCE)].texts
    for sheet, source in zip(sheets.columns[-1].texts, sources, strict=True):
        by_sheet[sheet].add(source.strip())
    pairs = combinations((each - {""} for each in by_sheet.values()), 2)
    return not any(2 * len(one & other) > max(len(one), len(other)) for one, other in pairs)


def pooling_note(table: Table) -> Message | None:
    """The table's note that the rows of several systems were read as one system's, if they were."""
    return next((note for note in table.notes if note.template == POOLED_SYSTEMS), None)


def _has_foreign_headings(table: Table) -> bool:
    """Whether the first row has headings in a language that the reader does not know.

    Unlike a text and its translation, such cells differ in meaning.
    """
    if table.header is None or not len(table):
        return False
    if table.header:
        firsts = [(each.name, each.texts) for each in table.columns]
    else:
        # A title above them fills only one cell.
        rows = islice(zip(*(each.texts for each in table.columns), strict=True), _MOST_TITLES + 1)
        row = next((n for n, cells in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
        firsts = [(each.texts[row].strip(), each.texts[row + 1 :]) for each in table.columns]
    # The heading of an empty column may be a whole question.
    cells = [c for c, below in firsts if c and (is_short_label(c) or not is_empty(below))]
    if not all(map(is_short_label, cells)) or (table.header and any(map(is_known_heading, cells))):
        return False
    meanings = {
        heading_role(each) or names_a_translation(each) or primary_tag(heading_language(each))
        for each in cells
    }
    return len(meanings - {""}) > 1


def _with_system_rows(table: Table, options: ReadOptions, asked: str | None) -> ReadOptions:
    for systems in [column_called(table, asked)] if asked else _possible_systems(table):
        others = [each for each in table.columns if each is not systems]
        (roles,) = guess_roles([replace(table, columns=others, name="")])
        outputs = [each for each, role in zip(others, roles, strict=True) if role is Role.SYSTEM]
        outputs.sort(key=lambda each: heading_role(each.name) is not Role.SYSTEM)
        keys, has_ids = _segment_keys(others, roles)
        if asked and not outputs:
            template = "{file}: no column beside {column} looks like the systems' outputs."
            raise InputError(template, file=table.name, column=systems.name)
        if not asked and not (outputs and _fits(table, systems, keys, has_ids)):
            continue
        return replace(
            options,
            system_column=systems.name,
            segment_columns=tuple(each.name for each in keys),
            output_column=outputs[0].name,
        )
    return options


def _possible_systems(table: Table) -> Iterator[TableColumn]:
    """Columns of a few names, those with a heading like "system" first."""
    if len(table.columns) < 2:
        return
    for column in sorted(table.columns, key=lambda each: not names_systems(each.name)):
        is_named = names_systems(column.name)
        if not is_named and (heading_role(column.name) or names_languages(column.name)):
            continue
        names = set(column.texts[:_TOP_ROWS])
        if len(names) > _MOST_SYSTEMS or is_prose(list(names), least=6):
            continue
        names = set(column.texts)
        if not 1 < len(names - {""}) <= _MOST_SYSTEMS:
            continue
        is_repeated = 2 * len(names) <= len(table) and "" not in names
        if is_named or (is_repeated and content_of(column.texts) is not Content.NUMBERS):
            yield column


def _segment_keys(
    columns: Sequence[TableColumn], roles: Sequence[Role]
) -> tuple[list[TableColumn], bool]:
    """The columns that tell segments apart, and whether an id is among them."""

    filled = [(c, role) for c, role in zip(columns, roles, strict=True) if not is_empty(c.texts)]

    def having(role: Role) -> list[TableColumn]:
        return [each for each, guessed in filled if guessed is role]

    # A number for each row is no segment's id.
    ids = [
        each
        for each, role in filled
        if Role.ID in (role, heading_role(each.name))
        and role in (Role.ID, Role.IGNORE)
        and not (is_unique(each.texts) or names_systems(each.name))
    ][:1]
    languages = [each for each in having(Role.IGNORE) if names_languages(each.name)]
    texts = having(Role.SOURCE) or having(Role.REFERENCE)
    return [*(ids or texts[:1]), *having(Role.DOCUMENT), *languages], bool(ids)


def _fits(table: Table, systems: TableColumn, keys: Sequence[TableColumn], has_ids: bool) -> bool:
    """Whether the table has a row for each system, and does not just name each translator."""
    segments, is_named = rows_by_segment(systems, keys), names_systems(systems.name)
    is_full = len(segments) * len(set(system_names(systems).values())) == len(table)
    distinct = len(set(zip(*(each.texts for each in keys), strict=True)))
    if not (is_named and keys):
        return is_full and len(segments) > 1 and (is_named or distinct == len(segments))
    if has_ids and distinct < len(segments):
        # The table may have a row for each rater or error.
        template = _REPEATED_ROWS if is_full else POOLED_SYSTEMS
        table.notes.append(Message(template, file=table.name, column=systems.name))
        return is_full
    return 2 * sum(len(rows) > 1 for rows in segments) > len(segments)
