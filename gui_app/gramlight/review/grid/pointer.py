"""The mouse over the painted rows, which have no editor to take clicks or light word links."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor

from gramlight.review.grid.current_row import CellEditor, CurrentRow
from gramlight.review.grid.painting import ShownRow
from gramlight.state.meanings import Meanings
from gramlight.ui.editors.marks import Marks, link_look
from gramlight.ui.theme import Colours
from gramlight_core.arrays import NOWHERE
from gramlight_core.scoring.source import TRANSLATION

_LEAST_DRAG = 6  # pixels


class Pointer:
    """Clicks and drags that begin on a painted row, before its editors lie over it."""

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


class PointedLinks:
    """Lights the word under the pointer, and its partner in the other language."""

    def __init__(self, meanings: Meanings) -> None:
        self._meanings = meanings
        self._pointed: tuple[int, int, int] | None = None  # segment, column and offset

    def point(self, row: ShownRow | None, point: QPoint) -> bool:
        """Says whether the rows may look different now."""
        before, self._pointed = self._pointed, None
        for (column, left, width), cell in row.cells.items() if row else ():
            if row and self._meanings.is_on and left <= point.x() < left + width:
                offset = cell.character_at(point - QPoint(left, row.box.top()))
                self._pointed = None if offset == NOWHERE else (row.segment, column, offset)
        return self._pointed != before

    def lit(self, row: ShownRow, source: int | None, colours: Colours) -> ShownRow:
        if not self._pointed or self._pointed[0] != row.segment or source is None:
            return row
        (_, column, offset), sides = self._pointed, (source, TRANSLATION)
        texts = {each.column: cell.plain for each, cell in row.cells.items()}
        if column not in sides or not texts.keys() >= set(sides):
            return row
        links = self._meanings.links(texts[source], texts[TRANSLATION])
        found = zip(sides, links.around((offset, offset + 1), column == source), strict=True)
        lit = {side: [*row.marks[side], Marks(link_look(colours), spans)] for side, spans in found}
        return row._replace(marks={**row.marks, **lit})
