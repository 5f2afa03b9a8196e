"""Clicks and drags that begin on a painted row, before its editors lie over it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor

from gramlight.review.grid.current_row import CurrentRow
from gramlight.review.grid.editor import CellEditor
from gramlight.review.grid.painting import ShownRow

_LEAST_DRAG = 6  # pixels


class Pointer:
    def __init__(self, row: CurrentRow) -> None:
        self._row = row
        self._editor: CellEditor | None = None
        self._start = QPoint()

    def press(self, row: ShownRow, point: QPoint) -> None:
        """Finds the offset in the painted cell, whose struck-out words the editor does not show."""
        self._editor, self._start = None, point
        self._row.translation.setFocus(Qt.FocusReason.MouseFocusReason)
        for (column, left, width), cell in row.cells.items():
            if left <= point.x() < left + width and (editor := self._row.editors().get(column)):
                offset = cell.offset_at(point - QPoint(left, row.box.top()))
                editor.select_span(offset, offset)
                self._editor, editor.missed_first_click = editor, True

    def drag(self, point: QPoint) -> None:
        if (editor := self._editor) and (point - self._start).manhattanLength() >= _LEAST_DRAG:
            cursor, there = editor.textCursor(), editor.cursorForPosition(point - editor.pos())
            cursor.setPosition(there.position(), QTextCursor.MoveMode.KeepAnchor)
            editor.setTextCursor(cursor)
            editor.setFocus(Qt.FocusReason.MouseFocusReason)
