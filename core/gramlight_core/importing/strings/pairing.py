"""Gives each translated file of strings its source, which makes it a bilingual document."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from gramlight_core.formats.decoding import decode
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.table import Table, Upload
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.strings.sources import is_one_language
from gramlight_core.job.columns import Role
from gramlight_core.messages import Message


def sources_of(parts: Sequence[Part]) -> dict[int, int]:
    """From each translated file to its source, by their places.

    Empty for other files, and beside a reference: scores cover the rows that the files share.
    """
    if not all(map(_can_be_paired, parts)):
        return {}
    all_sources = [n for n, part in enumerate(parts) if Role.SOURCE in part.roles and part.rows]
    keys = [set(part.table.keys) for part in parts]
    families = [read_path(part.table.name).family for part in parts]
    pairs = {}
    for n in (n for n, part in enumerate(parts) if Role.SYSTEM in part.roles):
        sources = [each for each in all_sources if _syntax(parts[each]) == _syntax(parts[n])]
        namesakes = [each for each in sources if families[each] == families[n]]
        shared = {each: len(keys[each] & keys[n]) for each in sources}
        # Modules share keys such as "title", so the keys decide only where the paths do not.
        free = [each for each in sources if families.count(families[each]) == 1]
        alike = [each for each in sources if 2 * shared[each] > len(keys[n])]
        is_plain_pair = len(parts) == 2 and not keys[n]
        fitting = namesakes or [each for each in free if shared[each] or is_plain_pair]
        if fitting := fitting or (alike if len(sources) == 1 else []):
            pairs[n] = max(fitting, key=shared.__getitem__)
    return pairs


def with_sources(parts: Sequence[Part]) -> list[Part]:
    """The translated files, each with its source in it. Any other files stay as they are."""
    if not (pairs := sources_of(parts)):
        return list(parts)
    paired = [_paired(parts[n], parts[source]) for n, source in pairs.items()]
    for n, part in enumerate(parts):
        if n in pairs or n in pairs.values() or Role.IGNORE in part.roles or not part.rows:
            continue
        template = "{file} is left out, as no file has its sources."
        if Role.SOURCE in part.roles:
            template = "{file} is left out, as no file has its translations."
        paired[0].table.notes.append(Message(template, file=part.table.name))
    if not paired[1:]:
        paired[0].table.columns[1].name = PurePath(paired[0].table.name).name
    return paired


def with_source(translation: Upload, source: Upload, source_language: str) -> Upload:
    options = replace(
        translation.options,
        source_name=PurePath(source.name).name,  # a mailed job shows none of the user's folders
        source_text=decode(source).text,
        source_language=source_language,
    )
    return replace(translation, options=options)


def is_keyed(table: Table) -> bool:
    """A flat JSON object is a table of texts by their ids, until it is given a source."""
    is_flat = table.format == "json" and [each.is_target for each in table.columns] == [True]
    return is_one_language(table) or (is_flat and bool(table.keys))


def _can_be_paired(part: Part) -> bool:
    options = part.upload.options
    is_joined_by_hand = options.join or options.row_fixes
    if options.format and not part.format.string_file:
        return False
    return is_keyed(part.table) and Role.REFERENCE not in part.roles and not is_joined_by_hand


def _syntax(part: Part) -> str:
    return part.format.detected_as or part.format.name


def _paired(translation: Part, source: Part) -> Part:
    as_read = replace(source.upload.options, encoding=source.table.encoding)
    language = source.table.columns[0].language
    upload = with_source(translation.upload, replace(source.upload, options=as_read), language)
    table = read_table(upload)
    table.notes[:0] = source.table.notes
    doubts = {**source.doubts, **translation.doubts}
    return Part(upload, table, [Role.SOURCE, Role.SYSTEM], doubts)
