"""Subtitles that a viewer cannot read in time, or that do not fit the screen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from gramlight_core.job.cues import cues_of, has_cues
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.cue_limits import CueLimits
from gramlight_core.qa.job_languages import languages_for_checks
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.text.languages.codes import LANGUAGES, primary_tag
from gramlight_core.text.languages.scripts import main_script

_SAMPLE = 100
_LANGUAGE_OF_SCRIPT = {"Kana": "ja", "Hangul": "ko", "Han": "zh", "Thai": "th"}


def usual_limits(job: Job, language: str) -> CueLimits:
    """Subtitles do not state their language, so without one their script or their name tells."""
    column = job.columns[job.systems[0]]
    in_name = [tag for tag in map(primary_tag, column.name.split(".")[1:]) if tag in LANGUAGES]
    by_script = _language_by_script(tuple(column.texts[:_SAMPLE]))
    return CueLimits.for_language(language or by_script or "".join(in_name[-1:]))


@lru_cache(4)
def _language_by_script(texts: tuple[str, ...]) -> str:
    return _LANGUAGE_OF_SCRIPT.get(main_script(texts) or "", "")


def limits_of(job: Job) -> CueLimits:
    if not has_cues(job):
        return CueLimits()
    usual = usual_limits(job, languages_for_checks(job).target)
    return usual.overruled_by(check_settings_of(job).cue_limits)


def is_hard_to_read(job: Job, output: Output) -> bool:
    cues = cues_of(job, output, job.text(output))
    return bool(cues) and any(map(limits_of(job).is_hard_to_read, cues))


def too_fast(given: CheckInput) -> Iterator[Hit]:
    limits = given.cue_limits
    for cue in given.cues:
        if cue.is_never_shown:
            message = Message("The cue has no duration, so it is never shown")
            yield Hit(message, cue.span, code="no duration")
        elif limits.is_too_fast(cue):
            template = (
                "Too fast to read: {speed:.1f} characters a second, where {most:g} is the limit"
            )
            message = Message(template, speed=limits.speed(cue), most=limits.per_second)
            # Whatever the limits, so that a dismissal ends only when the cue changes.
            code = f"{sum(map(len, cue.lines)) * 1_000 / (cue.end - cue.start):.1f}"
            yield Hit(message, cue.span, code=code)


def long_lines(given: CheckInput) -> Iterator[Hit]:
    """Reports only a cue's longest line, as its lines are broken anew together."""
    limits = given.cue_limits
    for cue in given.cues:
        if limits.is_too_wide(cue):
            line = cue.longest_line
            start = cue.offset + cue.text.index(line)
            lengths = accumulate(map(limits.length, line))
            fitting = sum(length <= limits.per_line for length in lengths)
            template = "A line has {length:,g} characters, where {most} is the limit"
            message = Message(template, length=limits.length(line), most=limits.per_line)
            yield Hit(message, (start + fitting, start + len(line)))
        if limits.is_too_high(cue):
            template = "A cue has {lines:,} lines, where {most} is the limit"
            message = Message(template, lines=len(cue.lines), most=limits.lines)
            yield Hit(message, cue.span, code="too many")
