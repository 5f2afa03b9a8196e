"""Findings and matched words for the rows in view, from a worker."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.compare.highlight_modes import DEFAULT_MODE
from gramlight.compare.highlights import Highlights
from gramlight.review.tasks import RowInput, RowResult, examine_rows
from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.pair import LONG_TEXT_PAUSE_MS, Pair
from gramlight.state.place import Place
from gramlight.workers.worker import Worker
from gramlight_core.job.work import Output
from gramlight_core.meaning.result import Meaning
from gramlight_core.metrics.evidence import MatchKind
from gramlight_core.qa.finding import Finding

_CHANNEL = "rows"
_PAUSE_MS = 25
_REMEMBERED = 200
_MATCHES = MatchKind.NGRAM, MatchKind.LCS


class RowEvidence(QObject):
    changed = Signal(list)  # the segments

    def __init__(
        self, document: Document, place: Place, job_checks: JobChecks, worker: Worker
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place = document, place
        self._job_checks, self._worker = job_checks, worker
        self._wanted: Sequence[Output] = ()
        self._known: dict[int, tuple[RowInput, RowResult]] = {}
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._submit)
        self._arrivals = QTimer(self, singleShot=True)
        self._arrivals.timeout.connect(self._announce)
        self._new: list[int] = []
        job_checks.folder_chosen.connect(self._submit)
        job_checks.meanings.switched.connect(self._pause.start)
        job_checks.meanings.arrived.connect(self._take_meaning)

    @property
    def is_settled(self) -> bool:
        return self._worker.is_idle and not (self._pause.isActive() or self._arrivals.isActive())

    def ask(self, outputs: Sequence[Output]) -> None:
        """To be called after any change. Only outputs whose texts or checks differ are redone."""
        self._wanted = outputs
        self._pause.start(LONG_TEXT_PAUSE_MS if self._place.pair.is_long else _PAUSE_MS)

    def of(self, output: Output) -> tuple[list[Finding], Highlights] | None:
        """An output's findings and matches, or None until they are known for its current texts."""
        given, result = self._known.get(output.segment, (None, None))
        if given is None or result is None or given.pair != self._pair(output):
            return None
        if given.checked.output != self._document.job.text(output.column, output.segment):
            return None
        findings = self._job_checks.context.remaining(output, result.findings)
        layers = Highlights.of(DEFAULT_MODE, result.scores).layers
        return findings, Highlights([each for each in layers if each.kind in _MATCHES])

    def _pair(self, output: Output) -> Pair | None:
        job, (segment, column) = self._document.job, output
        if references := tuple(job.text(n, segment) for n in self.references()):
            return Pair(job.text(column, segment), references, self._document.resolved, segment)
        return None

    def references(self) -> list[int]:
        return [n for n in self._place.columns if n in self._document.job.references]

    def forget(self) -> None:
        self._worker.cancel(_CHANNEL)
        self._wanted, self._known = (), {}

    def _submit(self) -> None:
        if len(self._known) > _REMEMBERED:
            self._known = {n: self._known[n] for n, _ in self._wanted if n in self._known}
        rows = {}
        self._job_checks.meanings.read_rows(self._wanted)
        for output in sorted(self._wanted, key=lambda each: each.segment != self._place.segment):
            given = RowInput(self._job_checks.context.input_for(output), self._pair(output))
            if output.segment not in self._known or self._known[output.segment][0] != given:
                rows[output.segment] = given
        if rows:
            self._worker.submit(
                _CHANNEL,
                examine_rows,
                rows,
                DEFAULT_MODE.keys,
                on_result=partial(self._arrived, rows),
                # The panel beside the grid says why, as its checks fail in the same way.
                on_failure=lambda _: None,
                repeatable=True,
            )

    def _take_meaning(self, segment: int, meaning: Meaning | None) -> None:
        is_wanted = any(each.segment == segment for each in self._wanted)
        if meaning and meaning.has_findings and is_wanted and not self._pause.isActive():
            self._pause.start(_PAUSE_MS)

    def _arrived(self, rows: dict[int, RowInput], result: RowResult) -> None:
        self._known[result.segment] = rows[result.segment], result
        if self._job_checks.switch_off(result.too_slow):
            self._pause.start()
        self._new.append(result.segment)
        self._arrivals.start()

    def _announce(self) -> None:
        new, self._new = self._new, []
        self.changed.emit(new)
