"""The Beam search tab: the tree beside what it found."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSplitter, QStackedWidget, QWidget

from gramlight.compare.search.controller import MIX, MODEL, BeamSearchController
from gramlight.compare.search.controls import PrefixBar, SearchControls
from gramlight.compare.search.figure import SearchFigure
from gramlight.compare.search.results import SearchResults
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, column, framed, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.worker import DIED
from gramlight_core.scoring.exploration import Exploration
from gramlight_core.text.labels import shortened

_COMPACT_BELOW = 46  # the panel's width, in line heights


class SearchPanel(QWidget):
    renamed = Signal(str)

    def __init__(
        self, document: Document, place: Place, beam_search: BeamSearchController, theme: Theme
    ) -> None:
        super().__init__()
        self._document, self._place = document, place
        self._beam_search, self._theme = beam_search, theme
        self._found: Exploration | None = None
        self._subject = MIX
        self.controls = SearchControls(beam_search)
        self.prefix_bar = PrefixBar(beam_search)
        self.figure = SearchFigure(theme)
        self.results = SearchResults(beam_search, theme, self.show_examples)
        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.setObjectName("treeSplitter")
        for part in (self.figure, self.results):
            part.setMinimumSize(150, 100)
            self.splitter.addWidget(part)
        self.reset_layout()
        self.message = plain_label(role="quiet", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.retry = QPushButton(tr("Try again"))
        self._pages = QStackedWidget()
        self._pages.addWidget(
            framed(column(STRETCH, self.message, row(STRETCH, self.retry, STRETCH), STRETCH))
        )
        self._pages.addWidget(framed(column((self.splitter, 1), self.figure.footer, spacing=0)))
        self.setLayout(column(self.prefix_bar, (self._pages, 1), spacing=4))
        self.setContentsMargins(4, 0, 4, 0)

        self.retry.clicked.connect(beam_search.retry)
        self.figure.clicked.connect(self.prefix_bar.offer_alternatives)
        self.results.chosen.connect(self._preview)
        beam_search.grew.connect(self._show)
        beam_search.subject_changed.connect(self._name_subject)
        beam_search.outdated.connect(self._mark_outdated)
        beam_search.finished.connect(self._show_result)
        document.updates.watch(self._follow_preview, Topic.PREVIEW)
        document.updates.watch(self.figure.zoom_out, Topic.POSITION)

    def commands(self) -> Commands:
        def sweep() -> None:
            from gramlight.compare.search.sweep_dialog import SweepDialog

            SweepDialog(self.window(), self._document, self._beam_search, self._theme).open()

        return {Group.MODELS: [Command("sweep", tr("Sweep the &width…"), sweep)]}

    def show_examples(self) -> None:
        from gramlight.compare.search.examples_dialog import ExamplesDialog

        ExamplesDialog(self.window(), self._theme).open()

    def reset_layout(self) -> None:
        self.splitter.setSizes([6000, 4000])

    def showEvent(self, event: QShowEvent) -> None:
        self.controls.show()
        if self._found is None:
            self._show_result()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_compact = self.width() < _COMPACT_BELOW * self.fontMetrics().height()
        self.figure.make_compact(is_compact)
        for part in (self.results.examples, *self.controls.limits.labels):
            part.setVisible(not is_compact)

    def hideEvent(self, event: QHideEvent) -> None:
        self.controls.hide()

    def _name_subject(self) -> None:
        subject = self._beam_search.subject
        model = shortened(self._beam_search.subjects().get(subject, ""), 24)
        self.renamed.emit(tr("Beam search: {model}").format(model=model))
        if subject == MODEL and self._subject != MODEL:
            self._say(tr("Loading the model…"))
        self._subject = subject

    def _mark_outdated(self) -> None:
        self._found = None
        self.figure.mark_outdated()

    def _say(self, text: str, failed: bool = False) -> None:
        self.message.setText(text)
        retry_may_help = self._beam_search.subject == MODEL or self._beam_search.result is DIED
        self.retry.setVisible(failed and retry_may_help)
        self._pages.setCurrentIndex(0)

    def _show_result(self) -> None:
        result = self._beam_search.result
        if isinstance(result, Exploration):
            self._show(result)
        elif result is not None:
            self._say(say(result), failed=True)

    def _show(self, found: Exploration) -> None:
        self._found = None
        if self.isVisible():
            self._pages.setCurrentIndex(1)
            self.results.show_results(found)
            self.figure.show_search(found)
            self._found = found

    def _preview(self) -> None:
        chosen = self.results.hypotheses.chosen
        if self._found and chosen is not None:
            self._place.show_preview(self._found.trace.hypotheses[chosen].text)
        self.figure.choose(chosen or 0)

    def _follow_preview(self) -> None:
        if self._place.preview is None:
            self.results.hypotheses.clearSelection()
