"""Findings and matched words for the rows in view."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from gramlight.checks.live import LiveChecks
from gramlight.compare.highlight_modes import DEFAULT_MODE
from gramlight.compare.highlights import Highlights
from gramlight.process.pause import Pause
from gramlight.review.tasks import ScoredRow, score_rows
from gramlight.state.pair import LONG_TEXT_PAUSE_MS, Pair
from gramlight.state.second_reading import Reading
from gramlight.state.shared import SharedState
from gramlight.workers.protocol import Task, steps
from gramlight.workers.query import LiveQuery
from gramlight_core.job.work import Output
from gramlight_core.metrics.evidence import MatchKind
from gramlight_core.qa.finding import Finding

_PAUSE_MS = 25
_REMEMBERED = 200
_MATCHES = MatchKind.NGRAM, MatchKind.LCS


class RowEvidence(QObject):
    changed = Signal(list)  # the segments

    def __init__(self, state: SharedState, checks: LiveChecks) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._checks = state.document, state.place, checks
        self._in_view: Sequence[Output] = ()
        self._matches: dict[Pair, Highlights] = {}
        self._query = LiveQuery(self, state.workers.checks, self._task, on_step=self._take)
        self._changed_segments: list[int] = []
        self._announcement = Pause(self, self._announce)
        checks.row_checked.connect(self._note_change)
        self._second_reading = state.second_reading
        self._readings: dict[Output, Reading | None] = {}  # as the rows were told
        state.second_reading.progressed.connect(self._follow_readings)

    def ask(self, outputs: Sequence[Output]) -> None:
        """To be called after any change. Only what is out of date is worked out again."""
        self._in_view = outputs
        self._checks.check_rows(outputs)
        self._query.ask_soon(LONG_TEXT_PAUSE_MS if self._place.pair.is_long else _PAUSE_MS)

    def findings(self, output: Output) -> list[Finding] | None:
        """None until they are known for the output's current text."""
        return self._checks.findings_of_row(output)

    def reading(self, output: Output) -> Reading | None:
        self._readings[output], _ = self._second_reading.state_of(output)
        return self._readings[output]

    def matches(self, output: Output) -> Highlights | None:
        """With the references that are shown. None until they are known."""
        pair = self._pair(output)
        return self._matches.get(pair) if pair else Highlights()

    def references(self) -> list[int]:
        return [n for n in self._place.columns if n in self._document.job.references]

    def forget(self) -> None:
        self._query.cancel()
        self._in_view, self._matches, self._readings = (), {}, {}

    def _pair(self, output: Output) -> Pair | None:
        job, segment = self._document.job, output.segment
        if references := tuple(job.text(Output(segment, n)) for n in self.references()):
            return Pair(job.text(output), references, self._document.resolved, segment)
        return None

    def _task(self) -> Task[ScoredRow, None] | None:
        current_first = sorted(self._in_view, key=lambda each: each.segment != self._place.segment)
        pairs = list(filter(None, map(self._pair, current_first)))
        if len(self._matches) > _REMEMBERED:
            self._matches = {each: self._matches[each] for each in pairs if each in self._matches}
        unscored = [each for each in pairs if each not in self._matches]
        return steps(score_rows, unscored, DEFAULT_MODE.keys) if unscored else None

    def _take(self, row: ScoredRow) -> None:
        pair, scores = row
        layers = Highlights.of(DEFAULT_MODE, scores).layers
        self._matches[pair] = Highlights([each for each in layers if each.kind in _MATCHES])
        self._note_change(pair.segment)

    def _follow_readings(self) -> None:
        for output in self._in_view:
            if self._readings.get(output) != self.reading(output):
                self._note_change(output.segment)

    def _note_change(self, segment: int) -> None:
        self._changed_segments.append(segment)
        self._announcement.start()

    def _announce(self) -> None:
        segments, self._changed_segments = self._changed_segments, []
        self.changed.emit(segments)
