"""An editor with marks painted under its text.

The document is never touched, so marks cannot disturb undo, input methods or the shaping of
Arabic and Indic letters.
"""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from gramlight.editors.lines import VisibleLines
from gramlight.editors.marks import Marks, uncovered
from gramlight.editors.text_editor import TextEditor
from gramlight_core.arrays import NOWHERE
from gramlight_core.text.difference import splice_between

_OUTDATED_OPACITY = 0.45


class MarkedEditor(TextEditor):
    hovered = Signal(int)  # the character under the pointer, or NOWHERE

    def __init__(self, line_gap: float = 6) -> None:
        self.marks: Sequence[Marks] = ()
        self.findings: Sequence[Marks] = ()
        self.hover: Marks | None = None
        self.marks_are_current = True
        super().__init__(line_gap)
        self.viewport().setMouseTracking(True)

    def load(self, text: str) -> None:
        self.marks = self.findings = ()
        super().load(text)

    def show_marks(self, marks: Sequence[Marks]) -> None:
        self.marks, self.marks_are_current = marks, True
        self.viewport().update()

    def show_findings(self, findings: Sequence[Marks]) -> None:
        if findings or self.findings:
            self.findings = findings
            self.viewport().update()

    def fade_marks(self) -> None:
        self.marks_are_current, self.hover = False, None
        self.viewport().update()

    def show_hover(self, marks: Marks | None) -> None:
        if marks or self.hover:
            self.hover = marks
            self.viewport().update()

    def _remember(self, text: str) -> None:
        if self.marks or self.findings:
            splice = splice_between(self.text, text)
            self.marks = [each.after_edit(*splice) for each in self.marks]
            self.findings = [each.after_edit(*splice) for each in self.findings]
        self.hover = None
        super()._remember(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.marks or self.findings:
            lines = VisibleLines(self)
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setOpacity(1 if self.marks_are_current else _OUTDATED_OPACITY)
                marks = (*self.marks, *self.findings, *filter(None, [self.hover]))
                for each in uncovered(marks, *map(self.positions.from_qt, lines.extent)):
                    each.look.paint(painter, [*lines.boxes(self.positions.to_qt(each.spans))])
        super().paintEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        scrolled = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        layout = self.document().documentLayout()
        position = layout.hitTest(event.position() + scrolled, Qt.HitTestAccuracy.ExactHit)
        selecting = event.buttons() != Qt.MouseButton.NoButton
        self.hovered.emit(
            NOWHERE if selecting or position < 0 else self.positions.from_qt(position)
        )

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.hovered.emit(NOWHERE)
