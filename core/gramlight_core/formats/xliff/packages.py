"""Trados's and memoQ's packages: a ZIP archive whose XLIFF files are read like any others.

The names in an archive are only shown. Nothing is ever unpacked to a disk.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath, PureWindowsPath

from gramlight_core.formats.limits import check_segments, check_size
from gramlight_core.formats.markup.archive import Archive
from gramlight_core.formats.table import (
    Patched,
    Problems,
    RowWork,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.xliff import reading, writing
from gramlight_core.formats.xliff.languages import in_language, target_language
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message
from gramlight_core.text.labels import natural_order, shortened

_MOST_FILES = 10_000
_LONGEST_LIST = 300
_NO_PROJECT = Message(
    "the package has no project file (.sdlproj), so Trados cannot take it as a return package. "
    "Ask for it to be sent again"
)
_PROJECT_PACKAGE = re.compile(rb"""(<PackageProject\s[^>]*?PackageType=["'])ProjectPackage""")


def read(upload: Upload) -> Table:
    archive = _opened(upload)
    languages = _languages(archive, upload)
    names = in_language(languages, upload.options.language, upload.name)
    tables, count = [], 0
    for name in names:
        tables.append(reading.read(_member(archive, name, upload)))
        count += len(tables[-1])
        check_segments(count, upload.name)
    table = _joined(dict(zip(_documents(names), tables, strict=True)))
    if len(offered := sorted(set(languages.values()) - {""})) > 1:
        table.languages, table.language = offered, languages[names[0]]
    table.notes += _notes_on_project(archive, upload, languages, languages[names[0]])
    return table


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    archive = _opened(upload)
    names = in_language(_languages(archive, upload), upload.options.language, upload.name)
    by_file: dict[str, dict[str, RowWork]] = {}
    for address, row in work.items():
        number, _, in_file = address.partition(":")
        by_file.setdefault(number, {})[in_file] = row
    changed: dict[str, bytes] = {}
    problems: Problems = []
    for number, rows in by_file.items():
        name = names[int(number) - 1]
        patched = writing.patch(_member(archive, name, upload), rows, options)
        changed[name] = patched.content
        problems += [(f"{number}:{address}", why) for address, why in patched.problems]
    if options.is_returned and _lacks_project(archive):
        problems.append(("", _NO_PROJECT))
    # Trados finds the project again by all else that its file says.
    for name in _named(archive, ".sdlproj") if options.is_returned else ():
        changed[name] = _PROJECT_PACKAGE.sub(rb"\1ReturnPackage", archive.read(name), count=1)
    return Patched(archive.with_bytes(changed), problems)


def _opened(upload: Upload) -> Archive:
    archive = Archive(upload, _damaged)
    check_size(archive.unpacked_size, upload.name)
    if len(archive.names) > _MOST_FILES:
        template = "{file} holds more than {limit:,} files. Ask for it in parts."
        raise InputError(template, file=upload.name, limit=_MOST_FILES)
    if not upload.content.startswith(b"PK"):
        raise _damaged(upload, "")
    return archive


def _damaged(upload: Upload, _: str) -> InputError:
    return InputError(
        "{file} cannot be read as a package: it is damaged, has a password, or is of another "
        "kind. Ask for it to be sent again.",
        file=upload.name,
    )


def _named(archive: Archive, *suffixes: str) -> list[str]:
    return [
        name
        for name in archive.names
        if name.lower().endswith(suffixes) and "__MACOSX/" not in name
    ]


def _languages(archive: Archive, upload: Upload) -> dict[str, str]:
    """The target language of each bilingual file, by its name."""
    names = _named(archive, ".sdlxliff", ".mqxliff")
    if not names:
        raise InputError("{file} is a package with no bilingual files in it.", file=upload.name)
    return {name: target_language(archive.read(name)) for name in sorted(names, key=natural_order)}


def _lacks_project(archive: Archive) -> bool:
    return bool(_named(archive, ".sdlxliff")) and not _named(archive, ".sdlproj")


def _notes_on_project(
    archive: Archive, upload: Upload, languages: Mapping[str, str], chosen: str
) -> Iterator[Message]:
    """What the package lacks: its project file, a whole language, or files of the chosen one."""
    package = PurePath(upload.name).name
    if _lacks_project(archive):
        yield Message("{file}: {problem}.", file=package, problem=_NO_PROJECT)
    present = {each.lower() for each in languages.values()}
    held = Counter(
        _bare(name) for name, each in languages.items() if each.lower() == chosen.lower()
    )
    for language, listed in _listed_files(archive).items():
        if language.lower() not in present:
            template = "{file} lacks all the files in {language}, which its project names."
            yield Message(template, file=package, language=language)
        elif language.lower() == chosen.lower() and (lacking := Counter(listed) - held):
            files = shortened(", ".join(map(str, lacking)), _LONGEST_LIST)
            template = "{file} lacks these files, which its project names: {files}"
            yield Message(template, file=package, files=files)


def _bare(path: str) -> PureWindowsPath:
    """Equal in any letter case and folder, as a project may keep a file elsewhere than it says."""
    return PureWindowsPath(PureWindowsPath(path).name)


def _listed_files(archive: Archive) -> dict[str, list[PureWindowsPath]]:
    """The bilingual files that the project file names, by target language."""
    listed: dict[str, list[PureWindowsPath]] = {}
    for name in _named(archive, ".sdlproj")[:1]:
        try:
            project = archive.parse(name)
        except InputError:
            break  # the bilingual files can be reviewed without it
        targets = {each.get("TargetLanguageCode") for each in project.iter("LanguageDirection")}
        for file in project.iter("LanguageFile"):
            language = file.get("LanguageCode", "")
            for newest in file.findall(".//FileVersion")[-1:] if language in targets else ():
                path = _bare(newest.get("PhysicalPath", ""))
                if path.suffix.lower() == ".sdlxliff":
                    listed.setdefault(language, []).append(path)
    return listed


def _member(archive: Archive, name: str, package: Upload) -> Upload:
    shown = f"{PurePath(package.name).name}, {name}"
    return replace(package, name=shown, content=archive.read(name))


def _documents(names: Iterable[str]) -> list[str]:
    """The files' names without the language's folder."""
    paths = [name.replace("\\", "/") for name in names]
    folders = {path.partition("/")[0] for path in paths}
    return [path.partition("/")[2] or path for path in paths] if len(folders) == 1 else paths


def _joined_column(parts: Sequence[TableColumn]) -> TableColumn:
    texts = [text for part in parts for text in part.texts]
    tags = [each for part in parts for each in part.tags or [()] * len(part.texts)]
    return replace(parts[0], texts=texts, tags=tags if any(tags) else ())


def _joined(tables: Mapping[str, Table]) -> Table:
    """The tables one after the other. An address begins with its file's number."""
    first = next(iter(tables.values()))
    has_several = len(tables) > 1
    rows = [(name, table, n) for name, table in tables.items() for n in range(len(table))]
    columns = [_joined_column([table.columns[n] for table in tables.values()]) for n in (0, 1)]
    if has_several or first.columns[2:]:
        inner = ([name, *(each.texts[n] for each in table.columns[2:])] for name, table, n in rows)
        columns.append(TableColumn("document", list(map("/".join, inner)), Role.DOCUMENT))
    return Table(
        columns,
        [
            f"{name}/{each}" if has_several else each
            for name, table in tables.items()
            for each in table.ids or ()
        ],
        notes=[note for table in tables.values() for note in table.notes],
        addresses=[
            f"{number}:{address}"
            for number, table in enumerate(tables.values(), 1)
            for address in table.addresses
        ],
        keys=[f"{name}/{table.keys[n]}" for name, table, n in rows],
        contexts=[table.contexts[n] for _, table, n in rows],
        confirmed=[table.confirmed[n] for _, table, n in rows],
    )
