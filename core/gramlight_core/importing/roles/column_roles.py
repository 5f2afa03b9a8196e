"""What one column is, going by its heading and its cells."""

import re
from collections.abc import Sequence
from statistics import fmean

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.names import lists_documents, words_of
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.formats.tables.grid import value_of
from gramlight_core.importing.roles.contents import (
    Content,
    content_of,
    is_empty,
    is_mostly_empty,
    is_prose,
    is_unique,
    sample_of,
)
from gramlight_core.importing.roles.headings import (
    heading_role,
    is_short_label,
    names_a_language,
    names_a_translation,
    names_languages,
    names_no_translation,
    names_systems,
    text_role,
)
from gramlight_core.importing.roles.model_logs import roles_in_log
from gramlight_core.job.columns import TEXT_ROLES, Role, as_number

_TEXT_LEAVES = {"text", "value", "content", "translation", "sentence"}
_FIGURE = re.compile(r"\D{0,4}\d[\d\s.,:/'’-]*+\D{0,4}")
_FEW = 3  # so many numbers may just be a short file's texts
_SHORTER_THAN_ANY_TRANSLATION = 6  # times. Chinese has a third of the characters of English.


def column_roles(table: Table, by_file: Role | None) -> list[Role | None]:
    """Each column's role by its heading and cells, or None for a text that could have any.

    `by_file` is the role that the file's name suggests.
    """
    in_log = roles_in_log(table)
    contents = [content_of(column.texts) for column in table.columns]
    for index in _translated_figures(table, contents):
        contents[index] = Content.TEXT
    roles = [
        column.role or in_log.get(column.name) or _role_of(table, column, content, by_file)
        for column, content in zip(table.columns, contents, strict=True)
    ]
    # Beside real text with that role, "source" may be a corpus's name and "label" a class.
    real = {role for role, content in zip(roles, contents, strict=True) if content is Content.TEXT}
    for index, column in enumerate(table.columns):
        is_named = roles[index] in TEXT_ROLES and not (column.role or column.is_target)
        if is_named and roles[index] in real and contents[index] in (Content.LABELS, Content.CODES):
            roles[index] = Role.IGNORE
    for index in _remarks(table, roles):
        roles[index] = Role.IGNORE
    # The column that rows are joined by is the first that is called an id, or else looks like one.
    ids = [n for n, role in enumerate(roles) if role is Role.ID]
    ids.sort(key=lambda n: heading_role(table.columns[n].name) is not Role.ID)
    for index in ids[1:] if table.ids is None else ids:
        roles[index] = Role.IGNORE
    return roles


def _translated_figures(table: Table, contents: Sequence[Content]) -> list[int]:
    """The columns of numbers that are texts, as in a price list headed "Source" and "Target".

    Where another column has the source in words, such a column holds scores, classes or ids.
    """
    if Content.NUMBERS not in contents:
        return []
    names = [column.name for column in table.columns]
    roles = list(map(heading_role, names))
    sources = [index for index, role in enumerate(roles) if role is Role.SOURCE]
    if not sources or not all(_has_figures(table.columns[index]) for index in sources):
        return []
    targets = [
        index
        for index, (name, role) in enumerate(zip(names, roles, strict=True))
        if role in (Role.SYSTEM, Role.REFERENCE)
        or (role is None and (names_a_translation(name) or names_a_language(name)))
    ]
    could_be_source = any(
        content is Content.TEXT and role is None and not names_a_translation(name)
        for name, role, content in zip(names, roles, contents, strict=True)
    )
    if not targets or (
        could_be_source and not any(_has_figures(table.columns[n]) for n in targets)
    ):
        return []
    return [n for n in sources + targets if contents[n] in (Content.NUMBERS, Content.LABELS)]


def _has_figures(column: TableColumn) -> bool:
    """Whether a third of the cells or more are numbers, with at most a unit or a currency."""
    sample = sample_of(column.texts)
    return 3 * sum(bool(_FIGURE.fullmatch(text.strip())) for text in sample) >= len(sample) > 0


def _remarks(table: Table, roles: list[Role | None]) -> list[int]:
    """The unnamed columns that hold a word such as "yes" or "MT" beside two whole texts."""
    lengths = {
        index: fmean(map(len, sample))
        for index, (column, role) in enumerate(zip(table.columns, roles, strict=True))
        if role in (None, *TEXT_ROLES) and (sample := sample_of(column.texts))
    }
    if len(lengths) < 3:
        return []
    second_longest = sorted(lengths.values())[-2]
    return [
        index
        for index, length in lengths.items()
        if length * _SHORTER_THAN_ANY_TRANSLATION < second_longest
        and not (roles[index] or table.columns[index].is_target)
        and not names_a_translation(table.columns[index].name)
    ]


