"""All systems' outputs for the segment, one above the other."""

from functools import partial
from typing import Never

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from gramlight.compare.highlight_modes import DEFAULT_MODE
from gramlight.compare.highlights import CANDIDATE, Highlights
from gramlight.process.pause import Pause
from gramlight.segments.actions import ReviewActions
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.editors.marks import Marks, disputed_look
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, ElidedLabel, column, framed, row, scaled, tool_button
from gramlight.ui.wording import no_mnemonic, plain_label, say, tr
from gramlight.workers.protocol import Task, call
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Worker
from gramlight_core.job.job import CONFIRMED, PICK
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.differences import Rival, compare_outputs
from gramlight_core.text.labels import distinct_parts, shortened


class OutputRow(QWidget):
    """A button with a system's name, and its whole output beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.button = tool_button(checkable=True)
        self.score = plain_label(role="quiet")
        self.editor = MarkedEditor()
        self.editor.setProperty("role", "output")
        self.editor.setReadOnly(True)
        self.editor.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.editor.setFont(scaled(self.font(), 1.08))
        self.editor.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.editor.document().setDocumentMargin(4)
        self.editor.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        label = framed(column(row(self.button, STRETCH, self.score), STRETCH, spacing=0))
        label.setFixedWidth(11 * self.fontMetrics().height())
        self.setLayout(row(label, (self.editor, 1)))

    def _fit(self) -> None:
        self.editor.setFixedHeight(round(self.editor.document().size().height()))


class OutputsPanel(QWidget):
    def __init__(
        self, document: Document, place: Place, review: ReviewActions, worker: Worker, theme: Theme
    ) -> None:
        super().__init__()
        self._document, self._place = document, place
        self._review, self._theme = review, theme
        self.outputs: list[OutputRow] = []
        self.about = ElidedLabel()
        self._rivals = LiveQuery(self, worker, self._task)
        self._rivals.answered.connect(self._show)
        self._rivals.failed.connect(lambda reason: self.about.setText(say(reason)))
        self._list = column(STRETCH, spacing=2)
        scrolling = QScrollArea(widgetResizable=True)
        scrolling.setAccessibleName(tr("Translations"))
        scrolling.setWidget(framed(self._list))
        self.setLayout(column((scrolling, 1), self.about, margin=4))
        self._soon = Pause(self, self._refresh, 1)
        document.updates.watch(self._refresh_soon, Topic.PAIR, Topic.POSITION, PICK, CONFIRMED)
        theme.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _task(self) -> Task[Never, list[Rival]]:
        job, segment = self._document.job, self._place.segment
        texts = [job.unedited_text(Output(segment, system)) for system in job.systems]
        base, references = job.systems.index(job.base(segment)), job.reference_texts(segment)
        return call(compare_outputs, texts, base, references, self._document.resolved)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        job, segment = self._document.job, self._place.segment
        while len(self.outputs) < len(job.systems):
            output = OutputRow()
            output.button.clicked.connect(partial(self._pick, len(self.outputs)))
            self._list.insertWidget(len(self.outputs), output)
            self.outputs.append(output)
        for index, output in enumerate(self.outputs):
            output.setVisible(index < len(job.systems))
        texts = [job.unedited_text(Output(segment, system)) for system in job.systems]
        names = distinct_parts([job.columns[system].name for system in job.systems])
        base = job.systems.index(job.base(segment))
        for index, (output, name, text) in enumerate(zip(self.outputs, names, texts, strict=False)):
            output.button.setText(f"{index + 1}  {no_mnemonic(shortened(name, 16))}")
            output.button.setChecked(index == base)
            output.editor.setAccessibleName(name)
            if output.editor.text != text:
                output.editor.load(text)
        self._rivals.ask()
        self._show()

    def _pick(self, index: int) -> None:
        self._review.pick(index)
        self._refresh()

    def _show(self) -> None:
        colours, rivals = self._theme.colours, self._rivals.answer
        if rivals is None:
            for output in self.outputs:
                output.score.setText("…")
                output.editor.fade_marks()
            return
        for output, rival in zip(self.outputs, rivals, strict=False):
            chrf = rival.scores["chrf"].value
            output.score.setText("" if chrf is None else f"{tr('chrF')} {format_score(chrf)}")
            highlights = Highlights.of(DEFAULT_MODE, rival.scores)
            matches = highlights.marks(CANDIDATE, colours, output.editor.text)
            output.editor.show_marks([*matches, Marks(disputed_look(colours), rival.disputed)])
        self.about.setText(
            tr(
                "Shaded: as in the reference. Underlined: differs from the picked one. "
                "Ctrl+digit picks one, Ctrl+B the most similar."
            )
        )
