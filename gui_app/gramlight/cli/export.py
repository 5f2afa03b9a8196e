"""`gramlight export`: the work in a saved job, written to a file."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePath

import click

from gramlight.cli.handing_back import hand_back, hand_back_options, with_author
from gramlight.cli.jobs import read_job
from gramlight.cli.output import print_notes
from gramlight.cli.writing import (
    check_is_no_folder,
    check_is_no_input,
    check_job_read_none,
    kind_of,
    overwrite_option,
    write,
)
from gramlight.files.writers import WRITERS
from gramlight_core.exporting.original import endings_for, files_to_hand_back, paths_in
from gramlight_core.exporting.records import Export, HandBack, languages_to_export
from gramlight_core.file_system import is_same_file
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.scorecard.evaluation import call_rest_preferential
from gramlight_core.scorecard.profile import PROFILE
from gramlight_core.scorecard.profile_file import load_profile
from gramlight_core.scorecard.summary import reason

_ENDINGS = (
    ".xlsx, .csv, .jsonl, .txt, .tmx, .tsv (MQM), .esa.csv, .criteria.csv, .html, .pdf, "
    ".queries.xlsx, or .scorecard.xlsx, .scorecard.html or .scorecard.pdf"
)
_NEEDS = {
    "mqm.tsv": "MQM ratings",
    "esa.csv": "ESA ratings",
    "criteria.csv": "finished ratings",
    "queries.xlsx": "queries or marked errors",
}


@click.command()
@click.argument("saved", type=click.Path(path_type=Path), metavar="JOB")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help=f"Ends in {_ENDINGS}."
)
@click.option("--original", is_flag=True, help="The imported file, with the work in it.")
@click.option("--from", "source", metavar="CODE", help="The source language, for TMX and ESA.")
@click.option("--to", "target", metavar="CODE", help="The target language, for TMX and ESA.")
@click.option("--scores", is_flag=True, help="Put the scores into an .xlsx.")
@click.option("--other-files", is_flag=True, help="Also write translations from the other files.")
@click.option("--profile", type=click.Path(path_type=Path), help="For the scorecard.")
@click.option(
    "--preferential",
    is_flag=True,
    help="In the scorecard, count corrections with no marked error as preferential.",
)
@overwrite_option
@hand_back_options
def export(
    saved: Path,
    output: Path,
    original: bool,
    source: str | None,
    target: str | None,
    scores: bool,
    other_files: bool,
    profile: Path | None,
    preferential: bool,
    overwrite: bool,
    choices: HandBack,
) -> None:
    """Write the work in a saved job to a file, in the format that its name ends in."""
    if is_same_file(output, saved):
        raise InputError("{file} is the job itself. Choose another name.", file=output)
    if original:
        _hand_back(saved, output, replace(choices, takes_other_files=other_files), overwrite)
        return
    if choices.strict:
        raise InputError("--strict is for handing back a file, with --original.")
    check_is_no_folder(output)
    kind = kind_of(output)
    if kind is None:
        raise InputError(
            "{file}: the name must end in {endings}. For the imported file with the work in it, "
            "add --original.",
            file=output,
            endings=_ENDINGS,
        )
    opened = read_job(saved)
    table, job = opened.table, opened.job
    if not overwrite:
        check_is_no_input(output, [profile])
        check_job_read_none([output], opened, saved)
    if profile:
        job.apply(PROFILE.to(load_profile(profile)))
    if preferential:
        job.apply(call_rest_preferential(job))
    writer = WRITERS[kind]
    if not writer.suits(job):
        raise InputError("{job} has no {work} in it.", job=saved, work=_NEEDS[kind])
    job_source, job_target = languages_to_export(job)
    request = Export(table, source or job_source, target or job_target, with_scores=scores)
    if kind.startswith("scorecard"):
        request = replace(request, hand_back=with_author(choices, opened.state.get("rater", "")))
    try:
        if writer.check:
            writer.check(request)
    except InputError as error:
        if kind == "tmx" and job.source is None:
            raise
        raise InputError("{cause} Use --from and --to.", cause=error.message) from error
    write(request, kind, output)
    print_notes(table.warnings if writer.needs_scores(request) else ())
    if kind.startswith("scorecard"):
        print_notes(_why_no_result(job))


def _why_no_result(job: Job) -> Iterator[str]:
    card = scorecard_of(job)
    if card.passes is None:
        yield f"The scorecard has no result. {reason(card)}"
    if card.unclassified:
        yield "--preferential calls them all preferential."


def _hand_back(saved: Path, output: Path, choices: HandBack, overwrite: bool) -> None:
    opened = read_job(saved)
    job = opened.job
    names = {n: PurePath(job.attachments[n].name) for n in files_to_hand_back(job)}
    if not names:
        raise InputError(
            "{job} has no imported file that can take the work. Leave out --original.", job=saved
        )
    endings = {name.suffix.lower() for name in names.values()}
    is_folder = os.path.isdir(output) or (not output.suffix and "" not in endings)  # noqa: PTH112
    paths = paths_in(output, job) if is_folder else {_original_for(output, job, names): output}
    if not overwrite:
        check_job_read_none(paths.values(), opened, saved, is_hand_back=True)
    choices = with_author(choices, opened.state.get("rater", ""))
    hand_back(Export(opened.table, hand_back=choices), paths, makes_folders=is_folder)


def _original_for(output: Path, job: Job, names: dict[int, PurePath]) -> int:
    """Among the imported files with that ending, the one that `output` is named after."""
    ending = output.suffix.lower()
    fitting = [n for n in names if ending in map(str.lower, endings_for(job.attachments[n]))]
    if len(fitting) > 1:
        fitting = _namesakes(output, {n: names[n] for n in fitting})
    if len(fitting) == 1:
        return fitting[0]
    first = next(iter(names.values()))
    if len(names) == 1:
        raise InputError(
            "{file}: a copy of {name} must have the same ending.", file=output, name=first
        )
    raise InputError(
        "Several imported files take edits: {names}. Choose one by naming the output after it, "
        "as in -o {example}, or name a folder for them all.",
        names=", ".join(map(str, names.values())),
        example=f"{first.stem}.edited{first.suffix}",
    )


def _namesakes(output: Path, names: dict[int, PurePath]) -> list[int]:
    """The files with the longest fitting stem: menu.de.edited.po is for menu.de.po, not menu.po."""
    wanted = output.stem.casefold()
    stems = {n: name.stem.casefold() for n, name in names.items()}
    lengths = {
        n: len(stem)
        for n, stem in stems.items()
        if wanted.startswith(stem) and not wanted.removeprefix(stem)[:1].isalnum()
    }
    return [n for n, length in lengths.items() if length == max(lengths.values())]
