"""Which languages the checks take a job to be in: the user's choice, the file's, or a guess."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.text.languages.guessing import guess_languages

_SAMPLE_TEXTS = 40
_SAMPLE_CHARACTERS = 200


class Languages(NamedTuple):
    """Tags such as "de" or "pt-BR", as files and users write them. Blank where unknown."""

    source: str = ""
    target: str = ""


class TextSample(NamedTuple):
    """Enough of a job's texts for a worker to guess their languages."""

    source: str = ""
    target: str = ""

    @classmethod
    def of(cls, job: Job) -> "TextSample":
        if job.is_scratch:
            return cls()
        segments = job.sample()
        segments = segments[:: len(segments) // (2 * _SAMPLE_TEXTS) + 1]
        # Without the edits if possible, so that the guess is not made again as the work goes on.
        originals = (
            job.unedited_text(Output(n, c)) for n in segments for c in job.references or job.systems
        )
        return cls(
            _joined(map(job.source_text, segments)),
            _joined(originals) or _joined(map(job.translation, segments)),
        )


def languages_in_files(job: Job) -> Languages:
    source = "" if job.source is None else job.columns[job.source].language
    targets = (job.columns[n].language for n in job.systems + job.references)
    return Languages(source, next(filter(None, targets), ""))


def languages_for_checks(job: Job) -> Languages:
    """Blank where neither the user nor a file names the language. See `with_guesses`."""
    settings, named = check_settings_of(job), languages_in_files(job)
    return Languages(
        settings.source_language or named.source, settings.target_language or named.target
    )


def with_guesses(known: Languages, sample: TextSample) -> Languages:
    """Fills the blanks where the text leaves no doubt. Too slow for the window's thread."""
    if all(known):
        return known
    source, target = guess_languages(*sample)
    return Languages(known.source or source, known.target or target)


def _joined(texts: Iterable[str]) -> str:
    filled = (text[:_SAMPLE_CHARACTERS] for text in texts if text.strip())
    return "\n".join(islice(filled, 2 * _SAMPLE_TEXTS))
