"""Keeps translations into different languages from being scored as one test set."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from gramlight_core.formats.table import TableColumn
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.roles.column_languages import (
    LIKELY_ALIKE,
    SURELY_ALIKE,
    Sample,
    languages_of,
)
from gramlight_core.importing.roles.contents import is_prose
from gramlight_core.importing.roles.headings import names_languages
from gramlight_core.job.columns import TEXT_ROLES, Role
from gramlight_core.messages import InputError, Message
from gramlight_core.text.labels import shortened

_LONGEST_LIST = 120
_MOST_PAIRS = 300


class _Text(NamedTuple):
    name: str
    role: Role
    language: str


def check_language_pairs(
    parts: Sequence[Part], references: Sequence[TableColumn] = (), trusts_outputs: bool = True
) -> list[Message]:
    """Refuses references in several languages, and gives notes on outputs in another one.

    Such an output may be an engine's failure. Without `trusts_outputs` it is refused too, unless it
    is in the source's language. `references` are those of the job that the files are added to.
    """
    if not (references or any(Role.REFERENCE in part.roles for part in parts)):
        return []
    for part in parts:
        if Role.REFERENCE in part.roles:
            _check_rows(part)
    texts = _texts(parts, (Role.REFERENCE, Role.SYSTEM), references)
    wanted = {each.language for each in texts if each.role is Role.REFERENCE}
    strays = [each for each in texts if wanted and each.language not in wanted]
    if strays and not trusts_outputs:
        everything = _texts(parts, TEXT_ROLES, references)
        untranslated = {each.language for each in everything if each.role is Role.SOURCE}
        wanted |= {each.language for each in strays} - untranslated
    if len(wanted) > 1:
        names = defaultdict[str, list[str]](list)
        for each in texts:
            names[each.language].append(each.name)
        lists = (
            f"{code}: {shortened(', '.join(columns), _LONGEST_LIST)}"
            for code, columns in names.items()
        )
        raise InputError(
            "The translations are in different languages ({lists}). One score for all of them "
            "would mean nothing, so take each language pair on its own.",
            lists="; ".join(lists),
        )
    template = "{name} seems to be in another language ({found}) than the reference ({expected})."
    return [
        Message(template, name=each.name, found=each.language, expected=", ".join(wanted))
        for each in strays
    ]


def _texts(
    parts: Sequence[Part], roles: Sequence[Role], references: Sequence[TableColumn]
) -> list[_Text]:
    """The columns of these roles whose language is sure. Empty if all are in one language."""
    found = [(each.name, Role.REFERENCE, Sample(each)) for each in references]
    found += [
        (PurePath(part.table.name).name if parts[1:] else column.name, role, Sample(column))
        for part in parts
        for column, role in zip(part.table.columns, part.roles, strict=True)
        if role in roles
    ]
    # A poor output is often unlike its reference, and should not cost the identifier's load.
    has_several = sum(role is Role.REFERENCE for _, role, _ in found) > 1
    alike = SURELY_ALIKE if has_several else LIKELY_ALIKE
    codes = languages_of([sample for _, _, sample in found], alike)
    pairs = zip(found, codes, strict=True)
    return [_Text(name, role, code) for (name, role, _), code in pairs if code]


def _check_rows(part: Part) -> None:
    """A table may have many language pairs below each other, and a column that says which."""
    for column in part.with_role(Role.IGNORE):
        if not names_languages(column.name):
            continue
        values = set(column.texts) - {""}
        if 1 < len(values) <= _MOST_PAIRS and not is_prose(list(values), least=4):
            by_value = defaultdict[str, list[str]](list)
            references = part.with_role(Role.REFERENCE)[0]
            for value, text in zip(column.texts, references.texts, strict=True):
                by_value[value].append(text)
            samples = [Sample(TableColumn("", texts)) for texts in by_value.values()]
            # The column may as well be about the sources, or about regions.
            if len({*languages_of(samples)} - {""}) > 1:
                raise InputError(
                    "{file} has rows in several language pairs: its column {column} says "
                    "{values}. One score for all of them would mean nothing, so save each pair's "
                    "rows as a file of their own.",
                    file=part.table.name,
                    column=column.name,
                    values=shortened(", ".join(sorted(values)), _LONGEST_LIST),
                )
