"""The languages that a job's files name, with no guessing from the texts."""

from dataclasses import replace

from gramlight_core.job.job import Job
from gramlight_core.models.choices import GEVAL_PLAN, ModelChoices
from gramlight_core.text.languages.codes import LANGUAGES


def named_languages(job: Job) -> tuple[str, str]:
    """The languages of the source and the translations, each blank if no file names it."""
    sources = [] if job.source is None else [job.source]
    return _language_of(job, sources), _language_of(job, job.references + job.systems)


def carried_over(models: ModelChoices, job: Job) -> ModelChoices:
    """The last job's choices for a new one, whose own languages replace those chosen then."""
    source, target = named_languages(job)
    return replace(
        models,
        metrics={name: each for name, each in models.metrics.items() if name != GEVAL_PLAN},
        source_language=models.source_language and (source or models.source_language),
        target_language=models.target_language and (target or models.target_language),
    )


def _language_of(job: Job, columns: list[int]) -> str:
    """The first language that a file declares, or that a column is named for: "de", "ref.de"."""
    for each in (job.columns[index] for index in columns):
        suffix = each.name.rpartition(".")[2]
        if each.language or suffix in LANGUAGES:
            return each.language or suffix
    return ""
