"""Reading and writing files in a worker. Nothing here may import Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gramlight.pdf import WRITERS
from gramlight_core.annotation.ratings import Output, Rating
from gramlight_core.formats.exporting import export_job
from gramlight_core.formats.importing import Existing, assemble
from gramlight_core.formats.preview import Choice, Preview, parts_of, preview_of
from gramlight_core.formats.ratings.esa import WhichLanguageError
from gramlight_core.formats.ratings.joining import ratings_for
from gramlight_core.formats.ratings.mqm import read_mqm
from gramlight_core.formats.reading import load, read_table
from gramlight_core.formats.table import Table, Upload
from gramlight_core.formats.writers.records import Export
from gramlight_core.messages import InputError, Message
from gramlight_core.review.damage import find_damage
from gramlight_core.review.job import Job

# Files that were read for the preview, so that changing a role does not read them again.
Cache = dict[str, tuple[Upload, Table]]


def import_files(
    choices: Sequence[Choice], context: tuple[Existing | None, Cache], for_real: bool
) -> Iterator[object]:
    """Yields a Message for each step, then a Preview or, for real, the import and its damage."""
    existing, cache = context
    read = []
    for index, choice in enumerate(choices):
        plain = replace(choice.options, row_fixes=())
        if choice.name not in cache or cache[choice.name][0].options != plain:
            yield Message("Reading {file}…", file=Path(choice.name).name)
            try:
                upload = replace(choice, options=plain).upload()
                cache[choice.name] = upload, read_table(upload)
            except InputError as error:
                yield Preview(problem=error.message, unreadable=index)
                return
        upload, table = cache[choice.name]
        read.append((replace(upload, options=choice.options), table))
    yield Message("Joining the segments…")
    parts = parts_of(choices, read, adding=existing is not None)
    if for_real:
        imported = assemble(parts, existing)
        yield imported, find_damage(imported.columns)
    else:
        yield preview_of(parts, existing)


def export_and_report(export: Export, kind: str, path: Path) -> Iterator[object]:
    yield from export_job(export, WRITERS[kind], path)
    yield sorted(export.problems, key=lambda problem: problem[0])


def open_ratings(path: Path) -> Iterator[object]:
    yield read_mqm(load(path))


def import_ratings(job: Job, paths: Sequence[Path], language: str) -> Iterator[object]:
    """Yields the ratings with their notes or, if one has to be chosen first, the languages."""
    ratings: dict[Output, list[Rating]] = {}
    notes = []
    for path in paths:
        try:
            own, remarks = ratings_for(job, load(path), language)
        except WhichLanguageError as error:
            yield error.languages
            return
        for output, each in own.items():
            ratings.setdefault(output, []).extend(each)
        notes += remarks
    yield ratings, notes
