"""Painting the grid: its heading, and each row with its number and its status signs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from gramlight.review.grid.cell import MARGIN, Cell
from gramlight.review.grid.rows import GridColumn
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.second_reading import Reading
from gramlight.ui.editors.marks import Marks
from gramlight.ui.theme import Colours, Theme, mixed
from gramlight.ui.wording import tr
from gramlight_core.analysis.selection import difference_text
from gramlight_core.job.aligned import is_in_doubt
from gramlight_core.job.job import COMMENT, FLAGGED, SKIPPED, Job, Status
from gramlight_core.job.versions import EARLIER, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score
from gramlight_core.qa.checks.subtitles import is_hard_to_read
from gramlight_core.scoring.source import TRANSLATION

_LOCK = ""  # drawn, as many fonts have no padlock but a coloured one


class Sign(NamedTuple):
    text: str
    colour: str
    meaning: str


def signs_of(
    job: Job, output: Output, has_findings: bool, reading: Reading | None, colours: Colours
) -> tuple[Sign, ...]:
    segment, column = output
    is_confirmed = column == job.base(segment) and job.status(segment) is Status.CONFIRMED
    is_edited = job.is_edited(output) and not is_confirmed
    is_conflict = is_in_conflict(job, segment)
    is_updated = segment in job.work[EARLIER] and not is_conflict
    is_rejected, is_skipped = job.is_rejected(segment), segment in job.work[SKIPPED]
    authors = dict.fromkeys(each.author or "?" for each in job.revisions(output))
    signs = (
        (is_confirmed, "✓", colours.good, tr("Confirmed")),
        (is_edited, "•", colours.accent, tr("Edited")),
        (is_rejected, "✕", colours.bad, tr("Rejected")),
        (
            job.is_locked(segment),
            _LOCK,
            colours.quiet,
            tr("Skipped") if is_skipped else tr("Locked"),
        ),
        (has_findings, "!", colours.bad, tr("With findings")),
        (reading is Reading.WAITING, "…", colours.quiet, tr("Waiting for the second reader")),
        (reading is Reading.UNREAD, "○", colours.warm, tr("Unread by the second reader")),
        (is_in_doubt(job, segment), "?", colours.warm, tr("Doubtfully aligned")),
        (is_conflict, "≠", colours.bad, tr("In conflict with the new version")),
        (is_updated, "Δ", colours.warm, tr("Changed in the new version")),
        (segment in job.work[FLAGGED], "⚑", colours.warm, tr("Flagged")),
        (is_hard_to_read(job, output), "»", colours.warm, tr("Too fast or too wide")),
        (segment in job.work[COMMENT], "❝", colours.accent, tr("With a comment")),
        (
            authors,
            "±",
            colours.quiet,
            tr("Changes tracked by {names}").format(names=", ".join(authors)),
        ),
        (job.context(segment).notes, "i", colours.quiet, tr("With a note in the file")),
    )
    return tuple(Sign(*sign) for holds, *sign in signs if holds)


def label_of(document: Document, place: Place, segment: int) -> str:
    """The segment's number, above the score that sorts or filters the list, or a plural form."""
    query, table = place.query, document.table
    if not query.needs_scores or query.score not in table.scales:
        plural = document.job.context(segment).plural
        return f"{segment + 1}\n{plural.form + 1}/{plural.forms}" if plural else str(segment + 1)
    if gap := difference_text(table, query, segment):
        return f"{segment + 1}\n{gap}"
    scores = table.reported(query.score, query.system, segment)
    digits = table.scale(query.score).digits
    return f"{segment + 1}\n{'…' if scores is None else format_score(scores[query.score], digits)}"


def paint_label(painter: QPainter, box: QRect, label: str, colours: Colours) -> None:
    number, _, score = label.partition("\n")
    top_right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
    painter.setPen(QColor(colours.quiet))
    painter.drawText(box, top_right, number)
    painter.setPen(QColor(colours.accent))
    painter.drawText(box.adjusted(0, painter.fontMetrics().ascent(), 0, 0), top_right, score)


def signs_width(metrics: QFontMetrics) -> int:
    return 2 * metrics.ascent() + 4


def paint_signs(painter: QPainter, box: QRect, signs: tuple[Sign, ...]) -> None:
    """Two signs to a line."""
    side, font = box.width() // 2, painter.font()
    bold = painter.font()
    bold.setBold(True)
    painter.setFont(bold)
    for place, sign in enumerate(signs):
        square = QRect(
            box.left() + side * (place % 2), box.top() + side * (place // 2), side, side + 4
        )
        painter.setPen(QColor(sign.colour))
        if sign.text == _LOCK:
            _paint_lock(painter, QRectF(square), QColor(sign.colour))
        else:
            painter.drawText(square, Qt.AlignmentFlag.AlignCenter, sign.text)
    painter.setFont(font)


def _paint_lock(painter: QPainter, box: QRectF, colour: QColor) -> None:
    unit, (x, y) = box.width() / 16, (box.center().x(), box.center().y())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 1.4 * unit))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(x - 2.7 * unit, y - 5 * unit, 5.4 * unit, 8 * unit), 3, 3)
    painter.fillRect(QRectF(x - 4.5 * unit, y - unit, 9 * unit, 6.5 * unit), colour)
    painter.restore()


