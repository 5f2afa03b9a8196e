"""What a job stores about its checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import JobSetting, by_output
from gramlight_core.qa.cue_limits import ChosenLimits
from gramlight_core.qa.vocabulary.terms import Glossary, Term, merged


@dataclass(frozen=True)
class Pattern:
    expression: str
    required: bool = False  # else it is forbidden
    message: str = ""


@dataclass(frozen=True)
class CheckSettings:
    switched: Mapping[str, bool] = field(default_factory=dict)  # where not the default
    glossary: tuple[Term, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    # The user's choice, which overrules the languages that the files name.
    source_language: str = ""
    target_language: str = ""
    words: tuple[str, ...] = ()  # spelled right, whatever the dictionary says
    cue_limits: ChosenLimits = field(default_factory=ChosenLimits)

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
class FindingId:
    """What tells a finding from the others on the same texts, however its message is worded."""

    check: str
    code: str  # as a digest, since it may quote a text that is deleted later
    side: Side
    span: Span | None


@dataclass(frozen=True)
class Dismissal:
    digest: str  # of the texts that it holds for
    findings: tuple[FindingId, ...]


CHECK_SETTINGS = JobSetting("checks", CheckSettings)
# An edited output can have two: Rate checks the text as imported, and Review the edit.
DISMISSED = by_output("dismissed", tuple[Dismissal, ...])


def check_settings_of(job: Job) -> CheckSettings:
    return job.work.setting(CHECK_SETTINGS) or CheckSettings()
