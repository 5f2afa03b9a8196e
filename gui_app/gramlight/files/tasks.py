"""Work on the whole job, for a worker. Nothing here may import Qt."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gramlight.files.writers import WRITERS
from gramlight_core.analysis.effort import effort_of
from gramlight_core.exporting.catalog import export_job
from gramlight_core.exporting.effort import write_effort
from gramlight_core.exporting.original import with_the_work, write_files
from gramlight_core.exporting.records import Export, HandBack, Tally
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.folders import files_in
from gramlight_core.importing.replies.placing import is_job_of, place_replies
from gramlight_core.importing.replies.reading import Replies, Reply, read_replies
from gramlight_core.importing.updating.carrying import UpdateCounts, updated
from gramlight_core.job.damage import Damage, find_damage
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.job_languages import languages_in_files
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.database import Rows
from gramlight_core.store.files import read_job
from gramlight_core.store.saved_job import SavedJob, job_rows, table_for_version
from gramlight_core.store.schema import batches

Progress = tuple[Message, float]  # what is being done, and the share that is done
Problems = list[tuple[int, Message]]  # each with its segment


def export_and_report(
    table: ScoreTable, make_export: Callable[[ScoreTable], Export], kind: str, path: Path
) -> Generator[Progress, None, Problems]:
    export = make_export(table)
    yield from export_job(export, WRITERS[kind], path)
    return export.listed_problems()


def export_effort(
    table: ScoreTable, active_seconds: float, path: Path
) -> Generator[Progress, None, Problems]:
    yield Message("Writing…"), 0.0
    write_effort(table, effort_of(table.job), active_seconds, path)
    return []


def hand_back(
    table: ScoreTable,
    make_export: Callable[[ScoreTable], Export],
    paths: Mapping[int, Path],
    place: Path,
    despite_problems: bool,
) -> Generator[Progress, None, Problems]:
    """If there are problems, it writes only when told to. `place` is the file, or their folder."""
    export, contents = make_export(table), {}
    for done, (number, path) in enumerate(paths.items()):
        yield Message("Writing…"), done / len(paths)
        contents[path] = with_the_work(export, number, path.name)
    if despite_problems or not export.problems:
        write_files(contents, makes_folders=place not in contents)
    return export.listed_problems()


def hand_back_problems(
    table: ScoreTable, make_export: Callable[[ScoreTable], Export], files: Sequence[int]
) -> Problems:
    """What handing these files back would list. Nothing is written."""
    export = make_export(table)
    for number in files:
        with_the_work(export, number)
    return export.listed_problems()


def hand_back_tally(
    table: ScoreTable, choices: HandBack, files: Sequence[int]
) -> Generator[None, None, Tally]:
    """What the copies of these files would hold. Nothing is written."""
    export = Export(table, hand_back=choices)
    for number in files:
        yield
        with_the_work(export, number)
    return export.tally


def outdated_in_export(table: ScoreTable, kind: str) -> Problems:
    return WRITERS[kind].outdated(table.job)


def update_job(rows: Rows, paths: Sequence[Path]) -> Generator[Rows, None, UpdateCounts]:
    """Yields the new version's rows in batches."""
    old = SavedJob.of_rows(rows).table
    reading = ReadOptions(language=languages_in_files(old.job).target or None)
    uploads = [load(each, reading) for each in files_in(paths, reading.language)]
    job, counts = updated(old.job, uploads)
    yield from batches(job_rows(table_for_version(old, job), {}))
    return counts


def replies_in(paths: Sequence[Path]) -> Replies:
    books = [read_replies(load(path)) for path in paths]
    replies = [reply for each in books for reply in each.replies]
    return Replies(replies, [note for each in books for note in each.notes])


def job_of_replies(replies: Sequence[Reply], paths: Sequence[Path]) -> Path | None:
    """Of several jobs that they fit, the one with a place for most, and then the first."""
    counts = {}
    for path in paths:
        with suppress(InputError):  # a recent job may be gone
            if is_job_of(replies, job := read_job(path).job):
                counts[path] = place_replies(job, replies).count
    return max(counts, key=counts.__getitem__, default=None)


def damage_in(table: ScoreTable) -> list[Damage]:
    return find_damage(table.job.columns)
