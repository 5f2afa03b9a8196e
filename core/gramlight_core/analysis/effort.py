"""The figures for an invoice: words by document and match band, and how much was changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from gramlight_core.analysis.tables import Wording
from gramlight_core.job.context import Match, Origin
from gramlight_core.job.cues import own_source
from gramlight_core.job.job import Job, Status
from gramlight_core.job.matches import ORIGIN_NAMES
from gramlight_core.messages import Message
from gramlight_core.text.counting import count_words, has_unspaced_words


class Band(Enum):
    """The usual bands of translation tools, from the least work to the most."""

    LOCKED = auto()
    CONTEXT = auto()
    EXACT = auto()
    REPETITION = auto()
    FROM_95 = auto()
    FROM_85 = auto()
    FROM_75 = auto()
    FROM_50 = auto()
    MACHINE = auto()
    NEW = auto()


_FUZZY_BANDS = {95: Band.FROM_95, 85: Band.FROM_85, 75: Band.FROM_75, 50: Band.FROM_50}
_BAND_NAMES: dict[Band, Wording] = {
    Band.LOCKED: Message("Locked or skipped"),
    Band.CONTEXT: ORIGIN_NAMES[Origin.CONTEXT],
    Band.EXACT: ORIGIN_NAMES[Origin.EXACT],
    Band.REPETITION: ORIGIN_NAMES[Origin.REPETITION],
    Band.FROM_95: "95–99%",
    Band.FROM_85: "85–94%",
    Band.FROM_75: "75–84%",
    Band.FROM_50: "50–74%",
    Band.MACHINE: ORIGIN_NAMES[Origin.MACHINE],
    Band.NEW: Message("No match"),
}
_FIGURE_HEADINGS = (
    Message("Segments"),
    Message("Words"),
    Message("Words reviewed"),
    Message("Segments changed"),
    Message("Text changed, %"),
)


@dataclass
class Effort:
    segments: int = 0
    words: float = 0.0
    reviewed_words: float = 0.0
    changed_segments: int = 0
    changed_characters: int = 0
    reviewed_characters: int = 0  # of the longer text, before or after the correction

    def add(self, job: Job, segment: int, words: float) -> None:
        self.segments += 1
        self.words += words
        if job.status(segment) is not Status.UNTOUCHED:
            output = job.base_output(segment)
            before, after = job.unedited_text(output), job.text(output)
            self.reviewed_words += words
            self.changed_segments += job.is_edited(output)
            self.changed_characters += Levenshtein.distance(before, after)
            self.reviewed_characters += max(len(before), len(after))


class Figures(NamedTuple):
    segments: int
    words: int
    reviewed_words: int
    changed_segments: int
    percent_changed: float | None  # None where nothing was reviewed

    @classmethod
    def of(cls, efforts: Sequence[Effort]) -> "Figures":
        """Words are rounded before they are added, so that the totals on an invoice add up."""
        reviewed = sum(each.reviewed_characters for each in efforts)
        changed = sum(each.changed_characters for each in efforts)
        return cls(
            sum(each.segments for each in efforts),
            sum(round(each.words) for each in efforts),
            sum(round(each.reviewed_words) for each in efforts),
            sum(each.changed_segments for each in efforts),
            round(100 * changed / reviewed, 1) if reviewed else None,
        )


@dataclass(frozen=True)
class EffortSummary:
    by_document: dict[str, dict[Band, Effort]]
    counts_source: bool  # or else the translation as it was delivered
    is_estimate: bool  # some words are in a script without spaces

    def headings(self) -> list[Message]:
        names = [Message("Document")] if len(self.by_document) > 1 else []
        return [*names, Message("Match"), *_FIGURE_HEADINGS]

    def rows(self) -> Iterator[tuple[list[Wording], Figures]]:
        """Each document's bands, and then those of the whole job and its total."""
        has_several = len(self.by_document) > 1
        by_band: dict[Band, list[Effort]] = defaultdict(list)
        for name, efforts in self.by_document.items():
            for band in filter(efforts.__contains__, Band):
                by_band[band].append(efforts[band])
                if has_several:
                    yield [name, _BAND_NAMES[band]], Figures.of([efforts[band]])
        whole: list[Wording] = [Message("All documents")] if has_several else []
        for band in filter(by_band.__contains__, Band):
            yield [*whole, _BAND_NAMES[band]], Figures.of(by_band[band])
        yield [*whole, Message("Total")], Figures.of([*chain(*by_band.values())])

    def notes(self) -> Iterator[Message]:
        yield (
            Message("Words are those of the source.")
            if self.counts_source
            else Message("Words are those of the translation as it was delivered.")
        )
        if self.is_estimate:
            yield Message("In scripts without spaces, they are estimated from the characters.")
        yield Message(
            "Reviewed means confirmed or corrected. Text changed is the share of the reviewed "
            "characters that were added, deleted or replaced."
        )


def effort_of(job: Job) -> EffortSummary:
    counts_source = job.source is not None and job.columns[job.source].has_text
    by_document: dict[str, dict[Band, Effort]] = defaultdict(lambda: defaultdict(Effort))
    seen: set[str] = set()
    is_estimate = False
    for segment in range(len(job)):
        text = (
            own_source(job, segment)
            if counts_source
            else job.unedited_text(job.base_output(segment))
        )
        band = Band.LOCKED
        if not job.is_locked(segment):
            band = _band(job.context(segment).match, is_repeat=bool(text) and text in seen)
            seen.add(text)
        by_document[job.document_name(segment)][band].add(job, segment, count_words(text))
        is_estimate = is_estimate or has_unspaced_words(text)
    documents = {name: dict(bands) for name, bands in by_document.items()}
    return EffortSummary(documents, counts_source, is_estimate)


def _band(match: Match | None, is_repeat: bool) -> Band:
    """As in the tools' own analysis, only a full match comes before a repetition."""
    if match and match.is_full:
        return Band.CONTEXT if match.origin is Origin.CONTEXT else Band.EXACT
    if is_repeat or (match and match.origin is Origin.REPETITION):
        return Band.REPETITION
    if match is None:
        return Band.NEW
    if match.origin is Origin.MACHINE:
        return Band.MACHINE
    return next((band for least, band in _FUZZY_BANDS.items() if match.percent >= least), Band.NEW)
