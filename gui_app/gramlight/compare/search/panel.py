"""The Beam search tab: the lanes, the search step by step, or why there is nothing to show."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from gramlight.compare.search.controller import MODEL, BeamSearchController
from gramlight.compare.search.controls import PromptBar, SearchControls
from gramlight.compare.search.lanes_tab import LanesTab
from gramlight.compare.search.steps_tab import StepsTab
from gramlight.compare.search.tasks import Exploration
from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, column, framed, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.worker import DIED

_WAITING_DELAY_MS = 300  # only a slow search says so, or the lanes would flicker at each key
# In line heights.
_LEAST_HEIGHT = 7
_USUAL_HEIGHT = 17


class SearchPanel(QWidget):
    def __init__(
        self, document: Document, place: Place, beam_search: BeamSearchController, theme: Theme
    ) -> None:
        super().__init__()
        self._beam_search, self._theme = beam_search, theme
        self._subject, self._is_behind, self._has_lanes = beam_search.subject, False, False
        self._wanted_height = 0
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("How to show the search"))
        self.tabs.setDrawBase(False)
        for title in (tr("Lanes"), tr("Steps")):
            self.tabs.addTab(title)
        self.controls, self.prompt_bar = (
            SearchControls(beam_search, self.tabs),
            PromptBar(beam_search),
        )
        self.tabs.hide()
        self.lanes = LanesTab(beam_search, place, theme)
        self.steps = StepsTab(theme, push_button(tr("Worked examples…"), self.show_examples))
        self.message = plain_label(role="quiet", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.retry = push_button(tr("Try again"), beam_search.retry)
        self.retry.hide()
        self._notice = framed(
            column(STRETCH, self.message, row(STRETCH, self.retry, STRETCH), STRETCH)
        )
        self._pages = QStackedWidget()
        for page in (self._notice, self.lanes, self.steps):
            self._pages.addWidget(page)
        self.setLayout(column(self.prompt_bar, (self._pages, 1), spacing=4))
        self.setContentsMargins(4, 2, 4, 0)
        self.controls.menu.addActions(self.lanes.actions())
        self._waiting = Pause(self, lambda: self._show_waiting(tr("Searching…")), _WAITING_DELAY_MS)

        self.controls.decode.triggered.connect(self.prompt_bar.ask_for_prefix)
        self.tabs.currentChanged.connect(self._turn_page)
        self.lanes.height_changed.connect(self._ask_for_height)
        self.controls.left.connect(self._ask_for_height)
        beam_search.grew.connect(self._show_growth)
        beam_search.subject_changed.connect(self._follow_subject)
        beam_search.outdated.connect(self._mark_outdated)
        beam_search.finished.connect(self._show_result)
        document.updates.watch(self.lanes.end_preview, Topic.PREVIEW)
        document.updates.watch(self.lanes.scroll_back, Topic.POSITION)

    def commands(self) -> Commands:
        def sweep() -> None:
            from gramlight.compare.search.sweep_dialog import SweepDialog

            SweepDialog(self.window(), self._beam_search, self._theme).open()

        def can_sweep() -> bool:
            return self._beam_search.swept_subject() is not None

        return {
            Group.MODELS: [
                Command(
                    "sweep",
                    tr("Sweep the &width…"),
                    sweep,
                    applies=can_sweep,
                    listed=Listed.FOR_SYSTEMS,
                )
            ]
        }

    def show_examples(self) -> None:
        from gramlight.compare.search.examples_dialog import ExamplesDialog

        ExamplesDialog(self.window(), self._theme).open()

    def sizeHint(self) -> QSize:
        wanted = self._wanted_height or _USUAL_HEIGHT * self.fontMetrics().height()
        bar = 0 if self.prompt_bar.isHidden() else self.prompt_bar.sizeHint().height() + 4
        return QSize(super().sizeHint().width(), wanted + bar + self.contentsMargins().top())

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), _LEAST_HEIGHT * self.fontMetrics().height())

    def showEvent(self, event: QShowEvent) -> None:
        self.controls.show()
        if self._is_behind:
            self._show_result()

    def hideEvent(self, event: QHideEvent) -> None:
        self.controls.hide()

    def _ask_for_height(self) -> None:
        """Not while the width is being clicked up, as its arrows would move from the pointer."""
        if not self.controls.underMouse() and self._wanted_height != self.lanes.wanted_height:
            self._wanted_height = self.lanes.wanted_height
            self.updateGeometry()

    def _follow_subject(self) -> None:
        subject = self._beam_search.subject
        if subject != self._subject:
            self.lanes.scroll_back()
            if subject == MODEL:
                self._say(tr("Loading the model…"))
        self._subject = subject

    def _mark_outdated(self) -> None:
        self.lanes.mark_outdated()
        self._waiting.start()

    def _show_waiting(self, text: str) -> None:
        self.lanes.show_waiting(text)
        if not self._has_lanes and self._beam_search.subject != MODEL:
            self._say(text)

    def _say(self, text: str, may_retry: bool = False) -> None:
        self.message.setText(text)
        self.retry.setVisible(may_retry)
        self._has_lanes = False
        self._pages.setCurrentWidget(self._notice)

    def _show_growth(self, found: Exploration) -> None:
        self._waiting.stop()
        text = tr("Searching, at step {step}…").format(step=found.trace.steps)
        self.lanes.show_waiting(text)
        self.steps.show_trace(found.trace)
        if not self._has_lanes:
            self._say(text)

    def _show_result(self) -> None:
        result, self._is_behind = self._beam_search.result, not self.isVisible()
        if result is None:
            return
        self._waiting.stop()
        if not isinstance(result, Exploration):
            self._say(say(result), self._beam_search.subject == MODEL or result is DIED)
        elif not self._is_behind:
            self._has_lanes = True
            self.tabs.setVisible(bool(result.trace.nodes))
            self._turn_page()
            self.lanes.show_search(result)
            self.steps.show_trace(result.trace)

    def _turn_page(self) -> None:
        if self._has_lanes:
            shows_steps = self.tabs.currentIndex() == 1 and not self.tabs.isHidden()
            self._pages.setCurrentWidget(self.steps if shows_steps else self.lanes)
