"""A plot as a PNG or SVG file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtWidgets import QFileDialog, QGraphicsView

from gramlight.panels.notice import Notice
from gramlight.wording import tr
from gramlight_core.formats.drafts import replacing
from gramlight_core.messages import InputError

_PNG_SCALE = 3


def offer_saving(plot: QGraphicsView) -> None:
    plot.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    plot.addAction(tr("Save as PNG…")).triggered.connect(lambda: _save(plot, "png", _png))
    plot.addAction(tr("Save as SVG…")).triggered.connect(lambda: _save(plot, "svg", _svg))


def _save(
    plot: QGraphicsView, suffix: str, write: Callable[[QGraphicsView, QBuffer], None]
) -> None:
    name, _ = QFileDialog.getSaveFileName(
        plot, tr("Save the plot"), f"plot.{suffix}", f"{suffix.upper()} (*.{suffix})"
    )
    notice = Notice.nearest(plot)
    if not name:
        return
    path, buffer = (
        Path(name if name.lower().endswith(f".{suffix}") else f"{name}.{suffix}"),
        QBuffer(),
    )
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    write(plot, buffer)
    with notice.telling():
        # The file dialog asked about replacing only the name as it was typed.
        if path != Path(name) and path.exists():
            raise InputError("{file} exists. Choose it by its whole name to replace it.", file=path)
        with replacing(path) as draft:
            draft.write_bytes(buffer.data().data())


def _png(plot: QGraphicsView, buffer: QBuffer) -> None:
    image = QImage(plot.viewport().size() * _PNG_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PNG_SCALE)
    _paint(plot, image)
    image.save(buffer, "PNG")  # type: ignore[call-overload]


def _svg(plot: QGraphicsView, buffer: QBuffer) -> None:
    from PySide6.QtSvg import QSvgGenerator

    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(plot.logicalDpiX())
    generator.setViewBox(plot.viewport().rect())
    _paint(plot, generator)


def _paint(plot: QGraphicsView, device: QPaintDevice) -> None:
    area = plot.viewport().rect()
    # In export mode, pyqtgraph draws its symbols as shapes instead of cached pixels.
    exporting = [item for item in plot.scene().items() if hasattr(item, "setExportMode")]
    for item in exporting:
        item.setExportMode(True, {"antialias": True})
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(area, plot.backgroundBrush())
        plot.render(painter, QRectF(area), area)
    for item in exporting:
        item.setExportMode(False)
