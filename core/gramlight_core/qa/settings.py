"""What a job stores about its checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import regex

from gramlight_core.job.job import Job
from gramlight_core.job.work import JobSetting, by_output
from gramlight_core.messages import InputError
from gramlight_core.qa.terms import Glossary, Term, merged


@dataclass(frozen=True)
class Pattern:
    expression: str
    required: bool = False  # else it is forbidden
    message: str = ""

    def __post_init__(self) -> None:
        try:
            regex.compile(self.expression)
        except (regex.error, RecursionError, OverflowError) as error:
            raise InputError(
                "The pattern {pattern} is not a regular expression: {cause}.",
                pattern=self.expression,
                cause=str(error),
            ) from error


@dataclass(frozen=True)
class CheckSettings:
    switched: Mapping[str, bool] = field(default_factory=dict)  # where not the default
    glossary: tuple[Term, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    # The user's choice, which overrules the languages that the files name.
    source_language: str = ""
    target_language: str = ""
    words: tuple[str, ...] = ()  # spelled right, whatever the dictionary says

    def __post_init__(self) -> None:
        if not isinstance(self.glossary, Glossary):
            object.__setattr__(self, "glossary", Glossary(self.glossary))

    def with_term(self, source: str, target: str) -> "CheckSettings":
        """A term that is there already gets one more translation."""
        source, target = (" ".join(each.split()) for each in (source, target))
        return replace(self, glossary=merged([*self.glossary, Term(source, (target,))]))

    def with_word(self, word: str) -> "CheckSettings":
        return replace(self, words=tuple(dict.fromkeys((*self.words, word))))


@dataclass(frozen=True)
class Dismissal:
    digest: str  # of the texts that it holds for
    findings: tuple[str, ...]


CHECK_SETTINGS = JobSetting("checks", CheckSettings)
DISMISSED = by_output("dismissed", Dismissal)  # findings that the user does not want to see


def check_settings_of(job: Job) -> CheckSettings:
    return job.work.setting(CHECK_SETTINGS) or CheckSettings()