def _role_of(
    table: Table, column: TableColumn, content: Content, by_file: Role | None
) -> Role | None:
    if column.is_target:
        if lists_documents(table.name):
            return Role.DOCUMENT
        if content is Content.LISTS and FORMATS[table.format].is_line_aligned:
            return Role.IGNORE
        if content is Content.NUMBERS and not by_file and len(table.columns) == 1:
            return Role.SCORE
        return None if by_file is Role.SOURCE and len(table.columns) > 1 else by_file
    name, sample = column.name, sample_of(column.texts)
    named = heading_role(name)
    if content is Content.LISTS or _is_detail_in_list(name):
        return Role.IGNORE
    if content is Content.NUMBERS and (named not in TEXT_ROLES or len(sample) > _FEW):
        if named in (Role.ID, Role.DOCUMENT, Role.IGNORE, Role.LIMIT):
            return named
        counts_rows = all(map(str.isdecimal, sample)) and is_unique(sample)
        return Role.ID if counts_rows and not named and column is table.columns[0] else Role.SCORE
    if named is Role.SOURCE and len(table.columns) <= 2 and words_of(name) == ["text"]:
        others = [heading_role(each.name) for each in table.columns if each is not column]
        return by_file if others in ([], [Role.ID]) else named
    if content is Content.TEXT and _is_misnamed_text(name, named, sample):
        named = text_role(name)
    if named is Role.SCORE and sample and all(as_number(value_of(text)) is None for text in sample):
        return Role.IGNORE
    if _is_a_setting(name, named, content, sample):
        return Role.IGNORE
    if named or names_a_translation(name):
        return named
    if content is Content.CODES and len(sample) > 1:
        return Role.ID if is_unique(column.texts) else Role.IGNORE
    # A column named for a language is a translation that has only been begun.
    return Role.IGNORE if is_mostly_empty(column.texts) and not names_a_language(name) else None


def _is_misnamed_text(name: str, named: Role | None, sample: list[str]) -> bool:
    """Whether prose has a misleading heading: "Source language", "NLLB base", "source_doc"."""
    if named is Role.DOCUMENT:
        return bool(text_role(name) or names_a_translation(name)) and is_prose(sample, least=5)
    if named not in (Role.SCORE, Role.ID, Role.IGNORE) or names_no_translation(name):
        return False
    return is_prose(sample, least=1 if names_languages(name) and len(sample) > _FEW else 2)


def _is_a_setting(name: str, named: Role | None, content: Content, sample: list[str]) -> bool:
    """Whether a column repeats a few values, such as a model's name, a class or a system prompt."""
    values = list(set(sample))
    are_names = 0 < 2 * len(values) <= len(sample) and not is_prose(values, least=5)
    if len(words_of(name)) == 1 and (names_systems(name) or words_of(name) == ["label"]):
        return are_names or (content is Content.LABELS and words_of(name) == ["system"])
    # A broken engine may give one sentence over and over.
    is_no_output = named is Role.SYSTEM and are_names and len(sample) > _FEW
    return content is Content.LABELS and (not named or is_no_output)


def _is_detail_in_list(name: str) -> bool:
    """Of the fields in a list of JSON objects, only the text is wanted."""
    *parents, leaf = name.split(".")
    in_list = any(map(str.isdecimal, parents)) and not leaf.isdecimal()
    return in_list and leaf.casefold() not in _TEXT_LEAVES and " " not in name


def empty_places(table: Table) -> list[int]:
    """The places of the empty columns, but not of one that the format gives a role."""
    places = [
        place
        for place, column in enumerate(table.columns)
        if not (column.role or column.is_target) and is_empty(column.texts)
    ]
    in_log = roles_in_log(table) if places else {}
    return [place for place in places if table.columns[place].name not in in_log]


def column_to_fill(table: Table, empty: Sequence[int], after: int) -> int | None:
    """The empty column that is meant for the translation of the one at `after`."""
    ranked = []
    for place in empty:
        name = table.columns[place].name
        role = heading_role(name)
        if not is_short_label(name) or role not in (None, Role.SYSTEM, Role.REFERENCE):
            continue
        is_named = role is Role.SYSTEM or names_a_translation(name)
        if is_named or (place > after and names_a_language(name)):
            ranked.append((role is Role.REFERENCE, len(words_of(name)), place))
    return min(ranked)[-1] if ranked else None
