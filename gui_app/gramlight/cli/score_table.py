"""The `ScoreTable` for `gramlight score`: which scores it has, and working them out."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gramlight.cli.inputs import Needed
from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import with_progress
from gramlight.cli.score_options import model_flag, overruled
from gramlight.process.cores import mapped
from gramlight_core.formats.reading import read_lines
from gramlight_core.home import home_folder
from gramlight_core.job.columns import Role
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.chat.server import Server
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.neural.geval import CRITERION, GEval
from gramlight_core.models.neural.hub import require_installed
from gramlight_core.models.ngram_lm import TrainingText
from gramlight_core.rating.scheme import require_weights, scheme_of
from gramlight_core.scoring.catalog import (
    CORPUS_KEYS,
    DEFAULT_KEYS,
    MODEL_KEYS,
    MODEL_METRICS,
    OFTEN_IMPORTED,
    WITH_CHOSEN_MODEL,
    make_metric,
    resources_for,
)
from gramlight_core.scoring.geval_plan import with_plan
from gramlight_core.scoring.human_scores import HUMAN, HumanScores, is_human
from gramlight_core.scoring.lexical_scores import count_chunk
from gramlight_core.scoring.table import ScoreTable, imported_keys


def needed_roles(asked: Sequence[str] | None, models: ModelChoices) -> Needed:
    """The roles that the metrics read. Some need the source, and some of those no reference."""
    keys = {key.casefold() for key in asked or DEFAULT_KEYS}
    # With no model, `comet` can only be a column of the table, which reads neither.
    keys -= {key for key in OFTEN_IMPORTED if not models.model_for(key)}
    neural = [MODEL_METRICS[key] for key in keys if key in MODEL_METRICS]
    takes_source = any(each.needs_source for each in neural)
    takes_reference = len(neural) < len(keys) or any(each.needs_reference for each in neural)
    takes = {Role.REFERENCE: takes_reference, Role.SYSTEM: True, Role.SOURCE: takes_source}
    return [role for role in takes if takes[role]]


def saved_table(
    path: Path, asked: Sequence[str] | None, flags: dict[str, Any], lm_text: str | None
) -> tuple[ScoreTable, list[str]]:
    """A saved job's table, with its own settings and stored scores unless a flag overrules them."""
    from gramlight.cli.jobs import read_job
    from gramlight_core.store.saved_job import load_scores

    saved = read_job(path)
    job, stored = saved.job, saved.table
    settings, models = overruled(stored.chosen_settings, stored.resources.models, flags)
    default = [*(DEFAULT_KEYS if job.references else ()), *stored.further_keys()]
    keys, resources = keys_and_resources(job, asked or default, models, lm_text)
    counted = metric_keys(keys, job, models)
    # Stored counts are those of all the corpus keys together.
    are_stored = {key.partition(":")[0] for key in counted} <= {*CORPUS_KEYS, *MODEL_KEYS}
    table = ScoreTable(job, settings, resources, CORPUS_KEYS if are_stored else counted)
    load_scores(table, saved.rows)
    if not keys:
        require_weights(job, scheme_of(job))
        raise InputError("{file} has no references, ratings or imported scores.", file=path)
    for key in counted:
        if not job.references and make_metric(key, settings, resources).needs_reference:
            raise InputError("{key} needs references, and {file} has none.", key=key, file=path)
        if job.source is None and make_metric(key, settings, resources).needs_source:
            raise InputError("{key} needs a source, and {file} has none.", key=key, file=path)
    return table, keys


