"""What a check is given, and what it gives back."""

import hashlib
import math
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.cues import Cue, Passage
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.meaning.result import Meaning
from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import access_keys, usual_signs_in, without_sign
from gramlight_core.qa.cue_limits import CueLimits
from gramlight_core.qa.job_languages import Languages, TextSample
from gramlight_core.qa.placeholders import icu
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.qa.syntax import QT, blanked, looks_like_qt, plural_forms, prose
from gramlight_core.text.languages.scripts import main_script, weighted_length
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tags.tagged import Tag
from gramlight_core.text.user_expressions import PatternTimer

_SAMPLE = 300
_LEAST_FOR_A_RATIO = 5
_QT = lazy_pattern(QT)
_PERCENTAGE = lazy_pattern(r"([0-9]+) ?%(?![0-9L])")


class Advice(NamedTuple):
    """What a language model says of an error. None of it can be trusted."""

    model: str
    category: str
    severity: str
    reason: str
    correction: str  # the words that it would put in
    corrected: str | None  # the whole text with them, or None where that cannot be made safely
    text: str  # a digest of the text that was read


class Hit(NamedTuple):
    message: Message
    span: Span | None = None
    side: Side = Side.OUTPUT
    halves: tuple["Hit", ...] = ()  # of a change: what is missing, and what was added for it
    # Tells it from whatever else its check could say about the same words. A dismissal is stored by
    # it, so it is part of the job's format, and the message is not.
    code: str = ""
    advice: Advice | None = None


@dataclass(frozen=True)
class Norms:
    """What the job's translations are usually like. None where it has too few to tell."""

    script: str | None = None
    length_ratio: float | None = None
    key_signs: str = ""  # that its sources mark access keys with

    @classmethod
    def of(cls, job: Job) -> "Norms":
        if job.is_scratch:
            return cls()
        sample = job.sample()
        pairs = [
            (job.source_text(segment), text[:2_000])
            for segment in sample[:: len(sample) // _SAMPLE + 1]
            for column in job.references or job.systems
            if (text := job.text(Output(segment, column))).strip()
        ]
        ratios = [
            weighted_length(text) / weighted_length(source)
            for source, text in pairs
            if weighted_length(source) > 20
        ]
        return cls(
            main_script(prose(text) for _, text in pairs[:: len(pairs) // _SAMPLE + 1]),
            median(ratios) if len(ratios) >= _LEAST_FOR_A_RATIO else None,
            usual_signs_in([source for source, _ in pairs]),
        )


@dataclass(frozen=True)
class CheckInput:
    source: str
    output: str
    norms: Norms = Norms()
    settings: CheckSettings = field(default_factory=CheckSettings)
    # Another segment with the same source, and its different translation.
    other_translation: tuple[int, str] | None = None
    timer: PatternTimer | None = field(default=None, compare=False)  # shared by a batch
    source_tags: tuple[Tag, ...] = ()
    output_tags: tuple[Tag, ...] = ()
    context: SegmentContext = field(default_factory=SegmentContext)
    cues: tuple[Cue, ...] = ()
    languages: Languages = field(default_factory=Languages)
    sample: TextSample = field(default_factory=TextSample)  # to guess unknown languages from
    dictionary_folder: str = ""
    plural_source: str = ""  # for the singular of a PO entry, its msgid_plural
    meaning: Meaning | None = None
    cue_limits: CueLimits = field(default_factory=CueLimits)
    passage: Passage | None = None  # where the row shares its source with its neighbours
    suggestions: tuple[Hit, ...] = ()  # from the second reader's stored answer

    @cached_property
    def is_icu(self) -> bool:
        """A translation may bring in a plural that its source does without."""
        looks = icu.looks_like_icu(self.source) or icu.looks_like_icu(self.output)
        return looks and not icu.parse(self.source).error

    @cached_property
    def is_qt(self) -> bool:
        if {"qt-format", "kde-format"} & set(self.context.flags):
            return True
        return looks_like_qt(self.plural_source or self.source, self.languages.source)

    @property
    def has_plurals(self) -> bool:
        return bool(self.context.plural) or self.has_forms

    @property
    def has_forms(self) -> bool:
        """Whether one text holds several plural forms."""
        return self.is_icu or len(plural_forms(self.source)) > 1

    @cached_property
    def access_keys(self) -> tuple[int | None, int | None]:
        """Where the sign of one is in the source, and in the output."""
        return access_keys(self.source, self.output, self.norms.key_signs)

    @cached_property
    def source_prose(self) -> str:
        return without_sign(self._prose(self.source), self.access_keys[0])

    @cached_property
    def output_prose(self) -> str:
        return without_sign(self._prose(self.output), self.access_keys[1])

    def _prose(self, text: str) -> str:
        text = prose(blanked(text, icu.parse(text).syntax) if self.is_icu else text)
        if not self.is_qt:
            return text
        found = (each for each in _QT.finditer(text) if not self.is_percentage(each[0]))
        return blanked(text, (each.span() for each in found))

    def is_percentage(self, written: str) -> bool:
        """Whether %50 is no Qt placeholder, but the source's 50% as Turkish writes it."""
        return written not in self.source and written[1:] in _PERCENTAGE.findall(self.source)

    def one_form(self, text: str) -> str:
        """The last plural form of the text, as languages differ in how many they have."""
        if self.is_icu:
            return icu.parse(text).reading or text
        return text[slice(*plural_forms(text)[-1])]

    @cached_property
    def relative_length(self) -> float:
        """1 is as long as usual for this source."""
        expected = weighted_length(self.one_form(self.source)) * (self.norms.length_ratio or 1)
        return weighted_length(self.one_form(self.output)) / expected if expected else math.nan

    @property
    def digest(self) -> str:
        return digest(self.source, self.output)

    @property
    def whole(self) -> Span:
        return 0, len(self.output)


def digest(*texts: str) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
