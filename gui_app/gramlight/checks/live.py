"""The checks on the output on screen, a moment after each change."""

import re
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.pair import LONG_TEXT_PAUSE_MS
from gramlight.state.place import Place
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import once
from gramlight.workers.worker import Worker
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.job.columns import Side
from gramlight_core.job.job import EDIT, PICK
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import Checked, check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import CHECK_SETTINGS, DISMISSED
from gramlight_core.rating.scheme import SCHEME

_CHANNEL = "checks"
_TYPING_PAUSE_MS = 150
_WITH_DICTIONARIES = "glossary", "spelling"  # which the window's thread must not load


class LiveChecks(QObject):
    """A reviewer's edited text is checked, and for a rater the original, which marks attach to."""

    changed = Signal()

    def __init__(
        self, document: Document, place: Place, job_checks: JobChecks, worker: Worker
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place = document, place
        self._job_checks, self._worker = job_checks, worker
        self._given: CheckInput | None = None
        self._found: list[Finding] | None = None
        self.failure: Message | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._check)
        job_checks.switched_off.connect(self._check)
        job_checks.folder_chosen.connect(self._check)
        job_checks.meanings.switched.connect(self._check)
        job_checks.meanings.arrived.connect(self._take_meaning)

    def follow(self, update: Update) -> None:
        subjects = Topic.PAIR, Topic.POSITION, Topic.VIEW, Topic.SETTINGS
        if update.concerns(*subjects, EDIT, PICK, CHECK_SETTINGS, SCHEME, DISMISSED):
            self._pause.start(LONG_TEXT_PAUSE_MS if self._place.pair.is_long else _TYPING_PAUSE_MS)

    def findings(self) -> list[Finding]:
        """Empty while they are those of another text."""
        if not self._found or self._given != self._current() or self._place.preview is not None:
            return []
        return self._job_checks.context.remaining(
            self._place.output, self._found, self._place.is_rating
        )

    def reasons(self) -> list[Message]:
        """Why the order of attention puts this output where it is, apart from the findings."""
        is_ordered = self._place.query.order == SortOrder.ATTENTION
        return self._job_checks.reasons(*self._place.output, with_findings=False) * is_ordered

    @property
    def could_use_meaning(self) -> bool:
        return self._job_checks.meanings.is_worth_offering

    def retry(self) -> None:
        if self.failure:
            self._check()
            self.changed.emit()

    def dismiss(self, finding: Finding) -> None:
        if finding in self.findings():
            context = self._job_checks.context
            self._document.do(
                context.dismissing(self._place.output, finding, self._place.is_rating)
            )
            self.changed.emit()

    def in_original(self, finding: Finding) -> Finding | None:
        """A mark needs its place in the text as imported, which an edit may have moved."""
        given = self._job_checks.context.input_for(self._place.output, as_imported=True)
        if finding.check in _WITH_DICTIONARIES:
            return _by_its_words(finding, given)
        off = {**given.settings.switched, **dict.fromkeys(_WITH_DICTIONARIES, False)}
        given = replace(given, settings=replace(given.settings, switched=off))
        (found,), too_slow = check_batch([given])
        self._job_checks.switch_off(too_slow)
        alike = [
            each for each in found if (each.check, each.words) == (finding.check, finding.words)
        ]
        return next((each for each in alike if each.span == finding.span), next(iter(alike), None))

    def _current(self) -> CheckInput:
        return self._job_checks.context.input_for(self._place.output, self._place.is_rating)

    def _take_meaning(self, segment: int) -> None:
        if segment == self._place.segment and not self._pause.isActive():
            self._check()

    def _check(self) -> None:
        given = self._current()
        if given == self._given and self._found is not None:
            self.changed.emit()
            return
        self._given, self._found, self.failure = given, None, None
        self._worker.submit(
            _CHANNEL,
            once,
            check_batch,
            [given],
            on_result=self._arrived,
            on_failure=self._failed,
        )

    def _arrived(self, checked: Checked) -> None:
        (self._found,) = checked.findings
        self._job_checks.switch_off(checked.too_slow)
        self.changed.emit()

    def _failed(self, reason: Message) -> None:
        self.failure = reason
        self.changed.emit()


def _by_its_words(finding: Finding, given: CheckInput) -> Finding | None:
    """The finding at the nearest place where these texts have its words."""
    text = given.source if finding.side is Side.SOURCE else given.output
    was = finding.span[0] if finding.span else 0
    spans = [each.span() for each in re.finditer(re.escape(finding.words), text)]
    return replace(finding, span=min(spans, key=lambda s: abs(s[0] - was))) if spans else None
