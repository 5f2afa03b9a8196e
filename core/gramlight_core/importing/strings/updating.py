"""New versions of a job's strings: of a source, of its translation, or of both."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from gramlight_core.formats.reading import read_table
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.table import Table, Upload
from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.importing.strings.pairing import is_keyed, with_source
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.text.languages.names import is_same_language


@dataclass
class NewStrings:
    files: dict[int, Upload] = field(default_factory=dict)  # by the job's file that each replaces
    notes: list[Message] = field(default_factory=list)
    others: list[Upload] = field(default_factory=list)  # the new files that are no such version


def new_strings(old: Job, uploads: Sequence[Upload]) -> NewStrings:
    kept = {n: Upload.of(f) for n, f in enumerate(old.attachments) if f.options.get("source_name")}
    if not kept:
        return NewStrings(others=list(uploads))
    before, new = {n: read_table(each) for n, each in kept.items()}, NewStrings()
    for upload in uploads:
        table = read_table(upload)
        file = _most_alike(table, before) if is_keyed(table) else None
        if file is None:
            new.others.append(upload)
            continue
        name, options = PurePath(upload.name).name, kept[file].options
        if _is_source(table, before[file]):
            as_read = replace(upload, options=replace(upload.options, encoding=table.encoding))
            for n in (n for n in kept if kept[n].options.source_text == options.source_text):
                translation = new.files.get(n, kept[n])
                new.files[n] = with_source(translation, as_read, options.source_language)
            new.notes.append(Message("{file} is the new source.", file=name))
        else:
            _check_language(table, before[file])
            new.files[file] = replace(upload, options=new.files.get(file, kept[file]).options)
            new.notes.append(
                Message("{new} takes the place of {old}.", new=name, old=kept[file].name)
            )
    new.others = [part.upload for part in guessed_parts(new.others)] if new.others else []
    return new


def _most_alike(table: Table, before: dict[int, Table]) -> int | None:
    """The job's file with the same path and a key in common, or else with most of the keys."""
    family, keys = read_path(table.name).family, set(table.keys)
    texts, ranks = set(table.columns[0].texts) - {""}, {}
    for n, old in before.items():
        old_family = read_path(old.name).family
        is_same_path = family[-len(old_family) :] == old_family
        shared = len(keys.intersection(old.keys))
        # Modules share keys such as "title", so among several the texts must agree too.
        is_known = not before.keys() - {n} or any(texts.intersection(c.texts) for c in old.columns)
        if shared and (is_same_path or (is_known and 2 * shared > min(len(keys), len(old)))):
            is_namesake = PurePath(table.name).name == PurePath(old.name).name
            share = shared / len(keys.union(old.keys))
            ranks[n] = is_same_path and len(old_family), share, is_namesake
    return max(ranks, key=ranks.__getitem__, default=None)


def _is_source(table: Table, old: Table) -> bool:
    """By its language if that is known, and else by the texts that have stayed the same."""
    (column,), (source, target) = table.columns, old.columns
    if column.language and [source.language, target.language].count(column.language) == 1:
        return column.language == source.language
    texts = set(column.texts)
    return len(texts.intersection(source.texts)) > len(texts.intersection(target.texts))


def _check_language(table: Table, old: Table) -> None:
    language, expected = table.columns[0].language, old.columns[1].language
    if language and expected and not is_same_language(language, expected):
        raise InputError(
            "{file} is a translation into {language}, and this job's are into {expected}. Open "
            "it as a job of its own.",
            file=table.name,
            language=language,
            expected=expected,
        )
