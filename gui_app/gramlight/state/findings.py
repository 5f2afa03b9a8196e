"""The one store of findings: of the current row, of the rows in view, and of the whole job.

`LiveChecks` fills it for what is on screen, and `JobChecks` for the rest when that is needed. A
result is dropped if its segment has changed since the check began. The meaning model's answers are
part of the checks' input, so their findings are like any other.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gramlight_core.arrays import Flags
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding


class CheckedText(NamedTuple):
    """A reviewer's edited text is checked, and for a rater the imported one that marks go on."""

    output: Output
    as_imported: bool = False


class FindingStore:
    """Whoever checks a text first puts its findings here, so that nobody checks it again."""

    def __init__(self, job: Job, context: CheckContext) -> None:
        self._job, self._context = job, context
        self._findings: dict[CheckedText, list[Finding]] = {}
        # By column and `as_imported`: the segments whose findings still hold.
        self._is_checked: dict[tuple[int, bool], Flags] = defaultdict(self._no_segments)
        self._rewritten: set[CheckedText] = set()  # their findings are about an earlier text
        self.revision = 0  # rises whenever findings go out of date
        self._outdated_at = np.zeros(len(job), np.int32)
        # By check and system: how many findings each segment has that were not dismissed.
        self.hits: dict[tuple[str, int], NDArray[np.uint8]] = defaultdict(
            lambda: np.zeros(len(job), np.uint8)
        )

    def needs_check(self, text: CheckedText) -> bool:
        return not self._is_checked[text.output.column, text.as_imported][text.output.segment]

    def latest(self, text: CheckedText) -> list[Finding]:
        """Without the dismissed ones. After an edit they may be about the earlier text."""
        found = self._findings.get(text)
        return self._context.remaining(text.output, found, text.as_imported) if found else []

    def to_show(self, text: CheckedText) -> list[Finding] | None:
        """None while there are none whose places fit the text as it is."""
        if text in self._rewritten or (self.needs_check(text) and text not in self._findings):
            return None
        return self.latest(text)

    def outdate(self, segments: Sequence[int], edited: Sequence[Output] = ()) -> None:
        """The `segments` need a check. Those with `edited` texts show nothing until then."""
        self.revision += 1
        self._outdated_at[segments] = self.revision
        for flags in self._is_checked.values():
            flags[segments] = False
        job = self._job
        for segment, column in edited:
            columns = job.systems if column == job.source else [column]
            self._rewritten.update(CheckedText(Output(segment, each)) for each in columns)

    def is_current(self, segment: int, revision: int) -> bool:
        """Whether a check that began at this revision saw the segment as it is now."""
        return bool(self._outdated_at[segment] <= revision)

    def put(self, text: CheckedText, findings: list[Finding], revision: int) -> None:
        """`revision` is the store's when the check began."""
        output = text.output
        if not self.is_current(output.segment, revision):
            return
        self._is_checked[output.column, text.as_imported][output.segment] = True
        self._rewritten.discard(text)
        had_findings = self._findings.pop(text, None)
        if findings:
            self._findings[text] = findings
        if (findings or had_findings) and not text.as_imported:
            self.count_hits(output)

    def count_hits(self, output: Output) -> None:
        for (_, system), counts in self.hits.items():
            if system == output.column:
                counts[output.segment] = 0
        for finding in self.latest(CheckedText(output)):
            self.hits[finding.check, output.column][output.segment] += 1

    def _no_segments(self) -> Flags:
        return np.zeros(len(self._job), bool)
