"""Work on the ratings and packages of a whole job, for a worker. Nothing here may import Qt."""

from collections.abc import Generator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Ints
from gramlight_core.formats.loading import load
from gramlight_core.importing.ratings.esa import WhichLanguageError
from gramlight_core.importing.ratings.joining import ratings_for
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.importing.roles.label_columns import domains_of
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.packages import PackageKey
from gramlight_core.rating.ratings import Rating
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.shares import StudyPlan, share_out
from gramlight_core.rating.study import check_plan, plan_study
from gramlight_core.rating.trials import KNOWN, TrialUse
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.database import Rows
from gramlight_core.store.packages import PackagesLeftError, read_package, write_packages
from gramlight_core.store.saved_job import new_job_rows
from gramlight_core.store.schema import batches

_OUTPUTS_AT_ONCE = 500


def open_ratings(path: Path) -> Generator[Rows, None, list[Message]]:
    """Yields the new job's rows in batches, and returns the notes on the file."""
    job, notes = read_mqm(load(path))
    yield from batches(new_job_rows(job, {"view": "rate"}))
    return notes


class ImportedRatings(NamedTuple):
    notes: Sequence[Message] = ()
    languages: Sequence[str] = ()  # to choose from; then no rating was read


def import_ratings(
    table: ScoreTable, paths: Sequence[Path], language: str
) -> Generator[dict[Output, list[Rating]], None, ImportedRatings]:
    """Yields the ratings in batches."""
    ratings: dict[Output, list[Rating]] = {}
    notes = []
    for path in paths:
        try:
            in_file, remarks = ratings_for(table.job, load(path), language)
        except WhichLanguageError as error:
            return ImportedRatings(languages=tuple(error.languages))
        for output, each in in_file.items():
            ratings.setdefault(output, []).extend(each)
        notes += remarks
    items = iter(ratings.items())
    while batch := dict(islice(items, _OUTPUTS_AT_ONCE)):
        yield batch
    return ImportedRatings(notes)


def merge_package(table: ScoreTable, path: Path) -> Changes:
    return merge_changes(table.job, read_package(path, table.job), path.name)


def describe_split(table: ScoreTable, plan: StudyPlan) -> tuple[StudyPlan, list[Message]]:
    from gramlight_core.analysis.outlook import outlook

    job = table.job
    check_plan(job, plan)
    if plan.checks:
        # Only damaging the outputs shows whether there are enough for the checks.
        package_keys(table, plan)
    notes = outlook(job, plan, share_out(job, plan, domains_of(job)))
    uses = [each.use for each in job.work[KNOWN].values()]
    template = "Each also gets segments for practice: {practice:,}, and hidden checks: {checks:,}."
    checks = plan.checks + uses.count(TrialUse.CHECK)
    if uses or checks:
        notes.append(Message(template, practice=uses.count(TrialUse.PRACTICE), checks=checks))
    return plan, notes


def package_keys(table: ScoreTable, plan: StudyPlan) -> list[PackageKey]:
    return plan_study(table.job, plan, domains=domains_of(table.job))


class SplitFailure(NamedTuple):
    message: Message
    has_left_packages: bool


def write_split(
    table: ScoreTable, keys: Sequence[PackageKey], folder: Path
) -> list[Path] | SplitFailure:
    try:
        return write_packages(table.job, keys, table.settings.tokenize, folder)
    except InputError as error:
        return SplitFailure(error.message, isinstance(error, PackagesLeftError))


def disputed_outputs(table: ScoreTable) -> tuple[Ints, int]:
    """Rows of segment and column, the worst first, and the index of the first with no ruling."""
    from gramlight_core.analysis.agreement import agreement

    disputes = agreement(table.job, scheme_of(table.job)).disputes
    unruled = next((n for n, each in enumerate(disputes) if not each.is_ruled), 0)
    return np.array([each.output for each in disputes], np.int64), unruled
