"""Writes raters' packages, each as a job's file, and reads them when they come back."""

import re
from collections.abc import Sequence
from pathlib import Path

from gramlight_core.file_system import make_folder, patiently
from gramlight_core.job.client import client_link_of
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, Pattern
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PackageKey
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.errors import as_job_errors
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.names import SUFFIX, is_saved_job
from gramlight_core.store.saved_job import job_rows
from gramlight_core.store.upgrades.line_breaks import package_with_line_breaks
from gramlight_core.text.labels import unused_name


class PackagesLeftError(InputError):
    """A split failed and some of its packages are still there, so their keys must be kept."""


def write_packages(job: Job, keys: Sequence[PackageKey], tokenize: str, folder: Path) -> list[Path]:
    """Writes all the packages or none. The keys must be saved in the lead's job first."""
    paths, settings = _unused_paths(keys, folder), Settings(tokenize=tokenize)
    begun = []
    try:
        for key, path in zip(keys, paths, strict=True):
            begun.append(path)
            package = make_package(job, key)
            package.apply(CHECK_SETTINGS.to(_checks_for_rater(job, key.assignment.blind)))
            write_job(path, job_rows(ScoreTable(package, settings), {}))
    except Exception as error:
        if left := [path.name for path in begun if not _removed(path)]:
            message = Message(
                "{cause} These packages could not be removed, and can still be merged: {files}.",
                cause=error.message if isinstance(error, InputError) else error,
                files=", ".join(left),
            )
            raise PackagesLeftError(message) from error
        raise
    return paths


def read_package(path: Path, lead: Job) -> Job:
    """A package that has come back, ready to be merged into `lead`."""
    return package_with_line_breaks(read_job(path).job, lead)


def _checks_for_rater(job: Job, is_blind: bool) -> CheckSettings | None:
    """What the suggestions need. The lead's remarks on terms and patterns may name a system."""
    if not (checks := job.work.setting(CHECK_SETTINGS)):
        return None
    if client_link_of(job):
        # A client's terms and rules are confidential.
        return CheckSettings(
            source_language=checks.source_language, target_language=checks.target_language
        )
    return CheckSettings(
        switched=checks.switched,
        glossary=tuple(Term(t.source, t.targets, t.forbidden) for t in checks.glossary),
        patterns=tuple(
            Pattern(each.expression, each.required, "" if is_blind else each.message)
            for each in checks.patterns
        ),
        source_language=checks.source_language,
        target_language=checks.target_language,
        cue_limits=checks.cue_limits,
        words=checks.words,
    )


def _unused_paths(keys: Sequence[PackageKey], folder: Path) -> list[Path]:
    """No file is replaced, as it may be a package that came back."""
    make_folder(folder)
    with as_job_errors(folder):
        taken = [path.stem.lower() for path in folder.iterdir() if is_saved_job(path)]
    paths = []
    for key in keys:
        # Not named after the job, whose title may give a system away.
        words = re.findall(r"[\w-]+", key.assignment.rater[:40].lower())
        taken.append(name := unused_name("-".join(["package", *words]), taken))
        paths.append(folder / f"{name}{SUFFIX}")
    return paths


def _removed(path: Path) -> bool:
    """A folder that is out of reach, as on a lost share, may still hold the file."""
    try:
        patiently(path.unlink)
    except OSError:
        try:
            return path not in path.parent.iterdir()
        except OSError:
            return False
    return True
