"""The checks on the texts on screen, a moment after each change."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gramlight.checks.tasks import TextFindings, check_each
from gramlight.process.pause import Pause
from gramlight.state.findings import CheckedText
from gramlight.state.pair import LONG_TEXT_PAUSE_MS
from gramlight.state.place import View
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import Task, steps
from gramlight.workers.query import LiveQuery
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.job.columns import Side
from gramlight_core.job.job import EDIT, PICK
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.catalog import SECOND_READER, check_batch
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.stored import READINGS
from gramlight_core.qa.reader.taking import apply_correction, suggestions_left
from gramlight_core.qa.settings import CHECK_SETTINGS, DISMISSED
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.text.changes import span_after_edit

_GRID_PAUSE_MS = 25
_TYPING_PAUSE_MS = 150
# These load dictionaries or guess languages, which the window's thread must not do.
_SLOW_TO_START = "glossary", "spelling", "negation"


class LiveChecks(QObject):
    changed = Signal()  # the findings of the current output
    refused = Signal(object)  # Message: why a correction was not applied
    row_checked = Signal(int)  # any segment on screen

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place = state.document, state.place
        self._job_checks, self._second_reading = state.job_checks, state.second_reading
        self._rows: Sequence[Output] = ()
        self._query = LiveQuery(self, state.workers.checks, self._task, on_step=self._take)
        self._query.failed.connect(self.changed)
        self._announce = Pause(self, self.changed.emit)
        state.job_checks.started_over.connect(self._check_anew)
        state.job_checks.segment_outdated.connect(self._check_if_shown)

    @property
    def failure(self) -> Message | None:
        return self._query.failure

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB, Topic.VIEW):
            self._rows = ()
        if update.concerns(Topic.JOB, Topic.SETTINGS):
            self._query.cancel()
        subjects = Topic.JOB, Topic.PAIR, Topic.POSITION, Topic.VIEW, Topic.SETTINGS
        if update.concerns(*subjects, EDIT, PICK, CHECK_SETTINGS, SCHEME, DISMISSED, READINGS):
            self._check_soon()
            if not self._job_checks.store.needs_check(self._current):
                self._announce.start()

    def check_rows(self, outputs: Sequence[Output]) -> None:
        """Those that the Review grid shows."""
        self._rows = outputs
        self._second_reading.read_rows(outputs)
        self._check_soon()

    def findings(self) -> list[Finding]:
        """Empty while they are those of another text. No language model may sway a rater."""
        found = self._job_checks.store.to_show(self._current)
        if found and self._place.is_rating:
            found = [each for each in found if not each.advice]
        return found if found and self._place.preview is None else []

    def findings_of_row(self, output: Output) -> list[Finding] | None:
        return self._job_checks.store.to_show(CheckedText(output))

    def reasons(self) -> list[Message]:
        """Why the order of attention puts this output where it is, apart from the findings."""
        if self._place.query.order != SortOrder.ATTENTION:
            return []
        return self._job_checks.reasons(*self._place.output, with_findings=False)

    @property
    def could_use_meaning(self) -> bool:
        return self._job_checks.meanings.is_worth_offering

    def retry(self) -> None:
        if self.failure:
            self._query.cancel()
            self._query.ask()
            self.changed.emit()

    def dismiss(self, finding: Finding) -> None:
        if finding in self.findings():
            context = self._job_checks.context
            self._document.do(
                context.dismissing(self._place.output, finding, self._place.is_rating)
            )
            self.changed.emit()

    def apply_correction(self, finding: Finding) -> None:
        """The row's other suggestions stay as they are, dismissed or not."""
        self._document.updates.leaving.emit()
        job, output, reader = self._document.job, self._place.output, self._second_reading.reader
        if not (reader and finding in self.findings()):
            return
        try:
            changes = apply_correction(job, output, finding)
        except InputError as error:
            self.refused.emit(error.message)
            return
        corrected = finding.advice and finding.advice.corrected
        assert corrected
        context, before = self._job_checks.context, reader.to_show(output)
        texts = job.text(output), corrected
        others = [each for each in self._as_findings(before) if each.identity != finding.identity]
        shown = context.remaining(output, others)
        dismissed = suggestions_left((each for each in others if each not in shown), *texts)
        if moved := self._as_findings(dismissed):
            changes |= context.dismissing_in_edit(output, corrected, moved)
        reader.carry(output, before)  # for Undo, as the answer about an edit goes with it
        self._document.do(changes)
        reader.carry(output, suggestions_left(others, *texts))

    def in_original(self, finding: Finding) -> Finding | None:
        """A mark needs its place in the text as imported, which an edit may have moved."""
        given = self._job_checks.context.input_for(self._place.output, as_imported=True)
        if finding.advice:
            job, output = self._document.job, self._place.output
            is_source = finding.side is Side.SOURCE
            shown = job.source_text(output.segment) if is_source else job.text(output)
            return _moved(finding, shown, given.source if is_source else given.output)
        if finding.check in _SLOW_TO_START:
            return _by_its_words(finding, given)
        off = {**given.settings.switched, **dict.fromkeys(_SLOW_TO_START, False)}
        given = replace(given, settings=replace(given.settings, switched=off))
        (found,), too_slow = check_batch([given])
        self._job_checks.switch_off(too_slow)
        alike = [
            each for each in found if (each.check, each.words) == (finding.check, finding.words)
        ]
        return next((each for each in alike if each.span == finding.span), next(iter(alike), None))

    @property
    def _current(self) -> CheckedText:
        return CheckedText(self._place.output, self._place.is_rating)

    def _as_findings(self, suggestions: Iterable[Hit]) -> list[Finding]:
        given = self._job_checks.context.input_for(self._place.output)
        return [Finding.of(each, given, SECOND_READER, "") for each in suggestions]

    def _check_soon(self) -> None:
        pause = _GRID_PAUSE_MS if self._place.view is View.REVIEW else _TYPING_PAUSE_MS
        self._query.ask_soon(LONG_TEXT_PAUSE_MS if self._place.pair.is_long else pause)

    def _check_anew(self) -> None:
        """The answers under way may be for a store that is gone."""
        self._query.cancel()
        self._check_soon()

    def _check_if_shown(self, segment: int) -> None:
        if segment == self._place.segment or any(row.segment == segment for row in self._rows):
            self._query.ask_shortly()

    def _task(self) -> Task[TextFindings, None] | None:
        store, context = self._job_checks.store, self._job_checks.context
        self._job_checks.meanings.read_rows(self._rows)
        shown = dict.fromkeys([self._current, *map(CheckedText, self._rows)])
        inputs = {text: context.input_for(*text) for text in shown if store.needs_check(text)}
        return steps(check_each, inputs, store.revision) if inputs else None

    def _take(self, found: TextFindings) -> None:
        if not self._job_checks.switch_off(found.too_slow):
            self._job_checks.store.put(found.text, found.findings, found.revision)
            self.row_checked.emit(found.text.output.segment)
            if found.text == self._current:
                self.changed.emit()


def _by_its_words(finding: Finding, given: CheckInput) -> Finding | None:
    """The finding at the nearest place where these texts have its words."""
    text = given.source if finding.side is Side.SOURCE else given.output
    was = finding.span[0] if finding.span else 0
    spans = [each.span() for each in re.finditer(re.escape(finding.words), text)]
    return replace(finding, span=min(spans, key=lambda s: abs(s[0] - was))) if spans else None


def _moved(finding: Finding, shown: str, imported: str) -> Finding | None:
    """The finding at its place in the imported text, if that has the same words there."""
    if not finding.span:
        return finding
    span = span_after_edit(finding.span, shown, imported)
    is_same = imported[slice(*span)] == shown[slice(*finding.span)]
    return replace(finding, span=span) if is_same else None