class ShownRow(NamedTuple):
    segment: int
    box: QRect
    cells: Mapping[GridColumn, Cell]
    marks: Mapping[int, Sequence[Marks]]
    label: str
    signs: tuple[Sign, ...]
    is_current: bool
    is_locked: bool
    document: str
    kind: str
    title_box: QRect = QRect()  # above the first row of a document
    is_selected: bool = False

    def looks_like(self, other: "ShownRow") -> bool:
        if self._replace(marks={}) != other._replace(marks={}):
            return False
        return self.marks is other.marks or self._spans() == other._spans()

    def _spans(self) -> dict[int, list[tuple[object, bytes]]]:
        """The marks of the painted cells only, as an editor repaints its own."""
        return {
            each.column: [(m.look, m.spans.tobytes()) for m in self.marks[each.column]]
            for each in self.cells
        }


def paint_title(painter: QPainter, row: ShownRow, left: int, colours: Colours) -> None:
    painter.fillRect(row.title_box, QColor(colours.window))
    box = row.title_box.adjusted(left + MARGIN, 0, -MARGIN, 0)
    name = " ".join(row.document.split())
    name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, box.width())
    painter.setPen(QColor(colours.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)


def _paint_row(
    painter: QPainter, row: ShownRow, columns: Sequence[GridColumn], area: QRect, colours: Colours
) -> None:
    box, right = row.box, columns[-1].left + columns[-1].width
    if row.is_current or row.is_selected:
        fill = mixed(colours.paper, colours.accent, 0.2)
        painter.fillRect(box, fill if row.is_selected else mixed(colours.paper, colours.tint, 0.6))
        painter.fillRect(QRect(0, box.top(), 3, box.height()), QColor(colours.accent))
    elif row.is_locked:
        painter.fillRect(box, mixed(colours.paper, colours.window, 0.8))
    painter.fillRect(
        QRect(0, box.bottom(), box.width(), 1), mixed(colours.paper, colours.line, 0.7)
    )
    top, height = box.top() + MARGIN + 1, box.height() - MARGIN
    paint_label(painter, QRect(0, top, columns[0].left - 3, height), row.label, colours)
    signs = box.width() - signs_width(painter.fontMetrics())
    paint_label(painter, QRect(right, top, signs - right, height), row.kind, colours)
    paint_signs(painter, QRect(signs + 2, top - 1, box.width() - signs - 4, height), row.signs)
    for (column, left, width), cell in row.cells.items():
        if area.left() < left + width and left <= area.right():
            ink = colours.quiet if row.is_locked and column == TRANSLATION else colours.text
            cell.paint(painter, QPoint(left, box.top()), area, row.marks[column], ink)


class RowPictures:
    """Keeps a picture of each row in view, so that scrolling need not paint the rows again."""

    def __init__(self, viewport: QWidget) -> None:
        self._viewport = viewport
        self._kept: dict[int, tuple[ShownRow, QPixmap]] = {}

    def keep_only(self, rows: Sequence[ShownRow]) -> None:
        self._kept = {r.segment: self._kept[r.segment] for r in rows if r.segment in self._kept}

    def paint(
        self,
        painter: QPainter,
        row: ShownRow,
        columns: Sequence[GridColumn],
        area: QRect,
        colours: Colours,
    ) -> None:
        if row.is_current or row.box.height() > self._viewport.height():
            _paint_row(painter, row, columns, area, colours)
            return
        at_origin = row._replace(box=QRect(QPoint(), row.box.size()), title_box=QRect())
        ratio = self._viewport.devicePixelRatio()
        before, picture = self._kept.get(row.segment, (None, None))
        if not (
            before
            and picture
            and at_origin.looks_like(before)
            and picture.devicePixelRatio() == ratio
        ):
            picture = QPixmap(at_origin.box.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(colours.paper))
            with QPainter(picture) as inner:
                inner.setFont(painter.font())
                _paint_row(inner, at_origin, columns, at_origin.box, colours)
            self._kept[row.segment] = at_origin, picture
        painter.drawPixmap(row.box.topLeft(), picture)


class Heading(QWidget):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self.titles: dict[GridColumn, str] = {}

    def set_titles(self, titles: dict[GridColumn, str]) -> None:
        if titles != self.titles:
            self.titles = titles
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = self._theme.colours, self.fontMetrics()
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(colours.line))
            painter.setPen(QColor(colours.quiet))
            for (_, left, width), title in self.titles.items():
                box = QRect(left + MARGIN, 0, width - 2 * MARGIN, self.height())
                text = metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
