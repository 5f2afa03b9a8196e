"""How much of the job the second reader has read, and how far it can be trusted here."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gramlight.models.tasks import ReaderSummary, all_outputs, summarize_reading
from gramlight.process.pause import Pause
from gramlight.state.findings import CheckedText
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.dialogs import Dialog, ProblemLabel, make_room
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.messages import Message
from gramlight_core.qa.reader.stored import READINGS

_REFRESH_MS = 1_000


class ReaderDialog(Dialog):
    list_wanted = Signal(list)  # the unread segments
    prompts_wanted = Signal()
    geval_wanted = Signal()
    translation_wanted = Signal()

    def __init__(self, parent: QWidget, state: SharedState) -> None:
        super().__init__(parent, tr("Second reader"))
        self.setMinimumWidth(560)
        self._state, self._reading = state, state.second_reading
        self._summary: ReaderSummary | None = None
        self.count = plain_label(tr("Counting…"), wrap=True)
        self.trust, self._caption = plain_label(wrap=True), plain_label(role="quiet", wrap=True)
        self.table, self.problem = FigureTable("readerTrust", tr("Second reader")), ProblemLabel()
        self._read = self._closing_button(tr("Read the whole job"), self._read_job)
        self._list = self._closing_button(tr("List the unread ones"), self._list_unread)
        self._measure = self._closing_button(tr("Read the rated translations"), self._read_rated)
        prompts = self._closing_button(tr("Prompts…"), self.prompts_wanted.emit)
        geval = self._closing_button(tr("Score by G-Eval"), self.geval_wanted.emit)
        translate = self._closing_button(
            tr("Translate the whole job"), self.translation_wanted.emit
        )
        heading = plain_label(tr("Can this model be trusted here?"), "heading")
        self.lay_out(
            self.count,
            row(self._read, self._list, STRETCH),
            heading,
            self.trust,
            row(self._measure, STRETCH),
            (self.table, 1),
            self._caption,
            self.problem,
            plain_label(tr("What else the model can do"), "heading"),
            row(geval, translate, prompts, STRETCH, push_button(tr("Close"), self.reject)),
        )
        for part in (self._list, self._measure, self.table, self._caption):
            part.hide()
        self._read.setDefault(True)
        self._soon = Pause(self, self._ask, _REFRESH_MS)
        self._is_open = True
        self._reading.switched.connect(self.reject)
        state.updates.watch(self.reject, Topic.JOB)
        state.updates.watch(self._soon.start_unless_running, READINGS)
        self._ask()

    def done(self, result: int) -> None:
        self._is_open = False
        self._soon.stop()
        super().done(result)

    def _closing_button(self, text: str, act: Callable[[], object]) -> QPushButton:
        button = push_button(text, self.accept)
        button.clicked.connect(lambda: act())
        return button

    def _ask(self) -> None:
        if reader := self._reading.reader:
            table = self._state.document.table
            self._state.job_worker.ask(
                call(summarize_reading, table, reader.model, reader.prompt),
                on_result=self._show,
                on_failure=self._show_failure,
            )

    def _show_failure(self, failure: Message) -> None:
        if self._is_open:
            self.problem.tell(failure)

    def _show(self, summary: ReaderSummary) -> None:
        if not self._is_open:
            return
        self._summary, unread, reader = summary, len(summary.unread), self._reading.reader
        text = tr("{model} has read {read:,} of {total:,} segments. Unread: {unread:,}.")
        self.count.setText(
            text.format(
                model=reader.model if reader else "",
                read=summary.readable - unread,
                total=summary.readable,
                unread=unread,
            )
        )
        self._read.setEnabled(bool(unread))
        self._list.setVisible(bool(unread))
        self._measure.setVisible(bool(summary.trust.unread))
        self.trust.setText("\n".join(map(say, summary.trust.lines())))
        if table := summary.trust.table():
            headings, *rows = table.cells(say)
            self.table.fill(headings, rows)
            height = self.table.verticalHeader().length() + 2 * self.table.rowHeight(0)
            self.table.setMinimumHeight(height)
            self._caption.setText(say(table.caption))
        for part in (self.table, self._caption):
            part.setVisible(table is not None)
        make_room(self)

    def _read_job(self) -> None:
        self._reading.read_all(map(CheckedText, all_outputs(self._state.document.job)))

    def _read_rated(self) -> None:
        rated = self._summary.to_measure if self._summary else ()
        self._reading.read_all(CheckedText(each, as_imported=True) for each in rated)

    def _list_unread(self) -> None:
        self.list_wanted.emit(self._summary.unread if self._summary else [])
