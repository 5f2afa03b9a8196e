"""Fetching models and running them over the job, in a worker. Nothing here may import Qt."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gramlight.workers.protocol import SentOnce
from gramlight_core.meaning.location import MODEL, copy_in
from gramlight_core.messages import Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import Resources
from gramlight_core.models.neural import hub
from gramlight_core.scoring.catalog import MODEL_METRICS
from gramlight_core.scoring.model_scores import ModelInput, ScoreBatch, score_inputs
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.scoring.translating import Translation, translate_all
from gramlight_core.search.beam import SearchSettings


def translate_job(table: ScoreTable, settings: SearchSettings) -> Iterator[Translation | Message]:
    assert table.job.source is not None
    yield from translate_all(table.job.texts(table.job.source), table.resources.models, settings)


def download_meaning_model() -> Iterator[float]:
    yield from hub.download(hub.plan_download(MODEL))


def copy_meaning_model(folder: Path) -> Iterator[float]:
    from gramlight_core.meaning.model import MeaningModel

    MeaningModel(folder)  # raises if the folder does not hold a usable model
    yield 0.2
    copy_in(folder)
    yield 1.0


def score_by_model(
    key: str, settings: Settings, resources: SentOnce[Resources], inputs: Sequence[ModelInput]
) -> ScoreBatch:
    return score_inputs(MODEL_METRICS[key](settings, resources.value), inputs)
