"""How fast, wide and high a subtitle may be."""

from dataclasses import dataclass
from typing import NamedTuple

from gramlight_core.job.cues import Cue
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.scripts import display_width


@dataclass(frozen=True)
class ChosenLimits:
    """The user's own limits. Zero leaves one to the language."""

    per_second: float = 0.0
    per_line: int = 0
    lines: int = 0


class CueLimits(NamedTuple):
    per_second: float = 20
    per_line: int = 42
    lines: int = 2
    # How wide one character of the limits is. Where that is 2, a Latin letter counts as half.
    character_width: int = 1

    @classmethod
    def for_language(cls, language: str) -> "CueLimits":
        return _BY_LANGUAGE.get(primary_tag(language), cls())

    def overruled_by(self, chosen: ChosenLimits) -> "CueLimits":
        return self._replace(**{name: value for name, value in vars(chosen).items() if value})

    def length(self, line: str) -> float:
        return display_width(line) / self.character_width

    def speed(self, cue: Cue) -> float | None:
        """The characters to read in a second. None for a cue that has no duration."""
        return sum(map(self.length, cue.lines)) / cue.seconds if cue.seconds > 0 else None

    def is_too_fast(self, cue: Cue) -> bool:
        return round(self.speed(cue) or 0, 1) > self.per_second

    def is_too_wide(self, cue: Cue) -> bool:
        return self.length(cue.longest_line) > self.per_line

    def is_too_high(self, cue: Cue) -> bool:
        return len(cue.lines) > self.lines

    def is_hard_to_read(self, cue: Cue) -> bool:
        tests = self.is_too_fast, self.is_too_wide, self.is_too_high
        return cue.is_never_shown or any(test(cue) for test in tests)


# For adult viewers, from Netflix's Timed Text Style Guides. The defaults above are for English.
_SLOWER = "de el es fr id it nl pl pt ru sv tr vi"
_BY_LANGUAGE = {
    **dict.fromkeys(_SLOWER.split(), CueLimits(per_second=17)),
    "ja": CueLimits(per_second=4, per_line=13, character_width=2),
    "ko": CueLimits(per_second=12, per_line=16, character_width=2),
    "zh": CueLimits(per_second=9, per_line=16, character_width=2),
    "th": CueLimits(per_second=17, per_line=35),
}
