"""The scrolling widget that puts the rows, their editors and the heading together."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from gramlight.checks.live import LiveChecks
from gramlight.process.pause import Pause
from gramlight.review.grid.current_row import CellEditor, CurrentRow
from gramlight.review.grid.evidence import RowEvidence
from gramlight.review.grid.kinds import kinds_width
from gramlight.review.grid.painting import Heading, RowPictures, ShownRow, paint_title, signs_width
from gramlight.review.grid.pointer import PointedLinks, Pointer
from gramlight.review.grid.row_cache import RowCache
from gramlight.review.grid.rows import Rows, grid_columns, headings
from gramlight.review.grid.scrolling import STEPS, RowScroll
from gramlight.segments.selecting import SelectionClicks, SelectionKeys, select_by_click
from gramlight.state.place import View
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tooltip, tr
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.job.job import (
    CLEANING,
    COMMENT,
    CONFIRMED,
    EDIT,
    FLAGGED,
    PICK,
    REJECTED,
    SKIPPED,
    UNLOCKED,
)
from gramlight_core.qa.settings import CHECK_SETTINGS, DISMISSED
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import SCHEME

_TEXT_SCALE = 1.15
_OUT_OF_SIGHT = -10_000_000  # the editors' y while the current row is scrolled away
_IDLE_MS = 35
_AFFECTS_ALL_ROWS = Topic.JOB, Topic.VIEW, Topic.COLUMNS, Topic.SETTINGS, Topic.QUERY, CLEANING
_SHOWN_WORK = (
    *(EDIT, PICK, CONFIRMED, FLAGGED, COMMENT, UNLOCKED, REJECTED, SKIPPED),
    *(RATINGS, SCHEME, CHECK_SETTINGS, DISMISSED),
)


class SegmentGrid(QAbstractScrollArea):
    def __init__(self, state: SharedState, checks: LiveChecks, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("segmentGrid")
        self.setAccessibleName(tr("Segments"))
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        document, place, evidence = state.document, state.place, RowEvidence(state, checks)
        self._document, self._place, self._filter = document, place, state.segment_filter
        self.evidence, self._theme, self._selection = evidence, theme, state.selection
        self._rows, self._scroll = Rows(document, place, evidence), RowScroll(self._height_of)
        self.current = CurrentRow(document, place, self._rows, self.viewport())
        self._cache = RowCache(document, place, self._rows, self.current)
        self._pictures = RowPictures(self.viewport())
        self._ahead: list[int] = []
        self._idle = Pause(self, self._read_ahead)
        self.heading = Heading(theme, self)
        self.shown: list[ShownRow] = []
        self._listed, self._current_row = self._filter.with_current()
        self._pointer, self._links = Pointer(self.current), PointedLinks(state.meanings)
        self.viewport().setMouseTracking(True)
        self._is_laying_out = self._keeps_scroll_position = False
        self._dragged_to: int | None = None  # a segment, while a drag selects rows and not text
        self.setViewportMargins(0, self.fontMetrics().height() + 6, 0, 0)
        self.setFocusProxy(editor := self.current.translation)
        for each in (self.current.source, editor):
            each.setFont(scaled(self.font(), _TEXT_SCALE))
            each.left_by_line.connect(partial(self._step, each))
            each.left_by_page.connect(self._turn_page)
            each.cursorPositionChanged.connect(partial(self._follow_cursor, each))
            SelectionClicks(each.viewport(), self._selection, self._current_if_selecting)
            SelectionKeys(each, self._selection, partial(_is_at_edge, each))
        self._rows.restyle(editor.font(), theme.colours)
        editor.zoomed.connect(self._restyle)
        editor.composed.connect(self.lay_out)
        theme.changed.connect(self._restyle)
        evidence.changed.connect(self._show_evidence)
        self._filter.changed.connect(self._start_over)
        self._selection.changed.connect(self.lay_out)
        state.corpus_scorer.progressed.connect(self._show_new_scores)
        self.verticalScrollBar().setSingleStep(STEPS // 2)
        self.verticalScrollBar().actionTriggered.connect(self._take_bar_action)
        state.updates.watch(self._follow, *_AFFECTS_ALL_ROWS, Topic.POSITION, *_SHOWN_WORK)

    def scroll_by(self, pixels: int) -> None:
        self._scroll.offset += pixels
        self._links.point(None, QPoint())
        self._lay_out_and_ask()

    def _show_new_scores(self) -> None:
        if self._place.query.needs_scores:
            self._cache.forget()
            self.lay_out()

    def lay_out(self) -> None:
        """Repaints only the rows that look different now."""
        if not self._is_in_use or self._is_laying_out:
            return
        self._is_laying_out = True
        self._measure()
        placed, before = self._scroll.placed(), self.shown
        self.shown = [self._shown_row(*each) for each in placed]
        self._pictures.keep_only(self.shown)
        box = next((each.box for each in self.shown if each.is_current), None)
        self.current.move_to(*(box.top(), box.height() - 1) if box else (_OUT_OF_SIGHT, 1))
        if len(before) != len(self.shown) or len(self.shown) == 1:
            self.viewport().update()
        for old, new in zip(before, self.shown, strict=False):
            if not new.looks_like(old):
                self.viewport().update(new.box | old.box | new.title_box | old.title_box)
        bar, (value, page) = self.verticalScrollBar(), self._scroll.bar_range(placed)
        if not bar.isSliderDown():
            bar.setRange(0, max(self._scroll.count * STEPS - page, 0))
            bar.setPageStep(page)
            bar.setValue(value)
        self._is_laying_out = False

    @property
    def _is_in_use(self) -> bool:
        return self._place.view is View.REVIEW and self.isVisible()

    def _lay_out_and_ask(self) -> None:
        self.lay_out()
        if not self._is_in_use:
            return
        self.evidence.ask([self._rows.output(each.segment) for each in self.shown])
        top, count = self._scroll.top, len(self.shown)
        self._ahead = [*range(max(top - count, 0), top), *reversed(range(top, top + 2 * count + 2))]
        self._idle.start(_IDLE_MS)

    def _reveal_current_row(self) -> None:
        if self._is_in_use:
            self._reveal(None)

    def _follow(self) -> None:
        update = self._document.updates.current
        self._cache.follow(update.changes)
        if update.concerns(Topic.JOB):
            self.shown = []
            self.evidence.forget()
        if update.concerns(*_AFFECTS_ALL_ROWS):
            self._start_over()
        elif update.concerns(Topic.POSITION):
            self._reveal_current_row()
        elif self._is_in_use:
            self._reveal(self.current.translation)

    def _follow_cursor(self, editor: CellEditor) -> None:
        cursor = editor.cursorRect().translated(editor.pos())
        if self._is_in_use and not self.viewport().rect().contains(cursor.center()):
            self._reveal(editor)

    def _reveal(self, editor: CellEditor | None) -> None:
        """Scrolls to the editor's cursor or, without an editor, to the whole current row."""
        if self._is_laying_out:
            return
        self._is_laying_out = True
        self._measure()
        if not self._keeps_scroll_position:
            row, line = self._current_row, self.fontMetrics().height()
            if editor:
                cursor = editor.cursorRect().translated(0, self._title_height(row))
                self._scroll.reveal(row, cursor.top(), cursor.bottom(), line)
            else:
                self._scroll.reveal(row, 0, self._height_of(row), 5 * line)
        self._is_laying_out = False
        self._lay_out_and_ask()

    def _measure(self) -> None:
        self._listed, self._current_row = self._filter.with_current()
        job, metrics, area = self._document.job, self.fontMetrics(), self.viewport().rect()
        widest = str(max(len(job), 1_000)), "" if self._place.query.against is None else "−100.0"
        left = max(map(metrics.horizontalAdvance, widest)) + 8
        right = area.width() - signs_width(metrics) - kinds_width(job, metrics)
        columns = grid_columns(job, self._place, left, right)
        self.current.follow()
        if columns != self._rows.columns:
            self._cache.forget()
            self.viewport().update()
        self._rows.columns = columns
        self.heading.set_titles(
            dict(zip(columns, headings(job, self._place, columns), strict=True))
        )
        self._scroll.count, self._scroll.room = len(self._listed), area.height()

    def _height_of(self, row: int) -> int:
        segment = int(self._listed[row])
        heights = [cell.height for cell in self._cache.cells(segment)]
        editors = self.current.height() if segment == self._place.segment else 0
        return (
            max(editors, 2 * self.fontMetrics().height() + 4, *heights)
            + 1
            + self._title_height(row)
        )

    def _starts_document(self, row: int) -> bool:
        """The first row does if the last one is of another."""
        name = self._document.job.document_name
        return name(int(self._listed[row])) != name(int(self._listed[row - 1]))

    def _title_height(self, row: int) -> int:
        """Room for the document's name. In any other order, nearly every row would have one."""
        is_named = self._place.query.order == SortOrder.FILE and self._starts_document(row)
        return self.fontMetrics().height() + 6 if is_named else 0

    def _shown_row(self, row: int, y: int, height: int) -> ShownRow:
        shown = self._cache.row(int(self._listed[row]))
        width, title = self.viewport().width(), self._title_height(row)
        shown = self._links.lit(shown, self._document.job.source, self._theme.colours)
        return shown._replace(
            box=QRect(0, y + title, width, height - title),
            title_box=QRect(0, y, width, title) if title else QRect(),
            is_selected=shown.segment in self._selection.segments,
        )

    def _read_ahead(self) -> None:
        """Lays out the next and the previous page while the window is idle, a row at a time."""
        if self._is_in_use and self._ahead and (row := self._ahead.pop()) < len(self._listed):
            self._cache.row(int(self._listed[row]))
        if self._ahead and self._is_in_use:
            self._idle.start(0)

    def _start_over(self) -> None:
        self._cache.forget()
        self._pictures.keep_only([])
        self._reveal_current_row()

    def _show_evidence(self, segments: list[int]) -> None:
        self._cache.forget(segments)
        self.lay_out()

    def _restyle(self) -> None:
        self._rows.restyle(self.current.translation.font(), self._theme.colours)
        self.current.source.follow_zoom()
        self._start_over()

    def _step(self, editor: CellEditor, distance: int) -> None:
        x, before = editor.cursorRect().x(), self._place.segment
        self._filter.step(distance)
        if self._place.segment != before:
            editor.enter_at(x, from_above=distance > 0)

    def _turn_page(self, direction: int) -> None:
        wanted = self._current_row + direction * max(len(self.shown) - 2, 1)
        self._place.go_to(int(self._listed[min(max(wanted, 0), len(self._listed) - 1)]))

    def _take_bar_action(self, action: int) -> None:
        """Pages by pixels and not by the bar's steps, since rows differ in height."""
        bar, page = self.verticalScrollBar(), self._scroll.room * 9 // 10
        known = bar.SliderAction
        pages = {known.SliderPageStepAdd.value: page, known.SliderPageStepSub.value: -page}
        if action in pages:
            self.scroll_by(pages[action])
        else:
            self._scroll.jump(bar.sliderPosition())
            at_end = bar.sliderPosition() == bar.maximum()
            self.scroll_by(self._scroll.room if at_end and bar.maximum() else 0)

    def _current_if_selecting(self, _y: int) -> int | None:
        """Otherwise a click with Shift in an editor selects text."""
        return self._place.segment if self._selection.segments else None

    def _row_at(self, point: QPoint) -> ShownRow | None:
        return next((each for each in self.shown if each.box.contains(point)), None)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._is_laying_out and not self.verticalScrollBar().isSliderDown():
            self._scroll.jump(self.verticalScrollBar().value())
            self._lay_out_and_ask()

    def showEvent(self, event: QShowEvent) -> None:
        self._reveal_current_row()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.heading.setGeometry(0, 0, self.width(), self.viewportMargins().top())
        # A panel that opens below must not push the current row out of view.
        box = next((each.box for each in self.shown if each.is_current), None)
        if box and self.viewport().height() <= box.bottom() and box.top() < self._scroll.room:
            self._reveal(self.current.translation if box.height() > event.size().height() else None)
        self._lay_out_and_ask()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            by_notch = event.angleDelta().y() * self.fontMetrics().height() // 30
            self.scroll_by(-(event.pixelDelta().y() or by_notch))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._theme.colours
        with QPainter(self.viewport()) as painter:
            for row in self.shown:
                if row.title_box.intersects(event.rect()):
                    paint_title(painter, row, self._rows.columns[0].left, colours)
                if row.box.intersects(event.rect()):
                    self._pictures.paint(painter, row, self._rows.columns, event.rect(), colours)
            if not len(self._filter.segments):
                painter.setPen(QColor(colours.quiet))
                message = tr("No segment passes the filter.")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if row := self._row_at(point := event.position().toPoint()):
            # The text must not scroll away from under the pointer.
            self._keeps_scroll_position = True
            selects = select_by_click(self._selection, row.segment, event)
            is_on_number = point.x() < self._rows.columns[0].left
            self._dragged_to = row.segment if selects or is_on_number else None
            if selects:
                self.setFocus()
            else:
                self._place.go_to(row.segment, self._rows.output(row.segment).column)
                self._pointer.press(row, point)
            self._keeps_scroll_position = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            if self._links.point(self._row_at(point), point):
                self.lay_out()
        elif self._dragged_to is not None:
            self._drag_over_rows(point.y())
        else:
            self._pointer.drag(point)

    def _drag_over_rows(self, y: int) -> None:
        """Beyond the top or the bottom, it scrolls on a row at a time."""
        if not 0 <= y < self.viewport().height():
            self._selection.extend_by(1 if y > 0 else -1)
        elif (row := self._row_at(QPoint(0, y))) and row.segment != self._dragged_to:
            self._dragged_to, self._keeps_scroll_position = row.segment, True
            self._selection.extend_to(row.segment)
            self._keeps_scroll_position = False

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            row, columns = self._row_at(event.pos()), self._rows.columns
            on_signs = row and event.pos().x() > columns[-1].left + columns[-1].width
            words = "\n".join(sign.meaning for sign in row.signs) if row and on_signs else ""
            QToolTip.showText(event.globalPos(), tooltip(words), self)
            return True
        if event.type() == QEvent.Type.Leave and self._links.point(None, QPoint()):
            self.lay_out()
        return super().viewportEvent(event)


def _is_at_edge(editor: CellEditor, direction: int) -> bool:
    """Shift with an arrow selects the text to its end first, and rows after that."""
    cursor = editor.textCursor()
    return cursor.atEnd() if direction > 0 else cursor.atStart()
