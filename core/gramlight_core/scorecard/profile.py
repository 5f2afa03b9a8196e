"""What a scorecard counts, and what it takes to pass."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from gramlight_core.job.job import Job
from gramlight_core.job.work import JobSetting
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import CRITICAL, MAJOR, MINOR, NEUTRAL
from gramlight_core.rating.scheme import category_path

STANDARD_POINTS = {NEUTRAL: 0.0, MINOR: 1.0, MAJOR: 5.0, CRITICAL: 25.0}
_MOST = 10_000
_LEAST_ALLOWED = 0.001


class Unit(StrEnum):
    """What the points are set against."""

    SOURCE_WORDS = auto()
    TARGET_WORDS = auto()
    SOURCE_CHARACTERS = auto()
    TARGET_CHARACTERS = auto()

    @property
    def is_words(self) -> bool:
        return self in (Unit.SOURCE_WORDS, Unit.TARGET_WORDS)

    @property
    def is_source(self) -> bool:
        return self in (Unit.SOURCE_WORDS, Unit.SOURCE_CHARACTERS)


UNIT_NAMES = {
    Unit.SOURCE_WORDS: Message("source words"),
    Unit.TARGET_WORDS: Message("words of the translation"),
    Unit.SOURCE_CHARACTERS: Message("source characters"),
    Unit.TARGET_CHARACTERS: Message("characters of the translation"),
}


@dataclass(frozen=True)
class Profile:
    """The names of these fields are also the keys in a profile's file."""

    name: str = "Standard MQM"
    severity_points: Mapping[str, float] = field(default_factory=STANDARD_POINTS.copy)
    # A fault of the source is not the translator's.
    category_weights: Mapping[str, float] = field(default_factory=lambda: {"Source error": 0.0})
    pass_mark: float = 90.0
    allowed_points: float = 10.0  # per 1,000 of the unit
    unit: Unit = Unit.SOURCE_WORDS
    repeats_count_once: bool = False

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("The profile needs a name.")
        for name, value in (*self.severity_points.items(), *self.category_weights.items()):
            if not 0 <= value <= _MOST:
                raise InputError("{name} needs a number from 0 to {most:,}.", name=name, most=_MOST)
        if not 0 <= self.pass_mark < 100:
            raise InputError("The pass mark must be at least 0 and below 100.")
        if not _LEAST_ALLOWED <= self.allowed_points <= _MOST:
            raise InputError(
                "The allowed points must be from {least} to {most:,}.",
                least=_LEAST_ALLOWED,
                most=_MOST,
            )

    @property
    def title(self) -> str:
        """A changed profile must not pass for the standard one."""
        is_changed = self.name == Profile.name and self != Profile()
        return "Custom MQM" if is_changed else self.name

    def weight(self, category: str) -> float:
        """The weight of the narrowest weighted category that `category` falls under, or else 1."""
        path = category_path(category)
        fitting = [
            (path.rindex(part) + len(part), len(part), weight)
            for name, weight in self.category_weights.items()
            if (part := category_path(name)) in path
        ]
        return max(fitting)[-1] if fitting else 1.0


PROFILE = JobSetting("scorecard_profile", Profile)
SCORED_SYSTEM = JobSetting("scorecard_system", int)  # unset: whichever output each segment picks


def profile_of(job: Job) -> Profile:
    return job.work.setting(PROFILE) or Profile()
