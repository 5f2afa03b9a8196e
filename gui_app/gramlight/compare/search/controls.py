"""The controls of a search: its subject, strategy and limits, its prefix and its prompt."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QMenu, QSpinBox, QWidget

from gramlight.compare.search.controller import EDITS, MODEL, BeamSearchController
from gramlight.compare.search.tasks import Exploration
from gramlight.ui.widgets import choice_box, framed, row, tool_button
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.catalog import make_metrics
from gramlight_core.scoring.edit_search import EDIT_METRICS, MOST_EDITS, USUAL_EDITS
from gramlight_core.search.beam import MAX_WIDTH, SearchSettings, Strategy
from gramlight_core.text.labels import shortened


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.BEAM: tr("Beam"),
        Strategy.GREEDY: tr("Greedy"),
        Strategy.EXHAUSTIVE: tr("Exhaustive"),
    }


def _labelled(name: str, box: QWidget, tip: str) -> QWidget:
    box.setAccessibleName(name)
    box.setToolTip(tip)
    return framed(row(plain_label(name, "quiet"), box))


class LimitBoxes(QWidget):
    """The width and the length penalty."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        usual = SearchSettings()
        self.beam_width = QSpinBox(minimum=1, maximum=MAX_WIDTH, value=usual.width)
        self.penalty = QDoubleSpinBox(decimals=1, minimum=0, maximum=3, singleStep=0.1)
        self.penalty.setValue(usual.length_penalty)
        tip = tr("How many hypotheses the search keeps at each step")
        self.width_part = _labelled(tr("Width"), self.beam_width, tip)
        tip = tr("Score = log-probability / length to this power")
        self.penalty_part = _labelled(tr("Length penalty"), self.penalty, tip)
        self.setLayout(row(self.width_part, self.penalty_part))
        for box in (self.beam_width, self.penalty):
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self.changed)

    def applied_to(self, settings: SearchSettings) -> SearchSettings:
        return replace(settings, width=self.beam_width.value(), length_penalty=self.penalty.value())


class SearchControls(QWidget):
    left = Signal()  # by the pointer

    def __init__(self, beam_search: BeamSearchController, tabs: QWidget) -> None:
        super().__init__()
        self._beam_search = beam_search
        self.subject = choice_box(tr("What to search"), ())
        self.limits = LimitBoxes()
        metrics = make_metrics(EDIT_METRICS, Settings())
        self.raised = choice_box(tr("Score to raise"), ((say(e.name), e.key) for e in metrics))
        self.edits = QSpinBox(minimum=1, maximum=MOST_EDITS, value=USUAL_EDITS)
        tip = tr("How many of the reference's phrases a lane may take")
        self._for_edits = framed(row(self.raised, _labelled(tr("Edits"), self.edits, tip)))
        more = tool_button(tr("More") + " ▾")
        more.setPopupMode(more.ToolButtonPopupMode.InstantPopup)
        self.menu = QMenu(more)
        more.setMenu(self.menu)
        self.exhaustive = self.menu.addAction(tr("Search exhaustively"))
        self.mbr = self.menu.addAction(tr("Rerank by minimum Bayes risk (MBR)"))
        self.decode = self.menu.addAction(tr("Decode on from a beginning…"))
        self.menu.addSeparator()
        self.setLayout(row(tabs, self.subject, self._for_edits, self.limits, more))
        for action in (self.exhaustive, self.mbr):
            action.setCheckable(True)
            action.toggled.connect(self._apply)
        self.limits.changed.connect(self._apply)
        self.raised.currentIndexChanged.connect(self._apply)
        self.edits.valueChanged.connect(self._apply)
        self.subject.activated.connect(lambda: beam_search.choose(self.subject.currentData()))
        beam_search.subject_changed.connect(self._offer_subjects)
        self._offer_subjects()

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def _offer_subjects(self) -> None:
        beam_search = self._beam_search
        subjects, chosen = beam_search.subjects(), beam_search.subject
        self.subject.clear()
        for subject, name in subjects.items():
            self.subject.addItem(shortened(name, 28), subject)
        self.subject.setCurrentIndex(self.subject.findData(chosen))
        self.subject.setVisible(len(subjects) > 1)
        is_edits = chosen == EDITS
        self._for_edits.setVisible(is_edits)
        self.limits.setVisible(is_edits or beam_search.can_decode)
        self.limits.penalty_part.setVisible(not is_edits)
        self.exhaustive.setVisible(is_edits or beam_search.can_decode)
        self.decode.setVisible(beam_search.can_decode)
        self.mbr.setVisible(not is_edits)

    def _apply(self) -> None:
        is_exhaustive = self.exhaustive.isChecked()
        self.limits.width_part.setEnabled(not is_exhaustive)
        strategy = Strategy.EXHAUSTIVE if is_exhaustive else Strategy.BEAM
        settings = SearchSettings(strategy=strategy, mbr=self.mbr.isChecked())
        self._beam_search.configure(
            self.limits.applied_to(settings), self.raised.currentData(), self.edits.value()
        )


class PromptBar(QWidget):
    """What a chat model is told, and the beginning that a search goes on from."""

    def __init__(self, beam_search: BeamSearchController) -> None:
        super().__init__()
        self._beam_search, self._instruction = beam_search, ""
        self.prompt = QLineEdit(placeholderText=tr("The source alone"))
        tip = tr("The source follows it. Press Enter to use it, or empty it for the usual one.")
        self._prompt_part = _labelled(tr("Prompt"), self.prompt, tip)
        self.prefix = QLineEdit(placeholderText=tr("any beginning"), clearButtonEnabled=True)
        tip = tr("Every hypothesis begins with this")
        self._prefix_part = _labelled(tr("Decode on from"), self.prefix, tip)
        self.setLayout(row((self._prompt_part, 2), (self._prefix_part, 1), spacing=12))
        self.prompt.editingFinished.connect(self._instruct)
        self.prefix.textEdited.connect(lambda text: beam_search.decode_from(text, text))
        beam_search.subject_changed.connect(self._follow_subject)
        beam_search.finished.connect(self._follow_result)
        self.prefix.editingFinished.connect(self._follow_subject)
        self._prompt_part.hide()
        self._follow_subject()

    def ask_for_prefix(self) -> None:
        self._show(self._prefix_part, True)
        self.prefix.setFocus()

    def _show(self, part: QWidget, is_needed: bool) -> None:
        """The bar takes its room from the lanes, so it is there only when it has something."""
        part.setVisible(is_needed)
        self.setVisible(not (self._prompt_part.isHidden() and self._prefix_part.isHidden()))

    def _instruct(self) -> None:
        if (typed := self.prompt.text().strip()) != self._instruction:
            self._instruction = typed
            self._beam_search.instruct(typed)

    def _follow_subject(self) -> None:
        beam_search = self._beam_search
        if self.prefix.text() != beam_search.prefix_text:
            self.prefix.setText(beam_search.prefix_text)
        self._show(self._prefix_part, bool(beam_search.prefix) or self.prefix.hasFocus())
        if beam_search.subject != MODEL:
            self._show(self._prompt_part, False)

    def _follow_result(self) -> None:
        if isinstance(found := self._beam_search.result, Exploration):
            self._show(self._prompt_part, found.instruction is not None)
            if (instruction := found.instruction or "") != self._instruction:
                self._instruction = instruction
                self.prompt.setText(instruction)
                self.prompt.setCursorPosition(0)
