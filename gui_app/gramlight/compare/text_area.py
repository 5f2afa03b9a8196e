"""The source above the two editors, all sized so that a paragraph fits without scrolling."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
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
_TOO_LONG_TO_MEASURE = 3_000  # characters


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
    def __init__(self, source: SourceStrip, panes: Sequence[Pane]) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._source, self._panes = source, panes
        self.dragged_height = 0  # the most that the source takes; 0 until the user sets it
        self._sides = QSplitter(childrenCollapsible=False)
        self._sides.setObjectName("editorSplitter")
        for pane in panes:
            self._sides.addWidget(pane)
        self.addWidget(source)
        self.addWidget(self._sides)
        self.setHandleWidth(5)
        self.setStretchFactor(1, 1)
        # While the user types, the fit waits for a pause and never enlarges the letters.
        self._pause = Pause(self, lambda: self.fit(may_grow=False), _TYPING_PAUSE_MS)
        self._soon = Pause(self, self.fit)
        for editor in (source.editor, *(pane.editor for pane in panes)):
            editor.edited.connect(lambda _: self._pause.start())
            editor.replaced_whole.connect(self._soon.start)
            editor.zoomed.connect(self._soon.start)
        source.unfolded.toggled.connect(lambda _: self._soon.start())
        self.splitterMoved.connect(self._remember_drag)

    def reset_layout(self) -> None:
        self._sides.setSizes([10_000, 10_000])
        self._source.unfolded.setChecked(True)
        self.dragged_height = 0
        self._soon.start()

    def fit_soon(self) -> None:
        """Fits after the strips around the editors are laid out, and before the next paint."""
        self._soon.start()

    def fit(self, may_grow: bool = True) -> None:
        """Takes the largest letters at which the texts fit. If none do, the source shrinks."""
        if not self.isVisible():
            return
        panes = [pane for pane in self._panes if not pane.isHidden()]
        source, total = self._source, sum(self.sizes())
        line, least = source.editor.fontMetrics().lineSpacing(), source.unfolded.sizeHint().height()
        wanted = max(math.ceil(source.editor.document().size().height()), least)
        wanted = (
            min(self.dragged_height or wanted, wanted) if source.unfolded.isChecked() else least
        )
        room = total - (0 if source.isHidden() else wanted)
        scales = [each for each in TEXT_SCALES if may_grow or each <= panes[0].scale]
        fitting = (s for s in scales if all(self._height_at(pane, s) <= room for pane in panes))
        scale = next(fitting, TEXT_SCALES[-1])
        for pane in self._panes:
            pane.set_scale(scale)
        if source.isHidden():
            return
        if source.unfolded.isChecked() and not self.dragged_height:
            spare = total - max(
                pane.height_for(pane.editor.document().size().height()) for pane in panes
            )
            lines = (spare - 4) // line if spare >= least else _LINES_BESIDE_LONG_TEXTS
            wanted = min(wanted, max(int(lines) * line + 4, least))
        self.setSizes([wanted, total - wanted])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._soon.start()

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
