"""Beside a row's texts: its number on the left, and its status on the right."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.theme import Colours
from gramlight.ui.wording import tr
from gramlight_core.analysis.selection import difference_text
from gramlight_core.job.aligned import is_in_doubt
from gramlight_core.job.cues import cues_of
from gramlight_core.job.job import COMMENT, FLAGGED, Job, Status
from gramlight_core.job.versions import EARLIER, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score

_LOCK = ""  # drawn, as many fonts have no padlock but a coloured one


class Sign(NamedTuple):
    text: str
    colour: str
    meaning: str


def signs_of(job: Job, output: Output, has_findings: bool, colours: Colours) -> tuple[Sign, ...]:
    segment, column = output
    is_confirmed = column == job.base(segment) and job.status(segment) is Status.CONFIRMED
    is_edited = job.is_edited(output) and not is_confirmed
    cues = cues_of(job, output, job.text(output))
    is_conflict = is_in_conflict(job, segment)
    is_updated = segment in job.work[EARLIER] and not is_conflict
    signs = (
        (is_confirmed, "✓", colours.good, tr("Confirmed")),
        (is_edited, "•", colours.accent, tr("Edited")),
        (job.is_locked(segment), _LOCK, colours.quiet, tr("Locked")),
        (has_findings, "!", colours.bad, tr("With findings")),
        (is_in_doubt(job, segment), "?", colours.warm, tr("Doubtfully aligned")),
        (is_conflict, "≠", colours.bad, tr("In conflict with the new version")),
        (is_updated, "Δ", colours.warm, tr("Changed in the new version")),
        (segment in job.work[FLAGGED], "⚑", colours.warm, tr("Flagged")),
        (any(cue.is_hard_to_read for cue in cues), "»", colours.warm, tr("Too fast or too wide")),
        (segment in job.work[COMMENT], "❝", colours.accent, tr("With a comment")),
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
