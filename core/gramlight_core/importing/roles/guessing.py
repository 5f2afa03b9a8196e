"""A first guess at each column's role, with the doubts that remain."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.importing.roles.column_languages import Sample, language_marks, languages_of
from gramlight_core.importing.roles.column_roles import column_roles, column_to_fill, empty_places
from gramlight_core.importing.roles.contents import (
    Content,
    content_of,
    is_empty,
    is_mostly_empty,
    is_prose,
    sample_of,
)
from gramlight_core.importing.roles.headings import (
    file_role,
    heading_language,
    heading_role,
    names_a_correction,
    names_a_description,
    names_a_prompt,
    names_a_translation,
)
from gramlight_core.importing.strings.sources import is_one_language, sources_among
from gramlight_core.job.columns import TEXT_ROLES, Role
from gramlight_core.messages import Message
from gramlight_core.text.languages.codes import primary_tag

_SOURCE_BY_ORDER = (
    "{file} is taken as the source, as it comes first. It could be a translation of {other}."
)


@dataclass
class Guess:
    """The roles of one table's columns."""

    roles: list[Role] = field(default_factory=list)
    # Where a second reading is as likely, each with the column that it is about.
    doubts: dict[str, Message] = field(default_factory=dict)


@dataclass(eq=False)
class _Column:
    in_file: TableColumn
    role: Role | None
    table: Table
    guess: Guess
    by_file: Role | None
    language: str = ""  # a code, or a mark that only tells it from the others

    @property
    def is_document(self) -> bool:
        return FORMATS[self.table.format].is_document

    @property
    def is_translation(self) -> bool:
        """Whether its heading or format calls it a translation. A plain file of lines does not."""
        in_file = self.in_file
        is_alone = self.is_document or is_one_language(self.table)
        is_named = in_file.is_target and bool(in_file.language) and not is_alone
        return names_a_translation(in_file.name) or is_named

    @cached_property
    def named_language(self) -> str:
        return "" if self.in_file.is_target else primary_tag(heading_language(self.in_file.name))

    def doubt(self, template: str, **values: object) -> None:
        file = PurePath(self.table.name).name
        message = Message(template, file=file, column=self.in_file.name, **values)
        self.guess.doubts[self.in_file.name] = message


def guess_roles(tables: Sequence[Table]) -> list[list[Role]]:
    return [each.roles for each in guesses_for(tables)]


def guesses_for(
    tables: Sequence[Table], adding: bool = False, source: Table | None = None
) -> list[Guess]:
    """A guess for each table. With `adding`, a job has the source and references already.

    Files of strings in the language of the `source` that the user chose are sources too.
    """
    if are_sources := sources_among(tables, source):
        return _guesses_for_strings(tables, are_sources, is_chosen=source is not None)
    guesses, columns = [Guess() for _ in tables], list[_Column]()
    is_alone = len(tables) == 1 and not adding
    # Roles are guessed without the empty columns, so that those cannot change any.
    empty = list(map(empty_places, tables))
    for table, guess, left_out in zip(tables, guesses, empty, strict=True):
        filled = replace(
            table, columns=[c for n, c in enumerate(table.columns) if n not in left_out]
        )
        by_file = file_role(table.name, [] if adding else [each.name for each in tables])
        # Alone, a bilingual file is there to be reviewed, whatever its name suggests.
        if is_alone and any(c.role is Role.SOURCE for c in table.columns):
            by_file = None
        pairs = zip(filled.columns, column_roles(filled, by_file), strict=True)
        of_table = [_Column(column, role, table, guess, by_file) for column, role in pairs]
        if left_out and (is_alone or not by_file):
            _find_untranslated_source(of_table, left_out)
        _settle_table(of_table, is_alone)
        columns += of_table
    if len(tables) > 1 and not adding:
        _find_source_file(columns)
        _find_reference_document(columns)
    _settle_the_rest(columns, adding)
    for column in columns:
        column.guess.roles.append(column.role or Role.SYSTEM)
    has_outputs = adding or any(Role.SYSTEM in each.roles for each in guesses)
    for table, guess, left_out in zip(tables, guesses, empty, strict=True):
        _add_empty_columns(table, guess.roles, left_out, has_outputs)
    return guesses


def _guesses_for_strings(
    tables: Sequence[Table], are_sources: Sequence[bool], is_chosen: bool
) -> list[Guess]:
    """Their names are those of modules, so system.json or reference.json tells no role."""
    guesses = [Guess([Role.SOURCE if each else Role.SYSTEM]) for each in are_sources]
    first, other = (are_sources.index(each) for each in (True, False))
    column = tables[first].columns[0]
    if not is_chosen and primary_tag(column.language) not in ("", "en"):
        guesses[first].doubts[column.name] = Message(
            _SOURCE_BY_ORDER,
            file=PurePath(tables[first].name).name,
            other=PurePath(tables[other].name).name,
        )
    return guesses


