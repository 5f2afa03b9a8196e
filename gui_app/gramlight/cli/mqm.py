"""`gramlight mqm`: the score of each system from its MQM ratings."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from gramlight.cli.jobs import read_job
from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.columns import as_number
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.working import format_score
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.results import Grouping, caveats, tallies
from gramlight_core.rating.scheme import (
    PRESETS,
    RatingScheme,
    scheme_of,
    unweighed_note,
    unweighed_severities,
)
from gramlight_core.store.names import is_saved_job

weight_option = click.option(
    "--weight",
    "given_weights",
    multiple=True,
    metavar="SEVERITY=PENALTY",
    help="The weight of one severity, such as Severe=10. Repeat it for several.",
)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--weights", type=click.Choice(list(PRESETS)), help="By default wmt, or a job's own.")
@weight_option
@click.option("--encoding", metavar="NAME", help="For a TSV that is not Unicode.")
@json_option
def mqm(
    file: Path,
    weights: str | None,
    given_weights: Sequence[str],
    encoding: str | None,
    as_json: bool,
) -> None:
    """Score the MQM ratings in a TSV or a saved job. Lower is better."""
    if is_saved_job(file):
        job, notes = read_job(file).job, list[Message]()
    else:
        job, notes = read_mqm(load(file, ReadOptions(encoding=encoding)))
    scheme = replace(scheme_of(job), method=Method.MQM)
    scheme = replace(scheme, weights=PRESETS[weights]) if weights else scheme
    scheme = with_weights(scheme, given_weights)
    require_weight_flags(job, scheme)
    systems = tallies(job, scheme, Grouping.SYSTEM)
    if not systems:
        raise InputError("{file} has no MQM ratings in it.", file=file)
    notes += caveats(job, scheme)
    print_notes(notes)
    if as_json:
        rows = [
            {"name": each.name, "mqm": each.score, "rated": len(each.rated)} for each in systems
        ]
        print_json(
            {"systems": rows, "signature": scheme.signature(), "notes": list(map(str, notes))}
        )
        return
    print_table(
        ["", "MQM", "Rated segments", "Errors per 1,000 words"],
        (
            [
                each.name,
                f"{each.score:.3f}",
                f"{len(each.rated):,}",
                format_score(each.errors_per_thousand),
            ]
            for each in systems
        ),
    )
    click.echo(f"\n{scheme.signature()}")


def with_weights(scheme: RatingScheme, given_weights: Sequence[str]) -> RatingScheme:
    for each in given_weights:
        scheme = scheme.with_weight(*_severity_and_penalty(each))
    return scheme


def require_weight_flags(job: Job, scheme: RatingScheme) -> None:
    if unweighed := unweighed_note(job, scheme):
        raise InputError(
            '{problem} Give each one as in --weight "{name}=5".',
            problem=unweighed,
            name=unweighed_severities(job, scheme)[0],
        )


def _severity_and_penalty(text: str) -> tuple[str, float]:
    severity, _, number = text.rpartition("=")
    penalty = as_number(number)
    if not severity.strip() or penalty is None or penalty < 0:
        raise InputError("--weight {text}: write it like Severe=10.", text=text)
    return severity.strip(), penalty
