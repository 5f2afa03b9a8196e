"""`gramlight report`: which system is better, as HTML or PDF."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from gramlight.cli.inputs import Named, job_of_arguments, reading_options, role_options
from gramlight.cli.jobs import read_job
from gramlight.cli.mqm import require_weight_flags, weight_option, with_weights
from gramlight.cli.output import print_notes
from gramlight.cli.writing import (
    check_is_no_input,
    check_job_read_none,
    kind_of,
    overwrite_option,
    write,
)
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.analysis.units import documents_of
from gramlight_core.exporting.records import Export
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.ratings.esa import column_named
from gramlight_core.importing.ratings.joining import method_in
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import TOKENIZE_CHOICES, Settings
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.scheme import SCHEME, scheme_of, unweighed_note
from gramlight_core.scoring.catalog import CORPUS_KEYS
from gramlight_core.scoring.human_scores import HUMAN, is_human
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.names import is_saved_job


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[JOB | TABLE...]")
@role_options
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="Ends in .html or .pdf."
)
@click.option("--title", metavar="TEXT")
@click.option(
    "--metric",
    metavar="KEY",
    help="The one that decides. By default human if there are ratings, else chrf.",
)
@click.option("--baseline", metavar="NAME", help="By default the first system.")
@click.option(
    "--paired", type=click.Choice(list(map(str, PairedTest))), default=str(ComparisonRequest.test)
)
@click.option("--by-document", is_flag=True, help="Resample whole documents, as for ratings.")
@click.option("--tokenize", type=click.Choice(TOKENIZE_CHOICES))
@click.option("--lowercase", is_flag=True)
@weight_option
@overwrite_option
@reading_options
def report(
    files: Sequence[Path],
    named: Named,
    output: Path,
    title: str | None,
    metric: str | None,
    baseline: str | None,
    paired: str,
    by_document: bool,
    tokenize: str | None,
    lowercase: bool,
    given_weights: Sequence[str],
    overwrite: bool,
    reading: ReadOptions,
) -> None:
    """Write a report on which system is better, from a saved job, an MQM TSV or texts."""
    kind = kind_of(output)
    if kind not in ("html", "pdf"):
        raise InputError("{file}: the report's name must end in .html or .pdf.", file=output)
    if not overwrite:
        check_is_no_input(output, [*files, *(name for name, _ in named)])
    table, notes = _table_of(files, named, reading, None if overwrite else output)
    job, settings = table.job, table.chosen_settings
    job.title = title or (job.title if files else "")
    settings = replace(
        settings, tokenize=tokenize or settings.tokenize, lowercase=lowercase or settings.lowercase
    )
    table.configure(settings, table.resources)
    if given_weights:
        job.apply(SCHEME.to(with_weights(scheme_of(job), given_weights)))
    if not table.independent_keys():
        require_weight_flags(job, scheme_of(job))
    metric = metric and _key_among(metric, table)
    documents_of(job, is_required=by_document)
    place = 0 if baseline is None else _place_of(baseline, job)
    request = ComparisonRequest(metric, PairedTest(paired), place, by_document=by_document)
    write(Export(table, request=request), kind, output)
    unweighed = unweighed_note(job, scheme_of(job))
    print_notes(notes + table.warnings + ([unweighed] if unweighed else []))


def _key_among(wanted: str, table: ScoreTable) -> str:
    keys = {key.casefold(): key for key in table.independent_keys()}
    if (folded := wanted.casefold()) in keys:
        return keys[folded]
    if is_human(folded):
        require_weight_flags(table.job, scheme_of(table.job))
    if folded == HUMAN or folded in map(str.casefold, CORPUS_KEYS):
        lacking = Message("ratings") if folded == HUMAN else Message("references")
        raise InputError(
            "--metric {key} needs {what}, and there are none.", key=wanted, what=lacking
        )
    template = "There is no score called {key!r} here. Choose from: {keys}."
    raise InputError(template, key=wanted, keys=", ".join(keys.values()))


def _table_of(
    files: Sequence[Path], named: Named, reading: ReadOptions, output: Path | None
) -> tuple[ScoreTable, list[Message]]:
    """Refuses a saved job that read the file at `output`."""
    if files and (is_saved_job(files[0]) or method_in(files[0]) is Method.MQM):
        if named or files[1:]:
            raise click.UsageError("A saved job or an MQM file takes no other files or columns.")
        if is_saved_job(files[0]):
            saved = read_job(files[0])
            check_job_read_none([output] if output else [], saved, files[0])
            return saved.table, []
        job, notes = read_mqm(load(files[0], reading))
    else:
        job, notes = job_of_arguments(files, named, reading)
    return ScoreTable(job, Settings()), notes


def _place_of(name: str, job: Job) -> int:
    column = column_named(job, name)
    if column is None:
        column = column_named(job, Path(name).name)
    if column is None or column not in job.systems:
        names = ", ".join(job.columns[system].name for system in job.systems)
        raise InputError(
            "There is no system called {name!r}. Choose from: {names}.", name=name, names=names
        )
    return job.systems.index(column)