def _find_untranslated_source(columns: Sequence[_Column], empty: Sequence[int]) -> None:
    """A table's only text is the source where an empty column awaits its translation."""
    texts = _texts_among(columns)
    if len(texts) == 1 and not (
        texts[0].role or texts[0].is_translation or texts[0].in_file.is_target
    ):
        table = texts[0].table
        if column_to_fill(table, empty, after=table.columns.index(texts[0].in_file)) is not None:
            texts[0].role = Role.SOURCE


def _add_empty_columns(
    table: Table, roles: list[Role], empty: Sequence[int], has_outputs: bool
) -> None:
    """Gives the empty columns roles: they are ignored, but for one that awaits the translation."""
    for place in empty:
        is_note = heading_role(table.columns[place].name) is Role.NOTE
        roles.insert(place, Role.NOTE if is_note else Role.IGNORE)
    if not empty or Role.SYSTEM in roles:
        return
    source = roles.index(Role.SOURCE) if Role.SOURCE in roles else 0
    if (target := column_to_fill(table, empty, after=source)) is None:
        return
    # Beside other files' outputs, such a heading is that of an engine that gave nothing.
    if not has_outputs or heading_role(table.columns[target].name) is Role.SYSTEM:
        roles[target] = Role.SYSTEM


def _settle_table(columns: Sequence[_Column], is_alone: bool) -> None:
    _take_few_corrections_as_notes(columns)
    prompts = [each for each in columns if _could_be_prompt(each)]
    for each in prompts:
        each.role = Role.IGNORE
    texts = _texts_among(columns)
    unnamed = [each for each in texts if not each.role and not each.in_file.is_target]
    had_names = any(each.role in (Role.REFERENCE, Role.SYSTEM) for each in texts)
    if unnamed and len(texts) > 1:
        _find_languages([each for each in texts if each.role is not Role.SOURCE])
        _find_source(texts, unnamed)
        _leave_other_languages(texts)
    if prompts and not _having(Role.SOURCE, columns):
        prompts[-1].role = Role.SOURCE
    if len(_texts_among(columns)) < 2 and not _having(Role.SOURCE, columns):
        _take_description_as_source(columns)
    if is_alone and len(_texts_among(columns)) == 1 and not _having(Role.SOURCE, columns):
        _take_document_as_source(columns)
    # Two languages side by side are there to be reviewed, like a bilingual file.
    is_bilingual = is_alone and bool(_having(Role.SOURCE, unnamed))
    for each in columns:
        if not (each.role or is_bilingual) and each.by_file is not Role.SOURCE:
            each.role = each.by_file
        if each.role in (*TEXT_ROLES, Role.IGNORE) and _is_a_list_of_texts(each):
            each.doubt("{file}: {column} is left out, as its cells are lists and not single texts.")
    rest = [each for each in unnamed if not each.role]
    if is_alone and rest and not _having(Role.REFERENCE, columns):
        _find_reference(_texts_among(columns), rest, had_names)


def _take_few_corrections_as_notes(columns: Sequence[_Column]) -> None:
    """A column that is filled only where a translation was wrong is no reference to score by."""
    for each in _having(Role.REFERENCE, columns) if len(_texts_among(columns)) > 2 else ():
        column = each.in_file
        if not column.role and names_a_correction(column.name) and is_mostly_empty(column.texts):
            each.role = Role.NOTE
            each.doubt("{file}: {column} is taken as notes, as most of its cells are empty.")


def _take_description_as_source(columns: Sequence[_Column]) -> None:
    for each in _having(Role.NOTE, columns):
        if names_a_description(each.in_file.name) and not is_mostly_empty(each.in_file.texts):
            each.role = Role.SOURCE
            each.doubt("{file}: {column} is taken as the source, but it could be notes.")
            return


def _take_document_as_source(columns: Sequence[_Column]) -> None:
    """A summary's source is a "document", and CafeTran heads the source with the file's name."""
    for each in _having(Role.DOCUMENT, columns):
        if not each.in_file.role and is_prose(sample_of(each.in_file.texts)):
            each.role = Role.SOURCE
            each.doubt("{file}: {column} is taken as the source, but it could name documents.")
            return


def _could_be_prompt(column: _Column) -> bool:
    in_file = column.in_file
    is_free = column.role in (None, Role.IGNORE) and not (in_file.role or in_file.is_target)
    return is_free and names_a_prompt(in_file.name) and content_of(in_file.texts) is Content.TEXT


def _is_a_list_of_texts(column: _Column) -> bool:
    is_wanted = column.role is Role.IGNORE and heading_role(column.in_file.name) in TEXT_ROLES
    return (
        is_wanted
        and not column.in_file.is_target
        and content_of(column.in_file.texts) is Content.LISTS
    )


