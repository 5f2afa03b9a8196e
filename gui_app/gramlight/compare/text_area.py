"""The source above the two editors, all sized so that a paragraph fits without scrolling."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from gramlight.compare.pane import LINE_GAP, TEXT_SCALES, Pane
from gramlight.process.pause import Pause
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.widgets import STRETCH, FoldButton, column, row, scaled
from gramlight.ui.wording import tr

_TYPING_PAUSE_MS = 500
_LINES_BESIDE_LONG_TEXTS = 3  # of the source, where the editors have to scroll anyway
_WRAPPING_WASTE = 1.16  # lines are not full, and words are spaced out
_TOO_LONG_TO_MEASURE = 8_000  # characters
_MORE_THAN_ANY_SCREEN = 100_000  # pixels


class SourceStrip(QWidget):
    """The source text, beside a title that folds it away when clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.editor = MarkedEditor(line_gap=0)
        self.editor.setObjectName("sourceEditor")
        self.editor.setProperty("role", "strip")
        self.editor.setAccessibleName(tr("Source"))
        self.editor.setReadOnly(True)
        self.editor.setFont(scaled(self.font(), 1.05))
        self.editor.document().setDocumentMargin(2)
        self.editor.setMinimumHeight(self.editor.fontMetrics().lineSpacing())
        self.unfolded = FoldButton(tr("Source"), role="heading", arrow_scale=0.6)
        self.unfolded.setToolTip(tr("Fold or unfold the source"))
        self.unfolded.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(
            row(column(self.unfolded, STRETCH), (self.editor, 1_000), STRETCH, spacing=0)
        )
        self.unfolded.toggled.connect(self.editor.setVisible)
        self.unfolded.setChecked(True)

    def allow_editing(self, allowed: bool) -> None:
        self.editor.setReadOnly(not allowed)
        self.editor.setPlaceholderText(tr("Type what the model is to translate") if allowed else "")
        self.editor.setProperty("role", "field" if allowed else "strip")
        self.editor.style().polish(self.editor)


class TextArea(QSplitter):
    fitted = Signal()

    def __init__(self, source: SourceStrip, panes: Sequence[Pane]) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._source, self._panes = source, panes
        self.dragged_height = 0  # the most that the source takes; 0 until the user sets it
        self.needed_height = 0  # at which no text has to scroll
        self.room_for_letters: Callable[[], int] = self.height  # the height that they are to fit
        self._sides = QSplitter(childrenCollapsible=False)
        self._sides.setObjectName("editorSplitter")
        for pane in panes:
            self._sides.addWidget(pane)
        self.addWidget(source)
        self.addWidget(self._sides)
        self.setHandleWidth(5)
        self.setStretchFactor(1, 1)
        # While the user types, the fit waits for a pause and never enlarges the letters.
        self._pause = Pause(self, lambda: self._fit(after_typing=True), _TYPING_PAUSE_MS)
        self._soon = Pause(self, self._fit)
        for editor in (source.editor, *(pane.editor for pane in panes)):
            editor.edited.connect(lambda _: self._pause.start())
            editor.replaced_whole.connect(self.fit_soon)
            editor.zoomed.connect(self._soon.start)
        source.unfolded.toggled.connect(lambda _: self._soon.start())
        self.splitterMoved.connect(self._remember_drag)

    @property
    def is_being_typed_in(self) -> bool:
        return self._pause.isActive()

    def reset_layout(self) -> None:
        self._sides.setSizes([10_000, 10_000])
        self._source.unfolded.setChecked(True)
        self.dragged_height = 0
        self._soon.start()

    def fit_soon(self) -> None:
        """Fits after the strips around the editors are laid out, and before the next paint."""
        self._pause.stop()
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._soon.start()

    def _fit(self, after_typing: bool = False) -> None:
        if not self.isVisible():
            return
        panes = [pane for pane in self._panes if not pane.isHidden()]
        source = 0 if self._source.isHidden() else self._source_height() + self.handleWidth()
        self._scale_letters(panes, self.room_for_letters() - source, may_grow=not after_typing)
        editors = max(map(_whole_height, panes))
        if not self._source.isHidden():
            self._place_source(editors)
        # With a line to spare, typing goes on for a while before the text has to scroll.
        needed = source + editors + panes[0].editor.fontMetrics().lineSpacing() + LINE_GAP
        self.needed_height = max(needed, self.needed_height) if after_typing else needed
        self.fitted.emit()

    def _source_height(self) -> int:
        """That of the whole source, or as much of it as the user has left."""
        source, title = self._source, self._source.unfolded.sizeHint().height()
        if not source.unfolded.isChecked():
            return title
        whole = max(math.ceil(source.editor.document().size().height()), title)
        return min(self.dragged_height or whole, whole)

    def _scale_letters(self, panes: Sequence[Pane], room: int, may_grow: bool) -> None:
        """Takes the largest at which the texts fit the room, or else the smallest."""
        scales = [each for each in TEXT_SCALES if may_grow or each <= panes[0].scale]
        fitting = (s for s in scales if all(self._height_at(pane, s) <= room for pane in panes))
        scale = next(fitting, TEXT_SCALES[-1])
        for pane in self._panes:
            pane.set_scale(scale)

    def _place_source(self, editors_height: int) -> None:
        """The source gives way to the editors, by whole lines."""
        source, total, height = self._source, sum(self.sizes()), self._source_height()
        spare = total - editors_height
        if source.unfolded.isChecked() and not self.dragged_height and height > spare:
            line, title = source.editor.fontMetrics().lineSpacing(), source.unfolded.height()
            lines = (spare - 4) // line if spare >= title else _LINES_BESIDE_LONG_TEXTS
            height = min(height, max(lines * line + 4, title))
        self.setSizes([height, total - height])

    def _height_at(self, pane: Pane, scale: float) -> float:
        """An estimate that ignores the user's zoom, as fitting would otherwise undo the zoom."""
        if len(pane.editor.text) > _TOO_LONG_TO_MEASURE:
            return math.inf
        metrics, margins = QFontMetricsF(self.font()), 2 * pane.editor.document().documentMargin()
        width = max(pane.editor.maximumViewportSize().width() - margins, 1)
        lines = sum(
            math.ceil(metrics.horizontalAdvance(each) * scale * _WRAPPING_WASTE / width) or 1
            for each in pane.editor.text.split("\n")
        )
        return pane.height_for(lines * (metrics.lineSpacing() * scale + LINE_GAP + 1) + margins)

    def _remember_drag(self) -> None:
        if self._source.unfolded.isChecked():
            self.dragged_height = self.sizes()[0]
        self._soon.start()


def _whole_height(pane: Pane) -> int:
    if len(pane.editor.text) > _TOO_LONG_TO_MEASURE:
        return _MORE_THAN_ANY_SCREEN
    return math.ceil(pane.height_for(pane.editor.document().size().height()))
