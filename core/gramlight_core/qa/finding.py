"""A check's hit with its words and category, as it is shown and dismissed."""

from collections.abc import Sequence
from dataclasses import dataclass

from gramlight_core.job.columns import Side
from gramlight_core.qa.check_input import Advice, CheckInput, Hit, digest
from gramlight_core.qa.settings import FindingId
from gramlight_core.rating.suggestions import SuggestedError


@dataclass(frozen=True)
class Finding(SuggestedError):
    check: str
    code: str
    words: str
    halves: tuple["Finding", ...] = ()  # of a change: what is missing, and what was added for it
    hides: tuple["Finding", ...] = ()  # what is shown if this one is dismissed
    advice: Advice | None = None  # where it is a language model's

    @classmethod
    def of(cls, hit: Hit, given: CheckInput, check: str, category: str) -> "Finding":
        text = given.source if hit.side is Side.SOURCE else given.output
        words = text[slice(*hit.span)][:80] if hit.span else ""
        halves = tuple(cls.of(half, given, check, category) for half in hit.halves)
        category = hit.advice.category if hit.advice else category
        place = hit.side, hit.span
        return cls(hit.message, *place, category, check, hit.code, words, halves, (), hit.advice)

    @property
    def identity(self) -> FindingId:
        """What a job stores to dismiss this finding."""
        return FindingId(self.check, digest(self.code), self.side, self.span)

    @property
    def can_be_applied(self) -> bool:
        return self.advice is not None and self.advice.corrected is not None

    def is_among(self, dismissed: Sequence[FindingId]) -> bool:
        """A figure has one finding at most, so its dismissal holds however much is read with it."""
        if self.identity in dismissed:
            return True
        if self.check != "numbers" or not self.span:
            return False
        start, end = self.span
        return any(
            (each.check, each.side) == (self.check, self.side)
            and each.span
            and start <= each.span[0] < each.span[1] <= end
            for each in dismissed
        )