def _find_languages(columns: Sequence[_Column]) -> None:
    """Sets the columns' languages: by their headings if each names one, or else by their texts."""
    if len(columns) < 2:
        return
    named = [each.named_language for each in columns]
    are_named = all(named) and len(set(named)) == len(named)
    codes = named if are_named else language_marks([Sample(each.in_file) for each in columns])
    for column, code in zip(columns, codes, strict=True):
        column.language = code


def _find_source(texts: Sequence[_Column], unnamed: Sequence[_Column]) -> None:
    """The source is the first column that is alone in its language."""
    if _having(Role.SOURCE, texts):
        return
    counts = Counter(each.language for each in texts)
    alone = [each for each in unnamed if counts[each.language] == 1]
    # An unknown language is too little to go by, except in the first column.
    likely = [
        each
        for each in alone
        if (not each.is_translation or each.named_language)
        and (each is texts[0] or _is_known(each) or each.named_language)
    ]
    if likely:
        likely[0].role = Role.SOURCE


def _leave_other_languages(texts: Sequence[_Column]) -> None:
    """A sheet with a column for each of many languages gives a job for one of them."""
    targets = [each for each in texts if each.role is not Role.SOURCE and _is_known(each)]
    targets.sort(key=lambda each: each.role is None)
    others = [e for e in targets if not e.role and e.language != targets[0].language]
    # An engine that answered in the wrong language is still an output.
    others = [each for each in others if each.named_language or not each.table.header]
    for each in others:
        each.role = Role.IGNORE
    if others:
        others[0].doubt(
            "{file}: {kept} is taken as the translation. Left out, as they are in other "
            "languages: {names}.",
            kept=targets[0].in_file.name,
            names=", ".join(each.in_file.name for each in others),
        )


def _find_reference(texts: Sequence[_Column], rest: Sequence[_Column], had_names: bool) -> None:
    """Takes the first unnamed column as the reference, as the usual order has it before outputs."""
    if any(each.is_translation for each in rest):
        return
    first, has_headed_source = rest[0], any(heading_role(each.in_file.name) for each in texts)
    if had_names and not first.named_language:
        first.doubt("{file}: {column} is taken as a translation, but it could be the reference.")
    elif had_names or (len(rest) > 1 and (not has_headed_source or _is_only_language(rest))):
        first.role = Role.REFERENCE
        first.doubt("{file}: {column} is taken as the reference, but it could be a translation.")


def _is_only_language(columns: Sequence[_Column]) -> bool:
    return bool(columns[0].named_language) and not any(c.named_language for c in columns[1:])


def _find_source_file(columns: Sequence[_Column]) -> None:
    """Of two files in different languages, one is the source."""
    texts = _texts_among(columns)
    unnamed = [each for each in texts if not each.role and not each.is_translation]
    if not unnamed or _having(Role.SOURCE, columns):
        return
    for each, code in zip(texts, languages_of([Sample(c.in_file) for c in texts]), strict=True):
        each.language = code
    counts = Counter(each.language for each in texts if each.language)
    alone = [each for each in unnamed if counts[each.language] == 1]
    if len(counts) < 2 or not alone:
        return
    alone.sort(key=lambda each: is_one_language(each.table) and each.language != "en")
    source, *others = alone
    source.role = Role.SOURCE
    # Files often come in the order of the alphabet, and most are translated from English.
    if others and source.language != "en":
        other = min(others, key=lambda each: each.language != "en")
        source.doubt(_SOURCE_BY_ORDER, other=PurePath(other.table.name).name)


def _find_reference_document(columns: Sequence[_Column]) -> None:
    """Takes the first of several documents with no role as the reference."""
    first, *others = columns
    if all(not each.role and each.is_document for each in columns) and others:
        first.role = Role.REFERENCE
        first.doubt(
            "{file} is taken as the reference, as it comes first. It could be a translation."
        )


def _settle_the_rest(columns: Sequence[_Column], adding: bool) -> None:
    """Among the columns with no role, a translation beside outputs becomes their reference."""
    filled = [each for each in columns if not is_empty(each.in_file.texts)]
    has_outputs = any(c.role is Role.SYSTEM or not (c.role or c.is_translation) for c in filled)
    has_references = adding or bool(_having(Role.REFERENCE, columns))
    for each in columns:
        if each.role or not has_outputs:
            continue
        if each not in filled:
            each.role = Role.IGNORE
        elif each.is_translation and not has_references:
            each.role = Role.REFERENCE


def _texts_among(columns: Sequence[_Column]) -> list[_Column]:
    return [each for each in columns if each.role in (None, *TEXT_ROLES)]


def _having(role: Role, columns: Sequence[_Column]) -> list[_Column]:
    return [each for each in columns if each.role is role]


def _is_known(column: _Column) -> bool:
    return column.language.isalpha()
