"""What every export is given, and the job as records for the exports that are tables."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.totals import uses_post_edits
from gramlight_core.formats.table import NotWritten, Stage
from gramlight_core.job.columns import Role, as_number
from gramlight_core.job.job import FLAGGED, REJECTED, Job
from gramlight_core.job.versions import is_outdated
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.job_languages import Languages, languages_for_checks, languages_in_files
from gramlight_core.rating.scheme import scheme_of, unweighed_note
from gramlight_core.scoring.catalog import LEADING_KEYS
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.lexical_scores import Hter
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.scoring.table import ScoreTable, stripes
from gramlight_core.text.labels import unused_name
from gramlight_core.text.surrogates import encodable

Value = str | float | None

_RESERVED_NAMES = ("id", "final", "base", "status", "flagged", "comment", "hter", "signatures")
_HALF_IN_SEGMENT = Message("half a character, which no file can hold, was replaced")
_HALF_IN_NAME = Message("half a character in a name, title or heading was replaced")

NEEDS_REVIEW = "needs review"

MARKED = Message("its source has changed since it was translated, so it is marked for review")
NOT_WRITTEN = NotWritten(
    "not written: its source has changed since it was translated. Correct or confirm it"
)
UNMARKED = Message(
    "its source has changed, and the file still has the old translation. Correct or confirm it"
)


@dataclass(frozen=True, kw_only=True)
class HandBack:
    """What the user chooses when work goes back into the files that it came from."""

    author: str = ""
    stage: Stage = Stage.REVIEWED  # the state that a confirmed segment gets
    takes_other_files: bool = False  # also write outputs that were picked from other files
    clean: bool = False  # the corrections are not tracked
    with_errors: bool = False  # each marked error becomes a comment
    strict: bool = False  # on the command line, a problem keeps the files from being written
    # For tables. Without a `column`, each correction goes into its own cell.
    column: str = ""
    status_column: bool = False
    comment_column: bool = False


@dataclass
class Tally:
    """What the copies that were handed back hold, as their proofs found it."""

    corrections: int = 0
    confirmed: int = 0
    comments: int = 0
    rejected: int = 0


@dataclass
class Export:
    """What a writer is given, and where it lists what it could not write as it was."""

    table: ScoreTable
    source_language: str = ""
    target_language: str = ""
    attachment: int = 0  # the index of the file to hand back
    hand_back: HandBack = field(default_factory=HandBack)
    request: ComparisonRequest = field(default_factory=ComparisonRequest)  # for the report
    with_scores: bool = False  # in the workbook
    problems: list[tuple[int, Message]] = field(default_factory=list)  # by segment
    tally: Tally = field(default_factory=Tally)

    @property
    def job(self) -> Job:
        return self.table.job

    def note_surrogates(self, segment: int | None, values: Iterable[object]) -> None:
        """Lists a problem if a value has a lone surrogate: with no segment, under the first."""
        text = "".join(value for value in values if isinstance(value, str))
        if encodable(text) != text:
            self.problems.append(
                (0, _HALF_IN_NAME) if segment is None else (segment, _HALF_IN_SEGMENT)
            )

    def note_surrogates_in_record(self, segment: int, record: dict[str, Value]) -> None:
        """Checks a record's values, and in the first record its headings too."""
        if not segment:
            self.note_surrogates(None, record)
        self.note_surrogates(segment, (value for name, value in record.items() if name != "base"))

    def listed_problems(self) -> list[tuple[int, Message]]:
        """The problems in the job's order, and each only once for a segment."""
        distinct = {(segment, str(why)): (segment, why) for segment, why in self.problems}
        return sorted(distinct.values(), key=lambda problem: problem[0])

    def scored_names(self) -> dict[int, str]:
        job = self.job
        return {**{n: job.columns[n].name or "output" for n in job.systems}, TRANSLATION: "final"}

    def segment_keys(self) -> list[str]:
        """The scores that each segment is exported with."""
        return [*LEADING_KEYS, *self.table.further_keys()]

    def signatures(self) -> dict[str, str]:
        """The signature of each score that the segments are exported with."""
        totals = self.table.totals([*self.segment_keys(), Hter.key], [TRANSLATION])
        return {
            key: total.segment_signature
            + ("|refs:post-edits" if uses_post_edits(self.table, key) else "")
            for (key, _), total in totals.items()
        }

    def is_against_itself(self, key: str, column: int) -> bool:
        """Whether a score would compare the translation with itself, as its own reference."""
        return column == TRANSLATION and uses_post_edits(self.table, key)

    def records(self) -> Iterator[dict[str, Value]]:
        job, names = self.job, self._column_names()
        scored = self._score_names(names)
        if unweighed := unweighed_note(job, scheme_of(job)):
            self.problems.append((0, unweighed))
        for segments in stripes(len(job)):
            scores = {
                name: [math.nan] * len(segments)
                if self.is_against_itself(*place)
                else self.table.by_segment(*place, segments).tolist()
                for name, place in scored.items()
            }
            for row, segment in enumerate(segments):
                of_row = {name: values[row] for name, values in scores.items()}
                yield self._texts_and_work(segment, names) | {
                    name: None if math.isnan(value) else value for name, value in of_row.items()
                }

    def _column_names(self) -> list[str]:
        names: list[str] = []
        for column in self.job.columns:
            fixed = column.role in (Role.SOURCE, Role.DOCUMENT) or not column.name
            name = str(column.role) if fixed else column.name
            names.append(unused_name(name, [*_RESERVED_NAMES, *names]))
        return names

    def _score_names(self, names: Sequence[str]) -> dict[str, tuple[str, int]]:
        """The key and column behind each score's heading. Imported scores are columns already."""
        scored = {Hter.key: (Hter.key, TRANSLATION)}
        for column in (TRANSLATION, *self.job.systems):
            for key in self.segment_keys():
                if column == TRANSLATION:
                    scored[unused_name(f"final {key}", names)] = key, column
                elif not isinstance(self.table.scale(key), ImportedScale):
                    scored[unused_name(f"{names[column]} {key}", names)] = key, column
        return scored

    def _texts_and_work(self, segment: int, names: Sequence[str]) -> dict[str, Value]:
        job = self.job
        record: dict[str, Value] = {"id": job.segment_index.label(segment)}
        for index, column in enumerate(job.columns):
            if column.role is Role.IGNORE:
                continue
            output = Output(segment, index)
            text = job.unedited_text(output)
            number = as_number(text) if column.role is Role.SCORE else None
            record[names[index]] = text if number is None else number
            if column.role is not Role.SYSTEM and job.edited(index):
                record[unused_name(f"{names[index]} corrected", names)] = job.text(output)
        return record | {
            "final": job.translation(segment),
            "base": names[job.base(segment)],
            "status": status_word(job, segment),
            "flagged": "yes" if segment in job.work[FLAGGED] else "",
            "comment": job.comment(segment),
        }


def languages_to_export(job: Job) -> Languages:
    """As the client's files name them, or else as the user did. A guess is never written."""
    named, chosen = languages_in_files(job), languages_for_checks(job)
    return Languages(named.source or chosen.source, named.target or chosen.target)


def status_word(job: Job, segment: int) -> str:
    if job.is_rejected(segment):
        return REJECTED.name
    return NEEDS_REVIEW if is_outdated(job, segment) else str(job.status(segment))
