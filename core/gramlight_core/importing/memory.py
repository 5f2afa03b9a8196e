"""A translation memory from a TMX or SDLTM file, in the job's direction."""

from collections.abc import Sequence
from pathlib import Path

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.job.columns import Role
from gramlight_core.job.memory import Memory
from gramlight_core.messages import InputError
from gramlight_core.text.languages.codes import primary_tag


def read_memory(path: Path, source_language: str, target_language: str) -> Memory:
    """The file's pairs of texts. For a blank language, the file's own source or target is taken."""
    table = read_table(load(path))
    if not FORMATS[table.format].is_memory:
        raise InputError("{file} is not a TMX file or a Trados memory.", file=table.name)
    named = [each for each in table.columns if _speaks(each, target_language)]
    others = [each for each in table.columns if not any(each is column for column in named)]
    source = _column(table, table.columns if source_language else others, source_language)
    target = _column(table, [each for each in table.columns if each is not source], target_language)
    rows = zip(source.texts, target.texts, strict=True)
    pairs = dict.fromkeys(pair for pair in rows if all(map(str.strip, pair)))
    if not pairs:
        raise _lacking(table, f"{source.language} → {target.language}")
    return Memory(path.name, tuple(s for s, _ in pairs), tuple(t for _, t in pairs))


def _speaks(column: TableColumn, language: str) -> bool:
    return primary_tag(column.language) == primary_tag(language)


def _column(table: Table, columns: Sequence[TableColumn], language: str) -> TableColumn:
    """The same region if the file has it, else the same language."""
    fitting = [each for each in columns if not language or _speaks(each, language)]
    if not fitting:
        raise _lacking(table, language or "…")
    exact = language.lower().replace("_", "-")
    return min(fitting, key=lambda c: (c.language.lower() != exact, c.role is Role.IGNORE))


def _lacking(table: Table, wanted: str) -> InputError:
    return InputError(
        "{file} has no translations for {wanted}. Its languages are: {found}.",
        file=table.name,
        wanted=wanted,
        found=", ".join(each.language for each in table.columns),
    )
