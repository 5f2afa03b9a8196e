"""A check's hit with its words and category, as it is shown and dismissed."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from gramlight_core.job.columns import Side
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.rating.suggestions import SuggestedError


@dataclass(frozen=True)
class Finding(SuggestedError):
    check: str
    words: str
    halves: tuple["Finding", ...] = ()  # of a change: what is missing, and what was added for it
    hides: tuple["Finding", ...] = ()  # what is shown if this one is dismissed

    @classmethod
    def of(cls, hit: Hit, given: CheckInput, check: str, category: str) -> "Finding":
        text = given.source if hit.side is Side.SOURCE else given.output
        words = text[slice(*hit.span)][:80] if hit.span else ""
        halves = tuple(cls.of(half, given, check, category) for half in hit.halves)
        return cls(hit.message, hit.side, hit.span, category, check, words, halves)

    @property
    def identity(self) -> str:
        """What a job stores to dismiss this finding."""
        return f"{self.check} {self.side} {self.span} {self.message}"

    def is_among(self, identities: Collection[str]) -> bool:
        """Older jobs dismissed each half of a change by itself."""
        by_halves = bool(self.halves) and all(each.is_among(identities) for each in self.halves)
        return by_halves or self.identity in identities or self._has_shorter_span_among(identities)

    def _has_shorter_span_among(self, identities: Collection[str]) -> bool:
        """Older jobs dismissed a shorter span of a placeholder, such as the {name} of %{name}."""
        if self.check != "placeholders" or not self.span:
            return False
        ends_here = re.compile(rf"placeholders {self.side} \(\d+, {self.span[1]}\) ")
        return any(map(ends_here.match, identities))
