"""The checks over the whole job, in the background, from when they are first asked for."""

from collections import defaultdict
from collections.abc import Generator
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Signal

from gramlight.state.document import Document
from gramlight.state.findings import CheckedText, FindingStore
from gramlight.state.job_meanings import JobMeanings
from gramlight.state.meanings import Meanings
from gramlight.state.second_reading import SecondReading
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import Worker
from gramlight_core.arrays import Flags, Floats, Ints
from gramlight_core.job.cues import passage_rows
from gramlight_core.job.job import EDIT, PICK
from gramlight_core.job.work import Output
from gramlight_core.meaning.result import Meaning
from gramlight_core.messages import Message
from gramlight_core.qa import attention
from gramlight_core.qa.catalog import CHECKS
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.job_run import CheckedOutputs, check_outputs, outputs_to_check
from gramlight_core.qa.negation.check import NEGATION
from gramlight_core.qa.reader.stored import READINGS
from gramlight_core.qa.settings import CHECK_SETTINGS, DISMISSED, check_settings_of
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.labels import shortened

_OUTPUTS_AT_ONCE = 150
_TYPING_PAUSE_MS = 400
_LONGEST_PATTERN_SHOWN = 80
_SEGMENTS_IN_A_SLICE = 400


class JobChecks(Sweep):
    started_over = Signal()  # with an empty store
    segment_outdated = Signal(int)  # by what the meaning model found
    switched_off = Signal(object)  # the warning
    folder_chosen = Signal(str)  # of dictionaries
    _started: bool

    def __init__(
        self,
        document: Document,
        worker: Worker,
        meanings: Meanings,
        job_meanings: JobMeanings,
        second_reading: SecondReading,
        dictionary_folder: str = "",
    ) -> None:
        super().__init__(document.updates, worker)
        self._document = document
        self.meanings, self.job_meanings = meanings, job_meanings
        self._second_reading = second_reading
        self.dictionary_folder = dictionary_folder
        self._too_slow: set[str] = set()
        self._forget()
        meanings.arrived.connect(self._take_meaning)
        meanings.switched.connect(self._start_over)
        second_reading.switched.connect(self._start_over)
        second_reading.switched.connect(self.progressed)
        job_meanings.progressed.connect(lambda: document.updates.notify(self.progressed))

    def start(self) -> None:
        if not self._started:
            self._started = True
            self.job_meanings.start()
            self._send()

    def use_dictionary_folder(self, folder: str) -> None:
        if folder != self.dictionary_folder:
            self.dictionary_folder = folder
            self._start_over()
            self.folder_chosen.emit(folder)
            self.progressed.emit()

    def switch_off(self, expressions: set[str]) -> bool:
        """Drops slow patterns until the checks change. Says whether any was still on."""
        in_job = {each.expression for each in check_settings_of(self._document.job).patterns}
        if not (new := expressions & in_job - self._too_slow):
            return False
        self._too_slow |= new
        # Their findings so far go too, or the remaining outputs would seem to have passed.
        self._start_over()
        self.switched_off.emit(self.warning)
        self.progressed.emit()
        return True

    @property
    def warning(self) -> Message | None:
        if not self._too_slow:
            return None
        named = (f"“{shortened(each, _LONGEST_PATTERN_SHOWN)}”" for each in sorted(self._too_slow))
        template = (
            "The pattern {pattern} takes too long and is switched off, so no translation is "
            "checked against it. Change the checks to try it again."
            if len(self._too_slow) == 1
            else "The patterns {pattern} take too long and are switched off, so nothing is "
            "checked against them. Change the checks to try them again."
        )
        return Message(template, pattern=", ".join(named))

    @property
    def has_seen_all(self) -> bool:
        """Whether the rules have checked every output. The meaning model may still be at work."""
        return len(self._signals) == len(self._pending) * len(self._document.job.systems)

    def pending(self) -> int:
        unchecked = 0 if self.failure else int(np.count_nonzero(self._pending))
        return max(unchecked, self.job_meanings.pending())

    def findings(self, segment: int, system: int) -> list[Finding]:
        return self.store.latest(CheckedText(self._output(segment, system)))

    def segments_by_check(self) -> dict[str, dict[int, Flags]]:
        """The segments with a finding, by check and by system."""
        hits: dict[str, dict[int, Flags]] = {}
        for (check, system), counts in self.store.hits.items():
            if self._started and counts.any():
                hits.setdefault(check, {})[system] = counts > 0
        return hits

    def count_findings(self, system: int) -> dict[str, Ints]:
        """For each check that found anything in this system, how much in each segment."""
        job = self._document.job
        shown = np.full(len(job), job.systems[0] if system == TRANSLATION else system)
        if system == TRANSLATION:
            shown[list(job.work[PICK])] = list(job.work[PICK].values())
        found: dict[str, Ints] = defaultdict(lambda: np.zeros(len(job), np.int64))
        for (check, column), counts in self.store.hits.items():
            if (in_shown := counts * (shown == column)).any():
                found[check] += in_shown
        return dict(found)

    def with_findings(self, system: int) -> Flags:
        found = np.zeros(len(self._document.job), bool)
        for counts in self.count_findings(system).values():
            found |= counts > 0
        return found

    def risks(self, system: int) -> Generator[None, None, Floats]:
        """Returns the risk of each segment. Yields every few milliseconds."""
        risks = np.zeros(len(self._document.job))
        for segment in range(len(risks)):
            if segment and not segment % _SEGMENTS_IN_A_SLICE:
                yield
            findings = self.findings(segment, system)
            risks[segment] = attention.risk(findings, *self._evidence(segment, system))
        return risks

    def reasons(self, segment: int, system: int, with_findings: bool = True) -> list[Message]:
        findings = self.findings(segment, system) if with_findings else []
        names = [CHECKS[key].name for key in dict.fromkeys(each.check for each in findings)]
        return names + attention.reasons(*self._evidence(segment, system))

    def follow(self, update: Update) -> None:
        changes, job = update.changes, self._document.job
        if update.saved_place is not None or update.concerns(CHECK_SETTINGS):
            self._too_slow.clear()
        if update.concerns(Topic.JOB, Topic.SETTINGS):
            self._forget()
        elif update.concerns(CHECK_SETTINGS, SCHEME):
            self._start_over()
        if edited := {*changes[PICK], *(output.segment for output in changes[EDIT])}:
            # A singular is checked with the source of the plural that follows it.
            edited |= {n - 1 for n, column in changes[EDIT] if n and column == job.source}
            edited = {row for n in edited for row in passage_rows(job, n)}
            repeats = np.flatnonzero(job.with_same_source(edited)).tolist()
            self.store.outdate(repeats, list(changes[EDIT]))
            self._pending[repeats] = True
            if self._started:
                self._go_on(_TYPING_PAUSE_MS)
        if read := {output.segment for output in changes[READINGS]}:
            self._check_again(np.flatnonzero(job.with_same_source(read)).tolist())
        for output in changes[DISMISSED]:
            self.store.count_hits(output)
        if update.concerns(CHECK_SETTINGS, SCHEME, DISMISSED):
            self._document.updates.notify(self.progressed)

    def _output(self, segment: int, system: int) -> Output:
        return Output(
            segment, self._document.job.base(segment) if system == TRANSLATION else system
        )

    def _evidence(self, segment: int, system: int) -> tuple[attention.Signals, Meaning | None]:
        job, output = self._document.job, self._output(segment, system)
        signals, meaning = self._signals.get(output, attention.Signals()), None
        if self.meanings.is_on:
            texts = job.source_text(segment), job.text(Output(segment, output.column))
            meaning = self.meanings.of(segment, *texts)
        return signals, meaning

    def _take_meaning(self, segment: int, meaning: Meaning | None) -> None:
        if meaning and (meaning.has_findings or self._has_negation_finding(segment)):
            self._check_again([segment])
            self.segment_outdated.emit(segment)

    def _has_negation_finding(self, segment: int) -> bool:
        """Which word links may take back."""
        return any(
            finding.check == NEGATION
            for system in self._document.job.systems
            for as_imported in (False, True)
            for finding in self.store.latest(CheckedText(Output(segment, system), as_imported))
        )

    def _check_again(self, segments: list[int]) -> None:
        """As a model has something new to say about them."""
        self.store.outdate(segments)
        self._pending[segments] = True
        if self._started and not self._pause.isActive():
            self._go_on(_TYPING_PAUSE_MS)

    def _start_over(self) -> None:
        was_started = self._started
        self._forget()
        if was_started:
            self.start()
        self.started_over.emit()

    def _forget(self) -> None:
        self._cancel()
        job = self._document.job
        self.context = CheckContext(
            job,
            frozenset(self._too_slow),
            self.dictionary_folder,
            self.meanings.of,
            self._second_reading.reader,
        )
        self.store = FindingStore(job, self.context)
        self._signals: dict[Output, attention.Signals] = {}
        self.with_terms = np.zeros(len(job), bool)
        self._pending = np.ones(len(job), bool)
        self._started = False

    def _next_piece(self) -> Piece[Any, Any] | None:
        job = self._document.job
        count = _OUTPUTS_AT_ONCE // len(job.systems) + 1
        segments = np.flatnonzero(self._pending)[:count].tolist()
        if not (self._started and segments):
            return None
        outputs = outputs_to_check(job, self.context, segments)
        checked = {each for each in outputs if not self.store.needs_check(CheckedText(each))}
        arrived = partial(self._arrived, segments, self.store.revision)
        return Piece(call(check_outputs, outputs, checked), arrived)

    def _arrived(self, segments: list[int], revision: int, result: CheckedOutputs) -> None:
        if self.switch_off(result.too_slow):
            return
        for output, findings in result.findings.items():
            self.store.put(CheckedText(output), findings, revision)
        self._signals |= result.signals
        self.with_terms[list(result.with_terms)] = True
        self._pending[[n for n in segments if self.store.is_current(n, revision)]] = False
