"""What the plots share: their look, and saving one as a picture."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsView

from gramlight.ui.pictures import Picture, save_picture
from gramlight.ui.theme import Colours
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tr

_MARGIN = 8
_TITLE_FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def quiet_plot(plot: Any, name: str, font: QFont) -> None:
    plot.setAccessibleName(name)
    plot.setAntialiasing(True)
    plot.hideButtons()
    plot.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    saving = plot.addAction(tr("Save the picture…"))
    saving.triggered.connect(lambda: save_picture(plot, _picture_of(plot), "plot"))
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


def _picture_of(plot: QGraphicsView) -> Picture:
    """The plot as it is on screen, under its title."""
    area, name = plot.viewport().rect(), plot.accessibleName()
    font = scaled(plot.font(), 1, QFont.Weight.DemiBold)
    title = QRect(_MARGIN, _MARGIN, area.width(), 0)
    title.setHeight(QFontMetrics(font).boundingRect(title, _TITLE_FLAGS, name).height() + _MARGIN)
    size = area.size() + QSize(2 * _MARGIN, title.height() + 2 * _MARGIN)

    def paint(painter: QPainter) -> None:
        # In export mode, pyqtgraph draws its symbols as shapes instead of cached pixels.
        exporting = [item for item in plot.scene().items() if hasattr(item, "setExportMode")]
        for item in exporting:
            item.setExportMode(True, {"antialias": True})
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRect(0, 0, size.width(), size.height()), plot.backgroundBrush())
        plot.render(painter, QRectF(area.translated(title.bottomLeft())), area)
        painter.setFont(font)
        painter.setPen(plot.palette().text().color())
        painter.drawText(title, _TITLE_FLAGS, name)
        for item in exporting:
            item.setExportMode(False)

    return Picture(size, name, paint)
