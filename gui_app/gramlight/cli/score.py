"""`gramlight score`: the scores of candidates, and tests between them."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from gramlight.cli.inputs import Named, job_of_arguments, reading_options, role_options
from gramlight.cli.output import json_option, print_json, print_notes
from gramlight.cli.score_options import overruled, scoring_options
from gramlight.cli.score_results import (
    add_estimates,
    corpus_results,
    notes_on_leads,
    print_tables,
    segment_scores,
)
from gramlight.cli.score_table import (
    complete,
    keys_and_resources,
    metric_keys,
    needed_roles,
    saved_table,
    start_geval,
)
from gramlight.cli.server_options import chosen_server, server_options
from gramlight_core.analysis.request import DEFAULT_TEST
from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.analysis.totals import text_notes
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.roles.score_columns import describe_scores
from gramlight_core.job.damage import find_damage
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices
from gramlight_core.models.neural.geval import GEval
from gramlight_core.scoring.catalog import ALL_KEYS, DEFAULT_KEYS, perplexity_doubt
from gramlight_core.scoring.human_scores import HUMAN
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.notes import job_departures
from gramlight_core.scoring.table import ScoreTable, imported_keys
from gramlight_core.store.names import is_saved_job

_EXIT_IF_WORSE = 3


@click.command()
@click.argument("tables", nargs=-1, type=click.Path(path_type=Path), metavar="[JOB | TABLE...]")
@role_options
@click.option("--text", is_flag=True, help="-r and -c give the texts themselves.")
@click.option(
    "--metrics",
    metavar="KEY,...",
    help=f"By default {', '.join(DEFAULT_KEYS)}, and a job's own scores. Also rouge3 and up, "
    f"{', '.join(ALL_KEYS[len(DEFAULT_KEYS) :])}, {HUMAN} and imported scores.",
)
@scoring_options
@server_options
@click.option(
    "--lm-text", metavar="FILE", help="Text that perplexity's built-in model learns from."
)
@click.option("--segments", is_flag=True, help="Also give each segment's scores.")
@click.option(
    "--paired",
    type=click.Choice(list(map(str, PairedTest))),
    help="Give 95% intervals, and test each candidate against the first.",
)
@click.option(
    "--fail-if-worse",
    is_flag=True,
    help="Exit with 3 if a candidate is significantly worse than the first, as the verdict "
    "decides it or by any of --metrics.",
)
@click.option("--by-document", is_flag=True, help="With --paired, resample whole documents.")
@reading_options
@json_option
def score(
    tables: Sequence[Path],
    reading: ReadOptions,
    named: Named,
    text: bool,
    metrics: str | None,
    llm: str | None,
    llm_model: str | None,
    lm_text: str | None,
    segments: bool,
    paired: str | None,
    fail_if_worse: bool,
    by_document: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Score candidates against references, or a saved job. Repeat -r and -c for several.

    They name files or, after a TABLE, its columns, which are otherwise guessed.
    """
    asked = None if metrics is None else [key.strip() for key in metrics.split(",")]
    if fail_if_worse:
        paired = paired or DEFAULT_TEST
    if by_document and not paired:
        raise click.UsageError("--by-document needs --paired.")
    if text and tables:
        raise click.UsageError("--text takes no TABLE. Put quotes around a text that has spaces.")
    asks_geval = GEval.key in map(str.casefold, asked or ())
    if llm is not None and (not asks_geval or flags[GEval.key]):
        raise click.UsageError("--llm goes with --metrics geval, in place of --geval-model.")
    if any(map(is_saved_job, tables)):
        if named or tables[1:]:
            raise click.UsageError("A saved job takes no other files or columns.")
        table, keys = saved_table(tables[0], asked, flags, lm_text)
        notes = text_notes(table)
    else:
        settings, models = overruled(Settings(), ModelChoices(), flags)
        job, notes = job_of_arguments(tables, named, reading, needed_roles(asked, models), text)
        keys, resources = keys_and_resources(job, asked or DEFAULT_KEYS, models, lm_text)
        table = ScoreTable(job, settings, resources, metric_keys(keys, job, models))
    job = table.job
    server = chosen_server(job, llm, llm_model)
    if asks_geval:
        keys = start_geval(table, keys, server, flags)
    if fail_if_worse and len(job.systems) < 2:
        raise click.UsageError("--fail-if-worse needs a baseline and another candidate.")
    notes += _input_notes(table, keys, finds_damage=not text)
    to_work_out = keys
    if asked and "meaning" in keys and (objection := _objection_to_meaning(job)):
        to_work_out = [key for key in keys if key != "meaning"]
        notes.append(objection)
    notes += complete(table, to_work_out, runs_models=asked is not None, flags=flags)

    systems, remarks = corpus_results(table, keys, is_one_sentence=text)
    notes += remarks
    notes += notes_on_leads(systems, table, keys, PairedTest(paired or DEFAULT_TEST), by_document)
    worse: list[Message] = []
    if paired:
        estimates, remarks = add_estimates(systems, table, keys, PairedTest(paired), by_document)
        notes += remarks
        if fail_if_worse:
            from gramlight.cli.regressions import losses_by_metrics, losses_by_verdict

            if asked:
                worse = losses_by_metrics(table, keys, estimates)
                if not worse:
                    notes.append(Message("No candidate is clearly worse than the baseline."))
            else:
                sentence, worse = losses_by_verdict(table, keys, PairedTest(paired), by_document)
                notes.append(sentence)
            notes += worse
    if segments:
        for entry, system in zip(systems, job.systems, strict=True):
            entry["segments"] = [segment_scores(table, keys, system, n) for n in range(len(job))]
    print_notes(notes)
    if as_json:
        print_json({"systems": systems, "notes": [str(note) for note in notes]})
    else:
        print_tables(systems, [table.scale(key) for key in keys])
    if worse:
        sys.exit(_EXIT_IF_WORSE)


def _objection_to_meaning(job: Job) -> Message | None:
    from gramlight_core.qa.checks.meaning import language_objection
    from gramlight_core.qa.job_languages import TextSample, languages_for_checks

    return language_objection(languages_for_checks(job), TextSample.of(job))


def _input_notes(table: ScoreTable, keys: Sequence[str], finds_damage: bool) -> list[Message]:
    job, notes = table.job, list[Message]()
    if job.references:
        notes += table.warnings + job_departures(job, table.settings)
    if finds_damage:
        notes += [
            each.message
            for each in find_damage(job.columns)
            if each.column != job.source and each.sign not in job.cleaning(each.column)
        ]
    imported = imported_keys(job, table.resources.models)
    scales = (table.scale(key) for key in keys if key in imported)
    columns = [n for s in scales if isinstance(s, ImportedScale) for n in s.columns.values()]
    notes += describe_scores(job, columns)
    if "perplexity" in keys and (doubt := perplexity_doubt(table.resources)):
        notes.append(doubt)
    return notes