def keys_and_resources(
    job: Job, asked: Sequence[str], models: ModelChoices, lm_text: str | None
) -> tuple[list[str], Resources]:
    keys, human, imported = [], HumanScores(job).scales, imported_keys(job, models)
    for key in map(str.casefold, asked):
        if is_human(key) and key not in (*human, *imported):
            require_weights(job, scheme_of(job))
        if key == HUMAN and not human:
            raise InputError("{key} needs ratings, and there are none.", key=key)
        lacks_model = key in MODEL_KEYS and key in WITH_CHOSEN_MODEL and not models.model_for(key)
        if lacks_model and key not in (*imported, GEval.key):  # which may have a server
            require_installed()
            example = next(iter(MODEL_METRICS[key].suggested_models("", "en")), "NAME")
            template = "{key} needs a model, such as {flag} {example}."
            raise InputError(template, key=key, flag=model_flag(key), example=example)
        try:
            is_metric = key not in (*human, *imported)
            keys.append(make_metric(key, Settings(), Resources(models)).key if is_metric else key)
        except InputError as error:
            if not imported:
                raise
            template = "{problem} Imported scores: {keys}."
            raise InputError(template, problem=error.message, keys=", ".join(imported)) from error
    chosen_text = None
    if lm_text is not None:
        lines = [[line] for line in read_lines(Path(lm_text))]
        chosen_text = TrainingText.of(lines, Path(lm_text).name)
    learns = any(key in MODEL_METRICS for key in keys)
    resources = resources_for(job, models, chosen_text) if learns else Resources(models)
    return list(dict.fromkeys(keys)), resources


def metric_keys(keys: Sequence[str], job: Job, models: ModelChoices) -> list[str]:
    """The keys that are worked out by a metric, and so are neither human nor imported."""
    return [
        key for key in keys if key not in (*HumanScores(job).scales, *imported_keys(job, models))
    ]


def start_geval(
    table: ScoreTable, keys: Sequence[str], server: Server | None, flags: dict[str, Any]
) -> list[str]:
    """Sets the table up for G-Eval, and gives the keys with one for each criterion."""
    job, key = table.job, GEval.key
    if job.source is None and not job.references:
        raise InputError("{key} needs a source or a reference.", key=key)
    is_chosen_anew = server or flags[CRITERION.name] or flags[key]
    models, stored = table.resources.models, table.models.scales.get(key)
    # Without --llm, nothing can be added to scores that came from a server.
    is_done = stored and (stored.is_served or table.models.is_complete(key))
    if is_chosen_anew or not is_done:
        if not server and not models.model_for(key):
            template = "{key} needs a model: give --llm URL, or {flag} {example}."
            example = GEval.suggested_models("", "")[0]
            raise InputError(template, key=key, flag=model_flag(key), example=example)
        models = with_plan(models, job, home_folder(), server.model if server else "")
        table.configure(
            table.chosen_settings, replace(table.resources, models=models, server=server)
        )
    criteria = [each.key for each in table.models.metrics[key].with_further_scores()]
    return list(dict.fromkeys(k for asked in keys for k in (criteria if asked == key else [asked])))


def complete(
    table: ScoreTable, keys: Sequence[str], runs_models: bool, flags: dict[str, Any]
) -> list[Message]:
    """Works out the missing scores. A model is fetched only if it is both named and needed."""
    notes = []
    if any(key in table.lexical.scales for key in keys):
        chunks = list(table.lexical.chunks())
        # The built-in language model would have to be trained in every process.
        results = (map if "perplexity" in table.lexical.scales else mapped)(count_chunk, chunks)
        for chunk, result in zip(chunks, with_progress(results, len(chunks)), strict=True):
            table.lexical.take(chunk, result)
    for key in (key for key in keys if key in table.models.metrics and runs_models):
        metric, segments = table.models.metrics[key], range(len(table.job))
        if metric.is_served and not table.resources.server:
            continue
        name = flags.get(key) or metric.fixed_model
        is_hub_name = name and not Path(name).is_dir()
        if is_hub_name and any(table.models.missing(key, n) for n in segments):
            fetch_if_absent(name)
        if failures := list(filter(None, with_progress(table.models.complete(key), len(segments)))):
            if len(table.models.failed(key, segments)) == len(segments):
                raise InputError(failures[0])
            notes.append(Message("{name}: {why}", name=metric.name, why=failures[0]))
    return notes
