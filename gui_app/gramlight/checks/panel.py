"""What the checks found: in the output on screen, and in the whole job."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QListWidget, QPushButton, QWidget

from gramlight.checks.dialog import ChecksDialog
from gramlight.checks.finding_list import FindingList
from gramlight.checks.live import LiveChecks
from gramlight.checks.reading_words import about_reading
from gramlight.state.place import Subset, View
from gramlight.state.second_reading import Reading
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.lazy import FollowingPanel
from gramlight.ui.widgets import (
    STRETCH,
    ElidedLabel,
    column,
    framed,
    push_button,
    row,
    wrapping_list,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.arrays import Flags
from gramlight_core.job.job import PICK
from gramlight_core.qa.catalog import CHECKS
from gramlight_core.qa.finding import Finding


class ChecksPanel(FollowingPanel):
    pointed = Signal(object)  # Finding
    mark_wanted = Signal(object)

    def __init__(self, state: SharedState, live_checks: LiveChecks) -> None:
        super().__init__()
        self._document, self._place, self._live_checks = state.document, state.place, live_checks
        self._job_checks, self._segment_filter = state.job_checks, state.segment_filter
        self._second_reading = state.second_reading
        state.job_checks.progressed.connect(self.refresh_soon)
        state.updates.watch(self.refresh_soon, Topic.POSITION, Topic.SETTINGS, Topic.QUERY, PICK)
        state.updates.watch(self._arrange, Topic.VIEW)
        self._findings: list[Finding] = []
        self._hits: list[tuple[str, dict[int, Flags]]] = []
        self.list = QListWidget()
        wrapping_list(self.list, "findingsList", tr("Findings in this translation"))
        self.table = FigureTable("checksTable", tr("Segments with findings"))
        self.found = FindingList(state)
        self.reasons, self.state = plain_label(role="quiet", wrap=True), ElidedLabel()
        self.warning = plain_label(role="warning", wrap=True)
        self.reading = plain_label(role="quiet", wrap=True)
        for label in (self.reasons, self.warning, self.reading):
            label.setMinimumWidth(1)
        self._retry = QPushButton(tr("Try again"))
        self._mark, self._dismiss = QPushButton(tr("Mark as an error")), QPushButton(tr("Dismiss"))
        self._mark.setToolTip(tr("Enter"))
        self._apply = _apply_button(lambda: self._with_finding(live_checks.apply_correction))
        self._dismiss.setToolTip(tr("Del. It comes back when the text changes."))
        order, settings = QPushButton(tr("Needs attention first")), QPushButton(tr("Checks…"))
        here = column(
            self.reasons,
            (self.list, 1),
            self.reading,
            row(self._apply, self._mark, self._dismiss, STRETCH),
            spacing=4,
        )
        whole = column(
            self.state,
            self.warning,
            (self.table, 1),
            row(self._retry, STRETCH, order, settings),
            spacing=4,
        )
        self._here, self._in_job = framed(here), self._frame_job_findings()
        self.setLayout(
            row((self._here, 4), (framed(whole), 4), (self._in_job, 7), spacing=12, margin=4)
        )
        self._arrange()

        live_checks.changed.connect(self._list_findings)
        live_checks.changed.connect(self.refresh_soon)
        state.updates.watch(self._list_findings, Topic.POSITION)
        self.list.clicked.connect(lambda: self._with_finding(self.pointed.emit))
        self.list.currentRowChanged.connect(lambda: self._with_finding(self.pointed.emit))
        for signal in (self._mark.clicked, self.list.activated):
            signal.connect(lambda: self._with_finding(self.mark_wanted.emit))
        delete = QShortcut(Qt.Key.Key_Delete, self.list, context=Qt.ShortcutContext.WidgetShortcut)
        for signal in (self._dismiss.clicked, delete.activated):
            signal.connect(lambda: self._with_finding(live_checks.dismiss))
        for findings, button in ((self.list, self._apply), (self.found, self._apply_found)):
            key = QShortcut(Qt.Key.Key_A, findings, context=Qt.ShortcutContext.WidgetShortcut)
            key.activated.connect(button.click)
            findings.selectionModel().currentRowChanged.connect(self._offer_applying)
        state.second_reading.progressed.connect(self._list_findings)
        self._retry.clicked.connect(state.job_checks.resume)
        self._retry.clicked.connect(live_checks.retry)
        self.table.chosen.connect(self._list_segments)
        self.table.selectionModel().currentRowChanged.connect(self._show_kind)
        self.found.pointed.connect(self.pointed)
        order.clicked.connect(
            lambda: state.place.set_query(
                replace(state.place.query, order=str(SortOrder.ATTENTION))
            )
        )
        settings.clicked.connect(lambda: ChecksDialog(self.window(), state).open())

    def _frame_job_findings(self) -> QWidget:
        keys = ElidedLabel()
        keys.setText(tr("Enter goes to the text. Del on a heading dismisses all under it."))
        mark = push_button(tr("Mark as an error"), self._mark_found)
        dismiss = push_button(tr("Dismiss"), self.found.dismiss_selected)
        self._apply_found = _apply_button(self._apply_to_found)
        self._controls = framed(row((keys, 1), self._apply_found, mark, dismiss))
        return framed(column((self.found, 1), self._controls, spacing=4))

    def _arrange(self) -> None:
        """Review lists its row's findings by itself, and a rater's are about the unedited texts."""
        is_review = self._place.view is View.REVIEW
        self._here.setVisible(not is_review)
        self._in_job.setVisible(not self._place.is_rating)
        self.setFocusProxy(self.found if is_review else self.list)

    def _show_kind(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._hits):
            self.found.show_kind(self._hits[index.row()][0])

    def _mark_found(self) -> None:
        if finding := self.found.go_to_current():
            self.mark_wanted.emit(finding)

    def _apply_to_found(self) -> None:
        if finding := self.found.go_to_current():
            self._live_checks.apply_correction(finding)

    def _offer_applying(self) -> None:
        here, in_job = self.list.currentRow(), self.found.currentIndex().row()
        for button, finding in (
            (self._apply, self._findings[here] if here >= 0 else None),
            (self._apply_found, self.found.findings.finding(in_job) if in_job >= 0 else None),
        ):
            button.setEnabled(bool(finding and finding.can_be_applied))
            button.setVisible(button.isEnabled())

    def refresh(self) -> None:
        job, job_checks = self._document.job, self._job_checks
        job_checks.start()
        found = job_checks.segments_by_check()
        self._hits = [(key, found[key]) for key in CHECKS if key in found]
        self.table.fill(
            ["", *(map(job.short_name, job.systems) if job.systems[1:] else [""])],
            [
                [
                    say(CHECKS[key].name),
                    *(f"{np.count_nonzero(hits[n]):,}" if n in hits else "" for n in job.systems),
                ]
                for key, hits in self._hits
            ],
        )
        self.found.refresh()
        self._controls.setVisible(bool(self.found.findings.rowCount()))
        if failure := job_checks.failure or self._live_checks.failure:
            self.state.setText(say(failure))
        elif job_checks.pending() > 1:
            self.state.setText(
                tr("Checking the job… {share:.0%}").format(
                    share=1 - job_checks.pending() / len(job)
                )
            )
        elif found:
            self.state.setText(tr("Segments with findings"))
        elif job_checks.warning:
            self.state.setText(tr("The other checks found nothing in the job."))
        elif self._second_reading.reader:
            self.state.setText(tr("Nothing was found so far."))
        else:
            self.state.setText(tr("Nothing was found in the job."))
        self.warning.setText(say(job_checks.warning or ""))
        self.warning.setVisible(bool(job_checks.warning))
        self._list_findings()

    def _list_findings(self) -> None:
        if not self.isVisible():
            return
        findings = self._live_checks.findings()
        if findings != self._findings:
            self._findings = findings
            self.list.blockSignals(True)
            self.list.clear()
            self.list.addItems([say(each.message) for each in findings])
            self.list.setCurrentRow(0)
            self.list.blockSignals(False)
        self._mark.setEnabled(bool(findings) and not self._document.job.is_scratch)
        self._dismiss.setEnabled(bool(findings))
        self._offer_applying()
        is_rating, output = self._place.is_rating, self._place.output
        self.reading.setText("" if is_rating else about_reading(self._second_reading, output))
        self.reading.setVisible(bool(self.reading.text()))
        is_unread = not is_rating and self._second_reading.state_of(output)[0] not in (
            None,
            Reading.READ,
        )
        reasons = "; ".join(
            map(say, self._job_checks.reasons(self._place.segment, self._place.system))
        )
        if self._live_checks.failure:
            heading = say(self._live_checks.failure)
        elif reasons:
            heading = tr("Needs attention: {reasons}").format(reasons=reasons)
        elif findings:
            heading = tr("In this translation")
        elif self._job_checks.warning or is_unread:
            heading = tr("The other checks found nothing in this translation.")
        else:
            heading = tr("Nothing was found in this translation.")
        self.reasons.setText(heading)
        self._retry.setVisible(bool(self._live_checks.failure or self._job_checks.failure))

    def _with_finding(self, act: Callable[[Finding], object]) -> None:
        index = self.list.currentRow()
        if index >= 0 and self._findings[index] in self._live_checks.findings():
            act(self._findings[index])

    def _list_segments(self, index: int, column: int) -> None:
        key, hits = self._hits[index]
        systems = self._document.job.systems
        system = systems[column - 1] if 0 < column <= len(systems) else None
        shown = {n: np.flatnonzero(flags) for n, flags in hits.items() if system in (None, n)}
        if shown and all(len(flags) == len(self._document.job) for flags in hits.values()):
            segments = np.unique(np.concatenate(list(shown.values())))
            first = min(shown, key=lambda n: shown[n].min(initial=len(self._document.job)))
            self._segment_filter.show_only(Subset(say(CHECKS[key].name), segments), first)


def _apply_button(act: Callable[[], object]) -> QPushButton:
    button = push_button(tr("Apply the correction"), act)
    button.setToolTip(tr("A, in the list"))
    button.hide()
    return button
