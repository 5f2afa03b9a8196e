"""What the plots share: their look, and saving one as a PNG or SVG file."""

import re
from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPaintDevice, QPainter, QPen
from PySide6.QtWidgets import QFileDialog, QGraphicsView

from gramlight.ui.dialogs import path_to_save
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Colours
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tr
from gramlight_core.atomic_write import replacing

_PNG_SCALE = 3
_MARGIN = 8
_TITLE_FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def quiet_plot(plot: Any, name: str, font: QFont) -> None:
    plot.setAccessibleName(name)
    plot.setAntialiasing(True)
    plot.hideButtons()
    offer_saving(plot)
    plot.setMouseEnabled(x=False, y=False)
    for side in ("left", "bottom"):
        plot.getAxis(side).setStyle(tickFont=font, tickLength=3, maxTickLevel=0)
        plot.getAxis(side).enableAutoSIPrefix(False)


def colour_plot(plot: Any, colours: Colours, left: str, bottom: str) -> None:
    plot.setBackground(colours.paper)
    for side, title in (("left", left), ("bottom", bottom)):
        axis = plot.getAxis(side)
        # Not cosmetic, so that it grows with a saved picture.
        axis.setPen(pg.mkPen(colours.line, cosmetic=False))
        axis.setTextPen(pg.mkPen(colours.quiet))
        if title:
            axis.setLabel(title, color=colours.quiet)
            axis.label.setFont(axis.style["tickFont"])


class _ScalingPainter(QPainter):
    """pyqtgraph's pens count in device pixels, and would thin out in an enlarged picture."""

    def setPen(self, pen: Any) -> None:
        if isinstance(pen, QPen) and pen.isCosmetic():
            pen = QPen(pen)
            pen.setWidthF((pen.widthF() or 1) * self.device().devicePixelRatioF())
        super().setPen(pen)


def offer_saving(plot: QGraphicsView) -> None:
    plot.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    plot.addAction(tr("Save as PNG…")).triggered.connect(lambda: _save(plot, "png", _png))
    plot.addAction(tr("Save as SVG…")).triggered.connect(lambda: _save(plot, "svg", _svg))


def _save(plot: QGraphicsView, suffix: str, draw: Callable[[QGraphicsView], bytes]) -> None:
    name, _ = QFileDialog.getSaveFileName(
        plot, tr("Save the plot"), f"plot.{suffix}", f"{suffix.upper()} (*.{suffix})"
    )
    if name:
        with Notice.nearest(plot).telling(), replacing(path_to_save(name, f".{suffix}")) as draft:
            draft.write_bytes(draw(plot))


def _png(plot: QGraphicsView) -> bytes:
    image, buffer = QImage(_size(plot) * _PNG_SCALE, QImage.Format.Format_RGB32), QBuffer()
    image.setDevicePixelRatio(_PNG_SCALE)
    _paint(plot, image)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _svg(plot: QGraphicsView) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    generator, buffer = QSvgGenerator(), QBuffer()
    generator.setOutputDevice(buffer)
    generator.setResolution(plot.logicalDpiX())
    generator.setViewBox(QRect(0, 0, *_size(plot).toTuple()))
    generator.setTitle(plot.accessibleName())
    generator.setDescription("")
    _paint(plot, generator)
    # Qt names only this computer's font, and a reader who lacks it would get a serif.
    return re.sub(rb'(font-family="[^"]+)"', rb'\1, sans-serif"', bytes(buffer.data().data()))


def _title_font(plot: QGraphicsView) -> QFont:
    return scaled(plot.font(), 1, QFont.Weight.DemiBold)


def _title_box(plot: QGraphicsView) -> QRect:
    room = QRect(_MARGIN, _MARGIN, plot.viewport().width(), 0)
    needed = QFontMetrics(_title_font(plot)).boundingRect(room, _TITLE_FLAGS, plot.accessibleName())
    return room.adjusted(0, 0, 0, needed.height() + _MARGIN)


def _size(plot: QGraphicsView) -> QSize:
    return plot.viewport().size() + QSize(2 * _MARGIN, _title_box(plot).height() + 2 * _MARGIN)


def _paint(plot: QGraphicsView, device: QPaintDevice) -> None:
    area, title = plot.viewport().rect(), _title_box(plot)
    # In export mode, pyqtgraph draws its symbols as shapes instead of cached pixels.
    exporting = [item for item in plot.scene().items() if hasattr(item, "setExportMode")]
    for item in exporting:
        item.setExportMode(True, {"antialias": True})
    with _ScalingPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRect(0, 0, *_size(plot).toTuple()), plot.backgroundBrush())
        plot.render(painter, QRectF(area.translated(title.bottomLeft())), area)
        painter.setFont(_title_font(plot))
        painter.setPen(plot.palette().text().color())
        painter.drawText(title, _TITLE_FLAGS, plot.accessibleName())
    for item in exporting:
        item.setExportMode(False)
