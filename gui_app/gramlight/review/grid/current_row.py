"""The editors of the current row, kept up with the job."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gramlight.review.grid.editor import CellEditor
from gramlight.review.grid.rows import RowMarks, Rows
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.editors.marks import Marks, deleted_look
from gramlight.ui.wording import tr
from gramlight_core.job.work import Output
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.changes import Replacement, replacements


class CurrentRow(QObject):
    def __init__(self, document: Document, place: Place, rows: Rows, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._place, self._rows = document, place, rows
        self.source = CellEditor("gridSource", tr("Source"), parent)
        self.translation = CellEditor("gridEditor", tr("Translation"), parent)
        self.translation.setProperty("role", "edited cell")
        self.translation.edited.connect(self._type)
        self._changes: tuple[tuple[str, str], list[Replacement]] = ("", ""), []
        for editor in (self.source, self.translation):
            editor.undo_requested.connect(document.undo)
            editor.redo_requested.connect(document.redo)
        document.updates.leaving.connect(self.translation.commit_composition)

    def editors(self) -> dict[int, CellEditor]:
        """The editors in use, by their column."""
        source = self._document.job.source
        return {TRANSLATION: self.translation} | ({} if source is None else {source: self.source})

    def follow(self) -> None:
        job, segment = self._document.job, self._place.segment
        self.translation.show_text(job, self._place.output, job.is_locked(segment))
        self.source.setVisible(job.source is not None)
        if job.source is not None:
            self.source.show_text(job, Output(segment, job.source), is_read_only=True)

    def height(self) -> int:
        width = self._rows.columns[0].width
        return max(editor.height_for(width) for editor in self.editors().values())

    def move_to(self, y: int, height: int) -> None:
        for each in self._rows.columns:
            if editor := self.editors().get(each.column):
                editor.setGeometry(each.left, y, each.width, height)

    def mark(self) -> RowMarks:
        """Marks the editors. They keep their old marks until the worker's findings are there."""
        (segment, column), text = self._place.output, self.translation.text
        texts = self._document.job.unedited_text(self._place.output) or text, text
        if texts != self._changes[0]:
            self._changes = texts, replacements(*texts)
        marks = self._rows.marks(segment, self._changes[1])
        gaps = (min(new[0], len(text) - 1) for _, new in self._changes[1] if new[0] == new[1])
        if notches := [(at, at + 1) for at in gaps if at >= 0]:
            marks.by_column[TRANSLATION].append(Marks.of(deleted_look(self._rows.colours), notches))
        for column, editor in self.editors().items():
            if marks.is_complete or not editor.marks:
                editor.show_marks(marks.by_column[column])
        return marks

    def _type(self) -> None:
        self._document.type(
            Output(self._place.segment, self._place.system), self.translation.tagged
        )
