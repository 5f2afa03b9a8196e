"""One side of the comparison: a title, a tab for each column, and the editor."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabBar, QToolButton, QWidget

from gramlight.compare.tracked import TrackedStrip
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.widgets import column, row, scaled
from gramlight.ui.wording import no_mnemonic, plain_label, tooltip, tr
from gramlight_core.text.labels import distinct_parts
from gramlight_resources import FOLDER

TEXT_SCALES = (1.25, 1.17, 1.08, 1.0)  # a paragraph gets smaller letters than a sentence
TEXT_SCALE = TEXT_SCALES[0]
LINE_GAP = 4


class Pane(QWidget):
    chosen = Signal(int)  # the tab's index

    def __init__(self, object_name: str, tracked: TrackedStrip) -> None:
        super().__init__()
        self.tracked = tracked
        self.editor = MarkedEditor(LINE_GAP)
        self.editor.document().setDocumentMargin(6)
        self.scale = TEXT_SCALE
        self.editor.setObjectName(object_name)
        font = scaled(self.font(), TEXT_SCALE)
        # Room between words for the edges of their marks.
        font.setWordSpacing(2)
        self.editor.setFont(font)
        self.title = plain_label(role="heading")
        self.title.setContentsMargins(4, 0, 4, 0)
        self.tabs = QTabBar()
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.currentChanged.connect(self.chosen)
        self.revert = QToolButton()
        self.revert.setIcon(QIcon(str(FOLDER / "revert.svg")))
        self.revert.setAccessibleName(tr("Revert"))
        self.revert.setToolTip(tr("Go back to the original text"))
        self.revert.hide()
        header = row(self.title, (self.tabs, 1), self.revert, spacing=4)
        header.addStrut(self.fontMetrics().height() + 8)
        self.setLayout(column(header, (self.editor, 1), tracked, spacing=2))

    def set_scale(self, scale: float) -> None:
        if scale != self.scale:
            self.editor.scale_font(scale / self.scale)
            self.scale = scale

    def height_for(self, text_height: float) -> float:
        """The pane's height for such a text, with the header and the strips around it."""
        return self.height() - self.editor.maximumViewportSize().height() + text_height

    def set_title(self, title: str) -> None:
        if title == self.title.text():
            return
        self.title.setText(title)
        self.editor.setAccessibleName(title)
        self.tabs.setAccessibleName(title)

    def show_tabs(self, names: Sequence[str], signs: Sequence[str], current: int) -> None:
        # A single tab that only repeats the title is left out.
        if len(names) == 1 and tr(names[0].capitalize()) == self.title.text():
            names = []
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus if names[1:] else Qt.FocusPolicy.NoFocus)
        label_tabs(self.tabs, names, signs, current)


def label_tabs(tabs: QTabBar, names: Sequence[str], signs: Sequence[str], current: int) -> None:
    tabs.blockSignals(True)
    while tabs.count() > len(names):
        tabs.removeTab(0)
    for index, (name, part) in enumerate(zip(names, distinct_parts(names), strict=True)):
        label = no_mnemonic(part if len(part) <= 16 else f"{part[:8]}…{part[-7:]}") + signs[index]
        if index == tabs.count():
            tabs.addTab("")
        if tabs.tabText(index) != label:
            tabs.setTabText(index, label)
        tabs.setTabToolTip(index, tooltip(name))
    tabs.setCurrentIndex(current)
    tabs.blockSignals(False)
