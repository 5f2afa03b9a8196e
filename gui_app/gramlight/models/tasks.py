"""Fetching models and running them over the job, in a worker. Nothing here may import Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gramlight.workers.protocol import SentOnce
from gramlight_core.analysis.reader_trust import Trust, outputs_to_measure, trust_in
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.meaning.location import MODEL, copy_in
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.chat.server import Server
from gramlight_core.models.choices import Resources
from gramlight_core.models.neural import hub
from gramlight_core.qa.job_languages import TextSample, languages_for_checks, with_guesses
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.scoring.catalog import model_metrics
from gramlight_core.scoring.model_scores import ModelInput, Scored, score_inputs
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.scoring.translating import Translation, translate_all, translate_by_server
from gramlight_core.search.beam import SearchSettings
from gramlight_core.text.languages.codes import language_name


def translate_job(table: ScoreTable, settings: SearchSettings) -> Iterator[Translation | Message]:
    assert table.job.source is not None
    yield from translate_all(table.job.texts(table.job.source), table.resources.models, settings)


def translate_job_by_server(
    table: ScoreTable, server: Server, prompt: str
) -> Iterator[Translation | Message]:
    job = table.job
    assert job.source is not None
    code = with_guesses(languages_for_checks(job), TextSample.of(job)).target
    if not (code := code or table.resources.models.target_language):
        raise InputError("Name the language to translate into, in the settings of the checks.")
    language = f"{language_name(code)} ({code})"  # the code may name a region or a script
    sources = map(job.tagged_source, range(len(job)))
    yield from translate_by_server(sources, server, prompt, language)


def download_meaning_model() -> Iterator[float]:
    yield from hub.download(hub.plan_download(MODEL))


def copy_meaning_model(folder: Path) -> Iterator[float]:
    from gramlight_core.meaning.model import MeaningModel

    MeaningModel(folder)  # raises if the folder does not hold a usable model
    yield 0.2
    copy_in(folder)
    yield 1.0


def score_by_model(
    key: str,
    settings: Settings,
    resources: SentOnce[Resources],
    inputs: Sequence[ModelInput],
    server: Server | None,
) -> Scored:
    metrics = model_metrics(settings, replace(resources.value, server=server))
    return score_inputs(metrics[key], inputs)


class ReaderSummary(NamedTuple):
    """What the second reader's dialog shows."""

    readable: int  # segments with a source and a translation
    unread: list[int]  # segments, whether or not the model was asked about them
    to_measure: list[Output]
    trust: Trust


def all_outputs(job: Job) -> list[Output]:
    return [Output(segment, system) for segment in range(len(job)) for system in job.systems]


def summarize_reading(table: ScoreTable, model: str, prompt: str) -> ReaderSummary:
    reader = SecondReader(table.job, model, prompt)
    is_read: dict[int, bool] = {}
    for question in filter(None, map(reader.question, all_outputs(table.job))):
        segment = question.output.segment
        is_read[segment] = is_read.get(segment, True) and reader.is_read(question)
    unread = [segment for segment in is_read if not is_read[segment]]
    return ReaderSummary(len(is_read), unread, outputs_to_measure(reader), trust_in(reader))
