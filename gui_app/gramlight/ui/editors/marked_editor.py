"""An editor with marks painted under its text.

The document is never touched, so marks cannot disturb undo, input methods or the shaping of
Arabic and Indic letters.
"""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTextCursor

from gramlight.process.pause import Pause
from gramlight.ui.editors.lines import OVERHANG, VisibleLines, merged
from gramlight.ui.editors.marks import Marks, differing
from gramlight.ui.editors.text_editor import TextEditor
from gramlight_core.arrays import NOWHERE, Spans
from gramlight_core.text.changes import Splice, splice_between
from gramlight_core.text.tags.tagged import TaggedText

_OUTDATED_OPACITY = 0.45
_FADE_AFTER_MS = 300
_MOST_SPANS_LOCATED = 24


class MarkedEditor(TextEditor):
    hovered = Signal(int)  # the character under the pointer, or NOWHERE
    pressed = Signal()

    def __init__(self, line_gap: float = 6) -> None:
        self.marks: Sequence[Marks] = ()
        self.findings: Sequence[Marks] = ()
        self.links: Sequence[Marks] = ()
        self.hover: Marks | None = None
        self.marks_are_current = True
        self._opacity = 1.0
        super().__init__(line_gap)
        self._fading = Pause(self, self._fade, _FADE_AFTER_MS)
        self.viewport().setMouseTracking(True)

    def load(self, text: str | TaggedText, is_right_to_left: bool | None = None) -> None:
        self.marks = self.findings = self.links = ()
        super().load(text, is_right_to_left)

    def show_marks(self, marks: Sequence[Marks]) -> None:
        self._fading.stop()
        self._repaint(None if self._opacity < 1 else differing(self.marks, marks))
        self.marks, self.marks_are_current, self._opacity = marks, True, 1.0

    def show_findings(self, findings: Sequence[Marks]) -> None:
        self._repaint(differing(self.findings, findings))
        self.findings = findings

    def show_links(self, links: Sequence[Marks]) -> None:
        if links or self.links:
            self._repaint(differing(self.links, links))
            self.links = links

    def fade_marks(self) -> None:
        """Dims outdated marks, but only if new ones are late, or each key would flicker."""
        if self.marks_are_current:
            self._fading.start()
        self.marks_are_current = False
        self.show_hover(None)

    def _fade(self) -> None:
        self._opacity = _OUTDATED_OPACITY
        self.viewport().update()

    def _repaint(self, spans: Spans | None) -> None:
        """Repaints only the lines with these spans, as a key seldom changes more than a few."""
        if spans is not None and not len(spans):
            return
        if spans is None or len(spans := merged(spans)) > _MOST_SPANS_LOCATED:
            self.viewport().update()
            return
        cursor = QTextCursor(self.document())
        for ends in self.positions.to_qt(spans.clip(0, len(self.text))).tolist():
            area = QRect()
            for position in ends:
                cursor.setPosition(position)
                area |= self.cursorRect(cursor)
            self.viewport().update(
                0, area.top() - OVERHANG, self.width(), area.height() + 3 * OVERHANG
            )

    def show_hover(self, marks: Marks | None) -> None:
        if marks or self.hover:
            self.hover = marks
            self.viewport().update()

    def _remember(self, tagged: TaggedText) -> None:
        self.show_links(())
        # Zooming loads the same text again.
        moves_marks = (self.marks or self.findings) and tagged != self.tagged
        splice = splice_between(self.text, tagged.plain) if moves_marks else None
        super()._remember(tagged)
        self.show_hover(None)
        if splice:
            self.marks = self._moved(self.marks, splice)
            self.findings = self._moved(self.findings, splice)

    def _moved(self, marks: Sequence[Marks], splice: Splice) -> Sequence[Marks]:
        if not marks:
            return marks
        moved, dropped = zip(*(each.after_edit(*splice) for each in marks), strict=True)
        # Qt repaints the edited line, but a mark that is dropped may reach beyond it.
        touched = np.concatenate([[(splice.start, splice.old_end)], *dropped])
        self._repaint(np.array([[touched.min(), touched.max() + splice.new_end - splice.old_end]]))
        return moved

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.marks or self.findings or self.links or self.hover:
            with QPainter(self.viewport()) as painter:
                painter.setOpacity(self._opacity)
                marks = (*self.marks, *self.links, *self.findings, *filter(None, [self.hover]))
                VisibleLines.of(self, event.rect()).paint(painter, marks, self.positions)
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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.hovered.emit(NOWHERE)
